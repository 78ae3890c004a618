import { bind } from "../../sql/binder/bind.ts";
import type { Binding, Catalog, Column, Unresolved } from "../../sql/binder/binding.ts";
import type { Semantics } from "../../sql/binder/semantics.ts";
import { DIALECT_TITLES } from "../../sql/dialect.ts";
import { InvalidSql, UnsupportedSql } from "../../sql/errors.ts";
import { emitName } from "../../sql/postgres/emit-expressions.ts";
import type { Call, Cte, DerivedTable, Expression, Query, TableRef } from "../../sql/tree.ts";
import { nodesIn, rewrite } from "../../sql/walk.ts";
import type { WarehouseParser } from "../../sql/warehouse/parser.ts";
import { columnTypeOf } from "../columns.ts";
import type { Dialect } from "../dialect.ts";
import { Caller } from "../rules/caller.ts";
import { type Routine, routinesIn } from "../rules/routines.ts";
import type { Value } from "../rules/rule.ts";
import { composed, shapeOf, storageOf, type Type } from "../types.ts";
import { nameOfCall } from "./applications.ts";
import type { Environment, Table, TypedColumn } from "./environment.ts";
import { placed } from "./expressions.ts";
import { type Positioned, positioned } from "./positions.ts";
import { QueryTranslator } from "./queries.ts";
import { pickedBy, reshaped, selectOf, withPicked } from "./reshape.ts";
import { Names } from "./rows.ts";
import type { Inliner } from "./scalars.ts";
import { parametersOf, semanticsOf } from "./semantics.ts";
import { UnresolvedNames } from "./unresolved.ts";

export interface Translated extends Positioned {
  /** What the SQL needs in the database, each after what it needs itself. */
  readonly routines: readonly Routine[];
}

export interface Translation extends Translated {
  readonly columns: readonly TypedColumn[];
}

export interface TranslatedExpression extends Translated {
  readonly type: Type;
}

/** A table that an expression can read, under the alias that the statement gives it. */
export interface TableInScope {
  readonly alias: string;
  readonly table: Table;
}

const DEEPEST_FUNCTIONS = 20;

function finished(markedSql: string): Translated {
  const result = positioned(markedSql);
  return { ...result, routines: routinesIn(result.sql) };
}

/** A query without the CTEs that nothing reads. */
function withUsedCtes<Own extends Query>(query: Own): Own {
  if (query.ctes.length === 0 || query.recursive) return query;
  const read = new Set<string>();
  const note = (part: Query): void => {
    for (const node of nodesIn(part)) if (node.kind === "table") read.add(node.name);
  };
  note({ ...query, ctes: [] });
  const used: Cte[] = [];
  for (const cte of query.ctes.toReversed()) {
    if (!read.has(cte.name)) continue;
    note(cte.query);
    used.unshift(cte);
  }
  return { ...query, ctes: used };
}

/** One warehouse's SQL to Postgres's. Each method throws `InvalidSql` or `UnsupportedSql`. */
export class Translator {
  readonly semantics: Semantics;
  readonly caller: Caller;
  private depth = 0;

  constructor(
    readonly dialect: Dialect,
    readonly parser: WarehouseParser,
  ) {
    this.caller = new Caller(dialect);
    this.semantics = semanticsOf(this.caller, () => undefined);
  }

  readonly isAggregate = (call: Call): boolean => this.semantics.warehouse?.isAggregate(call) ?? false;

  /** The binding's `query` is the tree that its look-ups take, which has pivots written out. It never throws. */
  bind(query: Query, catalog: Catalog, semantics = this.semantics, variables: readonly Column[] = []): Binding {
    const reshapes = nodesIn(query).filter((node) => node.kind === "derived" && node.reshape);
    if (reshapes.length === 0) return bind(query, catalog, semantics, variables);
    // The first `unpivot` with a picker is bound as a query of the columns that it picks, to learn their names.
    let probe: { readonly item: DerivedTable; readonly query: Query } | undefined;
    const plain = rewrite(query, (node, original) => {
      if (node.kind !== "derived") return node;
      const picked = probe ? undefined : pickedBy(node);
      if (!picked || original.kind !== "derived") return reshaped(node, this.dialect.name, this.isAggregate);
      probe = { item: original, query: picked };
      return { ...node, reshape: undefined, query: picked };
    });
    const binding = bind(plain, catalog, semantics, variables);
    if (!probe) return binding;
    const { item, query: picked } = probe;
    const known = rewrite(query, (node, original) =>
      original === item && node.kind === "derived" ? withPicked(node, picked, binding) : node,
    );
    return this.bind(known, catalog, semantics, variables);
  }

  parametersOf(node: Expression, binding: Binding): Type[][] {
    return parametersOf(node, this.caller, binding);
  }

  /** The Postgres type of a table's column. */
  columnType(type: Type): Translated {
    return finished(columnTypeOf(this.settled(type)));
  }

  /** `types` are those of the columns that the rows go into, by place. */
  query(query: Query, environment: Environment, types: readonly Type[] = []): Translation {
    const used = this.dialect.skipsUnusedCtes ? withUsedCtes(query) : query;
    const [queries, binding] = this.start(used, environment, new Names());
    this.refuseForeignSql(binding);
    const rows = queries.rowsOf(binding.query);
    const columns = rows.columns.map((column, place) => ({
      ...column,
      type: types[place] ?? this.settled(column.type),
      // Two columns of one name are an error in a table, but in DuckDB's.
      label: this.dialect.name === "duckdb" ? column.label : emitName(column.name),
    }));
    const stored = (value: Value, place: number): Value => {
      const own = this.caller.cast(value, columns[place]?.type ?? value.type);
      const columnType = columnTypeOf(own.type);
      return columnType === storageOf(own.type) ? own : { ...own, sql: `${own.sql}::${columnType}` };
    };
    const { sql } = queries.projected(rows, columns, (values) => values.map(stored));
    return { ...finished(sql), columns: columns.map(({ name, type }) => ({ name, type })) };
  }

  /** `type` is that of the column that the value goes into, or `bool` for a condition. */
  expression(
    node: Expression,
    tables: readonly TableInScope[],
    environment: Environment,
    type?: Type,
  ): TranslatedExpression {
    const value = this.valueOf(node, tables, environment, new Names());
    const own = type === undefined ? value : this.caller.cast(value, type);
    return { ...finished(own.sql), type: own.type };
  }

  private refuseForeignSql(binding: Binding): void {
    const { refusals, name } = this.dialect;
    for (const node of nodesIn(binding.query)) {
      for (const refusal of refusals) {
        const reason = refusal(node, binding);
        if (reason) throw new InvalidSql(`${DIALECT_TITLES[name]} ${reason}`, "42601", node.at);
      }
    }
  }

  /** What a NULL or an empty array is in a table. */
  private settled(type: Type): Type {
    const { kind, parts } = shapeOf(type);
    if (parts.length > 0)
      return composed(
        kind,
        parts.map((part) => ({ ...part, type: this.settled(part.type) })),
      );
    return type === "null" ? this.dialect.coercions.ofNull : type;
  }

  private valueOf(
    expression: Expression,
    tables: readonly TableInScope[],
    environment: Environment,
    names: Names,
  ): Value {
    const from = tables.map(({ alias }): TableRef => ({ kind: "table", name: alias }));
    const catalog = (table: TableRef): Table | undefined =>
      tables[from.indexOf(table)]?.table ?? environment.catalog(table);
    const [queries, binding] = this.start(selectOf([{ expression }], from), { ...environment, catalog }, names);
    for (const item of from) queries.from.item(item);
    const [column] = binding.output.columns;
    if (!column) throw new InvalidSql("A value is missing here.", "42601", expression.at);
    return queries.expressions.ofColumn(column);
  }

  private start(query: Query, environment: Environment, names: Names): [QueryTranslator, Binding] {
    const variables = [...(environment.variables ?? [])].map(([name, value]) => {
      const column: Column = { name, type: value.type, source: { kind: "computed", expressions: [] } };
      return [column, value] as const;
    });
    const inline = this.inliner(environment, names);
    const semantics = environment.functions
      ? semanticsOf(this.caller, this.inliner(environment, new Names()))
      : this.semantics;
    const binding = this.bind(
      query,
      environment.catalog,
      semantics,
      variables.map(([column]) => column),
    );
    // Where a function's result is not known, the translation names that function instead.
    const certain = binding.unresolved.filter(({ wildcards }) => wildcards.length === 0);
    this.refuseUnknownCalls(binding, certain, environment);
    const first = certain.find(({ node }) => node.kind === "table") ?? certain[0];
    if (first) throw new UnresolvedNames(first, certain);
    const queries = new QueryTranslator(binding, this.caller, inline, this.isAggregate, names);
    for (const [column, value] of variables) queries.expressions.columns.set(column, value);
    return [queries, binding];
  }

  /** What looks like a column may be a keyword or a table to a function that we do not know, so that is named first. */
  private refuseUnknownCalls({ query }: Binding, unresolved: readonly Unresolved[], { functions }: Environment): void {
    if (unresolved.length === 0) return;
    const unknown = nodesIn(query)
      .filter((node) => node.kind === "call")
      .filter((call) => this.caller.overloads.named(nameOfCall(call)).length === 0 && !functions?.(call));
    // `header` in DuckDB's `read_csv('a.csv', header = true)` names an option.
    const wordsIn = ({ args }: Call): (Expression | undefined)[] =>
      args.map((arg) => (arg.kind === "operation" && arg.operator === "=" ? arg.left : arg));
    const callers = unresolved.map(({ node, name }) =>
      // Spark's `window(…)` adds a column of its name.
      unknown.find((call) => call.name === name || wordsIn(call).some((arg) => arg?.at === node.at)),
    );
    const [first] = callers;
    if (first && !callers.includes(undefined)) placed(first, () => this.caller.call(nameOfCall(first)));
  }

  private inliner(environment: Environment, names: Names): Inliner {
    const { caller, dialect } = this;
    return (call, args) => {
      const own = environment.functions?.(call);
      if (!own) return undefined;
      if (own.parameters.length !== args.length)
        throw new InvalidSql(`\`${call.name}\` takes ${own.parameters.length} arguments.`, "42883");
      if (this.depth >= DEEPEST_FUNCTIONS)
        throw new UnsupportedSql(`\`${call.name}\` calls itself, which is not translated.`);
      const variables = new Map(environment.variables);
      for (const [place, arg] of args.entries()) {
        const parameter = own.parameters.find(({ name }) => name === call.argNames?.[place]) ?? own.parameters[place];
        variables.set(
          parameter?.name ?? "",
          parameter?.type ? caller.coerce(arg, dialect.typeOf(parameter.type)) : arg,
        );
      }
      // The body's offsets are those of another text.
      const body = rewrite(own.body, (node) => ({ ...node, at: call.at }));
      this.depth++;
      try {
        const value = this.valueOf(body, [], { ...environment, variables }, names);
        return own.returns ? caller.cast(value, dialect.typeOf(own.returns)) : value;
      } finally {
        this.depth--;
      }
    };
  }
}
