import type { DocumentLine, DocumentRules } from './model/rules.ts';
import type { DocumentVersion } from './model/document.ts';
import { markChanged } from '../../platform/database/changes.ts';
import { JSON_LIST_SQL, type Db } from '../../platform/database/connection.ts';
import { decodeJson, schema } from '../../platform/database/stored-json.ts';

export interface WatchedDocument {
  /** The story that holds its whole text, unless that was deleted. */
  storyId: number | null;
  /** Digest of the text or, for a scanned PDF, of the file. */
  digest: string;
  readAt: number;
  /** The rules under which its text was selected. */
  rules: DocumentRules;
  /** The selector of the part that its text was taken from. */
  selector: string | null;
  /** A sample of the lines that are ignored by default or by prefix. */
  ignoredLines: DocumentLine[];
}

const { array, asStored, nullable, object, withDefault } = schema;
const rulesSchema = object<DocumentRules>({ watchedKinds: array(), ignoredPrefixes: array() });
const linesSchema = array(object<DocumentLine>({ text: asStored, kind: asStored }));
const versionSchema = nullable(
  object<DocumentVersion>({
    since: nullable(),
    passages: array(object({ context: nullable(), before: asStored, after: asStored })),
    omitted: withDefault(0),
    gap: nullable(),
  }),
);

type DocumentRow = Omit<WatchedDocument, 'rules' | 'ignoredLines'> &
  Record<'rules' | 'ignoredLines', string | null>;

export function findDocument(db: Db, sourceId: number): WatchedDocument | undefined {
  const row = db.get<DocumentRow>(
    `select story_id as storyId, digest, read_at as readAt, rules, selector, ignored_lines as ignoredLines
     from documents where source_id = ?`,
    sourceId,
  );
  return (
    row && {
      ...row,
      rules: decodeJson(row.rules, rulesSchema),
      ignoredLines: decodeJson(row.ignoredLines, linesSchema),
    }
  );
}

export function saveDocument(db: Db, sourceId: number, document: WatchedDocument): void {
  db.run(
    `replace into documents (source_id, story_id, digest, read_at, rules, selector, ignored_lines)
     values (:sourceId, :storyId, :digest, :readAt, :rules, :selector, :ignoredLines)`,
    {
      ...document,
      sourceId,
      rules: JSON.stringify(document.rules),
      ignoredLines: JSON.stringify(document.ignoredLines),
    },
  );
}

export function getDocumentRules(db: Db, sourceId: number): DocumentRules {
  return decodeJson(
    db.value<string | null>('select document_rules from sources where id = ?', sourceId),
    rulesSchema,
  );
}

/** Clears the validators too: the next read must return the body, so that the stored text follows `rules`. */
export function saveDocumentRules(db: Db, sourceId: number, rules: DocumentRules): void {
  db.run(
    'update sources set document_rules = ?, etag = null, last_modified = null where id = ?',
    JSON.stringify(rules),
    sourceId,
  );
  markChanged(db, 'sources');
}

export function findVersion(db: Db, storyId: number): DocumentVersion | null {
  return decodeJson(
    db.value<string>('select version from document_versions where story_id = ?', storyId),
    versionSchema,
  );
}

export function saveVersion(db: Db, storyId: number, version: DocumentVersion): void {
  db.run('insert into document_versions (story_id, version) values (?, ?)', storyId, JSON.stringify(version));
}

/**
 * Deletes the stored document, sitemap and layout state of `sourceIds`, so that their next read is a first read. Versions are
 * deleted with their stories.
 */
export function eraseSourceDocuments(db: Db, sourceIds: number[]): void {
  for (const table of ['documents', 'sitemap_files', 'list_layouts', 'programme_layouts']) {
    db.run(`delete from ${table} where source_id in ${JSON_LIST_SQL}`, JSON.stringify(sourceIds));
  }
  // A layout warning quotes the page.
  db.run(
    `update sources set problem = null where id in ${JSON_LIST_SQL} and problem ->> '$.params.headline' is not null`,
    JSON.stringify(sourceIds),
  );
}
