import { z } from 'zod';
import {
  getAgendaSourceStatus,
  getRegionSummary,
  createTown,
  editTown,
  removeTown,
  removeVenue,
  saveVenue,
  listTownSourceStatuses,
  listTownSummaries,
  listTownVenues,
  editVenue,
} from './service.ts';
import { setEventTown } from './assignment.ts';
import { matchRegionEvents } from '../import/matching.ts';
import { countEventsWithdrawnByRemoval } from '../removal-impact.ts';
import {
  idList,
  requireRole,
  validateIdParam,
  createRouter,
  shortText,
  validate,
} from '../../../platform/api/middleware.ts';

const nameSchema = shortText.trim().normalize().min(1);
const townSchema = z.object({
  name: nameSchema,
  timeZone: shortText.optional(),
  country: shortText.nullish(),
  aliases: z.array(shortText).optional(),
  postcodes: z.array(shortText).optional(),
});
const assignmentSchema = z.object({
  ids: idList,
  townId: z.int(),
  scope: z.enum(['row', 'date']).optional(),
  versions: z.record(z.string(), z.int()).optional(),
});
const venueSchema = z.object({
  name: nameSchema,
  address: shortText.trim().nullable(),
  aliases: z.array(nameSchema).max(100),
});

export const townRoutes = createRouter()
  .get('/towns', requireRole.journalist, (c) => c.json(listTownSummaries(c.env.context)))
  .get('/region', requireRole.journalist, (c) => c.json(getRegionSummary(c.env.context)))
  .post('/towns', requireRole.editor, validate('json', townSchema), async (c) => {
    const town = createTown(c.env.context, c.req.valid('json'));
    await matchRegionEvents(c.env.context);
    return c.json(town);
  })
  .patch(
    '/towns/:id',
    requireRole.editor,
    validateIdParam,
    validate('json', townSchema.partial()),
    async (c) => {
      const town = editTown(c.env.context, c.req.valid('param').id, c.req.valid('json'));
      await matchRegionEvents(c.env.context);
      return c.json(town);
    },
  )
  .delete('/towns/:id', requireRole.editor, validateIdParam, async (c) => {
    removeTown(c.env.context, c.req.valid('param').id);
    await matchRegionEvents(c.env.context);
    return c.json({});
  })
  .post('/events/town', requireRole.editor, validate('json', assignmentSchema), async (c) =>
    c.json(await setEventTown(c.env.context, c.env.user, c.req.valid('json'))),
  )
  .get('/towns/:id/sources', requireRole.journalist, validateIdParam, (c) =>
    c.json(listTownSourceStatuses(c.env.context, c.req.valid('param').id)),
  )
  .get('/agenda-sources/:id', requireRole.journalist, validateIdParam, (c) =>
    c.json(getAgendaSourceStatus(c.env.context, c.req.valid('param').id)),
  )
  .get('/agenda-sources/:id/removal', requireRole.journalist, validateIdParam, (c) =>
    c.json({ publishedEvents: countEventsWithdrawnByRemoval(c.env.context, c.req.valid('param').id) }),
  )
  .get('/towns/:id/venues', requireRole.journalist, validateIdParam, (c) =>
    c.json(listTownVenues(c.env.context, c.req.valid('param').id)),
  )
  .post('/towns/:id/venues', requireRole.editor, validateIdParam, validate('json', venueSchema), async (c) =>
    c.json(await saveVenue(c.env.context, c.req.valid('param').id, null, c.req.valid('json'))),
  )
  .put('/venues/:id', requireRole.editor, validateIdParam, validate('json', venueSchema), async (c) =>
    c.json(await editVenue(c.env.context, c.req.valid('param').id, c.req.valid('json'))),
  )
  .delete('/venues/:id', requireRole.editor, validateIdParam, async (c) =>
    c.json(await removeVenue(c.env.context, c.env.user, c.req.valid('param').id)),
  );
