import { closeSync, existsSync, openSync, readdirSync, readSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AGENDA_FILES } from '../model.ts';
import {
  getLogoPath,
  getOwnershipMarker,
  LOGO_TYPES,
  MANIFEST_NAME,
  SITE_PATH_PATTERN,
  SITE_SUBDIRECTORIES,
} from './model.ts';

/** Exists from before the first write of an update until after its last. It contains the site's owner id. */
export const INCOMPLETE_FLAG_NAME = '.copytaster-incomplete';
export const TEMP_FILE_NAME = '.copytaster-site.tmp';
/** Also matches the names that earlier versions used. */
const TEMP_FILE_PATTERN = /^\.copytaster-.*\.tmp$/;
const UNMARKED_PATHS = new Set([...Object.keys(AGENDA_FILES), ...Object.keys(LOGO_TYPES).map(getLogoPath)]);
/** Such a file is created in place, so an interrupted update may leave it empty. */
export const EVENT_PATH_PATTERN = /^events\/\d+\.(?:html|ics)$/;
const HEAD_BYTES = 2048;

/** The start of `file`. Empty if it cannot be read. */
function readHead(file: string): Buffer {
  const buffer = Buffer.alloc(HEAD_BYTES);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    return buffer.subarray(0, readSync(descriptor, buffer));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function listFileNames(directory: string): string[] {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? entry.name : [],
  );
}

/** It includes `slug`, so that a user's copy of a site's directory is not taken for a site. */
export const getOwnerId = (installationKey: string, slug: string): string => `<${installationKey}/${slug}>`;

export function isOwnedDirectory(directory: string, ownerId: string): boolean {
  return [MANIFEST_NAME, INCOMPLETE_FLAG_NAME].some((name) =>
    readHead(join(directory, name)).includes(ownerId),
  );
}

export function hasIncompleteUpdate(directory: string): boolean {
  return listFileNames(directory).some(
    (name) => name === INCOMPLETE_FLAG_NAME || TEMP_FILE_PATTERN.test(name),
  );
}

/** Whether `bytes` start like the generated file `path`. A calendar's folded lines are joined first. */
export function hasOwnershipMarker(bytes: Buffer, path: string): boolean {
  return bytes.toString('utf8', 0, HEAD_BYTES).replaceAll('\r\n ', '').includes(getOwnershipMarker(path));
}

export function isGeneratedFile(directory: string, path: string): boolean {
  if (UNMARKED_PATHS.has(path) || TEMP_FILE_PATTERN.test(path)) return true;
  const file = join(directory, path);
  if (EVENT_PATH_PATTERN.test(path) && statSync(file).size === 0) return true;
  return SITE_PATH_PATTERN.test(path) && hasOwnershipMarker(readHead(file), path);
}

/**
 * Deletes the generated and temporary files of a site, except `keptPaths`. It relies on no record of what was written,
 * so it also finds the files of an interrupted update. Returns the paths of all files that it found.
 */
export function removeGeneratedFiles(directory: string, keptPaths: Set<string>): string[] {
  const paths = [
    ...listFileNames(directory),
    ...SITE_SUBDIRECTORIES.flatMap((name) =>
      listFileNames(join(directory, name)).map((file) => `${name}/${file}`),
    ),
  ];
  for (const path of paths)
    if (!keptPaths.has(path) && isGeneratedFile(directory, path)) rmSync(join(directory, path));
  return paths;
}

function removeIfEmpty(directory: string): void {
  if (existsSync(directory) && statSync(directory).isDirectory() && readdirSync(directory).length === 0)
    rmdirSync(directory);
}

/** The files that identify the site go last, so that an interrupted removal is resumed. */
export function removeSite(directory: string): void {
  removeGeneratedFiles(directory, new Set());
  for (const name of SITE_SUBDIRECTORIES) removeIfEmpty(join(directory, name));
  for (const name of [MANIFEST_NAME, INCOMPLETE_FLAG_NAME]) rmSync(join(directory, name), { force: true });
  removeIfEmpty(directory);
}
