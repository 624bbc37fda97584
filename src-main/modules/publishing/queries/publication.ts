import type { Language } from '../../../shared/language.ts';
import type { Publication } from '../model.ts';
import { markChanged } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import { decodeProblem } from '../../../platform/database/stored-json.ts';

export function getPublication(db: Db): Publication {
  const row = db.get<Record<keyof Publication, string | null>>(
    'select folder, address, problem from publication',
  )!;
  return { ...row, problem: decodeProblem(row.problem) };
}

export function savePublication(db: Db, changes: Partial<Publication>): void {
  db.transaction(() => {
    const { folder, address, problem } = { ...getPublication(db), ...changes };
    db.run(
      'update publication set folder = ?, address = ?, problem = ?',
      folder,
      address,
      problem && JSON.stringify(problem),
    );
    markChanged(db, 'publications');
  });
}

/** Call it before writing to `directory`, so that a later takedown reaches it. */
export function recordPublicationDirectory(db: Db, directory: string): void {
  db.run(
    `update publication set directories = json_insert(directories, '$[#]', :directory)
     where :directory not in (select value from json_each(directories))`,
    { directory },
  );
}

/** The directories that were published to, except the current one. */
export function listFormerDirectories(db: Db): string[] {
  return db.column('select value from publication, json_each(directories) where value is not folder');
}

/** Whether any of the events is deleted or hidden. */
export function includesWithdrawnEvent(db: Db, eventIds: number[]): boolean {
  const sql = 'select 1 from json_each(?) where value not in (select event_id from event_views)';
  return db.value(sql, JSON.stringify(eventIds)) !== undefined;
}

export function getInstallationKey(db: Db): string {
  return db.value<string>('select desk_key from publication')!;
}

/** Returns the town's publication language, which defaults to the app's language. */
export function getTownLanguage(db: Db, townId: number): Language {
  const townLanguage = db.value<Language>('select language from town_languages where town_id = ?', townId);
  return townLanguage ?? getSettings(db)['desk.language'];
}

export function saveTownLanguage(db: Db, townId: number, language: Language): void {
  db.transaction(() => {
    db.run('replace into town_languages (town_id, language) values (?, ?)', townId, language);
    markChanged(db, 'publications');
  });
}

/**
 * The state of the last write to a site's directory. `basis` and `inputs` are fingerprints, the second
 * slower to compute and more stable than the first. If either is unchanged, the files are up to date.
 */
export interface WrittenTown {
  slug: string;
  /** Fingerprint of the town's settings, the current day, and the change version of all events. */
  basis: string;
  /** Like `basis`, but covering only the town's published events. */
  inputs: string;
  /** Fingerprint of the files' contents. */
  digest: string;
  /** Fingerprint of the files' metadata after the last write. */
  signature: string;
  events: number;
  writtenAt: number;
}

export function getWrittenTowns(db: Db): Map<string, WrittenTown> {
  const rows = db.all<WrittenTown>(
    'select slug, basis, inputs, digest, signature, events, written_at as writtenAt from written_towns',
  );
  return new Map(rows.map((row) => [row.slug, row]));
}

export function saveWrittenTown(db: Db, written: WrittenTown): void {
  db.transaction(() => {
    db.run(
      `replace into written_towns (slug, basis, inputs, digest, signature, events, written_at)
       values (@slug, @basis, @inputs, @digest, @signature, @events, @writtenAt)`,
      written,
    );
    markChanged(db, 'publications');
  });
}

export function deleteWrittenTown(db: Db, slug: string): void {
  db.transaction(() => {
    db.run('delete from written_towns where slug = ?', slug);
    markChanged(db, 'publications');
  });
}
