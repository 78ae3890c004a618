"use strict";
const __loadChunk = async (path) => require(path);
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
  findReleaseNeeds: () => findReleaseNeeds
});
module.exports = stdin_exports;
var import_findings_releases_causes_shared = require("./findings-releases-causes.shared.js");
var import_findings_releases_hits_shared = require("./findings-releases-hits.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_select_differences_shared = require("./select-differences.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_findings_releases_digest_shared = require("./findings-releases-digest.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_compile_context_vars_shared = require("./compile-context-vars.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_report_release_sentences_shared = require("./report-release-sentences.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_evidence_shared = require("./report-evidence.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
function versionsOf(diff, base) {
  const newIds = new Map([...diff.renames].map(([now, before]) => [before, now]));
  return { ...diff, base, successorOf: ({ id }) => diff.head.nodes.get(newIds.get(id) ?? id) };
}
function placeOf(versions, node) {
  const { files } = versions.head.root;
  const now = versions.head.nodes.get(node.id) ?? versions.successorOf(node);
  if (now) return now.location;
  const file = [node.location.file, (0, import_project_nodes_shared.hasRelation)(node) && node.propertiesPath].find((path) => path && files.has(path));
  return file ? { file } : void 0;
}
function breakingChange(versions, found) {
  const { node, message, detail, column, isRefused, isMinor } = found;
  const hits = [...new Map(found.hits.map((hit) => [`${hit.kind} ${hit.name}`, hit])).values()];
  const remedy = `dbt refuses that as a breaking change to a contract: ${versions.head.nodes.has(node.id) ? "make it in a new version" : "keep the version until a `deprecation_date` has passed"}.`;
  return {
    id: (0, import_findings_releases_digest_shared.digestOf)("breaking-change", node.id, message, detail),
    kind: "breaking-change",
    node: node.id,
    level: isMinor && !isRefused ? "info" : "warn",
    message: [message, hits.length > 0 && `That hits ${(0, import_report_release_sentences_shared.describeHits)(hits)}.`, isRefused && remedy].filter(Boolean).join(" "),
    location: placeOf(versions, node),
    column,
    hits,
    ...isRefused && { refused_by_dbt: true }
  };
}
var SYNONYMS = [
  ["int", "integer", "int4"],
  ["bigint", "int8", "int64"],
  ["smallint", "int2"],
  ["numeric", "decimal", "number"],
  ["double precision", "double", "float8", "float64"],
  ["text", "string", "varchar", "character varying"],
  ["boolean", "bool"],
  ["timestamp", "timestamp without time zone"],
  ["timestamptz", "timestamp with time zone"]
];
var baseType = (type) => (type?.split("(")[0] ?? "").trim().toLowerCase();
var holdsConstraints = (model) => ["table", "incremental"].includes((0, import_project_config_shared.configText)(model, "materialized") ?? "");
function meaningOf(type, columns, rule = "") {
  const subject = type === "check" ? [] : columns.map((name) => name.toLowerCase()).sort();
  return JSON.stringify([type, subject, rule]);
}
function constraintOf(given, column) {
  const text = (key) => (0, import_project_config_shared.asList)(given.get(key)).map(import_jinja_access_shared.str).join();
  const type = text("type");
  const columns = column === void 0 ? (0, import_project_config_shared.asList)(given.get("columns")).map(import_jinja_access_shared.str) : [column];
  const rule = ["expression", "to", "to_columns"].map(text).join("").replace(/\s/g, "");
  const fields = ["type", "name", "expression", "to", "to_columns", "columns"].map(text);
  const warnings = ["warn_unenforced", "warn_unsupported"].map((key) => given.get(key) ?? true);
  return {
    type,
    columns,
    spelling: (0, import_jinja_access_shared.repr)([column ?? null, ...fields, ...warnings]),
    meaning: meaningOf(type, columns, rule)
  };
}
function constraintsOf({ columns, constraints }, keeps = () => true) {
  return [
    ...columns.flatMap(({ name, constraints: own }) => keeps(name) ? own.map((one) => constraintOf(one, name)) : []),
    ...constraints.map((one) => constraintOf(one))
  ];
}
function promisesOf({ type, columns, meaning }) {
  if (type !== "primary_key") return [meaning];
  return [meaning, meaningOf("unique", columns), ...columns.map((name) => meaningOf("not_null", [name]))];
}
function columnBreaches(before, now) {
  const columns = new Map(now.columns.map((column) => [column.name, column]));
  return before.columns.flatMap(({ name, dataType, quote }) => {
    const kept = columns.get(name);
    if (!kept) {
      const isRewording2 = !quote && now.columns.some((one) => one.name.toLowerCase() === name.toLowerCase());
      return [{ message: `\`${name}\` is gone from its contract.`, column: name, countsForDbt: true, isRewording: isRewording2 }];
    }
    const [was, is] = [baseType(dataType), baseType(kept.dataType)];
    if (was === is) return [];
    const message = `In its contract, \`${name}\` is now \`${kept.dataType}\`, and was \`${dataType}\`.`;
    const isRewording = SYNONYMS.some((names) => names.includes(was) && names.includes(is));
    return [{ message, column: name, countsForDbt: true, isRewording }];
  });
}
function constraintBreaches(before, now, enforced) {
  if (!holdsConstraints(before)) return [];
  if (!holdsConstraints(now)) {
    const message = `As a \`${(0, import_project_config_shared.configText)(now, "materialized")}\` it no longer has the constraints of its contract.`;
    return constraintsOf(before).length > 0 ? [{ message, countsForDbt: true, isRewording: false }] : [];
  }
  const current = constraintsOf(now);
  const spellings = new Set(current.map(({ spelling }) => spelling));
  const promises = new Set(current.flatMap(promisesOf));
  return constraintsOf(before, (name) => now.columns.some((column) => column.name === name)).filter(({ spelling }) => !spellings.has(spelling)).map(({ type, columns, meaning }) => {
    const isRewording = promises.has(meaning);
    const subject = `\`${type}\` constraint${columns.length > 0 ? ` on ${(0, import_findings_phrases_shared.quoted)(columns)}` : ""}`;
    return {
      message: isRewording ? `Its ${subject} is written in another way.` : `Its contract loses the ${subject}.`,
      detail: meaning,
      // No adapter lists `custom` among the constraints that it enforces.
      countsForDbt: type !== "custom" && enforced.includes(type),
      isRewording
    };
  });
}
function breachesOf(before, now, enforced) {
  if (!(0, import_project_config_shared.hasContract)(before)) return [];
  if (!(0, import_project_config_shared.hasContract)(now))
    return [{ message: "Its contract is no longer enforced.", countsForDbt: true, isRewording: false }];
  return [...columnBreaches(before, now), ...constraintBreaches(before, now, enforced)];
}
var publicHits = (model) => [{ kind: "public", name: (0, import_project_nodes_shared.displayName)(model) }];
function narrowedAccess(before, now) {
  if (!(0, import_findings_releases_hits_shared.isPublic)(before) || (0, import_findings_releases_hits_shared.isPublic)(now)) return [];
  const message = `Its access is now \`${(0, import_project_config_shared.configText)(now, "access")}\`, and was \`public\`.`;
  return [{ node: now, message, hits: publicHits(before) }];
}
function earlierDeprecation({ base }, before, now, today) {
  if (!now.deprecationDate || now.deprecationDate === before.deprecationDate) return [];
  const promised = before.deprecationDate ? Date.parse(before.deprecationDate) : today.getTime();
  const hits = (0, import_findings_releases_hits_shared.relationHits)(base, before);
  if (!(Date.parse(now.deprecationDate) < promised) || hits.length === 0 && !(0, import_project_config_shared.hasContract)(before)) return [];
  const message = before.deprecationDate ? `Its deprecation date is brought forward to \`${now.deprecationDate}\`, from \`${before.deprecationDate}\`.` : `It gets a deprecation date that is already past, \`${now.deprecationDate}\`.`;
  return [{ node: now, message, hits }];
}
function revokedGrants(before, now) {
  if (before.config === now.config) return [];
  const keyOf = ({ privilege, role }) => `${privilege} ${role}`.toLowerCase();
  const kept = new Set((0, import_findings_releases_hits_shared.grantsOf)(now).map(keyOf));
  const lost = (0, import_findings_releases_hits_shared.grantsOf)(before).filter((grant) => !kept.has(keyOf(grant)));
  return [...(0, import_group_shared.groupBy)(lost, ({ privilege }) => privilege)].map(([privilege, grants]) => ({
    node: now,
    message: `It grants \`${privilege}\` to fewer roles.`,
    detail: grants.map(keyOf).sort(),
    hits: grants.map(({ role }) => ({ kind: "grant", name: role }))
  }));
}
var isLatest = (model) => model.version == null || (0, import_jinja_access_shared.str)(model.version) === (0, import_jinja_access_shared.str)(model.latestVersion ?? null);
function movedLatestVersions({ head, base }) {
  const latest = /* @__PURE__ */ new Map();
  for (const node of head.nodes.values())
    if (node.kind === "model" && node.version != null && isLatest(node))
      latest.set(`${node.package}.${node.name}`, node);
  return [...base.nodes.values()].flatMap((before) => {
    const now = latest.get(`${before.package}.${before.name}`);
    if (!now || before.kind !== "model" || !isLatest(before) || now.id === before.id) return [];
    const kept = new Set(now.columns.map(({ name }) => name.toLowerCase()));
    const lost = before.columns.map(({ name }) => name).filter((name) => !kept.has(name.toLowerCase()));
    const hits = (0, import_findings_releases_hits_shared.relationHits)(base, before).filter(({ kind }) => kind === "public" || now.pointer);
    if (lost.length === 0 || hits.length === 0) return [];
    const message = `It becomes the latest version, so readers that name no version lose ${(0, import_findings_phrases_shared.quoted)(lost)}.`;
    return [{ node: now, message, detail: lost, hits }];
  });
}
var TARGET_SCHEMA = "<schema>";
var isPastDeprecation = (node, now) => node.kind === "model" && Date.parse(node.deprecationDate ?? "") < now.getTime();
var fullName = ({ database, schema, identifier }) => [database, schema, identifier].filter(Boolean).join(".");
function shownRelation({ dialect }, node, relation) {
  const [home, custom] = [(0, import_sql_stored_names_shared.homeSchema)(dialect), (0, import_project_config_shared.configText)(node, "schema")];
  if (relation.schema === `${home}_${custom}`) return fullName({ ...relation, schema: `${TARGET_SCHEMA}_${custom}` });
  if (relation.schema !== home) return fullName(relation);
  return fullName({ ...relation, schema: custom ?? TARGET_SCHEMA });
}
function placeOf2({ root, macros, dialect }, node, relation) {
  const mayHideSchema = relation.schema === (0, import_sql_stored_names_shared.homeSchema)(dialect) && macros.get(root.name)?.has("generate_schema_name");
  return `${(0, import_run_warehouse_shared.sqlName)(relation)} ${mayHideSchema && (0, import_project_config_shared.configText)(node, "schema") || ""}`;
}
var relationsOf = (node) => node.kind === "model" && node.pointer ? [node.relation, node.pointer] : [node.relation];
function abandonedRelations({ head, base }) {
  const placesIn = (project, node) => (0, import_project_nodes_shared.isBuilt)(node) ? relationsOf(node).map((relation) => placeOf2(project, node, relation)) : [];
  const built = new Set([...head.nodes.values()].flatMap((node) => placesIn(head, node)));
  const abandoned = /* @__PURE__ */ new Map();
  for (const node of [...base.nodes.values()].filter(import_project_nodes_shared.isBuilt)) {
    const left = relationsOf(node).filter((relation) => !built.has(placeOf2(base, node, relation)));
    if (left.length > 0) abandoned.set(node, left);
  }
  return abandoned;
}
function leftBehind(base, abandoned) {
  return [...abandoned].flatMap(
    ([node, relations]) => relations.map((relation) => ({ node: node.id, relation: shownRelation(base, node, relation) }))
  );
}
function looksRead({ root, buildGraph }, before, now) {
  if (before.package !== root.name || before.kind === "seed" || (0, import_project_config_shared.configText)(before, "access") === "private")
    return false;
  if ((0, import_project_config_shared.hasContract)(before) || !buildGraph.childrenOf(before.id).some((id) => /^(model|snapshot)\./.test(id)))
    return true;
  return now?.id === before.id && (0, import_project_nodes_shared.isBuilt)(now) && (0, import_project_config_shared.configText)(before, "materialized") !== "view";
}
function fateOf({ head, base }, before, now, left) {
  const old = left.map((relation) => `\`${shownRelation(base, before, relation)}\``).join(" and ");
  const stale = left.length > 0 ? `, and ${old} will go stale` : "";
  if (!now) {
    const how = head.disabled.some(({ id }) => id === before.id) ? "disabled" : "deleted";
    const date = before.kind === "model" && before.deprecationDate;
    return `It is ${how}${date ? ` before its deprecation date, \`${date}\`` : ""}${stale}.`;
  }
  if (now.id !== before.id) return `It is renamed to \`${(0, import_project_nodes_shared.displayName)(now)}\`${stale}.`;
  if ((0, import_project_nodes_shared.isEphemeral)(now) || !(0, import_project_nodes_shared.isBuilt)(now)) return `It is now ephemeral${stale}.`;
  if (!left.includes(before.relation)) return `The view of its latest version is no longer built${stale}.`;
  return `It moves to \`${shownRelation(head, now, now.relation)}\`${stale}.`;
}
function lostRelations(versions, abandoned, rules) {
  const { head, base } = versions;
  const disabled = new Map(head.disabled.map((node) => [node.id, node]));
  return [...base.nodes.values()].filter(import_project_nodes_shared.isBuilt).flatMap((before) => {
    const [left = [], isGone] = [abandoned.get(before), !head.nodes.has(before.id)];
    if (left.length === 0 && !isGone) return [];
    const now = versions.successorOf(before);
    const judged = disabled.get(before.id) ?? before;
    const isRefused = isGone && judged.kind === "model" && (0, import_project_config_shared.hasContract)(judged) && !isPastDeprecation(judged, rules.now) && rules.isRefused(judged);
    const losesRef = (0, import_findings_releases_hits_shared.isPublic)(before) && isGone && now?.name !== before.name;
    if (!isRefused && (isPastDeprecation(before, rules.now) || left.length === 0 && !losesRef)) return [];
    const hits = (0, import_findings_releases_hits_shared.relationHits)(base, before);
    if (!isRefused && hits.length === 0 && (0, import_project_config_shared.configText)(before, "access") === "private") return [];
    const isMinor = hits.length === 0 && !looksRead(base, before, now);
    return [{ node: before, message: fateOf(versions, before, now, left), hits, isRefused, isMinor }];
  });
}
function repointedSources({ head, base, changes }) {
  return [...changes.keys()].flatMap((id) => {
    const [before, now] = [base.nodes.get(id), head.nodes.get(id)];
    if (before?.kind !== "source" || now?.kind !== "source") return [];
    const databases = [before, now].flatMap(({ declaredDatabase }) => declaredDatabase?.toLowerCase() ?? []);
    const isOtherDatabase = new Set(databases).size > 1;
    if ((0, import_run_warehouse_shared.sqlName)(before.relation) === (0, import_run_warehouse_shared.sqlName)(now.relation) && !isOtherDatabase) return [];
    const [was, is] = [before, now].map(
      ({ relation, declaredDatabase }) => fullName(isOtherDatabase ? { ...relation, database: declaredDatabase } : relation)
    );
    const isMinor = head.graph.childrenOf(id).every((child) => child.startsWith("test."));
    return [
      { node: now, message: `It now points at \`${is}\`, and was \`${was}\`.`, hits: (0, import_findings_releases_hits_shared.hitsBelow)(head, now), isMinor }
    ];
  });
}
async function columnHits({ head, base }, before, now, column) {
  const ofRelation = (0, import_findings_releases_hits_shared.relationHits)(base, before);
  if ((0, import_findings_releases_hits_shared.semanticModelsOn)(head, now.id).length === 0) return ofRelation;
  return [...await (await __loadChunk("./findings-releases-semantic-layer.js")).semanticHits(head, now.id, column), ...ofRelation];
}
async function contractBreaks(request, before, now) {
  const { versions } = request;
  const breaks = [];
  for (const { countsForDbt, isRewording, ...breach } of breachesOf(before, now, request.enforced)) {
    const isRefused = countsForDbt && now.id === before.id && request.isRefused(now);
    if (isRewording && !isRefused) continue;
    const { column } = breach;
    const hits = column ? await columnHits(versions, before, now, column) : (0, import_findings_releases_hits_shared.relationHits)(versions.base, before);
    breaks.push({ ...breach, node: now, hits, isRefused });
  }
  return breaks;
}
function lostColumns(before, now, findings, sides) {
  const lost = /* @__PURE__ */ new Map();
  const gone = (name) => `Its column \`${name}\` is gone.`;
  const [was, is] = sides?.ids.has(now.id) ? [sides.base.queriesOf(before.id)[0], sides.head.bound.queriesOf(now.id)[0]] : [];
  if (was && is && is.output.wildcards.length === 0) {
    const kept = new Set(is.output.columns.map(({ name }) => name));
    for (const { name } of was.output.columns) if (!kept.has(name)) lost.set(name, gone(name));
  }
  for (const { kind, level, column, former_column, message } of findings) {
    if (column === void 0 || level !== "warn") continue;
    if (former_column !== void 0) lost.set(former_column, `Its column \`${former_column}\` is now \`${column}\`.`);
    else if (kind === "column-removed") lost.set(column, gone(column));
    else if (kind === "column-retyped" && !findings.some((one) => one.former_column && one.column === column))
      lost.set(column, message);
  }
  return lost;
}
async function breaksOf(request, before, now, own) {
  const { versions } = request;
  const breaks = revokedGrants(before, now);
  if (before.kind === "model" && now.kind === "model") {
    breaks.push(...narrowedAccess(before, now), ...earlierDeprecation(versions, before, now, request.now));
    if (versions.changes.has(now.id)) breaks.push(...await contractBreaks(request, before, now));
  }
  const told = new Set(breaks.map(({ column }) => column?.toLowerCase()));
  for (const [column, message] of lostColumns(before, now, own, request.sides)) {
    const hits = told.has(column.toLowerCase()) ? [] : await columnHits(versions, before, now, column);
    if (hits.length > 0) breaks.push({ node: now, message, column, hits });
  }
  return breaks;
}
async function consumerBreaks({ versions, renamedColumns }) {
  const { head, base, changes } = versions;
  const isTouched = ({ id }) => !head.nodes.has(id) || [id, ...head.graph.parentsOf(id)].some(isEdited);
  const isEdited = (id) => changes.has(id) && !id.startsWith("model.");
  const touched = [...base.nodes.values()].filter((node) => "properties" in node).filter(isTouched);
  if (touched.length === 0) return [];
  const review = new (await __loadChunk("./findings-releases-metrics.js")).SemanticReview(versions, renamedColumns);
  return (await Promise.all(touched.map((before) => review.breaksOf(before)))).flat();
}
async function findBreakingChanges(request) {
  const { versions } = request;
  const findings = (0, import_group_shared.groupBy)(request.findings, ({ node }) => node);
  const breaks = [
    ...lostRelations(versions, request.abandoned, request),
    ...movedLatestVersions(versions),
    ...repointedSources(versions),
    ...await consumerBreaks(request)
  ];
  for (const before of versions.base.nodes.values()) {
    const now = ["model", "seed", "snapshot"].includes(before.kind) && versions.successorOf(before);
    if (now) breaks.push(...await breaksOf(request, before, now, findings.get(now.id) ?? []));
  }
  return breaks.map((found) => breakingChange(versions, found));
}
var STORED_QUERIES = ["materialized_view", "dynamic_table", "streaming_table"];
var SNAPSHOT_SETTINGS = ["unique_key", "dbt_valid_to_current", "snapshot_meta_column_names"];
var TIME_SETTINGS = ["strategy", "updated_at"];
var SHAPE_KINDS = ["column-added", "column-removed", "column-renamed", "column-retyped"];
var keepsQuery = (node) => STORED_QUERIES.includes((0, import_project_config_shared.configText)(node, "materialized") ?? "");
var keepsRows = (node) => (0, import_lineage_bound_project_shared.isIncremental)(node) && node.config.get("full_refresh") !== true;
var ignoresRefresh = (node) => node.config.get("full_refresh") === false;
function changedSettings(before, now, keys, renamed) {
  const setting = (node, key) => (0, import_project_config_shared.asList)(node.config.get(key)).flatMap((value) => typeof value === "string" ? value.toLowerCase().split(",") : (0, import_jinja_access_shared.repr)(value)).map((text) => text.trim()).map((name) => node === before && renamed.get(name) || name).sort().join();
  return keys.filter((key) => setting(before, key) !== setting(now, key));
}
function stepsOf(request, before, now) {
  const { dialect } = request.versions.head;
  const own = request.findings.get(now.id) ?? [];
  const reshaped = own.flatMap(({ kind, column }) => SHAPE_KINDS.includes(kind) && column || []);
  const renamed = request.renamedColumns(now.id);
  const changed = (...keys) => renamed ? changedSettings(before, now, keys, renamed) : [];
  const refresh = (why) => [
    { needs: "full-refresh", message: `This change needs \`--full-refresh\` to arrive. ${why}` }
  ];
  if (now.config.get("full_refresh") === true) return [];
  if (now.kind === "seed") {
    if (reshaped.length === 0 || dialect === "bigquery" || dialect === "databricks") return [];
    return refresh(`\`dbt seed\` loads the table that is there, which differs in ${(0, import_findings_phrases_shared.quoted)([...new Set(reshaped)])}.`);
  }
  if (now.kind === "snapshot") {
    const keys = changed(...SNAPSHOT_SETTINGS, ...(0, import_project_config_shared.configText)(now, "strategy") === "check" ? [] : TIME_SETTINGS);
    const message2 = `The snapshot's table must be migrated first. Its history was written with another ${(0, import_findings_phrases_shared.quoted)(keys)}.`;
    return keys.length > 0 ? [{ needs: "migration", message: message2 }] : [];
  }
  if (keepsQuery(now) && (0, import_project_config_shared.configText)(before, "materialized") === (0, import_project_config_shared.configText)(now, "materialized")) {
    const noun = (0, import_project_config_shared.configText)(now, "materialized")?.replace("_", " ");
    return reshaped.length > 0 || request.hasOtherQuery(now) ? refresh(`A plain run keeps the ${noun}'s old query.`) : [];
  }
  if (!keepsRows(now) || !(0, import_lineage_bound_project_shared.isIncremental)(before)) return [];
  const steps = dialect === "bigquery" && changed("partition_by").length > 0 ? refresh("A table keeps its partitions.") : [];
  const [was, is] = [before, now].map((node) => (0, import_findings_phrases_shared.quoted)((0, import_project_config_shared.asList)(node.config.get("unique_key")).map(import_jinja_access_shared.str)));
  if (!was || !is || changed("unique_key").length === 0) return steps;
  const message = `Its \`unique_key\` is now ${is}, and was ${was}. The rows in its table were loaded by the old one, so migrate or rebuild it.`;
  return [...steps, { needs: "migration", message }];
}
function findUndeployable(request) {
  const { head, base, affected, renames } = request.versions;
  return [...affected].flatMap((id) => {
    const [now, before] = [(0, import_project_project_shared.nodeOf)(head, id), base.nodes.get(renames.get(id) ?? id)];
    if (!before || !(0, import_project_nodes_shared.isBuilt)(now) || !(0, import_project_nodes_shared.isBuilt)(before) || now.kind !== before.kind) return [];
    if ((0, import_run_warehouse_shared.sqlName)(now.relation) !== (0, import_run_warehouse_shared.sqlName)(before.relation)) return [];
    const known = request.findings.get(id) ?? [];
    return stepsOf(request, before, now).filter(({ needs }) => !known.some((finding) => finding.needs === needs && finding.level === "warn")).map(
      (step) => ({ kind: "incremental-drift", node: id, level: "warn", location: now.location, ...step })
    );
  });
}
function selectorsIn({ nodes }) {
  const taken = new Set([...nodes.values()].flatMap(({ fqn, name }) => [fqn[0], fqn[1] === name ? void 0 : fqn[1]]));
  return (node) => taken.has(node.name) ? node.fqn.join(".") : (0, import_project_nodes_shared.displayName)(node);
}
function refreshesFrom({ head, affected }, starts) {
  const { buildGraph } = head;
  const passesOn = (id) => !id.startsWith("snapshot.") && !ignoresRefresh((0, import_project_project_shared.nodeOf)(head, id));
  const below = new Set((0, import_project_graph_shared.spread)(starts, (id) => buildGraph.childrenOf(id).filter(passesOn)).keys());
  const reasons = new Map(starts.map((id) => [id, "change"]));
  for (const id of below) if (!reasons.has(id) && keepsRows((0, import_project_project_shared.nodeOf)(head, id))) reasons.set(id, "child");
  const isDue = (node) => below.has(node.id) || affected.has(node.id) && !keepsRows(node) && node.kind !== "snapshot";
  const dueInputs = (id) => (0, import_project_inputs_shared.inputsOf)(head, (0, import_project_project_shared.nodeOf)(head, id)).relations.map((node) => node.kind === "source" && node.seed ? (0, import_project_project_shared.nodeOf)(head, node.seed) : node).filter((node) => (0, import_project_nodes_shared.isBuilt)(node) && isDue(node)).map((node) => node.id);
  for (const id of (0, import_project_graph_shared.spread)([...reasons.keys()], dueInputs).keys()) if (!reasons.has(id)) reasons.set(id, "input");
  const selectorOf = selectorsIn(head);
  return [...reasons].map(([id, reason]) => ({ node: id, selector: selectorOf((0, import_project_project_shared.nodeOf)(head, id)), reason }));
}
function planRelease(versions, findings, left_behind) {
  const { head, base } = versions;
  const migrations = findings.flatMap(({ node, needs, message }) => needs === "migration" ? { node, message } : []);
  const belowSeeds = head.buildGraph.withDescendants(
    [...versions.changes.keys()].filter((id) => id.startsWith("seed."))
  );
  const stale = findings.flatMap(({ node, kind, level, needs }) => {
    const [now, before] = [head.nodes.get(node), base.nodes.get(node)];
    const isRedefined = kind === "logic-changed" && level === "warn" && before && (0, import_lineage_bound_project_shared.isIncremental)(before);
    const drifts = needs === "full-refresh" && (level === "warn" || belowSeeds.has(node));
    return now && (drifts || isRedefined && keepsRows(now)) ? now : [];
  });
  const starts = [...new Set(stale)];
  for (const { id } of starts.filter(ignoresRefresh))
    migrations.push({
      node: id,
      message: "It has `full_refresh: false`, so its table must be brought up to date by hand."
    });
  const ids = starts.filter((node) => !ignoresRefresh(node)).map(({ id }) => id);
  const full_refresh = ids.length > 0 ? refreshesFrom(versions, ids).sort(import_report_release_sentences_shared.byReason) : [];
  if (full_refresh.length + migrations.length + left_behind.length === 0) return void 0;
  return { command: (0, import_report_release_sentences_shared.refreshCommand)(full_refresh), full_refresh, migrations, left_behind };
}
async function findReleaseNeeds(request) {
  const { diff, base, invocation, sides } = request;
  const versions = versionsOf(diff, base);
  const digests = new import_findings_releases_causes_shared.EditDigests(versions, sides, invocation);
  const byNode = (0, import_group_shared.groupBy)(request.findings, ({ node }) => node);
  const renamedColumns = (id) => request.isElsewhere(id) ? void 0 : new Map(byNode.get(id)?.flatMap(({ column = "", former_column: was }) => was ? [[was, column]] : []));
  const hasOtherSql = ({ id }) => {
    if (!diff.changes.get(id)?.aspects.some((aspect) => ["body", "macros", "new"].includes(aspect))) return false;
    const edit = digests.traced(id);
    return !edit || edit.rows.length + edit.columns.size > 0;
  };
  const isMoved = ({ id, relation }) => {
    const before = base.nodes.get(diff.renames.get(id) ?? id);
    return before !== void 0 && (0, import_project_nodes_shared.hasRelation)(before) && (0, import_run_warehouse_shared.sqlName)(before.relation) !== (0, import_run_warehouse_shared.sqlName)(relation);
  };
  const hasOtherQuery = (node) => {
    const { relations, ephemerals } = (0, import_project_inputs_shared.inputsOf)(diff.head, node);
    return !request.isElsewhere(node.id) && (relations.some(isMoved) || [node, ...ephemerals].some(hasOtherSql));
  };
  const abandoned = abandonedRelations(versions);
  const breaking = await findBreakingChanges({
    ...request,
    versions,
    abandoned,
    renamedColumns,
    now: invocation.startedAt,
    enforced: invocation.adapter.constraints,
    // Without a version dbt only warns, which `--warn-error` makes an error.
    isRefused: ({ version }) => version != null || invocation.warnError
  });
  const undeployable = findUndeployable({ versions, findings: byNode, renamedColumns, hasOtherQuery });
  const findings = [...breaking, ...request.findings, ...undeployable].sort(
    (left, right) => (0, import_words_shared.compareText)(left.node, right.node)
  );
  const compared = new Set(request.comparisons.map(({ node }) => node));
  return {
    findings: await (0, import_findings_releases_causes_shared.identify)({ versions, sides, digests, compared }, findings),
    release: planRelease(versions, findings, leftBehind(base, abandoned))
  };
}
