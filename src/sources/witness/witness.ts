import { SqlError } from "../../database/errors.ts";
import { noiseIn } from "../../findings/noise/sources.ts";
import { memoized } from "../../memoized.ts";
import { nodesIn } from "../../sql/index.ts";
import { DAY } from "../magnitude.ts";
import { draw } from "../rows/draw.ts";
import type { Explorer } from "./explorer.ts";
import { type Answer, digestSql, type Harness, type Trial } from "./harness.ts";
import { agree, type Output, outputOf, rowsSql, steadyColumns } from "./outputs.ts";
import { unsharedInputs } from "./pipeline.ts";
import { type Input, type InputTable, isStep, rowCount, type Step, withAncestors } from "./relations.ts";
import type { Search } from "./search.ts";
import { fieldsThatMatter, isUnusual, type Judge, withFewestRows, withPlainCells, withSmallerJson } from "./shrink.ts";
import type { Field, Space } from "./space.ts";

/** Pairs of opposite draws: how many must agree while a witness shrinks, and how many at the end. */
const PAIRS = { shrinking: 2, confirming: 12 };
/**
 * The parts of the budget that go to other rows in seeds when there are sources too, to shrinking an input that breaks a
 * rule, and to making a witness's rows few, its cells plain and its JSON small, and to finding the cells that matter.
 */
const SHARES = { seeds: 0.3, miss: 0.08, rows: 0.5, cells: 0.5, json: 0.3, fields: 0.3 };
/** How far the clock is moved to see whether an output rests on it. */
const OTHER_DAYS = 4000;
const MOST_CANDIDATES = 6;
const MOST_SHRUNK_MISSES = 3;
const MOST_SINGLE_COLUMNS = 24;
/** Errors that values cause: a bad value, too many rows from a subquery, and a raised exception. Our own limit is none. */
const CAUSED_BY_ROWS = /^(21|22(?!00H)|P0)/;
const [BASE, HEAD, SHAPE] = [0, 1, 2];

export interface Versions {
  readonly base: Step;
  readonly head: Step;
  /** The base's SQL over the head's inputs, where the change edits those too. */
  readonly mixed: Step | undefined;
  /** The columns that are compared, and those of them that the edit touches. */
  readonly compared: readonly string[];
  readonly edited: readonly string[];
}

/** A few input rows on which the two versions differ. */
export interface Witness {
  readonly input: Input;
  readonly space: Space;
  readonly fields: ReadonlyMap<InputTable, readonly Field[]>;
  /** Those of them that cannot have ordinary values. */
  readonly unusual: ReadonlySet<Field>;
  /** The compared columns, less those that the base leaves to chance. */
  readonly columns: readonly string[];
  readonly base: Output;
  readonly head: Output | { readonly error: string };
  /** What else the head's output rests on. */
  readonly restsOn: "chance" | "clock" | undefined;
  readonly now: number;
}

type Confirmed = Pick<Witness, "columns" | "base" | "head" | "restsOn">;

function drawsOf(pairs: number): bigint[] {
  const masks = Array.from({ length: pairs }, (_, place) =>
    place === 0 ? 0n : (BigInt(draw(place, 1)) << 31n) ^ BigInt(draw(place, 2)),
  );
  return masks.flatMap((mask) => [mask, ~mask]);
}

/** Names the goals, such as branches, that each trial reaches. The search builds on inputs that reach rare ones. */
export type Watcher = (trials: readonly Trial[]) => Promise<readonly (readonly string[])[]>;

/** Looks for a witness that the two versions of a model differ. */
export class WitnessSearch {
  private harness!: Harness;
  private ownShare: Harness | undefined;
  private readonly plain = memoized((drawsTies: boolean): Promise<Harness | SqlError> => {
    const steps = [this.versions.base, this.versions.head];
    return this.search.plainHarness(steps, steps.map(rowsSql), drawsTies);
  });
  private readonly errorsOfBase = new Set<string>();
  private shrunkMisses = 0;
  private readonly isNoisy: boolean;

  constructor(
    private readonly search: Search,
    private readonly versions: Versions,
    private readonly watch: Watcher,
  ) {
    const steps = withAncestors([versions.base, versions.head]).filter(isStep);
    const noise = noiseIn(steps.flatMap(({ query }) => nodesIn(query)));
    noise.delete("clock");
    this.isNoisy = noise.size > 0;
  }

  /** Throws an `Obstacle`. */
  async find(): Promise<Witness | undefined> {
    const { search } = this;
    const { base, head, mixed, edited } = this.versions;
    this.harness = await search.probedHarness(
      [base, head],
      [this.aspectsSql(base), this.aspectsSql(head), search.shapeSql(head, edited)],
    );
    if (mixed)
      this.ownShare = await search
        .probedHarness(
          [mixed, head],
          [mixed, head].map((step) => this.aspectsSql(step)),
        )
        .catch(() => undefined);
    const tables = [...search.space.tables.keys()];
    const sources = tables.filter(({ isKnown }) => !isKnown);
    // A seed that only one side reads holds what the other side has in its SQL.
    const unshared = unsharedInputs(base, head);
    const seeds = tables.filter((table) => table.node?.kind === "seed" && !unshared.includes(table));
    const examine = (trials: readonly Trial[], explorer: Explorer): Promise<Witness | undefined> =>
      this.examine(trials, explorer);
    if (seeds.length === 0) return search.explore(sources, 1, examine);
    const share = sources.length > 0 ? SHARES.seeds : 1;
    return (
      (await search.explore(sources, 1 - share, examine)) ?? search.explore([...sources, ...seeds], share, examine)
    );
  }

  /** A digest of the whole output. Where noise may reach some columns, there is also one of each column alone that the edit may move. */
  private aspectsSql(step: Step): string {
    const { base, head, edited } = this.versions;
    const compared = this.versions.compared.filter((name) =>
      [base, head].every((one) => this.search.computes(one, name)),
    );
    const suspects = edited.length > 0 ? edited : compared;
    const singles = this.isNoisy ? [[], ...suspects.slice(0, MOST_SINGLE_COLUMNS).map((name) => [name])] : [];
    return digestSql(step, [compared, ...singles]);
  }

  private async examine(trials: readonly Trial[], explorer: Explorer): Promise<Witness | undefined> {
    const { search } = this;
    const answers = await search.run(this.harness, trials);
    const differing = await this.differing(this.harness, trials, answers);
    search.tried += answers.filter(({ error }, place) => !error || differing[place]).length;
    const found = trials.filter((_, place) => differing[place]).map(({ input }) => input);
    const inputs = found.sort((left, right) => rowCount(left) - rowCount(right)).slice(0, 3 * MOST_CANDIDATES);
    const valid = (await search.obeying(inputs, explorer)).slice(0, MOST_CANDIDATES);
    // With fewer rows, an input may keep the rules, or be easier to mend.
    if (valid.length === 0 && inputs[0] && this.shrunkMisses++ < MOST_SHRUNK_MISSES) {
      const judge = search.rationed(SHARES.miss, (some) => this.shows(some, 1, false));
      const small = await withFewestRows(inputs[0], search.space, judge);
      valid.push(...(await search.obeying([small], explorer)));
    }
    // A few draws tell most differences that rest on a tie.
    const steady = await this.differs(this.harness, valid, PAIRS.shrinking);
    for (const input of valid.filter((_, place) => steady[place])) {
      // A model that reads no source, such as a calendar, has nothing to shrink, and each try builds all of it.
      const witness =
        rowCount(input) === 0
          ? await this.witnessOf(input, 1)
          : (await this.shows([input], PAIRS.confirming))[0] &&
            (await this.confirm(input)) &&
            (await this.shrink(input));
      if (witness) return witness;
    }
    explorer.ran(trials, answers);
    const ran = answers.flatMap((answer, place) =>
      answer.error || !trials[place] ? [] : { ...trials[place], answer },
    );
    const goals = await this.watch(ran);
    for (const [place, { input, answer }] of ran.entries())
      explorer.learn(input, answer, answer.values[SHAPE] ?? "", goals[place]);
    return undefined;
  }

  /** For each trial, whether the outputs differ or only the head fails. */
  private async differing(harness: Harness, trials: readonly Trial[], answers: readonly Answer[]): Promise<boolean[]> {
    const failed = trials.filter((_, place) => CAUSED_BY_ROWS.test(answers[place]?.error?.code ?? ""));
    const ofBase = await this.search.run(
      harness,
      failed.map((trial) => ({ ...trial, only: [BASE] })),
    );
    for (const { error } of ofBase) if (error?.message.includes('"')) this.errorsOfBase.add(error.message);
    // A value that the base refuses too, on other rows, is an old fault that the edit only lets a row reach sooner.
    const isNew = (trial: Trial): boolean =>
      !this.errorsOfBase.has(answers[trials.indexOf(trial)]?.error?.message ?? "");
    const onlyHead = new Set(failed.filter((trial, place) => !ofBase[place]?.error && isNew(trial)));
    return trials.map(
      (trial, place) => onlyHead.has(trial) || answers[place]?.values[BASE] !== answers[place]?.values[HEAD],
    );
  }

  /** Whether the head differs from the base in something that the base gives alike in every draw. */
  private async differs(harness: Harness, inputs: readonly Input[], pairs: number): Promise<boolean[]> {
    const draws = this.isNoisy ? drawsOf(pairs) : [0n];
    const trialsOf = (input: Input, some: readonly bigint[]): Trial[] =>
      some.map((one) => ({ input, draw: one, only: [BASE, HEAD] }));
    const first = inputs.flatMap((input) => trialsOf(input, draws.slice(0, 2)));
    const firstAnswers = await this.search.run(harness, first);
    const differing = await this.differing(harness, first, firstAnswers);
    const hopeful = [...new Set(first.filter((_, place) => differing[place]).map(({ input }) => input))];
    const rest = hopeful.flatMap((input) => trialsOf(input, draws.slice(2)));
    const [trials, answers] = [
      [...first, ...rest],
      [...firstAnswers, ...(await this.search.run(harness, rest))],
    ];
    const steady = hopeful.filter((input) => {
      const own = answers.filter((_, place) => trials[place]?.input === input);
      if (own.every(({ error }) => error)) return true;
      const [was = [], now = []] = [BASE, HEAD].map((side) => own.map(({ values }) => values[side]?.split(";") ?? []));
      return was[0]?.some(
        (aspect, at) => was.every((one) => one[at] === aspect) && now.some((one) => one[at] !== aspect),
      );
    });
    return inputs.map((input) => steady.includes(input));
  }

  private async shows(inputs: readonly Input[], pairs: number, obeysRules = true): Promise<boolean[]> {
    const kept = (some: readonly Input[], verdicts: readonly boolean[]): Input[] =>
      some.filter((_, place) => verdicts[place]);
    let left = kept(inputs, await this.differs(this.harness, inputs, pairs));
    if (this.ownShare) left = kept(left, await this.differs(this.ownShare, left, 1));
    if (obeysRules)
      left = kept(
        left,
        (await this.search.broken(left)).map(({ length }) => length === 0),
      );
    return inputs.map((input) => left.includes(input));
  }

  /** Should the small input not hold up, as when it gained a tie, the last one that does is the witness. */
  private async shrink(found: Input): Promise<Witness | undefined> {
    const { search } = this;
    const { space, values } = search;
    const judge: Judge = (inputs) => this.shows(inputs, PAIRS.shrinking);
    const small = await withFewestRows(found, space, search.rationed(SHARES.rows, judge));
    const ordinary = await withPlainCells(small, space, values, search.rationed(SHARES.cells, judge));
    const simple = await withSmallerJson(ordinary, space, search.rationed(SHARES.json, judge));
    const plain = await withFewestRows(simple, space, search.rationed(SHARES.rows / 2, judge));
    for (const input of [plain, small, found]) {
      const witness = await this.witnessOf(input, PAIRS.confirming);
      if (witness) return witness;
    }
    return undefined;
  }

  private async witnessOf(input: Input, pairs: number): Promise<Witness | undefined> {
    const { search } = this;
    const { space, values, now } = search;
    const confirmed = (await this.shows([input], pairs))[0] && (await this.confirm(input));
    if (!confirmed) return undefined;
    const lenient = search.rationed(SHARES.fields, (inputs) => this.shows(inputs, 1, false));
    const fields = await fieldsThatMatter(input, space, values, lenient);
    const unusual = new Set([...fields.values()].flat().filter((field) => isUnusual(input, field, values)));
    return { ...confirmed, input, space, fields, unusual, now };
  }

  /** Postgres may break a tie that only the head leaves open as the base does, when two windows share a sort. */
  private async confirm(input: Input): Promise<Confirmed | undefined> {
    const asWritten = await this.confirmOn(await this.plain(false), input);
    if (asWritten || !this.isNoisy) return asWritten;
    const drawn = await this.confirmOn(await this.plain(true), input);
    return drawn?.restsOn === "chance" ? drawn : undefined;
  }

  /** Runs both versions whole, with the rows in either order, and sets float noise aside. */
  private async confirmOn(harness: Harness | SqlError, input: Input): Promise<Confirmed | undefined> {
    const { base, head, compared, edited } = this.versions;
    if (harness instanceof SqlError) return undefined;
    const [was, wasReversed, now, nowReversed, ...onOtherDays] = await this.search.run(harness, [
      ...[[BASE], [HEAD]].flatMap((only) => drawsOf(1).map((one) => ({ input, draw: one, only }))),
      ...[-OTHER_DAYS, OTHER_DAYS].map((days) => ({ input, only: [HEAD], now: this.search.now + days * DAY })),
    ]);
    if (!was || !wasReversed || !now || !nowReversed || was.error || wasReversed.error) return undefined;
    const [before, beforeReversed] = [outputOf(base, was.values[BASE]), outputOf(base, wasReversed.values[BASE])];
    const columns = steadyColumns(before, beforeReversed, compared, edited);
    if (now.error) {
      const failure = { columns, base: before, head: { error: now.error.message }, restsOn: undefined };
      return CAUSED_BY_ROWS.test(now.error.code) ? failure : undefined;
    }
    const [after, afterReversed] = [outputOf(head, now.values[HEAD]), outputOf(head, nowReversed.values[HEAD])];
    const shown = [after, afterReversed].find((one) => !agree(before, one, columns));
    if (!shown || nowReversed.error) return undefined;
    const readsClock = onOtherDays.some(
      ({ error, values }) => error || !agree(after, outputOf(head, values[HEAD]), columns),
    );
    return {
      columns,
      base: before,
      head: shown,
      restsOn: !agree(after, afterReversed, columns) ? "chance" : readsClock ? "clock" : undefined,
    };
  }
}
