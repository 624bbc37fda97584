export interface Candidate {
  length: number;
  /** Counted once, with the first entry of the section. */
  section: { headingLength: number };
  isPick: boolean;
  /** Lower tiers are included first. */
  tier: number;
  /** Null if it counts for no day. */
  day: number | null;
  town: string;
  category: string | null;
  venue: string | null;
}

interface Counter {
  count: number;
}

function createCounters(): (key: unknown) => Counter {
  const counters = new Map<unknown, Counter>();
  return (key) => counters.get(key) ?? counters.set(key, { count: 0 }).get(key)!;
}

/**
 * Returns the picks, and as many other candidates as fit in `budget`. Each step takes one for a day or a town that has
 * none, else one of the lowest tier; among those, one of the least represented day and town, then category and venue.
 */
export function selectWithinBudget<Item extends Candidate>(candidates: Item[], budget: number): Set<Item> {
  const [getSection, getDay, getTown, getCategory, getVenue] = Array.from({ length: 5 }, createCounters);
  let slots = candidates.map((item) => ({
    item,
    section: getSection!(item.section),
    day: getDay!(item.day),
    town: getTown!(item.town),
    category: getCategory!(item.category),
    venue: getVenue!(item.venue),
  }));
  type Slot = (typeof slots)[number];
  const selected = new Set<Item>();
  let remaining = budget;

  const getCost = ({ item, section }: Slot): number =>
    item.length + (section.count === 0 ? item.section.headingLength : 0);
  const isGap = ({ item, day, town }: Slot): boolean =>
    (item.day !== null && day.count === 0) || town.count === 0;
  const compareSlots = (a: Slot, b: Slot): number =>
    Number(isGap(b)) - Number(isGap(a)) ||
    a.item.tier - b.item.tier ||
    a.day.count + a.town.count - b.day.count - b.town.count ||
    a.category.count + a.venue.count - b.category.count - b.venue.count;

  function selectSlot(slot: Slot): void {
    remaining -= getCost(slot);
    selected.add(slot.item);
    for (const counter of [slot.section, slot.day, slot.town, slot.category, slot.venue]) counter.count++;
  }

  slots.filter(({ item }) => item.isPick).forEach(selectSlot);
  slots = slots.filter(({ item }) => !item.isPick);
  while ((slots = slots.filter((slot) => getCost(slot) <= remaining)).length > 0) {
    const best = slots.reduce((a, b) => (compareSlots(b, a) < 0 ? b : a));
    selectSlot(best);
    slots.splice(slots.indexOf(best), 1);
  }
  return selected;
}
