// These functions run in the reader's browser. Their source text is published, so each may use only the others.

export type SearchEntry = [
  title: string,
  facts: string,
  excerpt: string,
  sourceName: string,
  sourceUrl: string | null,
  dates: [lastDay: string, label: string, path: string][],
];

/** The day that is `offset` days from now in the site's time zone, as `2026-01-31`. */
function getSiteDay(offset = 0): string {
  const timeZone = document.documentElement.dataset['zone'];
  const parts = new Intl.DateTimeFormat('en', { timeZone }).formatToParts(Date.now());
  const getPart = (name: string): number => Number(parts.find(({ type }) => type === name)!.value);
  return new Date(Date.UTC(getPart('year'), getPart('month') - 1, getPart('day') + offset))
    .toISOString()
    .slice(0, 10);
}

function forEachWithAttribute(name: string, update: (element: HTMLElement, value: string) => void): void {
  document
    .querySelectorAll<HTMLElement>(`[${name}]`)
    .forEach((element) => update(element, element.getAttribute(name)!));
}

/** Leaves a page that was written for an earlier day, if another has the current listings. */
function redirectStalePage(today: string): void {
  forEachWithAttribute('data-alias', ({ dataset }, alias) => {
    const daysToSaturday = 6 - (new Date(today).getUTCDay() || 7);
    const day = getSiteDay({ today: 0, tomorrow: 1, weekend: daysToSaturday }[alias]);
    const path = `days/${alias === 'weekend' ? 'weekend-' : ''}${day}.html`;
    if (day > dataset['aliasDay']!) location.replace(day <= dataset['lastDay']! ? path : 'index.html');
  });
  forEachWithAttribute('data-skip-after', (_, day) => {
    if (today > day) location.replace(document.querySelector<HTMLAnchorElement>('a[rel=next]')!.href);
  });
}

/** Hides what has passed, and adds the labels that depend on the current day. */
function updatePage(): void {
  const [today, tomorrow] = [getSiteDay(), getSiteDay(1)];
  const labels = document.documentElement.dataset;
  redirectStalePage(today);
  forEachWithAttribute('data-until', (element, day) => (element.hidden = today > day));
  forEachWithAttribute('data-show-after', (element, day) => (element.hidden = today <= day));
  forEachWithAttribute('data-open-after', (element, day) => element.toggleAttribute('open', today > day));
  forEachWithAttribute('data-label', (link, label) =>
    Object.assign(link, { textContent: label, hidden: false }),
  );
  forEachWithAttribute('data-day', (element, day) => {
    const label = labels[day === today ? 'today' : 'tomorrow'];
    if (day === today || day === tomorrow)
      element.prepend(createElement('b', { className: 'relative', textContent: label }), ' ');
  });
  forEachWithAttribute('data-cell', (link, day) => {
    if (day === today) link.setAttribute('aria-current', 'date');
    if (day < today) link.classList.add('past');
  });
  forEachWithAttribute('data-subscription', (link) => {
    link.setAttribute('href', (link as HTMLAnchorElement).href.replace(/^https?:/, 'webcal:'));
  });
  document.querySelectorAll<HTMLImageElement>('main img').forEach((image) => {
    image.addEventListener('error', () => image.remove());
    if (image.complete && image.currentSrc && image.naturalWidth === 0) image.remove();
  });
  forEachWithAttribute('data-search-script', (_, path) => {
    // Many hosts let a browser cache a script for weeks, so its URL changes every hour.
    document.head.append(createElement('script', { src: `${path}?v=${Math.floor(Date.now() / 3_600_000)}` }));
  });
  // A phone keeps a tab open for days.
  document.addEventListener('visibilitychange', () => getSiteDay() !== today && location.reload());
}

function foldSearchText(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/ß/g, 'ss')
    .replace(/œ/g, 'oe')
    .replace(/’/g, "'");
}

function createElement(tagName: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tagName), properties);
  element.append(...children);
  return element;
}

/** Called by the search data script. */
function startSearch(entries: SearchEntry[]): void {
  const pageSize = 50;
  const form = document.querySelector('form')!;
  const input = form.querySelector('input')!;
  const list = document.querySelector<HTMLElement>('.results')!;
  const moreButton = document.getElementById('more')!;
  const today = getSiteDay();
  const candidates = entries.flatMap(([title, facts, excerpt, sourceName, sourceUrl, dates]) => {
    const date = dates.find(([lastDay]) => lastDay >= today);
    const searchText = foldSearchText(`${title} ${facts} ${excerpt} ${sourceName}`);
    return date ? [{ title, facts, sourceName, sourceUrl, date, searchText }] : [];
  });
  candidates.sort((a, b) => a.date[0].localeCompare(b.date[0]));

  function renderResult({
    title,
    facts,
    sourceName,
    sourceUrl,
    date,
  }: (typeof candidates)[number]): HTMLElement {
    const source = sourceUrl
      ? createElement('a', { href: sourceUrl, rel: 'noreferrer' }, sourceName)
      : sourceName;
    return createElement(
      'li',
      {},
      createElement('p', { className: 'kicker' }, date[1]),
      createElement('h2', {}, createElement('a', { href: date[2] }, title)),
      createElement('p', { className: 'facts' }, facts),
      createElement('p', { className: 'credit' }, `${form.dataset['source']} `, source),
    );
  }

  function showResults(limit: number): void {
    const words = foldSearchText(input.value).split(/\s+/).filter(Boolean);
    const matches = candidates.filter(
      ({ searchText }) => words.length > 0 && words.every((word) => searchText.includes(word)),
    );
    const status = matches.length > 0 ? `${form.dataset['count']} ${matches.length}` : form.dataset['none']!;
    form.querySelector('[role=status]')!.textContent = words.length > 0 ? status : '';
    list.replaceChildren(...matches.slice(0, limit).map(renderResult));
    list.hidden = matches.length === 0;
    moreButton.hidden = matches.length <= limit;
  }

  form.hidden = false;
  input.value = new URLSearchParams(location.search).get('q') ?? '';
  input.addEventListener('input', () => showResults(pageSize));
  // Keeps the query for the back button.
  input.addEventListener('change', () =>
    history.replaceState(null, '', `?q=${encodeURIComponent(input.value)}`),
  );
  form.addEventListener('submit', (event) => event.preventDefault());
  moreButton.addEventListener('click', () => showResults(list.children.length + pageSize));
  showResults(pageSize);
  input.focus();
}

const FUNCTIONS = [
  getSiteDay,
  forEachWithAttribute,
  redirectStalePage,
  updatePage,
  foldSearchText,
  createElement,
  startSearch,
];

/** The bundler may rename a function, so the entry points are referred to by their `name`. */
export const SITE_SCRIPT = `(() => {\n${FUNCTIONS.join('\n')}\nwindow.startSearch = ${startSearch.name};\n${updatePage.name}();\n})();\n`;
