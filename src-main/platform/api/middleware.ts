import { zValidator } from '@hono/zod-validator';
import { Hono, type MiddlewareHandler, type Schema as HonoSchema, type ValidationTargets } from 'hono';
import type { BlankSchema } from 'hono/types';
import { z } from 'zod';
import type { AppContext } from '../../app-context.ts';
import type { ClientInfo } from '../../modules/accounts/sign-in.ts';
import { ProblemError } from '../../shared/problem.ts';
import { MAX_BULK_ROWS } from '../../shared/ids.ts';
import { hasRole, type Role, type User } from '../../shared/user.ts';
import { createValidationError } from './validation.ts';

/** Passed by the entry point, as in `app.fetch(request, { context, user })`. */
interface RequestBindings {
  context: AppContext;
  user: User | null;
  /** Set only by the shared server. */
  client?: ClientInfo;
}

/** For routes that need no authentication. */
export interface AnonymousEnv {
  Bindings: RequestBindings;
}

export interface AuthenticatedBindings extends RequestBindings {
  user: User;
}

interface AuthenticatedEnv {
  Bindings: AuthenticatedBindings;
}

export function getClientInfo({ client: visit }: RequestBindings): ClientInfo {
  if (!visit) throw new ProblemError('notShared');
  return visit;
}

export type Router<Routes extends HonoSchema = BlankSchema> = Hono<AuthenticatedEnv, Routes>;

/** A router that is mounted at `path`, ahead of the sign-in check. */
export interface AnonymousRoutes {
  path: string;
  router: Hono<AnonymousEnv>;
}

export const createRouter = (): Router => new Hono<AuthenticatedEnv>();

const createRoleGuard =
  (role: Role): MiddlewareHandler<AuthenticatedEnv> =>
  (c, next) => {
    if (!hasRole(c.env.user, role)) throw new ProblemError('notAllowed');
    return next();
  };

/** Middleware by minimum required role. Every route starts with one. */
export const requireRole: Record<Role, MiddlewareHandler<AuthenticatedEnv>> = {
  journalist: createRoleGuard('journalist'),
  editor: createRoleGuard('editor'),
  administrator: createRoleGuard('administrator'),
};

export const validate = <Target extends keyof ValidationTargets, Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
) =>
  zValidator(target, schema, (result) => {
    if (!result.success) throw createValidationError(result.error.issues, result.data);
  });

/** A non-negative integer in a path or query parameter. */
export const integerParam = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);
export const validateIdParam = validate('param', z.object({ id: integerParam }));
export const idList = z.array(z.int()).max(MAX_BULK_ROWS);
export const shortText = z.string().max(500);
export const longText = z.string().max(20_000);
export const urlText = z.string().max(8192);
