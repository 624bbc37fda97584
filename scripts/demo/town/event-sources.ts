import { DAY } from '../../../src-main/shared/units.ts';
import { formatLocalDate } from '../../../src-main/shared/time-zones.ts';
import type { DemoSite } from '../seeder.ts';

interface DemoEvent {
  title: string;
  /** Offset in days from today. `hours` has the form `19:30-21:00`, and is omitted for all-day events. */
  day: number;
  hours?: string;
  days?: number;
  place?: string;
  text?: string;
  /** Additional iCalendar lines. */
  extraLines?: string[];
}

const HALL = 'Corn Exchange, 2 Market Street';

/**
 * Events by calendar name. Between revisions 0 and 1, one time changes, one date is cancelled and one event is removed.
 */
const CALENDARS: Record<string, (revision: number, day: (days: number) => string) => DemoEvent[]> = {
  'Ashwater Town Council': (revision) => [
    {
      title: 'Farmers’ market',
      day: 3,
      hours: '08:00-13:00',
      place: 'Market Square',
      text: 'Thirty stalls of growers, bakers and cheesemakers from the valley.',
      extraLines: ['RRULE:FREQ=WEEKLY', 'CATEGORIES:Markets'],
    },
    {
      title: 'Public meeting: the new river bridge',
      day: 2,
      hours: revision ? '19:30-21:00' : '18:00-19:30',
      place: revision ? HALL : 'Town Hall, Council Chamber',
      text: 'Engineers present the three designs and take questions.',
      extraLines: ['CATEGORIES:Civic'],
    },
    {
      title: 'Ashwater Symphony Orchestra: Brahms & Farrenc',
      day: 5,
      hours: '19:30-21:45',
      place: 'Corn Exchange',
      extraLines: ['CATEGORIES:Music'],
    },
    {
      title: 'Mills and millers: 300 years on the Ash',
      day: -20,
      days: 75,
      place: 'Town Museum, 14 Weir Lane',
      text: 'Tools, ledgers and photographs from the town’s seven mills.',
      extraLines: ['X-COST:Free', 'CATEGORIES:Exhibitions'],
    },
    {
      title: 'River clean-up',
      day: 11,
      text: 'Gloves and bags are provided. To join, ring 01632 960123 or write to rivers@ashwater.example.',
    },
    { title: 'CANCELLED: Lantern walk', day: 8, hours: '17:30-19:00', place: 'Weir Park' },
    { title: 'Late jazz', day: 6, hours: '21:00-23:00', place: 'The Old Granary' },
    { title: 'Staff training', day: 4, hours: '09:00-12:00', extraLines: ['CLASS:PRIVATE'] },
    {
      title: 'Twinning weekend',
      day: 17,
      days: 2,
      place: 'Market Square',
      text: 'Music, food and a boules match with our guests from Brittany.',
    },
    ...(revision
      ? []
      : [
          {
            title: 'Open day at the fire station',
            day: 10,
            hours: '10:00-16:00',
            place: 'Fire Station, Mill Road',
          },
        ]),
  ],
  'Ashwater Libraries': (revision, day) => [
    {
      title: 'Story time',
      day: 1,
      hours: '10:30-11:00',
      place: 'Central Library',
      text: 'Picture books and rhymes for the under-fives.',
      extraLines: ['RRULE:FREQ=WEEKLY;COUNT=10', ...(revision ? [`EXDATE:${day(8)}T103000`] : [])],
    },
    { title: 'Homework club', day: 2, hours: '16:00-17:30', place: 'Ashwater Library, Northside branch' },
    { title: 'Homework club', day: 2, hours: '16:00-17:30', place: 'Ashwater Library, Weir End branch' },
    {
      title: 'Repair café',
      day: 9,
      hours: '14:00-17:00',
      place: 'Central Library',
      text: 'Bring a toaster, a torn coat or a wobbly chair.',
      extraLines: ['X-COST:Donations welcome'],
    },
    {
      title: 'Trace your house’s history',
      day: 13,
      hours: '18:30-20:00',
      place: 'Central Library',
      text: 'The county archivist shows how to read deeds, rate books and old maps.',
    },
    {
      title: 'Poetry evening',
      day: 15,
      hours: '19:00-20:30',
      place: 'Central Library',
      extraLines: ['RRULE:FREQ=SOMETIMES'],
    },
    // Repeats: listed date by date, and shown as one row.
    ...[3, 10, 17, 24].map((offset) => ({
      title: 'Knit and natter',
      day: offset,
      hours: '14:00-16:00',
      place: 'Meeting Room at Central Library',
      text: 'Bring your knitting or crochet. Wool and needles are there for beginners.',
    })),
  ],
};

/** The Corn Exchange's own programme, as an agenda page with a page for each event. */
const PROGRAMME = [
  {
    slug: 'orchestra',
    name: 'Ashwater Symphony Orchestra – Brahms and Farrenc',
    day: 5,
    time: '19:30',
    price: 18,
    description: 'Louise Farrenc’s third symphony, and the Brahms violin concerto.',
  },
  {
    slug: 'jazz',
    name: 'Late jazz: the Weir Quartet',
    day: 6,
    time: '21:00',
    price: 9,
    place: 'The Old Granary',
    description: 'Standards and new tunes, in the cellar bar.',
  },
  {
    slug: 'tempest',
    name: 'The Tempest',
    day: 12,
    time: '19:00',
    price: 14,
    description: 'The youth theatre moves Prospero’s island to a flooded mill.',
  },
  {
    slug: 'ceilidh',
    name: 'Ceilidh',
    day: 19,
    time: '20:00',
    price: 7.5,
    description: 'Every dance is walked through first. No partner needed.',
  },
  {
    slug: 'film',
    name: 'Silent film with live piano',
    day: 24,
    time: '18:00',
    price: 6,
    description: 'Three comedies from the 1920s.',
  },
];

/** `today` is the start of the day in the town's local time, in ms. */
export function createCalendarSite(name: string, today: number): DemoSite {
  const day = (days: number): string => formatLocalDate(today + days * DAY).replaceAll('-', '');
  return (path, revision) => {
    if (path !== '/calendar.ics') return undefined;
    const events = (CALENDARS[name]?.(revision, day) ?? []).flatMap((event, index) => {
      const [from, to] = event.hours?.split('-').map((time) => `T${time.replace(':', '')}00`) ?? ['', ''];
      return [
        'BEGIN:VEVENT',
        `UID:${index}`,
        `SUMMARY:${event.title}`,
        `DTSTART:${day(event.day)}${from}`,
        `DTEND:${day(event.day + (event.hours ? 0 : (event.days ?? 1)))}${to}`,
        `LOCATION:${event.place ?? ''}`,
        `DESCRIPTION:${event.text ?? ''}`,
        ...(event.extraLines ?? []),
        'END:VEVENT',
      ];
    });
    return {
      type: 'text/calendar',
      body: ['BEGIN:VCALENDAR', `X-WR-CALNAME:${name}`, ...events, 'END:VCALENDAR'].join('\r\n'),
    };
  };
}

export function createProgrammeSite(today: number): DemoSite {
  const renderPage = (title: string, events: object[], body = ''): string =>
    `<!doctype html><title>${title}</title><script type="application/ld+json">${JSON.stringify(events)}</script><h1>${title}</h1>${body}`;
  const toJsonLd = ({ slug, name, day, time, place = HALL }: (typeof PROGRAMME)[number]): object => ({
    '@type': 'Event',
    name,
    startDate: `${formatLocalDate(today + day * DAY)}T${time}`,
    location: place,
    url: `/whats-on/${slug}`,
  });
  return (path) => {
    if (path === '/whats-on') return { body: renderPage('Corn Exchange', PROGRAMME.map(toJsonLd)) };
    if (path === '/whats-on/film') return { status: 301, headers: { location: '/whats-on/film/' } };
    const event = PROGRAMME.find(({ slug }) => path.replace(/\/$/, '') === `/whats-on/${slug}`);
    if (!event) return undefined;
    const full = {
      ...toJsonLd(event),
      description: event.description,
      offers: { price: event.price, priceCurrency: 'GBP' },
    };
    return { body: renderPage(event.name, [full], '<p>Accessibility: step-free, with a hearing loop</p>') };
  };
}
