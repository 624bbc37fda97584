import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PublicUrl } from '../../../src-main/modules/accounts/model.ts';
import { REGION_ID, type Town } from '../../../src-main/modules/events/model/town.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { ExternalLink } from '../../ui/external.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useServerOrigin } from '../accounts/access.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { EmbedCodeField } from './EmbedCodeField.tsx';
import './publishing.css';

const publicUrlsApi = api['public-addresses'];

function usePublicUrls(): UseQueryResult<PublicUrl[]> {
  return useQuery({
    queryKey: [['publications', 'events'], 'public'],
    queryFn: () => fetchJson(publicUrlsApi.$get()),
  });
}

function PublicUrlSwitch({ publicUrl: { path, town, isOn } }: { publicUrl: PublicUrl }): ReactNode {
  const { t } = useTranslation();
  const canChange = useHasRole(town ? 'editor' : 'administrator');
  const url = useServerOrigin() + path;
  const [isConfirming, setConfirming] = useState(false);
  const setEnabled = (on: boolean): Promise<unknown> => {
    const json = { isOn: on };
    return fetchJson(
      town
        ? publicUrlsApi.towns[':id'].$put({ ...toIdParam(town.id), json })
        : publicUrlsApi.disclosure.$put({ json }),
    );
  };
  const turnOff = useMutation({ mutationFn: () => setEnabled(false) });
  const label = town
    ? t('publishing.agendaOf', { town: town.name || t('regions.name') })
    : t('publishing.disclosurePage');
  return (
    <div className="stack">
      <Switch
        isSelected={isOn}
        isDisabled={!canChange}
        onChange={(on) => (on ? setConfirming(true) : turnOff.mutate())}
      >
        {label}
      </Switch>
      {isOn && (
        <div className="stack publishing-public-url">
          <ExternalLink href={url} />
          {town && <CopyField label={t('publishing.subscriptionUrl')} value={`${url}agenda.ics`} />}
          {town && <EmbedCodeField siteUrl={url} />}
        </div>
      )}
      {isConfirming && (
        <FormDialog
          title={label}
          submitLabel={t('publishing.makePublic')}
          size="small"
          onSubmit={() => setEnabled(true)}
          onClose={() => setConfirming(false)}
        >
          <p>
            {town
              ? t('publishing.agendaGoesPublic', { count: town.approved })
              : t('publishing.disclosureGoesPublic')}
          </p>
          {town?.id === REGION_ID && <p>{t('site.regionGoesPublic')}</p>}
        </FormDialog>
      )}
    </div>
  );
}

/** Lists all public URLs, or only those of `town` if given. */
export function PublicUrls({ town }: { town?: Town }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t('publishing.publicUrls')} hint={t('publishing.publicUrlsHint')}>
      <Loaded query={usePublicUrls()}>
        {(publicUrls) =>
          publicUrls
            .filter((publicUrl) => !town || publicUrl.town?.id === town.id)
            .map((publicUrl) => <PublicUrlSwitch key={publicUrl.path} publicUrl={publicUrl} />)
        }
      </Loaded>
    </Section>
  );
}
