import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Publisher, RobotsView } from '../../../../src-main/modules/publishers/model/publisher.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { Button } from '../../../ui/Button.tsx';
import { Form, TextField } from '../../../ui/fields.tsx';
import { useFormat } from '../../../ui/format.ts';
import { DescriptionList, Section } from '../../../ui/layout.tsx';
import { Badge, ErrorNotice } from '../../../ui/states.tsx';

const TONES = { allowed: 'good', barred: 'bad', excluded: 'bad', unknown: 'warn' } as const;

function RobotsFile({ robotsFile }: { robotsFile: RobotsView }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { token, origin, text, named, allowsHome, crawlDelayMs, unreachable, checkedAt } = robotsFile;
  const summaryParts = [
    unreachable && t('publishers.robotsUnreachable'),
    text === '' && t('publishers.robotsEmpty'),
    text && t(named ? 'publishers.robotsNamed' : 'publishers.robotsGeneral'),
    !allowsHome && t('publishers.robotsHomeBarred'),
    crawlDelayMs && t('publishers.robotsDelay', { delay: format.duration(crawlDelayMs) }),
  ];
  return (
    <div className="publishers-robots">
      <p>
        <strong>{token}</strong> <span className="soft">{new URL(origin).host}</span>
      </p>
      <p>{summaryParts.filter(Boolean).join(' ')}</p>
      <p className="soft">{t('publishers.robotsChecked', { time: format.moment(checkedAt) })}</p>
      {text && (
        <details>
          <summary>{t('publishers.robotsShow')}</summary>
          <pre>{text}</pre>
        </details>
      )}
    </div>
  );
}

function UrlTestForm({ origin }: { origin: string }): ReactNode {
  const { t } = useTranslation();
  const [inputText, setInputText] = useState('');
  const testMutation = useMutation({
    // A path without an origin is resolved against `origin`.
    mutationFn: () =>
      fetchJson(
        api.publishers.try.$post({ json: { url: inputText.trim().replace(/^\/(?!\/)/, `${origin}/`) } }),
      ),
    meta: { shownInPlace: true },
  });
  const handleChange = (text: string): void => {
    setInputText(text);
    testMutation.reset();
  };
  return (
    <Form onSubmit={() => testMutation.mutate()}>
      <div className="publishers-robots-tester">
        <TextField
          label={t('publishers.tryLabel')}
          placeholder={`${origin}/…`}
          value={inputText}
          onChange={handleChange}
        />
        <Button type="submit" isDisabled={inputText.trim() === ''} isPending={testMutation.isPending}>
          {t('publishers.try')}
        </Button>
      </div>
      <ErrorNotice error={testMutation.error} />
      <div aria-live="polite">
        {testMutation.data ? (
          <DescriptionList
            entries={testMutation.data.map(({ token, verdict }) => [
              token,
              <Badge key={token} tone={TONES[verdict]}>
                {t(`publishers.trial_${verdict}`)}
              </Badge>,
            ])}
          />
        ) : (
          <p className="soft">{t('publishers.tryHint')}</p>
        )}
      </div>
    </Form>
  );
}

export function Robots({ publisher: { site, robots, sources } }: { publisher: Publisher }): ReactNode {
  const { t } = useTranslation();
  const { origin } = new URL(
    robots[0]?.origin ?? sources.find((source) => source.site === site)?.url ?? `https://${site}`,
  );
  return (
    <Section title={t('policy.robots')}>
      <div className="publishers-columns">
        <div className="stack">
          {robots.length === 0 && <p className="soft">{t('publishers.robotsNone')}</p>}
          {robots.map((robotsFile) => (
            <RobotsFile key={`${robotsFile.identity} ${robotsFile.origin}`} robotsFile={robotsFile} />
          ))}
        </div>
        <UrlTestForm origin={origin} />
      </div>
    </Section>
  );
}
