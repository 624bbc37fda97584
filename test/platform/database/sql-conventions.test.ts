import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../support/app.ts';

interface Convention {
  name: string;
  /** Matches a violation. */
  pattern: RegExp;
  appliesTo: (path: string) => boolean;
  violations: string[];
  conforming: string[];
}

const RELEASED_MIGRATION = /\/migrations\/0(?:0\d|1[0-3])-/;
const SQL_FILE = /\/queries(?:\.ts$|\/)|^src-main\/platform\/database\//;
const ROUTES_OR_COMMANDS_FILE = /[/-](?:routes|commands?|command-actions)\.ts$/;
const JSON_PARSE_FILES = [
  'src-main/platform/database/stored-json.ts',
  // These parse a worker message, a secret and published files, not a column.
  'src-main/modules/stories/import/packed-items.ts',
  'src-main/crawler/signing-keys.ts',
  'src-main/modules/publishing/former-directories.ts',
  'src-main/modules/publishing/site/manifest.ts',
  'src-main/modules/uploads/remote-manifest.ts',
];

const CONVENTIONS: Convention[] = [
  {
    name: 'every insert and replace names its columns',
    pattern:
      /\b(?:insert(?:\s+or\s+\w+)?|replace)\s+into\s+[^\s(]+\s+(?:as\s+\w+\s+)?(?:values|select|with)\b/gi,
    appliesTo: (path) => !RELEASED_MIGRATION.test(path),
    violations: [
      'insert into a values (?)',
      'REPLACE INTO main.a\n  SELECT 1',
      `insert or ignore into \${table} select 1`,
    ],
    conforming: ['insert into a (b) values (?)', 'replace into a\n  (b) select 1'],
  },
  {
    name: 'SQL runs only in queries files and platform/database',
    pattern:
      /\b\w*[dD]b\s*\.(?:run|get|all|value|column)[<(]|\.sqlite\s*\.(?:exec|prepare|pragma)\(|['"`](?:select\s[^'"`]*\bfrom|delete from|(?:insert|replace) into|update \w+ set)\s/g,
    appliesTo: (path) => path.startsWith('src-main/') && !SQL_FILE.test(path),
    violations: ['context.db\n  .all<Row>(sql)', 'copy.sqlite.exec(sql)', "const sql = 'select id from a';"],
    conforming: ['db.runBatched(work)', 'db.transaction(work)'],
  },
  {
    name: 'routes and commands start no transaction',
    pattern: /\b(?:transaction|runBatched|runUndoable|recordUndo)\(/g,
    appliesTo: (path) => ROUTES_OR_COMMANDS_FILE.test(path),
    violations: ['c.env.context.db.transaction(work)', 'runUndoable(context)'],
    conforming: ['listTags(c.env.context.db)'],
  },
  {
    name: 'stored JSON is parsed only by decodeJson',
    pattern: /\bJSON\.parse\b/g,
    appliesTo: (path) =>
      /^src-main\/(?:modules|crawler|platform)\//.test(path) && !JSON_PARSE_FILES.includes(path),
    violations: ['JSON.parse(row.problem)', 'rows.map(JSON.parse)'],
    conforming: ['decodeJson(row.days, dayCountsSchema)'],
  },
];

const sourcePaths = ['src-main', 'scripts'].flatMap((directory) =>
  readdirSync(join(ROOT, directory), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.[jt]s$/.test(path))
    .map((path) => `${directory}/${path.replaceAll(sep, '/')}`),
);

describe.each(CONVENTIONS)('$name', ({ pattern, appliesTo, violations, conforming }) => {
  const findMatches = (text: string): string[] => text.match(pattern) ?? [];

  test('the pattern matches only the violating examples', () => {
    expect([...violations, ...conforming].filter((text) => findMatches(text).length > 0)).toEqual(violations);
  });

  test('no source file violates it', () => {
    const paths = sourcePaths.filter(appliesTo);
    expect(paths.length).toBeGreaterThan(20);
    const matches = paths.flatMap((path) =>
      findMatches(readFileSync(join(ROOT, path), 'utf8')).map((match) => `${path}: ${match}`),
    );
    expect(matches).toEqual([]);
  });
});
