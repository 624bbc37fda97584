/** Renders a page with a menu and one card of class `className` per story. */
export function renderListPage(stories: { href: string; title: string }[], className = 'release'): string {
  const cards = stories.map(
    ({ href, title }) =>
      `<div class="${className}"><h2><a href="${href}">${title}</a></h2><p>The town council has published a statement.</p></div>`,
  );
  return `<!doctype html><html lang="en"><title>Press releases</title>
    <nav><a href="/about">About the town council</a><a href="/contact">Contact the press office</a></nav>
    <main>${cards.join('')}</main></html>`;
}

/** Renders a programme without markup, with one event per link on consecutive days of June. */
export function renderProgrammePage(hrefs: string[]): string {
  const cards = hrefs.map(
    (href, index) => `<li><h3><a href="${href}">Concert ${href}</a></h3><p>${index + 1} June, 8 pm</p></li>`,
  );
  return `<!doctype html><html lang="en"><title>Programme</title><ul>${cards.join('')}</ul></html>`;
}
