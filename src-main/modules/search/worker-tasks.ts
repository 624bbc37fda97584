import type { WaitingWriteCount } from '../../platform/database/write-priority.ts';

export const searchTasks = {
  async fillVocabulary(dataDir: string, waitingWrites: WaitingWriteCount): Promise<void> {
    const { getDatabasePath, openDatabaseFile } = await import('../../platform/database/open.ts');
    const { fillVocabulary } = await import('./queries/vocabulary.ts');
    openDatabaseFile(getDatabasePath(dataDir)).runAndClose((db) => {
      db.precedingWrites = waitingWrites;
      fillVocabulary(db);
    });
  },
};
