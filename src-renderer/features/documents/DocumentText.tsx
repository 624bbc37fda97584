import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { getWatchedText } from '../../../src-main/modules/documents/model/rules.ts';
import type { Preview } from '../../../src-main/modules/sources/model/source.ts';
import { Button } from '../../ui/Button.tsx';
import type { SourceDraft } from '../../ui/feature.tsx';
import { HighlightedText } from '../../ui/HighlightedText.tsx';
import { getRulesDraft, parseRulesDraft } from './rules.ts';
import './documents.css';

/** A gazette can have tens of thousands of lines, so they are rendered in pages. */
const LINES_PER_PAGE = 300;

export function DocumentText({ text }: { text: string }): ReactNode {
  const { t } = useTranslation();
  const [visibleCount, setVisibleCount] = useState(LINES_PER_PAGE);
  const lines = text.split('\n', visibleCount + 1);
  return (
    <>
      <div className="prose documents-text">
        {lines.slice(0, visibleCount).map((line, index) => (
          <p key={index} dir="auto">
            <HighlightedText text={line} />
          </p>
        ))}
      </div>
      {lines.length > visibleCount && (
        <div className="cluster">
          <Button onPress={() => setVisibleCount(visibleCount + LINES_PER_PAGE)}>
            {t('common.showMore')}
          </Button>
        </div>
      )}
    </>
  );
}

export function DocumentPreview({ preview, draft }: { preview: Preview; draft: SourceDraft }): ReactNode {
  const { t } = useTranslation();
  const { documentLines, documentText } = preview;
  const text = documentLines
    ? getWatchedText(documentLines, parseRulesDraft(getRulesDraft(draft)))
    : documentText;
  if (!text) return <p className="soft">{t('documents.noText')}</p>;
  return (
    <>
      <p className="soft">{t('documents.previewHint')}</p>
      <DocumentText text={text} />
    </>
  );
}
