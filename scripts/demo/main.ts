// `npm run demo` starts in single-user mode; `npm run demo -- --shared` adds accounts.
import { join } from 'node:path';
import { openInBrowser } from '../../src-main/entrypoints/server/browser.ts';
import { serveApp } from '../in-process-core.ts';
import { createDemoApp } from './app.ts';
import { createDemoAccounts } from './accounts.ts';
import { ensureBuild } from '../build.ts';

ensureBuild();
const app = await createDemoApp();
if (process.argv.includes('--shared')) console.error(await createDemoAccounts(app));
const rendererDirectory = join(import.meta.dirname, '../../dist/renderer');
const server = await serveApp(app, { host: '127.0.0.1', port: 0, rendererDirectory });
app.scheduler.start();
console.error(
  'The demo fetches from fictional publishers on loopback. Ctrl+C stops it and deletes its data.',
);
console.log(server.url);
openInBrowser(server.url);

await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
await server.close();
await app.close();
