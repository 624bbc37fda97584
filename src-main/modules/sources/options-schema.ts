import { z } from 'zod';
import { urlText, shortText } from '../../platform/api/middleware.ts';
import { listSourceKinds } from '../../crawler/source-kind.ts';
import { PAGES_SETTINGS } from './model/source.ts';
import { DAY } from '../../shared/units.ts';

export const agendaOptionsSchema = z
  .object({
    town: shortText,
    region: z.boolean(),
    timeZone: shortText,
    country: shortText,
    publicPage: urlText.nullable(),
    defaultVenue: shortText.nullable(),
    defaultCategory: shortText.nullable(),
    maxBytes: z.int().nullable(),
    localTimes: z.boolean(),
  })
  .partial();

/** Their syntax and length are checked by `assertValidSelectors`, whose errors name the cause. */
export const selectorsSchema = z
  .object({
    record: z.string(),
    title: z.string().optional(),
    link: z.string().optional(),
    date: z.string().optional(),
    time: z.string().optional(),
  })
  .nullable();

export const kindSchema = z.enum(listSourceKinds());
export const pagesSettingSchema = z.enum(PAGES_SETTINGS);
export const sourceOptionsSchema = z
  .object({
    title: shortText.nullable(),
    folder: shortText.nullable(),
    pages: pagesSettingSchema,
    selectors: selectorsSchema,
    sections: z.array(shortText).max(500),
    intervalMs: z
      .int()
      .max(30 * DAY)
      .nullable(),
    agenda: agendaOptionsSchema,
  })
  .partial();
