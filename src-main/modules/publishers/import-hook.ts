import type { ImportHook } from '../stories/import/import-hook.ts';
import { extendTakedowns } from './erasure/queries.ts';

export const takeDownNewVersions: ImportHook = ({ db }, { source, blocked = [], rewritten }) =>
  extendTakedowns(
    db,
    source.id,
    blocked,
    rewritten.map(({ after }) => after),
  );
