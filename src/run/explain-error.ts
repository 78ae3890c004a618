import { placeOfError } from "../compile/places.ts";
import { DatabaseUnavailable, SqlError } from "../database/errors.ts";
import { type Location, UserError } from "../errors.ts";
import { hasCode, type Node } from "../project/nodes.ts";
import { hasJinja } from "../project/section.ts";
import type { Outcome } from "./outcome.ts";

const SYNTAX_ERROR = "42601";
const UNDEFINED = { column: "42703", function: "42883", table: "42P01", schema: "3F000", type: "42704" };

const MACRO = (call: string): string =>
  `Use the cross-database macro \`{{ ${call} }}\`, or define the function in \`setup-sql\`.`;

/** These only choose the advice for SQL that Postgres has refused already. */
const FOREIGN_SQL: readonly (readonly [pattern: RegExp, advice: string])[] = [
  [/\b(dateadd|timestampadd|date_add|timestamp_add)\s*\(/i, MACRO("dbt.dateadd(...)")],
  [/\b(datediff|timestampdiff|date_diff|timestamp_diff)\s*\(/i, MACRO("dbt.datediff(...)")],
  [/\b(listagg|group_concat)\s*\(/i, MACRO("dbt.listagg(...)")],
  [/\b(safe_cast|try_cast)\s*\(/i, "Use the cross-database macro `{{ dbt.safe_cast(...) }}`."],
  [
    /\b(iff|ifnull|nvl|zeroifnull|safe_divide|getdate|strftime|to_varchar)\s*\(/i,
    "Write it in standard SQL, or define the function in `setup-sql`.",
  ],
  [/\b(qualify)\b/i, "Filter on the window function in an outer query instead."],
  [/(\*\s*(?:except|exclude))\s*\(/i, "Use `{{ dbt_utils.star(..., except=[...]) }}`, or list the columns."],
  [
    /\b(group\s+by\s+all|ignore\s+nulls|lateral\s+flatten)\b/i,
    "Write it in standard SQL, or let a fixture stand in for this model.",
  ],
];

/** The text of the line that Postgres points at, from that point on. */
function pointedAt({
  fields: { sql, position },
}: SqlError): { line: string; rest: string; previous: string } | undefined {
  if (position === undefined) return undefined;
  const start = sql.lastIndexOf("\n", position - 1) + 1;
  const end = sql.indexOf("\n", position - 1);
  const line = sql.slice(start, end < 0 ? undefined : end);
  return { line, rest: line.slice(position - 1 - start), previous: sql.slice(Math.max(0, start - 200), start) };
}

/** The refused place in the template. Where Jinja made a part of its line, the text on either side is sought, and then the word. */
function placeInTemplate(node: Node, error: SqlError): Location | undefined {
  const pointed = pointedAt(error);
  if (!pointed || !hasCode(node) || (node.kind === "test" && node.generic)) return undefined;
  const [before, rest] = [pointed.line.slice(0, -pointed.rest.length || undefined).trimStart(), pointed.rest.trimEnd()];
  const word = /^[\w.]+/.exec(rest)?.[0];
  const afterBefore = (line: string): number => line.length - line.trimStart().length + before.length;
  const finders: ((line: string) => number)[] = [
    (line) => (line.trim() === pointed.line.trim() ? afterBefore(line) : -1),
    (line) => (hasJinja(line) && line.trimStart().startsWith(before + (word ?? rest[0])) ? afterBefore(line) : -1),
    (line) => (hasJinja(line) && rest !== "" && line.trimEnd().endsWith(rest) ? line.lastIndexOf(rest) : -1),
    (line) => (word === undefined ? -1 : line.indexOf(word)),
  ];
  const lines = node.code.source.split("\n");
  for (const find of finders) {
    const index = lines.findIndex((line) => find(line) >= 0);
    if (index >= 0) return { file: node.code.file, line: node.code.line + index, column: find(lines[index] ?? "") + 1 };
  }
  return undefined;
}

function adviceFor(node: Node, error: SqlError): string | undefined {
  const { code } = error.fields;
  const pointed = pointedAt(error);
  if ([SYNTAX_ERROR, UNDEFINED.column, UNDEFINED.function].includes(code) && pointed) {
    const near = code === SYNTAX_ERROR ? pointed.previous + pointed.line : pointed.line;
    for (const [pattern, advice] of FOREIGN_SQL) {
      const feature = pattern.exec(near)?.[1];
      if (feature)
        return `\`${feature.toLowerCase()}\` is another warehouse's SQL, which Postgres does not have. ${advice}`;
    }
  }
  if (code === UNDEFINED.function && error.message.startsWith("function")) {
    return "If another warehouse has this function, use a cross-database macro, or define it in `setup-sql`.";
  }
  if (code === UNDEFINED.type)
    return "If this is another warehouse's type, use a macro such as `{{ dbt.type_string() }}`, or create a domain in `setup-sql`.";
  const isMissingTable =
    code === UNDEFINED.table ? error.message.startsWith("relation") : error.message.startsWith("cross-database");
  if (!isMissingTable) return undefined;
  const name = /(\w+)"?(?: does not exist)?$/.exec(error.message)?.[1];
  return node.references.some((reference) => reference.to === "source" && reference.name === name)
    ? "Give this source rows with a fixture, `setup-sql` or `--generate-sources`."
    : "If the table is hard-coded, read it with `ref()` or `source()`, or create it in `setup-sql`.";
}

const sentence = (text: string): string => text.replace(/"([^"`]+)"/g, "`$1`").replace(/\.?$/, ".");

/** The outcome of a node that threw. An error that is not the node's own fault is thrown on. */
export function errorOutcome(node: Node, error: unknown): Outcome {
  if (error instanceof SqlError) {
    const { code, detail, hint } = error.fields;
    const location = placeInTemplate(node, error);
    return {
      status: "error",
      message: [`Postgres says: ${sentence(error.message)}`, adviceFor(node, error)].filter(Boolean).join(" "),
      ...((detail || hint) && { detail: [detail, hint].filter(Boolean).join("\n") }),
      ...(location && { location }),
      sqlState: code,
      refusal: error,
    };
  }
  if (!(error instanceof UserError) || error instanceof DatabaseUnavailable) throw error;
  return { status: "error", message: error.message, location: placeOfError(error, node.location) };
}
