import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceRow } from '../../../src-main/modules/sources/model/source.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/states.tsx';

interface RemoveSourceDialogProps {
  source: SourceRow;
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

/** Confirms the removal of a calendar or an agenda page, with the number of published events that it withdraws. */
export function RemoveSourceDialog({ source, onConfirm, onClose }: RemoveSourceDialogProps): ReactNode {
  const { t } = useTranslation();
  const impact = useQuery({
    queryKey: ['events', 'source-removal', source.id],
    queryFn: () => fetchJson(api['agenda-sources'][':id'].removal.$get(toIdParam(source.id))),
    gcTime: 0,
  });
  return (
    <FormDialog
      title={t('sources.removeTitle', { title: source.title })}
      size="small"
      submitLabel={t('sources.remove')}
      danger
      isDisabled={!impact.isSuccess}
      onSubmit={onConfirm}
      onClose={onClose}
    >
      <Loaded query={impact}>
        {({ publishedEvents: count }) => (
          <p>{count > 0 ? t('sources.removeWithdraws', { count }) : t('sources.removeWithdrawsNone')}</p>
        )}
      </Loaded>
      <p className="soft">{t('sources.removeKeeps')}</p>
    </FormDialog>
  );
}
