import { createScopeMatcher, formatScope, type Exclusion, type Scope } from '../model/exclusion.ts';
import { memoizeByTopic, markChanged } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';

/** Newest first. */
export function listExclusions(db: Db): Exclusion[] {
  return db.all<Exclusion>(
    `select domain, section, note, users.name as by, at, erased_at as erasedAt
     from exclusions join users on users.id = user_id order by at desc`,
  );
}

const loadExclusionMatcher = (db: Db): ((url: string) => Exclusion | undefined) =>
  createScopeMatcher(listExclusions(db));

/** Returns a function that finds the current exclusion covering a URL. */
export function getExclusionMatcher(db: Db): (url: string) => Exclusion | undefined {
  return memoizeByTopic(db, 'exclusions', loadExclusionMatcher);
}

/** The exclusion that covers all of a scope. */
export function findCoveringExclusion(db: Db, scope: Scope): Exclusion | undefined {
  return getExclusionMatcher(db)(`http://${formatScope(scope)}`);
}

const loadErasureMatcher = (db: Db): ((url: string) => Exclusion | undefined) =>
  createScopeMatcher(listExclusions(db).filter(({ erasedAt }) => erasedAt !== null));

/** `getExclusionMatcher`, restricted to exclusions whose content was erased. */
export function getErasureMatcher(db: Db): (url: string) => Exclusion | undefined {
  return memoizeByTopic(db, 'exclusions', loadErasureMatcher);
}

export interface NewExclusion extends Scope {
  note: string | null;
  userId: number;
  at: number;
}

/** Returns false if the scope was already excluded. */
export function insertExclusion(db: Db, exclusion: NewExclusion): boolean {
  markChanged(db, 'exclusions', 'sources', 'events');
  const sql = `insert or ignore into exclusions (domain, section, note, user_id, at)
    values (:domain, :section, :note, :userId, :at)`;
  return db.run(sql, exclusion).changes > 0;
}

export function deleteExclusion(db: Db, { domain, section }: Scope): boolean {
  markChanged(db, 'exclusions', 'sources', 'events');
  return db.run('delete from exclusions where domain = ? and section = ?', domain, section).changes > 0;
}

export function markErased(db: Db, { domain, section }: Scope, at: number): void {
  db.run('update exclusions set erased_at = ? where domain = ? and section = ?', at, domain, section);
  markChanged(db, 'exclusions');
}
