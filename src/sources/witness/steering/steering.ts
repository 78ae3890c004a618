import { DAY } from "../../magnitude.ts";
import type { Focus } from "../edit.ts";
import type { Random } from "../random.ts";
import { type Cells, type Input, type InputTable, withCell } from "../relations.ts";
import type { Rule } from "../rules.ts";
import { cellOf } from "../space.ts";
import type { Relevance } from "../trace.ts";
import type { Values } from "../values.ts";
import { Attempt, conjunctsToHold } from "./attempt.ts";
import { Guesses } from "./guesses.ts";
import { Reader, type ReaderSettings } from "./reader.ts";
import { type Goal, type Pair, type Route, routeTo } from "./route.ts";
import { Steerer } from "./steerer.ts";
import { type MadeRow, operandsOf, type Term, termsIn, valuesIn } from "./terms.ts";
import { datumIn, Variables } from "./variables.ts";
import { equalTo, GIVEN, NOT_TRUE, otherThan, World } from "./world.ts";

/** How many terms may be worked on in one search, and what each set of rows costs besides. */
const FUEL = 10_000;
const COST_OF_START = 60;
const MOST_RIVALS = 16;

/** The cells of each row, or none for one that is not there. */
type Rows = ReadonlyMap<MadeRow, Cells | undefined>;

export interface SteeringRequest extends ReaderSettings {
  readonly focus: Focus;
  readonly relevant: Relevance;
  readonly rules: readonly Rule[];
}

/**
 * Works out inputs from the SQL: rows that pass every join and filter, make the edited expression differ, and carry that
 * to the output. It knows few functions and sees one row of each table at a time, so its inputs are only proposals.
 */
export class Steering {
  private readonly reader: Reader;
  private readonly guesses: Guesses;
  private readonly variables: Variables;
  private readonly rows: Pair;
  /** Those of the output whose two versions are not the same term. */
  private readonly columns: readonly Pair[];
  private readonly lookUps: readonly Term[];
  /** The equalities of two values, as in joins. */
  private readonly links: readonly Term[];
  private readonly attempts: Attempt[] = [];
  private hasReached = false;
  private best: { readonly start: Rows; readonly world: World; readonly score: number } | undefined;
  /** For each rule that one row can break, the condition on which it does. */
  private readonly violations: readonly Term[];
  private readonly madeRows: readonly MadeRow[];
  /** The variables for their cells. */
  private readonly cells: readonly Term[];

  constructor(
    private readonly request: SteeringRequest,
    private readonly values: Values,
    private readonly random: Random,
  ) {
    const { focus, relevant, rules, space, varied, now } = request;
    const reader = new Reader(request);
    const [head, base = head] = focus.steps;
    if (!head || !base) throw new Error("A search needs a model.");
    this.reader = reader;
    this.guesses = new Guesses(random, now);
    this.variables = new Variables(values, this.guesses, random);
    this.rows = { sides: [reader.rowsOf(base), reader.rowsOf(head)], isCondition: true };
    this.columns = head.columns
      .filter(({ name }) => focus.steps.every((step) => relevant.reads(step, name)))
      .map(
        ({ name }): Pair => ({ sides: [reader.columnOf(base, name), reader.columnOf(head, name)], isCondition: false }),
      )
      .filter(({ sides }) => sides[0] !== sides[1]);
    this.violations = rules.flatMap(({ demand, check }) => (demand?.kind === "unique" ? [] : reader.rowsOf(check)));

    const read = new Set(termsIn([this.rows, ...this.columns].flatMap(({ sides }) => sides)));
    const second = varied.map((table) => reader.other.rowsOf(table)).filter((isThere) => read.has(isThere));
    this.madeRows = [...varied.map((table) => reader.rowsOf(table)), ...second].flatMap(({ row }) => row ?? []);
    this.cells = this.madeRows.flatMap(({ table, place }) =>
      (space.tables.get(table) ?? []).map(({ column }) =>
        (place === 0 ? reader : reader.other).columnOf(table, column.name),
      ),
    );
    this.links = [...read].filter(({ name, args }) => name === "=" && args.every(({ isConstant }) => !isConstant));
    this.lookUps = [...reader.lookUps].filter(
      (value) => read.has(value) && termsIn([value]).some(({ op }) => op === "item"),
    );
  }

  get hasSecondRows(): boolean {
    return this.madeRows.some(({ place }) => place > 0);
  }

  /** Steering finds an input soon or never, so it leaves the later tries to chance. */
  get isSpent(): boolean {
    return (
      this.attempts.reduce((sum, { spent }) => sum + spent + COST_OF_START, 0) >
      FUEL / (this.request.splitsJoins ? 2 : 1)
    );
  }

  /** Starts from the given rows, or else from the earlier rows that passed the most joins and filters. */
  steered(given: Input): Input {
    const { random } = this;
    const { varied } = this.request;
    const earlier = random.chance(this.hasReached ? 0.1 : 0.6) ? this.best : undefined;
    const start: Rows = earlier?.start ?? new Map(this.madeRows.map((row) => [row, given.get(row.table)?.[row.place]]));
    const world =
      earlier?.world.continued() ??
      new World(({ field, row, value }) => (field && row ? datumIn(field, cellOf(start.get(row), field)) : value));
    const attempt = this.attemptIn(world);
    const route = this.route();
    for (const sides of route.doubtful)
      world.freed.add(sides.findLast(({ op }) => op === "group" || op === "call") ?? sides[1]);
    const isReached = attempt.reach(route);
    this.hasReached = isReached;
    // What no goal has asked for is mostly there all the same.
    if (random.chance(0.5)) this.fill(world, attempt, route);
    this.keepRules(world, attempt, route);
    const score = operandsOf("and", this.rows.sides[0]).filter((term) => world.datumOf(term)).length;
    if (score >= (this.best?.score ?? 0)) this.best = { start, world, score };
    const first = this.rowsIn(world, start);
    const { groups, count } = this.contestOf(world, route, isReached);
    const rivals = Array.from({ length: count - 1 }, (_, place) =>
      this.rival(first, world, groups, route, place + 1, count),
    );
    const all = [first, ...rivals].flatMap((rows) => [...rows]);
    const rowsOf = (table: InputTable): Cells[] => all.flatMap(([row, cells]) => (row.table === table && cells) || []);
    return new Map(varied.map((table) => [table, [...new Set(rowsOf(table))]]));
  }

  private attemptIn(world: World): Attempt {
    const attempt = new Attempt(new Steerer(world, this.variables, this.guesses, this.random), this.random);
    this.attempts.push(attempt);
    return attempt;
  }

  private route(): Route {
    const { random, rows, reader } = this;
    const hasOtherRows = rows.sides[0] !== rows.sides[1];
    const column = hasOtherRows && random.chance(0.6) ? undefined : random.pick(this.columns);
    const top = column ?? (hasOtherRows ? rows : undefined);
    const route = top
      ? routeTo(random.chance(0.5) ? top : { ...top, sides: [top.sides[1], top.sides[0]] }, reader.terms, random)
      : { pairs: [], goals: [], doubtful: [] };
    if (top !== rows) route.goals.push(...conjunctsToHold(reader.terms.and(...rows.sides)));
    return route;
  }

  private fill(world: World, attempt: Attempt, route: Route): void {
    const empty = this.lookUps.filter((value) => world.datumOf(value) === null);
    for (const value of empty) attempt.steer(value, GIVEN);
    if (empty.length > 0) attempt.reach(route);
  }

  /** The last condition of a violation is the test's own. The others only say that its model has a row. */
  private keepRules(world: World, attempt: Attempt, { goals, pairs }: Pick<Route, "goals" | "pairs">): void {
    const broken = this.violations.filter((term) => world.datumOf(term) === true);
    const mending = broken.flatMap((term) => operandsOf("and", term).slice(-1)).map((own): Goal => [own, NOT_TRUE]);
    if (mending.length > 0) attempt.reach({ goals: [...mending, ...goals], pairs });
  }

  /** A row that no value was set in stays the same object. */
  private rowsIn(world: World, start: Rows): Rows {
    const rows = new Map(start);
    for (const variable of world.changed) {
      const { field, row } = variable;
      const cells = row && rows.get(row);
      if (!row || !cells) continue;
      const value = world.datumOf(variable);
      if (!field && value !== true) rows.set(row, undefined);
      if (!field) continue;
      const cell = this.variables.cellOf(field, value);
      if (cell !== cellOf(cells, field)) rows.set(row, withCell(cells, field.column, cell));
    }
    return rows;
  }

  /** The versions of a group, window or `distinct` that is to have several rows, and how many. */
  private contestOf(world: World, { doubtful, pairs }: Route, isReached: boolean): { groups: Term[]; count: number } {
    const { random } = this;
    const isGroup = ({ op }: Term): boolean => op === "group";
    const counted = world.changed.find(
      (term) => term.name.startsWith("#") && isGroup(term) && Number(world.datumOf(term)) > 1,
    );
    const edited = doubtful.findLast((sides) => sides.some(isGroup));
    const count = counted && Math.min(Math.ceil(Number(world.datumOf(counted))), MOST_RIVALS);
    if (edited) return { groups: edited.filter(isGroup), count: (random.chance(0.5) && count) || random.of([2, 2, 3]) };
    if (counted && count) return { groups: [counted], count };
    // Another row may show what one alone hides.
    const passed = random.chance(isReached ? 0.3 : 0.9)
      ? random.pick(pairs.filter(({ sides }) => sides.some(isGroup)))
      : undefined;
    return passed ? { groups: passed.sides.filter(isGroup), count: 2 } : { groups: [], count: 1 };
  }

  /** Rows that meet the first ones in the group, and tie with them on some of its sort keys. */
  private rival(
    first: Rows,
    before: World,
    groups: readonly Term[],
    route: Route,
    serial: number,
    count: number,
  ): Rows {
    const { random, values, cells } = this;
    const world = before.continued();
    const attempt = this.attemptIn(world);
    const contests = groups.flatMap(({ contest }) => contest ?? []);
    const direction = count > 3 ? -1 : random.of([1, -1]);
    const like = (term: Term, isSame: boolean): Goal => {
      const own = before.datumOf(term);
      const step = direction * serial * (term.family === "moment" ? DAY : 1);
      if (!isSame && typeof own === "number" && (count > 3 || random.chance(0.5))) return [term, equalTo(own + step)];
      return [term, (isSame ? equalTo : otherThan)(own, true)];
    };
    const isShared = (key: Term): boolean => groups.every(({ args }) => args.includes(key));
    const keys = [...new Set(contests.flatMap((contest) => contest.keys))];
    const order = [...new Set(contests.flatMap((contest) => contest.order.flat()))];
    const edited = order.findIndex((key) => !isShared(key));
    // Among many rows, some tie would be left to chance.
    const tied = edited >= 0 && random.chance(0.8) ? edited : count > 3 ? 0 : random.below(order.length + 1);
    const goals = [
      ...keys.map((key) => like(key, isShared(key) || random.chance(0.2))),
      ...order.slice(0, tied + 1).map((key, place) => like(key, place < tied)),
      ...groups.slice(0, 1).flatMap(({ args }) => args.slice(0, 1).map((value) => like(value, random.chance(0.25)))),
      ...contests.flatMap(({ rows }) => conjunctsToHold(rows)),
    ].filter(([term]) => !term.isConstant && before.datumOf(term) !== undefined);
    const held = valuesIn([...keys.filter(isShared), ...order.slice(0, tied)]);
    if (random.chance(0.8)) goals.push(...this.links.filter((link) => before.datumOf(link)).flatMap(conjunctsToHold));
    if (random.chance(0.4)) goals.push(...route.goals);
    const share = random.of([0, 0.5, 1]);
    const renewed = new Set<MadeRow>();
    const renew = (row: MadeRow): void => {
      renewed.add(row);
      for (const variable of cells) {
        const { field } = variable;
        if (!field || variable.row !== row || held.has(variable) || world.timeOf(variable) > 0) continue;
        const isKey = field.limits.some(
          ({ kind, isFirm, fields }) => kind === "unique" && (isFirm || fields.length === 1 || share > 0.5),
        );
        if (isKey || (field.partners.length === 1 && variable.family !== "json" && random.chance(share)))
          world.set(variable, datumIn(field, values.plain(field, 2 * serial + row.place + random.of([0, 2 * count]))));
      }
    };
    const inside = termsIn([...groups, ...(random.chance(0.3) ? contests.map(({ rows }) => rows) : [])]);
    const own =
      random.weighted(inside, ({ field, row }) => field?.weight ?? (row ? 1 : 0))?.row ?? random.pick(this.madeRows);
    // A row that changes is a new one, and so needs a key of its own, which its partners must follow.
    for (let next = own; next; ) {
      renew(next);
      attempt.reach({ goals, pairs: [] });
      next = [...this.rowsIn(world, first)].find(
        ([one, row]) => row && row !== first.get(one) && !renewed.has(one),
      )?.[0];
    }
    this.keepRules(world, attempt, { goals, pairs: [] });
    const rows = new Map(this.rowsIn(world, first));
    const twin = own && rows.get(own);
    return own && twin ? rows.set(own, new Map(twin)) : rows;
  }
}

/** One that reads a table as one row wherever it stands, and where a join reads it on both sides, one with two rows. */
export function steeringsFor(
  request: Omit<SteeringRequest, "splitsJoins">,
  values: Values,
  random: Random,
): Steering[] {
  return [false, true].flatMap((splitsJoins) => {
    const steering = unlessTooLarge(() => new Steering({ ...request, splitsJoins }, values, random));
    return steering && (!splitsJoins || steering.hasSecondRows) ? steering : [];
  });
}

/** The terms of a long pipeline may nest deeper than the stack, and a number in its SQL may exceed a text's length. */
export function unlessTooLarge<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
