import type { AppContext } from '../../app-context.ts';
import { hasSuffixTerm, parseQuery } from './model/query.ts';
import { hasVocabularyBacklog } from './queries/vocabulary.ts';

/** Adds the words of all stories indexed so far to the vocabulary. */
export async function updateVocabulary(context: AppContext): Promise<void> {
  const { db, dataDir } = context;
  if (!hasVocabularyBacklog(db)) return;
  await context.runExclusive('vocabulary', async () => {
    if (hasVocabularyBacklog(db)) await context.longJobs.run('fillVocabulary', dataDir, db.waitingWrites);
  });
}

/** Call it before searching the archive for `queries`: a term that starts with `*` needs a current vocabulary. */
export async function prepareQueries(context: AppContext, ...queries: string[]): Promise<void> {
  if (queries.some((query) => query.includes('*') && hasSuffixTerm(parseQuery(query))))
    await updateVocabulary(context);
}
