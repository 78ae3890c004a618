import {
  childrenOf,
  conjunctsOf,
  type Expression,
  fingerprintOf,
  isQuery,
  nodesIn,
  type SqlNode,
} from "../../sql/index.ts";
import { type Focus, isExpression } from "./edit.ts";
import { call, verbatim } from "./instrument.ts";
import { type Step, withAncestors } from "./relations.ts";
import type { Relevance } from "./trace.ts";

const MOST_PROBES = 48;
const MOST_PROBED_ROWS = 50;

function isCondition(step: Step, node: SqlNode): node is Expression {
  if (!isExpression(node) || ["and", "or", "not", "literal", "case", "column", "cast"].includes(node.kind))
    return false;
  return step.binding.typeOf(node) === "boolean" && !nodesIn(node).some(isQuery);
}

/** The conditions that lead to an edited result of a `case`. */
function guardsOf(edited: readonly SqlNode[]): SqlNode[] {
  const branches = edited.flatMap((node) => (node.kind === "case" ? node.branches : []));
  return branches.filter(({ result }) => edited.includes(result)).flatMap(({ when }) => nodesIn(when));
}

/** Notes which way each condition goes, so that the search can tell when an input got further. */
export class Probes {
  /** The probes of the edit. */
  readonly edited = new Set<number>();
  /** The probes of the edit again, for each version, in the order of its SQL. */
  readonly sides: number[][] = [];
  private readonly numbers = new Map<SqlNode, number>();
  private readonly steps = new Map<Step, Map<string, number>>();
  private count = 0;

  constructor(focus: Focus, relevant: Relevance) {
    for (const [step, nodes] of focus.nodes) {
      for (const node of [...nodes, ...guardsOf(nodes)]) this.add(step, node, true);
      this.sides.push([...(this.steps.get(step)?.values() ?? [])]);
    }
    for (const [step, nodes] of relevant.nodes) {
      const filters = [...nodes].flatMap((node) => (node.kind === "select" ? conjunctsOf(node.where) : []));
      for (const node of filters) this.add(step, node, false, true);
    }
    for (const [step, nodes] of relevant.nodes) {
      // A join's condition is tried on each row of a seed or a calendar, where a probe costs far more than the condition.
      const readsMany = withAncestors([step]).some((one) => one.kind === "input" && one.size > MOST_PROBED_ROWS);
      const joining = new Set(
        [...nodes].flatMap((node) => (readsMany && node.kind === "join" && node.on ? nodesIn(node.on) : [])),
      );
      for (const node of nodes) if (!joining.has(node)) this.add(step, node, false);
    }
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

  /** Equal expressions get one probe, as `group by` must find its keys again. Joins count their rows, to bound the work. */
  replacerFor(step: Step, onlyCounts = false): (node: SqlNode, original: SqlNode) => SqlNode {
    const own = onlyCounts ? undefined : this.steps.get(step);
    const probe = (number: number, condition: Expression): Expression => ({
      ...call("dbt_gate_probe", verbatim(String(number)), condition),
      schema: "pg_temp",
    });
    const isRecursive = nodesIn(step.query).some((node) => isQuery(node) && node.recursive);
    return (node, original) => {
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
      return probe(number, node);
    };
  }
}
