import { z } from 'zod';
import { findCandidates } from './candidates.ts';
import { findEarlierTakedown } from '../takedowns/earlier-takedown.ts';
import { describeRequest } from './correspondence.ts';
import {
  editRequest,
  excludeOnRequest,
  listCorrections,
  logRequest,
  listClosedRequests,
  listOpenRequests,
} from './service.ts';
import { LANGUAGES } from '../../../shared/language.ts';
import { REQUEST_KINDS } from '../model/request.ts';
import {
  urlText,
  requireRole,
  validateIdParam,
  longText,
  createRouter,
  shortText,
  validate,
  integerParam,
} from '../../../platform/api/middleware.ts';
import { applyRequestAction } from './actions.ts';

const MAX_LISTED_CLOSED_REQUESTS = 1000;

const draftSchema = z.object({
  kind: z.enum(REQUEST_KINDS),
  target: urlText.trim(),
  sender: shortText.trim(),
  note: longText.trim(),
  language: z.enum(LANGUAGES),
  receivedAt: z.int().min(0),
});
const itemTypeSchema = z.enum(['story', 'event']);
const itemSchema = z.object({ type: itemTypeSchema, id: z.int() });

const actionSchema = z.discriminatedUnion('deed', [
  z.object({ deed: z.literal('erase'), scope: urlText }),
  z.object({
    deed: z.literal('take-down'),
    item: itemSchema.extend({ scope: z.enum(['row', 'date']).optional() }),
  }),
  z.object({ deed: z.literal('block'), address: urlText }),
  z.object({ deed: z.literal('correct'), item: itemSchema, text: longText.trim().min(1) }),
  z.object({ deed: z.enum(['close', 'reopen', 'discard']) }),
]);

export const requestsRoutes = createRouter()
  .get('/requests/open', requireRole.journalist, (c) => c.json(listOpenRequests(c.env.context.db)))
  .get('/requests/closed', requireRole.journalist, (c) =>
    c.json(listClosedRequests(c.env.context.db, MAX_LISTED_CLOSED_REQUESTS)),
  )
  .get('/requests/candidates', requireRole.journalist, validate('query', z.object({ q: urlText })), (c) =>
    c.json(findCandidates(c.env.context.db, c.req.valid('query').q)),
  )
  .get(
    '/requests/earlier-takedown',
    requireRole.journalist,
    validate('query', z.object({ q: urlText })),
    (c) => c.json(findEarlierTakedown(c.env.context.db, c.req.valid('query').q)),
  )
  .get(
    '/corrections',
    requireRole.journalist,
    validate('query', z.object({ type: itemTypeSchema, id: integerParam })),
    (c) => c.json(listCorrections(c.env.context.db, c.req.valid('query'))),
  )
  .post(
    '/requests',
    requireRole.journalist,
    validate('json', draftSchema.partial({ language: true }).extend({ item: itemSchema.optional() })),
    (c) => c.json({ id: logRequest(c.env.context, c.env.user, c.req.valid('json')) }),
  )
  .get('/requests/:id', requireRole.journalist, validateIdParam, (c) =>
    c.json(describeRequest(c.env.context, c.req.valid('param').id)),
  )
  .patch(
    '/requests/:id',
    requireRole.editor,
    validateIdParam,
    validate('json', draftSchema.partial()),
    (c) => {
      editRequest(c.env.context, c.req.valid('param').id, c.req.valid('json'));
      return c.json({});
    },
  )
  .post(
    '/requests/:id/exclusion',
    requireRole.journalist,
    validateIdParam,
    validate('json', z.object({ scope: urlText, note: longText })),
    (c) => {
      const { scope, note } = c.req.valid('json');
      excludeOnRequest(c.env.context, c.env.user, c.req.valid('param').id, scope, note);
      return c.json({});
    },
  )
  .post(
    '/requests/:id/actions',
    requireRole.editor,
    validateIdParam,
    validate('json', actionSchema),
    async (c) =>
      c.json({
        undo: await applyRequestAction(
          c.env.context,
          c.env.user,
          c.req.valid('param').id,
          c.req.valid('json'),
        ),
      }),
  );
