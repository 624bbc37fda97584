import type { Briefing, BriefingStory } from '../model.ts';
import { joinNonEmpty } from '../../../shared/join-text.ts';
import { createCitationFormatter } from './citation.ts';

export interface Entry extends Pick<BriefingStory, 'link' | 'summary' | 'language' | 'copies'> {
  headline: string;
  credit: string;
  warning: string | null;
  notes: { text: string; signature: string }[];
  tags: string | null;
}

/** Localized content shared by all briefing formats. */
export interface Outline extends Pick<Briefing, 'title' | 'language'> {
  byline: string;
  alsoIn: string;
  entries: Entry[];
}

export function buildOutline(briefing: Briefing): Outline {
  const { t, formatDateTime, formatHeadline, getCreditParts } = createCitationFormatter(briefing);
  const { title, language, newsroom, by, at, stories } = briefing;
  const [note, tags, changed] = [
    t('annotations.note'),
    t('annotations.tagsLabel'),
    t('briefings.changedSinceKept'),
  ];
  return {
    title,
    language,
    byline: joinNonEmpty([
      newsroom,
      by,
      formatDateTime(at),
      t('common.storyCount', { count: stories.length }),
    ]),
    alsoIn: t('briefings.alsoIn'),
    entries: stories.map((story) => ({
      ...story,
      headline: formatHeadline(story),
      credit: joinNonEmpty(getCreditParts(story)),
      warning: story.changed ? changed : null,
      notes: story.notes.map((each) => ({
        text: each.text,
        signature: joinNonEmpty([note, each.by, formatDateTime(each.at)]),
      })),
      tags: story.tags.length > 0 ? `${tags} ${story.tags.join(', ')}` : null,
    })),
  };
}
