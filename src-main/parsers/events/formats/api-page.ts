import type { Problem } from '../../../shared/problem.ts';
import type { JsonLdNode } from '../../json-ld.ts';
import { isNode } from '../page/values.ts';
import type { RawEvent } from './raw-event.ts';

export type JsonObject = JsonLdNode;

/** One response of an event API. */
export interface ApiPage {
  events: RawEvent[];
  nextUrl: string | null;
  /** The public page that stands for the API in links (P23). */
  siteUrl: string | null;
  warning?: Problem;
}

/** Returns the objects of a list, or `value` itself if it is an object. */
export function listObjects(value: unknown): JsonObject[] {
  return [value].flat().filter(isNode);
}

/** Returns `value` if it is an object, else an empty one. APIs write an absent object as `null`, `false` or `[]`. */
export function toObject(value: unknown): JsonObject {
  return listObjects(value)[0] ?? {};
}
