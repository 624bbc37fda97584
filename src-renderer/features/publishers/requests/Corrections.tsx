import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { EventDetail } from '../../../../src-main/modules/events/model/vetting.ts';
import type { ItemRef } from '../../../../src-main/modules/publishers/model/request.ts';
import type { StoryRow } from '../../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { useFormat } from '../../../ui/format.ts';
import { Notice } from '../../../ui/states.tsx';
import { getRequestPath } from '../paths.ts';
import { ExportRecordList } from './ExportRecordList.tsx';

function Corrections({ type, id }: ItemRef): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { data = [] } = useQuery({
    queryKey: [['requests', 'notes'], 'corrections', type, id],
    queryFn: () => fetchJson(api.corrections.$get({ query: { type, id: String(id) } })),
  });
  return data.map(({ requestId, text, at, handovers }, index) => (
    <Notice key={index} tone="warn">
      <Link href={getRequestPath(requestId)}>{t('requests.correctionOf', { date: format.date(at) })}</Link>
      <p className="publishers-quote">{text}</p>
      {index === data.length - 1 && <ExportRecordList handovers={handovers} />}
    </Notice>
  ));
}

export function StoryCorrections({ story }: { story: StoryRow }): ReactNode {
  return <Corrections type="story" id={story.id} />;
}

export function EventCorrections({ event }: { event: EventDetail }): ReactNode {
  return <Corrections type="event" id={event.id} />;
}
