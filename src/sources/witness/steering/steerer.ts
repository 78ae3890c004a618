import type { Random } from "../random.ts";
import { textLike } from "../values.ts";
import { type Datum, isGiven, withMember } from "./data.ts";
import {
  applied,
  branchTaken,
  compared,
  isAnswered,
  isExact,
  isStrict,
  parsedBy,
  passedOn,
  patternOf,
} from "./evaluate.ts";
import type { Guesses } from "./guesses.ts";
import { quantitiesIn, rootOf } from "./inverse.ts";
import { isResult, type Term } from "./terms.ts";
import type { Variables } from "./variables.ts";
import { equalTo, GIVEN, type Goal, KNOWN, NOT_TRUE, NULL, otherThan, TRUE, type Want, type World } from "./world.ts";

/** How many values are tried for one variable, and how many ways for one term. */
const MOST_VALUES = 12;
const MOST_MOVES = 6;
const FUEL_OF_SOLVING = 8;

/** Changes variables, and says whether that may have done it. */
type Move = () => boolean;

/** Gives terms the values that are wanted, by working back from each to the variables under it. */
export class Steerer {
  /** How many more terms it may work on. */
  fuel = 0;

  constructor(
    readonly world: World,
    readonly variables: Variables,
    readonly guesses: Guesses,
    private readonly random: Random,
  ) {}

  meets(term: Term, want: Want): boolean {
    const value = this.world.datumOf(term);
    return value === undefined ? want === GIVEN : want.holds(value);
  }

  /** Changes nothing when it fails. */
  steer(term: Term, want: Want): boolean {
    if (!this.meets(term, want) && !this.change(term, want)) return false;
    if (want.isFirm && !term.isConstant && (term.family !== "boolean" || term.op === "variable"))
      this.world.note(term, want);
    return true;
  }

  private change(term: Term, want: Want): boolean {
    if (term.isConstant || this.fuel-- <= 0) return false;
    if (term.op === "variable") return this.assign(term, want);
    const isDone = (): boolean => this.world.datumOf(term) === undefined || this.meets(term, want);
    return this.movesFor(term, want)
      .slice(0, MOST_MOVES)
      .some((move) => this.world.attempt(() => move() && isDone()));
  }

  /** A value that also keeps all that was wanted of the variable before. */
  private assign(variable: Term, want: Want): boolean {
    const { world, variables, random } = this;
    const earlier = world.wantsOf(variable);
    const suggested = (place: number): Datum => {
      const own = want.example();
      const other = place % 3 > 0 ? random.pick(earlier)?.example() : undefined;
      if (place % 3 === 2 && typeof own === "string" && typeof other === "string") return `${other} ${own}`;
      return other ?? (place % 4 === 3 && !isJson ? undefined : own);
    };
    // JSON is only ever wanted with one other part, which the examples have.
    const isJson = variable.family === "json";
    for (let place = 0; place < (isJson ? MOST_VALUES / 2 : MOST_VALUES); place++) {
      const value = variables.fitted(variable, suggested(place), place < 2 && !want.isUnusual);
      if (value !== undefined && want.holds(value) && earlier.every((one) => one.holds(value)))
        return world.set(variable, value);
    }
    return false;
  }

  private assume(term: Term, want: Want): boolean {
    // Each one more in a count takes a row.
    const few = term.contest?.isCount ? [1, 2] : [];
    const examples = [...few, want.example(), want.example(), this.guesses.plain(term.family), null];
    const value = examples.find((one) => one !== undefined && want.holds(one));
    return value !== undefined && this.world.set(term, value);
  }

  private movesFor(term: Term, want: Want): Move[] {
    const { random, world } = this;
    if (world.freed.has(term)) return [() => this.assume(term, want)];
    const open = term.args.filter(({ isConstant }) => !isConstant);
    const isPart = term.op === "member" || term.op === "item";
    // Most functions give a value for any that they get.
    const isTotal = want === GIVEN && isStrict(term) && !isPart && open.every((arg) => arg.family !== "json");
    if (isTotal) {
      const isChoosy = term.question || parsedBy(term) || patternOf(term) !== undefined;
      return [() => open.every((arg) => this.steer(arg, GIVEN)), ...(isChoosy ? this.waysOf(term, want) : [])];
    }
    const nulling = isStrict(term) && want.holds(null) ? open.map((arg) => () => this.steer(arg, NULL)) : [];
    const others = want === NULL && isStrict(term) && !isPart ? [] : this.waysOf(term, want);
    return random.chance(0.1) ? [...nulling, ...others] : [...others, ...random.shuffled(nulling)];
  }

  private waysOf(term: Term, want: Want): Move[] {
    const { random, world } = this;
    const [first] = term.args;
    if (!first) return [];
    const outcomes = random.shuffled([true, false].filter((one) => want.holds(one)));
    const through = (example: (result: Datum) => Datum): Move[] => [() => this.through(term, first, want, example)];
    const part = (result: Datum): Datum => (result === undefined ? this.guesses.plain("text") : result);
    switch (term.op) {
      case "and":
      case "or":
        return this.connective(term, want);
      case "not":
        return through((result) => (isGiven(result) ? !result : result));
      case "is-null":
        return outcomes.map((outcome) => () => this.steer(first, outcome ? NULL : GIVEN));
      case "compare":
        return outcomes.flatMap((outcome) => this.comparison(term, outcome));
      case "like":
        return through((result) =>
          result ? textLike(String(world.datumOf(term.args[1] ?? first)), random) : undefined,
        );
      case "case":
        return this.branches(term, want);
      case "member":
        return through((result) => withMember(world.datumOf(first), term.value as string | number, part(result)));
      case "item":
        return through((result) => {
          const whole = world.datumOf(first);
          const items = new Map(whole instanceof Map ? whole : []).set(term.name, part(result));
          return new Map([...items].filter(([, item]) => item !== null));
        });
      case "sample": {
        const holds = (row: Datum): boolean => want.holds((term.value as Datum[])[Number(row)] ?? null);
        const rows = [...(term.value as Datum[]).keys()].filter(holds);
        return rows.length > 0 ? [() => this.steer(first, { ...want, holds, example: () => random.pick(rows) })] : [];
      }
      case "group": {
        // A count or a rank above 1 is for further rows to bring about, and so is a value from rows that this one is not among.
        const isPicky = first.op === "case";
        const moves: Move[] = [() => this.steer(first, want)];
        if (term.contest?.isCount || isPicky) moves.push(() => this.assume(term, want));
        return isPicky && random.chance(0.3) ? moves.reverse() : moves;
      }
      default:
        return this.computation(term, want);
    }
  }

  /** Steers one argument, while the others keep their values. */
  private through(term: Term, subject: Term, want: Want, example: (result: Datum) => Datum): boolean {
    const { world } = this;
    const others = term.args.filter((arg) => arg !== subject && !arg.isConstant);
    if (!others.every((arg) => this.steer(arg, KNOWN))) return false;
    const values = term.args.map(world.datumOf);
    const holds = (datum: Datum): boolean => {
      const result = applied(
        term,
        term.args.map((arg, place) => (arg === subject ? datum : values[place])),
      );
      return result !== undefined && want.holds(result);
    };
    const isFirm = want.isFirm && others.length === 0;
    return this.steer(subject, { holds, example: () => example(want.example()), isFirm });
  }

  private connective({ op, args }: Term, want: Want): Move[] {
    const [deciding, neutral] = [op === "or", op === "and"];
    const all = (one: Want): boolean => [...args, ...args].every((arg) => this.steer(arg, one));
    const each = want.holds(null) && op === "or" ? NOT_TRUE : equalTo(neutral);
    const some = want.holds(null) && op === "and" ? NOT_TRUE : equalTo(deciding);
    const unknown: Want = { holds: (datum) => datum !== deciding, example: () => neutral, isFirm: true };
    const shuffled = this.random.shuffled(args);
    if (want.holds(neutral)) return [() => all(each)];
    return shuffled.map(
      (arg) => () => (want.holds(deciding) ? this.steer(arg, some) : this.steer(arg, NULL) && all(unknown)),
    );
  }

  private comparison(term: Term, outcome: boolean): Move[] {
    const { world, random, guesses } = this;
    const { name, args } = term;
    const [left, right] = args;
    if (!left || !right) return [];
    const move = (own: Term, other: Term): Move => {
      const direction = (own === left) === outcome ? -1 : 1;
      const example = (): Datum => {
        const bound = world.datumOf(other);
        if (name === "=" && !outcome) return random.chance(0.3) ? guesses.beyond(bound, own.family, 1) : undefined;
        const isAllowed = compared(name, bound, bound) === outcome;
        return isAllowed && (name === "=" || random.chance(0.5)) ? bound : guesses.beyond(bound, own.family, direction);
      };
      return () => this.through(term, own, equalTo(outcome), example);
    };
    if (args.some((arg) => arg.isConstant && world.datumOf(arg) === undefined)) return [() => world.set(term, outcome)];
    // The newer value is passed on, so that a key spreads through the joins.
    const [older, newer] = random.shuffled([left, right]).sort((one, other) => world.timeOf(one) - world.timeOf(other));
    const moves = older && newer ? [move(older, newer), move(newer, older)] : [];
    if (name !== "=" || !outcome)
      return [...moves, () => world.datumOf(term) === undefined && world.set(term, outcome)];
    // A seed has few values, so it must pick one that the other side can follow.
    const [seed, other] = right.op === "sample" ? [right, left] : [left, right];
    const holds = (datum: Datum): boolean => datum !== null && world.wantsOf(other).every((one) => one.holds(datum));
    const picked = (): boolean => seed.op === "sample" && this.steer(seed, { ...KNOWN, holds }) && move(other, seed)();
    return [...moves, picked, () => this.equated(left, right)];
  }

  /** Two keys that are hashed alike are equal when their parts are. */
  private equated(left: Term, right: Term): boolean {
    const { world } = this;
    if (left.isConstant || right.isConstant || left === right) return true;
    if (left.op === "call" && left.name === right.name && left.args.length === right.args.length)
      return left.args.every((arg, place) => this.equated(arg, right.args[place] ?? arg));
    return (
      this.steer(left, equalTo(world.datumOf(right), false)) || this.steer(right, equalTo(world.datumOf(left), false))
    );
  }

  private branches(term: Term, want: Want): Move[] {
    const { args } = term;
    const taken = branchTaken(term, this.world.datumOf);
    const results = [...args.entries()].filter(
      ([place, result]) => isResult(term, place) && (!result.isConstant || this.meets(result, want)),
    );
    const staysFirst = this.random.chance(0.75);
    const rank = (place: number): number => (place === taken && staysFirst ? 0 : 1);
    return this.random
      .shuffled(results)
      .sort(([one], [other]) => rank(one) - rank(other))
      .map(([place, result]) => () => {
        const goals = [...guardsOf(term, place), [result, want] as const];
        return [...goals, ...goals].every(([one, own]) => this.steer(one, own));
      });
  }

  /** Moves one number or moment under the term until that has the value, for sums that cannot be undone step by step. */
  private solved(term: Term, want: Want): boolean {
    const { world } = this;
    const quantity = this.random.pick(quantitiesIn(term, world.datumOf));
    const [start, target] = [quantity && world.datumOf(quantity), want.example()];
    if (!quantity || typeof start !== "number" || typeof target !== "number" || this.fuel <= 0) return false;
    this.fuel -= FUEL_OF_SOLVING;
    const valueAt = (datum: Datum): Datum => world.supposing(quantity, datum, term);
    const root = rootOf((value) => Number(valueAt(value) ?? Number.NaN) - target, start, quantity);
    const holds = (datum: Datum): boolean => want.holds(valueAt(datum) ?? null);
    return root !== undefined && this.steer(quantity, { holds, example: () => root, isFirm: false });
  }

  private computation(term: Term, want: Want): Move[] {
    const { world, random, guesses } = this;
    const subjects = random.shuffled(term.args.filter(({ isConstant }) => !isConstant));
    const direct = (subject: Term): Move => {
      const place = term.args.indexOf(subject);
      const example = (result: Datum): Datum => {
        if (term.op === "arithmetic")
          return guesses.operand(term.name, place, result, world.datumOf(term.args[1 - place] ?? subject));
        if (subject.family === term.family && term.op === "call" && !isExact(term)) return result;
        const isOpen =
          result === undefined &&
          (subject.family === term.family
            ? term.args.length > 1 && term.family === "text"
            : subject.op !== "variable" || parsedBy(term));
        return guesses.argument(
          term,
          subject,
          isOpen ? guesses.plain(term.family) : result,
          term.args.map(world.datumOf),
        );
      };
      return () => this.through(term, subject, want, example);
    };
    const [subject, other] = subjects;
    if (!subject) return [];
    // Neither operand may be able to make up for the other alone.
    const both = (example: Datum): Move[] =>
      other
        ? [() => this.steer(other, { ...otherThan(world.datumOf(other)), example: () => example }) && direct(subject)()]
        : [];
    if (term.op === "arithmetic")
      return [
        ...subjects.map(direct),
        // Whole numbers give a certain share only of a round total.
        ...both(other?.family === "number" ? random.of([100, 1000]) : undefined),
        () => this.solved(term, want),
        ...both(undefined),
      ];
    if (isExact(term)) return [...subjects.map(direct), ...both(undefined), ...both(undefined)];
    const guessed: Move = () => {
      const picked = guesses.picked(term);
      const result = picked && want.holds(picked) ? picked : (want.example() ?? guesses.plain(term.family));
      const argument = guesses.argument(term, subject, result, term.args.map(world.datumOf));
      // A text that is no plain word was most likely made to pass a test such as this.
      const isKept = result === true && /\d/.test(String(world.datumOf(subject))) && random.chance(0.7);
      const isGuessed = isKept || argument === undefined || this.steer(subject, equalTo(argument, false));
      if (!isGuessed || !subjects.every((arg) => this.steer(arg, GIVEN))) return false;
      return isAnswered(term, term.args.map(world.datumOf)) || world.set(term, result);
    };
    const passed = patternOf(term) === undefined && passedOn(term);
    // Where the edit is to this very function, to take it for its argument would hide all that the edit does.
    const isEdited = [...world.freed].some(({ args }) => args.includes(subject));
    return passed && !isEdited ? random.shuffled([guessed, direct(passed)]) : [guessed, guessed, guessed];
  }
}

/** What must hold for a `case` to get to its argument at that place, the nearest condition first. */
export function guardsOf({ args }: Term, place: number): Goal[] {
  const conditions = args.slice(0, place).filter((_, at) => at % 2 === 0);
  return conditions.map((when, at) => [when, 2 * at + 1 === place ? TRUE : NOT_TRUE] as const).reverse();
}
