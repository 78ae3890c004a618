import { memoized } from "../../../memoized.ts";
import type { Focus } from "../edit.ts";
import { withItemsMerged } from "../nested.ts";
import type { Random } from "../random.ts";
import type { Cells, Input, InputTable } from "../relations.ts";
import type { Rule } from "../rules.ts";
import { cellOf, isKey } from "../space.ts";
import type { Relevance } from "../trace.ts";
import type { Values } from "../values.ts";
import { Attempt, conjunctsToHold } from "./attempt.ts";
import type { Datum } from "./data.ts";
import { parsedBy } from "./evaluate.ts";
import { Guesses } from "./guesses.ts";
import type { Oracle } from "./oracle.ts";
import { Reader, type ReaderSettings } from "./reader.ts";
import { Rivals } from "./rivals.ts";
import { type Pair, type Route, routeTo } from "./route.ts";
import { Steerer } from "./steerer.ts";
import { type MadeRow, operandsOf, type Term, type Terms, termsIn, valuesIn } from "./terms.ts";
import { datumIn, type Rows, Variables } from "./variables.ts";
import { GIVEN, World } from "./world.ts";

/** How many terms may be worked on for one set of rows: about as many as there are. Each set costs some besides. */
const FUEL = { least: 700, most: 2500 };
const COST_OF_START = 60;
/** How often the goals are worked on again, after Postgres has shown a guess to be wrong. */
const MOST_CORRECTIONS = 3;

export interface SteeringRequest extends ReaderSettings {
  readonly focus: Focus;
  readonly relevant: Relevance;
  readonly rules: readonly Rule[];
  readonly oracle: Oracle;
}

/**
 * Works out inputs from the SQL: rows that pass every join and filter, make the edited expression differ, and carry that
 * to the output. It knows few functions and sees one row of each table at a time, so its inputs are only proposals.
 */
export class Steering {
  private readonly terms: Terms;
  private readonly guesses: Guesses;
  private readonly variables: Variables;
  private readonly rivals: Rivals;
  /** Whether the output has a row. */
  private readonly rows: Pair;
  /** Those of the output whose two versions are not the same term. */
  private readonly columns: readonly Pair[];
  /** The values that are looked up in arrays. */
  private readonly lookUps: readonly Term[];
  /** For each cast and each rule that these rows can break, the condition on which it does. */
  private readonly violations: readonly Term[];
  /** The calls whose values are guessed, the inner ones first. */
  private readonly unknown: readonly Term[];
  private readonly madeRows: readonly MadeRow[];
  private readonly allowance: number;
  private readonly attempts: Attempt[] = [];
  private hasReached = false;
  /** The rows so far that passed the most joins and filters. */
  private best: { readonly start: Rows; readonly world: World; readonly score: number } | undefined;

  constructor(
    private readonly request: SteeringRequest,
    values: Values,
    private readonly random: Random,
  ) {
    const { focus, relevant, rules, space, varied, now } = request;
    const reader = new Reader(request);
    const [head, base = head] = focus.steps;
    if (!head || !base) throw new Error("A search needs a model.");
    const { terms } = reader;
    this.terms = terms;
    this.guesses = new Guesses(random, now);
    this.variables = new Variables(values, this.guesses, random);
    this.rows = { sides: [reader.rowsOf(base), reader.rowsOf(head)], isCondition: true };
    this.columns = head.columns
      .filter(({ name }) => focus.steps.every((step) => relevant.reads(step, name)))
      .map(
        ({ name }): Pair => ({ sides: [reader.columnOf(base, name), reader.columnOf(head, name)], isCondition: false }),
      )
      .filter(({ sides }) => sides[0] !== sides[1]);
    const read = new Set(termsIn([this.rows, ...this.columns].flatMap(({ sides }) => sides)));
    const failedCasts = [...read].flatMap((term) => {
      const text = parsedBy(term);
      return text ? terms.and(terms.not(terms.isNull(text)), terms.isNull(term)) : [];
    });
    const broken = rules.flatMap(({ demand, check }) => (demand?.kind === "unique" ? [] : reader.rowsOf(check)));
    // A test may ask for rows that the output does not, such as a second partner from the same table.
    const needed = new Set(termsIn([...read, ...broken]));
    this.unknown = [...needed].filter(({ question }) => question).sort((one, other) => one.id - other.id);
    this.allowance = Math.min(Math.max(needed.size, FUEL.least), FUEL.most);
    const made = [...reader.all.values()]
      .flatMap((own) => varied.map((table) => ({ own, table, isThere: own.rowsOf(table) })))
      .filter(({ own, isThere }) => own === reader || needed.has(isThere));
    this.madeRows = made.flatMap(({ isThere }) => isThere.row ?? []);
    this.lookUps = [...reader.lookUps].filter(
      (value) => read.has(value) && termsIn([value]).some(({ op }) => op === "item"),
    );
    const cells = made.flatMap(({ own, table }) =>
      (space.tables.get(table) ?? []).map(({ column }) => own.columnOf(table, column.name)),
    );
    const keys = cells.filter(({ field }) => field && isKey(field));
    const repeats = keys.flatMap((key, place) =>
      keys.slice(0, place).flatMap((earlier) => (earlier.field === key.field ? terms.compare("=", earlier, key) : [])),
    );
    this.violations = [...failedCasts, ...broken, ...repeats];
    const links = [...read].filter(({ name, args }) => name === "=" && args.every(({ isConstant }) => !isConstant));
    const parts = [...read].filter(({ name, args }) => name === "cast" && args[0]?.op === "member");
    const itemKeys = rules
      .flatMap(({ demand, subject, columns: [name, other] }) =>
        demand?.kind === "unique" && name && !other ? reader.columnOf(subject, name) : [],
      )
      .filter((key) => [...valuesIn([key])].some((term) => term.op === "item" && read.has(term)));
    this.rivals = new Rivals(
      { cells, links, parts, itemKeys, attemptIn: (world) => this.attemptIn(world) },
      values,
      random,
    );
  }

  /** How many rows of each table it starts from. */
  get rowCount(): number {
    return Math.max(0, ...this.madeRows.map(({ place }) => place)) + 1;
  }

  /** The fuel that it has used. */
  get spent(): number {
    return this.attempts.reduce((sum, { spent }) => sum + spent + COST_OF_START, 0);
  }

  /** Starts from the given rows, or goes on from the best so far where one attempt does not get through. */
  async steered(given: Input): Promise<Input> {
    const { random } = this;
    const { space } = this.request;
    const earlier = random.chance(this.hasReached ? 0.1 : 0.6) ? this.best : undefined;
    const start: Rows = earlier?.start ?? new Map(this.madeRows.map((row) => [row, given.get(row.table)?.[row.place]]));
    const initial = memoized(({ field, row, value, choices }: Term): Datum => {
      if (field && row) return datumIn(field, cellOf(start.get(row), field));
      return choices ? random.below(choices) : value;
    });
    const world = earlier?.world.continued() ?? new World(initial);
    await this.request.oracle.correct(world, this.unknown);
    const attempt = this.attemptIn(world);
    const route = this.route();
    for (const sides of route.doubtful)
      world.freed.add(sides.findLast(({ op }) => op === "group" || op === "call") ?? sides[1]);
    // Two functions that are not known most likely agree on ordinary values.
    for (const sides of route.doubtful)
      if (sides.every(({ op }) => op !== "group"))
        for (let left = random.below(4); left > 0; left--) attempt.vary(sides);
    this.hasReached = attempt.reach(route);
    // An item that no goal has asked for is often there all the same.
    const missing = random.chance(0.5) ? this.lookUps.filter((value) => world.datumOf(value) === null) : [];
    for (const value of missing) attempt.steer(value, GIVEN);
    if (missing.length > 0) attempt.reach(route);
    attempt.keepRules(route);
    for (let left = MOST_CORRECTIONS; left > 0 && (await this.request.oracle.correct(world, this.unknown)); left--) {
      attempt.refuel();
      this.hasReached = attempt.reach(route);
      attempt.keepRules(route);
    }
    const score = operandsOf("and", this.rows.sides[0]).filter(world.datumOf).length;
    if (score >= (this.best?.score ?? 0)) this.best = { start, world, score };
    const rows = attempt.rowsFrom(start);
    const all = [rows, ...this.rivals.of({ rows, world, route, isReached: this.hasReached })].flatMap((one) => [
      ...one,
    ]);
    const rowsOf = (table: InputTable): Cells[] => all.flatMap(([row, cells]) => (row.table === table && cells) || []);
    return new Map(
      this.request.varied.map((table) => [
        table,
        withItemsMerged([...new Set(rowsOf(table))], space.tables.get(table) ?? []),
      ]),
    );
  }

  private attemptIn(world: World): Attempt {
    const attempt = new Attempt(
      new Steerer(world, this.variables, this.guesses, this.random),
      this.violations,
      this.allowance,
      this.random,
    );
    this.attempts.push(attempt);
    return attempt;
  }

  private route(): Route {
    const { random, rows, terms } = this;
    const hasOtherRows = rows.sides[0] !== rows.sides[1];
    const column = hasOtherRows && random.chance(0.6) ? undefined : random.pick(this.columns);
    const top = column ?? (hasOtherRows ? rows : undefined);
    // The two sides are not treated alike, so each takes either part.
    const route = top
      ? routeTo(random.chance(0.5) ? top : { ...top, sides: [top.sides[1], top.sides[0]] }, terms, random)
      : { pairs: [], goals: [], doubtful: [] };
    if (top !== rows) route.goals.push(...conjunctsToHold(terms.and(...rows.sides)));
    return route;
  }
}

/** One with one row of each table, and one with more where the SQL sets rows of a table side by side. */
export async function steeringsFor(
  request: Omit<SteeringRequest, "readsMoreRows">,
  values: Values,
  random: Random,
): Promise<Steering[]> {
  const steerings: Steering[] = [];
  for (const readsMoreRows of [false, true]) {
    const steering = await unlessTooLarge(() => new Steering({ ...request, readsMoreRows }, values, random));
    if (steering && (!readsMoreRows || steering.rowCount > 1)) steerings.push(steering);
  }
  return steerings;
}

/** The terms of a long pipeline may nest deeper than the stack, and a number in its SQL may exceed a text's length. */
export async function unlessTooLarge<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
