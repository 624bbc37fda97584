import { parseLanguageTag } from '../../shared/language.ts';
import type { Settings } from '../../shared/settings.ts';
import { memoizeByTopic, markChanged } from './changes.ts';
import type { Db } from './connection.ts';
import { decodeJson, schema } from './stored-json.ts';

function loadSettings(db: Db): Settings {
  const system = new Intl.DateTimeFormat().resolvedOptions();
  const stored = db.all<{ key: string; value: string }>('select key, value from settings');
  return {
    'newsroom.name': '',
    'bot.name': 'Copytaster',
    'bot.infoUrl': '',
    'bot.contact': '',
    'bot.signatureAgent': '',
    'desk.language': parseLanguageTag(system.locale) ?? 'en',
    'desk.timeZone': system.timeZone ?? 'UTC',
    'desk.pictures': true,
    'desk.url': '',
    'desk.setUp': false,
    'network.allowPrivate': [],
    ...Object.fromEntries(stored.map(({ key, value }) => [key, decodeJson(value, schema.asStored)])),
  };
}

export function getSettings(db: Db): Settings {
  return memoizeByTopic(db, 'settings', loadSettings);
}

export function saveSettings(db: Db, settings: Partial<Settings>): void {
  db.transaction(() => {
    for (const [key, value] of Object.entries(settings)) {
      db.run('replace into settings (key, value) values (?, ?)', key, JSON.stringify(value));
    }
    markChanged(db, 'settings');
  });
}
