import type * as Pg from "libpg-query";
import type { Expression } from "../tree.ts";
import { namesIn, type Reader } from "./parse-tree.ts";

const LONGEST_CHAIN = 400;
const LINKS_IN_A_PART = 100;
/** What the parts before this one give. */
const SO_FAR: Expression = { kind: "opaque", syntax: "chain so far", operands: [] };

function linkIn(node: Pg.Node | undefined): Pg.A_Expr | undefined {
  const link = node && "A_Expr" in node ? node.A_Expr : undefined;
  return link?.lexpr && (link.kind ?? "AEXPR_OP") === "AEXPR_OP" ? link : undefined;
}

/**
 * `a + b + c + …` nests once for each term, and all that reads the tree recurses. So a very long one is cut into parts
 * that stand side by side. Nothing for one of a usual length.
 */
export function longChain(reader: Reader, last: Pg.A_Expr): Expression | undefined {
  const links: Pg.A_Expr[] = [];
  for (let link = linkIn({ A_Expr: last }); link; link = linkIn(link.lexpr)) links.push(link);
  if (links.length <= LONGEST_CHAIN) return undefined;
  const parts: Expression[] = [];
  let left = reader.expression(links.at(-1)?.lexpr);
  for (const [place, { name, rexpr, location }] of links.reverse().entries()) {
    if (place > 0 && place % LINKS_IN_A_PART === 0) {
      parts.push(left);
      left = { ...SO_FAR };
    }
    const [operator = "", schema] = namesIn(name).reverse();
    left = { kind: "operation", at: reader.at(location), operator, schema, left, right: reader.expression(rexpr) };
  }
  return { kind: "opaque", at: reader.at(last.location), syntax: "chain", operands: [...parts, left] };
}
