import { getCapabilities } from '../../../crawler/source-kind.ts';
import type { ImportHook } from '../../stories/import/import-hook.ts';
import { ALL_SUBJECTS } from '../model/channel.ts';
import { insertOutboxRows } from '../queries/outbox.ts';
import { listSubscriptions } from '../queries/subscriptions.ts';
import { createOutboxRow, createStoryItem } from './outbox-rows.ts';

export const enqueueDocumentChanges: ImportHook = ({ db, clock }, { source, isFirstRead, added }) => {
  if (isFirstRead || getCapabilities(source.kind).content !== 'revisions') return;
  const rows = listSubscriptions(db, 'document')
    .filter(({ subjectId }) => subjectId === source.id || subjectId === ALL_SUBJECTS)
    // The first row for a channel wins, so the document's own subscription must precede the general one.
    .sort((a, b) => b.subjectId - a.subjectId)
    .flatMap((subscription) =>
      added.map(({ id }) => createOutboxRow(subscription, createStoryItem(source.id, id))),
    );
  insertOutboxRows(db, rows, clock.now());
};
