import { HOUR } from '../../shared/units.ts';
import { haveDistinctSubjects, haveConflictingHeadlines, haveConflictingLeads } from './templates.ts';
import type { StoryOrigin } from './queries/groups.ts';
import { hashWords } from '../stories/model/signature.ts';
import {
  containsPhrase,
  findSharedTokens,
  getStems,
  type Token,
  type TokenizedText,
} from './tokenized-text.ts';

export type ComparableStory = TokenizedText & StoryOrigin;

/** Maximum time between two outlets' copies of a story. */
export const MAX_DELAY_MS = 72 * HOUR;
/** Stories further apart than this may be two days' editions of one column. */
const SAME_DAY_MS = 12 * HOUR;

const MIN_SHARED_WORDS = 8;
const MIN_SHARED_RATIO = 0.6;
const MIN_LEAD_STEMS = 8;
const DAILY_PHRASES = [
  'today',
  'tonight',
  'daily',
  'heute',
  'des tages',
  'aujourd hui',
  'du jour',
  'hoy',
  'del dia',
].map((phrase) => hashWords(phrase).map((word) => ({ word })));

const isDailyHeadline = (headline: Token[]): boolean =>
  DAILY_PHRASES.some((phrase) => containsPhrase(headline, phrase));

const orderByLength = (a: Token[], b: Token[]): [Token[], Token[]] =>
  a.length <= b.length ? [a, b] : [b, a];

/** Returns the shorter headline if the longer one only adds a kicker or an outlet's name, else null. */
function findCommonHeadline(a: TokenizedText, b: TokenizedText): Token[] | null {
  const [shorter, longer] = orderByLength(a.headline, b.headline);
  return shorter.length >= 0.6 * longer.length && containsPhrase(longer, shorter) ? shorter : null;
}

/** Returns the tokens that both leads share if they make up most of the shorter lead, else null. */
function findCommonLead(a: TokenizedText, b: TokenizedText): Token[] | null {
  const [shorter, longer] = orderByLength(a.lead, b.lead);
  const sharedTokens = findSharedTokens(shorter, longer);
  return sharedTokens.length >= Math.max(MIN_SHARED_WORDS, MIN_SHARED_RATIO * shorter.length)
    ? sharedTokens
    : null;
}

/** Number of the headline's stems that occur in `text`; 0 for boilerplate. */
function countHeadlineStems({ headline }: TokenizedText, text: Token[]): number {
  return getStems(headline).intersection(getStems(text)).size;
}

function isCopyByLead(a: ComparableStory, b: ComparableStory, lead: Token[], isSameDay: boolean): boolean {
  const overlapCounts = [a, b]
    .filter(({ headline }) => headline.length > 0)
    .map((each) => countHeadlineStems(each, lead));
  const isSpecific = Math.max(...overlapCounts) >= 3;
  if (haveDistinctSubjects(a, b) || (!isSpecific && haveConflictingHeadlines(a, b))) return false;
  const headline = findCommonHeadline(a, b);
  const overlapsBoth = Math.min(...overlapCounts) >= 1;
  if (isSameDay) return isSpecific || overlapsBoth || (headline?.length ?? 0) >= 4;
  // A daily column keeps its headline, and its fixed summary adds few stems.
  if (headline && getStems(lead).difference(getStems(headline)).size < MIN_LEAD_STEMS) return false;
  return isSpecific || (overlapsBoth && Math.max(...overlapCounts) >= 2);
}

/** If a summary is missing or outlet-specific, the headline must be too specific to match by coincidence. */
function isCopyByHeadline(a: ComparableStory, b: ComparableStory): boolean {
  const headline = findCommonHeadline(a, b);
  if (!headline || headline.length < 5 || isDailyHeadline(headline)) return false;
  const stems = getStems(headline);
  if (stems.size < 4) return false;
  const [leadStemsA, leadStemsB] = [getStems(a.lead).difference(stems), getStems(b.lead).difference(stems)];
  return (
    Math.min(leadStemsA.size, leadStemsB.size) < 3 ||
    (stems.size >= 5 && leadStemsA.intersection(leadStemsB).size >= 2)
  );
}

/**
 * True if `a` and `b` are the same press release or wire story. False when uncertain, because a false match hides a
 * story.
 */
export function areCopies(a: ComparableStory, b: ComparableStory, isRecurring: boolean): boolean {
  const delayMs = Math.abs(a.time - b.time);
  const isSameDay = delayMs <= SAME_DAY_MS;
  if (delayMs > MAX_DELAY_MS) return false;
  if (!isSameDay && (isRecurring || isDailyHeadline(a.headline) || isDailyHeadline(b.headline))) return false;
  const hasSameHeadline = a.headline.length === b.headline.length && containsPhrase(a.headline, b.headline);
  // One publisher's feeds may repeat a story, but a near duplicate on the same site is the next part of a series.
  if (a.site === b.site && !(isSameDay && hasSameHeadline)) return false;
  const lead = findCommonLead(a, b);
  const isSimilar = lead ? isCopyByLead(a, b, lead, isSameDay) : isSameDay && isCopyByHeadline(a, b);
  return isSimilar && !haveConflictingLeads(a, b);
}
