export type JsonLdNode = Record<string, unknown>;

const STRING_OR_INVALID_SYNTAX =
  /"(?:[^"\\]|\\[^])*"?|\/\*[^]*?(?:\*\/|$)|\/\/.*|<!\[CDATA\[|\]\]>\s*$|<!--|-->|,(?=\s*[}\]])|;/g;

/** Repairs invalid JSON that templates emit: comments, CDATA, trailing commas, raw line breaks and invalid escapes. */
function repairJson(text: string): string {
  return text.replace(STRING_OR_INVALID_SYNTAX, (match) =>
    match.startsWith('"')
      ? match
          .replace(/\\(["\\/bfnrt]|u[\da-fA-F]{4})?/g, (escape, validEscape?: string) =>
            validEscape ? escape : '',
          )
          .replace(/\p{Cc}/gu, (control) => (control === '\n' ? '\\n' : ' '))
      : '',
  );
}

/** Parses the text of one `application/ld+json` script. Returns null if it is invalid even after `repairJson`. */
export function parseJsonLd(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return JSON.parse(repairJson(text));
    } catch {
      return null;
    }
  }
}

/** Yields every object in `value` in depth-first pre-order, traversing arrays, `@graph` and properties. */
export function* iterateJsonLdNodes(value: unknown): Generator<JsonLdNode> {
  const stack = [value];
  while (stack.length > 0) {
    const next = stack.pop();
    if (typeof next !== 'object' || next === null) continue;
    if (!Array.isArray(next)) yield next as JsonLdNode;
    for (const child of Object.values(next).reverse()) stack.push(child);
  }
}

/** Returns the unqualified `@type` names of `node`: `https://schema.org/Event` and `schema:Event` both give `Event`. */
export function getNodeTypes(node: JsonLdNode): string[] {
  return [node['@type']]
    .flat()
    .filter((type) => typeof type === 'string')
    .map((type) => type.split(/[/:#]/).at(-1)?.trim() ?? '');
}
