import { z } from 'zod';
import { createRouter, requireRole, validate, validateIdParam } from '../../../platform/api/middleware.ts';
import { HEX_COLOR_PATTERN } from './color-model.ts';
import { MAX_SITE_NAME_LENGTH } from './model.ts';
import {
  describeSiteSettings,
  getLogo,
  removeLogo,
  setImagePermission,
  setLogo,
  setSiteDesign,
} from './service.ts';

const designSchema = z.object({
  name: z.string().trim().max(MAX_SITE_NAME_LENGTH),
  color: z.string().regex(HEX_COLOR_PATTERN).toLowerCase(),
});

export const siteRoutes = createRouter()
  .get('/site', requireRole.journalist, (c) => c.json(describeSiteSettings(c.env.context)))
  .put('/site', requireRole.editor, validate('json', designSchema), (c) => {
    setSiteDesign(c.env.context, c.req.valid('json'));
    return c.json({});
  })
  .get('/site/logo', requireRole.journalist, (c) => {
    const { type, bytes } = getLogo(c.env.context);
    return c.body(bytes, 200, { 'content-type': type });
  })
  .put('/site/logo', requireRole.editor, validate('json', z.object({ base64: z.string() })), (c) => {
    setLogo(c.env.context, Buffer.from(c.req.valid('json').base64, 'base64'));
    return c.json({});
  })
  .delete('/site/logo', requireRole.editor, (c) => {
    removeLogo(c.env.context);
    return c.json({});
  })
  .put(
    '/site/image-sources/:id',
    requireRole.editor,
    validateIdParam,
    validate('json', z.object({ isAllowed: z.boolean() })),
    (c) => {
      setImagePermission(c.env.context, c.req.valid('param').id, c.req.valid('json').isAllowed);
      return c.json({});
    },
  );
