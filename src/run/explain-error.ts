import { placeInTemplate, placeOfError } from "../compile/places.ts";
import { DatabaseUnavailable, SqlError } from "../database/errors.ts";
import { UserError } from "../errors.ts";
import { inputsOf } from "../project/inputs.ts";
import { hasRelation, type Node, storedName } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { UnsupportedSql } from "../sql/errors.ts";
import { foreignSqlAdvice, SET_DIALECT } from "./foreign-sql.ts";
import type { Outcome } from "./outcome.ts";
import { speakerOf, Untranslatable } from "./translation/errors.ts";

const SYNTAX_ERROR = "42601";
const UNDEFINED = { column: "42703", function: "42883", table: "42P01", schema: "3F000", type: "42704" };

function adviceFor(node: Node, error: SqlError): string | undefined {
  const { code, sql, position } = error.fields;
  const isTranslated = hasRelation(node) && node.relation.warehouse !== undefined;
  if (isTranslated && code !== UNDEFINED.table) return undefined;
  if ([SYNTAX_ERROR, UNDEFINED.column, UNDEFINED.function].includes(code) && position !== undefined) {
    const advice = foreignSqlAdvice(sql, position - 1, code === SYNTAX_ERROR);
    if (advice) return advice;
  }
  if (code === UNDEFINED.function && error.message.startsWith("function")) {
    return `If it is another warehouse's function, ${SET_DIALECT}. If it is your own, define it in \`setup-sql\`.`;
  }
  if (code === UNDEFINED.type)
    return `If it is another warehouse's type, ${SET_DIALECT}. If it is your own, create it in \`setup-sql\`.`;
  const isMissingTable =
    code === UNDEFINED.table ? error.message.startsWith("relation") : error.message.startsWith("cross-database");
  if (!isMissingTable) return undefined;
  const name = /(\w+)"?(?: does not exist)?$/.exec(error.message)?.[1];
  return node.references.some((reference) => reference.to === "source" && reference.name === name)
    ? "Give this source rows with a fixture, `setup-sql` or `--generate-sources`."
    : "If the table is hard-coded, read it with `ref()` or `source()`, or create it in `setup-sql`.";
}

const sentence = (text: string): string => text.replace(/"([^"`]+)"/g, "`$1`").replace(/(?<![.?])$/, ".");

/** The outcome of a node that threw. An error that is not the node's own fault is thrown on. */
export function errorOutcome(node: Node, error: unknown): Outcome {
  if (error instanceof SqlError) {
    const { code, detail, hint, sql, position } = error.fields;
    const location = position === undefined ? undefined : placeInTemplate(node, sql, position - 1);
    if (error instanceof Untranslatable)
      return { status: "error", message: error.message, unsupported: error.message, ...(location && { location }) };
    return {
      status: "error",
      message: [`${speakerOf(error)}: ${sentence(error.message)}`, adviceFor(node, error)].filter(Boolean).join(" "),
      ...((detail || hint) && { detail: [detail, hint].filter(Boolean).join("\n") }),
      ...(location && { location }),
      sqlState: code,
      refusal: error,
    };
  }
  if (error instanceof UnsupportedSql) return { status: "error", message: error.message, unsupported: error.message };
  if (!(error instanceof UserError) || error instanceof DatabaseUnavailable) throw error;
  return { status: "error", message: error.message, location: placeOfError(error, node.location) };
}

/** The error as our own limit, if it is about a function of the project that is not written in SQL. */
export function asCaller(project: Project, node: Node, outcome: Outcome): Outcome {
  if (outcome.sqlState !== UNDEFINED.function) return outcome;
  const missed = inputsOf(project, node).relations.find(
    (input) =>
      input.kind === "function" &&
      input.language !== "sql" &&
      outcome.message?.includes(`${storedName(input.relation).name}(`),
  );
  if (!missed) return outcome;
  const message = `It calls \`${missed.name}\`, which is not written in SQL and cannot run here.`;
  return { status: "error", message, unsupported: message, location: outcome.location };
}
