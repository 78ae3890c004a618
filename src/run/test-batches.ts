import { randomBytes } from "node:crypto";
import type { Compiler } from "../compile/compiler.ts";
import { Response } from "../compile/context/responses.ts";
import { SqlError } from "../database/errors.ts";
import { orRefusal, unlessFatal } from "../database/refusals.ts";
import type { Database, QueryResult } from "../database/types.ts";
import { configText } from "../project/config.ts";
import { type DataTest, isEphemeral, storesFailures } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Outcome } from "./outcome.ts";
import type { Batch } from "./scheduler.ts";
import { type NodeSession, withSession } from "./session.ts";
import { builtInTest, stencilOf } from "./test-stencils.ts";
import type { Stencil } from "./translation/blanks.ts";

/** Slower tests gain nothing here, and are better spread over the connections. */
const BATCH_MILLISECONDS = 200;
/** About what a test saves by being in a batch. */
const SAVED_MILLISECONDS = 0.5;

/** With this config a test passes when it finds no rows, and does nothing else. */
const PLAIN_CONFIG = Object.entries({
  fail_calc: "count(*)",
  warn_if: "!= 0",
  error_if: "!= 0",
  limit: undefined,
  sql_header: undefined,
});

interface Compiled {
  readonly test: DataTest;
  readonly sql: string;
  readonly stencil: Stencil | undefined;
}

export interface BatchSettings {
  /** Whether the test needs random numbers of its own. */
  draws(test: DataTest, sql: string): boolean;
  isVacuous(test: DataTest, session: NodeSession): Promise<boolean>;
}

/**
 * Finds in one statement which of many built-in tests pass. It says nothing of any other: one that finds rows, or is in
 * a batch that fails or is slow, then runs alone.
 */
export class TestBatches implements Batch {
  readonly size = 32;
  private readonly passes = new Map<string, Outcome>();
  /** Batches end once the lost ones have cost more than the others saved. */
  private milliseconds = BATCH_MILLISECONDS;

  constructor(
    private readonly compiler: Compiler,
    private readonly database: Database,
    private readonly settings: BatchSettings,
  ) {}

  takes(id: string): boolean {
    const { library, invocation, project } = this.compiler;
    const node = nodeOf(project, id);
    // With one connection the order is dbt's, and the engine may have no time limit.
    if (node.kind !== "test" || this.database.concurrency === 1 || this.milliseconds <= 0) return false;
    return (
      builtInTest(node, library) !== undefined &&
      PLAIN_CONFIG.every(([key, plain]) => configText(node, key) === plain) &&
      configText(node, "materialized") === "test" &&
      !node.parents.some((parent) => isEphemeral(nodeOf(project, parent))) &&
      !library.materialization("test", true) &&
      !library.isOverridden("get_test_sql", node.package) &&
      !storesFailures(node, invocation.storeFailures)
    );
  }

  /** The outcome of a test that a batch saw pass. */
  passOf(id: string): Outcome | undefined {
    return this.passes.get(id);
  }

  prepare(ids: readonly string[]): Promise<void> {
    const tests = ids.map((id) => nodeOf(this.compiler.project, id)).filter((node) => node.kind === "test");
    return withSession(this.database, async (session) => {
      const started = performance.now();
      const compiled = await this.compile(tests, session);
      if (session.readRows || session.hasWritten) return;
      const translations = session.warehouse && (await session.translateStencils(compiled.map((one) => one.stencil)));
      const queries = compiled.flatMap((one, place) => {
        const query = translations ? translations[place] : one.sql;
        return query === undefined ? [] : { ...one, query };
      });
      const counts = queries.length > 0 ? await this.count(queries, session) : undefined;
      if (!counts) return;
      const passed: Outcome = {
        status: "pass",
        failures: 0,
        response: Response.of(counts),
        seconds: (performance.now() - started) / 1000 / queries.length,
        ...(session.warehouse && { postgresSql: "" }),
      };
      for (const { test, sql } of queries.filter((_, place) => counts.rows[0]?.[place] === "0")) {
        const isVacuous = await this.settings.isVacuous(test, session);
        this.passes.set(test.id, { ...passed, sql, ...(isVacuous && { vacuous: true }) });
        this.milliseconds += SAVED_MILLISECONDS;
      }
    }).catch(unlessFatal);
  }

  private async compile(tests: readonly DataTest[], session: NodeSession): Promise<Compiled[]> {
    const compiled: Compiled[] = [];
    for (const test of tests) {
      try {
        const scope = this.compiler.scopeOf(test, session);
        const sql = await this.compiler.compile(scope);
        if (!this.settings.draws(test, sql))
          compiled.push({ test, sql, stencil: session.warehouse && (await stencilOf(scope, sql)) });
      } catch (error) {
        unlessFatal(error);
      }
    }
    return compiled;
  }

  /** One row, with the count of each query's rows. */
  private async count(queries: readonly { query: string }[], session: NodeSession): Promise<QueryResult | undefined> {
    // A quote or comment that one test leaves open swallows a label, which no test can guess and put back.
    const secret = randomBytes(6).toString("hex");
    const label = (place: number): string => `t${secret}_${place}`;
    const counts = queries.map(({ query }, place) => `(select count(*) from (\n${query}\n) t) as ${label(place)}`);
    const limit = `select pg_catalog.set_config('statement_timeout', '${BATCH_MILLISECONDS}', true)`;
    const started = performance.now();
    const result = await orRefusal(session.connection.query(`${limit};\nselect ${counts.join(",\n")}`));
    const spent = performance.now() - started;
    // Time that runs out while a statement cleans up fails the next one.
    if (spent >= BATCH_MILLISECONDS) await orRefusal(session.connection.query("select"));
    const isWhole =
      !(result instanceof SqlError) && queries.every((_, place) => result.columns[place]?.name === label(place));
    if (isWhole) return result;
    this.milliseconds -= spent;
    return undefined;
  }
}
