import { useMutation } from '@tanstack/react-query';
import { CloudUpload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatUploadLocation, type UploadStatus } from '../../../../src-main/modules/uploads/model.ts';
import { describeProblem } from '../../../../src-main/platform/i18n/index.ts';
import { api, fetchJson, toIdParam } from '../../../api/client.ts';
import { useHasRole } from '../../../api/settings.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { useFeedback } from '../../../ui/feedback.ts';
import { Checkbox } from '../../../ui/fields.tsx';
import { useFormat } from '../../../ui/format.ts';
import { DescriptionList, Section } from '../../../ui/layout.tsx';
import { ErrorNotice, Loaded, Notice } from '../../../ui/states.tsx';
import { usePublication } from '../OutputDirectorySection.tsx';
import { useUploadRetry, useUploadTargets } from './status.ts';
import { UploadDialog } from './UploadDialog.tsx';

const forgetTarget = (id: number): Promise<unknown> =>
  fetchJson(api.upload.targets[':id'].$delete(toIdParam(id)));

function StopDialog({ target, onClose }: { target: UploadStatus; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [deletesFiles, setDeletesFiles] = useState(true);
  return (
    <FormDialog
      title={t('uploads.stop')}
      submitLabel={t('uploads.stop')}
      size="small"
      danger
      onSubmit={() => (deletesFiles ? fetchJson(api.upload.$delete()) : forgetTarget(target.id))}
      onClose={onClose}
    >
      <Checkbox isSelected={deletesFiles} onChange={setDeletesFiles}>
        {t('uploads.deleteFiles')}
      </Checkbox>
      {!deletesFiles && <Notice tone="warn">{t('uploads.filesStay')}</Notice>}
    </FormDialog>
  );
}

function FormerTarget({ target }: { target: UploadStatus }): ReactNode {
  const { t } = useTranslation();
  const [isConfirming, setConfirming] = useState(false);
  const canForget = useHasRole('administrator') && target.state === 'failing';
  return (
    <Notice
      tone="warn"
      actions={canForget && <Button onPress={() => setConfirming(true)}>{t('uploads.forget')}</Button>}
    >
      {t('uploads.removing', { location: formatUploadLocation(target) })}
      {isConfirming && (
        <FormDialog
          title={t('uploads.forget')}
          submitLabel={t('uploads.forget')}
          size="small"
          danger
          onSubmit={() => forgetTarget(target.id)}
          onClose={() => setConfirming(false)}
        >
          <p>{t('uploads.filesStay')}</p>
        </FormDialog>
      )}
    </Notice>
  );
}

function ActiveTarget({ target, onEdit }: { target: UploadStatus; onEdit: () => void }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { showMessage } = useFeedback();
  const [canUpload, canConfigure] = [useHasRole('editor'), useHasRole('administrator')];
  const [isStopping, setStopping] = useState(false);
  const retry = useUploadRetry();
  const test = useMutation({
    mutationFn: () => fetchJson(api.upload.test.$post()),
    onSuccess: () => showMessage(t('uploads.testPassed')),
    meta: { shownInPlace: true },
  });
  const { state, host, fileCount, remainingCount, succeededAt, failedAt, problem, nextAttemptAt } = target;
  return (
    <>
      {state === 'current' && <Notice tone="good">{t('uploads.current', { count: fileCount, host })}</Notice>}
      {state === 'pending' && (
        <Notice icon={CloudUpload}>
          {remainingCount > 0 ? t('uploads.remaining', { count: remainingCount }) : t('uploads.pending')}
        </Notice>
      )}
      <DescriptionList
        entries={[
          [t('uploads.host'), <code key="location">{formatUploadLocation(target)}</code>],
          [t('uploads.fingerprint'), <code key="fingerprint">{target.fingerprint}</code>],
          [t('uploads.lastSuccess'), succeededAt && format.moment(succeededAt)],
          [
            t('uploads.lastFailure'),
            failedAt && problem && `${format.moment(failedAt)} · ${describeProblem(t, problem)}`,
          ],
          [
            t('uploads.nextAttempt'),
            state === 'failing' && nextAttemptAt > 0 && format.moment(nextAttemptAt),
          ],
        ]}
      />
      <div className="cluster">
        <Button isDisabled={!canUpload} isPending={retry.isPending} onPress={() => retry.mutate()}>
          {t('uploads.uploadNow')}
        </Button>
        <Button isDisabled={!canConfigure} isPending={test.isPending} onPress={() => test.mutate()}>
          {t('uploads.test')}
        </Button>
        <Button
          isDisabled={!canConfigure}
          onPress={() => {
            test.reset();
            onEdit();
          }}
        >
          {t('uploads.edit')}
        </Button>
        <Button isDisabled={!canConfigure} onPress={() => setStopping(true)}>
          {t('uploads.stop')}
        </Button>
      </div>
      <ErrorNotice error={test.error} />
      {isStopping && <StopDialog target={target} onClose={() => setStopping(false)} />}
    </>
  );
}

export function UploadSection(): ReactNode {
  const { t } = useTranslation();
  const query = useUploadTargets();
  const publication = usePublication().data;
  const canConfigure = useHasRole('administrator');
  const [isEditing, setEditing] = useState(false);
  const active = query.data?.find(({ isActive }) => isActive);
  return (
    <Section title={t('uploads.title')} hint={t('uploads.hint')}>
      <Loaded query={query}>
        {(targets) => (
          <>
            {active ? (
              <ActiveTarget target={active} onEdit={() => setEditing(true)} />
            ) : (
              <div className="cluster">
                <Button icon={CloudUpload} isDisabled={!canConfigure} onPress={() => setEditing(true)}>
                  {t('uploads.setUp')}
                </Button>
              </div>
            )}
            {targets.map((target) => !target.isActive && <FormerTarget key={target.id} target={target} />)}
          </>
        )}
      </Loaded>
      {isEditing && publication && (
        <UploadDialog
          target={active}
          publicUrl={publication.address ?? ''}
          onClose={() => setEditing(false)}
        />
      )}
    </Section>
  );
}
