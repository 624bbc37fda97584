import { expect, test } from 'vitest';
import { scoreLabel, scoreText, selectBest } from '../../../src-main/modules/events/categories/classifier.ts';
import { extractTextPrice } from '../../../src-main/parsers/events/text-price.ts';
import type { Language } from '../../../src-main/shared/language.ts';

/** Titles by expected category. Text after " @ " is the location. */
const TITLES: Record<Language, Record<string, string[]>> = {
  de: {
    music: [
      'Frühjahrskonzert des Posaunenchors',
      'Orgelmusik zur Marktzeit',
      'Chorprobe',
      'Jazzfrühschoppen',
    ],
    stage: ['Kabarettabend mit Eva Roth', 'Improtheater', 'Faust, Schauspiel von Goethe'],
    film: ['Sommerkino im Hof', 'Perfect Days @ Kommunales Kino'],
    exhibitions: ['Ausstellungseröffnung: Licht und Wasser', 'Vernissage'],
    books: ['Krimilesung', 'Lesekreis am Montag'],
    family: ['Bilderbuchkino', 'Kinderturnen', 'Vorlesestunde'],
    learning: ['Lichtbildvortrag über Island', 'Smartphone-Kurs für Einsteiger'],
    crafts: ['Stricktreff', 'Repair-Café'],
    games: ['Preisskat', 'Spieleabend'],
    sports: ['Stadtlauf', 'Wassergymnastik'],
    outdoors: ['Theaterführung', 'Kräuterwanderung', 'Nachtwächterrundgang'],
    health: ['Blutspendetermin', 'Selbsthilfegruppe Diabetes'],
    food: ['Weinprobe'],
    markets: ['Wochenmarkt', 'Messe Bauen und Wohnen'],
    festivals: ['Schützenfest', 'Osterfeuer'],
    nightlife: ['Ü30-Party', 'Tanztee'],
    community: ['Seniorennachmittag', 'Jahreshauptversammlung des Heimatvereins'],
    civic: ['Sitzung des Bauausschusses', 'Gemeinderatssitzung'],
    faith: ['Festgottesdienst', 'Heilige Messe'],
    none: ['Anette Olzon', 'Rathaus geschlossen', 'Lebenslauf', 'Kid Kapichi', 'Anonyme Runde @ Stadtkirche'],
  },
  fr: {
    music: ['Concert de l’harmonie municipale', 'Fête de la musique'],
    stage: ['Spectacle d’humour', 'Le Malade imaginaire, pièce de théâtre'],
    film: ['Ciné-débat', 'Projection en plein air'],
    exhibitions: ['Exposition de photographies'],
    books: ['Lecture à voix haute', 'Rencontre et dédicace'],
    family: ['L’heure du conte', 'Bébés lecteurs', 'Chasse aux œufs'],
    learning: ['Conférence sur le climat', 'Atelier numérique'],
    crafts: ['Atelier couture'],
    games: ['Loto de l’école', 'Concours de belote'],
    sports: ['Concours de pétanque', 'Marche nordique'],
    outdoors: ['Visite guidée du château', 'Randonnée pédestre'],
    health: ['Don du sang'],
    food: ['Dégustation de vins'],
    markets: ['Vide-greniers', 'Marché de Noël'],
    festivals: ['Feu d’artifice', 'Fête du village'],
    nightlife: ['Thé dansant'],
    community: ['Assemblée générale de l’amicale'],
    civic: ['Conseil municipal'],
    faith: ['Messe des Rameaux'],
    none: ['Les Ogres de Barback', 'Fermeture exceptionnelle'],
  },
  es: {
    music: ['Concierto de la banda municipal', 'Noche de flamenco'],
    stage: ['Monólogos en la plaza', 'Obra de teatro: Yerma'],
    film: ['Cine de verano'],
    exhibitions: ['Exposición de pintura'],
    books: ['Club de lectura', 'Presentación del libro «Mar adentro»'],
    family: ['Cuentacuentos', 'Taller infantil'],
    learning: ['Charla sobre pensiones', 'Curso de informática'],
    crafts: ['Taller de cerámica'],
    games: ['Torneo de ajedrez'],
    sports: ['Carrera popular', 'Partido de fútbol'],
    outdoors: ['Ruta de senderismo'],
    health: ['Donación de sangre'],
    food: ['Cata de vinos'],
    markets: ['Mercadillo semanal'],
    festivals: ['Fiestas patronales', 'Cabalgata de Reyes'],
    nightlife: ['Baile en el casino'],
    community: ['Jornada de puertas abiertas'],
    civic: ['Pleno ordinario'],
    faith: ['Misa solemne'],
    none: ['Vetusta Morla', 'Cerrado por obras'],
  },
  en: {
    music: ['Spring Concert', 'Jazz on the Lawn'],
    books: ['Mystery Book Club'],
    family: ['Toddler Storytime', 'LEGO Club'],
    learning: ['Lecture: The Silk Road', 'ESL Conversation Group'],
    games: ['Movie Trivia'],
    markets: ['Farmers’ Market', 'Friends of the Library Book Sale'],
    civic: ['Planning Board Meeting'],
    none: [
      'Office Closed',
      'Blue Hour',
      'Fetty Wap @ Wellmont Theater',
      'Open Evening @ Hall, 4 Church Street',
    ],
  },
};

const cases = Object.entries(TITLES).flatMap(([language, titles]) =>
  Object.entries(titles).flatMap(([category, texts]) => texts.map((text) => [language, text, category])),
);

test.each(cases)('%s: "%s" is %s', (language, text, category) => {
  const [title, location = null] = text.split(' @ ');
  const scores = scoreText({ title, location, description: null, url: null }, language as Language);
  expect(selectBest(scores) ?? 'none').toBe(category);
});

test('a text in another language than the newsroom’s is classified by its own', () => {
  const classify = (title: string, description: string | null) =>
    selectBest(scoreText({ title, description, location: null, url: null }, 'en'));
  expect(classify('Orgelkonzert', null)).toBe('music');
  expect(classify('Lecture', 'Venez écouter des textes avec nous dans le jardin.')).toBe('books');
  expect(classify('Nova', 'Das Trio spielt Jazz und Blues bei einem Konzert im Hof.')).toBe('music');
});

test.each([
  ['Eintritt frei', 'Eintritt frei'],
  ['Der Eintritt ist frei, Spenden sind willkommen.', 'Eintritt frei'],
  ['Eintritt: 12,50 €', '12,50 €'],
  ['Karten ab 19 Euro', 'ab 19 Euro'],
  ['Tickets $15', '$15'],
  ['Doors at 7. Tickets are $10-$25.', '$10-$25'],
  ['COST: $8 members, $12 non-members.', '$8 members, $12 non-members'],
  ['Cost: $100 per day', '$100 per day'],
  ['Free and open to the public.', 'Free'],
  ['Admission is free. Free parking too.', 'Free'],
  ['Entrée libre', 'Gratuit'],
  ['Tarif : 8 €', '8 €'],
  ['Entrada gratuita hasta completar aforo', 'Gratis'],
  ['Precio: 5 euros', '5 euros'],
  ['Free parking behind the hall', null],
  ['Sugar-free baking', null],
  ['A smoke-free event', null],
  ['Feel free to bring a friend', null],
  ['Admission is free for members', null],
  ['Kinder haben freien Eintritt', null],
  ['Eintritt frei für Kinder unter 6', null],
  ['Barrierefrei', null],
  ['Win $500 in prizes', null],
  ['Raffle tickets $5', null],
  ['Suggested donation of $10 per person', null],
  ['Tickets $5 off with this code', null],
  ['Parking gratuit', null],
])('the price in "%s" is %s', (text, price) => {
  expect(extractTextPrice(text)).toBe(price);
});

test.each([
  ['Children', 'family'],
  ['Nature', 'outdoors'],
  ['Worship', 'faith'],
])('the English label "%s" maps to %s on a German desk', (label, category) => {
  expect(selectBest(scoreLabel(label, 'de'))).toBe(category);
});

test.each([
  ['https://hall.example/concerts/123', 'music'],
  ['https://hall.example/de/programm/konzerte/nova', 'music'],
  ['https://hall.example/events/concerts', undefined],
  ['https://hall.example/?back=/concerts/123', undefined],
])('a directory in %s gives the category %s', (url, category) => {
  expect(selectBest(scoreText({ title: 'Nova', description: null, location: null, url }, 'de'))).toBe(
    category,
  );
});
