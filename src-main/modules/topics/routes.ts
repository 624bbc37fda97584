import { z } from 'zod';
import {
  createRouter,
  idList,
  integerParam,
  requireRole,
  validate,
  validateIdParam,
} from '../../platform/api/middleware.ts';
import { pageQuerySchema } from '../stories/routes.ts';
import { joinTopics, splitFromTopics } from './editing.ts';
import { getFoldedStoryPage } from './folding.ts';
import { MAX_LISTED_TOPICS, TOPIC_ORDERS, TOPIC_VIEWS } from './model.ts';
import {
  findStoryTopic,
  getTopic,
  getTopicPage,
  listOwnSourceIds,
  listTopicOutlines,
  setOwnSource,
  setTopicFollowed,
} from './service.ts';

const topicQuerySchema = z.object({
  view: z.enum(TOPIC_VIEWS).default('top'),
  order: z.enum(TOPIC_ORDERS).default('outlets'),
  limit: integerParam.pipe(z.number().min(1).max(MAX_LISTED_TOPICS)).default(25),
});
const validateStoryIds = validate('json', z.object({ storyIds: idList }));

export const topicRoutes = createRouter()
  .get('/topics', requireRole.journalist, validate('query', topicQuerySchema), (c) =>
    c.json(getTopicPage(c.env.context, c.env.user.id, c.req.valid('query'))),
  )
  .get('/topics/outlines', requireRole.journalist, (c) =>
    c.json({ topics: listTopicOutlines(c.env.context, MAX_LISTED_TOPICS) }),
  )
  .get('/topics/folded-stories', requireRole.journalist, validate('query', pageQuerySchema), (c) => {
    const query = c.req.valid('query');
    return c.json(getFoldedStoryPage(c.env.context, c.env.user.id, query, query));
  })
  .post('/topics/split', requireRole.journalist, validateStoryIds, (c) =>
    c.json({ undo: splitFromTopics(c.env.context, c.env.user, c.req.valid('json').storyIds) }),
  )
  .post('/topics/join', requireRole.journalist, validateStoryIds, (c) =>
    c.json(joinTopics(c.env.context, c.env.user, c.req.valid('json').storyIds)),
  )
  .get('/topics/:id{[0-9]+}', requireRole.journalist, validateIdParam, (c) =>
    c.json(getTopic(c.env.context, c.env.user.id, c.req.valid('param').id)),
  )
  .put(
    '/topics/:id/follow',
    requireRole.journalist,
    validateIdParam,
    validate('json', z.object({ isFollowed: z.boolean() })),
    (c) => {
      setTopicFollowed(c.env.context, c.env.user.id, c.req.valid('param').id, c.req.valid('json').isFollowed);
      return c.json({});
    },
  )
  .get('/stories/:id/topic', requireRole.journalist, validateIdParam, (c) =>
    c.json({ topic: findStoryTopic(c.env.context, c.env.user.id, c.req.valid('param').id) }),
  )
  .get('/own-sources', requireRole.journalist, (c) =>
    c.json({ sourceIds: listOwnSourceIds(c.env.context.db) }),
  )
  .put(
    '/own-sources/:id',
    requireRole.editor,
    validateIdParam,
    validate('json', z.object({ isOwn: z.boolean() })),
    (c) => {
      setOwnSource(c.env.context.db, c.req.valid('param').id, c.req.valid('json').isOwn);
      return c.json({});
    },
  );
