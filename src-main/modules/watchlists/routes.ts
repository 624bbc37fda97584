import { z } from 'zod';
import { listWatchlistsWithCounts } from './counts.ts';
import { removeWatchlistUndoably } from './undo.ts';
import { upsertWatchlist, findMutingWatchlistName } from './service.ts';
import { MAX_TAG_LENGTH, normalizeTagName } from '../annotations/model.ts';
import { prepareQueries } from '../search/vocabulary-service.ts';
import { MAX_WATCHLIST_NAME } from '../search/model/search.ts';
import { VIEWS } from '../stories/model/story.ts';
import { requireRole, validateIdParam, createRouter, validate } from '../../platform/api/middleware.ts';

const draftSchema = z.object({
  name: z.string().trim().min(1).max(MAX_WATCHLIST_NAME),
  query: z.string().trim(),
  sourceId: z.int().nullable().default(null),
  folderId: z.int().nullable().default(null),
  filters: z
    .strictObject({
      tag: z.string().max(MAX_TAG_LENGTH),
      view: z.enum(VIEWS),
      from: z.iso.date(),
      to: z.iso.date(),
    })
    .partial()
    .default({}),
  notify: z.boolean().default(true),
  tag: z
    .string()
    .max(MAX_TAG_LENGTH)
    .nullable()
    .default(null)
    .transform((input) => normalizeTagName(input ?? '') || null),
  mute: z.boolean().default(false),
});

export const watchlistsRoutes = createRouter()
  .get('/watchlists', requireRole.journalist, async (c) =>
    c.json(await listWatchlistsWithCounts(c.env.context, c.env.user.id)),
  )
  .post('/watchlists', requireRole.journalist, validate('json', draftSchema), async (c) => {
    await prepareQueries(c.env.context, c.req.valid('json').query);
    return c.json({ id: upsertWatchlist(c.env.context, c.env.user.id, null, c.req.valid('json')) });
  })
  .get('/watchlists/muting/:id', requireRole.journalist, validateIdParam, (c) =>
    c.json({ name: findMutingWatchlistName(c.env.context, c.req.valid('param').id) }),
  )
  .put(
    '/watchlists/:id',
    requireRole.journalist,
    validateIdParam,
    validate('json', draftSchema),
    async (c) => {
      const draft = c.req.valid('json');
      await prepareQueries(c.env.context, draft.query);
      return c.json({ id: upsertWatchlist(c.env.context, c.env.user.id, c.req.valid('param').id, draft) });
    },
  )
  .delete('/watchlists/:id', requireRole.journalist, validateIdParam, (c) =>
    c.json({ undo: removeWatchlistUndoably(c.env.context, c.env.user, c.req.valid('param').id) }),
  );
