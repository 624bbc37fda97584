import { expect, test } from 'vitest';
import { inspectInput } from '../../../src-main/parsers/inspect.ts';
import { parseStoryList } from '../../../src-main/parsers/layout/list.ts';
import type { LayoutSelectors } from '../../../src-main/parsers/layout/model.ts';

function parsePage(html: string, selectors?: LayoutSelectors) {
  const input = {
    bytes: Buffer.from(html),
    url: 'https://ville.example/actus',
    contentType: null,
    timeZone: 'UTC',
  };
  return parseStoryList(input, selectors && { selectors });
}

const listRows = (html: string) =>
  parsePage(html).items.map(({ title, published }) => [
    title,
    published && new Date(published).toISOString().slice(0, 10),
  ]);

const renderFrenchCard = (slug: string, date: string, title: string, extra = '') => `<div class="carte">
  <img src="data:," data-src="/img/${slug}.jpg"><a href="/rubrique/ville">Vie de la ville</a>${extra}
  <span>Publié le ${date}</span><h3>${title}</h3>
  <p>Les habitants sont invités à donner leur avis avant le 30 juin 2031, à l’accueil de la mairie.</p>
  <a href="/actus/${slug}">Lire la suite</a></div>`;

const FRENCH_PAGE = `<html lang="fr"><title>Actualités</title><body>
  <ul class="menu"><li><a href="/demarches/faire-une-demande-de-passeport">Faire une demande de passeport</a>
  <li><a href="/demarches/inscrire-son-enfant-a-la-cantine">Inscrire son enfant à la cantine</a></ul>
  <div class="grille">
  ${renderFrenchCard('piscine', '1er février 2026', 'La piscine rouvre après travaux')}
  ${renderFrenchCard('offre', '2 février 2026', 'Changez vos fenêtres à petit prix', '<span>Publicité</span>')}
  ${renderFrenchCard('marche', 'mardi 3 mars 2026 à 9h30', 'Le marché déménage place Carnot')}
  ${renderFrenchCard('budget', '12 août 2025', 'Le budget participatif est lancé')}</div>
  <div><h2>À lire aussi</h2><ul>
  <li><a href="/actus/2019/un-ancien-article-du-maire">Un ancien article du maire</a> 3 mai 2019
  <li><a href="/actus/2019/un-autre-article-du-maire">Un autre article du maire</a> 4 mai 2019</ul></div>
  <a href="/actus?page=2">Page suivante</a></body></html>`;

test('French cards give their headings, dates, summaries and images, without menu, advert and related links', () => {
  expect(listRows(FRENCH_PAGE)).toEqual([
    ['La piscine rouvre après travaux', '2026-02-01'],
    ['Le marché déménage place Carnot', '2026-03-03'],
    ['Le budget participatif est lancé', '2025-08-12'],
  ]);
  expect(parsePage(FRENCH_PAGE).items[0]).toMatchObject({
    url: 'https://ville.example/actus/piscine',
    image: 'https://ville.example/img/piscine.jpg',
    summary: expect.stringMatching(/^Les habitants/),
  });
});

test('the returned selectors reproduce the guess, and an invalid selector is refused', () => {
  const { items, layout } = parsePage(FRENCH_PAGE);
  expect(parsePage(FRENCH_PAGE, layout.selectors!).items).toEqual(items);
  expect(layout.candidates[0]).toMatchObject({ selectors: layout.selectors, recordCount: 3 });
  expect(parsePage(FRENCH_PAGE, { record: '.menu li' }).items).toHaveLength(2);
  expect(() => parsePage(FRENCH_PAGE, { record: '[[' })).toThrow('selectorInvalid');
});

test('a Spanish table of PDFs takes each title from its row', () => {
  const rows = [
    ['5 de marzo de 2026', 'Bando sobre la limpieza de solares'],
    ['04/03/2026', 'Convocatoria del pleno ordinario'],
  ].map(
    ([date, title], index) =>
      `<tr><td>${date}<td>${title}<td><a href="/docs/${index}.pdf">Descargar</a></tr>`,
  );
  expect(listRows(`<html lang="es"><table>${rows.join('')}</table>`)).toEqual([
    ['Bando sobre la limpieza de solares', '2026-03-05'],
    ['Convocatoria del pleno ordinario', '2026-03-04'],
  ]);
});

test('a list without wrappers takes dates and summaries from siblings, in one day and month order', () => {
  const page = [
    ['05.18.15', 'Senator opens a new office'],
    ['05.04.15', 'Senator visits the flooded valley'],
  ]
    .map(
      ([date, title], index) =>
        `<span>${date}</span><h2><a href="/press/${index}">${title}</a></h2><p>Summary ${index} of what was said today.</p>`,
    )
    .join('');
  expect(listRows(page)).toEqual([
    ['Senator opens a new office', '2015-05-18'],
    ['Senator visits the flooded valley', '2015-05-04'],
  ]);
  expect(parsePage(page).items[1]?.summary).toBe('Summary 1 of what was said today.');
});

test('a front page gives its lead story and all sections, without kickers or the sidebar', () => {
  const renderTeaser = (path: string, title: string) =>
    `<article><a href="/${path}-20260301"><h2><span class="antetitulo">Última hora</span>${title}</h2></a><p>Un resumen breve de la noticia.</p></article>`;
  const page = `<main><div class="apertura">${renderTeaser('pais/lluvias', 'Las lluvias cortan tres carreteras')}</div>
    <section>${renderTeaser('cultura/museo', 'El museo abre otra sala')}${renderTeaser('deportes/copa', 'El equipo gana la copa')}</section>
    <aside>${renderTeaser('ocio/recetas', 'Diez recetas para el verano')}</aside></main>`;
  expect(parsePage(page).items.map(({ title }) => title)).toEqual([
    'Las lluvias cortan tres carreteras',
    'El museo abre otra sala',
    'El equipo gana la copa',
  ]);
});

test('a page with only menus has no list, and an empty page with a script needs scripts', () => {
  const links = ['Opening hours', 'Our team', 'How to find us'].map(
    (text, index) => `<li><a href="/p${index}">${text}</a>`,
  );
  expect(parsePage(`<ul>${links.join('')}</ul>`)).toMatchObject({
    items: [],
    layout: { selectors: null, needsScripts: false },
  });
  expect(parsePage('<div id="app"></div><script src="/app.js"></script>').layout.needsScripts).toBe(true);
});

const TITLES = [
  'Council approves the new bridge',
  'Library opens on Sundays again',
  'Roadworks start in Mill Lane',
];

test.each<[string, (title: string, href: string) => string]>([
  ['bare links', (title, href) => `<li><a href="${href}">${title}</a></li>`],
  ['dated lines', (title, href) => `01.03.2026 <a href="${href}">${title}</a><br>`],
  [
    'headings before a teaser',
    (title, href) => `<h3>${title}</h3><p>The teaser has six words here. <a href="${href}">mehr</a></p>`,
  ],
  [
    'cards with a footer link',
    (title, href) =>
      `<div><h3>${title}</h3><div class="card-footer"><a href="${href}">Leer más</a></div></div>`,
  ],
  ['image links', (title, href) => `<div><a href="${href}" title="${title}"><img src="/a.jpg"></a></div>`],
  [
    'cards that are links',
    (title, href) =>
      `<a href="${href}"><div>01/03/2026</div><div>${title}</div><div>A teaser that is longer than its headline.</div></a>`,
  ],
])('titles are read from %s', (_, renderRecord) => {
  const page = `<div>${TITLES.map((title, index) => renderRecord(title, `/n/${index}`)).join('')}</div>`;
  expect(parsePage(page).items.map(({ title }) => title)).toEqual(TITLES);
});

test('a list may have a single dated story', () => {
  const page = `<article><h2><a href="/n/1">${TITLES[0]}</a></h2><time datetime="2026-03-01"></time></article>`;
  expect(listRows(page)).toEqual([[TITLES[0], '2026-03-01']]);
});

test('inspecting a page as a list returns its stories', async () => {
  const input = {
    bytes: Buffer.from(FRENCH_PAGE),
    url: 'https://ville.example/',
    contentType: null,
    timeZone: 'Europe/Paris',
  };
  const { items } = await inspectInput(input, null, { kind: 'list' });
  expect(items).toHaveLength(3);
  expect(items[1]).toMatchObject({
    url: 'https://ville.example/actus/marche',
    published: '2026-03-03T08:30:00Z',
  });
});
