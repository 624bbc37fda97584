import type { FetchResponse, FetchFailure, FetchResult, Refusal } from './fetch-result.ts';
import { ProblemError, toProblem, type Problem } from '../shared/problem.ts';
import type { Source } from '../modules/sources/model/source.ts';
import { getPolicy } from './queries/policy.ts';
import { type ImportResult, getImporter } from './importer.ts';
import { toParserInput, type Services } from '../platform/services.ts';
import { getSourceLane } from './source-kind.ts';
import { addSizeLimitHint } from './model/size-limit-hint.ts';

export interface SuccessfulAttempt extends Pick<FetchResponse, 'url' | 'headers' | 'moved'> {
  type: 'success';
  notModified: boolean;
  importResult: ImportResult | undefined;
}

/** A response was received but could not be parsed as the source's kind. */
interface UnparsableAttempt {
  type: 'unreadable';
  problem: Problem;
}

/** The outcome of one fetch of a source, before anything is stored. */
export type Attempt = SuccessfulAttempt | UnparsableAttempt | Refusal | FetchFailure;

async function parseResponse(
  services: Services,
  source: Source,
  result: Exclude<FetchResult, Refusal | FetchFailure>,
): Promise<Attempt> {
  const { url, headers, moved } = result;
  try {
    const importer = getImporter(source.kind);
    const importResult = await (result.type === 'response'
      ? importer.read(services, source, toParserInput(services, result, source.url), headers)
      : importer.handleNotModified?.(services, source));
    return {
      type: 'success',
      url,
      headers,
      moved,
      importResult,
      notModified: result.type === 'not-modified',
    };
  } catch (error) {
    services.signal.throwIfAborted();
    if (!(error instanceof ProblemError))
      services.log.error({ err: error, sourceId: source.id }, 'source fetch failed');
    return { type: 'unreadable', problem: toProblem(error) };
  }
}

/** Requests `source.url` and parses the response. */
export async function attemptRead(
  services: Services,
  source: Source,
  purpose?: 'feed-retry' | 'check-now',
  processed?: Promise<void>,
): Promise<Attempt> {
  const { id, url, kind, etag, lastModified } = source;
  const validators = etag === null && lastModified === null ? undefined : { etag, lastModified };
  // An error in `prepare` recurs when the response is parsed, and is reported then.
  if (!validators)
    getImporter(kind)
      .prepare?.(services, source)
      .catch(() => undefined);
  const result = await services.policyClient.request({
    purpose: purpose ?? kind,
    url,
    sourceId: id,
    validators,
    processed,
  });
  if (result.type === 'failed' && getSourceLane(kind) === 'agenda')
    return { ...result, problem: addSizeLimitHint(result.problem, getPolicy(services.db)) };
  return result.type === 'refused' || result.type === 'failed'
    ? result
    : parseResponse(services, source, result);
}
