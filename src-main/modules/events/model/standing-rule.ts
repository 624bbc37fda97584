import type { When } from './event.ts';

export const RULE_ACTIONS = ['approve', 'decline', 'category', 'town'] as const;
export type RuleAction = (typeof RULE_ACTIONS)[number];

export const RULE_LIMITS = { count: 500, previewRows: 30 } as const;

/** An event must meet every condition that is not null. */
export interface RuleForm {
  sourceId: number | null;
  /** Words that the location contains. */
  venue: string | null;
  categoryId: number | null;
  /** Comma-separated phrases, of which the title contains one. A `*` at either end matches part of a word. */
  words: string | null;
  /** Whether `words` also match in the description. */
  searchesDescription: boolean;
  action: RuleAction;
  /** The category or the town that the action sets. */
  targetId: number | null;
}

export interface StandingRule extends RuleForm {
  id: number;
  userId: number;
  at: number;
}

export interface RuleSummary extends StandingRule {
  /** Null in single-user mode. */
  by: string | null;
  sourceName: string | null;
  /** Why the rule does nothing: its author is no longer an editor, or its source, category or town was removed. */
  pausedBy: 'author' | 'target' | null;
  /** The upcoming events that still have its verdict or town. */
  decidedCount: number;
}

/** Why a rule leaves an event that it matches. */
export const HOLD_REASONS = [
  'warning',
  'duplicate',
  'submitted',
  'outside',
  'otherSource',
  'otherRule',
  'otherClock',
  'editor',
] as const;
export type HoldReason = (typeof HOLD_REASONS)[number];

export interface RulePreviewRow extends When {
  id: number;
  title: string;
  location: string | null;
  timeZone: string;
}

/** What saving a rule would do to the events that await review. Repeats count as one. */
export interface RulePreview {
  count: number;
  /** The soonest of `count`. */
  rows: RulePreviewRow[];
  /** How many of `count` another rule would approve once this one has set their category or town. */
  thenApprovedCount: number;
  heldCounts: Partial<Record<HoldReason, number>>;
}

export function hasCondition({ sourceId, venue, categoryId, words }: RuleForm): boolean {
  return (
    sourceId !== null ||
    categoryId !== null ||
    [venue, words].some((text) => /[\p{L}\p{N}]/u.test(text ?? ''))
  );
}
