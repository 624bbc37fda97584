/** A feed that exceeds one of these limits is rejected. */
export const MAX_ENTRIES = 20_000;
export const MAX_DEPTH = 100;
export const MAX_ELEMENTS = 500_000;

/** A field that exceeds its limit is truncated. */
export const MAX_TITLE_LENGTH = 1000;
export const MAX_SUMMARY_LENGTH = 10_000;
export const MAX_AUTHOR_LENGTH = 200;
export const MAX_GUID_LENGTH = 2000;
