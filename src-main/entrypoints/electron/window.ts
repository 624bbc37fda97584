import type { BrowserWindow, WebContents } from 'electron';
import type { Log } from '../../platform/services.ts';
import { createTranslator } from '../../platform/i18n/index.ts';
import { isHttpUrl } from '../../shared/url.ts';
import type { Language } from '../../shared/language.ts';
import { APP_ORIGIN, isAppUrl, type ElectronApi } from './context.ts';

interface OpenOptions {
  hidden: boolean;
  platform: NodeJS.Platform;
  getLanguage: () => Language;
}

/** The app's only window. Closing hides it, so that crawling and watchlist notifications continue. */
export class MainWindow {
  readonly #electron: ElectronApi;
  readonly #log: Log;
  #window: BrowserWindow | undefined;
  #initialPath: string | undefined;
  #isQuitting = false;
  #hidesAfterFullScreen = false;

  constructor(electron: ElectronApi, log: Log, initialPath: string | undefined) {
    this.#electron = electron;
    this.#log = log;
    this.#initialPath = initialPath;
    electron.app.on('before-quit', () => (this.#isQuitting = true));
  }

  open({ hidden, platform, getLanguage }: OpenOptions): void {
    const window = (this.#window = new this.#electron.BrowserWindow({
      name: 'desk',
      windowStatePersistence: true,
      width: 1280,
      height: 800,
      minWidth: 900,
      minHeight: 600,
      show: false,
      // The spell checker would download its dictionaries from a third party.
      webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
    }));
    if (!hidden) this.#showWhenReady(window);
    window.on('close', (event) => {
      if (this.#isQuitting) return;
      event.preventDefault();
      // Hiding a full-screen window leaves a black screen on macOS (electron/electron#39572).
      if (platform !== 'darwin' || !window.isFullScreen()) return window.hide();
      this.#hidesAfterFullScreen = true;
      window.setFullScreen(false);
    });
    window.on('leave-full-screen', () => {
      if (this.#hidesAfterFullScreen) window.hide();
      this.#hidesAfterFullScreen = false;
    });
    // Windows sends no `before-quit` when the user signs out.
    window.on('session-end', () => this.#electron.app.quit());
    window.webContents.on('will-prevent-unload', (event) => {
      if (this.#confirmDiscard(window, getLanguage())) event.preventDefault();
      else this.#isQuitting = false;
    });
    this.#restrictNavigation(window.webContents);
    this.#addContextMenu(window.webContents);
    this.#logRejection(window.loadURL(APP_ORIGIN + (this.#initialPath ?? '/')));
  }

  /** Brings the window to the front, and navigates to `path` if given. */
  show(path?: string): void {
    const window = this.#window;
    this.#initialPath = path ?? this.#initialPath;
    if (!window || window.isDestroyed()) return;
    const { webContents } = window;
    if (webContents.isCrashed() || (path && webContents.isLoading()))
      this.#logRejection(window.loadURL(APP_ORIGIN + (path ?? '/')));
    // The router handles this event, and asks first if a form has unsaved text.
    else if (path)
      this.#logRejection(
        webContents.executeJavaScript(
          `dispatchEvent(new CustomEvent('navigate-to', { detail: ${JSON.stringify(path)} }))`,
        ),
      );
    this.#hidesAfterFullScreen = false;
    if (window.isMinimized()) window.restore();
    window.show();
  }

  /** Electron has no prompt of its own for `beforeunload`, which the renderer cancels while text is unsaved. */
  #confirmDiscard(window: BrowserWindow, language: Language): boolean {
    const t = createTranslator(language);
    this.show();
    const buttonIndex = this.#electron.dialog.showMessageBoxSync(window, {
      type: 'question',
      message: t('app.discardTitle'),
      detail: t('app.discardHint'),
      buttons: [t('app.keepEditing'), t('app.discard')],
      defaultId: 0,
      cancelId: 0,
    });
    return buttonIndex === 1;
  }

  /** `ready-to-show` may never fire on Wayland (electron/electron#48859), so the end of loading also shows the window. */
  #showWhenReady(window: BrowserWindow): void {
    let wasShown = false;
    const showOnce = (): void => {
      if (!wasShown) window.show();
      wasShown = true;
    };
    window.once('ready-to-show', showOnce);
    window.webContents.once('did-finish-load', showOnce);
    window.webContents.once('did-fail-load', showOnce);
  }

  /** Prevents remote pages from loading: HTTP(S) links open in the system browser, and other links are ignored. */
  #restrictNavigation(contents: WebContents): void {
    const openExternally = (href: string): void => {
      const url = URL.parse(href);
      if (url && isHttpUrl(url)) this.#logRejection(this.#electron.shell.openExternal(url.href));
    };
    contents.setWindowOpenHandler(({ url }) => {
      // A page cannot show its own hidden window, so a notification click calls `window.open` with an app URL.
      if (isAppUrl(url)) this.show(url.slice(APP_ORIGIN.length));
      else openExternally(url);
      return { action: 'deny' };
    });
    contents.on('will-navigate', (event) => {
      if (isAppUrl(event.url)) return;
      event.preventDefault();
      openExternally(event.url);
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('render-process-gone', (_event, details) =>
      this.#log.error(details, 'renderer process terminated'),
    );
  }

  /** Electron has no context menu of its own. This one is the Edit menu, which is already translated. */
  #addContextMenu(contents: WebContents): void {
    contents.on('context-menu', (_event, { isEditable, selectionText }) => {
      if (isEditable || selectionText)
        this.#electron.Menu.getApplicationMenu()?.getMenuItemById('edit')?.submenu?.popup();
    });
  }

  #logRejection(promise: Promise<unknown>): void {
    promise.catch((err: unknown) => this.#log.warn({ err }, 'opening URL failed'));
  }
}
