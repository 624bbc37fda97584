import {
  html,
  renderLink,
  renderHtmlPage,
  renderParagraphs,
  type Markup,
} from '../../../serializers/html.ts';
import type { Entry, Outline } from './outline.ts';

const STYLE = `
header { padding-bottom: 0.5rem; border-bottom: 3px double var(--ink); }
article { padding: 1.25rem 0 0.75rem; border-bottom: 1px solid var(--rule); }
article h2 { margin: 0 0 0.25rem; padding: 0; border: 0; }
h2 a { color: inherit; text-decoration-color: var(--rule); }
.warning { color: var(--warning); font-weight: 600; }
.note { margin-bottom: 0.75rem; padding: 0.625rem 1rem 0.125rem; border-left: 3px solid var(--accent); background: var(--tint); font: 0.9375rem/1.5 var(--sans); }
.note .meta { margin-bottom: 0.125rem; font-size: 0.75rem; }
@media print { h2 a::after { content: attr(href); display: block; font: 8pt/1.6 var(--sans); overflow-wrap: anywhere; } }
`;

function renderArticle(entry: Entry, alsoIn: string): Markup {
  const { headline, credit, warning, summary, notes, tags, copies } = entry;
  const language = entry.language?.replaceAll('_', '-') ?? '';
  const copyLinks = copies.map((copy, index) => [index > 0 && ', ', renderLink(copy.link, copy.outlet)]);
  const noteBlocks = notes.map(
    ({ signature, text }) =>
      html`<div class="note">
        <p class="meta">${signature}</p>
        ${renderParagraphs(text)}
      </div>`,
  );
  return html`<article>
    <h2 lang="${language}" dir="auto">${renderLink(entry.link, headline)}</h2>
    <p class="meta">${credit}</p>
    ${warning && html`<p class="meta warning">${warning}</p>`}
    ${summary && html`<div lang="${language}" dir="auto">${renderParagraphs(summary)}</div>`} ${noteBlocks}
    ${copies.length > 0 && html`<p class="meta">${alsoIn} ${copyLinks}</p>`}
    ${tags && html`<p class="meta">${tags}</p>`}
  </article>`;
}

export function renderBriefingHtml({ title, language, byline, alsoIn, entries }: Outline): string {
  const body = html`<header>
      <h1>${title}</h1>
      <p class="meta">${byline}</p>
    </header>
    <main>${entries.map((entry) => renderArticle(entry, alsoIn))}</main>`;
  return renderHtmlPage({ language, title, body, style: STYLE });
}
