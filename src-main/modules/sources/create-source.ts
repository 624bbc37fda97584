import { getHostname, parseUrlInput } from '../../shared/url.ts';
import { formatScope } from '../../crawler/model/exclusion.ts';
import { parseSection } from '../../parsers/model/page.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { SourceInput, Source, SourceOptions, SourceEdit } from './model/source.ts';
import { MINUTE } from '../../shared/units.ts';
import { computeRegularDue } from '../../crawler/next-read.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';
import { getOrCreateFolderId, saveSourceFolder } from './queries/folders.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import {
  findSourceByUrl,
  getSource,
  insertSource,
  moveSource,
  saveReadState,
  saveSourceSettings,
} from './queries/sources.ts';
import type { AppContext } from '../../app-context.ts';
import { setSourceSizeLimit } from './size-limit.ts';
import { getSourceLane, getCapabilities } from '../../crawler/source-kind.ts';
import { getImporter } from '../../crawler/importer.ts';
import { chooseLayout } from './layout-choice.ts';
import { refreshSourceContent, runFolderChange } from './hooks.ts';

/** Rejects a URL that the policy client would always refuse, on input instead of at the first fetch. */
function validateSourceUrl({ db, getAddressGuard: guard }: AppContext, input: string): string {
  const url = parseUrlInput(input);
  const exclusion = getExclusionMatcher(db)(url);
  if (exclusion) throw new ProblemError('excluded', { scope: formatScope(exclusion) });
  const host = getHostname(new URL(url));
  if (!guard().allowsHost(host)) throw new ProblemError('privateAddress', { host });
  return url;
}

function applySourceOptions(context: AppContext, source: Source, options: SourceOptions): void {
  const { db } = context;
  const { title, folder, pages, intervalMs } = options;
  const { minIntervalMs } = getPolicy(db).lanes[getSourceLane(source.kind)];
  if (typeof intervalMs === 'number' && intervalMs < minIntervalMs) {
    throw new ProblemError('intervalTooShort', { minutes: minIntervalMs / MINUTE });
  }
  const sections = options.sections && [...new Set(options.sections.map(parseSection))];
  saveSourceSettings(db, source.id, {
    title: title === undefined ? undefined : title?.trim() || null,
    pages,
    intervalMs,
    sections: sections?.includes('') ? [] : sections,
  });
  if (folder !== undefined) {
    const folderId = getOrCreateFolderId(db, folder?.trim() ?? null);
    runFolderChange(context, source.id, () => saveSourceFolder(db, source.id, folderId));
  }
  getImporter(source.kind).configure?.(context, getSource(db, source.id), options);
  if (options.selectors !== undefined) chooseLayout(context, getSource(db, source.id), options.selectors);
  if (options.agenda?.maxBytes !== undefined)
    setSourceSizeLimit(db, getSource(db, source.id), options.agenda.maxBytes);
}

/** Makes no request. If a source with this URL exists it is returned, so the URL is fetched only once (P11). */
export function createSource(context: AppContext, sourceInput: SourceInput): { id: number; added: boolean } {
  const { db, clock } = context;
  const { kind } = sourceInput;
  const url = validateSourceUrl(context, sourceInput.url);
  return db.transaction(() => {
    const known = findSourceByUrl(db, url);
    if (known && known.kind !== kind) throw new ProblemError('declaredAsOtherKind', { source: known.title });
    if (known) return { id: known.id, added: false };
    const id = insertSource(db, { url, kind }, clock.now());
    const pages = sourceInput.pages ?? getCapabilities(kind).defaultPages;
    // A removed source is restored under its id, so omitted options must overwrite its previous ones.
    const { title = null, folder = null, intervalMs = null, sections = [], selectors = null } = sourceInput;
    const options = { ...sourceInput, title, folder, intervalMs, sections, selectors, pages };
    applySourceOptions(context, getSource(db, id), getImporter(kind).applyDefaults?.(options) ?? options);
    refreshSourceContent(context, id);
    return { id, added: true };
  });
}

function changeSourceUrl(context: AppContext, source: Source, url: string): void {
  const { db, clock } = context;
  if (!moveSource(db, source.id, url)) throw new ProblemError('addressTaken');
  const resetState = {
    etag: null,
    lastModified: null,
    failures: 0,
    stopped: false,
    problem: null,
    movedTo: null,
    movedReads: 0,
  };
  saveReadState(db, source.id, { ...source, ...resetState, nextReadAt: clock.now(), waitReason: 'interval' });
  refreshSourceContent(context, source.id);
}

export function editSource(context: AppContext, id: number, edit: SourceEdit): void {
  const { db } = context;
  db.transaction(() => {
    const before = getSource(db, id);
    applySourceOptions(context, before, edit);
    const source = getSource(db, id);
    if (edit.url !== undefined && parseUrlInput(edit.url) !== source.url) {
      changeSourceUrl(context, source, validateSourceUrl(context, edit.url));
    } else if (
      source.intervalMs !== before.intervalMs &&
      source.failures === 0 &&
      source.lastReadAt !== null
    ) {
      saveReadState(db, id, { ...source, ...computeRegularDue(source, getPolicy(db), source.lastReadAt) });
    }
  });
}
