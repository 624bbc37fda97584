import type { LayoutMode } from '../parsers/layout/model.ts';
import type { InputKind } from '../parsers/model/feed.ts';
import type { PagesSetting, Source, SourceKind } from '../modules/sources/model/source.ts';
import type { Importer } from './importer.ts';
import type { Lane, Policy } from './policy.ts';
import type { RobotsScope } from './request-policy.ts';

/** The properties of a source kind that modules and the renderer check, instead of comparing its name. */
export interface SourceCapabilities {
  /**
   * `articles`: stories that link to their own pages. `revisions`: one story per change of the source URL's text.
   * `events`: the events of a town.
   */
  content: 'articles' | 'revisions' | 'events';
  /** The `pages` setting of a new source (P4). It has an effect only if `content` is `articles`. */
  defaultPages: PagesSetting;
  /** The intervals that the source form offers. The minimum and the default are the lane's. */
  intervalChoicesMs: number[];
  /** A user may fetch the source outside its schedule, by "Check now" or a preview (P9). */
  canCheckNow?: boolean;
  /** Fetched once more if no source with this capability returned an article in a run (P19). */
  canRetry?: boolean;
  /** The `sections` setting selects its entries. */
  hasSections?: boolean;
  /** The source URL may contain a secret, so it is never published or exported (P23). */
  hasSecretUrl?: boolean;
  /** Entries may have no text until their page is fetched, so they are grouped again then. */
  mayLackText?: boolean;
  /** What the kind reads from an ordinary page. A preview offers these kinds for any page, and they accept `selectors`. */
  layoutMode?: LayoutMode;
  /** With `pages: 'all'`, a linked PDF is fetched like an article. */
  readsLinkedPdfs?: boolean;
  /** A third party may host the source, so its declared home page identifies the publisher. */
  mayBeHostedExternally?: boolean;
}

interface CommonDefinition {
  /** The request for the source URL. Its purpose in the ledger is the kind's name. */
  request: { robots: RobotsScope; accept: string };
  detection: {
    /** The response formats that the importer reads, the usual one first. */
    formats: [InputKind, ...InputKind[]];
    /** The subset of `formats` for which a preview selects this kind only if the request names it. */
    explicitFormats?: InputKind[];
    /** Matches the lower-case "Type" cell of an imported source list. */
    labelPattern: RegExp;
    /** Matches the URL of a source list entry that names no kind. */
    urlPattern?: RegExp;
  };
  capabilities: SourceCapabilities;
  /** Lazy, because every thread and every command loads the definitions. */
  loadImporter: () => Promise<Importer>;
}

interface LaneConstraint<Name extends Lane, Capabilities> {
  lane: Name;
  capabilities: Capabilities;
}

/** The purposes `check-now` and `feed-retry` have the feed's exemption from robots.txt, so no other lane gets them. */
type ScheduledOnly<Content> = { content: Content; canCheckNow?: false; canRetry?: false };

/** Everything that distinguishes one source kind. `src-main/source-kinds.ts` lists the definitions. */
export type SourceKindDefinition = CommonDefinition &
  (
    | LaneConstraint<'feed', { content: 'articles' }>
    | LaneConstraint<'sitemap', ScheduledOnly<'articles'>>
    | LaneConstraint<'agenda', ScheduledOnly<'events'>>
    | LaneConstraint<'document', ScheduledOnly<'revisions'>>
  );

export type CapabilitiesByKind = Record<SourceKind, SourceCapabilities>;

let definitions: Map<string, SourceKindDefinition> | undefined;

function getDefinitions(): Map<string, SourceKindDefinition> {
  if (!definitions) throw new Error('no source kinds are registered: import src-main/modules.ts first');
  return definitions;
}

/** Called by the composition root: the definitions belong to modules, which the crawler may not import. */
export function registerSourceKinds(kinds: Record<SourceKind, SourceKindDefinition>): void {
  definitions = new Map(Object.entries(kinds));
}

export function isSourceKind(name: string): name is SourceKind {
  return getDefinitions().has(name);
}

export function getKindDefinition(kind: SourceKind): SourceKindDefinition {
  const definition = getDefinitions().get(kind);
  if (!definition) throw new Error(`source kind "${kind}" is not registered`);
  return definition;
}

export function getCapabilities(kind: SourceKind): SourceCapabilities {
  return getKindDefinition(kind).capabilities;
}

/** Returns the kinds whose definition satisfies `predicate`, in registration order. */
export function listSourceKinds(
  predicate: (definition: SourceKindDefinition) => boolean | undefined = () => true,
): SourceKind[] {
  return ([...getDefinitions().keys()] as SourceKind[]).filter((kind) => predicate(getKindDefinition(kind)));
}

export function getCapabilitiesByKind(): CapabilitiesByKind {
  return Object.fromEntries(
    listSourceKinds().map((kind) => [kind, getCapabilities(kind)]),
  ) as CapabilitiesByKind;
}

/** Returns the kinds that a response in `format` may be detected as, in order of preference. */
export function listDetectableKinds(format: InputKind): SourceKind[] {
  return listSourceKinds(
    ({ detection }) => detection.formats.includes(format) && !detection.explicitFormats?.includes(format),
  );
}

export function getDefaultKind(format: InputKind): SourceKind {
  const [kind] = listDetectableKinds(format);
  if (!kind) throw new Error(`no source kind is registered for the format "${format}"`);
  return kind;
}

/** An SQL condition: the definition of `sources.kind` satisfies `predicate`. */
export function getKindConditionSql(predicate: Parameters<typeof listSourceKinds>[0]): string {
  return `sources.kind in ('${listSourceKinds(predicate).join("', '")}')`;
}

export function getSourceLane(kind: SourceKind): Lane {
  return getKindDefinition(kind).lane;
}

/** A source's interval may exceed its lane's `minIntervalMs`, but never fall below it (P11). */
export function getSourceIntervalMs(source: Pick<Source, 'kind' | 'intervalMs'>, policy: Policy): number {
  const lane = policy.lanes[getSourceLane(source.kind)];
  return Math.max(source.intervalMs ?? lane.defaultIntervalMs, lane.minIntervalMs);
}
