import { Quote } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CITATION_FORMATS, type CitationFormat } from '../../../src-main/modules/briefings/model.ts';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { TextField } from '../../ui/fields.tsx';
import { ActionMenu } from '../../ui/Menu.tsx';
import { runAfterOverlayClose } from '../../ui/painting.ts';
import { usePreference } from '../../ui/preferences.ts';
import { copyText } from '../../ui/transfer.ts';
import { useQuotation } from './quotation.ts';

/** Menu of citation formats. The `c` shortcut copies in the most recently used format. */
export function CitationMenu({ story }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const { showMessage, showError } = useFeedback();
  const getQuotation = useQuotation();
  const [preferredFormat, setPreferredFormat] = usePreference('citation-format', CITATION_FORMATS);
  const [fallbackText, setFallbackText] = useState<string | null>(null);

  async function copyCitation(format: CitationFormat): Promise<void> {
    const quotation = getQuotation();
    setPreferredFormat(format);
    const { text, html } = await fetchJson(
      api.stories[':id'].citation.$post({ ...toIdParam(story.id), json: { format, quotation } }),
    );
    const message = t(quotation ? 'briefings.quotationCopied' : 'briefings.citationCopied', {
      as: t(`briefings.format_${format}`),
    });
    // The Clipboard API is unavailable on a shared installation served without TLS.
    await copyText(text, html ?? undefined).then(
      () => showMessage(message),
      () => setFallbackText(text),
    );
  }

  const commands = CITATION_FORMATS.map((format): Command => ({
    id: `briefings.cite.${format}`,
    label: t(`briefings.cite_${format}`),
    group: 'item',
    icon: Quote,
    keys: format === preferredFormat ? ['c'] : [],
    run: () => void copyCitation(format).catch(showError),
  }));
  useCommands(commands);
  // The selection has no text while a menu is open, so the command runs after it closes.
  const actions = commands.map((command) => ({ ...command, run: () => runAfterOverlayClose(command.run) }));

  return (
    <>
      <ActionMenu label={t('briefings.cite')} actions={actions} icon={Quote} keys="c" />
      {fallbackText !== null && (
        <Dialog title={t('briefings.kind_citation')} onClose={() => setFallbackText(null)}>
          <TextField
            label={t('briefings.copyByHand')}
            rows={5}
            value={fallbackText}
            isReadOnly
            autoFocus
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
