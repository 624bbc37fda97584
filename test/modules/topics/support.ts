import { createFeedFixture } from '../../support/feed-fixture.ts';

export const FIRE_HEADLINES = [
  'Firefighters battle blaze at Northgate tyre warehouse',
  'Northgate tyre warehouse fire: residents told to close windows',
  'Huge blaze destroys tyre warehouse in Northgate',
  'Arson suspected after Northgate tyre warehouse blaze',
];

export const STRIKE_HEADLINES = [
  'Tram drivers in Eastport vote to strike over pay',
  'Eastport faces tram strike as drivers reject pay offer',
  'Pay dispute: Eastport tram drivers announce a strike for Monday',
];

export const toIdParam = (id: number) => ({ param: { id: String(id) } });

/** Creates the outlets `a` to `d`, with functions that read topics through the API. */
export async function createTopicFixture() {
  const fixture = await createFeedFixture(['a', 'b', 'c', 'd']);
  const { app, publishEntries } = fixture;
  return {
    ...fixture,
    /** Publishes each headline at the outlet with the same index in `outlets`, one crawl at a time. */
    publishHeadlines: async (headlines: string[], outlets: string) => {
      for (const [index, outlet] of outlets.split('').entries())
        await publishEntries(outlet, { title: headlines[index] });
    },
    listTopics: async (query = {}) => (await (await app.api.topics.$get({ query })).json()).topics,
    findTopic: async (title: string) =>
      (await (await app.api.stories[':id'].topic.$get(toIdParam(fixture.getStoryId(title)))).json()).topic,
  };
}
