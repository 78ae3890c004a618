import { wordSet } from "../../sql/warehouse/tokens.ts";
import { distinctWindow, foreignTypes, repeatedCte, strictRefusals } from "../common/refusals.ts";
import type { Refusal } from "../dialect.ts";
import { isWindow, ownNodes } from "../translate/inner-windows.ts";

const TAKES_UNIT = wordSet("dateadd date_add datediff date_diff timestampadd timestampdiff");

const quotedUnit: Refusal = (node) =>
  node.kind === "call" &&
  TAKES_UNIT.has(node.name) &&
  node.args.length === 3 &&
  node.args[0]?.kind === "literal" &&
  `takes the unit of \`${node.name}\` without quotes.`;

// A unit test casts its literals to a type that YAML may name loosely.
const textWithoutLength: Refusal = (node) =>
  node.kind === "cast" &&
  (node.type.name === "varchar" || node.type.name === "char") &&
  node.type.modifiers.length === 0 &&
  node.operand.kind !== "literal" &&
  `needs a length for \`${node.type.name}\`. Use \`string\`.`;

const aliasInWindow: Refusal = (node, { columnOf }) => {
  if (node.kind !== "select") return undefined;
  const windows = node.items.flatMap(({ expression }) => ownNodes(expression)).filter(isWindow);
  const alias = windows.flatMap(ownNodes).find((part) => {
    const source = part.kind === "column" ? columnOf(part)?.source : undefined;
    return source?.kind === "selected" && source.select === node;
  });
  return alias?.kind === "column" && `cannot read the alias \`${alias.name}\` inside a window function.`;
};

const ofForeignType = foreignTypes({
  string: "text",
  bigint: "int64",
  double: "float64",
  decimal: "number",
  timestamp: "timestamptz",
});

export const refusals = [
  ...strictRefusals,
  distinctWindow,
  repeatedCte,
  quotedUnit,
  textWithoutLength,
  aliasInWindow,
  ofForeignType,
];
