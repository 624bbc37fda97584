import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useHasRole, useSaveSettings, useSettings } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Form, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { ErrorNotice, Loaded } from '../../ui/states.tsx';
import { useCanManageUsers, useServerOrigin } from '../accounts/access.ts';
import { ChannelsSection } from './ChannelsSection.tsx';
import { MailServerSection } from './MailServerSection.tsx';
import { useChannels } from './queries.ts';
import { SubscriptionsSection } from './SubscriptionsSection.tsx';

function DeskUrlSection(): ReactNode {
  const { t } = useTranslation();
  const { showMessage } = useFeedback();
  const storedUrl = useSettings().data?.settings['desk.url'] ?? '';
  const [draft, setDraft] = useState<string | null>(null);
  const save = useSaveSettings({ shownInPlace: true });
  function onSuccess(): void {
    setDraft(null);
    showMessage(t('network.saved'));
  }
  return (
    <Section title={t('notifications.links')}>
      <Form onSubmit={() => save.mutate({ 'desk.url': draft ?? storedUrl }, { onSuccess })}>
        <TextField
          label={t('notifications.deskUrl')}
          hint={t('notifications.deskUrlHint')}
          placeholder={useServerOrigin()}
          inputMode="url"
          value={draft ?? storedUrl}
          onChange={setDraft}
        />
        <ErrorNotice error={save.error} />
        <div className="cluster">
          <Button type="submit" isPending={save.isPending} isDisabled={draft === null}>
            {t('common.save')}
          </Button>
        </div>
      </Form>
    </Section>
  );
}

export function AlertsTab(): ReactNode {
  const isAdministrator = useHasRole('administrator');
  const canSetDeskUrl = useCanManageUsers();
  return (
    <Loaded query={useChannels()}>
      {(overview) => (
        <>
          <ChannelsSection {...overview} />
          <SubscriptionsSection {...overview} />
          {isAdministrator && <MailServerSection />}
          {canSetDeskUrl && <DeskUrlSection />}
        </>
      )}
    </Loaded>
  );
}
