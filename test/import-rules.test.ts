import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import type { IConfiguration, ICruiseResult } from 'dependency-cruiser';
import { expect, test } from 'vitest';
import { ROOT, createTempDirectory } from './support/app.ts';

const CONFIG_FILE = join(ROOT, '.dependency-cruiser.cjs');
const STUB_PACKAGES = ['better-sqlite3', 'electron', 'undici'];

/** `from` and `to` are relative to src-main, unless `to` is a package. `rule` is null for an allowed import. */
type ImportCase = [rule: string | null, from: string, to: string, form?: 'type' | 'dynamic'];

const CASES: ImportCase[] = [
  ['imports-point-down', 'shared/a.ts', 'platform/i18n/a.ts'],
  ['imports-point-down', 'platform/b.ts', 'crawler/a.ts'],
  ['imports-point-down', 'crawler/b.ts', 'modules/stories/a.ts'],
  ['imports-point-down', 'modules/stories/b.ts', 'modules/events/a.ts'],
  ['imports-point-down', 'modules/stories/c.ts', 'modules/events/a.ts', 'dynamic'],
  ['imports-point-down', 'modules/undo/a.ts', 'app.ts'],
  ['imports-point-down', 'app-routes.ts', 'entrypoints/cli/a.ts'],
  [null, 'modules/stories/d.ts', 'modules/events/a.ts', 'type'],
  [null, 'modules/events/b.ts', 'modules/stories/a.ts'],
  ['no-cycles', 'shared/cycle.ts', 'shared/cycle.ts'],
  ['every-file-has-a-layer', 'modules/unregistered/a.ts', 'shared/b.ts'],
  ['manifests-load-lazily', 'modules/events/module.ts', 'modules/events/a.ts'],
  [null, 'modules/stories/module.ts', 'modules/stories/a.ts', 'dynamic'],
  ['routes-and-commands-call-services', 'modules/events/routes.ts', 'modules/events/queries/a.ts'],
  ['routes-and-commands-call-services', 'modules/events/commands.ts', 'crawler/queries/a.ts', 'dynamic'],
  ['routes-and-commands-call-services', 'modules/events/a-command.ts', 'modules/stories/queries.ts'],
  ['queries-call-no-services', 'modules/events/queries/b.ts', 'modules/events/service.ts'],
  ['only-the-database-imports-sqlite', 'modules/events/c.ts', 'better-sqlite3'],
  ['only-the-shell-imports-electron', 'entrypoints/desktop/a.ts', 'electron'],
  ['only-the-policy-client-uses-the-transport', 'modules/feeds/a.ts', 'crawler/http/a.ts'],
  ['only-the-policy-client-uses-the-transport', 'crawler/scheduler.ts', 'crawler/http/a.ts'],
  [null, 'crawler/policy-client.ts', 'crawler/http/a.ts'],
  ['only-the-transport-reaches-the-network', 'modules/feeds/b.ts', 'node:https'],
  ['only-the-transport-reaches-the-network', 'crawler/c.ts', 'undici'],
  ['the-policy-client-is-below-the-scheduler', 'crawler/rate-limiter.ts', 'crawler/scheduler.ts'],
  ['the-audit-shares-no-enforcement-code', 'modules/audit/a.ts', 'crawler/policy-checks.ts'],
  ['parsers-and-serializers-are-pure', 'parsers/a.ts', 'node:fs'],
  ['parsers-and-serializers-are-pure', 'serializers/a.ts', 'platform/a.ts'],
  ['parsers-and-serializers-are-pure', 'modules/publishing/serializers/a.ts', 'modules/events/service.ts'],
  [null, 'parsers/b.ts', 'modules/events/model/a.ts'],
  ['models-import-only-models', 'modules/events/model/b.ts', 'modules/events/service.ts'],
  ['models-run-in-the-renderer', 'modules/health/model.ts', 'node:path'],
  ['the-renderer-uses-the-api', '../src-renderer/app/a.tsx', 'modules/events/service.ts'],
  [null, '../src-renderer/app/b.tsx', 'modules/events/service.ts', 'type'],
  [null, '../src-renderer/app/c.tsx', 'modules/events/model/a.ts'],
  [
    'feature-imports-point-down',
    '../src-renderer/features/stories/a.ts',
    '../src-renderer/features/search/a.ts',
  ],
  [null, '../src-renderer/features/search/b.ts', '../src-renderer/features/stories/b.ts'],
  ['every-feature-is-listed', '../src-renderer/features/unlisted/a.ts', '../src-renderer/ui/b.ts'],
  ['ui-is-the-lowest-layer', '../src-renderer/ui/a.ts', '../src-renderer/api/a.ts'],
  ['app-is-the-highest-layer', '../src-renderer/api/b.ts', '../src-renderer/app/d.ts'],
];

const isSourceFile = (specifier: string): boolean => /\.tsx?$/.test(specifier);

function formatImport([, from, to, form]: ImportCase): string {
  const specifier = isSourceFile(to)
    ? `./${posix.relative(posix.dirname(`/src-main/${from}`), `/src-main/${to}`)}`
    : to;
  if (form === 'dynamic') return `void import('${specifier}');`;
  return `import ${form ?? ''} { value } from '${specifier}';`;
}

/** Writes a project that consists of `CASES`, and returns the violations that dependency-cruiser finds in it. */
function findViolations(): ICruiseResult['summary']['violations'] {
  const directory = createTempDirectory();
  const files = new Map([
    ...STUB_PACKAGES.map((name) => [`../node_modules/${name}/index.js`, ''] as const),
    ...CASES.filter(([, , to]) => isSourceFile(to)).map(([, , to]) => [to, ''] as const),
    ...CASES.map((importCase) => [importCase[1], formatImport(importCase)] as const),
  ]);
  for (const [path, text] of files) {
    const file = join(directory, 'src-main', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const args = ['--config', CONFIG_FILE, '--output-type', 'json', 'src-main', 'src-renderer'];
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/depcruise'), args, {
    cwd: directory,
    encoding: 'utf8',
  });
  return (JSON.parse(stdout) as ICruiseResult).summary.violations;
}

// If its parser cannot read this TypeScript version, dependency-cruiser finds no modules and reports no violation.
test('the import rules report exactly the injected violations', () => {
  const expected = CASES.flatMap(([rule, from]) => (rule ? `${posix.join('src-main', from)}: ${rule}` : []));
  const actual = findViolations().map(({ from, rule }) => `${from}: ${rule.name}`);
  expect(actual.sort()).toEqual(expected.sort());
});

test('every import rule has an injected violation', () => {
  const { forbidden = [] }: IConfiguration = createRequire(import.meta.url)(CONFIG_FILE);
  expect(new Set(CASES.flatMap(([rule]) => rule ?? []))).toEqual(new Set(forbidden.map(({ name }) => name)));
});
