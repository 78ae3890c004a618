import { addTo } from "../../../group.ts";
import { memoized } from "../../../memoized.ts";
import {
  type Column,
  type Expression,
  type FromItem,
  isAggregate,
  isQuery,
  type Join,
  nodesIn,
  type Query,
  type Select,
  type SetOperation,
  type SqlNode,
} from "../../../sql/index.ts";
import { itemsIn } from "../../../sql/walk.ts";
import { kindOfType } from "../../kinds.ts";
import { isExpression } from "../edit.ts";
import { type InputTable, parentOf, type Relation, type Step, withAncestors } from "../relations.ts";
import type { Routines } from "../routines.ts";
import type { Space } from "../space.ts";
import { lineageOf, outputOf } from "../trace.ts";
import { unnests } from "./calls.ts";
import { type Datum, type Family, familyOf } from "./data.ts";
import { ExpressionReader, type Surroundings } from "./expressions.ts";
import { type MadeRow, type Term, Terms, termsIn } from "./terms.ts";
import { datumIn, familyIn } from "./variables.ts";

/** Of `values`. */
const MOST_ROWS = 40;
const MOST_READERS = 7;

export interface ReaderSettings {
  readonly space: Space;
  /** The tables that get made-up rows. */
  readonly varied: readonly InputTable[];
  readonly now: number;
  readonly routines: Routines;
  /** What Postgres gave for expressions that read no column. */
  readonly constants: ReadonlyMap<SqlNode, Datum>;
  /** Whether another row of each table stands on the right of a join of a table with itself, and beside the first for `lag`. */
  readonly readsMoreRows: boolean;
}

/** Says in terms whether a relation has a row, and what its columns are, when each input table has at most one. */
export class Reader {
  readonly terms: Terms;
  /** The values of scalar subqueries. */
  readonly lookUps: Set<Term>;
  /** All readers of the same tables, each for other rows, by what they stand for. */
  readonly all: Map<string, Reader>;
  readonly readerOf = memoized((step: Step) => new StepReader(step, this));
  readonly place: number;
  private readonly rowOf = memoized((table: InputTable): MadeRow => ({ table, place: this.place }));

  constructor(
    readonly settings: ReaderSettings,
    first?: Reader,
  ) {
    this.terms = first?.terms ?? new Terms();
    this.lookUps = first?.lookUps ?? new Set();
    this.all = first?.all ?? new Map([["", this]]);
    this.place = first ? this.all.size : 0;
  }

  /** The reader of other rows for a `name` that both versions give alike. This one, once there are too many. */
  other(name: string): Reader {
    const key = `${this.place} ${name}`;
    if (!this.all.has(key) && this.all.size < MOST_READERS) this.all.set(key, new Reader(this.settings, this));
    return this.all.get(key) ?? this;
  }

  /** A variable that the other readers do not share. */
  variable(name: string, family: Family, more?: Pick<Term, "value" | "choices" | "field" | "row">): Term {
    return this.terms.variable(`${this.place} ${name}`, family, more);
  }

  rowsOf(relation: Relation): Term {
    if (relation.kind === "step") return this.readerOf(relation).rowsOf(relation.query);
    if (!this.settings.varied.includes(relation)) return this.terms.literal(true);
    return this.variable(relation.alias, "boolean", { value: true, row: this.rowOf(relation) });
  }

  columnOf(relation: Relation, name: string): Term {
    const { terms } = this;
    if (relation.kind === "step") {
      const column = outputOf(relation, name);
      return column ? this.readerOf(relation).columnOf(column) : terms.literal(null);
    }
    const field = this.settings.space.tables.get(relation)?.find(({ column }) => column.name === name);
    if (!field) return terms.literal(null);
    const [key, family] = [`${relation.alias} ${name}`, familyIn(field)];
    if (this.settings.varied.includes(relation))
      return this.variable(key, family, { field, row: this.rowOf(relation) });
    // A calendar has whichever day is needed.
    if (family === "moment" && relation.size > relation.samples.length) return this.variable(key, family);
    const place = relation.columns.indexOf(field.column);
    const value = relation.samples.map((row) => datumIn(field, row[place] ?? null));
    const args = [this.variable(relation.alias, "number", { value: 0 })];
    return terms.make({ op: "sample", name, args, family, value });
  }
}

class StepReader implements Surroundings {
  private readonly terms: Terms;
  private readonly expressions: ExpressionReader;
  private readonly known = new Map<object, Term | undefined>();
  /** For each item of a `from`, the outer joins that may leave it empty, and its side in each. */
  private readonly outerJoins = new Map<FromItem, { join: Join; side: "left" | "right" }[]>();
  /** The joins that are being read. Their own conditions see both sides. */
  private readonly open = new Set<Join>();
  /** The right sides that get other rows. */
  private readonly split = new Set<FromItem>();
  private readonly unions = new Map<Column, SetOperation>();
  /** For each call such as `unnest`, the texts by which a filter picks its item. */
  private readonly lookUpNames = new Map<SqlNode, string>();

  constructor(
    private readonly step: Step,
    private readonly reader: Reader,
  ) {
    this.terms = reader.terms;
    this.expressions = new ExpressionReader(step.binding, reader, this);
    for (const node of nodesIn(step.query)) {
      if (node.kind === "set-operation")
        for (const column of step.binding.relationOf(node).columns) this.unions.set(column, node);
      if (node.kind === "join")
        for (const side of ["left", "right"] as const)
          if (node.type !== "inner" && node.type !== side)
            for (const item of itemsIn(node[side])) addTo(this.outerJoins, item, { join: node, side });
      if (node.kind === "join" && reader.settings.readsMoreRows && this.isSelfJoin(node)) this.split.add(node.right);
      if (node.kind !== "select" || !node.where) continue;
      const texts = nodesIn(node.where).flatMap((part) => (part.kind === "literal" ? part.value : []));
      for (const call of node.from
        .flatMap((item) => nodesIn(item))
        .filter((part) => unnests(part, reader.settings.routines)))
        this.lookUpNames.set(call, texts.join());
    }
  }

  private isSelfJoin({ left, right }: Join): boolean {
    const tablesOf = (item: FromItem): Relation[] =>
      withAncestors(
        lineageOf(this.step)
          .tablesOf(item)
          .flatMap((alias) => parentOf(this.step, alias) ?? []),
      );
    if (right.kind !== "table" && (right.kind !== "derived" || right.lateral)) return false;
    const [ones, others] = [tablesOf(left), tablesOf(right)];
    return this.reader.settings.varied.some((table) => ones.includes(table) && others.includes(table));
  }

  private readerFor(item: FromItem): StepReader {
    return this.split.has(item)
      ? this.reader.other(this.step.binding.rangeOf(item)?.name ?? "").readerOf(this.step)
      : this;
  }

  neighbour(): ExpressionReader | undefined {
    const { reader } = this;
    const other = reader.settings.readsMoreRows && reader.place === 0 ? reader.other("neighbour") : reader;
    return other === reader ? undefined : other.readerOf(this.step).expressions;
  }

  lookUpName(call: SqlNode): string {
    return this.lookUpNames.get(call) ?? "";
  }

  /** A recursive query finds a free variable when it reaches itself. */
  private once(subject: object, read: () => Term, type = "boolean"): Term {
    if (!this.known.has(subject)) {
      this.known.set(subject, undefined);
      this.known.set(subject, read());
    }
    return this.known.get(subject) ?? this.terms.variable("recursion", familyOf(kindOfType(type)));
  }

  columnOf(column: Column): Term {
    const { source, name, type } = column;
    const { terms, expressions } = this;
    const free = (): Term => terms.variable(`column ${name}`, familyOf(kindOfType(type)));
    switch (source.kind) {
      case "stored": {
        const parent = parentOf(this.step, source.table);
        return parent ? this.reader.columnOf(parent, name) : free();
      }
      case "selected":
        return this.once(column, () => expressions.read(source.expression, source.select), type);
      case "read": {
        const joins = this.outerJoins.get(source.range.item)?.filter(({ join }) => !this.open.has(join)) ?? [];
        const isFilled = terms.and(...joins.map(({ join, side }) => this.filled(join, side)));
        return terms.provided(isFilled, this.readerFor(source.range.item).columnOf(source.column));
      }
      case "merged": {
        const parts = source.columns.map((one) => this.columnOf(one));
        const union = this.unions.get(column);
        return union?.operator === "union" ? this.oneOf(parts, this.nameOf(union)) : terms.coalesce(parts);
      }
      case "computed": {
        const parts = source.expressions.slice(0, MOST_ROWS).map((one) => expressions.read(one));
        const isPosition = parts[0]?.op === "item" && type === "bigint";
        return parts.length === 0 || isPosition ? free() : this.oneOf(parts, `values ${parts.length}`);
      }
      case "row":
        return free();
    }
  }

  /** The same for both versions of a union, so that they take the same operand. */
  private nameOf(union: SetOperation): string {
    return `${union.operands.length} ${this.step.binding.relationOf(union).columns.map(({ name }) => name)}`;
  }

  private oneOf(parts: readonly Term[], name: string): Term {
    const { terms } = this;
    const choice = this.reader.variable(`choice ${name}`, "number", { choices: parts.length });
    const branches = parts.map((part, place) => [terms.compare("=", choice, terms.literal(place)), part] as const);
    return terms.cases(branches.slice(0, -1), parts.at(-1));
  }

  rowsOf(query: Query): Term {
    return this.once(query, () => {
      const { terms, expressions } = this;
      const { limit, orderBy } = query;
      const columns = (): Term[] => this.step.binding.relationOf(query).columns.map((one) => this.columnOf(one));
      const select = query.kind === "select" ? query : undefined;
      const read = (parts: readonly Expression[]): Term[] => parts.map((part) => expressions.read(part, select));
      const picked = (rows: Term, name: string, keys: readonly Term[], isSorted = false): Term => {
        const order = isSorted ? expressions.sortKeys(orderBy, select) : { name: "", terms: [] };
        return terms.and(
          rows,
          terms.group(`${name} ${order.name}`, terms.literal(true), { rows, keys, order: order.terms }),
        );
      };
      let rows = terms.literal(true);
      if (query.kind === "set-operation") {
        const operands = query.operands.map((operand) => this.rowsOf(operand));
        rows = query.operator === "union" ? this.oneOf(operands, this.nameOf(query)) : (operands[0] ?? rows);
        if (!query.all) rows = picked(rows, "distinct", columns());
      } else if (select) {
        const { groupBy, having, distinct, distinctOn } = select;
        if (!isTotal(select)) rows = terms.and(this.inputOf(select), this.hasItems(ownNodesOf(select), select));
        if (groupBy.length > 0) rows = picked(rows, "group by", read(groupBy));
        if (having) rows = terms.and(rows, ...read([having]));
        if (distinctOn.length > 0) rows = picked(rows, "distinct on", read(distinctOn), true);
        else if (distinct) rows = picked(rows, "distinct", columns());
      }
      return limit ? picked(rows, `limit ${read([limit])[0]?.id}`, [], true) : rows;
    });
  }

  inputOf(select: Select): Term {
    return this.once(select.from, () =>
      this.terms.and(
        ...select.from.map((item) => this.rowsOfItem(item)),
        ...(select.where ? [this.expressions.read(select.where)] : []),
      ),
    );
  }

  /** Whether the arrays that some of these nodes unnest have items. */
  private hasItems(nodes: readonly SqlNode[], select?: Select): Term {
    const { terms, expressions, reader } = this;
    const calls = nodes.filter(isExpression).filter((node) => unnests(node, reader.settings.routines));
    const items = calls.flatMap(
      (call) => termsIn([expressions.read(call, select)]).find(({ op }) => op === "item") ?? [],
    );
    return terms.and(...items.map((one) => terms.not(terms.isNull(one))));
  }

  private rowsOfItem(item: FromItem): Term {
    const { terms } = this;
    if (item.kind === "derived") return this.rowsOf(item.query);
    if (item.kind === "table-function") return this.hasItems(item.calls.map(({ call }) => call));
    if (item.kind === "table") {
      const { cte, table } = this.step.binding.rangeOf(item) ?? {};
      const parent = table && parentOf(this.step, table.id);
      return cte ? this.rowsOf(cte.query) : parent ? this.reader.rowsOf(parent) : terms.literal(true);
    }
    // The right side is read only when a column of it is, as it may take up a reader.
    if (item.type === "left") return this.rowsOfItem(item.left);
    const { left, right, on } = this.partsOf(item);
    if (item.type === "full") return terms.connective("or", [left, right]);
    return item.type === "inner" ? terms.and(left, right, on) : right;
  }

  private readonly partsOf = memoized((join: Join): Record<"left" | "right" | "on", Term> => {
    const { terms } = this;
    this.open.add(join);
    const [left, right] = [this.rowsOfItem(join.left), this.readerFor(join.right).rowsOfItem(join.right)];
    const keys = this.step.binding.keysOf(join);
    const on = terms.and(
      ...keys.map(([one, other]) => terms.compare("=", this.columnOf(one), this.columnOf(other))),
      ...(join.on ? [this.expressions.read(join.on)] : []),
    );
    this.open.delete(join);
    return { left, right, on };
  });

  /** Whether that side of an outer join has a row. Of a full join's two rows without partners, this is the left one. */
  private filled(join: Join, side: "left" | "right"): Term {
    const { terms } = this;
    const parts = this.partsOf(join);
    if (join.type !== "full") return terms.and(parts[side], parts.on);
    const isAlone = terms.not(terms.isTrue(parts.left));
    return side === "left" ? parts.left : terms.and(parts.right, terms.connective("or", [parts.on, isAlone]));
  }
}

/** The nodes of its select list, outside subqueries. */
const ownNodesOf = ({ items }: Select): SqlNode[] =>
  items.flatMap(({ expression }) => nodesIn(expression, (node) => !isQuery(node)));

/** Whether it has aggregates and no groups, and so one row whatever it reads. */
const isTotal = (select: Select): boolean => select.groupBy.length === 0 && ownNodesOf(select).some(isAggregate);
