import { useMutation } from '@tanstack/react-query';
import { Rss } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { SourceStatus } from '../../../src-main/modules/sources/model/source.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { isLayoutProblem } from '../../../src-main/modules/sources/model/layout-problem.ts';
import { LayoutWarningActions } from './picker/LayoutWarningActions.tsx';
import { useSource } from './queries.ts';
import { Button, CommandButton, LinkButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands/registry.ts';
import { ExternalLink } from '../../ui/external.tsx';
import { Slot, type SourceDraft } from '../../ui/feature.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Form, TextField } from '../../ui/fields.tsx';
import { useFormat, useNow } from '../../ui/format.ts';
import { DescriptionList, Page, Section } from '../../ui/layout.tsx';
import { buildPath, useNavigateTo, usePathParams } from '../../ui/navigation.ts';
import { EmptyState, ErrorNotice, Loaded, Notice } from '../../ui/states.tsx';
import { useSourceActions, useRefetchSources } from './actions.ts';
import { SourceFields, useIsIdentityLocked, useKindParts } from './SourceFields.tsx';
import { StateExplanation, LastRead, NextRead, STATE_TONES } from './status.tsx';
import { useSourceKinds } from '../../api/settings.ts';

function SourceForm({ source }: { source: SourceStatus }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const refetchSources = useRefetchSources();
  const { isIncomplete, afterSave } = useKindParts(source.kind);
  const isIdentityLocked = useIsIdentityLocked(source);
  const [draft, setDraft] = useState<SourceDraft & { url?: string }>({});
  const updateDraft = (changes: SourceDraft): void => setDraft((before) => ({ ...before, ...changes }));
  const save = useMutation({
    mutationFn: async () => {
      await fetchJson(api.sources[':id'].$patch({ ...toIdParam(source.id), json: draft }));
      await afterSave?.(source.id, draft);
      await refetchSources();
      setDraft({});
      feedback.showMessage(t('common.saved'));
    },
    meta: { shownInPlace: true },
  });

  return (
    <Form onSubmit={save.mutate}>
      <TextField
        label={t('sources.address')}
        value={draft.url ?? source.url}
        onChange={(url) => updateDraft({ url })}
        isDisabled={isIdentityLocked}
      />
      <SourceFields kind={source.kind} source={source} draft={draft} onChange={updateDraft} />
      <ErrorNotice error={save.error} />
      <div className="cluster">
        <Button
          type="submit"
          variant="primary"
          isPending={save.isPending}
          isDisabled={isIncomplete?.(draft, source)}
        >
          {t('common.save')}
        </Button>
      </div>
    </Form>
  );
}

function SourcePage({ source }: { source: SourceStatus }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const format = useFormat();
  const now = useNow();
  const { getActions, dialog } = useSourceActions(() => navigate('/sources', { replace: true }));
  const commands = getActions(source);
  useCommands(commands);
  const { lastSuccessAt, lastReadAt, siteUrl, site } = source;
  const { content } = useSourceKinds()[source.kind];
  const stories = content !== 'events' && (
    <LinkButton to={buildPath('/news', { view: 'all', source: source.id })}>
      {t('sources.showStories')}
    </LinkButton>
  );

  return (
    <Page
      title={source.title}
      width="narrow"
      back={{ to: '/sources', label: t('sources.title') }}
      actions={commands.map((command) => (
        <CommandButton key={command.id} command={command} />
      ))}
    >
      <Notice tone={isLayoutProblem(source.problem) ? 'warn' : STATE_TONES[source.state]} actions={stories}>
        <StateExplanation source={source} />
      </Notice>
      <LayoutWarningActions source={source} />
      <DescriptionList
        entries={[
          [t('sources.kind'), t(`sources.${source.kind}Kind`)],
          [
            t('sources.publisher'),
            <Link key={site} href={`/publishers/${encodeURIComponent(site)}`}>
              {site}
            </Link>,
          ],
          [t('sources.homePage'), siteUrl && <ExternalLink href={siteUrl} />],
          [t('sources.lastRead'), <LastRead key="last" source={source} />],
          [
            t('sources.lastSuccess'),
            lastSuccessAt !== null && lastSuccessAt !== lastReadAt && format.moment(lastSuccessAt),
          ],
          [t('sources.nextRead'), <NextRead key="next" source={source} now={now} />],
        ]}
      />
      <Slot name="SourcePanel" props={{ source }} />
      <Section title={t('sources.choices')}>
        <SourceForm key={source.id} source={source} />
      </Section>
      {dialog}
    </Page>
  );
}

export function SourceScreen(): ReactNode {
  const { t } = useTranslation();
  const id = Number(usePathParams().id) || 0;
  return (
    <Loaded query={useSource(id)}>
      {(source) => {
        if (source) return <SourcePage source={source} />;
        const backButton = <LinkButton to="/sources">{t('sources.title')}</LinkButton>;
        return <EmptyState icon={Rss} title={t('sources.gone')} actions={backButton} />;
      }}
    </Loaded>
  );
}
