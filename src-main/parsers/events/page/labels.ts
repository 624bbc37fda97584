import type { EventPageMetadata } from '../../model/events.ts';

const createLabelPattern = (names: string): RegExp =>
  new RegExp(`^(?:${names})s?(?!\\p{L})\\s*:?\\s*(.*)$`, 'iu');

const PRICE = createLabelPattern(
  'eintritt(?:spreise?)?|preise?|kosten|ticket|karten|tarif|prix|entrée|precio|entrada|valor|price|admission|cost',
);
const PRACTICAL = createLabelPattern(
  `anmeldung|reservierung|vorverkauf|alter(?:sempfehlung)?|barrierefrei(?:heit)?|treffpunkt|dauer|réservation|inscription|billetterie|âge|public|accessibilité|durée|rendez-vous|reserva|inscripci(?:ón|one)|edad|accesibilidad|duración|punto de encuentro|booking|registration|age|accessibility|duration|meeting point`,
);
const AMOUNT =
  /\d ?(?:[€$£]|eur|chf|clp|pesos)|[€$£] ?\d|(?<!\p{L})(?:frei|kostenlos|spende|gratuite?|libre|gratis|gratuit[oa]|liberada|free)(?!\p{L})/iu;
const TIME = String.raw`\s*:?\s*(?:um |ab |à |a las |at )?([01]?\d|2[0-3])(?:[:.]([0-5]\d)(?![.\d]\d)| ?h ?([0-5]\d)?| ?uhr|(?= ?[ap]m))(?: ?([ap])\.?m\b)?`;
const DOORS = new RegExp(
  String.raw`(?<!\p{L})(?:einlass|doors(?: open)?|ouverture des portes|apertura de puertas)${TIME}`,
  'iu',
);
const START_TIME = new RegExp(
  String.raw`(?<!\p{L})(?:beginn|uhrzeit|début|horaire|heure|hora|horario|inicio|comienzo|starts?|time)${TIME}`,
  'iu',
);

const MAX_LINE_LENGTH = 200;
const MAX_PRACTICAL_LINES = 5;

function extractTime(text: string, pattern: RegExp): string | null {
  const [, hours, minutes, frenchMinutes, meridiem] = pattern.exec(text) ?? [];
  if (!hours) return null;
  const hour = meridiem ? (Number(hours) % 12) + (meridiem.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes ?? frenchMinutes ?? '00'}`;
}

/**
 * Extracts labelled values such as "Eintritt: 5 €", as most small venues' pages have no structured data. A value may be
 * on the line after its label.
 */
export function extractLabelledFields(text: string): EventPageMetadata['labelled'] {
  const lines = text.split('\n').filter((line) => line !== '' && line.length <= MAX_LINE_LENGTH);
  let price: string | null = null;
  const practical = new Set<string>();
  lines.forEach((line, index) => {
    const nextLine = lines[index + 1] ?? '';
    const value = PRICE.exec(line)?.[1];
    // Phrases such as "Eintritt frei" and "Entrée libre" keep their label.
    const isPhrase = value && !/[:\d]/.test(line);
    if (value !== undefined && AMOUNT.test(value || nextLine)) price ??= isPhrase ? line : value || nextLine;
    if (PRACTICAL.test(line) && /^[^:]{1,25}:/.test(line))
      practical.add(line.endsWith(':') ? `${line} ${nextLine}` : line);
  });
  return {
    price,
    doors: extractTime(lines.join('\n'), DOORS),
    begins: extractTime(lines.join('\n'), START_TIME),
    practical: [...practical].slice(0, MAX_PRACTICAL_LINES).join('\n') || null,
  };
}
