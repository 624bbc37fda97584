import { hash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { PASSWORD_LENGTH } from './model.ts';
import { ProblemError } from '../../shared/problem.ts';
import { MEGABYTE } from '../../shared/units.ts';
import { decodeJson, schema } from '../../platform/database/stored-json.ts';

/** Each hash takes 32 MB and about 250 ms. It stores its own `N`, `r` and `p`, so they can be raised. */
const SCRYPT_COST = { N: 2 ** 15, r: 8, p: 3 };

const { asStored } = schema;
const passwordHashSchema = schema.object<typeof SCRYPT_COST & { salt: string; key: string }>({
  N: asStored,
  r: asStored,
  p: asStored,
  salt: asStored,
  key: asStored,
});

function deriveKey(password: string, salt: string, cost: typeof SCRYPT_COST): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    // Keyboards differ in how they compose an accented letter.
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 256 * MEGABYTE }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

export const generateToken = (): string => randomBytes(32).toString('base64url');

export const hashToken = (token: string): string => hash('sha256', token, 'base64url');

export async function hashPassword(password: string): Promise<string> {
  if (password.length < PASSWORD_LENGTH.min || password.length > PASSWORD_LENGTH.max)
    throw new ProblemError('passwordLength', PASSWORD_LENGTH);
  const salt = generateToken();
  return JSON.stringify({
    ...SCRYPT_COST,
    salt,
    key: (await deriveKey(password, salt, SCRYPT_COST)).toString('base64'),
  });
}

/** Takes the same time whether or not `storedHash` exists, so timing does not reveal who has an account. */
export async function verifyPassword(
  password: string,
  storedHash: string | null | undefined,
): Promise<boolean> {
  const { salt, key, ...cost } = storedHash
    ? decodeJson(storedHash, passwordHashSchema)
    : { ...SCRYPT_COST, salt: '', key: null };
  const derivedKey = await deriveKey(password, salt, cost);
  return key !== null && timingSafeEqual(derivedKey, Buffer.from(key, 'base64'));
}
