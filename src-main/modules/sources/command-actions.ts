import { listSourceStatuses } from './status.ts';
import { editSource } from './create-source.ts';
import { exportSources, importSources } from './import-export.ts';
import {
  pauseSource,
  removeSource,
  resumeSource,
  getSource,
  listSources,
  checkSource,
  getSourceByIdOrUrl,
} from './service.ts';
import type { PagesSetting, Source, SourceKind } from './model/source.ts';
import { formatIsoInstant, MEGABYTE, MINUTE } from '../../shared/units.ts';
import { readInputFile, type Session } from '../../platform/cli/session.ts';
import { addOrExtendSource } from './add-source.ts';
import { hasSizeLimitHint } from '../../crawler/model/size-limit-hint.ts';
import { getOfferedSelectors } from './layout-choice.ts';
import { parseSelectorOptions, type SelectorOptions } from './selector-options.ts';
import { countWithdrawnEvents } from './hooks.ts';

export interface AddOptions extends SelectorOptions {
  kind?: SourceKind;
  title?: string;
  folder?: string;
  town?: string;
  region?: boolean;
  timezone?: string;
  country?: string;
  section?: string[];
  interval?: number;
  maxSize?: number;
  pages?: PagesSetting;
}

function printSources({ context, terminal }: Session, sources: Source[]): Promise<void> {
  const rows = listSourceStatuses(context, sources).map(({ problem, nextReadAt, lastReadAt, ...source }) => {
    const { id, url, kind, state, title, folder, pages, sections, selectors, waitReason } = source;
    return {
      id,
      url,
      kind,
      state,
      nextReadAt: nextReadAt && formatIsoInstant(nextReadAt),
      lastError: problem && terminal.describeProblem(problem),
      lastReadAt: lastReadAt && formatIsoInstant(lastReadAt),
      waitReason,
      title,
      folder,
      pages,
      sections,
      selectors,
    };
  });
  return terminal.printRows(rows, (row) => [
    row.id,
    row.kind,
    row.state,
    row.nextReadAt,
    row.url,
    row.lastError,
  ]);
}

export async function addSource(session: Session, url: string, options: AddOptions): Promise<void> {
  const { context, terminal } = session;
  const { kind, title, folder, pages, town, timezone, country, section, interval, maxSize } = options;
  const agenda = {
    town,
    region: options.region,
    timeZone: timezone,
    country,
    maxBytes: maxSize === undefined ? undefined : maxSize * MEGABYTE,
  };
  const intervalMs = interval === undefined ? undefined : interval * MINUTE;
  const { id, outcome, problem } = await addOrExtendSource(context, {
    url,
    kind,
    title,
    folder,
    pages,
    sections: section,
    selectors: parseSelectorOptions(options),
    intervalMs,
    agenda,
  });
  if (outcome !== 'created')
    terminal.printMessage(
      terminal.t(outcome === 'sectionsAdded' ? 'terminal.sectionsAdded' : 'terminal.alreadyDeclared'),
    );
  if (maxSize === undefined && problem && hasSizeLimitHint(problem)) {
    const command = `copytaster source limit ${id} ${problem.params?.['maxMegabytes']}`;
    terminal.printMessage(
      `${terminal.describeProblem(problem)} ${terminal.t('terminal.raiseSizeLimit', { command })}`,
    );
  }
  await printSources(session, [getSource(context.db, id)]);
}

export async function importList(
  { context, terminal }: Session,
  file: string,
  { pages, town, region }: AddOptions,
): Promise<void> {
  const onProgress = (done: number, total: number): void =>
    terminal.showProgress(() => terminal.t('terminal.importing', { done, total }));
  const lines = await importSources(context, await readInputFile(file), {
    pages,
    agenda: { town, region },
    onProgress,
  });
  const rows = lines.map(({ problem, ...line }) => ({
    ...line,
    error: problem && terminal.describeProblem(problem),
  }));
  await terminal.printRows(rows, (row) => [
    row.line,
    terminal.t(`terminal.${row.outcome}`),
    row.address,
    row.error ?? row.title,
  ]);
  const { added = [], known = [], refused = [] } = Object.groupBy(rows, (row) => row.outcome);
  if (terminal.json)
    for (const row of refused)
      terminal.printMessage(terminal.t('common.atLine', { line: row.line, cause: row.error }));
  terminal.printMessage(
    terminal.t('terminal.imported', { added: added.length, known: known.length, refused: refused.length }),
  );
  if (added.length + known.length === 0) process.exitCode = 1;
}

export function exportList({ context, terminal }: Session): Promise<void> {
  return terminal.write(exportSources(context));
}

export function printSourceList(session: Session, limit?: number): Promise<void> {
  return printSources(session, listSources(session.context.db).slice(0, limit));
}

export function setSizeLimit(session: Session, idOrUrl: string, megabytes: number): Promise<void> {
  const { id } = getSourceByIdOrUrl(session.context, idOrUrl);
  editSource(session.context, id, { agenda: { maxBytes: megabytes * MEGABYTE || null } });
  return printSources(session, [getSource(session.context.db, id)]);
}

export function setSelectors(session: Session, idOrUrl: string, options: SelectorOptions): Promise<void> {
  const { id } = getSourceByIdOrUrl(session.context, idOrUrl);
  editSource(session.context, id, { selectors: parseSelectorOptions(options) ?? null });
  return printSources(session, [getSource(session.context.db, id)]);
}

export async function runSourceAction(
  session: Session,
  action: 'pause' | 'resume' | 'remove' | 'check' | 'accept',
  idOrUrl: string,
): Promise<void> {
  const { context, terminal } = session;
  const source = getSourceByIdOrUrl(context, idOrUrl);
  if (action === 'remove') {
    const count = countWithdrawnEvents(context, source.id);
    removeSource(context, source.id);
    if (count > 0) terminal.printMessage(terminal.t('terminal.eventsWithdrawn', { count }));
    return;
  }
  if (action === 'check') await checkSource(context, source.id);
  else if (action === 'accept') editSource(context, source.id, { selectors: getOfferedSelectors(source) });
  else (action === 'pause' ? pauseSource : resumeSource)(context, source.id);
  await printSources(session, [getSource(context.db, source.id)]);
}
