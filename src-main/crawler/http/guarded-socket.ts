import { once } from 'node:events';
import net, { type Socket } from 'node:net';
import type { AddressGuard } from '../../shared/private-address.ts';
import {
  filterAllowedAddresses,
  lookUpAddresses,
  trustSystemCertificates,
  type NetworkEnvironment,
} from './route.ts';

/** Connects only to IP addresses of `host` that `guard` allows. Aborting `signal` destroys the socket. */
export async function openGuardedSocket(
  system: NetworkEnvironment,
  guard: AddressGuard,
  { host, port, signal }: { host: string; port: number; signal: AbortSignal },
): Promise<Socket> {
  const family = net.isIP(host);
  const found = family ? [{ address: host, family }] : await lookUpAddresses(system, host);
  const addresses = filterAllowedAddresses(guard, host, found);
  // The caller may upgrade the socket to TLS.
  trustSystemCertificates();
  const socket = net.connect({
    host,
    port,
    signal,
    autoSelectFamily: true,
    lookup: (_host, _options, done) => process.nextTick(done, null, addresses),
  });
  // An error between two owners of the socket would be an uncaught exception.
  socket.on('error', () => undefined);
  await once(socket, 'connect');
  return socket;
}
