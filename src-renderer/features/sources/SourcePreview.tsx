import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { LAYOUT_MODES } from '../../../src-main/parsers/layout/model.ts';
import type { Item } from '../../../src-main/parsers/model/feed.ts';
import type { Preview, PreviewRequest, SourceKind } from '../../../src-main/modules/sources/model/source.ts';
import { api, fetchJson } from '../../api/client.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { ExternalLink, PublisherImage } from '../../ui/external.tsx';
import type { SourceDraft } from '../../ui/feature.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Form, Segmented } from '../../ui/fields.tsx';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { buildPath, useNavigateTo } from '../../ui/navigation.ts';
import { Badge, ErrorNotice, Notice } from '../../ui/states.tsx';
import { useRefetchSources } from './actions.ts';
import { SourceFields, useKindParts } from './SourceFields.tsx';
import { useRevisedPreview } from './useRevisedPreview.ts';
import { useSourceKinds } from '../../api/settings.ts';

function PreviewItems({ items }: { items: Item[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (items.length === 0) return <p className="soft">{t('sources.previewEmpty')}</p>;
  return (
    <ul className="sources-items">
      {items.map(({ url, title, summary, image, published }, index) => (
        <li key={index}>
          <div>
            <h3 dir="auto">
              {url ? (
                <ExternalLink href={url}>{title ?? url}</ExternalLink>
              ) : (
                (title ?? t('stories.untitled'))
              )}
            </h3>
            <p className="soft truncate">
              {joinNonEmpty([published !== null && format.moment(published), summary])}
            </p>
          </div>
          <PublisherImage src={image} />
        </li>
      ))}
    </ul>
  );
}

interface PreviewProps {
  preview: Preview;
  draft: SourceDraft;
  /** Merges into the draft. */
  onChange: (changes: SourceDraft) => void;
  onPreview: (request: PreviewRequest) => void;
}

/** Lists the sources discovered on a page. */
function DiscoveredSources({ preview, onPreview }: Pick<PreviewProps, 'preview' | 'onPreview'>): ReactNode {
  const { t } = useTranslation();
  if (preview.offers.length === 0) return null;
  return (
    <Section title={t('sources.offers')} hint={t('sources.offersHint')}>
      <ul className="sources-items">
        {preview.offers.map((discovered) => (
          <li key={`${discovered.kind} ${discovered.url}`}>
            <div>
              <h3>{discovered.title ?? t(`sources.${discovered.kind}Kind`)}</h3>
              <p className="soft truncate">{discovered.url}</p>
            </div>
            <Badge>{t(`sources.${discovered.kind}Kind`)}</Badge>
            <Button
              aria-label={`${t('sources.preview')}: ${discovered.title ?? discovered.url}`}
              onPress={() => onPreview({ url: discovered.url, kind: discovered.kind })}
            >
              {t('sources.preview')}
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function CreateSourceForm({
  preview,
  kind,
  draft,
  onChange,
}: Pick<PreviewProps, 'preview' | 'draft' | 'onChange'> & { kind: SourceKind }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const feedback = useFeedback();
  const refetchSources = useRefetchSources();
  const { content } = useSourceKinds()[kind];
  const { Preview: KindPreview, isIncomplete, afterSave } = useKindParts(kind);
  const createMutation = useMutation({
    mutationFn: async () => {
      const { source, undo } = await fetchJson(
        api.sources.$post({ json: { ...draft, url: preview.url, kind } }),
      );
      await afterSave?.(source.id, draft);
      await refetchSources();
      feedback.showUndoable({
        message: t('sources.didAdd', { title: draft.title || preview.title || source.title }),
        undo,
      });
      navigate(
        content === 'events'
          ? buildPath('/events', { source: source.id })
          : buildPath('/news', { view: 'all', source: source.id }),
      );
    },
    meta: { shownInPlace: true },
  });

  return (
    <>
      {preview.declaredId === null ? (
        <Section title={t(`sources.${kind}Kind`)}>
          <Form onSubmit={() => !createMutation.isPending && createMutation.mutate()}>
            <SourceFields {...{ kind, preview, draft }} onChange={onChange} />
            <ErrorNotice error={createMutation.error} />
            <div className="cluster">
              <Button
                type="submit"
                variant="primary"
                isPending={createMutation.isPending}
                isDisabled={isIncomplete?.(draft)}
              >
                {t('sources.declare')}
              </Button>
              {content === 'articles' && <span className="soft">{t('sources.archiveHint')}</span>}
            </div>
          </Form>
        </Section>
      ) : (
        <Notice
          actions={<LinkButton to={`/sources/${preview.declaredId}`}>{t('stories.aboutSource')}</LinkButton>}
        >
          {t('sources.declaredAlready')}
        </Notice>
      )}
      <Section title={t('sources.preview')}>
        {KindPreview ? (
          <KindPreview preview={preview} draft={draft} />
        ) : (
          <PreviewItems items={preview.items} />
        )}
      </Section>
    </>
  );
}

/** Switches between the kinds that read an ordinary page. */
function KindSwitch(props: {
  value: SourceKind | null;
  hint: string | false;
  onChange: (kind: SourceKind) => void;
}): ReactNode {
  const { t } = useTranslation();
  const sourceKinds = useSourceKinds();
  const options = LAYOUT_MODES.flatMap((mode) =>
    (Object.keys(sourceKinds) as SourceKind[])
      .filter((kind) => sourceKinds[kind].layoutMode === mode)
      .map((id) => ({ id, label: t(`picker.${mode}Mode`) })),
  );
  return <Segmented label={t('picker.mode')} options={options} {...props} />;
}

export function SourcePreview({ preview: detected, draft, onChange, onPreview }: PreviewProps): ReactNode {
  const { t } = useTranslation();
  const { announce } = useFeedback();
  const { preview, chosenKind, chooseKind, error } = useRevisedPreview(detected, draft);
  const { kind, warning } = preview;
  const fitsRaisedLimit = Number(warning?.params?.['wireBytes']) <= (draft.agenda?.maxBytes ?? 0);
  useEffect(() => announce(t('sources.previewReady')), [announce, t]);

  function switchKind(newKind: SourceKind): void {
    chooseKind(newKind);
    // These options mean something else, or nothing, for another kind.
    const agenda = draft.agenda && { ...draft.agenda, maxBytes: undefined };
    onChange({ selectors: undefined, intervalMs: undefined, pages: undefined, agenda });
  }

  return (
    <>
      {warning && !fitsRaisedLimit && <Notice tone="warn">{describeProblem(t, warning)}</Notice>}
      <DiscoveredSources preview={detected} onPreview={onPreview} />
      {detected.isPage && detected.declaredId === null && (
        <KindSwitch
          value={chosenKind}
          hint={chosenKind === null && detected.offers.length === 0 && t('sources.noOffers')}
          onChange={switchKind}
        />
      )}
      <ErrorNotice error={error} />
      {kind && !error && <CreateSourceForm {...{ preview, kind, draft, onChange }} />}
    </>
  );
}
