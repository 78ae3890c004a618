import { groupBy } from "../../group.ts";
import type { Binding, Column, Range } from "../binder/binding.ts";
import { impliedName } from "../postgres/column-names.ts";
import type {
  ColumnRef,
  Cte,
  Expression,
  FromItem,
  Join,
  Query,
  Select,
  SelectItem,
  SqlNode,
  Star,
  TableRef,
} from "../tree.ts";
import { fingerprintOf, isQuery, mapChildren, nodesIn } from "../walk.ts";
import { sorted, truthOf } from "./conditions.ts";
import { canQualifyAll, passedOn, selectsBareLiteral } from "./shapes.ts";
import { Simplifier } from "./simplify.ts";

/** Inlining nests a chain of CTEs, and readers of the tree recurse. */
const MOST_INLINED = 100;

/** The CTEs that one query keeps, each after those that it reads. */
interface With {
  readonly ctes: Cte[];
  readonly depth: number;
  readonly recursive: boolean;
}

/** The state of one select's `from`. Its `depth` is how many outer selects have ranges that it can see. */
interface Level {
  readonly depth: number;
  readonly qualifiesAll: boolean;
  ranges: number;
}

const position = (place: number): Expression => ({ kind: "literal", type: "number", value: String(place + 1) });

function unlessTrue(condition: Expression | undefined): Expression | undefined {
  return truthOf(condition) ? undefined : condition;
}

class Normalizer {
  private readonly aliases = new Map<Range, string>();
  private readonly owners = new Map<Cte, With>();
  private readonly cteNames = new Map<Cte, string>();
  private readonly readers: ReadonlyMap<Cte | undefined, unknown[]>;
  /** For a bare name that no column is known by, the only range that can have it. */
  private readonly assumed = new Map<SqlNode, Range | undefined>();
  /** An alias may be named many times, also by other aliases. */
  private readonly expressions = new Map<Expression, { readonly depth: number; readonly normal: Expression }>();
  private readonly simplifier: Simplifier;
  private inlined = 0;

  constructor(private readonly binding: Binding) {
    this.simplifier = new Simplifier(binding.isWarehouse);
    const tables = nodesIn(binding.query).filter((node) => node.kind === "table");
    this.readers = groupBy(tables, (table) => binding.rangeOf(table)?.cte);
    for (const { node, ranges } of binding.unresolved) if (ranges.length === 1) this.assumed.set(node, ranges[0]);
  }

  query(query: Query, depth: number, isOperand = false): Query {
    const own: With = { ctes: [], depth, recursive: query.recursive || query.ctes.some(this.readsItself) };
    for (const cte of query.ctes) this.owners.set(cte, own);
    const body = query.kind === "select" ? this.select(query, depth) : this.compound(query, depth);
    const [item] = body.kind === "select" ? body.from : [];
    const inner = item?.kind === "derived" && passedOn(this.binding, query) ? item.query : undefined;
    // A subquery makes a bare literal text, where the other operands of a `union` would give it their type.
    const result = inner && !(isOperand && selectsBareLiteral(inner)) ? inner : body;
    const ctes = [...own.ctes, ...result.ctes];
    return { ...result, ctes, recursive: result.recursive || (own.recursive && own.ctes.length > 0) };
  }

  /** Snowflake needs no `recursive` for that. */
  private readonly readsItself = (cte: Cte): boolean =>
    this.binding.isWarehouse &&
    nodesIn(cte.query).some((node) => node.kind === "table" && this.binding.rangeOf(node)?.cte === cte);

  private compound(query: Exclude<Query, Select>, depth: number): Query {
    const { columns } = this.binding.relationOf(query);
    return mapChildren({ ...query, ctes: [], recursive: false }, (child) => {
      if (isQuery(child)) return this.query(child, depth, true);
      const place = columns.indexOf(this.binding.columnOf(child as Expression) as Column);
      return place < 0 ? this.expression(child as Expression, depth) : position(place);
    });
  }

  private select(select: Select, depth: number): Select {
    const level: Level = { depth, qualifiesAll: canQualifyAll(this.binding, select), ranges: 0 };
    const from = select.from.map((item) => this.fromItem(item, level));
    const { orderBy, distinctOn } = select;
    const clauses = { ...select, ctes: [], from: [], items: [], groupBy: [], orderBy: [], distinctOn: [] };
    const rest = mapChildren(clauses, (child) => this.expression(child as Expression, depth));
    return {
      ...rest,
      ...mapChildren({ orderBy, distinctOn }, (key) => this.key(key as Expression, depth)),
      recursive: false,
      from,
      items: this.items(select, level),
      where: unlessTrue(rest.where),
      groupBy: sorted(select.groupBy.map((key) => this.groupKey(key, level))),
    };
  }

  /** `group by` takes a name for an input's column first, and a table that is not fully known may have one. */
  private groupKey(key: Expression, level: Level): Expression {
    if (key.kind === "grouping-set" || key.kind === "row")
      return { ...key, items: key.items.map((item) => this.groupKey(item, level)) };
    const source = this.binding.columnOf(key)?.source;
    if (key.kind !== "column" || source?.kind !== "selected" || level.qualifiesAll) return this.key(key, level.depth);
    const isSameColumn = source.expression.kind === "column" && source.expression.name === key.name;
    return isSameColumn ? this.key(key, level.depth) : key;
  }

  /** A constant in `group by` or `order by` would be taken for a position. */
  private key(node: Expression, depth: number): Expression {
    const key = this.expression(node, depth);
    if (key.kind !== "literal") return key;
    const column = this.binding.columnOf(node);
    if (column?.source.kind !== "selected") return node;
    return position(this.binding.relationOf(column.source.select).columns.indexOf(column));
  }

  private items(select: Select, { depth, qualifiesAll }: Level): SelectItem[] {
    const written = qualifiesAll
      ? this.binding
          .relationOf(select)
          .columns.flatMap(({ name, spelling, source }): SelectItem[] =>
            source.kind === "selected"
              ? [{ at: source.expression.at, expression: source.expression, alias: name, spelling }]
              : [],
          )
      : select.items;
    return written.map(({ at, expression, alias, spelling }) => {
      const isMany = expression.kind === "star" || (expression.kind === "field" && expression.name === undefined);
      return {
        at,
        expression: this.expression(expression, depth),
        alias: isMany ? undefined : (alias ?? this.nameOf(expression)),
        spelling,
      };
    });
  }

  /** A warehouse may name a column after its text. */
  private nameOf(expression: Expression): string {
    return this.binding.isWarehouse && expression.kind !== "column"
      ? fingerprintOf(expression)
      : impliedName(expression);
  }

  private expression(written: Expression, depth: number): Expression {
    const known = this.expressions.get(written);
    if (known?.depth === depth) return known.normal;
    const node = this.binding.meaningOf(written);
    const normal = this.simplifier.simplify(this.withNormalParts(node, depth), this.binding.typeOf(written));
    this.expressions.set(written, { depth, normal });
    return normal;
  }

  private withNormalParts(node: Expression, depth: number): Expression {
    const column = this.binding.columnOf(node);
    if (column?.source.kind === "selected") {
      const { expression, select } = column.source;
      // A warehouse works out `random() as r` once for all that name `r`.
      if (!this.binding.isWarehouse || this.simplifier.typing.isRepeatable(expression))
        return this.expression(expression, depth);
      const place = this.binding.relationOf(select).columns.indexOf(column);
      return { kind: "opaque", at: node.at, syntax: "alias", operands: [position(place)] };
    }
    const normalPart = (child: SqlNode): SqlNode =>
      isQuery(child) ? this.query(child, depth + 1) : this.expression(child as Expression, depth);
    if (node.kind === "star" && node.options) return mapChildren(this.reference(node, undefined, depth), normalPart);
    if (node.kind === "column" || node.kind === "star") return this.reference(node, column, depth);
    const tested = node.kind === "is" ? this.binding.columnOf(node.operand)?.source : undefined;
    // `negate` must see that `orders is null` tests a row, which may be neither null nor not null.
    if (node.kind === "is" && tested?.kind === "row")
      return { ...node, operand: { kind: "star", at: node.at, qualifier: [this.aliases.get(tested.range) ?? ""] } };
    return mapChildren(node, normalPart);
  }

  private reference(node: ColumnRef | Star, column: Column | undefined, depth: number): Expression {
    const { source } = column ?? {};
    const [only, other] = source?.kind === "merged" ? source.columns : [];
    if (only && !other && only.type === column?.type) return this.reference(node, only, depth);
    if (source?.kind === "row")
      return { kind: "column", at: node.at, qualifier: [], name: this.aliases.get(source.range) ?? "" };
    if (column && source?.kind === "read")
      return { kind: "column", at: node.at, qualifier: [this.aliases.get(source.range) ?? ""], name: column.name };
    // In a subquery, a name that is not known may as well be an outer query's.
    const range = this.binding.qualifierOf(node) ?? (depth === 0 ? this.assumed.get(node) : undefined);
    const alias = range && this.aliases.get(range);
    return alias === undefined ? node : { ...node, qualifier: [alias] };
  }

  private fromItem(item: FromItem, level: Level): FromItem {
    const { depth } = level;
    let normal: FromItem;
    if (item.kind === "join") normal = this.join(item, level);
    else if (item.kind === "table") normal = this.table(item, depth);
    else if (item.kind === "derived") normal = item.reshape ? item : this.derived(item.query, item.lateral, depth);
    else normal = mapChildren(item, (call) => this.expression(call as Expression, depth));
    const range = this.binding.rangeOf(item);
    if (!range) return normal;
    const name = `t${depth}_${++level.ranges}`;
    this.aliases.set(range, name);
    // A function's column may be named after its alias, and an inlined CTE's after its list.
    const isNamedOutside = item.kind === "table-function" || item.alias?.columns.length || range.cte?.columns.length;
    return { ...normal, alias: { name, columns: isNamedOutside ? range.columns.map((column) => column.name) : [] } };
  }

  private derived(query: Query, lateral: boolean, depth: number): FromItem {
    const normal = this.query(query, lateral ? depth + 1 : depth);
    const [table] = normal.kind === "select" && normal.ctes.length === 0 ? normal.from : [];
    const isTable = table?.kind === "table" && !lateral && this.isCopyOfTable(query);
    return isTable ? table : { kind: "derived", at: query.at, query: normal, lateral };
  }

  /** Whether the query passes on a table as it is, through any number of CTEs and subqueries that do the same. */
  private isCopyOfTable(query: Query): boolean {
    const { item, cte } = passedOn(this.binding, query) ?? {};
    if (item?.kind === "table" && item.sample) return false;
    if (item?.kind === "derived") return this.isCopyOfTable(item.query);
    if (cte) return !this.owners.get(cte)?.recursive && cte.columns.length === 0 && this.isCopyOfTable(cte.query);
    return item?.kind === "table";
  }

  private table(item: TableRef, depth: number): FromItem {
    const cte = this.binding.rangeOf(item)?.cte;
    const owner = cte && this.owners.get(cte);
    // A warehouse's `from orders o, o.items` is a call.
    const call = this.binding.rangeOf(item)?.call;
    if (call)
      return {
        kind: "table-function",
        at: item.at,
        calls: [{ call: this.expression(call, depth) }],
        ordinality: false,
      };
    if (!cte || !owner) return mapChildren(item, (argument) => this.expression(argument as Expression, depth));
    const isReadOnce =
      this.readers.get(cte)?.length === 1 && (depth === owner.depth || this.simplifier.typing.isRepeatable(cte.query));
    const mayInline = !owner.recursive && !item.sample;
    if (mayInline && (this.isCopyOfTable(cte.query) || (isReadOnce && this.inlined++ < MOST_INLINED)))
      return this.derived(cte.query, false, depth);
    const known = this.cteNames.get(cte);
    const name = known ?? `cte_${this.cteNames.size + 1}`;
    this.cteNames.set(cte, name);
    if (!known) owner.ctes.push({ ...cte, name, materialized: undefined, query: this.query(cte.query, owner.depth) });
    return { ...item, name };
  }

  private join(item: Join, level: Level): Join {
    const { depth, qualifiesAll } = level;
    const swaps = qualifiesAll && item.type === "right" && !item.form;
    const left = this.fromItem(swaps ? item.right : item.left, level);
    const right = this.fromItem(swaps ? item.left : item.right, level);
    const on = item.on && this.expression(item.on, depth);
    const match = item.match && this.expression(item.match, depth);
    if (!qualifiesAll || item.form) return { ...item, left, right, on, match };
    const named = (column: Column): Expression =>
      this.reference({ kind: "column", at: item.at, qualifier: [], name: column.name }, column, depth);
    const { simplifier } = this;
    const operands = this.binding
      .keysOf(item)
      .map(([one, other]) => simplifier.equality(named(one), named(other), item.at));
    const condition = on ?? simplifier.simplify({ kind: "and", at: item.at, operands });
    return { kind: "join", at: item.at, type: swaps ? "left" : item.type, left, right, on: condition };
  }
}

/**
 * The query in one spelling, with the same columns and rows. Aliases and CTEs are numbered, `*` and `using` are
 * written out, CTEs that are read once or only pass on a table are inlined, and expressions are simplified.
 * Nodes keep their positions in the text.
 */
export function normalize(binding: Binding): Query {
  return new Normalizer(binding).query(binding.query, 0);
}
