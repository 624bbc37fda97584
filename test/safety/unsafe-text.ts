import { escapeUTF8 } from 'entities';
import { excludeScope } from '../../src-main/modules/publishers/exclusions/service.ts';
import { saveSettings } from '../../src-main/platform/database/settings.ts';
import { renderEventPage, renderVcalendar, renderVevent } from '../support/calendars.ts';
import { createTestApp } from '../support/app.ts';
import { createArticlePage, renderSitemap } from '../support/pages.ts';

/** Markup with a detectable script effect, and an element that the app never renders. */
const MARKUP = `"'></script></title>]]><marquee onstart=document.title=1><img src=x onerror=document.title=1>`;
const SCRIPT_URL = 'javascript:document.title=1';

/** Contains a formula, markup, Markdown, iCalendar and CSV separators, terminal escapes and bidi controls. */
export const UNSAFE_TEXT = `=1+1 ${MARKUP} [a](${SCRIPT_URL}) \\;,\t\u001b[2J\u009b1m\u0007\u202e\u2067\r\n# END:VEVENT\n@x`;

/** Control and bidi characters that no output may contain. */
export const CONTROL_CHARACTERS = /[^\P{Cc}\t\r\n]|[\u202a-\u202e\u2066-\u2069]/u;

/** Creates an app with `UNSAFE_TEXT` imported from every source kind and entered in every user input. */
export async function createAppWithUnsafeText() {
  const app = createTestApp();
  const { api } = app;
  const [text, now] = [escapeUTF8(UNSAFE_TEXT), app.clock.now()];
  const value = UNSAFE_TEXT.replace(/[\\;,]/g, '\\$&').replace(/\r?\n/g, '\\n');
  const event = { name: UNSAFE_TEXT, description: UNSAFE_TEXT, location: UNSAFE_TEXT, url: SCRIPT_URL };
  const site = await app.startPublisher('paper.localhost', {
    '/feed': `<rss><channel><title>${text}</title><link>${SCRIPT_URL}</link>
      <item><title>${escapeUTF8(text)} feed</title><link>/a?"'&lt;(</link><author>${text}</author>
        <description>${escapeUTF8(text)}</description></item>
      <item><title>${text} linkless</title><link>${SCRIPT_URL}</link><description>${text}</description>
        <enclosure type="image/png" url="${SCRIPT_URL}"/></item></channel></rss>`,
    '/sitemap.xml': renderSitemap([{ path: '/b', title: `${text} sitemap`, date: now }]),
    '/cal.ics': renderVcalendar(
      renderVevent(
        'UID:a',
        'DTSTART:20260320T200000',
        `URL:${SCRIPT_URL}`,
        ...['SUMMARY', 'DESCRIPTION', 'LOCATION', 'CATEGORIES', 'X-COST'].map((name) => `${name}:${value}`),
      ),
    ),
    '/agenda': renderEventPage([{ ...event, startDate: '2026-03-25T20:00' }]).replaceAll(
      "'></script>",
      "'><\\/script>",
    ),
    '*': createArticlePage(text, { word: `${text} ${MARKUP} <a href="${SCRIPT_URL}">a link</a>` }),
    '/robots.txt': '',
  });
  const agenda = { town: UNSAFE_TEXT };
  app.addSource(site.url('/feed'), { folder: UNSAFE_TEXT });
  app.addSource(site.url('/sitemap.xml'), { kind: 'sitemap', title: UNSAFE_TEXT });
  app.addSource(site.url('/cal.ics'), { kind: 'calendar', title: UNSAFE_TEXT, agenda });
  app.addSource(site.url('/agenda'), { kind: 'agenda', agenda });
  await app.crawl();

  const town = { param: { id: '1' } };
  const dates = [{ start: Date.UTC(2026, 2, 28, 12), end: null, allDay: false }];
  const typed = {
    title: UNSAFE_TEXT,
    description: UNSAFE_TEXT,
    location: UNSAFE_TEXT,
    price: UNSAFE_TEXT,
    credit: UNSAFE_TEXT,
  };
  await api.towns[':id'].events.$post({ ...town, json: { ...typed, dates } });
  const { events } = await (await api.towns[':id'].events.$get({ ...town, query: {} })).json();
  await api.events.verdict.$post({ json: { ids: events.map(({ id }) => id), verdict: 'approve' } });

  const ids = app.listStories().map(({ id }) => id);
  await api.stories.verdicts.$post({ json: { ids, state: 'kept', note: UNSAFE_TEXT } });
  await api.tags.$post({ json: { changes: [{ ids, name: UNSAFE_TEXT.slice(0, 60), on: true }] } });
  for (const id of ids)
    await api.stories[':id'].notes.$post({ param: { id: String(id) }, json: { text: UNSAFE_TEXT } });
  excludeScope(app, app.user, 'paper.localhost/sport', UNSAFE_TEXT);
  saveSettings(app.db, { 'newsroom.name': UNSAFE_TEXT, 'bot.contact': 'desk@post.example' });
  return { app, site, town, ids };
}
