// `npm run dev` serves the renderer from source with hot reload, and proxies its requests to the demo back end.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createServer, type Plugin } from 'vite';
import { serveApp } from './in-process-core.ts';
import { ensureBuild } from './build.ts';
import { createDemoApp } from './demo/app.ts';

/** `src-renderer/api/` is served under `/api/` too. */
const BACK_END_PATHS = String.raw`^/(?:api|public)/(?![^?]*\.tsx?(?:\?|$))`;

/** Hot reload uses inline scripts and styles, which the policy forbids. */
const removeContentSecurityPolicy: Plugin = {
  name: 'remove-content-security-policy',
  transformIndexHtml: (html) => html.replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/, ''),
};

ensureBuild();
const app = await createDemoApp();
// Vite exits the process on SIGTERM, so the cleanup must be synchronous.
process.once('exit', () => rmSync(app.dataDir, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit());

const rendererDirectory = join(import.meta.dirname, '../dist/renderer');
const { origin, searchParams } = new URL(
  (await serveApp(app, { host: '127.0.0.1', port: 0, rendererDirectory })).url,
);
app.scheduler.start();

// The proxy adds the launch token, so that an open page keeps working after the back end restarts with a new one.
const headers = { authorization: `Bearer ${searchParams.get('token')}` };
const devServer = await createServer({
  plugins: [removeContentSecurityPolicy],
  server: { host: '127.0.0.1', proxy: { [BACK_END_PATHS]: { target: origin, headers } } },
});
await devServer.listen();
devServer.printUrls();
