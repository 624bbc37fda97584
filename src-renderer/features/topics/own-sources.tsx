import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useFilter } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { SourceStatus } from '../../../src-main/modules/sources/model/source.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useHasRole, useSourceKinds } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { SearchField, Switch } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useSourceNames } from '../sources/queries.ts';
import { useOwnSourceIds } from './queries.ts';

const MAX_LISTED_SOURCES = 100;

function OwnSourceSwitch({
  sourceId,
  label,
  hint,
}: {
  sourceId: number;
  label: string;
  hint?: string;
}): ReactNode {
  const ownSourceIds = useOwnSourceIds();
  const isEditor = useHasRole('editor');
  const mutation = useMutation({
    mutationFn: async (isOwn: boolean) => {
      await fetchJson(api['own-sources'][':id'].$put({ ...toIdParam(sourceId), json: { isOwn } }));
      await ownSourceIds.refetch();
    },
  });
  return (
    <Switch
      isSelected={mutation.isPending ? mutation.variables : (ownSourceIds.data?.includes(sourceId) ?? false)}
      isDisabled={!isEditor}
      hint={hint}
      onChange={(isOwn) => mutation.mutate(isOwn)}
    >
      {label}
    </Switch>
  );
}

export function OwnSourcePanel({ source }: { source: SourceStatus }): ReactNode {
  const { t } = useTranslation();
  if (useSourceKinds()[source.kind].content !== 'articles') return null;
  return (
    <Section title={t('topics.title')}>
      <OwnSourceSwitch sourceId={source.id} label={t('topics.ownSource')} hint={t('topics.ownSourceHint')} />
    </Section>
  );
}

export function OwnSourcesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const sourceKinds = useSourceKinds();
  const { contains } = useFilter({ sensitivity: 'base' });
  const [searchText, setSearchText] = useState('');
  // The order is fixed when the dialog opens, so that a row does not move when it is switched.
  const [initialOwnIds] = useState(new Set(useOwnSourceIds().data));
  return (
    <Dialog title={t('topics.ownSources')} onClose={onClose}>
      <p className="soft">{t('topics.noOwnSourcesHint')}</p>
      <SearchField label={t('topics.findSource')} value={searchText} onChange={setSearchText} />
      <Loaded query={useSourceNames()}>
        {(sources) => {
          const matches = sources
            .filter(
              ({ kind, title }) => sourceKinds[kind].content === 'articles' && contains(title, searchText),
            )
            .sort((a, b) => Number(initialOwnIds.has(b.id)) - Number(initialOwnIds.has(a.id)));
          return (
            <div className="stack topic-own-sources">
              {matches.slice(0, MAX_LISTED_SOURCES).map(({ id, title }) => (
                <OwnSourceSwitch key={id} sourceId={id} label={title} />
              ))}
              {matches.length === 0 && <p className="soft">{t('topics.noSourceFound')}</p>}
              {matches.length > MAX_LISTED_SOURCES && <p className="soft">{t('topics.moreSources')}</p>}
            </div>
          );
        }}
      </Loaded>
      <DialogActions>
        <Button variant="primary" onPress={onClose}>
          {t('topics.done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
