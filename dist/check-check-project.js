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
  checkProject: () => checkProject
});
module.exports = stdin_exports;
var import_check_base_fixtures_shared = require("./check-base-fixtures.shared.js");
var import_check_withhold_shared = require("./check-withhold.shared.js");
var import_check_time_limit_shared = require("./check-time-limit.shared.js");
var import_run_compile_node_shared = require("./run-compile-node.shared.js");
var import_findings_same_error_shared = require("./findings-same-error.shared.js");
var import_check_stand_ins_extensions_shared = require("./check-stand-ins-extensions.shared.js");
var import_findings_noise_draw_shared = require("./findings-noise-draw.shared.js");
var import_findings_places_column_text_shared = require("./findings-places-column-text.shared.js");
var import_findings_outputs_own_share_shared = require("./findings-outputs-own-share.shared.js");
var import_findings_noise_sources_shared = require("./findings-noise-sources.shared.js");
var import_findings_columns_shared = require("./findings-columns.shared.js");
var import_lineage_trace_shared = require("./lineage-trace.shared.js");
var import_lineage_compile_run_shared = require("./lineage-compile-run.shared.js");
var import_lineage_stored_tables_shared = require("./lineage-stored-tables.shared.js");
var import_findings_rows_keys_shared = require("./findings-rows-keys.shared.js");
var import_findings_keys_shared = require("./findings-keys.shared.js");
var import_findings_rows_layout_shared = require("./findings-rows-layout.shared.js");
var import_findings_context_shared = require("./findings-context.shared.js");
var import_findings_tests_findings_shared = require("./findings-tests-findings.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_lineage_readers_shared = require("./lineage-readers.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_select_changes_shared = require("./select-changes.shared.js");
var import_select_differences_shared = require("./select-differences.shared.js");
var import_runtime_selection_shared = require("./runtime-selection.shared.js");
var import_runtime_artifacts_shared = require("./runtime-artifacts.shared.js");
var import_sources_fixtures_loader_shared = require("./sources-fixtures-loader.shared.js");
var import_sources_needs_shared = require("./sources-needs.shared.js");
var import_run_data_test_shared = require("./run-data-test.shared.js");
var import_run_plain_forms_shared = require("./run-plain-forms.shared.js");
var import_compile_context_unit_scope_shared = require("./compile-context-unit-scope.shared.js");
var import_run_explain_error_shared = require("./run-explain-error.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_project_outdated_shared = require("./project-outdated.shared.js");
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
var import_compile_places_shared = require("./compile-places.shared.js");
var import_compile_absent_macros_shared = require("./compile-absent-macros.shared.js");
var import_compile_context_adapter_shared = require("./compile-context-adapter.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_flags_shared = require("./project-flags.shared.js");
var import_compile_context_vars_shared = require("./compile-context-vars.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_base_objects_shared = require("./run-base-objects.shared.js");
var import_run_translation_blanks_shared = require("./run-translation-blanks.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
var import_database_discreet_shared = require("./database-discreet.shared.js");
var import_database_withholding_formats_shared = require("./database-withholding-formats.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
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
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_check_verdict_shared = require("./check-verdict.shared.js");
var import_report_headline_shared = require("./report-headline.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_evidence_shared = require("./report-evidence.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_locations_shared = require("./database-locations.shared.js");
var import_database_settings_shared = require("./database-settings.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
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
var COLUMN_ARGUMENTS = ["column_name", "combination_of_columns", "column_list"];
var plain = (name) => name.replaceAll('"', "").toLowerCase();
function isOwnModel(project, node) {
  return node.kind === "model" && node.package === project.root.name;
}
function testsOn(project, { id }) {
  const tests = [];
  for (const child of project.graph.childrenOf(id)) {
    const test = (0, import_project_project_shared.nodeOf)(project, child);
    if ((0, import_project_nodes_shared.isTest)(test) && (test.kind === "unit_test" || (test.attachedTo ?? id) === id)) tests.push(test);
  }
  return tests;
}
function columnsTestedBy(tests) {
  const names = /* @__PURE__ */ new Set();
  for (const test of tests) {
    if (test.kind !== "test" || !test.generic) continue;
    for (const key of COLUMN_ARGUMENTS)
      for (const name of (0, import_project_config_shared.asList)(test.generic.arguments.get(key))) names.add(plain((0, import_jinja_access_shared.str)(name)));
  }
  return names;
}
function coverageOf(project) {
  const coverage = { models: 0, tested_models: 0, columns: 0, tested_columns: 0 };
  for (const model of project.nodes.values()) {
    if (!isOwnModel(project, model)) continue;
    const tests = testsOn(project, model);
    const tested = columnsTestedBy(tests);
    coverage.models++;
    if (tests.length > 0) coverage.tested_models++;
    coverage.tested_columns += tested.size;
    const known = new Set(tested);
    for (const { name } of model.columns) known.add(plain(name));
    coverage.columns += known.size;
  }
  return coverage;
}
function untested(project, changed) {
  return changed.map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter((node) => isOwnModel(project, node) && testsOn(project, node).length === 0).map(({ id, location }) => ({ kind: "untested", node: id, level: "info", message: "It has no test.", location }));
}
function settingsInForce(node) {
  try {
    return (0, import_findings_context_shared.settingsOf)(node);
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) return import_findings_context_shared.DEFAULT_SETTINGS;
    throw error;
  }
}
function loosenings(before, after) {
  const raised = import_findings_context_shared.SIZED_KINDS.filter((kind) => after.thresholdOf(kind) > before.thresholdOf(kind));
  const highest = Math.max(...raised.map(after.thresholdOf));
  const ignored = [...after.ignoredColumns].filter((name) => !before.ignoredColumns.has(name));
  return [
    ...raised.length > 0 ? [`\`threshold\` rises to ${(0, import_findings_phrases_shared.percent)(highest)} for ${(0, import_findings_phrases_shared.quoted)(raised)}`] : [],
    ...ignored.length > 0 ? [`\`ignore_columns\` gains ${(0, import_findings_phrases_shared.quoted)(ignored)}`] : []
  ];
}
function loosenedSettings({ head, base, changes, renames }) {
  return [...changes.keys()].flatMap((id) => {
    const [node, before] = [(0, import_project_project_shared.nodeOf)(head, id), base?.nodes.get(renames.get(id) ?? id)];
    const ways = before ? loosenings(settingsInForce(before), (0, import_findings_context_shared.settingsOf)(node)) : [];
    if (ways.length === 0) return [];
    const message = `The gate is weaker for later changes: under \`meta.dbt_gate\`, ${ways.join(", and ")}.`;
    return [{ kind: "test-weakened", node: id, level: "warn", message, location: node.location }];
  });
}
var MOST_NAMED = 5;
function refusedParts({ head, base }) {
  if (!base) return [];
  const distinct = [...(0, import_group_shared.groupBy)(head.refusals.found, ({ key }) => key).values()].flatMap((same) => same.slice(0, 1));
  const [now, before] = [head.root.files, base.root.files];
  const isEdited = (file = "") => now.has(file) && before.has(file) && now.origin(file) !== before.origin(file);
  const named = distinct.toSorted((left, right) => Number(isEdited(right.location?.file)) - Number(isEdited(left.location?.file))).slice(0, MOST_NAMED);
  const rest = distinct.length - named.length;
  return named.map(({ message, location }, index) => ({
    kind: "unchecked",
    node: `file.${head.root.name}.${location?.file}`,
    level: "warn",
    message: [
      "This cannot be read here, nor on the base, so the check went on without it.",
      message,
      ...rest > 0 && index === named.length - 1 ? [`The same goes for ${(0, import_words_shared.counted)(rest, "more place")}.`] : []
    ].join(" "),
    location
  }));
}
var OTHER_TARGET = "prod";
function variantsFor(template, here) {
  const { chooses, constants } = (0, import_jinja_access_shared.choicesOf)(template);
  const { names, calls } = (0, import_jinja_access_shared.references)(template);
  const namesIn = (callee) => calls.flatMap((call) => call.callee === callee && call.literalArgs[0] || []);
  const values = chooses ? [...constants, true, false] : [];
  const targets = chooses && names.has("target") ? [OTHER_TARGET, ...constants.map(import_jinja_access_shared.str)] : [];
  const withVar = (name, value) => {
    const others = here.vars.entries().filter(([key]) => key !== name);
    const vars = new import_jinja_access_shared.Dict(value === void 0 ? others : [...others, [name, value]]);
    return { when: `another value of the var \`${name}\``, invocation: { ...here, vars } };
  };
  const withEnv = (name, value) => {
    const readEnv = (wanted) => wanted === name ? value === void 0 ? void 0 : (0, import_jinja_access_shared.str)(value) : here.readEnv(wanted);
    return { when: `another value of the environment variable \`${name}\``, invocation: { ...here, readEnv } };
  };
  return [
    ...targets.map((targetName) => ({ when: "another `target`", invocation: { ...here, targetName } })),
    ...namesIn("var").flatMap((name) => [void 0, ...values].map((value) => withVar(name, value))),
    ...namesIn("env_var").flatMap((name) => [void 0, ...values].map((value) => withEnv(name, value)))
  ];
}
var Renderer = class {
  constructor(project, templates) {
    this.project = project;
    this.templates = templates;
  }
  project;
  templates;
  variants(texts, here) {
    return texts.filter(import_project_refusals_shared.hasJinja).flatMap((text) => orElse(() => variantsFor(this.templates.snippet(text), here), []));
  }
  /** A hook's macros and `this` stand for themselves, and so does all of a text that does not render. */
  words(texts, invocation) {
    const { project } = this;
    const lookup = (name) => name === "var" ? new import_compile_context_vars_shared.Var((0, import_compile_context_vars_shared.varLayers)(invocation.vars, project, project.root.name)) : (0, import_compile_context_adapter_shared.baseMember)(name, invocation, (0, import_compile_context_adapter_shared.projectEnv)(invocation, project.dotenv)) ?? (0, import_jinja_access_shared.variadic)(name, (args) => `${name}${(0, import_jinja_access_shared.repr)(args)}`);
    const render = (text) => String((0, import_jinja_access_shared.renderTemplate)(this.templates.snippet(text), { lookup }));
    return texts.flatMap(
      (text) => orElse(() => render(text), text).toLowerCase().match(/\S+/g) ?? []
    );
  }
};
function orElse(work, fallback) {
  try {
    return work();
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) return fallback;
    throw error;
  }
}
function filesToRead(projects, changed) {
  const yaml = [...changed].filter((path) => path.endsWith(".yml") || path.endsWith(".yaml"));
  if (yaml.length === 0) return [];
  const nodes = projects.flatMap(({ nodes: nodes2, disabled }) => [...nodes2.values(), ...disabled]).filter(import_project_nodes_shared.hasRelation);
  const used = /* @__PURE__ */ new Set(["dbt_project.yml", ...nodes.flatMap((node) => [node.location.file, node.propertiesPath])]);
  const paths = yaml.filter((path) => used.has(path));
  const holdsJinja = ({ root: { files } }) => paths.some((path) => files.has(path) && (0, import_project_refusals_shared.hasJinja)(files.text(path)));
  return projects.some(holdsJinja) ? paths : [];
}
function untriedSettings({ head, base }, changed, invocation, templates) {
  const paths = base ? filesToRead([head, base], changed) : [];
  const was = base && paths.length > 0 && orElse(() => (0, import_findings_places_column_text_shared.readSettings)(base, paths), void 0);
  if (!base || !was) return [];
  const now = (0, import_findings_places_column_text_shared.readSettings)(head, paths);
  const [ofBase, ofHead, here] = [new Renderer(base, templates), new Renderer(head, templates), (0, import_compile_invocation_shared.silenced)(invocation)];
  const movedTexts = (own, other) => [...own.byPath].flatMap(([path, { key, texts }]) => other.byPath.has(path) ? [] : `${key} ${texts}`);
  const [gone, come] = [new Set(movedTexts(was, now)), new Set(movedTexts(now, was))];
  const isMoved = ({ key, texts }) => gone.has(`${key} ${texts}`) && come.has(`${key} ${texts}`);
  return [...new Map([...was.byPath, ...now.byPath])].flatMap(([path, setting]) => {
    if (!was.entries.has(setting.entry) || !now.entries.has(setting.entry) || isMoved(setting)) return [];
    const [before, after] = [was.byPath.get(path)?.texts ?? [], now.byPath.get(path)?.texts ?? []];
    const [removed, added] = [(0, import_check_base_fixtures_shared.without)(before, after, String), (0, import_check_base_fixtures_shared.without)(after, before, String)];
    const variants = [...ofBase.variants(removed, here), ...ofHead.variants(added, here)];
    if (variants.length === 0) return [];
    const effectIn = (run) => {
      const [old, fresh] = [ofBase.words(removed, run), ofHead.words(added, run)];
      return [...(0, import_check_base_fixtures_shared.without)(old, fresh, String).map((word) => `-${word}`), ...(0, import_check_base_fixtures_shared.without)(fresh, old, String)];
    };
    const seen = effectIn(here);
    const unseen = variants.find((variant) => (0, import_check_base_fixtures_shared.without)(effectIn(variant.invocation), seen, String).length > 0);
    if (!unseen) return [];
    const { key, location } = setting;
    const message = `The edit to \`${key}\` has another effect under ${unseen.when}. Run a check with that too.`;
    const place = head.root.files.has(location.file) && { location };
    return [{ kind: "unchecked", node: `file.${head.root.name}.${location.file}`, level: "warn", message, ...place }];
  });
}
function emptiedModels({ head, changes }) {
  return [...changes.keys()].flatMap((id) => {
    const node = (0, import_project_project_shared.nodeOf)(head, id);
    if (node.kind !== "model" || node.code.source !== "") return [];
    const message = `\`${(0, import_project_nodes_shared.displayName)(node)}\` is an empty file, so it is never built. Give it SQL, or delete it.`;
    return [{ kind: "unchecked", node: id, level: "warn", message, location: node.location }];
  });
}
function computesEnabled({ code, language }, templates) {
  if (language === "python") return false;
  const { names, calls } = (0, import_jinja_access_shared.references)(templates.get(code));
  return names.has("enabled") || calls.some(({ computedKeywords }) => computedKeywords.has("enabled"));
}
function disabledModels({ head, base }, templates) {
  if (!base) return [];
  const earlier = new Map([...base.nodes.values(), ...base.disabled].map((node) => [node.id, node]));
  return head.disabled.flatMap((node) => {
    if (node.kind !== "model" || node.package !== head.root.name || head.nodes.has(node.id)) return [];
    const before = earlier.get(node.id);
    const isSame = before?.kind === "model" && (0, import_jinja_access_shared.fingerprint)(before.code.source) === (0, import_jinja_access_shared.fingerprint)(node.code.source);
    if (isSame || !computesEnabled(node, templates)) return [];
    const message = `\`${(0, import_project_nodes_shared.displayName)(node)}\` is disabled here, so its edit did not run. Run a check with the \`target\` or \`vars\` that enable it.`;
    return [{ kind: "unchecked", node: node.id, level: "warn", message, location: node.location }];
  });
}
function noEnabledModel({ root, nodes, disabled }) {
  const isOwnModel2 = (node) => node.kind === "model" && node.package === root.name;
  const count = disabled.filter(isOwnModel2).length;
  if (count === 0 || [...nodes.values()].some(isOwnModel2)) return [];
  const message = `No model is enabled, so none was checked: ${(0, import_words_shared.counted)(count, "model")} disabled. Set the \`target\` or \`vars\` that enable them.`;
  return [
    { kind: "unchecked", node: `project.${root.name}`, level: "warn", message, location: { file: import_project_package_shared.PROJECT_FILE } }
  ];
}
function changedUnsupportedFiles(head, base) {
  if (!base) return [];
  const kinds = new Map([...base.unsupportedFiles, ...head.unsupportedFiles].map(({ path, kind }) => [path, kind]));
  return [...kinds].filter(([path]) => head.root.files.origin(path) !== base.root.files.origin(path)).map(([path, kind]) => ({
    kind: "unchecked",
    node: `file.${head.root.name}.${path}`,
    level: "warn",
    message: `This ${kind} changed, and dbt-gate cannot run one. Check the change with dbt.`,
    ...head.root.files.has(path) && { location: { file: path } }
  }));
}
function untriedFreshness(head, changes) {
  return [...changes].filter(([, { aspects }]) => aspects.includes("freshness")).map(([id]) => (0, import_project_project_shared.nodeOf)(head, id)).map((node) => ({
    kind: "unchecked",
    node: node.id,
    level: "info",
    message: `The freshness settings of \`${(0, import_project_nodes_shared.displayName)(node)}\` changed. Turn \`freshness\` on to try them.`,
    location: node.location
  }));
}
function withoutPackageReports(report, { head, changes }) {
  const isOfPackage = (id) => (0, import_project_project_shared.nodeOf)(head, id).package !== head.root.name;
  const readers = [...changes.keys()].filter((id) => changes.get(id)?.reason === import_select_changes_shared.GRAPH_CHANGED && isOfPackage(id));
  if (readers.length === 0) return report;
  const edited = head.graph.withDescendants([...changes.keys()].filter((id) => !readers.includes(id)));
  const reports = new Set([...head.graph.withDescendants(readers)].filter((id) => isOfPackage(id) && !edited.has(id)));
  const counts = ({ node }) => !reports.has(node);
  return {
    ...report,
    findings: report.findings?.filter(counts) ?? [],
    comparisons: report.comparisons?.filter(counts) ?? [],
    edits: report.edits?.filter(counts)
  };
}
async function reviewRelease({ invocation }, plan, { findings, comparisons, scope }, sides) {
  const { base, dueInAllShards, selection } = plan;
  if (!base) {
    if (findings.length === 0) return { findings };
    return { findings: (await __loadChunk("./findings-releases-ids.js")).identifyAt(scope.head_commit, findings) };
  }
  const { findReleaseNeeds } = await __loadChunk("./findings-releases-index.js");
  const isElsewhere = (id) => (dueInAllShards?.has(id) ?? false) && !selection.has(id);
  return findReleaseNeeds({ diff: plan, base, invocation, findings, comparisons, sides, isElsewhere });
}
function lostModels({ head, base, renames }) {
  if (!base) return [];
  const notices = [...renames].map(([now, before]) => {
    const names = [(0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(head, now)), (0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(base, before))];
    return { message: `\`${names[0]}\` is taken to be the base's \`${names[1]}\` under a new name.` };
  });
  const renamed = new Set(renames.values());
  const removed = (0, import_check_base_fixtures_shared.onlyIn)(base, head).filter(({ id }) => !renamed.has(id));
  if (removed.length > 0) notices.push({ message: `This change removes ${(0, import_findings_phrases_shared.quoted)(removed.map(import_project_nodes_shared.displayName).sort())}.` });
  return notices;
}
function needsDatabase({ selection, testPairs }) {
  return selection.size > 0 || testPairs.some(({ before }) => before.kind === "test");
}
function findingsInFiles(plan, templates) {
  const { head, changes, chosen, testPairs } = plan;
  const removals = needsDatabase(plan) ? [] : testPairs.map((pair) => (0, import_findings_tests_findings_shared.removalOf)(head, pair));
  const isChecked = (id) => chosen.has(id) || head.graph.childrenOf(id).some((child) => chosen.has(child));
  return [
    ...(0, import_check_base_fixtures_shared.missedBase)(plan, plan.whyBaseMissed),
    ...refusedParts(plan),
    ...removals,
    ...changedUnsupportedFiles(head, plan.base),
    ...loosenedSettings(plan),
    ...emptiedModels(plan),
    ...noEnabledModel(head),
    ...disabledModels(plan, templates),
    ...untested(head, [...changes.keys()].filter(isChecked))
  ];
}
async function checkProject(blank, run, lookup) {
  const { options, database } = run;
  const plan = await (0, import_check_base_fixtures_shared.planCheck)(run, lookup);
  for (const notice of lostModels(plan)) run.notice(notice);
  const { sides, ...compared } = needsDatabase(plan) ? withoutPackageReports(await (0, import_check_base_fixtures_shared.buildAndCompare)(run, plan), plan) : {};
  const findings = [
    ...compared.findings ?? [],
    ...findingsInFiles(plan, run.templates),
    ...untriedSettings(plan, lookup.base?.changed ?? [], run.invocation, run.templates),
    ...options.freshness ? [] : untriedFreshness(plan.head, plan.changes),
    ...(0, import_check_base_fixtures_shared.leftOutOfCheckout)(plan.head, lookup.base?.leftOut ?? [])
  ];
  findings.sort((left, right) => (0, import_words_shared.compareText)(left.node, right.node));
  const reviewed = await reviewRelease(run, plan, { ...blank, ...compared, findings }, sides);
  const [refusal] = plan.base ? [] : plan.head.refusals.found;
  const report = {
    ...blank,
    ...refusal && { error: (0, import_runtime_problem_shared.problemOf)((0, import_project_refusals_shared.errorOf)(refusal), run.workTree) },
    project: { ...blank.project, name: plan.head.root.name },
    scope: { ...blank.scope, ...plan.scope },
    lineage: (0, import_runtime_artifacts_shared.lineageOf)(plan.head, plan.selection.keys(), plan.changes),
    ...compared,
    ...reviewed,
    findings: (0, import_findings_places_column_text_shared.pointAtEdits)(plan, sides?.head.bound, reviewed.findings),
    coverage: {
      head: coverageOf(plan.head),
      ...plan.base && { base: coverageOf(plan.base) },
      ...options.minCoverage !== void 0 && { minimum: options.minCoverage }
    },
    ...run.dialectReport,
    engine: database.engine ?? null,
    notices: run.notices
  };
  return run.withholdsValues ? { ...(0, import_check_withhold_shared.withoutPivotedNames)(report, plan.head, plan.base), values_withheld: true } : report;
}
