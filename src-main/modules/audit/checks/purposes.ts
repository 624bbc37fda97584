import type { FixedPurpose } from '../../../crawler/model/ledger.ts';
import type { RobotsScope } from '../../../crawler/request-policy.ts';
import type { SourceKind } from '../../sources/model/source.ts';
import type { AuditedEntry } from '../queries.ts';

// The audit classifies purposes itself and never reads a kind's definition, so that one mistake cannot affect both the
// policy client and its verification.

interface PurposeClass {
  target: 'source' | 'article' | 'other';
  robots: RobotsScope;
  isInteractive?: true;
  canRetry?: true;
}

const FIXED_PURPOSES: Record<FixedPurpose | 'robots', PurposeClass> = {
  robots: { target: 'other', robots: 'none' },
  'feed-retry': { target: 'source', robots: 'none' },
  'feed-article': { target: 'article', robots: 'governs' },
  'sitemap-child': { target: 'other', robots: 'governs' },
  'sitemap-article': { target: 'article', robots: 'governs' },
  'event-api-page': { target: 'other', robots: 'governs' },
  'event-page': { target: 'other', robots: 'governs' },
  preview: { target: 'other', robots: 'none', isInteractive: true },
  'check-now': { target: 'other', robots: 'none', isInteractive: true },
  reader: { target: 'article', robots: 'governs', isInteractive: true },
};

/** Any other purpose is a source kind. Without an entry in `KIND_EXEMPTIONS`, every check applies to it in full. */
const SOURCE_FETCH: PurposeClass = { target: 'source', robots: 'governs' };

/** The exemptions that docs/promises.md grants. A test fails if a kind's definition claims any other. */
const KIND_EXEMPTIONS: Partial<Record<SourceKind, PurposeClass>> = {
  feed: { ...SOURCE_FETCH, robots: 'none', canRetry: true },
  calendar: { ...SOURCE_FETCH, robots: 'named' },
};

const CLASSES = new Map(Object.entries({ ...KIND_EXEMPTIONS, ...FIXED_PURPOSES }));

export function classifyPurpose({ purpose }: Pick<AuditedEntry, 'purpose'>): PurposeClass {
  return CLASSES.get(purpose) ?? SOURCE_FETCH;
}

export const isSourceFetch = (entry: AuditedEntry): boolean => classifyPurpose(entry).target === 'source';
export const isApiPage = ({ purpose }: AuditedEntry): boolean => purpose === 'event-api-page';
export const isArticle = (entry: AuditedEntry): boolean => classifyPurpose(entry).target === 'article';
export const isInteractive = (entry: AuditedEntry): boolean => classifyPurpose(entry).isInteractive === true;
