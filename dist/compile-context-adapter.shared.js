"use strict";
const __loadChunk = async (path) => require(path);
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target2, all) => {
  for (var name in all)
    __defProp(target2, name, { get: all[name], enumerable: true });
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
  Adapter: () => Adapter,
  Catalog: () => Catalog,
  CollectingConfig: () => CollectingConfig,
  NodeScope: () => NodeScope,
  PROJECT_KEYS: () => PROJECT_KEYS,
  Resolver: () => Resolver,
  RunScope: () => RunScope,
  TEST_ARGUMENTS: () => TEST_ARGUMENTS,
  baseMember: () => baseMember,
  checkPackage: () => checkPackage,
  defaultAliasName: () => defaultAliasName,
  defaultSchemaName: () => defaultSchemaName,
  envVar: () => envVar,
  finish: () => finish,
  isStorageMacro: () => isStorageMacro,
  memberOf: () => memberOf,
  projectEnv: () => projectEnv,
  projectLayers: () => projectLayers,
  readGenericTests: () => readGenericTests,
  readPublicEnv: () => readPublicEnv,
  referenceCalls: () => referenceCalls,
  referencesTo: () => referencesTo,
  relationIn: () => relationIn,
  resolveConfig: () => resolveConfig,
  showReference: () => showReference,
  tableOf: () => tableOf,
  unfinished: () => unfinished,
  unusedOverrides: () => unusedOverrides,
  withCtes: () => withCtes
});
module.exports = stdin_exports;
var import_project_flags_shared = require("./project-flags.shared.js");
var import_compile_context_vars_shared = require("./compile-context-vars.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_crypto2 = require("node:crypto");
var require_postgres_array = (0, import_runtime_shared.__commonJS)({
  "node_modules/postgres-array/index.js"(exports) {
    "use strict";
    var BACKSLASH = "\\";
    var DQUOT = '"';
    var LBRACE = "{";
    var RBRACE = "}";
    var LBRACKET = "[";
    var EQUALS = "=";
    var COMMA = ",";
    var NULL_STRING = "NULL";
    function makeParseArrayWithTransform(transform) {
      const haveTransform = transform != null;
      return function parseArray3(str2) {
        const rbraceIndex = str2.length - 1;
        if (rbraceIndex === 1) {
          return [];
        }
        if (str2[rbraceIndex] !== RBRACE) {
          throw new Error("Invalid array text - must end with }");
        }
        let position = 0;
        if (str2[position] === LBRACKET) {
          position = str2.indexOf(EQUALS) + 1;
        }
        if (str2[position++] !== LBRACE) {
          throw new Error("Invalid array text - must start with {");
        }
        const output = [];
        let current = output;
        const stack = [];
        let currentStringStart = position;
        let currentString = "";
        let expectValue = true;
        for (; position < rbraceIndex; ++position) {
          let char = str2[position];
          if (char === DQUOT) {
            currentStringStart = ++position;
            let dquot = str2.indexOf(DQUOT, currentStringStart);
            let backSlash = str2.indexOf(BACKSLASH, currentStringStart);
            while (backSlash !== -1 && backSlash < dquot) {
              position = backSlash;
              const part2 = str2.slice(currentStringStart, position);
              currentString += part2;
              currentStringStart = ++position;
              if (dquot === position++) {
                dquot = str2.indexOf(DQUOT, position);
              }
              backSlash = str2.indexOf(BACKSLASH, position);
            }
            position = dquot;
            const part = str2.slice(currentStringStart, position);
            currentString += part;
            current.push(haveTransform ? transform(currentString) : currentString);
            currentString = "";
            expectValue = false;
          } else if (char === LBRACE) {
            const newArray = [];
            current.push(newArray);
            stack.push(current);
            current = newArray;
            currentStringStart = position + 1;
            expectValue = true;
          } else if (char === COMMA) {
            expectValue = true;
          } else if (char === RBRACE) {
            expectValue = false;
            const arr = stack.pop();
            if (arr === void 0) {
              throw new Error("Invalid array text - too many '}'");
            }
            current = arr;
          } else if (expectValue) {
            currentStringStart = position;
            while ((char = str2[position]) !== COMMA && char !== RBRACE && position < rbraceIndex) {
              ++position;
            }
            const part = str2.slice(currentStringStart, position--);
            current.push(
              part === NULL_STRING ? null : haveTransform ? transform(part) : part
            );
            expectValue = false;
          } else {
            throw new Error("Was expecting delimeter");
          }
        }
        return output;
      };
    }
    var parseArray2 = makeParseArrayWithTransform();
    exports.parse = (source, transform) => transform != null ? makeParseArrayWithTransform(transform)(source) : parseArray2(source);
  }
});
function keyOf(reference) {
  if (reference.to === "source") return `source ${reference.source}.${reference.name}`;
  const version = reference.to === "ref" && reference.version != null ? ` v${(0, import_jinja_access_shared.str)(reference.version)}` : "";
  return `${reference.to} ${reference.name}${version}`;
}
function referencesTo(node) {
  const { name } = node;
  if (node.kind === "source") return [node.standsFor ?? { to: "source", source: node.sourceName, name }];
  if (node.kind === "function") return [{ to: "function", name }];
  if (node.kind !== "model" && node.kind !== "seed" && node.kind !== "snapshot") return [];
  const plain = { to: "ref", name };
  if (node.kind !== "model" || node.version == null) return [plain];
  const pinned = { ...plain, version: node.version };
  return (0, import_jinja_access_shared.str)(node.version) === (0, import_jinja_access_shared.str)(node.latestVersion ?? null) ? [pinned, plain] : [pinned];
}
function showReference(reference) {
  if (reference.to === "source") return `source('${reference.source}', '${reference.name}')`;
  const packageName = reference.package === void 0 ? "" : `'${reference.package}', `;
  const version = reference.to === "ref" && reference.version != null ? `, v=${(0, import_jinja_access_shared.str)(reference.version)}` : "";
  return `${reference.to}(${packageName}'${reference.name}'${version})`;
}
var REF_PRECEDENCE = ["seed", "snapshot", "model"];
function hides(node, namesake) {
  return node.package === namesake.package && REF_PRECEDENCE.indexOf(node.kind) < REF_PRECEDENCE.indexOf(namesake.kind);
}
var Resolver = class {
  constructor(nodes, root) {
    this.root = root;
    this.prefersOwnPackage = (0, import_project_flags_shared.projectFlag)(root, "require_ref_searches_node_package_before_root");
    for (const node of nodes) {
      for (const key of referencesTo(node).map(keyOf)) {
        const others = this.targets.get(key) ?? [];
        if (others.some((other) => hides(other, node))) continue;
        this.targets.set(key, [...others.filter((other) => !hides(node, other)), node]);
      }
    }
  }
  root;
  targets = /* @__PURE__ */ new Map();
  prefersOwnPackage;
  candidates(reference) {
    return this.targets.get(keyOf(reference)) ?? [];
  }
  find(reference, asker) {
    const isNamed = reference.to === "source" || reference.package !== void 0;
    const candidates = this.candidates(reference).filter((node) => isNamed || node.kind !== "source");
    const inPackage = (name) => candidates.find((node) => node.package === name);
    if (reference.to !== "source" && reference.package !== void 0) return inPackage(reference.package);
    if (candidates.length < 2) return candidates[0];
    const [ofRoot, own] = [inPackage(this.root.name), inPackage(asker.package)];
    const nearest = this.prefersOwnPackage ? own ?? ofRoot : ofRoot ?? own;
    if (nearest || reference.to === "source") return nearest ?? candidates[0];
    const packages = candidates.map((node) => `\`${node.package}\``).join(" and ");
    throw new import_errors_shared.UserError(
      `\`${showReference(reference)}\` is in ${packages}. Give the package as its first argument.`,
      asker.location
    );
  }
};
var FLAG = ["true or false", (value) => typeof value === "boolean"];
var TEXT = ["text", (value) => typeof value === "string"];
var MAPPING = ["a mapping", (value) => value instanceof import_jinja_access_shared.Dict];
var TEXTS = ["text or a list of texts", (value) => (0, import_project_config_shared.asList)(value).every((item) => typeof item === "string")];
var oneOf = (...choices) => [choices.join(" or "), (value) => choices.includes((0, import_jinja_access_shared.str)(value))];
var COMMON_RULES = { enabled: FLAG, meta: MAPPING, tags: TEXTS };
var RULES = {
  ...COMMON_RULES,
  full_refresh: FLAG,
  store_failures: FLAG,
  quote_columns: FLAG,
  materialized: TEXT,
  alias: TEXT,
  schema: TEXT,
  where: TEXT,
  warn_if: TEXT,
  error_if: TEXT,
  fail_calc: TEXT,
  delimiter: TEXT,
  column_types: MAPPING,
  persist_docs: MAPPING,
  contract: [
    "a mapping whose `enforced` is true or false",
    (value) => value instanceof import_jinja_access_shared.Dict && FLAG[1](value.get("enforced") ?? false)
  ],
  grants: MAPPING
};
var BUILT_RULES = { ...RULES, unique_key: TEXTS, on_configuration_change: oneOf("apply", "continue", "fail") };
var RULES_BY_KIND = {
  model: { ...BUILT_RULES, access: oneOf("private", "protected", "public") },
  seed: { ...BUILT_RULES, materialized: oneOf("seed") },
  snapshot: {
    ...BUILT_RULES,
    materialized: oneOf("snapshot"),
    check_cols: ["`all` or a list of columns", (value) => value === "all" || typeof value !== "string"]
  },
  test: {
    ...RULES,
    materialized: oneOf("test"),
    severity: ["`warn` or `error`", (value) => /^(warn|error)$/i.test((0, import_jinja_access_shared.str)(value))],
    limit: ["a whole number", (value) => /^-?\d+$/.test((0, import_jinja_access_shared.str)(value))]
  }
};
var NEVER_NONE = ["enabled", "materialized"];
function checkIncremental(config, location) {
  const survivesChange = ["append_new_columns", "fail"].includes((0, import_jinja_access_shared.str)(config.get("on_schema_change") ?? null));
  if ((0, import_project_config_shared.hasContract)({ kind: "model", config }) && !survivesChange) {
    throw new import_errors_shared.UserError(
      "An incremental model with a contract needs `on_schema_change` to be append_new_columns or fail.",
      location
    );
  }
  if (config.get("incremental_strategy") !== "microbatch") return;
  const given = (key) => (0, import_jinja_access_shared.str)(config.get(key) ?? "");
  if (given("event_time") && /^\d{4}-\d\d-\d\d/.test(given("begin")) && /^(hour|day|month|year)$/.test(given("batch_size")))
    return;
  throw new import_errors_shared.UserError(
    "A microbatch model needs `event_time`, a date in `begin`, and a `batch_size` of hour, day, month or year.",
    location
  );
}
function checkSnapshot(config, location) {
  const strategy = config.get("strategy");
  const needed = ["strategy", "unique_key"];
  if (strategy === "timestamp") needed.push("updated_at");
  if (strategy === "check") needed.push("check_cols");
  const missing = needed.find((key) => !config.get(key));
  if (missing) throw new import_errors_shared.UserError(`This snapshot has no \`${missing}\` config. Add one.`, location);
  if (strategy === "timestamp" && (0, import_jinja_access_shared.truthy)(config.get("check_cols") ?? null))
    throw new import_errors_shared.UserError("A `timestamp` snapshot cannot have `check_cols`. Remove it.", location);
}
function settleStoredFailures(config) {
  const storeAs = config.get("store_failures_as") ?? null;
  const stores = config.get("store_failures") ?? null;
  if (storeAs !== null) config.set("store_failures", storeAs !== "ephemeral");
  else if (stores !== null) config.set("store_failures_as", stores ? "table" : "ephemeral");
}
function settleConfig({ id, kind, location }, config, refusals) {
  if (config.size() === 0 && kind !== "snapshot") return config;
  const rules = RULES_BY_KIND[kind] ?? COMMON_RULES;
  for (const [key, value] of config.entries()) {
    const rule = typeof key === "string" && Object.hasOwn(rules, key) ? rules[key] : void 0;
    if (rule && (value !== null || NEVER_NONE.includes(key)) && !rule[1](value)) {
      const hint = rule === FLAG && typeof value === "string" ? " After Jinja, add `| as_bool`." : "";
      refusals.add(
        new import_errors_shared.UserError(`The config \`${key}\` must be ${rule[0]}, but it is ${(0, import_jinja_access_shared.repr)(value)}.${hint}`, location)
      );
      config.delete(key);
    }
  }
  if (kind === "test") settleStoredFailures(config);
  const pointer = config.get("latest_version_pointer");
  if (typeof pointer === "boolean") config.set("latest_version_pointer", import_jinja_access_shared.Dict.of({ enabled: pointer }));
  if (config.get("enabled") === false) return config;
  if (kind === "snapshot") refusals.attempt(() => checkSnapshot(config, location), id);
  if (kind === "model" && config.get("materialized") === "incremental")
    refusals.attempt(() => checkIncremental(config, location), id);
  return config;
}
var PROJECT_KEYS = {
  model: ["models"],
  analysis: ["models"],
  operation: ["models"],
  seed: ["seeds"],
  snapshot: ["snapshots"],
  function: ["functions"],
  test: ["data_tests", "tests"],
  unit_test: ["unit_tests"],
  source: ["sources"],
  exposure: ["exposures"],
  semantic_model: ["semantic-models"],
  metric: ["metrics"],
  saved_query: ["saved-queries"]
};
var MERGED_MAPPINGS = /* @__PURE__ */ new Set(["meta", "column_types", "quoting", "docs", "contract"]);
var topLevels = /* @__PURE__ */ new WeakMap();
function readLevel(section) {
  const config = new import_jinja_access_shared.Dict();
  for (const key of section.dict.keys()) {
    if (typeof key !== "string") continue;
    if (key.startsWith("+")) config.set(key.slice(1).trim(), section.value(key));
    else if (!(section.raw(key) instanceof import_jinja_access_shared.Dict)) config.set(key, section.value(key));
  }
  return { config, section, below: /* @__PURE__ */ new Map() };
}
function levelBelow(level, name) {
  if (!level.below.has(name)) {
    const isFolder = level.section.raw(name) instanceof import_jinja_access_shared.Dict;
    level.below.set(name, isFolder ? readLevel(level.section.section(name)) : void 0);
  }
  return level.below.get(name);
}
function projectLayers({ owner, root }, kind, fqn) {
  const keys = kind === "analysis" && (0, import_project_flags_shared.projectFlag)(root, import_project_flags_shared.ANALYSES_FLAG) ? ["analyses"] : PROJECT_KEYS[kind];
  const key = keys.find((candidate) => owner.settings.has(candidate));
  if (key === void 0) return [];
  const tops = topLevels.get(owner) ?? /* @__PURE__ */ new Map();
  topLevels.set(owner, tops);
  let level = tops.get(key) ?? readLevel(owner.settings.section(key));
  tops.set(key, level);
  const layers = [level.config];
  for (const name of fqn) {
    level = levelBelow(level, name);
    if (!level) break;
    layers.push(level.config);
  }
  return layers;
}
function items(value) {
  return value instanceof import_jinja_access_shared.Tuple ? [...value.items] : (0, import_project_config_shared.asList)(value);
}
function hookFromText(text) {
  const parsed = text.trimStart().startsWith('{"') ? (0, import_jinja_modules_data_functions_shared.parseJson)(text) : null;
  return parsed instanceof import_jinja_access_shared.Dict ? parsed : import_jinja_access_shared.Dict.of({ sql: text });
}
function readHook(hook, location) {
  const given = typeof hook === "string" ? hookFromText(hook) : hook;
  const sql = given instanceof import_jinja_access_shared.Dict ? given.get("sql") : void 0;
  if (!(given instanceof import_jinja_access_shared.Dict) || typeof sql !== "string") {
    throw new import_errors_shared.UserError(`A hook must be SQL text or a mapping with \`sql\`, but one is ${(0, import_jinja_access_shared.repr)(hook)}.`, location);
  }
  return import_jinja_access_shared.Dict.of({ sql, transaction: given.get("transaction") ?? true, index: null });
}
function mergeGrants(outer, inner) {
  const merged = outer instanceof import_jinja_access_shared.Dict ? outer.copy() : new import_jinja_access_shared.Dict();
  for (const [key, grantees] of inner.entries()) {
    const adds = typeof key === "string" && key.startsWith("+");
    const privilege = adds ? key.slice(1) : key;
    merged.set(privilege, [...adds ? (0, import_project_config_shared.asList)(merged.get(privilege)) : [], ...items(grantees)]);
  }
  return merged;
}
function mergeValue(key, outer, inner, location) {
  if (key === "tags" || key === "packages") return [.../* @__PURE__ */ new Set([...(0, import_project_config_shared.asList)(outer), ...items(inner)])];
  if (key === "pre-hook" || key === "post-hook") {
    return [...(0, import_project_config_shared.asList)(outer), ...items(inner).map((hook) => readHook(hook, location))];
  }
  if (inner instanceof import_jinja_access_shared.Tuple) return items(inner);
  if (!(inner instanceof import_jinja_access_shared.Dict)) return inner;
  if (key === "grants") return mergeGrants(outer, inner);
  const merges = outer instanceof import_jinja_access_shared.Dict && typeof key === "string" && MERGED_MAPPINGS.has(key);
  return merges ? new import_jinja_access_shared.Dict([...outer.entries(), ...inner.entries()]) : inner;
}
function mergeLayers(layers, location) {
  const config = new import_jinja_access_shared.Dict();
  for (const layer of layers) {
    if (layer.size() === 0) continue;
    for (const [written, value] of layer.entries()) {
      const key = written === "pre_hook" || written === "post_hook" ? written.replace("_", "-") : written;
      config.set(key, mergeValue(key, config.get(key), value, location));
    }
  }
  return config;
}
function resolveConfig({ owner, workspace, templates }, node, ownLayers) {
  const { kind, fqn, location } = node;
  const { root } = workspace;
  const fromRoot = owner === root ? [] : projectLayers({ owner: root, root }, kind, fqn);
  const merged = mergeLayers([...projectLayers({ owner, root }, kind, fqn), ...ownLayers, ...fromRoot], location);
  return templates.lacksSettings ? merged : settleConfig(node, merged, workspace.refusals);
}
function relationIn(dialect, { database, ...name }) {
  const warehouse = (0, import_sql_dialect_titles_shared.warehouseOf)(dialect);
  if (!warehouse) return name;
  return database && database !== import_sql_stored_names_shared.HOME_DATABASE ? { warehouse, database, ...name } : { warehouse, ...name };
}
function unfinished(reader, name) {
  const relation = relationIn(reader.workspace.dialect, {
    schema: reader.defaultSchema,
    identifier: name,
    quoting: reader.quoting
  });
  return { package: reader.owner.name, config: new import_jinja_access_shared.Dict(), references: [], parents: [], relation };
}
var NOTHING = { references: [], configCalls: [] };
function hookTemplates(node) {
  return [...(0, import_project_config_shared.configList)(node, "pre-hook"), ...(0, import_project_config_shared.configList)(node, "post-hook")].map((hook) => hook instanceof import_jinja_access_shared.Dict ? (0, import_jinja_access_shared.str)(hook.get("sql") ?? "") : "").filter(import_project_refusals_shared.hasJinja);
}
function finish(reader, draft, { properties = [], last = [] }) {
  const { templates, owner, workspace } = reader;
  const fill = (fields) => Object.assign(draft, fields);
  fill({ config: mergeLayers(projectLayers({ owner, root: workspace.root }, draft.kind, draft.fqn), draft.location) });
  const { references, configCalls, macros = [] } = (0, import_project_nodes_shared.hasCode)(draft) ? templates.inspectCode(draft) : NOTHING;
  fill({
    references,
    macros: [...macros],
    config: resolveConfig(reader, draft, [...properties, ...configCalls, ...last])
  });
  fill({
    relation: relationIn(reader.workspace.dialect, { ...templates.nameRelation(draft), quoting: reader.quoting })
  });
  const hooks = (0, import_project_config_shared.isEnabled)(draft) && draft.kind !== "test" ? hookTemplates(draft) : [];
  return hooks.length === 0 ? draft : fill({ references: [...references, ...templates.inspectSnippets(draft, hooks)] });
}
var LONGEST_TABLE_NAME = 63;
function md5(text) {
  return (0, import_node_crypto.createHash)("md5").update(text).digest("hex");
}
function sortedKeys(dict) {
  return dict.keys().sort((left, right) => (0, import_jinja_access_shared.str)(left) < (0, import_jinja_access_shared.str)(right) ? -1 : 1);
}
function generatedName(call, subjectName2) {
  const words = sortedKeys(call.arguments).filter((key) => key !== "model").flatMap((key) => {
    const value = call.arguments.get(key) ?? null;
    return value instanceof import_jinja_access_shared.Dict ? value.values() : value === null ? [value] : (0, import_project_config_shared.asList)(value);
  }).map((part) => (0, import_jinja_access_shared.str)(part).replace(/\W+/g, "_"));
  const namespace = call.namespace === void 0 ? "" : `${call.namespace}_`;
  const prefix = `${namespace}${call.subject.to === "source" ? "source_" : ""}${call.name}_${subjectName2}`;
  const name = `${prefix}_${words.join("__")}`;
  return { name, alias: name.length > LONGEST_TABLE_NAME ? `${prefix.slice(0, 30)}_${md5(name)}` : name };
}
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(", ")}]`;
  if (!(value instanceof import_jinja_access_shared.Dict)) return (0, import_jinja_access_shared.repr)((0, import_jinja_access_shared.str)(value));
  const pairs = sortedKeys(value).map((key) => `${(0, import_jinja_access_shared.repr)(key)}: ${canonical(value.get(key) ?? null)}`);
  return `{${pairs.join(", ")}}`;
}
function testHash(name, call) {
  const metadata = `{'kwargs': ${canonical(call.arguments)}, 'name': '${call.name}', 'namespace': '${call.namespace ?? "None"}'}`;
  return md5(name + metadata).slice(-10);
}
var TEST_ARGUMENTS = "_dbt_generic_test_kwargs";
var CONFIG_KEYS = [
  ..."severity tags enabled where limit warn_if error_if fail_calc".split(" "),
  ..."store_failures store_failures_as meta database schema alias".split(" ")
];
function subjectName(subject) {
  if (subject.to === "source") return `${subject.source}_${subject.name}`;
  return subject.to === "ref" && subject.version != null ? `${subject.name}_v${(0, import_jinja_access_shared.str)(subject.version)}` : subject.name;
}
function modelArgument(subject) {
  const version = subject.to === "ref" && subject.version != null ? `, version='${(0, import_jinja_access_shared.str)(subject.version)}'` : "";
  const call = subject.to === "source" ? `source('${subject.source}', '${subject.name}')` : `ref('${subject.name}'${version})`;
  return `{{ get_where_subquery(${call}) }}`;
}
function splitDeclaration(declared, location) {
  if (typeof declared === "string") return { macro: declared, given: new import_jinja_access_shared.Dict() };
  if (declared instanceof import_jinja_access_shared.Dict && declared.has("test_name")) {
    const given2 = declared.copy();
    given2.delete("test_name");
    return { macro: (0, import_jinja_access_shared.str)(declared.get("test_name") ?? null), given: given2 };
  }
  const [first, ...others] = declared instanceof import_jinja_access_shared.Dict ? declared.entries() : [];
  if (!first || others.length > 0) {
    const problem = `A test must be a name, or one name with its settings indented below it, but this is ${(0, import_jinja_access_shared.repr)(declared)}.`;
    throw new import_errors_shared.UserError(problem, location);
  }
  const [macro, given] = first;
  if (given instanceof import_jinja_access_shared.Dict) return { macro: (0, import_jinja_access_shared.str)(macro), given: given.copy() };
  throw new import_errors_shared.UserError(
    `The settings of the test \`${(0, import_jinja_access_shared.str)(macro)}\` must be a mapping. Remove its colon, or indent them.`,
    location
  );
}
function take(dict, key) {
  const value = dict.get(key) ?? null;
  dict.delete(key);
  return value;
}
function takeConfig(given, section, location) {
  const nested = take(given, "config") ?? new import_jinja_access_shared.Dict();
  if (!(nested instanceof import_jinja_access_shared.Dict)) throw new import_errors_shared.UserError("A test's `config` must be a mapping.", location);
  const beside = CONFIG_KEYS.filter((key) => given.has(key));
  if (beside.length === 0 && nested.size() === 0) return nested;
  const twice = beside.find((key) => nested.has(key) && given.get(key));
  if (twice) throw new import_errors_shared.UserError(`This test sets \`${twice}\` both in \`config\` and beside it. Keep one.`, location);
  const all = new import_jinja_access_shared.Dict([...beside.map((key) => [key, take(given, key)]), ...nested.entries()]);
  const rendered = section.of(all);
  const entries = all.entries().map(([key, raw]) => [key, typeof raw === "string" ? rendered.value(key) : raw]);
  return new import_jinja_access_shared.Dict(entries.filter(([, value]) => value !== null));
}
function readTest(reader, subject, declared, location, column) {
  const { macro, given } = splitDeclaration(declared, location);
  const parts = /^(?:([A-Za-z_]\w*)\.)?([A-Za-z_]\w*)/.exec(macro);
  if (!parts?.[2]) throw new import_errors_shared.UserError(`\`${macro}\` is not the name of a test.`, location);
  const quoted = column?.flag("quote") ?? subject.quotesColumns;
  const columnName = quoted ? column && `"${column.required("name")}"` : column?.required("name");
  if (columnName !== void 0) given.set("column_name", columnName);
  const nested = take(given, "arguments");
  if (nested instanceof import_jinja_access_shared.Dict) for (const [key, value] of nested.entries()) given.set(key, value);
  if (given.has("model")) throw new import_errors_shared.UserError("A test cannot have an argument named `model`. Rename it.", location);
  given.set("model", modelArgument(subject.reference));
  const config = takeConfig(given, subject.section, location);
  const description = subject.section.of(given).text("description") ?? "";
  given.delete("description");
  const ownName = take(given, "name");
  const named = columnName ?? given.get("column_name");
  const generic = {
    name: parts[2],
    namespace: parts[1],
    arguments: given,
    column: typeof named === "string" ? named : void 0,
    subject: subject.reference
  };
  const { name, alias } = ownName === null ? generatedName(generic, subjectName(subject.reference)) : { name: (0, import_jinja_access_shared.str)(ownName), alias: (0, import_jinja_access_shared.str)(ownName) };
  const implied = new import_jinja_access_shared.Dict();
  if (alias !== name && !config.has("alias")) implied.set("alias", alias);
  const tags = [
    ...subject.tags ?? [],
    ...(0, import_project_config_shared.asList)(column?.value("tags")),
    ...(0, import_project_config_shared.asList)(column?.mapping("config").get("tags"))
  ];
  if (tags.length > 0) implied.set("tags", tags);
  const { file } = subject;
  const call = `${parts[1] === void 0 ? "" : `${parts[1]}.`}test_${parts[2]}`;
  const draft = {
    kind: "test",
    id: `test.${reader.owner.name}.${name}.${testHash(name, generic)}`,
    name,
    fqn: [reader.owner.name, ...file.path.split("/").slice(1, -1), name],
    path: file.path,
    location,
    description,
    columns: [],
    code: { source: `{{ ${call}(**${TEST_ARGUMENTS}) }}`, file: file.shown, line: location.line ?? 1 },
    generic,
    attachedTo: void 0,
    inheritedGroup: void 0,
    ...unfinished(reader, name)
  };
  return finish(reader, draft, { last: [implied, config] });
}
function readGenericTests(reader, subject) {
  const { refusals } = reader.workspace;
  const declaredIn = (section, column) => {
    const keys = ["data_tests", "tests"].filter((key) => section.raw(key) !== null);
    if (keys.length > 1 && section.rawList("tests").length > 0) section.refuseBoth("data_tests", "tests");
    return keys.flatMap(
      (key) => refusals.each(
        [...(refusals.attempt(() => section.rawList(key)) ?? []).entries()],
        ([index, declared]) => readTest(reader, subject, declared, section.itemAt(key, index), column)
      )
    );
  };
  return [...subject.columns.flatMap((column) => declaredIn(column, column)), ...declaredIn(subject.section)];
}
var SETTINGS = `name config-version version project-root profile vars flags quoting dispatch packages query-comment
  source-paths model-paths macro-paths data-paths seed-paths test-paths analysis-paths docs-paths asset-paths
  function-paths snapshot-paths target-path log-path packages-install-path clean-targets on-run-start on-run-end
  require-dbt-version restrict-access dbt-cloud models seeds snapshots analyses sources tests data_tests unit_tests
  metrics semantic-models saved-queries exposures functions osi-paths checks check-paths info_schema sync adapters
  skills skill-paths`.split(/\s+/);
var OLD_NAMES = { "model-paths": "source-paths", "seed-paths": "data-paths", data_tests: "tests" };
function checkSettings(settings) {
  settings.allowOnly(SETTINGS);
  settings.section("quoting").allowOnly(["database", "schema", "identifier", "project", "snowflake_ignore_case"]);
  for (const [key, old] of Object.entries(OLD_NAMES)) settings.refuseBoth(key, old);
  settings.requireLists(...SETTINGS.filter((key) => key.endsWith("-paths")));
  if (!/^\d+\.\d+(\.\d+([-+].+)?)?$/.test(settings.text("version") ?? "1.0"))
    settings.refuse("The project's `version` must look like 1.0 or 1.0.0.", "version");
  if ((settings.text("config-version") ?? "2") !== "2")
    settings.refuse("`config-version` must be 2. Change it, or remove it.", "config-version");
}
async function checkPackage({ name, settings }, dbtVersion, refusals) {
  checkSettings(settings.refusingTo(refusals));
  const range = settings.texts("require-dbt-version")?.flatMap((text) => text.split(","));
  if (!range) return [];
  const { parseBound, satisfies } = await __loadChunk("./packages-versions.js");
  const own = parseBound(dbtVersion);
  const bounds = range.flatMap((text) => parseBound(text.trim()) ?? []);
  if (!own || satisfies(own, bounds)) return [];
  const message = `\`${name}\` asks for dbt ${range.join(", ")}, but the results here are those of dbt ${dbtVersion}.`;
  return [{ message, location: settings.at("require-dbt-version") }];
}
function asksForDbtBefore1({ settings }) {
  return settings.texts("require-dbt-version")?.some((range) => /(^|,)\s*(<=?|=)?\s*0\./.test(range)) ?? false;
}
var NEVER_CALLED = /^(?:(?:create|reset)_csv_table|load_csv_rows|snapshot_merge_sql|snapshot_staging_table|get_(?:fixture|expected|unit_test)_sql|materialization_unit_\w+)$/;
var STORAGE_MACROS = new Set(
  `create_table_as create_view_as get_create_table_as_sql get_create_view_as_sql create_schema drop_relation
  rename_relation make_temp_relation get_columns_in_relation list_relations_without_caching list_schemas persist_docs
  apply_grants`.split(/\s+/)
);
function isStorageMacro(dialect, name) {
  return dialect !== "postgres" && STORAGE_MACROS.has((0, import_sql_dialect_titles_shared.dispatchedName)(dialect, name));
}
function unusedOverrides(dialect, macros) {
  return [...macros].filter(({ name }) => NEVER_CALLED.test((0, import_sql_dialect_titles_shared.dispatchedName)(dialect, name)) || isStorageMacro(dialect, name)).map(({ name, block: { file, line } }) => ({
    message: `dbt would call this \`${name}\`, but dbt-gate does that step as dbt's own macro does. Results may differ.`,
    location: { file, line }
  }));
}
var Catalog = class {
  constructor(scope) {
    this.scope = scope;
  }
  scope;
  async columnsOf(relation) {
    return (0, import_jinja_access_shared.toList)(await this.scope.call("get_columns_in_relation", relation)).filter(
      (column) => column instanceof import_compile_context_column_class_shared.Column
    );
  }
  /** One relation of the schema when `identifier` is given, and else all of them. */
  async relationsIn(schema, identifier, anyCase = false) {
    const found = await this.scope.call("dbt_gate_list_relations", schema.stored.schema, identifier, anyCase);
    if (!(found instanceof import_compile_context_cell_type_shared.Table)) return [];
    return found.rows.map(([, name = null, schemaName = null, type = null]) => {
      const quoting = { database: true, schema: true, identifier: true };
      const { database, dialect } = this.scope.environment.invocation;
      if (dialect === "postgres")
        return import_compile_context_deferred_dict_shared.Relation.of(database, { schema: (0, import_jinja_access_shared.str)(schemaName), identifier: (0, import_jinja_access_shared.str)(name), quoting }, (0, import_jinja_access_shared.str)(type));
      const { fields } = schema.renamed((0, import_sql_stored_names_shared.shownName)(dialect, (0, import_jinja_access_shared.str)(name)));
      return schema.with({ path: fields.path, type: (0, import_jinja_access_shared.str)(type), quoting: { ...fields.quoting, identifier: true } });
    });
  }
  async find(relation) {
    const { name } = relation.stored;
    const [found] = name === "" ? [] : await this.relationsIn(relation, name);
    return found && relation.fields.dialect !== "postgres" ? relation.with({ type: found.fields.type }) : found;
  }
  /** dbt refuses to say that a relation is missing when one differs from it only in case. */
  async findExactly(relation) {
    const found = await this.find(relation);
    if (found) return found;
    const [similar] = await this.relationsIn(relation, relation.stored.name, true);
    if (!similar) return void 0;
    throw new import_jinja_access_shared.TemplateError(
      `There is no ${relation.render()}, but there is ${similar.render()}. Write its name in that case.`
    );
  }
  /** Makes the text columns of `target` as wide as those of `source`. */
  async widenColumns(source, target2) {
    const wanted = await this.columnsOf(source);
    for (const column of await this.columnsOf(target2)) {
      const wider = wanted.find((other) => other.name === column.name && column.canExpandTo(other));
      if (wider)
        await this.scope.call("alter_column_type", target2, column.name, `character varying(${wider.stringSize})`);
    }
  }
  async hasSchema(database, schema, session) {
    const names = await this.schemas(database, session);
    if (this.scope.environment.invocation.dialect === "postgres") return names.includes(schema);
    return names.some((name) => (0, import_jinja_access_shared.str)(name).toLowerCase() === (0, import_jinja_access_shared.str)(schema).toLowerCase());
  }
  async schemas(database, session) {
    const warehouse = (0, import_sql_dialect_titles_shared.warehouseOf)(this.scope.environment.invocation.dialect);
    if (warehouse)
      return (await __loadChunk("./compile-context-stored-catalog.js")).storedSchemas(warehouse, session, (0, import_compile_context_deferred_dict_shared.optionalText)(database));
    return (0, import_jinja_access_shared.toList)(await this.scope.call("list_schemas", database)).flatMap(import_jinja_access_shared.toList);
  }
};
var DEFAULTS = {
  cache_selected_only: false,
  debug: false,
  empty: false,
  fail_fast: false,
  indirect_selection: "eager",
  introspect: true,
  log_cache_events: false,
  log_format: "default",
  log_path: "logs",
  no_print: null,
  partial_parse: true,
  printer_width: 80,
  profiles_dir: ".",
  quiet: false,
  send_anonymous_usage_stats: false,
  static_parser: true,
  target_path: null,
  use_colors: false,
  use_experimental_parser: false,
  version_check: true,
  write_json: true
};
function flagValues({ command, fullRefresh, storeFailures, warnError }) {
  return {
    ...DEFAULTS,
    which: command,
    full_refresh: fullRefresh,
    store_failures: storeFailures,
    warn_error: warnError,
    warn_error_options: import_jinja_access_shared.Dict.of({ error: [], warn: [], silence: [] }),
    invocation_command: `dbt ${command}`
  };
}
var flagsModule = (0, import_memoized_shared.memoized)((invocation) => {
  const values = Object.entries(flagValues(invocation)).map(([name, value]) => [name.toUpperCase(), value]);
  return new import_jinja_access_shared.PyModule("flags", Object.fromEntries(values));
}, /* @__PURE__ */ new WeakMap());
function invocationArguments(invocation) {
  return import_jinja_access_shared.Dict.of({ ...flagValues(invocation), vars: invocation.vars, select: [], exclude: [] });
}
function memberOf(members, name, scope) {
  return Object.hasOwn(members, name) ? members[name]?.(scope) : void 0;
}
var LazyDict = class extends import_jinja_access_shared.Dict {
  constructor(find, names = () => [], store) {
    super();
    this.find = find;
    this.names = names;
    this.store = store;
  }
  find;
  names;
  store;
  get(key) {
    const own = super.get(key);
    return own === void 0 && typeof key === "string" ? this.find(key) : own;
  }
  set(key, value) {
    if (this.store && typeof key === "string") this.store(key, value);
    else super.set(key, value);
  }
  keys() {
    return [.../* @__PURE__ */ new Set([...this.names(), ...super.keys()])];
  }
  size() {
    return this.keys().length;
  }
  truthy() {
    return true;
  }
};
var Scope = class {
  constructor(environment, packageName, options) {
    this.environment = environment;
    this.packageName = packageName;
    this.options = options;
  }
  environment;
  packageName;
  options;
  known = /* @__PURE__ */ new Map();
  /** Called with the result of each statement that a template runs. */
  noteAnswer(_) {
  }
  /** A member of the `dbt` package that is not written in Jinja. */
  nativeMacro(_name) {
    return void 0;
  }
  lookup(name) {
    const known = this.known.get(name);
    if (known !== void 0 || this.known.has(name)) return known;
    const found = this.find(name);
    this.known.set(name, found);
    return found;
  }
  define(name, value) {
    this.known.set(name, value);
  }
  forget(name) {
    this.known.delete(name);
  }
  bind(macro, options = this.options) {
    return (0, import_jinja_access_shared.bindMacro)(macro.block, this, options);
  }
  /** Calls a macro as a template would, so that the project's own version of it counts. */
  call(name, ...args) {
    const macro = this.lookup(name);
    if (macro === void 0) throw new import_jinja_access_shared.TemplateError(`There is no macro \`${name}\`. Add it, or install its package.`);
    return (0, import_jinja_access_shared.callValue)(macro, args);
  }
  renderText(text) {
    return (0, import_project_refusals_shared.hasJinja)(text) ? (0, import_jinja_access_shared.renderTemplate)(this.environment.templates.snippet(text), this, this.options) : text;
  }
  renderValue(text) {
    return (0, import_project_refusals_shared.hasJinja)(text) ? (0, import_jinja_access_shared.renderNative)(this.environment.templates.snippet(text), this, this.options) : text;
  }
  find(name) {
    const { library } = this.environment;
    const own = library.own(name, this.packageName);
    if (own) return this.bind(own);
    if (library.isPackage(name))
      return new LazyDict(
        (macro) => this.inPackage(name, macro),
        () => library.namesIn(name)
      );
    const builtIn = this.inPackage(import_compile_built_in_macros_shared.BUILT_IN_PACKAGE, name);
    return builtIn === void 0 ? this.member(name) : builtIn;
  }
  inPackage(packageName, name) {
    const macro = this.environment.library.inPackage(packageName, name);
    if (macro) return this.bind(macro);
    return packageName === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE ? this.nativeMacro(name) : void 0;
  }
};
var SECRET_PREFIX = "DBT_ENV_SECRET";
var PLACEHOLDER = "1";
function envVar(read, invocation) {
  return (0, import_jinja_access_shared.builtin)("env_var", ["var", "default?"], (given = null, fallback = null) => {
    const name = (0, import_jinja_access_shared.str)(given);
    const value = read(name) ?? fallback;
    if (value !== null) {
      if (fallback === null && invocation?.required && invocation.readEnv(name) !== void 0)
        invocation.required.note("env_var", name, "set");
      return value;
    }
    if (invocation?.required?.note("env_var", name, "missing")) return PLACEHOLDER;
    throw new import_jinja_access_shared.TemplateError((0, import_compile_context_vars_shared.missingMessage)({ kind: "env_var", name }));
  });
}
function readPublicEnv(invocation, name) {
  if (!name.startsWith(SECRET_PREFIX)) return invocation.readEnv(name);
  throw new import_jinja_access_shared.TemplateError(
    `\`${name}\` is a secret, which only an entry of packages.yml may read. Use a variable that is not secret.`
  );
}
function projectEnv(invocation, dotenv) {
  return (name) => dotenv.read(name, (wanted) => readPublicEnv(invocation, wanted));
}
function target({ dialect, adapter, targetName, database, threads }) {
  const schema = (0, import_sql_stored_names_shared.homeSchema)(dialect);
  return import_jinja_access_shared.Dict.of({
    name: targetName,
    target_name: targetName,
    profile_name: "dbt_gate",
    type: dialect,
    database,
    schema,
    threads,
    ...adapter.target(database, schema)
  });
}
var MEMBERS = {
  target,
  dbt_version: () => import_compile_invocation_shared.DBT_VERSION,
  invocation_id: ({ id }) => id,
  thread_id: () => "MainThread",
  run_started_at: ({ startedAt }) => (0, import_jinja_modules_data_functions_shared.utcDateTime)(startedAt),
  modules: import_jinja_modules_data_functions_shared.pythonModules,
  dbt_metadata_envs: () => new import_jinja_access_shared.Dict(),
  flags: flagsModule,
  invocation_args_dict: invocationArguments,
  log: (invocation) => (0, import_jinja_access_shared.builtin)("log", ["msg", "info?"], (text = null, info = false) => {
    if ((0, import_jinja_access_shared.truthy)(info)) invocation.log((0, import_jinja_access_shared.str)(text));
    return "";
  }),
  print: (invocation) => (0, import_jinja_access_shared.builtin)("print", ["msg"], (text = null) => {
    invocation.log((0, import_jinja_access_shared.str)(text));
    return "";
  })
};
var functions;
function baseMember(name, invocation, readEnv) {
  if (name === "env_var") return envVar(readEnv, invocation);
  functions ??= (0, import_jinja_modules_data_functions_shared.dataFunctions)();
  return Object.hasOwn(functions, name) ? functions[name] : memberOf(MEMBERS, name, invocation);
}
function defaultSchemaName(dialect, custom) {
  return custom === null ? (0, import_sql_stored_names_shared.homeSchema)(dialect) : `${(0, import_sql_stored_names_shared.homeSchema)(dialect)}_${(0, import_jinja_access_shared.str)(custom).trim()}`;
}
function defaultAliasName(custom, name, version = null) {
  if ((0, import_jinja_access_shared.truthy)(custom)) return (0, import_jinja_access_shared.str)(custom).trim();
  return (0, import_jinja_access_shared.truthy)(version) ? `${name}_v${(0, import_jinja_access_shared.str)(version).replaceAll(".", "_")}` : name;
}
function oneOrTwoNames(call, args) {
  const wrong = args.find((name) => typeof name !== "string");
  if (wrong !== void 0)
    throw new import_jinja_access_shared.TemplateError(`The arguments of ${call}() must be text in quotes, but one is ${(0, import_jinja_access_shared.repr)(wrong)}.`);
  const [first, second, extra] = args.map(import_jinja_access_shared.str);
  if (first === void 0 || extra !== void 0)
    throw new import_jinja_access_shared.TemplateError(`${call}() takes one or two names, but got ${args.length}.`);
  return [first, second];
}
function packageAndName(call, args) {
  const [first, second] = oneOrTwoNames(call, args);
  return second === void 0 ? { package: void 0, name: first } : { package: first, name: second };
}
function referenceCalls(resolve) {
  return {
    ref: (0, import_jinja_access_shared.variadic)(
      "ref",
      (args, kwargs) => resolve({ to: "ref", ...packageAndName("ref", args), version: kwargs.get("version") ?? kwargs.get("v") ?? null })
    ),
    source: (0, import_jinja_access_shared.variadic)("source", (args) => {
      const [source, name] = oneOrTwoNames("source", args);
      if (name === void 0) throw new import_jinja_access_shared.TemplateError("source() takes the source's name and then the table's name.");
      return resolve({ to: "source", source, name });
    }),
    function: (0, import_jinja_access_shared.variadic)("function", (args) => resolve({ to: "function", ...packageAndName("function", args) }))
  };
}
var READERS = ["get", "require", "meta_get", "meta_require"];
var CollectingConfig = class extends import_jinja_access_shared.PyObject {
  constructor(calls, model) {
    super();
    this.calls = calls;
    this.model = model;
  }
  calls;
  model;
  typeName = "Config";
  call(args, kwargs) {
    const [only] = args;
    const isOneDict = only instanceof import_jinja_access_shared.Dict && args.length === 1 && kwargs.size === 0;
    if (!isOneDict && (args.length > 0 || kwargs.size === 0)) {
      throw new import_jinja_access_shared.TemplateError(
        "config() takes either keyword arguments or one dict, such as config(materialized='table')."
      );
    }
    const given = isOneDict ? only.copy() : new import_jinja_access_shared.Dict(kwargs);
    const twice = ["pre", "post"].find((moment) => given.has(`${moment}_hook`) && given.has(`${moment}-hook`));
    if (twice) throw new import_jinja_access_shared.TemplateError(`config() has both \`${twice}_hook\` and \`${twice}-hook\`. Keep one.`);
    this.calls.push(given);
    return "";
  }
  attribute(name) {
    if (name === "set")
      return (0, import_jinja_access_shared.builtin)(
        name,
        ["name", "value"],
        (key = null, value = null) => this.call([new import_jinja_access_shared.Dict([[key, value]])], /* @__PURE__ */ new Map())
      );
    if (name === "model") return this.model();
    if (name.startsWith("persist_")) return (0, import_jinja_access_shared.builtin)(name, [], () => false);
    return READERS.includes(name) ? (0, import_jinja_access_shared.builtin)(name, ["name", "default?", "validator?"], () => "") : void 0;
  }
};
var SettledConfig = class extends import_jinja_access_shared.PyObject {
  constructor(node, model) {
    super();
    this.node = node;
    this.model = model;
  }
  node;
  model;
  typeName = "Config";
  call() {
    return "";
  }
  read(method2, key, fallback, validator2) {
    const found = method2.startsWith("meta_") ? (0, import_project_config_shared.configDict)(this.node, "meta").get(key) : (0, import_project_config_shared.configValue)(this.node, key);
    if (found === void 0 && method2.endsWith("require"))
      throw new import_jinja_access_shared.TemplateError(`The config \`${key}\` is required here. Set it.`);
    const value = found === void 0 ? fallback ?? null : found;
    return validator2 && fallback !== null ? (0, import_jinja_access_shared.andThen)((0, import_jinja_access_shared.callValue)(validator2, [value]), () => value) : value;
  }
  attribute(name) {
    if (name.endsWith("get") && READERS.includes(name)) {
      return (0, import_jinja_access_shared.builtin)(
        name,
        ["name", "default?", "validator?"],
        (key = null, fallback = null, validator2) => this.read(name, (0, import_jinja_access_shared.str)(key), fallback, validator2)
      );
    }
    if (READERS.includes(name))
      return (0, import_jinja_access_shared.builtin)(
        name,
        ["name", "validator?"],
        (key = null, validator2) => this.read(name, (0, import_jinja_access_shared.str)(key), void 0, validator2)
      );
    if (name === "model") return this.model();
    if (name === "set") return (0, import_jinja_access_shared.builtin)(name, ["name", "value"], () => "");
    const part = { persist_relation_docs: "relation", persist_column_docs: "columns" }[name];
    return typeof part === "string" ? (0, import_jinja_access_shared.builtin)(name, [], () => (0, import_jinja_access_shared.truthy)((0, import_project_config_shared.configDict)(this.node, "persist_docs").get(part) ?? false)) : void 0;
  }
};
var NativeMacro = class extends import_jinja_access_shared.PyObject {
  constructor(name, body) {
    super();
    this.name = name;
    this.body = body;
  }
  name;
  body;
  typeName = "macro";
  call(args, kwargs) {
    return (0, import_jinja_access_shared.callValue)(this.body, args, kwargs);
  }
  attribute(name) {
    if (name === "call_macro") return this;
    return name === "get_name" ? (0, import_jinja_access_shared.builtin)(name, [], () => this.name) : void 0;
  }
};
var KEYWORDS = {
  not_null: "not null",
  unique: "unique",
  primary_key: "primary key"
};
function field(constraint, key) {
  return (0, import_jinja_access_shared.str)(constraint.get(key) ?? "");
}
function listed(constraint, key) {
  return (0, import_project_config_shared.asList)(constraint.get(key)).map(import_jinja_access_shared.str).join(", ");
}
function foreignKey(constraint, columns) {
  const [table, keys] = [field(constraint, "to"), listed(constraint, "to_columns")];
  const target2 = table && keys ? `${table} (${keys})` : field(constraint, "expression");
  return target2 && `${columns && `foreign key ${columns} `}references ${target2}`;
}
function clause(constraint, columns) {
  const [type, expression] = [field(constraint, "type"), field(constraint, "expression")];
  if (type === "check") return expression && `check (${expression})`;
  if (type === "custom") return expression;
  if (type === "foreign_key") return foreignKey(constraint, columns);
  return `${KEYWORDS[type]} ${expression} ${columns}`.trim();
}
var dicts = (value) => (0, import_project_config_shared.asList)(value).filter((item) => item instanceof import_jinja_access_shared.Dict);
function enforced(constraints, { adapter }) {
  return dicts(constraints).filter((constraint) => adapter.constraints.includes(field(constraint, "type")));
}
function columnDefinitions(columns, invocation) {
  return dicts(columns instanceof import_jinja_access_shared.Dict ? columns.values() : null).map((column) => {
    const name = (0, import_jinja_access_shared.truthy)(column.get("quote") ?? null) ? (0, import_sql_stored_names_shared.quoteIn)(invocation.dialect, field(column, "name")) : field(column, "name");
    const constraints = enforced(column.get("constraints"), invocation).map((constraint) => clause(constraint, ""));
    return [name, field(column, "data_type"), ...constraints].join(" ");
  });
}
function tableConstraints(constraints, invocation) {
  return enforced(constraints, invocation).filter((constraint) => field(constraint, "type") !== "not_null").map((constraint) => {
    const [name, body] = [field(constraint, "name"), clause(constraint, `(${listed(constraint, "columns")})`)];
    return name && body ? `constraint ${name} ${body}` : body;
  }).filter(Boolean);
}
var import_postgres_array = (0, import_runtime_shared.__toESM)(require_postgres_array(), 1);
var integer = (text) => text.length < 16 ? Number(text) : (0, import_jinja_access_shared.normalizeInt)(BigInt(text));
var float = (text) => import_jinja_modules_data_functions_shared.Decimal.parse(/^-?\d+$/.test(text) ? `${text}.0` : text);
var fraction = (text) => new import_jinja_access_shared.Float(Number(text));
var asText = (label, read = (text) => text) => ({
  label,
  cellType: "Text",
  read
});
var array = (label, item) => asText(label, (text) => (0, import_jinja_access_shared.dumpJson)((0, import_postgres_array.parse)(text, item)));
var json = (label) => asText(label, (text) => /^\s*[[{]/.test(text) ? (0, import_jinja_access_shared.dumpJson)((0, import_jinja_modules_data_functions_shared.parseJson)(text) ?? null) : (0, import_jinja_modules_data_functions_shared.parseJson)(text) ?? null);
var TYPES = {
  16: { label: "BOOLEAN", cellType: "Boolean", read: (text) => text === "t" },
  20: { label: "LONGINTEGER", cellType: "Integer", read: integer },
  21: { label: "INTEGER", cellType: "Integer", read: integer },
  23: { label: "INTEGER", cellType: "Integer", read: integer },
  26: { label: "ROWID", cellType: "Integer", read: integer },
  700: { label: "FLOAT", cellType: "Number", read: float },
  701: { label: "FLOAT", cellType: "Number", read: float },
  1700: { label: "DECIMAL", cellType: "Number", read: (text) => import_jinja_modules_data_functions_shared.Decimal.parse(text) },
  1082: { label: "DATE", cellType: "Date", read: import_jinja_modules_data_functions_shared.dateFromPostgres },
  1114: { label: "DATETIME", cellType: "DateTime", read: import_jinja_modules_data_functions_shared.dateTimeFromPostgres },
  1184: { label: "DATETIMETZ", cellType: "DateTime", read: import_jinja_modules_data_functions_shared.dateTimeFromPostgres },
  1186: asText("INTERVAL", (text) => (0, import_jinja_access_shared.str)((0, import_jinja_modules_data_functions_shared.timeDeltaFromPostgres)(text))),
  17: asText("BINARY"),
  18: asText("TEXT"),
  19: asText("TEXT"),
  25: asText("TEXT"),
  1042: asText("TEXT"),
  1043: asText("TEXT"),
  1083: asText("TIME"),
  1266: asText("TIME"),
  114: json("JSON"),
  3802: json("JSONB"),
  1e3: array("BOOLEANARRAY", (text) => text === "t"),
  1005: array("INTEGERARRAY", integer),
  1007: array("INTEGERARRAY", integer),
  1016: array("LONGINTEGERARRAY", integer),
  1003: array("STRINGARRAY", String),
  1009: array("STRINGARRAY", String),
  1014: array("STRINGARRAY", String),
  1015: array("STRINGARRAY", String),
  1021: array("FLOATARRAY", fraction),
  1022: array("FLOATARRAY", fraction),
  1231: array("DECIMALARRAY", fraction)
};
function typeOf(oid) {
  return TYPES[oid] ?? asText(`unknown type_code ${oid}`);
}
function typeLabel(oid) {
  return typeOf(oid).label;
}
function tableOf({ columns, rows }) {
  const types = columns.map((column) => typeOf(column.typeOid));
  const uses = /* @__PURE__ */ new Map();
  const described = columns.map(({ name }, index) => {
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return { name: use === 1 ? name : `${name}_${use}`, type: types[index]?.cellType ?? "Text" };
  });
  return new import_compile_context_cell_type_shared.Table(
    described,
    rows.map((row) => row.map((cell, index) => cell === null ? null : types[index]?.read(cell) ?? null))
  );
}
function runtimeConfig({ invocation, library }) {
  const { root, packages } = library.workspace;
  const dependencies = [...packages.values()].map(({ name, settings }) => [
    name,
    import_jinja_access_shared.Dict.of({ project_name: name, version: settings.text("version") ?? null })
  ]);
  const flags = root.settings.mapping("flags");
  const args = new import_jinja_access_shared.Dict([
    ...invocationArguments(invocation).entries(),
    ["selector", null],
    ...[...import_project_flags_shared.ON_BY_DEFAULT].map((name) => [name, true]),
    ...flags.entries()
  ]);
  return import_jinja_access_shared.Dict.of({
    ...Object.fromEntries(Object.entries(root.folders).map(([kind, paths]) => [`${kind}_paths`, [...paths]])),
    args,
    flags,
    profile_name: root.settings.text("profile") ?? null,
    project_root: ".",
    target_path: "target",
    packages_install_path: (0, import_project_package_shared.packagesInstallPath)(root),
    project_name: root.name,
    version: root.settings.text("version") ?? null,
    target_name: invocation.targetName,
    threads: invocation.threads,
    quoting: import_jinja_access_shared.Dict.of({ ...library.quoting }),
    vars: (0, import_compile_context_deferred_dict_shared.serializable)(root.vars),
    cli_vars: invocation.vars,
    dependencies: new import_jinja_access_shared.Dict(dependencies)
  });
}
var Resolving = class extends import_jinja_access_shared.PyObject {
  constructor(resolve, environment) {
    super();
    this.resolve = resolve;
    this.environment = environment;
  }
  resolve;
  environment;
  typeName = "function";
  call(args, kwargs) {
    return (0, import_jinja_access_shared.callValue)(this.resolve, args, kwargs);
  }
  attribute(name) {
    return name === "config" ? runtimeConfig(this.environment) : void 0;
  }
};
var BUILT_IN_STRATEGIES = ["append", "delete+insert", "merge", "microbatch", "insert_overwrite"];
var Adapter = class extends import_jinja_access_shared.PyObject {
  constructor(scope, session) {
    super();
    this.scope = scope;
    this.session = session;
    this.invocation = scope.environment.invocation;
    this.traits = this.invocation.adapter;
    this.typeName = `${import_sql_dialect_titles_shared.DIALECT_TITLES[this.invocation.dialect]}Adapter`;
    this.catalog = new Catalog(scope);
  }
  scope;
  session;
  typeName;
  invocation;
  traits;
  catalog;
  attribute(name) {
    return Object.hasOwn(this.traits.members, name) ? this.traits.members[name] : memberOf(MEMBERS2, name, this);
  }
  strategyMacro(strategy) {
    const name = `get_incremental_${strategy.replace("+", "_")}_sql`;
    const isForeign = BUILT_IN_STRATEGIES.includes(strategy) && !this.traits.strategies.includes(strategy);
    const macro = isForeign ? void 0 : this.scope.lookup(name);
    if (macro !== void 0) return macro;
    throw new import_jinja_access_shared.TemplateError(
      `${import_sql_dialect_titles_shared.DIALECT_TITLES[this.invocation.dialect]} has no incremental strategy \`${strategy}\`. Use ${this.traits.strategies.join(", ")}, or add the macro \`${name}\`.`
    );
  }
};
function method(name, parameters, body, whileParsing = () => null) {
  return {
    [name]: (adapter) => (0, import_jinja_access_shared.builtin)(
      name,
      parameters,
      (...args) => adapter.session ? body(adapter, adapter.session, ...parameters.map((_, index) => args[index] ?? null)) : whileParsing()
    )
  };
}
function viaMacro(name, parameters, whileParsing) {
  return method(
    name,
    parameters,
    ({ scope }, _, ...args) => (0, import_jinja_access_shared.andThen)(scope.call(name, ...args), (result) => whileParsing ? result : null),
    whileParsing
  );
}
function committing(name) {
  return method(name, ["relation"], async ({ scope }, session, relation) => {
    await scope.call(name, relation);
    await session.commit();
    return null;
  });
}
function pure(name, parameters, body) {
  return {
    [name]: (adapter) => (0, import_jinja_access_shared.builtin)(name, parameters, (...args) => body(adapter, ...parameters.map((_, index) => args[index] ?? null)))
  };
}
function projectRelation({ scope }, database, schema, identifier) {
  const { invocation, library } = scope.environment;
  const warehouse = (0, import_sql_dialect_titles_shared.warehouseOf)(invocation.dialect);
  const name = { warehouse, schema: (0, import_jinja_access_shared.str)(schema), identifier: (0, import_jinja_access_shared.str)(identifier), quoting: library.quoting };
  return import_compile_context_deferred_dict_shared.Relation.of((warehouse && (0, import_compile_context_deferred_dict_shared.optionalText)(database)) ?? invocation.database, name);
}
async function execute({ scope }, session, sql, autoBegin, fetch) {
  if ((0, import_jinja_access_shared.truthy)(autoBegin)) await session.begin();
  let text = (0, import_jinja_access_shared.str)(sql);
  if (scope.environment.invocation.dialect === "postgres" && (0, import_sql_lexer_shared.hasPhrase)(text, ["grant", "revoke", "owner to"]))
    text = await (await __loadChunk("./compile-context-absent-roles.js")).withoutAbsentRoles(text, session, scope.environment.invocation);
  const result = await session.query(text);
  scope.noteAnswer(result);
  return new import_jinja_access_shared.Tuple([import_compile_context_cell_type_shared.Response.of(result), (0, import_jinja_access_shared.truthy)(fetch) ? tableOf(result) : import_compile_context_cell_type_shared.EMPTY_TABLE]);
}
async function columnsOfQuery({ traits }, session, sql) {
  return (await session.query((0, import_jinja_access_shared.str)(sql))).columns.map(
    ({ name, typeOid, typeName: typeName2 }) => typeName2 ? (0, import_compile_context_column_class_shared.describedColumn)(traits.columns, name, typeName2) : new import_compile_context_column_class_shared.Column(traits.columns, name, typeLabel(typeOid))
  );
}
function indexOf(definition) {
  const columns = definition instanceof import_jinja_access_shared.Dict ? definition.get("columns") : void 0;
  if (!(definition instanceof import_jinja_access_shared.Dict) || !Array.isArray(columns)) {
    throw new import_jinja_access_shared.TemplateError(`Each entry of \`indexes\` needs a list of \`columns\`, but one is ${(0, import_jinja_access_shared.str)(definition)}.`);
  }
  const unknown = definition.keys().find((key) => !["columns", "unique", "type"].includes((0, import_jinja_access_shared.str)(key)));
  if (unknown !== void 0)
    throw new import_jinja_access_shared.TemplateError(`An index takes \`columns\`, \`unique\` and \`type\`, but not \`${(0, import_jinja_access_shared.str)(unknown)}\`.`);
  if (typeof (definition.get("unique") ?? false) !== "boolean")
    throw new import_jinja_access_shared.TemplateError("An index's `unique` must be true or false, without quotes.");
  const render = (0, import_jinja_access_shared.builtin)("render", ["relation"], () => (0, import_node_crypto2.randomUUID)().replaceAll("-", ""));
  return new import_jinja_access_shared.PyModule("index", {
    columns,
    unique: definition.get("unique") ?? false,
    type: definition.get("type") ?? null,
    render
  });
}
function granteesByPrivilege(table) {
  const grants = new import_jinja_access_shared.Dict();
  if (!(table instanceof import_compile_context_cell_type_shared.Table)) return grants;
  for (const [grantee = null, privilege = null] of table.rows) {
    grants.set(privilege, [...(0, import_project_config_shared.asList)(grants.get(privilege)), grantee]);
  }
  return grants;
}
var none = () => [];
function quote({ scope }, name) {
  const mark = (0, import_sql_stored_names_shared.quoteMark)(scope.environment.invocation.dialect);
  return mark + (0, import_jinja_access_shared.str)(name) + mark;
}
function dispatch({ scope }, name, namespace, packages) {
  const { library } = scope.environment;
  if (packages !== null && ![...library.workspace.packages.values()].some(asksForDbtBefore1))
    throw new import_jinja_access_shared.TemplateError("dbt no longer takes `packages` in adapter.dispatch. Give `macro_namespace` instead.");
  const where = packages === null ? (0, import_compile_context_deferred_dict_shared.optionalText)(namespace) ?? void 0 : (0, import_project_config_shared.asList)(packages).map(import_jinja_access_shared.str);
  return scope.bind(library.dispatch((0, import_jinja_access_shared.str)(name), where, scope.packageName));
}
var MEMBERS2 = {
  Relation: ({ scope }) => (0, import_compile_context_deferred_dict_shared.relationClass)(scope.environment.library),
  Column: ({ traits }) => (0, import_compile_context_column_class_shared.columnClass)(traits.columns),
  behavior: ({ scope }) => {
    const flag = "enable_truthy_nulls_equals_macro";
    const isOn = (0, import_project_flags_shared.projectFlag)(scope.environment.library.workspace.root, flag);
    return import_jinja_access_shared.Dict.of({ [flag]: import_jinja_access_shared.Dict.of({ no_warn: isOn }) });
  },
  config: ({ scope }) => runtimeConfig(scope.environment),
  ...pure("type", [], ({ scope }) => scope.environment.invocation.dialect),
  ...pure("date_function", [], () => "now()"),
  ...pure(
    "quote_as_configured",
    ["identifier", "quote_key"],
    (adapter, name, part) => import_jinja_access_shared.Dict.of({ ...adapter.scope.environment.library.quoting }).get(part) === false ? name : quote(adapter, name)
  ),
  ...pure("standardize_grants_dict", ["grants_table"], (_, table) => granteesByPrivilege(table)),
  ...pure("quote", ["identifier"], quote),
  ...pure(
    "quote_seed_column",
    ["column", "quote_config"],
    (adapter, name, quoted) => (0, import_project_config_shared.quotesSeedColumns)(adapter.invocation.dialect, quoted) ? quote(adapter, name) : name
  ),
  ...pure("verify_database", ["database"], () => ""),
  ...pure("dispatch", ["macro_name", "macro_namespace?", "packages?"], dispatch),
  ...pure("parse_index", ["raw_index"], (_, definition) => indexOf(definition)),
  ...pure(
    "convert_type",
    ["agate_table", "col_idx"],
    ({ traits }, table, index) => table instanceof import_compile_context_cell_type_shared.Table ? traits.seedTypes[table.columns[Number(index)]?.type ?? "Text"] : null
  ),
  ...pure(
    "render_raw_columns_constraints",
    ["raw_columns"],
    ({ invocation }, columns) => columnDefinitions(columns, invocation)
  ),
  ...pure(
    "render_raw_model_constraints",
    ["raw_constraints"],
    ({ invocation }, constraints) => tableConstraints(constraints, invocation)
  ),
  ...pure("valid_incremental_strategies", [], ({ traits }) => [...traits.strategies]),
  ...pure(
    "get_incremental_strategy_macro",
    ["model_context", "strategy"],
    (adapter, _, strategy) => adapter.strategyMacro((0, import_jinja_access_shared.str)(strategy))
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
    () => new import_jinja_access_shared.Tuple(["", import_compile_context_cell_type_shared.EMPTY_TABLE])
  ),
  ...method(
    "add_query",
    ["sql", "auto_begin?", "bindings?", "abridge_sql_log?"],
    (adapter, session, sql, autoBegin) => execute(adapter, session, sql, autoBegin ?? true, false),
    () => new import_jinja_access_shared.Tuple([null, null])
  ),
  ...method(
    "dbt_gate_query",
    ["sql"],
    async (_, session, sql) => tableOf(await (session.stored?.((0, import_jinja_access_shared.str)(sql)) ?? session.query((0, import_jinja_access_shared.str)(sql))))
  ),
  ...method("commit", [], async (_, session) => await session.commit() ?? null),
  ...method(
    "get_relation",
    ["database", "schema", "identifier"],
    (adapter, _, database, schema, identifier) => adapter.catalog.findExactly(projectRelation(adapter, database, schema, identifier))
  ),
  ...method(
    "already_exists",
    ["schema", "name"],
    async (adapter, _, schema, name) => await adapter.catalog.find(projectRelation(adapter, null, schema, name)) !== void 0,
    () => false
  ),
  ...method(
    "load_relation",
    ["relation"],
    (adapter, _, relation) => adapter.catalog.find((0, import_compile_context_deferred_dict_shared.asRelation)(relation, "load_relation"))
  ),
  ...method(
    "list_relations_without_caching",
    ["schema_relation"],
    (adapter, _, schema) => adapter.catalog.relationsIn((0, import_compile_context_deferred_dict_shared.asRelation)(schema, "list_relations_without_caching"), null),
    none
  ),
  ...method("list_schemas", ["database"], ({ catalog }, session, database) => catalog.schemas(database, session), none),
  ...method(
    "check_schema_exists",
    ["database", "schema"],
    ({ catalog }, session, database, schema) => catalog.hasSchema(database, schema, session),
    () => false
  ),
  ...method(
    "get_missing_columns",
    ["from_relation", "to_relation"],
    async (adapter, _, source, target2) => {
      const present = new Set((await adapter.catalog.columnsOf(target2)).map((column) => column.name));
      return (await adapter.catalog.columnsOf(source)).filter((column) => !present.has(column.name));
    },
    none
  ),
  ...method(
    "expand_target_column_types",
    ["from_relation", "to_relation"],
    async (adapter, _, source, target2) => await adapter.catalog.widenColumns(source, target2) ?? null
  ),
  ...method("get_column_schema_from_query", ["sql"], columnsOfQuery, none),
  ...method("get_columns_in_select_sql", ["select_sql"], columnsOfQuery, none),
  ...method(
    "dbt_gate_columns",
    ["relation"],
    async ({ invocation }, session, relation) => (await __loadChunk("./compile-context-stored-catalog.js")).storedColumns(
      invocation,
      session,
      (0, import_compile_context_deferred_dict_shared.asRelation)(relation, "get_columns_in_relation")
    ),
    none
  )
};
var RAISERS = [
  "raise_compiler_error",
  "raise_database_error",
  "raise_not_implemented",
  "raise_fail_fast_error",
  "raise_dependency_error",
  "raise_parsing_error"
];
var OTHER_RAISERS = `missing_config missing_materialization missing_relation raise_ambiguous_alias
  raise_ambiguous_catalog_match raise_cache_inconsistent raise_dataclass_not_dict raise_dep_not_found
  raise_duplicate_patch_name raise_duplicate_resource_name raise_invalid_property_yml_version`.split(/\s+/);
function columnList(columns) {
  const shown = (0, import_jinja_access_shared.toList)(columns).map(
    (column) => ["name", "data_type"].map((key) => (0, import_jinja_access_shared.str)((0, import_jinja_access_shared.getAttribute)(column, key) ?? null)).join(" ")
  );
  return shown.length === 0 ? "no columns" : shown.map((column) => `\`${column}\``).join(", ");
}
function raiser(name, describe) {
  const raise = (args, kwargs) => {
    throw new import_jinja_access_shared.TemplateError(describe([...args, ...kwargs.values()]).trim());
  };
  return [name, (0, import_jinja_access_shared.variadic)(name, raise)];
}
function exceptions(warn) {
  return new import_jinja_access_shared.PyModule("exceptions", {
    ...Object.fromEntries([
      ...RAISERS.map((name) => raiser(name, ([message = null]) => (0, import_jinja_access_shared.str)(message))),
      ...OTHER_RAISERS.map(
        (name) => raiser(name, (args) => `The template called exceptions.${name}(${args.map(import_jinja_access_shared.str).join(", ").slice(0, 200)}).`)
      ),
      raiser(
        "relation_wrong_type",
        ([relation = null, type = null]) => `${(0, import_jinja_access_shared.str)(relation)} exists, but is not a ${(0, import_jinja_access_shared.str)(type)}. Run with --full-refresh.`
      ),
      raiser(
        "column_type_missing",
        ([names = null]) => `A contract needs a \`data_type\` on every column. Add one to ${(0, import_jinja_access_shared.str)(names)}.`
      ),
      raiser(
        "raise_contract_error",
        ([declared = null, actual = null]) => `The model breaks its contract: the contract has ${columnList(declared)} where the SQL gives ${columnList(actual)}.`
      )
    ]),
    warn_snapshot_timestamp_data_types: (0, import_jinja_access_shared.variadic)("warn_snapshot_timestamp_data_types", () => ""),
    warn: (0, import_jinja_access_shared.builtin)("warn", ["msg", "node?"], (message = null) => {
      warn((0, import_jinja_access_shared.str)(message).trim());
      return "";
    })
  });
}
var BARE_CALL = /^\s*(env_var|ref|var|source|doc)\s*\(.+\)\s*$/;
var NodeScope = class extends Scope {
  constructor(environment, node, options, packageName = node.package) {
    super(environment, packageName, options);
    this.node = node;
  }
  node;
  results = /* @__PURE__ */ new Map();
  get relation() {
    return import_compile_context_deferred_dict_shared.Relation.of(this.environment.invocation.database, this.node.relation);
  }
  nodeObject() {
    return (0, import_compile_context_deferred_dict_shared.asObject)((0, import_compile_context_consumer_view_shared.nodeView)(this.node, this.environment.invocation.database));
  }
  get vars() {
    const { invocation, library } = this.environment;
    return (0, import_compile_context_vars_shared.varLayers)(invocation.vars, library.workspace, this.packageName);
  }
  member(name) {
    const own = memberOf(MEMBERS3, name, this);
    const { invocation, library } = this.environment;
    return own === void 0 ? baseMember(name, invocation, projectEnv(invocation, library.workspace.dotenv)) : own;
  }
  /** Renders a generic test's arguments, which its template then finds by name. */
  prepareArguments() {
    if (this.node.kind !== "test" || !this.node.generic) return;
    return (0, import_jinja_access_shared.andThen)(
      this.renderArgument(this.node.generic.arguments, this.node.generic.subject),
      (rendered) => this.define(TEST_ARGUMENTS, rendered)
    );
  }
  /** What the argument `model` renders to. Each subject has its own text, which would be thousands to parse. */
  testedRelation(subject) {
    const names = subject.to === "source" ? [subject.source, subject.name] : [subject.name];
    const version = new Map(subject.to === "ref" && subject.version != null ? [["version", (0, import_jinja_access_shared.str)(subject.version)]] : []);
    const isWhole = !this.node.config.has("where") && this.environment.library.isBuiltIn("get_where_subquery", this.packageName);
    const relation = (0, import_jinja_access_shared.callValue)(this.lookup(subject.to) ?? null, names, version);
    return isWhole ? relation : (0, import_jinja_access_shared.andThen)(relation, (whole) => this.call("get_where_subquery", whole));
  }
  /** `subject` is given for the arguments as a whole. */
  renderArgument(value, subject) {
    if (typeof value === "string") return this.renderValue(BARE_CALL.test(value) ? `{{ ${value} }}` : value);
    if (Array.isArray(value)) return inOrder(value, (item) => this.renderArgument(item));
    if (!(value instanceof import_jinja_access_shared.Dict)) return value;
    const entries = value.entries();
    const rendered = inOrder(entries, ([key, item]) => {
      if (subject && key === "model") return this.testedRelation(subject);
      return subject && key === "column_name" ? item : this.renderArgument(item);
    });
    return (0, import_jinja_access_shared.andThen)(rendered, (items2) => new import_jinja_access_shared.Dict(entries.map(([key], index) => [key, items2[index] ?? null])));
  }
};
function inOrder(items2, render) {
  return items2.reduce(
    (earlier, item) => (0, import_jinja_access_shared.andThen)(
      earlier,
      (done) => (0, import_jinja_access_shared.andThen)(render(item), (value) => {
        done.push(value);
        return done;
      })
    ),
    []
  );
}
function validator(allowed) {
  const options = allowed instanceof import_jinja_access_shared.PyObject && allowed.iterate ? [...allowed.iterate()] : [allowed];
  return (0, import_jinja_access_shared.builtin)("validator", ["value"], (value = null) => {
    if (options.length === 0 || options.some((option) => (0, import_jinja_access_shared.typeName)(option) === "Undefined" || (0, import_jinja_access_shared.equals)(option, value)))
      return null;
    throw new import_jinja_access_shared.TemplateError(`The config value ${(0, import_jinja_access_shared.repr)(value)} must be one of ${options.map(import_jinja_access_shared.repr).join(", ")}.`);
  });
}
var MEMBERS3 = {
  execute: ({ session }) => session !== void 0,
  adapter: (scope) => new Adapter(scope, scope.session),
  api: ({ environment }) => new import_jinja_access_shared.PyModule("api", {
    Relation: (0, import_compile_context_deferred_dict_shared.relationClass)(environment.library),
    Column: (0, import_compile_context_column_class_shared.columnClass)(environment.invocation.adapter.columns)
  }),
  column: ({ environment }) => (0, import_compile_context_column_class_shared.columnClass)(environment.invocation.adapter.columns),
  project_name: ({ environment }) => environment.library.workspace.root.name,
  this: (scope) => scope.relation,
  model: ({ node, environment }) => (0, import_compile_context_deferred_dict_shared.asModel)((0, import_compile_context_consumer_view_shared.nodeView)(node, environment.invocation.database)),
  database: ({ node, environment }) => node.relation.database ?? environment.invocation.database,
  schema: ({ node }) => node.relation.schema,
  pre_hooks: ({ node }) => [...(0, import_project_config_shared.configList)(node, "pre-hook")],
  post_hooks: ({ node }) => [...(0, import_project_config_shared.configList)(node, "post-hook")],
  sql: () => null,
  compiled_code: () => null,
  defer_relation: () => null,
  sql_now: () => "now()",
  context: (scope) => new LazyDict(
    (name) => scope.lookup(name),
    void 0,
    (name, value) => scope.define(name, value)
  ),
  builtins: (scope) => new LazyDict((name) => scope.member(name)),
  exceptions: (scope) => exceptions((message) => scope.warn(message)),
  validation: () => import_jinja_access_shared.Dict.of({ any: new Validators() }),
  render: (scope) => (0, import_jinja_access_shared.builtin)("render", ["string"], (text = null) => scope.renderText((0, import_jinja_access_shared.str)(text))),
  write: () => (0, import_jinja_access_shared.builtin)("write", ["payload"], () => ""),
  ref: (scope) => new Resolving(referenceCalls((reference) => scope.resolve(reference)).ref, scope.environment),
  source: (scope) => new Resolving(referenceCalls((reference) => scope.resolve(reference)).source, scope.environment),
  function: (scope) => referenceCalls((reference) => scope.resolve(reference)).function,
  dbt_gate_literal: () => (0, import_jinja_access_shared.builtin)("dbt_gate_literal", ["text"], (text = null) => (0, import_sql_quoting_shared.quoteText)((0, import_jinja_access_shared.str)(text))),
  dbt_gate_absent: () => (0, import_jinja_access_shared.variadic)("dbt_gate_absent", ([name = null]) => {
    throw new import_sql_errors_shared.UnsupportedSql(`dbt's macro \`${(0, import_jinja_access_shared.str)(name)}\` is not supported.`);
  }),
  dbt_gate_notice: ({ environment }) => (0, import_jinja_access_shared.builtin)(
    "dbt_gate_notice",
    ["message"],
    (message = null) => environment.invocation.notice({ message: (0, import_jinja_access_shared.str)(message) }) ?? null
  ),
  dbt_gate_default_schema: ({ environment }) => (0, import_jinja_access_shared.builtin)(
    "dbt_gate_default_schema",
    ["custom"],
    (custom = null) => defaultSchemaName(environment.invocation.dialect, custom)
  ),
  dbt_gate_default_alias: () => (0, import_jinja_access_shared.builtin)(
    "dbt_gate_default_alias",
    ["custom", "name", "version"],
    (custom = null, name = null, version) => defaultAliasName(custom, (0, import_jinja_access_shared.str)(name), version)
  ),
  metric: () => (0, import_jinja_access_shared.variadic)("metric", (args) => args.at(-1) ?? null),
  load_result: ({ results }) => (0, import_jinja_access_shared.builtin)("load_result", ["name"], (name = null) => {
    const stored = results.get((0, import_jinja_access_shared.str)(name));
    if (!stored) return null;
    if (stored.wasLoaded && name !== "main")
      throw new import_jinja_access_shared.TemplateError(
        `dbt gives the result \`${(0, import_jinja_access_shared.str)(name)}\` only once. Keep it in a variable with {% set %}.`
      );
    results.set((0, import_jinja_access_shared.str)(name), { ...stored, wasLoaded: true });
    return (0, import_compile_context_cell_type_shared.storedResultView)(stored);
  }),
  store_result: ({ results }) => (0, import_jinja_access_shared.builtin)("store_result", ["name", "response", "agate_table?"], (name = null, response = null, table) => {
    results.set((0, import_jinja_access_shared.str)(name), { response, table: table instanceof import_compile_context_cell_type_shared.Table ? table : import_compile_context_cell_type_shared.EMPTY_TABLE });
    return "";
  }),
  store_raw_result: ({ results }) => (0, import_jinja_access_shared.builtin)(
    "store_raw_result",
    ["name", "message?", "code?", "rows_affected?", "agate_table?"],
    (name = null, message = "", code = null, rows = null, table) => {
      results.set((0, import_jinja_access_shared.str)(name), {
        response: new import_compile_context_cell_type_shared.Response((0, import_jinja_access_shared.str)(message), code, rows),
        table: table instanceof import_compile_context_cell_type_shared.Table ? table : import_compile_context_cell_type_shared.EMPTY_TABLE
      });
      return "";
    }
  ),
  try_or_compiler_error: () => (0, import_jinja_access_shared.variadic)("try_or_compiler_error", ([message = null, action = null, ...args], kwargs) => {
    try {
      return (0, import_jinja_access_shared.callValue)(action, args, kwargs);
    } catch (error) {
      throw error instanceof import_jinja_access_shared.TemplateError ? new import_jinja_access_shared.TemplateError((0, import_jinja_access_shared.str)(message)) : error;
    }
  })
};
var Validators = class extends import_jinja_access_shared.PyObject {
  typeName = "Validators";
  item(allowed) {
    return validator(allowed);
  }
};
var RunScope = class extends NodeScope {
  constructor(environment, node, session) {
    super(environment, node, environment.coverage ? { coverage: environment.coverage } : {});
    this.environment = environment;
    this.session = session;
  }
  environment;
  session;
  /** The ephemeral models that the templates have referred to so far. */
  ephemerals = /* @__PURE__ */ new Set();
  /** Limits each parent that has an `event_time` to one microbatch. */
  batch;
  /** What `model` has only while the node runs. */
  modelFields = {};
  /** Built-in materializations, for the ones of a project that wrap them. */
  natives;
  /** Gives the materialization the node's compiled SQL. */
  setSql(sql) {
    for (const name of ["sql", "compiled_code"]) this.define(name, sql);
    this.modelFields = { ...this.modelFields, compiled: true, compiled_code: sql, compiled_sql: sql };
    this.forget("model");
  }
  noteAnswer({ columns, rows }) {
    const isEmpty = columns.length > 0 && rows.every((row) => row.every((cell) => cell === null));
    if (isEmpty && !this.modelFields.compiled) this.environment.unanswered.add(this.node.id);
  }
  target(reference) {
    const target2 = this.environment.project.resolver.find(reference, this.node);
    if (target2) return target2;
    throw new import_jinja_access_shared.TemplateError(
      `\`${showReference(reference)}\` does not exist or is disabled. Restore it, or remove the reference.`
    );
  }
  resolve(reference) {
    const target2 = this.target(reference);
    if (!(0, import_project_nodes_shared.hasRelation)(target2)) return null;
    if (reference.to === "ref" && !this.node.parents.includes(target2.id)) {
      const hint = `-- depends_on: {{ ${showReference(reference)} }}`;
      throw new import_jinja_access_shared.TemplateError(
        `dbt cannot see this ref() while it reads the project, as it is inside a conditional. Add \`${hint}\` at the top of the file.`
      );
    }
    const field2 = this.batch && (0, import_project_config_shared.configText)(target2, "event_time");
    const relation = this.relationOf(target2);
    return this.batch && field2 ? relation.with({ window: { ...this.batch, field: field2 } }) : relation;
  }
  relationOf(target2) {
    if (target2.kind !== "model" || !(0, import_project_nodes_shared.isEphemeral)(target2))
      return import_compile_context_deferred_dict_shared.Relation.of(this.environment.invocation.database, target2.relation);
    this.ephemerals.add(target2);
    return import_compile_context_deferred_dict_shared.Relation.cte(target2.relation.identifier);
  }
  warn(message) {
    const { invocation, project } = this.environment;
    if (invocation.warnError || (0, import_project_flags_shared.failsOnWarning)(project.root, "JinjaLogWarning")) throw new import_jinja_access_shared.TemplateError(message);
    invocation.warn({ message, location: this.node.location });
  }
  nativeMacro(name) {
    const native = this.natives?.(name);
    return native && new NativeMacro(name, native);
  }
  member(name) {
    return memberOf(MEMBERS4, name, this) ?? super.member(name);
  }
};
var MEMBERS4 = {
  config: (scope) => new SettledConfig(scope.node, () => scope.nodeObject()),
  model: ({ node, environment, modelFields }) => (0, import_compile_context_deferred_dict_shared.asModel)((0, import_compile_context_consumer_view_shared.nodeView)(node, environment.invocation.database), modelFields),
  var: (scope) => new import_compile_context_vars_shared.Var(scope.vars, { render: (text) => scope.renderText(text) }),
  dbt_gate_may_exist: ({ environment, node }) => environment.mayExist(node.relation),
  graph: ({ environment }) => environment.graph(),
  selected_resources: ({ environment }) => [...environment.selected]
};
function withCtes(sql, ctes) {
  if (ctes.length === 0) return sql;
  const list = ctes.map((cte) => ` ${cte.name} as (
${cte.sql}
)`).join(", ");
  const [first, second] = (0, import_sql_lexer_shared.tokensOf)(sql);
  const opening = first?.text === "with" ? second?.text === "recursive" ? second : first : void 0;
  const rest = sql.slice(opening?.end).trimStart();
  const start = sql.slice(0, sql.length - rest.length);
  return opening ? `${start}${list}, ${rest}` : `${start}with${list} ${rest}`;
}
