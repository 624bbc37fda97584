import { describe, expect, test } from 'vitest';
import {
  decisionSchema,
  listingSchema,
  pageMetadataSchema,
  scheduleSchema,
  skippedEventsSchema,
  viewSummarySchema,
} from '../../../src-main/modules/events/queries/schemas.ts';
import { decodeJson, schema, type JsonSchema } from '../../../src-main/platform/database/stored-json.ts';
import { openSample } from '../../support/samples.ts';

interface Example {
  id: number;
  label: string;
  note: string | null;
  children: { isActive: boolean }[];
  parent?: { isActive: boolean };
}

const childSchema = schema.object<{ isActive: boolean }>({ isActive: schema.withDefault(true) });
const exampleSchema = schema.object<Example>({
  id: schema.asStored,
  label: schema.withDefault('untitled'),
  note: schema.nullable(),
  children: schema.array(childSchema),
  parent: schema.optional(childSchema),
});

describe('decodeJson', () => {
  test('fills in absent fields at every depth, and leaves an optional field absent', () => {
    expect(decodeJson('{"id":1,"children":[{}]}', exampleSchema)).toStrictEqual({
      id: 1,
      label: 'untitled',
      note: null,
      children: [{ isActive: true }],
    });
    expect(decodeJson('{"id":1,"parent":{}}', exampleSchema).parent).toEqual({ isActive: true });
  });

  test('keeps falsy values, unknown fields and the key order', () => {
    const json = '{"removed":[1],"children":[{"isActive":false,"extra":0}],"note":"","label":"","id":0}';
    expect(JSON.stringify(decodeJson(json, exampleSchema))).toBe(json);
  });

  test('returns a new default value for SQL NULL and for a missing row', () => {
    decodeJson(null, exampleSchema).children.push({ isActive: false });
    expect(decodeJson(undefined, exampleSchema).children).toEqual([]);
    expect(decodeJson(null, schema.nullable(exampleSchema))).toBeNull();
  });

  test('extends a tuple with its defaults', () => {
    const pairSchema = schema.tuple<[string, number]>([schema.asStored, schema.withDefault(7)]);
    expect(decodeJson('["a"]', pairSchema)).toEqual(['a', 7]);
  });

  test('gives an old listing and its approved copy the same defaults', () => {
    const json = '{"details":{"title":"Jazz"},"dates":[{"start":5}]}';
    const listing = decodeJson(json, listingSchema);
    expect(listing).toMatchObject({
      series: false,
      details: { title: 'Jazz', doors: null },
      dates: [{ start: 5, key: '', status: 'scheduled' }],
    });
    expect(decodeJson(`{"seen":${json}}`, decisionSchema)).toEqual({ seen: listing });
  });
});

const EVENT_COLUMNS: [table: string, column: string, valueSchema: (stored: never) => unknown][] = [
  ['event_listings', 'listing', listingSchema],
  ['event_listings', 'schedule', scheduleSchema],
  ['events', 'decision', decisionSchema],
  ['event_pages', 'facts', pageMetadataSchema],
  ['event_views', 'summary', viewSummarySchema],
  ['agenda_sources', 'skipped', skippedEventsSchema],
];

test.each([11, 12, 13])('decoding keeps all event JSON that format %i stored', (format) => {
  const { db } = openSample(format).app;
  for (const [table, column, valueSchema] of EVENT_COLUMNS) {
    const values = db.column<string>(`select ${column} from ${table} where ${column} is not null`);
    expect(values.length, `${table}.${column}`).toBeGreaterThan(0);
    for (const json of values)
      expect(decodeJson(json, valueSchema as JsonSchema<unknown>)).toMatchObject(JSON.parse(json));
  }
});
