/** Long jobs, each with its own database connection. */
export const backupTasks = {
  /** Returns the number of erasures included in the copy, or null if one was in progress. */
  async copyDatabase(dataDir: string, target: string): Promise<number | null> {
    return (await import('./copy.ts')).copyDatabase(dataDir, target);
  },
  async restoreDatabase(dataDir: string, backupFile: string): Promise<void> {
    return (await import('./restore.ts')).restoreDatabase(dataDir, backupFile);
  },
};
