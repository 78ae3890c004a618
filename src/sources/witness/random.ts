import { draw } from "../rows/draw.ts";

/** A stream of choices that is the same on every machine. */
export class Random {
  private state: number;

  constructor(seed: string) {
    this.state = draw(seed) || 1;
  }

  /** From 0 up to 1. */
  next(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (Math.imul(this.state, 0x2545f491) >>> 0) / 2 ** 32;
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** From a list that is known to have items. */
  of<Item>(items: readonly [Item, ...Item[]]): Item {
    return items[this.below(items.length)] as Item;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const drawn = items.map((item) => ({ item, rank: this.next() }));
    return drawn.sort((left, right) => left.rank - right.rank).map(({ item }) => item);
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    let left = this.next() * items.reduce((sum, item) => sum + weightOf(item), 0);
    return items.find((item) => {
      left -= weightOf(item);
      return left < 0;
    });
  }
}
