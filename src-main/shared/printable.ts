const UNPRINTABLE = /[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;
/** A superset of `UNPRINTABLE` that is several times faster to test, as it needs no Unicode mode. */
const MAYBE_UNPRINTABLE = /[^\t\n\r -~\u00a0-\u2029\u202f-\u2065\u206a-\ud7ff]/;

/**
 * Removes control characters, which can drive a terminal and are invalid in XML even when escaped, and bidirectional
 * controls, with which a headline could reorder the text after it.
 */
export function stripUnprintable(text: string): string {
  return MAYBE_UNPRINTABLE.test(text) ? text.replace(UNPRINTABLE, '') : text;
}

/** A replacer for `JSON.stringify`. */
function replaceUnprintableValues(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? stripUnprintable(value) : value;
}

/** `JSON.stringify` without unprintable characters. The replacer triples its time, so it runs only where needed. */
export function stringifyPrintable(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, null, indent);
  const isPrintable = !MAYBE_UNPRINTABLE.test(json) && !/\\[ubf]/.test(json);
  return isPrintable ? json : JSON.stringify(value, replaceUnprintableValues, indent);
}
