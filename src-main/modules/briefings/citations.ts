import { MAX_QUOTATION_LENGTH, type Citation, type CitationFormat } from './model.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { User } from '../../shared/user.ts';
import { normalizeText } from '../../parsers/plain-text.ts';
import { recordStoryExport } from './queries/export-records.ts';
import { renderCitation } from './serializers/citation.ts';
import type { AppContext } from '../../app-context.ts';
import { getStory } from '../stories/views.ts';
import { toReference, getCitationLocale } from './references.ts';

/** Renders a citation and records the user who exported it, so that they can be told of a later correction. */
export function createCitation(
  context: AppContext,
  user: User,
  storyId: number,
  format: CitationFormat,
  selectedText = '',
): Citation {
  const { db, clock } = context;
  if (selectedText.length > MAX_QUOTATION_LENGTH)
    throw new ProblemError('quotationTooLong', { limit: MAX_QUOTATION_LENGTH });
  const story = getStory(context, user.id, storyId);
  const quotation = normalizeText(selectedText) || null;
  recordStoryExport(
    db,
    { kind: quotation ? 'quotation' : 'citation', format, userId: user.id, at: clock.now() },
    [story.id],
  );
  return renderCitation(toReference(story), quotation, format, getCitationLocale(db));
}
