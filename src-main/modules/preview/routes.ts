import { z } from 'zod';
import { listSourceKinds } from '../../crawler/source-kind.ts';
import { MAX_OTHER_LISTS } from '../../parsers/layout/model.ts';
import { createRouter, requireRole, urlText, validate } from '../../platform/api/middleware.ts';
import { agendaOptionsSchema, kindSchema, selectorsSchema } from '../sources/options-schema.ts';
import { getPageCopy, previewSelection } from './picker.ts';
import { previewSource, refreshEventsPreview } from './service.ts';

const previewSchema = z.object({
  url: urlText,
  kind: kindSchema.optional(),
  agenda: agendaOptionsSchema.optional(),
  selectors: selectorsSchema.optional(),
  prefersCache: z.boolean().optional(),
});
const eventsPreviewSchema = z.object({
  url: urlText,
  kind: z.enum(listSourceKinds(({ capabilities }) => capabilities.content === 'events')),
  agenda: agendaOptionsSchema,
  selectors: selectorsSchema.optional(),
});
const pickerSchema = z.object({ url: urlText, kind: kindSchema, agenda: agendaOptionsSchema.optional() });
const optionalIndex = z.int().min(0).optional();
const selectionSchema = pickerSchema.extend({
  selectors: selectorsSchema.optional(),
  picks: z
    .object({
      title: z.int().min(0),
      date: optionalIndex,
      time: optionalIndex,
      filter: optionalIndex,
      otherTitles: z.array(optionalIndex.unwrap()).max(MAX_OTHER_LISTS).optional(),
      expansionCount: optionalIndex,
    })
    .optional(),
});

export const previewRoutes = createRouter()
  .post('/sources/preview', requireRole.journalist, validate('json', previewSchema), async (c) =>
    c.json(await previewSource(c.env.context, c.req.valid('json'))),
  )
  .post('/picker/page', requireRole.journalist, validate('json', pickerSchema), async (c) =>
    c.json(await getPageCopy(c.env.context, c.req.valid('json'))),
  )
  .post('/picker/selection', requireRole.journalist, validate('json', selectionSchema), async (c) =>
    c.json(await previewSelection(c.env.context, c.req.valid('json'))),
  )
  .post('/agenda-sources/preview', requireRole.journalist, validate('json', eventsPreviewSchema), async (c) =>
    c.json({ events: await refreshEventsPreview(c.env.context, c.req.valid('json')) }),
  );
