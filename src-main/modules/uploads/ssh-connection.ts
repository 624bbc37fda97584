import { hash } from 'node:crypto';
import ssh2, { type Algorithms, type Client, type ConnectConfig, type ServerHostKeyAlgorithm } from 'ssh2';
import type { AppContext } from '../../app-context.ts';
import { classifyFailure } from '../../crawler/outbound-client.ts';
import { ProblemError } from '../../shared/problem.ts';
import { SECOND } from '../../shared/units.ts';
import { createDeliveryFailure } from '../mail/delivery-failure.ts';
import type { Credential, HostKey, SshAccount, SshEndpoint } from './model.ts';
import { SftpSession } from './sftp-session.ts';

/** For connecting, and for any period without traffic. */
const IDLE_TIMEOUT_MS = 30 * SECOND;
const MAX_DETAIL_LENGTH = 200;
/** The default algorithms of ssh2, by the key type that they use. */
const HOST_KEY_ALGORITHMS: [keyType: string, algorithm: ServerHostKeyAlgorithm][] = [
  ['ssh-ed25519', 'ssh-ed25519'],
  ['ecdsa-sha2-nistp256', 'ecdsa-sha2-nistp256'],
  ['ecdsa-sha2-nistp384', 'ecdsa-sha2-nistp384'],
  ['ecdsa-sha2-nistp521', 'ecdsa-sha2-nistp521'],
  ['ssh-rsa', 'rsa-sha2-512'],
  ['ssh-rsa', 'rsa-sha2-256'],
  ['ssh-rsa', 'ssh-rsa'],
];

type Network = Pick<AppContext, 'outboundClient' | 'signal'>;

/** `blob` starts with the key type as a length-prefixed string (RFC 4253, section 6.6). */
const toHostKey = (blob: Buffer): HostKey => ({
  hostKeyType: blob.toString('latin1', 4, 4 + blob.readUInt32BE(0)),
  fingerprint: `SHA256:${hash('sha256', blob, 'base64').replace(/=+$/, '')}`,
});

/** `pinnedKeyType` goes first, so that a further key on the server is not taken for a change. */
function getAlgorithms(pinnedKeyType: string | undefined): Algorithms {
  return {
    serverHostKey: HOST_KEY_ALGORITHMS.toSorted(
      ([a], [b]) => Number(b === pinnedKeyType) - Number(a === pinnedKeyType),
    ).map(([, algorithm]) => algorithm),
    compress: ['zlib@openssh.com', 'none'],
  };
}

function toConnectionError(error: unknown, host: string): ProblemError {
  if (error instanceof ProblemError && error.problem.code !== 'privateAddress') return error;
  const { level, code, name, message } = error as NodeJS.ErrnoException & { level?: string };
  if (level === 'client-authentication') return new ProblemError('uploadLoginFailed', { host });
  if (typeof code !== 'string' && name !== 'TimeoutError' && !(error instanceof ProblemError))
    return new ProblemError('uploadConnectionFailed', { host, detail: message.slice(0, MAX_DETAIL_LENGTH) });
  const { problem } = createDeliveryFailure(classifyFailure(error, host, IDLE_TIMEOUT_MS, false));
  return new ProblemError(problem.code, problem.params);
}

/**
 * Connects through the private-address guard, and runs `work`, which must pass `config` to `client.connect`.
 * `failure` aborts with a `ProblemError` when the connection fails, upon which this function rejects with it.
 */
async function withSshClient<Result>(
  { outboundClient, signal }: Network,
  { host, port }: SshEndpoint,
  work: (client: Client, config: ConnectConfig, failure: AbortController) => Promise<Result>,
): Promise<Result> {
  const failure = new AbortController();
  const failed = Promise.withResolvers<never>();
  failure.signal.addEventListener('abort', () => failed.reject(failure.signal.reason));
  const abortWith = (error: unknown): void => failure.abort(toConnectionError(error, host));
  const abortOnTimeout = (): void => abortWith(new DOMException('idle timeout', 'TimeoutError'));
  const connectTimer = setTimeout(abortOnTimeout, IDLE_TIMEOUT_MS);
  const client = new ssh2.Client()
    .on('error', abortWith)
    .on('close', () => abortWith(new Error('connection closed')));

  async function connectAndWork(): Promise<Result> {
    const socket = await outboundClient
      .connect(host, port, AbortSignal.any([signal, failure.signal]))
      .catch((error: unknown) => Promise.reject(toConnectionError(error, host)));
    clearTimeout(connectTimer);
    socket.setNoDelay(true).setTimeout(IDLE_TIMEOUT_MS, abortOnTimeout);
    return work(client, { sock: socket, readyTimeout: 2 * IDLE_TIMEOUT_MS }, failure);
  }

  try {
    return await Promise.race([failed.promise, connectAndWork()]);
  } finally {
    clearTimeout(connectTimer);
    client.end();
    failure.abort();
  }
}

/** Returns the server's host key. It sends no user name and no credential. */
export function fetchHostKey(
  network: Network,
  endpoint: SshEndpoint,
  pinnedKeyType?: string,
): Promise<HostKey> {
  return withSshClient(
    network,
    endpoint,
    (client, config) =>
      new Promise((resolve) => {
        // The verifier never calls back, so the handshake does not proceed.
        const hostVerifier = (blob: Buffer, _done: unknown): void => resolve(toHostKey(blob));
        client.connect({ ...config, username: '', hostVerifier, algorithms: getAlgorithms(pinnedKeyType) });
      }),
  );
}

export function assertCredentialUsable(credential: Credential): void {
  if ('password' in credential) return;
  const key = [ssh2.utils.parseKey(credential.privateKey, credential.passphrase)].flat()[0];
  if (key instanceof Error && /passphrase/i.test(key.message)) throw new ProblemError('uploadBadPassphrase');
  if (key instanceof Error || !key?.isPrivateKey()) throw new ProblemError('uploadBadPrivateKey');
}

/** Logs in and runs `work`. `credential` is sent only to a server that has the pinned host key. */
export function withSftpSession<Result>(
  network: Network,
  target: SshAccount & HostKey,
  credential: Credential,
  work: (session: SftpSession) => Promise<Result>,
): Promise<Result> {
  const { host, username, hostKeyType, fingerprint: expected } = target;
  return withSshClient(network, target, async (client, config, failure) => {
    function verifyHostKey(blob: Buffer): boolean {
      const actual = toHostKey(blob).fingerprint;
      if (actual !== expected)
        failure.abort(new ProblemError('uploadHostKeyChanged', { host, expected, actual }));
      return actual === expected;
    }
    const password = 'password' in credential ? credential.password : undefined;
    await new Promise<void>((resolve) =>
      client
        .on('ready', resolve)
        // Some servers ask for the password only by this method.
        .on('keyboard-interactive', (_name, _instructions, _language, prompts, respond) =>
          respond(prompts.map(({ echo }) => (echo ? '' : password!))),
        )
        .connect({
          ...config,
          ...credential,
          username,
          tryKeyboard: password !== undefined,
          hostVerifier: verifyHostKey,
          algorithms: getAlgorithms(hostKeyType),
        }),
    );
    const sftp = await new Promise<ssh2.SFTPWrapper>((resolve, reject) =>
      client.sftp((error, channel) => (error ? reject(toConnectionError(error, host)) : resolve(channel))),
    );
    const abortWith = (error: Error): void => failure.abort(toConnectionError(error, host));
    sftp.on('error', abortWith).on('close', () => abortWith(new Error('SFTP channel closed')));
    return work(new SftpSession(sftp, host, failure.signal));
  });
}
