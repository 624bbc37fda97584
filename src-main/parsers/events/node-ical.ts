import ical from 'node-ical';

/** Parses the content lines of one event with node-ical. */
export function parseEventLines(lines: string[]): Record<string, unknown> {
  const parsed = ical.sync.parseICS(`BEGIN:VEVENT\nUID:only\n${lines.join('\n')}\nEND:VEVENT`);
  return { ...parsed['only'] };
}
