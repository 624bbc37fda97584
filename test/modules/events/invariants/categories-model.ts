import * as fc from 'fast-check';
import { expect } from 'vitest';
import { listCategories } from '../../../../src-main/modules/events/categories/queries.ts';
import { takeDownEvent } from '../../../../src-main/modules/events/queries/removal.ts';
import { applyStandingRules } from '../../../../src-main/modules/events/standing-rules/engine.ts';
import { getEventDetail } from '../../../../src-main/modules/events/vetting/detail.ts';
import { createCategoryFixture, createEntry } from '../../../support/categories.ts';

// 1. A list row, the detail and the publication show one category, which is in the newsroom's list.
// 2. Only an edit, a verdict, an undo or a change to its category in the list changes a published category.
// 3. Learning, mapping and the list never send an approved event back to review.
// 4. A rule never changes the verdict of an event that an editor has acted on, and an undo is such an action.
// 5. An event is newly approved by a rule only if it matches one, has no warning and matches no declining rule.
// 6. The preview's count is what saving the rule does, and a second run of the rules changes nothing.

type App = ReturnType<typeof createCategoryFixture>;

const TITLES = ['Blaue Stunde Konzert', 'Blaue Stunde Lesung', 'Offener Markt', 'Offener Abend', 'Nova'];
const WORDS = ['blaue', 'offener', 'konzert', 'nova', 'abend'];
const LABELS = [undefined, 'Musik', 'Tipp', 'Tipp,Sport'];
const SOURCES = ['a', 'b'];
const EDITOR_ACTIONS = ['approve', 'reject', 'reopen', 'correct'];

export const stepArbitrary = fc.record({
  action: fc.noBias(
    fc.constantFrom(
      ...Array<string>(7).fill('import'),
      ...EDITOR_ACTIONS,
      ...'correct rule rule rule categoryRule deleteRule map rename merge undo undo takedown'.split(' '),
    ),
  ),
  index: fc.noBias(fc.nat(999)),
  variant: fc.noBias(fc.nat(999)),
});
type Step = typeof stepArbitrary extends fc.Arbitrary<infer Value> ? Value : never;

const pickItem = <Item>(items: Item[], index: number) => items[index % items.length];

function takeSnapshot(app: App) {
  const slugs = new Map(listCategories(app.db).map(({ name, slug }) => [name, slug]));
  const published = new Map(app.listPublished().map((date) => [date.eventId, date.category]));
  const events = app.listEventDates().map(({ id, category }) => {
    const { state, facts, warnings, decided, listings } = getEventDetail(app, id);
    expect(facts.category).toBe(category);
    expect(category === null || slugs.has(category)).toBe(true);
    const isPublished = state === 'approved' || state === 'changed';
    expect(published.get(id)).toBe(isPublished ? category : undefined);
    const sourceIds = listings.map(({ sourceId }) => sourceId);
    const slug = slugs.get(category!);
    return {
      id,
      state,
      isPublished,
      slug,
      warnings,
      sourceIds,
      title: facts.title,
      isByRule: !!decided?.isRule,
    };
  });
  return new Map(events.map((event) => [event.id, event]));
}
type Snapshot = ReturnType<typeof takeSnapshot>;

export async function runSteps(steps: Step[]) {
  const app = createCategoryFixture();
  const calendars = new Map(SOURCES.map((name) => [name, new Map<string, ReturnType<typeof createEntry>>()]));
  for (const name of SOURCES) await app.importCalendar(name);
  const handledIds = new Set<number>();
  const undoStack: { undo: number; eventId?: number }[] = [];

  async function addVerdictRule({ index, variant }: Step, before: Snapshot) {
    const action = variant % 3 ? ('approve' as const) : ('decline' as const);
    const form = index % 2 ? { words: pickItem(WORDS, variant) } : { sourceId: 1 + (variant % 2) };
    const query = {
      action,
      ...Object.fromEntries(Object.entries(form).map(([key, value]) => [key, `${value}`])),
    };
    const preview = await (await app.api['event-rules'].preview.$get({ query })).json();
    const rule = await app.addRule({ ...form, action });
    const decidedIds = [...takeSnapshot(app).values()].flatMap(({ id, state }) =>
      state === before.get(id)!.state ? [] : id,
    );
    expect(new Set(decidedIds)).toEqual(new Set(preview.rows.map(({ id }) => id)));
    return rule;
  }

  /** Returns the id of the event that an editor acted on, if any. */
  async function runStep(step: Step, before: Snapshot): Promise<number | undefined> {
    const { action, index, variant } = step;
    const categories = listCategories(app.db).slice(0, 5);
    const category = pickItem(categories, variant);
    const eventId = pickItem([...before.keys()], index);
    let result: { undo?: number } = {};
    if (action === 'import') {
      const [source, title] = [pickItem(SOURCES, variant), pickItem(TITLES, index)];
      const properties = {
        CATEGORIES: pickItem(LABELS, Math.floor(variant / 2)),
        DESCRIPTION: variant % 7 === 0 ? `Text ${index}` : undefined,
        LOCATION: variant % 5 === 0 ? undefined : `Haus ${TITLES.indexOf(title)}`,
      };
      const entries = calendars
        .get(source)!
        .set(title, createEntry(title, properties, 20 + TITLES.indexOf(title)));
      await app.importCalendar(source, ...entries.values());
    } else if (action === 'undo') {
      const last = undoStack.pop();
      return last && !('problem' in (await app.undo(last))) ? last.eventId : undefined;
    } else if (action === 'rule') result = await addVerdictRule(step, before);
    else if (action === 'categoryRule')
      result = await app.addRule({
        words: pickItem(WORDS, index),
        action: 'category',
        targetId: category.id,
      });
    else if (action === 'deleteRule') {
      const rule = pickItem(await app.listRules(), index);
      if (rule) result = await app.removeRule(rule.id, variant % 2 === 0);
    } else if (action === 'map') result = await app.mapLabel('Tipp', category.id);
    else if (action === 'rename') result = await app.renameCategory(category.id, `Name ${index}`);
    else if (action === 'merge')
      result = await app.removeCategory(category.id, pickItem(categories, variant + 1).id);
    else if (eventId === undefined) return undefined;
    else if (action === 'takedown') {
      if (variant % 3 === 0) app.db.transaction(() => takeDownEvent(app.db, eventId));
    } else if (action === 'correct')
      result = await app.editEvent(eventId, { set: { category: category.name } });
    else result = await app.setVerdict(action as 'approve', eventId);
    const actedId = EDITOR_ACTIONS.includes(action) ? eventId : undefined;
    if (result.undo) undoStack.push({ undo: result.undo, eventId: actedId });
    return actedId;
  }

  let before = takeSnapshot(app);
  for (const step of steps) {
    app.clock.advance(1000);
    const actedId = await runStep(step, before);
    if (actedId !== undefined) handledIds.add(actedId);
    const beforeRules = takeSnapshot(app);
    await applyStandingRules(app);
    const after = takeSnapshot(app);
    const rules = await app.listRules();
    for (const [id, event] of after) {
      const previous = before.get(id);
      const isMatch = (action: string) =>
        rules.some(
          (rule) =>
            rule.action === action &&
            (rule.words
              ? event.title.toLowerCase().includes(rule.words)
              : event.sourceIds.includes(rule.sourceId)),
        );
      if (event.isByRule && event.isPublished && !previous?.isPublished && id !== actedId)
        expect([event.warnings, isMatch('approve'), isMatch('decline')]).toEqual([[], true, false]);
      if (handledIds.has(id)) expect(event.state).toBe(beforeRules.get(id)!.state);
      if (!previous) continue;
      if (id === actedId && step.action === 'approve') expect(event.slug).toBe(previous.slug);
      if (id === actedId) continue;
      // An editor's undo may have restored a rule's verdict, which these steps take back.
      const mayRevoke = ['undo', 'deleteRule'].includes(step.action);
      if (mayRevoke && previous.isByRule) continue;
      if (handledIds.has(id) && step.action !== 'import') expect(event.state).toBe(previous.state);
      if (!previous.isPublished) continue;
      expect(event.isPublished).toBe(true);
      if (step.action !== 'import') expect(event.state).toBe(previous.state);
      if (!['merge', 'undo'].includes(step.action)) expect(event.slug).toBe(previous.slug);
    }
    app.db.run('update event_rule_checks set rules_key = 0');
    await applyStandingRules(app);
    expect(takeSnapshot(app)).toEqual(after);
    before = after;
  }
  await app.close();
}
