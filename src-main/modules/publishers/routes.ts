import { ReadableStream as Streams } from 'node:stream/web';
import { z } from 'zod';
import { eraseScope } from './erasure/service.ts';
import {
  previewExclusion,
  describeExclusions,
  excludeScopeUndoably,
  liftExclusionUndoably,
} from './exclusions/service.ts';
import { exportExclusions, exportLedger, importExclusions } from './import-export.ts';
import { listPublishers } from './list.ts';
import { describePublisher, getLedgerPage, parseSiteName, checkUrlAccess } from './service.ts';
import { OUTCOMES } from './model/publisher.ts';
import { hasQuarantinedDatabases } from '../../platform/database/corruption.ts';
import {
  urlText,
  requireRole,
  longText,
  createRouter,
  shortText,
  validate,
  integerParam,
} from '../../platform/api/middleware.ts';

const scopeSchema = z.object({ scope: urlText });
const validateSiteParam = validate('param', z.object({ site: shortText }));
const validateLedgerFilter = validate(
  'query',
  z
    .object({
      identity: z.enum(['bot', 'person']),
      outcome: z.enum(OUTCOMES),
      text: urlText,
      from: integerParam,
      to: integerParam,
      before: integerParam,
    })
    .partial(),
);
const CSV_HEADERS = { 'content-type': 'text/csv; charset=utf-8' };

export const publishersRoutes = createRouter()
  .get('/publishers', requireRole.journalist, (c) => c.json(listPublishers(c.env.context.db)))
  .post('/publishers/try', requireRole.journalist, validate('json', z.object({ url: urlText })), async (c) =>
    c.json(await checkUrlAccess(c.env.context, c.req.valid('json').url)),
  )
  .get('/publishers/:site', requireRole.journalist, validateSiteParam, (c) =>
    c.json(describePublisher(c.env.context, parseSiteName(c.req.valid('param').site))),
  )
  .get(
    '/publishers/:site/ledger',
    requireRole.journalist,
    validateSiteParam,
    validateLedgerFilter,
    async (c) =>
      c.json(
        await getLedgerPage(c.env.context, {
          ...c.req.valid('query'),
          site: parseSiteName(c.req.valid('param').site),
        }),
      ),
  )
  .get(
    '/publishers/:site/ledger/export',
    requireRole.journalist,
    validateSiteParam,
    validateLedgerFilter,
    (c) => {
      const search = { ...c.req.valid('query'), site: parseSiteName(c.req.valid('param').site) };
      return c.body(Streams.from(exportLedger(c.env.context, search)) as ReadableStream, 200, CSV_HEADERS);
    },
  )
  .get('/exclusions', requireRole.journalist, (c) => c.json(describeExclusions(c.env.context)))
  .get('/erasures/damaged', requireRole.journalist, (c) =>
    c.json({ exists: hasQuarantinedDatabases(c.env.context.dataDir) }),
  )
  .get('/exclusions/export', requireRole.journalist, (c) =>
    c.body(exportExclusions(c.env.context), 200, CSV_HEADERS),
  )
  .get('/exclusions/preview', requireRole.journalist, validate('query', scopeSchema), (c) =>
    c.json(previewExclusion(c.env.context, c.req.valid('query').scope)),
  )
  .post(
    '/exclusions',
    requireRole.journalist,
    validate('json', scopeSchema.extend({ note: longText.nullish() })),
    (c) => {
      const { scope, note } = c.req.valid('json');
      return c.json(excludeScopeUndoably(c.env.context, c.env.user, scope, note));
    },
  )
  .post(
    '/exclusions/import',
    requireRole.journalist,
    validate('json', z.object({ base64: z.string() })),
    async (c) =>
      c.json(
        await importExclusions(c.env.context, c.env.user, Buffer.from(c.req.valid('json').base64, 'base64')),
      ),
  )
  .post('/exclusions/lift', requireRole.editor, validate('json', scopeSchema), (c) =>
    c.json(liftExclusionUndoably(c.env.context, c.env.user, c.req.valid('json').scope)),
  )
  .post('/exclusions/erase', requireRole.editor, validate('json', scopeSchema), async (c) =>
    c.json(await eraseScope(c.env.context, c.env.user, c.req.valid('json').scope)),
  );
