import { MEGABYTE } from '../../shared/units.ts';

export const MAX_LIST_BYTES = 10 * MEGABYTE;
export const MAX_LIST_ENTRIES = 50_000;
export const MAX_FOLDER_DEPTH = 50;
export const MAX_NAME_LENGTH = 200;
