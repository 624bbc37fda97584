import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getBackupDirectory } from '../../../src-main/platform/database/backup-files.ts';
import type { TestApp } from '../../support/app.ts';

/** Returns the names of the files under `directory` whose bytes contain `text`. */
export function findFilesContaining(directory: string, text: string) {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(text))
    .map(({ name }) => name);
}

export async function createRawBackup({ db, dataDir }: TestApp, name = '2026-03-02T080000.000Z-manual.db') {
  mkdirSync(getBackupDirectory(dataDir), { recursive: true });
  const file = join(getBackupDirectory(dataDir), name);
  await db.sqlite.backup(file);
  return file;
}

export async function runDueJobs({ jobs }: TestApp) {
  jobs.startDue();
  await jobs.waitUntilIdle();
}

/** Logs a publisher request through the API, and returns its id and functions that act on it. */
export async function logRequest({ api, clock }: TestApp, overrides: object) {
  const json = { kind: 'takedown', target: '', sender: '', note: '', receivedAt: clock.now(), ...overrides };
  const { id } = await (await api.requests.$post({ json })).json();
  const param = { id: String(id) };
  const request = api.requests[':id'];
  return {
    id,
    act: async (json: object) => (await request.actions.$post({ param, json })).json(),
    exclude: (scope: string) => request.exclusion.$post({ param, json: { scope, note: '' } }),
    edit: (json: object) => request.$patch({ param, json }),
    read: async () => (await request.$get({ param })).json(),
  };
}
