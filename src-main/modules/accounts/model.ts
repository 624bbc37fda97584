import { DAY, MINUTE } from '../../shared/units.ts';
import type { User } from '../../shared/user.ts';

export const PASSWORD_LENGTH = { min: 12, max: 256 };
export const MAX_NAME_LENGTH = 100;
export const INVITATION_TTL_MS: number = 7 * DAY;
/** A session expires after this idle time. */
export const SESSION_IDLE_MS: number = 30 * DAY;

/**
 * Failed sign-ins allowed per `windowMs`. The lowest limit is per account and IP address, so an anonymous client cannot
 * lock a user out.
 */
export const SIGN_IN_THROTTLE = { windowMs: 15 * MINUTE, perPair: 5, perOrigin: 50, perEmail: 50 };

export interface Account extends User {
  email: string;
  state: 'active' | 'invited' | 'expired' | 'revoked';
  /** Time of the last session activity, with a resolution of one hour. */
  seenAt: number | null;
}

/** The state that the renderer may read before sign-in. */
export interface Access {
  /** False in single-user mode, which has no accounts. */
  isShared: boolean;
  user: User | null;
  version: string;
  /** Set only by the desktop app. */
  membership?: Membership;
}

/** The token is in the URL fragment, which browsers do not send, so it stays out of proxy logs. */
export const INVITATION_PATH = '/invitation';
export const buildInvitationLink = (origin: string, token: string): string =>
  `${origin}${INVITATION_PATH}#${token}`;

export interface Assignment {
  userId: number;
  name: string;
  by: string;
  at: number;
}

export interface PublicUrl {
  path: string;
  /** Null for the disclosure page. */
  town: { id: number; name: string; approved: number } | null;
  isOn: boolean;
}

/** The desktop app's connection to a remote server. */
interface Membership {
  /** The server URL. Null in single-user mode. */
  address: string | null;
  /** False if `safeStorage` is unavailable; the session then lasts until the app quits. */
  isRemembered: boolean;
}
