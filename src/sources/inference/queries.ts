import type { Alias, JoinExpr, RangeFunction, ResTarget, SelectStmt, Node as SqlNode } from "libpg-query";
import { qualifiedName } from "../../database/quoting.ts";
import { WEIGHT } from "../table.ts";
import { compare } from "./comparisons.ts";
import { Expressions, itemsOf, kindOfCast } from "./expressions.ts";
import { equated, lookingUp } from "./lookups.ts";
import { columnOf, Scope } from "./scope.ts";
import { gather, namesIn, OPAQUE, type Reading, type Shape, type Term, UNKNOWN_SHAPE } from "./terms.ts";

type Column = Shape["columns"][number];

/** The name that Postgres gives a column with no alias. */
function impliedName(node: SqlNode | undefined): string {
  if (node && "ColumnRef" in node) return namesIn(node.ColumnRef.fields).at(-1) ?? "";
  if (node && "TypeCast" in node) return impliedName(node.TypeCast.arg);
  if (node && "FuncCall" in node) return namesIn(node.FuncCall.funcname).at(-1) ?? "";
  return node && "CoalesceExpr" in node ? "coalesce" : "?column?";
}

function renamed(shape: Shape, names: readonly SqlNode[] | undefined): Shape {
  const given = namesIn(names).map((name, index): Column => [name, shape.columns[index]?.[1] ?? OPAQUE]);
  return { ...shape, columns: [...given, ...shape.columns.slice(given.length)] };
}

function marked(shape: Shape, path: Pick<Term, "joined" | "regrouped" | "lookups">): Shape {
  return {
    ...shape,
    columns: shape.columns.map(([name, term]) => [name, { ...term, ...path }]),
    open: shape.open.map((opening) => ({ ...opening, ...path })),
  };
}

function requiredNotNull(node: SqlNode | undefined): SqlNode[] {
  if (node && "BoolExpr" in node && node.BoolExpr.boolop === "AND_EXPR")
    return (node.BoolExpr.args ?? []).flatMap(requiredNotNull);
  return node && "NullTest" in node && node.NullTest.nulltesttype === "IS_NOT_NULL" ? itemsOf(node.NullTest.arg) : [];
}

/** Follows the columns of one statement back to the tables that it reads. */
export class Queries {
  constructor(
    private readonly reading: Reading,
    /** By SQL name. */
    private readonly relations: ReadonlyMap<string, Shape>,
    /** Whether the SQL was written from the columns that its parents had, so that it fills those they lacked with NULL. */
    private readonly introspects: boolean,
  ) {}

  readonly select = (select: SelectStmt, outer?: Scope): Shape => {
    const scope = new Scope(this.reading, outer);
    for (const node of select.withClause?.ctes ?? []) {
      if (!("CommonTableExpr" in node)) continue;
      const { ctename = "", ctequery, aliascolnames } = node.CommonTableExpr;
      const query = ctequery && "SelectStmt" in ctequery ? ctequery.SelectStmt : {};
      if (select.withClause?.recursive && query.larg)
        scope.ctes.set(ctename, renamed(this.select(query.larg, scope), aliascolnames));
      scope.ctes.set(ctename, renamed(this.select(query, scope), aliascolnames));
    }
    if (select.larg && select.rarg) return this.union(this.select(select.larg, scope), this.select(select.rarg, scope));
    const expressions = new Expressions(scope, this.select);
    if (!select.valuesLists) return this.plainSelect(select, scope, expressions);
    const rows = select.valuesLists.map((row) => itemsOf(row).map((cell) => expressions.term(cell)));
    const columns = (rows[0] ?? []).map(
      (_, index): Column => [`column${index + 1}`, this.reading.unite(rows.map((row) => row[index] ?? OPAQUE))],
    );
    return { columns, open: [] };
  };

  private union(left: Shape, right: Shape): Shape {
    const columns = left.columns.map(
      ([name, term], index): Column => [name, this.reading.unite([term, right.columns[index]?.[1] ?? OPAQUE])],
    );
    const open = left.open.map((opening, index) => ({
      ...opening,
      tables: [...new Set([...opening.tables, ...(right.open[index]?.tables ?? [])])],
    }));
    // Tables whose `*` are united have the same columns.
    for (const { tables } of open)
      for (const name of new Set(tables.flatMap(({ fields }) => [...fields.keys()])))
        columnOf([{ columns: [], open: [{ tables }] }], name, this.reading);
    return { ...left, columns, open };
  }

  private plainSelect(select: SelectStmt, scope: Scope, expressions: Expressions): Shape {
    for (const item of select.fromClause ?? []) this.from(item, scope, expressions);
    const targets = (select.targetList ?? []).flatMap((node) =>
      "ResTarget" in node ? this.target(node.ResTarget, scope, expressions) : [],
    );
    // Only the last filter of a test picks out bad rows.
    const keeps = this.reading.test && scope.outer ? undefined : true;
    const filtered = expressions.condition(select.whereClause, keeps).parts;
    expressions.condition(select.havingClause, undefined);
    expressions.within(select.windowClause);
    const sifted = gather(
      requiredNotNull(select.whereClause).map((node) => expressions.term(node)),
      "carries",
    );
    const columns = targets
      .flatMap((target) => target.columns)
      .map(
        ([name, term]): Column => [
          name,
          {
            ...term,
            filtered: [...filtered, ...(term.filtered ?? [])],
            nullWith: term.nullWith.filter((field) => !sifted.includes(field)),
          },
        ],
      );
    const keys = [...(select.groupClause ?? []), ...(select.sortClause ?? []), ...(select.distinctClause ?? [])];
    for (const key of keys) {
      const node = "SortBy" in key ? key.SortBy.node : key;
      const isOutput =
        node && "ColumnRef" in node && columns.some(([name]) => name === namesIn(node.ColumnRef.fields).join());
      if (node && !isOutput && Object.keys(node).length > 0) expressions.term(node);
    }
    const shape = {
      columns,
      open: targets.flatMap(({ open }) => open),
      partial: targets.some(({ partial }) => partial),
    };
    const [picked] = select.distinctClause ?? [];
    // Plain `distinct` has one item, which is empty.
    const isDistinct = picked !== undefined && Object.keys(picked).length === 0;
    const keyOf = (node: SqlNode): Term => {
      if (!("ColumnRef" in node)) return OPAQUE;
      return columns.find(([own]) => own === namesIn(node.ColumnRef.fields).join())?.[1] ?? expressions.term(node);
    };
    this.reading.deduplicate((select.distinctClause ?? []).map(keyOf));
    if (isDistinct) this.reading.distinct(columns.map(([, term]) => term));
    return marked(shape, {
      ...((picked || select.groupClause) && { lookups: undefined }),
      ...(scope.ranges.length > 1 && { joined: true }),
      ...((select.groupClause || (isDistinct && columns.length === 1)) && { regrouped: true }),
    });
  }

  private target({ name, val }: ResTarget, scope: Scope, expressions: Expressions): Shape {
    const path = val && "ColumnRef" in val ? namesIn(val.ColumnRef.fields) : [];
    if (path.at(-1) === "*") {
      if (path.length > 1) return scope.range(path.at(-2) ?? "") ?? UNKNOWN_SHAPE;
      const { shapes, merged } = scope;
      return {
        columns: [...merged, ...shapes.flatMap(({ columns }) => columns).filter(([own]) => !merged.has(own))],
        open: shapes.flatMap(({ open }) => open),
        partial: shapes.some(({ partial }) => partial),
      };
    }
    const filler = this.introspects && name !== undefined ? this.filler(name, val, scope) : undefined;
    return { columns: [[name ?? impliedName(val), filler ?? expressions.term(val)]], open: [] };
  }

  /** `cast(null as TYPE) as name` stands for a column that the table is expected to have. */
  private filler(name: string, node: SqlNode | undefined, scope: Scope): Term | undefined {
    if (!node || !("TypeCast" in node)) return undefined;
    const { arg } = node.TypeCast;
    const kind = kindOfCast(node.TypeCast);
    const term = kind && arg && "A_Const" in arg && arg.A_Const.isnull ? scope.column([name]) : undefined;
    if (kind) for (const field of term?.typedBy ?? []) field.vote(kind, WEIGHT.neededOnBase + 2);
    return term;
  }

  private from(node: SqlNode | undefined, scope: Scope, expressions: Expressions): void {
    const add = (shape: Shape, alias: Alias | undefined, name = ""): void =>
      void scope.ranges.push({ alias: alias?.aliasname ?? name, shape: renamed(shape, alias?.colnames) });
    if (!node) return;
    if ("JoinExpr" in node) this.join(node.JoinExpr, scope, expressions);
    else if ("RangeVar" in node) {
      const { schemaname, relname = "", alias } = node.RangeVar;
      const cte = schemaname === undefined ? scope.cte(relname) : undefined;
      add(cte ?? this.relations.get(qualifiedName(schemaname ?? "public", relname)) ?? UNKNOWN_SHAPE, alias, relname);
    } else if ("RangeSubselect" in node) {
      const { subquery, alias, lateral } = node.RangeSubselect;
      const visible = new Scope(this.reading, scope.outer);
      for (const cte of scope.ctes) visible.ctes.set(...cte);
      add(
        this.select(subquery && "SelectStmt" in subquery ? subquery.SelectStmt : {}, lateral ? scope : visible),
        alias,
      );
    } else if ("RangeFunction" in node) add(this.setOf(node.RangeFunction, expressions), node.RangeFunction.alias);
    else add(UNKNOWN_SHAPE, undefined);
  }

  private setOf({ functions, alias, coldeflist = [], ordinality }: RangeFunction, expressions: Expressions): Shape {
    const [called] = itemsOf(functions?.[0]);
    const [term, name] = [expressions.term(called), impliedName(called)];
    const defined = coldeflist.flatMap((node) => ("ColumnDef" in node ? (node.ColumnDef.colname ?? []) : []));
    const own = name.includes("_each")
      ? ["key", "value"]
      : [alias?.aliasname ?? name, ...(name.startsWith("json") ? ["value"] : [])];
    const names = [...(defined.length > 0 ? defined : own), ...(ordinality ? ["ordinality"] : [])];
    return {
      columns: names.map((column) => [column, own.includes(column) ? (column === "key" && term.key) || term : OPAQUE]),
      open: [],
    };
  }

  private join({ larg, rarg, usingClause, quals }: JoinExpr, scope: Scope, expressions: Expressions): void {
    const start = scope.ranges.length;
    this.from(larg, scope, expressions);
    const middle = scope.ranges.length;
    this.from(rarg, scope, expressions);
    const { shapes } = scope;
    const sides: [Term[], Term[]] = [[], []];
    for (const name of namesIn(usingClause)) {
      const left = scope.merged.get(name) ?? columnOf(shapes.slice(start, middle), name, this.reading);
      const right = columnOf(shapes.slice(middle), name, this.reading);
      compare(this.reading, left ?? OPAQUE, "=", right ?? OPAQUE, true);
      if (left) scope.merged.set(name, left);
      sides[0].push(left ?? OPAQUE);
      sides[1].push(right ?? OPAQUE);
    }
    expressions.condition(quals, true);
    for (const path of equated(quals) ?? []) {
      const place = scope.ranges.findIndex(({ alias }) => alias === path[0]);
      sides[place < middle ? 0 : 1].push(scope.column(path));
    }
    if (sides[0].length !== sides[1].length) return;
    for (const [place, range] of scope.ranges.entries())
      if (place >= start)
        scope.ranges[place] = { ...range, shape: lookingUp(range.shape, sides[place < middle ? 1 : 0]) };
  }
}
