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
  Choice: () => Choice,
  DeferredDict: () => DeferredDict,
  LONGEST_NAME: () => LONGEST_NAME,
  Relation: () => Relation,
  asModel: () => asModel,
  asObject: () => asObject,
  asRelation: () => asRelation,
  optionalText: () => optionalText,
  relationClass: () => relationClass,
  serializable: () => serializable
});
module.exports = stdin_exports;
var import_project_package_shared = require("./project-package.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var DeferredDict = class extends import_jinja_access_shared.Dict {
  constructor(source) {
    super();
    this.source = source;
  }
  source;
  get(key) {
    const known = super.get(key);
    const value = known === void 0 ? this.source?.get(key) : known;
    if (known === void 0 && value !== void 0) super.set(key, value);
    return value;
  }
  set(key, value) {
    this.complete();
    super.set(key, value);
  }
  delete(key) {
    this.complete();
    return super.delete(key);
  }
  keys() {
    this.complete();
    return super.keys();
  }
  size() {
    this.complete();
    return super.size();
  }
  /** Takes all values, and puts them in the source's order. */
  complete() {
    for (const key of this.source?.keys() ?? []) {
      const value = this.get(key);
      super.delete(key);
      if (value !== void 0) super.set(key, value);
    }
    this.source = void 0;
  }
};
var DICT_METHODS = ["get", "items", "keys", "values", "copy", "update", "pop"];
function withoutNones(dict) {
  return new import_jinja_access_shared.Dict(dict.entries().filter(([, value]) => value !== null));
}
var Choice = class extends import_jinja_access_shared.PyText {
  typeName = "StrEnum";
  attribute(name) {
    return name === "value" ? this.text : void 0;
  }
  toRepr() {
    return (0, import_jinja_access_shared.repr)(this.text);
  }
};
function toDict(dict, name) {
  return name === "to_dict" ? (0, import_jinja_access_shared.builtin)(name, ["omit_none?"], () => new import_jinja_access_shared.Dict(dict.entries())) : void 0;
}
var Serializable = class extends import_jinja_access_shared.Dict {
  attribute(name) {
    return toDict(this, name);
  }
};
function serializable(dict) {
  return new Serializable(dict.entries());
}
var ConfigObject = class extends Serializable {
  attribute(name) {
    if (DICT_METHODS.includes(name)) return void 0;
    return super.attribute(name) ?? this.get(name.replace(/^(pre|post)_hook$/, "$1-hook")) ?? null;
  }
};
var NodeObject = class extends DeferredDict {
  attribute(name) {
    return toDict(this, name);
  }
};
function asObject(view) {
  const get = (key) => {
    const value = view.get(key);
    if (key === "resource_type") return new Choice((0, import_jinja_access_shared.str)(value ?? null));
    return key === "config" && value instanceof import_jinja_access_shared.Dict ? new ConfigObject(value.entries()) : value;
  };
  return new NodeObject({ keys: () => view.keys(), get });
}
function asModel(view, added = {}) {
  const get = (key) => {
    if (typeof key === "string" && Object.hasOwn(added, key)) return added[key];
    const value = view.get(key) ?? void 0;
    return key === "config" && value instanceof import_jinja_access_shared.Dict ? withoutNones(value) : value;
  };
  return new DeferredDict({ keys: () => [.../* @__PURE__ */ new Set([...view.keys(), ...Object.keys(added)])], get });
}
var NameParts = class _NameParts extends Serializable {
  attribute(name) {
    if (name === "get_part") return (0, import_jinja_access_shared.builtin)(name, ["key"], (part2 = null) => this.get(part2));
    if (name !== "replace_dict") return super.attribute(name);
    return (0, import_jinja_access_shared.builtin)(
      name,
      ["dct"],
      (changes) => new _NameParts([...this.entries(), ...changes instanceof import_jinja_access_shared.Dict ? changes.entries() : []])
    );
  }
};
function nameParts(parts) {
  return new NameParts(Object.entries(parts));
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
    this.typeName = `${import_sql_dialect_titles_shared.DIALECT_TITLES[fields.dialect]}Relation`;
  }
  fields;
  typeName;
  /** `targetDatabase` is the database of a name that has none of its own. */
  static of(targetDatabase, name, type = null) {
    const { warehouse, database = targetDatabase, schema, identifier, quoting } = name;
    const path = { database, schema, identifier };
    return new _Relation({ dialect: warehouse ?? "postgres", path, type, quoting, included: EVERY_PART });
  }
  static cte(name) {
    const path = { database: null, schema: null, identifier: EPHEMERAL_PREFIX + name };
    return new _Relation({ dialect: "postgres", path, type: TYPES.CTE, quoting: NO_PART, included: EVERY_PART });
  }
  with(changes) {
    return new _Relation({ ...this.fields, ...changes });
  }
  renamed(identifier) {
    return this.with({ path: { ...this.fields.path, identifier } });
  }
  /** The names in Postgres's catalog. A part that the relation lacks is empty. */
  get stored() {
    const { dialect, path, quoting } = this.fields;
    const name = { database: path.database ?? void 0, schema: path.schema ?? "", identifier: path.identifier ?? "" };
    return (0, import_project_nodes_shared.storedName)({ ...name, warehouse: (0, import_sql_dialect_titles_shared.warehouseOf)(dialect), quoting });
  }
  render() {
    const { dialect, path, quoting, included } = this.fields;
    const written = [];
    for (const part2 of PARTS) {
      const name = path[part2];
      if (name !== null && included[part2]) written.push(quoting[part2] ? (0, import_sql_stored_names_shared.quoteIn)(dialect, name) : name);
    }
    return dialect === "databricks" ? written.join(".").toLowerCase() : written.join(".");
  }
  toStr() {
    const { window } = this.fields;
    if (!window) return this.render();
    if (this.fields.dialect !== "postgres") {
      const [field, start, end] = [
        window.field,
        ...[window.start, window.end].map((moment) => `'${moment.slice(0, 19).replace("T", " ")}'`)
      ].map((text) => `cast(${text} as timestamp)`);
      return `(select * from ${this.render()} where ${field} >= ${start} and ${field} < ${end})`;
    }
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
  project: part("database"),
  dataset: part("schema"),
  catalog: part("database"),
  name: part("identifier"),
  table: part("identifier"),
  type: ({ fields }) => fields.type,
  path: ({ fields }) => nameParts(fields.path),
  quote_policy: ({ fields }) => nameParts({ ...fields.quoting }),
  include_policy: ({ fields }) => nameParts({ ...fields.included }),
  quote_character: ({ fields }) => (0, import_sql_stored_names_shared.quoteMark)(fields.dialect),
  is_table: isType(TYPES.Table),
  is_view: isType(TYPES.View),
  is_cte: isType(TYPES.CTE),
  is_materialized_view: isType(TYPES.MaterializedView),
  is_dynamic_table: () => false,
  is_streaming_table: () => false,
  is_iceberg_format: () => false,
  is_hive_metastore: () => (0, import_jinja_access_shared.builtin)("is_hive_metastore", [], () => false),
  is_delta: ({ fields }) => fields.dialect === "databricks",
  can_be_renamed: ({ fields }) => fields.type !== null && fields.type !== TYPES.CTE,
  can_be_replaced: ({ fields }) => fields.type === TYPES.Table || fields.type === TYPES.View,
  ...Object.fromEntries(Object.entries(TYPES).map(([name, type]) => [name, () => type])),
  render: (relation) => (0, import_jinja_access_shared.builtin)("render", [], () => relation.render()),
  quoted: ({ fields }) => (0, import_jinja_access_shared.builtin)("quoted", ["identifier"], (name) => (0, import_sql_stored_names_shared.quoteIn)(fields.dialect, (0, import_jinja_access_shared.str)(name ?? null))),
  relation_max_name_length: ({ fields }) => (0, import_jinja_access_shared.builtin)("relation_max_name_length", [], () => fields.dialect === "redshift" ? 127 : LONGEST_NAME),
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
    const {
      dialect,
      path: { schema: dataset }
    } = relation.fields;
    const schema = dialect === "bigquery" && dataset ? `${(0, import_sql_stored_names_shared.quoteIn)(dialect, dataset)}.INFORMATION_SCHEMA` : "information_schema";
    const path = { ...relation.fields.path, schema, identifier: optionalText(view) };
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
  create: ({ fields }) => relationFactory(fields)
};
function relationFactory({ dialect, quoting }) {
  const parameters = [...OPTIONAL_PARTS, "type?", "quote_policy?", "include_policy?"];
  return (0, import_jinja_access_shared.builtin)("create", parameters, (database, schema, identifier, type, quotePolicy, includePolicy) => {
    const path = {
      database: optionalText(database),
      schema: optionalText(schema),
      identifier: optionalText(identifier)
    };
    const included = withPolicy(EVERY_PART, includePolicy);
    return new Relation({
      dialect,
      path,
      type: optionalText(type),
      quoting: withPolicy(quoting, quotePolicy),
      included
    });
  });
}
function relationClass(naming) {
  return new import_jinja_access_shared.PyModule("Relation", {
    ...TYPES,
    create: relationFactory(naming),
    get_default_quote_policy: (0, import_jinja_access_shared.builtin)(
      "get_default_quote_policy",
      [],
      () => nameParts({ ...(0, import_project_package_shared.defaultQuoting)(naming.dialect) })
    ),
    add_ephemeral_prefix: (0, import_jinja_access_shared.builtin)("add_ephemeral_prefix", ["name"], (name) => EPHEMERAL_PREFIX + (0, import_jinja_access_shared.str)(name ?? null)),
    scd_args: (0, import_jinja_access_shared.builtin)("scd_args", ["primary_key", "updated_at"], (key, updatedAt) => [
      ...(0, import_project_config_shared.asList)(key),
      updatedAt ?? null
    ])
  });
}
