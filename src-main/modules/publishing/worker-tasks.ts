import type { Db } from '../../platform/database/connection.ts';
import type { Connections } from './site/content-loader.ts';
import type { PublishedFileEntry } from './site/model.ts';

/** Runs a job in the worker on its own database connection, as a large agenda takes seconds to load and write. */
function withDatabase<Args extends unknown[], Result>(
  load: () => Promise<(db: Db, ...args: Args) => Result>,
) {
  return async (dataDir: string, ...args: Args): Promise<Awaited<Result>> => {
    const [job, { openDatabaseFile, getDatabasePath }] = await Promise.all([
      load(),
      import('../../platform/database/open.ts'),
    ]);
    const db = openDatabaseFile(getDatabasePath(dataDir));
    try {
      return await job(db, ...args);
    } finally {
      db.close();
    }
  };
}

/** Like `withDatabase`, with a second connection that reads one snapshot. */
function withSnapshot<Args extends unknown[], Result>(
  load: () => Promise<(connections: Connections, ...args: Args) => Result>,
) {
  return withDatabase(async () => {
    const [job, { ReadOnlyDb }] = await Promise.all([load(), import('../../platform/database/read-only.ts')]);
    return async (writer: Db, ...args: Args): Promise<Awaited<Result>> => {
      const snapshot = new ReadOnlyDb(writer.sqlite.name);
      try {
        return await job({ snapshot, writer }, ...args);
      } finally {
        snapshot.close();
      }
    };
  });
}

export const publishingTasks = {
  writeSites: withSnapshot(async () => (await import('./site/publisher.ts')).writeSites),
  purgeFormerDirectory: withSnapshot(
    async () => (await import('./former-directories.ts')).purgeFormerDirectory,
  ),
  renderPublicFile: withSnapshot(async () => (await import('./render.ts')).renderPublicFile),
  renderStandaloneFile: withSnapshot(async () => (await import('./render.ts')).renderStandaloneFile),
  listManifestFiles: async (root: string, slugs: string[]): Promise<PublishedFileEntry[]> =>
    (await import('./site/manifest.ts')).listManifestFiles(root, slugs),
  previewExport: withDatabase(async () => (await import('./exports.ts')).previewExport),
  createExport: withDatabase(async () => (await import('./exports.ts')).createExport),
};
