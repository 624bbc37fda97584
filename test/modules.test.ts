import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { api } from '../src-main/app-routes.ts';
import { loadContributions, MODULES } from '../src-main/modules.ts';
import { ROOT } from './support/app.ts';

const listDuplicates = (names: string[]): string[] =>
  names.filter((name, index) => names.indexOf(name) !== index);

test('every module directory is registered', () => {
  expect(Object.keys(MODULES).sort()).toEqual(readdirSync(join(ROOT, 'src-main/modules')).sort());
});

test('no two modules register the same worker task or undo kind', async () => {
  const taskSets = await loadContributions('workerTasks');
  const undoHandlers = await loadContributions('undoHandlers');
  expect(listDuplicates(taskSets.flatMap(Object.keys))).toEqual([]);
  expect(listDuplicates(undoHandlers.map(({ kind }) => kind))).toEqual([]);
});

test('no route is shadowed by one that is mounted earlier', () => {
  const shadowedRoutes = api.routes.filter(({ method, path }) => {
    const [matches] = api.router.match(method, path.replaceAll(/:\w+(?:\{.*?\})?/g, '1'));
    return matches[0]?.[0][1].path !== path;
  });
  expect(shadowedRoutes.map(({ method, path }) => `${method} ${path}`)).toEqual([]);
});
