import type { Command } from 'commander';
import { ProxyCredentialStore } from '../../crawler/proxy-credentials.ts';
import { parseInteger, resolveDataDirectory, withTerminal } from '../../platform/cli/session.ts';
import type { Terminal } from '../../platform/cli/terminal.ts';
import { MAIN_DIR } from '../../platform/environment.ts';

interface ServeOptions {
  host: string;
  port?: number;
  open?: boolean;
}

async function runServer(dataDir: string, terminal: Terminal, options: ServeOptions): Promise<void> {
  const { promise: stopped, resolve: stop, reject: onCrash } = Promise.withResolvers();
  const { startCoreThreads } = await import('../core/threads.ts');
  const system = { isOnline: () => true, proxyCredentials: new ProxyCredentialStore() };
  const [core, { startServer }] = await Promise.all([
    startCoreThreads({ dataDir, buildDirectory: MAIN_DIR, system, onCrash }),
    import('../server/server.ts'),
  ]);
  try {
    terminal.language = (await core.getInfo()).language;
    const server = await startServer(core, options);
    process.once('SIGINT', stop).once('SIGTERM', stop);
    await core.startScheduler();
    terminal.printMessage(terminal.t('terminal.serving'));
    await terminal.printRows([{ url: server.url }], ({ url }) => [url]);
    if (options.open) (await import('../server/browser.ts')).openInBrowser(server.url);
    await stopped.finally(() => server.close());
    await core.finishJobs();
  } finally {
    await core.close();
  }
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run the workbench in a browser, with the scheduler')
    .option('--port <n>', 'the port (default: 4720); 0 takes a free one', parseInteger)
    .option(
      '--host <host>',
      'the address to listen on; beyond loopback, run `account setup` first',
      '127.0.0.1',
    )
    .option('--open', "open it in this computer's browser")
    .action((options: ServeOptions, command: Command) =>
      withTerminal(command, (terminal) => runServer(resolveDataDirectory(command), terminal, options)),
    );
}
