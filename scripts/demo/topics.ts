import { createSource } from '../../src-main/modules/sources/create-source.ts';
import { getTopicPage, setOwnSource, setTopicFollowed } from '../../src-main/modules/topics/service.ts';
import { createSite } from './news.ts';
import type { DemoStory } from './news-stories.ts';
import type { Seeder } from './seeder.ts';

const createStory = (
  minutesAgo: number,
  title: string,
  text: string,
  image?: DemoStory['image'],
): DemoStory => ({
  minutesAgo,
  title,
  text: [text],
  ...(image && { image }),
});

const OWN_PUBLISHER = 'portwell-gazette';

const PUBLISHERS: Record<string, [title: string, stories: DemoStory[]]> = {
  [OWN_PUBLISHER]: [
    'Portwell Gazette',
    [
      createStory(
        140,
        'Tugs try to free grain ship aground on Gull Sands',
        'The harbour master hopes to refloat the Marta Lind on this evening’s high tide.',
        'water',
      ),
      createStory(
        410,
        'Saltmarsh Rovers sack their manager after ninth defeat',
        'The club thanked Ines Calder for three seasons, and put the youth coach in charge.',
      ),
    ],
  ],
  'county-post': [
    'County Post',
    [
      createStory(
        290,
        'Grain ship runs aground on Gull Sands in thick fog',
        'The Marta Lind left the channel shortly before dawn. Her crew of fourteen is unhurt, and no fuel has leaked.',
        'water',
      ),
      createStory(
        95,
        'Birchfield maternity ward to close in the autumn',
        'The hospital trust says that it cannot find enough midwives to keep the ward open at night.',
        'town',
      ),
      createStory(
        330,
        'Landslip shuts the Highcombe pass road',
        'Engineers expect the road to stay closed for a fortnight.',
        'hills',
      ),
    ],
  ],
  'channel-news': [
    'Channel News',
    [
      createStory(
        235,
        'Crew safe as grain ship Marta Lind sticks fast on Gull Sands',
        'A lifeboat is standing by the grounded freighter.',
        'water',
      ),
      createStory(
        70,
        'Midwife shortage ends births at Birchfield maternity ward',
        'Mothers will have to travel 35 kilometres to the county hospital.',
      ),
      createStory(
        380,
        'Manager Ines Calder sacked by Saltmarsh Rovers',
        'The side is bottom of the league with six games to play.',
      ),
    ],
  ],
  'upland-times': [
    'Upland Times',
    [
      createStory(
        60,
        'Gull Sands grounding: pilots had warned about the channel',
        'A letter sent months before the grain ship ran aground asked for new buoys.',
      ),
      createStory(
        45,
        'Parents to fight closure of Birchfield maternity ward',
        'A petition to the hospital trust had 2,000 names within an hour.',
      ),
      createStory(
        440,
        'Highcombe pass road blocked by landslip after a week of rain',
        'Two farms can be reached only on foot.',
        'hills',
      ),
    ],
  ],
};

/** Seeds four publishers that report the same events in their own words, one of them the newsroom's own. */
export const topicsSeeder: Seeder = {
  beforeCrawls(context) {
    for (const [name, [title, stories]] of Object.entries(PUBLISHERS)) {
      const publisher = { title, folder: 'Regional', language: 'en', stories };
      const origin = context.serveSite(name, createSite(name, publisher, context.now));
      const { id } = createSource(context.app, {
        url: `${origin}/feed`,
        kind: 'feed',
        folder: publisher.folder,
        pages: 'none',
      });
      if (name === OWN_PUBLISHER) setOwnSource(context.app.db, id, true);
    }
  },

  afterCrawls({ app, user }) {
    const [topic] = getTopicPage(app, user.id, { view: 'uncovered', order: 'growth', limit: 1 }).topics;
    if (topic) setTopicFollowed(app, user.id, topic.id, true);
  },
};
