import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ProblemError, toProblem, type Problem } from '../../shared/problem.ts';
import type { Publication, TownPublication } from './model.ts';
import type { Db } from '../../platform/database/connection.ts';
import {
  getPublication,
  getTownLanguage,
  recordPublicationDirectory,
  savePublication,
  getWrittenTowns,
  saveTownLanguage,
} from './queries/publication.ts';
import { listTownsAndRegion, getTown } from '../events/towns/queries.ts';
import type { AppContext } from '../../app-context.ts';
import { ensureOutputDirectory, computeDirectorySignature, getSiteDirectory } from './output-directory.ts';
import type { PublishedFileEntry } from './site/model.ts';
import { computeSiteCacheKey, findPublishedRegion, listSites } from './site/sites.ts';
import { REGION_ID } from '../events/model/town.ts';
import type { Language } from '../../shared/language.ts';

export { getPublication } from './queries/publication.ts';

/** A check that needs no worker, as it runs every minute. */
async function isOutputCurrent({ db, clock }: AppContext, root: string): Promise<boolean> {
  const [sites, lastWrites] = [listSites(db, clock.now()), getWrittenTowns(db)];
  for (const site of sites) {
    const lastWrite = lastWrites.get(site.slug);
    if (lastWrite?.basis !== computeSiteCacheKey(db, site)) return false;
    if (lastWrite.signature !== (await computeDirectorySignature(getSiteDirectory(root, site.slug))))
      return false;
  }
  return lastWrites.size === sites.length;
}

function writeSites({ clock, dataDir, longJobs }: AppContext, root: string, isFull: boolean): Promise<void> {
  return longJobs.run('writeSites', dataDir, root, clock.now(), isFull);
}

/** Updates the configured output directory. A failure is stored for the UI and CLI to display. */
export async function syncPublication(context: AppContext): Promise<void> {
  const { folder: directory } = getPublication(context.db);
  if (directory === null) return;
  let problem: Problem | null = null;
  try {
    if (!(await isOutputCurrent(context, directory))) await writeSites(context, directory, false);
  } catch (error) {
    context.signal.throwIfAborted();
    problem = toProblem(error);
  }
  const latest = getPublication(context.db);
  if (latest.folder === directory && !isDeepStrictEqual(latest.problem, problem))
    savePublication(context.db, { problem });
}

/**
 * Brings the output directory up to date and lists its generated files, for copying them elsewhere. Returns null if
 * nothing is published, and throws if the directory cannot be written. Each update changes the topic `publications`.
 */
export async function listPublishedFiles(
  context: AppContext,
): Promise<{ root: string; files: PublishedFileEntry[] } | null> {
  await syncPublication(context);
  const { folder: root, problem } = getPublication(context.db);
  if (problem) throw new ProblemError(problem.code, problem.params);
  if (root === null) return null;
  return {
    root,
    files: await context.longJobs.run('listManifestFiles', root, [...getWrittenTowns(context.db).keys()]),
  };
}

/** Parses a pasted path, which may be quoted or start with `~`. */
function parseDirectoryPath(input: string): string {
  const path = input
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^~(?=$|[\\/])/, homedir);
  if (!isAbsolute(path)) throw new ProblemError('folderNotAbsolute', { folder: input });
  return resolve(path);
}

/** Publishes to a directory, which replaces the configured one only if writing succeeds. */
export async function publishToDirectory(
  context: AppContext,
  directoryInput: string,
  baseUrlInput?: string,
): Promise<void> {
  const directory = parseDirectoryPath(directoryInput);
  const previousBaseUrl = getPublication(context.db).address;
  savePublication(context.db, {
    address: baseUrlInput === undefined ? previousBaseUrl : parseBaseUrl(baseUrlInput),
  });
  try {
    await ensureOutputDirectory(directory);
    recordPublicationDirectory(context.db, directory);
    await writeSites(context, directory, true);
  } catch (error) {
    savePublication(context.db, { address: previousBaseUrl });
    throw error;
  }
  savePublication(context.db, { folder: directory, problem: null });
}

export function stopPublishing(db: Db): void {
  savePublication(db, { folder: null, problem: null });
}

/** Parses the public URL of the output directory. Returns null for empty `input`. */
function parseBaseUrl(input: string): string | null {
  const text = input.trim();
  if (text === '') return null;
  const url = URL.parse(text.includes('://') ? text : `https://${text}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new ProblemError('publicAddressWrong', { address: text });
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

export function describePublication(db: Db): Publication & { towns: TownPublication[] } {
  const publication = getPublication(db);
  const { folder: directory } = publication;
  const written = getWrittenTowns(db);
  const towns = listTownsAndRegion(db).map(({ id, slug: townSlug }) => {
    const slug = id === REGION_ID ? (findPublishedRegion(db)?.slug ?? null) : townSlug;
    const lastWrite = slug && written.get(slug);
    return {
      townId: id,
      slug,
      language: getTownLanguage(db, id),
      written:
        directory && lastWrite
          ? { folder: getSiteDirectory(directory, slug), events: lastWrite.events, at: lastWrite.writtenAt }
          : null,
    };
  });
  return { ...publication, towns };
}

export function setTownLanguage({ db }: AppContext, townId: number, language: Language): void {
  saveTownLanguage(db, getTown(db, townId).id, language);
}
