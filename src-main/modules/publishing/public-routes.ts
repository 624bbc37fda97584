import { Hono } from 'hono';
import { accepts } from 'hono/accepts';
import { etag } from 'hono/etag';
import { z } from 'zod';
import { renderDisclosurePage } from '../policy/disclosure.ts';
import { parseLanguageTag, LANGUAGES } from '../../shared/language.ts';
import {
  requireRole,
  validateIdParam,
  createRouter,
  validate,
  type AnonymousEnv,
} from '../../platform/api/middleware.ts';
import {
  listPublicUrls,
  isDisclosurePublic,
  setDisclosurePublic,
  setAgendaPublic,
  getDefaultPageLanguage,
} from './public-urls.ts';
import { findPublicFile } from './public-files.ts';

const PUBLIC_HEADERS = {
  // Any site may embed or read these responses. They share an origin with the renderer, so inline scripts
  // are disallowed, and a script can make no request.
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src http: https:; base-uri 'none'",
  'access-control-allow-origin': '*',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  // Clients must revalidate, so no cached copy outlives a takedown.
  'cache-control': 'no-cache',
};

/** Routes under `/public`: pages that the shared server serves without authentication, once enabled. */
export const publicPageRoutes = new Hono<AnonymousEnv>()
  .use(async (c, next) => {
    if (!c.env.client) return c.notFound();
    await next();
    for (const [name, value] of Object.entries(PUBLIC_HEADERS)) c.header(name, value);
    return undefined;
  })
  .use(etag())
  .get('/disclosure', (c) => {
    const { context } = c.env;
    if (!isDisclosurePublic(context)) return c.notFound();
    const defaultLanguage = getDefaultPageLanguage(context);
    const acceptedLanguage = accepts(c, {
      header: 'Accept-Language',
      supports: [...LANGUAGES],
      default: defaultLanguage,
    });
    const language =
      parseLanguageTag(c.req.query('lang')) ?? parseLanguageTag(acceptedLanguage) ?? defaultLanguage;
    return c.html(renderDisclosurePage(context, language), 200, { vary: 'accept-language' });
  })
  // The trailing slash is required: the page links to the town's other files by relative URLs.
  .get('/agenda/:slug{[a-z0-9-]+}', (c) => c.redirect(`${c.req.param('slug')}/`))
  .on('GET', ['/agenda/:slug/', '/agenda/:slug/:path{.+}'], async (c) => {
    const [slug, path] = [c.req.param('slug'), c.req.param('path') ?? 'index.html'];
    const siteUrl = new URL(`/public/agenda/${encodeURIComponent(slug)}/`, c.req.url);
    // Behind a reverse proxy, the request itself is plain HTTP.
    if (c.req.header('x-forwarded-proto') === 'https') siteUrl.protocol = 'https:';
    const file = await findPublicFile(c.env.context, slug, path, siteUrl.href);
    return file ? c.body(file.body, 200, { 'content-type': file.type, etag: file.etag }) : c.notFound();
  });

const validateToggle = validate('json', z.object({ isOn: z.boolean() }));

export const publicUrlRoutes = createRouter()
  .get('/public-addresses', requireRole.journalist, (c) => c.json(listPublicUrls(c.env.context)))
  .put('/public-addresses/disclosure', requireRole.administrator, validateToggle, (c) => {
    setDisclosurePublic(c.env.context, c.req.valid('json').isOn);
    return c.json({});
  })
  .put('/public-addresses/towns/:id', requireRole.editor, validateIdParam, validateToggle, (c) => {
    setAgendaPublic(c.env.context, c.req.valid('param').id, c.req.valid('json').isOn);
    return c.json({});
  });
