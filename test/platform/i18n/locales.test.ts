import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MESSAGES } from '../../../src-main/locales/index.ts';
import { createTranslator } from '../../../src-main/platform/i18n/index.ts';
import { type Language, LANGUAGES } from '../../../src-main/shared/language.ts';

const LOCALES_DIR = join(import.meta.dirname, '../../../src-main/locales');
const PLURAL_SUFFIX = /_(?:zero|one|two|few|many|other)$/;

function listMessages(language: Language): { key: string; text: string }[] {
  return Object.entries<Record<string, string>>(MESSAGES[language]).flatMap(([area, messages]) =>
    Object.entries(messages).map(([name, text]) => ({ key: `${area}.${name}`, text })),
  );
}

const englishTexts = new Map(listMessages('en').map(({ key, text }) => [key, text]));

const extractPlaceholders = (text = '') => [...new Set(text.match(/\{\{.*?\}\}/g))].toSorted().join(' ');

describe.each(LANGUAGES)('%s', (language) => {
  const messages = listMessages(language);

  test('index.ts exports every JSON file of its directory', () => {
    const files = readdirSync(join(LOCALES_DIR, language)).filter((name) => name.endsWith('.json'));
    const exported = Object.keys(MESSAGES[language]).map((area) => `${area}.json`);
    expect(exported.toSorted()).toEqual(files.toSorted());
  });

  test('has exactly the English keys, with every plural category of the language', () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const expectedKeys = [...englishTexts.keys()].flatMap((key) =>
      PLURAL_SUFFIX.test(key)
        ? pluralCategories.map((category) => key.replace(PLURAL_SUFFIX, `_${category}`))
        : [key],
    );
    expect(messages.map(({ key }) => key).toSorted()).toEqual([...new Set(expectedKeys)].toSorted());
  });

  test('every message is non-empty and has the same placeholders as in English', () => {
    const inconsistent = messages.filter(({ key, text }) => {
      const englishText = englishTexts.get(key) ?? englishTexts.get(key.replace(PLURAL_SUFFIX, '_other'));
      return text.trim() === '' || extractPlaceholders(text) !== extractPlaceholders(englishText);
    });
    expect(inconsistent).toEqual([]);
  });

  test('no placeholder has unbalanced braces', () => {
    expect(messages.filter(({ text }) => /\{\{|\}\}/.test(text.replace(/\{\{[^{}]+\}\}/g, '')))).toEqual([]);
  });
});

test.each([
  ['fr', /^1\s000\s000 notes$/],
  ['es', /^1\.000\.000 notas$/],
] as const)('%s translates a count of one million, which selects `_many`', (language, expected) => {
  expect(createTranslator(language)('annotations.noteCount', { count: 1_000_000 })).toMatch(expected);
});
