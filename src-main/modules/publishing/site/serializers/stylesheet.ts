import { getReadableColor, SITE_BACKGROUNDS } from '../color-model.ts';

const RULES = `
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { border-top: 5px solid var(--brand); background: var(--paper); -webkit-text-size-adjust: 100%; }
body { max-width: 66rem; margin: 0 auto; padding: 0 var(--gutter); color: var(--ink); font: 1.0625rem/1.55 var(--serif); overflow-wrap: anywhere; }
h1, h2, h3, p, ul, dl, dd { margin: 0; padding: 0; }
h1, h2, h3 { line-height: 1.18; }
ul { list-style: none; }
a { color: var(--accent); text-decoration-thickness: 1px; text-underline-offset: 0.18em; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.unseen, .skip:not(:focus) { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

.brand { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.75rem; padding: 1rem 0 0.75rem; color: inherit; text-decoration: none; }
.newsroom, .edition:only-child { color: var(--ink); font: 700 clamp(1.375rem, 4.5vw, 1.875rem)/1.2 var(--serif); letter-spacing: -0.02em; }
.edition { color: var(--muted); font: 0.9375rem/1.4 var(--sans); }
.brand:has(.logo) { align-items: center; }
.logo { max-width: min(16rem, 100%); max-height: 3rem; border-radius: 3px; background: var(--logo-backing); }
.masthead nav { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 2rem; border-top: 2px solid var(--ink); border-bottom: 1px solid var(--rule); font: 0.9375rem/1.2 var(--sans); }
.masthead nav p { display: flex; flex-wrap: wrap; gap: 0 1.5rem; }
.masthead nav a { padding: 0.8rem 0; color: var(--ink); text-decoration: none; }
.masthead .shortcuts a { font-weight: 650; }
.masthead nav a:hover, .masthead nav [aria-current] { color: var(--accent); box-shadow: inset 0 -3px var(--accent); }

.heading { padding: clamp(1.5rem, 5vw, 2.75rem) 0 1.25rem; }
h1 { max-width: 50rem; font-size: clamp(1.875rem, 6.5vw, 3rem); letter-spacing: -0.022em; text-wrap: balance; }
.lede { margin-top: 0.4rem; color: var(--muted); font-style: italic; }
.kicker, .relative, dt { color: var(--accent); font: 700 0.71875rem/1.5 var(--sans); letter-spacing: 0.07em; text-transform: uppercase; }
.kicker a { text-decoration: none; }
.heading .kicker, h1 .relative { margin-bottom: 0.35rem; font-size: 0.8125rem; }
.relative { display: block; }
.facts { font: 0.875rem/1.4 var(--sans); }
.credit, footer { color: var(--muted); font: 0.8125rem/1.5 var(--sans); }
.credit a { color: inherit; }
.notice, .notice a { color: var(--warning); font: 600 0.875rem/1.45 var(--sans); }
.status { display: inline-block; padding: 0.2rem 0.4rem; border: 1.5px solid; border-radius: 3px; color: var(--warning); font: 700 0.6875rem/1 var(--sans); letter-spacing: 0.06em; text-transform: uppercase; vertical-align: 0.2em; }
.cancelled .status { color: var(--danger); }
li:is(.cancelled, .postponed) :is(.time, .when), .event:is(.cancelled, .postponed) dd .when { color: var(--muted); text-decoration: line-through; }
.empty, .expired { max-width: 44rem; margin: 1rem 0; padding: 1rem 1.25rem; background: var(--tint); font: 0.9375rem/1.5 var(--sans); }
.actions { display: flex; flex-wrap: wrap; gap: 0.5rem; margin-top: 1.25rem; }
.button { padding: 0.7rem 1rem; border: 1px solid var(--accent); border-radius: 3px; background: none; color: var(--accent); font: 600 0.875rem/1.3 var(--sans); text-align: center; text-decoration: none; cursor: pointer; }
.button:hover { background: var(--tint); }
.button.primary { background: var(--accent); color: var(--paper); }
footer { margin-top: 3.5rem; padding-bottom: 3rem; border-top: 2px solid var(--ink); }
footer p + p { max-width: 44rem; margin-top: 1rem; }

main > section, main > .pager, form, .results { max-width: 44rem; }
section { margin-bottom: 2rem; }
section > h2 { padding: 0.6rem 0; border-top: 2px solid var(--ink); background: var(--paper); font-size: 1.3125rem; }
section > h2[data-day] { position: sticky; top: 0; box-shadow: 0 1px var(--rule); }
.rows > li { display: grid; grid-template-columns: var(--time-width) minmax(0, 1fr); gap: 0 0.75rem; padding: 0.9rem 0; break-inside: avoid; }
.rows > li + li, .results li, .dates li, .more { border-top: 1px solid var(--rule); }
.time { white-space: nowrap; font: 700 0.875rem/1.3 var(--sans); font-variant-numeric: tabular-nums; }
.time span { display: block; color: var(--muted); font-size: 0.8125rem; font-weight: 400; white-space: normal; hyphens: auto; }
.rows h3, .results h2 { margin: 0.05rem 0 0.25rem; font-size: 1.1875rem; }
:is(.rows h3, .results h2, .sidebar h2, .embed h1) a { color: inherit; text-decoration: none; }
:is(.rows h3, .results h2, .sidebar h2, .embed h1) a:hover { color: var(--accent); text-decoration: underline; }
.excerpt { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; margin: 0.25rem 0; color: var(--muted); font-size: 0.96875rem; line-height: 1.4; }
.rows img { float: right; width: clamp(4.5rem, 20vw, 8rem); margin: 0.2rem 0 0.25rem 0.75rem; aspect-ratio: 1; background: var(--tint); object-fit: cover; }
.more a { display: block; padding: 0.8rem 0 0.8rem calc(var(--time-width) + 0.75rem); font: 600 0.9375rem/1.3 var(--sans); }
.pager { display: flex; gap: 1rem; border-block: 1px solid var(--rule); font: 600 0.9375rem/1.3 var(--sans); }
.pager a { padding: 0.8rem 0; text-decoration: none; }
.pager :is([rel='prev'], .prev)::before { content: '← ' / ''; }
.pager :is([rel='next'], .next) { margin-left: auto; }
.pager :is([rel='next'], .next)::after, .more a::after { content: ' →' / ''; }

.strip { display: flex; gap: 0.25rem; margin-bottom: 1.5rem; padding: 4px 0; overflow-x: auto; scrollbar-width: thin; }
.strip a, .month a { display: block; padding: 0.4rem 0; border-radius: 3px; background: var(--tint); color: var(--ink); font: 650 1.0625rem/1.25 var(--sans); text-align: center; text-decoration: none; }
.strip a { flex: 1 0 2.6rem; max-width: 4rem; white-space: nowrap; }
:is(.strip, .month) small { display: block; color: var(--muted); font-size: 0.71875rem; font-weight: 400; }
:is(.strip, .month) a:is(:hover, [aria-current]) { background: var(--accent); color: var(--paper); }
:is(.strip, .month) a:is(:hover, [aria-current]) small { color: inherit; }
.months { display: grid; grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr)); align-items: start; gap: 2rem; }
.month { width: 100%; border-spacing: 2px; color: var(--muted); font: 1.0625rem/1.25 var(--sans); table-layout: fixed; text-align: center; }
.month caption { padding: 0.6rem 0; border-top: 2px solid var(--ink); color: var(--ink); font: 700 1.3125rem/1.2 var(--serif); text-align: left; }
.month th { font-size: 0.75rem; font-weight: 400; }
.month td { height: 3rem; padding: 0; }
.month .past { background: none; color: var(--muted); font-weight: 400; }

.sidebar nav { margin-top: 2.5rem; }
.sidebar h2 { padding: 0.6rem 0; border-top: 2px solid var(--ink); font-size: 1.3125rem; }
.directory { column-width: 17rem; column-gap: 2.5rem; font: 0.9375rem/1.35 var(--sans); }
.directory li { break-inside: avoid; }
.directory a { display: flex; justify-content: space-between; gap: 1rem; padding: 0.7rem 0; border-bottom: 1px solid var(--rule); color: var(--ink); text-decoration: none; }
.directory a:hover { color: var(--accent); }
.directory small { flex: none; color: var(--muted); font: inherit; font-variant-numeric: tabular-nums; }

.event > .notice { margin-bottom: 1rem; }
.summary { margin-bottom: 1.75rem; border-top: 2px solid var(--ink); font: 1rem/1.45 var(--sans); }
.summary dl > div { padding: 0.7rem 0; border-bottom: 1px solid var(--rule); }
.summary dt { color: var(--muted); }
.summary .when { font-weight: 650; }
.summary .button { flex: 1 1 auto; }
.story { font-size: 1.125rem; }
.story > p, .dates details p { margin-bottom: 0.9em; }
.story > img { display: block; max-width: 100%; max-height: 30rem; margin-bottom: 1.25rem; }
.story section { margin: 2rem 0; }
.story section:first-child { margin-top: 0; }
.dates li { padding: 0.7rem 0; font: 0.9375rem/1.4 var(--sans); }
summary { padding: 0.6rem 0; color: var(--accent); font: 600 0.875rem/1.4 var(--sans); cursor: pointer; }

label { display: block; margin-bottom: 0.4rem; font: 0.9375rem/1.4 var(--sans); }
input { width: 100%; margin-bottom: 0.75rem; padding: 0.7rem 0.8rem; border: 1.5px solid var(--ink); border-radius: 3px; background: none; color: inherit; font: 1.125rem/1.3 var(--sans); }
.results { margin-top: 0.75rem; }
.results li { padding: 0.9rem 0; }

.embed { padding: 0.75rem 0 1rem; }
.embed h1 { margin-bottom: 0.75rem; font-size: 1.375rem; }
.embed section { margin-bottom: 0.75rem; }
.embed section > h2, .embed h3 { font-size: 1.0625rem; }
.embed .rows > li { padding: 0.6rem 0; }
.embed :is(.excerpt, .kicker, img) { display: none; }

@media (max-width: 44rem) {
  .masthead nav p { flex: 1 0 100%; justify-content: space-between; column-gap: 0.6rem; }
  .masthead .shortcuts:has(a:not([hidden])) { border-bottom: 1px solid var(--rule); }
  .masthead .sections { font-size: 0.875rem; }
}
@media (min-width: 56rem) {
  .front, .event { display: grid; grid-template-columns: minmax(0, 1fr) 18rem; align-items: start; gap: 0 3.5rem; }
  .sidebar nav { margin: 0 0 2.5rem; }
  .event > * { grid-column: 1 / -1; }
  .event > .summary { order: 1; grid-column: 2; }
  .event > .story { grid-column: 1; }
}
@media print {
  body { font-size: 10.5pt; }
  nav, .actions, .more { display: none !important; }
  .front { display: block; }
}
`;

/** `color` must match `HEX_COLOR_PATTERN`. It is used unchanged only for the bar at the top, which carries no text. */
export function renderStylesheet(color: string): string {
  const { light, dark } = SITE_BACKGROUNDS;
  return `:root {
  color-scheme: light dark;
  --brand: ${color}; --accent: ${getReadableColor(color, 'light')}; --paper: ${light.paper}; --tint: ${light.tint};
  --ink: #1b1a17; --muted: #5d584f; --rule: #dfdacd; --danger: #a3261b; --warning: #7d5200; --logo-backing: none;
  --serif: Charter, 'Bitstream Charter', 'Iowan Old Style', 'Source Serif 4', 'Sitka Text', Cambria, Georgia, serif;
  --sans: system-ui, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif;
  --gutter: clamp(1rem, 4vw, 2rem); --time-width: clamp(4.75rem, 14vw, 6.5rem);
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --accent: ${getReadableColor(color, 'dark')}; --paper: ${dark.paper}; --tint: ${dark.tint};
    --ink: #ece8df; --muted: #aca69a; --rule: #3b3833; --danger: #f29a90; --warning: #e5b95f; --logo-backing: #fff;
  }
  .logo { padding: 0.25rem; }
}${RULES}`;
}
