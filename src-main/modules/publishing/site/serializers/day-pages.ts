import { html, type Markup } from '../../../../serializers/html.ts';
import { formatLocalDate } from '../../../../shared/time-zones.ts';
import { DAY } from '../../../../shared/units.ts';
import { capitalizeFirst } from '../../serializers/agenda-formatter.ts';
import type { ListedDate, SiteFile } from '../model.ts';
import { definePage, type RenderContext } from './context.ts';
import { renderPage } from './layout.ts';
import { defineListPages, type ListAlias } from './list-pages.ts';
import { formatDayHeading } from './rows.ts';
import {
  getDayPath,
  getLastConsecutiveDay,
  getWeekendPath,
  getWeekendSaturday,
  groupByDay,
  listDays,
  listDaySections,
  reachesWeekend,
} from './schedule.ts';

const WEEK = 7 * DAY;

const getMonthStart = (day: number): number => new Date(day).setUTCDate(1);

function renderMonth(context: RenderContext, monthStart: number, counts: Map<number, number>): Markup {
  const { site, formatter, t } = context;
  const locale = new Intl.Locale('und', { region: site.country ?? 'DE' }) as Intl.Locale & {
    getWeekInfo(): { firstDay: number };
  };
  const gridStart =
    monthStart - ((new Date(monthStart).getUTCDay() - locale.getWeekInfo().firstDay + 7) % 7) * DAY;
  const monthEnd = getMonthStart(monthStart + 31 * DAY) - DAY;
  const weeks = listDays(gridStart, monthEnd)
    .filter((_, index) => index % 7 === 0)
    .map((weekStart) => listDays(weekStart, weekStart + WEEK - DAY));

  function renderCell(day: number): Markup {
    if (day < monthStart || day > monthEnd) return html`<td></td>`;
    const [dayOfMonth, count] = [new Date(day).getUTCDate(), counts.get(day)];
    if (!count) return html`<td>${dayOfMonth}</td>`;
    return html`<td>
      <a href="${getDayPath(day)}" data-cell="${formatLocalDate(day)}"
        >${dayOfMonth} <small>${count}<span class="unseen"> ${t('site.events')}</span></small></a
      >
    </td>`;
  }

  return html`<table class="month" data-until="${formatLocalDate(monthEnd)}">
    <caption>
      ${capitalizeFirst(formatter.formatMonth(monthStart))}
    </caption>
    <tr>
      ${weeks[0]!.map((day) => html`<th scope="col">${formatter.formatWeekday(day)}</th>`)}
    </tr>
    ${weeks.map(
      (days) =>
        html`<tr>
          ${days.map(renderCell)}
        </tr>`,
    )}
  </table>`;
}

function renderCalendarPage(
  context: RenderContext,
  path: string,
  dayCounts: [day: number, count: number][],
): string {
  const { t } = context;
  const counts = new Map(dayCounts);
  const months = new Set([context.today, ...counts.keys()].map(getMonthStart));
  return renderPage(context, {
    path,
    title: t('site.days'),
    main: html`<div class="heading">
        <h1>${t('site.days')}</h1>
        <p class="lede">${t('site.daysHint')}</p>
      </div>
      <div class="months">${[...months].map((month) => renderMonth(context, month, counts))}</div>`,
  });
}

/** Defines a page per day and per weekend, their stable addresses, and the calendar that links to them. */
export function defineDayPages(context: RenderContext, dates: ListedDate[]): SiteFile[] {
  const { today, t, formatter, towns } = context;
  const datesByDay = groupByDay(dates, today);
  const lastDay = getLastConsecutiveDay(dates, today);
  const [firstSaturday, lastSaturday] = [getWeekendSaturday(today), getWeekendSaturday(lastDay)];
  const dayAliases: ListAlias[] = [
    { name: 'today', day: today, lastDay },
    { name: 'tomorrow', day: today + DAY, lastDay },
  ];

  const dayPages = [...new Set([...listDays(today, lastDay), ...datesByDay.keys()])].flatMap(
    (day, index, days) =>
      defineListPages(
        context,
        {
          path: getDayPath(day),
          title: formatDayHeading(context, day),
          day,
          lastDay: day,
          previousDay: days[index - 1],
          nextDay: days[index + 1],
        },
        listDaySections([[day, datesByDay.get(day) ?? []]]),
        dayAliases.filter((alias) => alias.day === day),
      ),
  );

  function defineWeekendPages(saturday: number): SiteFile[] {
    const [friday, sunday] = [saturday - DAY, saturday + DAY];
    const days = listDays(Math.max(friday, today), sunday).map((day): [number, ListedDate[]] => [
      day,
      (datesByDay.get(day) ?? []).filter(
        (date) => day !== friday || reachesWeekend(date, friday, towns.get(date.townId)!.town.timeZone),
      ),
    ]);
    return defineListPages(
      context,
      {
        path: getWeekendPath(saturday),
        kicker: t('site.weekendKicker'),
        title: formatter.formatDateRange(friday, sunday),
        lastDay: sunday,
      },
      listDaySections(days),
      saturday === firstSaturday ? [{ name: 'weekend', day: saturday, lastDay: lastSaturday }] : [],
    );
  }

  const saturdays = listDays(firstSaturday, lastSaturday).filter((_, index) => index % 7 === 0);
  const dayCounts = [...datesByDay].map(([day, { length }]): [number, number] => [day, length]);
  return [
    ...dayPages,
    ...saturdays.flatMap(defineWeekendPages),
    definePage(context, 'days.html', renderCalendarPage, dayCounts),
  ];
}
