import type { Command } from 'commander';
import { ProblemError, toProblem } from '../../shared/problem.ts';
import { withAppContext, type Session } from '../../platform/cli/session.ts';
import { sanitizeTerminalText } from '../../platform/cli/terminal.ts';

/** A paywall, login page or consent page is a valid response and yields the summary. Any other problem is an error. */
async function runRead({ context, user, terminal }: Session, url: string): Promise<void> {
  const { getStoryByUrl, loadStoryText } = await import('./service.ts');
  let fallback = {};
  try {
    const story = getStoryByUrl(context, user, url);
    const { problem, ...view } = await loadStoryText(context, user, story);
    const attribution = { source: story.source.title, url: story.link };
    const parts = [view.title, `${attribution.source}, ${attribution.url}`, view.text];
    if (!terminal.json) await terminal.write(sanitizeTerminalText(`${parts.filter(Boolean).join('\n\n')}\n`));
    if (problem && !view.paywalled && problem.code !== 'consentPage' && problem.code !== 'loginPage') {
      fallback = { summary: story.summary, ...attribution };
      throw new ProblemError(problem.code, problem.params);
    }
    const reason = problem && terminal.describeProblem(problem);
    if (reason) terminal.printMessage(reason);
    if (terminal.json) await terminal.printRows([{ ...view, reason, ...attribution }], () => []);
  } catch (error) {
    if (terminal.json)
      await terminal.printRows(
        [{ error: terminal.describeProblem(toProblem(error)), ...fallback }],
        () => [],
      );
    throw error;
  }
}

export function addReadCommand(program: Command): void {
  program
    .command('read <url>')
    .description('show the reader view of an imported story')
    .action((url: string, _: unknown, command: Command) =>
      withAppContext(command, (session) => runRead(session, url)),
    );
}
