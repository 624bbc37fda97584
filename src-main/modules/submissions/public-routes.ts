import { Hono, type Context } from 'hono';
import { accepts } from 'hono/accepts';
import { getClientInfo, type AnonymousEnv } from '../../platform/api/middleware.ts';
import { LANGUAGES, parseLanguageTag } from '../../shared/language.ts';
import { parseFormValues } from './form.ts';
import { renderFormPage, type FormPage } from './form-page.ts';
import { receiveSubmission } from './intake.ts';
import { FORM_KINDS, FORM_PATH, SUBMISSION_LIMITS } from './model.ts';
import { findFormSettings } from './service.ts';

const FORM_HEADERS = {
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'self'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  // A form that is shown again has the sender's contact in it.
  'cache-control': 'no-store',
};
const STATUS_BY_OUTCOME = { invalid: 422, refused: 422, throttled: 429, full: 429 } as const;

/** Null unless this is a shared server whose form is on. */
function findPageOptions(c: Context<AnonymousEnv>): Omit<FormPage, 'values' | 'result'> | null {
  const settings = c.env.client && findFormSettings(c.env.context);
  if (!settings) return null;
  const { defaultLanguage } = settings;
  const acceptedLanguage = accepts(c, {
    header: 'Accept-Language',
    supports: [...LANGUAGES],
    default: defaultLanguage,
  });
  return {
    ...settings,
    language: parseLanguageTag(c.req.query('lang')) ?? parseLanguageTag(acceptedLanguage) ?? defaultLanguage,
    kind: FORM_KINDS.find((kind) => kind === c.req.query('kind')) ?? 'event',
  };
}

export const formRoutes = new Hono<AnonymousEnv>()
  .get('/', (c) => {
    const options = findPageOptions(c);
    if (!options) return c.notFound();
    const result = c.req.query('sent') === undefined ? undefined : ({ outcome: 'received' } as const);
    return c.html(renderFormPage({ ...options, values: parseFormValues(''), result }), 200, FORM_HEADERS);
  })
  .post('/', async (c) => {
    const values = parseFormValues(await c.req.text());
    const options = findPageOptions(c);
    if (!options) return c.notFound();
    const { kind, language } = options;
    const result = await receiveSubmission(c.env.context, getClientInfo(c.env).origin, kind, values);
    if (result.outcome === 'received')
      return c.redirect(`${FORM_PATH}?kind=${kind}&lang=${language}&sent`, 303);
    const status = STATUS_BY_OUTCOME[result.outcome];
    if (status === 429) c.header('retry-after', String(SUBMISSION_LIMITS.throttleWindowMs / 1000));
    return c.html(renderFormPage({ ...options, values, result }), status, FORM_HEADERS);
  });
