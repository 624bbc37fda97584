import type { AppContext } from '../../app-context.ts';
import { ProblemError } from '../../shared/problem.ts';
import type { User } from '../../shared/user.ts';
import { MAX_WATCHLIST_NAME, type Watchlist } from '../search/model/search.ts';
import { listUserWatchlists } from '../watchlists/queries/watchlists.ts';
import { upsertWatchlist } from '../watchlists/service.ts';
import { getChannelByName } from './channel-service.ts';
import type { DeliveryChoice } from './model/channel.ts';
import { listExternalChannels } from './queries/channels.ts';
import { listSubscriptions } from './queries/subscriptions.ts';
import { changeSubscriptions } from './subscription-service.ts';

const filterByName = (watchlists: Watchlist[], name: string): Watchlist[] =>
  watchlists.filter((watchlist) => watchlist.name.toLowerCase() === name.trim().toLowerCase());

/** A name takes precedence over an id. Watchlists that were created in the window may share a name. */
export function resolveWatchlist({ db }: AppContext, user: User, nameOrId: string): Watchlist {
  const watchlists = listUserWatchlists(db, user.id);
  const [named, ...others] = filterByName(watchlists, nameOrId);
  if (others.length > 0) throw new ProblemError('watchlistNameAmbiguous', { name: nameOrId });
  const watchlist = named ?? watchlists.find(({ id }) => String(id) === nameOrId);
  if (!watchlist) throw new ProblemError('noSuchWatchlist', { name: nameOrId });
  return watchlist;
}

/** Creates a watchlist with its subscriptions atomically, and returns its id. */
export function createSubscribedWatchlist(
  context: AppContext,
  user: User,
  input: { name: string; query: string; channelNames: string[]; delivery: DeliveryChoice },
): number {
  const { db } = context;
  const { query, channelNames, delivery } = input;
  const name = input.name.trim();
  if (!name) throw new ProblemError('badRequest', { context: 'missing' });
  if (name.length > MAX_WATCHLIST_NAME) throw new ProblemError('textTooLong', { max: MAX_WATCHLIST_NAME });
  return db.transaction(() => {
    if (filterByName(listUserWatchlists(db, user.id), name).length > 0)
      throw new ProblemError('watchlistNameTaken', { name });
    const channelIds = channelNames.map((channelName) => getChannelByName(db, channelName).id);
    const defaults = { sourceId: null, folderId: null, notify: true, tag: null, mute: false };
    const subjectId = upsertWatchlist(context, user.id, null, { ...defaults, name, query });
    changeSubscriptions(
      context,
      user,
      channelIds.map((channelId) => ({ trigger: 'watchlist', subjectId, channelId, delivery })),
    );
    return subjectId;
  });
}

export function listWatchlistsWithChannels(
  { db }: AppContext,
  user: User,
): (Pick<Watchlist, 'id' | 'name' | 'query'> & { channels: string[] })[] {
  const channels = listExternalChannels(db);
  const subscriptions = Map.groupBy(listSubscriptions(db, 'watchlist'), ({ subjectId }) => subjectId);
  return listUserWatchlists(db, user.id).map(({ id, name, query }) => ({
    id,
    name,
    query,
    channels: channels
      .filter((channel) => subscriptions.get(id)?.some(({ channelId }) => channelId === channel.id))
      .map((channel) => channel.name),
  }));
}
