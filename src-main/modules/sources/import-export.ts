import { ProblemError } from '../../shared/problem.ts';
import type { SourceListEntry } from '../../parsers/model/feed.ts';
import type { ImportLine, PagesSetting, SourceInput, SourceKind, SourceListLine } from './model/source.ts';
import type { User } from '../../shared/user.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { serializeOpml } from './serializers/opml.ts';
import type { AppContext } from '../../app-context.ts';
import { listSourceStatuses } from './status.ts';
import { createSource } from './create-source.ts';
import { assertMayCreateSource } from './permissions.ts';
import {
  getDefaultKind,
  getKindDefinition,
  isSourceKind,
  listSourceKinds,
} from '../../crawler/source-kind.ts';
import type { KindPatterns } from '../../parsers/source-list/columns.ts';

function resolveSourceKind({ kind, address: entryUrl }: SourceListEntry): SourceKind {
  if (kind === null)
    return (
      listSourceKinds(({ detection }) => detection.urlPattern?.test(entryUrl))[0] ?? getDefaultKind('feed')
    );
  const name = kind.toLowerCase();
  if (!isSourceKind(name))
    throw new ProblemError('unknownKind', { kind, kinds: listSourceKinds().join(', ') });
  return name;
}

export function getKindPatterns(): KindPatterns {
  return listSourceKinds().map((kind) => [kind, getKindDefinition(kind).detection.labelPattern]);
}

/**
 * Creates a source for each entry of an OPML file, spreadsheet or list. Makes no request, and an invalid line does not
 * affect the others.
 */
export async function importSources(
  context: AppContext,
  bytes: Uint8Array,
  options: {
    pages?: PagesSetting | undefined;
    /** For the list's calendars and agenda pages. */
    agenda?: SourceInput['agenda'];
    /** The user whose permissions apply. The CLI omits it and is unrestricted. */
    user?: User;
    onProgress?: (done: number, total: number) => void;
  } = {},
): Promise<ImportLine[]> {
  const entries = await context.workers.run('parseSourceList', bytes, getKindPatterns());
  let done = 0;
  const importEntry = async (entry: SourceListLine): Promise<ImportLine> => {
    const { line, address: entryUrl, title, folder } = entry;
    try {
      if (entry.isSkipped)
        return { line, address: entryUrl, title, outcome: 'skipped', sourceId: null, problem: null };
      if (entryUrl === '') throw new ProblemError('listLineWithoutUrl');
      const sourceInput = {
        url: entryUrl,
        kind: resolveSourceKind(entry),
        title,
        folder,
        pages: options.pages,
        selectors: entry.selectors,
        agenda: options.agenda,
      };
      if (options.user) assertMayCreateSource(context, options.user, sourceInput);
      const { id, added } = await context.db.runBatched(() => createSource(context, sourceInput));
      return {
        line,
        address: entryUrl,
        title,
        outcome: added ? 'added' : 'known',
        sourceId: id,
        problem: null,
      };
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      return { line, address: entryUrl, title, outcome: 'refused', sourceId: null, problem: error.problem };
    } finally {
      options.onProgress?.(++done, entries.length);
    }
  };
  return Promise.all(entries.map(importEntry));
}

export function exportSources(context: AppContext): string {
  const title = getSettings(context.db)['newsroom.name'] || 'Copytaster';
  return serializeOpml(title, listSourceStatuses(context), getDefaultKind('feed'));
}
