import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { renderSiteFile, type RecordCache } from './file-renderer.ts';
import {
  EVENT_PATH_PATTERN,
  INCOMPLETE_FLAG_NAME,
  isGeneratedFile,
  removeGeneratedFiles,
  TEMP_FILE_NAME,
} from './generated-files.ts';
import type { Manifest, ManifestEntry } from './manifest.ts';
import { MANIFEST_NAME, SITE_SUBDIRECTORIES, type SiteFile } from './model.ts';

interface DirectoryUpdate {
  files: SiteFile[];
  header: Omit<Manifest, 'files'>;
  previous: Manifest | undefined;
  recordCache: RecordCache;
}

const isIntact = (entry: ManifestEntry | undefined, stats: Stats | undefined): entry is ManifestEntry =>
  !!entry && entry.size === stats?.size && entry.mtimeMs === stats.mtimeMs;

const findStats = (file: string): Stats | undefined => statSync(file, { throwIfNoEntry: false });

function loadPreviousRecords(directory: string, entries: ManifestEntry[], recordCache: RecordCache): void {
  for (const entry of entries) {
    if (!entry.records?.keys || !isIntact(entry, findStats(join(directory, entry.path)))) continue;
    const { keys, offsets } = entry.records;
    const bytes = readFileSync(join(directory, entry.path));
    for (const [index, key] of keys.split('\n').entries())
      recordCache.set(key, bytes.subarray(offsets[2 * index], offsets[2 * index + 1]));
  }
}

/**
 * Makes the generated files in `directory` equal `update.files`, and writes only those whose content differs. A user's
 * own file is kept even if it has the name of one of them. The caller holds the publishing lock. Contents are not synced to disk: the next update finds a file that a power cut truncated.
 */
export function updateSiteDirectory(directory: string, update: DirectoryUpdate): Manifest {
  const { files, header, previous, recordCache } = update;
  const [tempFile, flagFile] = [join(directory, TEMP_FILE_NAME), join(directory, INCOMPLETE_FLAG_NAME)];
  const previousEntries = new Map(previous?.files.map((entry) => [entry.path, entry]));
  const isSameSite = previous?.siteKey === header.siteKey;
  const hasSameKey = ({ path, key }: SiteFile): boolean =>
    isSameSite && previousEntries.get(path)?.key === key;

  /** A reader never gets a partial file. */
  function replaceFile(file: string, bytes: Uint8Array | string): void {
    writeFileSync(tempFile, bytes);
    renameSync(tempFile, file);
  }

  function updateFile(siteFile: SiteFile, exists: boolean): ManifestEntry {
    const { path, key, isIndexed } = siteFile;
    const file = `${directory}/${path}`;
    const [entry, stats] = [previousEntries.get(path), exists ? findStats(file) : undefined];
    if (isIntact(entry, stats) && hasSameKey(siteFile)) return entry;
    const { bytes, records } = renderSiteFile(siteFile, recordCache);
    const sha256 = hash('sha256', bytes);
    const isCurrent = isIntact(entry, stats)
      ? entry.sha256 === sha256
      : stats?.size === bytes.length && bytes.equals(readFileSync(file));
    // No page links to a new event's file yet, and a rename for each would make a first publication a fifth slower.
    if (!stats && EVENT_PATH_PATTERN.test(path)) writeFileSync(file, bytes);
    else if (!isCurrent) replaceFile(file, bytes);
    const { mtimeMs } = isCurrent ? stats! : statSync(file);
    return { path, key, sha256, size: bytes.length, mtimeMs, ...(isIndexed && { records }) };
  }

  mkdirSync(directory, { recursive: true });
  // Deletions come first, as they succeed on a full disk too.
  const existingPaths = new Set(removeGeneratedFiles(directory, new Set(files.map(({ path }) => path))));
  writeFileSync(flagFile, header.owner, { flush: !previous });
  try {
    for (const name of SITE_SUBDIRECTORIES.filter((each) =>
      files.some(({ path }) => path.startsWith(`${each}/`)),
    ))
      mkdirSync(join(directory, name), { recursive: true });
    if (isSameSite) loadPreviousRecords(directory, previous.files, recordCache);
    const entries = new Map<SiteFile, ManifestEntry>();
    // The changes go first, as checking that the other files are intact takes about as long.
    for (const file of [...files.filter((each) => !hasSameKey(each)), ...files.filter(hasSameKey)]) {
      const exists = existingPaths.has(file.path);
      const isUserFile = exists && !previousEntries.has(file.path) && !isGeneratedFile(directory, file.path);
      if (!isUserFile) entries.set(file, updateFile(file, exists));
    }
    const manifest = { ...header, files: files.flatMap((file) => entries.get(file) ?? []) };
    replaceFile(join(directory, MANIFEST_NAME), JSON.stringify(manifest));
    rmSync(flagFile);
    return manifest;
  } finally {
    rmSync(tempFile, { force: true });
  }
}
