import manifest from '../../../package.json' with { type: 'json' };
import type { Identity } from '../policy.ts';
import type { Settings, UserAgents } from '../../shared/settings.ts';

export const VERSION: string = manifest.version;

type BotSettings = Pick<Settings, 'bot.name' | 'bot.infoUrl' | 'bot.contact'>;

/** Returns the product token that robots.txt groups match for `identity`. */
export function getProductToken(identity: Identity, settings: BotSettings): string {
  return identity === 'bot' ? `${settings['bot.name']}Bot` : settings['bot.name'];
}

/** P1: builds each identity's User-Agent header, with its product token and an information URL or contact. */
export function buildUserAgents(settings: BotSettings): UserAgents {
  const contact = settings['bot.infoUrl'] || settings['bot.contact'];
  // Inside a header's comment, brackets and all that is not printable ASCII must be escaped.
  const escaped = encodeURI(contact.toWellFormed())
    .replace(/%25(?=[\dA-F]{2})/gi, '%')
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
  const buildUserAgent = (identity: Identity): string =>
    `${getProductToken(identity, settings)}/${VERSION}${contact && ` (+${escaped})`}`;
  return { bot: buildUserAgent('bot'), person: buildUserAgent('person') };
}
