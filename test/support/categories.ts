import { listCategories } from '../../src-main/modules/events/categories/queries.ts';
import type { RuleForm } from '../../src-main/modules/events/model/standing-rule.ts';
import { applyStandingRules } from '../../src-main/modules/events/standing-rules/engine.ts';
import { createVettingFixture } from './vetting.ts';

/** A calendar entry on a `day` of March 2026, at a venue of its own. */
export const createEntry = (
  title: string,
  properties: Record<string, string | undefined> = {},
  day = 20,
) => ({
  UID: `${title}-${day}`,
  SUMMARY: title,
  DTSTART: `202603${day}T200000`,
  LOCATION: `Raum ${title.length}${title.charCodeAt(0)}${title.charCodeAt(1)}`,
  ...properties,
});

/** Adds helpers for categories and standing rules to `app`. */
export function createCategoryFixture(app = createVettingFixture()) {
  const ruleApi = app.api['event-rules'];
  const toCategories = (events: { title: string; category: string | null }[]) =>
    Object.fromEntries(events.map(({ title, category }) => [title, category]));
  return {
    ...app,
    async importCalendar(...args: Parameters<typeof app.importCalendar>) {
      await app.importCalendar(...args);
      await applyStandingRules(app);
    },
    getCategoryId: (slug: string) => listCategories(app.db).find((each) => each.slug === slug)!.id,
    getCategories: () => toCategories(app.listEvents()),
    getPublishedCategories: () => toCategories(app.listPublished()),
    setCategory: (title: string, category: string) =>
      app.editEvent(app.getEventId(title), { set: { category } }),
    mapLabel: async (label: string, categoryId?: number | null) =>
      (await app.api.categories.labels.$post({ json: { label, categoryId } })).json(),
    renameCategory: async (id: number, name: string) =>
      (await app.api.categories[':id'].$patch({ ...app.param(id), json: { name } })).json(),
    removeCategory: async (id: number, into: number | null) =>
      (await app.api.categories.remove.$post({ json: { removals: [{ id, into }] } })).json(),
    addRule: async (json: Partial<RuleForm> & Pick<RuleForm, 'action'>) =>
      (await ruleApi.$post({ json })).json(),
    removeRule: async (id: number, shouldRevoke = false) =>
      (await ruleApi[':id'].$delete({ ...app.param(id), query: { revoke: String(shouldRevoke) } })).json(),
    listRules: async () => (await ruleApi.$get()).json(),
  };
}
