import { DAY } from '../../../src-main/shared/units.ts';
import type { DemoSite } from '../seeder.ts';

/** `day` is an offset in days from today. */
const SESSIONS = [
  {
    slug: 'shanties',
    title: 'A night of sea shanties',
    day: 4,
    price: '£8',
    text: 'The Lock Keepers lead, and everyone joins in.',
  },
  {
    slug: 'fiddles',
    title: 'Two fiddles and a concertina',
    day: 11,
    price: '£10',
    text: 'Dance tunes from the valley’s own manuscripts.',
  },
  {
    slug: 'singaround',
    title: 'Open singaround',
    day: 18,
    price: 'Free entry',
    text: 'Bring a song, or just listen.',
  },
  {
    slug: 'ballads',
    title: 'Ballads of the river',
    day: 25,
    price: '£8',
    text: 'Songs of floods, ferries and millers.',
  },
];

const DAY_FORMAT = new Intl.DateTimeFormat('en-GB', {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});

/** A programme without markup or years, which is read from its layout. `today` is a local midnight in ms. */
export function createFolkClubSite(today: number): DemoSite {
  const renderPage = (title: string, body: string): string =>
    `<!doctype html><html lang="en"><title>${title}</title><nav><a href="/about">About the club</a> <a href="/join">Become a member</a></nav>
     <main><h1>${title}</h1>${body}</main></html>`;
  const cards = SESSIONS.map(
    ({
      slug,
      title,
      day,
      price,
    }) => `<div class="session"><p class="when">${DAY_FORMAT.format(today + day * DAY)}</p>
      <h2><a href="/sessions/${slug}">${title}</a></h2><p>Doors 19:30, start 20:00</p><p class="venue">The Boatman, Weir Lane</p><p>${price}</p></div>`,
  );
  return (path) => {
    if (path === '/sessions') return { body: renderPage('Ashwater Folk Club', cards.join('')) };
    const session = SESSIONS.find(({ slug }) => path === `/sessions/${slug}`);
    return session && { body: renderPage(session.title, `<p>${session.text}</p>`) };
  };
}
