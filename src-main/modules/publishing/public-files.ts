import { hash } from 'node:crypto';
import { AGENDA_FILES, type AgendaFile } from './model.ts';
import { memoizeByTopic } from '../../platform/database/changes.ts';
import { getTown } from '../events/towns/queries.ts';
import type { AppContext } from '../../app-context.ts';
import { ProblemError } from '../../shared/problem.ts';
import { LOGO_TYPES, SITE_PATH_PATTERN, SITEMAP_PATH } from './site/model.ts';
import { computeSiteCacheKey, listPublicSites } from './site/sites.ts';

export interface PublishedFile {
  body: Uint8Array<ArrayBuffer>;
  type: string;
  etag: string;
}

const MAX_CACHED_FILES = 500;
const TYPES_BY_EXTENSION: Record<string, string> = {
  ...Object.fromEntries(Object.entries(AGENDA_FILES).map(([name, type]) => [name.split('.')[1], type])),
  ...LOGO_TYPES,
  css: 'text/css; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
};

const createFileCache = (): Map<string, { basis: string; file: Promise<PublishedFile | null> }> => new Map();

function toPublishedFile(path: string, body: PublishedFile['body']): PublishedFile {
  const type = path === SITEMAP_PATH ? 'application/xml' : TYPES_BY_EXTENSION[path.split('.').at(-1)!]!;
  return { body, type, etag: `"${hash('sha256', body, 'base64url')}"` };
}

/**
 * Renders a file of a site as it would be published now, even if no output directory is configured. Returns null unless
 * the site `slug` is public and has a file at `path`. `siteUrl` is the URL at which it was requested.
 */
export async function findPublicFile(
  { db, clock, dataDir, longJobs }: AppContext,
  slug: string,
  path: string,
  siteUrl: string,
): Promise<PublishedFile | null> {
  const site = listPublicSites(db, clock.now()).find((each) => each.slug === slug);
  if (!site || !SITE_PATH_PATTERN.test(path)) return null;
  // Each file is rendered once per change, regardless of the number of requests.
  const files = memoizeByTopic(db, 'events', createFileCache);
  const [key, basis] = [
    `${slug}/${path}`,
    computeSiteCacheKey(db, site) + (path === SITEMAP_PATH ? siteUrl : ''),
  ];
  let entry = files.get(key);
  if (entry?.basis !== basis) {
    const rendering = longJobs.run('renderPublicFile', dataDir, slug, path, siteUrl, clock.now());
    entry = { basis, file: rendering.then((body) => body && toPublishedFile(path, body)) };
    entry.file.catch(() => files.delete(key));
  }
  // Moves the entry to the end, and evicts the one that was used longest ago.
  files.delete(key);
  files.set(key, entry);
  if (files.size > MAX_CACHED_FILES) files.delete(files.keys().next().value!);
  return entry.file;
}

/** Renders one of `AGENDA_FILES` for use on its own. Throws if the town or the file does not exist. */
export async function getTownFile(
  { db, clock, dataDir, longJobs }: AppContext,
  townId: number,
  name: string,
): Promise<PublishedFile> {
  const { id } = getTown(db, townId);
  if (!Object.hasOwn(AGENDA_FILES, name)) throw new ProblemError('notFound');
  return toPublishedFile(
    name,
    await longJobs.run('renderStandaloneFile', dataDir, id, name as AgendaFile, clock.now()),
  );
}
