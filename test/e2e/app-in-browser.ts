import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { launchShell } from '../entrypoints/electron/launch.ts';
import { openPage } from '../support/browser.ts';
import { RENDERER_DIR } from '../support/app.ts';

/** Launches the shell on the Electron mock, with Chromium as its window and a loopback port instead of `app://desk`. */
export async function openAppInBrowser() {
  const shell = await launchShell({ rendererDirectory: RENDERER_DIR });
  shell.clock.advance(Date.now() - shell.clock.now());
  const server = createServer((request, response) => {
    void buffer(request).then(async (body) => {
      const headers = { 'content-type': request.headers['content-type'] ?? '' };
      const init = { method: request.method, headers, body: body.length > 0 ? body : null };
      const shellResponse = await shell.handleRequest(new Request(`app://desk${request.url}`, init));
      response
        .writeHead(shellResponse.status, Object.fromEntries(shellResponse.headers))
        .end(await shellResponse.bytes());
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const page = await openPage(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  vi.mocked(shell.webContents).executeJavaScript.mockImplementation((code) => page.evaluate(code));
  return { ...shell, page };
}
