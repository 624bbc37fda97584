import { parseUrlInput } from '../../shared/url.ts';
import { buildUserAgents } from '../../crawler/model/identity.ts';
import { parseEmailAddress } from '../../shared/email-address.ts';
import { getOrCreateActiveKey } from '../../crawler/signing-keys.ts';
import { parseLanguageTag, LANGUAGES } from '../../shared/language.ts';
import { parseRange } from '../../shared/private-address.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { Settings, UserAgents } from '../../shared/settings.ts';
import { resolveTimeZone } from '../../shared/typed-time-zone.ts';
import { getSettings, saveSettings } from '../../platform/database/settings.ts';
import type { AppContext } from '../../app-context.ts';

const MAX_VALUE_LENGTH = 2000;
const RESERVED_BOT_NAMES =
  /mozilla|chrom(?:e|ium)|safari|firefox|webkit|gecko|msie|^(?:opera|edge?|google|bing)(?:bot)?$/i;

/** RFC 9309, 2.2.1: robots.txt can only name a crawler made of letters, hyphens and underscores. */
function parseBotName(input: string): string {
  const name = (input || 'Copytaster').replace(/(?<=.)Bot$/, '');
  if (!/^[a-z][a-z_-]{0,59}$/i.test(name)) throw new ProblemError('badBotName');
  if (RESERVED_BOT_NAMES.test(name)) throw new ProblemError('botNameMisleads');
  return name;
}

/** Returns the origin of `input`. Verifiers require HTTPS, so HTTP is accepted only on loopback, for testing. */
function parseSignatureAgent(input: string): string {
  if (/^(?:off)?$/i.test(input)) return '';
  const { origin, protocol, hostname } = new URL(parseUrlInput(input));
  const isLoopback = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
  if (protocol !== 'https:' && !isLoopback) throw new ProblemError('signatureAgentInsecure');
  return origin;
}

function parseBoolean(input: string): boolean {
  if (!/^(?:true|on|yes|1|false|off|no|0)$/i.test(input))
    throw new ProblemError('notAChoice', { value: input, choices: 'true, false' });
  return /^(?:true|on|yes|1)$/i.test(input);
}

/** Parsers for each setting's text input, from a form field or the command line. */
const PARSERS: { [Key in keyof Settings]: (input: string) => Settings[Key] } = {
  'newsroom.name': (input) => input.replace(/\s+/g, ' '),
  'bot.name': parseBotName,
  'bot.infoUrl': (input) => input && parseUrlInput(input) + (/#.*/.exec(input)?.[0] ?? ''),
  'bot.contact': (input) => input && parseEmailAddress(input),
  'bot.signatureAgent': parseSignatureAgent,
  'desk.language': (input) => {
    const language = parseLanguageTag(input);
    if (!language) throw new ProblemError('notAChoice', { value: input, choices: LANGUAGES.join(', ') });
    return language;
  },
  'desk.timeZone': (input) => {
    const zone = resolveTimeZone(input);
    if (!zone) throw new ProblemError('badTimeZone', { zone: input });
    return zone;
  },
  'desk.pictures': parseBoolean,
  'desk.url': (input) => input && new URL(parseUrlInput(input)).origin,
  'desk.setUp': parseBoolean,
  'network.allowPrivate': (input) =>
    input
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(parseRange),
};

/** Atomic: an invalid value, named in the problem's `key`, changes nothing. */
export function changeSettings(
  context: AppContext,
  values: Record<string, string | boolean | string[] | undefined>,
): void {
  const parsed = Object.entries(values).map(([key, value]) => {
    if (!Object.hasOwn(PARSERS, key))
      throw new ProblemError('unknownSetting', { key, keys: Object.keys(PARSERS).join(', ') });
    const input = String(value).trim();
    try {
      if (input.length > MAX_VALUE_LENGTH) throw new ProblemError('textTooLong', { max: MAX_VALUE_LENGTH });
      return [key, PARSERS[key as keyof Settings](input)];
    } catch (error) {
      throw error instanceof ProblemError
        ? new ProblemError(error.problem.code, { ...error.problem.params, key })
        : error;
    }
  });
  const settings: Partial<Settings> = Object.fromEntries(parsed);
  if (settings['bot.signatureAgent']) getOrCreateActiveKey(context);
  saveSettings(context.db, settings);
}

export function describeSettings({ db }: AppContext): { settings: Settings; userAgents: UserAgents } {
  const settings = getSettings(db);
  return { settings, userAgents: buildUserAgents(settings) };
}
