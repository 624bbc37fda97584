import { escapeUTF8 } from 'entities/escape';
import { parsePageImage } from '../../parsers/html/meta.ts';
import { detectInputKind } from '../../parsers/kind.ts';
import type { ParserInput } from '../../parsers/model/feed.ts';
import type { Article } from '../../parsers/model/page.ts';
import { ProblemError } from '../../shared/problem.ts';

/** A printed line of this length that does not end a sentence was wrapped. */
const MIN_WRAPPED_LINE_LENGTH = 50;

function renderPrintedLines(text: string): string {
  const paragraphs = text
    .split('\n')
    .map(
      (line) =>
        escapeUTF8(line) + (line.length >= MIN_WRAPPED_LINE_LENGTH && !/[.!?:]$/.test(line) ? ' ' : '\n'),
    )
    .join('')
    .trim()
    .split('\n');
  return paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join('');
}

async function parsePdfArticle(input: ParserInput): Promise<Article> {
  const { title, text } = await (await import('../../parsers/document/index.ts')).parseDocument(input);
  return {
    title,
    standfirst: null,
    author: null,
    published: null,
    image: null,
    language: null,
    text: text || null,
    html: text ? renderPrintedLines(text) : null,
    paywalled: false,
    barrier: text ? null : 'empty',
    robotsTags: [],
  };
}

export const articleTasks = {
  parsePageImage,

  async isCaptivePortalPage(input: ParserInput): Promise<boolean> {
    const { parseHtmlPage } = await import('../../parsers/html/index.ts');
    return parseHtmlPage(input, () => ({ text: '', html: '' })).barrier === 'portal';
  },

  async parseArticle(input: ParserInput, isPdfAccepted = false): Promise<Article> {
    if (isPdfAccepted && detectInputKind(input) === 'pdf') return parsePdfArticle(input);
    if (/octet-stream/i.test(input.contentType ?? '') && detectInputKind(input) !== 'page')
      throw new ProblemError('notAPage');
    return (await import('../../parsers/html/article.ts')).parseArticle(input);
  },
};
