import type { Compiler } from "../compile/compiler.ts";
import type { RunScope } from "../compile/context/run-scope.ts";
import { unlessFatal } from "../database/refusals.ts";
import { configText } from "../project/config.ts";
import { projectFlag } from "../project/flags.ts";
import { inputsOf } from "../project/inputs.ts";
import {
  type DataTest,
  hasCode,
  hasRelation,
  isBuilt,
  isEphemeral,
  type Model,
  type Node,
  type Operation,
  type RelationNode,
  storesFailures,
} from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { warehouseOf } from "../sql/dialect.ts";
import { compareText } from "../words.ts";
import { judgeTest } from "./data-test.ts";
import { mayDraw, withSeed } from "./draw.ts";
import { Emptiness } from "./emptiness.ts";
import { asCaller, errorOutcome } from "./explain-error.ts";
import { checkFreshness } from "./freshness.ts";
import { materialize } from "./materializations/index.ts";
import { Job } from "./materializations/job.ts";
import { buildMicrobatches, isMicrobatch } from "./materializations/microbatch.ts";
import { asNewerSyntax } from "./newer-syntax.ts";
import { orderOf, type Plan } from "./order.ts";
import { isFailure, type Outcome } from "./outcome.ts";
import { asAdapterBuilds, without } from "./plain-forms.ts";
import { blockingHook, describeRun, projectHooks } from "./project-hooks.ts";
import { schedule } from "./scheduler.ts";
import { createSchemas } from "./schemas.ts";
import { type NodeSession, withSession } from "./session.ts";
import { TestBatches } from "./test-batches.ts";
import { runUnitTest } from "./unit-test.ts";
import type { Warehouse } from "./warehouse.ts";
import { withoutValues } from "./withholding.ts";

/** Gets a run past nodes that cannot be built, where dbt would skip all below them. */
export interface Recovery {
  /** Whether the outcome is to wait for `recover`. */
  takes(node: Node, outcome: Outcome): boolean;
  /** Called once nothing else can run. Gives the final outcomes by id, and a node that has none runs again. */
  recover(
    runner: Runner,
    taken: ReadonlyMap<string, Outcome>,
    due: ReadonlySet<string>,
  ): Promise<ReadonlyMap<string, Outcome>>;
  /** Whether the failure of a project's hook or function may be our limit, so that it skips nothing. */
  excuses(outcome: Outcome): boolean;
}

export interface Shortcut {
  outcomeOf(node: Node): Promise<Outcome | undefined>;
}

export interface RunSettings {
  readonly failFast: boolean;
  /** Whether a failed test fetches some of its rows. */
  readonly samples: boolean;
  /** Whether a passed test finds out if it saw any rows. */
  readonly vacuity: boolean;
  /** Whether the nodes' relations exist already, as they do in a kept database. */
  readonly replaces?: boolean;
  /** Makes the table of a model from the fixture that stands in for it. */
  readonly standIn?: ((model: Model) => Promise<unknown>) | undefined;
  readonly recovery?: Recovery | undefined;
  onOutcome?(node: Node, outcome: Outcome): void;
}

/** Builds and tests one version of a project in the warehouse. */
export class Runner {
  readonly outcomes = new Map<string, Outcome>();
  /** The nodes whose own template changed the database, as `run_query` can. */
  readonly writingTemplates = new Set<string>();
  readonly emptiness: Emptiness;
  private readonly drawingViews = new Set<string>();

  constructor(
    readonly compiler: Compiler,
    readonly warehouse: Warehouse,
    private readonly settings: RunSettings,
  ) {
    this.emptiness = new Emptiness(compiler);
  }

  /** Creates the schemas that the nodes land in. */
  prepare(ids: Iterable<string>): Promise<void> {
    const { project, invocation } = this.compiler;
    const lands = (node: Node): node is RelationNode =>
      isBuilt(node) || node.kind === "function" || storesFailures(node, invocation.storeFailures);
    const nodes = [...ids].map((id) => nodeOf(project, id));
    return createSchemas(this.compiler, this.warehouse, nodes.filter(lands));
  }

  /** As in dbt, a hook that fails skips the later ones. */
  async runHooks(moment: Operation["moment"]): Promise<void> {
    const hooks = projectHooks(this.compiler.project, moment);
    let failed: string | undefined;
    for (const hook of hooks) {
      const outcome: Outcome =
        failed === undefined ? await this.runNode(hook) : { status: "skipped", skippedBehind: failed };
      if (this.isFatal(outcome)) failed = hook.id;
      this.record(hook, outcome);
    }
    if (hooks.length > 0) await this.warehouse.survey();
  }

  /** `stops` says whether a failure skips the nodes below it. A node that `shortcut` has an outcome for does not run. */
  async run(
    plan: Plan,
    stops: (node: Node, outcome: Outcome) => boolean = () => true,
    shortcut?: Shortcut,
  ): Promise<void> {
    const { project } = this.compiler;
    const { concurrency, reused } = this.warehouse.database;
    const { failFast, replaces = reused, recovery } = this.settings;
    const taken = new Map<string, Outcome>();
    let recovered: ReadonlyMap<string, Outcome> = new Map();
    const batches = new TestBatches(this.compiler, this.warehouse.database, {
      draws: (test, sql) => this.draws(test, sql),
      isVacuous: (test, session) => this.isVacuous(test, session),
    });
    await schedule({
      order: orderOf(project, plan),
      due: plan.due,
      // Replacing a table drops the views on it, and two such drops at once can deadlock.
      concurrency: replaces ? 1 : concurrency,
      failFast: failFast || projectFlag(project.root, "fail_fast"),
      blocker: blockingHook(project, (id) => this.isFatal(this.outcomes.get(id))),
      batch: batches,
      run: async (id) => {
        const node = nodeOf(project, id);
        const outcome =
          recovered.get(id) ?? batches.passOf(id) ?? (await shortcut?.outcomeOf(node)) ?? (await this.runNode(node));
        if (!recovered.has(id) && recovery?.takes(node, outcome)) {
          taken.set(id, outcome);
          return "later";
        }
        this.record(node, outcome);
        // A function has no stand-in. Its callers fail in turn, and get theirs.
        const letsChildrenRun =
          node.kind === "function"
            ? !this.isFatal(outcome)
            : node.kind === "model" && node.config.get("on_error") === "continue";
        return isFailure(outcome) && !outcome.standIn && !letsChildrenRun && stops(node, outcome);
      },
      whenIdle: async () => {
        // Connections finish in any order, and the rows must not depend on it.
        const sorted = new Map([...taken].sort(([left], [right]) => compareText(left, right)));
        recovered = (await recovery?.recover(this, sorted, plan.due)) ?? sorted;
        taken.clear();
      },
      skip: (id, behind) => this.record(nodeOf(project, id), { status: "skipped", skippedBehind: behind }),
    });
  }

  /** Runs one node on a connection of its own, and records nothing. */
  runNode(whole: Node): Promise<Outcome> {
    const spared = this.outcomes.get(whole.id)?.spared;
    const node = asAdapterBuilds(spared ? without(whole, spared.parts) : whole, this.compiler.invocation.adapter);
    const { standIn } = this.settings;
    if (standIn && node.kind === "model" && this.compiler.project.fixtures.has(node.id))
      return standIn(node).then(
        () => ({ status: "success" }),
        (error: unknown) => errorOutcome(node, error),
      );
    return withSession(this.warehouse.database, async (session) => {
      const started = performance.now();
      let sql: string | undefined;
      const outcome = await this.execute(node, session, (compiled) => {
        sql = compiled;
      }).catch(async (error: unknown): Promise<Outcome> => {
        const failure = asCaller(this.compiler.project, node, errorOutcome(node, error));
        return {
          inEphemeral: this.compiler.cameFromEphemeral(error),
          ...(session.warehouse ? failure : await asNewerSyntax(this.warehouse.database.engine, failure)),
        };
      });
      const translation = session.warehouse && { postgresSql: await translationOf(node, outcome, sql, session) };
      const timed = { sql, ...translation, seconds: (performance.now() - started) / 1000, ...outcome };
      return this.warehouse.database.withholdsValues ? withoutValues(node, timed, session.readRows) : timed;
    });
  }

  /** Whether the node's random numbers are to be the same on every run. A view draws its own anew for each reader. */
  private isSeeded(node: Node, sql: string): boolean {
    const { engine, reused } = this.warehouse.database;
    // A later run over the same tables must not repeat the numbers, which may be keys.
    if (engine === "pg-mem" || (this.settings.replaces ?? reused)) return false;
    const draws = this.draws(node, sql);
    if (draws && configText(node, "materialized") === "view") this.drawingViews.add(node.id);
    return draws;
  }

  private draws(node: Node, sql: string): boolean {
    const { project, invocation } = this.compiler;
    const readsDraw = (): boolean => inputsOf(project, node).relations.some(({ id }) => this.drawingViews.has(id));
    return mayDraw(sql, warehouseOf(invocation.dialect)) || (this.drawingViews.size > 0 && readsDraw());
  }

  private async isVacuous(test: DataTest, session: NodeSession): Promise<boolean> {
    return this.settings.vacuity && this.emptiness.isVacuous(test, session);
  }

  private isFatal(outcome: Outcome | undefined): boolean {
    return outcome !== undefined && isFailure(outcome) && !this.settings.recovery?.excuses(outcome);
  }

  private record(node: Node, outcome: Outcome): void {
    this.outcomes.set(node.id, outcome);
    this.settings.onOutcome?.(node, outcome);
  }

  private async execute(node: Node, session: NodeSession, onCompiled: (sql: string) => void): Promise<Outcome> {
    const { compiler } = this;
    if (node.kind === "unit_test") return runUnitTest(node, compiler, session, onCompiled);
    if (!hasRelation(node)) return { status: "no-op", failures: 0 };
    const scope = compiler.scopeOf(node, session);
    if (node.kind === "source") {
      return checkFreshness(node, scope).catch((error: unknown) => ({
        ...errorOutcome(node, error),
        status: "runtime error",
      }));
    }
    if (node.kind === "operation" && node.moment === "on-run-end") describeRun(scope, compiler, this.outcomes);
    const job = new Job(scope, session, this.warehouse, compiler);
    if (isMicrobatch(node)) {
      onCompiled(await buildMicrobatches(job));
      return { status: "success" };
    }
    if (hasCode(node)) {
      job.setSql(await compiler.compile(scope));
      onCompiled(job.sql);
      if (session.hasWritten && node.kind !== "operation") this.writingTemplates.add(node.id);
    }
    if (node.kind === "operation") await runOperation(job.sql, scope);
    else if (isEphemeral(node))
      await session.connection.query(`select * from (\n${await session.toPostgres(job.sql)}\n) ephemeral limit 0`);
    else if (this.isSeeded(node, job.sql)) await withSeed(session.connection, node.name, () => materialize(job));
    else await materialize(job);
    if (node.kind !== "test") return { status: "success", ...job.response };
    const outcome = await judgeTest(node, job, this.settings.samples);
    const isVacuous = outcome.status === "pass" && (await this.isVacuous(node, session));
    return isVacuous ? { ...outcome, vacuous: true } : outcome;
  }
}

/** Comparisons read the SQL of what was built, and of a test that found rows. */
async function translationOf(node: Node, { status }: Outcome, sql = "", session: NodeSession): Promise<string> {
  const isRead = node.kind === "test" ? status === "fail" || status === "warn" : status === "success";
  if (!isRead || !["model", "snapshot", "test"].includes(node.kind)) return "";
  return (await session.toPostgres(sql).catch(unlessFatal)) ?? "";
}

async function runOperation(sql: string, { session }: RunScope): Promise<void> {
  if (sql.trim() !== "") await session.query(sql);
  await session.commit();
}
