import type { Account } from '../model.ts';
import type { Language } from '../../../shared/language.ts';
import type { Role, User } from '../../../shared/user.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';

export function listAccounts(db: Db, now: number): Account[] {
  return db.all<Account>(
    `select id, name, role, email, language,
       case when revoked then 'revoked' when password is not null then 'active'
         when expires_at > ? then 'invited' else 'expired' end as state,
       (select max(seen_at) from sessions where sessions.user_id = id) as seenAt
     from accounts join users on id = accounts.user_id left join invitations using (user_id)
     order by revoked, name collate nocase`,
    now,
  );
}

/** Returns the users who can sign in. */
export function listActiveUsers(db: Db): User[] {
  return db.all<User>(
    'select id, name, role from accounts join users on id = user_id where password is not null order by name collate nocase',
  );
}

export function hasAdministrator(db: Db): boolean {
  return (
    db.value(
      "select 1 from accounts join users on id = user_id where password is not null and role = 'administrator'",
    ) === 1
  );
}

export interface Login {
  userId: number;
  email: string;
  /** The password hash. */
  password: string | null;
}

const SELECT_LOGIN_SQL = 'select user_id as userId, email, password from accounts';

export const findLoginByEmail = (db: Db, email: string): Login | undefined =>
  db.get<Login>(`${SELECT_LOGIN_SQL} where email = ?`, email);

export const findLoginByUserId = (db: Db, userId: number): Login | undefined =>
  db.get<Login>(`${SELECT_LOGIN_SQL} where user_id = ?`, userId);

/** If `account.id` is set, the account is attached to that existing user: the owner in single-user mode. */
export function insertAccount(
  db: Db,
  account: { id?: number; email: string; name: string; role: Role },
): number {
  const id = db.value<number>(
    `insert into users (id, name, role)
     values (:id, :name, :role) on conflict do update set name = :name, role = :role returning id`,
    { id: null, ...account },
  ) as number;
  db.run('insert into accounts (user_id, email) values (?, ?)', id, account.email);
  markChanged(db, 'people');
  return id;
}

export interface AccountChanges {
  name?: string | undefined;
  email?: string | undefined;
  role?: Role | undefined;
  language?: Language | null | undefined;
}

export function updateAccount(db: Db, id: number, { name, email, role, language }: AccountChanges): void {
  db.run('update users set name = coalesce(?, name), role = coalesce(?, role) where id = ?', name, role, id);
  if (email) db.run('update accounts set email = ? where user_id = ?', email, id);
  if (language !== undefined) db.run('update accounts set language = ? where user_id = ?', language, id);
  // The renderer receives the signed-in user with the settings.
  markChanged(db, 'people', 'settings');
}

/** Also deletes the user's sessions and open invitation. A null `password` revokes the account. */
export function replacePassword(db: Db, id: number, password: string | null): void {
  db.run('update accounts set password = ?, revoked = ? where user_id = ?', password, Number(!password), id);
  db.run('delete from sessions where user_id = ?', id);
  db.run('delete from invitations where user_id = ?', id);
  markChanged(db, 'people');
}

export function saveInvitation(db: Db, id: number, tokenHash: string, expiresAt: number): void {
  db.run('replace into invitations (user_id, token, expires_at) values (?, ?, ?)', id, tokenHash, expiresAt);
  db.run('update accounts set revoked = 0 where user_id = ?', id);
  markChanged(db, 'people');
}

export function findInvitedUserId(db: Db, tokenHash: string, now: number): number | undefined {
  return db.value<number>(
    'select user_id from invitations where token = ? and expires_at > ?',
    tokenHash,
    now,
  );
}
