import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ImageUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import {
  getReadableColor,
  HEX_COLOR_PATTERN,
  SITE_BACKGROUNDS,
} from '../../../src-main/modules/publishing/site/color-model.ts';
import {
  LOGO_TYPES,
  MAX_LOGO_BYTES,
  MAX_SITE_NAME_LENGTH,
  type SiteSettings,
} from '../../../src-main/modules/publishing/site/model.ts';
import { ProblemError } from '../../../src-main/shared/problem.ts';
import { api, fetchJson, requireOkResponse, toIdParam } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Form, Switch, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { ErrorNotice, Loaded } from '../../ui/states.tsx';
import { readAsBase64 } from '../../ui/transfer.ts';

const MAX_LOGO_KILOBYTES = MAX_LOGO_BYTES / 1000;

function useSiteSettings(): UseQueryResult<SiteSettings> {
  return useQuery({
    queryKey: [['publications', 'sources', 'settings'], 'site'],
    queryFn: () => fetchJson(api.site.$get()),
  });
}

/** An `img` cannot send the session token, so the logo is fetched and shown from a `data:` URL. */
function useLogoUrl(digest: string | null): string | undefined {
  return useQuery({
    queryKey: ['settings', 'site-logo', digest],
    enabled: digest !== null,
    queryFn: async () => {
      const logo = await (await requireOkResponse(api.site.logo.$get())).blob();
      return `data:${logo.type};base64,${await readAsBase64(logo)}`;
    },
  }).data;
}

function MastheadPreview({
  name,
  color,
  logoDigest,
}: Pick<SiteSettings, 'name' | 'color' | 'logoDigest'>): ReactNode {
  const { t } = useTranslation();
  const logoUrl = useLogoUrl(logoDigest);
  return (
    <div className="publishing-mastheads" role="img" aria-label={t('site.preview')}>
      {(['light', 'dark'] as const).map((scheme) => (
        <div
          key={scheme}
          data-scheme={scheme}
          style={{ borderTopColor: color, background: SITE_BACKGROUNDS[scheme].paper }}
        >
          {logoUrl ? (
            <img src={logoUrl} alt="" />
          ) : (
            <strong className="truncate">{name || t('publishing.kicker')}</strong>
          )}
          <span style={{ color: getReadableColor(color, scheme) }}>
            {t('site.today')} · {t('site.tomorrow')} · {t('site.weekend')}
          </span>
        </div>
      ))}
    </div>
  );
}

function LogoControls({ hasLogo, isDisabled }: { hasLogo: boolean; isDisabled: boolean }): ReactNode {
  const { t } = useTranslation();
  const saveLogo = useMutation({
    mutationFn: async (file: File | null) => {
      if (!file) return fetchJson(api.site.logo.$delete());
      if (file.size > MAX_LOGO_BYTES)
        throw new ProblemError('logoTooLarge', { kilobytes: MAX_LOGO_KILOBYTES });
      return fetchJson(api.site.logo.$put({ json: { base64: await readAsBase64(file) } }));
    },
    meta: { shownInPlace: true },
  });
  return (
    <div className="field">
      <div className="cluster">
        <FileTrigger
          acceptedFileTypes={Object.values(LOGO_TYPES)}
          onSelect={(files) => files?.[0] && saveLogo.mutate(files[0])}
        >
          <Button icon={ImageUp} isDisabled={isDisabled} isPending={saveLogo.isPending}>
            {t('site.chooseLogo')}
          </Button>
        </FileTrigger>
        {hasLogo && (
          <Button isDisabled={isDisabled} onPress={() => saveLogo.mutate(null)}>
            {t('site.removeLogo')}
          </Button>
        )}
      </div>
      <span className="field-hint">{t('site.logoHint', { kilobytes: MAX_LOGO_KILOBYTES })}</span>
      <ErrorNotice error={saveLogo.error} />
    </div>
  );
}

function DesignForm({ settings }: { settings: SiteSettings }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const isDisabled = !useHasRole('editor');
  const [name, setName] = useState(settings.name);
  const [color, setColor] = useState(settings.color);
  const isColorValid = HEX_COLOR_PATTERN.test(color);
  const shownColor = isColorValid ? color : settings.color;
  const save = useMutation({
    mutationFn: () => fetchJson(api.site.$put({ json: { name, color } })),
    onSuccess: () => feedback.showMessage(t('common.saved')),
  });
  return (
    <div className="publishing-design">
      <Form onSubmit={() => isColorValid && save.mutate()}>
        <TextField
          label={t('site.name')}
          placeholder={settings.defaultName}
          maxLength={MAX_SITE_NAME_LENGTH}
          value={name}
          onChange={setName}
          isDisabled={isDisabled}
        />
        <div className="publishing-color">
          <TextField
            label={t('site.color')}
            hint={t('site.colorHint')}
            error={isColorValid ? null : t('site.colorWrong')}
            value={color}
            onChange={(text) => setColor(text.trim().replace(/^(?=\w)/, '#'))}
            isDisabled={isDisabled}
          />
          <input
            type="color"
            aria-label={t('site.colorPicker')}
            value={shownColor}
            onChange={({ target }) => setColor(target.value)}
            disabled={isDisabled}
          />
        </div>
        <div>
          <Button type="submit" isDisabled={isDisabled} isPending={save.isPending}>
            {t('common.save')}
          </Button>
        </div>
      </Form>
      <div className="stack">
        <MastheadPreview
          name={name || settings.defaultName}
          color={shownColor}
          logoDigest={settings.logoDigest}
        />
        <LogoControls hasLogo={settings.logoDigest !== null} isDisabled={isDisabled} />
      </div>
    </div>
  );
}

function ImageSources({ sources }: { sources: SiteSettings['imageSources'] }): ReactNode {
  const { t } = useTranslation();
  const canEdit = useHasRole('editor');
  const setPermission = useMutation({
    mutationFn: ({ id, isAllowed }: { id: number; isAllowed: boolean }) =>
      fetchJson(api.site['image-sources'][':id'].$put({ ...toIdParam(id), json: { isAllowed } })),
  });
  if (sources.length === 0) return <p className="soft">{t('site.noImageSources')}</p>;
  return (
    <details className="publishing-image-sources">
      <summary>
        {t('site.imageSources', {
          allowed: sources.filter(({ isAllowed }) => isAllowed).length,
          total: sources.length,
        })}
      </summary>
      <div>
        {sources.map(({ id, title, isAllowed }) => (
          <Switch
            key={id}
            isSelected={isAllowed}
            isDisabled={!canEdit}
            onChange={(isOn) => setPermission.mutate({ id, isAllowed: isOn })}
          >
            {title}
          </Switch>
        ))}
      </div>
    </details>
  );
}

export function SiteDesignSection(): ReactNode {
  const { t } = useTranslation();
  const query = useSiteSettings();
  return (
    <>
      <Section title={t('site.design')} hint={t('site.designHint')}>
        <Loaded query={query}>{(settings) => <DesignForm settings={settings} />}</Loaded>
      </Section>
      <Section title={t('site.images')} hint={t('site.imagesHint')}>
        <Loaded query={query}>{({ imageSources }) => <ImageSources sources={imageSources} />}</Loaded>
      </Section>
    </>
  );
}
