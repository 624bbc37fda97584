import * as fc from 'fast-check';
import { matchRegionEvents } from '../../../../src-main/modules/events/import/matching.ts';
import { takeDownEvent } from '../../../../src-main/modules/events/queries/removal.ts';
import { editTown } from '../../../../src-main/modules/events/towns/service.ts';
import { parseFormValues } from '../../../../src-main/modules/submissions/form.ts';
import { receiveSubmission } from '../../../../src-main/modules/submissions/intake.ts';
import type { createRegionFixture } from '../../../support/region.ts';

export type RegionApp = ReturnType<typeof createRegionFixture>;

const TITLES = ['Vorlesen', 'Konzert'];
/** Two spellings of one venue in Neustadt, one that only a postcode places, and one outside the region. */
const LOCATIONS = [
  'Lesesaal der Stadtbibliothek Nord, Neustadt',
  'Bücherei Nord, Neustadt',
  'Halle, 90518',
  'Roxy',
];
const ACTIONS = [
  ...Array<string>(9).fill('import'),
  ...'approve approve approve reject reopen snooze edit edit move move merge split undo undo undo undo'.split(
    ' ',
  ),
  ...'rule rule rule deleteRule renameCategory acceptVenues acceptDuplicates changeArea submit takedown'.split(
    ' ',
  ),
];

export const stepArbitrary = fc.record({
  action: fc.noBias(fc.constantFrom(...ACTIONS)),
  index: fc.noBias(fc.nat(999)),
  variant: fc.noBias(fc.nat(999)),
  scope: fc.noBias(fc.constantFrom('row', 'row', 'date')),
});
export type Step = typeof stepArbitrary extends fc.Arbitrary<infer Value> ? Value : never;

const pickItem = <Item>(items: readonly Item[], index: number) => items[index % items.length];

/** Returns a function that runs a step other than an undo on one of the events `ids`, and returns its response, if any. */
export function createStepRunner(app: RegionApp) {
  const { events, 'event-suggestions': suggestions } = app.api;
  const calendars = [1, 2].map(() => new Map<string, Record<string, string | undefined>>());

  /** Adds a date, or changes or drops one that is listed. */
  function importDate({ index, variant }: Step) {
    const [sourceIndex, locationIndex] = [Number(index % 4 === 0), variant % 4];
    const [title, day] = [TITLES[Number(locationIndex > 1)], 20 + (index % 7)];
    const [calendar, UID] = [calendars[sourceIndex], `${locationIndex}-${day}`];
    const DESCRIPTION = variant % 7 === 0 ? 'Text B' : 'Text A';
    if (!(variant % 3 === 0 && calendar.delete(UID)))
      calendar.set(UID, {
        UID,
        SUMMARY: title,
        DTSTART: `202603${day}T200000`,
        LOCATION: LOCATIONS[locationIndex],
        DESCRIPTION,
      });
    return app.importCalendar(sourceIndex + 1, ...calendar.values());
  }

  function addRule({ index, variant }: Step) {
    const condition = pickItem(
      [{ sourceId: 1 }, { words: TITLES[0] }, { venue: 'Roxy' }, { venue: 'Nord' }],
      index,
    );
    const action = pickItem(['approve', 'approve', 'decline', 'town', 'category'] as const, variant);
    return app.addRule({ ...condition, action, targetId: 1 + (variant % 2) });
  }

  async function runEventStep({ action, variant, scope }: Step, id: number, otherId: number) {
    if (action === 'move') return app.moveEvent(id, variant % 3, scope);
    if (action === 'merge') return app.mergeEvent(id, otherId);
    if (action === 'split') return app.unmergeEvent(id);
    if (action === 'takedown')
      return variant % 2 && app.db.transaction(() => takeDownEvent(app.db, id, scope));
    const set = variant % 2 ? { price: `${variant} €` } : { category: 'Film' };
    if (action === 'edit')
      return (await events.edit.$post({ json: { ids: [id, otherId], set, scope } })).json();
    return (await events.verdict.$post({ json: { ids: [id], verdict: action as 'approve', scope } })).json();
  }

  return async (step: Step, ids: number[]): Promise<unknown> => {
    const { action, index, variant } = step;
    if (action === 'import') return importDate(step);
    if (action === 'rule') return addRule(step);
    if (action === 'renameCategory') return app.renameCategory(1 + (index % 2), `Name ${variant}`);
    if (action === 'deleteRule') {
      const rule = pickItem(await app.listRules(), index);
      return rule && app.removeRule(rule.id, variant % 2 === 0);
    }
    if (action === 'acceptVenues') {
      const json = { suggestions: await (await suggestions.venues.$get({ query: {} })).json() };
      return (await suggestions.venues.$post({ json })).json();
    }
    if (action === 'acceptDuplicates') {
      const duplicates = await (await suggestions.duplicates.$get({ query: {} })).json();
      return (
        await suggestions.duplicates.$post({ json: { pairs: duplicates.flatMap(({ pairs }) => pairs) } })
      ).json();
    }
    if (action === 'changeArea') {
      editTown(app, 2, { postcodes: variant % 3 ? ['90518'] : [] });
      return matchRegionEvents(app);
    }
    if (action === 'submit') {
      const form = {
        town: '1',
        title: TITLES[0],
        date: `2026-03-${20 + (index % 7)}`,
        time: '20:00',
        location: LOCATIONS[1],
        organiser: 'Verein',
        contact: 'info@verein.example',
      };
      return receiveSubmission(
        app,
        String(index),
        'event',
        parseFormValues(String(new URLSearchParams(form))),
      );
    }
    return ids.length > 0 && runEventStep(step, pickItem(ids, index), pickItem(ids, variant));
  };
}
