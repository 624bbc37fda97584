import { describeProblem, createTranslator } from '../../platform/i18n/index.ts';
import { VERSION } from '../../crawler/model/identity.ts';
import { parseLanguageTag } from '../../shared/language.ts';
import { toProblem } from '../../shared/problem.ts';
import { Desktop } from '../desktop/desktop.ts';
import { createDesktopHandler } from '../desktop/routes.ts';
import { SCHEME, type ElectronApi, type ShellOptions } from './context.ts';
import { registerUnhandledSchemes, findPreviewPath } from './links.ts';
import { createLoginItem } from './login-item.ts';
import { Menus } from './menus.ts';
import { guardImageRequests, handleProxyLogin, restrictPermissions, handleAppProtocol } from './session.ts';
import { createDesktopOptions } from './system.ts';
import { MainWindow } from './window.ts';

/** The same as `appId` in electron-builder.yml; Windows shows no notification without it. */
const APP_ID = 'org.copytaster.desk';

async function startDesktop(electron: ElectronApi, options: ShellOptions, window: MainWindow): Promise<void> {
  const { app, powerMonitor, session } = electron;
  const desktop = new Desktop(
    createDesktopOptions(electron, options, (error) => exitWithError(electron, options, error)),
  );
  await desktop.open();
  options.log.info({ version: VERSION }, 'app started');

  const menus = new Menus(electron, options, window);
  menus.setLanguage(desktop.language);
  restrictPermissions(session.defaultSession);
  guardImageRequests(session.defaultSession, (request) => desktop.handleRequest(request));
  handleProxyLogin(electron, desktop.proxyCredentials);
  const handler = createDesktopHandler(desktop, options.rendererDirectory);
  handleAppProtocol(electron, async (request) => {
    const response = await handler.fetch(request);
    menus.setLanguage(desktop.language);
    return response;
  });
  powerMonitor.on('resume', () => void desktop.wake());

  // Defers quitting until the database is closed.
  app.once('will-quit', (event) => {
    event.preventDefault();
    desktop
      .close()
      .catch((err: unknown) => options.log.error({ err }, 'app shutdown failed'))
      .finally(() => app.exit(0));
  });
  window.open({
    hidden: createLoginItem(electron, options).wasOpenedAtLogin(),
    platform: options.platform,
    getLanguage: () => desktop.language,
  });
  registerUnhandledSchemes(electron);
}

function exitWithError({ app, dialog }: ElectronApi, { dataDir, log }: ShellOptions, error: unknown): void {
  log.error({ err: error }, 'back end failed');
  const t = createTranslator(app.getPreferredSystemLanguages().map(parseLanguageTag).find(Boolean) ?? 'en');
  const cause = describeProblem(t, toProblem(error));
  dialog.showErrorBox(t('shell.cannotOpen'), `${cause}\n\n${t('shell.storeIsIn', { folder: dataDir })}`);
  app.exit(1);
}

/** Connects the app to Electron. Everything before the first `await` must run before Electron's `ready` event. */
export async function startShell(electron: ElectronApi, options: ShellOptions): Promise<void> {
  const { app, protocol } = electron;
  if (!app.requestSingleInstanceLock()) return app.quit();
  app.enableSandbox();
  if (options.platform === 'win32') app.setAppUserModelId(APP_ID);
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true },
    },
  ]);

  const window = new MainWindow(electron, options.log, findPreviewPath(options.argv));
  app.on('second-instance', (_event, argv) => window.show(findPreviewPath(argv)));
  app.on('open-url', (event, url) => {
    event.preventDefault();
    window.show(findPreviewPath([url]));
  });
  app.on('activate', () => window.show());

  await app.whenReady();
  await startDesktop(electron, options, window).catch((error: unknown) =>
    exitWithError(electron, options, error),
  );
}
