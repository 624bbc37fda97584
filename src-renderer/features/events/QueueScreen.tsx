import { parseDate, startOfMonth, today } from '@internationalized/date';
import { type ReactNode, useMemo } from 'react';
import { EVENT_QUEUES } from '../../../src-main/modules/events/model/vetting.ts';
import { TownProvider, useTown } from './TownProvider.tsx';
import { useQueryParams } from '../../ui/navigation.ts';
import { ListView } from './ListView.tsx';
import { MonthView } from './MonthView.tsx';

function Queue(): ReactNode {
  const { timeZone } = useTown().town;
  const [params] = useQueryParams();
  const queue = EVENT_QUEUES.find((each) => each === params.queue) ?? 'review';
  const month = useMemo(
    () =>
      /^[12]\d{3}-(0[1-9]|1[0-2])$/.test(params.month ?? '')
        ? parseDate(`${params.month}-01`)
        : startOfMonth(today(timeZone)),
    [params.month, timeZone],
  );
  const key = `${queue}/${params.event}`;
  return params.view === 'month' ? (
    <MonthView key={key} queue={queue} month={month} />
  ) : (
    <ListView key={key} queue={queue} />
  );
}

export function QueueScreen(): ReactNode {
  return (
    <TownProvider>
      <Queue />
    </TownProvider>
  );
}
