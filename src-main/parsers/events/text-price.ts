const NUMBER = String.raw`\d{1,4}(?:[.,]\d{3})*(?:[.,]\d{2}|[.,][-–])?(?![\d%]|[.,]\d)`;
const PREFIX_CURRENCY = String.raw`(?:[$£€]|(?:CHF|EUR|USD|Fr\.)\s?)`;
const SUFFIX_CURRENCY = String.raw`\s?(?:€|\$|(?:euros?|EUR|CHF|Franken|francs|pesos|dollars)(?!\p{L}))`;
const RANGE = String.raw`\s?(?:[-–]|to|bis|à|a)\s?`;
const AMOUNT =
  `(?:${PREFIX_CURRENCY}\\s?${NUMBER}(?:${RANGE}${PREFIX_CURRENCY}${NUMBER}|[-–]${NUMBER})?` +
  `|(?:${NUMBER}(?:${SUFFIX_CURRENCY})?${RANGE})?${NUMBER}${SUFFIX_CURRENCY})`;
const FROM = '(?:from|starting at|start at|ab|dès|à partir de|desde)';
const LABEL =
  `(?:admission(?: fee)?|entry(?: fee)?|tickets?(?: prices?)?|price|cost|(?:registration|course|class|program) fee|
eintritt(?:spreis)?|karten|preis|kosten(?:beitrag)?|(?:teilnahme|kurs)?gebühr|vvk|vorverkauf|abendkasse|
entrée|tarifs?(?: unique| plein)?|plein tarif|prix|billets?|entradas?|precios?|boletos?|valor|costo|coste)`.replaceAll(
    '\n',
    '',
  );
const VERB = '(?:is|are|costs?|only|beträgt|kostet|kosten|ist|est|es|de|cuestan?)';
/** A label must start its clause, so that "raffle tickets $5" and "parking cost: $5" do not match. */
const CLAUSE_START = String.raw`(?<=(?:^|[\n.!|•·,;:(–-])\s{0,3}(?:(?:the|der|die|le|la|las|el|general|adult) |l['’])?)`;

const LABELLED_PRICE = new RegExp(
  String.raw`${CLAUSE_START}${LABEL}(?:\s?:|(?: ${VERB}){1,2})?\s{0,3}((?:${FROM} )?${AMOUNT})(?! (?:off|more|extra|mehr|rabatt))`,
  'iu',
);
const PRICE_PER_PERSON = new RegExp(
  String.raw`(?<![\d.,])(${AMOUNT})(?: per person| ?/ ?person| pro person| par personne| por persona| admission| eintritt| l['’]entrée)`,
  'iu',
);
const ANY_AMOUNT = new RegExp(AMOUNT, 'iu');

/** By language: the price to show, and the phrases that state free admission. */
const FREE_PHRASES = (
  [
    [
      'Free',
      String.raw`free (?:admission|entry|entrance|of charge|to attend|event|and open to (?:the public|all|everyone)|& open to (?:the public|all))|` +
        String.raw`(?:admission|entry|attendance|event|program|programme|concert|class|workshop|tickets?) (?:is|are) free|` +
        String.raw`${CLAUSE_START}(?:admission|entry|cost|price|fee|tickets?):? free|(?<=^|\n)free(?=[.!]*(?:\n|$))`,
    ],
    [
      'Eintritt frei',
      String.raw`eintritt(?::| ist)? (?:frei|kostenlos)|freie[rm] eintritt|(?:teilnahme|veranstaltung)(?::| ist)? kosten(?:los|frei)|` +
        String.raw`(?<=^|\n)kosten(?:los|frei)(?=[.!]*(?:\n|$))`,
    ],
    [
      'Gratuit',
      String.raw`entrée (?:est )?(?:libre|gratuite)|accès (?:libre et )?gratuit|(?:tarif|prix) ?: gratuit|` +
        String.raw`(?<=^|\n|\. )gratuit(?=[.,!\n]|$| sur (?:inscription|réservation))`,
    ],
    [
      'Gratis',
      String.raw`entrada (?:es )?(?:libre|gratuita|gratis|liberada)|(?:actividad|evento|acceso) gratuit[ao]|precio: (?:gratis|gratuito)|` +
        String.raw`(?<=^|\n)(?:gratis|gratuito)(?=[.!]*(?:\n|$))`,
    ],
  ] as const
).map(([price, phrases]) => ({
  price,
  pattern: new RegExp(String.raw`(?<![\p{L}-])(?:${phrases})(?![\p{L}-])`, 'iu'),
}));

/** Limits free admission to some visitors, or denies it, in the same clause. */
const RESTRICTION =
  /(?<!\p{L})(?:not|no longer|isn['’]t|kein\p{L}*|nicht|pas|members?|mitglieder\p{L}*|adhérents?|socios|child(?:ren)?|kids|kinder\p{L}*|enfants?|niños|menores|students?|schüler\p{L}*|étudiants?|seniors|under|unter|moins de|with (?:\p{L}+ ){0,3}(?:admission|ticket|purchase|pass|membership)|(?:for|für|pour|para) (?!all|every|alle|tous|todos)\p{L}+|before|until|parking)(?!\p{L})/iu;
/** A cheap test that most texts fail. */
const PRICE_HINT = /[$£€]|free|frei|kosten|gratu?i|libre|liberada|euro?|chf|fr\.|fran[ck]|pesos|dollars|usd/i;
const OPTIONAL_PAYMENT = /donation|spende|donativo|prize|deposit|pfand|parking/i;
const UNIT = /^ (?:per|pro|par|por) (?!person)\p{L}+/iu;
const MAX_CLAUSE_LENGTH = 120;
const MAX_RATES_LENGTH = 60;

function getClause(text: string, start: number, end: number): string {
  const before = text
    .slice(Math.max(0, start - MAX_CLAUSE_LENGTH), start)
    .split(/[.!?;\n]/)
    .at(-1);
  const after = text.slice(end, end + MAX_CLAUSE_LENGTH).split(/[.!?;,\n]/, 1)[0];
  return `${before} ${after}`;
}

/** Further rates and a unit are part of the price: "$8 members, $12 non-members", "$100 per day". */
function extractAmount(text: string): string | null {
  const match = LABELLED_PRICE.exec(text) ?? PRICE_PER_PERSON.exec(text);
  if (!match) return null;
  const amount = match[1]!;
  const end = match.index + match[0].indexOf(amount) + amount.length;
  if (OPTIONAL_PAYMENT.test(getClause(text, match.index, end))) return null;
  const rest = text.slice(end, end + MAX_CLAUSE_LENGTH).split(/[.!;](?:\s|$)|\n/, 1)[0]!;
  if (!ANY_AMOUNT.test(rest)) return amount + (UNIT.exec(rest)?.[0] ?? '');
  return rest.length <= MAX_RATES_LENGTH ? (amount + rest).trim() : null;
}

/** Returns the price that `text` plainly states, such as "Tickets $15" or "Eintritt frei", else null. */
export function extractTextPrice(text: string): string | null {
  if (!PRICE_HINT.test(text)) return null;
  if (ANY_AMOUNT.test(text)) {
    // With an amount in the text, "free" may apply to a part of the event only.
    return extractAmount(text);
  }
  const free = FREE_PHRASES.find(({ pattern }) => {
    const match = pattern.exec(text);
    return match && !RESTRICTION.test(getClause(text, match.index, match.index + match[0].length));
  });
  return free?.price ?? null;
}
