const SOCIAL_NETWORKS =
  /(?:^|\.)(?:(?:facebook|instagram|twitter|x|tiktok|linkedin|youtube|snapchat|reddit|whatsapp|messenger|tumblr|vk|xing|nextdoor|threads|discord|fb)\.com|pinterest\.(?:com?\.)?[a-z]+|facebook\.[a-z]{2}|fb\.(?:me|watch)|m\.me|t\.(?:me|co)|telegram\.(?:me|org)|wa\.me|ig\.me|instagr\.am|threads\.net|bsky\.app|youtu\.be|lnkd\.in|discord\.gg|twitch\.tv|nebenan\.de|mastodon\.[a-z]+)\.?$/;

/** P5: the agenda lane sends no request to these hosts. */
export function isSocialNetwork(url: URL): boolean {
  return SOCIAL_NETWORKS.test(url.hostname);
}
