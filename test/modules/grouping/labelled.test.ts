import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOUR } from '../../../src-main/shared/units.ts';
import { listGroupMembers } from '../../../src-main/modules/stories/queries/groups.ts';
import { createFeedFixture } from '../../support/feed-fixture.ts';

function readLabelledItems(directory) {
  const files = readdirSync(directory).filter((name) => name.endsWith('.txt'));
  return files.flatMap((file) =>
    readFileSync(join(directory, file), 'utf8')
      .trim()
      .split('\n')
      .map((line, lineIndex) => {
        const [label, outlet, hours, title, summary] = line.split('|').map((cell) => cell.trim());
        return {
          label: label === '-' ? file + lineIndex : file + label,
          outlet,
          hours: Number(hours),
          title,
          summary,
        };
      }),
  );
}

test.for(['first', 'second'])(
  'pairs in the %s set are grouped with 0.98 precision and 0.90 recall',
  async (set, { annotate }) => {
    const items = readLabelledItems(join(import.meta.dirname, set)).sort((a, b) => a.hours - b.hours);
    const { app, addEntry: list } = await createFeedFixture([...new Set(items.map(({ outlet }) => outlet))]);
    const start = app.clock.now() + HOUR;
    for (const [index, { outlet, hours, title, summary }] of items.entries()) {
      list(outlet, { link: `/${index}`, date: start + hours * HOUR, title, summary });
      if (items[index + 1]?.hours !== hours) await app.crawl(start + hours * HOUR - app.clock.now());
    }
    await app.crawl(HOUR);

    const stories = app.listStories().map(({ id, url }) => ({
      ...items[Number(new URL(url).pathname.slice(1))],
      group: listGroupMembers(app.db, id)[0].id,
    }));
    expect(stories).toHaveLength(items.length);
    const pairs = stories.flatMap((a, index) => stories.slice(index + 1).map((b) => [a, b]));
    const grouped = pairs.filter(([a, b]) => a.group === b.group);
    const copies = pairs.filter(([a, b]) => a.label === b.label);
    const truePositives = grouped.filter(([a, b]) => a.label === b.label);
    const mismatches = [...new Set(grouped).symmetricDifference(new Set(copies))].map(
      ([a, b]) => `${a.title} / ${b.title}`,
    );
    const report = `${truePositives.length} right of ${grouped.length} grouped and ${copies.length} labelled\n${mismatches.join('\n')}`;
    await annotate(report);
    expect(truePositives.length / grouped.length, report).toBeGreaterThanOrEqual(0.98);
    expect(truePositives.length / copies.length, report).toBeGreaterThanOrEqual(0.9);
  },
);
