import { useQuery } from '@tanstack/react-query';
import { VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { Notice } from '../../ui/states.tsx';

export function MutedNotice({ story: { id, state } }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const { data } = useQuery({
    queryKey: ['watchlists', 'muting', id],
    queryFn: () => fetchJson(api.watchlists.muting[':id'].$get(toIdParam(id))),
    enabled: state === 'spiked',
  });
  if (state !== 'spiked' || !data?.name) return null;
  return <Notice icon={VolumeX}>{t('watchlists.mutedBy', { name: data.name })}</Notice>;
}
