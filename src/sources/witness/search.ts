import { SqlError } from "../../database/errors.ts";
import type { Connection } from "../../database/types.ts";
import { type Query, returnsSet, rewrite, type SqlNode } from "../../sql/index.ts";
import { quoteName } from "../../sql/quoting.ts";
import { isJson } from "../kinds.ts";
import type { StoredColumn } from "./catalog.ts";
import type { Clock } from "./clocks.ts";
import type { Focus } from "./edit.ts";
import { Explorer } from "./explorer.ts";
import { type Answer, Harness, type Trial } from "./harness.ts";
import { InputMaker } from "./inputs.ts";
import { tiesDrawn } from "./instrument.ts";
import { isFreeJson } from "./nested.ts";
import { Obstacle } from "./pipeline.ts";
import { Probes } from "./probes.ts";
import { Pruner } from "./prune.ts";
import { Random } from "./random.ts";
import { type Input, type InputTable, isStep, type Relation, rowCount, type Step, withAncestors } from "./relations.ts";
import type { Routines } from "./routines.ts";
import { addRule, type Rule } from "./rules.ts";
import type { Judge } from "./shrink.ts";
import { cellsOf, type Field, relevanceWithRules, type Space, spaceOf } from "./space.ts";
import { readConstants } from "./steering/constants.ts";
import type { Datum } from "./steering/data.ts";
import { Oracle } from "./steering/oracle.ts";
import { steeringsFor } from "./steering/steering.ts";
import { Relevance } from "./trace.ts";
import { Values } from "./values.ts";

/**
 * What a search may spend, in nodes of SQL that are run on a row or two. A try costs the size of its queries, more for
 * many rows and for JSON, and `OVERHEAD`. Like the rest of a check, the budget has a fixed part and one that grows with the SQL:
 * `FEWEST_TRIES` tries of the usual size.
 */
const BUDGET = 250_000;
const OVERHEAD = 200;
/** The rows of a try that fails, as one whose joins run away does, get no further than the join. */
const JOINED_ROW = { passed: 20, failed: 4 };
/** JSON of any shape is often text that is parsed for each member. A warehouse's array is read again for each `unnest`. */
const JSON_CHARACTER = { free: 0.5, typed: 0.1, unnested: 0.06 };
/** Each try scans the seeds and calendars, which the rest of a check reads once. So they add less to the budget than they cost. */
const KNOWN_ROW = 1.2;
const KNOWN_CREDIT = { row: 0.25, most: 2000 };
const FEWEST_TRIES = 700;
/** Steering gets some fuel free, and more at a price out of a share of the budget. It finds an input soon or never. */
const FUEL = { free: 10_000, price: 60, share: 0.5 };
const BATCHES = [16, 32, 48, 64] as const;

export interface SearchRequest {
  readonly focus: Focus;
  readonly relevant: Relevance;
  readonly rules: readonly Rule[];
  readonly routines: Routines;
  readonly clock: Clock;
}

function sizeOf(relations: readonly Relation[], pruner: Pruner, ofRows = (rows: number) => rows * KNOWN_ROW): number {
  const own = (one: Relation): number =>
    one.columns.length + (one.kind === "step" ? pruner.sizeOf(one.query) : ofRows(one.size));
  return withAncestors(relations).reduce((sum, one) => sum + own(one), OVERHEAD);
}

/** What every search has, whatever it looks for: inputs that obey the rules, a way to run them, and a budget. */
export class Search {
  readonly space: Space;
  readonly values: Values;
  readonly now: number;
  /** How many inputs the queries ran on. */
  tried = 0;
  private readonly random = new Random("witness");
  private readonly probes: Probes;
  private readonly pruner: Pruner;
  /** Keeps the columns that only tests read too. */
  private readonly rulePruner: Pruner;
  /** What a try on a row or two costs. */
  private readonly sizes = new Map<Harness, number>();
  private readonly filled: ReadonlySet<StoredColumn>;
  private readonly relations: readonly Relation[];
  private readonly size: number;
  /** What each character of a field costs. */
  private readonly jsonCosts: readonly (readonly [Field, number])[];
  private readonly budget: number;
  private spent = 0;
  private constants: Map<SqlNode, Datum> | undefined;
  private ruleHarnesses: Promise<{ harness: Harness; rules: readonly Rule[] }[]> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly request: SearchRequest,
  ) {
    const { focus, relevant, rules, clock } = request;
    this.relations = withAncestors(focus.steps);
    this.now = clock.now;
    this.probes = new Probes(focus, relevant);
    const withRules = relevanceWithRules(focus, rules);
    this.space = spaceOf(focus, relevant, withRules, rules);
    this.values = new Values(this.random, this.now);
    this.filled = new Set(this.space.fields.map(({ column }) => column));
    this.pruner = new Pruner(this.relations.filter(isStep), relevant);
    this.rulePruner = new Pruner(this.relations.filter(isStep), withRules);
    this.size = sizeOf(focus.steps, this.pruner);
    const credit = (rows: number): number => Math.min(rows * KNOWN_CREDIT.row, KNOWN_CREDIT.most);
    this.budget = BUDGET + sizeOf(focus.steps, this.pruner, credit) * FEWEST_TRIES;
    const unnests = [...relevant.nodes.values()].flatMap((nodes) => [...nodes].filter(returnsSet)).length;
    const typed = JSON_CHARACTER.typed + JSON_CHARACTER.unnested * unnests;
    const jsonFields = this.space.fields.filter(({ kind }) => isJson(kind));
    this.jsonCosts = jsonFields.map((field) => [field, isFreeJson(field) ? JSON_CHARACTER.free : typed]);
  }

  /** A judge for a shrinking that can be done without. It turns all down once it has spent that `share` of the budget. */
  rationed(share: number, judge: Judge): Judge {
    const end = this.spent + this.budget * share;
    return async (inputs) => {
      const verdicts: boolean[] = [];
      while (verdicts.length < inputs.length && this.spent < end)
        verdicts.push(...(await judge(inputs.slice(verdicts.length, verdicts.length + BATCHES[0]))));
      return inputs.map((_, place) => verdicts[place] ?? false);
    };
  }

  /** The queries as they are written, but for the clock and chance, and with `drawsTies` for ties. */
  plainHarness(
    relations: readonly Relation[],
    expressions: readonly string[],
    drawsTies = false,
  ): Promise<Harness | SqlError> {
    const queryOf = ({ query }: Step): Query => (drawsTies ? tiesDrawn(query) : query);
    return Harness.open(this.connection, { relations, expressions, queryOf, filled: this.filled, now: this.now });
  }

  /** The queries with probes, and with ties that the draw decides. Throws an `Obstacle`. */
  async probedHarness(relations: readonly Relation[], expressions: readonly string[]): Promise<Harness> {
    const { probes, pruner, filled, now } = this;
    const request = { relations, expressions, filled, now };
    let refusal = "";
    for (const queryOf of [
      (step: Step) => tiesDrawn(pruner.rewritten(step.query, probes.replacerFor(step))),
      (step: Step) => pruner.rewritten(step.query, probes.replacerFor(step)),
      (step: Step) => rewrite(step.query, probes.replacerFor(step, true)),
    ]) {
      const harness = await Harness.open(this.connection, { ...request, queryOf });
      if (!(harness instanceof SqlError)) {
        this.sizes.set(harness, sizeOf(relations, pruner));
        return harness;
      }
      refusal = harness.fields.code;
    }
    throw new Obstacle(`Postgres refuses to run it on other rows, with the error ${refusal}`);
  }

  /** Whether the tries work out that column. */
  computes(step: Step, name: string): boolean {
    return this.request.relevant.reads(step, name);
  }

  /** SQL for a digit on each step and each of these columns: whether it has rows, and whether values and NULLs. */
  shapeSql(step: Step, columns: readonly string[]): string {
    const filled = this.relations.filter(isStep).map(({ alias }) => `exists (select from ${alias})::int`);
    const cells = columns
      .slice(0, 8)
      .map((name) => `least(count(distinct ${quoteName(name)}::text), 2), (count(${quoteName(name)}) < count(*))::int`);
    return `array_to_string(array[${filled}], '') || (select concat(${["least(count(*), 3)", ...cells]}) from ${step.alias})`;
  }

  async run(harness: Harness, trials: readonly Trial[]): Promise<Answer[]> {
    const answers = await harness.run(trials);
    const size = this.sizes.get(harness) ?? this.size;
    for (const [place, { input }] of trials.entries())
      this.spent +=
        size * (1 + rowCount(input) / this.space.tables.size / 30) +
        JOINED_ROW[answers[place]?.error ? "failed" : "passed"] * (answers[place]?.work ?? 0) +
        this.jsonCosts.reduce((sum, [field, cost]) => sum + cost * cellsOf(input, field).join("").length, 0);
    return answers;
  }

  /** For each input, the rules that it breaks. */
  async broken(inputs: readonly Input[]): Promise<Rule[][]> {
    const broken = inputs.map((): Rule[] => []);
    if (inputs.length === 0) return broken;
    this.ruleHarnesses ??= this.harnessesFor(this.request.rules);
    for (const { harness, rules } of await this.ruleHarnesses)
      for (const [place, { values }] of (
        await this.run(
          harness,
          inputs.map((input) => ({ input })),
        )
      ).entries())
        broken[place]?.push(...rules.filter((_, at) => values[at] !== "false"));
    return broken;
  }

  /** The inputs that break no rule. The explorer is told of the others, which a change of a few cells may mend. */
  async obeying(inputs: readonly Input[], explorer: Explorer): Promise<Input[]> {
    const broken = await this.broken(inputs);
    return inputs.filter((input, place) => {
      const rules = broken[place] ?? [];
      if (rules.length === 0) return true;
      const { columns } = rules.reduce(addRule, new Relevance());
      const suspects = this.space.fields.filter(({ column }) => columns.has(column));
      explorer.missed(input, rules, suspects);
      return false;
    });
  }

  /**
   * Hands batches of inputs to `examine` until it gives a result or that `part` of the clock's budget is spent. Only the `varied`
   * tables get made-up rows.
   */
  async explore<Result>(
    varied: readonly InputTable[],
    part: number,
    examine: (trials: readonly Trial[], explorer: Explorer) => Promise<Result | undefined>,
  ): Promise<Result | undefined> {
    const { space, values, random, now } = this;
    const share = part * this.request.clock.share;
    this.constants ??= await readConstants(this.request.relevant, (expressions) => this.plainHarness([], expressions));
    const { constants } = this;
    const oracle = new Oracle(this.connection);
    const steerings = await steeringsFor({ ...this.request, space, varied, now, constants, oracle }, values, random);
    const fuel = (FUEL.free + (this.budget * FUEL.share) / FUEL.price) * share;
    const maker = new InputMaker(space, varied, values, random, steerings, fuel);
    const explorer = new Explorer(maker, random, this.probes);
    const end = this.spent + this.budget * share;
    const paid = (): number => Math.max(maker.spentFuel - FUEL.free * share, 0) * FUEL.price;
    for (let round = 0; this.spent + paid() < end; round++) {
      const trials = await explorer.propose(varied.length === 0 ? 1 : (BATCHES[round] ?? BATCHES[3]));
      const result = await examine(trials, explorer);
      if (result !== undefined || varied.length === 0) return result;
    }
    return undefined;
  }

  /** A test that Postgres refuses, or that fails on no rows at all, is left out. */
  private async harnessesFor(all: readonly Rule[]): Promise<{ harness: Harness; rules: readonly Rule[] }[]> {
    if (all.length === 0) return [];
    const checks = all.map(({ check }) => check);
    const harness = await Harness.open(this.connection, {
      relations: checks,
      expressions: checks.map(({ alias }) => `exists (select from ${alias})`),
      filled: this.filled,
      now: this.now,
      queryOf: ({ query }) => this.rulePruner.rewritten(query),
    });
    if (harness instanceof SqlError) {
      const half = all.length >> 1;
      return half === 0
        ? []
        : [...(await this.harnessesFor(all.slice(0, half))), ...(await this.harnessesFor(all.slice(half)))];
    }
    this.sizes.set(harness, sizeOf(checks, this.rulePruner));
    const [empty] = await harness.run([{ input: new Map() }]);
    const rules = all.filter((_, place) => empty?.values[place] !== "true");
    return rules.length < all.length ? this.harnessesFor(rules) : [{ harness, rules }];
  }
}
