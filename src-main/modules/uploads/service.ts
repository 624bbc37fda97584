import { join, posix } from 'node:path';
import type { AppContext } from '../../app-context.ts';
import { markChanged } from '../../platform/database/changes.ts';
import { ProblemError } from '../../shared/problem.ts';
import { parseHost, parsePort } from '../mail/service.ts';
import { getPublication, publishToDirectory } from '../publishing/service.ts';
import { deleteUnusedCredentials, getCredential, saveCredential } from './credentials.ts';
import {
  DEFAULT_SSH_PORT,
  type Credential,
  type HostKey,
  type SshEndpoint,
  type UploadInput,
  type UploadSettings,
  type UploadTarget,
} from './model.ts';
import {
  deactivateUploadTarget,
  deleteUploadTarget,
  listUploadTargets,
  saveActiveUploadTarget,
  updateUploadTarget,
} from './queries.ts';

export { listUploadStatuses } from './status.ts';

type EndpointInput = Pick<UploadInput, 'host' | 'port'>;

const loadSsh = (): Promise<typeof import('./ssh-connection.ts')> => import('./ssh-connection.ts');

/** Accepts the `sftp://` prefix with which hosting providers print a host. */
function parseEndpoint(context: AppContext, { host, port = DEFAULT_SSH_PORT }: EndpointInput): SshEndpoint {
  const hostInput = host.trim().replace(/^(?:sftp|ssh):\/\/|\/$/gi, '');
  return { host: parseHost(context, hostInput, 'uploadBadHost'), port: parsePort(port) };
}

/** SFTP resolves a relative path from the home directory, and does not expand `~`. */
function parseRemoteDirectory(input: string): string {
  if (/\p{Cc}/u.test(input)) throw new ProblemError('uploadBadDirectory');
  return posix.normalize(input.trim().replace(/^~(?:\/+|$)/, '')).replace(/(?<=.)\/$/, '');
}

function getActiveTarget({ db }: AppContext): UploadTarget {
  const target = listUploadTargets(db).find(({ isActive }) => isActive);
  if (!target) throw new ProblemError('uploadNotSetUp');
  return target;
}

/** Returns the key that the server presents, and the fingerprint that is pinned for it, if any. */
export async function inspectHostKey(
  context: AppContext,
  input: EndpointInput,
): Promise<HostKey & { pinnedFingerprint: string | null }> {
  const { host, port } = parseEndpoint(context, input);
  const pinned = listUploadTargets(context.db).find((each) => each.host === host && each.port === port);
  const hostKey = await (await loadSsh()).fetchHostKey(context, { host, port }, pinned?.hostKeyType);
  return { ...hostKey, pinnedFingerprint: pinned?.fingerprint ?? null };
}

/** Logs in, and writes, replaces and deletes an empty file. */
async function checkAccess(
  context: AppContext,
  settings: UploadSettings,
  credential: Credential,
): Promise<void> {
  const [ssh, { createRootDirectory }] = await Promise.all([loadSsh(), import('./remote-site.ts')]);
  ssh.assertCredentialUsable(credential);
  await ssh.withSftpSession(context, settings, credential, async (session) => {
    const path = posix.join(settings.directory, '.copytaster-test');
    await createRootDirectory(session, settings);
    await session.replaceFile(path, Buffer.alloc(0));
    await session.deleteFile(path);
  });
}

/**
 * Pins the host key and stores the settings, if they work. Without an output directory, it also starts publishing to
 * one in the data directory.
 */
export async function configureUpload(context: AppContext, input: UploadInput): Promise<void> {
  const { db, dataDir } = context;
  const account = { ...parseEndpoint(context, input), username: input.username.trim() };
  if (!account.username) throw new ProblemError('uploadUsernameNeeded');
  const credential = input.credential ?? getCredential(dataDir, account);
  const settings: UploadSettings = {
    ...account,
    directory: parseRemoteDirectory(input.directory),
    hostKeyType: input.hostKeyType,
    fingerprint: input.fingerprint,
    authMethod: 'password' in credential ? 'password' : 'key',
  };
  await checkAccess(context, settings, credential);
  const { folder: outputDirectory, address: publicUrl } = getPublication(db);
  if (outputDirectory === null || (input.publicUrl !== undefined && input.publicUrl !== (publicUrl ?? '')))
    await publishToDirectory(context, outputDirectory ?? join(dataDir, 'site'), input.publicUrl);
  db.transaction(() => {
    saveCredential(dataDir, account, credential);
    saveActiveUploadTarget(db, settings);
  });
}

export function testUploadConnection(context: AppContext): Promise<void> {
  const target = getActiveTarget(context);
  return checkAccess(context, target, getCredential(context.dataDir, target));
}

/** Makes every target due at once. */
export function requestUpload({ db }: AppContext): void {
  const targets = listUploadTargets(db);
  if (targets.length === 0) throw new ProblemError('uploadNotSetUp');
  db.transaction(() => {
    for (const { id } of targets) updateUploadTarget(db, id, { nextAttemptAt: 0 });
    markChanged(db, 'publications');
  });
}

/** The next attempt deletes the uploaded files, then the credential. */
export function removeUpload(context: AppContext): void {
  getActiveTarget(context);
  deactivateUploadTarget(context.db);
}

/** Deletes a target without contacting its server, where the files stay. */
export function forgetUploadTarget(context: AppContext, id: number): void {
  deleteUploadTarget(context.db, id);
  deleteUnusedCredentials(context);
}
