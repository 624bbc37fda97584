import { isStoryUrl } from './list-links.ts';
import type { StoryRecord } from './list-records.ts';

/** Below this count, a few unusual links say nothing about the rest. */
const MIN_RECORD_COUNT = 20;
const MIN_TYPICAL_SHARE = 0.8;
const CAMPAIGN_PARAMETER = /[?&](?:[mu]tm_\w+|pk_campaign|wt_mc|at_campaign|xtor)=/i;
const SLUG_OR_DOCUMENT = /(?:[-_][^-_/]+){3}|\.pdf$/i;

const getHost = ({ link }: StoryRecord): string => link.url.host.replace(/^www\./, '');

/**
 * Removes the records of a long list that are unlike nearly all others: campaign links to another host, and
 * undated links to services or sections. Front pages give these the same markup as their stories.
 */
export function removePromotions(records: StoryRecord[]): StoryRecord[] {
  if (records.length < MIN_RECORD_COUNT) return records;
  const isTypical = ({ length }: StoryRecord[]): boolean => length >= records.length * MIN_TYPICAL_SHARE;
  const [mainHost] = [...Map.groupBy(records, getHost)].find(([, group]) => isTypical(group)) ?? [];
  const hasStoryUrls = isTypical(records.filter(({ link }) => isStoryUrl(link.url)));
  return records.filter((record) => {
    const { link, dateText, hasHeading } = record;
    const isOffHost = mainHost !== undefined && getHost(record) !== mainHost;
    if (isOffHost && CAMPAIGN_PARAMETER.test(link.url.search)) return false;
    if (dateText) return true;
    return isOffHost
      ? SLUG_OR_DOCUMENT.test(link.url.pathname)
      : !hasStoryUrls || hasHeading || isStoryUrl(link.url);
  });
}
