import type { Problem } from '../../shared/problem.ts';

/**
 * Fills in the parts of a stored value that are absent because an earlier version did not write them. It never rejects
 * or removes anything, and keeps the key order, on which stored digests depend. It modifies `stored` in place, because
 * copying or validating would slow down the lists.
 */
export type JsonSchema<Value> = (stored: Value | undefined) => Value;

/** Every required property of `Value` must be listed, so adding one does not compile until it has a schema. */
export type FieldSchemas<Value> = { [Key in keyof Value]: JsonSchema<Value[Key]> };

function fillFields<Value extends object>(
  fields: FieldSchemas<Value>,
  create: () => object,
): JsonSchema<Value> {
  const keys = (Object.keys(fields) as (keyof Value)[]).filter((key) => fields[key] !== schema.asStored);
  return (stored = create() as Value) => {
    for (const key of keys) {
      const value = fields[key](stored[key]);
      if (value !== stored[key]) stored[key] = value;
    }
    return stored;
  };
}

export const schema = {
  /** For a value that every released version has written. Never use it for a new field. */
  asStored: <Value>(stored: Value | undefined): Value => stored as Value,

  withDefault:
    <Value extends string | number | boolean | null>(defaultValue: NoInfer<Value>): JsonSchema<Value> =>
    (stored = defaultValue) =>
      stored,

  /** Defaults to null. */
  nullable:
    <Value>(inner?: JsonSchema<Value>): JsonSchema<Value | null> =>
    (stored = null) =>
      stored !== null && inner ? inner(stored) : stored,

  /** An absent value stays absent. */
  optional:
    <Value>(inner: JsonSchema<Value>): JsonSchema<Value | undefined> =>
    (stored) =>
      stored && inner(stored),

  /** Defaults to an empty array. */
  array:
    <Item>(item?: JsonSchema<Item>): JsonSchema<Item[]> =>
    (stored = []) =>
      item ? stored.map(item) : stored,

  /** Defaults to an object with the default of each field. */
  object: <Value extends object>(fields: FieldSchemas<NoInfer<Value>>): JsonSchema<Value> =>
    fillFields<Value>(fields, () => ({})),

  tuple: <Value extends unknown[]>(items: FieldSchemas<NoInfer<Value>>): JsonSchema<Value> =>
    fillFields<Value>(items, () => []),
};

/** Parses a JSON column and fills in its defaults. SQL NULL or a missing row gives the default of `valueSchema`. */
export function decodeJson<Value>(json: string | null | undefined, valueSchema: JsonSchema<Value>): Value {
  return valueSchema(typeof json === 'string' ? JSON.parse(json) : undefined);
}

/** Parses JSON that the query itself built with `json_object` or `json_group_array`. It is not stored, so it has no schema. */
export function parseQueryJson<Value>(json: string): Value {
  return JSON.parse(json);
}

export const problemSchema = schema.object<Problem>({ code: schema.asStored });
const nullableProblemSchema = schema.nullable(problemSchema);

export function decodeProblem(json: string | null | undefined): Problem | null {
  return decodeJson(json, nullableProblemSchema);
}
