import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { generateKeyPair, startOpenSshServer, type OpenSshOptions } from '../../scripts/openssh-server.ts';
import { createTempDirectory } from './app.ts';

/** Starts a loopback relay to `getPort()`, through which a test injects outages. */
async function startRelay(getPort: () => number) {
  const sockets = new Set<Socket>();
  const relay = {
    port: 0,
    connectionCount: 0,
    /** The number of bytes that clients may still send. */
    byteBudget: Infinity,
    /** Called when the budget is spent, before the connection is cut. */
    onExhausted: () => {},
  };
  const server = createServer({ noDelay: true }, (client) => {
    relay.connectionCount++;
    const upstream = connect({ port: getPort(), host: '127.0.0.1', noDelay: true });
    for (const socket of [client, upstream])
      sockets.add(socket.on('error', () => {}).on('close', () => (client.destroy(), upstream.destroy())));
    upstream.pipe(client);
    client.on('data', (chunk) => {
      relay.byteBudget -= chunk.length;
      if (relay.byteBudget >= 0) return void upstream.write(chunk);
      relay.onExhausted();
      client.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (server.close(), sockets.forEach((socket) => socket.destroy())));
  relay.port = (server.address() as AddressInfo).port;
  return relay;
}

/** Starts a real OpenSSH server behind a relay, whose port stays the same when the server is restarted. */
export async function startSftpServer(hostKeyType = 'ed25519') {
  const [keyDirectory, webRoot] = [createTempDirectory(), createTempDirectory()];
  const createKey = (name: string, type?: string, passphrase?: string) =>
    generateKeyPair(join(keyDirectory, name), type, passphrase);
  const [hostKey, clientKey] = [createKey('host', hostKeyType), createKey('client')];
  const defaults = { hostKeys: [hostKey], clientKeys: [clientKey] };
  let server = await startOpenSshServer(keyDirectory, defaults);
  onTestFinished(() => server.stop());
  const relay = await startRelay(() => server.port);
  return {
    relay,
    webRoot,
    hostKey,
    clientKey,
    createKey,
    getLog: () => server.getLog(),
    settings: {
      host: '127.0.0.1',
      port: relay.port,
      username: server.username,
      directory: join(webRoot, 'agenda'),
      hostKeyType: hostKey.publicKey.split(' ')[0],
      fingerprint: hostKey.fingerprint,
      credential: { privateKey: clientKey.privateKey },
    },
    async restart(options: Partial<OpenSshOptions> = {}) {
      await server.stop();
      server = await startOpenSshServer(keyDirectory, { ...defaults, ...options });
    },
  };
}
