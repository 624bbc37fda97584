import {
  findActiveKey,
  getOrCreateActiveKey,
  listSigningKeys,
  rotateSigningKey,
  updateSigningKeys,
  type KeyContext,
} from '../../crawler/signing-keys.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { ProblemError } from '../../shared/problem.ts';
import { DAY } from '../../shared/units.ts';
import { buildKeyDirectory, getKeyId } from './directory.ts';
import { getDirectoryUrl, type KeyDirectory, type KeyStatus, type SigningStatus } from './model.ts';

const SERVED_SIGNATURE_LIFETIME_MS = 7 * DAY;
/** A static site cannot renew the signatures of an exported directory. */
const EXPORTED_SIGNATURE_LIFETIME_MS = 365 * DAY;
const EXPORT_REMINDER_MS = 30 * DAY;

function findDirectoryUrl({ db }: KeyContext): string | null {
  const signatureAgent = getSettings(db)['bot.signatureAgent'];
  return signatureAgent ? getDirectoryUrl(signatureAgent) : null;
}

function requireDirectoryUrl(context: KeyContext): string {
  const url = findDirectoryUrl(context);
  if (!url) throw new ProblemError('signingOff');
  return url;
}

export async function getSigningStatus(context: KeyContext): Promise<SigningStatus> {
  const now = context.clock.now();
  const directoryUrl = findDirectoryUrl(context);
  const keys = directoryUrl ? listSigningKeys(context) : [];
  const activeKey = findActiveKey(keys, now);
  const statuses = keys.map(async (key): Promise<KeyStatus> => ({
    id: await getKeyId(key),
    state: key === activeKey ? 'active' : key.signsFrom > now ? 'pending' : 'retired',
    signsFrom: key.signsFrom,
    expiresAt: key.expiresAt,
  }));
  return {
    directoryUrl,
    keys: await Promise.all(statuses),
    needsExport:
      (directoryUrl !== null && keys.length === 0) ||
      keys.some(
        ({ lastExport }) =>
          lastExport?.url !== directoryUrl ||
          now > lastExport.at + EXPORTED_SIGNATURE_LIFETIME_MS - EXPORT_REMINDER_MS,
      ),
  };
}

/**
 * Returns undefined while signing is off. The signatures name the configured origin, never the request's `Host`, with
 * which anyone could bind the keys to another domain.
 */
export async function findServedDirectory(context: KeyContext): Promise<KeyDirectory | undefined> {
  const url = findDirectoryUrl(context);
  const keys = url ? listSigningKeys(context) : [];
  if (!url || keys.length === 0) return undefined;
  return buildKeyDirectory(url, keys, context.clock.now(), SERVED_SIGNATURE_LIFETIME_MS);
}

/** Builds the directory for the newsroom's own site, and records the export. */
export function exportDirectory(context: KeyContext): Promise<KeyDirectory> {
  const lastExport = { url: requireDirectoryUrl(context), at: context.clock.now() };
  getOrCreateActiveKey(context);
  const keys = updateSigningKeys(context, (stored) => stored.map((key) => ({ ...key, lastExport })));
  return buildKeyDirectory(lastExport.url, keys, lastExport.at, EXPORTED_SIGNATURE_LIFETIME_MS);
}

export function rotateKey(context: KeyContext, isImmediate: boolean): void {
  requireDirectoryUrl(context);
  rotateSigningKey(context, isImmediate);
}
