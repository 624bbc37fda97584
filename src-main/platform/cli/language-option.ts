import { Option } from 'commander';
import { LANGUAGES } from '../../shared/language.ts';

export const createLanguageOption = (): Option =>
  new Option('--lang <language>', 'the language of the page').choices(LANGUAGES);
