import type { FetchResponse } from './fetch-result.ts';
import type { Problem } from '../shared/problem.ts';
import type { ParserInput, AnnouncedFeed, InputKind } from '../parsers/model/feed.ts';
import type {
  Preview,
  PreviewRequest,
  Source,
  SourceOptions,
  SourceKind,
} from '../modules/sources/model/source.ts';
import type { Services } from '../platform/services.ts';
import type { SourceMetadata } from './source-store.ts';
import { getKindDefinition, listSourceKinds } from './source-kind.ts';

/** The result of parsing a source's response. */
export interface ImportResult extends SourceMetadata {
  /** Number of entries in the response, new or not. */
  listedCount: number;
  ttlMs?: number | null;
  /** Shown on the source, although the fetch counts as a success. */
  warning?: Problem | null;
  /** The next request must be unconditional: this response was partial, or a 304 would hide a change. */
  shouldClearValidators?: boolean;
  /** True if a captive portal's page would have produced the same result (P18). */
  mayBeCaptivePortal?: boolean;
  /**
   * Writes the content, in the transaction that also commits the validators, and returns the number of new items. It
   * may run twice, so it must have no side effects outside the database.
   */
  store(): number;
  /** Frees resources once `store` will not be called again. */
  release?(): void;
}

/**
 * The import logic of one source kind. The scheduler, the policy client and the source state are shared by all kinds.
 */
export interface Importer {
  /** Loads the parser while the request is in flight. */
  prepare?(services: Services, source: Source): Promise<unknown>;
  /** Parses a response. Throws a `ProblemError` if it is not valid for the source's kind. */
  read(
    services: Services,
    source: Source,
    input: ParserInput,
    headers: FetchResponse['headers'],
  ): Promise<ImportResult>;
  /** Called instead of `read` after a 304, for kinds that have work to do even then. */
  handleNotModified?(services: Services, source: Source): Promise<ImportResult>;
  /** Fetches the pages that the source links to, once per run in which the source was due. */
  followUp?(services: Services, source: Source): Promise<void>;
  /** False if `followUp` has nothing to do, as for most feeds in most runs. */
  mayFollowUp?(services: Services, source: Source): boolean;
  /**
   * The preview shown before the source is created, or undefined if the response is not of this kind. `request.kind` is
   * set only if the user selected this kind.
   */
  preview(
    services: Services,
    input: ParserInput,
    request: PreviewRequest,
  ): Promise<Partial<Preview> | undefined>;
  /** Preview fields of an existing source other than its stories, read from the database (P9). */
  getStoredPreview?(services: Services, source: Source): Partial<Preview>;
  /** Discovers sources of this kind from a page, or from a response in one of the kind's `explicitFormats`. */
  discoverSources?(services: Services, input: ParserInput, format: InputKind): Promise<AnnouncedFeed[]>;
  /** Makes the next read the baseline for detecting a redesign, after the user has chosen or accepted a layout. */
  resetLayout?(services: Services, source: Source): void;
  /** Completes the options of a new source with kind-specific defaults. */
  applyDefaults?(options: SourceOptions): SourceOptions;
  /** Saves kind-specific settings, in the transaction that creates or edits a source. */
  configure?(services: Services, source: Source, options: SourceOptions): void;
}

const importers = new Map<SourceKind, Importer>();

/** Loads the importers of all registered kinds in advance, because some are called inside synchronous transactions. */
export async function loadImporters(): Promise<void> {
  await Promise.all(
    listSourceKinds().map(async (kind) => importers.set(kind, await getKindDefinition(kind).loadImporter())),
  );
}

export function getImporter(kind: SourceKind): Importer {
  const importer = importers.get(kind);
  if (!importer) throw new Error(`the importer of source kind "${kind}" is not loaded`);
  return importer;
}
