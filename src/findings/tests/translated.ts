import { type Parser, type Query, rewrite, type SqlNode } from "../../sql/index.ts";

function bare(node: SqlNode): SqlNode {
  if (node.kind !== "cast" || node.operand.kind !== "literal" || node.type.isArray) return node;
  const { operand, type } = node;
  const places = operand.value.split(".")[1]?.length ?? 0;
  if (type.name === "text") return operand.type === "string" ? operand : node;
  const scale = type.name === "int8" ? 0 : type.name === "numeric" ? Number(type.modifiers[1] ?? places) : -1;
  const isExact = operand.type !== "null" && /^-?[\d.]+$/.test(operand.value) && places <= scale;
  // A whole `numeric` divides in another way than the bare digits would.
  if (type.name === "numeric" && places === 0 && isExact) return { ...node, type: { ...type, modifiers: [] } };
  return isExact ? { ...operand, type: "number" } : node;
}

/** A test's query for proofs. A translation casts every constant, which would hide what `x > 5` says of `x > 6`. */
export function readTestQuery(parser: Parser, sql: string | undefined, postgresSql = ""): Query | undefined {
  const query = parser.query(postgresSql);
  return query && postgresSql !== sql ? rewrite(query, bare) : query;
}
