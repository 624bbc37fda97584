import { compile, selectAll, selectOne, type Options } from 'css-select';
import * as domutils from 'domutils';
import { ProblemError } from '../../shared/problem.ts';
import type { DomElement, DomNode } from './dom.ts';
import { MAX_SELECTOR_LENGTH, SELECTOR_FIELDS, type LayoutSelectors } from './model.ts';

type SelectorNode = DomNode | NonNullable<DomElement['parent']>;
type Adapter = NonNullable<Options<SelectorNode, DomElement>['adapter']>;

/** Runs selector queries on one page. All of them share a step budget that is linear in the page's length. */
export interface SelectorEngine {
  /** Returns the descendants of `scope` that match `selector`, in document order. */
  selectAll(scope: DomElement, selector: string): DomElement[];
  selectFirst(scope: DomElement, selector: string): DomElement | undefined;
  /** Charges work that a query's result causes. Throws `selectorTooCostly` once the budget is exhausted. */
  chargeSteps(stepCount: number): void;
}

const BASE_STEP_BUDGET = 8_000_000;
const STEPS_PER_CHARACTER = 15;
const COMPILE_STEPS_PER_CHARACTER = 10;
/** A node that `:has` visits takes this much longer than one DOM access. */
const SUBTREE_SEARCH_STEPS = 8;
const MAX_QUOTED_LENGTH = 80;

export function getMarkupLength({ startIndex, endIndex }: SelectorNode): number {
  return (endIndex ?? 0) - (startIndex ?? 0);
}

function createSelectorError(code: 'selectorInvalid' | 'selectorNoMatch', selector: string): ProblemError {
  const isTruncated = selector.length > MAX_QUOTED_LENGTH;
  return new ProblemError(code, {
    selector: isTruncated ? `${selector.slice(0, MAX_QUOTED_LENGTH)}…` : selector,
  });
}

function isValidSelector(selector: string): boolean {
  // css-select accepts an empty selector and a trailing combinator, which CSS does not.
  if (/(?:^|[>+~])$/.test(selector.trim())) return false;
  try {
    compile(selector);
    return true;
  } catch {
    return false;
  }
}

/** Throws a `ProblemError` that quotes the first of `selectors` that is too long or is not valid CSS. */
export function assertValidSelectors(selectors: LayoutSelectors): void {
  for (const selector of SELECTOR_FIELDS.flatMap((field) => selectors[field] ?? [])) {
    if (selector.length > MAX_SELECTOR_LENGTH)
      throw new ProblemError('selectorTooLong', { limit: MAX_SELECTOR_LENGTH });
    if (!isValidSelector(selector)) throw createSelectorError('selectorInvalid', selector);
  }
}

/** Throws a `ProblemError` that quotes `unmatchedSelector`, unless it is null. */
export function assertSelectorsMatched(unmatchedSelector: string | null | undefined): void {
  if (unmatchedSelector) throw createSelectorError('selectorNoMatch', unmatchedSelector);
}

/** Counts the DOM accesses of css-select, in which `~`, `:has` and `:nth-child` take polynomial or exponential time. */
function createMeteredAdapter(chargeSteps: (stepCount: number) => void): Adapter {
  const meter =
    <Args extends unknown[], Result>(
      access: (...args: Args) => Result,
      getCost?: (...args: Args) => number,
    ) =>
    (...args: Args): Result => {
      chargeSteps(1 + (getCost?.(...args) ?? 0));
      return access(...args);
    };
  return {
    isTag: domutils.isTag,
    getName: meter(domutils.getName),
    getParent: meter(domutils.getParent),
    hasAttrib: meter(domutils.hasAttrib),
    prevElementSibling: meter(domutils.prevElementSibling),
    getChildren: meter(domutils.getChildren, (node) => domutils.getChildren(node).length),
    getSiblings: meter(domutils.getSiblings, (node) => domutils.getSiblings(node).length),
    getAttributeValue: meter(
      domutils.getAttributeValue,
      ({ attribs }, name) => (attribs[name]?.length ?? 0) / 32,
    ),
    getText: meter((node: SelectorNode) => domutils.getText(node), getMarkupLength),
    removeSubsets: meter(domutils.removeSubsets, ({ length }) => length ** 2),
    existsOne: (test, nodes) =>
      domutils.existsOne(
        meter(test, () => SUBTREE_SEARCH_STEPS),
        nodes as DomNode[],
      ),
    findAll: (test, nodes) => domutils.findAll(meter(test), nodes as DomNode[]),
    findOne: (test, nodes) => domutils.findOne(meter(test), nodes as DomNode[]),
  };
}

export function createSelectorEngine(htmlLength: number): SelectorEngine {
  let remainingSteps = BASE_STEP_BUDGET + STEPS_PER_CHARACTER * htmlLength;
  const chargeSteps = (stepCount: number): void => {
    remainingSteps -= stepCount;
    if (remainingSteps < 0) throw new ProblemError('selectorTooCostly');
  };
  const adapter = createMeteredAdapter(chargeSteps);
  return {
    chargeSteps,
    selectAll(scope, selector) {
      chargeSteps(selector.length * COMPILE_STEPS_PER_CHARACTER);
      return selectAll<SelectorNode, DomElement>(selector, scope, { adapter });
    },
    selectFirst(scope, selector) {
      chargeSteps(selector.length * COMPILE_STEPS_PER_CHARACTER);
      return selectOne<SelectorNode, DomElement>(selector, scope, { adapter }) ?? undefined;
    },
  };
}
