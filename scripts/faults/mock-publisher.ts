import type { SourceInput } from '../../src-main/modules/sources/model/source.ts';
import { DAY, SECOND } from '../../src-main/shared/units.ts';
import type { PublisherLog, AuditedRequest } from '../../test/support/breaches.ts';
import { renderVcalendar, renderVevent } from '../../test/support/calendars.ts';
import { renderRss } from '../../test/support/feeds.ts';
import type { Page } from '../../test/support/publisher.ts';
import { SeededRandom } from './seeded-random.ts';

const PATHS = { feed: '/feed', sitemap: '/sitemap', calendar: '/agenda.ics', document: '/document' };
export type MockSourceKind = keyof typeof PATHS;

export interface Item {
  title: string;
  path: string;
  at: number;
}

/** `isTruncated` drops the connection halfway through the body. */
export type MockResponse = Page & { isTruncated?: boolean };

/** Returns the response to send instead of `normalResponse`. */
export type FaultInjector = (
  publisher: MockPublisher,
  path: string,
  normalResponse: MockResponse,
) => MockResponse;

export const injectNoFault: FaultInjector = (_publisher, _path, normalResponse) => normalResponse;

export const createHtmlResponse = (title: string, paragraphs: string[]): MockResponse => ({
  headers: { 'content-type': 'text/html; charset=utf-8' },
  body: `<!doctype html><html lang="en"><head><title>${title}</title></head><body><main><h1>${title}</h1>
    ${paragraphs.map((text) => `<p>${text}, as the committee heard at its last meeting.</p>`).join('')}</main></body></html>`,
});

/** A mock publisher with one source. It lists all items it has ever published, and its ETag is the item count. */
export class MockPublisher implements PublisherLog {
  readonly host: string;
  readonly site: string;
  readonly kind: MockSourceKind;
  readonly random: SeededRandom;
  /** A token that occurs in every title of this publisher, and nowhere else. */
  readonly markerToken: string;
  readonly items: Item[] = [];
  readonly requests: AuditedRequest[] = [];
  readonly exclusions: { from: number; to: number }[] = [];
  crawlDelayMs = 0;
  faultInjector = injectNoFault;

  constructor(name: string, kind: MockSourceKind, seed: string) {
    this.host = this.site = `${name}.localhost`;
    this.kind = kind;
    this.random = new SeededRandom(`${seed} ${name}`);
    this.markerToken = this.random.generateWords(2).replace(' ', '');
  }

  get path(): string {
    return PATHS[this.kind];
  }

  getSourceInput(port: number): SourceInput {
    const url = `http://${this.host}:${port}${this.path}`;
    return { url, kind: this.kind, ...(this.kind === 'calendar' && { agenda: { town: 'Neustadt' } }) };
  }

  /** Adds `count` items. Every fifth has a path that robots.txt disallows. */
  publishItems(count: number, at: number): void {
    for (let remaining = count; remaining > 0; remaining--) {
      const n = this.items.length;
      const title = `${this.random.generateWords(5)} ${this.markerToken}`;
      this.items.push({ title, path: `/${n % 5 === 4 ? 'private' : 'story'}-${n}`, at });
    }
  }

  #renderSource(): MockResponse {
    const newestFirst = this.items.toReversed();
    switch (this.kind) {
      case 'feed': {
        // The crawler fetches the page of a story that has no image.
        const entries = newestFirst.map(({ title, path, at }) => {
          const image = /[04]$/.test(path) ? undefined : `${path}.jpg`;
          return { title, link: path, guid: path, date: at, summary: title, image };
        });
        return { body: renderRss(entries, { title: this.host }) };
      }
      case 'sitemap': {
        const entries = newestFirst.map(
          ({ title, path, at }) => `<url><loc>${path}</loc><lastmod>${new Date(at).toISOString()}</lastmod>
            <news:news><news:title>${title}</news:title></news:news></url>`,
        );
        return { body: `<urlset>${entries.join('')}</urlset>` };
      }
      case 'calendar': {
        const events = this.items.map(({ title, path, at }, n) => {
          const day = new Date(at + (45 + (n % 60)) * DAY).toISOString().slice(0, 10).replaceAll('-', '');
          return renderVevent(
            `UID:${path}`,
            `SUMMARY:${title}`,
            `DTSTART:${day}T190000`,
            `LOCATION:${this.host}`,
          );
        });
        return { body: renderVcalendar(...events) };
      }
      case 'document':
        return createHtmlResponse('Notices', [
          'The council has given notice',
          ...this.items.map(({ title }) => title),
        ]);
    }
  }

  #getNormalResponse(path: string, ifNoneMatch: string | undefined): MockResponse {
    if (path === '/robots.txt')
      return { body: `User-agent: *\nCrawl-delay: ${this.crawlDelayMs / SECOND}\nDisallow: /private` };
    if (path === this.path || path.startsWith('/moved')) {
      const etag = `"${this.items.length}"`;
      if (etag === ifNoneMatch) return { status: 304, headers: { etag } };
      const { body, headers } = this.#renderSource();
      return { body, headers: { ...headers, etag } };
    }
    const item = this.items.find((each) => each.path === path);
    return item ? createHtmlResponse(item.title, [item.title, item.title]) : { status: 404 };
  }

  handleRequest(path: string, ifNoneMatch: string | undefined): MockResponse {
    return this.faultInjector(this, path, this.#getNormalResponse(path.replace(/\?.*/, ''), ifNoneMatch));
  }
}
