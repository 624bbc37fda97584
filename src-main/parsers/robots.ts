import robotsParser from 'robots-parser';
import { SECOND } from '../shared/units.ts';

/** A parsed robots.txt. `token` is a product token without a version, such as `CopytasterBot`. */
export interface Robots {
  isAllowed(url: string, token: string): boolean;
  getCrawlDelayMs(token: string): number | null;
  /** True if a group lists `token` explicitly; a `*` group does not count. */
  hasGroup(token: string): boolean;
  /** The raw `Sitemap` values, which may be relative URLs. */
  sitemaps: string[];
}

interface Rule {
  field: 'allow' | 'disallow';
  pattern: string;
}

/** RFC 9309, 2.5 allows a crawler to stop parsing after 500 KiB. */
const MAX_CHARACTERS = 512 * 1024;
const MAX_PATH_LENGTH = 8192;
/** Maximum number of character comparisons per URL. A URL that needs more is treated as disallowed. */
const MAX_MATCH_COST = 10_000_000;
const PLACEHOLDER_ORIGIN = 'http://robots.invalid';

/** Matches a directive, tolerating unambiguous typos: `useragent`, `dissalow`, a missing colon. */
const DIRECTIVE = /^(user[- ]?agent|allow|di[sa]{2,4}l{1,2}[oa]w|crawl-?delay|site-?map)(?:\s*:|\s)(.*)$/is;

/** Normalizes the percent-encoding of a rule or a URL path (RFC 9309, 2.2.2). `*` and `$` are encoded as literals. */
function canonicalizePath(text: string): string {
  return text.toWellFormed().replace(/%([0-9a-f]{2})|%|[^\w\-.~/?:@!&()+,;=%]+/gi, (match, hex?: string) => {
    if (hex === undefined) return encodeURIComponent(match).replaceAll('*', '%2A').replaceAll("'", '%27');
    const character = String.fromCharCode(parseInt(hex, 16));
    return /[\w\-.~]/.test(character) ? character : match.toUpperCase();
  });
}

function canonicalizePattern(pattern: string): string {
  const anchor = pattern.endsWith('$') ? '$' : '';
  const literals = (anchor ? pattern.slice(0, -1) : pattern).split('*');
  return literals.map(canonicalizePath).join('*') + anchor;
}

/** Preserves a trailing `?` with an empty query, which `URL.search` drops but rules can match. */
function getPathAndQuery(parsedUrl: URL): string {
  const hasEmptyQuery = parsedUrl.search === '' && parsedUrl.href.split('#')[0]?.endsWith('?');
  return parsedUrl.pathname + (hasEmptyQuery ? '?' : parsedUrl.search);
}

/** `CopytasterBot/1.0`, `CopytasterBot*` and `CopytasterBot (+url)` all give `copytasterbot`. */
function parseAgentToken(value: string): string {
  return (/^\*(?!\S)|[\w-]+/.exec(value)?.[0] ?? '').toLowerCase();
}

/** Only an allow or disallow rule ends a group's user-agent list; robots-parser would end it at any other line. */
function parseGroups(text: string) {
  const groups = new Map<string, Set<Rule[]>>();
  const delays = new Map<string, number>();
  const sitemaps = new Set<string>();
  let rules: Rule[] = [];
  let isAgentListClosed = false;
  let agentsAwaitingDelay: string[] = [];

  for (const line of text.split(/[\r\n]+/)) {
    const [, name = '', rest = ''] = DIRECTIVE.exec(line.replace(/#.*/s, '').trim()) ?? [];
    const field = name.toLowerCase();
    const value = rest.trim();
    if (field.startsWith('user')) {
      if (isAgentListClosed) [rules, agentsAwaitingDelay, isAgentListClosed] = [[], [], false];
      const agent = parseAgentToken(value);
      groups.set(agent, (groups.get(agent) ?? new Set<Rule[]>()).add(rules));
      agentsAwaitingDelay.push(agent);
    } else if (field.startsWith('site')) {
      if (value) sitemaps.add(value);
    } else if (field.startsWith('crawl')) {
      const delayMs = parseFloat(value.replace(',', '.')) * SECOND;
      if (!(delayMs > 0)) continue;
      for (const agent of agentsAwaitingDelay.splice(0)) {
        delays.set(agent, Math.max(Math.min(delayMs, Number.MAX_SAFE_INTEGER), delays.get(agent) ?? 0));
      }
    } else if (field) {
      isAgentListClosed = true;
      if (value && value.length <= MAX_PATH_LENGTH)
        rules.push({ field: field === 'allow' ? 'allow' : 'disallow', pattern: value });
    }
  }
  return { groups, delays, sitemaps: [...sitemaps] };
}

/**
 * An upper bound on robots-parser's character comparisons for `path`. It allocates a path-sized array per rule. At each
 * `*` it tries every offset, and then follows those at which the next literal's first character occurs.
 */
function estimateMatchCost(patterns: string[][], path: string): number {
  const characterCounts = new Map<string | undefined, number>();
  for (const character of path) characterCounts.set(character, (characterCounts.get(character) ?? 0) + 1);
  let cost = (patterns.length * path.length) / 8;
  for (const [prefix = '', ...literals] of patterns) {
    if (!path.startsWith(prefix)) continue;
    for (const literal of literals)
      cost += 2 * path.length + literal.length * (characterCounts.get(literal[0]) ?? 0);
  }
  return cost;
}

/** Passes one agent's normalized rules to robots-parser once. The result tells whether a canonical path is allowed. */
function compileRules(rules: Rule[]): (path: string) => boolean {
  // robots-parser drops a trailing `?`. Matching the path as a query delivers it unchanged.
  const lines = rules.map(({ field, pattern }) => `${field}: /?${pattern}`);
  const matcher = robotsParser(PLACEHOLDER_ORIGIN, ['user-agent: *', ...lines].join('\n'));
  const patterns = rules.map(({ pattern }) => pattern.replace(/\$$/, '').split('*'));
  return (path) =>
    estimateMatchCost(patterns, path) <= MAX_MATCH_COST &&
    matcher.isAllowed(`${PLACEHOLDER_ORIGIN}/?${path}`) === true;
}

export function parseRobots(text: string): Robots {
  const truncatedText =
    text.length > MAX_CHARACTERS ? text.slice(0, text.lastIndexOf('\n', MAX_CHARACTERS) + 1) : text;
  const { groups, delays, sitemaps } = parseGroups(truncatedText);
  const hasGroup = (token: string): boolean => groups.has(parseAgentToken(token));
  const resolveGroupName = (token: string): string => (hasGroup(token) ? parseAgentToken(token) : '*');

  const matchersByAgent = new Map<string, ((path: string) => boolean) | null>();
  /** Returns null if `agent` has no rules. */
  function getMatcher(agent: string): ((path: string) => boolean) | null {
    if (!matchersByAgent.has(agent)) {
      const rules = [...(groups.get(agent) ?? [])]
        .flat()
        .map(({ field, pattern }) => ({ field, pattern: canonicalizePattern(pattern) }));
      matchersByAgent.set(agent, rules.length > 0 ? compileRules(rules) : null);
    }
    return matchersByAgent.get(agent) ?? null;
  }

  return {
    sitemaps,
    hasGroup,
    getCrawlDelayMs: (token) => delays.get(resolveGroupName(token)) ?? null,
    isAllowed(url, token) {
      const parsedUrl = URL.parse(url);
      if (!parsedUrl) return false;
      const isPathAllowed = getMatcher(resolveGroupName(token));
      const path = getPathAndQuery(parsedUrl);
      if (path === '/robots.txt' || !isPathAllowed) return true;
      return path.length <= MAX_PATH_LENGTH && isPathAllowed(canonicalizePath(path));
    },
  };
}
