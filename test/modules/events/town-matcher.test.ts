import { expect, test } from 'vitest';
import { isPostcodePattern, normalizePostcode } from '../../../src-main/modules/events/model/localities.ts';
import { createTownMatcher } from '../../../src-main/modules/events/vetting/rules/town-matcher.ts';

type TownInput = { aliases?: string[]; postcodes?: string[]; venues?: [name: string, address?: string][] };

function createMatcher(country: string, towns: Record<string, TownInput>) {
  const definitions = Object.entries(towns).map(
    ([name, { aliases = [], postcodes = [], venues = [] }], index) => ({
      id: index + 1,
      name,
      slug: name,
      timeZone: 'UTC',
      country,
      aliases,
      postcodes,
      venues: venues.map(([venueName, address = null], id) => ({
        id,
        townId: index + 1,
        name: venueName,
        address,
        aliases: [],
      })),
    }),
  );
  const findTownId = createTownMatcher(definitions, country);
  return (location: string) => definitions[findTownId(location) - 1]?.name ?? null;
}

const MATCHERS = {
  US: createMatcher('US', {
    Raleigh: { postcodes: ['276*'] },
    Durham: { postcodes: ['27701'], venues: [['Carolina Theatre'], ['Town Hall']] },
    Cary: { postcodes: ['27511'], venues: [['Cary Library'], ['Town Hall']] },
    'Chapel Hill': {},
    Orange: {},
  }),
  DE: createMatcher('DE', {
    Berlin: {},
    Köln: {},
    Neustadt: {
      postcodes: ['67433'],
      aliases: ['Hambach'],
      venues: [['Saalbau'], ['Rathaus', 'Hauptstraße 1']],
    },
    Spandau: { postcodes: ['13597'] },
  }),
  FR: createMatcher('FR', {
    Paris: {},
    'Saint-Denis': {},
    Vienne: { postcodes: ['38200'] },
    Seyssuel: { postcodes: ['38200'] },
  }),
  ES: createMatcher('ES', { Madrid: {}, Alcorcón: {} }),
  AT: createMatcher('AT', { Wien: { postcodes: ['1010'] }, Graz: {} }),
  GB: createMatcher('GB', { Durham: { postcodes: ['DH1'] }, York: {} }),
};

test.for<[keyof typeof MATCHERS, string, string | null]>([
  ['US', 'Library, 310 S Academy St, Cary, NC 27511, USA', 'Cary'],
  ['US', '4600 Durham Road, Raleigh, NC', 'Raleigh'],
  ['US', '4600 Durham Road', null],
  ['US', '3100 Chapel Hill Blvd, Durham, North Carolina', 'Durham'],
  ['US', '27511 Main St, Wendell, NC', null],
  ['US', '50 Raleigh Rd Chapel Hill NC 27514-1234', 'Chapel Hill'],
  ['US', '1 Park Dr, 27609', 'Raleigh'],
  ['US', 'Chapel Hill, NC, Kenan Stadium', 'Chapel Hill'],
  ['US', 'Chapel Hill, Orange County, NC', 'Chapel Hill'],
  ['US', 'Offsite in Cary', 'Cary'],
  ['US', 'Raleigh Room, Hilton', null],
  ['US', 'Durham Bulls Fan Shop, Apex, NC', null],
  ['US', 'Durham, NH 03824', null],
  ['US', 'Zoo, 560 Northfield Ave, West Orange, NJ', null],
  ['US', 'East Orange Public Library', null],
  ['US', 'Meeting Room, Chapel Hill Public Library', 'Chapel Hill'],
  ['US', 'Fletcher Hall, Carolina Theatre', 'Durham'],
  ['US', 'Carolina Theatre, 310 S Greene St, Greensboro, NC', null],
  ['US', 'Town Hall', null],
  ['US', 'Library', null],
  ['US', 'https://example.org/j/27511', null],
  ['DE', 'Berliner Straße 5, 67433 Neustadt', 'Neustadt'],
  ['DE', 'Berliner Straße 5', null],
  ['DE', 'Hotel Berlin', null],
  ['DE', 'Café Köln, Markt 2, Neustadt', 'Neustadt'],
  ['DE', 'Berlin, Markt 2, 55116 Mainz', null],
  ['DE', 'Markt 2 D-50667 Koeln', 'Köln'],
  ['DE', 'Bürgerzentrum, Köln-Ehrenfeld', 'Köln'],
  ['DE', 'Berlin-Platz', null],
  ['DE', 'Schloss (Hambach)', 'Neustadt'],
  ['DE', 'Markt 1, 23730 Neustadt', null],
  ['DE', 'Zitadelle, 13597 Berlin', 'Spandau'],
  ['DE', 'Saalbau, Bahnhofstraße 1', 'Neustadt'],
  ['DE', 'Rathaus, Hauptstraße 1, 67454 Haßloch', null],
  ['DE', 'Stadtbibliothek Köln', 'Köln'],
  ['FR', '12 rue de Paris, 93200 Saint Denis', 'Saint-Denis'],
  ['FR', '12 rue de Paris', null],
  ['FR', 'Église, Saint-Denis-de-Pile', null],
  ['FR', 'Olympia, Paris 9e', 'Paris'],
  ['FR', 'Mairie, 38200 Seyssuel', 'Seyssuel'],
  ['FR', 'Salle Vienne, 38200', null],
  ['FR', 'Médiathèque de Vienne', 'Vienne'],
  ['ES', 'Calle de Madrid, 3, 28921 Alcorcón, Madrid', 'Alcorcón'],
  ['ES', 'Calle Mayor 3, 28901 Getafe (Madrid)', null],
  ['ES', 'Teatro Real, Madrid', 'Madrid'],
  ['AT', 'Opernring 2, 1010 Wien', 'Wien'],
  ['AT', 'Universität, Raum 1010, Graz', 'Graz'],
  ['GB', 'Gala Theatre, DH1 1WA', 'Durham'],
  ['GB', 'Hall, DH10 1WA', null],
  ['GB', '1 Durham Road, York YO1 7HH', 'York'],
  ['GB', 'Times Square, New York', null],
])('%s: "%s" is in %s', ([country, location, expectedTown]) => {
  expect(MATCHERS[country](location)).toBe(expectedTown);
});

test('postcodes are normalized, and other text is rejected', () => {
  const postcodes = [' d-67433', '27601-1234', 'dh11wa', 'sw1a', 'sw19', '276*', 'k1a 0b1'].map(
    normalizePostcode,
  );
  expect(postcodes).toEqual(['67433', '27601', 'DH1 1WA', 'SW1A', 'SW19', '276*', 'K1A 0B1']);
  expect(postcodes.every(isPostcodePattern)).toBe(true);
  expect(['*', '12', 'Cary'].map(normalizePostcode).some(isPostcodePattern)).toBe(false);
});
