import { Fragment, type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { abridgeDiff, diffWords } from '../../src-main/shared/word-diff.ts';
import './Difference.css';

/** Renders an inline word diff from `before` to `after`. The caller supplies the block element and the typography. */
export function Difference({ before, after }: { before: string; after: string }): ReactNode {
  const { t } = useTranslation();
  const segments = useMemo(() => abridgeDiff(diffWords(before, after)), [before, after]);
  return (
    <span className="difference">
      {segments.map(({ kind, text }, index) => {
        if (kind === 'same') return text;
        const ChangeElement = kind === 'added' ? 'ins' : 'del';
        const trimmedText = text.trimStart();
        // Most screen readers do not announce `ins` and `del`.
        return (
          <Fragment key={index}>
            {text.slice(0, -trimmedText.length)}
            <ChangeElement data-start={t(`versions.${kind}`)} data-end={t('versions.endOfChange')}>
              {trimmedText}
            </ChangeElement>
          </Fragment>
        );
      })}
    </span>
  );
}
