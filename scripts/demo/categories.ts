import { getCategories, mapLabel } from '../../src-main/modules/events/categories/service.ts';
import { saveRule } from '../../src-main/modules/events/standing-rules/service.ts';
import { getEventDetail } from '../../src-main/modules/events/vetting/detail.ts';
import { listReportedEvents } from '../../src-main/modules/events/vetting/report.ts';
import { editEvent } from '../../src-main/modules/events/vetting/service.ts';
import type { DemoContext } from './seeder.ts';

/** One mapped label, one corrected category and one standing rule. */
export async function seedCategories({ app, user }: DemoContext): Promise<void> {
  const getCategory = (slug: string): { id: number; name: string } =>
    getCategories(app).find((category) => category.slug === slug)!;
  mapLabel(app, user, { label: 'Civic', categoryId: getCategory('civic').id });
  const { id } = listReportedEvents(app, undefined).find(({ title }) => title.startsWith('Trace your'))!;
  const { version } = getEventDetail(app, id);
  editEvent(app, user, id, { version, set: { category: getCategory('learning').name } });
  await saveRule(app, user, {
    sourceId: null,
    venue: null,
    categoryId: null,
    words: 'members only, private hire',
    searchesDescription: true,
    action: 'decline',
    targetId: null,
  });
}
