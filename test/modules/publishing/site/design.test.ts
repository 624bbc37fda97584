import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { excludeScope } from '../../../../src-main/modules/publishers/exclusions/service.ts';
import { stopPublishing } from '../../../../src-main/modules/publishing/service.ts';
import {
  getContrastRatio,
  getReadableColor,
  SITE_BACKGROUNDS,
} from '../../../../src-main/modules/publishing/site/color-model.ts';
import { createEvent, createSiteFixture, ONE_PIXEL_PNG, readFiles } from './fixture.ts';

test('any colour gives readable text on every background', async () => {
  expect(getContrastRatio('#777777', '#ffffff')).toBeCloseTo(4.48, 2);
  const colors = fc
    .integer({ min: 0, max: 0xffffff })
    .map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const contrastProperty = fc.property(colors, fc.constantFrom('light', 'dark'), (color, scheme) => {
    for (const background of Object.values<string>(SITE_BACKGROUNDS[scheme]))
      expect(getContrastRatio(getReadableColor(color, scheme), background)).toBeGreaterThanOrEqual(4.5);
  });
  await fc.assert(contrastProperty, { seed: 1, numRuns: 300 });
  expect(getReadableColor('#9c2a20', 'light')).toBe('#9c2a20');
});

test('the name, colour and logo reach the site, and invalid ones are refused', async () => {
  const { app, publish, loadPage, readFile, root } = await createSiteFixture();
  await publish();
  const { site } = app.api;
  await site.$put({ json: { name: 'Kurier <b>', color: '#FFEE00' } });
  await site.logo.$put({ json: { base64: ONE_PIXEL_PNG } });
  const getLogoProblem = async (base64: string) =>
    (await (await site.logo.$put({ json: { base64 } })).json()).problem.code;
  expect(await getLogoProblem(btoa('<svg xmlns="http://www.w3.org/2000/svg"/>'))).toBe('logoWrongType');
  expect(await getLogoProblem(btoa(atob(ONE_PIXEL_PNG).padEnd(500_001)))).toBe('logoTooLarge');
  expect((await site.$put({ json: { name: '', color: 'red; }' } })).status).toBe(400);
  await app.jobs.catchUp();
  expect(loadPage('index.html')('.logo').attr()).toMatchObject({
    alt: 'Kurier <b>',
    src: expect.stringContaining('copytaster-logo.png'),
  });
  expect(readFile('assets/site.css')).toContain('--brand: #ffee00;');

  await site.logo.$delete();
  await app.jobs.catchUp();
  expect(loadPage('index.html')('.newsroom').text()).toBe('Kurier <b>');
  expect([...readFiles(root).keys()].filter((path) => path.includes('logo'))).toEqual([]);
});

test('an image needs no new approval, and is linked only for an allowed source and a public, unexcluded host', async () => {
  const urls = [
    'https://cdn.example/1.jpg',
    'https://other.example/2.jpg',
    'http://10.0.0.5/3.jpg',
    'http://hall.localhost/4.jpg',
  ];
  const events = urls.map((_, index) => createEvent(`Kurs ${index}`, `2026030${index + 3}T100000`));
  const { app, hall, publish, root } = await createSiteFixture(events);
  await publish();
  async function listLinkedImages() {
    await app.jobs.catchUp();
    const text = [...readFiles(root).values()].join();
    return urls.filter((url) => text.includes(url));
  }
  const allowImages = (isAllowed: boolean) =>
    app.api.site['image-sources'][':id'].$put({ ...app.param(hall.id), json: { isAllowed } });

  hall.setEvents(...events.map((event, index) => ({ ...event, 'IMAGE;VALUE=URI': urls[index] })));
  await app.recrawl();
  expect(Object.values(app.getStates())).toEqual(Array(4).fill('approved'));
  expect(await listLinkedImages()).toEqual([]);
  await allowImages(true);
  expect(await listLinkedImages()).toEqual(urls.slice(0, 2));
  await allowImages(false);
  expect(await listLinkedImages()).toEqual([]);
  await allowImages(true);
  excludeScope(app, app.user, 'other.example');
  expect(await listLinkedImages()).toEqual([urls[0]]);
  stopPublishing(app.db);
  excludeScope(app, app.user, 'cdn.example');
  expect(await listLinkedImages()).toEqual([]);
  expect(hall.listPaths().filter((path) => path.endsWith('.jpg'))).toEqual([]);
});

test('images are taken from attachments, structured data and an event’s own page, but not from a home page', async () => {
  const { app, hall, publish, loadPage, getEventPath } = await createSiteFixture([]);
  const renderPage = (title: string, body = '') => ({
    headers: { 'content-type': 'text/html' },
    body: `<title>${title}</title><meta property="og:image" content="https://cdn.example/preview.jpg">${body}`,
  });
  const structuredData = {
    '@type': 'Event',
    name: 'Oper',
    startDate: '2026-03-05T19:00',
    image: [{ '@type': 'ImageObject', url: 'https://cdn.example/oper.jpg' }],
  };
  Object.assign(hall.routes, {
    '/oper': renderPage(
      'Oper',
      `<script type="application/ld+json">${JSON.stringify(structuredData)}</script>`,
    ),
    '/ballett': renderPage('Ballett'),
    '/home': renderPage('Willkommen'),
  });
  const fieldsByTitle = {
    Anhang: {
      ATTACH: 'https://cdn.example/plan.pdf',
      'ATTACH;FMTTYPE=image/png': 'https://cdn.example/anhang',
    },
    Drive: { 'ATTACH;FILENAME=a.jpg;FMTTYPE=image/jpeg': 'https://drive.example/open?id=1' },
    Oper: { URL: hall.url('/oper') },
    Ballett: { URL: hall.url('/ballett') },
    Kino: { URL: hall.url('/home') },
  };
  hall.setEvents(
    ...Object.entries(fieldsByTitle).map(([title, fields]) => createEvent(title, '20260305T190000', fields)),
  );
  await app.api.site['image-sources'][':id'].$put({ ...app.param(hall.id), json: { isAllowed: true } });
  await publish();
  expect(
    Object.keys(fieldsByTitle).map((title) => loadPage(getEventPath(title))('.story img').attr('src')),
  ).toEqual([
    'https://cdn.example/anhang',
    undefined,
    'https://cdn.example/oper.jpg',
    'https://cdn.example/preview.jpg',
    undefined,
  ]);
});
