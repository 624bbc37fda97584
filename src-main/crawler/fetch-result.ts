import type { ResponseHeaders } from './http/exchange.ts';
import type { FailureStage } from './http/failures.ts';
import type { Purpose, Rule } from './model/ledger.ts';
import type { Problem } from '../shared/problem.ts';
import type { Validators } from '../modules/sources/model/source.ts';

export interface FetchRequest {
  purpose: Purpose;
  url: string;
  sourceId?: number;
  validators?: Validators;
  /** Resolves when the response has been stored or dropped. Until then its bytes count as in flight. */
  processed?: Promise<void> | undefined;
  /** Called before the body is downloaded. Returning false ends the request with the problem `unwantedType`. */
  acceptsType?(contentType: string): boolean;
  /**
   * An extra condition from the caller, such as "each page once". Called for every hop, after all other checks, in the
   * admission transaction. It can only refuse, and must have no side effects outside the database.
   */
  claim?(url: string, hop: number): Refusal | undefined;
}

interface ResponseInfo {
  /** After any redirects. */
  url: string;
  headers: ResponseHeaders;
  /** There were redirects, and all were permanent. */
  moved: boolean;
}

export interface FetchResponse extends ResponseInfo {
  type: 'response';
  bytes: Uint8Array;
  /** Size of the body as transferred, before decompression. */
  wireBytes: number;
}

interface NotModified extends ResponseInfo {
  type: 'not-modified';
}

/** The policy client refused to send this request or one of its redirects. */
export interface Refusal {
  type: 'refused';
  rule: Rule;
  problem: Problem;
  /** The earliest time to retry. If absent, the refusal applies until a rule or setting changes. */
  retryAt?: number;
}

export interface FetchFailure {
  type: 'failed';
  problem: Problem;
  status: number | null;
  reach: FailureStage;
  /** The end of the pause that the host requested (P16). */
  retryAt?: number;
}

export type FetchResult = FetchResponse | NotModified | Refusal | FetchFailure;
