import { InvalidArgumentError, Option, type Command } from 'commander';
import type { DateWindow, Inspection, InspectionOptions } from '../../parsers/model/inspection.ts';
import { toProblem } from '../../shared/problem.ts';
import { parseLocalDate, toInstant } from '../../shared/time-zones.ts';
import { resolveTimeZone } from '../../shared/typed-time-zone.ts';
import { WORKER_FILE } from '../../platform/environment.ts';
import { systemClock } from '../../platform/system-clock.ts';
import { WORKER_LIMITS, Workers } from '../../platform/workers/pool.ts';
import {
  addSelectorOptions,
  parseSelectorOptions,
  type SelectorOptions,
} from '../sources/selector-options.ts';
import { withTerminal, withAppContext, readInputFile, type Session } from '../../platform/cli/session.ts';
import type { Terminal } from '../../platform/cli/terminal.ts';

interface InspectOptions extends SelectorOptions {
  url?: string;
  contentType?: string;
  timezone?: string;
  from?: string;
  to?: string;
  kind?: InspectionOptions['kind'];
  now?: string;
}

function createArgumentValidator(
  isValid: (text: string) => boolean,
  errorMessage: string,
): (text: string) => string {
  return (text) => {
    if (!isValid(text)) throw new InvalidArgumentError(errorMessage);
    return text;
  };
}

function parseTimeZoneOption(text: string): string {
  const timeZone = resolveTimeZone(text);
  if (!timeZone) throw new InvalidArgumentError('Name a zone such as Europe/Berlin.');
  return timeZone;
}

const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
const validateDate = createArgumentValidator(isDate, 'Write it as 2026-01-31.');

async function printInspection(terminal: Terminal, inspection: Inspection): Promise<void> {
  if (terminal.json) return terminal.printRows([inspection], () => []);
  const { kind, title, items, events, article, feeds = [] } = inspection;
  const lines = [
    [kind, title],
    ...items.map((item) => ['', item.published, item.title, item.url]),
    ...events.map((event) => ['', event.start, event.status, event.title, event.location]),
    ...feeds.map((feed) => ['', 'feed', feed.title, feed.url]),
    ...(article?.text?.split(/\n+/) ?? []).map((paragraph) => ['', paragraph]),
  ];
  return terminal.printRows(lines, (cells) => cells);
}

async function inspectFiles(terminal: Terminal, files: string[], options: InspectOptions): Promise<void> {
  const { detectInputKind } = await import('../../parsers/kind.ts');
  const { printSitemapJson } = await import('../sitemaps/format-entry.ts');
  const selectors = parseSelectorOptions(options);
  const workers = new Workers(WORKER_FILE, WORKER_LIMITS, new AbortController().signal);
  const { url = null, contentType = null, timezone = 'UTC', from, to, kind } = options;
  const now = options.now ? toInstant(parseLocalDate(options.now), timezone) : systemClock.now();
  const window: DateWindow | null = from && to ? { from, to } : null;
  for (const file of files) {
    try {
      const input = { bytes: await readInputFile(file), url, contentType, timeZone: timezone };
      if (terminal.json && detectInputKind(input) === 'sitemap') await printSitemapJson(terminal, input);
      else
        await printInspection(
          terminal,
          await workers.run('inspectInput', input, window, { kind, now, selectors }),
        );
    } catch (error) {
      const cause = terminal.describeProblem(toProblem(error));
      if (terminal.json) await terminal.printRows([{ error: cause }], () => []);
      terminal.printMessage(`${file}: ${cause}`);
      process.exitCode = 1;
    }
  }
  await workers.close();
}

async function runPreview({ context, terminal }: Session, url: string): Promise<void> {
  const { inspectUrl } = await import('./service.ts');
  try {
    await printInspection(terminal, await inspectUrl(context, url));
  } catch (error) {
    if (terminal.json)
      await terminal.printRows([{ error: terminal.describeProblem(toProblem(error)) }], () => []);
    throw error;
  }
}

export function addInspectCommands(program: Command): void {
  program
    .command('preview <url>')
    .description('look at an address as a person, and store nothing but the ledger entry')
    .action((url: string, _: unknown, command: Command) =>
      withAppContext(command, (session) => runPreview(session, url)),
    );
  addSelectorOptions(program.command('inspect <file...>'))
    .description('show what the importer takes from saved files, offline')
    .option(
      '--url <base>',
      'the address that the file came from',
      createArgumentValidator((text) => URL.canParse(text), 'It must be a whole address.'),
    )
    .option('--content-type <type>', 'the Content-Type that it came with')
    .option('--timezone <zone>', 'for times that name no zone (default: UTC)', parseTimeZoneOption)
    .addOption(
      new Option('--kind <kind>', 'parse a page as a source of this kind').choices([
        'agenda',
        'list',
        'document',
      ]),
    )
    .option('--now <date>', 'the day from which a missing year is inferred (default: today)', validateDate)
    .option('--from <date>', 'list events from this day', validateDate)
    .option('--to <date>', 'list events before this day', validateDate)
    .action((files: string[], options: InspectOptions, command: Command) => {
      if (!options.from !== !options.to) command.error('error: --from and --to go together');
      if (options.selector !== undefined && !options.kind) command.error('error: --selector needs --kind');
      return withTerminal(command, (terminal) => inspectFiles(terminal, files, options));
    });
}
