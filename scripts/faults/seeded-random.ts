import { hash } from 'node:crypto';

/** Deterministic pseudo-random generator. */
export class SeededRandom {
  readonly #seed: string;
  #counter = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** Returns a number in [0, 1). */
  nextFloat(): number {
    return hash('md5', `${this.#seed} ${this.#counter++}`, 'buffer').readUInt32BE() / 2 ** 32;
  }

  nextInt(limit: number): number {
    return Math.floor(this.nextFloat() * limit);
  }

  pickItem<Item>(items: readonly Item[]): Item {
    return items[this.nextInt(items.length)] as Item;
  }

  shuffleItems<Item>(items: readonly Item[]): Item[] {
    const keyedItems = items.map((item) => ({ item, sortKey: this.nextFloat() }));
    return keyedItems.sort((a, b) => a.sortKey - b.sortKey).map(({ item }) => item);
  }

  /** Generates random words, so that no two stories are grouped as duplicates. */
  generateWords(count: number): string {
    const generateWord = (): string =>
      this.nextInt(20 ** 7)
        .toString(20)
        .replace(/\d/g, (digit) => 'klmnoprstu'.charAt(Number(digit)));
    return Array.from({ length: count }, generateWord).join(' ');
  }
}
