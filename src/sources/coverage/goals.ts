import {
  type Case,
  type Cte,
  childrenOf,
  conjunctsOf,
  type Expression,
  type FromItem,
  isAggregate,
  isQuery,
  type Join,
  nodesIn,
  type Query,
  type Select,
  type SelectItem,
  type SqlNode,
  selectOf,
} from "../../sql/index.ts";
import { itemsIn } from "../../sql/walk.ts";

/** Something that a row can do in a query: take a branch, pass or fail a filter, or find no partner in a join. */
export interface Goal {
  readonly probe: Probe;
  /** A row reaches the goal when the probe's column at `place` has this value. */
  readonly place: number;
  readonly value: number;
}

/** A query over the model's inputs. Its columns `point_0`, `point_1` and so on say which way each row went. */
export interface Probe {
  readonly query: Query;
  readonly width: number;
}

/** An expression that only some rows reach, with the goals of which they reach one. */
export interface Guarded {
  readonly expression: Expression;
  /** The `when` that leads to it, if it is a branch's result. */
  readonly condition?: Expression | undefined;
  readonly goals: readonly Goal[];
}

export interface Goals {
  readonly all: readonly Goal[];
  /** Each before those inside it. */
  readonly guarded: readonly Guarded[];
}

type Wrap = (query: Query) => Query;

/** A call takes at most 100 arguments, and each filter's point repeats the other filters. */
const MOST_POINTS = 40;
const MOST_FILTERS = 12;
/** Each `when` lists the goals of all later branches. A longer `case` counts as one expression. */
const MOST_BRANCHES = 500;

const number = (value: number): Expression => ({ kind: "literal", type: "number", value: String(value) });
const equals = (left: Expression, value: number): Expression => ({
  kind: "operation",
  operator: "=",
  left,
  right: number(value),
});
const ownNodes = (root: SqlNode): SqlNode[] => nodesIn(root, (node) => !isQuery(node));
const looksAround = (node: SqlNode): boolean => isAggregate(node) || (node.kind === "call" && node.over !== undefined);

/** The value for the rows that meet the conditions, and NULL for the others, for which it is not worked out. */
function provided(conditions: readonly Expression[], result: Expression): Expression {
  return conditions.reduceRight((inner, when) => ({ kind: "case", branches: [{ when, result: inner }] }), result);
}

function oneIf(when: Expression): Expression {
  return { kind: "case", branches: [{ when, result: number(1) }], otherwise: number(0) };
}

function withCtes(ctes: readonly Cte[], recursive: boolean, query: Query): Query {
  if (ctes.length === 0) return query;
  const inner: FromItem = { kind: "derived", query, lateral: false, alias: { name: "probed", columns: [] } };
  return { ...selectOf([{ kind: "star", qualifier: [] }], [inner]), ctes, recursive };
}

/** The points that are worked out on one set of rows: those of a `from`, or the groups that come of them. */
class Points implements Probe {
  private readonly points: SelectItem[] = [];

  constructor(
    private readonly select: Select,
    private readonly wrap: Wrap,
  ) {}

  get query(): Query {
    return this.wrap({ ...this.select, items: [...this.select.items, ...this.points] });
  }

  get width(): number {
    return this.points.length;
  }

  /** A goal for each of the values. There are none once the probe is full. */
  add(expression: Expression, values: readonly number[]): Goal[] {
    const place = this.width;
    if (place >= MOST_POINTS) return [];
    this.points.push({ expression, alias: `point_${place}` });
    return values.map((value) => ({ probe: this, place, value }));
  }
}

class GoalFinder {
  readonly all: Goal[] = [];
  readonly guarded: Guarded[] = [];

  constructor(private readonly matters: (node: SqlNode) => boolean) {}

  /** A subquery that can see the rows around it cannot run by itself, so it counts as a part of its expression. */
  query(query: Query, outer: Wrap): void {
    const { ctes, recursive } = query;
    for (const [place, cte] of ctes.entries())
      this.query(cte.query, (inner) => outer(withCtes(recursive ? ctes : ctes.slice(0, place), recursive, inner)));
    const wrap: Wrap = (inner) => outer(withCtes(ctes, recursive, inner));
    if (query.kind === "set-operation") for (const operand of query.operands) this.query(operand, wrap);
    if (query.kind !== "select" || !this.matters(query)) return;
    this.select(query, wrap);
    for (const item of query.from.flatMap(itemsIn)) {
      if (item.kind === "derived" && !item.lateral) this.query(item.query, wrap);
      if (item.kind === "join") this.join(item, wrap);
    }
  }

  private select(select: Select, wrap: Wrap): void {
    const { items, from, where, groupBy, having } = select;
    const rows = new Points(selectOf([], from), wrap);
    const groups = new Points({ ...selectOf([], from), items, where, groupBy }, wrap);
    const passed = where ? [where] : [];
    const any = this.added(rows, provided(passed, number(1)), [1]);
    const visit = (node: SqlNode, ofRows: readonly Expression[], ofGroups: readonly Expression[] | undefined): void => {
      if (isQuery(node)) return;
      if (node.kind !== "case" || node.branches.length > MOST_BRANCHES || !this.matters(node)) {
        // An aggregate sees all rows, whichever branch its group takes.
        const inner = isAggregate(node) ? ([passed, undefined] as const) : ([ofRows, ofGroups] as const);
        for (const child of childrenOf(node)) visit(child, inner[0], inner[1]);
        return;
      }
      const taken = numbered(node);
      const grouped = ofGroups ?? (ownNodes(taken).some(looksAround) ? [] : undefined);
      const results = [...node.branches.map(({ result }) => result), node.otherwise];
      const goals = this.added(grouped ? groups : rows, provided(grouped ?? ofRows, taken), [...results.keys()]);
      for (const [place, expression] of results.entries()) {
        const condition = node.branches[place]?.when;
        if (condition) this.guard({ expression: condition, goals: goals.slice(place) });
        if (condition) visit(condition, ofRows, ofGroups);
        if (!expression) continue;
        this.guard({ expression, condition, goals: goals.slice(place, place + 1) });
        const step = equals(taken, place);
        visit(expression, grouped ? ofRows : [...ofRows, step], grouped && [...grouped, step]);
      }
    };
    for (const { expression } of items) {
      if (!ownNodes(expression).some(isAggregate) || groupBy.length > 0) this.guard({ expression, goals: any });
      visit(expression, passed, undefined);
    }
    this.filters(rows, where);
    if (where) visit(where, [], undefined);
    this.filters(groups, having);
  }

  /** A filter's sides count for the rows that pass all the other filters. */
  private filters(points: Points, condition: Expression | undefined): void {
    const filters = conjunctsOf(condition);
    for (const expression of filters.length <= MOST_FILTERS ? filters : []) {
      const others = filters.filter((other) => other !== expression);
      this.guard({ expression, goals: this.added(points, provided(others, oneIf(expression)), [0, 1]) });
    }
  }

  /** A side has a row with no partner if keeping such rows gives more. That also holds for `using`. */
  private join(join: Join, wrap: Wrap): void {
    const seesLeft = (item: FromItem): boolean =>
      item.kind === "table-function" || (item.kind === "derived" && item.lateral);
    if (!(join.on ?? join.using) || itemsIn(join).some(seesLeft)) return;
    const count = (type: Join["type"]): Expression => ({
      kind: "subquery",
      form: "scalar",
      query: selectOf([{ kind: "call", name: "count", args: [], star: true }], [{ ...join, type }]),
    });
    const sides = new Points(selectOf([], []), wrap);
    for (const side of ["left", "right"] as const)
      this.added(sides, oneIf({ kind: "operation", operator: ">", left: count(side), right: count("inner") }), [1]);
  }

  private added(points: Points, expression: Expression, values: readonly number[]): Goal[] {
    const goals = points.add(expression, values);
    for (const goal of goals) this.all.push(goal);
    return goals;
  }

  private guard(guarded: Guarded): void {
    if (guarded.goals.length > 0) this.guarded.push(guarded);
  }
}

/** The same `case` with the place of each branch for its result. */
function numbered(node: Case): Case {
  const branches = node.branches.map(({ when }, place) => ({ when, result: number(place) }));
  return { ...node, branches, otherwise: number(branches.length) };
}

/** The goals of a query in Postgres's SQL, in the selects and cases that `matters` picks. */
export function goalsOf(query: Query, matters: (node: SqlNode) => boolean): Goals {
  const finder = new GoalFinder(matters);
  finder.query(query, (inner) => inner);
  return finder;
}

/** SQL for the goals that the rows of the probe reach, as a list of `place:value`. */
export function reachedSql({ width }: Probe, rows: string): string {
  const lists = Array.from({ length: width }, (_, place) => `string_agg(distinct '${place}:' || point_${place}, ' ')`);
  return `(select concat_ws(' ', ${lists}) from ${rows})`;
}

export const isAmong = ({ place, value }: Goal, reached: readonly string[]): boolean =>
  reached.includes(`${place}:${value}`);
