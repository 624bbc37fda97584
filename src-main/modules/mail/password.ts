import { hash } from 'node:crypto';
import { deleteSecret, listSecretNames, readSecret, writeSecret } from '../../platform/secrets.ts';
import type { MailServer } from './model.ts';

const SECRET_PREFIX = 'smtp.';

/** Depends on the host and the user name, so that a changed or restored setting never sends the password elsewhere. */
const getSecretName = ({ host, username }: MailServer): string =>
  SECRET_PREFIX + hash('sha256', `${host}\n${username}`);

export function readMailPassword(dataDir: string, server: MailServer): string | undefined {
  return readSecret(dataDir, getSecretName(server));
}

export function writeMailPassword(dataDir: string, server: MailServer, password: string): void {
  writeSecret(dataDir, getSecretName(server), password);
}

/** Deletes every stored password except that of `currentServer`. */
export function deleteUnusedMailPasswords(dataDir: string, currentServer?: MailServer): void {
  for (const name of listSecretNames(dataDir, SECRET_PREFIX))
    if (!currentServer || name !== getSecretName(currentServer)) deleteSecret(dataDir, name);
}
