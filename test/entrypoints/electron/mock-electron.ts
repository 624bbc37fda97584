import { EventEmitter } from 'node:events';
import type * as E from 'electron';
import { vi } from 'vitest';
import type { ElectronApi } from '../../../src-main/entrypoints/electron/context.ts';

/** Mocks some `members` of an Electron object. Each is type-checked against its signature in `electron.d.ts`. */
function createPartialMock<Whole>(members: Partial<Whole>): Whole & EventEmitter {
  return Object.assign(new EventEmitter(), members) as Whole & EventEmitter;
}

/** Returns a constructor whose instances are created by `factory`. */
function createMockConstructor<Class extends new (...args: never[]) => object>(
  factory: (...args: ConstructorParameters<Class>) => InstanceType<Class>,
): Class {
  return new Proxy(Object, { construct: (_target, args) => factory(...(args as never)) }) as never;
}

function createMockWindow(options: E.BrowserWindowConstructorOptions = {}) {
  let isVisible = options.show ?? true;
  let isFullScreen = false;
  const webContents = createPartialMock<E.WebContents>({
    setWindowOpenHandler: vi.fn(),
    executeJavaScript: vi.fn(async () => undefined),
    isCrashed: () => false,
    isLoading: () => false,
  });
  const window: E.BrowserWindow & EventEmitter = createPartialMock<E.BrowserWindow>({
    webContents,
    loadURL: vi.fn(async () => undefined),
    show: () => void (isVisible = true),
    hide: () => void (isVisible = false),
    isVisible: () => isVisible,
    isFullScreen: () => isFullScreen,
    // As on macOS, leaving full screen is asynchronous.
    setFullScreen: (flag) => {
      if (flag) isFullScreen = true;
      else
        setImmediate(() => {
          isFullScreen = false;
          window.emit('leave-full-screen');
        });
    },
    isMinimized: () => false,
    isDestroyed: () => false,
  });
  return { options, window, webContents };
}

/**
 * Mocks the Electron APIs that the shell uses. Like Electron, it throws for calls made too early or too late relative
 * to `ready`.
 */
export function createMockElectron({ hasLock = true, isPackaged = true } = {}) {
  const ready = Promise.withResolvers<void>();
  let isReady = false;
  const assertReadyState = (expected: boolean, name: string) => {
    if (isReady !== expected)
      throw new Error(`${name} cannot be used ${expected ? 'before' : 'after'} ready`);
  };
  const state = {
    schemes: [] as E.CustomScheme[],
    handlers: new Map<string, Parameters<E.Protocol['handle']>[1]>(),
    windows: [] as ReturnType<typeof createMockWindow>[],
    menuBar: [] as E.MenuItemConstructorOptions[],
    trayMenu: [] as E.MenuItemConstructorOptions[],
    openAtLogin: false,
    /** Without a keyring, Chromium on Linux encrypts with its fallback key, whichever backend it names. */
    hasKeyring: true,
  };
  const templates = new Map<E.Menu | null, E.MenuItemConstructorOptions[]>();
  const invertBytes = (bytes: Buffer) => Buffer.from(bytes.map((byte) => ~byte));

  const electron = {
    app: createPartialMock<E.App>({
      name: 'Copytaster',
      isPackaged,
      requestSingleInstanceLock: () => hasLock,
      whenReady: () => ready.promise,
      enableSandbox: vi.fn(() => assertReadyState(false, 'enableSandbox')),
      setAppUserModelId: vi.fn(),
      quit: vi.fn(),
      exit: vi.fn(),
      getPath: () => '/opt/Copytaster/copytaster',
      getPreferredSystemLanguages: () => ['it-IT', 'fr-CH'],
      getApplicationNameForProtocol: (url) => (url === 'webcal://' ? 'Calendar' : ''),
      setAsDefaultProtocolClient: vi.fn(() => true),
      getLoginItemSettings: () => createPartialMock<E.LoginItemSettings>({ openAtLogin: state.openAtLogin }),
      setLoginItemSettings: ({ openAtLogin = false }) => void (state.openAtLogin = openAtLogin),
    }),
    BrowserWindow: createMockConstructor<typeof E.BrowserWindow>((options) => {
      assertReadyState(true, 'BrowserWindow');
      const mockWindow = createMockWindow(options);
      state.windows.push(mockWindow);
      return mockWindow.window;
    }),
    dialog: createPartialMock<E.Dialog>({
      showErrorBox: vi.fn(),
      showMessageBoxSync: vi.fn(),
      showOpenDialog: vi.fn(),
    }),
    Menu: createPartialMock<typeof E.Menu>({
      buildFromTemplate(template) {
        const menu = createPartialMock<E.Menu>({});
        templates.set(menu, template as E.MenuItemConstructorOptions[]);
        return menu;
      },
      setApplicationMenu: (menu) => void (state.menuBar = templates.get(menu) ?? []),
    }),
    nativeImage: createPartialMock<ElectronApi['nativeImage']>({
      createFromBuffer: () => createPartialMock<E.NativeImage>({ setTemplateImage() {} }),
    }),
    net: createPartialMock<E.Net>({
      isOnline: vi.fn(() => true),
      fetch: (input, init) => fetch(input, init),
    }),
    powerMonitor: createPartialMock<E.PowerMonitor>({}),
    protocol: createPartialMock<E.Protocol>({
      registerSchemesAsPrivileged(schemes) {
        assertReadyState(false, 'registerSchemesAsPrivileged');
        state.schemes = schemes;
      },
      handle(scheme, handler) {
        assertReadyState(true, 'protocol.handle');
        state.handlers.set(scheme, handler);
      },
    }),
    safeStorage: createPartialMock<E.SafeStorage>({
      isAsyncEncryptionAvailable: vi.fn(async () => isReady),
      encryptStringAsync: async (text) =>
        Buffer.concat([Buffer.from(state.hasKeyring ? 'v11' : 'v10'), invertBytes(Buffer.from(text))]),
      decryptStringAsync: async (bytes) => ({
        result: invertBytes(bytes.subarray(3)).toString(),
        shouldReEncrypt: false,
      }),
    }),
    session: createPartialMock<ElectronApi['session']>({
      defaultSession: createPartialMock<E.Session>({
        setPermissionRequestHandler: vi.fn(),
        setPermissionCheckHandler: vi.fn(),
        webRequest: createPartialMock<E.WebRequest>({ onBeforeRequest: vi.fn() }),
        resolveProxy: vi.fn(async () => 'DIRECT'),
      }),
    }),
    shell: createPartialMock<E.Shell>({
      openExternal: vi.fn(async () => undefined),
      openPath: vi.fn(async () => ''),
    }),
    Tray: createMockConstructor<typeof E.Tray>(() => {
      assertReadyState(true, 'Tray');
      return createPartialMock<E.Tray>({
        setToolTip() {},
        setContextMenu: (menu) => void (state.trayMenu = templates.get(menu) ?? []),
      });
    }),
  } satisfies ElectronApi;

  const emitReady = () => {
    isReady = true;
    ready.resolve();
  };
  return { electron, state, emitReady };
}
