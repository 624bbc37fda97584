import { SESSION_IDLE_MS, SIGN_IN_THROTTLE } from './model.ts';
import { ProblemError } from '../../shared/problem.ts';
import { HOUR, MINUTE } from '../../shared/units.ts';
import type { User } from '../../shared/user.ts';
import { findInvitedUserId, findLoginByEmail, type Login } from './queries/accounts.ts';
import {
  listRelatedAttempts,
  deleteOtherSessions,
  deleteSession,
  deleteSessionsIdleSince,
  findSession,
  deleteAttempts,
  saveAttempt,
  saveSession,
  type Attempt,
} from './queries/sessions.ts';
import type { AppContext } from '../../app-context.ts';
import { getLogin, normalizeEmail, setPassword } from './service.ts';
import { hashPassword, verifyPassword, generateToken, hashToken } from './secrets.ts';
import { getUser } from '../../platform/database/users.ts';

/** The client of a request to the shared server. */
export interface ClientInfo {
  /** The session token, or an empty string. */
  token: string;
  /** The client's IP address. */
  origin: string;
}

/** Records the attempt before the password is verified, so that concurrent attempts cannot bypass the throttle. */
function countAttempt({ db }: AppContext, attempt: Attempt): void {
  const recentAttempts = listRelatedAttempts(db, attempt, attempt.at - SIGN_IN_THROTTLE.windowMs);
  const emailAttempts = recentAttempts.filter(({ email }) => email === attempt.email);
  const hasSameOrigin = ({ origin }: Attempt): boolean => origin === attempt.origin;
  const blockingTimes = [
    emailAttempts.filter(hasSameOrigin).at(-SIGN_IN_THROTTLE.perPair),
    emailAttempts.at(-SIGN_IN_THROTTLE.perEmail),
    recentAttempts.filter(hasSameOrigin).at(-SIGN_IN_THROTTLE.perOrigin),
  ].flatMap((each) => each?.at ?? []);
  if (blockingTimes.length > 0) {
    const waitMs = Math.max(...blockingTimes) + SIGN_IN_THROTTLE.windowMs - attempt.at;
    throw new ProblemError('tooManyAttempts', { minutes: Math.ceil(waitMs / MINUTE) });
  }
  saveAttempt(db, attempt);
}

async function checkPassword(
  context: AppContext,
  email: string,
  password: string,
  origin: string,
): Promise<Login | undefined> {
  const { db, clock } = context;
  countAttempt(context, { email, origin, at: clock.now() });
  const login = findLoginByEmail(db, email);
  const isValid = await verifyPassword(password, login?.password);
  // The account may have been revoked while the hash was being computed.
  if (!isValid || findLoginByEmail(db, email)?.password !== login?.password) return undefined;
  deleteAttempts(db, email, origin);
  return login;
}

function openSession({ db, clock }: AppContext, userId: number, token: string = generateToken()): string {
  deleteSessionsIdleSince(db, clock.now() - SESSION_IDLE_MS);
  saveSession(db, hashToken(token), userId, clock.now());
  return token;
}

/** Returns the new session's token. */
export async function signIn(
  context: AppContext,
  credentials: { email: string; password: string },
  client: ClientInfo,
): Promise<string> {
  const login = await checkPassword(
    context,
    normalizeEmail(credentials.email),
    credentials.password,
    client.origin,
  );
  if (login) return openSession(context, login.userId);
  context.log.warn({ origin: client.origin }, 'sign-in failed');
  throw new ProblemError('signInFailed');
}

export function findSessionUser({ db, clock }: AppContext, token: string): User | null {
  const key = hashToken(token);
  const session = findSession(db, key);
  if (!session) return null;
  const { seenAt, ...user } = session;
  const idleMs = clock.now() - seenAt;
  if (idleMs > SESSION_IDLE_MS) return null;
  if (idleMs > HOUR) saveSession(db, key, user.id, clock.now());
  return user;
}

export function signOut({ db }: AppContext, { token }: ClientInfo): void {
  deleteSession(db, hashToken(token));
}

export function signOutOtherSessions({ db }: AppContext, user: User, { token }: ClientInfo): void {
  deleteOtherSessions(db, user.id, hashToken(token));
}

/** Ends all of the user's sessions except the caller's. */
export async function changePassword(
  context: AppContext,
  user: User,
  { current, password }: { current: string; password: string },
  client: ClientInfo,
): Promise<void> {
  const login = await checkPassword(context, getLogin(context.db, user.id).email, current, client.origin);
  if (!login) throw new ProblemError('wrongPassword');
  const passwordHash = await hashPassword(password);
  context.db.transaction(() => {
    if (!findSessionUser(context, client.token)) throw new ProblemError('signInNeeded');
    setPassword(context.db, login, passwordHash);
    openSession(context, user.id, client.token);
  });
}

export function getInvitedLogin({ db, clock }: AppContext, invitation: string): Login {
  const id = findInvitedUserId(db, hashToken(invitation), clock.now());
  if (id === undefined) throw new ProblemError('invitationSpent');
  return getLogin(db, id);
}

export function getInvitedUser(context: AppContext, invitation: string): User & Pick<Login, 'email'> {
  const { userId, email } = getInvitedLogin(context, invitation);
  return { ...getUser(context.db, userId), email };
}

/** Consumes the invitation and returns a session token. */
export async function acceptInvitation(
  context: AppContext,
  invitation: string,
  password: string,
): Promise<string> {
  getInvitedLogin(context, invitation);
  const passwordHash = await hashPassword(password);
  return context.db.transaction(() => {
    const login = getInvitedLogin(context, invitation);
    setPassword(context.db, login, passwordHash);
    return openSession(context, login.userId);
  });
}
