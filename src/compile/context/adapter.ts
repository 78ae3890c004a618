import { randomUUID } from "node:crypto";
import {
  andThen,
  builtin,
  Dict,
  type Eventual,
  PyModule,
  PyObject,
  str,
  TemplateError,
  Tuple,
  truthy,
  type Value,
} from "../../jinja/index.ts";
import { asList, quotesSeedColumns } from "../../project/config.ts";
import { projectFlag } from "../../project/flags.ts";
import { asksForDbtBefore1 } from "../../project/package-checks.ts";
import { DIALECT_TITLES, warehouseOf } from "../../sql/dialect.ts";
import { hasPhrase } from "../../sql/lexer.ts";
import { quoteMark } from "../../sql/stored-names.ts";
import type { AdapterTraits } from "../adapter-traits.ts";
import type { Invocation, Session } from "../invocation.ts";
import { Catalog } from "./catalog.ts";
import { Column } from "./column.ts";
import { columnClass, describedColumn } from "./column-class.ts";
import { columnDefinitions, tableConstraints } from "./constraints.ts";
import { tableOf, typeLabel } from "./query-results.ts";
import { asRelation, optionalText, Relation, relationClass } from "./relation.ts";
import { Response } from "./responses.ts";
import { runtimeConfig } from "./runtime-config.ts";
import { type Members, memberOf, type Scope } from "./scope.ts";
import { EMPTY_TABLE, Table } from "./table.ts";

/** dbt refuses these on an adapter that lacks them, even when the project has a macro for one. */
const BUILT_IN_STRATEGIES = ["append", "delete+insert", "merge", "microbatch", "insert_overwrite"];

/** dbt's `adapter`. Without a session, as while a project is read, it touches no database and finds nothing. */
export class Adapter extends PyObject {
  readonly typeName: string;
  readonly invocation: Invocation;
  readonly traits: AdapterTraits;
  readonly catalog: Catalog;

  constructor(
    readonly scope: Scope,
    readonly session: Session | undefined,
  ) {
    super();
    this.invocation = scope.environment.invocation;
    this.traits = this.invocation.adapter;
    this.typeName = `${DIALECT_TITLES[this.invocation.dialect]}Adapter`;
    this.catalog = new Catalog(scope);
  }

  override attribute(name: string): Value | undefined {
    return Object.hasOwn(this.traits.members, name) ? this.traits.members[name] : memberOf(MEMBERS, name, this);
  }

  strategyMacro(strategy: string): Value {
    const name = `get_incremental_${strategy.replace("+", "_")}_sql`;
    const isForeign = BUILT_IN_STRATEGIES.includes(strategy) && !this.traits.strategies.includes(strategy);
    const macro = isForeign ? undefined : this.scope.lookup(name);
    if (macro !== undefined) return macro;
    throw new TemplateError(
      `${DIALECT_TITLES[this.invocation.dialect]} has no incremental strategy \`${strategy}\`. Use ${this.traits.strategies.join(", ")}, or add the macro \`${name}\`.`,
    );
  }
}

type Body = (adapter: Adapter, session: Session, ...args: Value[]) => Eventual<Value | undefined>;

/** A method that needs the database, and what it gives without one. */
function method(
  name: string,
  parameters: string[],
  body: Body,
  whileParsing: () => Value = () => null,
): Members<Adapter> {
  return {
    [name]: (adapter) =>
      builtin(name, parameters, (...args) =>
        adapter.session
          ? body(adapter, adapter.session, ...parameters.map((_, index) => args[index] ?? null))
          : whileParsing(),
      ),
  };
}

function viaMacro(name: string, parameters: string[], whileParsing?: () => Value): Members<Adapter> {
  return method(
    name,
    parameters,
    ({ scope }, _, ...args) => andThen(scope.call(name, ...args), (result) => (whileParsing ? result : null)),
    whileParsing,
  );
}

function committing(name: string): Members<Adapter> {
  return method(name, ["relation"], async ({ scope }, session, relation) => {
    await scope.call(name, relation);
    await session.commit();
    return null;
  });
}

function pure(
  name: string,
  parameters: string[],
  body: (adapter: Adapter, ...args: Value[]) => Eventual<Value | undefined>,
): Members<Adapter> {
  return {
    [name]: (adapter) =>
      builtin(name, parameters, (...args) => body(adapter, ...parameters.map((_, index) => args[index] ?? null))),
  };
}

function projectRelation({ scope }: Adapter, database: Value, schema: Value, identifier: Value): Relation {
  const { invocation, library } = scope.environment;
  const warehouse = warehouseOf(invocation.dialect);
  const name = { warehouse, schema: str(schema), identifier: str(identifier), quoting: library.quoting };
  return Relation.of((warehouse && optionalText(database)) ?? invocation.database, name);
}

async function execute(
  { scope }: Adapter,
  session: Session,
  sql: Value,
  autoBegin: Value,
  fetch: Value,
): Promise<Value> {
  if (truthy(autoBegin)) await session.begin();
  let text = str(sql);
  if (scope.environment.invocation.dialect === "postgres" && hasPhrase(text, ["grant", "revoke", "owner to"]))
    text = await (await import("./absent-roles.ts")).withoutAbsentRoles(text, session, scope.environment.invocation);
  const result = await session.query(text);
  scope.noteAnswer(result);
  return new Tuple([Response.of(result), truthy(fetch) ? tableOf(result) : EMPTY_TABLE]);
}

async function columnsOfQuery({ traits }: Adapter, session: Session, sql: Value): Promise<Value> {
  return (await session.query(str(sql))).columns.map(({ name, typeOid, typeName }) =>
    typeName ? describedColumn(traits.columns, name, typeName) : new Column(traits.columns, name, typeLabel(typeOid)),
  );
}

function indexOf(definition: Value): Value {
  const columns = definition instanceof Dict ? definition.get("columns") : undefined;
  if (!(definition instanceof Dict) || !Array.isArray(columns)) {
    throw new TemplateError(`Each entry of \`indexes\` needs a list of \`columns\`, but one is ${str(definition)}.`);
  }
  const unknown = definition.keys().find((key) => !["columns", "unique", "type"].includes(str(key)));
  if (unknown !== undefined)
    throw new TemplateError(`An index takes \`columns\`, \`unique\` and \`type\`, but not \`${str(unknown)}\`.`);
  if (typeof (definition.get("unique") ?? false) !== "boolean")
    throw new TemplateError("An index's `unique` must be true or false, without quotes.");
  const render = builtin("render", ["relation"], () => randomUUID().replaceAll("-", ""));
  return new PyModule("index", {
    columns,
    unique: definition.get("unique") ?? false,
    type: definition.get("type") ?? null,
    render,
  });
}

function granteesByPrivilege(table: Value): Dict {
  const grants = new Dict();
  if (!(table instanceof Table)) return grants;
  for (const [grantee = null, privilege = null] of table.rows) {
    grants.set(privilege, [...asList(grants.get(privilege)), grantee]);
  }
  return grants;
}

const none = (): Value => [];

function quote({ scope }: Adapter, name: Value): string {
  const mark = quoteMark(scope.environment.invocation.dialect);
  return mark + str(name) + mark;
}

/** Before 1.0, dbt took the packages to search in place of a namespace. */
function dispatch({ scope }: Adapter, name: Value, namespace: Value, packages: Value): Value {
  const { library } = scope.environment;
  if (packages !== null && ![...library.workspace.packages.values()].some(asksForDbtBefore1))
    throw new TemplateError("dbt no longer takes `packages` in adapter.dispatch. Give `macro_namespace` instead.");
  const where = packages === null ? (optionalText(namespace) ?? undefined) : asList(packages).map(str);
  return scope.bind(library.dispatch(str(name), where, scope.packageName));
}

const MEMBERS: Members<Adapter> = {
  Relation: ({ scope }) => relationClass(scope.environment.library),
  Column: ({ traits }) => columnClass(traits.columns),
  behavior: ({ scope }) => {
    const flag = "enable_truthy_nulls_equals_macro";
    const isOn = projectFlag(scope.environment.library.workspace.root, flag);
    return Dict.of({ [flag]: Dict.of({ no_warn: isOn }) });
  },
  config: ({ scope }) => runtimeConfig(scope.environment),
  ...pure("type", [], ({ scope }) => scope.environment.invocation.dialect),
  ...pure("date_function", [], () => "now()"),
  ...pure("quote_as_configured", ["identifier", "quote_key"], (adapter, name, part) =>
    Dict.of({ ...adapter.scope.environment.library.quoting }).get(part) === false ? name : quote(adapter, name),
  ),
  ...pure("standardize_grants_dict", ["grants_table"], (_, table) => granteesByPrivilege(table)),
  ...pure("quote", ["identifier"], quote),
  ...pure("quote_seed_column", ["column", "quote_config"], (adapter, name, quoted) =>
    quotesSeedColumns(adapter.invocation.dialect, quoted) ? quote(adapter, name) : name,
  ),
  ...pure("verify_database", ["database"], () => ""),
  ...pure("dispatch", ["macro_name", "macro_namespace?", "packages?"], dispatch),
  ...pure("parse_index", ["raw_index"], (_, definition) => indexOf(definition)),
  ...pure("convert_type", ["agate_table", "col_idx"], ({ traits }, table, index) =>
    table instanceof Table ? traits.seedTypes[table.columns[Number(index)]?.type ?? "Text"] : null,
  ),
  ...pure("render_raw_columns_constraints", ["raw_columns"], ({ invocation }, columns) =>
    columnDefinitions(columns, invocation),
  ),
  ...pure("render_raw_model_constraints", ["raw_constraints"], ({ invocation }, constraints) =>
    tableConstraints(constraints, invocation),
  ),
  ...pure("valid_incremental_strategies", [], ({ traits }) => [...traits.strategies]),
  ...pure("get_incremental_strategy_macro", ["model_context", "strategy"], (adapter, _, strategy) =>
    adapter.strategyMacro(str(strategy)),
  ),
  ...pure("get_hard_deletes_behavior", ["config"], ({ scope }) => scope.call("dbt_gate_hard_deletes")),
  ...pure("cache_added", ["relation"], () => ""),
  ...pure("cache_dropped", ["relation"], () => ""),
  ...pure("cache_renamed", ["from_relation", "to_relation"], () => ""),
  ...viaMacro("get_columns_in_relation", ["relation"], none),
  ...viaMacro("drop_relation", ["relation"]),
  ...viaMacro("truncate_relation", ["relation"]),
  ...viaMacro("rename_relation", ["from_relation", "to_relation"]),
  ...committing("create_schema"),
  ...committing("drop_schema"),
  ...method(
    "execute",
    ["sql", "auto_begin?", "fetch?", "limit?"],
    (adapter, session, sql, autoBegin, fetch) => execute(adapter, session, sql, autoBegin, fetch),
    () => new Tuple(["", EMPTY_TABLE]),
  ),
  ...method(
    "add_query",
    ["sql", "auto_begin?", "bindings?", "abridge_sql_log?"],
    (adapter, session, sql, autoBegin) => execute(adapter, session, sql, autoBegin ?? true, false),
    () => new Tuple([null, null]),
  ),
  ...method("dbt_gate_query", ["sql"], async (_, session, sql) =>
    tableOf(await (session.stored?.(str(sql)) ?? session.query(str(sql)))),
  ),
  ...method("commit", [], async (_, session) => (await session.commit()) ?? null),
  ...method("get_relation", ["database", "schema", "identifier"], (adapter, _, database, schema, identifier) =>
    adapter.catalog.findExactly(projectRelation(adapter, database, schema, identifier)),
  ),
  ...method(
    "already_exists",
    ["schema", "name"],
    async (adapter, _, schema, name) =>
      (await adapter.catalog.find(projectRelation(adapter, null, schema, name))) !== undefined,
    () => false,
  ),
  ...method("load_relation", ["relation"], (adapter, _, relation) =>
    adapter.catalog.find(asRelation(relation, "load_relation")),
  ),
  ...method(
    "list_relations_without_caching",
    ["schema_relation"],
    (adapter, _, schema) => adapter.catalog.relationsIn(asRelation(schema, "list_relations_without_caching"), null),
    none,
  ),
  ...method("list_schemas", ["database"], ({ catalog }, session, database) => catalog.schemas(database, session), none),
  ...method(
    "check_schema_exists",
    ["database", "schema"],
    ({ catalog }, session, database, schema) => catalog.hasSchema(database, schema, session),
    () => false,
  ),
  ...method(
    "get_missing_columns",
    ["from_relation", "to_relation"],
    async (adapter, _, source, target) => {
      const present = new Set((await adapter.catalog.columnsOf(target)).map((column) => column.name));
      return (await adapter.catalog.columnsOf(source)).filter((column) => !present.has(column.name));
    },
    none,
  ),
  ...method(
    "expand_target_column_types",
    ["from_relation", "to_relation"],
    async (adapter, _, source, target) => (await adapter.catalog.widenColumns(source, target)) ?? null,
  ),
  ...method("get_column_schema_from_query", ["sql"], columnsOfQuery, none),
  ...method("get_columns_in_select_sql", ["select_sql"], columnsOfQuery, none),
  ...method(
    "dbt_gate_columns",
    ["relation"],
    async ({ invocation }, session, relation) =>
      (await import("./stored-catalog.ts")).storedColumns(
        invocation,
        session,
        asRelation(relation, "get_columns_in_relation"),
      ),
    none,
  ),
};
