import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from './Dialog.tsx';
import { type Option, Segmented, TextField } from './fields.tsx';

interface VerdictNoteDialogProps<Verdict extends string> {
  /** The first option is preselected. */
  verdicts: [Option<Verdict>, ...Option<Verdict>[]];
  onDecide: (verdict: Verdict, note: string) => void;
  onClose: () => void;
}

export function VerdictNoteDialog<Verdict extends string>(props: VerdictNoteDialogProps<Verdict>): ReactNode {
  const { verdicts, onDecide, onClose } = props;
  const { t } = useTranslation();
  const [verdict, setVerdict] = useState(verdicts[0].id);
  const [note, setNote] = useState('');
  const { label } = verdicts.find(({ id }) => id === verdict) ?? verdicts[0];
  return (
    <FormDialog
      title={t('stories.decideWithNote')}
      submitLabel={label}
      onSubmit={async () => onDecide(verdict, note)}
      onClose={onClose}
    >
      <TextField label={t('stories.note')} value={note} onChange={setNote} autoFocus />
      <Segmented label={t('stories.verdict')} options={verdicts} value={verdict} onChange={setVerdict} />
    </FormDialog>
  );
}
