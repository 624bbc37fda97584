import { useMutation } from '@tanstack/react-query';
import { useRouter } from '@tanstack/react-router';
import { ChevronLeft, Upload } from 'lucide-react';
import { Activity, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview, PreviewRequest, SourceKind } from '../../../src-main/modules/sources/model/source.ts';
import { api, fetchJson } from '../../api/client.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import type { SourceDraft } from '../../ui/feature.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/layout.tsx';
import { useQueryParams } from '../../ui/navigation.ts';
import { ErrorNotice, Loading } from '../../ui/states.tsx';
import { SourcePreview } from './SourcePreview.tsx';
import { useSourceKinds } from '../../api/settings.ts';
import './sources.css';

/** Query parameters: `url` prefills the field, `kind` forces the source kind, and `town` presets a calendar's town. */
export function AddSourceScreen(): ReactNode {
  const { t } = useTranslation();
  const { history } = useRouter();
  const [{ url: urlParam, kind: kindParam, town }] = useQueryParams();
  const kind = (Object.keys(useSourceKinds()) as SourceKind[]).find((each) => each === kindParam);
  const [draft, setDraft] = useState<SourceDraft>(town ? { agenda: { town } } : {});
  const [draftUrl, setDraftUrl] = useState<string>();
  const [inputText, setInputText] = useState(urlParam ?? '');
  // The preview of the page that listed the discovered sources, cached so that returning to it sends no request.
  const [discoveryPreview, setDiscoveryPreview] = useState<Preview | null>(null);
  const previewMutation = useMutation({
    mutationFn: (request: PreviewRequest) =>
      fetchJson(api.sources.preview.$post({ json: { agenda: { town }, ...request } })),
    onMutate: ({ url }) => setInputText(url),
    onSuccess: (preview) => {
      if (preview.offers.length > 0) setDiscoveryPreview(preview);
      // Another URL keeps only the town and its defaults: a name, sections or a size limit belong to one source.
      if (preview.url !== draftUrl)
        setDraft(({ agenda }) => (agenda ? { agenda: { ...agenda, maxBytes: undefined } } : {}));
      else setDraft((before) => ({ ...before, selectors: undefined }));
      setDraftUrl(preview.url);
    },
    meta: { shownInPlace: true },
  });

  const preview = previewMutation.isIdle ? discoveryPreview : previewMutation.data;
  const previewedUrl = previewMutation.variables?.url ?? discoveryPreview?.url;
  // The form adds the previewed URL, so it is hidden, with its draft, while the field holds another.
  const isPreviewCurrent = Boolean(preview) && inputText.trim() === previewedUrl?.trim();

  // A link from another site must not trigger a request, so an externally opened URL is previewed only on submit.
  const previewLinkedUrl = useEffectEvent((url: string) => {
    if (history.canGoBack() || location.protocol === 'app:') previewMutation.mutate({ url, kind });
  });
  useEffect(() => {
    if (urlParam) previewLinkedUrl(urlParam);
  }, [urlParam]);

  return (
    <Page
      title={t('sources.add')}
      intro={t('sources.addIntro')}
      width="narrow"
      back={{ to: '/sources', label: t('sources.title') }}
      actions={
        <LinkButton to="/sources/import" variant="quiet" icon={Upload}>
          {t('sources.import')}
        </LinkButton>
      }
    >
      <Form
        onSubmit={() =>
          inputText.trim() && !previewMutation.isPending && previewMutation.mutate({ url: inputText, kind })
        }
      >
        <div className="sources-url">
          <TextField
            label={t('sources.address')}
            placeholder={t('sources.addressExample')}
            inputMode="url"
            spellCheck="false"
            value={inputText}
            onChange={setInputText}
            autoFocus
          />
          <Button
            type="submit"
            variant={isPreviewCurrent ? 'plain' : 'primary'}
            isPending={previewMutation.isPending}
          >
            {t('sources.preview')}
          </Button>
        </div>
      </Form>
      {discoveryPreview && preview !== discoveryPreview && !previewMutation.isPending && (
        <div>
          <Button
            variant="quiet"
            icon={ChevronLeft}
            onPress={() => {
              previewMutation.reset();
              setDraft((before) => ({ ...before, selectors: undefined }));
              setInputText(discoveryPreview.url);
            }}
          >
            {t('sources.offers')}
          </Button>
        </div>
      )}
      <ErrorNotice error={previewMutation.error} />
      {previewMutation.isPending && <Loading label={t('sources.looking')} />}
      <Activity mode={isPreviewCurrent ? 'visible' : 'hidden'}>
        {preview && (
          <SourcePreview
            preview={preview}
            draft={draft}
            onChange={(changes) => setDraft((before) => ({ ...before, ...changes }))}
            onPreview={previewMutation.mutate}
          />
        )}
      </Activity>
    </Page>
  );
}
