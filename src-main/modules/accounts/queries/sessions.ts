import type { User } from '../../../shared/user.ts';
import type { Db } from '../../../platform/database/connection.ts';

export function saveSession(db: Db, tokenHash: string, userId: number, now: number): void {
  db.run('replace into sessions (token, user_id, seen_at) values (?, ?, ?)', tokenHash, userId, now);
}

export function findSession(db: Db, tokenHash: string): (User & { seenAt: number }) | undefined {
  return db.get(
    `select id, name, role, language, seen_at as seenAt
     from sessions join accounts using (user_id) join users on id = user_id where token = ?`,
    tokenHash,
  );
}

export function deleteSession(db: Db, tokenHash: string): void {
  db.run('delete from sessions where token = ?', tokenHash);
}

export function deleteOtherSessions(db: Db, userId: number, keptHash: string): void {
  db.run('delete from sessions where user_id = ? and token <> ?', userId, keptHash);
}

export function deleteSessionsIdleSince(db: Db, since: number): void {
  db.run('delete from sessions where seen_at < ?', since);
}

export interface Attempt {
  email: string;
  origin: string;
  at: number;
}

/**
 * Returns the attempts with the same `email` or `origin`, oldest first. Deletes those outside `since` to `at`, as after
 * a clock change.
 */
export function listRelatedAttempts(db: Db, { email, origin, at }: Attempt, since: number): Attempt[] {
  db.run('delete from sign_in_attempts where at <= ? or at > ?', since, at);
  return db.all<Attempt>(
    'select email, origin, at from sign_in_attempts where email = ? or origin = ? order by at',
    email,
    origin,
  );
}

export function saveAttempt(db: Db, attempt: Attempt): void {
  db.run('insert into sign_in_attempts (email, origin, at) values (:email, :origin, :at)', attempt);
}

/** Deletes the attempts for `email` from `origin`, or from all origins if it is omitted. */
export function deleteAttempts(db: Db, email: string, origin?: string): void {
  db.run('delete from sign_in_attempts where email = ? and origin = coalesce(?, origin)', email, origin);
}
