import type { Language } from '../../../shared/language.ts';
import { removeAccents } from '../../../shared/search-text.ts';

// The index holds words as they are written, so that quotes and prefixes stay exact. A search therefore generates a
// word's other forms, which a stemmer cannot do. A form that does not exist finds nothing, and costs one index lookup.

/** A word that consists of a stem and one of `endings` also has the forms with the other endings. */
interface Paradigm {
  stem: RegExp;
  endings: string[];
}

/** `endings` is a list separated by spaces, in which `-` is the empty ending. */
const createParadigm = (stem: RegExp, endings: string): Paradigm => ({
  stem,
  endings: endings.split(' ').map((ending) => (ending === '-' ? '' : ending)),
});

/** Only these take -er. For any other word it forms another noun: "Bau" and "Bauer", "Müll" and "Müller". */
const GERMAN_ER_PLURALS = `amt bad band bild blatt brett buch dach denkmal dorf fach feld geist geld gesicht glas glied gott
  grab gut haus holz huhn kalb kind kleid kraut land licht lied loch mann nest rad rand rind schild schloss tal tuch tum
  volk wald wort`;
const GERMAN_ADJECTIVES = `isch lich ig al ell iv bar sam los haft neu alt frei gross gut hoh jung klein lang schwer stark
  abgeordnet angeklagt deutsch tot verletzt vermisst`;
/** For other words that end in a consonant, -e forms another noun: "port" and "porte". */
const FRENCH_ADJECTIVES = 'chaud fort froid grand gratuit haut lourd meilleur mineur mort petit rieur saint';

const matchWordEnd = (words: string): RegExp => new RegExp(`(?:${words.split(/\s+/).join('|')})$`);

/** Words that only look inflected. They are stems in every language: "Haus" is not a form of "hau", nor "Wien" of "wie". */
const BASE_FORMS =
  /(?:haus|maus|gleis|kreis|preis)$|^(?:bayern|hamas|wien|cours|dans|fois|mais|mois|paris|pays|sans|sous|vers|evening|news)$/;

/** Frequent words that are never a form of another word, as "war" would be of "Ware". */
const FUNCTION_WORDS: Record<Language, RegExp> = {
  de: /^(?:auf|das|dass|der|die|ein|mehr|nicht|schon|seit|trotz|uber|war|wegen|wie|will)$/,
  fr: /^(?:dans|entre|par|sur)$/,
  es: /^(?:como|para|tras)$/,
  en: /^(?:can|even|his|out|will)$/,
};

/** Stems are matched without their accents. */
const PARADIGMS: Record<Language, Paradigm[]> = {
  de: [
    createParadigm(/^.{2,}[^e]$/, '- e en es s'),
    createParadigm(/^.{2,}e[lr]$/, '- n s'),
    createParadigm(matchWordEnd(GERMAN_ER_PLURALS), '- e er ern es s'),
    createParadigm(matchWordEnd(GERMAN_ADJECTIVES), '- e em en er es'),
    createParadigm(/^.{3,}in$/, '- nen'),
    createParadigm(/(?:nis|bus)$/, '- se sen ses'),
    createParadigm(/^.{4,}$/, 'um ums en'),
    createParadigm(matchWordEnd('dram firm them vill'), 'a as en'),
    createParadigm(matchWordEnd('kont risik'), 'o os en'),
    createParadigm(/vir$/, 'us en'),
    createParadigm(/(?:[ei]e|[^aeiou]{2}e)$/, '- n s'),
  ],
  fr: [
    createParadigm(/^.{2,}[^sxz]$/, '- s'),
    createParadigm(/(?:au|eu|ou)$/, '- x'),
    createParadigm(/^.{3,}$/, 'al ale ales aux'),
    createParadigm(/^.{3,}$/, 'ail ails aux'),
    createParadigm(/^.{3,}$/, 'é ée és ées'),
    createParadigm(/^.{3,}$/, 'if ifs ive ives'),
    createParadigm(/^.{3,}(?:ien|een|el)$/, '- s ne nes le les'),
    createParadigm(/^.{3,}(?:ant|ent|ain|ier)$/, '- s e es'),
    createParadigm(/^.{3,}(?:ais|ois)$/, '- e es'),
    createParadigm(matchWordEnd(FRENCH_ADJECTIVES), '- s e es'),
  ],
  es: [
    createParadigm(/^.{2,}[aeiou]$/, '- s'),
    createParadigm(/^.{2,}[dijlnrsuy]$/, '- es'),
    createParadigm(/^.{2,}$/, 'z ces'),
    createParadigm(/^.{3,}(?:ad|id|an|ic|iv|os|er)$/, 'o a os as'),
    createParadigm(/^.{3,}(?:or|ol)$/, '- a es as'),
  ],
  en: [
    createParadigm(/^.{2,}[^sxz]$/, '- s'),
    createParadigm(/^.+(?:[sxzo]|[cs]h)$/, '- es'),
    createParadigm(/^.+[^aeiou]$/, 'y ies ied ying'),
    // A short stem doubles its last consonant instead: "planned" is from "plan", and "planed" from "plane".
    createParadigm(/^(?![^aeiou]*[aeiou][^aeiouwxy]$).{2,}[^e]$/, '- s ed ing'),
    createParadigm(/^.{2,}[^aeio]$/, 'e es ed ing'),
    ...Array.from('bdglmnprt', (last) =>
      createParadigm(/[^aeiou][aeiou]$/, `${last} ${last}s ${last}${last}ed ${last}${last}ing`),
    ),
  ],
};

const isValidForm = (word: string, ending: string): boolean =>
  ending === '' || !BASE_FORMS.test(removeAccents(word));

/** Returns the other forms that lower-case `word` has if it is in `language`: plurals, cases, genders and English tenses. */
export function listInflections(word: string, language: Language): string[] {
  if (/\d/.test(word)) return [];
  const forms = new Set<string>();
  for (const { stem: stemPattern, endings } of PARADIGMS[language]) {
    for (const ending of endings.filter((each) => word.endsWith(each) && isValidForm(word, each))) {
      const stem = word.slice(0, word.length - ending.length);
      if (!stemPattern.test(removeAccents(stem))) continue;
      for (const other of endings) if (isValidForm(stem + other, other)) forms.add(stem + other);
    }
  }
  forms.delete(word);
  return [...forms].filter((form) => !FUNCTION_WORDS[language].test(removeAccents(form)));
}
