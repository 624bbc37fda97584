import { getProductToken, buildUserAgents } from '../../crawler/model/identity.ts';
import { LANES, type Lane, type LanePolicy, type Policy } from '../../crawler/policy.ts';
import { getDirectoryUrl } from '../signing/model.ts';
import type { Settings } from '../../shared/settings.ts';
import { html, renderLink, renderHtmlPage, type Content, type Markup } from '../../serializers/html.ts';
import type { LocaleFormatter } from '../../platform/i18n/locale-formatter.ts';

interface DisclosureInput {
  formatter: LocaleFormatter;
  policy: Policy;
  settings: Settings;
  /** The transfer limit of each agenda source for which an editor raised it. */
  raisedSizeLimits: number[];
}

const STYLE = `
.wide { overflow-x: auto; }
.wide table { min-width: 42rem; table-layout: fixed; font-size: 0.8125rem; }
.wide thead td { width: 21%; }
.wide tbody th { font-weight: 400; color: var(--muted); }
dt { margin-top: 0.75rem; font-weight: 600; }
dd { margin: 0; }
`;

const renderSection = (title: string, ...content: Content[]): Markup =>
  html`<section>
    <h2>${title}</h2>
    ${content}
  </section>`;
const renderProse = (...texts: string[]): Markup[] => texts.map((text) => html`<p>${text}</p>`);
const renderList = (...texts: string[]): Markup =>
  html`<ul>
    ${texts.map((text) => html`<li>${text}</li>`)}
  </ul>`;
const renderDefinitions = (...pairs: [Content, Content][]): Markup =>
  html`<dl>
    ${pairs.map(
      ([term, definition]) =>
        html`<dt>${term}</dt>
          <dd>${definition}</dd>`,
    )}
  </dl>`;

function renderObjectionSection({ formatter: { t, ...units }, policy, settings }: DisclosureInput): Markup {
  const contact = settings['bot.contact'];
  return renderSection(
    t('disclosure.objectTitle'),
    html`<p>
      ${contact ? [t('disclosure.writeTo'), ' ', renderLink(`mailto:${contact}`, contact), '.'] : t('disclosure.noContact')}
      ${t('disclosure.deadline', { deadline: units.formatDuration(policy.requestDeadlineMs) })}
    </p>`,
    renderList(t('disclosure.askExclusion'), t('disclosure.askTakedown'), t('disclosure.askCorrection')),
  );
}

function renderIdentitySection({ formatter: { t }, settings }: DisclosureInput): Markup {
  const { bot, person } = buildUserAgents(settings);
  const signatureAgent = settings['bot.signatureAgent'];
  return renderSection(
    t('disclosure.whoTitle'),
    renderProse(t('disclosure.who')),
    renderDefinitions(
      [html`<code>${bot}</code>`, t('disclosure.whoBot')],
      [html`<code>${person}</code>`, t('disclosure.whoPerson')],
    ),
    signatureAgent && html`<p>${t('signing.disclosure')} ${renderLink(getDirectoryUrl(signatureAgent))}</p>`,
  );
}

function renderLaneTable({ formatter: { t, ...units }, policy }: DisclosureInput): Markup {
  const skipInteractiveLane = (formatValue: (value: number) => string) => (value: number, lane: Lane) =>
    lane === 'person' ? '–' : formatValue(value);
  const formatInterval = (value: number, lane: Lane): string =>
    skipInteractiveLane(units.formatDuration)(Math.max(value, policy.lanes[lane].minIntervalMs), lane);
  const formatters: Record<keyof LanePolicy, (value: number, lane: Lane) => string> = {
    minIntervalMs: skipInteractiveLane(units.formatDuration),
    defaultIntervalMs: formatInterval,
    maxBackoffMs: formatInterval,
    pagesPerRun: units.formatNumber,
    pauseMs: skipInteractiveLane(units.formatDuration),
    robotsMaxAgeMs: (value) => (value === 0 ? t('policy.beforeEachPage') : units.formatDuration(value)),
    redirects: units.formatNumber,
    maxBytes: units.formatSize,
    timeoutMs: units.formatDuration,
  };
  const rows = (Object.keys(formatters) as (keyof LanePolicy)[]).map(
    (field) =>
      html`<tr>
        <th scope="row">${t(`policy.${field}`)}</th>
        ${LANES.map((lane) => html`<td>${formatters[field](policy.lanes[lane][field], lane)}</td>`)}
      </tr>`,
  );
  return html`<div class="wide" role="region" tabindex="0" aria-label="${t('policy.tab')}">
    <table>
      <thead>
        <tr>
          <td></td>
          ${LANES.map((lane) => html`<th scope="col">${t(`policy.${lane}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}

function renderCrawlingSections(input: DisclosureInput): Markup[] {
  const {
    formatter: { t, ...units },
    policy,
    raisedSizeLimits,
  } = input;
  return [
    renderSection(
      t('disclosure.whatTitle'),
      renderProse(t('disclosure.what')),
      renderDefinitions(
        ...LANES.map((lane): [string, string] => [
          t(`policy.${lane}`),
          t(`disclosure.${lane}`, { apiPages: units.formatNumber(policy.maxApiPages) }),
        ]),
      ),
    ),
    renderSection(
      t('disclosure.oftenTitle'),
      renderLaneTable(input),
      renderList(
        t('disclosure.oneAtATime', { delay: units.formatDuration(policy.robots.maxCrawlDelayMs) }),
        t('disclosure.conditional', { longest: units.formatDuration(policy.maxHintedIntervalMs) }),
        t('disclosure.articleLimits', {
          size: units.formatSize(policy.article.maxBytes),
          time: units.formatDuration(policy.article.timeoutMs),
        }),
        t('disclosure.agendaSize', {
          size: units.formatSize(Math.max(policy.maxAgendaBytes, policy.lanes.agenda.maxBytes)),
        }),
        ...(raisedSizeLimits.length > 0
          ? [
              t('disclosure.raisedSize', {
                count: raisedSizeLimits.length,
                size: units.formatSize(Math.max(...raisedSizeLimits)),
              }),
            ]
          : []),
        t('disclosure.checkNow', { interval: units.formatDuration(policy.checkNowIntervalMs) }),
      ),
    ),
    renderSection(
      t('disclosure.noTitle'),
      renderList(
        t('disclosure.hostPause', {
          usual: units.formatDuration(policy.hostPause.defaultMs),
          longest: units.formatDuration(policy.hostPause.maxMs),
        }),
        t('disclosure.refusal'),
        t('disclosure.failedPage', { wait: units.formatDuration(policy.personFailureMs) }),
        t('disclosure.retry'),
      ),
    ),
  ];
}

function renderRobotsSection({ formatter: { t, ...units }, policy, settings }: DisclosureInput): Markup {
  const tokens = { bot: getProductToken('bot', settings), person: getProductToken('person', settings) };
  const renderExample = (title: string, ...text: string[]): Markup =>
    html`<h3>${title}</h3>
      <pre>${text.join('\n')}</pre>`;
  const [bot, person] = [`User-agent: ${tokens.bot}`, `User-agent: ${tokens.person}`];
  return renderSection(
    'robots.txt',
    renderProse(t('disclosure.robotsCovers', tokens), t('disclosure.robotsLeaves', tokens)),
    renderExample(t('disclosure.barBot'), bot, 'Disallow: /'),
    renderExample(t('disclosure.barBoth'), bot, person, 'Disallow: /'),
    renderExample(
      t('disclosure.barSection'),
      bot,
      `Disallow: ${t('disclosure.sampleSection')}`,
      `Crawl-delay: ${Math.floor(policy.robots.maxCrawlDelayMs / 1000)}`,
    ),
    html`<h3>${t('disclosure.unreachableTitle')}</h3>`,
    renderProse(
      t('disclosure.unreachable', { time: units.formatDuration(policy.robots.timeoutMs) }),
      t('disclosure.robotsLimits', {
        size: units.formatSize(policy.robots.maxBytes),
        redirects: units.formatNumber(policy.robots.redirects),
      }),
    ),
  );
}

function renderRetentionSection({ formatter: { t, ...units }, policy }: DisclosureInput): Markup {
  const { storiesMs, pageTextMs } = policy.retention;
  const formatPeriod = (ms: number): string =>
    ms === 0 ? t('disclosure.forGood') : t('disclosure.forAWhile', { time: units.formatDuration(ms) });
  return renderSection(
    t('disclosure.keptTitle'),
    renderList(
      `${t('disclosure.keptStories')} ${formatPeriod(storiesMs)}`,
      `${t('disclosure.keptText')} ${formatPeriod(Math.min(pageTextMs || storiesMs, storiesMs || pageTextMs))}`,
      t('disclosure.keptReader', { time: units.formatDuration(policy.readerMemoryMs) }),
      t('disclosure.keptLayout'),
      t('disclosure.keptEvents'),
      t('disclosure.keptLedger', { time: units.formatDuration(policy.ledgerRetentionMs) }),
    ),
    renderProse(t('disclosure.credit')),
  );
}

/** Renders the page for publishers. Every number comes from the policy that the policy client enforces. */
export function renderDisclosure(input: DisclosureInput, now: number): string {
  const { formatter, settings } = input;
  const { t, newsroom } = formatter;
  const title = t('disclosure.title', { bot: getProductToken('bot', settings) });
  const body = html`<header>
      <p class="kicker">${t('disclosure.kicker')}</p>
      <h1>${title}</h1>
      <p class="lede">${newsroom ? t('disclosure.lede', { newsroom }) : t('disclosure.ledeUnnamed')}</p>
    </header>
    <main>
      ${renderObjectionSection(input)} ${renderIdentitySection(input)} ${renderCrawlingSections(input)}
      ${renderSection(
        t('disclosure.neverTitle'),
        renderList(
          ...(['Disguise', 'Paywall', 'Pictures', 'Personal', 'Social'] as const).map((name) =>
            t(`disclosure.never${name}`),
          ),
        ),
      )}
      ${renderRobotsSection(input)} ${renderRetentionSection(input)}
      ${renderSection(t('disclosure.installationTitle'), renderProse(t('disclosure.installation')))}
    </main>
    <footer>${t('disclosure.written', { date: formatter.formatDate(now) })}</footer>`;
  return renderHtmlPage({ language: formatter.language, title, body, style: STYLE });
}
