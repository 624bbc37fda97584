import type { ParserInput } from '../model/feed.ts';
import { parseEventLines } from '../events/node-ical.ts';
import { decodePropertyValue, readContentLines } from './content-lines.ts';

export interface Property {
  value: string;
  params: Record<string, unknown>;
}

/** Allowlist of properties. All others are discarded, including attendees, organizers and contacts (P8). */
const ALLOWED_PROPERTIES = new Set(
  `UID SEQUENCE SUMMARY DESCRIPTION LOCATION URL CATEGORIES STATUS CLASS X-COST DTSTART DTEND DURATION RRULE RDATE
   EXDATE EXRULE RECURRENCE-ID TZID TZOFFSETFROM TZOFFSETTO X-WR-CALNAME X-WR-TIMEZONE NAME
   X-MICROSOFT-CDO-ALLDAYEVENT IMAGE ATTACH`.split(/\s+/),
);
const MAX_DEPTH = 16;

const NO_PROPERTIES: Property[] = [];

export class Component {
  readonly properties = new Map<string, Property[]>();
  readonly children: Component[] = [];
  readonly name: string;
  /** True once the component's END line has been parsed. */
  isComplete = false;

  constructor(name: string) {
    this.name = name;
  }

  getProperties(name: string): Property[] {
    return this.properties.get(name) ?? NO_PROPERTIES;
  }

  findProperty(name: string): Property | undefined {
    return this.getProperties(name).find((property) => property.value !== '');
  }

  getText(name: string): string | null {
    return this.findProperty(name)?.value ?? null;
  }
}

/**
 * Returns a parser for the part of a line after the property name. node-ical parses the parameters, which are cached,
 * as a file has few distinct parameter lists. It is not given the value: it would parse times in the system time zone
 * and strip a text's outer quotes.
 */
function createPropertyParser(): (rest: string) => Property {
  const paramsCache = new Map<string, Property['params']>([['', {}]]);
  return (rest) => {
    const rawParams =
      /^(?:[^":]|"[^"]*"){0,500}(?=:)/.exec(rest)?.[0] ?? rest.slice(0, Math.max(0, rest.indexOf(':')));
    let params = paramsCache.get(rawParams);
    if (!params) {
      const parsed = parseEventLines([`X-ANY${rawParams}:-`])['ANY'] as Partial<Property> | undefined;
      paramsCache.set(rawParams, (params = parsed?.params ?? {}));
    }
    const value = decodePropertyValue(rest.slice(rawParams.length + 1), params).replace(
      /\\([,;\\nN])/g,
      (_, escaped) => (/n/i.test(escaped) ? '\n' : escaped),
    );
    return { value: value.trim(), params };
  };
}

/**
 * Parses the file's calendars. Names are case-insensitive, and a missing END line does not affect sibling components.
 */
export function parseCalendarComponents(input: ParserInput): Component[] {
  const root = new Component('');
  const stack = [root];
  const parseProperty = createPropertyParser();
  const closeComponent = (name: string): Component | undefined => {
    const depth = stack.findLastIndex((component) => component.name === name);
    return depth > 0 ? stack.splice(depth)[0] : undefined;
  };
  for (const line of readContentLines(input)) {
    const nameEnd = line.search(/[;:]/);
    const name = line.slice(0, Math.max(nameEnd, 0)).trimStart().toUpperCase();
    if (name === 'BEGIN') {
      const component = new Component(
        line
          .slice(nameEnd + 1)
          .trim()
          .toUpperCase(),
      );
      closeComponent(component.name);
      stack.at(-1)?.children.push(component);
      if (stack.length < MAX_DEPTH) stack.push(component);
    } else if (name === 'END') {
      const component = closeComponent(
        line
          .slice(nameEnd + 1)
          .trim()
          .toUpperCase(),
      );
      if (component) component.isComplete = true;
    } else if (ALLOWED_PROPERTIES.has(name)) {
      const { properties } = stack.at(-1) ?? root;
      const property = parseProperty(line.slice(nameEnd));
      if (!properties.get(name)?.push(property)) properties.set(name, [property]);
    }
  }
  const calendars = root.children.filter(({ name }) => name === 'VCALENDAR');
  root.isComplete = stack.length === 1;
  return root.children.some(({ name }) => name === 'VEVENT') ? [...calendars, root] : calendars;
}
