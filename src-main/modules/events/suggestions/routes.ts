import { z } from 'zod';
import {
  createRouter,
  integerParam,
  requireRole,
  shortText,
  validate,
} from '../../../platform/api/middleware.ts';
import { MAX_BULK_ROWS } from '../../../shared/ids.ts';
import { acceptDuplicateSuggestions, listDuplicateSuggestions } from './duplicates.ts';
import { acceptVenueSuggestions, dismissVenueSuggestion, listVenueSuggestions } from './venues.ts';

const MAX_VENUES = 1000;
const townQuerySchema = z.object({ town: integerParam.optional() });
const venueSuggestionSchema = z.object({
  townId: z.int(),
  venueId: z.int().nullable(),
  name: shortText.trim().normalize().min(1),
  address: shortText.trim().nullable(),
  locations: z.array(shortText.min(1)).max(MAX_VENUES),
});

export const suggestionRoutes = createRouter()
  .get('/event-suggestions/venues', requireRole.journalist, validate('query', townQuerySchema), (c) =>
    c.json(listVenueSuggestions(c.env.context, c.req.valid('query').town)),
  )
  .post(
    '/event-suggestions/venues',
    requireRole.editor,
    validate('json', z.object({ suggestions: z.array(venueSuggestionSchema).max(MAX_VENUES) })),
    async (c) =>
      c.json(await acceptVenueSuggestions(c.env.context, c.env.user, c.req.valid('json').suggestions)),
  )
  .post(
    '/event-suggestions/venues/dismiss',
    requireRole.editor,
    validate('json', venueSuggestionSchema.pick({ townId: true, locations: true })),
    (c) => c.json(dismissVenueSuggestion(c.env.context, c.env.user, c.req.valid('json'))),
  )
  .get('/event-suggestions/duplicates', requireRole.journalist, validate('query', townQuerySchema), (c) =>
    c.json(listDuplicateSuggestions(c.env.context, c.req.valid('query').town)),
  )
  .post(
    '/event-suggestions/duplicates',
    requireRole.editor,
    validate('json', z.object({ pairs: z.array(z.tuple([z.int(), z.int()])).max(MAX_BULK_ROWS) })),
    (c) => c.json(acceptDuplicateSuggestions(c.env.context, c.env.user, c.req.valid('json').pairs)),
  );
