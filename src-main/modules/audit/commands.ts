import { Option, type Command } from 'commander';
import { countViolations, CHECKS } from './model.ts';
import type { Language } from '../../shared/language.ts';
import { formatIsoInstant } from '../../shared/units.ts';
import {
  withAppContext,
  parseInteger,
  addLimitOption,
  type LimitOption,
  type Session,
} from '../../platform/cli/session.ts';
import { createLanguageOption } from '../../platform/cli/language-option.ts';

async function printLedger(
  { context, terminal }: Session,
  { site, limit }: LimitOption & { site?: string },
): Promise<void> {
  const { parseSiteName } = await import('../publishers/service.ts');
  const { iterateLedgerPages } = await import('./ledger.ts');
  for (const entries of iterateLedgerPages(context, site && parseSiteName(site), limit)) {
    const rows = entries.map((entry) => ({ ...entry, at: formatIsoInstant(entry.at) }));
    await terminal.printRows(rows, (row) => [
      row.at,
      row.identity,
      row.lane,
      row.outcome,
      row.status,
      row.bytes,
      row.rule,
      row.url,
    ]);
  }
}

interface AuditOptions {
  days?: number;
  site?: string;
  report?: string;
  lang?: Language;
}

async function runAuditCommand(
  { context, terminal }: Session,
  { days, site, report, lang }: AuditOptions,
): Promise<void> {
  const { parseSiteName } = await import('../publishers/service.ts');
  if (report !== undefined) {
    const { createPublisherReport } = await import('./report.ts');
    return terminal.write(
      await createPublisherReport(context, parseSiteName(report), { days, language: lang }),
    );
  }
  const { runAudit } = await import('./service.ts');
  const { createUnitFormatter } = await import('../../shared/unit-formatter.ts');
  const { t } = terminal;
  const { formatMeasurement } = createUnitFormatter(terminal.language);
  const result = await runAudit(context, { days, site: site && parseSiteName(site) }, (fraction) => {
    if (fraction < 1)
      terminal.showProgress(() => t('audit.progress', { percent: Math.floor(fraction * 100) }));
  });
  const rows = result.breaches.map(({ check, at, url, entryId, measure }) => ({
    promise: CHECKS[check],
    check,
    at: formatIsoInstant(at),
    url,
    entryId,
    measure,
    total: result.counts[check],
  }));
  await terminal.printRows(rows, ({ promise, at, url, check, measure }) => [
    promise,
    at,
    url,
    t(`audit.${check}`),
    measure &&
      t('audit.measure', {
        actual: formatMeasurement(measure.unit, measure.actual),
        limit: formatMeasurement(measure.unit, measure.limit),
      }),
  ]);
  const count = countViolations(result);
  terminal.printMessage(
    `${t('audit.checked', { count: result.requests })} ${count === 0 ? t('audit.clean') : t('audit.found', { count })}`,
  );
  if (count > 0) process.exitCode = 1;
}

/** Adds the `ledger` and `audit` commands. */
export function addAuditCommands(program: Command): void {
  addLimitOption(program.command('ledger'))
    .description('list every request and refusal, oldest first')
    .option('--site <site>', 'only this site')
    .action((options: LimitOption & { site?: string }, command: Command) =>
      withAppContext(command, (session) => printLedger(session, options)),
    );
  program
    .command('audit')
    .description('check the ledger against the policy in force at the time; exit 1 on any breach')
    .option('--days <n>', 'only the last days', parseInteger)
    .option('--site <site>', 'only this site')
    .addOption(new Option('--report <site>', 'write a page for that publisher, as HTML').conflicts('site'))
    .addOption(createLanguageOption())
    .action((options: AuditOptions, command: Command) =>
      withAppContext(command, (session) => runAuditCommand(session, options)),
    );
}
