import { hash } from 'node:crypto';
import { EVENT_LIMITS } from '../model/events.ts';
import type { DetailField, EventDetails } from '../../modules/events/model/event.ts';
import { decodeEntities } from '../markup.ts';
import { toSingleLine, toPlainText, truncateText, normalizeText } from '../plain-text.ts';
import { removeLineContacts, removeContacts } from './contacts.ts';
import { stripMarkdown } from './markdown.ts';

const MARKUP =
  /<\/?(?:p|br|div|span|a|b|i|u|em|strong|ul|ol|li|h[1-6]|img|html|html-blob|table|font|script|style)(?:\s[^<>]*)?\/?>/i;
/**
 * Text is truncated before cleaning to bound the work. This margin prevents a phone number from being split and so
 * missed.
 */
const TRUNCATION_MARGIN = 200;
const MAX_MARKUP_RATIO = 10;

/** Calendar and JSON-LD fields should be plain text, but often contain HTML or escaped HTML. */
function extractPlainText(fullText: string, maxLength: number): string {
  const raw = fullText.slice(0, maxLength * MAX_MARKUP_RATIO);
  const text = MARKUP.test(raw) ? raw : decodeEntities(raw);
  if (!MARKUP.test(text)) return normalizeText(decodeEntities(text.slice(0, maxLength)));
  const html = /<(?:p|br|div)\b/i.test(text) ? text : text.replaceAll('\n', '<br>');
  return toPlainText(html, maxLength).slice(0, maxLength);
}

export function cleanLine(raw: string | null | undefined, country: string | null): string | null {
  if (!raw) return null;
  const line = toSingleLine(extractPlainText(raw, EVENT_LIMITS.titleLength + TRUNCATION_MARGIN));
  return truncateText(removeLineContacts(line, country), EVENT_LIMITS.titleLength) || null;
}

function cleanText(raw: string | null | undefined, country: string | null): string | null {
  if (!raw) return null;
  const text = stripMarkdown(extractPlainText(raw, EVENT_LIMITS.descriptionLength + TRUNCATION_MARGIN));
  return truncateText(removeContacts(text, country), EVENT_LIMITS.descriptionLength) || null;
}

/** Every text field of an imported event passes through here, so none is stored with contact details (P8). */
export function cleanDetails(
  raw: Partial<Record<DetailField, string | null>>,
  country: string | null,
): EventDetails {
  return {
    title: cleanLine(raw.title, country) ?? '',
    description: cleanText(raw.description, country),
    location: cleanLine(raw.location?.trim().replace(/,?[ \r]?\n+/g, ', '), country),
    price: cleanLine(raw.price, country),
    category: cleanLine(raw.category, country),
    url: raw.url ?? null,
    doors: raw.doors ?? null,
    practical: cleanText(raw.practical, country),
  };
}

export function hashUid(uid: string | null | undefined): string | null {
  return uid ? hash('sha256', uid, 'base64url').slice(0, 16) : null;
}

/** False for a `uid` that a calendar may reassign to another event: a small counter, a date or a placeholder. */
export function isStableUid(uid: string): boolean {
  const localPart = uid.slice(0, 300).replace(/@[^@]*$/, '');
  if (/^\d{8}T\d{6}Z?$/.test(localPart)) return false;
  const tokens = localPart.match(/[\p{L}\d]+/gu) ?? [];
  const lastToken = tokens.at(-1) ?? '';
  const isRandom = lastToken.length >= 12 && /\d\p{L}+\d+\p{L}/u.test(lastToken);
  if (isRandom) return true;
  const lastNumber = localPart.match(/\d+/g)?.at(-1);
  if (lastNumber === undefined) return tokens.length >= 4;
  const isDate = /^20\d\d(?:[01]\d[0-3]\d)?$/.test(lastNumber);
  const isUuid = /[\da-f]{8}(?:-[\da-f]{4}){3}-(?!0{8})[\da-f]{12}$/i.test(localPart);
  return isUuid || (Number(lastNumber) >= 1000 && !isDate);
}
