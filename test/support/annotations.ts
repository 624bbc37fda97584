import { MINUTE } from '../../src-main/shared/units.ts';
import type { Role } from '../../src-main/shared/user.ts';
import type { TestApp } from './app.ts';
import { renderRss, type Entry } from './feeds.ts';
import { createFeedFixture } from './feed-fixture.ts';

export const toIdParam = (id: number) => ({ param: { id: String(id) } });

export function createUserClient(app: TestApp, name: string, role: Role = 'journalist') {
  const id = Number(app.db.run('insert into users (name, role) values (?, ?)', name, role).lastInsertRowid);
  return app.createApiClient({ id, name, role });
}

/** Extends `createFeedFixture` with helpers for verdicts, notes, tags, versions and briefings. */
export async function createAnnotationFixture(names = ['courier']) {
  const fixture = await createFeedFixture(names);
  const { app, publishers: outlets } = fixture;
  const story = app.api.stories[':id'];
  return {
    ...fixture,
    setVerdict: async (id: number, state: string, note?: string) =>
      (await app.api.stories.verdicts.$post({ json: { ids: [id], state, note } })).json(),
    addNote: async (id: number, text: string, api = app.api) =>
      (await api.stories[':id'].notes.$post({ ...toIdParam(id), json: { text } })).json(),
    setTag: async (ids: number[], name: string, on = true) =>
      (await app.api.tags.$post({ json: { changes: [{ ids, name, on }] } })).json(),
    getAnnotations: async (id: number) => (await story.annotations.$get(toIdParam(id))).json(),
    getVersions: async (id: number) => (await story.versions.$get(toIdParam(id))).json(),
    createBriefing: (json = {}) =>
      app.api.briefing.$post({ json: { title: 'Morning', format: 'markdown', scope: 'all', ...json } }),
    /** Applies `changes` to the newest entry of publisher `name`, and crawls again. */
    updateLatestEntry: async (name: string, changes: Entry) => {
      const { site, entries } = outlets[name];
      Object.assign(entries[0], changes);
      site.routes['/feed'] = renderRss(entries, { title: name });
      await app.crawl(10 * MINUTE);
    },
  };
}
