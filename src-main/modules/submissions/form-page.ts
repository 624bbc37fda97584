import type { TFunction } from 'i18next';
import { createTranslator } from '../../platform/i18n/index.ts';
import { html, renderHtmlPage, type Content, type Markup } from '../../serializers/html.ts';
import { joinNonEmpty } from '../../shared/join-text.ts';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../shared/language.ts';
import { isRequiredField } from './form.ts';
import type { SubmissionResult } from './intake.ts';
import {
  FIELD_LENGTHS,
  FORM_KINDS,
  FORM_PATH,
  type FormErrors,
  type FormField,
  type FormKind,
  type FormValues,
} from './model.ts';
import type { FormSettings } from './service.ts';

export interface FormPage extends FormSettings {
  language: Language;
  kind: FormKind;
  values: FormValues;
  /** Set after the form was sent. */
  result: SubmissionResult | undefined;
}

interface FormState extends FormPage {
  t: TFunction;
  errors: FormErrors;
}

const STYLE = `
body { max-width: 36rem; padding-top: .5rem; }
header { margin-bottom: 1.5rem; font-size: .875rem; }
form, nav, .notice { font-family: var(--sans); }
nav { display: flex; flex-wrap: wrap; gap: 0 1.25rem; }
nav a { padding: .6rem 0; }
nav a[aria-current] { color: inherit; font-weight: 600; text-decoration: none; }
.kinds { border-bottom: 1px solid var(--rule); }
.kinds a[aria-current] { box-shadow: 0 3px currentColor; }
fieldset { border: 0; margin: 1.75rem 0; padding: 0; min-width: 0; }
legend { font-size: 1.15rem; font-weight: 600; padding: 0; }
.field { display: grid; gap: .25rem; margin-top: 1rem; align-content: end; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 0 1rem; }
label { font-weight: 600; }
label span, .hint { color: var(--muted); font-size: .875rem; font-weight: 400; }
.hint, .error { margin: 0; }
.error { color: var(--danger); font-weight: 600; }
input, select, textarea, button { box-sizing: border-box; width: 100%; min-width: 0; min-height: 2.75rem; padding: .5rem .65rem;
  border: 1px solid var(--muted); border-radius: 4px; background: Field; color: FieldText; font: inherit; font-size: 1rem; }
[aria-invalid=true] { border: 2px solid var(--danger); }
button { border: 0; background: var(--accent); color: var(--paper); font-weight: 600; cursor: pointer; }
.notice { margin: 1.5rem 0; padding: .25rem 1rem; border-left: 4px solid var(--danger); }
`;

const INPUT_TYPES: Partial<Record<FormField, string>> = {
  date: 'date',
  endDate: 'date',
  time: 'time',
  endTime: 'time',
};
const HINTED_FIELDS = ['location', 'description', 'calendarUrl', 'organiser', 'contact'] as const;

const buildFormUrl = (kind: FormKind, language: Language): string =>
  `${FORM_PATH}?kind=${kind}&lang=${language}`;

function formatError({ t, errors }: FormState, field: FormField): string | undefined {
  return errors[field] && t(`submissions.error_${errors[field]}`, { max: FIELD_LENGTHS[field] });
}

function renderControl({ t, towns, values }: FormState, field: FormField, attributes: Markup): Markup {
  const value = values[field];
  if (field === 'town') {
    const options = towns.map(
      ({ id, name }) => html`<option value="${id}" ${String(id) === value && 'selected'}>${name}</option>`,
    );
    return html`<select ${attributes}>
      <option value="">${t('events.chooseTown')}</option>
      ${options}
    </select>`;
  }
  if (field === 'description' || field === 'message')
    return html`<textarea
      ${attributes}
      maxlength="${FIELD_LENGTHS[field]}"
      rows="${field === 'message' ? 3 : 6}"
    >
${value}</textarea>`;
  const type = INPUT_TYPES[field];
  // Not `type="url"`, which refuses an address without a scheme.
  const inputMode =
    field === 'url' || field === 'calendarUrl' ? 'url' : field === 'contact' ? 'email' : 'text';
  const typeAttributes = type
    ? html`type="${type}"`
    : html`maxlength="${FIELD_LENGTHS[field]}" inputmode="${inputMode}"`;
  return html`<input
    ${attributes}
    ${typeAttributes}
    ${inputMode !== 'text' && html`autocapitalize="none"`}
    value="${value}"
  />`;
}

function renderField(state: FormState, field: FormField): Markup {
  const { t, kind, towns } = state;
  if (field === 'town' && towns.length === 1)
    return html`<input type="hidden" name="town" value="${towns[0]!.id}" />`;
  const isRequired = isRequiredField(kind, field);
  const hintedField = HINTED_FIELDS.find((each) => each === field);
  const error = formatError(state, field);
  const describedBy = joinNonEmpty([hintedField && `${field}-hint`, error && `${field}-error`], ' ');
  const attributes = html`id="${field}" name="${field}" ${isRequired && 'required'}
  ${error && html`aria-invalid="true"`} ${describedBy && html`aria-describedby="${describedBy}"`}`;
  return html`<div class="field">
    <label for="${field}"
      >${t(`submissions.field_${field}`)}
      ${!isRequired && html`<span>${t('submissions.optional')}</span>`}</label
    >
    ${hintedField && html`<p class="hint" id="${field}-hint">${t(`submissions.hint_${hintedField}`)}</p>`}
    ${error && html`<p class="error" id="${field}-error">${error}</p>`}
    ${renderControl(state, field, attributes)}
  </div>`;
}

function renderFailure(state: FormState): Content {
  const { t, result, errors } = state;
  if (!result || result.outcome === 'received') return null;
  const items = (Object.keys(FIELD_LENGTHS) as FormField[])
    .filter((field) => errors[field])
    .map((field) => html`<li><a href="#${field}">${t(`submissions.field_${field}`)}</a></li>`);
  return html`<div class="notice" role="alert">
    <p class="error">${t(`submissions.failed_${result.outcome}`)}</p>
    ${
      items.length > 0 &&
      html`<ul>
        ${items}
      </ul>`
    }
  </div>`;
}

function renderForm(state: FormState): Markup {
  const { t, kind, language } = state;
  const renderFields = (...fields: FormField[]): Markup[] => fields.map((field) => renderField(state, field));
  const publicFields =
    kind === 'event'
      ? [
          renderFields('title'),
          html`<div class="pair">${renderFields('date', 'time', 'endDate', 'endTime')}</div>`,
          renderFields('town', 'location', 'price', 'description', 'url', 'organiser'),
        ]
      : renderFields('calendarUrl', 'town', 'organiser');
  const tabs = FORM_KINDS.map(
    (each) =>
      html`<a href="${buildFormUrl(each, language)}" ${each === kind && html`aria-current="page"`}
        >${t(`submissions.kind_${each}`)}</a
      >`,
  );
  return html`<p>${t('submissions.intro')}</p>
    <nav class="kinds" aria-label="${t('submissions.kinds')}">${tabs}</nav>
    ${renderFailure(state)}
    <form method="post" action="${buildFormUrl(kind, language)}">
      <div>${publicFields}</div>
      <fieldset>
        <legend>${t('submissions.forEditors')}</legend>
        <p class="hint">${t(`submissions.privacy_${kind}`)}</p>
        ${renderFields('contact', 'message')}
      </fieldset>
      <button>${t('submissions.send')}</button>
    </form>`;
}

/** Renders the form, with the sender's values and what is wrong with them, or the confirmation. It needs no script. */
export function renderFormPage(page: FormPage): string {
  const { language, kind, result, newsroomName } = page;
  const t = createTranslator(language);
  const isSent = result?.outcome === 'received';
  const heading = t(isSent ? 'submissions.thanks' : 'submissions.formTitle');
  const content = isSent
    ? html`<p>${t('submissions.thanksHint')}</p>
        <p><a href="${buildFormUrl(kind, language)}">${t('submissions.sendAnother')}</a></p>`
    : renderForm({ ...page, t, errors: result?.outcome === 'invalid' ? result.errors : {} });
  const languageLinks = LANGUAGES.map(
    (each) =>
      html`<a
        href="${buildFormUrl(kind, each)}"
        lang="${each}"
        ${each === language && html`aria-current="true"`}
        >${LANGUAGE_NAMES[each]}</a
      >`,
  );
  return renderHtmlPage({
    language,
    title: joinNonEmpty([heading, newsroomName]),
    style: STYLE,
    body: html`<header><nav aria-label="${t('submissions.language')}">${languageLinks}</nav></header>
      <main>
        ${newsroomName && html`<p class="kicker">${newsroomName}</p>`}
        <h1>${heading}</h1>
        ${content}
      </main>`,
  });
}
