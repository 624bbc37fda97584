// Preloaded into the measured process. Plain JavaScript, because type stripping would add time and memory.
import dns from 'node:dns';
import { readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const TICK_MS = 2;
const milliseconds = ({ user, system }) => (user + system) / 1000;

let longest = { blockMs: 0, blockCpuMs: 0 };

function watchBlocks() {
  let last = { at: performance.now(), cpuMs: milliseconds(process.threadCpuUsage()) };
  setInterval(() => {
    const now = { at: performance.now(), cpuMs: milliseconds(process.threadCpuUsage()) };
    longest.blockMs = Math.max(longest.blockMs, now.at - last.at);
    longest.blockCpuMs = Math.max(longest.blockCpuMs, now.cpuMs - last.cpuMs);
    last = now;
  }, TICK_MS).unref();
}

/** Reads `VmHWM` on Linux, where a child's `maxRSS` starts at its parent's size. */
function peakKilobytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

function report() {
  const peakMegabytes = peakKilobytes() / 1024;
  if (process.connected) process.send({ ...longest, cpuMs: milliseconds(process.cpuUsage()), peakMegabytes });
  longest = { blockMs: 0, blockCpuMs: 0 };
}

// Every benchmark site is on loopback, so no thread sends a DNS query.
dns.lookup = (_host, _options, done) => done(null, [{ address: '127.0.0.1', family: 4 }]);
syncBuiltinESMExports();

if (isMainThread) {
  process.on('message', (message) => (message === 'watch' ? watchBlocks() : report()));
  process.on('exit', report);
  process.channel.unref();
}
