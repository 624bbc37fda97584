import { INVITATION_TTL_MS, MAX_NAME_LENGTH } from './model.ts';
import { ProblemError } from '../../shared/problem.ts';
import { OWNER_ID, type Role } from '../../shared/user.ts';
import {
  hasAdministrator,
  insertAccount,
  findLoginByEmail,
  findLoginByUserId,
  replacePassword,
  saveInvitation,
  updateAccount,
  type AccountChanges,
  type Login,
} from './queries/accounts.ts';
import type { Db } from '../../platform/database/connection.ts';
import { deleteAttempts } from './queries/sessions.ts';
import type { AppContext } from '../../app-context.ts';
import { hashPassword, generateToken, hashToken } from './secrets.ts';

export { listActiveUsers, listAccounts, type AccountChanges } from './queries/accounts.ts';

interface NewUserInput {
  email: string;
  name: string;
}

/** Normalizes a typed or pasted e-mail address (`Name <address>`, `mailto:`) for account lookup. */
export const normalizeEmail = (input: string): string =>
  input
    .trim()
    .replace(/^[^<]*<(.*)>$|^mailto:/i, '$1')
    .normalize()
    .toLowerCase();

function validateUnusedEmail(db: Db, input: string, ownerId?: number): string {
  const email = normalizeEmail(input);
  if (!/^[^\s@<>,;]{1,64}@[^\s@<>,;]{1,255}$/.test(email))
    throw new ProblemError('badContact', { address: input });
  const existingLogin = findLoginByEmail(db, email);
  if (existingLogin && existingLogin.userId !== ownerId) throw new ProblemError('emailTaken', { email });
  return email;
}

function validateUserName(input: string): string {
  const name = input.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!name) throw new ProblemError('personNameNeeded');
  if (name.length > MAX_NAME_LENGTH) throw new ProblemError('textTooLong', { max: MAX_NAME_LENGTH });
  return name;
}

/** By id, or by e-mail address. */
export function getLogin(db: Db, idOrEmail: number | string): Login {
  const login =
    typeof idOrEmail === 'number'
      ? findLoginByUserId(db, idOrEmail)
      : findLoginByEmail(db, normalizeEmail(idOrEmail));
  if (!login) throw new ProblemError('noSuchAccount', { who: idOrEmail });
  return login;
}

/** Runs `change` in a transaction, and rolls back with `lastAdministrator` if no administrator remains. */
function withAdministratorCheck(db: Db, change: () => void): void {
  db.transaction(() => {
    change();
    if (!hasAdministrator(db)) throw new ProblemError('lastAdministrator');
  });
}

/**
 * Converts a single-user installation to a shared one. The owner becomes the administrator and keeps their read state
 * and watchlists.
 */
export async function createAdministrator(
  { db }: AppContext,
  newUser: NewUserInput,
  promptPassword: () => Promise<string>,
): Promise<void> {
  const validateInput = (): NewUserInput => {
    if (hasAdministrator(db)) throw new ProblemError('administratorExists');
    return { email: validateUnusedEmail(db, newUser.email), name: validateUserName(newUser.name) };
  };
  validateInput();
  const password = await hashPassword(await promptPassword());
  db.transaction(() => {
    insertAccount(db, { ...validateInput(), id: OWNER_ID, role: 'administrator' });
    replacePassword(db, OWNER_ID, password);
  });
}

/**
 * Returns a token for the link with which the user sets a password. It replaces any earlier token and lifts a
 * revocation.
 */
export function renewInvitation({ db, clock }: AppContext, id: number): string {
  const token = generateToken();
  db.transaction(() =>
    saveInvitation(db, getLogin(db, id).userId, hashToken(token), clock.now() + INVITATION_TTL_MS),
  );
  return token;
}

export function inviteUser(
  context: AppContext,
  { email, name, role }: NewUserInput & { role: Role },
): string {
  const { db } = context;
  return db.transaction(() => {
    if (!hasAdministrator(db)) throw new ProblemError('administratorNeeded');
    return renewInvitation(
      context,
      insertAccount(db, { email: validateUnusedEmail(db, email), name: validateUserName(name), role }),
    );
  });
}

export function changeAccount(
  { db }: AppContext,
  id: number,
  { name, email, ...rest }: AccountChanges,
): void {
  withAdministratorCheck(db, () =>
    updateAccount(db, getLogin(db, id).userId, {
      ...rest,
      name: name === undefined ? undefined : validateUserName(name),
      email: email === undefined ? undefined : validateUnusedEmail(db, email, id),
    }),
  );
}

/** Ends all of the user's sessions immediately. Their decisions remain, attributed to them. */
export function revokeAccount({ db }: AppContext, id: number): void {
  withAdministratorCheck(db, () => replacePassword(db, getLogin(db, id).userId, null));
}

/** Ends all of the user's sessions and resets their sign-in throttle. */
export function setPassword(db: Db, { userId, email }: Login, passwordHash: string): void {
  db.transaction(() => {
    replacePassword(db, userId, passwordHash);
    deleteAttempts(db, email);
  });
}

/** Throws `noSuchAccount` before it calls `promptPassword`. */
export async function resetAccountPassword(
  { db }: AppContext,
  email: string,
  promptPassword: () => Promise<string>,
): Promise<void> {
  const login = getLogin(db, email);
  setPassword(db, login, await hashPassword(await promptPassword()));
}
