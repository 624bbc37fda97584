import type { AppContext } from '../../src-main/app-context.ts';
import { listReportedEvents } from '../../src-main/modules/events/vetting/report.ts';

/** Maps keys such as `story 12` to states. A key whose value is undefined is not compared. */
export type StateSnapshot = Map<string, string | undefined>;

export function readStateSnapshot(app: AppContext): StateSnapshot {
  const rows = app.db.all<{ key: string; value: string }>(
    `select 'story ' || story_id as key, concat_ws(' ', state, note) as value from queue left join verdicts using (story_id)
     union all select 'headline ' || title, 'held' from stories
     union all select 'publisher ' || domain, 'excluded' from exclusions`,
  );
  return new Map([
    ...rows.map(({ key, value }) => [key, value] as const),
    ...listReportedEvents(app, undefined).map(({ id, state }) => [`event ${id}`, state] as const),
  ]);
}

export const diffStates = (expected: StateSnapshot, actual: StateSnapshot): string[] =>
  [...expected]
    .filter(([key, value]) => value !== undefined && (actual.get(key) ?? 'gone') !== value)
    .map(([key, value]) => `${key} is "${actual.get(key)}", and should be "${value}"`);

/** Tracks the decisions that the server has acknowledged. A decision pending at a kill must be applied atomically. */
export class DecisionTracker {
  acknowledged: StateSnapshot = new Map();
  pending: StateSnapshot | undefined;
  count = 0;

  async recordDecision(
    changes: Iterable<readonly [string, string | undefined]>,
    sendRequest: () => Promise<unknown>,
  ): Promise<void> {
    this.pending = new Map([...this.acknowledged, ...changes]);
    await sendRequest();
    this.acknowledged = this.pending;
    this.pending = undefined;
    this.count++;
  }

  /**
   * Compares `actual` with the acknowledged state. The pending decision counts as acknowledged if it was fully applied.
   */
  findViolations(actual: StateSnapshot): string[] {
    if (this.pending && diffStates(this.pending, actual).length === 0) this.acknowledged = this.pending;
    this.pending = undefined;
    return diffStates(this.acknowledged, actual);
  }
}
