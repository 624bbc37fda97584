import type { Language } from './language.ts';

/** Each role includes the permissions of the roles before it. */
export const ROLES = ['journalist', 'editor', 'administrator'] as const;
export type Role = (typeof ROLES)[number];

export interface User {
  id: number;
  name: string;
  role: Role;
  /** On a shared server, the user's override of the app's language. */
  language?: Language | null;
}

/** The id of the only user in single-user mode. CLI commands also act as this user. */
export const OWNER_ID = 1;

export function hasRole(user: User, role: Role): boolean {
  return ROLES.indexOf(user.role) >= ROLES.indexOf(role);
}
