import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Database } from "../../database/types.ts";
import { sqlReading } from "../../findings/trees.ts";
import type { Query, SqlNode } from "../../sql/index.ts";
import type { Harness } from "../witness/harness.ts";
import { Obstacle, type Pipelines } from "../witness/pipeline.ts";
import type { Step } from "../witness/relations.ts";
import type { Search } from "../witness/search.ts";
import type { Watcher } from "../witness/witness.ts";
import { type EditedPart, editedParts } from "./edited.ts";
import { type Goal, goalsOf, isAmong, type Probe, reachedSql } from "./goals.ts";

/** Each probe holds all the CTEs before it. */
const MOST_PROBES = 8;
/** A test may rule a goal out, so those away from the edit are given up after so many inputs, or rows of their joins. */
const MOST_WATCHED = { inputs: 96, work: 20_000 };

/** Tells the search which of a model's goals each input reaches, and keeps count of those that none has. */
export class Coverage {
  private readonly edited: readonly EditedPart[];
  private readonly probes: readonly Probe[];
  private readonly goals: readonly Goal[];
  private readonly reached = new Set<Goal>();
  private harness: Promise<Harness | undefined> | undefined;
  private watched = 0;
  private work = 0;

  /** Takes both versions in Postgres's SQL. Only the selects and cases that `matters` picks have goals. */
  constructor(base: Query, head: Query, matters: (node: SqlNode) => boolean = () => true) {
    const { all, guarded } = goalsOf(head, matters);
    const parts = editedParts({ query: base, guarded: goalsOf(base, () => true).guarded }, { query: head, guarded });
    const byUrgency = [...parts.flatMap(({ place }) => place.goals), ...all].map(({ probe }) => probe);
    this.probes = [...new Set(byUrgency)].slice(0, MOST_PROBES);
    const isProbed = ({ probe }: Goal): boolean => this.probes.includes(probe);
    this.goals = all.filter(isProbed);
    this.edited = parts.filter(({ place }) => place.goals.every(isProbed));
  }

  /** Makes the function that names the goals that each trial reaches, for as long as that may tell something new. */
  watcher(search: Search, pipelines: Pipelines, model: Step): Watcher {
    const open = (): Promise<Harness | undefined> => {
      const steps = this.probes.map(({ query }) => pipelines.over(model.reads, { ...model, query, columns: [] }));
      const expressions = this.probes.map((probe, place) => reachedSql(probe, steps[place]?.alias ?? ""));
      return search
        .probedHarness(steps, expressions)
        .catch((error: unknown) => (error instanceof Obstacle ? undefined : Promise.reject(error)));
    };
    return async (trials) => {
      const isEarly = this.watched < MOST_WATCHED.inputs && this.work < MOST_WATCHED.work;
      const wanted = isEarly ? this.goals : this.unreached().flatMap(({ place }) => place.goals);
      const due = new Set(wanted.filter((goal) => !this.reached.has(goal)).map(({ probe }) => probe));
      if (due.size === 0) return [];
      this.harness ??= open();
      const only = [...due].map((probe) => this.probes.indexOf(probe));
      const harness = await this.harness;
      const narrowed = trials.map((trial) => ({ ...trial, only, now: search.now }));
      const answers = harness ? await search.run(harness, narrowed) : [];
      this.watched += answers.filter(({ error }) => !error).length;
      this.work += answers.reduce((sum, { work }) => sum + work, 0);
      return answers.map(({ values }) => this.note(this.probes.map((_, place) => values[place])));
    };
  }

  /** The edited parts that neither the inputs that were watched nor the rows at hand reach. */
  async unreachedEdits(database: Database): Promise<EditedPart[]> {
    // Where the probes could not follow a search, its inputs may have reached anything.
    if (this.harness && this.watched === 0) return [];
    const doubtful = new Set<Probe>();
    for (const probe of new Set(this.unreached().flatMap(({ place }) => place.goals.map((goal) => goal.probe)))) {
      const rows = sqlReading(probe.query, new Map());
      const sql = `select ${reachedSql(probe, `(${rows}) probed`)}`;
      const result = rows && (await orRefusal(database.withConnection((connection) => connection.query(sql))));
      if (!result || result instanceof SqlError) doubtful.add(probe);
      else this.note(this.probes.map((own) => (own === probe ? result.rows[0]?.[0] : undefined)));
    }
    return this.unreached().filter(({ place }) => !place.goals.some(({ probe }) => doubtful.has(probe)));
  }

  /** Whether a row reached the same edit in some place. */
  reaches(mark: string): boolean {
    return this.edited.some((part) => part.mark === mark && this.isReached(part));
  }

  private isReached({ place }: EditedPart): boolean {
    return place.goals.some((goal) => this.reached.has(goal));
  }

  private unreached(): EditedPart[] {
    return this.edited.filter((part) => !this.isReached(part));
  }

  /** Takes what `reachedSql` gave for each probe. */
  private note(answers: readonly (string | null | undefined)[]): string[] {
    const lists = new Map(this.probes.map((probe, place) => [probe, answers[place]?.split(" ") ?? []]));
    const hits = new Set(this.goals.filter((goal) => isAmong(goal, lists.get(goal.probe) ?? [])));
    for (const goal of hits) this.reached.add(goal);
    return this.goals.flatMap((goal, place) => (hits.has(goal) ? `goal ${place}` : []));
  }
}
