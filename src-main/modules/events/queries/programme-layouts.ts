import type { Db } from '../../../platform/database/connection.ts';
import { decodeJson, schema } from '../../../platform/database/stored-json.ts';

/** What the last accepted read of a programme page found, for comparison with the next read. */
export interface ProgrammeLayout {
  /** The selector of the guessed records. It identifies the design even if the user chose a list. */
  guessedSelector: string | null;
  /**
   * The listings that were not found again when the user chose or accepted the layout. They are never flagged as gone,
   * because the new layout may only read them differently. Null until the first read after that choice.
   */
  retainedIds: number[] | null;
}

const idsSchema = schema.nullable(schema.array<number>());

export function getProgrammeLayout(db: Db, sourceId: number): ProgrammeLayout {
  const row = db.get<Record<keyof ProgrammeLayout, string | null>>(
    'select guessed_selector as guessedSelector, retained_ids as retainedIds from programme_layouts where source_id = ?',
    sourceId,
  );
  return row
    ? { ...row, retainedIds: decodeJson(row.retainedIds, idsSchema) }
    : { guessedSelector: null, retainedIds: [] };
}

export function saveProgrammeLayout(
  db: Db,
  sourceId: number,
  { guessedSelector, retainedIds }: ProgrammeLayout,
): void {
  db.run(
    'insert or replace into programme_layouts (source_id, guessed_selector, retained_ids) values (?, ?, ?)',
    sourceId,
    guessedSelector,
    retainedIds && JSON.stringify(retainedIds),
  );
}
