import type { MenuItemConstructorOptions as Item, Tray } from 'electron';
import type { TFunction } from 'i18next';
import { createTranslator } from '../../platform/i18n/index.ts';
import type { Messages } from '../../locales/index.ts';
import type { Language } from '../../shared/language.ts';
import { getLogPath } from '../../platform/log.ts';
import type { ElectronApi, ShellOptions } from './context.ts';
import { registerAllSchemes } from './links.ts';
import { createLoginItem } from './login-item.ts';
import type { MainWindow } from './window.ts';

const SEPARATOR: Item = { type: 'separator' };

/** The menu bar and tray menu. Electron's default labels are English, so every item gets a translated one. */
export class Menus {
  readonly #electron: ElectronApi;
  readonly #options: ShellOptions;
  readonly #window: MainWindow;
  readonly #tray: Tray;
  #language: Language | undefined;

  constructor(electron: ElectronApi, options: ShellOptions, window: MainWindow) {
    this.#electron = electron;
    this.#options = options;
    this.#window = window;
    const png = Buffer.from(options.trayIcon.replace(/^.*?,/, ''), 'base64');
    const icon = electron.nativeImage.createFromBuffer(png, { scaleFactor: 2 });
    icon.setTemplateImage(options.platform === 'darwin');
    this.#tray = new electron.Tray(icon);
    this.#tray.setToolTip('Copytaster');
    if (options.platform !== 'darwin') this.#tray.on('click', () => window.show());
  }

  setLanguage(language: Language): void {
    if (language === this.#language) return;
    this.#language = language;
    const { Menu } = this.#electron;
    const t = createTranslator(language);
    Menu.setApplicationMenu(Menu.buildFromTemplate(this.#buildMenuBar(t)));
    this.#tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: t('shell.open'), click: () => this.#window.show() },
        SEPARATOR,
        { role: 'quit', label: t('shell.quit') },
      ]),
    );
  }

  #buildMenuBar(t: TFunction): Item[] {
    const { app, shell } = this.#electron;
    const { platform, dataDir } = this.#options;
    const createRoleItem = (name: Item['role'] & keyof Messages['shell']): Item => ({
      role: name,
      label: t(`shell.${name}`),
    });
    const createNavigationItem = (label: string, path: string, accelerator: string): Item => ({
      label,
      accelerator,
      click: () => this.#window.show(path),
    });
    const login = createLoginItem(this.#electron, this.#options);
    // Outside an installed app, the system would start the bare Electron binary.
    const enabled = app.isPackaged;
    const preferences: Item[] = [
      createNavigationItem(t('shell.settings'), '/settings', 'CmdOrCtrl+,'),
      {
        label: t('shell.startAtLogin'),
        type: 'checkbox',
        enabled,
        checked: login.isEnabled(),
        click: ({ checked }) => login.setEnabled(checked),
      },
      { label: t('shell.claimLinks'), enabled, click: () => registerAllSchemes(this.#electron) },
    ];
    const file = [
      createNavigationItem(t('shell.addSource'), '/sources/add', 'CmdOrCtrl+N'),
      createRoleItem('close'),
    ];
    const logPath = getLogPath(dataDir);
    const openLog = async (): Promise<void> => {
      // `openPath` returns an error message if no program handles `.log`; fall back to opening the directory.
      if (await shell.openPath(logPath)) await shell.openPath(dataDir);
    };
    const help: Item[] = [
      { label: t('shell.openLog'), click: () => void openLog() },
      { label: t('shell.openFolder'), click: () => void shell.openPath(dataDir) },
    ];
    const edit: Item = {
      id: 'edit',
      label: t('shell.edit'),
      submenu: [
        createRoleItem('undo'),
        createRoleItem('redo'),
        SEPARATOR,
        createRoleItem('cut'),
        createRoleItem('copy'),
        createRoleItem('paste'),
        createRoleItem('selectAll'),
      ],
    };
    const view: Item = {
      label: t('shell.view'),
      submenu: [
        createRoleItem('zoomIn'),
        createRoleItem('zoomOut'),
        createRoleItem('resetZoom'),
        SEPARATOR,
        createRoleItem('togglefullscreen'),
        createRoleItem('reload'),
      ],
    };
    if (platform !== 'darwin') {
      return [
        {
          label: t('shell.file'),
          submenu: [...file, SEPARATOR, ...preferences, SEPARATOR, createRoleItem('quit')],
        },
        edit,
        view,
        { ...createRoleItem('help'), submenu: [...help, SEPARATOR, createRoleItem('about')] },
      ];
    }
    return [
      {
        label: app.name,
        submenu: [
          createRoleItem('about'),
          SEPARATOR,
          ...preferences,
          SEPARATOR,
          createRoleItem('hide'),
          createRoleItem('quit'),
        ],
      },
      { label: t('shell.file'), submenu: file },
      edit,
      view,
      { ...createRoleItem('window'), submenu: [createRoleItem('minimize')] },
      { ...createRoleItem('help'), submenu: help },
    ];
  }
}
