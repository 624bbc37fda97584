import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findDatabaseViolations } from '../../../scripts/faults/invariants.ts';
import { renderMigrationChecksums, SAMPLES_DIRECTORY } from '../../../scripts/sample/dump.ts';
import { SAMPLE_LOGIN, takeApiSnapshot } from '../../../scripts/sample/api-snapshot.ts';
import { signIn } from '../../../src-main/modules/accounts/sign-in.ts';
import { MIGRATIONS } from '../../../src-main/platform/database/migrations/index.ts';
import { getFormatVersion } from '../../../src-main/platform/database/open.ts';
import {
  countRetentionExempt,
  RETENTION_EXEMPT_SQL,
} from '../../../src-main/modules/stories/queries/retention-exempt.ts';
import { openSample, readSample } from '../../support/samples.ts';

const formats = readdirSync(SAMPLES_DIRECTORY).flatMap((name) => Number(/(\d+)\.sql$/.exec(name)?.[1]) || []);

test('the current format has a sample', () => {
  expect(formats, 'Run "npm run sample-store"').toContain(MIGRATIONS.length);
});

describe.each(formats)('the sample of format %i', (format) => {
  test('was created by the current migrations', () => {
    const migrationChecksums = readSample(format, 'sql')
      .match(/^-- migration .*\n/gm)
      ?.join('');
    expect(renderMigrationChecksums(format), 'A released migration never changes: add another').toBe(
      migrationChecksums,
    );
  });

  test('counts as exempt exactly the stories that retention exempts', () => {
    const { db } = openSample(format).app;
    const [exemptIds, others] = [RETENTION_EXEMPT_SQL, `not ${RETENTION_EXEMPT_SQL}`].map((rule) =>
      db.column<number>(`select story_id from queue where ${rule}`),
    );
    expect(exemptIds?.length).toBeGreaterThan(3);
    expect([countRetentionExempt(db, exemptIds!), countRetentionExempt(db, others!)]).toEqual([
      exemptIds?.length,
      0,
    ]);
  });

  test('opens and migrates without data loss', async () => {
    const { app, snapshot: surveyed } = openSample(format);
    expect(getFormatVersion(app.db)).toBe(MIGRATIONS.length);
    expect([...findDatabaseViolations(app.db)]).toEqual([]);

    const { facts } = await takeApiSnapshot(app);
    const missing = Object.entries(surveyed.facts).flatMap(([subject, shown]) =>
      shown.filter((fact) => !facts[subject]?.includes(fact)).map((fact) => `${subject}: ${fact}`),
    );
    expect(missing).toEqual([]);
    expect((await (await app.api.audit.$get({ query: {} })).json()).breaches).toEqual([]);
    expect(await signIn(app, SAMPLE_LOGIN, { token: '', origin: '127.0.0.1' })).toMatch(/\w/);
  });
});
