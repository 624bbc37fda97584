import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type {
  DuplicateSuggestion,
  VenueSuggestion,
} from '../../../../src-main/modules/events/model/suggestions.ts';
import { joinNonEmpty } from '../../../../src-main/shared/join-text.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { EventSummary } from '../EventSummary.tsx';
import { MergeOutcome } from '../MergeOutcome.tsx';
import { useEventActions } from '../useEventActions.ts';
import { ChecklistDialog } from './ChecklistDialog.tsx';
import { useTownScope } from './scope.ts';

const suggestionsApi = api['event-suggestions'];
/** Fetched once per dialog: no topic refetches it, and it is not cached. */
const SNAPSHOT_OPTIONS = { gcTime: 0 };

function DuplicatePair({ events, pairs }: DuplicateSuggestion): ReactNode {
  const { t } = useTranslation();
  const kept = events.find(({ state }) => state !== 'pending') ?? events[0];
  return (
    <span className="events-pair">
      {events.map((row) => (
        <EventSummary key={row.id} row={row} />
      ))}
      {pairs.length > 1 && <span className="soft">{t('events.dateCount', { count: pairs.length })}</span>}
      <MergeOutcome chosen={kept} others={events} />
    </span>
  );
}

export function DuplicatesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { awaitAction, trackAction } = useEventActions();
  const scope = useTownScope();
  const query = useQuery({
    queryKey: [[], 'duplicate-suggestions', scope],
    queryFn: () => fetchJson(suggestionsApi.duplicates.$get({ query: scope })),
    ...SNAPSHOT_OPTIONS,
  });

  async function mergeDuplicates(suggestions: DuplicateSuggestion[]): Promise<void> {
    const pairs = suggestions.flatMap((each) => each.pairs);
    const request = fetchJson(suggestionsApi.duplicates.$post({ json: { pairs } }));
    const { skippedCount } = await request;
    const messages = [
      t('events.mergedCount', { count: pairs.length - skippedCount }),
      skippedCount > 0 && t('events.leftApartCount', { count: skippedCount }),
    ];
    trackAction(request, joinNonEmpty(messages));
  }

  return (
    <ChecklistDialog
      {...{ query, onClose }}
      title={t('events.duplicatesSuggested')}
      hint={t('events.duplicatesHint')}
      emptyTitle={t('events.noDuplicates')}
      getSubmitLabel={(count) => t('events.mergeSelected', { count })}
      isPreselected={({ isProbable }) => isProbable}
      renderItem={(suggestion) => <DuplicatePair {...suggestion} />}
      onDismiss={({ pairs }) => {
        const [id, otherId] = pairs[0]!;
        return awaitAction(
          fetchJson(
            api.events[':id'].distinct.$post({ param: { id: String(id) }, json: { other: otherId } }),
          ),
          t('events.suggestionDismissed'),
        );
      }}
      onSubmit={mergeDuplicates}
    />
  );
}

function VenueSpellings({ name, address, locations, eventCount }: VenueSuggestion): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="events-summary">
      <span>
        <strong>{name}</strong>{' '}
        <span className="soft">
          {joinNonEmpty([address, t('events.upcomingCount', { count: eventCount })])}
        </span>
      </span>
      <span className="soft events-spellings">
        {locations.map((location) => (
          <span key={location}>{location}</span>
        ))}
      </span>
    </span>
  );
}

export function VenueSuggestionsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { awaitAction } = useEventActions();
  const scope = useTownScope();
  const query = useQuery({
    queryKey: [[], 'venue-suggestions', scope],
    queryFn: () => fetchJson(suggestionsApi.venues.$get({ query: scope })),
    ...SNAPSHOT_OPTIONS,
  });

  return (
    <ChecklistDialog
      {...{ query, onClose }}
      title={t('events.venuesSuggested')}
      hint={t('events.venuesSuggestedHint')}
      emptyTitle={t('events.noVenues')}
      getSubmitLabel={(count) => t('events.saveVenues', { count })}
      renderItem={(suggestion) => <VenueSpellings {...suggestion} />}
      onDismiss={(json) =>
        awaitAction(fetchJson(suggestionsApi.venues.dismiss.$post({ json })), t('events.suggestionDismissed'))
      }
      onSubmit={(suggestions) =>
        awaitAction(
          fetchJson(suggestionsApi.venues.$post({ json: { suggestions } })),
          t('events.venuesSaved', { count: suggestions.length }),
        )
      }
    />
  );
}
