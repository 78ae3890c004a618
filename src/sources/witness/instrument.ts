import { CLOCKS, isWrittenTime, makesUuid, readsClock } from "../../findings/noise/sources.ts";
import {
  type Call,
  childrenOf,
  conjunctsOf,
  type Expression,
  type FromItem,
  fingerprintOf,
  isAggregate,
  isBuiltIn,
  isQuery,
  mapChildren,
  nodesIn,
  type Query,
  rewrite,
  type Select,
  type SortKey,
  type SqlNode,
} from "../../sql/index.ts";
import { itemsIn } from "../../sql/walk.ts";
import { isMoment, isNumber, kindOfType } from "../kinds.ts";
import { type Focus, isExpression } from "./edit.ts";
import { COMPARISONS } from "./hints.ts";
import type { Step } from "./relations.ts";
import type { Relevance } from "./trace.ts";

const MOST_PROBES = 48;
/** The window functions that a tie can change, and that further sort keys change in no other way. */
const POSITIONAL = ["row_number", "ntile", "lag", "lead", "first_value"];

/** SQL that the tree has no node for, such as a parameter. A number is written as it stands. */
const verbatim = (value: string): Expression => ({ kind: "literal", type: "number", value });
const call = (name: string, ...args: Expression[]): Call => ({ kind: "call", name, args });
const cast = (operand: Expression, name: string): Expression => ({
  kind: "cast",
  operand,
  type: { name, modifiers: [], isArray: false },
});

/** The query with the trial's clock (`$3`) for the real one, and with chance that follows from its draw (`$2`). */
export function pinned(query: Query): Query {
  return rewrite(query, (node) => {
    if (isWrittenTime(node))
      return node.kind === "cast"
        ? { ...node, operand: verbatim("$3") }
        : { kind: "literal", type: "string", value: new Date(performance.timeOrigin).toISOString() };
    if (node.kind !== "call") return node;
    if (readsClock(node)) return cast(verbatim("$3"), CLOCKS.get(node.name) ?? "timestamptz");
    if (node.name === "age" && node.args.length === 1)
      return { ...node, args: [cast(verbatim("$3"), "date"), ...node.args] };
    if (makesUuid(node)) return verbatim("md5($2::text)::uuid");
    return node.name === "random" && node.args.length === 0
      ? verbatim("((($2 % 997) + 997) % 997 / 997::float8)")
      : node;
  });
}

/** An order that the draw decides. Draws that are each other's complement give opposite orders. */
function drawnOrder(values: readonly Expression[]): SortKey {
  const hash = call("hashtextextended", cast({ kind: "row", items: values }, "text"), verbatim("0"));
  return {
    expression: { kind: "operation", operator: "#", left: hash, right: verbatim("$2") },
    descending: false,
    nullsFirst: false,
  };
}

function nameOf(item: FromItem): string | undefined {
  return item.alias?.name ?? (item.kind === "table" ? item.name : undefined);
}

/** What tells the rows of a select apart, once they are grouped. */
function identityOf(select: Select, isGrouped: boolean): Expression[] | undefined {
  if (select.groupBy.some(({ kind }) => kind === "grouping-set")) return undefined;
  if (isGrouped) {
    const named = (key: Expression): Expression | undefined =>
      key.kind === "literal"
        ? select.items[Number(key.value) - 1]?.expression
        : select.items.find(({ alias }) => key.kind === "column" && key.qualifier.length === 0 && alias === key.name)
            ?.expression;
    return select.groupBy
      .map((key) => named(key) ?? key)
      .filter((key) => key.kind !== "star" && !nodesIn(key).some(isAggregate));
  }
  const names = select.from.flatMap(itemsIn).flatMap((item) => nameOf(item) ?? []);
  return names.map((name) => ({ kind: "star", qualifier: [name] }));
}

function withTiesBroken(select: Select): Select {
  const items = select.from.flatMap(itemsIn);
  // Rows that come in an order of their own, as an array's items do, leave nothing to chance.
  const isOrdered = items.every(
    (item) => item.kind === "table-function" || (item.kind === "derived" && item.query.orderBy.length > 0),
  );
  if (isOrdered) return select;
  const own = nodesIn(select, (node) => !isQuery(node));
  const identity = identityOf(select, select.groupBy.length > 0 || own.some(isAggregate));
  const last = identity?.length ? [drawnOrder(identity)] : [];
  const visit = (node: SqlNode): SqlNode => {
    if (isQuery(node)) return node;
    const inner = mapChildren(node, visit);
    if (inner.kind !== "call") return inner;
    const { over, name, args, orderBy = [] } = inner;
    const makesList = name.split("_").includes("agg") || name === "any_value";
    if (!over)
      return makesList && !inner.distinct && !inner.withinGroup && args.length > 0
        ? { ...inner, orderBy: [...orderBy, drawnOrder(args)] }
        : inner;
    const { frame } = over;
    const isWhole = frame?.unit === "rows" || (frame === undefined && POSITIONAL.includes(name));
    return isWhole ? { ...inner, over: { ...over, orderBy: [...over.orderBy, ...last] } } : inner;
  };
  const changed = mapChildren(select, visit);
  const picksRows =
    select.distinctOn.length > 0 ||
    (!select.distinct && !select.withTies && (select.limit || select.offset || select.orderBy.length > 0));
  if (!picksRows) return changed;
  const leading = select.distinctOn
    .slice(select.orderBy.length)
    .map((expression) => ({ expression, descending: false, nullsFirst: false }));
  return { ...changed, orderBy: [...changed.orderBy, ...leading, ...last] };
}

/** The query with every tie left to the draw, and no longer to the plan that Postgres picks. */
export function tiesDrawn(query: Query): Query {
  return rewrite(query, (node) => (node.kind === "select" ? withTiesBroken(node) : node));
}

function isCondition(step: Step, node: SqlNode): node is Expression {
  if (!isExpression(node) || ["and", "or", "not", "literal", "case", "column", "cast"].includes(node.kind))
    return false;
  return step.binding.typeOf(node) === "boolean" && !nodesIn(node).some(isQuery);
}

/** Notes which way each condition goes, so that the search can tell when an input got further. */
export class Probes {
  /** The probes of the edit. */
  readonly edited = new Set<number>();
  private readonly numbers = new Map<SqlNode, number>();
  private readonly steps = new Map<Step, Map<string, number>>();
  private count = 0;

  constructor(focus: Focus, relevant: Relevance) {
    for (const [step, nodes] of focus.nodes) for (const node of nodes) this.add(step, node, true);
    for (const [step, nodes] of relevant.nodes) {
      const filters = [...nodes].flatMap((node) => (node.kind === "select" ? conjunctsOf(node.where) : []));
      for (const node of filters) this.add(step, node, false, true);
    }
    for (const [step, nodes] of relevant.nodes) for (const node of nodes) this.add(step, node, false);
  }

  private add(step: Step, node: SqlNode, isEdited: boolean, isFilter = false): void {
    const isFlag = isFilter && isExpression(node) && !nodesIn(node).some(isQuery);
    if (this.count >= MOST_PROBES || !(isFlag || isCondition(step, node))) return;
    const sides = node.kind === "operation" && node.operator === "=" ? childrenOf(node) : [];
    // A join would no longer be able to hash.
    if (sides.length > 0 && sides.every((side) => nodesIn(side).some(({ kind }) => kind === "column"))) return;
    const own = this.steps.get(step) ?? new Map<string, number>();
    this.steps.set(step, own);
    if (own.has(fingerprintOf(node))) return;
    own.set(fingerprintOf(node), ++this.count);
    if (isEdited) this.edited.add(this.count);
  }

  /** With only the probes that count rows. */
  counting(step: Step): Query {
    return this.applied(step, new Map());
  }

  /** Equal expressions get one probe, as `group by` must find its keys again. Joins count their rows, to bound the work. */
  applied(step: Step, own = this.steps.get(step)): Query {
    const probe = (number: number, condition: Expression, gap?: Expression): Expression => ({
      ...call("dbt_gate_probe", verbatim(String(number)), condition, gap ?? verbatim("null")),
      schema: "pg_temp",
    });
    const isRecursive = nodesIn(step.query).some((node) => isQuery(node) && node.recursive);
    return rewrite(step.query, (node, original) => {
      if (node.kind === "select") {
        const multiplies =
          node.from.length > 1 || node.from.some(({ kind }) => kind === "join" || kind === "table-function");
        if (!multiplies && !(isRecursive && node.from.length > 0)) return node;
        this.numbers.set(original, this.numbers.get(original) ?? ++this.count);
        const counted = probe(this.numbers.get(original) ?? 0, verbatim("nextval('pg_temp.dbt_gate_work') > 0"));
        return { ...node, where: node.where ? { kind: "and", operands: [node.where, counted] } : counted };
      }
      const number = own && isExpression(node) ? own.get(fingerprintOf(original)) : undefined;
      if (number === undefined || !isExpression(node)) return node;
      return probe(number, node, this.edited.has(number) ? gapOf(step, original) : undefined);
    });
  }
}

/** How far apart the sides of a comparison are: as a number, or in seconds. */
function gapOf({ binding }: Step, node: SqlNode): Expression | undefined {
  const isComparison = node.kind === "operation" && COMPARISONS.includes(node.operator);
  const [left, right] = isComparison
    ? [node.left, node.right]
    : node.kind === "between"
      ? [node.operand, node.high]
      : [];
  if (
    !left ||
    !right ||
    nodesIn(node).some((part) => part.kind === "call" && !isBuiltIn(part) && part.schema !== "dbt_gate")
  )
    return undefined;
  const kinds = [left, right].map((side) => kindOfType(binding.typeOf(side)));
  const measured = (side: Expression): Expression | undefined => {
    if (kinds.some(isNumber)) return cast(side, "float8");
    const type = kinds.some(isMoment) ? "timestamptz" : kinds.includes("interval") ? "interval" : undefined;
    return type && call("date_part", { kind: "literal", type: "string", value: "epoch" }, cast(side, type));
  };
  const [one, other] = [measured(left), measured(right)];
  return one && other && { kind: "operation", operator: "-", left: one, right: other };
}
