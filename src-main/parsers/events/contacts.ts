import { isSupportedCountry, isValidPhoneNumber, type CountryCode } from 'libphonenumber-js/max';
import { REDACTION_MARKER } from '../model/redaction.ts';

const AT_SIGN = String.raw`(?:@| @ | ?[(\[{] ?(?:at|ät|a|@|arobase|arroba) ?[)\]}] ?| (?:arobase|arroba) )`;
const DOT = String.raw`(?:\.| ?[(\[{] ?(?:dot|punkt|point|punto|\.) ?[)\]}] ?)`;
const SPELLED_DOT = ' (?:dot|punkt|point|punto) ';
const LOCAL_PART = String.raw`(?<![\p{L}\d._%+-])[\p{L}\d._%+-]{1,64}`;
const DOMAIN_LABEL = String.raw`[\p{L}\d-]{1,63}`;
const EMAIL = new RegExp(
  String.raw`(?:mailto:)?${LOCAL_PART}(?:${AT_SIGN}(?:${DOMAIN_LABEL}(?:${DOT}|${SPELLED_DOT})){1,6}| at ${DOMAIN_LABEL}${SPELLED_DOT})\p{L}{2,24}`,
  'giu',
);
const EMAIL_HINT = /@|[([{] ?(?:at|ät|a|arobase|arroba) ?[)\]}]| (?:dot|punkt|point|punto|arobase|arroba) /i;
const PHONE_LINK =
  /(?:https?:\/\/)?(?:wa\.me\/|api\.whatsapp\.com\/send\/?\?phone=|t\.me\/(?=\+\d))\+?\d\S*/gi;

/** Numbers that are not phone numbers. libphonenumber accepts `03.05.2026` or `2025/2026, 10115` as German numbers. */
const NON_PHONE_NUMBER = new RegExp(
  [
    String.raw`(?:https?://|www\.)\S+`,
    String.raw`\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?\b`,
    String.raw`\b(?:ISBN|SIRE[NT])[: ]*[\d -]{9,20}`,
    String.raw`(?<![\d.])[1-9]\d{0,2}\.\d{5,}`,
    // Dates, clock times and seasons, unless they are part of a longer chain such as 06.12.34.56.78.
    String.raw`(?<!\d|\d\.)(?:[0-3]?\d\.){1,2}(?: ?[-–/] ?(?=\d\d?\.\d))`,
    String.raw`(?<!\d|\d\.)[0-3]?\d\. ?[01]?\d\.(?: ?(?:19|20)\d\d|\d\d)?(?!\.?\d)`,
    String.raw`(?<!\d|\d/)[0-3]?\d/[0-3]?\d(?:/(?:19|20)?\d\d)?(?!/?\d)`,
    String.raw`(?<!\d)(?:(?:19|20)\d\d([-/.])[01]\d\1[0-3]\d|[0-3]?\d[- ][01]?\d[- ]20[1-4]\d)(?!\d)`,
    String.raw`(?<!\d|\d\.)[0-2]?\d(?:[.:][0-5]\d| ?h(?: ?[0-5]\d)?\b| ?Uhr\b)(?!\.?\d)`,
    String.raw`(?<!\d|\d[ /-])(?:19|20)\d\d ?[-–/] ?(?:19|20)?\d\d(?!\d)`,
    String.raw`(?<![\d.,])\d{1,3}(?:[.,]\d{3}){0,3}(?:[.,]\d\d?)? ?(?:[€$£]|(?:EUR|CHF|CLP|[Ee]uros?|pesos)\b)`,
    String.raw`(?<![\d.,+-]|\d )(?:0|[1-9]\d{0,6})(?:\.\d\d)?–[1-9]\d{0,6}(?:\.\d\d)? (?:[€$£]|[A-Z]{3}\b)`,
    String.raw`[€$£] ?\d[\d.,]{0,14}`,
  ].join('|'),
  'g',
);

const IDENTIFIER_NOUN =
  'kurs|veranstaltungs?|seminar|artikel|course|class|event|cours|atelier|stage|curso|taller';
const NUMBER_NOUN = String.raw`(?:n(?:ummer|umber|r|o)|n\.?[°º]|n[uú]m[eé]ro|code|c[oó]digo|id|#)\.?`;
/** A label that marks the following number as an identifier: "Kurs-Nr. 0241-10305", "n° de cours", "Ref.". */
const IDENTIFIER_LABEL = new RegExp(
  String.raw`(?<!\p{L})(?:(?:${IDENTIFIER_NOUN})[ -]?${NUMBER_NOUN}|${NUMBER_NOUN} (?:de l['’]|d['’]|(?:del?|du) )?(?:${IDENTIFIER_NOUN})|r[eé]f(?:[eé]rence|erencia|erenz)?\.?)[ :#]{0,3}$`,
  'iu',
);

const DIGIT_GROUPS = /(?<![\p{L}\d])(?:\(?\+ ?|\()?\d+(?:(?:\)? ?[-–‑./]? ?\(?)\d+){0,12}/gu;
const PHONE_LABEL =
  /(?<!\p{L})(?:t[eé]l(?:[eé](?:fono?s?|phone))?|tlfn?o?|tfno?|fono?|phone|mobile?|handy|fax|m[oó]vil|cel(?:ular)?|portable|whatsapp|hotline|rufnummer|telefonnummer|call|[☎📞])[ .:]{0,4}$/iu;

/** Numbers with no leading zero, as Spain, Chile and North America write them. */
const COUNTRIES_BY_PATTERN: [RegExp, CountryCode][] = [
  [/^[6-9]\d\d?(?:[ .-]?\d){6,7}$/, 'ES'],
  [/^\(?[29]\)? ?\d{4} ?\d{4}$/, 'CL'],
  [/^(?:1[ .-])?\(?\d{3}\)?[ .-]?\d{3}[ .-]\d{4}$/, 'US'],
];
const COUNTRIES_WITHOUT_TRUNK_PREFIX = new Set('ES CL PT IT LU DK NO PL CZ GR MX CO UY CR US CA'.split(' '));

function isPhone(digitGroups: string, isLabelled: boolean, country: string | null): boolean {
  const digitCount = digitGroups.replace(/\D/g, '').length;
  if (digitCount > 17 || digitCount < 5) return false;
  if (isLabelled) return true;
  if (/^\(?(?:\+|0)/.test(digitGroups)) return digitCount >= 8 && !/^\(?000/.test(digitGroups);
  if (digitCount < 8 || digitCount > 11 || digitGroups.length > digitCount + 5) return false;
  const countries = COUNTRIES_BY_PATTERN.filter(([pattern]) => pattern.test(digitGroups)).map(
    ([, code]) => code,
  );
  if (country && COUNTRIES_WITHOUT_TRUNK_PREFIX.has(country) && isSupportedCountry(country))
    countries.push(country);
  return countries.some((code) => isValidPhoneNumber(digitGroups, code));
}

/** Returns the phone number at the start of `candidate`, or null. A postcode or a second number may follow it. */
function findLeadingPhone(candidate: string, isLabelled: boolean, country: string | null): string | null {
  const ends = [...candidate.matchAll(/\d+/g)].map((group) => group.index + group[0].length);
  const prefixes = ends.map((end) => candidate.slice(0, end));
  const endsInPostcode = (prefix: string): boolean =>
    /^(?:\D*\d){10,}\D+\d{5}$/.test(prefix) && !prefix.includes('+');
  const isSingleNumber = (prefix: string): boolean =>
    !endsInPostcode(prefix) && !/(?:\d\D*){8}(?: [-–/] |\/)\(?0/.test(prefix);
  const frenchNumber = /^0[1-9](?:[ .-]\d\d){4}(?!\d)/.exec(candidate)?.[0];
  return (
    frenchNumber ??
    prefixes.findLast((prefix) => isPhone(prefix, false, country) && isSingleNumber(prefix)) ??
    (isLabelled ? prefixes.findLast((prefix) => isPhone(prefix, true, country)) : null) ??
    null
  );
}

function redactPhones(text: string, country: string | null): string {
  if (!/\d(?:\D{0,3}\d){4}/.test(text)) return text;
  const masked = text.replace(NON_PHONE_NUMBER, (match) => '_'.repeat(match.length));
  const digitGroups = new RegExp(DIGIT_GROUPS);
  let result = '';
  let copiedUpTo = 0;
  for (let candidate = digitGroups.exec(masked); candidate; candidate = digitGroups.exec(masked)) {
    // Skips short matches, and tables: sequences with more digit groups than a house number plus a phone number.
    if (candidate[0].length < 5 || /^[1-9](?:\d{0,2} \d){12}/.test(candidate[0])) continue;
    const label =
      PHONE_LABEL.exec(masked.slice(Math.max(copiedUpTo, candidate.index - 20), candidate.index))?.[0] ?? '';
    const phone = findLeadingPhone(candidate[0], label !== '', country);
    if (
      phone &&
      !phone.includes(' ') &&
      IDENTIFIER_LABEL.test(text.slice(Math.max(0, candidate.index - 40), candidate.index))
    ) {
      digitGroups.lastIndex = candidate.index + phone.length;
      continue;
    }
    // An opening parenthesis that is not closed within the number belongs to the surrounding text.
    const bracketLength = phone?.startsWith('(') && !phone.includes(')') ? 1 : 0;
    if (phone) {
      result +=
        text.slice(copiedUpTo, candidate.index + bracketLength - (bracketLength ? 0 : label.length)) +
        REDACTION_MARKER;
      copiedUpTo = candidate.index + phone.length;
    }
    // A house number or a year may directly precede a phone number, so only the first digit group is skipped.
    digitGroups.lastIndex = phone
      ? copiedUpTo
      : candidate.index + (/^\D*\d+/.exec(candidate[0])?.[0].length ?? 1);
  }
  return result + text.slice(copiedUpTo);
}

/** P8: replaces each e-mail address and phone number with […], and removes lines that contained nothing else. */
export function removeContacts(text: string, country: string | null): string {
  const textWithoutEmails = EMAIL_HINT.test(text) ? text.replace(EMAIL, REDACTION_MARKER) : text;
  const redacted = redactPhones(textWithoutEmails.replace(PHONE_LINK, REDACTION_MARKER), country);
  if (redacted === text) return text;
  return redacted
    .split('\n')
    .filter(
      (line) =>
        !line.includes(REDACTION_MARKER) ||
        /[\p{L}\d]/u.test(line.replace(/^(?:e-?mail|courriel|correo)\b/i, '')),
    )
    .join('\n')
    .trim();
}

/** Like `removeContacts`, but leaves no […] marker. For titles and locations. */
export function removeLineContacts(line: string, country: string | null): string {
  const redacted = removeContacts(line, country);
  if (redacted === line) return line;
  return redacted.replace(/[ ,;:–-]{0,4}[(<]?\[…\][)>]?/g, '').replace(/^[ ,;:–-]+/, '');
}
