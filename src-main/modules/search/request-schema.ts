import { z } from 'zod';
import { VIEWS } from '../stories/model/story.ts';
import { integerParam } from '../../platform/api/middleware.ts';

export const searchSchema = z.object({
  q: z.string().default(''),
  tag: z.string().optional(),
  view: z.enum(VIEWS).default('all'),
  sourceId: integerParam.optional(),
  folderId: integerParam.optional(),
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
});
