import { tokenizeName } from '../model/names.ts';
import type { EventDetails } from '../model/event.ts';
import type { RuleAction, StandingRule } from '../model/standing-rule.ts';
import type { TownContext } from '../vetting/rules/record.ts';

/** One date of an event as the conditions see it. The texts are lazy results of `toSearchText`. */
export interface RuleSubject {
  sourceIds: (number | null)[];
  categoryId: number | undefined;
  getText(field: 'title' | 'description' | 'location'): string;
}

const toSearchText = (text: string): string => ` ${tokenizeName(text).join(' ')} `;

/** Returns the substrings of a search text that stand for `phrases`. */
function toNeedles(phrases: string[]): string[] {
  return phrases.flatMap((phrase) => {
    const needle = toSearchText(phrase);
    if (needle.trim() === '') return [];
    return needle.slice(phrase.trim().startsWith('*') ? 1 : 0, phrase.trim().endsWith('*') ? -1 : undefined);
  });
}

const needlesByRule = new WeakMap<StandingRule, Record<'venue' | 'words', string[]>>();

function getNeedles(rule: StandingRule): Record<'venue' | 'words', string[]> {
  let needles = needlesByRule.get(rule);
  if (!needles) {
    needles = { venue: toNeedles([rule.venue ?? '']), words: toNeedles(rule.words?.split(/[,;\n]/) ?? []) };
    needlesByRule.set(rule, needles);
  }
  return needles;
}

export function createRuleSubject(
  details: EventDetails,
  sourceIds: (number | null)[],
  categoryId: number | undefined,
  context: TownContext,
): RuleSubject {
  const texts: Partial<Record<keyof EventDetails, string>> = {};
  const getLocation = (location: string): string =>
    [location, context.findVenue(location)?.name ?? ''].map(toSearchText).join('\n');
  return {
    sourceIds,
    categoryId,
    getText: (field) =>
      (texts[field] ??= (field === 'location' ? getLocation : toSearchText)(details[field] ?? '')),
  };
}

export function matchesRule(rule: StandingRule, subject: RuleSubject, context: TownContext): boolean {
  const contains = (field: 'title' | 'description' | 'location', needles: string[]): boolean =>
    needles.some((needle) => subject.getText(field).includes(needle));
  const { venue, words } = getNeedles(rule);
  return (
    (rule.sourceId === null || subject.sourceIds.includes(rule.sourceId)) &&
    (rule.categoryId === null ||
      (subject.categoryId !== undefined &&
        context.categories.findById(rule.categoryId)?.id === subject.categoryId)) &&
    (rule.venue === null || contains('location', venue)) &&
    (rule.words === null ||
      contains('title', words) ||
      (rule.searchesDescription && contains('description', words)))
  );
}

const countConditions = ({ sourceId, venue, categoryId, words }: StandingRule): number =>
  [sourceId, venue, categoryId, words].filter((condition) => condition !== null).length;

/** Returns the rules with `action` that match all `subjects`: those with most conditions first, then the newest. */
export function findMatchingRules(
  action: RuleAction,
  subjects: RuleSubject[],
  context: TownContext,
): StandingRule[] {
  return context.rules
    .filter(
      (rule) => rule.action === action && subjects.every((subject) => matchesRule(rule, subject, context)),
    )
    .sort((a, b) => countConditions(b) - countConditions(a) || b.id - a.id);
}
