import type { Changes, Topic } from '../../shared/status.ts';
import type { Db } from './connection.ts';

function recordChanges(db: Db, topics: Topic[]): void {
  for (const topic of new Set(topics)) {
    db.run(
      'replace into changes (topic, version) values (?, (select coalesce(max(version), 0) + 1 from changes))',
      topic,
    );
  }
}

/** Notifies renderers, background jobs and caches, in all processes, that `topics` have changed. */
export function markChanged(db: Db, ...topics: Topic[]): void {
  for (const topic of topics) {
    db.deferUntilCommit(recordChanges, topic);
    db.memo.delete(topic);
  }
}

export function getChangesSince(db: Db, since: number): Changes {
  const rows = db.all<{ topic: Topic; version: number }>('select topic, version from changes');
  return {
    version: Math.max(0, ...rows.map((row) => row.version)),
    topics: rows.filter((row) => row.version > since).map((row) => row.topic),
  };
}

export const getLatestChangeVersion = (db: Db): number => getChangesSince(db, 0).version;

export function getTopicVersion(db: Db, topic: Topic): number {
  return db.value<number>('select version from changes where topic = ?', topic) ?? 0;
}

/** Returns the cached result of `load`, which is called again only after `topic` has changed. */
export function memoizeByTopic<Value>(db: Db, topic: Topic, load: (db: Db) => Value): Value {
  let memo = db.memo.get(topic);
  if (memo?.validatedTransactionId === undefined || memo.validatedTransactionId !== db.openTransactionId) {
    const version = getTopicVersion(db, topic);
    if (memo?.version !== version) db.memo.set(topic, (memo = { version, values: new Map() }));
    memo.validatedTransactionId = db.openTransactionId;
  }
  if (!memo.values.has(load)) memo.values.set(load, load(db));
  return memo.values.get(load) as Value;
}

/** Memoizes `createValue` per connection. A rollback clears the value, as it may reflect uncommitted writes. */
export function memoizePerConnection<Value>(db: Db, createValue: () => Value): Value {
  let memo = db.memo.get('remembered');
  if (!memo) db.memo.set('remembered', (memo = { version: 0, values: new Map() }));
  if (!memo.values.has(createValue)) memo.values.set(createValue, createValue());
  return memo.values.get(createValue) as Value;
}
