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

  constructor(
    private readonly maker: InputMaker,
    private readonly random: Random,
    private readonly probes: Pick<Probes, "edited" | "sides">,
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
    const anyKept = (): Kept | undefined => random.weighted(features, (one) => weights.get(one) ?? 0)?.best;
    const next = async (place: number): Promise<Input> => {
      // Rows that got far are past the casts and functions that steering cannot see into.
      const steered = place % 3 === 2 && (await maker.steered(random.chance(0.3) ? anyKept()?.input : undefined));
      if (steered) return steered;
      const missed = random.chance(0.4) ? random.weighted(misses, ({ broken }) => 1 / broken) : undefined;
      if (missed) return maker.variant(missed.input, missed.suspects);
      const parent = random.chance(0.75) ? anyKept() : undefined;
      if (!parent) return maker.fresh();
      return (place % 12 === 0 && maker.grown(parent.input)) || maker.variant(parent.input);
    };
    const trials: Trial[] = [];
    while (trials.length < count) trials.push({ input: await next(trials.length), draw: random.of([0n, -1n]) });
    return trials;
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
    const reached = new Set(marks);
    for (const mark of marks) names.set(mark, this.probes.edited.has(Number.parseInt(mark, 10)));
    const rows = rowCount(input);
    if (rows > MOST_KEPT_ROWS) return;
    const ofEdit = [...reached].filter((name) => names.get(name)).length;
    const reach = reached.size + 2 * ofEdit + 2 * shape.replaceAll("0", "").length;
    const kept = { input, work, score: reach - rows / 4 - Math.log2(1 + work / 100) };
    const weights = new Map([...names].map(([name, isEdited]) => [name, isEdited ? 4 : 1]));
    if (this.disagree(reached)) for (const [name, weight] of [...weights]) weights.set(DISAGREED + name, 2 * weight);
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
