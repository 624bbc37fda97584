#!/usr/bin/env node
// Runs on whatever Node the user has, so it checks the version before it loads anything else.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import module from 'node:module';
import { fileURLToPath } from 'node:url';

const NEEDED = 24;
const checkoutNode = fileURLToPath(
  new URL(`../node_modules/node/bin/node${process.platform === 'win32' ? '.exe' : ''}`, import.meta.url),
);

if (parseInt(process.versions.node, 10) >= NEEDED) {
  // Worker threads find the cache through this variable.
  process.env.NODE_COMPILE_CACHE ??= module.enableCompileCache().directory ?? '';
  void import('../dist/main/cli.js');
} else if (existsSync(checkoutNode)) {
  const child = spawn(checkoutNode, process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
} else {
  console.error(
    `Copytaster needs Node ${NEEDED} or newer, and this is Node ${process.versions.node}. Get it from https://nodejs.org.`,
  );
  process.exitCode = 1;
}
