import type { ExclusionList } from './exclusions/list-parser.ts';
import type * as ErasureTasks from './erasure/files.ts';

const loadErasureTasks = (): Promise<typeof ErasureTasks> => import('./erasure/files.ts');

const eraseFromDatabaseFile: typeof ErasureTasks.eraseFromDatabaseFile = async (...args) =>
  (await loadErasureTasks()).eraseFromDatabaseFile(...args);

const rewriteLiveDatabase: typeof ErasureTasks.rewriteLiveDatabase = async (...args) =>
  (await loadErasureTasks()).rewriteLiveDatabase(...args);

async function parseExclusionList(bytes: Uint8Array): Promise<ExclusionList> {
  return (await import('./exclusions/list-parser.ts')).parseExclusionList(bytes);
}

export const publisherTasks = { eraseFromDatabaseFile, rewriteLiveDatabase, parseExclusionList };
