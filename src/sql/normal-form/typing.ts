import { type SqlType, UNKNOWN } from "../postgres/types.ts";
import { isBuiltIn, isVolatile } from "../postgres/typing.ts";
import type { Call, Expression, SqlNode } from "../tree.ts";
import { nodesIn } from "../walk.ts";

/** The kinds of type that rules tell apart. An `exact` number is an integer or a decimal. */
export type Family = "boolean" | "exact" | "float" | "text" | "time";

const FAMILIES: readonly (readonly [Family, RegExp])[] = [
  ["boolean", /^bool(ean)?$/],
  ["exact", /^(smallint|integer|bigint|numeric|int|decimal(\(.*\))?)$/],
  ["float", /^(real|double precision|float)$/],
  ["text", /^(text|character varying)$/],
  ["time", /^(date|time(stamp)?( with(out)? time zone)?|instant|zoned|interval)$/],
];
const OF_LITERAL: Readonly<Record<string, Family>> = { boolean: "boolean", number: "exact", string: "text" };
const CONDITIONS = new Set(["and", "or", "not", "is", "distinct-from", "in", "between", "quantified"]);
const COMPARISONS = new Set(["=", "<>", "<", "<=", ">", ">="]);
/** The warehouses' functions that give another value each time. */
const VOLATILE = /^(rand(om|n)?|uuid\w*|generate_uuid|gen_random_uuid|seq\d|nextval|\w*shuffle|monotonically_\w+)$/;

/** What the rules know of the nodes that they rewrite. A rule that needs a type does nothing where that is unknown. */
export class Typing {
  private readonly types = new WeakMap<Expression, SqlType>();

  /** A warehouse converts between types unasked, and has operators with other meanings. */
  constructor(readonly isWarehouse: boolean) {}

  /** Records the type of a node that has been rewritten. */
  typed(node: Expression, type: SqlType): Expression {
    // The fields of `struct(a, b)` are named after its columns, whose names a rewrite may take away.
    const namesFields = this.isWarehouse && type.includes("struct<") && ["struct", "call"].includes(node.kind);
    const own: Expression = namesFields
      ? { kind: "cast", at: node.at, operand: node, type: { name: type, modifiers: [], isArray: false } }
      : node;
    this.types.set(own, type);
    return own;
  }

  typeOf(node: Expression): SqlType {
    return this.types.get(node) ?? UNKNOWN;
  }

  familyOf(node: Expression): Family | undefined {
    if (node.kind === "literal") return OF_LITERAL[node.type];
    if (CONDITIONS.has(node.kind) || (node.kind === "operation" && COMPARISONS.has(node.operator))) return "boolean";
    const type = this.typeOf(node);
    return FAMILIES.find(([, pattern]) => pattern.test(type))?.[0];
  }

  /** Whether an operand of `and` or `not` can stand for the whole. A warehouse also takes numbers and texts there. */
  isCondition(node: Expression): boolean {
    return this.familyOf(node) === "boolean" || (!this.isWarehouse && node.kind !== "literal");
  }

  /** Whether it is no row. In Postgres, a row of some NULLs is neither null nor not null. */
  isScalar(node: Expression): boolean {
    if (node.kind === "row" || node.kind === "star") return false;
    return this.isWarehouse || this.familyOf(node) !== undefined || ![UNKNOWN, "record"].includes(this.typeOf(node));
  }

  /** Whether all have one known type, so that no order or grouping of them converts another. A bare NULL has any. */
  haveOneType(nodes: readonly Expression[]): boolean {
    const types = new Set(nodes.filter((node) => !isNull(node)).map((node) => this.typeOf(node)));
    return types.size <= 1 && !types.has(UNKNOWN);
  }

  /** Whether it gives the same each time that it is worked out for a row, so that it may be repeated or moved. */
  readonly isRepeatable = (root: SqlNode): boolean =>
    nodesIn(root).every((node) => {
      if (node.kind === "table") return !node.sample;
      if (node.kind === "column") return !(this.isWarehouse && node.name === "nextval");
      return node.kind !== "call" || this.isSteady(node);
    });

  private isSteady(call: Call): boolean {
    if (!this.isWarehouse) return isBuiltIn(call) && !isVolatile(call);
    return call.schema === undefined && !VOLATILE.test(call.name);
  }
}

export const isNull = (node: Expression | undefined): boolean => node?.kind === "literal" && node.type === "null";
