import { toSingleLine, truncateText } from '../plain-text.ts';
import { MAX_NAME_LENGTH } from './limits.ts';

export function parseSourceName(rawName: string | undefined): string | null {
  return truncateText(toSingleLine(rawName ?? '').normalize(), MAX_NAME_LENGTH) || null;
}
