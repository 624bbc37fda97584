import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { load } from 'cheerio';
import { publishToDirectory } from '../../../../src-main/modules/publishing/service.ts';
import { createTempDirectory } from '../../../support/app.ts';
import { CHOIR, CONCERT, createTownFixture } from '../../../support/town.ts';

export const ONE_PIXEL_PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

export const createEvent = (title: string, start: string, fields: Record<string, string> = {}) => ({
  UID: `${title}-${start}`,
  SUMMARY: title,
  DTSTART: start,
  ...fields,
});

/** The clock starts on Monday 2 March 2026. */
const WEEK_EVENTS = [
  createEvent('Lesung', '20260302T190000', {
    LOCATION: 'Bücherei\\, Hauptstraße 1',
    DESCRIPTION: 'Neue Prosa. Karten unter karten@buecherei.example oder an der Kasse.',
    URL: 'https://buecherei.example/lesung',
  }),
  createEvent('Ratssitzung', '20260303T180000', { LOCATION: 'Rathaus' }),
  createEvent('Seniorentreff', '20260306T100000'),
  createEvent('Tanzabend', '20260306T200000', { STATUS: 'CANCELLED' }),
  createEvent('Filmfestival', '20260305', { DTEND: '20260310' }),
  createEvent('Aquarelle', '20260201', { DTEND: '20260401' }),
  { ...CONCERT, CATEGORIES: 'Musik' },
  CHOIR,
];

/** Returns the contents of the files under `root` by path. */
export function readFiles(root: string, includesHidden = false) {
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && (includesHidden || !entry.name.startsWith('.')))
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  return new Map(paths.sort().map((path) => [path, readFileSync(join(root, path), 'utf8')]));
}

/** Lists the relative links that leave `files`, or start at the server's root. */
export function listBrokenLinks(files: Map<string, string>) {
  return [...files]
    .filter(([path]) => path.endsWith('.html'))
    .flatMap(([path, text]) =>
      [...text.matchAll(/\s(?:href|src)="(?!#|\w+:)([^"?]+)/g)]
        .filter(([, link]) => link.startsWith('/') || !files.has(posix.join(posix.dirname(path), link)))
        .map(([, link]) => `${path}: ${link}`),
    );
}

export async function createSiteFixture(events: Record<string, string>[] = WEEK_EVENTS) {
  const app = createTownFixture();
  const hall = await app.addCalendar('hall', events);
  const root = createTempDirectory();
  const readFile = (path: string, slug = 'neustadt') => readFileSync(join(root, slug, path), 'utf8');
  const loadPage = (path: string, slug?: string) => load(readFile(path, slug));
  return {
    app,
    hall,
    root,
    readFile,
    loadPage,
    listTexts: (path: string, selector = 'h3 a', slug?: string) => {
      const $ = loadPage(path, slug);
      return $(selector)
        .toArray()
        .map((element) => $(element).text().replace(/\s+/g, ' ').trim());
    },
    getEventPath: (title: string) => `events/${app.getEventId(title)}.html`,
    /** Imports and approves all events, then publishes them. */
    publish: async (publicUrl = '') => {
      await app.crawl();
      await app.setVerdict('approve', ...app.listEventDates().map(({ id }) => id));
      await publishToDirectory(app, root, publicUrl);
    },
  };
}
