import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Settings } from '../../../src-main/shared/settings.ts';
import { useSourceNames } from '../sources/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { Slot } from '../../ui/feature.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { useFormat, useNow } from '../../ui/format.ts';
import { useNavigateTo } from '../../ui/navigation.ts';
import { ErrorNotice } from '../../ui/states.tsx';
import { TimeZoneField } from '../../ui/TimeZoneField.tsx';
import { LanguageField, useSettingsForm } from './form.tsx';
import './settings.css';

/** Setup form that replaces the main layout until it is submitted. All fields are optional. */
export function FirstRun({ settings }: { settings: Settings }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const format = useFormat();
  const now = useNow();
  const form = useSettingsForm(settings);
  const hasSources = Boolean(useSourceNames().data?.length);
  const zone = form.bindField('desk.timeZone');
  const finishSetup = (): void =>
    form.submit(() => navigate(hasSources ? '/news' : '/sources/add'), {
      'desk.setUp': true,
      'desk.language': settings['desk.language'],
      'desk.timeZone': zone.value,
    });

  return (
    <main className="first-run">
      <header>
        <h1>Copytaster</h1>
        <p className="kicker">
          <span>{t('setup.edition')}</span>
          <span>{format.day(now)}</span>
        </p>
      </header>
      <div className="stack">
        <h2 className="headline">{t('setup.headline')}</h2>
        <div className="prose">
          <p>{t('setup.what')}</p>
          <p>{t('setup.why')}</p>
        </div>
      </div>
      <Form onSubmit={finishSetup}>
        <LanguageField />
        <TextField label={t('settings.newsroomName')} autoFocus {...form.bindField('newsroom.name')} />
        <TextField
          label={t('settings.contact')}
          hint={t('settings.contactHint')}
          inputMode="email"
          {...form.bindField('bot.contact')}
        />
        <TimeZoneField {...zone} />
        <ErrorNotice error={form.error} />
        <Button type="submit" variant="primary" isPending={form.isPending}>
          {t(hasSources ? 'app.goHome' : 'setup.next')}
          <ArrowRight aria-hidden />
        </Button>
      </Form>
      <footer>
        <Slot name="SetupFooter" props={{}} />
      </footer>
    </main>
  );
}
