/** An event of The Events Calendar's REST API, on 20 March 2026. */
export function createEventsCalendarEvent(id: number, overrides = {}) {
  return {
    id,
    status: 'publish',
    title: `Event ${id}`,
    all_day: false,
    start_date: '2026-03-20 20:00:00',
    end_date: '2026-03-20 22:00:00',
    timezone: 'Europe/Berlin',
    image: false,
    cost: '',
    cost_details: { values: [] },
    hide_from_listings: false,
    categories: [],
    venue: [],
    organizer: [{ organizer: 'Erika Muster', email: 'erika@venue.test', phone: '030 1234567' }],
    ...overrides,
  };
}

/** An event of OpenAgenda's v2 API with `detailed=1`, on 20 March 2026. */
export function createOpenAgendaEvent(uid: number, overrides = {}) {
  return {
    uid,
    title: { fr: `Spectacle ${uid}` },
    timezone: 'Europe/Paris',
    status: 1,
    state: 2,
    timings: [{ begin: '2026-03-20T20:00:00+0100', end: '2026-03-20T22:00:00+0100' }],
    registration: [{ type: 'email', value: 'billets@salle.test' }],
    ...overrides,
  };
}

export function renderEventFeed(...items: string[]) {
  return `<?xml version="1.0"?><rss version="2.0" xmlns:e="http://purl.org/rss/1.0/modules/event/"
    xmlns:xCal="urn:ietf:params:xml:ns:xcal"><channel><title>Agenda</title><link>/agenda</link>
    ${items.map((item) => `<item>${item}</item>`).join('')}</channel></rss>`;
}
