import { posix } from 'node:path';
import ssh2, { type FileEntryWithStats, type SFTPWrapper } from 'ssh2';
import { ProblemError } from '../../shared/problem.ts';

const { NO_SUCH_FILE, PERMISSION_DENIED } = ssh2.utils.sftp.STATUS_CODE;
const MAX_DETAIL_LENGTH = 200;
const TEMP_FILE_SUFFIX = '.copytaster-tmp';

type Callback<Value> = (error?: (Error & { code?: unknown }) | null, value?: Value) => void;

export const getTempFilePath = (path: string): string =>
  posix.join(posix.dirname(path), `.${posix.basename(path)}${TEMP_FILE_SUFFIX}`);

export const isTempFilePath = (path: string): boolean =>
  posix.basename(path).startsWith('.') && path.endsWith(TEMP_FILE_SUFFIX);

/** File operations on one SFTP channel. Each rejects with a `ProblemError` that names the path. */
export class SftpSession {
  readonly #sftp: SFTPWrapper;
  readonly #host: string;
  /** Aborted when the connection has failed or was closed. */
  readonly signal: AbortSignal;

  constructor(sftp: SFTPWrapper, host: string, signal: AbortSignal) {
    this.#sftp = sftp;
    this.#host = host;
    this.signal = signal;
  }

  /** Resolves to undefined if `isOptional` and `path` does not exist. */
  #request<Value>(
    path: string,
    send: (done: Callback<Value>) => void,
    { isOptional = false } = {},
  ): Promise<Value | undefined> {
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      send((error, value) => {
        if (!error || (isOptional && error.code === NO_SUCH_FILE)) return resolve(value);
        const params = { host: this.#host, path, detail: error.message.slice(0, MAX_DETAIL_LENGTH) };
        // Only an error that the server reported has a status code.
        if (typeof error.code !== 'number') reject(new ProblemError('uploadConnectionFailed', params));
        else if (error.code === NO_SUCH_FILE) reject(new ProblemError('uploadNoSuchDirectory', params));
        else if (error.code === PERMISSION_DENIED) reject(new ProblemError('uploadDenied', params));
        else reject(new ProblemError('uploadWriteFailed', params));
      });
    });
  }

  /** Returns undefined if `directory` does not exist. */
  listDirectory(directory: string): Promise<FileEntryWithStats[] | undefined> {
    return this.#request(directory, (done) => this.#sftp.readdir(directory, done), { isOptional: true });
  }

  readFile(path: string): Promise<Buffer | undefined> {
    return this.#request(path, (done) => this.#sftp.readFile(path, done), { isOptional: true });
  }

  async createDirectory(directory: string): Promise<void> {
    await this.#request(directory, (done) => this.#sftp.mkdir(directory, done));
  }

  /** Ignores failure, which SFTP version 3 reports alike for a directory that is not empty and for other causes. */
  async deleteEmptyDirectory(directory: string): Promise<void> {
    await this.#request(directory, (done) => this.#sftp.rmdir(directory, done)).catch(() => undefined);
  }

  async deleteFile(path: string): Promise<void> {
    await this.#request(path, (done) => this.#sftp.unlink(path, done), { isOptional: true });
  }

  /** Writes a temporary file and renames it, so that the web server never reads a partial file. */
  async replaceFile(path: string, bytes: Buffer): Promise<void> {
    const tempPath = getTempFilePath(path);
    try {
      await this.#request(path, (done) => this.#sftp.writeFile(tempPath, bytes, { mode: 0o644 }, done));
      await this.#renameOver(tempPath, path);
    } catch (error) {
      await this.deleteFile(tempPath).catch(() => undefined);
      throw error;
    }
  }

  async #renameOver(from: string, to: string): Promise<void> {
    try {
      await this.#request(to, (done) => this.#sftp.ext_openssh_rename(from, to, done));
    } catch (error) {
      if (error instanceof ProblemError) throw error;
      // ssh2 throws if the server lacks posix-rename@openssh.com. The standard rename does not overwrite.
      await this.deleteFile(to);
      await this.#request(to, (done) => this.#sftp.rename(from, to, done));
    }
  }
}
