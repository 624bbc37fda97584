import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

export const ROOT: string = join(import.meta.dirname, '..');

const HEADLINE = 'Harbour bridge reopens';
const FEED = `<rss version="2.0"><channel><title>Courier</title>
  <item><title>${HEADLINE}</title><link>/bridge</link></item></channel></rss>`;

export async function runProgram(program: string, args: string[], cwd: string = ROOT): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd })).stdout;
}

/**
 * Creates a directory outside the repository, whose `node_modules` would mask a missing file. It is deleted on exit.
 */
export function createScratchDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'copytaster-check-'));
  process.once('exit', () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

async function checkCrawl(command: string, dataDir: string): Promise<void> {
  const runCli = (...args: string[]): Promise<string> =>
    runProgram(process.execPath, [command, '--data', dataDir, ...args], dataDir);
  const publisher = createServer((_request, response) => response.end(FEED)).listen(0, '127.0.0.1');
  await once(publisher, 'listening');
  const url = `http://127.0.0.1:${(publisher.address() as AddressInfo).port}/feed.xml`;
  try {
    await runCli('config', 'set', 'network.allowPrivate', '127.0.0.1');
    await runCli('source', 'add', url, '--kind', 'feed', '--pages', 'none');
    await runCli('crawl');
    assert.equal(JSON.parse(await runCli('items', '--search', 'harbour', '--json')).title, HEADLINE);
  } finally {
    publisher.close();
  }
}

async function checkServe(command: string, dataDir: string): Promise<void> {
  const args = [command, '--data', dataDir, 'serve', '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: dataDir, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(server, 'exit');
  try {
    const { value: serverUrl } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    assert.ok(serverUrl, '`serve` printed no address');
    assert.match(await (await fetch(serverUrl)).text(), /<div id="root">/);
    const headers = { authorization: `Bearer ${new URL(serverUrl).searchParams.get('token')}` };
    const stories = await fetch(new URL('/api/stories?view=all', serverUrl), { headers });
    assert.equal((await stories.json()).stories[0].title, HEADLINE);
  } finally {
    server.kill();
    await exited;
  }
}

/** A sample of the bundled packages by build directory. */
const EXPECTED_NOTICES = {
  main: ['undici', 'node-ical', 'unpdf'],
  renderer: ['react-dom', '@fontsource-variable/inter', '@fontsource-variable/source-serif-4'],
};

/** Checks that the package in `packageDirectory` contains the licence texts of its bundled libraries and fonts. */
export function checkNotices(packageDirectory: string): void {
  for (const [directory, packageNames] of Object.entries(EXPECTED_NOTICES)) {
    const file = join(packageDirectory, 'dist', directory, 'THIRD-PARTY-NOTICES.md');
    const sections = readFileSync(file, 'utf8').split(/^## (?=\S+ - \d)/m);
    for (const name of packageNames) {
      const section = sections.find((text) => text.startsWith(`${name} - `)) ?? '';
      assert.match(section, /copyright/i, `${file} has no licence text for ${name}`);
    }
  }
}

/** Checks that the installed `command` can crawl a loopback feed, using its worker and SQLite, and serve the story. */
export async function checkCommand(command: string): Promise<void> {
  const dataDir = createScratchDirectory();
  await checkCrawl(command, dataDir);
  await checkServe(command, dataDir);
}
