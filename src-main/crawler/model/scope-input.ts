import { parse } from 'tldts';
import { getHostname, parseUrlInput } from '../../shared/url.ts';
import { normalizePath, formatScope, type Scope } from './exclusion.ts';
import { ProblemError } from '../../shared/problem.ts';
import { getHostSite } from '../../shared/site.ts';

/** Parses a scope from user input. Accepts a pasted URL, `www.`, `*.`, upper case and internationalized names. */
export function parseScope(input: string): Scope {
  const url = new URL(parseUrlInput(input.trim().replace(/^(https?:\/\/)?\*?\./i, '$1')));
  const host = getHostname(url);
  if (!/^(?:[\w-]+(?:\.[\w-]+)*|\[.*])$/.test(host))
    throw new ProblemError('notAnAddress', { address: input.trim() });
  const isPublicSuffix = (name: string): boolean => {
    const { domain, isIcann } = parse(name);
    return domain === null && isIcann === true;
  };
  if (isPublicSuffix(host)) throw new ProblemError('scopeTooWide', { domain: host });
  const hostWithoutWww = host.replace(/^www\./, '');
  return {
    domain: isPublicSuffix(hostWithoutWww) ? host : hostWithoutWww,
    section: normalizePath(url.pathname.replace(/\/\*$/, '')),
  };
}

/** Returns the candidate scopes for a page URL: its site, its host and its section. */
export function listCandidateScopes(url: string): string[] {
  const { domain, section } = parseScope(url);
  const [, first, ...deeper] = section.split('/');
  const sections = deeper.length > 0 ? [formatScope({ domain, section: `/${first}` })] : [];
  return [...new Set([getHostSite(domain), domain, ...sections])];
}
