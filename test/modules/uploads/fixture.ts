import { existsSync } from 'node:fs';
import { expect } from 'vitest';
import { uploadIfDue } from '../../../src-main/modules/uploads/jobs.ts';
import { listUploadStatuses } from '../../../src-main/modules/uploads/status.ts';
import type { TestApp } from '../../support/app.ts';
import { startSftpServer } from '../../support/sftp.ts';
import { createSiteFixture, readFiles } from '../publishing/site/fixture.ts';

/** Runs the jobs that a command runs before it exits. Returns the active target's status. */
export async function finishUploads(app: TestApp) {
  await app.jobs.catchUp();
  await uploadIfDue(app);
  await app.jobs.waitUntilIdle();
  return listUploadStatuses(app.db)[0];
}

export const readRemoteFiles = (directory: string, includesHidden = false) =>
  existsSync(directory) ? readFiles(directory, includesHidden) : new Map<string, string>();

/** Publishes a site, and starts a server for it. The upload is not configured. */
export async function createUploadFixture(hostKeyType?: string) {
  const [site, server] = [await createSiteFixture(), await startSftpServer(hostKeyType)];
  const { app, root } = site;
  await site.publish();
  const configure = async (overrides: object = {}) =>
    (await app.api.upload.$put({ json: { ...server.settings, ...overrides } })).json();
  return {
    ...site,
    server,
    configure,
    directory: server.settings.directory,
    startUploading: async (overrides: object = {}) => {
      expect(await configure(overrides)).toEqual({});
      return finishUploads(app);
    },
    expectMirrored: (directory = server.settings.directory) =>
      expect(readRemoteFiles(directory)).toEqual(readFiles(root)),
  };
}
