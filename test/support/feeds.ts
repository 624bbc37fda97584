import { escapeUTF8 } from 'entities';

export interface Entry {
  title?: string;
  link?: string;
  guid?: string;
  /** Epoch milliseconds, or a literal date string. */
  date?: number | string;
  summary?: string;
  image?: string;
}

const renderElement = (name: string, text?: string, attributes = '') =>
  text === undefined ? '' : `<${name}${attributes}>${escapeUTF8(text)}</${name}>`;

/** Renders an RSS 2.0 feed. Relative links stay relative, so they resolve to the publisher that serves it. */
export function renderRss(entries: Entry[], { title = 'Test feed', channel = '' } = {}) {
  const items = entries.map(
    (entry) => `<item>${renderElement('title', entry.title)}${renderElement('link', entry.link)}
      ${renderElement('guid', entry.guid, ' isPermaLink="false"')}${renderElement('description', entry.summary)}
      ${renderElement('pubDate', typeof entry.date === 'number' ? new Date(entry.date).toUTCString() : entry.date)}
      ${entry.image ? `<enclosure url="${escapeUTF8(entry.image)}" type="image/jpeg"/>` : ''}</item>`,
  );
  return `<?xml version="1.0"?><rss version="2.0"><channel>${renderElement('title', title)}${channel}${items.join('')}</channel></rss>`;
}

/** Creates a unique feed entry. It has an image, so that the crawler does not fetch its page for one. */
export function createEntry(name: string, overrides: Entry = {}): Entry {
  const slug = name.toLowerCase().replace(/\W+/g, '-');
  return {
    title: name,
    link: `/news/${slug}`,
    guid: slug,
    summary: `${slug.replaceAll('-', '')}text`,
    image: `/${slug}.jpg`,
    ...overrides,
  };
}
