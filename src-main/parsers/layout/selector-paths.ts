import { getParent, isElement, listAncestorPath, listStableClasses, type DomElement } from './dom.ts';

/** Classes that differ between the records of one list. */
const VARIANT_CLASS = /\d|(^|[-_])(odd|even|first|last|active|current|alt)($|[-_])/i;
const STABLE_ID = /^[a-z][a-z_-]*$/i;
const MAX_SELECTOR_DEPTH = 8;
const MAX_CLASS_COUNT = 10;

export function getTagStep({ name }: DomElement): string {
  return /^[a-z][\w-]*$/.test(name) ? name : '*';
}

/** Returns `tag.class` for each class of `element` that is likely to be shared and to last. */
export function listClassSteps(element: DomElement): string[] {
  return listStableClasses(element)
    .filter((name) => !VARIANT_CLASS.test(name))
    .slice(0, MAX_CLASS_COUNT)
    .map((name) => `${getTagStep(element)}.${name}`);
}

export function getStableId({ attribs: { id } }: DomElement): string | undefined {
  return id && STABLE_ID.test(id) ? id : undefined;
}

export function getSelectorStep(element: DomElement): string {
  return listClassSteps(element)[0] ?? getTagStep(element);
}

/** Like `getSelectorStep`, with the position of `element` if a sibling matches the same step. */
export function getPositionedStep(element: DomElement): string {
  const step = getSelectorStep(element);
  const siblings = (getParent(element)?.children ?? [])
    .filter(isElement)
    .filter(({ name }) => name === element.name);
  const isAmbiguous = siblings.some(
    (sibling) => sibling !== element && (!step.includes('.') || getSelectorStep(sibling) === step),
  );
  return isAmbiguous ? `${step}:nth-of-type(${siblings.indexOf(element) + 1})` : step;
}

/**
 * Returns the child path to `element` from the nearest ancestor with a class that is at least `minDistance` above
 * it, or else from the nearest ancestor with an id.
 */
export function buildContextSelector(
  element: DomElement,
  minDistance: number,
  getStep: (element: DomElement) => string = getSelectorStep,
): string {
  const ancestors = listAncestorPath(element, MAX_SELECTOR_DEPTH);
  const path = ancestors.map(getStep);
  let anchorIndex = path.findIndex((step, index) => index >= minDistance && step.includes('.'));
  if (anchorIndex < 0) {
    // Without its id, a plain list in the content has the same path as a menu.
    anchorIndex = ancestors.findIndex((ancestor, index) => index > 0 && getStableId(ancestor));
    if (anchorIndex >= 0) path[anchorIndex] = `#${ancestors[anchorIndex]?.attribs['id']}`;
  }
  return path
    .slice(0, anchorIndex + 1 || undefined)
    .reverse()
    .join(' > ');
}

/** Returns a `:contains` pseudo-class for `text`. css-select needs parentheses escaped even inside quotes. */
export function buildContainsFilter(text: string): string {
  return `:contains("${text.replace(/["\\()]/g, '\\$&')}")`;
}
