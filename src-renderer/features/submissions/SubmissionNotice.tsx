import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventDetail } from '../../../src-main/modules/events/model/vetting.ts';
import type { Submission } from '../../../src-main/modules/submissions/model.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useFormat } from '../../ui/format.ts';
import { Notice } from '../../ui/states.tsx';
import { useCanReadSubmissions } from './queries.ts';

export function Sender({
  submission: { organiser, receivedAt, sender },
}: {
  submission: Submission;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <>
      <p>{t('submissions.sentBy', { organiser, when: format.moment(receivedAt) })}</p>
      <p>
        {sender ? t('submissions.contact', { contact: sender.contact }) : t('submissions.contactDeleted')}
      </p>
      {sender?.message && <p>{t('submissions.message', { message: sender.message })}</p>}
    </>
  );
}

/** Shows an editor who sent an event in, and how to reach them. */
export function SubmissionNotice({ event }: { event: EventDetail }): ReactNode {
  const { data = [] } = useQuery({
    queryKey: ['events', 'submissions', event.id],
    queryFn: () => fetchJson(api.submissions.events[':id'].$get(toIdParam(event.id))),
    enabled: useCanReadSubmissions() && event.listings.some(({ sourceId }) => sourceId === null),
  });
  return data.map((submission) => (
    <Notice key={submission.id}>
      <Sender submission={submission} />
    </Notice>
  ));
}
