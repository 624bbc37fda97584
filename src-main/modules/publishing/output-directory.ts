import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ProblemError, type ProblemCode } from '../../shared/problem.ts';
import { AGENDA_FILES } from './model.ts';
import { MANIFEST_NAME, SITE_SUBDIRECTORIES } from './site/model.ts';

const PROBLEM_BY_ERRNO: Record<string, ProblemCode> = {
  EACCES: 'folderNotWritable',
  EPERM: 'folderNotWritable',
  EROFS: 'folderNotWritable',
  ENOSPC: 'folderFull',
  EDQUOT: 'folderFull',
  EEXIST: 'folderIsFile',
  ENOTDIR: 'folderIsFile',
};

export function toDirectoryError(error: unknown, directory: string): unknown {
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  return syscall
    ? new ProblemError(PROBLEM_BY_ERRNO[code] ?? 'folderFailed', { folder: directory, detail: code })
    : error;
}

/** Slugs are sanitized when a town is stored. `slug` is validated again here, where it becomes a path. */
export function getSiteDirectory(root: string, slug: string): string {
  if (!/^[a-z\d][a-z\d-]*$/.test(slug)) throw new Error(`slug "${slug}" is not a valid directory name`);
  return join(root, slug);
}

/**
 * Sizes and mtimes of a site's main files and directories. Changes if any file is added, deleted or replaced, or a main
 * file is overwritten.
 */
export async function computeDirectorySignature(directory: string): Promise<string> {
  const names = ['.', MANIFEST_NAME, ...Object.keys(AGENDA_FILES), ...SITE_SUBDIRECTORIES];
  const stats = await Promise.all(names.map((name) => stat(join(directory, name)).catch(() => null)));
  return stats.map((each) => `${each?.size}@${each?.mtimeMs}`).join();
}

export async function ensureOutputDirectory(directory: string): Promise<void> {
  await mkdir(directory, { recursive: true }).catch((error: unknown) => {
    throw toDirectoryError(error, directory);
  });
}
