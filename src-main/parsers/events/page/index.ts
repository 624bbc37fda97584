import type { CheerioAPI } from 'cheerio/slim';
import {
  FLOATING_ZONE,
  type EventsOptions,
  type EventParseResult,
  type RepeatingEntry,
} from '../../model/events.ts';
import { getNameKey } from '../../../modules/events/model/names.ts';
import { DETAIL_FIELDS, type EventDetails, type SkippedEvent } from '../../../modules/events/model/event.ts';
import type { ParserInput } from '../../model/feed.ts';
import { floorToDay } from '../../../shared/time-zones.ts';
import { resolveUrl } from '../../resolve-url.ts';
import { iterateJsonLdNodes, parseJsonLd, getNodeTypes, type JsonLdNode } from '../../json-ld.ts';
import { decodeEntities } from '../../markup.ts';
import { loadDocument } from '../../layout/dom.ts';
import { cleanDetails, cleanLine } from '../details.ts';
import { expandEvents, toSkippedEvent } from '../expand.ts';
import { parseEventEntries } from './entries.ts';
import { extractMicrodataItems } from './microdata.ts';
import {
  parseClockTime,
  isNode,
  toValueList,
  extractLocation,
  extractPrice,
  getTextValue,
  type NodeResolver,
} from './values.ts';

/** Event and its subtypes, of which four do not end in "Event". */
const EVENT_TYPE = /Event$|^(?:Festival|Hackathon|EventSeries|CourseInstance)$/i;

const INHERITED_PROPERTIES = ['name', 'description', 'location', 'offers', 'url', 'image'];

type NonEmptyEntries = [first: RepeatingEntry, ...more: RepeatingEntry[]];

function extractJsonLdItems($: CheerioAPI): JsonLdNode[] {
  const scripts = $('script[type*="ld+json" i]').toArray();
  return scripts.flatMap((script) => [...iterateJsonLdNodes(parseJsonLd($(script).text()))]);
}

function createNodeResolver(nodes: JsonLdNode[]): NodeResolver {
  const typedNodes = nodes.filter((node) => node['@id'] && node['@type']);
  const byId = new Map(typedNodes.map((node) => [node['@id'], node]));
  return (node) => (node['@type'] ? node : (byId.get(node['@id']) ?? node));
}

function isEvent(node: JsonLdNode): boolean {
  return getNodeTypes(node).some((type) => EVENT_TYPE.test(type));
}

/**
 * Returns each EventSeries whose dates the page lists as events, since its own start only repeats one of them.
 * Those events inherit the properties that they lack.
 */
function resolveSeries(events: JsonLdNode[], resolve: NodeResolver): Set<JsonLdNode> {
  const getLinkedNodes = (value: unknown): JsonLdNode[] => toValueList(value).filter(isNode).map(resolve);
  const pairs = events.flatMap((event) => [
    ...getLinkedNodes(event['subEvent']).map((child) => ({ parent: event, child })),
    ...getLinkedNodes(event['superEvent']).map((parent) => ({ parent, child: event })),
  ]);
  const listedSeries = new Set<JsonLdNode>();
  for (const { parent, child } of pairs) {
    const isSeries = getNodeTypes(parent).includes('EventSeries') && !parent['eventSchedule'];
    if (!isSeries || child === parent || !isEvent(child) || !getTextValue(child['startDate'])) continue;
    listedSeries.add(parent);
    for (const property of INHERITED_PROPERTIES) child[property] ??= parent[property];
  }
  return listedSeries;
}

/** A specific schema.org type, such as `MusicEvent`, is a category label like a genre or a keyword. */
function listLabels(event: JsonLdNode): string[] {
  const types = getNodeTypes(event).filter((type) => type !== 'Event' && type !== 'EventSeries');
  const terms = [event['genre'], event['keywords']].flatMap((value) => toValueList(value));
  return [...types, ...terms.flatMap((term) => getTextValue(term) ?? [])];
}

function extractEventDetails(
  event: JsonLdNode,
  base: string | null,
  country: string | null,
  resolve: NodeResolver,
): EventDetails {
  // WordPress emits line breaks as a literal backslash and "n", and puts backslashes before quotes.
  const getUnescapedText = (value: unknown): string | undefined =>
    getTextValue(value)
      ?.replace(/(?:\\r)?\\n/g, '\n')
      .replace(/\\(['"])/g, '$1');
  const offerUrl = toValueList(event['offers'])
    .filter(isNode)
    .map((offer) => getTextValue(offer['url']))
    .find(Boolean);
  const url = getTextValue(event['url']) ?? offerUrl;
  const raw = {
    title: getUnescapedText(event['name'] ?? event['headline']),
    description: getUnescapedText(event['description']),
    location: extractLocation(event['location'], resolve),
    price: extractPrice(event, resolve),
    category: listLabels(event).join(', '),
    url: resolveUrl(url && decodeEntities(url), base),
    doors: parseClockTime(event['doorTime']),
  };
  return cleanDetails(raw, country);
}

/** `image` is a URL or an ImageObject, or a list of them. */
function extractImageUrl(event: JsonLdNode, base: string | null, resolve: NodeResolver): string | undefined {
  return toValueList(event['image']).flatMap((value) => {
    const url = getTextValue(isNode(value) ? (resolve(value)['contentUrl'] ?? resolve(value)['url']) : value);
    return resolveUrl(url && decodeEntities(url), base) ?? [];
  })[0];
}

/**
 * True if entries `a` and `b` of one page describe the same event. Titles are compared loosely between JSON-LD and
 * microdata, where sites word them differently.
 */
function isSameEvent(a: RepeatingEntry, b: RepeatingEntry, isCrossSyntax: boolean): boolean {
  const [x, y] = [a.details, b.details];
  const areNamesCompatible = (name: string | null, candidate: string | null): boolean => {
    const [first, second] = [getNameKey(name ?? ''), getNameKey(candidate ?? '')];
    return first.includes(second) || second.includes(first);
  };
  if (!isCrossSyntax)
    return (
      a.start.wall === b.start.wall &&
      x.title === y.title &&
      (x.location === y.location || !x.location || !y.location)
    );
  const isSameTime =
    a.start.wall === b.start.wall || a.start.allDay || b.start.allDay || a.start.zone !== b.start.zone;
  const isSameVenue = areNamesCompatible(x.location?.split(',')[0] ?? null, y.location);
  return (
    isSameTime && isSameVenue && (areNamesCompatible(x.title, y.title) || (x.url !== null && x.url === y.url))
  );
}

function mergeDuplicateEntry(entry: RepeatingEntry, duplicate: RepeatingEntry): void {
  for (const field of DETAIL_FIELDS) if (field !== 'title') entry.details[field] ??= duplicate.details[field];
  if (duplicate.image) entry.image ??= duplicate.image;
  if (entry.status === 'scheduled') entry.status = duplicate.status;
  if (entry.start.allDay && !duplicate.start.allDay && entry.rules.length === 0) {
    Object.assign(entry, { start: duplicate.start, end: duplicate.end });
  }
}

/** Parses a page's schema.org events from JSON-LD and microdata. */
export function parseEventPage(input: ParserInput, options: EventsOptions): EventParseResult {
  const { $, html, baseUrl: base } = loadDocument(input);
  const syntaxes = [extractJsonLdItems($), /itemtype/i.test(html) ? extractMicrodataItems($) : []];

  const byDay = new Map<number, { found: NonEmptyEntries; syntax: number }[]>();
  const skipped: SkippedEvent[] = [];
  syntaxes.forEach((nodes, syntax) => {
    const resolve = createNodeResolver(nodes);
    const events = nodes.filter(isEvent);
    const listedSeries = resolveSeries(events, resolve);
    for (const event of events.filter((node) => !listedSeries.has(node))) {
      const subEvents = toValueList(event['subEvent']).filter(isNode);
      for (const subEvent of subEvents) subEvent['location'] ??= event['location'];
      const details = extractEventDetails(event, base, options.country, resolve);
      try {
        const found = parseEventEntries(event, details, FLOATING_ZONE, resolve) as NonEmptyEntries;
        const image = extractImageUrl(event, base, resolve);
        if (image) found[0].image = image;
        const day = floorToDay(found[0].start.wall);
        const sameDayEvents = byDay.get(day) ?? [];
        const duplicate = sameDayEvents
          .slice(-200)
          .find((candidate) => isSameEvent(candidate.found[0], found[0], candidate.syntax !== syntax));
        if (duplicate) mergeDuplicateEntry(duplicate.found[0], found[0]);
        else byDay.set(day, sameDayEvents).get(day)?.push({ found, syntax });
      } catch (error) {
        // An untitled reference, or the parent of a list of sub-events, is not reported as a skipped event.
        if (details.title && subEvents.length === 0) skipped.push(toSkippedEvent(error, null, details.title));
      }
    }
  });

  const raw = [...byDay.values()].flat().map(({ found }) => ({
    uid: null,
    schedule: { entries: found, overrides: [] },
    isUtcSuspect: true,
  }));
  const titles = new Set(raw.map(({ schedule }) => schedule.entries[0].details.title));
  const expanded = expandEvents(raw, input.timeZone, options);
  return {
    ...expanded,
    title: cleanLine($('title').first().text(), options.country),
    skipped: [...skipped.filter(({ title }) => !titles.has(title ?? '')), ...expanded.skipped],
    cutOff: /<\/head>/i.test(html) && /<script[^<>]{0,200}ld\+json[^<]*$/i.test(html),
  };
}
