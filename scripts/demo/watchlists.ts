import { createSource } from '../../src-main/modules/sources/create-source.ts';
import { upsertWatchlist } from '../../src-main/modules/watchlists/service.ts';
import { formatIsoInstant, MINUTE } from '../../src-main/shared/units.ts';
import type { Seeder } from './seeder.ts';

const PRESS_RELEASE =
  'The harbour bridge will close to all traffic for six weeks from May while engineers replace its corroded bearings, the port authority said. A free ferry will cross every twenty minutes.';

const PUBLISHERS: Record<
  string,
  [title: string, stories: [minutesAgo: number, title: string, text: string][]]
> = {
  'coast-wire': [
    'Coast Newswire',
    [
      [150, 'Harbour bridge to close for six weeks of repairs', `PORTWELL (CNW) - ${PRESS_RELEASE}`],
      [100, 'Lottery: the winning numbers', 'No ticket matched all six numbers in last night’s draw.'],
    ],
  ],
  'evening-star': [
    'Evening Star',
    [[115, 'Drivers face a long detour as harbour bridge shuts', PRESS_RELEASE]],
  ],
  'quayside-online': [
    'Quayside Online',
    [
      [
        55,
        'Six-week closure for the harbour bridge',
        `${PRESS_RELEASE} Traders fear for their summer season.`,
      ],
    ],
  ],
};

/** Seeds one press release at three publishers, two watchlists and a mute rule. */
export const watchlistsSeeder: Seeder = {
  beforeCrawls(context) {
    for (const [name, [title, stories]] of Object.entries(PUBLISHERS)) {
      const items = stories.map(([minutesAgo, headline, text], number) => ({
        url: `/story/${number}`,
        title: headline,
        content_text: text,
        date_published: formatIsoInstant(context.now - minutesAgo * MINUTE),
      }));
      const origin = context.serveSite(name, (path, revision) =>
        path === '/feed'
          ? {
              type: 'application/feed+json',
              body: JSON.stringify({ title, items: revision > 0 ? items : [] }),
            }
          : undefined,
      );
      createSource(context.app, { url: `${origin}/feed`, kind: 'feed', folder: 'Wires', pages: 'none' });
    }
  },

  betweenCrawls({ app, user }) {
    const defaults = { sourceId: null, folderId: null, notify: true, tag: null, mute: false };
    for (const watchlist of [
      { name: 'Crossings', query: 'ferry OR "harbour bridge"', tag: 'Transport' },
      { name: 'Energy', query: 'Windpark OR Fernwaerme OR solar*' },
      { name: 'Lottery', query: 'lottery', mute: true },
    ]) {
      upsertWatchlist(app, user.id, null, { ...defaults, ...watchlist });
    }
  },
};
