import { renderRows, renderSite, toSlug, type SamplePage } from './frame.ts';

// Invented pages in the markup style of common content management systems.

/** Each row starts with the expected title, start and location. The rest is what the page shows. */
function createProgramme(
  name: string,
  language: 'fr' | 'es',
  rows: string[][],
  renderRow: (row: string[], index: number) => string,
  wrapRows: (rows: string) => string,
): SamplePage {
  return {
    name,
    url: `https://${language}.example/agenda/`,
    html: renderSite(language, 'Agenda', wrapRows(renderRows(rows, renderRow))),
    expected: rows.map((row) => row.slice(0, 3)),
  };
}

export const PROGRAMME_SAMPLES: SamplePage[] = [
  createProgramme(
    'French town agenda with split dates',
    'fr',
    [
      ['Carnaval des écoles', '2026-03-14 14:30', 'Place Carnot', '<span>14</span><span>mars</span>', 'De 14h30 à 17h'],
      ['Exposition Rivages', '2026-03-17', 'Médiathèque', '<span>Du</span><span>17</span><span>mars</span><span>au</span><span>04</span><span>avr.</span>', ''],
      ['Conseil municipal', '2026-03-26 19:00', 'Hôtel de ville', '<span>26</span><span>mars</span>', 'À 19h'],
      ['Chasse aux œufs', '2026-04-01 10:00', 'Parc du Moulin', '<span>1<sup>er</sup></span><span>avr.</span>', '10 h 00'],
    ],
    ([title, , place, date, time]) => `<li class="list-type-1__item"><article class="event-item"><div class="event-item__content">
      <h3 class="event-item__title"><span class="theme">Vie locale</span><span class="ghost">:</span><a href="/agenda/${toSlug(title)}">${title}</a></h3>
      <div class="time-place"><p class="time-place__item is-time">${time}</p><p class="time-place__item is-place">${place}</p></div></div>
      <p class="date">${date}</p></article></li>`,
    (rows) => `<ul class="list-type-1">${rows}</ul>`,
  ),
  createProgramme(
    'French theatre season under month headings',
    'fr',
    [
      ['Le Misanthrope', '2026-03-12 20:30', 'Grande salle', 'Mars 2026', 'jeu. 12', '20h30'],
      ['Quatuor Ébauche', '2026-03-24 20:00', 'Auditorium', '', 'mar. 24', '20h'],
      ['Petit Ours sous la pluie', '2026-04-08 15:00', 'Studio', 'Avril 2026', 'mer. 8', '15h'],
      ['Corps célestes', '2026-04-28 19:30', 'Grande salle', '', 'mar. 28', '19h30'],
    ],
    ([title, , place, month, day, time]) => `${month && `<h2 class="mois">${month}</h2>`}<a class="spectacle" href="/saison/${toSlug(title)}">
      <div class="spectacle__dates">${day} <span>${time}</span></div><div class="spectacle__genre">Spectacle</div><div class="spectacle__titre">${title}</div>
      <div class="spectacle__artiste">Compagnie du Large</div><div class="spectacle__salle">${place}</div><div>Durée 1h15 · dès 8 ans</div></a>`,
    (rows) => `<div class="saison">${rows}</div>`,
  ),
  createProgramme(
    'French village page of paragraphs',
    'fr',
    [
      ['Loto de l’amicale laïque', '2026-03-15 14:00', '', 'Dimanche 15 mars à 14h'],
      ['Repas des aînés', '2026-03-21 12:00', '', 'Samedi 21 mars à 12h'],
      ['Vide-greniers du comité des fêtes', '2026-04-12 08:00', '', 'Dimanche 12 avril de 8h à 18h'],
      ['Cérémonie commémorative', '2026-05-08 11:00', '', 'Vendredi 8 mai à 11h'],
    ],
    ([title, , , date]) => `<p><strong>${date}</strong> : ${title}</p>`,
    (rows) => `<div class="entry-content"><p>Voici les prochaines manifestations de la commune.</p>${rows}</div>`,
  ),
  createProgramme(
    'French cinema under relative day headings',
    'fr',
    [
      ['La Traversée', '2026-03-10 18:15', '', 'Aujourd’hui', '18h15'],
      ['Les Beaux Jours', '2026-03-10 20:45', '', '', '20h45'],
      ['Nuit blanche', '2026-03-11 14:00', '', 'Demain', '14h00'],
      ['Le Dernier Phare', '2026-03-12 20:30', '', 'Jeudi 12 mars', '20h30'],
      ['Un été à Sète', '2026-03-13 21:00', '', 'Vendredi 13 mars', '21h00'],
    ],
    ([title, , , day, time]) => `${day && `<h3>${day}</h3>`}<div class="views-row"><div class="views-field views-field-heure"><span class="field-content">${time}</span></div>
      <div class="views-field views-field-title"><span class="field-content"><a href="/film/${toSlug(title)}">${title}</a></span></div><div class="views-field">VOST</div></div>`,
    (rows) => `<ul class="tabs"><li><a href="?j=0">Aujourd’hui</a></li><li><a href="?j=1">Demain</a></li></ul><div class="view-content">${rows}</div>`,
  ),
  createProgramme(
    'Spanish town agenda with labelled fields',
    'es',
    [
      ['Cuentacuentos en familia', '2026-03-13 18:00', 'Biblioteca Municipal', '13/03/2026', '18:00 h.'],
      ['Concierto de la Banda de Música', '2026-03-15 12:30', 'Plaza Mayor', '15/03/2026', '12.30 horas'],
      ['Feria del Libro Antiguo', '2026-03-20', 'Paseo del Prado', 'Del 20/03/2026 al 29/03/2026', ''],
      ['Taller de cerámica', '2026-04-11 10:00', 'Casa de la Cultura', '11/04/2026', 'De 10 a 13 h'],
    ],
    ([title, , place, date, time]) => `<li><div class="event-info"><p class="event-type">Cultura</p><a class="event-link" href="/agenda/${toSlug(title)}">${title}</a>
      <ul><li><strong>Fecha:</strong> ${date}</li>${time && `<li><strong>Hora:</strong> ${time}</li>`}<li><strong>Lugar:</strong> ${place}</li><li><strong>Precio:</strong> Gratuito</li></ul></div></li>`,
    (rows) => `<ul class="events-results">${rows}</ul>`,
  ),
  createProgramme(
    'Spanish concert hall table',
    'es',
    [
      ['Los Faros + Marea Baja', '2026-03-13 21:30', '', 'VIE 13 MAR', '21:30'],
      ['Noche de Swing', '2026-03-17 20:00', '', 'MAR 17 MAR', '20:00'],
      ['Carmen Vidal Trío', '2026-03-28 22:00', '', 'SÁB 28 MAR', '22:00'],
      ['Tributo a los 80', '2026-04-07 21:00', '', 'MAR 07 ABR', '21:00'],
    ],
    ([title, , , date, time]) => `<tr><td>${date}</td><td>${time}</td><td>${title}</td><td>12€ anticipada / 15€ taquilla</td><td><a href="https://entradas.example/${toSlug(title)}">Comprar</a></td></tr>`,
    (rows) => `<table><tr><th>Fecha</th><th>Hora</th><th>Concierto</th><th>Precio</th><th></th></tr>${rows}</table>`,
  ),
  createProgramme(
    'Chilean cultural centre cards',
    'es',
    [
      ['La remolienda', '2026-03-12 19:30', 'Sala Principal', '12 al 28 de marzo', 'Ju a Sá, 19.30 hrs.'],
      ['Cuecas del puerto', '2026-03-21 20:00', 'Patio Central', 'Sábado 21 de marzo', '20:00 hrs'],
      ['Ciclo de cine andino', '2026-04-03 18:00', 'Microcine', '3 y 4 de abril', '18 hrs.'],
      ['Encuentro de payadores', '2026-04-18 17:00', 'Sala Principal', 'Sáb. 18 de abril, 2026', 'a las 17:00'],
    ],
    ([title, , place, date, time]) => `<div class="col-md-4"><div class="card"><a href="/cartelera/${toSlug(title)}/"><img src="/a.jpg"></a><div class="card-body">
      <h6 class="text-uppercase">Artes escénicas</h6><h4><a href="/cartelera/${toSlug(title)}/">${title}</a></h4><p class="fecha">${date}<br>${time}</p>
      <p><i class="fa fa-map-marker"></i> ${place}</p><p>$6.000 general</p></div></div></div>`,
    (rows) => `<div class="row">${rows}</div>`,
  ),
  createProgramme(
    'Spanish festival under day headings',
    'es',
    [
      ['Pregón de las fiestas', '2026-03-10 20:00', '', 'Hoy', '20:00 h.'],
      ['Pasacalles de gigantes y cabezudos', '2026-03-11 11:00', '', 'Mañana', '11:00 h.'],
      ['Concurso de paellas', '2026-03-11 14:00', '', '', '14:00 h.'],
      ['Verbena popular', '2026-03-12 23:30', '', 'Jueves, 12 de marzo', '23:30 h.'],
      ['Castillo de fuegos artificiales', '2026-03-13 22:00', '', 'Viernes, 13 de marzo', '22:00 h.'],
    ],
    ([title, , , day, time], index) => `${day && `${index ? '</ul>' : ''}<h3>${day}</h3><ul>`}<li><b>${time}</b> ${title}</li>`,
    (rows) => `<div class="texto">${rows}</ul></div>`,
  ),
  createProgramme(
    'French tourist office listing',
    'fr',
    [
      ['Marché aux fleurs', '2026-03-14 09:00', 'Halle aux grains', 'Le <b>14 mars 2026</b> de 09:00 à 13:00'],
      ['Balade contée', '2026-03-18 14:30', 'Forêt domaniale', 'Le <b>18 mars 2026</b> à 14:30'],
      ['Printemps des poètes', '2026-03-20', 'Centre-ville', 'Du <b>20</b> au <b>29 mars 2026</b>'],
      ['Fête de la Saint-Georges', '2026-04-25', 'Le Bourg', 'Les <b>25 et 26 avril 2026</b>'],
    ],
    ([title, , place, date]) => `<div class="wpet-block-list__offer"><div class="iris-card"><div class="iris-card__period">${date}</div>
      <h2 class="iris-card__title"><a href="/fete/${toSlug(title)}">${title}</a></h2><div class="iris-card__commune">${place}</div><button>Ajouter aux favoris</button></div></div>`,
    (rows) => `<p>4 résultats</p><div class="wpet-block-list__offers">${rows}</div>`,
  ),
  createProgramme(
    'French concert hall with dotted dates',
    'fr',
    [
      ['Lune Rousse', '2026-03-13 20:30', 'Le Club', 'ven. 13.03', '20H30'],
      ['Fanfare Électrique', '2026-03-17 20:00', 'Grande Salle', 'mar. 17.03', '20H'],
      ['Soirée Dub', '2026-04-04 23:00', 'Le Club', 'sam. 04.04', '23H > 05H'],
      ['Ana Belle', '2026-04-22 19:30', 'Grande Salle', 'mer. 22.04', '19H30'],
    ],
    ([title, , place, date, time]) => `<article class="agenda-item"><div class="agenda-item-date">${date}</div><div class="agenda-item-style">Rock / Pop</div>
      <div class="agenda-item-artistes"><a href="/concert/${toSlug(title)}"><strong>${title}</strong></a></div><ul><li>${time}</li><li class="salle">${place}</li><li>De 8 à 15 €</li></ul>
      <a href="https://billets.example/">Réservez vos places</a></article>`,
    (rows) => `<section>${rows}</section>`,
  ),
  createProgramme(
    'Spanish theatre with month-first badges',
    'es',
    [
      ['Bodas de sangre', '2026-03-14 20:00', 'Teatro Principal', 'Mar|14', '20:00h'],
      ['El mago Pop-up', '2026-03-22 12:00', 'Teatro Principal', 'Mar|22', '12:00h y 17:00h'],
      ['Orquesta Ciudad de Ávila', '2026-04-10 20:30', 'Auditorio', 'Abr|10', '20.30h'],
      ['Noche flamenca', '2026-05-02 21:00', 'Auditorio', 'May|02', '21h'],
    ],
    ([title, , place, date = '', time]) => `<div class="evento"><div class="cal"><div>${date.split('|')[0]}</div><div>${date.split('|')[1]}</div></div>
      <div class="datos"><h3>${title}</h3><span class="hora">${time}</span><span class="espacio">${place}</span><a href="/e/${toSlug(title)}">+ info</a></div></div>`,
    (rows) => `<h2>Mar 2026 - May 2026</h2><div class="listado">${rows}</div>`,
  ),
  createProgramme(
    'Spanish library definition list',
    'es',
    [
      ['Club de lectura: Nada', '2026-03-11 19:00', 'Sala de juntas', 'Miércoles 11 de marzo', 'A las 19 horas'],
      ['Bebecuentos', '2026-03-14 11:30', 'Sala infantil', 'Sábado 14 de marzo', 'A las 11:30 horas'],
      ['Encuentro con la autora', '2026-03-24 18:30', 'Salón de actos', 'Martes 24 de marzo', '18,30 h'],
      ['Taller de cómic', '2026-04-01 17:00', 'Sala infantil', 'Miércoles 1º de abril', '5:00 p. m.'],
    ],
    ([title, , place, date, time]) => `<dt>${date}</dt><dd><a href="/actividad/${toSlug(title)}">${title}</a><br>${time}<br>Lugar: ${place}</dd>`,
    (rows) => `<dl>${rows}</dl>`,
  ),
];
