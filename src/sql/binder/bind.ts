import { UNKNOWN } from "../postgres/types.ts";
import type { Cte, Query, SetOperation, Values } from "../tree.ts";
import { nodesIn } from "../walk.ts";
import type { Binding, Catalog, Column, Relation } from "./binding.ts";
import { ExpressionBinder } from "./expressions.ts";
import { FromBinder, renamed } from "./from.ts";
import { columnsNamed, findCte, NO_NAMES, type Scope, UNKNOWN_RELATION, type VisibleCte } from "./scope.ts";
import { bindKey, SelectBinder } from "./select.ts";
import { POSTGRES, type Semantics } from "./semantics.ts";

/** A column that `search` or `cycle` adds is taken to come from all the others. */
function outputOf({ columns: names, addedColumns = [] }: Cte, ofQuery: Relation): Relation {
  const { columns, ...rest } = renamed(ofQuery, names);
  const added = addedColumns.map((name): Column => ({ name, type: UNKNOWN, source: { kind: "merged", columns } }));
  return { ...rest, columns: [...columns, ...added] };
}

function readsItself({ name, query }: Cte): boolean {
  const later = query.kind === "set-operation" ? query.operands.slice(1) : [];
  const isOwn = (operand: Query): boolean =>
    nodesIn(operand).some((node) => node.kind === "table" && node.name === name && !node.schema);
  return later.some(isOwn);
}

type Merged = Column & { type: string; source: { kind: "merged"; columns: Column[] } };

function mergedFrom(column: Column, columns: Column[]): Merged {
  return { ...column, source: { kind: "merged", columns } };
}

/** Adds or drops the columns that only some operands of a `union by name` have. */
function alignByName(columns: Merged[], next: Relation, { byName }: SetOperation): void {
  const added = byName === "full" ? next.columns.filter(({ name }) => !columns.some((own) => own.name === name)) : [];
  const kept = columns.filter(({ name }) => byName !== "inner" || columnsNamed(next, name).length > 0);
  columns.splice(0, columns.length, ...kept, ...added.map((column) => mergedFrom(column, [])));
}

class Binder {
  readonly relations = new Map<Query, Relation>();
  readonly expressions: ExpressionBinder;
  readonly from: FromBinder;

  constructor(
    catalog: Catalog,
    private readonly semantics: Semantics,
  ) {
    const bindQuery = this.query.bind(this);
    this.expressions = new ExpressionBinder(semantics, bindQuery);
    this.from = new FromBinder(catalog, this.expressions, bindQuery);
  }

  /** A literal that a query gives out is text, unless it is an operand of a `union`, where the others have a say. */
  query(query: Query, outer: Scope | undefined): Relation {
    const relation = this.operand(query, outer);
    const { settled } = this.semantics;
    if (relation.columns.every(({ type }) => type === settled(type))) return relation;
    return { ...relation, columns: relation.columns.map((column) => ({ ...column, type: settled(column.type) })) };
  }

  private operand(query: Query, outer: Scope | undefined): Relation {
    const scope = this.withCtes(query, outer);
    for (const count of [query.limit, query.offset]) if (count) this.expressions.bind(count, scope);
    if (query.kind === "select") {
      const selected = new SelectBinder(query, scope, this.expressions).bind(this.from);
      this.relations.set(query, selected);
      return selected;
    }
    const output = query.kind === "values" ? this.values(query, scope) : this.setOperation(query, scope);
    this.relations.set(query, output);
    for (const { expression } of query.orderBy)
      bindKey(expression, output, { names: { ...output, ranges: [] }, outer: scope }, this.expressions);
    return output;
  }

  private withCtes({ ctes, recursive }: Query, outer: Scope | undefined): Scope {
    const visible = new Map<string, VisibleCte>();
    const scope: Scope = { names: NO_NAMES, ctes: visible, outer };
    for (const cte of ctes) {
      const entry = this.visibleCte(cte, scope);
      // Without `recursive`, a CTE's own name means what it did before, as in `with orders as (select * from orders)`.
      const recurses = this.semantics.warehouse?.names.recursesUnasked && !findCte(scope, cte.name) && readsItself(cte);
      if (!recursive && !recurses) entry.relation();
      visible.set(cte.name, entry);
    }
    for (const entry of visible.values()) entry.relation();
    return scope;
  }

  private visibleCte(cte: Cte, scope: Scope): VisibleCte {
    let isStarted = false;
    let finished: Relation | undefined;
    const relation = (): Relation => {
      if (!isStarted) {
        isStarted = true;
        finished = outputOf(cte, this.query(cte.query, scope));
      }
      // A recursive CTE reads itself while it is bound, and sees the columns of its first operand.
      return finished ?? outputOf(cte, this.relations.get(cte.query) ?? UNKNOWN_RELATION);
    };
    return { cte, relation };
  }

  private values({ rows }: Values, scope: Scope): Relation {
    const columns = (rows[0] ?? []).map((_, place): Column => {
      const expressions = rows.flatMap((row) => row[place] ?? []);
      const type = this.semantics.commonType(expressions.map((cell) => this.expressions.bind(cell, scope)));
      return {
        name: this.semantics.warehouse?.names.valuesColumn?.(place) ?? `column${place + 1}`,
        type,
        source: { kind: "computed", expressions },
      };
    });
    return { columns, wildcards: [] };
  }

  private setOperation(query: SetOperation, scope: Scope): Relation {
    const [head, ...rest] = query.operands;
    const first = head ? this.operand(head, scope) : UNKNOWN_RELATION;
    const columns = first.columns.map((column) => mergedFrom(column, [column]));
    const wildcards = first.wildcards.map((tables) => [...tables]);
    const output = { columns, wildcards, value: first.value };
    this.relations.set(query, output);
    for (const operand of rest) {
      const next = this.operand(operand, scope);
      if (query.byName) alignByName(columns, next, query);
      for (const [place, merged] of columns.entries()) {
        const column = query.byName ? columnsNamed(next, merged.name)[0] : next.columns[place];
        const types = [merged.type, column?.type ?? UNKNOWN];
        if (column || !query.byName)
          merged.type = this.semantics.warehouse?.unionType(types) ?? this.semantics.commonType(types);
        if (column && query.operator !== "except") merged.source.columns.push(column);
      }
      for (const [place, tables] of wildcards.entries())
        tables.push(...(next.wildcards[place] ?? []).filter((table) => !tables.includes(table)));
    }
    return output;
  }
}

/** Resolves every name of the query, and lists all that it cannot. `variables` are seen from everywhere in it. */
export function bind(query: Query, catalog: Catalog, semantics = POSTGRES, variables: readonly Column[] = []): Binding {
  const binder = new Binder(catalog, semantics);
  const { expressions, from, relations } = binder;
  return {
    query,
    isWarehouse: semantics.warehouse !== undefined,
    output: binder.query(query, { names: { ...NO_NAMES, columns: variables }, outer: undefined }),
    unresolved: expressions.unresolved,
    relationOf: (inner) => relations.get(inner) ?? UNKNOWN_RELATION,
    rangeOf: (item) => from.ranges.get(item),
    qualifierOf: (node) => expressions.qualifiers.get(node),
    columnOf: (node) => expressions.columns.get(node),
    keysOf: (join) => from.keys.get(join) ?? [],
    typeOf: expressions.of,
    meaningOf: expressions.meaningOf,
    structBehind: (wildcard) => expressions.structs.get(wildcard),
    isWarehouseAggregate: (call) => semantics.warehouse?.isAggregate(call) ?? false,
    parametersOf: (lambda) => expressions.parameters.get(lambda) ?? [],
  };
}
