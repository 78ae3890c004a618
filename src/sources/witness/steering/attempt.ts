import type { Random } from "../random.ts";
import { type Datum, isSame } from "./data.ts";
import { applied, isStrict } from "./evaluate.ts";
import type { Pair, Route } from "./route.ts";
import type { Steerer } from "./steerer.ts";
import { operandsOf, type Term, valuesIn } from "./terms.ts";
import type { Rows } from "./variables.ts";
import { equalTo, GIVEN, type Goal, NOT_TRUE, NULL, otherThan, TRUE, type Want } from "./world.ts";

const PASSES = 4;
const MOST_CONTRASTS = 6;
const MOST_MENDED = 8;
const MOST_EXAMPLES = 12;
/** The shares of an attempt's fuel that go to one goal, and that each later round gets anew. */
const SHARES = { goal: 0.17, round: 0.4 };

export const conjunctsToHold = (term: Term): Goal[] => operandsOf("and", term).map((one) => [one, TRUE]);

const flattened = (goals: readonly Goal[]): Goal[] =>
  goals.flatMap((goal) => (goal[1] === TRUE ? conjunctsToHold(goal[0]) : [goal]));

/** Works on many goals at once. One may undo another, so it goes over them several times. */
export class Attempt {
  spent = 0;
  private fuel: number;
  /** What was given up, so that later passes spend nothing on it. */
  private readonly failures = new Map<Goal | Pair, number>();

  /** `violations` are the conditions on which the rules are broken. `allowance` is how many terms the steerer may work on. */
  constructor(
    private readonly steerer: Steerer,
    private readonly violations: readonly Term[],
    private readonly allowance: number,
    private readonly random: Random,
  ) {
    this.fuel = allowance;
  }

  /** Whether all the goals hold and the outermost pair differs. What was reached stays, also when that is not all. */
  reach({ goals, pairs }: Pick<Route, "goals" | "pairs">): boolean {
    const flat = flattened(goals);
    for (let pass = 0; pass < PASSES && this.fuel > 0; pass++) {
      const [innermost, ...outer] = pairs;
      const contrast = (pair: Pair): boolean =>
        this.unlessHopeless(pair, 1, () => this.differs(pair) || this.contrast(pair));
      if (innermost) contrast(innermost);
      for (const goal of flat) this.unlessHopeless(goal, 2, () => this.steer(...goal));
      outer.every(contrast);
      if (flat.every(this.isMet) && pairs.slice(-1).every((pair) => this.differs(pair))) return true;
    }
    return false;
  }

  /** Mends one broken rule after another. A rule may only seem broken, so none is kept at the cost of what was reached. */
  keepRules({ goals, pairs }: Pick<Route, "goals" | "pairs">): void {
    const { steerer } = this;
    const reached = { goals: flattened(goals).filter(this.isMet), pairs: pairs.filter((pair) => this.differs(pair)) };
    const tried = new Set<Term>();
    for (const violation of this.violations) {
      // The last condition of a violation is the test's own. The others only say that its model has a row.
      const own = operandsOf("and", violation).at(-1);
      if (!own || tried.has(own) || tried.size >= MOST_MENDED || !steerer.meets(violation, TRUE)) continue;
      this.refuel();
      tried.add(own);
      const mending: Goal = [own, NOT_TRUE];
      if (steerer.world.attempt(() => this.reach({ ...reached, goals: [mending, ...reached.goals] })))
        reached.goals.push(mending);
    }
  }

  refuel(): void {
    this.fuel = this.allowance * SHARES.round;
    this.failures.clear();
  }

  rowsFrom(start: Rows): Rows {
    return this.steerer.variables.written(this.steerer.world, start);
  }

  private readonly isMet = ([term, want]: Goal): boolean =>
    this.steerer.world.datumOf(term) === undefined || this.steerer.meets(term, want);

  private unlessHopeless(subject: Goal | Pair, most: number, work: () => boolean): boolean {
    const failures = this.failures.get(subject) ?? 0;
    const isDone = failures < most && work();
    if (!isDone) this.failures.set(subject, failures + 1);
    return isDone;
  }

  steer(term: Term, want: Want): boolean {
    const { steerer } = this;
    const given = Math.min(Math.round(this.allowance * SHARES.goal), this.fuel);
    steerer.fuel = given;
    const isDone = steerer.steer(term, want);
    this.fuel -= given - steerer.fuel;
    this.spent += given - steerer.fuel;
    return isDone;
  }

  private differs({ sides, isCondition }: Pair): boolean {
    const [one, other] = sides.map(this.steerer.world.datumOf);
    if (one === undefined || other === undefined) return false;
    return isCondition ? (one === true) !== (other === true) : !isSame(one, other);
  }

  /** For two functions of one value, such as `round(fee)` and `trunc(fee)`, asks for a value on which they differ. */
  private separate({ sides }: Pair): boolean {
    const { world, guesses } = this.steerer;
    const reads = (side: Term, term: Term): boolean => side === term || (isStrict(side) && side.args.includes(term));
    const subject = sides
      .flatMap(({ args }) => args)
      .find((arg) => !arg.isConstant && sides.every((side) => reads(side, arg)));
    if (!subject) return false;
    const resultOf = (side: Term, datum: Datum): Datum =>
      side === subject
        ? datum
        : applied(
            side,
            side.args.map((arg) => (arg === subject ? datum : world.datumOf(arg))),
          );
    const holds = (datum: Datum): boolean => !isSame(resultOf(sides[0], datum), resultOf(sides[1], datum));
    const present = world.datumOf(subject);
    const example = (): Datum =>
      Array.from({ length: MOST_EXAMPLES }, () => guesses.unusual(subject.family, present)).find(holds);
    return example() !== undefined && this.steer(subject, { holds, example, isFirm: true, isUnusual: true });
  }

  /** A value that is neither NULL nor ordinary may be all that tells two terms apart, as for `lower(name)` and `name`. */
  vary(sides: Pair["sides"]): boolean {
    const { world, guesses } = this.steerer;
    const isOpen = (term: Term): boolean => !term.isConstant && term.family !== "json" && !world.freed.has(term);
    const part = this.random.pick([...valuesIn(sides)].filter(isOpen));
    if (!part) return false;
    const present = world.datumOf(part);
    const example = (): Datum => (part.field ? undefined : guesses.unusual(part.family, present));
    return this.steer(part, { ...otherThan(present), example, isUnusual: true });
  }

  private contrast(pair: Pair): boolean {
    const { random } = this;
    const { world } = this.steerer;
    const apart = (): boolean => {
      const [one, other] = random.chance(0.75) ? pair.sides : [pair.sides[1], pair.sides[0]];
      const isTruth = one.family === "boolean" && (pair.isCondition || random.chance(0.7));
      if (!isTruth && random.chance(0.5) && this.separate(pair)) return this.differs(pair);
      if (!isTruth && random.chance(0.4)) return this.vary(pair.sides) && this.differs(pair);
      const want = isTruth ? TRUE : random.of([NULL, GIVEN, GIVEN, otherThan(world.datumOf(one))]);
      const second = (): Want => {
        if (isTruth) return pair.isCondition ? NOT_TRUE : random.of([NOT_TRUE, equalTo(false)]);
        return otherThan(world.datumOf(one), want === NULL);
      };
      // The first steering may have found nothing to change, and so left no trace for the second to respect.
      return [0, 1].some(() => this.steer(one, want) && this.steer(other, second()) && this.differs(pair));
    };
    for (let left = MOST_CONTRASTS; left > 0 && this.fuel > 0 && !this.differs(pair); left--) world.attempt(apart);
    return this.differs(pair);
  }
}
