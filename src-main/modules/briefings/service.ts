import { getEpochDay } from '../health/model.ts';
import {
  BRIEFING_SCOPES,
  MAX_BRIEFING_STORIES,
  type BriefingFormat,
  type BriefingScope,
  type BriefingStory,
} from './model.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { Story } from '../stories/model/story.ts';
import { DAY } from '../../shared/units.ts';
import type { User } from '../../shared/user.ts';
import { toInstant } from '../../shared/time-zones.ts';
import { includeGroupMembers } from '../stories/queries/counts.ts';
import { recordStoryExport } from './queries/export-records.ts';
import { countKeptRows, countVisibleStories, listKeptRows, type KeptFilter } from './queries/kept-stories.ts';
import { listStoryNotes } from '../annotations/queries/notes.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { getFilterTagId } from '../annotations/queries/tags.ts';
import { findRequeue } from '../versions/queries.ts';
import type { AppContext } from '../../app-context.ts';
import { getFullStories } from '../stories/views.ts';
import { toReference, getCitationLocale } from './references.ts';

function toKeptFilter({ db, clock }: AppContext, scope: BriefingScope): KeptFilter {
  if (scope === 'all' || scope === 'unsent') return { unsent: scope === 'unsent' };
  const { timeZone } = getCitationLocale(db);
  const firstDay = getEpochDay(clock.now(), timeZone) - (scope === 'week' ? 6 : 0);
  return { since: toInstant(firstDay * DAY, timeZone) };
}

const resolveOptionalTagId = ({ db }: AppContext, tag: string | undefined): number | null =>
  tag ? getFilterTagId(db, tag) : null;

export function countBriefingSizes(
  context: AppContext,
  tag: string | undefined,
): { scope: BriefingScope; count: number }[] {
  const filters = BRIEFING_SCOPES.map((scope) => toKeptFilter(context, scope));
  const counts = countKeptRows(context.db, resolveOptionalTagId(context, tag), filters);
  return BRIEFING_SCOPES.map((scope, at) => ({ scope, count: counts[at] ?? 0 }));
}

function toBriefingStory({ db }: AppContext, story: Story, copies: Story[], keptAt: number): BriefingStory {
  const { id, verdict, marks: badges } = story;
  const verdictNotes =
    verdict?.note && verdict.noteVerdict === 'kept'
      ? [{ text: verdict.note, by: verdict.by, at: verdict.at }]
      : [];
  return {
    ...toReference(story),
    summary: story.summary,
    language: story.language,
    notes: [...verdictNotes, ...listStoryNotes(db, id)].sort((a, b) => a.at - b.at),
    tags: badges.tags,
    copies: copies.map(toReference),
    keptBy: (badges.cameBack ? findRequeue(db, id)?.keptBy : verdict?.by) ?? '',
    keptAt,
    changed: badges.cameBack,
  };
}

export interface BriefingRequest {
  title: string;
  format: BriefingFormat;
  scope: BriefingScope;
  tag?: string | undefined;
  summaries: boolean;
}

/** Renders kept stories with their notes as a file, and records which stories it includes. */
export async function createBriefing(
  context: AppContext,
  user: User,
  request: BriefingRequest,
): Promise<Uint8Array<ArrayBuffer>> {
  const { db, clock, longJobs } = context;
  const { title, format } = request;
  const rows = listKeptRows(
    db,
    resolveOptionalTagId(context, request.tag),
    toKeptFilter(context, request.scope),
  );
  if (rows.length === 0) throw new ProblemError('briefingEmpty');
  if (rows.length > MAX_BRIEFING_STORIES) {
    throw new ProblemError('briefingTooLarge', { size: rows.length, limit: MAX_BRIEFING_STORIES });
  }

  const stories: BriefingStory[] = [];
  const includedIds: number[] = [];
  for (const { id, keptAt } of rows) {
    const group = getFullStories(context, user.id, includeGroupMembers(db, [id]), () => null);
    const [story, ...copies] = group;
    if (!story) continue;
    stories.push(
      toBriefingStory(context, request.summaries ? story : { ...story, summary: null }, copies, keptAt),
    );
    includedIds.push(...group.map((each) => each.id));
  }

  const at = clock.now();
  const newsroom = getSettings(db)['newsroom.name'];
  const file = await longJobs.run(
    'serializeBriefing',
    { ...getCitationLocale(db), title, newsroom, by: user.name, at, stories },
    format,
  );
  // A publisher may have been excluded, or a story taken down, while the file was being written (P21, P22).
  if (countVisibleStories(db, includedIds) < includedIds.length)
    return createBriefing(context, user, request);
  recordStoryExport(db, { kind: 'briefing', format, userId: user.id, at }, includedIds);
  return file;
}
