import { skipToken, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Preview, SourceKind } from '../../../src-main/modules/sources/model/source.ts';
import { api, fetchJson } from '../../api/client.ts';
import type { SourceDraft } from '../../ui/feature.tsx';

interface RevisedPreview {
  preview: Preview;
  /** Changes at once, whereas `preview.kind` follows when the response arrives. */
  chosenKind: SourceKind | null;
  chooseKind: (kind: SourceKind) => void;
  error: Error | null;
}

/** Returns `detected` as another kind or with the selectors in `draft`. The cached response is parsed again. */
export function useRevisedPreview(detected: Preview, { selectors }: SourceDraft): RevisedPreview {
  const [choice, setChoice] = useState<{ detected: Preview; kind: SourceKind }>();
  const kind = choice?.detected === detected ? choice.kind : detected.kind;
  const { url } = detected;
  const isRevised = kind !== null && (kind !== detected.kind || Boolean(selectors));
  const { data, error } = useQuery({
    queryKey: ['revised-preview', url, kind, selectors],
    queryFn: isRevised
      ? () => fetchJson(api.sources.preview.$post({ json: { url, kind, selectors, prefersCache: true } }))
      : skipToken,
    placeholderData: (previous, previousQuery) => (previousQuery?.queryKey[1] === url ? previous : undefined),
    gcTime: 0,
  });
  return {
    preview: (isRevised && data) || detected,
    chosenKind: kind,
    chooseKind: (newKind) => setChoice({ detected, kind: newKind }),
    error,
  };
}
