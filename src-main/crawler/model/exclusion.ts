import { getHostname } from '../../shared/url.ts';
import type { Problem } from '../../shared/problem.ts';

/** A domain with its subdomains or, given a section, that path prefix of whole segments on it (P21). */
export interface Scope {
  domain: string;
  /** Empty, or `/like/this`. */
  section: string;
}

export interface Exclusion extends Scope {
  note: string | null;
  /** The name of the user who created it; `at` is the creation time. */
  by: string;
  at: number;
  /** When the stored content of the scope was erased. */
  erasedAt: number | null;
}

/** The content that an exclusion would hide and an erasure would delete. */
export interface ExclusionPreview {
  scope: string;
  /** The existing exclusion that covers the scope, if any. */
  covered: Exclusion | null;
  sources: string[];
  stories: number;
  kept: number;
  events: number;
  published: number;
}

export interface ListedScope extends Scope {
  note: string | null;
}

export interface ExclusionImport {
  added: number;
  known: number;
  refused: { line: number; text: string; problem: Problem }[];
}

/** Normalizes a path for section comparison: percent-decoded, lower case, with no repeated or trailing slashes. */
export function normalizePath(path: string): string {
  const decoded = path.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  );
  return decoded
    .normalize('NFC')
    .toLowerCase()
    .split('/')
    .filter(Boolean)
    .map((segment) => `/${segment}`)
    .join('');
}

export function isInSection(path: string, section: string): boolean {
  return section === '' || `${normalizePath(path)}/`.startsWith(`${section}/`);
}

/** Formats a scope for display. `parseScope` is the inverse. */
export function formatScope({ domain, section }: Scope): string {
  return domain + section.replace(/[%?#\\\s]/g, encodeURIComponent);
}

/** Returns `host` and each of its parent domains. */
export function listDomainSuffixes(host: string): string[] {
  return host.split('.').map((_, index, labels) => labels.slice(index).join('.'));
}

/** Returns a function that finds the scope covering a URL, in time independent of the number of scopes. */
export function createScopeMatcher<Found extends Scope>(
  scopes: Found[],
): (urlText: string) => Found | undefined {
  const byDomain = Map.groupBy(scopes, (scope) => scope.domain);
  return (urlText) => {
    const url = byDomain.size > 0 && URL.parse(urlText);
    if (!url) return undefined;
    return listDomainSuffixes(getHostname(url))
      .flatMap((domain) => byDomain.get(domain) ?? [])
      .find((scope) => isInSection(url.pathname, scope.section));
  };
}
