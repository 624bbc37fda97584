import { renderRows, renderSite, toSlug, type SamplePage } from './frame.ts';

// Invented pages in the markup style of common content management systems.

const FRENCH_TITLES = [
  'La piscine rouvre après six mois de travaux',
  'Inscriptions scolaires : les dates à retenir',
  'Enquête publique sur le plan local d’urbanisme',
  'Collecte des encombrants',
  'Le marché déménage place Carnot le 4 avril',
];
const SPANISH_TITLES = [
  'El Pleno aprueba el presupuesto de 2026',
  'Abierto el plazo de las ayudas al alquiler',
  'Cortes de tráfico en la avenida de la Constitución',
  'Bando de alcaldía',
  'La biblioteca amplía su horario desde el 6 de abril',
];
const FRENCH_SUMMARY = 'Les habitants peuvent consulter le dossier à l’accueil de la mairie jusqu’au 30 juin 2026, aux heures habituelles.';
const SPANISH_SUMMARY = 'Los vecinos podrán consultar el expediente en el registro general hasta el 30 de junio de 2026, en horario de mañana.';
const DAYS = ['2026-03-09', '2026-03-04', '2026-03-01', '2026-02-17', '2025-12-22'];

function createList(
  name: string,
  language: 'fr' | 'es',
  dateTexts: string[],
  renderRow: (entry: { title: string; href: string; date: string; index: number }) => string,
  wrapRows: (rows: string) => string,
  days = DAYS,
): SamplePage {
  const titles = language === 'fr' ? FRENCH_TITLES : SPANISH_TITLES;
  const rows = renderRows(
    titles.map((title) => [title]),
    ([title = ''], index) => renderRow({ title, href: `/n/${toSlug(title)}`, date: dateTexts[index] ?? '', index }),
  );
  return {
    name,
    url: `https://${language}.example/n/`,
    html: renderSite(language, language === 'fr' ? 'Actualités' : 'Noticias', wrapRows(rows)),
    expected: titles.map((title, index) => [title, days[index] ?? '']),
  };
}

export const LIST_SAMPLES: SamplePage[] = [
  createList(
    'French SPIP section',
    'fr',
    ['9 mars', '4 mars', '1er mars', '17 février', '22 décembre 2025'],
    ({ title, date, index }) => `<li dir="ltr" class="hentry clearfix text-left"><strong><a href="spip.php?article${410 + index}">
      <img class="spip_logo" src="local/a.jpg" width="150">${title}</a></strong><br><small>${date}, par
      <span class="vcard author"><a class="url fn spip_in" href="spip.php?auteur2">Service communication</a></span></small>
      <div class="introduction entry-content"><p>${FRENCH_SUMMARY}</p></div></li>`,
    (rows) => `<div class="liste long articles"><ul class="spip">${rows}</ul><p class="pagination"><a href="?debut_articles=5">2</a></p></div>`,
  ),
  createList(
    'French state design system cards',
    'fr',
    ['09/03/2026', '04/03/2026', '01/03/2026', '17/02/2026', '22/12/2025'],
    ({ title, href, date }) => `<div class="fr-col-12 fr-col-md-4"><div class="fr-card fr-enlarge-link"><div class="fr-card__body">
      <div class="fr-card__content"><h2 class="fr-card__title"><a href="${href}" class="fr-card__link">${title}</a></h2>
      <p class="fr-card__desc">${FRENCH_SUMMARY}</p><div class="fr-card__start"><ul class="fr-tags-group"><li><a class="fr-tag" href="/tags/view/Vie">Vie locale</a></li></ul></div>
      <div class="fr-card__end"><p class="fr-card__detail">Publié le ${date}</p></div></div></div></div></div>`,
    (rows) => `<div class="fr-grid-row fr-grid-row--gutters">${rows}</div>`,
  ),
  createList(
    'French regional newspaper ticker',
    'fr',
    ['Il y a 12 min', 'il y a 2 h', 'Hier à 18h05', 'Publié hier à 09:12', 'Il y a 3 jours'],
    ({ title, href, date }) => `<article class="teaser"><a class="teaser__link" href="${href}-8812345.php"><div class="teaser__meta">
      <span class="teaser__place">Saint-Aubin</span><span class="teaser__time">${date}</span></div><h3 class="teaser__title">
      <span class="flag-premium sr-only">Réservé aux abonnés</span>${title}</h3></a></article>`,
    (rows) => `<section class="fil">${rows}<article class="teaser"><a class="teaser__link" href="/partenaires/changez-vos-fenetres-a-petit-prix">
      <div class="teaser__meta"><span class="teaser__place">Contenu partenaire</span></div><h3 class="teaser__title">Changez vos fenêtres à petit prix</h3></a></article></section>`,
    ['2026-03-10', '2026-03-10', '2026-03-09', '2026-03-09', '2026-03-07'],
  ),
  createList(
    'French council documents',
    'fr',
    ['9 mars 2026', '4 mars 2026', '1<sup>er</sup> mars 2026', '17 févr. 2026', '22 déc. 2025'],
    ({ title, date, index }) => `<li class="ce-uploads__item"><div class="doc"><p class="doc__name">${title}</p><p class="doc__info">Mis en ligne le ${date}</p>
      <a class="doc__btn" href="/fileadmin/actes/acte-${index}.pdf">Télécharger le document <span>(PDF - 245 Ko)</span></a></div></li>`,
    (rows) => `<ul class="ce-uploads">${rows}</ul>`,
  ),
  createList(
    'Spanish Liferay asset publisher',
    'es',
    ['09-mar-2026', '04-mar-2026', '01-mar-2026', '17-feb-2026', '22-dic-2025'],
    ({ title, href, date }) => `<div class="asset-abstract"><div class="pull-right"></div><span class="metadata-entry metadata-publish-date">${date}</span>
      <h3 class="asset-title"><a href="/-/asset_publisher/x7Kq/content${href}">${title}</a></h3><div class="asset-content"><div class="asset-summary">${SPANISH_SUMMARY}</div>
      <div class="asset-more"><a href="/-/asset_publisher/x7Kq/content${href}">Leer más <span class="hide-accessible">sobre ${title}</span> »</a></div></div></div>`,
    (rows) => `<section class="portlet"><div class="portlet-body">${rows}</div></section>`,
  ),
  createList(
    'Spanish Joomla blog',
    'es',
    ['Lunes, 09 Marzo 2026 10:15', 'Miércoles, 04 Marzo 2026 08:00', 'Domingo, 01 Marzo 2026 19:30', 'Martes, 17 Febrero 2026 12:00', 'Lunes, 22 Diciembre 2025 09:45'],
    ({ title, href, date, index }) => `<div class="items-row cols-1 row-${index}"><div class="item column-1"><div class="page-header"><h2 itemprop="name"><a href="${href}">${title}</a></h2></div>
      <dl class="article-info muted"><dt class="article-info-term">Detalles</dt><dd class="category-name">Categoría: <a href="/n/general">General</a></dd>
      <dd class="published">Publicado: ${date}</dd><dd class="hits">Visto: 1204</dd></dl><p>${SPANISH_SUMMARY}</p></div></div>`,
    (rows) => `<div class="blog">${rows}</div>`,
  ),
  createList(
    'Chilean page builder grid',
    'es',
    ['hace 35 minutos', 'Hace una hora', 'hace 1 día', 'Marzo 3, 2026', 'Dic 22, 2025'],
    ({ title, href, date, index }) => `<article class="elementor-post elementor-grid-item post-${900 + index} category-comuna"><div class="elementor-post__card">
      <a class="elementor-post__thumbnail__link" href="${href}/"><img src="/wp-content/uploads/a.jpg"></a><div class="elementor-post__badge">Comuna</div>
      <div class="elementor-post__text"><h3 class="elementor-post__title"><a href="${href}/">${title}</a></h3><a class="elementor-post__read-more" href="${href}/">Leer Más »</a></div>
      <div class="elementor-post__meta-data"><span class="elementor-post-date">${date}</span><span>No hay comentarios</span></div></div></article>`,
    (rows) => `<div class="elementor-posts-container">${rows}</div>`,
    ['2026-03-10', '2026-03-10', '2026-03-09', '2026-03-03', '2025-12-22'],
  ),
  createList(
    'Spanish notice board table',
    'es',
    ['09/03/2026', '04/03/2026', '01/03/2026', '17/02/2026', '22/12/2025'],
    ({ title, date, index }) => `<tr class="${index % 2 ? 'par' : 'impar'}"><td class="exp">${120 - index}/2026</td><td class="desc">${title}</td><td>Anuncios</td><td>${date}</td>
      <td><a href="/tablon/documento?id=${7000 + index}" title="Ver documento"><img src="/img/pdf.png" width="16" alt="PDF"></a></td></tr>`,
    (rows) => `<table class="tablon"><thead><tr><th>Expediente<th>Descripción<th>Categoría<th>Fecha de publicación<th></tr></thead><tbody>${rows}</tbody></table>`,
  ),
  createList(
    'French Drupal teasers with a date badge',
    'fr',
    ['09|Mar', '04|Mar', '01|Mar', '17|Fév', '22|Déc'],
    ({ title, href, date }) => `<div class="views-row"><a href="${href}" class="node node--type-actualite"><div class="visuel"><img src="/a.jpg">
      <div class="pastille"><span class="jour">${date.split('|')[0]}</span><span class="mois">${date.split('|')[1]}</span></div></div>
      <div class="thematique">Vie municipale et citoyenneté</div><div class="titre">${title}</div><div class="chapo">${FRENCH_SUMMARY}</div><span class="btn">En savoir +</span></a></div>`,
    (rows) => `<div class="view-content">${rows}</div>`,
  ),
  createList(
    'French blog theme with a byline',
    'fr',
    ['Mar 9, 2026', 'Mar 4, 2026', 'Mar 1, 2026', 'Fév 17, 2026', 'Déc 22, 2025'],
    ({ title, href, date, index }) => `<article id="post-${index}" class="et_pb_post clearfix"><h2 class="entry-title"><a href="${href}/">${title}</a></h2>
      <p class="post-meta">par <a href="/author/mairie/" rel="author">Secrétariat de mairie</a> | <span class="published">${date}</span> | <a href="/category/une/" rel="tag">À la une</a></p>
      <div class="post-content"><p>${FRENCH_SUMMARY}</p><a href="${href}/" class="more-link">lire plus</a></div></article>`,
    (rows) => `<div class="et_pb_ajax_pagination_container">${rows}<div class="pagination"><a href="/n/page/2/">« Entrées précédentes</a></div></div>`,
  ),
  createList(
    'Spanish press room with dates before the links',
    'es',
    ['9.3.2026', '4.3.2026', '1.3.2026', '17.2.2026', '22.12.2025'],
    ({ title, href, date }) => `<li><span>${date}</span> - <a href="${href}.aspx">${title}</a> <a href="${href}.pdf">(PDF, 120 KB)</a></li>`,
    (rows) => `<div class="ms-rtestate-field"><ul>${rows}</ul></div>`,
  ),
  createList(
    'Spanish newspaper section with bylines',
    'es',
    ['10 MAR 2026 - 09:15 CET', 'Actualizado hace 3 horas', 'Ayer a las 21:40', '08/03 · 18:02', '22 dic. 2025'],
    ({ title, href, date }) => `<article class="c"><header><a class="c_k" href="/local/">Política municipal</a><h2 class="c_t"><a href="${href}.html">${title}</a></h2></header>
      <div class="c_a"><a href="/firmas/ana-ruiz-soto/">Ana Ruiz Soto</a><span>|</span><span>Toledo</span><span>|</span><span>${date}</span></div><p>${SPANISH_SUMMARY}</p></article>`,
    (rows) => `<section>${rows}</section>`,
    ['2026-03-10', '2026-03-10', '2026-03-09', '2026-03-08', '2025-12-22'],
  ),
];
