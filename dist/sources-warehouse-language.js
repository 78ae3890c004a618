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
  WarehouseLanguage: () => WarehouseLanguage,
  loadWarehouseLanguage: () => loadWarehouseLanguage
});
module.exports = stdin_exports;
var import_sources_queries_answers_shared = require("./sources-queries-answers.shared.js");
var import_sources_schema_schema_shared = require("./sources-schema-schema.shared.js");
var import_sources_facts_casts_shared = require("./sources-facts-casts.shared.js");
var import_sources_facts_fact_shared = require("./sources-facts-fact.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_sources_warehouse_kinds_shared = require("./sources-warehouse-kinds.shared.js");
var import_sources_schema_parts_shared = require("./sources-schema-parts.shared.js");
var import_sources_facts_comparisons_shared = require("./sources-facts-comparisons.shared.js");
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_sources_schema_tables_shared = require("./sources-schema-tables.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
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
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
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
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var SNAPSHOT_COLUMNS = [
  { name: "dbt_scd_id", type: "text" },
  ...["dbt_updated_at", "dbt_valid_from", "dbt_valid_to"].map((name) => ({ name, type: "unknown" }))
];
function layoutOfTable(translations, types, { columns }) {
  return translations.layoutOf(columns.map((column) => ({ name: column.name, type: types.typeOf(column) })));
}
function layoutOfNode(translations, { node }, ofQuery) {
  if (node.kind !== "snapshot") return ofQuery;
  return translations.layoutOf([...ofQuery.columns, ...SNAPSHOT_COLUMNS], ofQuery.isOpen);
}
var TYPE_ERRORS = ["42883", "42804", "42846"];
var MOST_ATTEMPTS = { column: 6, node: 60, all: 1500 };
function errorsOf(translations, tables, nodes) {
  const [base, head] = [new Map(tables), new Map(tables)];
  const errors = /* @__PURE__ */ new Map();
  for (const node of nodes) {
    const { queries, relation, onBase, onHead } = node.parsed;
    const relations = onBase ? base : head;
    for (const [place, query] of queries.entries()) {
      const { layout, problem } = translations.outcomeOf(query, (name) => relations.get(name));
      if (problem instanceof import_sql_errors_shared.InvalidSql && !errors.has(node)) errors.set(node, problem);
      if (!relation || place > 0) continue;
      const own = layoutOfNode(translations, node.parsed, layout);
      if (onBase) base.set(relation, own);
      if (onHead) head.set(relation, own);
    }
  }
  return errors;
}
function suspectsOf({ suspects, reads }, { at, sqlState }) {
  if (!TYPE_ERRORS.includes(sqlState)) return [];
  const here = suspects.filter(({ places }) => at !== void 0 && places.includes(at));
  if (here.length === 0) return reads.filter(import_sources_schema_tables_shared.isInferred);
  return [.../* @__PURE__ */ new Set([...here.flatMap(({ columns }) => columns), ...here.flatMap(({ inputs }) => inputs)])];
}
function alternativesFor(types, column) {
  const ranked = types.peers.get(column)?.ranked() ?? (0, import_sources_warehouse_kinds_shared.candidatesOf)(types.dialect).filter((kind) => (0, import_sources_warehouse_kinds_shared.familyOf)(kind) !== "jsonb");
  const own = (0, import_dialects_types_shared.kindOf)(types.typeOf(column));
  return ranked.filter((type) => (0, import_dialects_types_shared.kindOf)(type) !== own && type !== "float").slice(0, MOST_ATTEMPTS.column);
}
function correctWarehouseTypes(translations, request) {
  const { schema, nodes, mayOverrule } = request;
  if (!schema.warehouse) return { schema, refusals: /* @__PURE__ */ new Map() };
  const first = schema.warehouse;
  const layouts = new Map(schema.tables.map((table) => [table.name, layoutOfTable(translations, first, table)]));
  let best = { types: first, tables: layouts, errors: errorsOf(translations, layouts, nodes) };
  let attempts = 0;
  function mended(node, error, column, type) {
    const columns = best.types.peers.get(column)?.columns ?? [column];
    const types = best.types.with(columns, type);
    const tables = new Map(best.tables);
    for (const table of new Set(columns.map((one) => one.table)))
      tables.set(table.name, layoutOfTable(translations, types, table));
    const left = errorsOf(translations, tables, feeding(node)).get(node);
    if (left && (left.at === error.at || left.at !== void 0 && suspectsAt(node, left).includes(column)))
      return void 0;
    const errors = errorsOf(translations, tables, nodes);
    const isWorse = [...errors.keys()].some(
      (other) => !best.errors.has(other) && !(node.parsed.onBase === other.parsed.onBase && feeding(other).includes(node))
    );
    return isWorse ? void 0 : { types, tables, errors };
  }
  function suspectsAt(node, error) {
    return node.suspects.some(({ places }) => places.includes(error.at)) ? suspectsOf(node, error) : [];
  }
  const feeding = (0, import_sources_queries_answers_shared.feedersAmong)(nodes, translations.inputsOf);
  for (const node of nodes) {
    const limit = Math.min(attempts + MOST_ATTEMPTS.node, MOST_ATTEMPTS.all);
    const tried = /* @__PURE__ */ new Set();
    const mayTry = (column) => !tried.has(column) && (best.types.peers.has(column) || node.parsed.onBase && mayOverrule(column));
    for (let error = best.errors.get(node); error && attempts < limit; error = best.errors.get(node)) {
      const column = suspectsOf(node, error).find(mayTry);
      if (!column) break;
      tried.add(column);
      for (const type of alternativesFor(best.types, column)) {
        attempts++;
        const trial = mended(node, error, column, type);
        if (!trial) continue;
        best = trial;
        break;
      }
    }
  }
  const refusals = /* @__PURE__ */ new Map();
  for (const [node, error] of best.errors) {
    const suspects = suspectsOf(node, error).filter((column) => best.types.peers.has(column));
    if (node.parsed.onHead) refusals.set(node.parsed.node.id, { code: error.sqlState, at: error.at, suspects });
  }
  return { schema: { ...schema, warehouse: best.types }, refusals };
}
var OF_STRFTIME = {
  ...{ Y: "YYYY", E4Y: "YYYY", y: "YY", m: "MM", d: "DD", e: "DD", j: "DDD", b: "MON", h: "MON", B: "MONTH" },
  ...{ a: "DY", A: "DAY", H: "HH24", k: "HH24", I: "HH12", l: "HH12", M: "MI", S: "SS", p: "AM", f: "US", g: "MS" },
  ...{ F: "YYYY-MM-DD", T: "HH24:MI:SS", X: "HH24:MI:SS", R: "HH24:MI", D: "MM/DD/YY", x: "MM/DD/YY" },
  ...{ z: "TZHTZM", Ez: "TZH:TZM", Z: '"UTC"', c: "DY MON DD HH24:MI:SS YYYY", "%": "%" }
};
var OF_JAVA = {
  ...{ y: "YYYY", yy: "YY", M: "MM", MMM: "MON", MMMM: "MONTH", d: "DD", D: "DDD", E: "DY", EEEE: "DAY", a: "AM" },
  ...{ H: "HH24", h: "HH12", m: "MI", s: "SS", S: '"0"', SS: '"00"', SSS: "MS", SSSSSS: "US" },
  ...{ X: '"Z"', Z: "TZHTZM", x: "TZH:TZM", z: '"UTC"' }
};
function fromStrftime(format) {
  if (format === "%s") return "epoch";
  return format.replace(/%-?(E[*\d]?.|.)|[a-z]+/gi, (piece, code) => {
    if (code === void 0) return `"${piece}"`;
    return OF_STRFTIME[code] ?? (code.endsWith("S") ? "SS" : "1");
  });
}
function fromJava(format) {
  return format.replace(
    /'([^']*)'|([a-z])\2*/gi,
    (piece, quoted, letter) => quoted === void 0 ? OF_JAVA[piece] ?? OF_JAVA[letter] ?? "" : `"${quoted}"`
  );
}
function templateOf(warehouse, format) {
  if (format.includes("%")) return fromStrftime(format);
  if (warehouse === "databricks") return fromJava(format);
  return format.toLowerCase() === "auto" ? void 0 : format.replace(/MMMM/gi, "MONTH").replace(/FF\d?/gi, "MS");
}
function keysOf(path) {
  const steps = path.replace(/^\$/, "").matchAll(/"([^"]*)"|'([^']*)'|\[(\*)\]|([^.:/[\]"']+)/g);
  return [...steps].map(([, doubly, singly, star, bare]) => doubly ?? singly ?? (star ? "0" : bare ?? ""));
}
var constant = (literal) => ({ ...import_sources_facts_comparisons_shared.UNTRACED, literal });
var like = (name, ...places) => (recorder, _, call) => {
  const args = places.length > 0 ? places.map((place) => call.args[place] ?? import_sources_facts_comparisons_shared.UNTRACED) : call.args;
  return (0, import_sources_facts_casts_shared.traceCall)(recorder, { ...call, name, args });
};
var sinceEpoch = (perSecond) => (recorder, count) => {
  const { columns, factor } = (0, import_sources_facts_comparisons_shared.scaled)(count, 1);
  recorder.add(columns, { kind: "parsed", content: "integer", template: "epoch", perSecond: perSecond / factor });
  recorder.vote(count.typedBy, "integer", "cast");
  return (0, import_sources_facts_comparisons_shared.computed)([count], "timestamp");
};
var converting = (warehouse, kind, valueAt = 0) => (recorder, _, call) => {
  const [value = import_sources_facts_comparisons_shared.UNTRACED, format] = [call.args[valueAt], call.args[1 - valueAt]];
  if (!(0, import_sources_kinds_shared.isMoment)(kind) && kind !== "time") return (0, import_sources_facts_casts_shared.castTo)(recorder, value, kind);
  if ((0, import_sources_kinds_shared.isNumber)(format?.kind)) return sinceEpoch(10 ** Number(format?.literal ?? 0))(recorder, value, call);
  const template = format?.literal === void 0 ? void 0 : templateOf(warehouse, format.literal);
  if (template === "epoch" || !format && (value.scale || (0, import_sources_kinds_shared.isNumber)(value.kind)))
    return sinceEpoch(1)(recorder, value, call);
  if (template === void 0) return (0, import_sources_facts_casts_shared.castTo)(recorder, value, kind);
  recorder.vote(value.typedBy, "text", "cast");
  recorder.convert(value, { kind: "parsed", content: kind, template, perSecond: 1 });
  return (0, import_sources_facts_comparisons_shared.converted)(value, kind);
};
var constructing = (kind) => (recorder, value, call) => {
  const [, second, third] = call.args;
  if (second && !third && !(0, import_sources_kinds_shared.isMoment)(second.kind) && second.kind !== "time") (0, import_sources_facts_casts_shared.recordZone)(recorder, second);
  if (!third && second?.kind !== "time") return (0, import_sources_facts_casts_shared.castTo)(recorder, value, kind);
  if (third && kind !== "time") {
    recorder.add(value.carries, { kind: "kept", side: "least", bound: 2e3 });
    for (const [part, bound] of [
      [value, 9999],
      [second, 12],
      [third, 28]
    ])
      recorder.add(part?.carries ?? [], { kind: "allowed", side: "most", bound, filtered: [] });
  }
  return (0, import_sources_facts_casts_shared.resultOf)(call);
};
var atPath = (recorder, whole, { args: [, path], gives = "text" }) => (0, import_sources_facts_comparisons_shared.memberAt)(recorder, whole, keysOf(path ? path.literal ?? "key" : "$"), gives);
var arrayAtPath = (recorder, whole, call) => {
  const array = atPath(recorder, whole, call);
  return { ...array, element: (0, import_sources_facts_comparisons_shared.memberAt)(recorder, array, [import_sources_facts_comparisons_shared.ITEM], "text") };
};
var atKeys = (recorder, whole, { args: [, ...keys], gives = "text" }) => {
  const path = keys.flatMap(({ kind, literal = "key" }) => kind === "boolean" ? [] : literal);
  return (0, import_sources_facts_comparisons_shared.memberAt)(recorder, whole, path, gives);
};
var splitting = (recorder, whole, call) => {
  const [, separator = constant(",")] = call.args;
  const piece = (place) => (0, import_sources_facts_casts_shared.traceCall)(recorder, { ...call, name: "split_part", args: [whole, separator, constant(String(Number(place) + 1))] });
  return { ...(0, import_sources_facts_casts_shared.resultOf)(call), element: (0, import_sources_facts_comparisons_shared.computed)([whole], "text"), fields: piece };
};
var gathering = (_, value, call) => ({
  ...(0, import_sources_facts_casts_shared.resultOf)(call),
  element: { ...value, literal: void 0, regrouped: true }
});
var containing = (recorder, text, call) => {
  const part = call.args[1]?.literal;
  if (part !== void 0) (0, import_sources_facts_comparisons_shared.recordValue)(recorder, text, part, call.keeps);
  return (0, import_sources_facts_casts_shared.resultOf)(call);
};
var ofArray = (recorder, array, call) => {
  (0, import_sources_facts_comparisons_shared.memberAt)(recorder, array, [import_sources_facts_comparisons_shared.ITEM], "text");
  return (0, import_sources_facts_casts_shared.resultOf)(call);
};
var dividing = (recorder, _, call) => {
  const [, divisor = import_sources_facts_comparisons_shared.UNTRACED] = call.args;
  if (!divisor.isGuarded) recorder.add(divisor.carries, { kind: "divisor" });
  return (0, import_sources_facts_casts_shared.resultOf)(call);
};
var ofTimeUnit = (name) => (recorder, first, call) => (first.literal === void 0 ? like(name, 1, 0) : like(name))(recorder, first, call);
var difference = (recorder, first, call) => {
  const [, second = import_sources_facts_comparisons_shared.UNTRACED, third = import_sources_facts_comparisons_shared.UNTRACED] = call.args;
  if (first.literal !== void 0 && !first.kind) recorder.order(second, third);
  else recorder.order(second, first);
  return (0, import_sources_facts_casts_shared.resultOf)(call);
};
var now = (kind) => () => ({ ...import_sources_facts_comparisons_shared.UNTRACED, kind, isNow: true });
var zoned = (placesOf) => (recorder, _, call) => {
  for (const place of placesOf(call.args.length)) (0, import_sources_facts_casts_shared.recordZone)(recorder, call.args[place] ?? import_sources_facts_comparisons_shared.UNTRACED);
  return (0, import_sources_facts_casts_shared.resultOf)(call);
};
var calendar = (recorder, _, call) => {
  const day = like("generate_series")(recorder, import_sources_facts_comparisons_shared.UNTRACED, call);
  return { ...(0, import_sources_facts_casts_shared.resultOf)(call), element: { ...day, kind: call.name === "generate_date_array" ? "date" : day.kind } };
};
var keyed = (recorder, key, call) => {
  if (!key.regrouped && key.carries.length === 1) recorder.add(key.carries, { kind: "narrowed", unless: [] });
  return (0, import_sources_facts_casts_shared.resultOf)(call);
};
var reading = (pattern) => (recorder, text, call) => {
  recorder.add((0, import_sources_facts_comparisons_shared.heldBy)(text), { kind: "pattern", pattern, role: "rule" });
  return (0, import_sources_facts_casts_shared.resultOf)(call);
};
var ofPoint = reading("POINT\\([1-8]\\d [1-8]\\d\\)");
var ofDegrees = (recorder, _, call) => {
  recorder.add(call.args.flatMap(import_sources_facts_comparisons_shared.heldBy), { kind: "allowed", side: "most", bound: 89, filtered: [] });
  return (0, import_sources_facts_casts_shared.resultOf)(call);
};
var toChar = (recorder, value, call) => call.args.length > 1 ? like("to_char")(recorder, value, call) : (0, import_sources_facts_comparisons_shared.converted)(value, "text");
function handlersOf(warehouse) {
  const withTry = (names) => names.replace(/\S+/g, "$& try_$&");
  const to = (kind, valueAt = 0) => converting(warehouse, kind, valueAt);
  return (0, import_sources_facts_casts_shared.byName)({
    trim: like("btrim"),
    lcase: like("lower"),
    ucase: like("upper"),
    "ifnull nvl": like("coalesce"),
    len: like("length"),
    "first last arbitrary max_by min_by arg_max arg_min mode median": like("any_value"),
    "regexp_contains regexp rlike regexp_matches regexp_full_match": like("regexp_like"),
    "regexp_extract regexp_extract_all": like("regexp_substr"),
    "starts_with ends_with startswith endswith contains contains_substr": containing,
    "split string_split str_split split_to_array strtok_to_array": splitting,
    "array_agg arrayagg collect_list collect_set list": gathering,
    "array_length array_size array_to_string": ofArray,
    "mod div pmod": dividing,
    "to_char to_varchar": toChar,
    [withTry("to_date")]: to("date"),
    [withTry("to_timestamp to_timestamp_ntz to_timestamp_ltz to_timestamp_tz strptime")]: to("timestamp"),
    [withTry("to_time")]: to("time"),
    [withTry("to_number to_numeric to_decimal to_double")]: to("numeric"),
    [withTry("to_boolean")]: to("boolean"),
    [withTry("parse_json json_parse from_json")]: (recorder, text) => (0, import_sources_facts_casts_shared.castTo)(recorder, text, "jsonb"),
    ...warehouse === "databricks" && {
      "int bigint smallint tinyint": to("integer"),
      "double float decimal": to("numeric"),
      boolean: to("boolean")
    },
    "from_utc_timestamp to_utc_timestamp": zoned(() => [1]),
    convert_timezone: zoned((count) => count > 2 ? [0, 1] : [0]),
    "generate_date_array generate_timestamp_array sequence": calendar,
    "object_agg map_agg json_group_object": keyed,
    "st_geogfromtext st_geogfrom st_geomfromtext st_geographyfromwkt to_geography try_to_geography to_geometry": ofPoint,
    "parse_url try_parse_url net.host net.reg_domain net.public_suffix": reading(
      "https://www\\.[a-z]{5}\\.com/[a-z]{4}\\?utm_source=[a-z]{4}"
    ),
    "parse_ip net.ip_from_string net.safe_ip_from_string": reading("192\\.0\\.2\\.1\\d[0-9]"),
    [withTry("hex_decode_string hex_decode_binary from_hex unhex")]: reading("6[1-9]6[1-9]6[1-9]6[1-9]"),
    [withTry("base64_decode_string base64_decode_binary from_base64 unbase64")]: reading(
      "Y[WX][FJNR][h-v]Y[WX][FJNR][h-v]"
    ),
    "st_geogpoint st_makepoint st_point": ofDegrees,
    "unix_timestamp to_unix_timestamp": (recorder, text, call) => (0, import_sources_facts_comparisons_shared.computed)([to("timestamp")(recorder, text, call)]),
    parse_date: to("date", 1),
    "parse_timestamp parse_datetime": to("timestamp", 1),
    parse_time: to("time", 1),
    date: warehouse === "snowflake" ? to("date") : constructing("date"),
    "date_from_parts make_date": constructing("date"),
    "timestamp datetime": constructing("timestamp"),
    "timestamp_seconds from_unixtime": sinceEpoch(1),
    "timestamp_millis epoch_ms": sinceEpoch(1e3),
    timestamp_micros: sinceEpoch(1e6),
    "date_trunc timestamp_trunc datetime_trunc": ofTimeUnit("date_trunc"),
    "date_part datepart": ofTimeUnit("date_part"),
    year: (recorder, moment, call) => (0, import_sources_facts_casts_shared.traceCall)(recorder, { ...call, name: "date_part", args: [constant("year"), moment] }),
    "datediff date_diff timestampdiff timestamp_diff datetime_diff": difference,
    "getdate sysdate current_datetime": now("timestamp"),
    today: now("date"),
    "json_extract json_extract_scalar json_extract_string json_value json_query get_json_object get_path": atPath,
    [withTry("variant_get")]: atPath,
    "json_extract_array json_query_array json_value_array json_extract_string_array": arrayAtPath,
    json_extract_path_text: warehouse === "redshift" ? atKeys : atPath,
    json_extract_array_element_text: atKeys,
    ...warehouse === "snowflake" && { get: atKeys },
    "object_keys json_keys json_object_keys": (recorder, whole, call) => {
      (0, import_sources_facts_comparisons_shared.memberAt)(recorder, whole, [import_sources_facts_comparisons_shared.ENTRY.value], "text");
      return { ...(0, import_sources_facts_casts_shared.resultOf)(call), element: (0, import_sources_facts_comparisons_shared.memberAt)(recorder, whole, [import_sources_facts_comparisons_shared.ENTRY.key], "text") };
    }
  });
}
function callTracer(warehouse) {
  const handlers = handlersOf(warehouse);
  return (recorder, call) => handlers.get(call.name)?.(recorder, call.args[0] ?? import_sources_facts_comparisons_shared.UNTRACED, call) ?? (0, import_sources_facts_casts_shared.traceCall)(recorder, call);
}
var WarehouseSandbox = class _WarehouseSandbox {
  constructor(connection, language, namespaces, { tables, warehouse }) {
    this.connection = connection;
    this.language = language;
    this.namespaces = namespaces;
    for (const table of tables)
      this.relations.set(table.name, () => warehouse && layoutOfTable(language.translations, warehouse, table));
  }
  connection;
  language;
  namespaces;
  questions = [];
  asked = [];
  relations = /* @__PURE__ */ new Map();
  layouts = /* @__PURE__ */ new Map();
  made = /* @__PURE__ */ new Set();
  isOpen = false;
  static async with(language, { connection, namespaces }, schema, work) {
    const sandbox = new _WarehouseSandbox(connection, language, namespaces, schema);
    try {
      return await work(sandbox);
    } finally {
      if (sandbox.isOpen) await connection.query("rollback");
    }
  }
  add(parsed) {
    const [{ translations }, { relation, queries }] = [this.language, parsed];
    const [query] = queries;
    if (!relation || !query || this.relations.has(relation)) return;
    this.relations.set(
      relation,
      () => layoutOfNode(translations, parsed, translations.outcomeOf(query, this.layoutAt).layout)
    );
  }
  async query(sql) {
    const { parser, translator, translations } = this.language;
    const query = parser.query(sql);
    if (!query) {
      const deleted = (0, import_sources_queries_answers_shared.rowsDeletedBy)(sql, parser);
      if (deleted) this.asked.push(deleted);
      return import_sources_queries_answers_shared.NOT_RUN;
    }
    this.questions.push(() => false);
    const readsTable = translations.inputsOf(query).some((name) => this.relations.has(name));
    if (readsTable) this.asked.push(query);
    const translation = translator.query(query, { catalog: translations.catalogOf(this.layoutAt) });
    await this.make(translations.inputsOf(query));
    const routines = translation.routines.map(({ definition }) => definition);
    const result = await this.ask(
      [`create schema if not exists ${import_dialects_rules_routines_shared.ROUTINE_SCHEMA}`, ...routines].join(";\n"),
      translation.sql
    );
    return readsTable ? (0, import_sources_queries_answers_shared.withAnswers)(query, result) : result;
  }
  /** The adapter's own questions to Postgres's catalog, which name a table or else list a schema. */
  async stored(sql) {
    const isNamed = (name) => sql.includes(`'${name}'`) || sql.includes(`."${name}"`);
    this.questions.push(isNamed);
    await this.make([...this.relations.keys()].filter((name) => isNamed((0, import_sources_queries_answers_shared.ownName)(name))));
    return this.ask(sql);
  }
  async begin() {
  }
  async commit() {
  }
  layoutAt = (name) => {
    if (!this.layouts.has(name) && this.relations.has(name)) {
      this.layouts.set(name, void 0);
      this.layouts.set(name, this.relations.get(name)?.());
    }
    return this.layouts.get(name);
  };
  async ask(...statements) {
    try {
      for (const sql of statements.slice(0, -1)) await this.connection.query(sql);
      return await this.connection.query(statements.at(-1) ?? "");
    } finally {
      await this.connection.query("rollback to sound");
    }
  }
  async make(names) {
    if (!this.isOpen) {
      this.isOpen = true;
      const schemas = [...this.namespaces].map((name) => `create schema if not exists ${(0, import_sql_quoting_shared.quoteName)(name)}`);
      await this.connection.query(["begin", ...schemas, "savepoint sound"].join(";\n"));
    }
    for (const name of names) {
      const layout = this.made.has(name) ? void 0 : this.layoutAt(name);
      if (!layout) continue;
      this.made.add(name);
      const types = new Map(layout.columns.map((column) => [column.name, (0, import_dialects_columns_shared.columnTypeOf)(column.type)]));
      const columns = [...types].map(([column, type]) => `${(0, import_sql_quoting_shared.quoteName)(column)} ${type}`);
      await this.ask(
        `${(0, import_sources_warehouse_kinds_shared.withDomains)(`create table if not exists ${name} (${columns.join(", ")})`)}; release sound; savepoint sound`
      );
    }
  }
};
var PRICE = { widened: 0, safe: 1, unsafe: 2, untranslated: 3 };
var OPEN_TYPES = { array: "array<unknown>", map: "map<unknown, unknown>" };
function areAlike(one, other) {
  const families = [(0, import_sources_warehouse_kinds_shared.familyOf)(one), (0, import_sources_warehouse_kinds_shared.familyOf)(other)];
  return (0, import_dialects_types_shared.kindOf)(one) === (0, import_dialects_types_shared.kindOf)(other) || families.every(import_sources_kinds_shared.isNumber) || families.every(import_sources_kinds_shared.isMoment);
}
function priceOf(from, to) {
  if (areAlike(from, to) || from === "json" && (0, import_dialects_types_shared.isNested)(to)) return PRICE.widened;
  return from === "json" || (0, import_dialects_types_shared.kindOf)(from) === "text" ? PRICE.unsafe : PRICE.safe;
}
function argumentOf({ type, name, literal, isLambda }) {
  const value = { sql: "_", type, constant: literal };
  return { name, value: isLambda ? { ...value, apply: () => ({ sql: "_", type: "unknown" }) } : value };
}
function contentBeside(direct) {
  const text = direct.find(({ kind }) => kind === "text");
  const families = direct.map(({ kind }) => (0, import_sources_warehouse_kinds_shared.familyOf)(kind));
  if (!text || (0, import_sources_warehouse_kinds_shared.familyOf)(text.result ?? "text") === "text" || families.includes("boolean")) return void 0;
  return families.some(import_sources_kinds_shared.isMoment) ? "timestamp" : families.some(import_sources_kinds_shared.isNumber) ? "numeric" : void 0;
}
var Signatures = class {
  constructor(caller) {
    this.caller = caller;
    this.candidates = (0, import_sources_warehouse_kinds_shared.candidatesOf)(caller.dialect);
  }
  caller;
  candidates;
  known = /* @__PURE__ */ new Map();
  /** Nothing for a call that no overload fits. */
  of(name, types) {
    const key = JSON.stringify([name, types]);
    if (!this.known.has(key)) this.known.set(key, this.read(name, types.map(argumentOf)));
    return this.known.get(key);
  }
  best(name, args) {
    const { overloads } = this.caller;
    return overloads.matches(overloads.named(name), args)[0];
  }
  /** A rule has the last word on its result, and may refuse what its signature lets in. */
  resultOf(name, match) {
    const over = match.overload.form === "window" ? { partitionBy: [], orderBy: [] } : void 0;
    try {
      return this.caller.apply(name, match, { over }).type;
    } catch (error) {
      return error instanceof import_sql_errors_shared.InvalidSql ? "refused" : void 0;
    }
  }
  read(name, args) {
    const best = this.best(name, args);
    if (!best) return void 0;
    const isShared = (variable2) => best.args.filter(({ pattern }) => pattern === variable2).length > 1;
    const shared = [...best.variables.keys()].filter(isShared);
    const results = /* @__PURE__ */ new Set();
    const demands = args.map(({ value }, place) => {
      const pattern = best.args.find((arg) => arg.value === value)?.pattern ?? "any";
      if (shared.includes(pattern)) return { variable: pattern };
      if (value.apply || value.constant !== void 0) return {};
      if (value.type === "unknown")
        return { ...this.demandOf(this.attempts(name, args, place), results), isForDates: pattern === "date" };
      const isConverted = ["text", "json"].includes((0, import_dialects_types_shared.kindOf)(value.type));
      return isConverted ? { content: this.demandOf(this.attempts(name, args, place), /* @__PURE__ */ new Set()).content } : {};
    });
    const variable = shared.find((own) => own === best.overload.returns);
    const declared = (0, import_dialects_index_shared.instantiated)(best.overload.returns, best.variables);
    return {
      demands,
      results: results.size > 0 ? [...results] : [declared.startsWith("$") ? "unknown" : declared],
      variable
    };
  }
  attempts(name, args, place) {
    const all = this.candidates.flatMap((kind) => {
      const value = { sql: "_", type: OPEN_TYPES[kind] ?? kind };
      const match = this.best(name, args.with(place, { name: args[place]?.name, value }));
      const type = match?.args.find((arg) => arg.value === value)?.type;
      return match && type !== void 0 ? { kind, type, result: this.resultOf(name, match) } : [];
    });
    const taken = all.filter(({ result }) => result !== "refused");
    if (taken.some(({ result }) => result !== void 0)) return taken;
    return all.map((attempt) => ({ ...attempt, result: "unknown" }));
  }
  /** Adds the results of the attempts that need no conversion to `results`. */
  demandOf(attempts, results) {
    const prices = new Map(
      attempts.map(({ kind, type, result }) => [kind, result === void 0 ? PRICE.untranslated : priceOf(kind, type)])
    );
    const directOnes = () => attempts.filter(({ kind }) => prices.get(kind) === PRICE.widened);
    const text = attempts.find(({ kind }) => kind === "text");
    const content = text && prices.get("text") === PRICE.unsafe ? (0, import_sources_warehouse_kinds_shared.familyOf)(text.type) : contentBeside(directOnes());
    if (content) {
      for (const kind of ["text", "json"]) if (prices.get(kind) === PRICE.widened) prices.set(kind, PRICE.unsafe);
    }
    const direct = directOnes();
    for (const { result = "unknown" } of direct) results.add(result);
    const varies = new Set(direct.map(({ result = "" }) => (0, import_dialects_types_shared.kindOf)(result))).size > 1;
    const isFollowed = varies && direct.every(({ kind, result = "" }) => areAlike(kind, result));
    return { prices: direct.length < this.candidates.length ? prices : void 0, content, isFollowed };
  }
};
var OPEN = [[]];
var Translations = class {
  constructor(translator, sqlNameOf, inputsOf) {
    this.translator = translator;
    this.sqlNameOf = sqlNameOf;
    this.inputsOf = inputsOf;
  }
  translator;
  sqlNameOf;
  inputsOf;
  layouts = /* @__PURE__ */ new Map();
  outcomes = /* @__PURE__ */ new Map();
  layoutOf(given, isOpen = false) {
    const key = `${isOpen} ${given.map(({ name, type }) => `${name}\0${type}`).join("\0")}`;
    const known = this.layouts.get(key);
    if (known) return known;
    const layout = { id: this.layouts.size, columns: given.map(({ name, type }) => ({ name, type })), isOpen };
    this.layouts.set(key, layout);
    return layout;
  }
  catalogOf(layoutAt) {
    return (table) => {
      const id = this.sqlNameOf(table);
      const layout = layoutAt(id);
      return layout && { id, sql: id, columns: layout.columns, ...layout.isOpen && { wildcards: OPEN } };
    };
  }
  outcomeOf(query, layoutAt) {
    const inputs = new Map(this.inputsOf(query).map((name) => [name, layoutAt(name)]));
    const key = [...inputs.values()].map((layout) => layout?.id).join();
    const known = this.outcomes.get(query) ?? /* @__PURE__ */ new Map();
    const outcome = known.get(key) ?? this.translate(query, inputs);
    this.outcomes.set(query, known.set(key, outcome));
    return outcome;
  }
  translate(query, inputs) {
    const catalog = this.catalogOf((name) => inputs.get(name));
    let problem;
    try {
      const { columns: columns2, sql } = this.translator.query(query, { catalog });
      if (![...inputs.values()].some((layout) => layout?.isOpen)) return { layout: this.layoutOf(columns2), sql };
    } catch (error) {
      if (error instanceof import_sql_errors_shared.SqlProblem) problem = error;
    }
    const { columns, wildcards } = this.translator.bind(query, catalog).output;
    return { layout: this.layoutOf(columns, wildcards.length > 0), problem };
  }
};
var REFUSED = { onBase: 1e6, onHead: 1e3 };
var OTHERS_CONVERTED = 4;
var PSEUDO_COLUMNS = { _table_suffix: "text", _file_name: "text" };
function priceOfMeeting(dialect, kind, { type, literal }) {
  if ((0, import_dialects_types_shared.isNested)(kind) || (0, import_dialects_types_shared.isNested)(type)) {
    if (kind === "json") return dialect.coercions.implicit.json?.includes((0, import_dialects_types_shared.kindOf)(type)) ? 0 : void 0;
    return kind === (0, import_dialects_types_shared.kindOf)(type) ? 0 : void 0;
  }
  const common = (0, import_dialects_rules_coercion_shared.commonType)(dialect.coercions, [{ type: kind }, { type, constant: literal }]);
  if (common === void 0) return void 0;
  if (literal === void 0 && (0, import_dialects_types_shared.kindOf)(type) === "text" && (0, import_dialects_types_shared.kindOf)(common) !== "text") return OTHERS_CONVERTED;
  if (literal === void 0 || (0, import_dialects_types_shared.kindOf)(type) !== "text") return Math.max(priceOf(kind, type), priceOf(kind, common));
  const family = (0, import_sources_warehouse_kinds_shared.familyOf)(kind) ?? "text";
  if (kind === "date" && (0, import_sources_kinds_shared.kindOfLiteral)(literal) === "timestamp") return 1;
  return kind === "json" || (0, import_sources_kinds_shared.fits)(literal, family) || (0, import_sources_kinds_shared.isMoment)(family) && /^\d{4}-\d/.test(literal) ? 0 : void 0;
}
function priceFor(dialect, kind, fact) {
  if (fact.kind === "taken") return fact.prices.get(kind);
  if (fact.kind === "meets") return priceOfMeeting(dialect, kind, fact);
  if (fact.kind !== "part") return 0;
  const own = fact.key === import_sources_facts_comparisons_shared.ITEM ? "array" : Object.values(import_sources_facts_comparisons_shared.ENTRY).includes(fact.key) ? "map" : "struct";
  return kind === own ? 0 : kind === "json" && own === "struct" ? 2 : void 0;
}
function rankedTypes(dialect, group, own) {
  const declared = group.columns.flatMap(({ warehouseType, name }) => warehouseType ?? PSEUDO_COLUMNS[name] ?? []);
  const facts = [...own, ...declared.map((type) => ({ kind: "meets", type, columns: [], onBase: true }))];
  const alike = [
    ...(0, import_group_shared.groupBy)(
      facts,
      (fact) => fact.kind === "meets" ? `${fact.onBase} ${fact.type} ${JSON.stringify(fact.literal)}` : fact
    ).values()
  ];
  const costOf2 = (kind) => {
    let [refusals, dearest] = [0, 0];
    for (const same of alike) {
      const fact = same[0];
      const price = priceFor(dialect, kind, fact);
      if (price === void 0) refusals += same.length * (fact.onBase ? REFUSED.onBase : REFUSED.onHead);
      else dearest = Math.max(dearest, price);
    }
    return refusals + dearest;
  };
  const met = (0, import_sources_facts_fact_shared.factsOf)(facts, "meets");
  const liked = [...declared.map(import_dialects_types_shared.kindOf), ...(0, import_sources_warehouse_kinds_shared.suiting)(dialect, (0, import_sources_facts_casts_shared.kindOfGroup)(group))];
  const all = (0, import_sources_warehouse_kinds_shared.candidatesOf)(dialect);
  const costs = [.../* @__PURE__ */ new Set([...liked.filter((kind) => all.includes(kind)), ...all])].map(
    (kind) => [kind, costOf2(kind)]
  );
  const ranked = costs.sort((one, other) => one[1] - other[1]).map(([kind]) => kind);
  const whole = (kind) => (0, import_dialects_types_shared.isNested)(kind) && met.find(({ type }) => (0, import_dialects_types_shared.kindOf)(type) === kind && !/\b(unknown|null)\b/.test(type))?.type || kind;
  return [
    ...met.filter(({ isExact, onBase, type }) => isExact && (onBase || costOf2((0, import_dialects_types_shared.kindOf)(type)) < REFUSED.onBase)).sort((one, other) => Number(other.onBase) - Number(one.onBase)).slice(0, 1).map(({ type }) => type),
    ...ranked.map(whole)
  ];
}
function groupsOf(tables, facts) {
  const parts = (0, import_sources_facts_fact_shared.factsOf)(facts, "part");
  const read = (0, import_sources_facts_fact_shared.factsByColumn)(parts);
  const all = /* @__PURE__ */ new Set([
    ...(0, import_sources_schema_tables_shared.columnsIn)(tables),
    ...parts.flatMap(({ columns, key }) => columns.map((one) => (0, import_sources_schema_parts_shared.partOf)(one, key)))
  ]);
  const known = facts.filter(({ kind }) => kind === "type" || kind === "same-type" || kind === "time-of-day");
  for (let depth = 0; ; depth++) {
    const groups = (0, import_sources_facts_casts_shared.typeGroupsOf)([...all], known);
    const keys = /* @__PURE__ */ new Map();
    const count = known.length;
    for (const group of new Set(groups.values())) {
      const own = [...new Set(group.columns.flatMap((column) => read.get(column) ?? []).map(({ key }) => key))];
      keys.set(group, own);
      for (const key of own) {
        const columns = group.columns.map((column) => (0, import_sources_schema_parts_shared.partOf)(column, key));
        const together = new Set(columns.filter(import_sources_schema_tables_shared.isInferred).map((column) => groups.get(column)));
        if (together.size <= 1 && !together.has(void 0)) continue;
        for (const column of columns) all.add(column);
        known.push({ kind: "same-type", columns, onBase: true });
      }
    }
    if (known.length === count || depth === import_sources_warehouse_kinds_shared.DEEPEST) return keys;
  }
}
function inferWarehouseTypes(dialect, tables, facts) {
  const demands = (0, import_sources_facts_fact_shared.factsByColumn)(facts.filter(({ kind }) => kind === "meets" || kind === "taken" || kind === "part"));
  const rankedFor = (0, import_memoized_shared.memoized)(
    (group) => rankedTypes(dialect, group, [...new Set(group.columns.flatMap((column) => demands.get(column) ?? []))])
  );
  const peers = /* @__PURE__ */ new Map();
  for (const [group, keys] of groupsOf(tables, facts)) {
    const columns = group.columns.filter(import_sources_schema_tables_shared.isInferred);
    const entry = { columns, keys, ranked: () => rankedFor(group) };
    for (const column of columns) peers.set(column, entry);
  }
  const contracted = /* @__PURE__ */ new Map();
  for (const { columns, type, isExact, onBase } of (0, import_sources_facts_fact_shared.factsOf)(facts, "meets").reverse())
    if (isExact && onBase && !(0, import_dialects_types_shared.isNested)(type))
      for (const column of columns.filter(import_sources_schema_tables_shared.isInferred)) contracted.set(column, type);
  const differing = [...contracted].filter(([column, type]) => peers.get(column)?.ranked()[0] !== type);
  return { tables, inferred: /* @__PURE__ */ new Map(), warehouse: new import_sources_warehouse_kinds_shared.WarehouseTypes(dialect, peers, new Map(differing)) };
}
function commonFamily(types) {
  const families = types.map(import_sources_warehouse_kinds_shared.familyOf);
  if (families.every((family) => family === families[0])) return families[0];
  if (families.every(import_sources_kinds_shared.isNumber)) return "numeric";
  return families.every(import_sources_kinds_shared.isMoment) ? "timestamp" : void 0;
}
function record(recorder, args, { demands }) {
  for (const [place, arg] of args.entries()) {
    const { typedBy, kind, suspects } = arg;
    const { prices, content, isForDates } = demands[place] ?? {};
    if (prices) recorder.add(typedBy, { kind: "taken", prices });
    if (isForDates) recorder.vote(typedBy, "date", "hint");
    if (kind === "numeric" && prices?.has("int") && !prices.has("decimal")) recorder.vote(suspects, "integer", "cast");
    if (!content || !(0, import_sources_kinds_shared.isScalar)(content)) continue;
    recorder.add((0, import_sources_facts_comparisons_shared.heldBy)(arg), { kind: "cast", content });
    if (kind !== void 0) recorder.risk(arg);
  }
  for (const variable of new Set(demands.flatMap((demand) => demand.variable ?? [])))
    recorder.unify(args.filter((_, place) => demands[place]?.variable === variable));
}
function typedCall(recorder, signatures, { name, args, types }, trace) {
  const signature = signatures.of(
    name,
    args.map(({ type: type2 = "unknown", literal }, place) => ({ ...types?.[place], type: type2, literal }))
  );
  const isOpen = args.some(({ type: type2 = "unknown" }) => type2 === "unknown");
  if (!signature) return { ...trace(void 0), type: isOpen ? "unknown" : void 0 };
  record(recorder, args, signature);
  const { demands, results, variable } = signature;
  const result = trace(commonFamily(results));
  if (!isOpen) return { ...result, type: void 0 };
  const followed = args.filter(
    (_, place) => variable ? demands[place]?.variable === variable : demands[place]?.isFollowed
  );
  if (variable || followed.length === 1) {
    const { kind, typedBy, fields, element } = (0, import_sources_facts_comparisons_shared.anyOf)(followed);
    const isKnown = followed.every(({ type: type2 }) => type2 !== "unknown");
    const suspects = (0, import_sources_facts_comparisons_shared.gather)([result, ...followed], "suspects");
    return { fields, element, ...result, kind, typedBy, suspects, type: isKnown ? void 0 : "unknown" };
  }
  const [type = "unknown"] = new Set(results.map(import_dialects_types_shared.kindOf)).size === 1 && !results.some((own) => own.includes("unknown")) ? results : [];
  return { ...result, type: results.length > 1 && (0, import_dialects_types_shared.kindOf)(type) === "array" ? "unknown" : type };
}
var VARIANT = /* @__PURE__ */ new Map([["json", 0]]);
function hasTypedParts({ typedBy, type = "unknown" }) {
  return typedBy.length > 0 && (type === "unknown" || (0, import_dialects_types_shared.isNested)(type));
}
function typedPart(recorder, whole, key) {
  recorder.add(whole.typedBy, { kind: "part", key });
  const parts = whole.typedBy.map((owner) => (0, import_sources_facts_comparisons_shared.ofColumn)((0, import_sources_schema_parts_shared.partOf)(owner, key)));
  const [only] = parts;
  const part = only && parts.length === 1 ? only : (0, import_sources_facts_comparisons_shared.anyOf)(parts);
  const { joined, regrouped, filtered, nullWith } = whole;
  return { ...part, joined, regrouped, filtered, nullWith: [...nullWith, ...part.nullWith] };
}
function partAt(recorder, whole, key, isTyped, spelling = key) {
  if (isTyped && hasTypedParts(whole)) return typedPart(recorder, whole, key);
  recorder.add(whole.typedBy, { kind: "taken", prices: VARIANT });
  return whole.carries.length > 0 ? (0, import_sources_facts_comparisons_shared.memberAt)(recorder, whole, [spelling], "jsonb") : import_sources_facts_comparisons_shared.UNTRACED;
}
function elementOf(recorder, array, isTyped) {
  return array.element ?? partAt(recorder, array, import_sources_facts_comparisons_shared.ITEM, isTyped);
}
var TEXT_OR_VARIANT = /* @__PURE__ */ new Map([
  ["text", 0],
  ["json", 0]
]);
var TEXT_OR_BYTES = new Map(["text", "bytes"].map((kind) => [kind, 0]));
var NUMBERS = new Map(["int", "decimal", "float"].map((kind) => [kind, 0]));
var MOST_ITEMS = 50;
var ELEMENT_COLUMNS = ["value", "col", "unnest"];
var openStructs = /* @__PURE__ */ new WeakMap();
function asGiven(column) {
  const { source } = column;
  const inner = source.kind === "read" ? source.column : source.kind === "merged" && source.columns[0];
  return inner ? asGiven(inner) : column;
}
var WarehouseWalk = class extends import_sources_facts_casts_shared.ExpressionWalk {
  constructor(language, binding, recorder, queries) {
    super(binding, recorder, queries);
    this.language = language;
    this.isTyped = (0, import_sources_warehouse_kinds_shared.hasStructs)(language.dialect);
    this.wildcards = new Map(binding.unresolved.map(({ node, wildcards }) => [node, wildcards]));
  }
  language;
  isTyped;
  /** The columns of table functions and the parameters of lambdas. */
  bound = /* @__PURE__ */ new Map();
  /** The structs that wildcards of this query stand for. */
  opened = /* @__PURE__ */ new Set();
  noted = /* @__PURE__ */ new Set();
  wildcards;
  value(written, keeps) {
    const node = this.binding.meaningOf(written);
    const value = super.value(node, keeps);
    if (value.type === "unknown" || value.typedBy.some(import_sources_schema_tables_shared.isInferred)) return { ...value, type: "unknown" };
    const type = value.type ?? this.binding.typeOf(node);
    const isQuoted = value.literal !== void 0 && (0, import_dialects_types_shared.kindOf)(type) === "text";
    return { ...value, type, kind: isQuoted ? value.kind : (0, import_sources_warehouse_kinds_shared.familyOf)(type) ?? value.kind };
  }
  /** Some warehouses take a number for a condition, and Redshift only a whole one. */
  condition(node, keeps) {
    const value = super.condition(node, keeps);
    if (value.typedBy.length === 0) return value;
    const { dialect } = this.language;
    const kinds = (0, import_sources_warehouse_kinds_shared.candidatesOf)(dialect).filter((type) => (0, import_dialects_rules_coercion_shared.costOf)(dialect.coercions, { type }, "bool") !== void 0);
    this.recorder.add(value.typedBy, { kind: "taken", prices: new Map(kinds.map((kind) => [kind, 0])) });
    return value;
  }
  tableFunction(item) {
    const range = this.binding.rangeOf(item);
    if (range?.call?.kind !== "call") return;
    const { name, args, argNames } = range.call;
    const input = args[Math.max(0, argNames?.indexOf("input") ?? 0)];
    if (!input || !/unnest|flatten|explode|inline/.test(name)) {
      this.value(range.call);
      return;
    }
    const whole = this.value(input);
    const path = args[argNames?.indexOf("path") ?? -1];
    const keys = path?.kind === "literal" ? keysOf(path.value) : [];
    this.bindColumns(
      range,
      keys.reduce((outer, key) => partAt(this.recorder, outer, key, false), whole)
    );
  }
  columnOfCall({ source }) {
    return this.bound.get(source) ?? import_sources_facts_comparisons_shared.UNTRACED;
  }
  noteWildcard(wildcard) {
    const struct = this.binding.structBehind(wildcard);
    if (!struct || this.noted.has(wildcard)) return;
    this.noted.add(wildcard);
    const value = this.value(struct);
    this.recorder.add(value.typedBy, { kind: "taken", prices: /* @__PURE__ */ new Map([["struct", 0]]) });
    this.open(wildcard, value);
  }
  open(wildcard, struct) {
    this.opened.add(struct);
    openStructs.set(wildcard, struct);
    if (this.binding.output.wildcards.length > 0) this.recorder.sharesStructs = true;
  }
  trace(node, keeps) {
    switch (node.kind) {
      case "column":
        return this.column(node);
      case "cast":
        return this.cast(node);
      case "field":
        return this.readAs(node, this.field(this.value(node.operand), node.name ?? "", node.spelling));
      case "subscript":
        return this.readAs(
          node,
          node.indices.reduce((whole, index) => this.index(whole, index), this.value(node.operand))
        );
      case "struct": {
        const values = this.all(node.items.map(({ expression }) => expression));
        const names = node.items.map(({ alias, expression }) => alias ?? ("name" in expression ? expression.name : ""));
        return { ...(0, import_sources_facts_comparisons_shared.computed)(values), nullWith: [], fields: (name) => values[names.indexOf(name)] };
      }
      case "array": {
        const items = this.all(node.items);
        this.recorder.unify(items);
        return { ...(0, import_sources_facts_comparisons_shared.computed)(items), nullWith: [], element: items.length > 0 ? (0, import_sources_facts_comparisons_shared.anyOf)(items) : void 0 };
      }
      case "subquery":
        return node.form === "array" ? { ...import_sources_facts_comparisons_shared.UNTRACED, element: this.queries.subquery(node.query) } : super.trace(node, keeps);
      case "quantified":
        return (0, import_sql_walk_shared.isQuery)(node.right) || node.right.kind === "array" ? super.trace(node, keeps) : this.among(node, node.right, keeps);
      default:
        return super.trace(node, keeps);
    }
  }
  call(node, keeps) {
    const { recorder, language } = this;
    const args = [];
    for (const arg of node.args) {
      const [parameter] = arg.kind === "lambda" ? this.binding.parametersOf(arg) : [];
      if (parameter && args[0]) this.bound.set(parameter, elementOf(recorder, args[0], this.isTyped));
      args.push(this.value(arg));
    }
    const ordered = this.clausesOf(node, args);
    if (node.name.startsWith("percentile")) for (const key of ordered) recorder.need(key, "numeric");
    const name = (0, import_dialects_index_shared.nameOfCall)(node);
    const types = node.args.map((arg, place) => ({ name: node.argNames?.[place], isLambda: arg.kind === "lambda" }));
    return typedCall(
      recorder,
      language.signatures,
      { name, args, types },
      (gives) => language.traceCall(recorder, { name, args, gives, keeps })
    );
  }
  needNumber(value) {
    super.needNumber(value);
    this.recorder.add(value.typedBy, { kind: "taken", prices: NUMBERS });
  }
  operate(node, left, operator, right) {
    const args = node.kind === "operation" && !node.left ? [right] : [left, right];
    const isPath = operator.startsWith("->") && right.literal !== void 0;
    return typedCall(
      this.recorder,
      this.language.signatures,
      { name: operator, args },
      (gives = "text") => isPath ? (0, import_sources_facts_comparisons_shared.memberAt)(this.recorder, left, keysOf(right.literal ?? ""), gives) : super.operate(node, left, operator, right)
    );
  }
  column(node) {
    const column = this.binding.columnOf(node);
    if (column) return this.bound.get(column) ?? this.queries.column(column);
    const struct = this.wildcards.get(node)?.flatMap((wildcard) => openStructs.get(wildcard) ?? []).at(-1);
    if (struct && !this.opened.has(struct)) this.recorder.sharesStructs = true;
    return struct ? this.field(struct, node.name) : import_sources_facts_comparisons_shared.UNTRACED;
  }
  cast(node) {
    const [operand, type] = [this.value(node.operand), this.binding.typeOf(node)];
    this.recorder.suspect([node.at], [operand]);
    if (node.safe && !this.isTyped)
      this.recorder.add(operand.typedBy, { kind: "meets", type: "text", literal: "text" });
    if ((0, import_dialects_types_shared.kindOf)(type) === "bytes") this.recorder.add(operand.typedBy, { kind: "taken", prices: TEXT_OR_BYTES });
    if ((0, import_dialects_types_shared.isNested)(type) && this.isTyped) {
      this.recorder.add(operand.typedBy, { kind: "meets", type });
      return { ...(0, import_sources_facts_comparisons_shared.computed)([operand]), type };
    }
    if (type === "int(8)") for (const bound of import_sources_warehouse_kinds_shared.TINY_INTEGER) this.recorder.add(operand.carries, bound);
    const { precision, scale, labels } = (0, import_dialects_types_shared.shapeOf)(type);
    if (labels && !node.safe) this.recorder.add(operand.carries, { kind: "accepted", values: labels, filtered: [] });
    const modifiers = [precision, scale].flatMap((count) => count === void 0 ? [] : String(count));
    return { ...(0, import_sources_facts_casts_shared.cast)(this.recorder, operand, { name: (0, import_sources_warehouse_kinds_shared.familyOf)(type) ?? "", modifiers, isArray: false }), type };
  }
  /** A member of JSON that is read as a typed field, as after `from_json`, must hold that type. */
  readAs(node, value) {
    const kind = (0, import_sources_warehouse_kinds_shared.familyOf)(this.binding.typeOf(node));
    return value.kind === "jsonb" && value.typedBy.length === 0 && kind && (0, import_sources_kinds_shared.isScalar)(kind) ? (0, import_sources_facts_casts_shared.castTo)(this.recorder, value, kind) : value;
  }
  field(whole, name, spelling = name) {
    return whole.fields?.(name) ?? partAt(this.recorder, whole, name, this.isTyped, spelling);
  }
  index(whole, { isSlice, lower, upper, access }) {
    const { recorder, isTyped } = this;
    const [index = import_sources_facts_comparisons_shared.UNTRACED] = this.all([upper ?? [], lower ?? []].flat());
    const { literal, type = "unknown" } = index;
    if (isSlice || (0, import_dialects_types_shared.kindOf)(whole.type ?? "") === "text" && access !== "path") return (0, import_sources_facts_comparisons_shared.computed)([whole]);
    if (access === "path" && isTyped) {
      recorder.add(whole.typedBy, { kind: "taken", prices: TEXT_OR_VARIANT });
      return (0, import_sources_facts_comparisons_shared.memberAt)(recorder, whole, [literal ?? "key"], "text");
    }
    if ((0, import_dialects_types_shared.kindOf)(type) !== "text") {
      recorder.need(index, "integer");
      const first = access?.endsWith("ordinal") || this.language.dialect.name === "duckdb" ? 1 : 0;
      const count = Number(literal) - first + 1;
      if (count > 1 && count <= MOST_ITEMS)
        recorder.add([...whole.typedBy, ...whole.carries], { kind: "items", count });
      if (!access?.startsWith("safe")) recorder.risk(whole);
      const piece = whole.element && whole.fields?.(String(Number(literal) - first));
      return piece ?? elementOf(recorder, whole, isTyped);
    }
    if (!isTyped || whole.typedBy.length === 0 || whole.type === "json" || this.language.dialect.name !== "databricks")
      return this.field(whole, literal?.toLowerCase() ?? "key", literal);
    (0, import_sources_facts_comparisons_shared.compare)(recorder, partAt(recorder, whole, import_sources_facts_comparisons_shared.ENTRY.key, true), "=", index, true);
    return partAt(recorder, whole, import_sources_facts_comparisons_shared.ENTRY.value, true);
  }
  /** `x in unnest(array)` */
  among(node, array, keeps) {
    const inner = array.kind === "call" && array.name === "unnest" && array.args[0] || array;
    const [subject, element] = [this.value(node.left), elementOf(this.recorder, this.value(inner), this.isTyped)];
    this.recorder.suspect([node.at], [subject, element]);
    (0, import_sources_facts_comparisons_shared.compare)(this.recorder, subject, "=", element, keeps);
    return (0, import_sources_facts_comparisons_shared.computed)([subject], "boolean");
  }
  bindColumns(range, whole) {
    const { recorder, isTyped } = this;
    const isOfEntries = this.readsKey(range);
    const part = isOfEntries ? partAt(recorder, whole, import_sources_facts_comparisons_shared.ENTRY.value, isTyped) : elementOf(recorder, whole, isTyped);
    const element = { ...part, joined: true };
    const offsetName = range.item.kind === "table-function" ? range.item.offsetName : void 0;
    const ofColumn2 = (name) => {
      if (name === offsetName) return void 0;
      if (range.value) return this.field(element, name);
      if (name === "key" && isOfEntries) return partAt(recorder, whole, import_sources_facts_comparisons_shared.ENTRY.key, isTyped);
      return ELEMENT_COLUMNS.includes(name) ? element : void 0;
    };
    for (const column of range.columns) {
      const { name, source } = asGiven(column);
      const value = column === range.value ? element : ofColumn2(name);
      if (value) this.bound.set(source, value);
    }
    if (range.value) this.bound.set(asGiven(range.value).source, element);
    for (const wildcard of range.wildcards) this.open(wildcard, element);
  }
  /** `flatten` takes an object apart where the SQL reads its `key`, and else an array. */
  readsKey(range) {
    const key = !range.value && range.columns.find(({ name }) => name === "key");
    return Boolean(key) && (0, import_sql_walk_shared.nodesIn)(this.binding.query).some((node) => node.kind === "column" && this.binding.columnOf(node) === key);
  }
};
function quietly(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof import_sql_errors_shared.SqlProblem) return void 0;
    throw error;
  }
}
var WarehouseLanguage = class {
  constructor(translator, parser) {
    this.translator = translator;
    this.parser = parser;
    this.dialect = translator.dialect;
    this.signatures = new Signatures(translator.caller);
    this.translations = new Translations(translator, this.sqlNameOf, this.inputsOf);
    this.traceCall = callTracer(this.dialect.name);
  }
  translator;
  parser;
  warehouse = this;
  dialect;
  signatures;
  translations;
  traceCall;
  correctTypes = correctWarehouseTypes;
  withSandbox = WarehouseSandbox.with;
  sqlNameOf = (table) => {
    const { schema = "public", name } = (0, import_sql_stored_names_shared.storedTable)(this.dialect.name, table);
    return (0, import_sql_quoting_shared.qualifiedName)(schema, name);
  };
  inputsOf = (0, import_sources_facts_casts_shared.inputsBy)(this.sqlNameOf);
  /** The type that a `data_type` names. Nothing for one that is not understood, or that leaves its parts out. */
  typeNamed = (0, import_memoized_shared.memoized)((dataType) => {
    if (!dataType) return void 0;
    const type = quietly(() => this.dialect.typeOf(this.translator.parser.type(dataType)));
    if (type !== void 0) return this.isWhole(type) ? type : void 0;
    const family = (0, import_sources_kinds_shared.kindOfType)((0, import_sources_declared_types_shared.inPostgres)(dataType));
    const [kind] = family ? (0, import_sources_warehouse_kinds_shared.suiting)(this.dialect, family) : [];
    return kind === void 0 || (0, import_dialects_types_shared.isNested)(kind) ? void 0 : (0, import_sources_warehouse_kinds_shared.wholeType)(this.dialect, kind);
  });
  get hasStructs() {
    return (0, import_sources_warehouse_kinds_shared.hasStructs)(this.dialect);
  }
  declared(type) {
    return type !== void 0 && this.isWhole(type) ? { warehouseType: type, declaredType: (0, import_dialects_types_shared.storageOf)(type) } : {};
  }
  /** The columns of a table that is in the database. */
  async columnsOf(connection, table) {
    const columns = (await (0, import_run_translation_catalog_shared.readColumns)(connection, [table])).get(table) ?? [];
    return columns.map(({ name, type }) => ({ name, ...this.declared(type) }));
  }
  bind(query, catalog) {
    return this.translator.bind(query, catalog);
  }
  columnName({ name, quote }) {
    const inner = /^["`](.*)["`]$/.exec(name)?.[1];
    return (0, import_sql_dialect_titles_shared.storedIdentifier)(
      this.dialect.name,
      inner ?? name,
      inner !== void 0 || quote === true || /[^\w$]/.test(name)
    );
  }
  boundType({ warehouseType }) {
    return warehouseType ?? import_sql_binder_bind_shared.UNKNOWN;
  }
  kindOfTypeName(type) {
    return (0, import_sources_warehouse_kinds_shared.familyOf)(quietly(() => this.dialect.typeOf(type)) ?? import_sql_binder_bind_shared.UNKNOWN);
  }
  kindOfDataType(dataType) {
    return (0, import_sources_warehouse_kinds_shared.familyOf)(this.typeNamed(dataType) ?? import_sql_binder_bind_shared.UNKNOWN);
  }
  walkOf(binding, recorder, queries) {
    return new WarehouseWalk(this, binding, recorder, queries);
  }
  inferTypes(tables, facts) {
    return inferWarehouseTypes(this.dialect, tables, facts);
  }
  /** The models' queries in Postgres's SQL. One that cannot be translated gives no rows. Each comes after its parents. */
  translated({ tables, warehouse }, models) {
    const { translations } = this;
    const layouts = new Map(
      tables.map((table) => [table.name, warehouse && layoutOfTable(translations, warehouse, table)])
    );
    const sqlOf = ({ parsed }) => {
      const outcome = parsed.queries[0] && translations.outcomeOf(parsed.queries[0], (name) => layouts.get(name));
      if (!outcome || !parsed.relation) return void 0;
      const layout = layoutOfNode(translations, parsed, outcome.layout);
      layouts.set(parsed.relation, layout);
      return outcome.sql ?? this.noRowsOf(layout);
    };
    return new Map(models.map((model) => [model, sqlOf(model)]));
  }
  /** The statements that make the routines which translated queries call. */
  routinesFor(queries) {
    const definitions = (0, import_dialects_rules_routines_shared.routinesIn)(queries.join("\n")).map(({ definition }) => definition);
    return [`create schema if not exists ${import_dialects_rules_routines_shared.ROUTINE_SCHEMA}`, ...definitions];
  }
  noRowsOf({ columns }) {
    const items = columns.map(
      ({ name, type }) => `null::${(0, import_dialects_columns_shared.columnTypeOf)(this.isWhole(type) ? type : "text")} as ${(0, import_sql_quoting_shared.quoteName)(name)}`
    );
    return `select ${items.join(", ")} where false`;
  }
  isWhole(type) {
    if (!(0, import_dialects_types_shared.isNested)(type)) return type !== import_sql_binder_bind_shared.UNKNOWN && type !== "null";
    const { parts } = (0, import_dialects_types_shared.shapeOf)(type);
    return parts.length > 0 && parts.every((part) => this.isWhole(part.type));
  }
};
async function loadWarehouseLanguage(warehouse, grammar = (0, import_lineage_grammar_shared.loadGrammar)(warehouse)) {
  return new WarehouseLanguage(await (0, import_dialects_index_shared.loadTranslator)(warehouse), await grammar);
}
