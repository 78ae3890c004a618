import { memoized } from "../memoized.ts";
import type { Answer, Trial } from "./harness.ts";
import type { InputMaker } from "./inputs.ts";
import type { Probes } from "./probes.ts";
import type { Random } from "./random.ts";
import { type Input, rowCount } from "./relations.ts";
import type { Rule } from "./rules.ts";
import type { Field } from "./space.ts";

/** Inputs with more rows are tried, but not built on. */
const MOST_KEPT_ROWS = 120;
/** Starts the features of inputs on which the edited conditions disagree. All that those lack is a way to the output. */
const DISAGREED = "disagreed ";

interface Kept {
  readonly input: Input;
  readonly gaps: readonly number[];
  readonly score: number;
  /** How many rows its joins made. */
  readonly work: number;
}

interface Feature {
  best: Kept;
  count: number;
  readonly weight: number;
}

/** An input that would do, if it kept some rules about the `suspects`. */
interface NearMiss {
  readonly input: Input;
  readonly broken: number;
  readonly suspects: readonly Field[];
}

/** Proposes inputs, and builds on those that made the queries do something that few others did. */
export class Explorer {
  private readonly features = new Map<string, Feature>();
  /** One for each set of broken rules, so that those which cannot be mended crowd out no others. */
  private readonly nearMisses = new Map<string, NearMiss>();
  /** How often each probe has been aimed at. */
  private readonly attempts = new Map<number, number>();
  private hasDisagreed = false;
  /** The fields that a probe's condition reads. One that has no partners keeps only that condition's literals as hints. */
  private readonly fieldsRead = memoized((number: number): Field[] => {
    const { columns = [], literals = [] } = this.probes.conditions.get(number) ?? {};
    const narrowed = (field: Field): Field => {
      const hints = field.hints.filter(({ text }) => literals.includes(text));
      if (field.partners.length > 1 || hints.length === 0) return field;
      const own: Field = { ...field, hints, partners: [] };
      own.partners.push(own);
      return own;
    };
    return this.maker.fields.filter(({ column }) => columns.includes(column)).map(narrowed);
  });

  constructor(
    private readonly maker: InputMaker,
    private readonly random: Random,
    private readonly probes: Pick<Probes, "edited" | "sides" | "conditions">,
  ) {}

  async propose(count: number): Promise<Trial[]> {
    const { maker, random } = this;
    const features = [...this.features.values()];
    const top = Math.max(1, ...features.map(({ best }) => best.score));
    const weights = new Map(
      features.map((one) => [
        one,
        (one.weight * (Math.max(one.best.score, 1) / top) ** 3) / Math.sqrt(one.count) / (1 + one.best.work / 1000),
      ]),
    );
    const misses = [...this.nearMisses.values()];
    const undecided = [...this.probes.conditions.keys()].filter((number) => {
      const seen = [..."tfn"].filter((outcome) => this.features.has(`${number}${outcome}`));
      const hasAgreed = this.probes.edited.has(number) && !this.hasDisagreed;
      return seen.length > 0 && (hasAgreed || !(seen.includes("t") && seen.includes("f")));
    });
    const anyKept = (): Kept | undefined => random.weighted(features, (one) => weights.get(one) ?? 0)?.best;
    const next = async (place: number): Promise<Input> => {
      // Rows that got far are past the casts and functions that steering cannot see into.
      const steered = place % 3 === 2 && (await maker.steered(random.chance(0.3) ? anyKept()?.input : undefined));
      if (steered) return steered;
      const missed = random.chance(0.4) ? random.weighted(misses, ({ broken }) => 1 / broken) : undefined;
      if (missed) return maker.variant(missed.input, [], missed.suspects);
      const turned = random.chance(0.25) ? this.turning(undecided) : undefined;
      if (turned) return turned;
      const parent = random.chance(0.75) ? anyKept() : undefined;
      if (!parent) {
        const fresh = maker.fresh();
        return (place % 3 === 1 && maker.withRival(fresh)) || fresh;
      }
      if (place % 4 === 1) return maker.withRival(parent.input) ?? maker.variant(parent.input, parent.gaps);
      return (place % 12 === 0 && maker.grown(parent.input)) || maker.variant(parent.input, parent.gaps);
    };
    const trials: Trial[] = [];
    while (trials.length < count) trials.push({ input: await next(trials.length), draw: random.of([0n, -1n]) });
    return trials;
  }

  /** An input that reached a condition which has gone only one way, or the same way in both versions, with other values there. */
  private turning(undecided: readonly number[]): Input | undefined {
    const { maker, random, attempts } = this;
    // Filters have the lowest numbers after the edit.
    const number = random.weighted(
      undecided,
      (one) => (this.probes.edited.has(one) ? 8 : 1 / Math.sqrt(one)) / (1 + (attempts.get(one) ?? 0)),
    );
    if (number === undefined) return undefined;
    attempts.set(number, (attempts.get(number) ?? 0) + 1);
    const parent = random.pick([..."tfn"].flatMap((outcome) => this.features.get(`${number}${outcome}`)?.best ?? []));
    return parent && maker.variant(parent.input, parent.gaps, this.fieldsRead(number));
  }

  /** Whether the edited conditions of the two versions went different ways. */
  private disagree(reached: ReadonlySet<string>): boolean {
    const [ones = [], others = []] = this.probes.sides.map((side) =>
      side.map((number) => [..."tfn"].filter((outcome) => reached.has(`${number}${outcome}`)).join()),
    );
    return ones.length === others.length && ones.some((outcomes, place) => outcomes !== others[place]);
  }

  /** `shape` has a letter for each thing that is known of the outputs, such as whether a model had rows. */
  learn(input: Input, { marks, work }: Answer, shape: string, goals: readonly string[] = []): void {
    const names = new Map([...shape].map((letter, place) => [`${place} ${letter}`, false]));
    for (const goal of goals) names.set(goal, false);
    const gaps: number[] = [];
    const reached = new Set<string>();
    for (const mark of marks) {
      const [, number, outcome, gap] = /^(\d+)(\w)(.*)$/.exec(mark) ?? [];
      const isEdited = this.probes.edited.has(Number(number));
      names.set(`${number}${outcome}`, isEdited);
      reached.add(`${number}${outcome}`);
      if (!gap || !Number.isFinite(Number(gap))) continue;
      gaps.push(Number(gap));
      names.set(`${number} ${Math.sign(Number(gap))} ${Math.round(Math.log10(Math.abs(Number(gap))))}`, true);
    }
    const rows = rowCount(input);
    if (rows > MOST_KEPT_ROWS) return;
    const ofEdit = [...reached].filter((name) => names.get(name)).length;
    const reach = reached.size + 2 * ofEdit + 2 * shape.replaceAll("0", "").length;
    const kept = { input, gaps, work, score: reach - rows / 4 - Math.log2(1 + work / 100) };
    const weights = new Map([...names].map(([name, isEdited]) => [name, isEdited ? 4 : 1]));
    if (this.disagree(reached)) {
      this.hasDisagreed = true;
      for (const [name, weight] of [...weights]) weights.set(DISAGREED + name, 2 * weight);
    }
    for (const [name, weight] of weights) {
      const feature = this.features.get(name) ?? { best: kept, count: 0, weight };
      feature.count++;
      // An input that is as good replaces the old one, so that the search keeps moving.
      if (kept.score >= feature.best.score - 0.1) feature.best = kept;
      this.features.set(name, feature);
    }
  }

  /** Takes note of which inputs the queries ran on, and of the errors on the others. */
  ran(trials: readonly Trial[], answers: readonly Answer[]): void {
    const tries = trials.map(({ input }, place) => ({ input, error: answers[place]?.error?.message }));
    for (const { input, error } of tries.sort((left, right) => Number(!!left.error) - Number(!!right.error)))
      this.maker.repairer.learn(input, error);
  }

  missed(input: Input, rules: readonly Rule[], suspects: readonly Field[]): void {
    const key = rules.map(({ check }) => check.alias).join();
    // The fewer rows it has, the fewer need mending.
    if (rowCount(input) <= rowCount(this.nearMisses.get(key)?.input ?? input))
      this.nearMisses.set(key, { input, broken: rules.length, suspects });
  }
}
