import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { joinNonEmpty } from '../../../../src-main/shared/join-text.ts';
import type { ItemExports } from '../../../../src-main/modules/publishers/model/request.ts';
import { parseLocalDate } from '../../../../src-main/shared/time-zones.ts';
import { useFormat } from '../../../ui/format.ts';

/** Lists the exports that contained an item before its takedown or correction. Renders nothing if there are none. */
export function ExportRecordList({
  handovers: { exports, handouts },
}: {
  handovers: ItemExports;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { date } = useFormat('UTC');
  const lines = [
    ...exports.map(({ format: kind, town, from, to, at, by }) => ({
      what: t(`requests.export_${kind}`, {
        town: town || t('regions.whole'),
        from: date(parseLocalDate(from)),
        to: date(parseLocalDate(to)),
      }),
      at,
      by,
    })),
    ...handouts.map(({ kind, at, by }) => ({
      what: t(kind === 'alert' ? 'notifications.carriedAlert' : `requests.handout_${kind}`),
      at,
      by,
    })),
  ];
  if (lines.length === 0) return null;
  return (
    <div className="publishers-export-records">
      <p>{t('requests.followUp')}</p>
      <ul>
        {lines.map(({ what, at, by }, index) => (
          <li key={index}>{joinNonEmpty([what, by, format.dateTime(at)])}</li>
        ))}
      </ul>
    </div>
  );
}
