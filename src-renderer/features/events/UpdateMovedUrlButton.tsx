import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceStatus } from '../../../src-main/modules/sources/model/source.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { useFeedback } from '../../ui/feedback.ts';

/** The agenda lane follows no redirects, so a user must confirm the new URL (P20). */
export function UpdateMovedUrlButton({
  source: { id, problem },
}: {
  source: Pick<SourceStatus, 'id' | 'problem'>;
}): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const updateUrl = useMutation({
    mutationFn: (url: string) => fetchJson(api.sources[':id'].$patch({ ...toIdParam(id), json: { url } })),
    onSuccess: () => feedback.showMessage(t('events.pageDeclared')),
  });
  const url = problem?.code === 'moved' && problem.params?.['url'];
  if (!useHasRole('editor') || !url) return null;
  return (
    <Button isPending={updateUrl.isPending} onPress={() => updateUrl.mutate(String(url))}>
      {t('events.declarePage')}
    </Button>
  );
}
