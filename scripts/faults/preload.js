// Preloaded into the unmodified built CLI. Plain JavaScript, to avoid compilation at each start.
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

const { offset, rate } = JSON.parse(process.env.FAULTS_CLOCK);
const { now } = Date;
const { setTimeout } = timers;
const { lookup } = dns;

Date.now = () => now() * rate + offset;
timers.setTimeout = (ms, ...rest) => setTimeout(ms / rate, ...rest);
// Resolve every hostname to loopback.
dns.lookup = (_host, ...rest) => lookup('127.0.0.1', ...rest);
syncBuiltinESMExports();
