import { expect, test } from 'vitest';
import { parseAnnouncement } from '../../src-main/parsers/events/announcement.ts';

const parseText = (text: string, country = 'DE') =>
  parseAnnouncement(text, { timeZone: 'Europe/Berlin', country, now: Date.UTC(2026, 2, 2, 10) });

test.for([
  {
    name: 'a German press release',
    text: `Pressemitteilung
Neustadt, 2. März 2026
Frühlingskonzert des Musikvereins
Anmeldung bis 15. März. Am Samstag, 21. März, spielt der Verein um 19.30 Uhr in der Stadthalle, Hauptstraße 12. Einlass ab 19 Uhr. Karten kosten 12 €.
Mehr unter www.musikverein.example/konzert.`,
    expected: {
      title: 'Frühlingskonzert des Musikvereins',
      date: '2026-03-21',
      time: '19:30',
      doors: '19:00',
      location: 'Stadthalle, Hauptstraße 12',
      price: '12 €',
      url: 'https://www.musikverein.example/konzert',
    },
  },
  {
    name: 'a German letter',
    text: `Sehr geehrte Damen und Herren,
wir laden im Rahmen der Kulturtage zur Lesung „Nachts am Fluss“ am 9.4. um 18 Uhr im Alten Rathaus ein. Eintritt frei.`,
    expected: {
      title: 'Nachts am Fluss',
      date: '2026-04-09',
      time: '18:00',
      location: 'Alten Rathaus',
      price: 'Eintritt frei',
    },
  },
  {
    name: 'a French announcement',
    text: `Loto de printemps
Le comité organise son loto le dimanche 5 avril de 14h à 18h30 à la salle des fêtes de Seyssuel. Entrée libre.`,
    expected: {
      title: 'Loto de printemps',
      date: '2026-04-05',
      time: '14:00',
      endTime: '18:30',
      location: 'salle des fêtes de Seyssuel',
      price: 'Gratuit',
    },
  },
  {
    name: 'a Spanish poster',
    text: `🎭 Feria del Libro
📅 Del 23 al 26 de abril, a las 10:00
📍 Plaza Mayor
Precio: gratis para socios`,
    expected: {
      title: 'Feria del Libro',
      date: '2026-04-23',
      endDate: '2026-04-26',
      time: '10:00',
      location: 'Plaza Mayor',
      price: 'gratis para socios',
    },
  },
  {
    name: 'Spanish prose',
    text: `Concierto de primavera
La banda tocará el sábado 14 de marzo a las 20:30 en el Teatro Principal. Entradas a 8 euros.`,
    expected: { date: '2026-03-14', time: '20:30', location: 'Teatro Principal', price: '8 euros' },
  },
  {
    name: 'a forwarded e-mail in the United States',
    country: 'US',
    text: `From: Club <club@post.example>
Date: Tue, Mar 3, 2026 at 9:14 AM
Subject: Fwd: Spring Plant Sale

Hi all,
Join us on 4/11 from 9am to 1pm at the Bond Park Community Center. Tickets are $5: https://club.example/2026/03/05/sale`,
    expected: {
      title: 'Spring Plant Sale',
      date: '2026-04-11',
      time: '09:00',
      endTime: '13:00',
      location: 'Bond Park Community Center',
      price: '$5',
      url: 'https://club.example/2026/03/05/sale',
    },
  },
  {
    name: 'a flyer that begins with its date',
    text: 'Friday 20 March, 8 pm | Corn Exchange\nAn Evening of Jazz',
    expected: { title: 'An Evening of Jazz', date: '2026-03-20', time: '20:00', location: 'Corn Exchange' },
  },
  {
    name: 'a poster with unlabelled lines',
    text: 'Vide-grenier\nDimanche 12 avril 2026\nde 8h à 17h\nPlace du Marché',
    expected: { title: 'Vide-grenier', time: '08:00', endTime: '17:00', location: 'Place du Marché' },
  },
  {
    name: 'a single sentence',
    text: 'Der Verein lädt am 22. März um 17 Uhr zum Frühlingskonzert in die Stadthalle ein.',
    expected: { title: 'Frühlingskonzert', date: '2026-03-22', location: 'Stadthalle' },
  },
  {
    name: 'a single line',
    text: 'Flohmarkt am 10.05., 9-14 Uhr auf dem Marktplatz',
    expected: {
      title: 'Flohmarkt',
      date: '2026-05-10',
      time: '09:00',
      endTime: '14:00',
      location: 'Marktplatz',
    },
  },
  {
    name: 'text with no date',
    text: 'Repair Café',
    expected: { title: 'Repair Café', date: '', time: '', location: '' },
  },
])('reads $name', ({ text, country, expected }) => {
  expect(parseText(text, country)).toMatchObject(expected);
});

test("the description has neither the title nor the sender's contact", () => {
  const { description } = parseText('Basar\nAm 21. März ist Basar.\n\nerika@post.example\nTel. 06321 123456');
  expect(description).toBe('Am 21. März ist Basar.');
});
