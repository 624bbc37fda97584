import accounts from './accounts.json' with { type: 'json' };
import annotations from './annotations.json' with { type: 'json' };
import app from './app.json' with { type: 'json' };
import articles from './articles.json' with { type: 'json' };
import assignments from './assignments.json' with { type: 'json' };
import audit from './audit.json' with { type: 'json' };
import backups from './backups.json' with { type: 'json' };
import briefings from './briefings.json' with { type: 'json' };
import categories from './categories.json' with { type: 'json' };
import common from './common.json' with { type: 'json' };
import disclosure from './disclosure.json' with { type: 'json' };
import documents from './documents.json' with { type: 'json' };
import events from './events.json' with { type: 'json' };
import eventRules from './eventRules.json' with { type: 'json' };
import health from './health.json' with { type: 'json' };
import mail from './mail.json' with { type: 'json' };
import network from './network.json' with { type: 'json' };
import notifications from './notifications.json' with { type: 'json' };
import picker from './picker.json' with { type: 'json' };
import policy from './policy.json' with { type: 'json' };
import print from './print.json' with { type: 'json' };
import problems from './problems.json' with { type: 'json' };
import publishers from './publishers.json' with { type: 'json' };
import publishing from './publishing.json' with { type: 'json' };
import regions from './regions.json' with { type: 'json' };
import requests from './requests.json' with { type: 'json' };
import search from './search.json' with { type: 'json' };
import settings from './settings.json' with { type: 'json' };
import setup from './setup.json' with { type: 'json' };
import shell from './shell.json' with { type: 'json' };
import site from './site.json' with { type: 'json' };
import signing from './signing.json' with { type: 'json' };
import sitemaps from './sitemaps.json' with { type: 'json' };
import sources from './sources.json' with { type: 'json' };
import stories from './stories.json' with { type: 'json' };
import submissions from './submissions.json' with { type: 'json' };
import terminal from './terminal.json' with { type: 'json' };
import topics from './topics.json' with { type: 'json' };
import undo from './undo.json' with { type: 'json' };
import uploads from './uploads.json' with { type: 'json' };
import versions from './versions.json' with { type: 'json' };
import watchlists from './watchlists.json' with { type: 'json' };

export default {
  accounts,
  annotations,
  app,
  articles,
  assignments,
  audit,
  backups,
  briefings,
  categories,
  common,
  disclosure,
  documents,
  events,
  eventRules,
  health,
  mail,
  network,
  notifications,
  picker,
  policy,
  print,
  problems,
  publishers,
  publishing,
  regions,
  requests,
  search,
  settings,
  setup,
  shell,
  site,
  signing,
  sitemaps,
  sources,
  stories,
  submissions,
  terminal,
  topics,
  undo,
  uploads,
  versions,
  watchlists,
};
