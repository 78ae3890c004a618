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
  canonical: () => canonical,
  dictsIn: () => dictsIn,
  elementDefinition: () => elementDefinition,
  elementsOf: () => elementsOf,
  exprOf: () => exprOf,
  metricDefinition: () => metricDefinition,
  nameOf: () => nameOf,
  semanticHits: () => semanticHits,
  semanticModelsOf: () => semanticModelsOf
});
module.exports = stdin_exports;
var import_findings_releases_hits_shared = require("./findings-releases-hits.shared.js");
var import_lineage_readers_shared = require("./lineage-readers.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_words_shared = require("./words.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var LABELS = new Set(
  "name description label display_name meta tags config create_metric hidden group alias type_params".split(" ")
);
var MEASURE_KEYS = ["measure", "base_measure", "conversion_measure"];
var RESTATED = /* @__PURE__ */ new Set(["input_metric", "input_metrics", "base_metric", "conversion_metric"]);
var NESTED = /* @__PURE__ */ new Set(["agg_params", "conversion_type_params", "cumulative_type_params"]);
var dictsIn = (value) => (0, import_project_config_shared.asList)(value).filter((item) => item instanceof import_jinja_access_shared.Dict);
var nameOf = (item) => (0, import_jinja_access_shared.str)(item instanceof import_jinja_access_shared.Dict ? item.get("name") ?? "" : item);
function canonical(value) {
  if (Array.isArray(value)) return value.map(canonical).sort(import_words_shared.compareText).join(", ");
  if (!(value instanceof import_jinja_access_shared.Dict)) return (0, import_jinja_access_shared.str)(value).replace(/\s+/g, " ").trim();
  const entries = value.entries().filter(([, inner]) => inner !== null);
  if (entries.length === 1 && value.has("name")) return nameOf(value);
  return `{${entries.map(([key, inner]) => `${(0, import_jinja_access_shared.str)(key)}: ${canonical(inner)}`).sort(import_words_shared.compareText).join(", ")}}`;
}
function settingsIn(given) {
  return [given, ...dictsIn(given.get("type_params"))].flatMap((dict) => dict.entries()).flatMap(([written, value]) => {
    const key = (0, import_jinja_access_shared.str)(written);
    if (LABELS.has(key) || RESTATED.has(key) || value === null || value === false) return [];
    return NESTED.has(key) ? dictsIn(value).flatMap(settingsIn) : [[key, value]];
  });
}
var exprOf = (element) => (0, import_jinja_access_shared.str)(element.get("expr") ?? nameOf(element));
var elementsOf = ({ properties }, key) => dictsIn(properties.get(key));
function elementDefinition(element) {
  const settings = settingsIn(element).map(([key, value]) => [key, canonical(value)]);
  return new Map([...settings, ["expr", canonical(exprOf(element))]]);
}
function semanticModelsOf(project, metric) {
  return metric.parents.map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter((node) => node.kind === "semantic_model");
}
function measureSettings(project, metric, input) {
  const own = dictsIn(input).flatMap(settingsIn);
  for (const model of semanticModelsOf(project, metric)) {
    const measure = elementsOf(model, "measures").find((one) => nameOf(one) === nameOf(input));
    if (!measure) continue;
    const usualTime = dictsIn(model.properties.get("defaults"))[0]?.get("agg_time_dimension");
    return [
      ...settingsIn(measure),
      ...own,
      ["expr", exprOf(measure)],
      ["agg_time_dimension", measure.get("agg_time_dimension") ?? usualTime ?? ""],
      ["model", model.parents.map((id) => (0, import_project_project_shared.nodeOf)(project, id).name)]
    ];
  }
  return [...own, ["measure", nameOf(input)]];
}
function metricDefinition(project, metric) {
  const values = /* @__PURE__ */ new Map([["type", new Set(metric.properties.has("type") ? [] : ["simple"])]]);
  for (const [key, value] of settingsIn(metric.properties)) {
    const settings = MEASURE_KEYS.includes(key) ? measureSettings(project, metric, value) : [[key, value]];
    for (const [inner, given] of settings) {
      const name = inner === key || key === "measure" ? inner : `${key}.${inner}`;
      const text = /^(agg|type)$/.test(inner) ? canonical(given).toLowerCase() : canonical(given);
      values.set(name, (values.get(name) ?? /* @__PURE__ */ new Set()).add(text));
    }
  }
  return new Map([...values].map(([key, texts]) => [key, [...texts].sort(import_words_shared.compareText).join(", ")]));
}
async function semanticHits(project, id, column) {
  const models = (0, import_findings_releases_hits_shared.semanticModelsOn)(project, id);
  if (models.length === 0) return [];
  const grammar = await (0, import_lineage_grammar_shared.loadGrammar)(project.dialect);
  const name = column.toLowerCase();
  const reading = models.filter(
    (model) => ["measures", "dimensions", "entities"].flatMap((key) => elementsOf(model, key)).some((element) => (0, import_lineage_columns_shared.namesIn)(grammar, exprOf(element)).includes(name))
  );
  if (reading.length === 0) return [];
  const unknown = () => void 0;
  const inputs = new import_lineage_columns_shared.ColumnInputs(
    new import_lineage_bound_project_shared.BoundProject(project, grammar, { sqlOf: unknown, laterSqlOf: unknown, columnsOf: unknown })
  );
  const has = (one) => one.table === id && one.name === name;
  const readers = (0, import_lineage_readers_shared.readersOf)(inputs, { values: [], filters: [], unresolved: [], rows: /* @__PURE__ */ new Set(), has }, id, false);
  return (readers.some(({ kind }) => kind === "metric") ? readers : reading).flatMap(import_findings_releases_hits_shared.hitOf);
}
