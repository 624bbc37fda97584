import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import type { EventsPreview, SkippedEvent } from '../../../src-main/modules/events/model/event.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import type { Preview, SourceStatus } from '../../../src-main/modules/sources/model/source.ts';
import { useTimeFormatter } from '../../ui/useTimeFormatter.ts';
import { LinkButton } from '../../ui/Button.tsx';
import type { SourceDraft } from '../../ui/feature.tsx';
import { Section } from '../../ui/layout.tsx';
import { Badge, ErrorNotice, Notice } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/Table.tsx';
import { StatusBadge } from './badges.tsx';
import { UpdateMovedUrlButton } from './UpdateMovedUrlButton.tsx';
import { createAgendaSourceQuery } from './queries.ts';
import { RaiseSizeLimitButton } from './SizeLimit.tsx';
import { useEventsPreview } from './useEventsPreview.ts';
import { useSourceKinds } from '../../api/settings.ts';

function Skipped({ skipped }: { skipped: SkippedEvent[] }): ReactNode {
  const { t } = useTranslation();
  if (skipped.length === 0) return null;
  const title = t('events.skippedCount', { count: skipped.length });
  const columns: Column<SkippedEvent>[] = [
    { header: t('events.event'), cell: (entry) => entry.title ?? entry.uid ?? '–' },
    { header: t('events.skippedWhy'), cell: ({ problem }) => describeProblem(t, problem) },
  ];
  return (
    <Section title={title}>
      <Table label={title} columns={columns} rows={skipped} getKey={(entry) => skipped.indexOf(entry)} />
    </Section>
  );
}

function Events({ eventsPreview }: { eventsPreview: EventsPreview }): ReactNode {
  const { t } = useTranslation();
  const timeFormatter = useTimeFormatter(eventsPreview.timeZone);
  const { events, total, past, cutOff } = eventsPreview;
  const title = t('events.upcomingCount', { count: total });
  const columns: Column<EventsPreview['events'][number]>[] = [
    {
      header: t('events.event'),
      cell: (event) => (
        <span className="events-summary">
          <span className="events-row-title">{event.title}</span>
          <span className="soft">
            {joinNonEmpty([
              timeFormatter.formatWhen(event.when),
              event.dateCount > 1 && t('events.dateCount', { count: event.dateCount }),
              event.location,
              event.price,
              event.fromLayout && t('events.fromLayout'),
            ])}
          </span>
          <span className="cluster">
            <StatusBadge status={event.status} />
            {event.warnings.map((warning) => (
              <Badge key={warning} tone="warn">
                {t(`events.flag_${warning}`)}
              </Badge>
            ))}
          </span>
        </span>
      ),
      hideHeader: true,
    },
  ];
  return (
    <>
      {cutOff && <Notice tone="warn">{t('events.cutOff')}</Notice>}
      {eventsPreview.hasMorePages && <Notice>{t('events.morePages')}</Notice>}
      <Skipped skipped={eventsPreview.skipped} />
      <Section title={title} hint={past > 0 && t('events.pastCount', { count: past })}>
        {events.length > 0 && (
          <Table label={title} columns={columns} rows={events} getKey={(event) => events.indexOf(event)} />
        )}
      </Section>
    </>
  );
}

/** Lists the events that a calendar or agenda page would import and those it would skip. */
export function SourcePreview({ preview, draft }: { preview: Preview; draft: SourceDraft }): ReactNode {
  const { events, error } = useEventsPreview(preview, draft);
  return error ? <ErrorNotice error={error} /> : events && <Events eventsPreview={events} />;
}

/** Panel for a calendar or agenda source: a link to its events, and the entries that its last fetch skipped. */
export function SourcePanel({ source }: { source: SourceStatus }): ReactNode {
  const { t } = useTranslation();
  const sourceKinds = useSourceKinds();
  const stored = useQuery({
    ...createAgendaSourceQuery(source.id),
    enabled: sourceKinds[source.kind].content === 'events',
  }).data;
  if (!stored) return null;
  return (
    <>
      <div className="cluster">
        <LinkButton to={`/events/${stored.townId}`}>{t('events.openQueue')}</LinkButton>
        <UpdateMovedUrlButton source={source} />
        <RaiseSizeLimitButton source={source} />
      </div>
      <Skipped skipped={stored.skipped} />
    </>
  );
}
