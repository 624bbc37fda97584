import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isLayoutProblem } from '../../../../src-main/modules/sources/model/layout-problem.ts';
import type { SourceStatus } from '../../../../src-main/modules/sources/model/source.ts';
import type { LayoutSelectors } from '../../../../src-main/parsers/layout/model.ts';
import { api, fetchJson, toIdParam } from '../../../api/client.ts';
import { useSourceKinds } from '../../../api/settings.ts';
import { Button } from '../../../ui/Button.tsx';
import { useFeedback } from '../../../ui/feedback.ts';
import { useRefetchSources } from '../actions.ts';
import { useIsIdentityLocked } from '../SourceFields.tsx';
import { PickerButton } from './PickerButton.tsx';

/** The two answers to a redesign warning: accept what it offers, or choose again. Both are saved at once. */
export function LayoutWarningActions({ source }: { source: SourceStatus }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const refetchSources = useRefetchSources();
  const isLocked = useIsIdentityLocked(source);
  const { id, url, kind, problem } = source;
  const mode = useSourceKinds()[kind].layoutMode;
  const saveMutation = useMutation({
    mutationFn: async (choice: { selectors: LayoutSelectors | null } | undefined) => {
      const route = api.sources[':id'];
      await fetchJson(
        choice
          ? route.$patch({ ...toIdParam(id), json: choice })
          : route['accept-layout'].$post(toIdParam(id)),
      );
      await refetchSources();
      feedback.showMessage(t('picker.saved'));
    },
  });
  if (!mode || !isLayoutProblem(problem)) return null;
  const offer =
    problem.params?.['headline'] !== undefined
      ? 'acceptGuess'
      : mode === 'part'
        ? 'acceptWholePage'
        : 'acceptCount';
  return (
    <div className="cluster">
      <Button
        variant="primary"
        isDisabled={isLocked}
        isPending={saveMutation.isPending}
        onPress={() => saveMutation.mutate(undefined)}
      >
        {t(`picker.${offer}`)}
      </Button>
      <PickerButton
        page={{ url, kind }}
        mode={mode}
        selectors={null}
        isDisabled={isLocked}
        onChoose={(selectors) => saveMutation.mutate({ selectors })}
      />
    </div>
  );
}
