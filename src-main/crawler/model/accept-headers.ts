export const ACCEPT_FEED =
  'application/rss+xml, application/atom+xml, application/feed+json, application/xml;q=0.9, */*;q=0.8';
export const ACCEPT_XML = 'application/xml, text/xml, */*;q=0.8';
export const ACCEPT_HTML = 'text/html, application/xhtml+xml, */*;q=0.5';
