import type { LookupFunction } from 'node:net';
import type { AppOptions } from '../../src-main/app.ts';

const lookup: LookupFunction = (host, _options, done) => {
  if (/(?:^|\.)localhost$/.test(host)) done(null, [{ address: '127.0.0.1', family: 4 }]);
  else done(Object.assign(new Error(`${host} is not on this machine`), { code: 'ENOTFOUND' }), []);
};

/** Options for the demo and the tests: `*.localhost` resolves to loopback, and every other hostname fails. */
export const LOOPBACK_ONLY: Pick<AppOptions, 'lookup' | 'resolveProxy' | 'allowPrivate'> = {
  lookup,
  resolveProxy: () => undefined,
  allowPrivate: ['127.0.0.0/8'],
};
