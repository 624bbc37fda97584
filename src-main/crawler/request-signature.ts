import { signatureHeaders } from 'web-bot-auth';
import { signerFromJWK } from 'web-bot-auth/crypto';
import { MINUTE } from '../shared/units.ts';
import { getOrCreateActiveKey, type KeyContext } from './signing-keys.ts';

/** Verifiers reject a signature that was created in their future, so `created` is backdated by this much. */
export const CLOCK_SKEW_MS = MINUTE;
const SIGNATURE_LIFETIME_MS = 4 * MINUTE;

/** Returns the Web Bot Auth headers for a GET of `url` (P26). `signatureAgent` is the key directory's origin. */
export async function createSignatureHeaders(
  context: KeyContext,
  signatureAgent: string,
  url: URL,
): Promise<Record<string, string>> {
  const now = context.clock.now();
  // A string, not the dictionary of later drafts: Cloudflare rejects that form, and `web-bot-auth` cannot sign it.
  const headers = { 'signature-agent': `"${signatureAgent}"` };
  const signature = await signatureHeaders(
    { method: 'GET', url: url.href, headers },
    await signerFromJWK(getOrCreateActiveKey(context).jwk),
    {
      components: ['@authority', '@method', '@path', 'signature-agent'],
      created: new Date(now - CLOCK_SKEW_MS),
      expires: new Date(now + SIGNATURE_LIFETIME_MS),
    },
  );
  return { ...headers, ...signature };
}
