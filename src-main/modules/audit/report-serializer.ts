import { countViolations, CHECK_NAMES, type Audit } from './model.ts';
import { formatScope, type Exclusion } from '../../crawler/model/exclusion.ts';
import { joinNonEmpty } from '../../shared/join-text.ts';
import type { Traffic } from '../publishers/model/publisher.ts';
import type { Settings } from '../../shared/settings.ts';
import { html, renderLink, renderHtmlPage, type Content } from '../../serializers/html.ts';
import type { LocaleFormatter } from '../../platform/i18n/locale-formatter.ts';

export interface Report {
  site: string;
  since: number;
  /** The User-Agent headers that were sent in the period. */
  userAgents: string[];
  traffic: Traffic;
  busiestHour: number;
  exclusions: Exclusion[];
  audit: Audit;
}

/** Compact enough to print on one page. */
const STYLE = `
h2 { margin-top: 1.5rem; font-size: 1.1875rem; }
th { font-weight: 400; color: var(--muted); }
th, td { padding-block: 0.25rem; }
td:last-child { text-align: right; padding-right: 0; }
.kept { color: var(--good); white-space: nowrap; }
.broken { color: var(--danger); font-weight: 600; }
@page { margin: 1.3cm 1.8cm; }
@media print {
  h1 { font-size: 20pt; margin-bottom: 4pt; }
  h2 { margin: 8pt 0 2pt; padding-top: 4pt; font-size: 11pt; }
  .lede { font-size: 11pt; margin: 0; }
  table { font-size: 8pt; margin: 0; }
  th, td { padding-block: 1.5pt; }
  body > footer { margin-top: 8pt; padding-top: 4pt; font-size: 8pt; }
}
`;

const MAX_LISTED_EXCLUSIONS = 3;

/** Renders a dated report for one publisher: the requests sent to their servers, and whether each promise was kept. */
export function renderReport(formatter: LocaleFormatter, report: Report, settings: Settings): string {
  const { t, newsroom } = formatter;
  const { site, traffic, audit, exclusions } = report;
  const contact = settings['bot.contact'];
  const renderRow = (label: string, value: Content): Content =>
    html`<tr>
      <th scope="row">${label}</th>
      <td>${value}</td>
    </tr>`;
  const exclusionLabels = exclusions
    .slice(0, MAX_LISTED_EXCLUSIONS)
    .map((each) => `${formatScope(each)} (${formatter.formatDate(each.at)})`);
  const statisticRows = [
    renderRow(
      t('audit.names'),
      report.userAgents.length > 0
        ? report.userAgents.map((agent) => html`<code>${agent}</code><br />`)
        : '–',
    ),
    renderRow(t('publishers.requests'), formatter.formatNumber(traffic.requests)),
    renderRow(t('audit.busiestHour'), formatter.formatNumber(report.busiestHour)),
    renderRow(t('publishers.received'), formatter.formatSize(Math.ceil(traffic.bytes / 1024) * 1024)),
    renderRow(
      t('publishers.shortestGap'),
      traffic.shortestGapMs === null ? '–' : formatter.formatMeasurement('ms', traffic.shortestGapMs),
    ),
    renderRow(t('publishers.heldBack'), formatter.formatNumber(traffic.refusals)),
    exclusionLabels.length > 0 &&
      renderRow(
        t('publishers.excluded'),
        exclusionLabels.join(', ') + (exclusions.length > MAX_LISTED_EXCLUSIONS ? ', …' : ''),
      ),
  ];
  const checkRows = CHECK_NAMES.map((check) => {
    const count = audit.counts[check] ?? 0;
    const firstBreach = audit.breaches.find((breach) => breach.check === check);
    const verdict = firstBreach
      ? html`<span class="broken">${t('audit.breaches', { count })}</span>
          ${t('audit.firstOn', { date: formatter.formatDate(firstBreach.at) })}`
      : html`<span class="kept">${t('audit.kept')}</span>`;
    return renderRow(t(`audit.${check}`), verdict);
  });
  const title = t('audit.reportTitle', { site });
  const total = countViolations(audit);
  const body = html`<header>
      <p class="kicker">${joinNonEmpty([newsroom, formatter.formatDate(audit.at)])}</p>
      <h1>${title}</h1>
      <p class="lede">
        ${t('audit.reportPeriod', { from: formatter.formatDate(report.since), to: formatter.formatDateTime(audit.at) })}
        ${total === 0 ? t('audit.clean') : t('audit.found', { count: total })}
      </p>
    </header>
    <main>
      <h2>${t('audit.figures')}</h2>
      <table>
        ${statisticRows}
      </table>
      <h2>${t('audit.promises')}</h2>
      <table>
        ${checkRows}
      </table>
    </main>
    <footer>
      ${t('audit.reportMethod')} ${contact && renderLink(`mailto:${contact}`, contact)}
      ${renderLink(settings['bot.infoUrl'] || null)}
    </footer>`;
  return renderHtmlPage({ language: formatter.language, title, body, style: STYLE });
}
