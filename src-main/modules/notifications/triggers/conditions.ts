import type { AppContext } from '../../../app-context.ts';
import { DAY } from '../../../shared/units.ts';
import { hasOutboxRow, type NewOutboxRow } from '../queries/outbox.ts';
import { listFailingSources, listOpenRequestDeadlines } from '../queries/subjects.ts';
import { listSubscriptions } from '../queries/subscriptions.ts';
import { createOutboxRow } from './outbox-rows.ts';

const REQUEST_WARNING_MS = DAY;

/**
 * Returns the rows that the outbox lacks for current conditions: one per outage of a source, and two per request, when
 * its deadline is near and when it has passed.
 */
export function findNewConditionRows({ db, clock }: AppContext): NewOutboxRow[] {
  const now = clock.now();
  const listConditions = {
    source: () =>
      listFailingSources(db).map(({ id, lastSuccessAt }) => ({
        subjectId: id,
        itemKey: String(lastSuccessAt),
      })),
    request: () =>
      listOpenRequestDeadlines(db)
        .filter(({ dueAt }) => dueAt - now <= REQUEST_WARNING_MS)
        .map(({ id, dueAt }) => ({ subjectId: id, itemKey: `${dueAt > now ? 'near' : 'overdue'}:${dueAt}` })),
  };
  return (['source', 'request'] as const).flatMap((trigger) => {
    const subscriptions = listSubscriptions(db, trigger);
    const conditions = subscriptions.length > 0 ? listConditions[trigger]() : [];
    return subscriptions
      .flatMap((subscription) =>
        conditions.map((condition) => createOutboxRow(subscription, { ...condition, storyId: null })),
      )
      .filter((row) => !hasOutboxRow(db, row));
  });
}
