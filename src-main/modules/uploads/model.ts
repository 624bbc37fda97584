import type { Problem } from '../../shared/problem.ts';

export const DEFAULT_SSH_PORT = 22;
export const AUTH_METHODS = ['password', 'key'] as const;
export type AuthMethod = (typeof AUTH_METHODS)[number];

export interface SshEndpoint {
  host: string;
  port: number;
}

export interface SshAccount extends SshEndpoint {
  username: string;
}

export interface UploadLocation extends SshAccount {
  /** Absolute, or relative to the account's home directory. */
  directory: string;
}

export interface HostKey {
  /** Such as `ssh-ed25519`. */
  hostKeyType: string;
  /** As OpenSSH prints it: `SHA256:` and unpadded base64. */
  fingerprint: string;
}

export type Credential = { password: string } | { privateKey: string; passphrase?: string | undefined };

export interface UploadSettings extends UploadLocation, HostKey {
  authMethod: AuthMethod;
}

export interface UploadInput extends Omit<UploadLocation, 'port'>, HostKey {
  port?: number | undefined;
  /** May be omitted if one is stored for the account. */
  credential?: Credential | undefined;
  /** The URL at which the web server serves `directory`. */
  publicUrl?: string | undefined;
}

export interface UploadTarget extends UploadSettings {
  id: number;
  /** False for a former directory, from which the uploaded files have yet to be deleted. */
  isActive: boolean;
  /** The result of `computeSiteVersion` for the last completed attempt. Null before the first, and during any. */
  siteVersion: string | null;
  nextAttemptAt: number;
  /** The number of consecutive failures. */
  failureCount: number;
  /** `failedAt` and `problem` describe the last failure, and are kept after a success. */
  failedAt: number | null;
  problem: Problem | null;
  succeededAt: number | null;
  /** The number of files on the server after the last success. */
  fileCount: number;
  /** The number of files that the running attempt has yet to send. */
  remainingCount: number;
}

export interface UploadStatus extends Omit<UploadTarget, 'siteVersion' | 'failureCount'> {
  state: 'current' | 'pending' | 'failing';
}

export const formatUploadLocation = ({ username, host, port, directory }: UploadLocation): string =>
  `${username}@${host}${port === DEFAULT_SSH_PORT ? '' : `:${port}`}:${directory}`;
