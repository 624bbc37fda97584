import { z } from 'zod';
import { normalizeText, toSingleLine } from '../../parsers/plain-text.ts';
import { ProblemError } from '../../shared/problem.ts';
import { floorToDay, parseLocalDate, toLocalTime } from '../../shared/time-zones.ts';
import { parseUrlInput } from '../../shared/url.ts';
import type { Town } from '../events/model/town.ts';
import { parseWhenDraft } from '../events/model/when-draft.ts';
import {
  FIELD_LENGTHS,
  SUBMISSION_LIMITS,
  type FormErrors,
  type FormField,
  type FormKind,
  type FormValues,
} from './model.ts';

const FIELDS = Object.keys(FIELD_LENGTHS) as FormField[];
const REQUIRED_FIELDS: Record<FormKind, FormField[]> = {
  event: ['town', 'title', 'date', 'location', 'organiser', 'contact'],
  calendar: ['town', 'calendarUrl', 'organiser', 'contact'],
};
const CONTACT_PATTERN = /\S@\S+\.\S|(?:\d\D{0,3}){6}/;

export const isRequiredField = (kind: FormKind, field: FormField): boolean =>
  REQUIRED_FIELDS[kind].includes(field);

/** Reads every field of a URL-encoded `body` as normalized text. A missing one is empty. */
export function parseFormValues(body: string): FormValues {
  const params = new URLSearchParams(body);
  const entries = FIELDS.map((field) => {
    const normalize = field === 'description' || field === 'message' ? normalizeText : toSingleLine;
    return [field, normalize(params.get(field) ?? '')];
  });
  return Object.fromEntries(entries);
}

function isValidUrl(text: string): boolean {
  try {
    return !new URL(parseUrlInput(text)).username;
  } catch (error) {
    if (error instanceof ProblemError) return false;
    throw error;
  }
}

function validateDates(values: FormValues, { timeZone }: Town, now: number): FormErrors {
  const errors: FormErrors = {};
  for (const field of ['date', 'endDate'] as const)
    if (values[field] && !z.iso.date().safeParse(values[field]).success) errors[field] = 'invalid';
  for (const field of ['time', 'endTime'] as const)
    if (values[field] && !z.iso.time({ precision: -1 }).safeParse(values[field]).success)
      errors[field] = 'invalid';
  if (values.endTime && !values.time) errors.time = 'required';
  if (!values.date || Object.keys(errors).length > 0) return errors;
  const lastDayField = values.endDate ? 'endDate' : 'date';
  const aheadMs = parseLocalDate(values[lastDayField]) - floorToDay(toLocalTime(now, timeZone));
  if (!parseWhenDraft(values, timeZone)) return { endDate: 'endsEarly' };
  if (aheadMs < 0) return { [lastDayField]: 'past' };
  return aheadMs > SUBMISSION_LIMITS.horizonMs ? { [lastDayField]: 'tooFar' } : {};
}

/** Returns an empty object if `values` are valid. `town` is the one that `values.town` names, if it exists. */
export function validateForm(
  kind: FormKind,
  values: FormValues,
  town: Town | undefined,
  now: number,
): FormErrors {
  const errors: FormErrors = !town
    ? { town: 'required' }
    : kind === 'event'
      ? validateDates(values, town, now)
      : {};
  for (const field of FIELDS) {
    const value = values[field];
    if (value === '') {
      if (isRequiredField(kind, field)) errors[field] = 'required';
    } else if (value.length > FIELD_LENGTHS[field]) errors[field] ??= 'tooLong';
    else if ((field === 'url' || field === 'calendarUrl') && !isValidUrl(value)) errors[field] = 'badUrl';
    else if (field === 'contact' && !CONTACT_PATTERN.test(value)) errors[field] = 'badContact';
  }
  return errors;
}
