import type { DocumentLine, DocumentRules } from './model/rules.ts';
import type { DocumentStory } from './model/document.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { User } from '../../shared/user.ts';
import { findDocument, findVersion, getDocumentRules, saveDocumentRules } from './queries.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';
import { findPageText } from '../articles/queries/pages.ts';
import { getSource } from '../sources/queries/sources.ts';
import type { AppContext } from '../../app-context.ts';
import { getStory } from '../stories/views.ts';
import type { Db } from '../../platform/database/connection.ts';
import type { Story } from '../stories/model/story.ts';
import type { StoredTextFinder } from '../articles/stored-text.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';

function findStoryDocument(db: Db, { id, source }: Story): DocumentStory | null {
  const version = findVersion(db, id);
  if (!version) return null;
  const document = findDocument(db, source.id);
  const text = document?.storyId ? findPageText(db, document.storyId) : undefined;
  return { ...version, current: document && text ? { text, readAt: document.readAt } : null };
}

/** Returns the document change that created story `id`, and the document's current text. Null for other stories. */
export function getDocumentStory(context: AppContext, user: User, id: number): DocumentStory | null {
  return findStoryDocument(context.db, getStory(context, user.id, id));
}

/** A watched document is fetched only by the bot, at the source's interval, so users get its stored text. */
export const findDocumentText: StoredTextFinder = (db, story) => {
  const document = findStoryDocument(db, story);
  return document ? { text: document.current?.text ?? null } : undefined;
};

/** Returns a watched document's rules, and the lines that its last read ignored. */
export function getRulesWithSample(
  { db }: AppContext,
  sourceId: number,
): { rules: DocumentRules; lines: DocumentLine[] } {
  const isExcluded = getExclusionMatcher(db)(getSource(db, sourceId).url);
  const lines = isExcluded ? [] : (findDocument(db, sourceId)?.ignoredLines ?? []);
  return { rules: getDocumentRules(db, sourceId), lines };
}

export function updateDocumentRules({ db }: AppContext, sourceId: number, rules: DocumentRules): void {
  if (getCapabilities(getSource(db, sourceId).kind).content !== 'revisions')
    throw new ProblemError('notADocument');
  saveDocumentRules(db, sourceId, rules);
}
