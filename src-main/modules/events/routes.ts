import { z } from 'zod';
import { getEventDetail } from './vetting/detail.ts';
import {
  applyEventVerdict,
  confirmEventPageUrl,
  editEvent,
  editEvents,
  createManualEvent,
} from './vetting/service.ts';
import { markEventsDistinct, mergeEvents, unmergeEvent } from './vetting/merges.ts';
import { EVENT_LIMITS } from '../../parsers/model/events.ts';
import { ACTION_SCOPES, EVENT_QUEUES, EVENT_VERDICTS, WARNING_FILTERS } from './model/vetting.ts';
import { DETAIL_FIELDS, EVENT_STATUSES } from './model/event.ts';
import {
  urlText,
  requireRole,
  validateIdParam,
  idList,
  longText,
  createRouter,
  shortText,
  validate,
  integerParam,
} from '../../platform/api/middleware.ts';
import { listTownEvents, listTownDates } from './service.ts';

const instantSchema = z.int().min(0).max(Date.UTC(9999, 0));
const whenSchema = z.object({ start: instantSchema, end: instantSchema.nullable(), allDay: z.boolean() });
const eventFieldsSchema = z
  .object({
    title: shortText,
    description: longText.nullable(),
    location: shortText.nullable(),
    price: shortText.nullable(),
    category: shortText.nullable(),
    url: urlText.nullable(),
    doors: z.iso.time({ precision: -1 }).nullable(),
    practical: longText.nullable(),
    status: z.enum(EVENT_STATUSES),
  })
  .partial();

const editSchema = z.object({
  version: z.int(),
  scope: z.enum(ACTION_SCOPES).optional(),
  dateKey: shortText.optional(),
  set: eventFieldsSchema.extend({ when: whenSchema.optional() }).optional(),
  revert: z
    .array(z.enum([...DETAIL_FIELDS, 'when', 'status']))
    .max(20)
    .optional(),
  skipped: z.boolean().optional(),
});
const newEventSchema = eventFieldsSchema.extend({
  title: shortText,
  dates: z.array(whenSchema).min(1).max(EVENT_LIMITS.datesPerSeries),
  credit: shortText.nullish(),
});
const selectionSchema = z.object({
  ids: idList,
  scope: z.enum(ACTION_SCOPES).optional(),
  versions: z.record(z.string(), z.int()).optional(),
});
const bulkEditSchema = selectionSchema.extend({
  set: eventFieldsSchema.optional(),
  revert: editSchema.shape.revert,
});
const verdictSchema = selectionSchema.extend({
  verdict: z.enum(EVENT_VERDICTS),
  until: instantSchema.optional(),
  note: longText.nullish(),
  dateKeys: z.record(z.string(), z.array(shortText).max(EVENT_LIMITS.datesPerSeries)).optional(),
});

const filterSchema = z.object({
  queue: z.enum(EVENT_QUEUES).default('all'),
  q: shortText.optional(),
  source: integerParam.optional(),
  town: integerParam.optional(),
  category: shortText.optional(),
  warning: z.enum(WARNING_FILTERS).optional(),
  duplicate: z.stringbool().optional(),
});
const pageQuerySchema = filterSchema.extend({
  after: z
    .string()
    .regex(/^-?\d{1,16}:\d{1,15}$/)
    .optional(),
  limit: integerParam.pipe(z.number().min(1).max(1000)).default(100),
});

export const eventsRoutes = createRouter()
  .get(
    '/towns/:id/events',
    requireRole.journalist,
    validateIdParam,
    validate('query', pageQuerySchema),
    (c) => c.json(listTownEvents(c.env.context, c.req.valid('param').id, c.req.valid('query'))),
  )
  .get(
    '/towns/:id/dates',
    requireRole.journalist,
    validateIdParam,
    validate('query', filterSchema.extend({ from: integerParam, to: integerParam })),
    (c) => c.json(listTownDates(c.env.context, c.req.valid('param').id, c.req.valid('query'))),
  )
  .post(
    '/towns/:id/events',
    requireRole.editor,
    validateIdParam,
    validate('json', newEventSchema),
    async (c) =>
      c.json(
        await createManualEvent(c.env.context, c.env.user, c.req.valid('param').id, c.req.valid('json')),
      ),
  )
  .post('/events/verdict', requireRole.editor, validate('json', verdictSchema), (c) => {
    const result = applyEventVerdict(c.env.context, c.env.user, c.req.valid('json'));
    // The published site is to follow a verdict within a second.
    c.env.context.scheduler.wakeJobs();
    return c.json(result);
  })
  .post('/events/edit', requireRole.editor, validate('json', bulkEditSchema), (c) =>
    c.json(editEvents(c.env.context, c.env.user, c.req.valid('json'))),
  )
  .post(
    '/events/merge',
    requireRole.editor,
    validate('json', z.object({ ids: idList.max(100), into: z.int() })),
    (c) => {
      const { ids, into } = c.req.valid('json');
      return c.json(mergeEvents(c.env.context, c.env.user, ids, into));
    },
  )
  .get('/events/:id', requireRole.journalist, validateIdParam, (c) =>
    c.json(getEventDetail(c.env.context, c.req.valid('param').id)),
  )
  .patch('/events/:id', requireRole.editor, validateIdParam, validate('json', editSchema), (c) =>
    c.json(editEvent(c.env.context, c.env.user, c.req.valid('param').id, c.req.valid('json'))),
  )
  .post('/events/:id/unmerge', requireRole.editor, validateIdParam, (c) =>
    c.json(unmergeEvent(c.env.context, c.env.user, c.req.valid('param').id)),
  )
  .post(
    '/events/:id/distinct',
    requireRole.editor,
    validateIdParam,
    validate('json', z.object({ other: z.int() })),
    (c) =>
      c.json(
        markEventsDistinct(c.env.context, c.env.user, c.req.valid('param').id, c.req.valid('json').other),
      ),
  )
  .post(
    '/events/:id/page',
    requireRole.editor,
    validateIdParam,
    validate('json', z.object({ url: urlText })),
    (c) => {
      confirmEventPageUrl(c.env.context, c.req.valid('param').id, c.req.valid('json').url);
      return c.json({});
    },
  );
