import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { findFreePort } from './free-port.ts';
import { getTestServerPath } from './test-servers.ts';

export interface KeyPair {
  file: string;
  privateKey: string;
  publicKey: string;
  fingerprint: string;
}

export interface OpenSshOptions {
  hostKeys: KeyPair[];
  clientKeys: KeyPair[];
  /** Options of `sftp-server`, such as `-R` for read-only access. */
  sftpOptions?: string;
}

export interface OpenSshServer {
  port: number;
  username: string;
  /** The log so far, with one line per login. */
  getLog: () => string;
  stop: () => Promise<void>;
}

export function generateKeyPair(file: string, type = 'ed25519', passphrase = ''): KeyPair {
  const sibling = join(dirname(getTestServerPath('sshd')), 'ssh-keygen');
  const runKeygen = (...args: string[]): string =>
    execFileSync(existsSync(sibling) ? sibling : 'ssh-keygen', ['-f', file, ...args], { encoding: 'utf8' });
  runKeygen('-q', '-t', type, '-a', '1', '-N', passphrase);
  return {
    file,
    privateKey: readFileSync(file, 'utf8'),
    publicKey: readFileSync(`${file}.pub`, 'utf8'),
    fingerprint: runKeygen('-l').split(' ')[1]!,
  };
}

/** Starts OpenSSH on loopback as the current user. It offers only SFTP, and only to `clientKeys`. */
export async function startOpenSshServer(directory: string, options: OpenSshOptions): Promise<OpenSshServer> {
  const { hostKeys, clientKeys, sftpOptions = '' } = options;
  const [port, { username }] = [await findFreePort(), userInfo()];
  const [configFile, keysFile] = [join(directory, 'sshd_config'), join(directory, 'authorized_keys')];
  const config = [
    `ListenAddress 127.0.0.1:${port}`,
    ...hostKeys.map(({ file }) => `HostKey "${file}"`),
    `AuthorizedKeysFile "${keysFile}"`,
    'AuthenticationMethods publickey',
    'StrictModes no',
    'PidFile none',
    'DisableForwarding yes',
    'Subsystem sftp internal-sftp',
    `ForceCommand internal-sftp ${sftpOptions}`,
  ];
  writeFileSync(keysFile, clientKeys.map(({ publicKey }) => publicKey).join(''));
  writeFileSync(configFile, config.join('\n'));
  const child = spawn(realpathSync(getTestServerPath('sshd')), ['-D', '-e', '-f', configFile], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exit = once(child, 'exit');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    child.stderr.on('data', (chunk) => (log += chunk).includes('Server listening') && resolve());
    child.on('close', () => reject(new Error(`sshd exited: ${log}`)));
  });
  return {
    port,
    username,
    getLog: () => log,
    async stop() {
      child.kill();
      await exit;
    },
  };
}
