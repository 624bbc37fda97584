import { expect, test } from 'vitest';
import { resolveUrl } from '../../src-main/parsers/resolve-url.ts';
import { toSingleLine, toPlainText, truncateText } from '../../src-main/parsers/plain-text.ts';

test.each([
  ['<p>One\n <b>bo</b>ld</p><p>Two<br>lines<br><br>Three</p>', 'One bold\n\nTwo\nlines\n\nThree'],
  ['No markup.\r\n\r\n\r\nSecond &amp; last', 'No markup.\n\nSecond & last'],
  ['<style>p{}</style><script>if (a<b) "</p>"</script><!-- <p>note -->Text', 'Text'],
  ['<a title="a > b" href=x>3 < 4</a>, &lt;b&gt; stays', '3 < 4, <b> stays'],
  ['<table><tr><td>A</td><td>1</td></tr></table>', 'A 1'],
  ['<p>Donau&shy;dampfer&nbsp; \u001b[31m</p>', 'Donaudampfer [31m'],
  ['<p>Cut in a tag <a href="https://exa', 'Cut in a tag'],
  ['Only text, cut in a tag <a href="https://exa', 'Only text, cut in a tag'],
  ['<iframe src="x">Text after a frame never closed', 'Text after a frame never closed'],
])('%s', (html, text) => expect(toPlainText(html)).toBe(text));

test('shortens at a word, never inside a character', () => {
  expect(truncateText('The council meets on Monday', 22)).toBe('The council meets on…');
  expect(truncateText('😀😀😀', 4)).toBe('😀…');
});

test.each([
  [' ../b?x=1 ', 'https://news.test/b?x=1'],
  ['//cdn.test/a.jpg', 'https://cdn.test/a.jpg'],
  ['https://user:secret@news.test/', 'https://news.test/'],
  ['javascript:alert(1)', null],
  ['', null],
])('resolves "%s"', (input, url) => expect(resolveUrl(input, 'https://news.test/a/feed')).toBe(url));

test('every character is normalized the same with and without other whitespace to normalize', () => {
  const differing = Array.from({ length: 0x10000 }, (_, code) => `a${String.fromCharCode(code)}b`).filter(
    (text) => `${toSingleLine(text)} c` !== toSingleLine(`${text}\tc`),
  );
  expect(differing).toEqual([]);
});
