import { expect, test } from 'vitest';
import { createRequestHandler, api } from '../../../src-main/app-routes.ts';
import { requireRole, createRouter } from '../../../src-main/platform/api/middleware.ts';
import { hasRole, ROLES, type Role } from '../../../src-main/shared/user.ts';
import { RENDERER_DIR } from '../../support/app.ts';
import { startSharedServer } from '../../support/shared-server.ts';

/** Maps each route, as `METHOD /path`, to the role that its first middleware requires. */
function getRequiredRoles(app: Pick<typeof api, 'routes'>) {
  const rules = new Map<string, Role | undefined>();
  for (const { method, path, handler } of app.routes) {
    const route = `${method} ${path}`;
    if (!rules.has(route))
      rules.set(
        route,
        ROLES.find((role) => requireRole[role] === handler),
      );
  }
  return rules;
}

const listUnprotectedRoutes = (app: Pick<typeof api, 'routes'>) =>
  [...getRequiredRoles(app)].filter(([, role]) => !role).map(([route]) => route);

/** The roles documented in docs/shared-desk.md. The first matching pattern applies. */
const DOCUMENTED_ROLES: [Role, RegExp][] = [
  ['administrator', /^\w+ \/(?:people|backups|mail-server|proxy\/credentials)/],
  ['administrator', /^(?!GET)\w+ \/(?:settings|policy|publication|public-addresses\/disclosure)$/],
  ['editor', /^(?!GET)\w+ .*\/(?:lift|erase|takedowns?)$/],
  ['editor', /^(?!GET)\w+ \/(?:events|venues|towns\/:id|publication|public-addresses)/],
  ['editor', /^(?!GET)\w+ \/requests\/:id(?:\/actions)?$/],
  ['editor', /^(?:POST|DELETE) \/channels/],
  ['journalist', /^\w+ \/(?:stories|sources|watchlists|search|assignments|account|exclusions$)/],
];

test('every route starts with a role check, and a route without one is detected', () => {
  expect(listUnprotectedRoutes(api)).toEqual([]);
  const late = createRouter().get('/late', (_c, next) => next(), requireRole.editor);
  expect(listUnprotectedRoutes(late.get('/open', (c) => c.json({})))).toEqual(['GET /late', 'GET /open']);
});

test('the required roles match the documentation', () => {
  const rules = [...getRequiredRoles(api)];
  const mismatches = rules.filter(
    ([route, role]) => (DOCUMENTED_ROLES.find(([, pattern]) => pattern.test(route))?.[0] ?? role) !== role,
  );
  expect(mismatches).toEqual([]);
  expect(DOCUMENTED_ROLES.filter(([, pattern]) => !rules.some(([route]) => pattern.test(route)))).toEqual([]);
});

test('only the session and invitation routes have no role check', () => {
  const requiredRoles = getRequiredRoles(api);
  const publicRoutes = [...getRequiredRoles(createRequestHandler(RENDERER_DIR)).keys()].filter(
    (route) => /^\w+ \/api\/[^*]*$/.test(route) && !requiredRoles.has(route.replace('/api', '')),
  );
  expect(publicRoutes).toEqual([
    'GET /api/session',
    'POST /api/session',
    'DELETE /api/session',
    'POST /api/session/invitee',
    'POST /api/session/invitation',
  ]);
});

test('every route accepts its required role or higher, and rejects all other clients', async () => {
  const {
    admin,
    addUser: hire,
    requestAnonymously: stranger,
    createClient: callWith,
  } = await startSharedServer();
  const users = [await hire('Journalist', 'journalist'), await hire('Editor', 'editor'), admin];
  for (const [route, minimumRole] of getRequiredRoles(api)) {
    const [method = '', pattern = ''] = route.split(' ');
    const path = pattern.replace(/:[^/]+/g, '987654');
    expect((await stranger(method, path)).problem, route).toBe('signInNeeded');
    expect((await callWith('guessed')(method, path)).status, route).toBe(401);
    for (const user of users) {
      const { status } = await user.request(method, path);
      const outcome = status === 403 ? 'refused' : status === 401 || status >= 500 ? status : 'admitted';
      expect(outcome, `${route} as ${user.role}`).toBe(hasRole(user, minimumRole!) ? 'admitted' : 'refused');
    }
  }
});
