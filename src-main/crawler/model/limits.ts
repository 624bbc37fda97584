import { DEFAULT_POLICY, type Lane, type LanePolicy, type Policy } from '../policy.ts';
import { ProblemError } from '../../shared/problem.ts';
import { hasAmbiguousSeparator, parseQuantity, toExactQuantity, type Unit } from '../../shared/quantity.ts';
import { DAY, HOUR, MEGABYTE, MINUTE, SECOND } from '../../shared/units.ts';

/**
 * The groups of configurable policy values. A promised value may only be changed in the publisher's favour; a size
 * limit or timeout may be raised or lowered. Values not in `LIMITS` are fixed.
 */

export type LimitGroup = Lane | 'article' | 'robots' | 'hostPause' | 'general' | 'retention';
type Field<Figures> = { [Key in keyof Figures]: Figures[Key] extends number ? Key : never }[keyof Figures];
export type LimitField = Field<
  LanePolicy &
    Omit<Policy, 'maxAgendaBytes' | 'maxApiPages'> &
    Policy['robots'] &
    Policy['hostPause'] &
    Policy['retention']
>;

export interface Limit {
  /** Such as `feed.pause`. */
  key: string;
  group: LimitGroup;
  field: LimitField;
  /** The unit for display and input. */
  unit: Unit;
  standard: number;
  min: number;
  max: number;
}

function getGroupValues(policy: Policy, group: LimitGroup): Record<LimitField, number> {
  const { lanes, article, robots, hostPause, retention } = policy;
  const groups = { ...lanes, article, robots, hostPause, retention, general: policy };
  return groups[group] as unknown as Record<LimitField, number>;
}

/** An omitted bound equals the default value, which is the promised one. */
function defineLimit(
  group: LimitGroup,
  field: LimitField,
  unit: Unit,
  bounds: { min?: number; max?: number },
): Limit {
  const defaultValue = getGroupValues(DEFAULT_POLICY, group)[field];
  const key = `${group === 'general' ? '' : `${group}.`}${field.replace(/Ms$/, '')}`;
  return { key, group, field, unit, standard: defaultValue, min: defaultValue, max: defaultValue, ...bounds };
}

const defineReadLimits = (group: LimitGroup): Limit[] => [
  defineLimit(group, 'maxBytes', 'MB', { min: MEGABYTE / 2, max: 200 * MEGABYTE }),
  defineLimit(group, 'timeoutMs', 's', { min: SECOND, max: 2 * MINUTE }),
];

// The robots.txt cache lifetime must exceed the longest pause, or the copy would expire before any page request.
const MAX_PAUSE_MS = 2 * MINUTE;
const defineRobotsAndRedirectLimits = (lane: Lane): Limit[] => [
  defineLimit(lane, 'robotsMaxAgeMs', 'min', { min: 5 * MINUTE }),
  defineLimit(lane, 'redirects', 'count', { min: 0 }),
];

function defineBotLaneLimits(lane: Exclude<Lane, 'person'>, unit: Unit): Limit[] {
  const { minIntervalMs, defaultIntervalMs, pagesPerRun } = DEFAULT_POLICY.lanes[lane];
  return [
    defineLimit(lane, 'minIntervalMs', unit, { max: 7 * DAY }),
    ...(defaultIntervalMs > minIntervalMs
      ? [defineLimit(lane, 'defaultIntervalMs', unit, { max: 7 * DAY })]
      : []),
    defineLimit(lane, 'maxBackoffMs', 'd', { max: 30 * DAY }),
    ...(pagesPerRun > 0 ? [defineLimit(lane, 'pagesPerRun', 'count', { min: 0 })] : []),
    defineLimit(lane, 'pauseMs', 's', { max: MAX_PAUSE_MS }),
    ...(lane === 'agenda' ? [] : defineRobotsAndRedirectLimits(lane)),
    ...defineReadLimits(lane),
  ];
}

export const LIMITS: readonly Limit[] = [
  ...defineBotLaneLimits('feed', 'min'),
  ...defineBotLaneLimits('sitemap', 'min'),
  ...defineBotLaneLimits('agenda', 'h'),
  ...defineBotLaneLimits('document', 'h'),
  ...defineRobotsAndRedirectLimits('person'),
  ...defineReadLimits('person'),
  ...defineReadLimits('article'),
  defineLimit('robots', 'maxCrawlDelayMs', 's', { max: MAX_PAUSE_MS }),
  defineLimit('robots', 'timeoutMs', 's', { max: MINUTE }),
  defineLimit('hostPause', 'defaultMs', 'h', { max: DAY }),
  defineLimit('hostPause', 'maxMs', 'd', { max: 30 * DAY }),
  defineLimit('general', 'maxHintedIntervalMs', 'h', { max: DAY }),
  defineLimit('general', 'checkNowIntervalMs', 'min', { max: HOUR }),
  defineLimit('general', 'readerMemoryMs', 'min', { min: MINUTE }),
  defineLimit('general', 'personFailureMs', 'd', { max: 30 * DAY }),
  defineLimit('general', 'ledgerRetentionMs', 'd', { max: 730 * DAY }),
  defineLimit('general', 'requestDeadlineMs', 'h', { min: HOUR }),
  defineLimit('retention', 'storiesMs', 'd', { min: 7 * DAY, max: 3650 * DAY }),
  defineLimit('retention', 'pageTextMs', 'd', { min: DAY, max: 3650 * DAY }),
];

export function getLimitValue(policy: Policy, { group, field }: Limit): number {
  return getGroupValues(policy, group)[field];
}

/** Returns the default policy overridden by `values`, which is keyed by `Limit.key`. */
export function buildPolicy(values: ReadonlyMap<string, number>): Policy {
  const policy = structuredClone(DEFAULT_POLICY);
  for (const { key, group, field, standard: defaultValue } of LIMITS)
    getGroupValues(policy, group)[field] = values.get(key) ?? defaultValue;
  return policy;
}

/** Serializes `value` in a form that `parseLimit` accepts: `10min`, `25MB`, `14`, `off`. */
export function serializeLimit({ unit, group }: Limit, value: number): string {
  if (value === 0 && group === 'retention') return 'off';
  const exact = toExactQuantity(value, unit);
  return `${exact.amount}${exact.unit === 'count' ? '' : exact.unit}`;
}

/** Parses `20 min`, `1,5 Stunden` or `default`. Set `allowBareNumber` only where the user sees the limit's unit. */
export function parseLimit(limitDefinition: Limit, input: string, { allowBareNumber = false } = {}): number {
  const { key, standard: defaultValue, min, max } = limitDefinition;
  const text = input.trim().toLowerCase();
  if (text === 'default' || (defaultValue === 0 && /^(?:off|0 ?d?)$/.test(text))) return defaultValue;
  if (hasAmbiguousSeparator(text)) throw new ProblemError('ambiguousNumber', { key, value: input.trim() });
  const value = parseQuantity(text, limitDefinition.unit, allowBareNumber);
  if (value === undefined)
    throw new ProblemError('badLimit', {
      key,
      example: serializeLimit(limitDefinition, defaultValue || min),
    });
  if (value < min || value > max)
    throw new ProblemError('limitOutOfRange', {
      key,
      min: serializeLimit(limitDefinition, min),
      max: serializeLimit(limitDefinition, max),
    });
  return value;
}
