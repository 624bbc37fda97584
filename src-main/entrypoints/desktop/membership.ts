import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { LANGUAGES } from '../../shared/language.ts';

/** Encryption backed by the operating system's keyring. */
export interface SafeStorage {
  /** False if encryption is unavailable or would use Chromium's hard-coded fallback key. */
  isSecure(): Promise<boolean>;
  encrypt(secret: string): Promise<Buffer>;
  decrypt(encrypted: Buffer): Promise<string>;
}

const membershipSchema = z.object({
  address: z.url(),
  language: z.enum(LANGUAGES),
  token: z.string().nullable(),
});

/** The remote server that this app has joined. `token` is the session token; the password is never stored. */
export type ServerMembership = z.infer<typeof membershipSchema>;

/** Stores the membership in `newsroom.json` in the data directory, with its token encrypted. */
export class MembershipFile {
  readonly #file: string;
  readonly #safeStorage: SafeStorage;
  #writeQueue: Promise<unknown> = Promise.resolve();

  constructor(dataDir: string, safeStorage: SafeStorage) {
    this.#file = join(dataDir, 'newsroom.json');
    this.#safeStorage = safeStorage;
  }

  async read(): Promise<ServerMembership | undefined> {
    const stored = await readFile(this.#file, 'utf8')
      .then((text) => membershipSchema.parse(JSON.parse(text)))
      .catch(() => undefined);
    if (!stored?.token) return stored;
    // With a different keyring, decryption fails and the user signs in again.
    const token = await this.#safeStorage.decrypt(Buffer.from(stored.token, 'base64')).catch(() => null);
    // Earlier versions could encrypt the token with the fallback key; writing again removes it.
    if (token && !(await this.#safeStorage.isSecure())) await this.write({ ...stored, token });
    return { ...stored, token };
  }

  /** Deletes the file if `membership` is undefined. Writes are serialized, so the last call wins. */
  write(membership: ServerMembership | undefined): Promise<void> {
    const writing = this.#writeQueue.then(() =>
      membership ? this.#save(membership) : rm(this.#file, { force: true }),
    );
    this.#writeQueue = writing.catch(() => undefined);
    return writing;
  }

  async #save(membership: ServerMembership): Promise<void> {
    const encrypted =
      membership.token &&
      (await this.#safeStorage.isSecure()) &&
      (await this.#safeStorage.encrypt(membership.token));
    const token = encrypted ? encrypted.toString('base64') : null;
    await writeFile(`${this.#file}.part`, JSON.stringify({ ...membership, token }), { mode: 0o600 });
    await rename(`${this.#file}.part`, this.#file);
  }
}
