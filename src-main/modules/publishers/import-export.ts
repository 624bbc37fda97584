import { setImmediate } from 'node:timers/promises';
import { formatScope, type ExclusionImport } from '../../crawler/model/exclusion.ts';
import type { LedgerEntry } from '../../crawler/model/ledger.ts';
import type { LedgerSearch } from './model/publisher.ts';
import { removeUrlTokens } from '../../shared/url-redaction.ts';
import { formatIsoInstant } from '../../shared/units.ts';
import type { User } from '../../shared/user.ts';
import { insertExclusion, listExclusions } from '../../crawler/queries/exclusions.ts';
import type { Db } from '../../platform/database/connection.ts';
import { isSecretSourceUrl } from '../sources/queries/sources.ts';
import { getUsedDomains } from '../stories/queries/visibility.ts';
import { serializeCsv } from '../../serializers/csv.ts';
import type { AppContext } from '../../app-context.ts';
import { assertMayExclude, excludeScope } from './exclusions/service.ts';
import { getLedgerPage } from './service.ts';
import { getCapabilities, isSourceKind } from '../../crawler/source-kind.ts';

const LEDGER_COLUMNS = [
  'at',
  'identity',
  'lane',
  'purpose',
  'url',
  'outcome',
  'status',
  'bytes',
  'durationMs',
  'rule',
] as const;
const EXPORT_BATCH_SIZE = 1000;

/** The export goes to third parties, and any part of a calendar's URL may be secret (P23). */
function redactLedgerUrl(db: Db, { url, purpose }: LedgerEntry): string {
  const isSecret =
    (isSourceKind(purpose) && getCapabilities(purpose).hasSecretUrl) ||
    /\.ics(?:\?|$)/i.test(url) ||
    isSecretSourceUrl(db, url);
  return isSecret ? `${URL.parse(url)?.origin}/…` : removeUrlTokens(url);
}

/** Streams the matching entries as CSV, newest first. */
export async function* exportLedger(context: AppContext, search: LedgerSearch): AsyncGenerator<Uint8Array> {
  yield Buffer.from(serializeCsv(LEDGER_COLUMNS, []));
  for (let before = search.before; ; await setImmediate()) {
    const { entries, next } = await getLedgerPage(context, { ...search, before }, EXPORT_BATCH_SIZE);
    const rows = entries.map((entry) => {
      const exportedEntry = {
        ...entry,
        at: new Date(entry.at).toISOString(),
        url: redactLedgerUrl(context.db, entry),
      };
      return LEDGER_COLUMNS.map((name) => exportedEntry[name]);
    });
    yield Buffer.from(serializeCsv(null, rows));
    if (next === null) return;
    before = next;
  }
}

export function exportExclusions({ db }: AppContext): string {
  const rows = listExclusions(db).map((each) => [
    formatScope(each),
    each.note,
    each.by,
    formatIsoInstant(each.at),
  ]);
  return serializeCsv(['exclusion', 'note', 'by', 'at'], rows);
}

/**
 * Imports exclusions from an exported file, a spreadsheet or a plain list. An invalid line does not affect the others.
 */
export async function importExclusions(
  context: AppContext,
  user: User,
  bytes: Uint8Array,
): Promise<ExclusionImport> {
  const { db, clock, workers } = context;
  const { scopes, refused } = await workers.run('parseExclusionList', bytes);
  // Most domains in a shared list were never fetched by this installation, so they need no search for stories.
  const before = listExclusions(db).length;
  const scopesInUse = db.transaction(() => {
    const usedDomains = getUsedDomains(db);
    for (const scope of scopes) {
      if (usedDomains.has(scope.domain)) assertMayExclude(db, user, scope);
      else insertExclusion(db, { ...scope, userId: user.id, at: clock.now() });
    }
    return scopes.filter(({ domain }) => usedDomains.has(domain));
  });
  await Promise.all(
    scopesInUse.map((scope) =>
      db.runBatched(() => excludeScope(context, user, formatScope(scope), scope.note)),
    ),
  );
  const added = listExclusions(db).length - before;
  return { added, known: scopes.length - added, refused };
}
