import { expect, test } from 'vitest';
import { describeProblem, createTranslator } from '../../../src-main/platform/i18n/index.ts';
import { LANGUAGES } from '../../../src-main/shared/language.ts';
import { startSharedServer } from '../../support/shared-server.ts';

const INVALID_REQUESTS: [path: string, body: object, expected: string][] = [
  ['/towns', { name: '  ' }, 'A required field is empty.'],
  ['/towns', {}, 'A required field is empty.'],
  ['/towns', { name: 'Neustadt'.repeat(100) }, 'at most 500 characters'],
  ['/towns', { name: 7 }, 'not understood'],
  ['/towns/1/venues', { name: 'a', address: null, aliases: Array(101).fill('b') }, 'At most 100'],
  ['/towns/1/exports', { from: '31.02.', to: '2026-03-01', format: 'cms' }, '“31.02.” is not a valid value'],
  ['/sources', { url: 'x', kind: 'feed', intervalMs: 1e12 }, 'outside the allowed range'],
];

test('a schema violation gives a localized sentence without the schema path', async () => {
  const { admin } = await startSharedServer();
  for (const [path, json, expected] of INVALID_REQUESTS) {
    const { status, body } = await admin.request('POST', path, json);
    expect([status, body.problem.code]).toEqual([400, 'badRequest']);
    expect(describeProblem(createTranslator('en'), body.problem)).toContain(expected);
    const messages = LANGUAGES.map((language) => describeProblem(createTranslator(language), body.problem));
    expect(new Set(messages).size).toBe(LANGUAGES.length);
    for (const message of messages) {
      expect(message).not.toContain(body.problem.params.detail);
      expect(message).toMatch(/^[^{}]+\.$/);
    }
  }
});
