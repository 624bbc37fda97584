import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  HOLD_REASONS,
  type RuleAction,
  type RulePreview,
} from '../../../../src-main/modules/events/model/standing-rule.ts';
import { joinNonEmpty } from '../../../../src-main/shared/join-text.ts';
import { getLanguageLocale } from '../../../../src-main/shared/language.ts';
import { useLocaleSettings } from '../../../ui/locale-settings.ts';

export function RulePreviewPanel({
  preview,
  action,
}: {
  preview: RulePreview;
  action: RuleAction;
}): ReactNode {
  const { t } = useTranslation();
  const locale = getLanguageLocale(useLocaleSettings().language);
  const { count, rows, thenApprovedCount, heldCounts } = preview;
  return (
    <>
      <output>
        <strong>
          {count > 0 ? t(`eventRules.preview_${action}`, { count }) : t('eventRules.previewNone')}
        </strong>{' '}
        {thenApprovedCount > 0 && t('eventRules.thenApproved', { count: thenApprovedCount })}{' '}
        {t('eventRules.previewLater')}
      </output>
      {rows.length > 0 && (
        <ul className="event-rules-rows" tabIndex={0} aria-label={t('eventRules.preview')}>
          {rows.map(({ id, title, location, start, timeZone }) => (
            <li key={id}>
              <span className="soft">
                {new Date(start).toLocaleDateString(locale, { day: 'numeric', month: 'short', timeZone })}
              </span>
              <span className="truncate">
                {title} <span className="soft">{location && `· ${location}`}</span>
              </span>
            </li>
          ))}
          {count > rows.length && <li className="soft">…</li>}
        </ul>
      )}
      {Object.keys(heldCounts).length > 0 && (
        <p className="soft">
          {t('eventRules.held', {
            reasons: joinNonEmpty(
              HOLD_REASONS.map(
                (reason) =>
                  !!heldCounts[reason] && t(`eventRules.held_${reason}`, { total: heldCounts[reason] }),
              ),
            ),
          })}
        </p>
      )}
    </>
  );
}
