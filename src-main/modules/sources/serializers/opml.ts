import { escapeUTF8 } from 'entities/escape';
import { stripUnprintable } from '../../../shared/printable.ts';
import { SELECTOR_FIELDS, type LayoutSelectors } from '../../../parsers/layout/model.ts';
import { FOLDER_SEPARATOR } from '../../../parsers/model/feed.ts';

interface ListedSource {
  url: string;
  title: string | null;
  siteUrl: string | null;
  folder: string | null;
  kind: string;
  selectors?: LayoutSelectors | null;
}

interface Folder {
  folders: Map<string, Folder>;
  sources: ListedSource[];
}

/** OPML 2.0 allows further attributes in a namespace. */
const NAMESPACE = 'urn:copytaster:opml';

const escapeText = (text: string): string => escapeUTF8(stripUnprintable(text));

function buildFolderTree(sources: ListedSource[]): Folder {
  const root: Folder = { folders: new Map(), sources: [] };
  for (const source of sources) {
    let folder = root;
    for (const name of source.folder ? source.folder.split(FOLDER_SEPARATOR) : []) {
      const subfolder = folder.folders.get(name) ?? { folders: new Map(), sources: [] };
      folder.folders.set(name, subfolder);
      folder = subfolder;
    }
    folder.sources.push(source);
  }
  return root;
}

/** Kinds other than `rssKind` are exported with `type="link"`, so that feed readers do not subscribe to them. */
function renderOutline({ url, title, siteUrl, kind, selectors }: ListedSource, rssKind: string): string {
  const selectorAttributes = SELECTOR_FIELDS.map(
    (field) => [`copytaster:${field}-selector`, selectors?.[field]] as const,
  );
  const name = title ?? url;
  const attributes =
    kind === rssKind
      ? { type: 'rss', text: name, title: name, xmlUrl: url, htmlUrl: siteUrl }
      : { type: 'link', text: name, url, htmlUrl: siteUrl, 'copytaster:kind': kind };
  const serializedAttributes = [...Object.entries(attributes), ...selectorAttributes].flatMap(
    ([key, value]) => (value ? [`${key}="${escapeText(value)}"`] : []),
  );
  return `<outline ${serializedAttributes.join(' ')}/>`;
}

function renderFolder({ folders, sources }: Folder, indent: string, rssKind: string): string[] {
  const folderLines = [...folders].flatMap(([name, folder]) => [
    `${indent}<outline text="${escapeText(name)}">`,
    ...renderFolder(folder, `${indent}  `, rssKind),
    `${indent}</outline>`,
  ]);
  return [...folderLines, ...sources.map((source) => indent + renderOutline(source, rssKind))];
}

export function serializeOpml(title: string, sources: ListedSource[], rssKind: string): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<opml version="2.0" xmlns:copytaster="${NAMESPACE}">`,
    `  <head><title>${escapeText(title)}</title></head>`,
    '  <body>',
    ...renderFolder(buildFolderTree(sources), '    ', rssKind),
    '  </body>',
    '</opml>\n',
  ].join('\n');
}
