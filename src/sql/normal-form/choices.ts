import type { Branch, Call, Case, Expression } from "../tree.ts";
import { isSameTree } from "../walk.ts";
import { type Conditions, sorted, truthOf } from "./conditions.ts";
import { isNull, type Typing } from "./typing.ts";

/** The aggregates that pass over NULLs, so that a NULL in place of a row is as good as no row. */
const SKIP_NULLS = new Set(["sum", "count", "min", "max", "avg"]);

const coalesceOf = (args: readonly Expression[], at: number | undefined): Call => ({
  kind: "call",
  at,
  name: "coalesce",
  form: "keyword",
  args,
});

const isCoalesce = (node: Expression): node is Call & { name: "coalesce" } =>
  node.kind === "call" && node.name === "coalesce" && node.form === "keyword";

/** Whether the call is only a name and its arguments. */
const isPlain = ({ kind, at, name, args, form, ...rest }: Call): boolean => !Object.values(rest).some(Boolean);

/** The rules for `case`, and for the calls that are one in another spelling. */
export class Choices {
  constructor(
    private readonly typing: Typing,
    private readonly conditions: Conditions,
  ) {}

  caseOf(given: Case): Expression {
    const node = this.flattened(
      this.searched({ ...given, otherwise: isNull(given.otherwise) ? undefined : given.otherwise }),
    );
    const [only, other] = node.branches;
    if (other) return this.inOneOrder(node);
    if (!only || node.operand || !node.otherwise) return node;
    return this.asCoalesce(only, node.otherwise, node.at) ?? this.asTest(only, node.otherwise) ?? node;
  }

  call(given: Call): Expression {
    const { typing } = this;
    const node = given.schema === "pg_catalog" ? { ...given, schema: undefined } : given;
    const [first, second] = node.args;
    if (node.schema !== undefined) return node;
    if (typing.isWarehouse && isPlain(node)) return this.warehouseCall(node);
    if (isCoalesce(node)) return this.coalesce(node);
    if (node.name === "current_timestamp" && !first) return { ...node, name: "now", form: undefined };
    return first && !second && SKIP_NULLS.has(node.name) && !node.safe ? this.aggregate(node, first) : node;
  }

  /** What is left of a condition where only its being true counts, as in `where` and `when`. */
  whereTrue(node: Expression): Expression {
    const isTest = node.kind === "is" && node.value === "true" && !node.negated;
    return isTest && this.typing.isCondition(node.operand) ? node.operand : node;
  }

  private warehouseCall(node: Call): Expression {
    const { name, args, at } = node;
    const [when, result, otherwise] = args;
    if ((name === "iff" || name === "if") && when && result && args.length === 3)
      return this.caseOf({ kind: "case", at, branches: [{ at, when, result }], otherwise });
    if (name === "coalesce" || ((name === "ifnull" || name === "nvl") && args.length === 2))
      return this.coalesce(coalesceOf(args, at));
    if (SKIP_NULLS.has(name) && when && !result) return this.aggregate(node, when);
    // `current_date` is `current_date()`.
    return { ...node, form: undefined };
  }

  /** `count(1)` is `count(*)`, and `sum(case when c then x end)` is `sum(x) filter (where c)`. */
  private aggregate(node: Call, value: Expression): Call {
    if (node.name === "count" && !node.distinct && value.kind === "literal" && value.type !== "null")
      return { ...node, args: [], star: true };
    const [only, other] = value.kind === "case" && !value.operand && !value.otherwise ? value.branches : [];
    if (!only || other || node.filter || !this.typing.haveOneType([value, only.result]) || isNull(only.result))
      return node;
    return this.aggregate({ ...node, args: [only.result], filter: only.when }, only.result);
  }

  private coalesce(node: Call): Expression {
    const args = node.args.flatMap((arg) => (isCoalesce(arg) ? arg.args : arg));
    const flat = this.typing.haveOneType(args) ? { ...node, args } : node;
    const [operand, fallback, other] = flat.args;
    if (!operand || other || truthOf(fallback) !== false || this.typing.familyOf(operand) !== "boolean") return flat;
    return { kind: "is", at: node.at, operand, value: "true", negated: false };
  }

  /** `case a when 1` is `case when a = 1`. A warehouse finds one type for all the values. */
  private searched(node: Case): Case {
    const { operand: left, branches } = node;
    if (!left) return { ...node, branches: branches.map((own) => ({ ...own, when: this.whereTrue(own.when) })) };
    const isPairwise = !this.typing.isWarehouse || this.typing.haveOneType(branches.map(({ when }) => when));
    if (left.kind === "literal" || !this.typing.isRepeatable(left) || !isPairwise) return node;
    const tested = branches.map((branch) => ({
      ...branch,
      when: this.conditions.operation({ kind: "operation", at: branch.at, operator: "=", left, right: branch.when }),
    }));
    return { ...node, operand: undefined, branches: tested };
  }

  /** `else case when` goes on with the same `case`. */
  private flattened(node: Case): Case {
    const inner = node.otherwise;
    if (node.operand || inner?.kind !== "case" || inner.operand) return node;
    const branches = [...node.branches, ...inner.branches];
    const results = [...branches.map(({ result }) => result), ...(inner.otherwise ? [inner.otherwise] : [])];
    return this.typing.haveOneType(results) ? { ...node, branches, otherwise: inner.otherwise } : node;
  }

  /** Where no row can take two branches, their order has no say. */
  private inOneOrder(node: Case): Case {
    const { operand, branches } = node;
    const isFree =
      !operand &&
      this.typing.haveOneType(branches.map(({ result }) => result)) &&
      this.conditions.areDisjoint(branches.map(({ when }) => when));
    if (!isFree) return node;
    const byCondition = new Map(branches.map((branch) => [branch.when, branch]));
    return { ...node, branches: sorted([...byCondition.keys()]).flatMap((when) => byCondition.get(when) ?? []) };
  }

  /** `case when a is null then b else a end`, either way round. */
  private asCoalesce({ when, result }: Branch, otherwise: Expression, at?: number): Expression | undefined {
    if (when.kind !== "is" || when.value !== "null") return undefined;
    const [value, fallback] = when.negated ? [result, otherwise] : [otherwise, result];
    const { typing } = this;
    if (!isSameTree(value, when.operand) || !typing.isScalar(value) || !typing.isRepeatable(value)) return undefined;
    // Of a `text` and a `varchar`, the result has the type that comes first, and in Postgres's `case` that is the `else`.
    const comesFirst = !when.negated && !typing.isWarehouse;
    const keepsType = comesFirst || fallback.kind === "literal" || typing.haveOneType([value, fallback]);
    return keepsType ? this.coalesce(coalesceOf([value, fallback], at)) : undefined;
  }

  /** `case when c then true else false end` is `c is true`. */
  private asTest({ when, result, at }: Branch, otherwise: Expression): Expression | undefined {
    const value = truthOf(result);
    if (value === undefined || truthOf(otherwise) !== !value || !this.typing.isCondition(when)) return undefined;
    return { kind: "is", at, operand: when, value: "true", negated: !value };
  }
}
