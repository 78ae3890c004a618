import { UnsupportedSql } from "../../sql/errors.ts";
import type { Expression } from "../../sql/tree.ts";
import type { Caller } from "../rules/caller.ts";
import type { Value } from "../rules/rule.ts";
import { applicationOf, type ValueOf } from "./applications.ts";

/** The tests whose answer under a collation is their plain answer on folded texts. An order would need its locale. */
const FOLDABLE = new Set(
  "=,<>,in,is distinct from,equal_null,~~,~~*,like,ilike,contains,startswith,endswith,starts_with,ends_with".split(","),
);

const BINARY = /^(|binary|c|posix|utf8|utf8_binary|case_sensitive|und:cs)$/;

/** By the word in a collation's name, what it makes of a text before it is compared. */
const FOLDS: readonly (readonly [RegExp, (sql: string) => string])[] = [
  [/^(ci|lower|upper|lcase|nocase|insensitive)$/, (sql) => `lower(${sql})`],
  [/^(ai|noaccent)$/, (sql) => `regexp_replace(normalize(${sql}, NFD), '[\\u0300-\\u036f]', '', 'g')`],
  [/^(trim|ltrim)$/, (sql) => `ltrim(${sql})`],
  [/^(trim|rtrim)$/, (sql) => `rtrim(${sql})`],
];
const NEUTRAL = /^(en|us|und|unicode|utf8|binary|case|cs|as|ps)$/;

/** The text and the collation of `x collate 'name'` or `collate(x, 'name')`. */
function collatedIn(node: Expression): [Expression, string] | undefined {
  if (node.kind === "collate") return [node.operand, node.collation.join(".").toLowerCase()];
  const [operand, name] = node.kind === "call" && node.name === "collate" ? node.args : [];
  return operand && name?.kind === "literal" ? [operand, name.value.toLowerCase()] : undefined;
}

function operandsOf(node: Expression): readonly (Expression | undefined)[] {
  if (node.kind === "operation" || node.kind === "distinct-from") return [node.left, node.right];
  return node.kind === "in" ? [node.operand, ...node.list] : node.kind === "call" ? node.args : [];
}

/**
 * A collation, or a test of a text that has one. Nothing for any other node. A value does not carry its collation, so
 * one that is not binary is translated only right inside the test that it decides.
 */
export function collated(node: Expression, translated: ValueOf, caller: Caller): Value | undefined {
  const own = collatedIn(node);
  if (own && BINARY.test(own[1])) return translated(own[0]);
  if (own) throw new UnsupportedSql(`The collation \`${own[1]}\` is translated only in \`=\`, \`in\` and \`like\`.`);
  const names = operandsOf(node).flatMap((operand) => (operand && collatedIn(operand)?.[1]) ?? []);
  const words = names.filter((name) => !BINARY.test(name)).flatMap((name) => name.split(/[-_:.]/));
  if (words.length === 0 || words.some((word) => !NEUTRAL.test(word) && !FOLDS.some(([asks]) => asks.test(word))))
    return undefined;
  const folded = (operand: Expression): Value => {
    const { sql } = caller.coerce(translated(collatedIn(operand)?.[0] ?? operand), "text");
    const folds = FOLDS.filter(([asks]) => words.some((word) => asks.test(word)));
    return { sql: folds.reduce((text, [, fold]) => fold(text), sql), type: "text" };
  };
  const test = applicationOf(node, folded, () => folded(node));
  return test && FOLDABLE.has(test.name) ? caller.call(test.name, ...test.args.map(({ value }) => value)) : undefined;
}
