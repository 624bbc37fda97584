import type { StoryReference, ExportLocale } from './model.ts';
import type { Story } from '../stories/model/story.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';
import { removeOpaqueTokens } from '../../shared/url-redaction.ts';
import { sanitizeUrl } from '../../serializers/html.ts';

export function getCitationLocale(db: Db): ExportLocale {
  const settings = getSettings(db);
  return { language: settings['desk.language'], timeZone: settings['desk.timeZone'] };
}

export function toReference({ title, source, author, publishedAt, seenAt, link }: Story): StoryReference {
  // A watched document's link is its source URL, which may contain a token.
  const isSourceUrl = getCapabilities(source.kind).content === 'revisions';
  // A link resolved against the feed URL may have inherited that URL's credentials.
  const publicLink = sanitizeUrl(isSourceUrl ? removeOpaqueTokens(link) : link) ?? '';
  return { title, outlet: source.title, author, publishedAt, seenAt, link: publicLink };
}
