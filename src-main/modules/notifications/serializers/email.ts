import { html, type Markup } from '../../../serializers/html.ts';
import { joinNonEmpty } from '../../../shared/join-text.ts';
import type { MailContent } from '../../mail/model.ts';
import type { AlertMessage } from '../model/message.ts';
import { createOutline, formatSummaryLine, listLinks, renderPlainText, type OutlineItem } from './outline.ts';

/** Gmail clips a message whose HTML exceeds about 100 kB. */
export const MAX_EMAIL_BYTES = 90_000;

// Mail clients drop style sheets, so all styles are inline.
const SERIF = "font-family:Georgia,'Times New Roman',serif";
const STYLES = {
  body: 'margin:0;padding:24px 20px;background:#fcfbf8;color:#1c1b19;font:15px/1.45 -apple-system,Segoe UI,Arial,sans-serif',
  column: 'max-width:600px;margin:0 auto;overflow-wrap:anywhere;word-break:break-word',
  kicker: 'margin:0;color:#66625a;font-size:12px;letter-spacing:.08em;text-transform:uppercase',
  title: `margin:4px 0 16px;${SERIF};font-size:24px;line-height:1.2`,
  heading: 'margin:28px 0 8px;font-size:14px',
  item: 'padding:12px 0;border-top:1px solid #dedad1',
  headline: `${SERIF};font-size:18px;line-height:1.3;font-weight:bold;color:#1c1b19;text-decoration:none`,
  secondary: 'margin-top:4px;color:#66625a;font-size:13px',
  link: 'display:inline-block;padding:8px 18px 2px 0;color:#1d4f9c;font-size:14px',
  footer: 'margin:0;padding-top:12px;border-top:1px solid #dedad1;color:#66625a;font-size:12px',
};

function renderItem(item: OutlineItem): Markup {
  const { title, detail, credit, original } = item;
  const headline = original
    ? html`<a href="${original.url}" style="${STYLES.headline}">${title}</a>`
    : html`<span style="${STYLES.headline}">${title}</span>`;
  return html`<div style="${STYLES.item}">
    <div>${headline}</div>
    ${detail && html`<div style="margin-top:4px">${detail}</div>`}
    ${credit && html`<div style="${STYLES.secondary}">${credit}</div>`}
    ${listLinks(item).map(({ label, url }) => html`<a href="${url}" style="${STYLES.link}">${label}</a>`)}
  </div>`;
}

/** The HTML part loads no remote resource. */
export function renderAlertMail(message: AlertMessage): Required<MailContent> {
  const outline = createOutline(message);
  const { title, note, sections } = outline;
  const footer = message.t('notifications.mailFooter');
  const page = html`<!doctype html>
    <html lang="${message.language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
      </head>
      <body style="${STYLES.body}">
        <div style="${STYLES.column}">
          <p style="${STYLES.kicker}">${joinNonEmpty([message.newsroom, 'Copytaster'])}</p>
          <h1 style="${STYLES.title}">${title}</h1>
          ${note && html`<p>${note}</p>`}
          ${sections.map(({ heading, items }) => [
            heading && html`<h2 style="${STYLES.heading}">${heading}</h2>`,
            items.map(renderItem),
          ])}
          <p style="${STYLES.footer}">${footer}</p>
        </div>
      </body>
    </html>`;
  const text = renderPlainText(outline, (item) =>
    listLinks(item).map(({ label, url }) => `${label}: ${url}`),
  );
  return {
    subject: message.type === 'alert' ? formatSummaryLine(outline) : title,
    text: `${title}\n\n${text}\n\n-- \n${footer}\n`,
    html: page.toString(),
  };
}
