import { expect, test } from 'vitest';
import { parseDocument } from '../../src-main/parsers/document/index.ts';

async function readText(content: string, contentType = 'text/html; charset=utf-8'): Promise<string> {
  return (await parseDocument({ bytes: Buffer.from(content), url: null, contentType, timeZone: 'UTC' })).text;
}

test.each([
  '<main><h1>Stadtmuseum</h1><p>Besucher: 9.100</p></main>',
  '<article><h1>Stadtmuseum</h1><p>Besucher: 9.100</p></article>',
  '<h1>Stadtmuseum</h1><p>Besucher: 9.100</p><footer>Besucher: 77</footer>',
])('a visitor count at the end of the main content is watched: %s', async (body) => {
  expect(await readText(`<html><body>${body}</body></html>`)).toBe('Stadtmuseum\nBesucher: 9.100');
});

test('a visitor count at the end of a text file is watched', async () => {
  expect(await readText('Museo\nVisitantes: 9.100', 'text/plain')).toContain('9.100');
});

test.each(['Stand: 12.500', 'Stand: 2:1', 'Stand 4.20'])('"%s" is a value, not a timestamp', async (line) => {
  expect(await readText(`<html><main><h1>Ergebnis</h1><p>${line}</p></main></html>`)).toContain(line);
});
