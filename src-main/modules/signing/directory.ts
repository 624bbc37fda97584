import { hash } from 'node:crypto';
import { MediaType, RESPONSE_COMPONENTS, signatureHeaders, Tag } from 'http-message-sig';
import { signerFromJWK } from 'web-bot-auth/crypto';
import { CLOCK_SKEW_MS } from '../../crawler/request-signature.ts';
import type { SigningKey } from '../../crawler/signing-keys.ts';
import { HOUR, SECOND } from '../../shared/units.ts';
import type { KeyDirectory } from './model.ts';

const CACHE_LIFETIME_MS = HOUR;

export async function getKeyId({ jwk }: SigningKey): Promise<string> {
  return (await signerFromJWK(jwk)).keyid;
}

async function toPublicJwk(key: SigningKey): Promise<object> {
  const { kty, crv, x } = key.jwk;
  const expiry = key.expiresAt !== null && { exp: Math.floor(key.expiresAt / SECOND) };
  return { kty, crv, kid: await getKeyId(key), x, use: 'sig', ...expiry };
}

/** Builds the directory at `url`, with one response signature per key that is valid from `now` for `lifetimeMs`. */
export async function buildKeyDirectory(
  url: string,
  keys: SigningKey[],
  now: number,
  lifetimeMs: number,
): Promise<KeyDirectory> {
  const body = JSON.stringify({ keys: await Promise.all(keys.map(toPublicJwk)) });
  const headers = {
    'Content-Type': MediaType.HTTP_MESSAGE_SIGNATURES_DIRECTORY,
    'Cache-Control': `max-age=${CACHE_LIFETIME_MS / SECOND}`,
    'Content-Digest': `sha-256=:${hash('sha256', body, 'base64')}:`,
  };
  const message = { request: { method: 'GET', url, headers: {} }, response: { status: 200, headers } };
  // `directoryResponseHeaders` of `web-bot-auth` omits `content-digest`, which the current draft requires.
  const signatures = await Promise.all(
    keys.map(async ({ jwk }, index) => {
      const signer = await signerFromJWK(jwk);
      return signatureHeaders(message, {
        signer,
        keyid: signer.keyid,
        key: `binding${index}`,
        components: [...RESPONSE_COMPONENTS, 'content-digest'],
        created: new Date(now - CLOCK_SKEW_MS),
        expires: new Date(now + lifetimeMs),
        tag: Tag.HTTP_MESSAGE_SIGNAGURES_DIRECTORY,
      });
    }),
  );
  return {
    url,
    body,
    headers: {
      ...headers,
      'Signature-Input': signatures.map((each) => each['Signature-Input']).join(', '),
      Signature: signatures.map((each) => each.Signature).join(', '),
    },
  };
}
