import type { EventsOptions } from '../../model/events.ts';
import type { ParserInput } from '../../model/feed.ts';
import type { EventPageMetadata } from '../../model/events.ts';
import { decodeText } from '../../decode.ts';
import { findMetaImage, iterateMetaTags } from '../../html/meta.ts';
import { isStorageForbidden, extractRobotsTags } from '../../html/robots-tags.ts';
import { findAll, serializeNode, parsePageTree, pruneElements, getTextContent } from '../../html/tree.ts';
import { toPlainText } from '../../plain-text.ts';
import { cleanDetails, cleanLine } from '../details.ts';
import { parseEventPage } from './index.ts';
import { extractLabelledFields } from './labels.ts';

const MAX_DATES = 100;

export interface EventPageOptions extends EventsOptions {
  /** `token` is the bot's product token; `robotsTag` is the response's X-Robots-Tag header. */
  token: string;
  robotsTag: string | undefined;
}

/**
 * Extracts the fields that an event's own page can add to it (P5). If the page forbids storing its text, `description`
 * and `practical` are null (P7).
 */
export function parseEventPageMetadata(input: ParserInput, options: EventPageOptions): EventPageMetadata {
  const { country, token, robotsTag = '' } = options;
  const html = decodeText(input, 'html');
  const metaTags = [...iterateMetaTags(html)];
  const withheldFields = isStorageForbidden([robotsTag, ...extractRobotsTags(metaTags)], token) && {
    description: null,
    practical: null,
  };
  const { root, title } = parsePageTree(html);
  const headings = [
    title,
    ...findAll(root, ({ name }) => name === 'h1')
      .slice(0, 3)
      .map(getTextContent),
  ];
  pruneElements(root, ({ name }) => name === 'nav' || name === 'footer');
  const { begins, ...rawFields } = extractLabelledFields(toPlainText(serializeNode(root)));
  const { price, doors, practical } = { ...cleanDetails(rawFields, country), ...withheldFields };

  const events = parseEventPage(input, options).events.flatMap(({ details, dates, image }) =>
    dates.map(({ start, end, allDay, status, floating }) => ({
      start,
      end,
      allDay,
      status,
      floating,
      image,
      details: { ...details, ...withheldFields },
    })),
  );
  return {
    events: events.slice(0, MAX_DATES),
    image: findMetaImage(metaTags, input.url) ?? undefined,
    headings: headings.flatMap((heading) => cleanLine(heading, country) ?? []),
    labelled: { price, doors, practical, begins },
  };
}
