/** The part of randexp that is used here. The package has no typings of its own. */
declare module "randexp" {
  export default class RandExp {
    constructor(pattern: string);
    /** How many times more than it must an unbounded repetition may repeat. */
    max: number;
    /** The code points that `.` and negated sets choose from. */
    defaultRange: { add(low: number, high: number): void; subtract(low: number, high: number): void };
    randInt(low: number, high: number): number;
    gen(): string;
  }
}
