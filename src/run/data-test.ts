import { SqlError } from "../database/errors.ts";
import { orRefusal, unlessFatal } from "../database/refusals.ts";
import { UserError } from "../errors.ts";
import { builtin, str, type Value } from "../jinja/index.ts";
import { configText } from "../project/config.ts";
import { failsOnWarning } from "../project/flags.ts";
import type { DataTest } from "../project/nodes.ts";
import { counted } from "../words.ts";
import { withOneDraw } from "./draw.ts";
import type { Job } from "./materializations/job.ts";
import { limited } from "./materializations/test.ts";
import type { Outcome } from "./outcome.ts";
import { builtInTest } from "./test-stencils.ts";

const SAMPLE_ROWS = 100;

function describeFailures(test: DataTest, job: Job, failures: number): string {
  const calculation = configText(test, "fail_calc");
  if (calculation !== "count(*)") return `The test's \`${calculation?.replace(/\s+/g, " ").trim()}\` is ${failures}.`;
  const column = `\`${test.generic?.column}\``;
  const [s, has, is] = failures === 1 ? ["s", "has", "is"] : ["", "have", "are"];
  switch (builtInTest(test, job.compiler.library)) {
    case "unique":
      return `${counted(failures, `${column} value`)} appear${s} more than once.`;
    case "not_null":
      return `${counted(failures, "row")} ${has} no ${column}.`;
    case "accepted_values":
      return `${counted(failures, `${column} value`)} ${is} not among the accepted ones.`;
    case "relationships":
      return `${counted(failures, "row")} ${has} a ${column} with no match in \`${(test.references.find((target) => target.name !== test.generic?.subject.name) ?? test.generic?.subject)?.name}\`.`;
    default:
      return `${counted(failures, "row")} fail${s} this test.`;
  }
}

/** Tests such as `not_null` and `expression_is_true` select whole rows only when they store them, and else show nothing. */
async function storingSql(test: DataTest, job: Job): Promise<string | undefined> {
  if (!test.generic || job.session.hasWritten) return undefined;
  const scope = job.compiler.scopeOf(test, job.session);
  scope.define(
    "should_store_failures",
    builtin("should_store_failures", [], () => true),
  );
  try {
    return await job.compiler.compile(scope);
  } catch (error) {
    return unlessFatal(error);
  }
}

async function sampleOf(test: DataTest, job: Job): Promise<Pick<Outcome, "sample">> {
  const { session } = job;
  for (const sql of new Set([(await storingSql(test, job)) ?? job.sql, job.sql])) {
    const result = await orRefusal(
      withOneDraw(session, { name: test.name, sql: limited(test, sql) }, async (drawn) =>
        session.connection.query(
          `select * from (\n${await session.toPostgres(drawn)}\n) dbt_internal_test limit ${SAMPLE_ROWS}`,
        ),
      ),
    );
    if (!(result instanceof SqlError))
      return { sample: { columns: result.columns.map((column) => column.name), rows: session.shownRows(result) } };
  }
  // Counting never computes the columns, so a test can fail cleanly although its rows cannot be read.
  return {};
}

function wholeNumber(test: DataTest, value: Value): number {
  const number = value === null ? Number.NaN : Number(str(value));
  if (Number.isInteger(number)) return number;
  throw new UserError(
    `The test's \`${configText(test, "fail_calc")}\` gave ${value === null ? "NULL" : "no whole number"}. Make \`fail_calc\` give one, as with coalesce(..., 0).`,
  );
}

/** A project's own `get_test_sql` may answer with a number or a word. */
function isTrue(verdict: Value = null): boolean {
  return /^(y|yes|t|true|on|1)$/i.test(str(verdict));
}

/** Judges a test whose materialization has run. */
export async function judgeTest(test: DataTest, job: Job, withSample: boolean): Promise<Outcome> {
  const rows = job.scope.results.get("main")?.table.rows ?? [];
  const [count = null, shouldWarn, shouldFail] = rows[0] ?? [];
  if (rows.length !== 1)
    throw new UserError(
      `The test's \`fail_calc\` gave ${counted(rows.length, "row")}. It must be an aggregate, such as count(*).`,
    );
  const failures = wholeNumber(test, count);
  const fails = isTrue(shouldFail) && configText(test, "severity")?.toLowerCase() === "error";
  if (!fails && !isTrue(shouldWarn)) return { status: "pass", failures: 0, ...job.response };
  const { invocation, project } = job.compiler;
  return {
    status: fails || invocation.warnError || failsOnWarning(project.root, "LogTestResult") ? "fail" : "warn",
    failures,
    message: describeFailures(test, job, failures),
    ...(withSample && (await sampleOf(test, job))),
  };
}
