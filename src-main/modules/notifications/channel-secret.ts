import { readSecret, writeSecret } from '../../platform/secrets.ts';
import type { Channel } from './model/channel.ts';

/** The whole URL is a secret: for Slack, Teams and ntfy, it is the credential. */
export interface ChannelSecret {
  url: string;
  /** The signing secret of a webhook, or the access token for ntfy. */
  key: string | null;
}

/** Returns undefined if the database came from another data directory. */
export function readChannelSecret(dataDir: string, { secretName }: Channel): ChannelSecret | undefined {
  const [url, key] = (secretName && readSecret(dataDir, secretName))?.split('\n') ?? [];
  return url ? { url, key: key || null } : undefined;
}

export function writeChannelSecret(dataDir: string, secretName: string, { url, key }: ChannelSecret): void {
  writeSecret(dataDir, secretName, `${url}\n${key ?? ''}`);
}
