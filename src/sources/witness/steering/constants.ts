import { SqlError } from "../../../database/errors.ts";
import { type Expression, emit, isQuery, nodesIn, returnsSet, type SqlNode, selectOf } from "../../../sql/index.ts";
import { kindOfType } from "../../kinds.ts";
import { isExpression } from "../edit.ts";
import type { Harness } from "../harness.ts";
import { isConstant } from "../hints.ts";
import { pinned } from "../instrument.ts";
import type { Relevance } from "../trace.ts";
import { converted, type Datum, familyOf } from "./data.ts";

const MOST_CONSTANTS = 80;

const sqlOf = (expression: Expression): string => `(${emit(pinned(selectOf([expression])))})`;

/** Asks Postgres for the calls that read no column, such as `dateadd(month, -3, current_date)`. */
export async function readConstants(
  relevant: Relevance,
  open: (expressions: readonly string[]) => Promise<Harness | SqlError>,
): Promise<Map<SqlNode, Datum>> {
  const found = [...relevant.nodes].flatMap(([{ query, binding }, needed]) => {
    const isWanted = (node: SqlNode): node is Expression =>
      isExpression(node) &&
      needed.has(node) &&
      isConstant(node) &&
      !nodesIn(node).some((part) => isQuery(part) || returnsSet(part));
    return nodesIn(query, (node) => !isWanted(node))
      .filter(isWanted)
      .filter((node) => nodesIn(node).some(({ kind }) => kind === "call"))
      .map((node) => ({ node, kind: kindOfType(binding.typeOf(node)) }))
      .filter(({ kind }) => kind && kind !== "interval" && familyOf(kind) !== "json")
      .map(({ node, kind }) => ({ node, family: familyOf(kind), sql: sqlOf(node) }));
  });
  const expressions = [...new Set(found.map(({ sql }) => sql))].slice(0, MOST_CONSTANTS);
  const harness = expressions.length > 0 ? await open(expressions) : undefined;
  if (!harness || harness instanceof SqlError) return new Map();
  const [answer] = await harness.run([{ input: new Map() }]);
  return new Map(
    found.map(({ node, family, sql }) => [node, converted(answer?.values[expressions.indexOf(sql)], "text", family)]),
  );
}
