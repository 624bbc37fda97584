import { expect, test } from 'vitest';
import { SeededRandom } from '../../../scripts/faults/seeded-random.ts';
import { getFirstStoryIdAtTime } from '../../../src-main/modules/stories/model/story.ts';
import {
  clusterStories,
  type ClusteringStory,
} from '../../../src-main/modules/topics/clustering/cluster-stories.ts';
import { extractTerms, serializeTerms } from '../../../src-main/modules/topics/clustering/terms.ts';
import { MAX_TOPIC_SIZE } from '../../../src-main/modules/topics/model.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { FIRE_HEADLINES } from './support.ts';

function createStory(
  title: string,
  index: number,
  overrides: Partial<ClusteringStory> & { summary?: string } = {},
) {
  const terms = serializeTerms(extractTerms(title), extractTerms(overrides.summary ?? null));
  return { id: index, hostId: index, groupId: null, topic: undefined, terms, ...overrides };
}

const listClusters = (stories: ClusteringStory[]) =>
  clusterStories([], stories).map(({ addedStories }) =>
    addedStories.map(({ id }) => id).sort((a, b) => a - b),
  );

/** Invented headlines: three on one event, two on another, and two that only share a word or a theme with them. */
const HEADLINES = {
  de: [
    'Lawinenunglück in Tirol: Zwei Skitourengeher am Großvenediger verschüttet',
    'Zwei Tote nach Lawine am Großvenediger',
    'Tiroler Bergretter bergen Skitourengeher tot aus Lawine',
    'Stadtrat beschließt Böllerverbot für die Altstadt',
    'Böller in der Altstadt künftig verboten: Stadtrat stimmt zu',
    'Tirol meldet Rekord bei den Übernachtungen',
    'Stadtrat vertagt Entscheidung über das Hallenbad',
  ],
  fr: [
    'Morlaix : un incendie ravage la conserverie du port',
    'La conserverie de Morlaix détruite par les flammes',
    'Incendie de la conserverie à Morlaix : 80 salariés au chômage technique',
    'Les contrôleurs aériens déposent un préavis de grève pour jeudi',
    'Grève des contrôleurs aériens : des vols annulés jeudi',
    'Morlaix : la médiathèque élargit ses horaires',
    'Les boulangers en grève contre le prix du beurre',
  ],
  es: [
    'Un sismo de magnitud 6,4 sacude Coquimbo y La Serena',
    'Fuerte sismo en Coquimbo: descartan alerta de tsunami',
    'Coquimbo: sismo de magnitud 6,4 deja cortes de luz',
    'Renuncia la ministra de Vivienda por el caso de los convenios',
    'Caso convenios: el presidente acepta la renuncia de la ministra de Vivienda',
    'Coquimbo inaugura su nuevo mercado de mariscos',
    'El precio de la vivienda sube por tercer trimestre',
  ],
  en: [
    'Cargo ship runs aground off Falmouth in storm',
    'Crew airlifted from cargo ship aground near Falmouth',
    'Falmouth: salvage tugs try to refloat grounded cargo ship',
    'Central Bank Holds Interest Rates At 4%',
    'Interest rates held as central bank waits for inflation to fall',
    'Falmouth Bakery Wins National Award',
    'Food Bank Appeals For Winter Volunteers',
  ],
};

test.each(Object.entries(HEADLINES))(
  'reports of one event are clustered in any order (%s)',
  (language, titles) => {
    const random = new SeededRandom(language);
    for (let round = 0; round < 4; round++) {
      const clusters = listClusters(
        random.shuffleItems(titles.map((title, index) => createStory(title, index))),
      );
      expect(clusters.sort((a, b) => a[0] - b[0])).toEqual([
        [0, 1, 2],
        [3, 4],
      ]);
    }
  },
);

test("an outlet's boilerplate summary does not join its stories", () => {
  const summary =
    'Subscribe to the Valley Gazette newsletter for breaking headlines, sport, weather and competitions.';
  const titles = ['School roof leaks again', 'Choir wins county prize', 'Bypass opens early'];
  expect(
    listClusters(titles.map((title, index) => createStory(title, index, { summary, hostId: 1 }))),
  ).toEqual([]);
});

test('copies share a topic whatever their wording', () => {
  const titles = ['Drivers face detour', 'Bridge shut for repairs'];
  expect(listClusters(titles.map((title, index) => createStory(title, index, { groupId: 7 })))).toEqual([
    [0, 1],
  ]);
});

test('similar headlines that are days apart stay apart', () => {
  const later = createStory(FIRE_HEADLINES[2], 1, { id: getFirstStoryIdAtTime(2.5 * DAY) });
  expect(listClusters([createStory(FIRE_HEADLINES[0], 0), later])).toEqual([]);
});

test.each([
  [[false, false], { topicId: 1, mergedTopicIds: [2] }],
  [[false, true], { topicId: 2, mergedTopicIds: [1] }],
  [[true, true], { mergedTopicIds: [] }],
])('a new story merges two similar topics unless both are pinned (%j)', (pinnedFlags, expected) => {
  const knownStories = pinnedFlags.map((isPinned, index) =>
    createStory(FIRE_HEADLINES[index], index, { topic: { id: index + 1, storyCount: 1, isPinned } }),
  );
  expect(clusterStories(knownStories, [createStory(FIRE_HEADLINES[2], 2)])).toMatchObject([expected]);
});

test('no topic exceeds the size limit', () => {
  const stories = Array.from({ length: 1200 }, (_, index) =>
    createStory(FIRE_HEADLINES[0], index, { groupId: 1 }),
  );
  expect(Math.max(...listClusters(stories).map(({ length }) => length))).toBe(MAX_TOPIC_SIZE);
});
