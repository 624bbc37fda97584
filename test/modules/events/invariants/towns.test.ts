import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { REGION_ID } from '../../../../src-main/modules/events/model/town.ts';
import { listApprovedDates } from '../../../../src-main/modules/events/queries/approved-dates.ts';
import { loadEventRecords } from '../../../../src-main/modules/events/queries/records.ts';
import { findTownSource, listVenues } from '../../../../src-main/modules/events/towns/queries.ts';
import { createTown, editTown } from '../../../../src-main/modules/events/towns/service.ts';
import { getEventDetail } from '../../../../src-main/modules/events/vetting/detail.ts';
import { matchRegionEvents } from '../../../../src-main/modules/events/import/matching.ts';
import { editSource } from '../../../../src-main/modules/sources/create-source.ts';
import { createVettingFixture } from '../../../support/vetting.ts';

// Towns, repeats, merges and undo. After each step:
// 1. Only an editor's action on events changes where an approved event is published, and none is approved outside.
// 2. An import or a change to a town loses no event, verdict or edit.
// 3. Any other event is in the town that an editor set, else its source's, else its location's.
// 4. An undo restores every event's town and state.

const TOWN_IDS = [1, 2];
const [POSTCODE, DISTRICT, VENUE] = ['90518', 'Hambach', 'Roxy'];
const LOCATIONS = [
  `Halle, ${POSTCODE}`,
  `Schloss, ${DISTRICT}`,
  VENUE,
  'Altdorfer Weg 1, Neustadt',
  undefined,
];
const EDITOR_ACTIONS = 'approve approve approve reject reopen edit move move merge split undo undo'.split(
  ' ',
);
const OTHER_ACTIONS = 'import import import import changeArea changeArea changeVenue moveSource'.split(' ');

const stepArbitrary = fc.record({
  action: fc.noBias(fc.constantFrom(...EDITOR_ACTIONS, ...OTHER_ACTIONS)),
  index: fc.noBias(fc.nat(999)),
  variant: fc.noBias(fc.nat(999)),
});
type Step = typeof stepArbitrary extends fc.Arbitrary<infer Value> ? Value : never;

function createModel() {
  const app = createVettingFixture();
  for (const name of ['Neustadt', 'Altdorf']) createTown(app, { name });
  const sourceIds = [{ region: true }, { region: true }, { town: 'Altdorf' }].map((agenda, index) =>
    app.addSource(`http://s${index}.localhost/cal.ics`, { kind: 'calendar', agenda }),
  );
  const calendars = sourceIds.map(() => new Map<string, Record<string, string | undefined>>());
  /** The town that each of `LOCATIONS` is in. */
  const locationTownIds = [REGION_ID, REGION_ID, REGION_ID, 1, REGION_ID];

  /** The state of every member, by its id. */
  function takeSnapshot() {
    const publishedIn = new Map(
      TOWN_IDS.flatMap((townId) =>
        listApprovedDates(app.db, townId, 0, Infinity).map(({ eventId }) => [eventId, townId]),
      ),
    );
    const records = loadEventRecords(app.db, app.db.column('select id from events'));
    return new Map(
      records.flatMap(({ id: headId, townId, members }) =>
        members.map(({ id, decision }) => [
          id,
          {
            headId,
            townId,
            publishedIn: publishedIn.get(headId),
            verdict: members[0].decision.verdict,
            price: decision.edits?.price?.value,
          },
        ]),
      ),
    );
  }

  function checkTowns() {
    for (const { id, townId, members } of loadEventRecords(app.db, app.db.column('select id from events'))) {
      const event = getEventDetail(app, id);
      const storedTownIds = app.db.column(
        'select distinct town_id from events where ? in (id, merged_into)',
        id,
      );
      expect(storedTownIds).toEqual([event.townId]);
      if (members[0].decision.verdict === 'approved') {
        expect(townId).not.toBe(REGION_ID);
        continue;
      }
      const chosenId = members.find(({ decision }) => decision.town)?.decision.town?.id;
      const homeId = members.map(({ sourceId }) => findTownSource(app.db, sourceId!)!.townId).find(Boolean);
      expect(townId).toBe(
        chosenId ?? homeId ?? locationTownIds[LOCATIONS.indexOf(event.sourceFacts.location ?? undefined)],
      );
    }
  }

  async function runOtherAction({ action, index, variant }: Step) {
    const townId = variant % 3;
    if (action === 'import') {
      const [title, day] = [['Konzert', 'Flohmarkt'][variant % 2], 20 + (variant % 3)];
      const UID = `${title} ${day}`;
      const calendar = calendars[index % 3].set(UID, {
        UID,
        SUMMARY: title,
        DTSTART: `202603${day}T200000`,
        LOCATION: LOCATIONS[(variant % 7) % 5],
      });
      await app.importCalendar(sourceIds[index % 3], ...calendar.values());
    } else if (action === 'changeArea') {
      const [field, value] = index % 2 ? ['aliases', DISTRICT] : ['postcodes', POSTCODE];
      for (const id of TOWN_IDS) editTown(app, id, { [field]: [] });
      if (townId) editTown(app, townId, { [field]: [value] });
      locationTownIds[index % 2] = townId;
    } else if (action === 'changeVenue') {
      for (const { id } of TOWN_IDS.flatMap((each) => listVenues(app.db, each)))
        await app.api.venues[':id'].$delete(app.param(id));
      if (townId)
        await app.api.towns[':id'].venues.$post({
          ...app.param(townId),
          json: { name: VENUE, address: null, aliases: [] },
        });
      locationTownIds[2] = townId;
    } else editSource(app, sourceIds[2], { agenda: index % 2 ? { region: true } : { town: 'Altdorf' } });
    await matchRegionEvents(app);
  }

  async function runEditorAction({ action, variant }: Step, id: number, otherId: number) {
    const { events } = app.api;
    if (action === 'edit') return app.editEvent(id, { set: { price: `${variant} €` } });
    if (action === 'move')
      return (await events.town.$post({ json: { ids: [id], townId: variant % 3 } })).json();
    if (action === 'merge') return app.mergeEvent(id, otherId);
    if (action === 'split') return app.unmergeEvent(id);
    return app.setVerdict(action as 'approve' | 'reject' | 'reopen', id);
  }

  return { app, takeSnapshot, checkTowns, runOtherAction, runEditorAction };
}

async function runSteps(steps: Step[]) {
  const model = createModel();
  let before = model.takeSnapshot();
  const undoStack: { undo: number; before: typeof before; stepIndex: number }[] = [];
  for (const [stepIndex, step] of steps.entries()) {
    const ids = [...before.keys()];
    const { action, index, variant } = step;
    let expected: typeof before | undefined;
    if (OTHER_ACTIONS.includes(action)) await model.runOtherAction(step);
    else if (action === 'undo') {
      const last = undoStack.pop();
      const isUndone = last && !('problem' in (await model.app.undo(last)));
      if (isUndone && last.stepIndex === stepIndex - 1) expected = last.before;
    } else if (ids.length > 0) {
      const result = await model.runEditorAction(step, ids[index % ids.length], ids[variant % ids.length]);
      if (!('problem' in result)) undoStack.push({ undo: result.undo, before, stepIndex });
    }
    const after = model.takeSnapshot();
    model.checkTowns();
    const preserved = expected ?? (OTHER_ACTIONS.includes(action) ? before : []);
    for (const [id, { headId, townId, publishedIn, verdict, price }] of preserved) {
      // A source that is tied to a town takes its listing out of a merged event.
      const keepsVerdict = verdict && (action !== 'moveSource' || headId === id);
      expect(after.get(id)).toMatchObject({
        price,
        ...(expected && { townId }),
        ...(keepsVerdict && { verdict, publishedIn }),
      });
    }
    before = after;
  }
}

// oxlint-disable-next-line vitest/expect-expect -- the assertions are in `runSteps`
test('random imports, moves, verdicts, undos and changes to towns keep every event in its town', async () => {
  await fc.assert(fc.asyncProperty(fc.array(stepArbitrary, { minLength: 40, maxLength: 60 }), runSteps), {
    seed: Number(process.env.FUZZ_SEED ?? 18),
    numRuns: Number(process.env.FUZZ_RUNS ?? 4),
    endOnFailure: true,
  });
}, 600_000);
