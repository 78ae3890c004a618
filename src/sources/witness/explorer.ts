import type { Answer, Trial } from "./harness.ts";
import type { InputMaker } from "./inputs.ts";
import type { Random } from "./random.ts";
import { type Input, rowCount } from "./relations.ts";
import type { Field } from "./space.ts";

/** Inputs with more rows are tried, but not built on. */
const MOST_KEPT_ROWS = 120;
const MOST_NEAR_MISSES = 8;

interface Kept {
  readonly input: Input;
  readonly gaps: readonly number[];
  readonly score: number;
}

interface Feature {
  best: Kept;
  count: number;
  readonly isEdited: boolean;
}

/** Proposes inputs, and builds on those that made the queries do something that few others did. */
export class Explorer {
  private readonly features = new Map<string, Feature>();
  private readonly nearMisses: { input: Input; suspects: readonly Field[] }[] = [];

  /** `edited` has the numbers of the edit's probes. */
  constructor(
    private readonly maker: InputMaker,
    private readonly random: Random,
    private readonly edited: ReadonlySet<number>,
  ) {}

  propose(count: number): Trial[] {
    const { maker, random } = this;
    const features = [...this.features.values()];
    const top = Math.max(1, ...features.map(({ best }) => best.score));
    const weights = new Map(
      features.map((one) => [
        one,
        ((one.isEdited ? 4 : 1) * (Math.max(one.best.score, 1) / top) ** 3) / Math.sqrt(one.count),
      ]),
    );
    const next = (place: number): Input => {
      const missed = random.chance(0.3) ? random.pick(this.nearMisses) : undefined;
      if (missed) return maker.variant(missed.input, [], missed.suspects);
      const parent = random.chance(0.75) ? random.weighted(features, (one) => weights.get(one) ?? 0)?.best : undefined;
      if (!parent) return maker.fresh();
      return (place % 12 === 0 && maker.grown(parent.input)) || maker.variant(parent.input, parent.gaps);
    };
    return Array.from({ length: count }, (_, place) => ({ input: next(place), draw: random.of([0n, -1n]) }));
  }

  /** `shape` has a letter for each thing that is known of the outputs, such as whether a model had rows. */
  learn(input: Input, { marks }: Answer, shape: string, goals: readonly string[] = []): void {
    const names = new Map([...shape].map((letter, place) => [`${place} ${letter}`, false]));
    for (const goal of goals) names.set(goal, false);
    const gaps: number[] = [];
    const reached = new Set<string>();
    for (const mark of marks) {
      const [, number, outcome, gap] = /^(\d+)(\w)(.*)$/.exec(mark) ?? [];
      const isEdited = this.edited.has(Number(number));
      names.set(`${number}${outcome}`, isEdited);
      reached.add(`${number}${outcome}`);
      if (!gap || !Number.isFinite(Number(gap))) continue;
      gaps.push(Number(gap));
      names.set(`${number} ${Math.sign(Number(gap))} ${Math.round(Math.log10(Math.abs(Number(gap))))}`, true);
    }
    const rows = rowCount(input);
    if (rows > MOST_KEPT_ROWS) return;
    const ofEdit = [...reached].filter((name) => names.get(name)).length;
    const kept = { input, gaps, score: reached.size + 2 * ofEdit + 2 * shape.replaceAll("0", "").length - rows / 4 };
    for (const [name, isEdited] of names) {
      const feature = this.features.get(name) ?? { best: kept, count: 0, isEdited };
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

  /** An input that would do, if it kept a rule about the `suspects`. */
  missed(input: Input, suspects: readonly Field[]): void {
    this.nearMisses.unshift({ input, suspects });
    // The fewer rows it has, the fewer need mending.
    this.nearMisses.sort((left, right) => rowCount(left.input) - rowCount(right.input)).splice(MOST_NEAR_MISSES);
  }
}
