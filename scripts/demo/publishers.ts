import { excludeScope } from '../../src-main/modules/publishers/exclusions/service.ts';
import {
  closeRequest,
  excludeOnRequest,
  logRequest,
} from '../../src-main/modules/publishers/requests/service.ts';
import { createSource } from '../../src-main/modules/sources/create-source.ts';
import { HOUR, formatIsoInstant } from '../../src-main/shared/units.ts';
import type { Seeder, DemoContext } from './seeder.ts';

const HEADLINES = {
  'courrier-du-port': ['Le marché couvert rouvre samedi', 'Régate annulée faute de vent'],
  'parish-notes': ['Churchyard wall to be rebuilt by volunteers', 'Bell-ringer, 16, named after tower prank'],
};

function servePublisher(
  context: DemoContext,
  name: keyof typeof HEADLINES,
  title: string,
  language: string,
): string {
  const items = HEADLINES[name].map((headline, number) => ({
    id: String(number),
    url: `/story/${number}`,
    title: headline,
    date_published: formatIsoInstant(context.now - (14 - number) * HOUR),
  }));
  const files: Record<string, string> = {
    '/feed': JSON.stringify({ version: 'https://jsonfeed.org/version/1.1', title, language, items }),
    '/robots.txt': 'User-agent: CopytasterBot\nDisallow: /story/1\nCrawl-delay: 3\n',
    ...Object.fromEntries(
      items.map((item) => [item.url, `<!doctype html><title>${item.title}</title><h1>${item.title}</h1>`]),
    ),
  };
  const origin = context.serveSite(name, (path) => (path in files ? { body: files[path] } : undefined));
  createSource(context.app, { url: `${origin}/feed`, kind: 'feed' });
  return origin;
}

/** Seeds one closed publisher request with its reply, and one open request. */
export const publishersSeeder: Seeder = {
  beforeCrawls(context) {
    const { app, user } = context;
    servePublisher(context, 'courrier-du-port', 'Le Courrier du Port', 'fr');
    const parish = servePublisher(context, 'parish-notes', 'Parish Notes', 'en');
    excludeScope(
      app,
      user,
      'parish-notes.localhost/obituaries',
      'Families asked the parish not to pass these on.',
    );
    logRequest(app, user, {
      kind: 'takedown',
      target: `${parish}/story/1`,
      sender: 'editor@parish-notes.example',
      note: 'We should not have named a minor, and have withdrawn the article. Please remove your copy.',
      receivedAt: app.clock.now(),
    });
  },

  betweenCrawls({ app, user }) {
    const target = 'courrier-du-port.localhost';
    const id = logRequest(app, user, {
      kind: 'exclusion',
      target,
      sender: 'redaction@courrier-du-port.example',
      note: 'Merci de ne plus lire notre site.',
      receivedAt: app.clock.now() - 2 * HOUR,
    });
    excludeOnRequest(app, user, id, target, null);
    closeRequest(app, user, id);
  },
};
