import { MailOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CalendarSubmission } from '../../../src-main/modules/submissions/model.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Page, Section } from '../../ui/layout.tsx';
import { buildPath } from '../../ui/navigation.ts';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { useCalendarSubmissions, useCanReadSubmissions } from './queries.ts';
import { Sender } from './SubmissionNotice.tsx';

function Calendar({ submission }: { submission: CalendarSubmission }): ReactNode {
  const { t } = useTranslation();
  const { id, url, town } = submission;
  const [isConfirming, setConfirming] = useState(false);
  const actions = (
    <>
      <LinkButton to={buildPath('/sources/add', { url, town: town ?? undefined })}>
        {t('submissions.accept')}
      </LinkButton>
      <Button variant="quiet" onPress={() => setConfirming(true)}>
        {t('events.reject')}
      </Button>
    </>
  );
  return (
    <Section title={town ?? t('regions.name')} actions={actions}>
      <div>
        <p style={{ overflowWrap: 'anywhere' }}>
          <strong>{url}</strong>
        </p>
        <Sender submission={submission} />
      </div>
      {isConfirming && (
        <FormDialog
          title={t('events.reject')}
          submitLabel={t('events.reject')}
          size="small"
          danger
          onSubmit={() => fetchJson(api.submissions.calendars[':id'].$delete(toIdParam(id)))}
          onClose={() => setConfirming(false)}
        >
          <p>{t('submissions.declineHint')}</p>
        </FormDialog>
      )}
    </Section>
  );
}

/** The calendar URLs that were sent in. They are shown as text, and requested only when an editor accepts one. */
export function CalendarsScreen(): ReactNode {
  const { t } = useTranslation();
  const [canRead, query] = [useCanReadSubmissions(), useCalendarSubmissions()];
  const emptyState = (
    <EmptyState icon={MailOpen} title={t(canRead ? 'submissions.noCalendars' : 'submissions.editorsOnly')} />
  );
  return (
    <Page title={t('submissions.calendars')} intro={t('submissions.calendarsIntro')} width="narrow">
      {canRead ? (
        <Loaded query={query}>
          {(rows) =>
            rows.length > 0 ? rows.map((row) => <Calendar key={row.id} submission={row} />) : emptyState
          }
        </Loaded>
      ) : (
        emptyState
      )}
    </Page>
  );
}
