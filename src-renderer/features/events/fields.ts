import { useTranslation } from 'react-i18next';
import type { EventFields, EventField, EventStatus } from '../../../src-main/modules/events/model/event.ts';
import type { EventAction, EventDetail, EventEdit } from '../../../src-main/modules/events/model/vetting.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useTown } from './TownProvider.tsx';

/** Returns a function that formats an event field's value for display. */
export function useFieldText(): (field: EventField, value: EventFields[EventField] | undefined) => string {
  const { t } = useTranslation();
  const { timeFormatter } = useTown();
  return (field, value) => {
    if (value === null || value === undefined) return '';
    if (typeof value === 'object') return timeFormatter.formatWhen(value);
    return field === 'status' ? t(`events.status_${value as EventStatus}`) : value;
  };
}

export function sendEdit(
  { id, version }: Pick<EventDetail, 'id' | 'version'>,
  edit: Omit<EventEdit, 'version'>,
): Promise<EventAction> {
  return fetchJson(api.events[':id'].$patch({ ...toIdParam(id), json: { version, ...edit } }));
}

/** Returns the fields of the date `dateKey` of a series, or the event's own fields if there is no such date. */
export function getOccurrenceFields(event: EventDetail, dateKey: string | undefined): EventFields {
  const date = event.dates.find(({ key }) => key === dateKey);
  if (!date) return event.facts;
  const { start, end, allDay, status, details } = date;
  return { ...event.facts, ...details, status, when: { start, end, allDay } };
}
