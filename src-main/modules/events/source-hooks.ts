import { getCapabilities } from '../../crawler/source-kind.ts';
import { ProblemError } from '../../shared/problem.ts';
import { parseUrlInput } from '../../shared/url.ts';
import { hasRole, type User } from '../../shared/user.ts';
import type { SourceHooks } from '../sources/hooks.ts';
import { findSourceByUrl } from '../sources/queries/sources.ts';
import { refreshSourceEvents } from './queries/removal.ts';
import { countEventsWithdrawnByRemoval } from './removal-impact.ts';
import { findTownSource, isRemovedAgendaSource } from './towns/queries.ts';
import { resolveTown } from './towns/source-settings.ts';

function requireEditor(user: User, context?: 'publication' | 'newTown'): void {
  if (!hasRole(user, 'editor')) throw new ProblemError('notAllowed', context && { context });
}

/** Only an editor may make a change that affects a publication or the limits promised to publishers. */
export const eventSourceHooks: SourceHooks = {
  refreshContent: refreshSourceEvents,
  countWithdrawnEvents: countEventsWithdrawnByRemoval,

  /** Creating a town publishes an agenda, and re-adding a removed calendar restores its approved events. */
  assertMayCreate(db, user, { url: urlInput, kind, agenda }) {
    if (hasRole(user, 'editor')) return;
    const url = parseUrlInput(urlInput);
    if (findSourceByUrl(db, url)) return;
    if (isRemovedAgendaSource(db, url)) requireEditor(user, 'publication');
    if (getCapabilities(kind).content === 'events' && resolveTown(db, agenda).id === undefined)
      requireEditor(user, 'newTown');
    if (agenda?.maxBytes) requireEditor(user);
  },

  /** An agenda source's title is its published attribution, and its URL and settings determine what is published. */
  assertMayEdit(_db, user, source, { title = source.title, url = source.url, agenda, selectors }) {
    const changesIdentity = title !== source.title || url !== source.url || selectors !== undefined;
    if (agenda || (getCapabilities(source.kind).content === 'events' && changesIdentity))
      requireEditor(user, 'publication');
  },

  assertMayRemoveOrRestore(db, user, sourceId) {
    if (findTownSource(db, sourceId)) requireEditor(user, 'publication');
  },
};
