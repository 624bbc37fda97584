import type { Command } from 'commander';
import type { Language } from '../../shared/language.ts';
import { withAppContext, type Session, withTerminal, readInputFile } from '../../platform/cli/session.ts';
import { createLanguageOption } from '../../platform/cli/language-option.ts';
import type { Terminal } from '../../platform/cli/terminal.ts';
import { parseUrlInput } from '../../shared/url.ts';

async function runRobotsCheck(
  terminal: Terminal,
  file: string,
  agent: string,
  urls: string[],
): Promise<void> {
  const { decodeText } = await import('../../parsers/decode.ts');
  const { parseRobots } = await import('../../parsers/robots.ts');
  const rules = parseRobots(decodeText({ bytes: await readInputFile(file), contentType: null }, 'xml'));
  const toAbsoluteUrl = (url: string): string => {
    if (url.startsWith('/')) return `http://robots.invalid${url}`;
    return /^https?:\/\//i.test(url) && URL.canParse(url) ? url : parseUrlInput(url);
  };
  await terminal.printRows(
    urls.map((url) => ({ url, allowed: rules.isAllowed(toAbsoluteUrl(url), agent) })),
    ({ url, allowed }) => [terminal.t(allowed ? 'articles.allowed' : 'articles.disallowed'), url],
  );
}

async function printDisclosure({ context, terminal }: Session, language = terminal.language): Promise<void> {
  const { exportDisclosure, hasBotContact } = await import('./disclosure.ts');
  const page = exportDisclosure(context, language);
  await (terminal.json ? terminal.printRows([{ language, html: page }], () => []) : terminal.write(page));
  if (!hasBotContact(context)) terminal.printMessage(terminal.t('policy.noContactCommand'));
}

export function addRobotsCommand(program: Command): void {
  program
    .command('robots <file> <url...>')
    .description('show what a saved robots.txt allows, offline')
    .requiredOption('--agent <token>', 'the name that robots.txt knows the crawler by, such as CopytasterBot')
    .action((file: string, urls: string[], { agent }: { agent: string }, command: Command) =>
      withTerminal(command, (terminal) => runRobotsCheck(terminal, file, agent, urls)),
    );
}

export function addDisclosureCommand(program: Command): void {
  program
    .command('disclosure')
    .description('write the page that tells publishers what the crawler does, as HTML')
    .addOption(createLanguageOption())
    .action(({ lang }: { lang?: Language }, command: Command) =>
      withAppContext(command, (session) => printDisclosure(session, lang)),
    );
}
