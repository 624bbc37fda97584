import { expect, it } from 'vitest';
import type { Article } from '../../src-main/parsers/model/page.ts';
import { parseArticle } from '../../src-main/parsers/html/article.ts';

const REQUESTED_URL = 'http://paper.example/news/bridge';
const PROSE =
  '<p>Our reporters cover the council, the courts and the clubs of the valley every day of the year.</p>'.repeat(
    12,
  );
const PASSWORD_FORM = '<form><input type="password"><button>Go</button></form>';

function parseResponse(target: string, html: string, requestedUrl = REQUESTED_URL): Article {
  const bytes = Buffer.from(`<meta property="og:image" content="/logo.png">${html}`);
  const url = new URL(target, requestedUrl).href;
  return parseArticle({ bytes, url, requestedUrl, contentType: null, timeZone: 'UTC' });
}

it.each([
  ['paywall', '/subscribe', `<h1>Choose your plan</h1>${PROSE}`],
  ['paywall', '/abo/', `<h1>Gute Gründe</h1>${PROSE}<p>9,90 € im Monat</p>`],
  ['paywall', '/premium', `<h1>Abonnez-vous</h1>${PROSE}<p>Sans engagement</p>`],
  ['paywall', '/suscripciones?volver=%2Fnews%2Fbridge', `<h1>Hola</h1>${PROSE}`],
  ['login', '/login', `<h1>Welcome back</h1>${PROSE}${PASSWORD_FORM}`],
  ['login', 'https://sso.paper.example/start', `<h1>Bitte melden Sie sich an</h1>${PROSE}`],
  ['login', '/u?next=/news/bridge', `<h1>Hola</h1>${PROSE}${PASSWORD_FORM}`],
  ['login', '/u', `<p>Members only.</p>${PASSWORD_FORM}`],
  ['login', '', `<h1>Sign in</h1><p>Members only.</p>${PASSWORD_FORM}`],
  ['portal', '', `<title>Hotel Wi-Fi</title>${PROSE}<input type="submit" value="Accept the terms">`],
  ['portal', '', '<h1>Willkommen</h1><p>Das WLAN ist kostenlos.</p><button>Jetzt verbinden</button>'],
  ['portal', 'https://guest.example/', `<h1>Wifi gratuit</h1>${PROSE}`],
])('detects a %s page at "%s" and drops its metadata', (barrier, target, html) => {
  expect(parseResponse(target, html)).toMatchObject({ barrier, text: null, title: null, image: null });
});

it.each([
  [
    'a report on fares',
    '/bus-subscription-prices-rise',
    `<h1>Subscription prices rise</h1>${PROSE}<p>€58 a month</p>`,
  ],
  [
    'a report on Wi-Fi',
    '',
    `<h1>Free Wi-Fi in the library</h1>${PROSE}<p>We use cookies.</p><button>Accept</button>`,
  ],
  ['a report on another host', 'https://b.example/free-wifi-in-town', `<h1>Free Wi-Fi</h1>${PROSE}`],
  [
    'a page with a login box',
    '/bridge-2',
    `<header>${PASSWORD_FORM}</header><h1>Bridge</h1><p>It closes on Monday.</p>`,
  ],
  [
    'a page with a hidden login form',
    '/bridge-2',
    `<div hidden>${PASSWORD_FORM}</div><p>It closes on Monday.</p>`,
  ],
  ['a registration notice', '/kita/anmeldung', `<h1>Anmeldung</h1>${PROSE}`],
  ['a moved page', '/abo/bridge', `<h1>Bridge</h1>${PROSE}<p>9,90 € im Monat</p>`],
])('reads %s', (_, target, html) => {
  expect(parseResponse(target, html).barrier).toBeNull();
});

it('does not suspect a portal on HTTPS', () => {
  const html = `<h1>Library Wi-Fi</h1>${PROSE}<button>Connect</button>`;
  expect(parseResponse('', html, 'https://town.example/library').barrier).toBeNull();
});
