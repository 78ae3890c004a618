"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  translating: () => translating
});
module.exports = stdin_exports;
var import_run_base_objects_shared = require("./run-base-objects.shared.js");
var import_run_translation_blanks_shared = require("./run-translation-blanks.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
var import_dialects_statements_tables_shared = require("./dialects-statements-tables.shared.js");
var import_dialects_statements_alter_shared = require("./dialects-statements-alter.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_dialects_index_shared = require("./dialects-index.shared.js");
var import_sql_warehouse_cursor_shared = require("./sql-warehouse-cursor.shared.js");
var import_sql_warehouse_refusal_shared = require("./sql-warehouse-refusal.shared.js");
var import_dialects_columns_shared = require("./dialects-columns.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_run_translation_catalog_shared = require("./run-translation-catalog.shared.js");
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_warehouse_keywords_shared = require("./sql-warehouse-keywords.shared.js");
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var MARK = "select 'dbt_gate', '";
var STORED = `
  select case when pronamespace = pg_catalog.pg_my_temp_schema() then 'pg_temp' else nspname::text end, proname, prosrc
  from pg_catalog.pg_proc join pg_catalog.pg_namespace on pg_namespace.oid = pronamespace
  where pg_proc.oid >= 16384 and starts_with(prosrc, ${(0, import_sql_quoting_shared.quoteText)(MARK)})
    and (${import_run_base_objects_shared.IS_PROJECT_SCHEMA} or pronamespace = pg_catalog.pg_my_temp_schema())`;
var Functions = class {
  constructor(translator, mayExist) {
    this.translator = translator;
    this.mayExist = mayExist;
  }
  translator;
  mayExist;
  /** Throws for a body that the warehouse would refuse. One that cannot be translated only fails its callers. */
  storingSql(schema, definition, statement) {
    try {
      this.parsed(definition, definition.parameters.length);
    } catch (error) {
      if (!(error instanceof import_sql_errors_shared.UnsupportedSql)) throw error;
    }
    this.mayExist = true;
    const signature = `${(0, import_sql_quoting_shared.qualifiedName)(schema, definition.name.stored)} (${definition.parameters.map(() => '"char"')})`;
    const body = `${MARK}${Buffer.from(statement.sql).toString("hex")}'`;
    return `create or replace function ${signature} returns record language sql immutable as ${(0, import_sql_quoting_shared.quoteText)(body)}`;
  }
  /** Those that the connection sees now, if it sees any. */
  async read(connection) {
    const rows = this.mayExist ? (await connection.query(STORED)).rows : [];
    if (rows.length === 0) return void 0;
    return (call) => {
      const [schema, database] = call.schema?.split(".").reverse() ?? [];
      const wanted = (0, import_sql_stored_names_shared.storedTable)(this.translator.dialect.name, { database, schema, name: call.name }).schema;
      const schemas = wanted === void 0 ? ["pg_temp", "public"] : [wanted];
      const overloads = schemas.flatMap((place) => rows.filter(([own, name]) => own === place && name === call.name)).flatMap(([, , source]) => this.definitionIn(source ?? "") ?? []);
      const definition = overloads.find(({ parameters }) => parameters.length === call.args.length) ?? overloads[0];
      try {
        return definition && this.parsed(definition, call.argNames?.some(Boolean) ? Infinity : call.args.length);
      } catch (error) {
        if (error instanceof import_sql_errors_shared.SqlProblem) error.at = call.at;
        throw error;
      }
    };
  }
  definitionIn(source) {
    const [cursor] = (0, import_dialects_statements_alter_shared.statementsOf)(
      Buffer.from(source.slice(MARK.length, -1), "hex").toString(),
      this.translator.dialect.name
    );
    cursor?.until("function", "macro");
    cursor?.next();
    return cursor && (0, import_dialects_statements_alter_shared.readDefinition)(cursor, false);
  }
  /** The parameters beyond the `given` ones take their defaults. */
  parsed({ parameters, returns, body }, given) {
    const { parser } = this.translator;
    const omitted = parameters.slice(given).filter(({ fallback }) => fallback);
    const defaults = new Map(
      omitted.map(({ name, fallback }) => [name, fallback?.read((sql) => parser.expression(sql))])
    );
    return {
      parameters: parameters.filter(({ name }) => !defaults.has(name)).map(({ name, type }) => ({ name, type: type?.read((sql) => parser.type(sql)) })),
      returns: returns?.read((sql) => parser.type(sql)),
      body: (0, import_sql_walk_shared.rewrite)(
        body.read((sql) => parser.expression(sql)),
        (node) => node.kind === "column" && node.qualifier.length === 0 && defaults.get(node.name) || node
      )
    };
  }
};
var KnownColumns = class {
  version;
  /** By SQL name, the answer that has the relation if it existed. It may still be on its way. */
  answers = /* @__PURE__ */ new Map();
  /** As `readColumns`. The names must mean the same on every connection, as a temporary table's does not. */
  async of(connection, names) {
    const version = connection.catalogVersion?.();
    if (version === void 0) return (0, import_run_translation_catalog_shared.readColumns)(connection, names);
    if (version !== this.version) this.answers.clear();
    this.version = version;
    const asked = names.map((name) => [name, this.answers.get(name)]);
    const unasked = names.filter((name) => !this.answers.has(name));
    const tables = new Map(await this.ask(connection, unasked));
    const missed = [];
    for (const [name, answer] of asked) {
      const columns = (await answer?.catch(() => void 0))?.get(name);
      if (columns) tables.set(name, columns);
      else if (answer) missed.push(name);
    }
    return new Map([...tables, ...await this.ask(connection, missed)]);
  }
  ask(connection, names) {
    const answer = (0, import_run_translation_catalog_shared.readColumns)(connection, names);
    for (const name of names) this.answers.set(name, answer);
    return answer;
  }
};
var USERS_FAULTS = ["42803", "42701", "42P07", "42P06", "42P01", "42501", "42809"];
var OUR_FAULTS = ["42601", "42883", "42725", "42846", "42P13", "42P18", "42P19", "42P22", "0A000"];
var OUT_OF_RANGE = "22003";
var PROGRAM_LIMITS = "54";
function isOurs({ fields: { code } }, isInQuery) {
  if (OUR_FAULTS.includes(code) || code.startsWith(PROGRAM_LIMITS)) return true;
  return isInQuery && code.startsWith("42") && !USERS_FAULTS.includes(code);
}
function placeOf({ fields: { position, sql } }, pieces) {
  if (position === void 0) return void 0;
  const offset = [...sql].slice(0, position - 1).join("").length;
  for (const piece of pieces) {
    const start = sql.lastIndexOf(piece.sql, offset);
    if (start >= 0 && offset < start + piece.sql.length) return { origin: piece.originOf(offset - start) };
  }
  return void 0;
}
var positionOf = (offset) => offset === void 0 ? void 0 : offset + 1;
function usersError(error, warehouse, sql, pieces) {
  if (error instanceof import_sql_errors_shared.UnsupportedSql) return new import_run_translation_errors_shared.Untranslatable(error.message, sql, positionOf(error.at));
  if (error instanceof import_sql_errors_shared.InvalidSql) {
    const fields = { code: error.sqlState, sql, position: positionOf(error.at) };
    return new import_run_translation_errors_shared.RefusedSql(error.message, fields, import_sql_dialect_titles_shared.DIALECT_TITLES[warehouse]);
  }
  if (!(error instanceof import_database_errors_shared.SqlError) || error instanceof import_database_errors_shared.LimitExceeded) return error;
  const place = placeOf(error, pieces);
  const position = positionOf(place?.origin);
  if (error.fields.context?.includes(import_dialects_rules_routines_shared.UNSUPPORTED)) return new import_run_translation_errors_shared.Untranslatable(error.message, sql, position);
  if (warehouse === "snowflake" && error.fields.code === OUT_OF_RANGE && error.message.includes("bigint"))
    return new import_run_translation_errors_shared.Untranslatable("An integer has 38 digits on Snowflake, but only 64 bits here.", sql, position);
  if (!isOurs(error, place !== void 0)) return new import_database_errors_shared.SqlError(error.message, { ...error.fields, sql, position });
  return new import_run_translation_errors_shared.Untranslatable(`Postgres refuses the translation of this SQL: ${error.message}.`, sql, position);
}
var TIMESTAMPTZ = 1184;
var DUPLICATE_TABLE = "42P07";
function shownName(warehouse, stored, spellings) {
  if (warehouse === "snowflake") return (0, import_sql_dialect_titles_shared.swappedCase)(stored);
  return warehouse !== "redshift" && spellings.find((spelling) => spelling.toLowerCase() === stored) || stored;
}
var StatementHost = class {
  constructor(session, queries) {
    this.session = session;
    this.queries = queries;
  }
  session;
  queries;
  /** That of the last statement that was not skipped. */
  result = { columns: [], rows: [], command: "SET", rowCount: null };
  /** The translations so far, by which an error finds its way back. */
  pieces = [];
  async query(query, options) {
    const translated = await this.queries.translate(query, options);
    this.pieces.push(translated);
    return translated;
  }
  /** As `query`, for SQL that may be a filled stencil. */
  async filling(query, stencil) {
    const [sql] = stencil ? await this.queries.translateStencils([stencil]) : [];
    if (sql === void 0) return (await this.query(query)).sql;
    this.pieces.push({ sql, originOf: () => void 0 });
    return sql;
  }
  async expression(expression, table) {
    return this.queries.expression(expression, table && this.tableOf(table));
  }
  async columnType(written) {
    const { translator } = this.queries;
    return written.read((sql) => translator.columnType(translator.dialect.typeOf(translator.parser.type(sql)))).sql;
  }
  nameOf(table) {
    return this.queries.names.sqlOf(this.tableOf(table));
  }
  schemaOfTable(table) {
    return this.queries.names.schemaOf(this.tableOf(table));
  }
  schemaOf(schema) {
    return this.schemaOfTable({ ...schema, text: import_dialects_statements_alter_shared.text`${schema.text}.any_table` }) ?? schema.stored;
  }
  temporaryName(table) {
    return this.queries.names.addTemporary(this.tableOf(table));
  }
  async columnsOf(table) {
    const name = this.nameOf(table);
    const columns = (await (0, import_run_translation_catalog_shared.readColumns)(this.session.connection, [name])).get(name);
    if (columns) return columns;
    throw new import_sql_errors_shared.InvalidSql(`relation "${table.stored}" does not exist`, "42P01", table.text.originOf(0));
  }
  kindOf(sqlName) {
    return (0, import_run_translation_catalog_shared.readKind)(this.session.connection, sqlName);
  }
  async makesAnew(work) {
    if (this.session.connection.catalogVersion?.() === void 0) return false;
    try {
      await work();
      return true;
    } catch (error) {
      if (error instanceof import_database_errors_shared.SqlError && error.fields.code === DUPLICATE_TABLE) return false;
      throw error;
    }
  }
  async run(sql) {
    await this.queries.installer.install((0, import_dialects_rules_routines_shared.routinesIn)(sql));
    this.result = await this.session.connection.query(sql);
  }
  async fetch({ sql, columns, spellings }) {
    const { dialect } = this.queries.translator;
    const result = await this.session.connection.query(sql);
    const described = result.columns.map((column, place) => ({
      // A `zoned` is stored as the text of a timestamp with its offset.
      typeOid: columns[place]?.type === "zoned" ? TIMESTAMPTZ : column.typeOid,
      name: shownName(dialect.name, column.name, spellings),
      typeName: dialect.nameOf(columns[place]?.type ?? "text")
    }));
    this.result = { ...result, columns: described };
  }
  async setVariables(names, query) {
    const { sql, columns } = await this.query(query);
    const { rows } = await this.session.connection.query(sql);
    if (columns.length !== names.length || rows.length > 1)
      throw new import_sql_errors_shared.UnsupportedSql("Only one row with a value for each variable can be assigned.", query.originOf(0));
    for (const [place, { type }] of columns.entries())
      this.queries.variables.set(names[place] ?? "", type, rows[0]?.[place] ?? null);
  }
  typeOfVariable(name) {
    const variable = this.queries.variables.get(name);
    return variable && this.queries.translator.dialect.nameOf(variable.type);
  }
  async defineFunction(definition, statement) {
    const { name, isTemporary } = definition;
    const schema = isTemporary ? "pg_temp" : this.schemaOfTable(name) ?? "public";
    this.result = await this.session.connection.query(this.queries.functions.storingSql(schema, definition, statement));
  }
  useSchema(schema) {
    this.queries.names.defaultSchema = this.schemaOf(schema);
  }
  begin() {
    return this.session.begin();
  }
  commit() {
    return this.session.commit();
  }
  tableOf({ text: written, stored }) {
    return { ...this.queries.tableNamed(written), name: stored };
  }
};
var EXTERNAL_TABLES = "svv_external_tables";
var SYSTEM_VIEWS = /* @__PURE__ */ new Map([
  ["svv_tables", "tables"],
  ["svv_columns", "columns"]
]);
var TABLE = ["table_catalog", "table_schema", "table_name"];
var VIEWS = {
  schemata: ["catalog_name", "schema_name"],
  tables: [...TABLE, "table_type"],
  views: TABLE,
  [EXTERNAL_TABLES]: ["redshift_database_name", "schemaname", "tablename"],
  columns: [...TABLE, "column_name", "ordinal_position", "is_nullable", "data_type"].concat([
    "character_maximum_length",
    "numeric_precision",
    "numeric_scale"
  ])
};
var NUMBERS = ["ordinal_position", "character_maximum_length", "numeric_precision", "numeric_scale"];
var ENTRIES = `
  select nspname, relname, relkind, attname, pg_catalog.format_type(atttypid, atttypmod), ${import_run_translation_type_names_shared.REMEMBERED_TYPE}, attnotnull,
    row_number() over (partition by attrelid order by attnum)
  from pg_catalog.pg_namespace
  left join pg_catalog.pg_class on relnamespace = pg_namespace.oid and relkind in ('r', 'p', 'v', 'm')
  left join pg_catalog.pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
  where ${import_run_base_objects_shared.IS_PROJECT_SCHEMA} order by nspname, relname, attnum`;
function isInformationSchema({ schema, name }) {
  return schema?.toLowerCase() === "information_schema" || name === EXTERNAL_TABLES || SYSTEM_VIEWS.has(name);
}
function tableType(dialect, relkind) {
  if (relkind === "v") return "VIEW";
  if (relkind === "m") return "MATERIALIZED VIEW";
  return dialect.name === "databricks" ? "MANAGED" : "BASE TABLE";
}
function dataType(dialect, name) {
  if (dialect.name !== "snowflake" && dialect.name !== "redshift") return name;
  const [bare = name] = name.split("(");
  return dialect.name === "snowflake" && bare.toUpperCase() === "VARCHAR" ? "TEXT" : bare;
}
function entryOf(dialect, row) {
  const [stored, table, relkind, column, formatted, remembered, isNotNull, place] = row;
  const shown = (name = "") => dialect.name === "snowflake" ? (0, import_sql_dialect_titles_shared.swappedCase)(name) : name;
  const [schema, database = import_sql_stored_names_shared.HOME_DATABASE] = (stored === "public" ? (0, import_sql_stored_names_shared.homeSchema)(dialect.name) : stored ?? "").split(".").reverse();
  const type = (0, import_dialects_types_shared.typeOfColumn)(formatted ?? "", remembered);
  const { kind, precision, scale } = (0, import_dialects_types_shared.shapeOf)(type);
  const isWide = kind === "int" && dialect.name === "snowflake";
  return {
    catalog_name: shown(database),
    schema_name: shown(schema),
    table_catalog: shown(database),
    table_schema: shown(schema),
    table_name: table && shown(table),
    table_type: tableType(dialect, relkind),
    column_name: column && shown(column),
    ordinal_position: Number(place),
    is_nullable: isNotNull === "t" ? "NO" : "YES",
    data_type: dataType(dialect, dialect.nameOf(type)),
    numeric_precision: isWide ? 38 : precision,
    numeric_scale: kind === "int" ? 0 : scale
  };
}
function isWithin(dialect, { database, name }, entry) {
  const [last = import_sql_stored_names_shared.HOME_DATABASE, project = import_sql_stored_names_shared.HOME_DATABASE] = database?.toLowerCase().split(".").reverse() ?? [];
  const [catalog, schema] = [entry.table_catalog, entry.table_schema].map((part) => String(part).toLowerCase());
  if (dialect.name === "duckdb" || dialect.name === "databricks" && last === "system") return true;
  if (dialect.name === "bigquery" && last.startsWith("region-")) return catalog === project;
  return dialect.name === "bigquery" && name !== "schemata" ? catalog === project && schema === last : catalog === last;
}
async function readInformationSchema(connection, dialect, table) {
  const view = SYSTEM_VIEWS.get(table.name) ?? table.name.toLowerCase();
  const names = Object.hasOwn(VIEWS, view) ? VIEWS[view] : void 0;
  if (!names) throw new import_sql_errors_shared.UnsupportedSql(`\`information_schema.${view}\` is not translated.`, table.at);
  const entries = (view === EXTERNAL_TABLES ? [] : (await connection.query(ENTRIES)).rows).map((row) => entryOf(dialect, row)).filter((entry) => isWithin(dialect, { ...table, name: view }, entry)).filter((entry) => view === "schemata" || entry.table_name && (view !== "views" || entry.table_type === "VIEW"));
  const rows = new Set(entries.map((entry) => JSON.stringify(entry, [...names])));
  const columns = names.map((name) => ({ name, type: NUMBERS.includes(name) ? "int" : "text" }));
  const layout = columns.map(({ name, type }) => `${(0, import_sql_quoting_shared.quoteName)(name)} ${(0, import_dialects_types_shared.storageOf)(type)}`);
  return { sql: `(select * from jsonb_to_recordset(${(0, import_sql_quoting_shared.quoteText)(`[${[...rows]}]`)}) entries (${layout}))`, columns };
}
var Names = class {
  constructor(warehouse) {
    this.warehouse = warehouse;
  }
  warehouse;
  /** The SQL names of temporary tables that have a schema. Postgres's have none, so these are plain ones until the end. */
  sessionTables = /* @__PURE__ */ new Set();
  /** The schema of bare names, after `use schema`. */
  defaultSchema;
  temporaries = /* @__PURE__ */ new Set();
  get hasTemporaries() {
    return this.temporaries.size > 0;
  }
  /** Nothing for a bare name that Postgres is to look up. */
  schemaOf(table) {
    const { schema } = (0, import_sql_stored_names_shared.storedTable)(this.warehouse, table);
    return schema ?? (this.temporaries.has(table.name) ? void 0 : this.defaultSchema);
  }
  sqlOf(table) {
    const schema = this.schemaOf(table);
    return schema === void 0 ? (0, import_sql_quoting_shared.quoteName)(table.name) : (0, import_sql_quoting_shared.qualifiedName)(schema, table.name);
  }
  addTemporary(table) {
    const isTemporary = table.schema === void 0 && table.database === void 0;
    if (isTemporary) this.temporaries.add(table.name);
    else this.sessionTables.add(this.sqlOf(table));
    return { sql: isTemporary ? `pg_temp.${(0, import_sql_quoting_shared.quoteName)(table.name)}` : this.sqlOf(table), isTemporary };
  }
};
var Variables = class {
  constructor(warehouse) {
    this.warehouse = warehouse;
  }
  warehouse;
  /** By the name that a query has for each. */
  values = /* @__PURE__ */ new Map();
  get(name) {
    return this.values.get(this.keyOf(name));
  }
  /** `cell` is Postgres's text for the value. */
  set(name, type, cell) {
    const value = cell === null ? (0, import_dialects_rules_coercion_shared.nullOf)(type) : (0, import_dialects_rules_coercion_shared.literal)(type, cell);
    this.values.set(this.keyOf(name), type === "text" || (0, import_dialects_types_shared.kindOf)(type) === "int" ? value : { sql: value.sql, type });
  }
  /** What `getvariable('name')` stands for. */
  reader({ name, args: [given] }) {
    if (name !== "getvariable" || given?.kind !== "literal" || !this.get(given.value.toLowerCase())) return void 0;
    return {
      parameters: [{ name }],
      body: { kind: "column", qualifier: [], name: this.keyOf(given.value.toLowerCase()) }
    };
  }
  keyOf(name) {
    return this.warehouse === "snowflake" || this.warehouse === "duckdb" ? `$${name}` : name;
  }
};
var UNDEFINED_COLUMN = "42703";
var UNDEFINED_TABLE = "42P01";
var PSEUDO_COLUMNS = ["_table_suffix", "_partitiontime", "_partitiondate"];
var isRedshiftCatalog = ({ schema, name }) => schema === "pg_catalog" || schema === void 0 && /^(pg|stl|stv|svl|svv|svcs|sys)_/.test(name);
function spellingsIn(query) {
  if (query.kind === "set-operation") return query.operands.slice(0, 1).flatMap(spellingsIn);
  if (query.kind === "values") return [];
  return query.items.flatMap(({ alias, spelling, expression }) => {
    const isBareColumn = alias === void 0 && expression.kind === "column";
    return (isBareColumn ? expression.spelling?.at(-1) : spelling) ?? [];
  });
}
var QueryTranslator = class {
  constructor(connection, shared, installer) {
    this.connection = connection;
    this.shared = shared;
    this.installer = installer;
    const { translator, functions } = shared;
    this.translator = translator;
    this.functions = functions;
    this.names = new Names(translator.dialect.name);
    this.variables = new Variables(translator.dialect.name);
  }
  connection;
  shared;
  installer;
  translator;
  functions;
  names;
  variables;
  /** The latest translation of each query's text. */
  latest = /* @__PURE__ */ new Map();
  earlier(query) {
    return this.latest.get(query.sql);
  }
  async translate(text2, { rowIds, types } = {}) {
    const query = text2.read((sql) => this.translator.parser.query(sql));
    const changed = rowIds && query.kind === "select" ? query.from[0] : void 0;
    const environment = await this.environmentOf(query, text2, changed?.at);
    const translation = this.asFarAsKnown(
      query,
      () => text2.read(() => this.translator.query(query, environment, types))
    );
    await this.installer.install(translation.routines);
    if (!types) this.latest.set(text2.sql, translation.sql);
    const originOf = (offset) => text2.originOf(translation.offsetOf(offset) ?? 0);
    return { sql: translation.sql, columns: translation.columns, spellings: spellingsIn(query), originOf };
  }
  /** Each stencil's query in Postgres's SQL, and nothing where only `translate` can tell. */
  async translateStencils(stencils) {
    if (this.variables.values.size > 0 || await this.functions.read(this.connection)) return [];
    const named = stencils.map(
      (stencil) => (0, import_sql_errors_shared.unlessRefused)(() => stencil?.blanks.map(({ table }) => this.tableNamed(import_dialects_statements_alter_shared.Text.of(table))))
    );
    const stored = await this.storedTables(named.flatMap((tables) => tables ?? []));
    const translations = stencils.map((stencil, place) => {
      const tables = named[place]?.map((table) => ({ name: table.name, stored: stored.get(this.names.sqlOf(table)) }));
      return stencil && tables && (0, import_sql_errors_shared.unlessRefused)(() => this.shared.stencils.translate(stencil, tables));
    });
    await this.installer.install([...new Set(translations.flatMap((translation) => translation?.routines ?? []))]);
    return translations.map((translation) => translation?.sql);
  }
  tableNamed(name) {
    const { tableNames } = this.shared;
    const table = tableNames.get(name.sql) ?? (0, import_dialects_statements_tables_shared.tableNamed)(this.translator.parser, name);
    tableNames.set(name.sql, table);
    return table;
  }
  /** The columns of `table` are read under its own name. */
  async expression(text2, table) {
    const expression = text2.read((sql) => this.translator.parser.expression(sql));
    const environment = await this.environmentOf(expression, text2);
    const own = table && (await this.storedTables([table])).get(this.names.sqlOf(table));
    const scope = table && own ? [{ alias: table.name, table: own }] : [];
    return text2.read(() => this.translator.expression(expression, scope, environment)).sql;
  }
  /** Our `information_schema` has only some of the warehouse's columns, and Postgres's catalog only some of Redshift's. */
  asFarAsKnown(query, translate) {
    try {
      return translate();
    } catch (error) {
      const isMissing = error instanceof import_sql_errors_shared.InvalidSql && [UNDEFINED_COLUMN, UNDEFINED_TABLE].includes(error.sqlState);
      if (isMissing && this.translator.dialect.name === "redshift" && (0, import_sql_walk_shared.storedTablesIn)(query).some(isRedshiftCatalog))
        throw new import_sql_errors_shared.UnsupportedSql(`Only a part of Redshift's system tables is here: ${error.message}.`, error.at);
      const isUnknown = error instanceof import_sql_errors_shared.InvalidSql && error.sqlState === UNDEFINED_COLUMN;
      if (!isUnknown || !(0, import_sql_walk_shared.storedTablesIn)(query).some(isInformationSchema)) throw error;
      throw new import_sql_errors_shared.UnsupportedSql(`Only a part of \`information_schema\` is translated: ${error.message}.`, error.at);
    }
  }
  async storedTables(tables) {
    const names = [...new Set(tables.map((table) => this.names.sqlOf(table)))];
    const mayBeTemporary = tables.some((table) => this.names.schemaOf(table) === void 0);
    const found = mayBeTemporary ? await (0, import_run_translation_catalog_shared.readColumns)(this.connection, names) : await this.shared.columns.of(this.connection, names);
    const hasPseudoColumns = this.translator.dialect.name === "bigquery";
    return new Map(
      [...found].map(([sql, columns]) => {
        const marked = columns.map((one) => ({
          ...one,
          isHidden: hasPseudoColumns && PSEUDO_COLUMNS.includes(one.name)
        }));
        return [sql, { id: sql, sql, columns: marked }];
      })
    );
  }
  /** The table at the offset `withRowIds` has the column `ROW_ID`. */
  async environmentOf(root, text2, withRowIds) {
    const { connection, variables } = this;
    const own = await this.functions.read(connection);
    const bodies = own ? text2.read(() => bodiesCalledIn(root, own)) : [];
    const named = [root, ...bodies].flatMap(import_sql_walk_shared.storedTablesIn);
    const tables = await this.storedTables(named.filter((table) => !isInformationSchema(table)));
    for (const view of named.filter(isInformationSchema)) {
      const id = this.names.sqlOf(view);
      tables.set(id, { id, ...await readInformationSchema(connection, this.translator.dialect, view) });
    }
    const hasFunctions = own !== void 0 || variables.values.size > 0;
    return {
      catalog: (reference) => {
        const table = tables.get(this.names.sqlOf(reference));
        if (!table || withRowIds === void 0 || reference.at !== withRowIds) return table;
        return { ...table, columns: [...table.columns, { name: import_dialects_statements_alter_shared.ROW_ID, type: "text", stored: "tid", isHidden: true }] };
      },
      ...hasFunctions && { functions: (call) => variables.reader(call) ?? own?.(call) },
      variables: variables.values
    };
  }
};
function bodiesCalledIn(root, functions) {
  const seen = /* @__PURE__ */ new Set();
  const bodies = [root];
  for (const body of bodies) {
    for (const node of (0, import_sql_walk_shared.nodesIn)(body)) {
      if (node.kind !== "call" || seen.has(`${node.schema}.${node.name}`)) continue;
      seen.add(`${node.schema}.${node.name}`);
      const called = functions(node);
      if (called) bodies.push(called.body);
    }
  }
  return bodies.slice(1);
}
var LOCK = 7240315866;
var Installer = class {
  constructor(connection, installed, isInTransaction) {
    this.connection = connection;
    this.installed = installed;
    this.isInTransaction = isInTransaction;
  }
  connection;
  installed;
  isInTransaction;
  /** Those that the open transaction made, which go again if it is rolled back. */
  uncommitted = /* @__PURE__ */ new Set();
  async install(routines) {
    const missing = routines.filter(({ name }) => !this.installed.has(name) && !this.uncommitted.has(name));
    if (missing.length === 0) return;
    const isInTransaction = this.isInTransaction();
    await this.connection.query(
      [
        ...isInTransaction ? [] : ["set transaction read write"],
        `select pg_catalog.pg_advisory_xact_lock(${LOCK})`,
        // Only a new lock on a table makes Postgres look at what others committed during the wait.
        "select from pg_catalog.pg_conversion limit 0",
        `create schema if not exists ${import_dialects_rules_routines_shared.ROUTINE_SCHEMA}`,
        ...missing.map(({ definition }) => definition)
      ].join(";\n")
    );
    for (const { name } of missing) (isInTransaction ? this.uncommitted : this.installed).add(name);
  }
  endTransaction(isCommitted) {
    if (isCommitted) for (const name of this.uncommitted) this.installed.add(name);
    this.uncommitted.clear();
  }
};
var WarehouseSession = class extends import_run_session_shared.NodeSession {
  constructor(connection, shared) {
    super(connection);
    this.shared = shared;
    this.warehouse = shared.translator.dialect.name;
    this.installer = new Installer(connection, shared.installed, () => this.inTransaction);
    this.queries = new QueryTranslator(connection, shared, this.installer);
  }
  shared;
  warehouse;
  installer;
  queries;
  /** Each statement is translated once those before it have run, as it may read what they make. */
  send(sql) {
    return this.asUsers(sql, async (host) => {
      for (const command of (0, import_dialects_statements_alter_shared.statementsOf)(sql, this.warehouse).map(import_dialects_statements_alter_shared.readCommand)) await command.run(host);
      return host.result;
    });
  }
  /** Only the query is translated. One with a semicolon must fail as it does in its brackets. */
  sendInside(sql, around, stencil) {
    if (sql.includes(";")) return super.sendInside(sql, around);
    return this.asUsers(
      sql,
      async (host) => this.connection.query(await around(await host.filling(import_dialects_statements_alter_shared.Text.of(sql), stencil)))
    );
  }
  translateStencils(stencils) {
    return this.queries.translateStencils(stencils);
  }
  toPostgres(sql) {
    return this.asUsers(sql, async (host) => {
      const [only, other] = (0, import_dialects_statements_alter_shared.statementsOf)(sql, this.warehouse);
      const query = only && !other ? only.inner.text : import_dialects_statements_alter_shared.Text.of(sql);
      return this.queries.earlier(query) ?? (await host.query(query)).sql;
    });
  }
  /** Spark prints a TIMESTAMP in the session's zone, with no offset. */
  shownRows({ columns, rows }) {
    if (this.warehouse !== "databricks") return rows;
    return rows.map(
      (row) => row.map((cell, place) => cell && columns[place]?.typeOid === TIMESTAMPTZ ? cell.replace(/\+00$/, "") : cell)
    );
  }
  async commit() {
    await super.commit();
    this.installer.endTransaction(true);
  }
  async end() {
    const { sessionTables, hasTemporaries } = this.queries.names;
    await super.end();
    this.inTransaction = false;
    this.installer.endTransaction(false);
    if (hasTemporaries) await this.connection.reset();
    for (const name of sessionTables) await dropRelation(this.connection, name);
    this.queries = new QueryTranslator(this.connection, this.shared, this.installer);
  }
  async asUsers(sql, work) {
    const host = new StatementHost(this, this.queries);
    try {
      return await work(host);
    } catch (error) {
      throw usersError(error, this.warehouse, sql, host.pieces);
    }
  }
};
async function dropRelation(connection, name) {
  const kind = await (0, import_run_translation_catalog_shared.readKind)(connection, name);
  if (kind) await connection.query(`drop ${kind} ${name} cascade`);
}
var Stencils = class {
  constructor(translator) {
    this.translator = translator;
  }
  translator;
  translations = /* @__PURE__ */ new Map();
  /** The stored name of a column, if the SQL is no more than one. */
  columnNamed = (0, import_memoized_shared.memoized)((sql) => {
    const node = (0, import_sql_errors_shared.unlessRefused)(() => this.translator.parser.expression(sql));
    return node?.kind === "column" && node.qualifier.length === 0 ? node.name : void 0;
  });
  wordsIn = (0, import_memoized_shared.memoized)(
    (sql) => new Set((0, import_dialects_statements_alter_shared.statementsOf)(sql, this.translator.dialect.name).flatMap(({ words }) => words))
  );
  /** `tables` has that of each blank, with its bare name. Gives nothing where the names may matter to the meaning. */
  translate(stencil, tables) {
    const columns = [];
    const blanks = [];
    for (const [place, { name, stored }] of tables.entries()) {
      const wanted = this.columnNamed(stencil.blanks[place]?.column ?? "");
      const column = stored?.columns.find((one) => one.name === wanted);
      if (!stored || !column) return void 0;
      if (column.name === name || this.wordsIn(stencil.sql).has(column.name.toLowerCase())) return void 0;
      columns.push({ ...column, name: (0, import_run_translation_blanks_shared.blankNames)(place).column });
      blanks.push({ table: stored.sql, column: (0, import_sql_postgres_builtins_shared.emitName)(column.name) });
    }
    const key = `${JSON.stringify(columns)} ${stencil.sql}`;
    if (!this.translations.has(key))
      this.translations.set(
        key,
        (0, import_sql_errors_shared.unlessRefused)(() => this.translateBlank(stencil.sql, columns))
      );
    const translation = this.translations.get(key);
    return translation && { sql: (0, import_run_translation_blanks_shared.filled)(translation.sql, blanks), routines: translation.routines };
  }
  translateBlank(sql, columns) {
    const catalog = ({ schema, name }) => {
      const id = `${schema}.${name}`;
      const column = columns.find((_, place) => (0, import_run_translation_blanks_shared.blankNames)(place).table === id);
      return column && { id, sql: id, columns: [column] };
    };
    return this.translator.query(this.translator.parser.query(sql), { catalog });
  }
};
async function translating(database, warehouse) {
  const { engine, concurrency, reused, withholdsValues = false } = database;
  if (engine === "pg-mem") {
    throw new import_errors_shared.UserError(
      `The pg-mem engine cannot run a ${import_sql_dialect_titles_shared.DIALECT_TITLES[warehouse]} project, whose translation needs a real Postgres. Use the pglite engine, or leave \`engine\` out.`
    );
  }
  const translator = await (0, import_dialects_index_shared.loadTranslator)(warehouse);
  const functions = new Functions(translator, reused);
  const shared = {
    translator,
    installed: /* @__PURE__ */ new Set(),
    functions,
    columns: new KnownColumns(),
    stencils: new Stencils(translator),
    tableNames: /* @__PURE__ */ new Map()
  };
  return {
    engine,
    concurrency,
    reused,
    withholdsValues,
    typeNameOf: ({ type, remembered }) => translator.dialect.nameOf((0, import_dialects_types_shared.typeOfColumn)(type, remembered)),
    withConnection: (work) => database.withConnection(work),
    close: () => database.close(),
    openSession: (connection) => new WarehouseSession(connection, shared)
  };
}
