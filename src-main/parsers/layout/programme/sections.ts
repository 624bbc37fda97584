import type { PageText, SectionHeading } from './page-text.ts';
import type { RecordRange } from './record-ranges.ts';
import type { ProgrammeRecord } from './records.ts';

/** The share of a list's dated records that must be bare dates for the list to be a schedule of one recurring event. */
const MIN_BARE_DATE_SHARE = 0.75;
/** A drop of this many months between two consecutive records is the turn of the year. */
const YEAR_WRAP_MONTHS = 9;

interface Section {
  titleHeading?: SectionHeading;
  year?: number | null;
}

/** Returns, for each of `ranges`, the title and the year of the headings before it that are outside the records. */
function listSections({ sectionHeadings }: PageText, ranges: RecordRange[]): Section[] {
  let section: Section = {};
  let index = 0;
  return ranges.map(({ start }, rangeIndex) => {
    for (let heading; (heading = sectionHeadings[index]) && heading.end <= start; index++) {
      const previous = ranges[rangeIndex - 1];
      const isWholeRecord = heading.start === previous?.start && heading.end === previous.end;
      if (previous && heading.start < previous.end && !isWholeRecord) continue;
      section = { titleHeading: heading.title ? heading : section.titleHeading, year: heading.year };
    }
    return section;
  });
}

/** True if `records` are consecutive dates without titles. The days of a date picker have neither a year nor a time. */
function isSchedule(records: ProgrammeRecord[], ranges: RecordRange[]): boolean {
  const bareCount = records.filter(
    ({ title, date, dayHeading, times }, index) =>
      !title &&
      date &&
      !dayHeading &&
      (date.first.year || times.start !== null) &&
      (ranges[index - 1]?.end === ranges[index]?.start || ranges[index]?.end === ranges[index + 1]?.start),
  ).length;
  return bareCount > 1 && bareCount >= records.filter(({ date }) => date).length * MIN_BARE_DATE_SHARE;
}

/** Completes `records`, one per entry of `ranges`, with the year of their section and, in a schedule, with its title. */
export function applySectionHeadings(
  page: PageText,
  records: ProgrammeRecord[],
  ranges: RecordRange[],
): void {
  const sections = listSections(page, ranges);
  let previousMonth = 0;
  for (const [index, { date }] of records.entries()) {
    const section = sections[index];
    if (!date || !section?.year) continue;
    const month = date.first.month ?? 0;
    if (section === sections[index - 1] && previousMonth - month >= YEAR_WRAP_MONTHS) section.year++;
    previousMonth = month;
    if (!date.last?.year) date.first.year ??= section.year;
  }
  if (!isSchedule(records, ranges)) return;
  for (const [index, record] of records.entries()) {
    const heading = sections[index]?.titleHeading;
    if (record.date && !record.dayHeading && heading?.title)
      record.title ??= {
        text: heading.title,
        element: record.element,
        confidence: 0,
        sharesDateSegment: false,
        isSectionHeading: true,
      };
  }
}
