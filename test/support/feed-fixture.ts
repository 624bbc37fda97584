import { MINUTE } from '../../src-main/shared/units.ts';
import { createTestApp } from './app.ts';
import { renderRss, type Entry } from './feeds.ts';

/** Creates one empty feed per name and crawls it once, so that later entries go to the inbox. */
export async function createFeedFixture(names: string[], app = createTestApp()) {
  const publishers = {};
  for (const name of names) {
    const site = await app.startPublisher(`${name.toLowerCase()}.localhost`, {
      '/feed': renderRss([], { title: name }),
    });
    publishers[name] = {
      site,
      entries: [],
      id: app.addSource(site.url('/feed'), { folder: `${name} folder`, pages: 'none' }),
    };
  }
  await app.crawl();

  function addEntry(name: string, entry: Entry) {
    const { site, entries } = publishers[name];
    entries.unshift({ link: `/${entries.length}`, date: app.clock.now(), ...entry });
    site.routes['/feed'] = renderRss(entries, { title: name });
  }

  return {
    app,
    publishers,
    /** Adds `entry` to the feed of publisher `name`, without crawling. */
    addEntry: addEntry,
    publishEntries: async (name: string, ...entries: Entry[]) => {
      app.clock.advance(10 * MINUTE);
      for (const entry of entries) addEntry(name, entry);
      await app.crawl();
    },
    listRows: async (view = 'inbox') =>
      (await (await app.api.stories.$get({ query: { view } })).json()).stories,
    getStoryId: (title: string) => app.listStories().find((story) => story.title === title).id,
  };
}

const summary =
  'The harbour bridge will close to all traffic for six weeks while engineers replace corroded bearings, the council said.';

/** Creates an entry with a fixed summary and the given `title`. */
export const createPressRelease = (title = 'Harbour bridge to close for six weeks'): Entry => ({
  title,
  summary,
});
