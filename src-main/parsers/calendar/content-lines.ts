import { chardet } from 'jschardet';
import { decode as decodeQuotedPrintable } from 'libqp';
import type { ParserInput } from '../model/feed.ts';
import { decodeText } from '../decode.ts';

/** The candidates for a calendar without a declared charset: the default of RFC 5545, and Western European legacy text. */
const ENCODINGS = ['utf-8', 'windows-1252'];

/** The names of RFC 5545 and RFC 7986. */
const STANDARD_NAME = new RegExp(
  `^(?:${`BEGIN END CALSCALE METHOD PRODID VERSION ATTACH CATEGORIES CLASS COMMENT DESCRIPTION GEO LOCATION
    PERCENT-COMPLETE PRIORITY RESOURCES STATUS SUMMARY COMPLETED DTEND DUE DTSTART DURATION FREEBUSY TRANSP TZ[A-Z]+
    ATTENDEE CONTACT ORGANIZER RECURRENCE-ID RELATED-TO URL UID EXDATE EXRULE RDATE RRULE ACTION REPEAT TRIGGER
    CREATED DTSTAMP LAST-MODIFIED SEQUENCE REQUEST-STATUS NAME REFRESH-INTERVAL SOURCE COLOR IMAGE CONFERENCE
    X-[\\w-]+`.replace(/\s+/g, '|')}) *[;:]`,
  'i',
);
const EXTENSION_NAME = /^[A-Z][A-Z\d_-]*(?:;[\w-]+=|:(?! ))/;
const MULTILINE_PROPERTY = /^(?:(?:DESCRIPTION|LOCATION)[;:]|[\w-]+;[^:]{0,200}QUOTED-PRINTABLE.*=$)/i;

function decodeCalendar(bytes: Uint8Array, contentType: string | null): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return decodeText({ bytes, contentType }, 'xml', encoding ?? undefined);
}

function isPropertyLine(line: string): boolean {
  return STANDARD_NAME.test(line) || EXTENSION_NAME.test(line);
}

/**
 * Returns a calendar's content lines. Lines are unfolded before decoding, because exporters fold inside multi-byte
 * characters. Text after an unescaped or quoted-printable line break is appended to its property.
 */
export function readContentLines({ bytes, contentType }: ParserInput): string[] {
  const unfolded = Buffer.from(bytes)
    .toString('latin1')
    .replace(/\r?\n(?:\r?\n)?[ \t]/g, '');
  const text = decodeCalendar(Buffer.from(unfolded, 'latin1'), contentType).replace(
    /(?<![\r\n])[\r\n]+[ \t]/g,
    '',
  );
  const lines: string[] = [];
  let isMultiline = false;
  for (const line of text.split(/[\r\n]+/)) {
    if (isMultiline && !isPropertyLine(line)) {
      lines[lines.length - 1] += `\n${line}`;
    } else {
      lines.push(line);
      isMultiline = MULTILINE_PROPERTY.test(line);
    }
  }
  return lines;
}

/** Applies a property's ENCODING and CHARSET parameters, which vCalendar 1.0 exporters still write. */
export function decodePropertyValue(value: string, params: Record<string, unknown>): string {
  const encoding = typeof params['ENCODING'] === 'string' ? params['ENCODING'].toUpperCase() : null;
  if (encoding !== 'QUOTED-PRINTABLE' && encoding !== 'BASE64') return value;
  const bytes = encoding === 'BASE64' ? Buffer.from(value, 'base64') : decodeQuotedPrintable(value);
  const charset = params['CHARSET'];
  return decodeCalendar(bytes, typeof charset === 'string' ? `charset=${charset}` : null);
}
