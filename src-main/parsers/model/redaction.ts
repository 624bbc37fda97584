/** Stands in an event's text where an e-mail address or a phone number was removed (P8). */
export const REDACTION_MARKER = '[…]';
