import { expect, it } from 'vitest';
import { iterateJsonLdNodes, parseJsonLd, getNodeTypes } from '../../src-main/parsers/json-ld.ts';

it.each([
  ['//<![CDATA[\n{"a": "http://x/"}\n//]]>', { a: 'http://x/' }],
  ['<!-- {"a": [1, 2,], /* note */ "b": ",}",}; -->', { a: [1, 2], b: ',}' }],
  ['{"a": "one\ntwo\tl\\\'eau"}', { a: "one\ntwo l'eau" }],
  ['{"a": ', null],
])('repairs %j', (text, value) => {
  expect(parseJsonLd(text)).toEqual(value);
});

it('walks nested nodes in the order written', () => {
  const value = {
    '@graph': [{ '@type': 'schema:A', part: { '@type': ['B', 'https://schema.org/C'] } }, { '@type': 'D' }],
  };
  expect([...iterateJsonLdNodes(value)].flatMap(getNodeTypes)).toEqual(['A', 'B', 'C', 'D']);
});
