export interface DemoStory {
  minutesAgo: number;
  title: string;
  /** Paragraphs. The feed has the first two, and the article page has all. */
  text: string[];
  author?: string;
  image?: 'town' | 'water' | 'hills';
}

export interface DemoPublisher {
  title: string;
  folder: string;
  language: string;
  stories: DemoStory[];
}

/** Fictional publishers and their stories, keyed by subdomain of `localhost`. */
export const DEMO_PUBLISHERS: Record<string, DemoPublisher> = {
  'estuary-courier': {
    title: 'Estuary Courier',
    folder: 'Local',
    language: 'en',
    stories: [
      {
        minutesAgo: 31,
        image: 'water',
        author: 'Transport desk',
        title: 'Night ferry to return in May after four years',
        text: [
          'The last crossing will leave the north quay at ten past one, after the harbour board and the county agreed to share the cost of a second crew.',
          'Shift workers at the cannery have had a 40-minute drive by the bridge since the service was cut. The trial runs for eighteen months, and needs 90 passengers a night to continue.',
          'Fares stay as they are by day, and season tickets will be valid. The board had asked for a night supplement, but dropped it when the county offered to pay for lighting on both slipways.',
          'The older of the two boats goes into dry dock in March for a new ramp. A timetable is to be published once the crew has been hired.',
        ],
      },
      {
        minutesAgo: 74,
        image: 'town',
        author: 'City desk',
        title: 'Market hall roof will cost twice the estimate, survey finds',
        text: [
          'Engineers found rust in eleven of the sixteen iron trusses, and say that the glass cannot go back until all have been replaced.',
          'Traders were promised a return by autumn. They now face a second winter in tents on the station car park.',
          'The council has set aside 1.9 million for the work. The survey puts it at 3.8 million, and the finance committee must find the difference or sell the building.',
        ],
      },
      {
        minutesAgo: 205,
        image: 'hills',
        title: 'Farmers warn of a late sowing as fields stay under water',
        text: [
          'A third of the land behind the east dyke has not drained since November.',
          'The drainage board has hired two more pumps, but says that the outfall can only run for four hours on each tide.',
        ],
      },
      {
        minutesAgo: 610,
        title: 'Library to open on Sundays for the exam season',
        text: ['The reading room will open from ten until four, staffed by volunteers, for eight weeks.'],
      },
      {
        minutesAgo: 700,
        image: 'town',
        title: 'Old customs house sold to a housing co-operative',
        text: [
          'Twenty-two flats are planned, a third of them at social rents. The clock tower stays open to the public.',
        ],
      },
      {
        minutesAgo: 4400,
        image: 'water',
        title: 'Lifeboat crew had its busiest year on record',
        text: ['The station answered 112 calls, most of them to walkers cut off by the tide.'],
      },
    ],
  },
  'county-hall': {
    title: 'County Hall press office',
    folder: 'Officials',
    language: 'en',
    stories: [
      {
        minutesAgo: 48,
        title: 'Consultation opens on merging three village schools',
        text: [
          'Parents have six weeks to comment on a plan for one new building at the crossroads, with 240 places.',
          'The three schools have 171 pupils between them, 60 fewer than ten years ago. Public meetings will be held in each village.',
        ],
      },
      {
        minutesAgo: 260,
        title: 'Gritting routes extended to the upland bus lines',
        text: ['Nineteen more kilometres of road will be treated before six in the morning.'],
      },
      {
        minutesAgo: 660,
        title: 'Auditors question payments for the bypass study',
        text: ['Four invoices were approved after the contract had ended, the annual audit letter says.'],
      },
      {
        minutesAgo: 7300,
        title: 'New recycling calendars are in the post',
        text: ['Collection days change for about one household in five.'],
      },
    ],
  },
  talbote: {
    title: 'Der Talbote',
    folder: 'Abroad',
    language: 'de',
    stories: [
      {
        minutesAgo: 57,
        image: 'hills',
        author: 'Lokalredaktion',
        title: 'Bürgerentscheid: Knappe Mehrheit für den Windpark am Grünberg',
        text: [
          'Mit 52 Prozent haben die Wählerinnen und Wähler den Bau von fünf Anlagen gebilligt. Die Beteiligung lag höher als bei der letzten Kommunalwahl.',
          'Die Gemeinde rechnet mit Pachteinnahmen von 400.000 Euro im Jahr. Die Gegner wollen das Artenschutzgutachten vor Gericht prüfen lassen.',
        ],
      },
      {
        minutesAgo: 330,
        image: 'town',
        title: 'Stadtwerke senken den Preis für Fernwärme',
        text: ['Ein durchschnittlicher Haushalt spart ab April rund 140 Euro im Jahr.'],
      },
      {
        minutesAgo: 5800,
        title: 'Freibad sucht Aufsichtskräfte',
        text: ['Ohne drei weitere Kräfte bleibt das Bad montags geschlossen.'],
      },
    ],
  },
  'echo-des-quais': {
    title: 'L’Écho des quais',
    folder: 'Abroad',
    language: 'fr',
    stories: [
      {
        minutesAgo: 96,
        title: 'Les ostréiculteurs réclament des analyses quotidiennes de l’eau',
        text: [
          'Après trois fermetures en un hiver, la profession demande que la station d’épuration publie ses rejets chaque matin.',
          'L’agglomération promet un bassin d’orage, mais pas avant deux ans.',
        ],
      },
      {
        minutesAgo: 640,
        image: 'town',
        title: 'Le cinéma du port rouvre avec deux salles',
        text: ['Repris par une association, il projettera ses premiers films au printemps.'],
      },
    ],
  },
  'diario-del-cerro': {
    title: 'Diario del Cerro',
    folder: 'Abroad',
    language: 'es',
    stories: [
      {
        minutesAgo: 140,
        image: 'hills',
        title: 'Los embalses de la comarca superan la mitad de su capacidad',
        text: [
          'Las lluvias del último mes permiten levantar las restricciones nocturnas en nueve municipios.',
          'Los regantes piden prudencia: los pozos siguen seis metros por debajo de su nivel habitual.',
        ],
      },
    ],
  },
  'harbour-police': {
    title: 'Harbour police',
    folder: 'Officials',
    language: 'en',
    stories: [
      {
        minutesAgo: 590,
        title: 'Appeal after outboard motors are taken from the marina',
        text: ['Seven engines were removed from boats on the outer pontoon in one night.'],
      },
    ],
  },
  'valley-radio': {
    title: 'Valley Radio',
    folder: 'Local',
    language: 'en',
    stories: [
      {
        minutesAgo: 680,
        image: 'hills',
        title: 'Hill race moves to June to spare nesting curlews',
        text: ['The organisers have also agreed a new route that avoids the top of the moor.'],
      },
    ],
  },
};
