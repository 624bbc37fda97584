import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  renderDisclosurePage,
  getDisclosureStatus,
  exportDisclosure,
} from '../../src-main/modules/policy/disclosure.ts';
import { runAudit } from '../../src-main/modules/audit/service.ts';
import { describeProblem, createTranslator } from '../../src-main/platform/i18n/index.ts';
import { HOUR, MEGABYTE } from '../../src-main/shared/units.ts';
import { createCliRunner } from '../support/cli.ts';
import { renderCalendar, CONCERT, createTownFixture } from '../support/town.ts';

const createCalendar = (megabytes: number) =>
  renderCalendar({ ...CONCERT, 'X-PAD': 'x'.repeat(megabytes * MEGABYTE) });
const createGzipResponse = (body: string) => ({
  body: gzipSync(body),
  headers: { 'content-encoding': 'gzip' },
});

test('a compressed calendar may expand to 20 MB, and no further', async () => {
  const town = createTownFixture();
  const site = await town.startPublisher('hall.localhost', { '/a': createGzipResponse(createCalendar(3)) });
  const preview = await town.api.sources.preview.$post({ json: { url: site.url('/a') } });
  expect(await preview.json()).toMatchObject({ kind: 'calendar', warning: null });
  const id = town.addSource(site.url('/a'), { kind: 'calendar' });
  await town.crawl();
  expect(town.getStates()).toEqual({ Konzert: 'pending' });

  site.routes['/a'] = createGzipResponse(createCalendar(21));
  await town.recrawl();
  const message = describeProblem(createTranslator('en'), town.getSource(id).problem!);
  expect(message).toContain('20 MB');
  expect(message).not.toContain('raise');
});

test("raising one source's size limit is reflected in the disclosure page and the audit", async () => {
  const town = createTownFixture();
  const site = await town.startPublisher('hall.localhost', {
    '/a': createCalendar(2),
    '/b': createCalendar(2),
  });
  const [id, otherId] = ['/a', '/b'].map((path) => town.addSource(site.url(path), { kind: 'calendar' }));
  const setLimit = async (maxBytes: number | null) =>
    (await town.api.sources[':id'].$patch({ ...town.param(id), json: { agenda: { maxBytes } } })).json();
  await town.crawl();
  expect(describeProblem(createTranslator('en'), town.getSource(id).problem!)).toMatch(
    /1 MB.*editor can raise.*20 MB/,
  );
  expect(exportDisclosure(town, 'en')).toMatch(/they may reach 20\sMB/);
  expect(await setLimit(21 * MEGABYTE)).toMatchObject({ problem: { code: 'sizeLimitOutOfRange' } });

  const { nextReadAt, lastReadAt } = await setLimit(5 * MEGABYTE);
  expect(nextReadAt).toBe(lastReadAt + 6 * HOUR);
  expect(getDisclosureStatus(town).outdated).toBe(true);
  expect(renderDisclosurePage(town, 'en')).toMatch(/For 1 such source, .* to 5\sMB/);
  await town.crawl(13 * HOUR);
  expect([id, otherId].map((each) => town.getSource(each).problem?.code)).toEqual([undefined, 'tooLarge']);
  expect(town.getStates()).toEqual({ Konzert: 'pending' });

  await setLimit(null);
  expect(renderDisclosurePage(town, 'en')).not.toContain('has raised');
  expect((await runAudit(town, {})).counts).toEqual({});
  town.db.run("delete from history where kind = 'size'");
  expect((await runAudit(town, {})).counts).toEqual({ size: 1 });
});

test('`source add` reports an oversized calendar with the command that raises its limit', async () => {
  const site = await createTownFixture().startPublisher('127.0.0.1', { '/a': createCalendar(2) });
  const { runCommand: run, runJson: json } = createCliRunner();
  expect((await run('source', 'add', site.url('/a'))).stderr).toMatch(/1 MB.*copytaster source limit 1 20/);
  expect((await run('source', 'limit', '1', '21')).stderr).toContain('between 1 and 20 MB');
  expect((await run('source', 'limit', '1', '20')).status).toBe(0);
  await run('crawl');
  expect(await json('source', 'list')).toMatchObject([{ state: 'active', lastError: null }]);
});
