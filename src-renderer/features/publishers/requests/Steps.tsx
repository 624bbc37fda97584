import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { joinNonEmpty } from '../../../../src-main/shared/join-text.ts';
import type { RequestDetail, RequestStep } from '../../../../src-main/modules/publishers/model/request.ts';
import { useHasRole } from '../../../api/settings.ts';
import { Button } from '../../../ui/Button.tsx';
import { useFormat } from '../../../ui/format.ts';
import { Section } from '../../../ui/layout.tsx';
import { Badge } from '../../../ui/states.tsx';
import { EraseDialog } from '../EraseDialog.tsx';
import { ExportRecordList } from './ExportRecordList.tsx';
import { useRequestAction } from './queries.ts';

export function Steps({ request: { id, steps, closedAt } }: { request: RequestDetail }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const sendAction = useRequestAction(id);
  const canResolve = useHasRole('editor') && closedAt === null;
  const [scopeToErase, setScopeToErase] = useState<string | null>(null);
  const canErase = ({ deed, address }: RequestStep): boolean =>
    canResolve &&
    deed === 'excluded' &&
    !steps.some((step) => step.deed === 'erased' && step.address === address);
  if (steps.length === 0) return null;
  return (
    <Section title={t('requests.done')}>
      <ul className="publishers-items">
        {steps.map((step) => (
          <li key={step.id}>
            <div>
              <p>
                <Badge tone="good">{t(`requests.deed_${step.deed}`)}</Badge> {step.address}
              </p>
              {step.correction && <p className="publishers-quote">{step.correction}</p>}
              <p className="soft">{joinNonEmpty([step.by, format.dateTime(step.at)])}</p>
            </div>
            {canErase(step) && (
              <Button onPress={() => setScopeToErase(step.address)}>{t('requests.eraseToo')}</Button>
            )}
            <ExportRecordList handovers={step.handovers} />
          </li>
        ))}
      </ul>
      {scopeToErase !== null && (
        <EraseDialog
          scope={scopeToErase}
          onErase={() => sendAction({ deed: 'erase', scope: scopeToErase })}
          onClose={() => setScopeToErase(null)}
        />
      )}
    </Section>
  );
}
