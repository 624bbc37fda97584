import { createChannel } from '../../src-main/modules/notifications/channel-service.ts';
import { changeSubscriptions } from '../../src-main/modules/notifications/subscription-service.ts';
import { resolveWatchlist } from '../../src-main/modules/notifications/watchlist-service.ts';
import type { Seeder } from './seeder.ts';

/** Seeds two channels whose receiver is a demo site. It must follow `watchlistsSeeder`. */
export const notificationsSeeder: Seeder = {
  betweenCrawls(context) {
    const { app, user } = context;
    const origin = context.serveSite('alerts', () => ({ body: 'ok' }));
    const slack = createChannel(app, user, 'slack', { name: 'News desk', url: `${origin}/slack` });
    const phone = createChannel(app, user, 'ntfy', {
      name: 'Duty editor’s phone',
      url: `${origin}/phone`,
      quietFrom: '23:00',
      quietUntil: '06:30',
    });
    const subjectId = resolveWatchlist(app, user, 'Crossings').id;
    changeSubscriptions(app, user, [
      { trigger: 'watchlist', subjectId, channelId: phone.id, delivery: 'immediate' },
      { trigger: 'watchlist', subjectId, channelId: slack.id, delivery: 'digest' },
      { trigger: 'briefing', channelId: slack.id, delivery: 'immediate' },
      { trigger: 'request', channelId: slack.id, delivery: 'immediate' },
    ]);
  },
  afterCrawls: ({ app }) => app.jobs.deliverDuring(() => Promise.resolve()),
};
