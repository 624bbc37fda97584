import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parseProxyList } from '../../../src-main/entrypoints/electron/session.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { Db } from '../../../src-main/platform/database/connection.ts';
import { getDatabasePath } from '../../../src-main/platform/database/open.ts';
import { createTempDirectory } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';
import { startPublisher } from '../../support/publisher.ts';
import { createCancellableEvent, flattenMenu, launchShell } from './launch.ts';

test('a sandboxed window loads app://desk with a content security policy', async () => {
  const { options, window, state: seen, app, sendRequest: call } = await launchShell();
  expect(app.enableSandbox).toHaveBeenCalled();
  expect(options.webPreferences).toEqual({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  });
  expect(options).toMatchObject({ name: 'desk', windowStatePersistence: true });
  expect(seen.schemes[0]?.privileges).not.toHaveProperty('corsEnabled');
  expect(window.loadURL).toHaveBeenCalledWith('app://desk/');
  window.emit('ready-to-show');
  expect(window.isVisible()).toBe(true);
  const page = await call('GET', '/sources/add');
  expect(await page.text()).toContain('<div id="root">');
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self'");
});

test('only requests from the app://desk origin are served', async () => {
  const { handleRequest: handle } = await launchShell();
  const getStatus = async (url: string, initiatorOrigin?: string) =>
    (await handle(Object.assign(new Request(url), { initiatorOrigin }))).status;
  expect(await getStatus('app://desk/api/status', 'app://desk')).toBe(200);
  expect(await getStatus('app://desk/api/status', 'https://news.example')).toBe(403);
  expect(await getStatus('app://desk/api/status', 'null')).toBe(403);
  expect(await getStatus('app://desktop/api/status')).toBe(403);
});

test('a second instance does not open the database, and the first instance shows its window', async () => {
  const second = await launchShell({ hasLock: false });
  expect(second.app.quit).toHaveBeenCalled();
  expect(existsSync(join(second.dataDir, 'copytaster.db'))).toBe(false);
  const { app, window } = await launchShell();
  app.emit('second-instance', createCancellableEvent(), ['copytaster']);
  expect(window.isVisible()).toBe(true);
});

test('web links open in the system browser, and other external links are blocked', async () => {
  const { webContents, shell, window } = await launchShell();
  const [openWindow] = vi.mocked(webContents.setWindowOpenHandler).mock.lastCall!;
  for (const url of [
    'https://a.example/1',
    'file:///notes.txt',
    'smb://a.example',
    'mailto:a@a.example',
    '',
  ]) {
    expect(openWindow({ url } as never)).toEqual({ action: 'deny' });
    const navigation = createCancellableEvent({ url });
    webContents.emit('will-navigate', navigation);
    expect(navigation.preventDefault).toHaveBeenCalled();
  }
  expect(vi.mocked(shell.openExternal).mock.calls).toEqual([
    ['https://a.example/1'],
    ['https://a.example/1'],
  ]);
  expect(window.isVisible()).toBe(false);
  expect(openWindow({ url: 'app://desk/watchlists' } as never)).toEqual({ action: 'deny' });
  expect(window.isVisible()).toBe(true);
});

test('only notifications and writing to the clipboard are permitted', async () => {
  const { defaultSession } = (await launchShell()).session;
  const [request] = vi.mocked(defaultSession.setPermissionRequestHandler).mock.lastCall!;
  const [check] = vi.mocked(defaultSession.setPermissionCheckHandler).mock.lastCall!;
  const listGrantedPermissions = (origin: string) =>
    (
      ['notifications', 'clipboard-sanitized-write', 'clipboard-read', 'media', 'openExternal'] as const
    ).filter((permission) => {
      const callback = vi.fn();
      request!(null as never, permission, callback, { requestingUrl: `${origin}/news`, isMainFrame: true });
      expect(callback).toHaveBeenCalledWith(check!(null, permission, origin, { isMainFrame: true }));
      return callback.mock.lastCall![0];
    });
  expect(listGrantedPermissions('app://desk')).toEqual(['notifications', 'clipboard-sanitized-write']);
  expect(listGrantedPermissions('https://news.example')).toEqual([]);
});

test('crawling continues with the window closed, uses the system proxy, and restarts on resume', async () => {
  const { window, sendRequest: call, clock, powerMonitor, session } = await launchShell();
  const publisher = await startPublisher(clock, 'courier.localhost', {
    '/feed': renderRss([createEntry('Bridge')]),
  });
  await call('POST', '/api/sources', { url: publisher.url('/feed'), kind: 'feed' });
  await vi.waitFor(async () => {
    expect((await (await call('GET', '/api/stories?view=all')).json()).stories).toHaveLength(1);
  }, 20_000);
  expect(session.defaultSession.resolveProxy).toHaveBeenCalledWith(publisher.url('/feed'));

  const closeEvent = createCancellableEvent();
  window.emit('close', closeEvent);
  expect(closeEvent.preventDefault).toHaveBeenCalled();
  clock.advance(HOUR);
  powerMonitor.emit('resume');
  await vi.waitFor(() => expect(publisher.listPaths()).toEqual(['/feed', '/feed']), 20_000);
});

test.each([
  ['DIRECT', [undefined]],
  ['', [undefined]],
  ['PROXY gateway.example:8080', ['http://gateway.example:8080']],
  ['HTTPS gateway.example:443;DIRECT', ['https://gateway.example:443', undefined]],
  ['SOCKS5 [::1]:1080; PROXY b:1', ['socks5://[::1]:1080', 'http://b:1']],
  ['SOCKS a:1080;', ['socks4://a:1080']],
  ['DIRECT;PROXY b:1', [undefined, 'http://b:1']],
])('the system’s proxy list "%s" is %j', (list, expected) => expect(parseProxyList(list)).toEqual(expected));

test.each(['did-finish-load', 'did-fail-load'])(
  'without ready-to-show, %s shows the window, once',
  async (event) => {
    const { window, webContents } = await launchShell();
    webContents.emit(event);
    expect(window.isVisible()).toBe(true);
    window.emit('close', createCancellableEvent());
    window.emit('ready-to-show');
    expect(window.isVisible()).toBe(false);
  },
);

test('on macOS, a closed full-screen window is hidden only after it has left full screen', async () => {
  const { window, app } = await launchShell({ platform: 'darwin' });
  const closeInFullScreen = (): Promise<unknown> => {
    app.emit('activate');
    window.setFullScreen(true);
    window.emit('close', createCancellableEvent());
    return once(window, 'leave-full-screen');
  };
  const firstTransition = closeInFullScreen();
  expect(window.isVisible()).toBe(true);
  await firstTransition;
  expect(window.isVisible()).toBe(false);

  const secondTransition = closeInFullScreen();
  app.emit('activate');
  await secondTransition;
  expect(window.isVisible()).toBe(true);
});

test('checkpoints use F_FULLFSYNC on every connection', () => {
  const db = new Db(getDatabasePath(createTempDirectory()));
  expect(db.runAndClose(() => db.value('pragma checkpoint_fullfsync'))).toBe(1);
});

test('quitting closes the window and the database', async () => {
  const { window, quit, dataDir } = await launchShell();
  expect(existsSync(join(dataDir, 'copytaster.db-wal'))).toBe(true);
  await quit();
  const closeEvent = createCancellableEvent();
  window.emit('close', closeEvent);
  expect(closeEvent.preventDefault).not.toHaveBeenCalled();
  expect(existsSync(join(dataDir, 'copytaster.db-wal'))).toBe(false);
});

test('a database that fails to open shows an error in the system language', async () => {
  const dataDir = createTempDirectory();
  new Db(getDatabasePath(dataDir)).runAndClose((db) => db.sqlite.pragma('user_version = 1000'));
  const { dialog, app, state: seen } = await launchShell({ dataDir });
  expect(dialog.showErrorBox).toHaveBeenCalledWith(
    'Copytaster ne peut pas ouvrir sa base',
    expect.stringContaining(`La base dans ${dataDir} vient d’un Copytaster plus récent`),
  );
  expect(app.exit).toHaveBeenCalledWith(1);
  expect(seen.windows).toEqual([]);
});

test.each(['linux', 'darwin'] as const)(
  'menus and tray follow the configured language on %s',
  async (platform) => {
    const { sendRequest: call, state: seen } = await launchShell({ platform });
    await call('PATCH', '/api/settings', { 'desk.language': 'de' });
    expect(seen.menuBar.map(({ label }) => label)).toEqual(expect.arrayContaining(['Datei', 'Hilfe']));
    expect(seen.trayMenu[0]?.label).toBe('Copytaster öffnen');
    const items = flattenMenu(seen.menuBar).filter(({ type }) => type !== 'separator');
    expect(items.filter(({ label }) => !label || label.startsWith('shell.'))).toEqual([]);
  },
);

test('quitting with unsaved text requires confirmation, and after cancelling, close hides the window again', async () => {
  const { app, dialog, window, webContents } = await launchShell();
  const quitWithButton = (buttonIndex: number) => {
    const event = { preventDefault: vi.fn() };
    vi.mocked(dialog.showMessageBoxSync).mockReturnValueOnce(buttonIndex);
    app.emit('before-quit');
    webContents.emit('will-prevent-unload', event);
    return event.preventDefault;
  };
  expect(quitWithButton(0)).not.toHaveBeenCalled();
  window.emit('close', createCancellableEvent());
  expect(window.isVisible()).toBe(false);
  expect(quitWithButton(1)).toHaveBeenCalled();
});

test('feed: and webcal: links open the preview from argv, second-instance and open-url', async () => {
  const first = await launchShell({ argv: ['copytaster', '--flag', 'feed://a.example/rss?x=1&y=2'] });
  expect(first.window.loadURL).toHaveBeenCalledWith(
    'app://desk/sources/add?url=feed%3A%2F%2Fa.example%2Frss%3Fx%3D1%26y%3D2',
  );
  first.app.emit('second-instance', createCancellableEvent(), ['copytaster', `WEBCAL://b.example/"');`]);
  expect(first.webContents.executeJavaScript).toHaveBeenCalledWith(
    `dispatchEvent(new CustomEvent('navigate-to', { detail: "/sources/add?url=WEBCAL%3A%2F%2Fb.example%2F%22%27%29%3B" }))`,
  );
  expect(vi.mocked(first.app.setAsDefaultProtocolClient).mock.calls).toEqual([['feed']]);

  const mac = await launchShell({
    platform: 'darwin',
    beforeReady: ({ app }) => app.emit('open-url', createCancellableEvent(), 'feed:c.example'),
  });
  expect(mac.window.loadURL).toHaveBeenCalledWith('app://desk/sources/add?url=feed%3Ac.example');
});

test('the app can start at login, and then keeps its window closed', async () => {
  const linux = await launchShell({ argv: ['copytaster', '--hidden'] });
  linux.window.emit('ready-to-show');
  linux.webContents.emit('did-finish-load');
  expect(linux.window.isVisible()).toBe(false);
  await linux.sendRequest('PATCH', '/api/settings', { 'desk.language': 'en' });
  const entry = join(linux.configDir, 'autostart/copytaster.desktop');
  linux.clickMenuItem('Start at login', { checked: true });
  expect(readFileSync(entry, 'utf8')).toContain('Exec="/opt/Copytaster/copytaster" --hidden');
  linux.clickMenuItem('Start at login', { checked: false });
  expect(existsSync(entry)).toBe(false);

  const windows = await launchShell({ platform: 'win32' });
  await windows.sendRequest('PATCH', '/api/settings', { 'desk.language': 'en' });
  windows.clickMenuItem('Start at login', { checked: true });
  expect(windows.state.openAtLogin).toBe(true);
});

test('Help opens the log', async () => {
  const { sendRequest: call, clickMenuItem: choose, shell, dataDir } = await launchShell();
  await call('PATCH', '/api/settings', { 'desk.language': 'en' });
  choose('Open the log');
  expect(shell.openPath).toHaveBeenCalledWith(join(dataDir, 'copytaster.log'));
});

test('a directory is selected in the system dialog', async () => {
  const { sendRequest: call, dialog } = await launchShell();
  vi.mocked(dialog.showOpenDialog)
    .mockResolvedValueOnce({ canceled: false, filePaths: ['/agendas'] })
    .mockResolvedValueOnce({ canceled: true, filePaths: [] });
  expect(await (await call('POST', '/api/desktop/folder')).json()).toEqual({ folder: '/agendas' });
  expect(await (await call('POST', '/api/desktop/folder')).json()).toEqual({ folder: null });
});
