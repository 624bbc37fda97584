import { once } from 'node:events';
import type { TFunction } from 'i18next';
import { describeProblem, createTranslator } from '../i18n/index.ts';
import { parseLanguageTag, type Language } from '../../shared/language.ts';
import type { Problem } from '../../shared/problem.ts';

/** Control characters and bidi overrides, with which publishers' text could manipulate the terminal. */
const CONTROL_CHARACTERS = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export const sanitizeTerminalText = (text: string): string => text.replace(CONTROL_CHARACTERS, '\ufffd');
const toSingleLine = (text: string): string =>
  sanitizeTerminalText(text.replace(/(?<!\s) *[\r\n\t]\s*|[\r\n\t]/g, ' '));
const escapeControl = (control: string): string =>
  `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const serializeTerminalJson = (value: object): string =>
  JSON.stringify(value).replace(CONTROL_CHARACTERS, escapeControl);

const FLUSH_LENGTH = 65_536;
/** Minimum interval between progress updates, for a TTY and for redirected output. */
const PROGRESS_INTERVAL_MS = { terminal: 100, file: 5000 };

type Cell = string | number | null | undefined;

/** Results go to stdout, as text or JSON lines. Progress and messages go to stderr. */
export class Terminal {
  readonly json: boolean;
  language: Language = parseLanguageTag(new Intl.DateTimeFormat().resolvedOptions().locale) ?? 'en';
  #translator: { language: Language; t: TFunction } | undefined;
  #progressAt = -Infinity;
  #hasProgressLine = false;

  constructor(json: boolean) {
    this.json = json;
  }

  get t(): TFunction {
    if (this.#translator?.language !== this.language)
      this.#translator = { language: this.language, t: createTranslator(this.language) };
    return this.#translator.t;
  }

  describeProblem(problem: Problem): string {
    return describeProblem(this.t, problem);
  }

  /** Writes a document, such as OPML or HTML, unmodified. */
  async write(text: string): Promise<void> {
    this.#clearProgress();
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }

  /** Prints one line per row: JSON, or the tab-separated result of `getCells`. */
  async printRows<Row extends object>(rows: Iterable<Row>, getCells: (row: Row) => Cell[]): Promise<void> {
    let pending = '';
    for (const row of rows) {
      pending += this.json
        ? serializeTerminalJson(row)
        : getCells(row)
            .map((cell) => toSingleLine(String(cell ?? '-')))
            .join('\t');
      pending += '\n';
      if (pending.length < FLUSH_LENGTH) continue;
      await this.write(pending);
      pending = '';
    }
    await this.write(pending);
  }

  printMessage(message: string): void {
    this.#clearProgress();
    process.stderr.write(`${toSingleLine(message)}\n`);
  }

  /** Throttled: `message` is called only when an update is displayed. */
  showProgress(message: () => string): void {
    const { isTTY, columns } = process.stderr;
    if (performance.now() - this.#progressAt < PROGRESS_INTERVAL_MS[isTTY ? 'terminal' : 'file']) return;
    this.#progressAt = performance.now();
    if (!isTTY) return this.printMessage(message());
    process.stderr.write(`\r${toSingleLine(message()).slice(0, (columns || 80) - 1)}\x1b[K`);
    this.#hasProgressLine = true;
  }

  #clearProgress(): void {
    if (this.#hasProgressLine) process.stderr.write('\r\x1b[K');
    this.#hasProgressLine = false;
  }
}
