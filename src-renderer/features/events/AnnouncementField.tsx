import { useMutation } from '@tanstack/react-query';
import { ClipboardPaste } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnnouncementFields } from '../../../src-main/modules/submissions/model.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { ErrorNotice, Notice } from '../../ui/states.tsx';
import { useTown } from './TownProvider.tsx';

/** Takes the text of an announcement, and passes the fields that were found in it to `onParsed`. */
export function AnnouncementField({
  onParsed,
}: {
  onParsed: (fields: AnnouncementFields) => void;
}): ReactNode {
  const { t } = useTranslation();
  const { town } = useTown();
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState('');
  const parse = useMutation({
    mutationFn: () =>
      fetchJson(api.towns[':id'].announcement.$post({ ...toIdParam(town.id), json: { text } })),
    onSuccess: (fields) => {
      onParsed(fields);
      setOpen(false);
    },
    meta: { shownInPlace: true },
  });
  if (!isOpen)
    return (
      <div className="cluster">
        <Button icon={ClipboardPaste} onPress={() => setOpen(true)}>
          {t('submissions.paste')}
        </Button>
        {parse.data && (
          <Notice tone={parse.data.date ? 'good' : 'warn'}>
            {t(parse.data.date ? 'submissions.filled' : 'submissions.noDate')}
          </Notice>
        )}
      </div>
    );
  return (
    <>
      <TextField
        label={t('submissions.announcement')}
        hint={t('submissions.announcementHint')}
        rows={6}
        value={text}
        onChange={setText}
        autoFocus
      />
      <ErrorNotice error={parse.error} />
      <div className="cluster">
        <Button isDisabled={text.trim() === '' || parse.isPending} onPress={() => parse.mutate()}>
          {t('submissions.fill')}
        </Button>
      </div>
    </>
  );
}
