import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '../../../../src-main/modules/sources/model/source.ts';
import { joinNonEmpty } from '../../../../src-main/shared/join-text.ts';
import { useTimeFormatter } from '../../../ui/useTimeFormatter.ts';
import { useFormat } from '../../../ui/format.ts';

/** Lists in brief what a source would import from the page under the current choice. */
export function PickedEntries({ preview }: { preview: Preview }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { items, events, documentText } = preview;
  const timeFormatter = useTimeFormatter(events?.timeZone ?? 'UTC');
  const entries = [
    ...items.map(({ title, published }) => [
      title,
      published === null ? t('picker.noDate') : format.date(published),
    ]),
    ...(events?.events.map(({ title, when, location }) => [
      title,
      joinNonEmpty([timeFormatter.formatWhen(when), location]),
    ]) ?? []),
    ...(documentText ? documentText.split('\n').map((line) => [null, line]) : []),
  ];
  const heading = t(documentText === undefined ? 'picker.entries' : 'picker.watchedText');
  const notes =
    events &&
    joinNonEmpty([
      t('events.upcomingCount', { count: events.total }),
      events.skipped.length > 0 && t('events.skippedCount', { count: events.skipped.length }),
    ]);
  return (
    // A scrollable region must be focusable for keyboard users.
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <section className="sources-picked" aria-label={heading} tabIndex={0}>
      <p className="field-label">{heading}</p>
      <output className="soft">{notes || (entries.length === 0 && t('picker.noEntries'))}</output>
      <ul>
        {entries.map(([title, detail], index) => (
          <li key={index} dir="auto">
            {title && <strong>{title}</strong>}
            <span className={title ? 'soft' : undefined}>{detail}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
