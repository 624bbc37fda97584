import type { Language } from '../../shared/language.ts';

export const CITATION_FORMATS = ['rich', 'markdown', 'plain'] as const;
export type CitationFormat = (typeof CITATION_FORMATS)[number];

export const BRIEFING_FORMATS = ['html', 'markdown', 'docx', 'csv'] as const;
export type BriefingFormat = (typeof BRIEFING_FORMATS)[number];

/** One export of a story as a citation, quotation or briefing. */
export interface StoryExportRecord {
  kind: 'citation' | 'quotation' | 'briefing';
  format: CitationFormat | BriefingFormat;
  /** The user's name. Empty in single-user mode. */
  by: string;
  at: number;
}

/** A story's attribution and link to the original (P23). */
export interface StoryReference {
  title: string | null;
  outlet: string;
  author: string | null;
  publishedAt: number | null;
  seenAt: number;
  link: string;
}

/** The app's language and time zone, which all exports use. */
export interface ExportLocale {
  language: Language;
  timeZone: string;
}

/** Limits quotations to extracts, so that they cannot copy a whole article. */
export const MAX_QUOTATION_LENGTH = 5000;

/** `html` is given for rich text only. */
export interface Citation {
  text: string;
  html: string | null;
}

/** Selects a briefing's kept stories by the time they were kept, or (`unsent`) those not yet in any briefing. */
export const BRIEFING_SCOPES = ['today', 'week', 'unsent', 'all'] as const;
export type BriefingScope = (typeof BRIEFING_SCOPES)[number];

export const MAX_BRIEFING_STORIES = 5000;

export interface BriefingStory extends StoryReference {
  summary: string | null;
  /** The language of the story's text. */
  language: string | null;
  notes: { text: string; by: string; at: number }[];
  tags: string[];
  /** Other outlets that published it. */
  copies: Pick<StoryReference, 'outlet' | 'link'>[];
  keptBy: string;
  keptAt: number;
  /** True if the source changed it after it was kept, and no user has reviewed the change. */
  changed: boolean;
}

export interface Briefing extends ExportLocale {
  title: string;
  newsroom: string;
  by: string;
  at: number;
  stories: BriefingStory[];
}
