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
  COLUMN_CLASS: () => COLUMN_CLASS,
  Column: () => Column,
  LONGEST_NAME: () => LONGEST_NAME,
  Relation: () => Relation,
  asRelation: () => asRelation,
  graphView: () => graphView,
  nodeView: () => nodeView,
  optionalText: () => optionalText,
  relationClass: () => relationClass
});
module.exports = stdin_exports;
var import_project_config_shared = require("./project-config.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_node_crypto = require("node:crypto");
var STRINGS = ["text", "character varying", "character", "varchar"];
var DECIMALS = ["numeric", "decimal"];
var FLOATS = ["real", "float4", "float", "double precision", "float8", "double"];
var INTEGERS = "smallint integer bigint smallserial serial bigserial int2 int4 int8 serial2 serial4 serial8".split(
  " "
);
var UNLIMITED_SIZE = 256;
function numericType(type, precision, scale) {
  return precision === null || scale === null ? type : `${type}(${(0, import_jinja_access_shared.str)(precision)},${(0, import_jinja_access_shared.str)(scale)})`;
}
var stringType = (size) => `character varying(${(0, import_jinja_access_shared.str)(size)})`;
var COLUMN_TYPE_ALIASES = /* @__PURE__ */ new Map([["STRING", "TEXT"]]);
var translateType = (type) => COLUMN_TYPE_ALIASES.get(type.toUpperCase()) ?? type;
var Column = class _Column extends import_jinja_access_shared.PyObject {
  constructor(name, type, charSize = null, precision = null, scale = null) {
    super();
    this.name = name;
    this.type = type;
    this.charSize = charSize;
    this.precision = precision;
    this.scale = scale;
  }
  name;
  type;
  charSize;
  precision;
  scale;
  typeName = "PostgresColumn";
  isOneOf(types) {
    return types.includes(this.type.toLowerCase());
  }
  get stringSize() {
    if (!this.isOneOf(STRINGS))
      throw new import_jinja_access_shared.TemplateError(`string_size() was called on \`${this.name}\`, which is not text.`);
    return this.type === "text" || this.charSize === null ? UNLIMITED_SIZE : Number((0, import_jinja_access_shared.str)(this.charSize));
  }
  get dataType() {
    if (this.isOneOf(["text"]) || this.isOneOf(["character varying"]) && this.charSize === null) return this.type;
    if (this.isOneOf(STRINGS)) return stringType(this.stringSize);
    return this.isOneOf(DECIMALS) ? numericType(this.type, this.precision, this.scale) : this.type;
  }
  canExpandTo(other) {
    return other instanceof _Column && this.isOneOf(STRINGS) && other.isOneOf(STRINGS) && other.stringSize > this.stringSize;
  }
  attribute(name) {
    const isOneOf = (types) => (0, import_jinja_access_shared.builtin)(name, [], () => this.isOneOf(types));
    switch (name) {
      case "name":
      case "column":
        return this.name;
      case "dtype":
        return this.type;
      case "char_size":
        return this.charSize;
      case "numeric_precision":
        return this.precision;
      case "numeric_scale":
        return this.scale;
      case "quoted":
        return (0, import_sql_quoting_shared.quoteName)(this.name);
      case "data_type":
      case "expanded_data_type":
        return this.dataType;
      case "is_string":
        return isOneOf(STRINGS);
      case "is_numeric":
        return isOneOf(DECIMALS);
      case "is_float":
        return isOneOf(FLOATS);
      case "is_integer":
        return isOneOf(INTEGERS);
      case "is_number":
        return isOneOf([...DECIMALS, ...FLOATS, ...INTEGERS]);
      case "string_size":
        return (0, import_jinja_access_shared.builtin)(name, [], () => this.stringSize);
      case "can_expand_to":
        return (0, import_jinja_access_shared.builtin)(name, ["other_column"], (other) => this.canExpandTo(other));
      case "literal":
        return (0, import_jinja_access_shared.builtin)(name, ["value"], (value) => `${(0, import_jinja_access_shared.str)(value ?? null)}::${this.dataType}`);
      default:
        return COLUMN_CLASS.attribute(name);
    }
  }
  equals(other) {
    return other instanceof _Column && other.toRepr() === this.toRepr();
  }
  toRepr() {
    const sizes = `char_size=${(0, import_jinja_access_shared.repr)(this.charSize)}, numeric_precision=${(0, import_jinja_access_shared.repr)(this.precision)}, numeric_scale=${(0, import_jinja_access_shared.repr)(this.scale)}`;
    return `${this.typeName}(column=${(0, import_jinja_access_shared.repr)(this.name)}, dtype=${(0, import_jinja_access_shared.repr)(this.type)}, ${sizes})`;
  }
};
function fromDescription(name, description) {
  const [, type = description, sizes] = /^([^(]+)(?:\(([^)]+)\))?/.exec(description) ?? [];
  const [first = null, second] = sizes?.split(",").map(Number) ?? [];
  if (Number.isNaN(first) || Number.isNaN(second))
    throw new import_jinja_access_shared.TemplateError(`\`${description}\` is not a data type that dbt can read.`);
  return second === void 0 ? new Column(name, type, first) : new Column(name, type, null, first, second);
}
var ColumnClass = class extends import_jinja_access_shared.PyModule {
  call(args, kwargs) {
    const parameters = ["column", "dtype", "char_size?", "numeric_precision?", "numeric_scale?"];
    const construct = (0, import_jinja_access_shared.builtin)(
      "Column",
      parameters,
      (name = null, type = null, ...sizes) => new Column((0, import_jinja_access_shared.str)(name), (0, import_jinja_access_shared.str)(type), ...sizes)
    );
    return (0, import_jinja_access_shared.callValue)(construct, args, kwargs);
  }
};
var COLUMN_CLASS = new ColumnClass("Column", {
  translate_type: (0, import_jinja_access_shared.builtin)("translate_type", ["dtype"], (type = null) => translateType((0, import_jinja_access_shared.str)(type))),
  create: (0, import_jinja_access_shared.builtin)(
    "create",
    ["name", "label_or_dtype"],
    (name = null, type = null) => new Column((0, import_jinja_access_shared.str)(name), translateType((0, import_jinja_access_shared.str)(type)))
  ),
  from_description: (0, import_jinja_access_shared.builtin)(
    "from_description",
    ["name", "raw_data_type"],
    (name = null, type = null) => fromDescription((0, import_jinja_access_shared.str)(name), (0, import_jinja_access_shared.str)(type))
  ),
  string_type: (0, import_jinja_access_shared.builtin)("string_type", ["size"], (size = null) => stringType(size)),
  numeric_type: (0, import_jinja_access_shared.builtin)(
    "numeric_type",
    ["dtype", "precision", "scale"],
    (type = null, precision = null, scale = null) => numericType((0, import_jinja_access_shared.str)(type), precision, scale)
  )
});
function filled(given, keys) {
  const dict = given instanceof import_jinja_access_shared.Dict ? given : new import_jinja_access_shared.Dict();
  return new import_jinja_access_shared.Dict([...keys.split(" ").map((key) => [key, null]), ...dict.entries()]);
}
function ownerView(owner) {
  return filled(owner, "email name");
}
function inputView(input) {
  return filled(typeof input === "string" ? import_jinja_access_shared.Dict.of({ name: input }) : input, "name filter alias");
}
function metricParameters(given) {
  const parameters = filled(
    given,
    "measure numerator denominator expr window grain_to_date metrics conversion_type_params cumulative_type_params"
  );
  for (const key of ["measure", "numerator", "denominator"]) {
    const input = parameters.get(key) ?? null;
    if (input !== null) parameters.set(key, inputView(input));
  }
  const cumulative = parameters.get("cumulative_type_params") ?? null;
  if (cumulative !== null) parameters.set("cumulative_type_params", filled(cumulative, "window grain_to_date"));
  return parameters;
}
function filterView(filter) {
  if (filter === null) return null;
  return import_jinja_access_shared.Dict.of({ where_filters: [filter].flat().map((template) => import_jinja_access_shared.Dict.of({ where_sql_template: template })) });
}
function consumerFields({ kind, properties }) {
  const given = (key) => properties.get(key) ?? null;
  const shared = { label: given("label") };
  switch (kind) {
    case "exposure":
      return {
        ...shared,
        type: given("type"),
        owner: ownerView(given("owner")),
        maturity: given("maturity"),
        url: given("url")
      };
    case "metric":
      return {
        label: given("label") ?? given("name"),
        type: given("type") ?? "simple",
        type_params: metricParameters(given("type_params")),
        filter: filterView(given("filter"))
      };
    case "semantic_model":
      return {
        ...shared,
        model: given("model"),
        defaults: given("defaults"),
        ...Object.fromEntries(["entities", "measures", "dimensions"].map((key) => [key, given(key) ?? []]))
      };
    case "saved_query":
      return { ...shared, query_params: given("query_params"), exports: given("exports") ?? [] };
  }
}
var PARTS = ["database", "schema", "identifier"];
var EVERY_PART = { database: true, schema: true, identifier: true };
var NO_PART = { database: false, schema: false, identifier: false };
var TYPES = { Table: "table", View: "view", CTE: "cte", MaterializedView: "materialized_view", External: "external" };
var EPHEMERAL_PREFIX = "__dbt__cte__";
var LONGEST_NAME = 63;
function optionalText(value) {
  return value === void 0 || value === null || value instanceof import_jinja_access_shared.PyObject && !value.truthy() ? null : (0, import_jinja_access_shared.str)(value);
}
function withFlags(policy, given) {
  const [database, schema, identifier] = PARTS.map((part2, index) => {
    const flag = given[index] ?? null;
    return flag === null ? policy[part2] : (0, import_jinja_access_shared.truthy)(flag);
  });
  return { database: database === true, schema: schema === true, identifier: identifier === true };
}
function withPolicy(policy, given) {
  return given instanceof import_jinja_access_shared.Dict ? withFlags(
    policy,
    PARTS.map((part2) => given.get(part2))
  ) : policy;
}
function withPath(path, read) {
  const pick = (part2) => read(part2) === void 0 ? path[part2] : optionalText(read(part2));
  return { database: pick("database"), schema: pick("schema"), identifier: pick("identifier") };
}
var Relation = class _Relation extends import_jinja_access_shared.PyObject {
  constructor(fields) {
    super();
    this.fields = fields;
  }
  fields;
  typeName = "PostgresRelation";
  static of(database, { schema, identifier, quoting }, type = null) {
    return new _Relation({ path: { database, schema, identifier }, type, quoting, included: EVERY_PART });
  }
  static cte(name) {
    const path = { database: null, schema: null, identifier: EPHEMERAL_PREFIX + name };
    return new _Relation({ path, type: TYPES.CTE, quoting: NO_PART, included: EVERY_PART });
  }
  with(changes) {
    return new _Relation({ ...this.fields, ...changes });
  }
  renamed(identifier) {
    return this.with({ path: { ...this.fields.path, identifier } });
  }
  /** One part as Postgres's catalog has it. */
  stored(part2) {
    const name = this.fields.path[part2];
    return this.fields.quoting[part2] ? name : name?.toLowerCase() ?? null;
  }
  render() {
    const { path, quoting, included } = this.fields;
    const written = [];
    for (const part2 of PARTS) {
      const name = path[part2];
      if (name !== null && included[part2]) written.push(quoting[part2] ? (0, import_sql_quoting_shared.quoteName)(name) : name);
    }
    return written.join(".");
  }
  toStr() {
    const { window } = this.fields;
    if (!window) return this.render();
    const filter = `${window.field} >= ${(0, import_sql_quoting_shared.quoteText)(window.start)} and ${window.field} < ${(0, import_sql_quoting_shared.quoteText)(window.end)}`;
    return `(select * from ${this.render()} where ${filter}) _dbt_et_filter_subq_${this.fields.path.identifier}`;
  }
  toRepr() {
    return `<${this.typeName} ${this.render()}>`;
  }
  equals(other) {
    return other instanceof _Relation && other.render() === this.render() && other.fields.type === this.fields.type;
  }
  hashKey() {
    return `relation ${this.render()}`;
  }
  /** dbt's relations claim to be mappings, and packages recognise them by that. */
  isMapping() {
    return true;
  }
  item(key) {
    return typeof key === "string" ? this.attribute(key) : void 0;
  }
  attribute(name) {
    return Object.hasOwn(ATTRIBUTES, name) ? ATTRIBUTES[name]?.(this) : void 0;
  }
};
function asRelation(value, caller) {
  if (value instanceof Relation) return value;
  throw new import_jinja_access_shared.TemplateError(`${caller} needs a relation, such as ref('orders'), but it got \`${(0, import_jinja_access_shared.str)(value ?? null)}\`.`);
}
var OPTIONAL_PARTS = PARTS.map((part2) => `${part2}?`);
var part = (name) => (relation) => relation.fields.path[name];
var isType = (type) => (relation) => relation.fields.type === type;
var ATTRIBUTES = {
  database: part("database"),
  schema: part("schema"),
  identifier: part("identifier"),
  name: part("identifier"),
  table: part("identifier"),
  type: ({ fields }) => fields.type,
  path: ({ fields }) => import_jinja_access_shared.Dict.of(fields.path),
  quote_policy: ({ fields }) => import_jinja_access_shared.Dict.of({ ...fields.quoting }),
  include_policy: ({ fields }) => import_jinja_access_shared.Dict.of({ ...fields.included }),
  quote_character: () => '"',
  is_table: isType(TYPES.Table),
  is_view: isType(TYPES.View),
  is_cte: isType(TYPES.CTE),
  is_materialized_view: isType(TYPES.MaterializedView),
  can_be_renamed: ({ fields }) => fields.type !== null && fields.type !== TYPES.CTE,
  can_be_replaced: ({ fields }) => fields.type === TYPES.Table || fields.type === TYPES.View,
  ...Object.fromEntries(Object.entries(TYPES).map(([name, type]) => [name, () => type])),
  render: (relation) => (0, import_jinja_access_shared.builtin)("render", [], () => relation.render()),
  quoted: () => (0, import_jinja_access_shared.builtin)("quoted", ["identifier"], (name) => (0, import_sql_quoting_shared.quoteName)((0, import_jinja_access_shared.str)(name ?? null))),
  relation_max_name_length: () => (0, import_jinja_access_shared.builtin)("relation_max_name_length", [], () => LONGEST_NAME),
  include: (relation) => (0, import_jinja_access_shared.builtin)(
    "include",
    OPTIONAL_PARTS,
    (...flags) => relation.with({ included: withFlags(relation.fields.included, flags) })
  ),
  quote: (relation) => (0, import_jinja_access_shared.builtin)(
    "quote",
    OPTIONAL_PARTS,
    (...flags) => relation.with({ quoting: withFlags(relation.fields.quoting, flags) })
  ),
  without_identifier: (relation) => (0, import_jinja_access_shared.builtin)("without_identifier", [], () => relation.with({ path: { ...relation.fields.path, identifier: null } })),
  replace_path: (relation) => (0, import_jinja_access_shared.variadic)(
    "replace_path",
    (_, kwargs) => relation.with({ path: withPath(relation.fields.path, (name) => kwargs.get(name)) })
  ),
  incorporate: (relation) => (0, import_jinja_access_shared.variadic)("incorporate", (_, kwargs) => {
    const { path, type, quoting, included } = relation.fields;
    const given = kwargs.get("path");
    return relation.with({
      path: given instanceof import_jinja_access_shared.Dict ? withPath(path, (name) => given.get(name)) : path,
      type: kwargs.has("type") ? optionalText(kwargs.get("type")) : type,
      quoting: withPolicy(quoting, kwargs.get("quote_policy")),
      included: withPolicy(included, kwargs.get("include_policy"))
    });
  }),
  information_schema: (relation) => (0, import_jinja_access_shared.builtin)("information_schema", ["view_name?"], (view) => {
    const path = { ...relation.fields.path, schema: "information_schema", identifier: optionalText(view) };
    return relation.with({
      path,
      type: TYPES.View,
      quoting: { ...NO_PART, database: relation.fields.quoting.database }
    });
  }),
  information_schema_only: (relation) => (0, import_jinja_access_shared.builtin)(
    "information_schema_only",
    [],
    () => relation.with({ path: { ...relation.fields.path, schema: null, identifier: null } })
  ),
  to_dict: (relation) => (0, import_jinja_access_shared.builtin)("to_dict", ["omit_none?"], () => {
    const keys = ["path", "type", "quote_character", "include_policy", "quote_policy"];
    return new import_jinja_access_shared.Dict(keys.map((key) => [key, relation.attribute(key) ?? null]));
  }),
  dbt_created: () => false,
  matches: (relation) => (0, import_jinja_access_shared.builtin)(
    "matches",
    OPTIONAL_PARTS,
    (...given) => PARTS.every((name, index) => [null, relation.fields.path[name]].includes(optionalText(given[index])))
  ),
  get: (relation) => (0, import_jinja_access_shared.builtin)(
    "get",
    ["key", "default?"],
    (key = null, fallback) => key === "metadata" ? import_jinja_access_shared.Dict.of({ type: relation.typeName }) : relation.item(key) ?? fallback
  ),
  create: ({ fields }) => relationFactory(fields.quoting)
};
function relationFactory(quoting) {
  const parameters = [...OPTIONAL_PARTS, "type?", "quote_policy?", "include_policy?"];
  return (0, import_jinja_access_shared.builtin)("create", parameters, (database, schema, identifier, type, quotePolicy, includePolicy) => {
    const path = {
      database: optionalText(database),
      schema: optionalText(schema),
      identifier: optionalText(identifier)
    };
    const included = withPolicy(EVERY_PART, includePolicy);
    return new Relation({ path, type: optionalText(type), quoting: withPolicy(quoting, quotePolicy), included });
  });
}
function relationClass(quoting) {
  return new import_jinja_access_shared.PyModule("Relation", {
    ...TYPES,
    create: relationFactory(quoting),
    get_default_quote_policy: (0, import_jinja_access_shared.builtin)("get_default_quote_policy", [], () => import_jinja_access_shared.Dict.of({ ...EVERY_PART })),
    add_ephemeral_prefix: (0, import_jinja_access_shared.builtin)("add_ephemeral_prefix", ["name"], (name) => EPHEMERAL_PREFIX + (0, import_jinja_access_shared.str)(name ?? null)),
    scd_args: (0, import_jinja_access_shared.builtin)("scd_args", ["primary_key", "updated_at"], (key, updatedAt) => [
      ...(0, import_project_config_shared.asList)(key),
      updatedAt ?? null
    ])
  });
}
function copied(value) {
  if (Array.isArray(value)) return value.map(copied);
  return value instanceof import_jinja_access_shared.Dict ? new import_jinja_access_shared.Dict(value.entries().map(([key, item]) => [key, copied(item)])) : value;
}
function constraintView(constraint) {
  const defaults = {
    type: null,
    name: null,
    expression: null,
    warn_unenforced: true,
    warn_unsupported: true,
    to: null,
    to_columns: []
  };
  return new import_jinja_access_shared.Dict([...Object.entries(defaults), ...constraint.entries()]);
}
function columnView(column, aliasesTypes) {
  const { name, description, meta, dataType = null, quote = null } = column;
  const [constraints, tags] = [column.constraints.map(constraintView), [...column.tags]];
  const type = aliasesTypes && dataType !== null && COLUMN_TYPE_ALIASES.get(dataType.toUpperCase()) || dataType;
  return import_jinja_access_shared.Dict.of({
    name,
    description,
    meta,
    data_type: type,
    constraints,
    quote,
    config: import_jinja_access_shared.Dict.of({ meta, tags }),
    tags,
    granularity: null,
    doc_blocks: []
  });
}
function limitView(limit) {
  return import_jinja_access_shared.Dict.of({ count: limit?.count ?? null, period: limit?.period ?? null });
}
function sourceFields(source) {
  const { freshness } = source;
  const loading = {
    loaded_at_field: source.loadedAtField ?? null,
    loaded_at_query: source.loadedAtQuery ?? null,
    freshness: import_jinja_access_shared.Dict.of({
      warn_after: limitView(freshness?.warnAfter),
      error_after: limitView(freshness?.errorAfter),
      filter: freshness?.filter ?? null
    })
  };
  return {
    ...loading,
    config: new import_jinja_access_shared.Dict([...(0, import_project_config_shared.fullConfig)(source).entries(), ...Object.entries(loading)]),
    source_name: source.sourceName,
    source_description: source.sourceDescription,
    source_meta: source.sourceMeta ?? new import_jinja_access_shared.Dict(),
    loader: source.loader,
    identifier: source.relation.identifier,
    quoting: import_jinja_access_shared.Dict.of({ ...source.relation.quoting, column: null }),
    external: source.external ?? null
  };
}
function testFields({ generic, attachedTo }) {
  if (!generic) return {};
  const { subject } = generic;
  return {
    test_metadata: import_jinja_access_shared.Dict.of({ name: generic.name, kwargs: generic.arguments, namespace: generic.namespace ?? null }),
    column_name: generic.column ?? null,
    file_key_name: subject.to === "source" ? `sources.${subject.source}` : `${attachedTo?.split(".")[0] ?? "model"}s.${subject.name}`,
    attached_node: subject.to === "source" ? null : attachedTo ?? null
  };
}
function dependencyFields({ references, parents, macros = [] }) {
  return {
    refs: references.flatMap(
      (target) => target.to === "ref" ? import_jinja_access_shared.Dict.of({ name: target.name, package: target.package ?? null, version: target.version ?? null }) : []
    ),
    sources: references.flatMap((target) => target.to === "source" ? [[target.source, target.name]] : []),
    metrics: [],
    functions: references.flatMap((target) => target.to === "function" ? [[target.name]] : []),
    depends_on: import_jinja_access_shared.Dict.of({ macros: [...macros], nodes: [...parents] })
  };
}
function relationFields(node, database) {
  const aliasesTypes = node.config.has("contract") && (0, import_project_config_shared.configDict)(node, "contract").get("alias_types") !== false;
  const hasTable = (0, import_project_nodes_shared.isBuilt)(node) || node.kind === "source" || node.config.get("store_failures") === true;
  const shared = {
    database,
    schema: node.relation.schema,
    relation_name: hasTable ? Relation.of(database, node.relation).render() : null,
    columns: new import_jinja_access_shared.Dict(node.columns.map((column) => [column.name, columnView(column, aliasesTypes)])),
    doc_blocks: [],
    patch_path: node.propertiesPath === void 0 ? null : `${node.package}://${node.propertiesPath}`
  };
  if (node.kind === "source") return { ...shared, ...sourceFields(node) };
  const code = (0, import_project_nodes_shared.hasCode)(node) ? node.code.source : "";
  return {
    ...shared,
    alias: node.relation.identifier,
    checksum: import_jinja_access_shared.Dict.of({ name: "sha256", checksum: (0, import_node_crypto.createHash)("sha256").update(code).digest("hex") }),
    group: (0, import_project_config_shared.groupOf)(node) ?? null,
    docs: new import_jinja_access_shared.Dict([["show", true], ["node_color", null], ...(0, import_project_config_shared.configDict)(node, "docs").entries()]),
    build_path: null,
    raw_code: code,
    ...node.kind === "seed" ? { depends_on: import_jinja_access_shared.Dict.of({ macros: [] }) } : {
      ...dependencyFields(node),
      language: node.kind === "model" ? node.language : "sql",
      contract: import_jinja_access_shared.Dict.of({
        enforced: (0, import_project_config_shared.configDict)(node, "contract").get("enforced") ?? false,
        alias_types: true,
        checksum: null
      }),
      compiled_path: null
    },
    ...node.kind === "test" && testFields(node),
    ...node.kind === "model" && {
      access: (0, import_project_config_shared.configValue)(node, "access") ?? null,
      constraints: node.constraints.map(constraintView),
      version: node.version ?? null,
      latest_version: node.latestVersion ?? null,
      time_spine: node.timeSpine ?? null,
      deprecation_date: node.deprecationDate ?? null,
      primary_key: [...node.primaryKey ?? []]
    }
  };
}
function pathOf(node) {
  if (node.kind === "source") return node.path;
  if (node.kind === "test" && node.generic) return `${node.relation.identifier}.sql`;
  return node.path.slice(node.path.indexOf("/") + 1);
}
function nodeView(node, database) {
  const own = "relation" in node ? relationFields(node, database) : node.kind === "unit_test" ? dependencyFields(node) : { ...consumerFields(node), ...dependencyFields(node) };
  const view = import_jinja_access_shared.Dict.of({
    name: node.name,
    resource_type: node.kind,
    package_name: node.package,
    path: pathOf(node),
    original_file_path: node.path,
    unique_id: node.id,
    fqn: [...node.fqn],
    config: (0, import_project_config_shared.fullConfig)(node),
    unrendered_config: node.config,
    tags: (0, import_project_config_shared.tagsOf)(node),
    description: node.description,
    meta: (0, import_project_config_shared.configDict)(node, "meta"),
    created_at: new import_jinja_access_shared.Float(0),
    ...own
  });
  return copied(view);
}
var GRAPH_SECTIONS = {
  source: "sources",
  exposure: "exposures",
  metric: "metrics",
  semantic_model: "semantic_models",
  saved_query: "saved_queries",
  function: "functions",
  unit_test: "unit_tests"
};
function graphView(project, database) {
  const sections = new Map(
    ["nodes", "groups", ...Object.values(GRAPH_SECTIONS)].map((name) => [(0, import_jinja_access_shared.str)(name), new import_jinja_access_shared.Dict()])
  );
  for (const node of project.nodes.values()) {
    sections.get(GRAPH_SECTIONS[node.kind] ?? "nodes")?.set(node.id, nodeView(node, database));
  }
  for (const { name, package: owner, properties } of project.groups) {
    const id = `group.${owner}.${name}`;
    const fields = { name, resource_type: "group", package_name: owner, unique_id: id };
    const [description = null, config = new import_jinja_access_shared.Dict()] = [properties.get("description"), properties.get("config")];
    sections.get("groups")?.set(id, copied(import_jinja_access_shared.Dict.of({ ...fields, owner: ownerView(properties.get("owner")), description, config })));
  }
  return new import_jinja_access_shared.Dict(sections);
}
