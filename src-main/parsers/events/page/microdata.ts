import type { CheerioAPI } from 'cheerio/slim';
import type { JsonLdNode } from '../../json-ld.ts';

type Element = ReturnType<CheerioAPI['root']>[number]['children'][number] & {
  name: string;
  attribs: Record<string, string>;
};

/** Allowlist of properties. Any other may enclose the whole page, whose text would be expensive to extract. */
const ALLOWED_PROPERTIES = new Set(
  `name startDate endDate doorTime duration description url eventStatus location address streetAddress postalCode
   addressLocality offers price lowPrice highPrice minPrice maxPrice priceCurrency priceSpecification
   isAccessibleForFree subEvent superEvent eventSchedule startTime endTime repeatFrequency repeatCount byDay byMonth byMonthDay
   byMonthWeek exceptDate scheduleTimezone image contentUrl`.split(/\s+/),
);

const MAX_VALUE_LENGTH = 60_000;

function getPropertyValue($: CheerioAPI, element: Element, property: string): string {
  const { content, datetime, value, href, src } = element.attribs;
  const isLink = property === 'url' || property === 'image' || element.name === 'link';
  const attributeValue = content ?? datetime ?? value ?? src ?? (isLink ? href : undefined);
  if (attributeValue !== undefined) return attributeValue;
  if ((element.endIndex ?? 0) - (element.startIndex ?? 0) > MAX_VALUE_LENGTH) return '';
  return property === 'description' ? ($(element).html() ?? '') : $(element).text();
}

/** Returns every microdata item of a page, including nested ones, as a JSON-LD node. */
export function extractMicrodataItems($: CheerioAPI): JsonLdNode[] {
  const elements = $('[itemscope], [itemtype], [itemprop]').toArray();
  const items = new Map<unknown, JsonLdNode>();
  /** The items whose `itemref` names an id, by that id. */
  const referrers = new Map<string | undefined, JsonLdNode[]>();
  for (const element of elements) {
    const { itemscope, itemtype, itemref } = element.attribs;
    if ((itemscope ?? itemtype) === undefined) continue;
    const item = { '@type': itemtype?.trim().split(/\s+/) };
    items.set(element, item);
    for (const id of itemref?.match(/\S+/g) ?? []) {
      if (!referrers.get(id)?.push(item)) referrers.set(id, [item]);
    }
  }

  /** The enclosing item, and the items that refer to the element or to an ancestor below the enclosing item. */
  const findOwners = (element: Element): Set<JsonLdNode> => {
    const owners = new Set<JsonLdNode>();
    for (let node: Element | null = element; node; node = node.parent as Element | null) {
      const enclosing = node === element ? undefined : items.get(node);
      if (enclosing) return owners.add(enclosing);
      for (const referrer of referrers.get(node.attribs?.['id']) ?? []) owners.add(referrer);
    }
    return owners;
  };

  for (const element of elements) {
    for (const property of new Set(
      element.attribs['itemprop']?.split(/\s+/).filter((name) => ALLOWED_PROPERTIES.has(name)),
    )) {
      const owners = findOwners(element);
      if (owners.size === 0) continue;
      const value = items.get(element) ?? getPropertyValue($, element, property);
      for (const owner of owners) ((owner[property] ??= []) as unknown[]).push(value);
    }
  }
  return [...items.values()];
}
