import { ProblemError } from '../../../shared/problem.ts';
import { floorToDay, isTimeZone } from '../../../shared/time-zones.ts';
import { toShareableUrl } from '../../../shared/url-redaction.ts';
import { findChild, getElementText, type Element } from '../../feed/element.ts';
import { decodeFeedText } from '../../feed/index.ts';
import { buildXmlFeed } from '../../feed/xml-feed.ts';
import { parseFeedTree } from '../../feed/xml-tree.ts';
import { parseAttributes } from '../../markup.ts';
import {
  FLOATING_ZONE,
  type EventParseResult,
  type EventsOptions,
  type ScheduleSlot,
  type SourceDateTime,
} from '../../model/events.ts';
import type { Item, ParserInput } from '../../model/feed.ts';
import { resolveUrl } from '../../resolve-url.ts';
import { cleanLine } from '../details.ts';
import { parseDuration } from '../duration.ts';
import { normalizeEnd } from '../page/entries.ts';
import { formatLocation, parseDateTimeValue } from '../page/values.ts';
import { parseIcalDateTime } from '../rules.ts';
import { expandRawEvents, type RawEvent } from './raw-event.ts';

// RSS and Atom entries with the RSS 1.0 event module (`ev:`) or xCal properties.

const START_ELEMENTS = ['xcal:dtstart', 'ev:startdate'];
const CATEGORY_ELEMENTS = ['ev:type', 'xcal:categories', 'category', 'dc:subject'];
/** RFC 6321 wraps a property's value in one of these elements. The earlier drafts write it directly. */
const VALUE_ELEMENTS = ['xcal:date-time', 'xcal:date', 'xcal:text', 'xcal:uri', 'xcal:duration'];
/** Some calendars write the event's day as a category. */
const DATE_CATEGORY = /^\d{4}[/-]\d\d[/-]\d\d/;

function getValue(property: Element | undefined): string {
  return getElementText(findChild(property, ...VALUE_ELEMENTS) ?? property);
}

/** Returns the element that holds the event's properties: a nested `vevent`, or else `entry` itself. */
function findProperties(entry: Element): Element {
  const wrapper = findChild(entry, 'xcal:vcalendar', 'xcal:components', 'xcal:vevent', 'xcal:properties');
  return wrapper && !findChild(entry, ...START_ELEMENTS) ? findProperties(wrapper) : entry;
}

function parseDateProperty(property: Element | undefined): SourceDateTime | null {
  if (!property) return null;
  const tzid =
    parseAttributes(property).get('tzid') ??
    getValue(findChild(findChild(property, 'xcal:parameters'), 'xcal:tzid'));
  const zone = tzid && isTimeZone(tzid) ? tzid : FLOATING_ZONE;
  const text = getValue(property);
  return parseIcalDateTime(text, zone) ?? parseDateTimeValue(text, zone);
}

function parseSlot(properties: Element): ScheduleSlot | null {
  const getProperty = (...names: string[]): Element | undefined => findChild(properties, ...names);
  const start = parseDateProperty(getProperty(...START_ELEMENTS));
  if (!start) return null;
  // A date in `dtend` is exclusive, as in iCalendar. A date in `enddate` is the last day.
  const end =
    parseDateProperty(getProperty('xcal:dtend')) ??
    normalizeEnd(start, parseDateProperty(getProperty('ev:enddate'))) ??
    parseDuration(getValue(getProperty('xcal:duration')));
  const isFlaggedAllDay =
    getValue(getProperty('x-microsoft:cdo-alldayevent')) === 'true' && start.wall === floorToDay(start.wall);
  return { start: isFlaggedAllDay ? { ...start, allDay: true } : start, end };
}

/** Returns the RRULE value of a property that holds either that text or a `recur` element with one child per value. */
function toRuleText(property: Element): string {
  const recur = findChild(property, 'xcal:recur');
  if (!recur) return getElementText(property);
  return [...Map.groupBy(recur.children, ({ name }) => name.replace('xcal:', '').toUpperCase())]
    .map(([name, parts]) => {
      const values = parts.map(getElementText).join();
      return `${name}=${name === 'UNTIL' ? values.replace(/[-:]/g, '') : values}`;
    })
    .join(';');
}

function extractLocation(properties: Element): string | null {
  const address = findChild(findChild(properties, 'xcal:x-calconnect-venue'), 'xcal:adr');
  const getPart = (name: string): string => getValue(findChild(address, `xcal:x-calconnect-${name}`));
  const text = getValue(findChild(properties, 'xcal:location', 'ev:location'));
  return (
    formatLocation(getPart('venue-name'), getPart('street'), getPart('postalcode'), getPart('city')) ??
    (/^https?:\/\/\S+$/.test(text) ? null : text)
  );
}

function listCategories(elements: Element[]): string[] {
  return CATEGORY_ELEMENTS.flatMap((name) => elements.filter((element) => element.name === name))
    .flatMap((element) => (findChild(element, 'xcal:text') ? element.children : element))
    .map((element) => getElementText(element) || (parseAttributes(element).get('term') ?? ''))
    .filter((category) => category && !DATE_CATEGORY.test(category));
}

function toRawEvent(entry: Element, item: Item): RawEvent {
  const properties = findProperties(entry);
  const getText = (name: string): string | null => getValue(findChild(properties, name)) || null;
  const categories = listCategories([...new Set([properties, entry])].flatMap(({ children }) => children));
  return {
    id: getText('xcal:uid') ?? item.guid,
    details: {
      // The entry's own title and description often repeat the date and the place.
      title: getText('xcal:summary') ?? item.title,
      description: getText('xcal:description') ?? item.summary,
      location: extractLocation(properties),
      url: item.url ?? resolveUrl(getText('xcal:url'), entry.scope.base),
    },
    categories,
    image: item.image,
    status: /^cancell?ed$/i.test(getText('xcal:status') ?? '') ? 'cancelled' : 'scheduled',
    isPrivate: /^(?:private|confidential)$/i.test(getText('xcal:class') ?? ''),
    slots: findChild(properties, ...START_ELEMENTS) ? [parseSlot(properties)] : [],
    rules: properties.children.flatMap((child) => (child.name === 'xcal:rrule' && toRuleText(child)) || []),
  };
}

/** True if an entry of the feed has a start date. */
export function hasEventDates(input: ParserInput): boolean {
  const text = decodeFeedText(input);
  if (text.startsWith('{') || !/:(?:startdate|dtstart)\b/i.test(text)) return false;
  const { entries } = parseFeedTree(text, input.url, new Set());
  return entries.some(({ element }) => findChild(findProperties(element), ...START_ELEMENTS));
}

/** Parses the events of a feed. An entry's publication date is never taken as its start. */
export function parseEventFeed(input: ParserInput, options: EventsOptions): EventParseResult {
  const text = decodeFeedText(input);
  if (text.startsWith('{')) throw new ProblemError('unsupportedFormat', { format: 'JSON' });
  const tree = parseFeedTree(text, input.url, new Set());
  const { title, siteUrl, items, cutOff } = buildXmlFeed(tree, input);
  const rawEvents = tree.entries.map(({ element }, index) => toRawEvent(element, items[index]!));
  if (rawEvents.length > 0 && rawEvents.every(({ slots }) => slots.length === 0))
    throw new ProblemError('eventsFeedUndated');
  return {
    ...expandRawEvents(rawEvents, input, options),
    title: cleanLine(title, options.country),
    siteUrl: input.url && (toShareableUrl(siteUrl, input.url) ?? resolveUrl('/', input.url)),
    cutOff,
  };
}
