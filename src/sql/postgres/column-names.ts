import type { Expression, Query } from "../tree.ts";

function firstColumnName(query: Query): string | undefined {
  if (query.kind === "values") return "column1";
  if (query.kind === "set-operation") return query.operands[0] && firstColumnName(query.operands[0]);
  const [item] = query.items;
  return item && (item.alias ?? impliedName(item.expression));
}

/** A name that the expression has of its own, which wins over that of a cast or `case` around it. */
function ownName(node: Expression | undefined): string | undefined {
  switch (node?.kind) {
    case "column":
    case "call":
      return node.name;
    case "field":
      return node.name ?? ownName(node.operand);
    case "cast":
    case "collate":
    case "subscript":
      return ownName(node.operand);
    case "case":
      return ownName(node.otherwise);
    case "subquery":
      return node.form === "scalar" ? firstColumnName(node.query) : node.form;
    case "array":
    case "row":
      return node.kind;
    default:
      return undefined;
  }
}

function fallbackName(node: Expression): string {
  if (node.kind === "cast") return node.type.name;
  if (node.kind === "collate" || node.kind === "subscript") return fallbackName(node.operand);
  return node.kind === "case" ? "case" : "?column?";
}

/** The name that Postgres gives a column with no alias. */
export function impliedName(node: Expression): string {
  return ownName(node) ?? fallbackName(node);
}
