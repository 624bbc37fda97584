import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DAY, HOUR } from '../../src-main/shared/units.ts';
import { TextGenerator, toSlug, getWord } from './text-generator.ts';

export interface PublisherServer {
  getOrigin: (name: string) => string;
  close(): void;
}

/** Returns the content of site `name` at `path`, or undefined for 404. A matching `etag` results in 304. */
type SiteHandler = (name: string, path: string) => { body: string | Buffer; etag?: string } | undefined;

/** One server on loopback for any number of sites under `.localhost`. */
export async function startPublisherServer(site: SiteHandler): Promise<PublisherServer> {
  const server = createServer(({ headers, url = '/' }, response) => {
    const { body, etag } = site(headers.host?.split('.')[0] ?? '', url) ?? {};
    if (body === undefined) response.writeHead(404).end();
    else if (etag && headers['if-none-match'] === etag) response.writeHead(304).end();
    else response.writeHead(200, etag ? { etag } : {}).end(body);
  });
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }), 'listening');
  return {
    getOrigin: (name) => `http://${name}.localhost:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

const FEED_ITEMS = 30;

/** Feed sites are named `feed0`, `feed1` and so on. */
export const parseFeedNumber = (name: string): number => Number(name.slice('feed'.length));

/** Renders a feed of hourly stories. Each `revision` adds one story and drops one. */
export function renderFeed(number: number, newestAt: number, revision = 0, length = FEED_ITEMS): string {
  const items = Array.from({ length }, (_, age) => {
    const serial = revision + length - age;
    const generator = new TextGenerator(number * 100_000 + serial);
    const title = generator.generateHeadline();
    return `<item><title>${title}</title><link>/news/${toSlug(title)}-${serial}</link>
      <guid isPermaLink="false">${number}-${serial}</guid><pubDate>${new Date(newestAt - age * HOUR).toUTCString()}</pubDate>
      <description><![CDATA[<p>${generator.generateSummary()}</p>]]></description>
      <enclosure url="/images/${serial}.jpg" type="image/jpeg"/></item>`;
  });
  return `<?xml version="1.0"?><rss version="2.0"><channel><title>Paper ${number}</title>${items.join('')}</channel></rss>`;
}

/** Renders evening events within `days` days after `from`. Every 50th is a weekly series. */
export function renderCalendar(seed: number, events: number, from: number, days: number): string {
  const generator = new TextGenerator(seed);
  const entries = Array.from({ length: events }, (_, serial) => {
    const day = new Date(from + (1 + generator.nextInt(days)) * DAY)
      .toISOString()
      .slice(0, 10)
      .replaceAll('-', '');
    return [
      'BEGIN:VEVENT',
      `UID:${seed}-${serial}`,
      `DTSTART:${day}T${15 + generator.nextInt(6)}0000`,
      'DURATION:PT2H',
      ...(serial % 50 === 49 ? ['RRULE:FREQ=WEEKLY;COUNT=12'] : []),
      `SUMMARY:${generator.generateHeadline()}`,
      `LOCATION:Hall ${getWord(1000 + generator.nextRank(300))}`,
      `DESCRIPTION:${generator.generateWords(40)}`,
      'END:VEVENT',
    ];
  });
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', ...entries.flat(), 'END:VCALENDAR', ''].join('\r\n');
}

export function renderSitemap(origin: string, entries: number, now: number): string {
  const generator = new TextGenerator(entries);
  const urls = Array.from({ length: entries }, (_, age) => {
    const modified = new Date(now - age * HOUR).toISOString();
    return `<url><loc>${origin}/news/${toSlug(generator.generateHeadline())}-${age}</loc><lastmod>${modified}</lastmod></url>`;
  });
  return `<?xml version="1.0"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls.join('')}</urlset>`;
}

/** Renders folders of 50 feeds, each feed on its own site. */
export function renderOpml(feeds: number, origin: PublisherServer['getOrigin']): string {
  const outlines = Array.from({ length: feeds }, (_, number) => ({
    folder: `Section ${Math.floor(number / 50)}`,
    text: `<outline type="rss" text="Paper ${number}" xmlUrl="${origin(`feed${number}`)}/rss"/>`,
  }));
  const folders = [...Map.groupBy(outlines, ({ folder }) => folder)].map(
    ([folder, folderOutlines]) =>
      `<outline text="${folder}">${folderOutlines.map(({ text }) => text).join('')}</outline>`,
  );
  return `<?xml version="1.0"?><opml version="2.0"><body>${folders.join('')}</body></opml>`;
}
