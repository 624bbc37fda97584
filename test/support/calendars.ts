export function renderVevent(...lines: string[]): string {
  return ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\r\n');
}

export function renderVcalendar(...parts: string[]): string {
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', ...parts, 'END:VCALENDAR', ''].join('\r\n');
}

/** Renders a page with `events` as JSON-LD. `@type` defaults to Event. */
export function renderEventPage(events: object[], body = ''): string {
  const json = JSON.stringify(events.map((event) => ({ '@type': 'Event', ...event })));
  return `<!doctype html><html><head><title>Agenda</title><script type="application/ld+json">${json}</script></head><body>${body}</body></html>`;
}
