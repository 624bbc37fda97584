import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccess } from '../../api/access.ts';
import { type SettingsResponse, useHasRole, useSaveSettings, useSettings } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { SingleKeysSwitch } from '../../ui/commands/SingleKeysSwitch.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Form, Segmented, Switch, TextField } from '../../ui/fields.tsx';
import { DescriptionList, Section } from '../../ui/layout.tsx';
import { THEMES, usePreference } from '../../ui/preferences.ts';
import { ErrorNotice, Loaded } from '../../ui/states.tsx';
import { TimeZoneField } from '../../ui/TimeZoneField.tsx';
import { UserLanguageField } from './UserLanguageField.tsx';
import { LanguageField, type SettingsForm, useSettingsForm } from './form.tsx';

export function SavedForm({ form, children }: { form: SettingsForm; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const canChange = useHasRole('administrator');
  return (
    <Form onSubmit={() => form.submit(() => feedback.showMessage(t('common.saved')))}>
      {children}
      <ErrorNotice error={form.error} />
      <div className="cluster">
        {canChange ? (
          <Button type="submit" variant="primary" isPending={form.isPending}>
            {t('common.save')}
          </Button>
        ) : (
          <p className="soft">{t('settings.administratorsOnly')}</p>
        )}
      </div>
    </Form>
  );
}

function General({ settings }: SettingsResponse): ReactNode {
  const { t } = useTranslation();
  const form = useSettingsForm(settings);
  const save = useSaveSettings();
  const isShared = useAccess()?.isShared;
  const [theme, setTheme] = usePreference('theme', THEMES);
  return (
    <>
      <Section title={t('settings.display')}>
        {isShared ? <UserLanguageField /> : <LanguageField />}
        <Segmented
          label={t('settings.theme')}
          options={THEMES.map((id) => ({ id, label: t(`settings.${id}Theme`) }))}
          value={theme}
          onChange={setTheme}
        />
        <Switch
          isSelected={settings['desk.pictures']}
          onChange={(showsImages) => save.mutate({ 'desk.pictures': showsImages })}
          isDisabled={!useHasRole('administrator')}
          hint={t('settings.picturesHint')}
        >
          {t('settings.pictures')}
        </Switch>
        <SingleKeysSwitch />
      </Section>
      <Section title={t('settings.newsroom')}>
        {isShared && (
          <LanguageField label={t('settings.defaultLanguage')} hint={t('settings.defaultLanguageHint')} />
        )}
        <SavedForm form={form}>
          <div className="field-row">
            <TextField label={t('settings.newsroomName')} {...form.bindField('newsroom.name')} />
            <TimeZoneField {...form.bindField('desk.timeZone')} />
          </div>
        </SavedForm>
      </Section>
    </>
  );
}

function Crawler({ settings, userAgents }: SettingsResponse): ReactNode {
  const { t } = useTranslation();
  const form = useSettingsForm(settings);
  return (
    <>
      <Section title={t('settings.identity')} hint={t('settings.identityHint')}>
        <DescriptionList
          entries={[
            [t('settings.asBot'), <code key="bot">{userAgents.bot}</code>],
            [t('settings.asPerson'), <code key="person">{userAgents.person}</code>],
          ]}
        />
      </Section>
      <SavedForm form={form}>
        <TextField
          label={t('settings.contact')}
          hint={t('settings.contactHint')}
          inputMode="email"
          {...form.bindField('bot.contact')}
        />
        <TextField
          label={t('settings.infoUrl')}
          hint={t('settings.infoUrlHint')}
          inputMode="url"
          {...form.bindField('bot.infoUrl')}
        />
        <TextField
          label={t('settings.botName')}
          hint={t('settings.botNameHint')}
          {...form.bindField('bot.name')}
        />
        <TextField
          label={t('settings.allowPrivate')}
          hint={t('settings.allowPrivateHint')}
          {...form.bindField('network.allowPrivate')}
        />
      </SavedForm>
    </>
  );
}

export function GeneralTab(): ReactNode {
  return <Loaded query={useSettings()}>{(response) => <General {...response} />}</Loaded>;
}

export function CrawlerTab(): ReactNode {
  return <Loaded query={useSettings()}>{(response) => <Crawler {...response} />}</Loaded>;
}
