import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventField } from '../../../src-main/modules/events/model/event.ts';
import type { EventDetail, FieldOrigin } from '../../../src-main/modules/events/model/vetting.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ExternalLink } from '../../ui/external.tsx';
import { Slot } from '../../ui/feature.tsx';
import { useFormat } from '../../ui/format.ts';
import { DescriptionList, Section } from '../../ui/layout.tsx';
import { Notice } from '../../ui/states.tsx';
import { Changes } from './Changes.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { getOccurrenceFields, sendEdit, useFieldText } from './fields.ts';
import { SourceEventList, Suggestions } from './SourceEventList.tsx';
import { StateBadge, StatusBadge } from './badges.tsx';
import { OutdatedEdits } from './OutdatedEdits.tsx';
import { SeriesDates } from './SeriesDates.tsx';
import { TownNotice } from './SetTown.tsx';
import { useRegion, useTownName } from './towns.ts';
import { useEventActions } from './useEventActions.ts';
import { RepeatDates } from './vetting/RepeatDates.tsx';

const LISTED_FIELDS = ['when', 'doors', 'location', 'price', 'category', 'practical'] as const;

function useOriginText(): (origin: FieldOrigin) => string {
  const { t } = useTranslation();
  const format = useFormat();
  return (origin) => {
    if (origin.kind === 'rule') return joinNonEmpty([t('events.origin_rule'), origin.by]);
    if (origin.kind === 'editor')
      return joinNonEmpty([t('events.editedAt', { when: format.moment(origin.at) }), origin.by]);
    return t(`events.origin_${origin.kind}`, { name: 'name' in origin ? origin.name : '' });
  };
}

/** Lists the origin of each field, with a button that reverts an edited field to the source's value. */
function Provenance({ event }: { event: EventDetail }): ReactNode {
  const { t } = useTranslation();
  const [formatField, formatOrigin] = [useFieldText(), useOriginText()];
  const { trackAction } = useEventActions();
  const origins = Object.entries(event.origins) as [EventField, FieldOrigin][];
  const hasSource = event.listings.some(({ sourceId }) => sourceId !== null);
  const edits = origins.filter(([, { kind }]) => kind === 'editor' && hasSource);
  const groups = Map.groupBy(
    origins.filter((entry) => !edits.includes(entry)),
    ([, origin]) => formatOrigin(origin),
  );
  const getFieldLabel = (field: EventField): string => t(`events.field_${field}`);
  return (
    <Section title={t('events.provenance')}>
      <ul className="events-items">
        {edits.map(([field, origin]) => (
          <li key={field}>
            <span className="events-summary">
              <span>{joinNonEmpty([getFieldLabel(field), formatOrigin(origin)])}</span>
              <span className="soft truncate">
                {t('events.atSource', { value: formatField(field, event.sourceFacts[field]) || '–' })}
              </span>
            </span>
            <EditorsOnly>
              <IconButton
                icon={Undo2}
                label={t('events.revert', { field: getFieldLabel(field) })}
                onPress={() => trackAction(sendEdit(event, { revert: [field] }), t('events.reverted'))}
              />
            </EditorsOnly>
          </li>
        ))}
        {[...groups].map(([origin, fields]) => (
          <li key={origin}>
            <span className="events-summary">
              <span>{origin}</span>
              <span className="soft">{fields.map(([field]) => getFieldLabel(field)).join(', ')}</span>
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

interface EventViewProps {
  event: EventDetail;
  /** Key of the selected date of a series. */
  dateKey: string;
  onEditDate: (dateKey: string) => void;
  onEditRepeat: (id: number) => void;
}

export function EventView({ event, dateKey, onEditDate, onEditRepeat }: EventViewProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const formatField = useFieldText();
  const eventFields = getOccurrenceFields(event, dateKey);
  const { decided, snoozedUntil, link } = event;
  const [getTownName, region] = [useTownName(), useRegion()];
  const { townChosen } = event;
  const townSummary = joinNonEmpty([
    region?.isInUse && getTownName(event.townId),
    townChosen && t('regions.chosenAt', { when: format.moment(townChosen.at) }),
    townChosen?.by,
  ]);
  const verdictSummary = joinNonEmpty([
    snoozedUntil !== null && t('events.snoozedUntil', { time: format.moment(snoozedUntil) }),
    decided && t('events.decided', { time: format.moment(decided.at) }),
    decided?.isRule && t('eventRules.byRule'),
    decided?.by,
    event.isInherited && t('events.inherited'),
    event.note,
  ]);
  return (
    <>
      <header className="events-head">
        <p className="kicker">{joinNonEmpty(event.sourceNames) || t('events.byHand')}</p>
        <h2 className="headline">{eventFields.title}</h2>
        <p className="cluster soft">
          <StatusBadge status={eventFields.status} />
          <StateBadge state={event.state} />
          {verdictSummary}
          {link && (
            <ExternalLink href={link}>
              {t('stories.originalAt', { site: URL.parse(link)?.hostname.replace(/^www\./, '') })}
            </ExternalLink>
          )}
        </p>
      </header>
      <Slot name="EventNotice" props={{ event }} />
      {event.warnings.length > 0 && (
        <Notice tone="warn">
          {event.warnings.map((warning) => (
            <p key={warning}>{t(`events.warning_${warning}`)}</p>
          ))}
        </Notice>
      )}
      <TownNotice event={event} />
      {event.fromLayout && <p className="soft">{t('events.fromLayoutNote')}</p>}
      {event.changes.length > 0 ? <Changes event={event} /> : <OutdatedEdits event={event} />}
      <div className="events-fields">
        <DescriptionList
          entries={[
            ...LISTED_FIELDS.map((field): [string, string] => [
              t(`events.field_${field}`),
              joinNonEmpty([
                formatField(field, eventFields[field]),
                field === 'when' && event.dateCount > 1 && t('events.dateCount', { count: event.dateCount }),
              ]),
            ]),
            [t('events.town'), townSummary],
          ]}
        />
      </div>
      {event.suggestions.length > 0 && <Suggestions event={event} />}
      {eventFields.description && <p className="prose events-text">{eventFields.description}</p>}
      {(event.dates.length > 1 || event.dates[0]?.skipped) && (
        <SeriesDates event={event} dateKey={dateKey} onEdit={onEditDate} />
      )}
      {event.repeats.length > 1 && <RepeatDates event={event} onEdit={onEditRepeat} />}
      <SourceEventList event={event} />
      <Provenance event={event} />
    </>
  );
}
