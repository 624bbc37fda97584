import { createSource, editSource } from './create-source.ts';
import { assertValidSelectors } from '../../parsers/layout/selector-engine.ts';
import { parseUrlInput } from '../../shared/url.ts';
import { ProblemError, type Problem } from '../../shared/problem.ts';
import type { PreviewRequest, SourceKind, SourceInput } from './model/source.ts';
import { findSourceByUrl, getSource } from './queries/sources.ts';
import type { AppContext } from '../../app-context.ts';
import { getCapabilities, getKindDefinition } from '../../crawler/source-kind.ts';

async function detectKind(
  context: AppContext,
  request: PreviewRequest,
): Promise<{ kind: SourceKind; warning?: Problem | null }> {
  const existingSource = findSourceByUrl(context.db, parseUrlInput(request.url));
  if (existingSource) return { kind: existingSource.kind };
  const { kind, offers: discoveredSources, warning } = await context.previewSource(request);
  // With a town, a feed that has event dates is meant as an agenda.
  const agendaOffer = discoveredSources.find((offer) => getCapabilities(offer.kind).content === 'events');
  if (
    kind &&
    agendaOffer &&
    (request.agenda?.town || request.agenda?.region) &&
    getKindDefinition(kind).detection.formats.includes('feed') &&
    getCapabilities(kind).content !== 'events'
  )
    return { kind: agendaOffer.kind };
  if (kind) return { kind, warning };
  if (discoveredSources.length === 0) throw new ProblemError('pageIsNoSource');
  throw new ProblemError('pageOffersSources', { offers: discoveredSources.map(({ url }) => url).join(', ') });
}

interface AddSourceResult {
  id: number;
  outcome: 'created' | 'sectionsAdded' | 'existing';
  /** The preview's warning, else the source's stored problem. */
  problem: Problem | null;
}

/**
 * Creates a source, and previews `input.url` first if `input.kind` is omitted. One URL is one source (P11), so adding
 * it again only extends a sitemap's sections, and sets the size limit and the selectors.
 */
export async function addOrExtendSource(
  context: AppContext,
  input: Omit<SourceInput, 'kind'> & Pick<PreviewRequest, 'kind'>,
): Promise<AddSourceResult> {
  const { url, agenda, sections: newSections } = input;
  if (input.selectors) assertValidSelectors(input.selectors);
  const { kind, warning } = input.kind ? { kind: input.kind } : await detectKind(context, { url, agenda });
  // The preview's response shows at once whether the selectors match.
  if (!input.kind && input.selectors)
    await context.previewSource({ url, kind, agenda, selectors: input.selectors, prefersCache: true });
  const { id, added } = createSource(context, { ...input, kind });
  let outcome: AddSourceResult['outcome'] = added ? 'created' : 'existing';
  if (!added) {
    const { sections } = getSource(context.db, id);
    if (getCapabilities(kind).hasSections && newSections !== undefined && sections.length > 0) {
      editSource(context, id, { sections: [...sections, ...newSections] });
      outcome = 'sectionsAdded';
    }
    if (input.selectors) editSource(context, id, { selectors: input.selectors });
    if (agenda?.maxBytes !== undefined) editSource(context, id, { agenda: { maxBytes: agenda.maxBytes } });
  }
  return { id, outcome, problem: warning ?? getSource(context.db, id).problem };
}
