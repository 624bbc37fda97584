import { useMutation } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listLanguageOptions } from '../../../../src-main/shared/unit-formatter.ts';
import type { Language } from '../../../../src-main/shared/language.ts';
import type { PublisherRequest, Reply } from '../../../../src-main/modules/publishers/model/request.ts';
import { fetchJson, toIdParam } from '../../../api/client.ts';
import { useHasRole } from '../../../api/settings.ts';
import { Button } from '../../../ui/Button.tsx';
import { useLocaleSettings } from '../../../ui/locale-settings.ts';
import { useFeedback } from '../../../ui/feedback.ts';
import { Segmented, TextField } from '../../../ui/fields.tsx';
import { DescriptionList, Section } from '../../../ui/layout.tsx';
import { copyText } from '../../../ui/transfer.ts';
import { requestApi, useRefetchRequests } from './queries.ts';

export function ReplyDraft({ request, reply }: { request: PublisherRequest; reply: Reply }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const refetchRequests = useRefetchRequests();
  // Keyed by language, so that neither switching the language nor a regenerated draft discards an edit.
  const [editedTexts, setEditedTexts] = useState<Partial<Record<Language, string>>>({});
  const text = editedTexts[request.language] ?? reply.body;
  const [copiedRevision, setCopiedRevision] = useState(editedTexts);
  const translate = useMutation({
    mutationFn: (language: Language) =>
      fetchJson(requestApi.$patch({ ...toIdParam(request.id), json: { language } })).then(refetchRequests),
  });
  const copy = useMutation({
    mutationFn: () => copyText(text),
    onSuccess: () => {
      setCopiedRevision(editedTexts);
      feedback.showMessage(t('common.copied'));
    },
  });
  return (
    <Section title={t('requests.reply')} hint={t('requests.replyHint')}>
      <Segmented
        label={t('publishers.language')}
        hideLabel
        options={listLanguageOptions(useLocaleSettings().locale)}
        value={request.language}
        onChange={(language) => translate.mutate(language)}
        isDisabled={!useHasRole('editor')}
      />
      <DescriptionList
        entries={[
          [t('requests.replyTo'), reply.to],
          [t('requests.replySubject'), reply.subject],
        ]}
      />
      <div lang={request.language}>
        <TextField
          label={t('requests.replyText')}
          hideLabel
          rows={12}
          value={text}
          onChange={(value) => setEditedTexts({ ...editedTexts, [request.language]: value })}
          isUnsaved={editedTexts !== copiedRevision}
        />
      </div>
      <div className="cluster">
        <Button variant="primary" icon={Copy} onPress={() => copy.mutate()}>
          {t('requests.copyReply')}
        </Button>
      </div>
    </Section>
  );
}
