import { unary } from "../python/arithmetic.ts";
import { strip } from "../python/characters.ts";
import { Float } from "../python/numbers.ts";
import { Tuple } from "../python/tuple.ts";
import { parseTemplate } from "../syntax/parser.ts";
import type { Expression } from "../syntax/tree.ts";
import { TemplateError, type Value } from "../values.ts";
import { dictOf } from "./steps.ts";

/** Python's floats that Jinja cannot spell. */
const BARE_POINT = /^[+-]?(?:\d+\.|\.\d+)(?:e[+-]?\d+)?$/i;

function literalValue(node: Expression, text: string): Value {
  const items = (nodes: readonly Expression[]): Value[] => nodes.map((item) => literalValue(item, text));
  // Python has no `true`, `false` or `none`.
  if (node.kind === "constant" && !/[tfn]/.test(text.charAt(node.at))) return node.value;
  if (node.kind === "list") return items(node.items);
  if (node.kind === "tuple") return new Tuple(items(node.items));
  if (node.kind === "dict") return dictOf(items(node.items));
  if (node.kind === "unary" && node.operator !== "not" && /\d/.test(text.charAt(node.operand.at))) {
    return unary(node.operator, literalValue(node.operand, text));
  }
  throw new TemplateError("Not a literal.");
}

/** Python's `ast.literal_eval`; undefined when the text is not a literal. */
export function readLiteral(text: string): Value | undefined {
  if (BARE_POINT.test(strip(text))) return new Float(Number(text));
  try {
    const { body, source } = parseTemplate(`{{ ${text} }}`, "");
    return body.length === 1 && body[0]?.kind === "output" ? literalValue(body[0].value, source.text) : undefined;
  } catch (error) {
    if (error instanceof TemplateError) return undefined;
    throw error;
  }
}
