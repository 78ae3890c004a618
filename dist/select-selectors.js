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
  applySelectors: () => applySelectors
});
module.exports = stdin_exports;
var import_project_model_versions_shared = require("./project-model-versions.shared.js");
var import_project_discovery_shared = require("./project-discovery.shared.js");
var import_project_flags_shared = require("./project-flags.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_picomatch_index_shared = require("./picomatch-index.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_path = require("node:path");
var import_picomatch = (0, import_runtime_shared.__toESM)((0, import_picomatch_index_shared.require_picomatch)(), 1);
var WILDCARD = /[*?[\]]/;
function glob(pattern) {
  return WILDCARD.test(pattern) ? (0, import_picomatch.default)(pattern, { dot: true, nobrace: true, noextglob: true }) : (text) => text === pattern;
}
function qualifiedName(value) {
  const parts = value.split(".");
  const wildcardAt = parts.findIndex((part) => WILDCARD.test(part));
  const literal = wildcardAt < 0 ? parts : parts.slice(0, wildcardAt);
  const matchesRest = glob(parts.slice(literal.length).join("."));
  const matchesPath = (fqn) => {
    const flat = fqn.flatMap((part) => part.split("."));
    if (flat.length < parts.length || literal.some((part, index) => part !== flat[index])) return false;
    return wildcardAt < 0 || matchesRest(flat.slice(wildcardAt).join("."));
  };
  return (node) => {
    if (node.kind === "source") return false;
    const isVersioned = node.kind === "model" && node.version != null;
    if (node.name === value || isVersioned && node.fqn.slice(-2).join("_") === parts.slice(-2).join("_")) return true;
    return matchesPath(node.fqn) || matchesPath(node.fqn.slice(1));
  };
}
function path(value) {
  const pattern = import_node_path.posix.join(value.replaceAll("\\", "/"), ".");
  const matches = (0, import_picomatch.default)([pattern, `${pattern}/**`], { dot: true });
  return (node) => matches(node.path) || (0, import_project_nodes_shared.hasRelation)(node) && node.propertiesPath !== void 0 && import_picomatch.default.isMatch(node.propertiesPath, pattern);
}
function named(kind) {
  return (value) => {
    const [name = "*", owner = "*"] = value.split(".").reverse();
    const [matchesName, matchesOwner] = [glob(name), glob(owner)];
    return (node) => node.kind === kind && matchesName(node.name) && matchesOwner(node.package);
  };
}
function source(value) {
  const parts = value.split(".");
  if (parts.length > 3)
    throw new import_errors_shared.UserError(`\`source:${value}\` has too many parts. Write SOURCE, SOURCE.TABLE or PACKAGE.SOURCE.TABLE.`);
  const patterns = (parts.length === 1 ? ["*", value, "*"] : parts.length === 2 ? ["*", ...parts] : parts).map(glob);
  return (node) => node.kind === "source" && patterns.every((matches, index) => matches([node.package, node.sourceName, node.name][index] ?? ""));
}
function oneOf(method, choices, value) {
  const matcher = Object.hasOwn(choices, value) ? choices[value] : void 0;
  if (matcher) return matcher;
  throw new import_errors_shared.UserError(
    `\`${method}:${value}\` selects nothing that dbt knows. Use one of ${Object.keys(choices).join(", ")}.`
  );
}
var isGeneric = (node) => node.kind === "test" && node.generic !== void 0;
var TEST_TYPES = {
  generic: isGeneric,
  schema: isGeneric,
  singular: (node) => node.kind === "test" && !node.generic,
  data: (node) => node.kind === "test",
  unit: (node) => node.kind === "unit_test"
};
var RESOURCE_TYPES = Object.fromEntries(
  "model seed snapshot test unit_test source exposure analysis operation function metric semantic_model saved_query".split(" ").map((kind) => [kind, (node) => node.kind === kind])
);
var versionIs = (sign) => (node) => node.kind === "model" && node.version != null && Math.sign((0, import_project_model_versions_shared.compareVersions)(node.version, node.latestVersion ?? null)) === sign;
var VERSIONS = {
  latest: versionIs(0),
  prerelease: versionIs(1),
  old: versionIs(-1),
  none: (node) => node.kind === "model" && node.version == null
};
function state(value, { changes }) {
  if (!changes) throw new import_errors_shared.UserError(`\`state:${value}\` needs a commit to compare with. Pass it as \`--base\`.`);
  const has = (aspect) => (node) => changes.get(node.id)?.aspects.includes(aspect) ?? false;
  const aspects = ["body", "configs", "relation", "persisted_descriptions", "macros", "contract"];
  const choices = {
    new: has("new"),
    old: (node) => !has("new")(node),
    modified: (node) => changes.has(node.id),
    unmodified: (node) => !changes.has(node.id),
    ...Object.fromEntries(
      aspects.map((aspect) => [`modified.${aspect}`, (node) => has(aspect)(node) || has("new")(node)])
    )
  };
  return oneOf("state", choices, value);
}
function config([key = "", ...below], wanted) {
  const matches = (value) => typeof value === "boolean" || key === "severity" ? (0, import_jinja_access_shared.str)(value).toLowerCase() === wanted.toLowerCase() : value === wanted;
  return (node) => (0, import_project_nodes_shared.hasRelation)(node) && (0, import_project_config_shared.asList)(
    below.reduce((value, name) => value instanceof import_jinja_access_shared.Dict ? value.get(name) : void 0, (0, import_project_config_shared.configValue)(node, key))
  ).some(matches);
}
function globbed(textsOf) {
  return (value) => {
    const matches = glob(value);
    return (node) => textsOf(node).some((text) => text !== void 0 && matches(text));
  };
}
var METHODS = {
  fqn: qualifiedName,
  path,
  source,
  state,
  tag: globbed(import_project_config_shared.tagsOf),
  group: globbed((node) => [(0, import_project_config_shared.groupOf)(node)]),
  access: globbed((node) => [node.kind === "model" ? (0, import_project_config_shared.configText)(node, "access") : void 0]),
  file: globbed((node) => [import_node_path.posix.basename(node.path), import_node_path.posix.parse(node.path.replace(import_project_discovery_shared.JINJA_EXTENSION, "")).name]),
  test_name: globbed((node) => [
    node.kind === "test" ? node.generic?.name : node.kind === "unit_test" ? node.name : void 0
  ]),
  package: (value, surroundings) => globbed((node) => [node.package])(value === "this" ? surroundings.project.root.name : value, surroundings),
  resource_type: (value) => oneOf("resource_type", RESOURCE_TYPES, value),
  test_type: (value) => oneOf("test_type", TEST_TYPES, value),
  version: (value) => oneOf("version", VERSIONS, value),
  ...Object.fromEntries(
    ["exposure", "metric", "semantic_model", "saved_query", "unit_test", "function"].map((kind) => [
      kind,
      named(kind)
    ])
  )
};
function matcherOf({ method, value }, surroundings) {
  const [name = "", ...keys] = method.split(".");
  if (name === "config") return config(keys, value);
  const known = Object.hasOwn(METHODS, name) ? METHODS[name] : void 0;
  if (known) return known(value, surroundings);
  if (name === "result" || name === "source_status")
    throw new import_errors_shared.UserError(
      `\`${name}:\` selects by an earlier run, and a throwaway database has none. Use \`state:modified\`.`
    );
  throw new import_errors_shared.UserError(
    `\`${name}:\` is not a way to select nodes.${(0, import_suggest_shared.didYouMean)(name, [...Object.keys(METHODS), "selector"])}`
  );
}
var INDIRECT_MODES = ["eager", "cautious", "buildable", "empty"];
var SELECTORS = { file: "selectors.yml" };
function depthOf(digits) {
  return digits === void 0 ? 0 : digits === "" ? Infinity : Number(digits);
}
function impliedMethod(value) {
  if (/[/\\]/.test(value)) return "path";
  return /\.(sql|py|csv)$/i.test(value) ? "file" : "fqn";
}
function parseCriterion(text, indirect) {
  const [, at, up, method, value = "", down] = /^(@)?(?:(\d*)\+)?(?:([\w.]+):)?(.*?)(?:\+(\d*))?$/s.exec(text) ?? [];
  if (at && down !== void 0)
    throw new import_errors_shared.UserError(
      `The selector \`${text}\` has both \`@\` and a closing \`+\`. \`@\` takes the descendants already.`
    );
  return {
    kind: "criterion",
    text,
    method: method ?? impliedMethod(value),
    value,
    parents: depthOf(up),
    children: depthOf(down),
    childrensParents: at !== void 0,
    indirect
  };
}
function parseSelectors(texts, indirect) {
  const words = texts.flatMap((text) => text.split(/\s+/)).filter(Boolean);
  const intersect = (word) => ({
    kind: "intersection",
    parts: word.split(",").map((part) => parseCriterion(part, indirect)),
    indirect
  });
  return { kind: "union", parts: words.map(intersect), indirect };
}
function without(included, excluded) {
  return { kind: "difference", parts: [included, excluded], indirect: "eager" };
}
function namedSelector(name, selectors, indirect) {
  const entry = selectors.get(name);
  if (!entry) throw new import_errors_shared.UserError(`There is no selector \`${name}\`.${(0, import_suggest_shared.didYouMean)(name, selectors.keys())}`, SELECTORS);
  function combination(kind, items) {
    const excluded = items.flatMap(
      (item) => item instanceof import_jinja_access_shared.Dict && item.size() === 1 ? (0, import_project_config_shared.asList)(item.get("exclude")) : []
    );
    const parts = items.filter((item) => !(item instanceof import_jinja_access_shared.Dict && item.size() === 1 && item.has("exclude"))).map(parse);
    const included = { kind, parts, indirect: "eager" };
    return excluded.length === 0 ? included : without(included, combination("union", excluded));
  }
  function criterion(definition) {
    const [key = null, only = null] = definition.entries()[0] ?? [];
    const [method, value] = definition.has("method") ? [definition.get("method"), definition.get("value")] : [key, only];
    const mode = INDIRECT_MODES.find((known) => known === definition.get("indirect_selection")) ?? indirect;
    const written = { method: (0, import_jinja_access_shared.str)(method ?? null), value: (0, import_jinja_access_shared.str)(value ?? null) };
    const depth = (direction) => (0, import_jinja_access_shared.truthy)(definition.get(direction) ?? false) ? Number(definition.get(`${direction}_depth`) ?? Infinity) : 0;
    const childrensParents = (0, import_jinja_access_shared.truthy)(definition.get("childrens_parents") ?? false);
    const own = {
      kind: "criterion",
      text: `${written.method}:${written.value}`,
      ...written,
      indirect: mode,
      parents: depth("parents"),
      children: depth("children"),
      childrensParents
    };
    return definition.has("exclude") ? without(own, combination("union", (0, import_project_config_shared.asList)(definition.get("exclude")))) : own;
  }
  function parse(definition) {
    if (typeof definition === "string") return parseCriterion(definition, indirect);
    if (!(definition instanceof import_jinja_access_shared.Dict))
      throw new import_errors_shared.UserError(`The selector \`${name}\` needs a \`definition\` that is text or a mapping.`, SELECTORS);
    const kind = ["union", "intersection"].find((known) => definition.has(known));
    return kind ? combination(kind, (0, import_project_config_shared.asList)(definition.get(kind))) : criterion(definition);
  }
  return parse(entry.get("definition") ?? null);
}
var LONGEST_VALUE = 4096;
function combine(kind, [first = /* @__PURE__ */ new Set(), ...others]) {
  if (kind === "union") return new Set([first, ...others].flatMap((ids) => [...ids]));
  return new Set([...first].filter((id) => others.every((ids) => ids.has(id) === (kind === "intersection"))));
}
function admits({ graph, nodes }, chosen, mode) {
  const available = mode === "buildable" ? graph.withAncestors(chosen) : chosen;
  const isAvailable = (id) => available.has(id) || mode === "buildable" && nodes.get(id)?.kind === "source";
  return (test) => mode === "eager" || graph.parentsOf(test).every(isAvailable);
}
function pickNamed({ value, indirect }, setting, notices) {
  const { project, within = [] } = setting;
  const matches = glob(value);
  const names = [...project.selectors.keys()].filter((name) => matches(name));
  return (names.length > 0 ? names : [value]).flatMap((name) => {
    if (within.includes(name)) throw new import_errors_shared.UserError(`The selector \`${name}\` includes itself.`, SELECTORS);
    const spec = namedSelector(name, project.selectors, indirect);
    return [...pick(spec, { ...setting, within: [...within, name] }, notices).chosen];
  });
}
function pickCriterion(criterion, surroundings, notices) {
  const { project } = surroundings;
  const { graph, nodes } = project;
  if (criterion.value.length > LONGEST_VALUE)
    throw new import_errors_shared.UserError(`A \`${criterion.method}:\` selector is over ${LONGEST_VALUE} characters long. Shorten it.`);
  const isNamed = criterion.method === "selector";
  const matched = isNamed ? pickNamed(criterion, surroundings, notices) : [...nodes.values()].filter(matcherOf(criterion, surroundings)).map((node) => node.id);
  if (matched.length === 0 && criterion.method !== "state" && !isNamed) {
    const names = criterion.method === "fqn" ? [...nodes.values()].map((node) => node.name) : [];
    notices.push({
      message: `The selector \`${criterion.text}\` matches nothing.${(0, import_suggest_shared.didYouMean)(criterion.value, names)}`
    });
  }
  const chosen = /* @__PURE__ */ new Set([
    ...graph.withAncestors(matched, criterion.parents),
    ...graph.withDescendants(matched, criterion.children),
    ...criterion.childrensParents ? graph.withAncestors(graph.withDescendants(matched)) : []
  ]);
  const undecided = /* @__PURE__ */ new Set();
  if (criterion.indirect === "empty" || isNamed) return { chosen, undecided };
  const isAdmitted = admits(project, new Set(chosen), criterion.indirect);
  for (const child of [...chosen].flatMap(graph.childrenOf)) {
    if ((0, import_project_nodes_shared.isTest)((0, import_project_project_shared.nodeOf)(project, child))) (isAdmitted(child) ? chosen : undecided).add(child);
  }
  return { chosen, undecided };
}
function pick(spec, surroundings, notices) {
  if (spec.kind === "criterion") return pickCriterion(spec, surroundings, notices);
  const parts = spec.parts.map((part) => pick(part, surroundings, notices));
  const chosen = combine(
    spec.kind,
    parts.map((part) => part.chosen)
  );
  const undecided = combine(
    spec.kind,
    parts.map((part) => /* @__PURE__ */ new Set([...part.chosen, ...part.undecided]))
  );
  if (spec.indirect === "cautious" || spec.indirect === "buildable") {
    for (const id of [...undecided].filter(admits(surroundings.project, chosen, spec.indirect))) chosen.add(id);
  }
  return { chosen, undecided };
}
function pickAll(selectors, surroundings, notices) {
  const { select, exclude, indirectSelection: given } = selectors;
  const ofProject = surroundings.project.root.settings.section("flags").text("indirect_selection");
  const indirectSelection = INDIRECT_MODES.find((mode) => given === "eager" && mode === ofProject) ?? given;
  const named2 = surroundings.project.selectors;
  const byDefault = select.length + exclude.length === 0 ? [...named2].find(([, entry]) => entry.get("default") === true)?.[0] : void 0;
  const name = selectors.selector ?? byDefault;
  if (name !== void 0) return pick(namedSelector(name, named2, indirectSelection), surroundings, notices).chosen;
  const excluded = parseSelectors(exclude, indirectSelection);
  if (select.length > 0)
    return pick(without(parseSelectors(select, indirectSelection), excluded), surroundings, notices).chosen;
  return combine("difference", [
    new Set(surroundings.project.nodes.keys()),
    pick(excluded, surroundings, notices).chosen
  ]);
}
function applySelectors(selectors, surroundings, notices) {
  const unmatched = [];
  const chosen = pickAll(selectors, surroundings, unmatched);
  if (unmatched[0] && (selectors.warnError || (0, import_project_flags_shared.failsOnWarning)(surroundings.project.root, "NoNodesForSelectionCriteria")))
    throw new import_errors_shared.UserError(unmatched[0].message);
  notices.push(...unmatched);
  return chosen;
}
