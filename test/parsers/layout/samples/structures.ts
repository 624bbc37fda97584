import { toSlug } from './frame.ts';

// Invented pages. Each renders the same four entries in another structure that venues and public bodies use.

export interface StructureSample {
  name: string;
  html: string;
  /** Per entry: its title, and its local date or date and time. */
  expected: string[][];
}

/** The page is read on 10 March 2026. */
const EVENTS = [
  { title: 'Velvet Harbour', day: 13, month: 3, weekday: 'Fr', english: 'March 13', german: '13.03.' },
  { title: 'Nachtfalter Trio', day: 21, month: 3, weekday: 'Sa', english: 'March 21', german: '21.03.' },
  { title: 'Kiezpoeten', day: 2, month: 4, weekday: 'Do', english: 'April 2', german: '02.04.' },
  { title: 'The Paper Kites Revue', day: 8, month: 4, weekday: 'Mi', english: 'April 8', german: '08.04.' },
].map((event) => ({ ...event, date: `2026-0${event.month}-${String(event.day).padStart(2, '0')}`, href: `/e/${toSlug(event.title)}` }));

const STORIES = [
  { title: 'Council approves the new bridge', day: 9 },
  { title: 'Library extends its opening hours', day: 6 },
  { title: 'Market square closes for repairs', day: 4 },
  { title: 'Budget hearing draws a large crowd', day: 2 },
].map((story) => ({ ...story, date: `2026-03-0${story.day}`, english: `March ${story.day}, 2026`, href: `/news/${toSlug(story.title)}` }));

function renderPage(language: string, content: string): string {
  const menu = ['About the organisation', 'Plan your visit', 'Contact'].map((label) => `<li><a href="/${toSlug(label)}">${label}</a></li>`);
  return `<!doctype html><html lang="${language}"><title>Riverside</title><body><div id="top"><ul>${menu.join('')}</ul></div>
    <div id="content">${content}</div><div id="bottom"><p>Open Monday to Friday, 9:00 - 17:00</p></div></body></html>`;
}

function createSampleFactory<Entry extends { title: string; date: string }>(entries: Entry[]) {
  return (
    name: string,
    /** `%` stands for the entries. */
    template: string,
    renderEntry: (entry: Entry, index: number) => string,
    { language = 'en-US', time = '', getTitle = (entry: Entry) => entry.title } = {},
  ): StructureSample => ({
    name,
    html: renderPage(language, template.replace('%', entries.map(renderEntry).join('\n'))),
    expected: entries.map((entry) => [getTitle(entry), `${entry.date} ${time}`.trim()]),
  });
}

const createProgramme = createSampleFactory(EVENTS);
const createList = createSampleFactory(STORIES);
const GERMAN_EVENING = { language: 'de', time: '20:00' };

export const PROGRAMME_STRUCTURES: StructureSample[] = [
  createProgramme('table with weekday, date, title and hours', '<table>%</table>',
    (event) => `<tr><td>${event.weekday}</td><td>${event.german}</td><td><span class="eventname">${event.title}</span><br>Rock, Wave<br><a href="https://social.example/1">DJ Moth</a></td><td>20h-05h</td></tr>`, GERMAN_EVENING),
  createProgramme('lines separated by <br>', '<p><b>Live:</b><br><font>%</font></p>',
    (event) => `${event.weekday} ${event.german} 20 Uhr: ${event.title}<br>`, GERMAN_EVENING),
  createProgramme('bold dates and titles in one block', '<div class="text">%</div>',
    (event) => `<b>${event.weekday} ${event.german}2026</b><br><strong>${event.title}</strong><br>Beginn 20 Uhr, 12 €<br><br>`, GERMAN_EVENING),
  createProgramme('plain title before linked performers', '%',
    (event, index) => `<div class="clearfix"><div class="big">${event.weekday}. ${event.day}.${event.month}.</div><div class="box"><p class="big red">${event.title}</p>
      <p>// <a href="https://artists.example/a${index}">Artist A${index}</a></p><p>// <a href="https://artists.example/b${index}">Artist B${index}</a></p></div></div>`, { language: 'de' }),
  createProgramme('a list per row, with US dates', '%',
    (event) => `<ul class="days"><li class="cell">0${event.month}/${event.day}/2026</li><li class="cell">9:00 am</li><li class="cell">${event.title}</li><li class="cell"><a href="${event.href}.pdf">Agenda</a></li></ul>`, { time: '09:00' }),
  createProgramme('table with document links and a repeated title', '<table><tr><th>Date</th><th>Meeting</th><th>Documents</th></tr>%</table>',
    (event) => `<tr><td>${event.english}, 2026</td><td>Regular Board Meeting</td><td>12 noon</td><td><a href="${event.href}.pdf">Agenda</a> <a href="${event.href}-m.pdf">Minutes</a></td></tr>`, { time: '12:00', getTitle: () => 'Regular Board Meeting' }),
  createProgramme('dates under a heading', '<h1>About us</h1><h2>Zoning Board Meetings</h2><ul>%</ul>',
    (event) => `<li>${event.english}, 2026 at 6:30 p.m.</li>`, { time: '18:30', getTitle: () => 'Zoning Board Meetings' }),
  createProgramme('dates with document links under a heading', '<h2>Sitzungen des Bauausschusses</h2><table>%</table>',
    (event) => `<tr><td>${event.german}2026</td><td>20:00 Uhr</td><td><a href="${event.href}.pdf">Tagesordnung (PDF)</a></td></tr>`, { ...GERMAN_EVENING, getTitle: () => 'Sitzungen des Bauausschusses' }),
  createProgramme('dates separated by <br> under a heading', '<h3>Commission meetings</h3><p>%</p>',
    (event) => `${event.english}, 2026<br>`, { getTitle: () => 'Commission meetings' }),
  createProgramme('US dates with dashes', '<ul>%</ul>',
    (event) => `<li>${event.month}-${event.day}-2026 <a href="${event.href}">${event.title}</a></li>`),
  createProgramme('year first with slashes', '<ul>%</ul>',
    (event) => `<li><span>${event.date.replaceAll('-', '/')}</span> <a href="${event.href}">${event.title}</a></li>`),
  createProgramme('presenter line before a plain title', '%',
    (event) => `<a class="x1" href="${event.href}"><div>${event.weekday} ${event.german}26</div><div>Radio Eins präsentiert</div><div>${event.title}</div><div>Einlass 19:00 Beginn 20:00</div></a>`, GERMAN_EVENING),
  createProgramme('category label before a plain title', '%',
    (event, index) => `<div class="x1"><div>${event.weekday} ${event.german} 20:00</div><div>${index === 2 ? 'Lesung' : 'Konzert'}</div><div>${event.title}</div><a href="${event.href}">Tickets</a></div>`, GERMAN_EVENING),
  createProgramme('date heading and title heading as siblings', '<div>%</div>',
    (event) => `<h3>${event.weekday}, ${event.german}2026</h3><h2>${event.title}</h2><p>Ein Abend mit Gästen aus der Nachbarschaft.</p><p>Beginn: 20 Uhr</p><hr>`, GERMAN_EVENING),
  createProgramme('date and title in sibling columns', '<div class="grid">%</div>',
    (event) => `<div class="left">${event.weekday} ${event.german}<br>20:00</div><div class="right"><h4>${event.title}</h4><p>Support: Gäste</p></div>`, GERMAN_EVENING),
  createProgramme('definition list with the time in the term', '<dl>%</dl>',
    (event) => `<dt>${event.english}, 2026, 7 pm</dt><dd><a href="${event.href}">${event.title}</a></dd>`, { time: '19:00' }),
  createProgramme('date in a data attribute of a child', '%',
    (event) => `<div class="card"><div data-date="${event.date}"><span>${event.day}</span></div><h3>${event.title}</h3><p>20:00</p></div>`, GERMAN_EVENING),
  createProgramme('date only in the link', '%',
    (event) => `<div class="card"><span>${event.weekday} ${event.day}</span><h3><a href="/e/${event.date}-${toSlug(event.title)}">${event.title}</a></h3><p>20:00</p></div>`, GERMAN_EVENING),
  createProgramme('month, weekday and day in separate elements', '%',
    (event) => `<div class="card"><div><i>${event.english.slice(0, 3)}</i><i>${event.weekday}</i><i>${event.day}</i></div><h3>${event.title}</h3><p>8pm</p></div>`, { time: '20:00' }),
  createProgramme('a longer news list in the sidebar', `<div class="shows">%</div><aside><ul>${[1, 2, 3, 4, 5, 6, 7, 8, 9].map((day) => `<li class="post"><h4><a href="/n/${day}">House news, part ${day}</a></h4>${10 - day}.02.2026</li>`).join('')}</ul></aside>`,
    (event) => `<div class="show"><b>${event.title}</b> <span>${event.german}2026 20:00</span></div>`, GERMAN_EVENING),
  createProgramme('an archive heading with last year’s dates', '<h2>2026 meetings</h2><ul>%</ul><h2>2025 meetings</h2><ul><li>May 6 - Finance Committee</li><li>June 3 - Audit Committee</li></ul>',
    (event) => `<li>${event.english} - ${event.title}</li>`),
  createProgramme('accordion', '%',
    (event) => `<details><summary>${event.weekday} ${event.german} – ${event.title}</summary><p>Beginn 20 Uhr</p><p><strong>Eintritt</strong> 10 €</p></details>`, GERMAN_EVENING),
  createProgramme('Spanish table with the place before the title', '<table><tr><th>Fecha</th><th>Hora</th><th>Lugar</th><th>Actividad</th></tr>%</table>',
    (event) => `<tr><td>${event.day}/${event.month}/2026</td><td>20:30 h</td><td>Casa de Cultura</td><td>${event.title}</td></tr>`, { language: 'es', time: '20:30' }),
  createProgramme('title split by inline markup', '%',
    (event) => `<div class="gig"><div class="day">${event.german}26 20:00</div><div class="gig-title">${event.title} <em>und</em> Gäste</div></div>`, { ...GERMAN_EVENING, getTitle: (event) => `${event.title} und Gäste` }),
  createProgramme('paragraphs of dates under a bold line', '<p><strong>Library Board</strong></p>%',
    (event) => `<p>${event.english}, 2026, 9:00 a.m. <a href="${event.href}.pdf">Agenda</a> | <a href="${event.href}-m.pdf">Minutes</a></p>`, { time: '09:00', getTitle: () => 'Library Board' }),
  createProgramme('labelled fields', '%',
    (event) => `<div class="row"><div><b>Date:</b> ${event.english}, 2026</div><div><b>Time:</b> 6:00 PM</div><div><b>Meeting:</b> ${event.title}</div><div><b>Location:</b> Room 4</div></div>`, { time: '18:00' }),
 createProgramme('lines that end with their date','<p>%</p>',event=>`${event.title} – ${event.english}, 2026<br>`),
 createProgramme('French lines with an article before the date','<div>%</div>',event=>`<strong>Le ${event.day} ${event.month===3?'mars':'avril'} à 20h30</strong> : ${event.title}<br>`,{language:'fr',time:'20:30'}),
 createProgramme('two rows per event','<table>%</table>',event=>`<tr><td><b>${event.weekday} ${event.german}2026 20:00</b></td></tr><tr><td><a href="${event.href}">${event.title}</a><br>Rock aus Berlin</td></tr>`,GERMAN_EVENING),
  createProgramme('a bold title above each date line', '<p>%</p>', (event) => `<b>${event.title}</b><br>${event.german}2026, 20 Uhr<br>Mit Gästen<br>`, GERMAN_EVENING),
];

export const LIST_STRUCTURES: StructureSample[] = [
 createList('date in an element of the link','<ul>%</ul>',story=>`<li><a href="${story.href}"><span>0${story.day}.03.2026</span> ${story.title}</a></li>`,{language:'de'}),
 createList('date at the end of the link','<ul>%</ul>',story=>`<li><a href="${story.href}.pdf">${story.title} (${story.english})</a></li>`),
  createList('table with a plain title and a "PDF" link', '<table>%</table>',
    (story) => `<tr><td>03/0${story.day}/2026</td><td>${story.title}</td><td><a href="${story.href}.pdf">PDF</a></td></tr>`),
  createList('table with a plain title and an "Agenda" link', '<table>%</table>',
    (story) => `<tr><td>${story.english}</td><td>${story.title}</td><td><a href="/files/${story.day}.pdf">Agenda</a></td></tr>`),
  createList('lines separated by <br>', '<p>%</p>',
    (story) => `${story.english} - <a href="${story.href}">${story.title}</a><br>`),
  createList('date after the link, separated by <br>', '<p>%</p>',
    (story) => `<a href="${story.href}">${story.title}</a> (${story.english})<br>`),
  createList('definition list', '<dl>%</dl>',
    (story) => `<dt>${story.english}</dt><dd><a href="${story.href}">${story.title}</a></dd>`),
  createList('date in the link text', '<ul>%</ul>',
    (story) => `<li><a href="${story.href}">${story.english}: ${story.title}</a></li>`),
  createList('date row above each title row', '<table>%</table>',
    (story) => `<tr><td>${story.english}</td></tr><tr><td><a href="/item.aspx?id=${story.day}">${story.title}</a></td></tr>`),
  createList('a heading per day above a list', '%',
    (story) => `<h3>${story.english}</h3><ul><li><a href="${story.href}">${story.title}</a></li></ul>`),
  createList('utility classes and a link around the card', '<div class="grid gap-4">%</div>',
    (story) => `<a class="flex md:p-4" href="${story.href}"><div class="text-xs">Press release</div><div class="text-xs">${story.english}</div><div class="font-bold">${story.title}</div><div>The statement was published by the press office.</div></a>`),
  createList('bold title and a "more" link', '%',
    (story) => `<p><strong>${story.title}</strong><br>${story.english}<br>The statement was published by the press office. <a href="${story.href}">more</a></p>`),
  createList('a class per card', '%',
    (story) => `<div class="${toSlug(story.title)} post"><h3><a href="${story.href}">${story.title}</a></h3><span>${story.english}</span></div>`),
  createList('file list with sizes', '<ul>%</ul>', (story) => `<li><a href="${story.href}.pdf">${story.title} (PDF, 230 KB)</a> ${story.english}</li>`),
  createList('dates with attachment links only', '<table>%</table>', (story) => `<tr><td>${story.english}</td><td><a href="/files/${story.day}.pdf">Minutes</a></td></tr>`, { getTitle: (story) => `Minutes, ${story.english}` }),
  createList('links that are dates', '<h2>Council minutes</h2><ul>%</ul>',
    (story) => `<li><a href="/files/minutes-${story.day}.pdf">${story.english}</a></li>`, { getTitle: (story) => story.english }),
];
