import { createTranslator } from '../../../platform/i18n/index.ts';
import type { Briefing, BriefingStory } from '../model.ts';
import { toLocalTime } from '../../../shared/time-zones.ts';
import { serializeCsv, type Cell } from '../../../serializers/csv.ts';

export function serializeBriefingCsv({ language, timeZone, stories }: Briefing): string {
  const t = createTranslator(language);
  // A date-time format that every spreadsheet parses, in the app's time zone.
  const formatTime = (instant: number | null): Cell =>
    instant && new Date(toLocalTime(instant, timeZone)).toISOString().slice(0, 16).replace('T', ' ');
  const columns: [string, (story: BriefingStory) => Cell][] = [
    [t('briefings.headline'), ({ title }) => title],
    [t('briefings.outlet'), ({ outlet }) => outlet],
    [t('briefings.author'), ({ author }) => author],
    [t('briefings.published'), ({ publishedAt }) => formatTime(publishedAt)],
    [t('briefings.link'), ({ link }) => link],
    [t('briefings.summary'), ({ summary }) => summary],
    [
      t('annotations.notes'),
      ({ notes }) => notes.map(({ by, text }) => (by ? `${by}: ${text}` : text)).join('\n\n'),
    ],
    [t('annotations.tags'), ({ tags }) => tags.join(', ')],
    [t('briefings.copies'), ({ copies }) => copies.map(({ outlet, link }) => `${outlet} ${link}`).join('\n')],
    [t('briefings.keptBy'), ({ keptBy }) => keptBy],
    [t('briefings.keptAt'), ({ keptAt }) => formatTime(keptAt || null)],
    [t('briefings.warning'), ({ changed }) => (changed ? t('briefings.changedSinceKept') : null)],
  ];
  return serializeCsv(
    columns.map(([heading]) => heading),
    stories.map((story) => columns.map(([, getCell]) => getCell(story))),
  );
}
