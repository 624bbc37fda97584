export const DIRECTORY_NAME = 'http-message-signatures-directory';

export function getDirectoryUrl(signatureAgent: string): string {
  return `${signatureAgent}/.well-known/${DIRECTORY_NAME}`;
}

/** A published key, without its private part. */
export interface KeyStatus {
  /** The JWK thumbprint, which requests carry as `keyid`. */
  id: string;
  state: 'pending' | 'active' | 'retired';
  signsFrom: number;
  expiresAt: number | null;
}

export interface SigningStatus {
  /** Null while signing is off. */
  directoryUrl: string | null;
  keys: KeyStatus[];
  /** True if the key is missing or in no export, or if the signatures of the last export expire within a month. */
  needsExport: boolean;
}

/** The HTTP response of the key directory. The signatures in `headers` cover the exact bytes of `body`. */
export interface KeyDirectory {
  url: string;
  body: string;
  headers: Record<string, string>;
}

export function serializeHeaders({ headers }: KeyDirectory): string {
  return Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('');
}
