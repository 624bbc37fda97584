import { hash } from 'node:crypto';
import type { Services } from '../../platform/services.ts';
import { deleteSecret, listSecretNames, readSecret, writeSecret } from '../../platform/secrets.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { Credential, SshAccount } from './model.ts';
import { listUploadTargets } from './queries.ts';

const SECRET_PREFIX = 'sftp.';

/** Depends on the account, so that a changed or restored setting never sends the credential elsewhere. */
const getSecretName = ({ host, port, username }: SshAccount): string =>
  SECRET_PREFIX + hash('sha256', `${host}\n${port}\n${username}`);

export function getCredential(dataDir: string, account: SshAccount): Credential {
  const secret = readSecret(dataDir, getSecretName(account));
  if (secret === undefined) throw new ProblemError('uploadCredentialNeeded', { host: account.host });
  // Not JSON: the message of a syntax error would quote the secret.
  const { password = '', privateKey, passphrase } = Object.fromEntries(new URLSearchParams(secret));
  return privateKey ? { privateKey, passphrase } : { password };
}

export function saveCredential(dataDir: string, account: SshAccount, credential: Credential): void {
  const fields = Object.entries(credential).filter((field): field is [string, string] => !!field[1]);
  writeSecret(dataDir, getSecretName(account), String(new URLSearchParams(fields)));
}

export function deleteUnusedCredentials({ db, dataDir }: Pick<Services, 'db' | 'dataDir'>): void {
  // The transaction keeps another process from adding a target in between.
  db.transaction(() => {
    const usedNames = listUploadTargets(db).map(getSecretName);
    for (const name of listSecretNames(dataDir, SECRET_PREFIX))
      if (!usedNames.includes(name)) deleteSecret(dataDir, name);
  });
}
