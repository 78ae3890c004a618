import { impliedName } from "../postgres/column-names.ts";
import { commonType, settled, UNKNOWN } from "../postgres/types.ts";
import { signatureOf } from "../postgres/typing.ts";
import type { ColumnRef, Cte, Expression, Query, Select, SelectItem, SetOperation, Values } from "../tree.ts";
import type { Binding, Catalog, Column, Relation } from "./binding.ts";
import { ExpressionBinder } from "./expressions.ts";
import { FromBinder, renamed } from "./from.ts";
import { columnsNamed, combined, NO_NAMES, type Scope, UNKNOWN_RELATION, type VisibleCte } from "./scope.ts";

/** A literal that a query gives out is text, unless it is an operand of a `union`, where the others have a say. */
function withSettledTypes(relation: Relation): Relation {
  if (relation.columns.every(({ type }) => type === settled(type))) return relation;
  return { ...relation, columns: relation.columns.map((column) => ({ ...column, type: settled(column.type) })) };
}

function groupingKeys(key: Expression): Expression[] {
  return key.kind === "grouping-set" || key.kind === "row" ? key.items.flatMap(groupingKeys) : [key];
}

/** A column that `search` or `cycle` adds is taken to come from all the others. */
function outputOf({ columns: names, addedColumns = [] }: Cte, ofQuery: Relation): Relation {
  const { columns, wildcards } = renamed(ofQuery, names);
  const added = addedColumns.map((name): Column => ({ name, type: UNKNOWN, source: { kind: "merged", columns } }));
  return { columns: [...columns, ...added], wildcards };
}

class Binder {
  readonly relations = new Map<Query, Relation>();
  readonly expressions: ExpressionBinder;
  readonly from: FromBinder;

  constructor(catalog: Catalog) {
    const bindQuery = this.query.bind(this);
    this.expressions = new ExpressionBinder(bindQuery);
    this.from = new FromBinder(catalog, this.expressions, bindQuery);
  }

  query(query: Query, outer: Scope | undefined): Relation {
    return withSettledTypes(this.operand(query, outer));
  }

  private operand(query: Query, outer: Scope | undefined): Relation {
    const scope = this.withCtes(query, outer);
    for (const count of [query.limit, query.offset]) if (count) this.expressions.bind(count, scope);
    if (query.kind === "select") return this.select(query, scope);
    const output = query.kind === "values" ? this.values(query, scope) : this.setOperation(query, scope);
    this.relations.set(query, output);
    for (const { expression } of query.orderBy)
      this.key(expression, output, { names: { ...output, ranges: [] }, outer: scope });
    return output;
  }

  private withCtes({ ctes, recursive }: Query, outer: Scope | undefined): Scope {
    const visible = new Map<string, VisibleCte>();
    const scope: Scope = { names: NO_NAMES, ctes: visible, outer };
    for (const cte of ctes) {
      const entry = this.visibleCte(cte, scope);
      // Without `recursive`, a CTE's own name means what it did before, as in `with orders as (select * from orders)`.
      if (!recursive) entry.relation();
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
      const type = commonType(expressions.map((cell) => this.expressions.bind(cell, scope)));
      return { name: `column${place + 1}`, type, source: { kind: "computed", expressions } };
    });
    return { columns, wildcards: [] };
  }

  private setOperation(query: SetOperation, scope: Scope): Relation {
    const [head, ...rest] = query.operands;
    const first = head ? this.operand(head, scope) : UNKNOWN_RELATION;
    const columns = first.columns.map((column) => ({
      ...column,
      source: { kind: "merged" as const, columns: [column] },
    }));
    const wildcards = first.wildcards.map((tables) => [...tables]);
    const output = { columns, wildcards };
    this.relations.set(query, output);
    for (const operand of rest) {
      const next = this.operand(operand, scope);
      for (const [place, merged] of columns.entries()) {
        const column = next.columns[place];
        merged.type = commonType([merged.type, column?.type ?? UNKNOWN]);
        if (column && query.operator !== "except") merged.source.columns.push(column);
      }
      for (const [place, tables] of wildcards.entries())
        tables.push(...(next.wildcards[place] ?? []).filter((table) => !tables.includes(table)));
    }
    return output;
  }

  private select(select: Select, outer: Scope): Relation {
    let names = NO_NAMES;
    for (const item of select.from) names = combined(names, this.from.bind(item, outer, names));
    const scope: Scope = { names, outer };
    const items = select.items.map((item) => this.item(select, item, scope));
    const output = {
      columns: items.flatMap(({ columns }) => columns),
      wildcards: items.flatMap(({ wildcards }) => wildcards),
    };
    this.relations.set(select, output);
    for (const part of [select.where, select.having, select.otherClauses]) if (part) this.expressions.bind(part, scope);
    for (const key of select.groupBy.flatMap(groupingKeys)) {
      // Unlike `order by`, `group by` takes a name for an input's column first.
      const isInput = key.kind === "column" && columnsNamed(names, key.name).length > 0;
      if (isInput) this.expressions.bind(key, scope);
      else this.key(key, output, scope);
    }
    for (const key of [...select.distinctOn, ...select.orderBy.map(({ expression }) => expression)])
      this.key(key, output, scope);
    return output;
  }

  private item(select: Select, { expression, alias }: SelectItem, scope: Scope): Relation {
    const selected = (name: string, type: string, own: Expression): Column => ({
      name,
      type,
      source: { kind: "selected", select, expression: own },
    });
    const writtenOut = (input: Relation, qualifier: readonly string[]): Relation => ({
      columns: input.columns.map((column) => {
        const reference: ColumnRef = { kind: "column", at: expression.at, qualifier, name: column.name };
        return selected(column.name, this.expressions.point(reference, column), reference);
      }),
      wildcards: input.wildcards,
    });
    if (expression.kind === "star") {
      const { qualifier } = expression;
      const input = qualifier.length === 0 ? scope.names : this.expressions.rangeOf(expression, scope);
      return writtenOut(input ?? UNKNOWN_RELATION, qualifier);
    }
    const type = this.expressions.bind(expression, scope);
    if (expression.kind !== "field" || expression.name !== undefined)
      return { columns: [selected(alias ?? impliedName(expression), type, expression)], wildcards: [] };
    // `(orders).*` is `orders.*`, and `(jsonb_each(details)).*` has the function's columns.
    const { operand } = expression;
    const row = this.expressions.columns.get(operand)?.source;
    if (row?.kind === "row") return writtenOut(row.range, [row.range.name ?? ""]);
    const fields = (operand.kind === "call" && signatureOf(operand, this.expressions)?.columns) || [];
    const columns = fields.map(([name, own]) => selected(name, own, { ...expression, name }));
    return columns.length > 0 ? { columns, wildcards: [] } : UNKNOWN_RELATION;
  }

  /** A key of `order by` or `group by`, which may name an output column or give its place. */
  private key(key: Expression, output: Relation, scope: Scope): void {
    const isPlace = key.kind === "literal" && key.type === "number";
    const isName = key.kind === "column" && key.qualifier.length === 0;
    const column = isPlace ? output.columns[Number(key.value) - 1] : isName && columnsNamed(output, key.name)[0];
    if (column) this.expressions.point(key, column);
    else this.expressions.bind(key, scope);
  }
}

/** Resolves every name of the query, and lists all that it cannot. */
export function bind(query: Query, catalog: Catalog): Binding {
  const binder = new Binder(catalog);
  const { expressions, from, relations } = binder;
  return {
    query,
    output: binder.query(query, undefined),
    unresolved: expressions.unresolved,
    relationOf: (inner) => relations.get(inner) ?? UNKNOWN_RELATION,
    rangeOf: (item) => from.ranges.get(item),
    qualifierOf: (node) => expressions.qualifiers.get(node),
    columnOf: (node) => expressions.columns.get(node),
    keysOf: (join) => from.keys.get(join) ?? [],
    typeOf: expressions.of,
  };
}
