import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import {
  selectMergeTarget,
  type EventDetail,
  type EventSourceEntry,
  type EventRow,
} from '../../../src-main/modules/events/model/vetting.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useTown } from './TownProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { ExternalLink } from '../../ui/external.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { Notice } from '../../ui/states.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { EventSummary } from './EventSummary.tsx';
import { MergeOutcome } from './MergeOutcome.tsx';
import { useEventActions } from './useEventActions.ts';

export function Suggestions({ event }: { event: EventDetail }): ReactNode {
  const { t } = useTranslation();
  const { trackAction } = useEventActions();
  // A pending event is merged into the one that has a verdict.
  const getPreferredEvent = (other: EventRow): EventRow =>
    event.state === 'pending' && other.state !== 'pending' ? other : event;
  function mergeEvent(other: EventRow): void {
    const target = selectMergeTarget<EventRow>(
      getPreferredEvent(other),
      [event, other],
      ({ state }) => state,
    );
    const json = { ids: [event.id, other.id], into: target.id };
    trackAction(fetchJson(api.events.merge.$post({ json })), t('events.merged', { title: target.title }));
  }
  function markDistinct(other: number): void {
    trackAction(
      fetchJson(api.events[':id'].distinct.$post({ ...toIdParam(event.id), json: { other } })),
      t('events.keptApart'),
    );
  }
  return (
    <Section title={t('events.likelyDuplicates')}>
      <ul className="events-items">
        {event.suggestions.map((other) => (
          <li key={other.id}>
            <EventSummary row={other}>
              <MergeOutcome chosen={getPreferredEvent(other)} others={[event, other]} />
            </EventSummary>
            <EditorsOnly>
              <Button onPress={() => mergeEvent(other)}>{t('events.merge')}</Button>
              <Button variant="quiet" onPress={() => markDistinct(other.id)}>
                {t('events.notTheSame')}
              </Button>
            </EditorsOnly>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function SourceEventItem({ listing, isMerged }: { listing: EventSourceEntry; isMerged: boolean }): ReactNode {
  const { t } = useTranslation();
  const { timeFormatter } = useTown();
  const format = useFormat();
  const { trackAction } = useEventActions();
  const { url, merged, missingSince } = listing;
  const name = listing.name || t('events.byHand');
  const unmergeEvent = (): void =>
    trackAction(fetchJson(api.events[':id'].unmerge.$post(toIdParam(listing.id))), t('events.splitOff'));
  return (
    <li>
      <span className="events-summary">
        <span>{url ? <ExternalLink href={url}>{name}</ExternalLink> : name}</span>
        {isMerged && (
          <span className="soft">
            {joinNonEmpty([listing.title, timeFormatter.formatWhen(listing.when), listing.location])}
          </span>
        )}
        {merged && (
          <span className="soft">
            {joinNonEmpty([
              t(merged.automatic ? 'events.mergedByDesk' : 'events.mergedByHand'),
              merged.by,
              format.moment(merged.at),
            ])}
          </span>
        )}
        {missingSince !== null && (
          <span className="events-warn">
            {t('events.missingSince', { time: format.moment(missingSince) })}
          </span>
        )}
      </span>
      {merged && (
        <EditorsOnly>
          <Button onPress={unmergeEvent}>{t('events.split')}</Button>
        </EditorsOnly>
      )}
    </li>
  );
}

/** Shows the result of fetching the event's page (P5) and, if it moved, a button that accepts the new URL (P20). */
function EventPageStatus({ event: { id, page } }: { event: EventDetail }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  if (!page) return null;
  const url = page.movedTo;
  if (page.state !== 'moved' || !url) {
    return (
      <p className="soft">
        {t(`events.page_${page.state}`)} {page.problem && describeProblem(t, page.problem)}
      </p>
    );
  }
  const acceptMovedUrl = (): void =>
    void fetchJson(api.events[':id'].page.$post({ ...toIdParam(id), json: { url } })).then(
      () => feedback.showMessage(t('events.pageDeclared')),
      feedback.showError,
    );
  return (
    <Notice
      tone="warn"
      actions={
        <EditorsOnly>
          <Button onPress={acceptMovedUrl}>{t('events.declarePage')}</Button>
        </EditorsOnly>
      }
    >
      {t('events.page_moved')} <ExternalLink href={url} />
    </Notice>
  );
}

export function SourceEventList({ event }: { event: EventDetail }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t('events.listedBy')}>
      <ul className="events-items">
        {event.listings.map((listing) => (
          <SourceEventItem key={listing.id} listing={listing} isMerged={event.listings.length > 1} />
        ))}
      </ul>
      <EventPageStatus event={event} />
    </Section>
  );
}
