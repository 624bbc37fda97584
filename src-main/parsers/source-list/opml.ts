import { ProblemError } from '../../shared/problem.ts';
import { toLayoutSelectors } from '../layout/model.ts';
import { FOLDER_SEPARATOR, type SourceListEntry } from '../model/feed.ts';
import { parseAttributes, iterateTags } from '../markup.ts';
import { MAX_FOLDER_DEPTH } from './limits.ts';
import { parseSourceName } from './names.ts';

function createLineCounter(text: string): (offset: number) => number {
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let next = lineEnds.next();
  let line = 1;
  return (offset) => {
    for (; !next.done && next.value.index < offset; next = lineEnds.next()) line++;
    return line;
  };
}

/** Some exporters leave `<`, `>` and `"` unescaped in titles, which makes the end of the attribute ambiguous. */
function escapeOutlineAttributes(opml: string): string {
  return opml.replace(
    /(\s(?:text|title|description)=")([^\n=]{0,500}?)("(?=\s+[\w:]+=|\s*\/?>))/gi,
    (_, start, value: string, end) =>
      `${start}${value.replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}${end}`,
  );
}

/**
 * True if `opml` has more outline end tags than folder start tags. Otherwise an unclosed feed outline is treated as
 * having no children.
 */
function hasEndTagsForFeeds(opml: string): boolean {
  let extraEndTagCount = 0;
  for (const { name, type, attributes } of iterateTags(opml)) {
    if (name !== 'outline') continue;
    if (type === 'close') extraEndTagCount++;
    else if (type === 'open' && !/\s(xml)?url\s*=/i.test(attributes)) extraEndTagCount--;
  }
  return extraEndTagCount > 0;
}

export function* parseOpmlEntries(rawOpml: string): Generator<SourceListEntry> {
  const opml = escapeOutlineAttributes(rawOpml);
  const getLineNumber = createLineCounter(opml);
  const folders: (string | null)[] = [];
  const hasFeedEndTags = hasEndTagsForFeeds(opml);
  const outlineTags = iterateTags(opml).filter(({ name }) => name === 'outline');
  for (let next = outlineTags.next(); !next.done;) {
    const tag = next.value;
    next = outlineTags.next();
    if (tag.type === 'close') {
      folders.pop();
      continue;
    }
    const outline = parseAttributes(tag);
    const title = parseSourceName(outline.get('text')) ?? parseSourceName(outline.get('title'));
    const isLeaf = tag.type === 'empty';
    const hasChildren = !isLeaf && !next.done && next.value.type !== 'close';
    const url = outline.get('xmlurl') ?? outline.get('url');
    // An outline with neither a URL nor children gets an empty `address`, which the import report lists as rejected.
    if (url !== undefined || !hasChildren) {
      const category = outline.get('category')?.split(',')[0]?.split('/').map(parseSourceName) ?? [];
      const folder = (folders.some(Boolean) ? folders : category).filter(Boolean).join(FOLDER_SEPARATOR);
      const kind = parseSourceName(outline.get('copytaster:kind'));
      const selectors = toLayoutSelectors((field) => outline.get(`copytaster:${field}-selector`));
      yield {
        line: getLineNumber(tag.start),
        address: (url ?? outline.get('htmlurl') ?? '').trim(),
        title,
        folder: parseSourceName(folder),
        kind,
        ...(selectors && { selectors }),
      };
    }
    if (isLeaf || (url !== undefined && !hasFeedEndTags)) continue;
    if (folders.push(url === undefined ? title : null) > MAX_FOLDER_DEPTH) {
      throw new ProblemError('listTooDeep', { limit: MAX_FOLDER_DEPTH });
    }
  }
  // A file truncated inside a tag yields an empty entry, so that the import report shows the loss.
  const lastTagStart = opml.lastIndexOf('<');
  if (!opml.includes('>', lastTagStart))
    yield { line: getLineNumber(lastTagStart), address: '', title: null, folder: null, kind: null };
}
