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
  buildAndCompare: () => buildAndCompare,
  leftOutOfCheckout: () => leftOutOfCheckout,
  missedBase: () => missedBase,
  onlyIn: () => onlyIn,
  planCheck: () => planCheck,
  without: () => without2
});
module.exports = stdin_exports;
var import_check_time_limit_shared = require("./check-time-limit.shared.js");
var import_run_compile_node_shared = require("./run-compile-node.shared.js");
var import_findings_same_error_shared = require("./findings-same-error.shared.js");
var import_check_stand_ins_extensions_shared = require("./check-stand-ins-extensions.shared.js");
var import_findings_noise_draw_shared = require("./findings-noise-draw.shared.js");
var import_findings_outputs_own_share_shared = require("./findings-outputs-own-share.shared.js");
var import_findings_noise_sources_shared = require("./findings-noise-sources.shared.js");
var import_findings_columns_shared = require("./findings-columns.shared.js");
var import_lineage_compile_run_shared = require("./lineage-compile-run.shared.js");
var import_lineage_stored_tables_shared = require("./lineage-stored-tables.shared.js");
var import_findings_rows_keys_shared = require("./findings-rows-keys.shared.js");
var import_findings_keys_shared = require("./findings-keys.shared.js");
var import_findings_rows_layout_shared = require("./findings-rows-layout.shared.js");
var import_findings_context_shared = require("./findings-context.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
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
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_project_outdated_shared = require("./project-outdated.shared.js");
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
var import_compile_absent_macros_shared = require("./compile-absent-macros.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_base_objects_shared = require("./run-base-objects.shared.js");
var import_database_discreet_shared = require("./database-discreet.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_check_verdict_shared = require("./check-verdict.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_words_shared = require("./words.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_path = require("node:path");
var import_node_crypto = require("node:crypto");
var import_node_crypto2 = require("node:crypto");
function ofProject({ root }, message) {
  const place = { node: `project.${root.name}`, location: { file: import_project_package_shared.PROJECT_FILE } };
  return { kind: "unchecked", ...place, level: "warn", message, may_hide: import_report_model_shared.FINDING_KINDS };
}
function missedBase({ head, base }, whyBaseMissed) {
  if (whyBaseMissed === void 0) return [];
  const extent = base ? "Only a part of the project" : "Nothing";
  return [ofProject(head, (0, import_report_sentences_shared.withFullStop)(`${extent} was compared with the base: ${whyBaseMissed}`))];
}
function isReadBy({ directory, folders }, path) {
  const inner = import_node_path.posix.relative(import_node_path.posix.resolve(directory), import_node_path.posix.resolve(path));
  if (inner.startsWith("../") || inner.endsWith(".md")) return false;
  const overlaps = (folder) => folder === "." || `${inner}/`.startsWith(`${folder}/`) || folder.startsWith(`${inner}/`);
  return /^[^/]+\.ya?ml$/.test(inner) || ["fixtures", ...Object.values(folders).flat()].some(overlaps);
}
function leftOutOfCheckout(head, paths) {
  const packages = [...head.packages.values()];
  const missed = paths.filter((path) => packages.some((owner) => isReadBy(owner, path)));
  if (missed.length === 0) return [];
  const message = `The checkout leaves out ${(0, import_findings_phrases_shared.quoted)(missed)}, which the change edits. Widen \`sparse-checkout\`, or set \`submodules\`, on the checkout step.`;
  return [ofProject(head, message)];
}
function unbuiltOnBase({ head, renames }, outcomes, { project, runner }) {
  const built = [...outcomes].filter(([id, { status }]) => status === "success" && (0, import_project_nodes_shared.isBuilt)((0, import_project_project_shared.nodeOf)(head, id)));
  const builtIds = new Set(built.map(([id]) => id));
  const told = /* @__PURE__ */ new Set();
  return built.flatMap(([id]) => {
    const formerId = renames.get(id) ?? id;
    const before = runner.outcomes.get(formerId);
    const broken = before?.status === "error" ? formerId : before?.skippedBehind;
    const isBelow = broken !== formerId && builtIds.has(broken ?? "");
    if (broken === void 0 || isBelow || told.has(broken)) return [];
    told.add(broken);
    const message = `The base does not build \`${(0, import_project_nodes_shared.displayName)((0, import_project_project_shared.nodeOf)(project, broken))}\`, so the head is not compared with it from there down.`;
    const { location } = (0, import_project_project_shared.nodeOf)(head, id);
    return [{ kind: "unchecked", node: id, level: "info", message, location, may_hide: import_report_model_shared.MOVEMENT_KINDS }];
  });
}
var LEAST_SIGNS = 3;
var LAYER_PREFIXES = new Set("stg int fct fact dim mart rpt agg base v1 v2 new old".split(" "));
var COMMON_WORDS = new Set(
  `select from where group order by having as with on using join left inner and or not is null in case when then else
  end distinct union all ref source config materialized table view final 0 1 2 3`.split(/\s+/)
);
function shareKept(before, now) {
  return [...before].filter((item) => now.has(item)).length / (before.size || 1);
}
function traitsOf({ project, node, words: words2 }, other, formerId) {
  const children = project.graph.childrenOf(node.id).map((id) => (0, import_project_project_shared.nodeOf)(project, id));
  const isRepointed = (reader) => {
    const parents = other.nodes.get(reader.id)?.parents;
    if (!parents) return false;
    const [own, others] = [reader.parents.map(formerId), parents.map(formerId)];
    return own.length === others.length && own.filter((id) => !others.includes(id)).length === 1;
  };
  const tested = children.flatMap(
    (child) => child.kind === "test" && child.attachedTo === node.id ? child.generic?.column ?? [] : []
  );
  const described = (0, import_project_nodes_shared.hasRelation)(node) ? node.columns.map(({ name }) => name) : [];
  const parentNames = node.parents.map((id) => (0, import_project_project_shared.nodeOf)(project, id).name.toLowerCase());
  return {
    node,
    name: new Set(
      node.name.toLowerCase().split("_").filter((part) => part !== "" && !LAYER_PREFIXES.has(part))
    ),
    parents: new Set(node.parents.map(formerId)),
    readers: new Set(children.filter(isRepointed).map(({ id }) => id)),
    columns: new Set([...tested, ...described].map((name) => name.toLowerCase())),
    vocabulary: new Set(words2.filter((word) => !COMMON_WORDS.has(word) && !parentNames.includes(word)))
  };
}
function countSigns(now, before) {
  return [
    shareKept(before.name, now.name) > 0.6 && shareKept(now.name, before.name) > 0.6,
    shareKept(before.parents, now.parents) >= 0.5,
    shareKept(before.readers, now.readers) > 0,
    shareKept(before.columns, now.columns) > 0.5,
    shareKept(before.vocabulary, now.vocabulary) >= 0.7
  ].filter(Boolean).length;
}
function rewritten(added, removed, renames) {
  const [head, base] = [added[0]?.project, removed[0]?.project];
  if (!head || !base) return [];
  const formerId = (id) => renames.get(id) ?? id;
  const earlier = removed.map((candidate) => traitsOf(candidate, head, formerId));
  const pairs = added.map((candidate) => traitsOf(candidate, base, formerId)).flatMap((now) => earlier.map((before) => ({ now: now.node, before: before.node, signs: countSigns(now, before) }))).filter(({ signs }) => signs >= LEAST_SIGNS);
  const hasRival = (pair) => pairs.some(
    (other) => other !== pair && other.signs >= pair.signs && (other.now === pair.now || other.before === pair.before)
  );
  return pairs.filter((pair) => !hasRival(pair)).map(({ now, before }) => [now, before]);
}
var LEAST_LIKENESS = 0.6;
var MOST_PAIRS_WEIGHED = 4e4;
var isOutput = (node) => (0, import_project_nodes_shared.isBuilt)(node) || (0, import_project_nodes_shared.isEphemeral)(node);
function onlyIn(own, other) {
  return [...own.nodes.values()].filter((node) => !other.nodes.has(node.id) && isOutput(node));
}
var wordsIn = (node) => (0, import_project_nodes_shared.hasCode)(node) ? node.code.source.toLowerCase().match(/\w+/g) ?? [] : [];
function phrasesOf(node) {
  const words2 = wordsIn(node);
  return words2.map((word, index) => `${words2[index - 1]} ${word}`);
}
function wordsOf(project, node) {
  return /* @__PURE__ */ new Set([...phrasesOf(node), ...project.graph.childrenOf(node.id).filter((id) => !id.startsWith("test."))]);
}
function likeness(left, right) {
  return 2 * [...left].filter((word) => right.has(word)).length / (left.size + right.size || 1);
}
function isAlike(left, right) {
  return likeness(new Set(phrasesOf(left)), new Set(phrasesOf(right))) >= LEAST_LIKENESS;
}
function findRenames(head, base) {
  const [added, removed] = [new Set(onlyIn(head, base)), new Set(onlyIn(base, head))];
  const renames = /* @__PURE__ */ new Map();
  const link = (now, before) => {
    if (!before || !added.has(now) || !removed.has(before)) return;
    renames.set(now.id, before.id);
    added.delete(now);
    removed.delete(before);
  };
  const signs = [
    (_, node) => (0, import_project_nodes_shared.hasRelation)(node) ? (0, import_run_warehouse_shared.sqlName)(node.relation) : void 0,
    (project, node) => (0, import_project_nodes_shared.hasCode)(node) ? node.code.source : (0, import_project_project_shared.packageOf)(project, node).files.origin(node.path)
  ];
  if (removed.size === 0) return renames;
  for (const signOf of signs) {
    const bySign = (0, import_group_shared.groupBy)(removed, (node) => signOf(base, node));
    for (const node of added) link(node, bySign.get(signOf(head, node))?.shift());
  }
  if (added.size * removed.size > MOST_PAIRS_WEIGHED || removed.size === 0) return renames;
  const earlier = [...removed].map((node) => [node, wordsOf(base, node)]);
  const pairs = [...added].flatMap((now) => {
    const words2 = wordsOf(head, now);
    return earlier.map(([before, others]) => ({ now, before, score: likeness(words2, others) }));
  });
  const likely = pairs.filter(({ now, before, score }) => (0, import_project_nodes_shared.hasCode)(now) && (0, import_project_nodes_shared.hasCode)(before) && score >= LEAST_LIKENESS);
  for (const { now, before } of likely.sort((left2, right) => right.score - left2.score)) link(now, before);
  const left = (project, nodes) => [...nodes].filter(({ kind }) => kind !== "seed").map((node) => ({ project, node, words: wordsIn(node) }));
  for (const [now, before] of rewritten(left(head, added), left(base, removed), renames)) link(now, before);
  return renames;
}
function unproven({ head, changes }, comparisons, grounds) {
  const doubted = [
    ...[...changes.keys()].filter((id) => !grounds.proofs?.unaltered.has(id)),
    ...[...grounds.proofs?.reordered ?? []].flatMap((id) => head.buildGraph.childrenOf(id)),
    ...comparisons.filter(({ identical }) => !identical).map(({ node }) => node),
    ...[...grounds.searches].filter(([, { differs }]) => differs).map(([id]) => id),
    // An edit in a Jinja branch that did not run shows in no compiled SQL.
    ...grounds.findings.filter(({ kind }) => kind === "unchecked").map(({ node }) => node)
  ];
  const holdsRows = (id) => ![void 0, "test", "unit_test"].includes(head.nodes.get(id)?.kind);
  return head.buildGraph.withDescendants(doubted.filter(holdsRows));
}
function withEvidence(diff, comparisons, grounds) {
  const doubted = unproven(diff, comparisons, grounds);
  return comparisons.map((comparison) => {
    const { tried = 0, differs = false, obstacle } = grounds.searches.get(comparison.node) ?? {};
    let evidence = "no-difference-found";
    if (differs || !comparison.identical) evidence = "differs";
    else if (!grounds.mayAllDiffer && !doubted.has(comparison.node)) evidence = "same-logic";
    return { ...comparison, evidence, ...tried > 1 && { inputs_tried: tried }, ...obstacle && { obstacle } };
  });
}
var isSubject = (node) => node?.kind === "model" || node?.kind === "snapshot" || node?.kind === "test" && !node.generic;
var isForParsing = ({ kind, condition }) => kind === "else" ? /^\W*(if\W+)?execute\W*$/.test(condition) : /^\W*(if\W+)?not\W+execute\W*$/.test(condition);
var wordsOf2 = (canonical) => canonical.replace(/\\[nrt]/g, " ").match(/[\p{L}\p{N}_]+/gu) ?? [];
function branchesOf(text) {
  try {
    return text ? (0, import_jinja_access_shared.branches)(text.tree).filter((branch) => !isForParsing(branch)) : [];
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) return [];
    throw error;
  }
}
function without2(items, others, keyOf2) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of others.map(keyOf2)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const left = counts.get(keyOf2(item)) ?? 0;
    counts.set(keyOf2(item), left - 1);
    return left <= 0;
  });
}
function onlyIn2(own, other) {
  const keyOf2 = ({ kind, condition, content }) => JSON.stringify([kind, condition, content]);
  return without2(branchesOf(own), branchesOf(other), keyOf2);
}
function deleted(now, before) {
  const timesIn = (text, { content }) => ` ${wordsOf2((0, import_jinja_access_shared.fingerprint)(text?.source ?? "")).join("  ")} `.split(` ${wordsOf2(content).join("  ")} `).length;
  return onlyIn2(before, now).filter(
    (branch) => !branch.condition.includes("is_incremental") && wordsOf2(branch.content).length > 0 && timesIn(now, branch) < timesIn(before, branch)
  );
}
var ownMacro = ({ macros, root }, name) => macros.get(root.name)?.get(name);
var macroText = (macro) => macro && { tree: macro.block, source: macro.block.source };
var BranchCheck = class {
  constructor(diff, head, base) {
    this.diff = diff;
    this.head = head;
    this.base = base;
  }
  diff;
  head;
  base;
  macroEdits;
  async of(node) {
    const before = this.counterpartOf(node);
    const aspects = this.diff.changes.get(node.id)?.aspects ?? [];
    const viaMacros = aspects.includes("macros") || aspects.includes("new");
    const texts = [[this.textOf(node), before && this.textOf(before)], ...viaMacros ? this.macroTexts(node) : []];
    const edited = texts.flatMap(([now, was]) => onlyIn2(now, was));
    const gone = before ? texts.flatMap(([now, was]) => deleted(now, was)) : [];
    const missed = await this.firstMissed(this.head, edited);
    if (missed) return { how: "edited", branch: missed };
    const lost = before && gone.length > 0 && await this.base.render(before) && await this.firstMissed(this.base, gone);
    if (lost) return { how: "deleted", branch: lost };
    const user = aspects.includes("macros") ? this.soleUser(node) : void 0;
    return user && { how: "uses", branch: user };
  }
  counterpartOf({ id }) {
    const before = this.diff.base?.nodes.get(this.diff.renames.get(id) ?? id);
    return isSubject(before) ? before : void 0;
  }
  textOf(node) {
    return { tree: (0, import_compile_built_in_macros_shared.templateOf)(node, this.head.compiler.templates), source: node.code.source };
  }
  /** A macro's branch may be there for another model, which another shard runs. */
  async firstMissed(side, candidates) {
    const isMissed = (branch) => !side.compiler.coverage?.reached(branch);
    if (!candidates.some(isMissed)) return void 0;
    for (const id of this.diff.changes.keys()) {
      const node = this.diff.head.nodes.get(id);
      const version = node && side === this.base ? this.counterpartOf(node) : node;
      if (isSubject(version)) await side.render(version);
    }
    return candidates.find(isMissed);
  }
  get edits() {
    const { project, invocation, templates } = this.head.compiler;
    const base = this.base.compiler.project;
    this.macroEdits ??= {
      reach: new import_select_differences_shared.Reach(project, base, invocation.vars, templates),
      macros: (0, import_select_differences_shared.changedMacros)(project, base)
    };
    return this.macroEdits;
  }
  /** Both versions of each changed macro of the project that the model can call. */
  macroTexts(node) {
    const { reach, macros } = this.edits;
    if (macros.length === 0) return [];
    const uses = [node, this.counterpartOf(node) ?? node].flatMap((version) => reach.usesOf(version));
    return [...new Set(macros.map(({ name }) => name))].filter((name) => uses.some((group) => group.has((0, import_sql_dialect_titles_shared.dispatchedName)(this.head.compiler.project.dialect, name)))).map((name) => [this.head, this.base].map(({ compiler }) => macroText(ownMacro(compiler.project, name))));
  }
  /** A branch that did not run and names a changed macro or var, when nothing that ran does. */
  soleUser(node) {
    const { project, coverage } = this.head.compiler;
    const { reach, macros } = this.edits;
    const textsNamed = (word) => [word, ...(0, import_sql_dialect_titles_shared.adapterChain)(project.dialect).map((adapter) => `${adapter}__${word}`)].flatMap(
      (name) => macroText(ownMacro(project, name)) ?? []
    );
    const idle = [];
    const wordsThatRan = (text) => {
      const missed = branchesOf(text).filter((branch) => !coverage?.reached(branch));
      idle.push(...missed);
      const unused = missed.flatMap(({ content }) => wordsOf2(content));
      return without2(wordsOf2((0, import_jinja_access_shared.fingerprint)(text.source)), unused, String);
    };
    const ran = new Set(wordsThatRan(this.textOf(node)));
    for (const word of ran) for (const next of textsNamed(word).flatMap(wordsThatRan)) ran.add(next);
    if (idle.length === 0) return void 0;
    const uses = reach.usesOf(node);
    const changed = [...reach.changedUses(node.package, macros).keys()].filter((use) => uses.some((group) => group.has(use))).map((use) => use.replace(/^var /, "")).filter((name) => !ran.has(name));
    return idle.find(({ content }) => {
      const named = new Set(wordsOf2(content));
      for (const word of named)
        for (const { source } of textsNamed(word)) for (const next of wordsOf2(source)) named.add(next);
      return changed.some((name) => named.has(name));
    });
  }
};
var WORDING = {
  edited: "lies in a Jinja branch that did not run",
  deleted: "deletes a Jinja branch that did not run on the base",
  uses: "lies in a macro or var that it uses only in a Jinja branch that did not run"
};
function sqlOf({ warehouse }, compiler, node) {
  return (0, import_run_session_shared.withSession)(warehouse.database, async (session) => compiler.compile(compiler.scopeOf(node, session))).catch(
    import_database_refusals_shared.unlessFatal
  );
}
function sideOf(head, compiler, outcomes) {
  const rendered = /* @__PURE__ */ new Map();
  return {
    compiler,
    async render(node) {
      const renders = rendered.get(node.id) ?? (outcomes?.get(node.id)?.sql ?? await sqlOf(head, compiler, node)) !== void 0;
      rendered.set(node.id, renders);
      return renders;
    }
  };
}
var Gaps = class {
  constructor(checked) {
    this.checked = checked;
    this.results = new Map(checked.results.map((result) => [result.id, result]));
    const { diff, head, base } = checked;
    this.branches = new BranchCheck(
      diff,
      sideOf(head, head.compiler, head.outcomes),
      sideOf(head, base.compiler, base.outcomes)
    );
  }
  checked;
  results;
  branches;
  /** Nothing for a node that can run here, or that is not changed. */
  unsupported(node) {
    const result = this.results.get(node.id);
    if (result?.unsupported === void 0 || !this.checked.diff.changes.has(node.id)) return void 0;
    const below = result.stand_in ? " What reads it ran on stand-in rows." : "";
    return [{ message: `The change to \`${(0, import_project_nodes_shared.displayName)(node)}\` was not checked. ${result.unsupported}${below}` }];
  }
  async of(node) {
    const { diff } = this.checked;
    const result = this.results.get(node.id);
    if (node.kind === "test")
      return result && result.status !== "skipped" && diff.changes.has(node.id) && diff.base?.nodes.has(node.id) ? this.unreachedBranch(node) : [];
    if (!diff.changes.has(node.id)) return result ? this.belowChange(node, result) : [];
    if (diff.head.fixtures.has(node.id)) return this.stoodIn(node);
    const ran = (0, import_project_nodes_shared.isEphemeral)(node) ? result ?? this.firstReader(node) : result;
    if (!ran) return [];
    if (ran.status !== "success" && !(ran.kind === "test" && ran.status !== "error" && ran.status !== "skipped"))
      return this.notBuilt(node, ran);
    return [...await this.noRows(node), ...this.unconfirmedColumns(node), ...await this.unreachedBranch(node)];
  }
  /** Of the skipped models, only the first that the change would have reached are named. */
  belowChange(node, result) {
    if (result.status === "success") return this.unconfirmedColumns(node);
    const { head, affected } = this.checked.diff;
    const isFed = (0, import_project_inputs_shared.inputsOf)(head, node).relations.some(
      ({ id }) => affected.has(id) && this.results.get(id)?.status === "success"
    );
    return result.status === "skipped" && isFed ? this.notBuilt(node, result) : [];
  }
  /** An ephemeral model runs inside those that read it. */
  firstReader(node) {
    const { head } = this.checked.diff;
    const readers = head.graph.childrenOf(node.id).flatMap(
      (id) => this.results.get(id) ?? ((0, import_project_nodes_shared.isEphemeral)((0, import_project_project_shared.nodeOf)(head, id)) ? this.firstReader((0, import_project_project_shared.nodeOf)(head, id)) ?? [] : [])
    );
    return readers.find(({ status }) => status === "success") ?? readers[0];
  }
  notBuilt(node, result) {
    const cause = this.results.get(result.skipped_behind ?? "") ?? result;
    if (cause.blocks || cause === result && result.status === "skipped") return [];
    const why = cause.id === node.id ? "it could not be built" : `\`${cause.name}\` failed`;
    const standIn = cause.kind === "model" ? `, or let the fixture \`fixtures/${cause.name}.csv\` stand in for it` : "";
    const remedy = cause.unsupported ?? cause.advisory ?? `Mend \`${cause.name}\`${standIn}.`;
    return [{ message: `\`${(0, import_project_nodes_shared.displayName)(node)}\` was not checked, as ${why}. ${remedy}` }];
  }
  stoodIn(node) {
    const { base, head, changes } = this.checked.diff;
    const before = base?.nodes.get(node.id);
    const isSame2 = before?.kind === "model" && (0, import_jinja_access_shared.fingerprint)(before.code.source) === (0, import_jinja_access_shared.fingerprint)(node.code.source);
    if (isSame2 && !changes.get(node.id)?.aspects.includes("macros") || !this.results.has(node.id)) return [];
    const fixture = head.fixtures.get(node.id);
    return [
      {
        message: `The code of \`${(0, import_project_nodes_shared.displayName)(node)}\` did not run, as \`${fixture}\` stands in for it. Test it in the warehouse, and keep the fixture in step.`
      }
    ];
  }
  async noRows(node) {
    const { head, diff, findings, unaltered, searches } = this.checked;
    if (unaltered?.has(node.id)) return [];
    const search = searches.get(node.id);
    if (search && search.tried > 1 && !search.differs && diff.head.graph.childrenOf(node.id).length === 0) return [];
    if (findings.some(({ kind, level, node: id }) => id === node.id && kind === "logic-changed" && level === "warn"))
      return [];
    const isEmpty = await (0, import_run_session_shared.withSession)(
      head.warehouse.database,
      (session) => head.emptiness.isEmpty(node.id, session)
    ).catch((error) => error instanceof import_database_errors_shared.SqlError ? false : Promise.reject(error));
    if (!isEmpty) return [];
    const inputs = (0, import_sources_needs_shared.feeding)(diff.head, [node.id]).flatMap((input) => {
      if (input.kind === "seed") return input.location.file;
      return input.kind === "source" && !input.seed ? diff.head.fixtures.get(input.id) ?? `${(0, import_project_fixtures_shared.fixtureStem)(input)}.csv` : [];
    });
    const where = inputs.slice(0, 3).map((path) => `\`${path}\``).join(" or ") || "its inputs";
    return [
      {
        message: `\`${(0, import_project_nodes_shared.displayName)(node)}\` has no rows, so its tests prove nothing. Add rows that pass its joins and filters to ${where}.`
      }
    ];
  }
  unconfirmedColumns(node) {
    const { generations, diff } = this.checked;
    const fields = [...new Set(generations)].flatMap((generated) => [...generated?.tables.values() ?? []]).flatMap(({ table }) => table.columns).filter(({ confirmed, readers }) => !confirmed && readers?.has(node.id));
    if (fields.length === 0 || !diff.affected.has(node.id)) return [];
    const [them, exist] = fields.length === 1 ? ["it", "it exists"] : ["them", "they exist"];
    const names = fields.map(({ label }) => `\`${label}\``).join(", ");
    return [
      {
        message: `\`${(0, import_project_nodes_shared.displayName)(node)}\` reads ${names}, which the source does not declare and the base does not read, so nothing shows that ${exist}. List ${them} under the source's \`columns\`, or add a fixture.`
      }
    ];
  }
  async unreachedBranch(node) {
    const found = await this.branches.of(node);
    if (!found) return [];
    const place = { file: found.branch.file, line: found.branch.line };
    return [
      {
        message: `The edit to \`${(0, import_project_nodes_shared.displayName)(node)}\` ${WORDING[found.how]} (${(0, import_errors_shared.describeLocation)(place)}). Run a check with the \`target\` or \`vars\` that reach it.`,
        ...found.how !== "deleted" && { location: place }
      }
    ];
  }
};
async function findUnchecked(checked) {
  const { diff } = checked;
  const gaps = new Gaps(checked);
  const findings = [];
  for (const id of diff.affected) {
    const node = (0, import_project_project_shared.nodeOf)(diff.head, id);
    const found = gaps.unsupported(node) ?? (isSubject(node) ? await gaps.of(node) : []);
    for (const gap of found)
      findings.push({ kind: "unchecked", node: id, level: "warn", location: node.location, ...gap });
  }
  return findings;
}
var isMovement = ({ kind }) => import_report_model_shared.MOVEMENT_KINDS.some((movement) => movement === kind);
function withUnevenStart(head, base, findings) {
  const { writtenTables = [], unseeded = [] } = base ?? {};
  let message;
  if (writtenTables.length > 0)
    message = `Base and head share ${(0, import_findings_phrases_shared.quoted)(writtenTables)}, which the run writes to, so their rows cannot be compared. Write from a hook, for which each side gets a copy.`;
  else if (unseeded.length > 0 && findings.some(isMovement))
    message = `The setup or a start hook uses ${(0, import_findings_phrases_shared.quoted)(unseeded)}, which gives base and head other rows, so what the change moves is not known. Write those values out.`;
  else return findings;
  return [
    ...findings.map((finding) => isMovement(finding) ? { ...finding, level: "info" } : finding),
    { ...ofProject(head, message), may_hide: import_report_model_shared.MOVEMENT_KINDS }
  ];
}
function counterpartIds(outcomes, affected, formerIds) {
  return [...outcomes].filter(([id, { status }]) => status !== "skipped" && affected.has(id)).map(([id]) => formerIds.get(id) ?? id);
}
function runnableOn(base, ids) {
  const present = (0, import_runtime_artifacts_shared.sameReason)(
    ids.filter((id) => base.nodes.has(id)),
    ""
  );
  const runnable = (0, import_runtime_artifacts_shared.keeping)(
    base,
    present,
    (node) => (0, import_project_nodes_shared.isEphemeral)(node) || (0, import_runtime_artifacts_shared.isRunnable)(node) && ((0, import_project_nodes_shared.isBuilt)(node) || (0, import_project_nodes_shared.isTest)(node))
  );
  return [...(0, import_runtime_artifacts_shared.withNeeds)(base, runnable).keys()];
}
var MOVES_AT_ONCE = 100;
var stashes = 0;
function move(item, from, to) {
  if (!("address" in item) || (0, import_run_base_objects_shared.isRelation)(item))
    return `alter table if exists ${(0, import_sql_quoting_shared.qualifiedName)(from, item.name)} set schema ${(0, import_sql_quoting_shared.quoteName)(to)}`;
  const statement = `format('alter %s %s set schema %I', replace(type, ' object', ''), identity, ${(0, import_sql_quoting_shared.quoteText)(to)})`;
  const lookUp = `select ${statement} from pg_catalog.pg_depend, pg_catalog.pg_identify_object(classid, objid, 0)
    where (classid, objid) = ${item.address} and refclassid = 'pg_namespace'::regclass and deptype = 'n'`;
  return `do ${(0, import_sql_quoting_shared.quoteText)(`begin execute coalesce((${lookUp}), 'select'); end`)}`;
}
var Stash = class {
  constructor(database) {
    this.database = database;
  }
  database;
  schemas = /* @__PURE__ */ new Map();
  prefix = `dbt_gate_stash_${++stashes}`;
  nameOf({ schema, name }) {
    return (0, import_sql_quoting_shared.qualifiedName)(this.schemaFor(schema), name);
  }
  /** Makes room for these, so that they can also be created right here. */
  reserve(items) {
    return this.run(creating(items.map(({ schema }) => this.schemaFor(schema))));
  }
  put(items) {
    return this.run([
      ...creating(items.map(({ schema }) => this.schemaFor(schema))),
      ...items.map((item) => move(item, item.schema, this.schemaFor(item.schema)))
    ]);
  }
  restore(items) {
    return this.run([
      ...creating(items.map(({ schema }) => schema)),
      ...items.map((item) => move(item, this.schemaFor(item.schema), item.schema))
    ]);
  }
  /** Drops the stash with all that is still in it. */
  drop() {
    return this.run([...this.schemas.values()].map((schema) => `drop schema if exists ${(0, import_sql_quoting_shared.quoteName)(schema)} cascade`));
  }
  schemaFor(schema) {
    const known = this.schemas.get(schema) ?? `${this.prefix}_${this.schemas.size + 1}`;
    this.schemas.set(schema, known);
    return known;
  }
  async run(statements) {
    for (let start = 0; start < statements.length; start += MOVES_AT_ONCE) {
      await this.database.withConnection(
        (connection) => connection.query(statements.slice(start, start + MOVES_AT_ONCE).join(";\n"))
      );
    }
  }
};
function creating(schemas) {
  return [...new Set(schemas)].map((schema) => `create schema if not exists ${(0, import_sql_quoting_shared.quoteName)(schema)}`);
}
var EMPTY_SCHEMAS = `
  select nspname from pg_catalog.pg_namespace where ${import_run_base_objects_shared.IS_PROJECT_SCHEMA} and nspname <> 'public' and not exists (
    select from pg_catalog.pg_depend where refclassid = 'pg_namespace'::regclass and refobjid = pg_namespace.oid)`;
var Turns = class {
  constructor(warehouse, isShared) {
    this.warehouse = warehouse;
    this.isShared = isShared;
    [this.head, this.base] = [new Stash(warehouse.database), new Stash(warehouse.database)];
  }
  warehouse;
  isShared;
  head;
  base;
  /** The base's objects, as its last turn left them. */
  baseObjects = [];
  /** The SQL name of a relation of the base while the head is in place. */
  baseName(relation) {
    return this.base.nameOf(relation);
  }
  /** The SQL name of a relation of the head during the base's turn. */
  headName(relation) {
    return this.head.nameOf(relation);
  }
  async asBase(work) {
    const headObjects = await this.ownObjects();
    await this.head.put(headObjects);
    await this.base.restore(this.baseObjects);
    await this.warehouse.survey();
    const result = await work();
    this.baseObjects = await this.ownObjects();
    await this.base.put(this.baseObjects);
    await this.head.restore(headObjects);
    await this.head.drop();
    await this.warehouse.survey();
    return result;
  }
  /** Drops the schemas that the other side has vacated, as a hook or `create_schema` may expect to make them. */
  dropEmptySchemas(except) {
    return this.warehouse.database.withConnection(async (connection) => {
      const empty = (await connection.query(EMPTY_SCHEMAS)).rows.map(([name]) => name ?? "");
      const names = empty.filter((name) => !except.includes(name)).map(import_sql_quoting_shared.quoteName);
      if (names.length > 0) await connection.query(`drop schema ${names}`);
    });
  }
  dropBase() {
    return this.base.drop();
  }
  async ownObjects() {
    return (await (0, import_run_base_objects_shared.listObjects)(this.warehouse.database)).filter((object) => !this.isShared(object));
  }
};
async function freeze(database, views, into) {
  await into.reserve(views);
  const frozen = /* @__PURE__ */ new Map();
  const copies = views.map(async (view) => {
    const [name, copy] = [(0, import_sql_quoting_shared.qualifiedName)(view.schema, view.name), into.nameOf(view)];
    const copied = database.withConnection((connection) => connection.query(`create table ${copy} as table ${name}`));
    if (!(await (0, import_database_refusals_shared.orRefusal)(copied) instanceof import_database_errors_shared.SqlError)) frozen.set(name, copy);
  });
  await Promise.all(copies);
  return frozen;
}
function dueInIsolation(head, project, affected, formerIds) {
  const removed = [...project.nodes.values()].filter(
    (node) => !head.compiler.project.nodes.has(node.id) && (0, import_run_plain_forms_shared.hookTemplates)(node).length > 0
  );
  return new Set(
    runnableOn(project, [...counterpartIds(head.outcomes, affected, formerIds), ...removed.map(({ id }) => id)])
  );
}
async function buildInIsolation({ head, base }, { due, recorded, draw, runSetup, runsStartHooks, loadSources: loadSources2 }, frozenViews) {
  const { project } = base.compiler;
  const { warehouse } = head;
  const nodes = [...project.nodes.values()];
  const built = new Set(nodes.filter(import_project_nodes_shared.isBuilt).map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)));
  const shared = new Set(recorded?.shared.map(({ address }) => address));
  const turns = new Turns(warehouse, ({ address }) => shared.has(address));
  const ofHead = new Map((await warehouse.survey()).map((found) => [(0, import_sql_quoting_shared.qualifiedName)(found.schema, found.name), found]));
  const frozen = await turns.asBase(async () => {
    await turns.dropEmptySchemas(recorded?.schemas ?? []);
    await recorded?.restore();
    await draw?.begin(warehouse.database);
    await runSetup();
    await warehouse.survey();
    await base.prepare(due).catch(import_database_refusals_shared.unlessFatal);
    if (runsStartHooks) await base.runHooks("on-run-start");
    await draw?.end(warehouse.database);
    await loadSources2(due, (name) => {
      const found = ofHead.get(name);
      return found && turns.headName(found);
    });
    await base.run({ due, testsGate: false });
    await base.runHooks("on-run-end");
    const views = (await (0, import_run_base_objects_shared.listObjects)(warehouse.database)).filter(
      ({ kind, schema, name }) => kind === "view" && built.has((0, import_sql_quoting_shared.qualifiedName)(schema, name))
    );
    return freeze(warehouse.database, views, frozenViews);
  });
  return { turns, frozen };
}
function namesOf(nodes) {
  const pointers = nodes.flatMap((node) => node.kind === "model" && node.pointer || []);
  return new Set([...nodes.filter(import_project_nodes_shared.hasRelation).map((node) => node.relation), ...pointers].map(import_run_warehouse_shared.sqlName));
}
async function buildOnSharedInputs(request) {
  const { head, base, affected, formerIds, ownSources } = request;
  const { project } = base.compiler;
  const wanted = runnableOn(project, counterpartIds(head.outcomes, affected, formerIds));
  const due = wanted.filter((id) => affected.has(id) || !head.outcomes.has(id)).map((id) => (0, import_project_project_shared.nodeOf)(project, id));
  const isBaseOwn = ({ id }) => affected.has(id) || !head.compiler.project.nodes.has(id);
  const headNodes = [...head.outcomes.keys()].filter((id) => affected.has(id)).map((id) => (0, import_project_project_shared.nodeOf)(head.compiler.project, id));
  const contested = namesOf([
    ...headNodes.filter((node) => node.kind !== "source"),
    ...due.filter(isBaseOwn),
    ...[...ownSources?.ids ?? []].flatMap((id) => project.nodes.get(id) ?? [])
  ]);
  const staying = namesOf(due.filter((node) => !isBaseOwn(node)));
  const nameOf4 = ({ schema, name }) => (0, import_sql_quoting_shared.qualifiedName)(schema, name);
  const objects = await (0, import_run_base_objects_shared.listObjects)(head.warehouse.database);
  const shared = new Set(objects.filter((object) => !contested.has(nameOf4(object))).map(({ address }) => address));
  const turns = new Turns(head.warehouse, (object) => shared.has(object.address) || staying.has(nameOf4(object)));
  const ids = new Set(due.map(({ id }) => id));
  await turns.asBase(async () => {
    await ownSources?.load();
    await base.prepare(ids).catch(import_database_refusals_shared.unlessFatal);
    await base.run({ due: ids, testsGate: false }, void 0, request.shortcutIn?.(turns));
  });
  return turns;
}
async function buildBase(request) {
  const { base, ownSources, ownStart } = request;
  const { project } = base.compiler;
  const frozenViews = new Stash(base.warehouse.database);
  const { turns, frozen } = ownStart ? await buildInIsolation(request, ownStart, frozenViews) : { turns: await buildOnSharedInputs(request), frozen: void 0 };
  const made = new Set(turns.baseObjects.filter(import_run_base_objects_shared.isRelation).map(({ schema, name }) => (0, import_sql_quoting_shared.qualifiedName)(schema, name)));
  return {
    project,
    runner: base,
    isolated: ownStart !== void 0,
    writtenTables: await ownStart?.recorded?.writtenTables() ?? [],
    unseeded: [...ownStart?.draw?.unseeded ?? []],
    tableOf(id) {
      const node = project.nodes.get(id);
      if (!node || !(0, import_project_nodes_shared.hasRelation)(node) || !made.has((0, import_run_warehouse_shared.sqlName)(node.relation))) return void 0;
      const isOwn = node.kind === "source" ? ownSources?.ids.has(id) : base.outcomes.get(id)?.status === "success";
      return isOwn ? frozen?.get((0, import_run_warehouse_shared.sqlName)(node.relation)) ?? turns.baseName((0, import_project_nodes_shared.storedName)(node.relation)) : void 0;
    },
    inPlace: (work) => turns.asBase(work),
    async remove() {
      await frozenViews.drop();
      await turns.dropBase();
    }
  };
}
function copyTableSql(from, to, rows = `table ${from}`, partitioning = "") {
  const sequenceOf = (table) => `pg_get_serial_sequence(${(0, import_sql_quoting_shared.quoteText)(table)}, attname)`;
  return `create table ${to} (like ${from} including all excluding generated) ${partitioning};
    insert into ${to} overriding system value ${rows};
    select setval(${sequenceOf(to)}, pg_sequence_last_value(${sequenceOf(from)}))
    from pg_catalog.pg_attribute where attrelid = ${(0, import_sql_quoting_shared.quoteText)(from)}::regclass and attidentity <> ''`;
}
var FEEDS = "dbt_gate_feeds";
async function copyPartitioned(connection, table, into) {
  const from = (0, import_sql_quoting_shared.qualifiedName)(table.schema, table.name);
  const { rows } = await connection.query(`
    select relid::oid, parentrelid::oid, nspname, relname, pg_get_expr(relpartbound, relid),
      coalesce('partition by ' || pg_get_partkeydef(relid), '')
    from pg_partition_tree(${(0, import_sql_quoting_shared.quoteText)(from)}) join pg_catalog.pg_class on pg_class.oid = relid
    join pg_catalog.pg_namespace on pg_namespace.oid = relnamespace order by level`);
  const relations = /* @__PURE__ */ new Map();
  const clauses = rows.map(([oid = "", parentOid = "", schema = "", name = "", bound, key]) => {
    relations.set(oid, { schema, name });
    const parent = relations.get(parentOid);
    return parent ? `create table ${into.nameOf({ schema, name })} partition of ${into.nameOf(parent)} ${bound} ${key}` : key;
  });
  await connection.query(copyTableSql(from, into.nameOf(table), void 0, clauses.join(";\n")));
  return { relations: [...relations.values()] };
}
async function copyMaterializedView(connection, view, into) {
  const from = (0, import_sql_quoting_shared.qualifiedName)(view.schema, view.name);
  const { rows } = await connection.query(`
    select oid, relispopulated, pg_get_viewdef(oid), (
      select string_agg(pg_get_indexdef(indexrelid), ';') from pg_catalog.pg_index where indrelid = pg_class.oid)
    from pg_catalog.pg_class where oid = ${(0, import_sql_quoting_shared.quoteText)(from)}::regclass`);
  const [oid, isPopulated, query, indexes] = rows[0] ?? [];
  const feed = (0, import_sql_quoting_shared.qualifiedName)(FEEDS, `view_${oid}`);
  await connection.query(`create schema if not exists ${FEEDS}; create or replace view ${feed} as table ${from};
    create materialized view ${into.nameOf(view)} as table ${feed} with ${isPopulated === "t" ? "" : "no"} data;
    create or replace view ${feed} as select (null::${into.nameOf(view)}).*`);
  return { relations: [view], completion: `create or replace view ${feed} as ${query}; ${indexes ?? ""}` };
}
async function copyWithRows(connection, relation, relkind, into) {
  if (relkind === "p") return copyPartitioned(connection, relation, into);
  if (relkind === "m") return copyMaterializedView(connection, relation, into);
  await connection.query(copyTableSql((0, import_sql_quoting_shared.qualifiedName)(relation.schema, relation.name), into.nameOf(relation)));
  return { relations: [relation] };
}
var FIRST_USER_OID = 16384;
var DEFINITIONS = `
  select format('(%s, %s)', tableoid, oid),
    case when relkind = 'v' then format('create view %s as %s', oid::regclass, pg_get_viewdef(oid)) else (
      select string_agg(pg_get_triggerdef(pg_trigger.oid), ';') from pg_catalog.pg_trigger
      where tgrelid = pg_class.oid and not tgisinternal and tgparentid = 0) end,
    case when not relispartition and relkind <> 'v' then relkind::text end
  from pg_catalog.pg_class where oid >= ${FIRST_USER_OID} and relkind in ('r', 'v', 'p', 'm')
  union all
  select format('(%s, %s)', tableoid, oid), pg_get_functiondef(oid), null from pg_catalog.pg_proc
  where oid >= ${FIRST_USER_OID} and prokind in ('f', 'p')
    and prolang in (select oid from pg_catalog.pg_language where lanname in ('sql', 'plpgsql'))`;
var nameOf3 = ({ schema, name }) => (0, import_sql_quoting_shared.qualifiedName)(schema, name);
function fingerprintSql(table) {
  return `select count(*), sum(hashtid(ctid)), pg_relation_filenode(${(0, import_sql_quoting_shared.quoteText)(nameOf3(table))}) from ${nameOf3(table)}`;
}
async function recordState(database, copies) {
  const query = async (sql) => (await database.withConnection((connection) => connection.query(sql))).rows;
  const schemas = (await query(`select nspname from pg_catalog.pg_namespace where ${import_run_base_objects_shared.IS_PROJECT_SCHEMA}`)).flat();
  const objects = await (0, import_run_base_objects_shared.listObjects)(database);
  const definitions = new Map((await query(DEFINITIONS)).map(([address, sql, relkind]) => [address, { sql, relkind }]));
  const known = objects.filter(({ address }) => definitions.has(address));
  const tables = known.filter(({ kind }) => kind === "table");
  const stash = new Stash(database);
  const made = [];
  if (copies) {
    await stash.reserve(tables);
    for (const table of tables) {
      const relkind = definitions.get(table.address)?.relkind;
      if (!relkind) continue;
      const copy = await (0, import_database_refusals_shared.orRefusal)(
        database.withConnection((connection) => copyWithRows(connection, table, relkind, stash))
      );
      if (!(copy instanceof import_database_errors_shared.SqlError)) made.push(copy);
    }
  }
  const withRows = new Set(made.flatMap(({ relations }) => relations.map(nameOf3)));
  const copied = new Set(known.filter((object) => copies && (object.kind !== "table" || withRows.has(nameOf3(object)))));
  const copiedOf = (kind) => [...copied].filter((object) => object.kind === kind);
  const sqlOf2 = (kind) => copiedOf(kind).map(({ address }) => definitions.get(address)?.sql);
  const fingerprintOf2 = async (table) => String(await (0, import_database_refusals_shared.orRefusal)(query(fingerprintSql(table))));
  const fingerprints = /* @__PURE__ */ new Map();
  for (const table of tables) if (!copied.has(table)) fingerprints.set(table, await fingerprintOf2(table));
  return {
    schemas,
    shared: objects.filter((object) => !copied.has(object)),
    async restore() {
      await stash.restore(copiedOf("table"));
      await stash.drop();
      for (const sql of [
        ...sqlOf2("function"),
        ...sqlOf2("view"),
        ...made.map(({ completion }) => completion),
        ...sqlOf2("table")
      ])
        if (sql) await (0, import_database_refusals_shared.orRefusal)(query(`set local check_function_bodies = off; ${sql}`));
    },
    async writtenTables() {
      const written = [];
      for (const [table, before] of fingerprints)
        if (await fingerprintOf2(table) !== before) written.push(`${table.schema}.${table.name}`);
      return written;
    }
  };
}
function formerIdsOf({ base, renames, testPairs }) {
  const ids = new Map(renames);
  for (const { before, after } of testPairs) if (after && !base?.nodes.has(after.id)) ids.set(after.id, before.id);
  return ids;
}
function baseOutcomes(plan, base) {
  const { outcomes, compiler } = base.runner;
  const formerIds = formerIdsOf(plan);
  const nameIn = (project, id) => {
    const node = (0, import_project_project_shared.nodeOf)(project, id);
    return (0, import_project_nodes_shared.hasRelation)(node) ? import_compile_context_deferred_dict_shared.Relation.of(compiler.invocation.database, node.relation).render() : id;
  };
  const renamed = (sql) => [...plan.renames].reduce(
    (text, [now, before]) => text.split(nameIn(base.project, before)).join(nameIn(plan.head, now)),
    sql
  );
  return (node, head) => {
    if (!plan.affected.has(node.id)) return head;
    const before = outcomes.get(formerIds.get(node.id) ?? node.id);
    if (!before?.sql || !(0, import_project_nodes_shared.isTest)(node)) return before;
    const sql = renamed(before.sql);
    return formerIds.has(node.id) && sql !== head.sql ? void 0 : { ...before, sql };
  };
}
function baseFixtures({ head, base, affected }, loaded, fixtures) {
  if (!base) return void 0;
  const originIn = ({ fixtures: fixtures2, root }, id) => {
    const path = fixtures2.get(id);
    return path && root.files.origin(path);
  };
  const edited = [...loaded.origins.values()].filter(({ id, origin }) => origin === "fixture" && affected.has(id) && base.fixtures.has(id)).filter(({ id }) => originIn(base, id) !== originIn(head, id)).map(({ id }) => (0, import_project_project_shared.nodeOf)(base, id)).filter(({ kind }) => kind === "source");
  return {
    ids: new Set(edited.map(({ id }) => id)),
    // A change may well mend a fixture that does not load. The base's models then fail, which the report says.
    load: () => fixtures.load(base, edited).catch((error) => {
      if (!(error instanceof import_errors_shared.UserError) || !error.location) throw error;
    })
  };
}
var textOf = (effects) => JSON.stringify(effects.map(({ sql, template }) => sql ?? template));
function templatesIn({ nodes }) {
  return new Set([...nodes.values()].flatMap(import_run_plain_forms_shared.hookTemplates));
}
function reasonFor(node) {
  const hook = node.kind === "operation" ? `an \`${node.moment}\` hook` : `a hook of \`${(0, import_project_nodes_shared.displayName)(node)}\``;
  return `${hook} changed, which can affect any node`;
}
function changesCreateSchema(head, base) {
  return (0, import_select_differences_shared.changedMacros)(head, base).some(({ name }) => (0, import_sql_dialect_titles_shared.dispatchedName)(head.dialect, name) === "create_schema");
}
async function changedHooks({ invocation, templates }, head, base, changes) {
  if (changesCreateSchema(head, base)) return "the macro `create_schema` changed, which can affect any node";
  const removed = [...base.nodes.keys()].filter((id) => !head.nodes.has(id));
  const [ofHead, ofBase] = [new import_run_plain_forms_shared.SideEffects(head, invocation, templates), new import_run_plain_forms_shared.SideEffects(base, invocation, templates)];
  let known;
  for (const id of [...changes.keys(), ...removed]) {
    const [now, before] = [head.nodes.get(id), base.nodes.get(id)];
    const effects = [await ofHead.of(now), await ofBase.of(before)];
    const [node, all] = [now ?? before, effects.flat()];
    if (!node || all.length === 0) continue;
    if (now && before) {
      if (changes.get(id)?.reason === import_select_changes_shared.GRAPH_CHANGED) continue;
      const mayDiffer = all.some(({ sql }) => sql === void 0) && changes.get(id)?.aspects.includes("macros");
      if (mayDiffer || textOf(effects[0]) !== textOf(effects[1])) return reasonFor(node);
    } else {
      known ??= [templatesIn(head), templatesIn(base)];
      if (all.some(({ template }) => known?.some((side) => !side.has(template)))) return reasonFor(node);
    }
  }
  return void 0;
}
async function hooksShareState(context, plan, base) {
  const { head, changes, affected, selection } = plan;
  if (await changedHooks(context, head, base, changes) !== void 0) return true;
  const effects = new import_run_plain_forms_shared.SideEffects(head, context.invocation, context.templates);
  for (const hook of (0, import_run_data_test_shared.projectHooks)(head, "on-run-end"))
    if ((await effects.of(hook)).some(({ sql }) => sql !== void 0)) return true;
  const builtTwice = [...selection.keys()].filter((id) => affected.has(id)).map((id) => (0, import_project_project_shared.nodeOf)(head, id));
  return effects.inAny(builtTwice.filter(({ kind }) => kind !== "operation"));
}
async function isolateAfter(context, plan, base, isSetupChanged) {
  if (isSetupChanged) return "template";
  if ((0, import_select_changes_shared.whyEverything)(plan.head, base, plan.changes) !== void 0 || changesCreateSchema(plan.head, base))
    return "setup";
  return await hooksShareState(context, plan, base) ? "start-hooks" : void 0;
}
async function rebuild(first, ids, alone = false) {
  const { project, invocation, templates, coverage, selected, mayExist } = first.compiler;
  const nextRun = { ...(0, import_compile_invocation_shared.silenced)(invocation), id: (0, import_node_crypto.randomUUID)(), startedAt: /* @__PURE__ */ new Date() };
  const compiler = new import_compile_absent_macros_shared.Compiler(project, nextRun, templates, { coverage, selected, mayExist });
  const settings = { failFast: false, samples: false, vacuity: false, replaces: true };
  const runner = new import_run_data_test_shared.Runner(compiler, first.warehouse, settings);
  const wasBuilt = (id) => first.outcomes.get(id)?.status === "success" && (0, import_project_nodes_shared.isBuilt)((0, import_project_project_shared.nodeOf)(project, id)) && !project.fixtures.has(id);
  const isTable = (id) => ["table", "incremental", "snapshot"].includes((0, import_project_config_shared.configText)((0, import_project_project_shared.nodeOf)(project, id), "materialized") ?? "");
  const withViews = (0, import_project_graph_shared.spread)(ids, (id) => project.buildGraph.childrenOf(id).filter((child) => !isTable(child)));
  const involved = [...project.buildGraph.withAncestors(ids)].map((id) => (0, import_project_project_shared.nodeOf)(project, id));
  const isWholeRun = !alone && await new import_run_plain_forms_shared.SideEffects(project, invocation, templates).inAny(involved);
  const due = new Set([...(isWholeRun ? first.outcomes : withViews).keys()].filter(wasBuilt));
  const starter = new import_run_data_test_shared.Runner(compiler, first.warehouse, settings);
  if (isWholeRun) await starter.runHooks("on-run-start");
  await runner.run({ due, testsGate: false }, () => false);
  if (isWholeRun) await runner.runHooks("on-run-end");
  return new Map([...starter.outcomes, ...runner.outcomes]);
}
async function withNamesFreed(database, nodes, work) {
  const relations = nodes.map(({ relation }) => (0, import_project_nodes_shared.storedName)(relation));
  const [originals, discarded] = [new Stash(database), new Stash(database)];
  await originals.put(relations);
  const result = await work(({ relation }) => originals.nameOf((0, import_project_nodes_shared.storedName)(relation)));
  await discarded.put(relations);
  await discarded.drop();
  await originals.restore(relations);
  await originals.drop();
  return result;
}
function runsIncrementally(node) {
  if (node?.kind === "snapshot") return true;
  return node?.kind === "model" && (0, import_project_config_shared.configText)(node, "materialized") === "incremental" && node.config.get("full_refresh") !== true;
}
var isSound = ({ outcome, drift }) => outcome.status === "success" && !drift;
var Rehearsal = class {
  constructor(runner, model, driftOf) {
    this.runner = runner;
    this.model = model;
    this.driftOf = driftOf;
    this.database = runner.warehouse.database;
    this.name = (0, import_run_warehouse_shared.sqlName)(model.relation);
  }
  runner;
  model;
  driftOf;
  database;
  name;
  /** Over all of its full build, or over some `rows` of that. */
  overOwnTable(rows) {
    return this.over((full) => this.succeeds(copyTableSql(full, this.name, rows?.(full))));
  }
  /** `meanwhile` runs while the table that the run reached still has the model's name. */
  overTable(table, meanwhile) {
    const start = async (full) => await this.succeeds(copyTableSql(table, this.name)) && this.adoptTypesOf(full);
    return this.over(start, meanwhile);
  }
  /** Builds the model on some of an input's rows, and then runs it on all. "idle" says that the rest make no difference. */
  async overEarlierInput(input, rows) {
    let isIdle = false;
    const rehearsed = await this.over(async (full) => {
      if (!await this.withInputs(/* @__PURE__ */ new Map([[input, rows]]), () => this.builds())) return false;
      isIdle = await this.hasAsManyRows(full) && !await this.driftOf(this.model, full);
      return !isIdle;
    });
    return isIdle ? "idle" : rehearsed;
  }
  /**
   * Runs over the model's table once an input has other `rows`, unless a full build stays the same and `onlyIfMoved`.
   * `inspect` sees the table that the run reached under the model's name.
   */
  overLaterInput(input, rows, inspect, onlyIfMoved = true) {
    return this.onOtherInputs(/* @__PURE__ */ new Map([[input, rows]]), async (earlier) => {
      if (onlyIfMoved && await this.equals(earlier)) return void 0;
      let inspected;
      await this.overTable(earlier, async (rehearsed) => {
        inspected = await inspect(rehearsed, earlier);
      });
      return inspected;
    });
  }
  /** Does the work with other rows in the inputs, and a full build on those as the model's table. */
  onOtherInputs(inputs, work) {
    return this.withInputs(
      inputs,
      () => withNamesFreed(
        this.database,
        [this.model],
        async (original) => await this.builds() ? work(original(this.model)) : void 0
      )
    );
  }
  over(start, meanwhile) {
    const { model } = this;
    return withNamesFreed(this.database, [model], async (original) => {
      const full = original(model);
      if (!await start(full)) return void 0;
      const outcome = await this.runner.runNode(model);
      const rehearsed = { outcome, drift: outcome.status === "success" ? await this.driftOf(model, full) : void 0 };
      await meanwhile?.(rehearsed, full);
      return rehearsed;
    });
  }
  withInputs(inputs, work) {
    return withNamesFreed(this.database, [...inputs.keys()], async (original) => {
      const copies = [...inputs].map(
        ([input, rows]) => copyTableSql(original(input), (0, import_run_warehouse_shared.sqlName)(input.relation), rows(original(input)))
      );
      return await this.succeeds(copies.join(";\n")) ? work() : void 0;
    });
  }
  /** Each side has its own copy of a type that a hook makes, such as an enum, where production has one. */
  async adoptTypesOf(full) {
    const columnsOf = (table) => `(
      select attname, typname, atttypid from pg_catalog.pg_attribute join pg_catalog.pg_type on pg_type.oid = atttypid
      where attrelid = ${(0, import_sql_quoting_shared.quoteText)(table)}::regclass)`;
    const { rows } = await this.database.withConnection(
      (connection) => connection.query(`select attname, wanted.atttypid::regtype from ${columnsOf(full)} wanted
        join ${columnsOf(this.name)} held using (attname, typname) where wanted.atttypid <> held.atttypid`)
    );
    const changes = rows.map(
      ([column = "", type]) => `alter ${(0, import_sql_quoting_shared.quoteName)(column)} type ${type} using ${(0, import_sql_quoting_shared.quoteName)(column)}::text::${type}`
    );
    return changes.length === 0 || this.succeeds(`alter table ${this.name} ${changes}`);
  }
  equals(table) {
    return this.database.withConnection(async (connection) => {
      const tables = [await (0, import_findings_rows_tables_shared.describeTable)(connection, table), await (0, import_findings_rows_tables_shared.describeTable)(connection, this.name)];
      const [left, right] = await (0, import_findings_rows_tables_shared.digest)(connection, tables);
      return left?.hash === right?.hash;
    });
  }
  async hasAsManyRows(full) {
    const { rows } = await this.database.withConnection(
      (connection) => connection.query(`select (select count(*) from ${full}) - (select count(*) from ${this.name})`)
    );
    return rows[0]?.[0] === "0";
  }
  async builds() {
    return (await this.runner.runNode(this.model)).status === "success";
  }
  async succeeds(sql) {
    const result = await (0, import_database_refusals_shared.orRefusal)(this.database.withConnection((connection) => connection.query(sql)));
    return !(result instanceof import_database_errors_shared.SqlError);
  }
};
function mayRunOnlyOnce({ library }, node) {
  if (node.kind === "operation") return true;
  if (!(0, import_project_nodes_shared.isBuilt)(node)) return false;
  const constraints = node.kind === "model" ? [node, ...node.columns].flatMap((owner) => owner.constraints) : [];
  return (0, import_run_plain_forms_shared.hookTemplates)(node).length > 0 || constraints.some((constraint) => constraint.has("name") || constraint.has("expression")) || library.materialization((0, import_project_config_shared.configText)(node, "materialized") ?? "view", false) !== void 0;
}
function needingSecondBuild({ compiler, outcomes }, changes) {
  return [...changes].flatMap(([id, { aspects }]) => {
    const node = compiler.project.nodes.get(id);
    if (!node || outcomes.get(id)?.status !== "success" || compiler.project.fixtures.has(id)) return [];
    const isOnlyQuery = node.kind !== "operation" && aspects.every((aspect) => aspect === "body");
    return !isOnlyQuery && mayRunOnlyOnce(compiler, node) ? node : [];
  });
}
function secondRunFailure(node, outcome) {
  const what = node.kind === "operation" ? "It runs once, but fails the next time" : "It builds, but fails when it runs again over its own table";
  return { ...outcome, isSecondRun: true, message: `${what}. ${outcome.message}` };
}
function earlierIds({ project, runner }, node, renames) {
  const ids = node.kind === "operation" ? (0, import_run_data_test_shared.projectHooks)(project, node.moment).map(({ id }) => id) : [renames.get(node.id) ?? node.id];
  return ids.filter((id) => runner.outcomes.get(id)?.status === "success");
}
async function buildAgain(runner, ids, wereSlow) {
  const alone = wereSlow ? await rebuild(runner, ids, true) : void 0;
  const isTelling = alone && [...alone.values()].every((outcome) => !(0, import_run_outcome_shared.isFailure)(outcome) || (0, import_findings_same_error_shared.ranOutOfTime)(outcome));
  return isTelling ? alone : rebuild(runner, ids);
}
async function buildTwice(head, base, nodes, renames, wereSlow) {
  const failures = /* @__PURE__ */ new Map();
  if (nodes.length === 0) return failures;
  const outcomes = await buildAgain(
    head,
    nodes.map(({ id }) => id),
    wereSlow
  );
  const failing = nodes.flatMap((node) => {
    const outcome = outcomes.get(node.id);
    return outcome?.status === "error" ? { node, outcome, earlier: base ? earlierIds(base, node, renames) : [] } : [];
  });
  const due = failing.flatMap(({ earlier }) => earlier);
  const onBase = due.length > 0 ? await base?.inPlace(() => buildAgain(base.runner, due, wereSlow)) : void 0;
  for (const { node, outcome, earlier } of failing) {
    const id = earlier.find((candidate) => onBase?.get(candidate)?.status === "error");
    const before = id === void 0 ? void 0 : onBase?.get(id);
    if (before && !runsIncrementally(node)) continue;
    failures.set(node.id, secondRunFailure(node, outcome));
    if (id !== void 0 && before) base?.runner.outcomes.set(id, secondRunFailure(node, before));
  }
  return failures;
}
var Reuse = class {
  constructor(plan, head, base, turns, digests) {
    this.plan = plan;
    this.head = head;
    this.base = base;
    this.turns = turns;
    this.digests = digests;
    const nodes = [head, base].flatMap(({ compiler }) => [...compiler.project.nodes.values()]);
    const reached = nodes.filter(({ id }) => plan.affected.has(id) || !plan.head.nodes.has(id));
    this.affected = new Set(reached.filter(import_project_nodes_shared.hasRelation).map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)));
  }
  plan;
  head;
  base;
  turns;
  digests;
  /** The SQL names of the relations that the change may reach. */
  affected;
  /** The head's outcome, where it is the base's too. A model then has a copy of the head's table. */
  async outcomeOf(node) {
    const { compiler, warehouse } = this.base;
    const outcome = this.head.outcomes.get(node.id);
    if (!outcome || outcome.spared || !this.isPlain(node)) return void 0;
    if (outcome.status === "error" && !(0, import_findings_same_error_shared.ranOutOfTime)(outcome)) return void 0;
    const compile = async () => (await (0, import_lineage_compile_run_shared.compileRun)(warehouse.database, compiler, node, "first"))?.sql;
    if (!await this.followsInputs(node, compile)) return void 0;
    if (outcome.status === "success" && !await this.copy(node)) return void 0;
    return { ...outcome, standIn: void 0 };
  }
  /** Whether running it gives a result or a table, and leaves nothing else. */
  isPlain(node) {
    const { compiler } = this.base;
    if (node.kind === "test") return !(0, import_project_nodes_shared.storesFailures)(node, compiler.invocation.storeFailures);
    return node.kind === "model" && ["table", "incremental"].includes((0, import_project_config_shared.configText)(node, "materialized") ?? "") && !node.pointer && !mayRunOnlyOnce(compiler, node);
  }
  /** Whether the node has the head's SQL, and all that it reads has the head's rows. */
  async followsInputs(node, compile) {
    const { head, base, plan } = this;
    const { project } = base.compiler;
    const [own, sql] = [plan.head.nodes.get(node.id), head.outcomes.get(node.id)?.sql];
    if (!own || sql === void 0 || project.fixtures.has(node.id)) return false;
    if ((0, import_findings_context_shared.isEdited)({ head, changes: plan.changes }, own)) return false;
    const inputs = (0, import_project_inputs_shared.inputsOf)(project, node).relations;
    for (const input of inputs) if (!await this.isUnmoved(input)) return false;
    if (sql !== await compile()) return false;
    const known = new Set(inputs.map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)));
    const read = (0, import_lineage_grammar_shared.tablesReadBy)(await (0, import_lineage_grammar_shared.grammarOf)(base.compiler), sql);
    return read?.every((name) => known.has(name) || !this.affected.has(name)) ?? false;
  }
  isUnmoved = (0, import_memoized_shared.memoized)(async (node) => {
    const { head, base, plan } = this;
    if (!this.affected.has((0, import_run_warehouse_shared.sqlName)(node.relation)) || this.digests.get(node.id) === "copied") return true;
    const own = plan.head.nodes.get(node.id);
    if (!own || !(0, import_project_nodes_shared.isBuilt)(own) || !(0, import_project_nodes_shared.isBuilt)(node) || (0, import_run_warehouse_shared.sqlName)(own.relation) !== (0, import_run_warehouse_shared.sqlName)(node.relation)) return false;
    const isBuiltView = (0, import_project_nodes_shared.isView)(node) && [head, base].every(({ outcomes }) => outcomes.get(node.id)?.status === "success");
    if (isBuiltView && !(0, import_findings_context_shared.isEdited)({ head, changes: plan.changes }, own))
      return this.followsInputs(node, async () => base.outcomes.get(node.id)?.sql);
    return this.hasSameRows(node);
  });
  hasSameRows({ id, relation }) {
    const { warehouse, compiler } = this.base;
    const names = [this.turns.headName((0, import_project_nodes_shared.storedName)(relation)), (0, import_run_warehouse_shared.sqlName)(relation)];
    return warehouse.database.withConnection(async (connection) => {
      const described = await (0, import_findings_rows_tables_shared.describeTables)(connection, names);
      const [now, before] = names.map((name) => described.get(name));
      if (!now || now.columns.length !== before?.columns.length) return false;
      const digests = await (0, import_database_refusals_shared.orRefusal)((0, import_findings_rows_tables_shared.digest)(connection, [now, before], compiler.invocation.startedAt, true));
      const [ofHead, ofBase] = digests instanceof import_database_errors_shared.SqlError ? [] : digests;
      if (!ofHead || !ofBase) return false;
      this.digests.set(id, [ofHead, ofBase]);
      if (ofHead.stamped.length > 0 || ofHead.order !== ofBase.order) return false;
      return (0, import_findings_rows_tables_shared.holdSameRows)({ table: now, digest: ofHead }, { table: before, digest: ofBase });
    });
  }
  async copy({ id, relation }) {
    const { warehouse } = this.base;
    const name = (0, import_run_warehouse_shared.sqlName)(relation);
    const sql = `${copyTableSql(this.turns.headName((0, import_project_nodes_shared.storedName)(relation)), name)}; analyze ${name}`;
    const copied = await (0, import_database_refusals_shared.orRefusal)(warehouse.database.withConnection((connection) => connection.query(sql)));
    if (copied instanceof import_database_errors_shared.SqlError) return false;
    warehouse.add(relation);
    this.digests.set(id, "copied");
    return true;
  }
};
async function baseSetupScripts(patterns, workTree, files) {
  const scripts = [];
  for (const pattern of patterns) {
    const own = await (0, import_database_discreet_shared.setupFiles)([pattern], workTree, files).catch(import_database_refusals_shared.unlessFatal);
    const found = own?.map((path) => ({ files, path })) ?? [];
    for (const path of await (0, import_database_discreet_shared.setupFiles)([pattern], workTree))
      if (!own || !(own.includes(path) || await (0, import_files_base_commit_shared.isTracked)(workTree, [path]))) found.push({ files: workTree, path });
    scripts.push(...found.sort((left, right) => left.path < right.path ? -1 : 1));
  }
  return scripts;
}
async function setupDiffers(patterns, workTree, ofBase) {
  const ofHead = (await (0, import_database_discreet_shared.setupFiles)(patterns, workTree)).map((path) => workTree.origin(path));
  return ofHead.join() !== ofBase.map(({ files, path }) => files.origin(path)).join();
}
async function runBaseSetup(reporter, { database }, scripts) {
  for (const { files, path } of scripts) {
    await (0, import_database_discreet_shared.runSetupScript)(database, files, path).catch((error) => {
      if (!(error instanceof import_runtime_problem_shared.RunFailed)) (0, import_database_refusals_shared.unlessFatal)(error);
      reporter.notice({ message: `The base's \`${path}\` does not run to its end.` });
    });
  }
}
async function loadBaseSources({ base, loaded: { generated }, fixtures, warehouse }, due, headTable) {
  const { database } = warehouse;
  const built = new Set([...base.nodes.values()].filter(import_project_nodes_shared.isBuilt).map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)));
  for (const source of (0, import_sources_needs_shared.sourcesFeeding)(base, due)) {
    const name = (0, import_run_warehouse_shared.sqlName)(source.relation);
    if (warehouse.mayHold(source.relation) || built.has(name)) continue;
    const [rows, ofHead] = [generated?.tables.get(name), headTable(name)];
    await warehouse.createSchemasFor([source.relation]);
    if (base.fixtures.has(source.id)) {
      await fixtures.load(base, [source]).catch(import_database_refusals_shared.unlessFatal);
    } else if (generated && rows) {
      const { loadGenerated } = await __loadChunk("./sources-generate.js");
      const only = { ...generated, tables: /* @__PURE__ */ new Map([[name, rows]]) };
      await database.withConnection((connection) => loadGenerated(connection, only)).catch(import_database_refusals_shared.unlessFatal);
    } else if (ofHead !== void 0) {
      await database.withConnection((connection) => connection.query(copyTableSql(ofHead, name))).catch(import_database_refusals_shared.unlessFatal);
    }
    warehouse.add(source.relation);
  }
}
var BaseSide = class _BaseSide {
  constructor(run, plan, project, scripts, lastCommonStep, draw) {
    this.run = run;
    this.plan = plan;
    this.project = project;
    this.scripts = scripts;
    this.lastCommonStep = lastCommonStep;
    this.draw = draw;
  }
  run;
  plan;
  project;
  scripts;
  lastCommonStep;
  draw;
  recorded;
  static async of(run, plan, project) {
    const { options, workTree } = run;
    const scripts = await baseSetupScripts(options.setupSql, workTree, project.root.files);
    const isSetupChanged = await setupDiffers(options.setupSql, workTree, scripts);
    const lastCommonStep = await isolateAfter(run, plan, project, isSetupChanged);
    const startsTwice = lastCommonStep === "template" || lastCommonStep === "setup";
    const draw = startsTwice ? new (await __loadChunk("./run-base-start-draw.js")).StartDraw(run.invocation.startedAt) : void 0;
    return new _BaseSide(run, plan, project, scripts, lastCommonStep, draw);
  }
  /**
   * Called after each step of the head's start. The base starts from a copy of what the common steps left, as running them
   * again would give other rows where they read the clock or call `random()`.
   */
  async headFinished(step) {
    const { run, lastCommonStep, draw } = this;
    const isNeeded = lastCommonStep ? step === lastCommonStep : step === "template" && run.options.templateDatabase !== void 0;
    if (!isNeeded && !draw) return;
    const database = await run.database.open();
    if (database.engine === "pg-mem") return;
    if (isNeeded) this.recorded = await recordState(database, lastCommonStep !== void 0);
    if (step === "template") await draw?.begin(database);
    if (step === "start-hooks") await draw?.end(database);
  }
  async build(head, loaded, recovery) {
    const { run, plan, project, recorded, lastCommonStep = "template" } = this;
    const { warehouse } = head;
    const isolated = this.lastCommonStep !== void 0 || [...head.writingTemplates].some((id) => plan.affected.has(id));
    if (warehouse.database.engine === "pg-mem") {
      this.skipOnPgMem(head, loaded, isolated);
      return { compiler: this.compilerWith({}), built: void 0 };
    }
    run.stage("Building the base");
    const formerIds = formerIdsOf(plan);
    const fixtures = new import_sources_fixtures_loader_shared.FixtureLoader(warehouse, head.compiler, project);
    const sources = { base: project, loaded, fixtures, warehouse };
    const ownStart = isolated ? {
      due: dueInIsolation(head, project, plan.affected, formerIds),
      recorded,
      draw: this.draw,
      runSetup: () => runBaseSetup(run, warehouse, lastCommonStep === "template" ? this.scripts : []),
      runsStartHooks: lastCommonStep !== "start-hooks",
      loadSources: (due, headTable) => loadBaseSources(sources, due, headTable)
    } : void 0;
    const compiler = this.compilerWith({ selected: [...ownStart?.due ?? []], mayExist: head.compiler.mayExist });
    const standIn = (0, import_runtime_artifacts_shared.standInFor)(project, fixtures);
    const base = new import_run_data_test_shared.Runner(compiler, warehouse, {
      failFast: false,
      samples: false,
      vacuity: false,
      standIn,
      recovery
    });
    const digests = /* @__PURE__ */ new Map();
    const built = await buildBase({
      head,
      base,
      affected: plan.affected,
      formerIds,
      ownSources: baseFixtures(plan, loaded, fixtures),
      ownStart,
      shortcutIn: (turns) => new Reuse(plan, head, base, turns, digests)
    });
    return { compiler, built, digests };
  }
  compilerWith(settings) {
    const { invocation, templates } = this.run;
    return new import_compile_absent_macros_shared.Compiler(this.project, (0, import_compile_invocation_shared.silenced)(invocation), templates, { ...settings, coverage: new import_jinja_access_shared.BranchCoverage() });
  }
  /** pg-mem cannot build the base, so the run moves to Postgres when the verdict hangs on how the base fares. */
  skipOnPgMem({ outcomes }, loaded, isolated) {
    if (isolated) throw new import_database_errors_shared.OutsideAllowList("pg-mem cannot build the base with its own hooks and setup");
    if (![...outcomes.values()].some(import_run_outcome_shared.isFailure)) return;
    if (this.run.options.failOn === "new-error" || loaded.generated)
      throw new import_database_errors_shared.OutsideAllowList("pg-mem cannot build the base, to tell whether a failure is new");
    this.run.notice({ message: "On pg-mem the base is not built, so it is not known which failures it has too." });
  }
};
var OPAQUE = ["DoStmt", "CallStmt", "SelectStmt"];
function writtenBy(statement) {
  if ("InsertStmt" in statement) return [statement.InsertStmt.relation];
  if ("UpdateStmt" in statement) return [statement.UpdateStmt.relation];
  if ("DeleteStmt" in statement) return [statement.DeleteStmt.relation];
  if ("MergeStmt" in statement) return [statement.MergeStmt.relation];
  if ("AlterTableStmt" in statement) {
    const { cmds = [], relation } = statement.AlterTableStmt;
    const retypes = cmds.some((one) => "AlterTableCmd" in one && one.AlterTableCmd.subtype === "AT_AlterColumnType");
    return retypes ? [relation] : [];
  }
  return OPAQUE.some((kind) => kind in statement) ? [void 0] : [];
}
async function rowWrites(sql, own) {
  const neutral = (key, value) => {
    if (key.endsWith("location") || key === "schemaname" || key.startsWith("rexpr_list_") || key.startsWith("list_"))
      return void 0;
    return value === own ? "this" : value;
  };
  return ((await (0, import_sql_postgres_library_shared.loadRawParser)())(sql) ?? []).flatMap(
    ({ stmt }) => (stmt ? writtenBy(stmt) : []).map((target) => ({
      text: JSON.stringify(stmt, neutral),
      table: target?.relname === own ? void 0 : target?.relname
    }))
  );
}
function templatesAfter(node) {
  if (node.kind === "operation") return node.moment === "on-run-end" ? [node.code.source] : [];
  return (0, import_project_config_shared.configList)(node, "post-hook").map((hook) => (0, import_jinja_access_shared.str)(hook instanceof import_jinja_access_shared.Dict && hook.get("sql") || ""));
}
async function writesIn(relation, sql) {
  const own = (0, import_project_nodes_shared.storedName)(relation).name;
  if (!relation.warehouse) return rowWrites(sql, own);
  return (await __loadChunk("./dialects-statements-effects.js")).rowWrites(relation.warehouse, sql, own);
}
async function writesOf(compiler, node) {
  if (!node || !(0, import_project_nodes_shared.hasRelation)(node)) return [];
  const writes = [];
  for (const source of templatesAfter(node)) {
    const code = { source, file: node.location.file, line: node.location.line ?? 1 };
    const sql = (await (0, import_run_compile_node_shared.compileOffline)(compiler, { ...node, kind: "analysis", code }))?.sql;
    writes.push(...sql === void 0 ? [{ text: source, isUnread: true }] : await writesIn(node.relation, sql));
  }
  return writes;
}
var HookEdits = class {
  constructor(context) {
    this.context = context;
  }
  context;
  written;
  async write(node) {
    this.written ??= this.findWritten();
    return (0, import_project_nodes_shared.hasRelation)(node) && (await this.written).has((0, import_project_nodes_shared.storedName)(node.relation).name);
  }
  async findWritten() {
    const { head, base, changes } = this.context;
    const written = /* @__PURE__ */ new Set();
    for (const [id, { aspects }] of changes) {
      const node = head.compiler.project.nodes.get(id);
      if (!base || !node || !(0, import_project_nodes_shared.hasRelation)(node)) continue;
      const now = await writesOf(head.compiler, node);
      const was = await writesOf(base.runner.compiler, (0, import_findings_context_shared.counterpartOf)(this.context, node));
      const own = (0, import_project_nodes_shared.storedName)(node.relation).name;
      if (aspects.includes("macros") && now.some(({ isUnread }) => isUnread)) written.add(own);
      const textOn = (writes, table) => writes.flatMap((write) => write.table === table ? write.text : []).join();
      for (const { table } of [...now, ...was])
        if (textOn(now, table) !== textOn(was, table)) written.add(table ?? own);
    }
    return written;
  }
};
var CATALOGS = ["pg_catalog", "information_schema"];
function readsRows({ head, trees }, original, node) {
  const compiler = (0, import_lineage_compile_run_shared.quietCompiler)(original);
  return (0, import_run_session_shared.withSession)(head.warehouse.database, async (own) => {
    const session = {
      async query(sql) {
        const query = await trees.of(sql);
        const tables = query ? (0, import_sql_walk_shared.nodesIn)(query).filter((part) => part.kind === "table") : [];
        if (tables.length > 0 && tables.every(({ schema = "" }) => CATALOGS.includes(schema))) return own.query(sql);
        throw new import_errors_shared.UserError("The template reads rows.");
      },
      stored: (sql) => own.stored(sql),
      begin: async () => {
      },
      commit: async () => {
      }
    };
    for (const run of (0, import_lineage_bound_project_shared.isIncremental)(node) ? ["first", "later"] : ["first"])
      await compiler.compile(compiler.scopeOfRun(node, session, run));
    return false;
  }).catch((error) => (0, import_database_refusals_shared.unlessFatal)(error) ?? true);
}
var HARMLESS = ["body", "relation", "persisted_descriptions", "freshness"];
var isQuery2 = (node) => node?.kind === "model" || node?.kind === "snapshot";
function meansTheSame(before, after, node, renames) {
  const [was, now] = [before.queriesOf(renames.get(node.id) ?? node.id), after.queriesOf(node.id)];
  const runs = (0, import_lineage_bound_project_shared.isIncremental)(node) ? 2 : 1;
  return was.length === runs && now.length === runs && now.every((query, run) => was[run] !== void 0 && (0, import_sql_definitions_shared.isSameLogic)(was[run], query, renames));
}
async function withSameQueries(context, base) {
  const { head, changes, renames, affected } = context;
  const { project } = head.compiler;
  const { database } = head.warehouse;
  const pairs = [...changes.keys()].flatMap((id) => {
    const [now, was] = [(0, import_project_project_shared.nodeOf)(project, id), base.project.nodes.get(renames.get(id) ?? id)];
    const isStoodIn = project.fixtures.has(id) || base.project.fixtures.has(was?.id ?? "");
    return isQuery2(now) && isQuery2(was) && !isStoodIn ? { now, was } : [];
  });
  const [same, reordered] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  if (pairs.length === 0) return { same, reordered };
  const after = (await context.lineage()).bound;
  const bound = pairs.filter(({ now }) => after.queriesOf(now.id).length > 0);
  const side = (0, import_findings_columns_shared.baseSide)((0, import_findings_columns_shared.headSide)(head), base, context.base, affected);
  const before = await (0, import_findings_columns_shared.bindSide)(
    database,
    side,
    bound.map(({ was }) => was.id)
  );
  for (const { now, was } of bound.filter((pair) => meansTheSame(before, after, pair.now, renames)))
    if (!await readsRows(context, head.compiler, now) && !await readsRows(context, base, was)) same.add(now.id);
  const orderIn = (version, { id }) => JSON.stringify(version.queriesOf(id)[0]?.output.columns.map(({ name }) => name));
  for (const { now, was } of bound) if (orderIn(after, now) !== orderIn(before, was)) reordered.add(now.id);
  return { same, reordered };
}
function usesChangeBesideSql({ project, invocation, templates }, base) {
  const reach = new import_select_differences_shared.Reach(project, base, invocation.vars, templates);
  const macros = (0, import_select_differences_shared.changedMacros)(project, base);
  return (node) => {
    const uses = reach.usesBesideCode(node);
    return [...reach.changedUses(node.package, macros).keys()].some((use) => uses.some((group) => group.has(use)));
  };
}
async function proveSameLogic(context, base) {
  const { head, changes, renames } = context;
  const { project } = head.compiler;
  const { same: sameQueries, reordered } = await withSameQueries(context, base);
  const hookEdits = new HookEdits(context);
  const unaltered = /* @__PURE__ */ new Set();
  let usesChange;
  for (const [id, { aspects }] of changes) {
    const node = (0, import_project_project_shared.nodeOf)(project, id);
    if (aspects.every((aspect) => aspect === "freshness")) unaltered.add(id);
    if (!sameQueries.has(id)) continue;
    const former = (0, import_project_project_shared.nodeOf)(base.project, renames.get(id) ?? id);
    const own = (0, import_select_differences_shared.differences)({ project, node }, { project: base.project, node: former });
    if (!own.every(({ aspect }) => HARMLESS.includes(aspect)) || await hookEdits.write(node)) continue;
    if (aspects.includes("macros") || aspects.includes("new"))
      usesChange ??= usesChangeBesideSql(head.compiler, base.project);
    if (!usesChange?.(node)) unaltered.add(id);
  }
  return {
    hasSameSql(id) {
      const node = (0, import_project_project_shared.nodeOf)(project, id);
      return [node, ...(0, import_project_inputs_shared.inputsOf)(project, node).ephemerals].every(
        (own) => !changes.has(own.id) || sameQueries.has(own.id) && (own === node || !reordered.has(own.id))
      );
    },
    unaltered,
    reordered
  };
}
var TIMES = ["date", "timestamp without time zone", "timestamp with time zone"];
var isZoned = ({ remembered }) => remembered === "zoned";
var isTime = (column) => TIMES.includes(column.bareType) || isZoned(column);
var isTimeOfChange = ({ name }) => /updat|modif|chang/i.test(name);
var sortable = (column) => `${(0, import_sql_quoting_shared.quoteName)(column.name)}${isZoned(column) ? "::timestamptz" : ""}`;
var stored = (column, sql) => isZoned(column) ? `(((${sql}) at time zone 'UTC')::text || '+00:00')` : sql;
function shifted(column, seconds, days) {
  if (!isTime(column)) return (0, import_sql_quoting_shared.quoteName)(column.name);
  const step = column.bareType === "date" ? `(${days})::int` : `(${seconds}) * interval '1 second'`;
  return stored(column, `${sortable(column)} + ${step}`);
}
var MOST_ORDERS = 12;
var MOST_CANDIDATES = 24;
var COUNTERS = ["smallint", "integer", "bigint", "numeric", "double precision", "text", "character varying"];
var mentions = (text, name) => text.toLowerCase().split(name.toLowerCase()).length - 1;
function sortKeys({ column, others }) {
  return [...[column, ...others].map((own) => `${sortable(own)} nulls first`), "row(input.*)::text"].join(", ");
}
async function mayCount(connection, table, { name }, time, isInFilter) {
  const value = (0, import_sql_quoting_shared.quoteName)(name);
  const sql = `
    select from (
      select ${value} as value, lag(${value}) over () as stored from ${table}
    ) rows having count(distinct value) > 1 and (bool_and(value >= stored) or (${isInFilter} and count(distinct value) = count(*)))`;
  const byTime = time && `select from (
      select ${value} as value, lag(${value}) over (order by ${sortable(time)}, ${value}) as previous from ${table}
    ) rows having count(distinct value) > 1 and bool_and(value >= previous)`;
  const result = await (0, import_database_refusals_shared.orRefusal)(connection.query(byTime ? `(${sql}) union all (${byTime})` : sql));
  return !(result instanceof import_database_errors_shared.SqlError) && result.rows.length > 0;
}
async function arrivalOrders(connection, inputs, sql) {
  const isInFilter = ({ name }) => mentions(sql.incremental, name) > mentions(sql.full, name);
  const rank = (column) => 2 * Number(isInFilter(column)) + Number(isTime(column));
  const orders = [];
  for (const input of inputs) {
    const table = await (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_run_warehouse_shared.sqlName)(input.relation));
    const mayBeKey = (column, index) => COUNTERS.includes(column.bareType) && (index === 0 || mentions(sql.incremental, column.name) > 0);
    const candidates = table.columns.filter((column, index) => isTime(column) || mayBeKey(column, index)).sort((left, right) => rank(right) - rank(left)).slice(0, MOST_CANDIDATES);
    const columns = [];
    for (const column of candidates) {
      if (isTime(column) || await mayCount(connection, table.sql, column, candidates.find(isTime), isInFilter(column)))
        columns.push(column);
    }
    for (const column of columns)
      orders.push({
        input,
        column,
        others: columns.filter((other) => other !== column),
        isInFilter: isInFilter(column)
      });
  }
  return orders.sort((left, right) => rank(right.column) - rank(left.column)).slice(0, MOST_ORDERS);
}
var DAY = 86400;
var LONG_AGO = 1456 * DAY;
var CAUGHT_UP = { outcome: { status: "success" } };
function timeOfNext(rehearsal, order, kept) {
  const rest = `select * from ${(0, import_run_warehouse_shared.sqlName)(order.input.relation)} input order by ${sortKeys(order)} offset ${kept}`;
  return secondsOf(rehearsal, `min(${sortable(order.column)})`, `(${rest}) rest`);
}
async function secondsOf({ database }, aggregate, from) {
  const sql = `select extract(epoch from ${aggregate}) from ${from}`;
  const result = await (0, import_database_refusals_shared.orRefusal)(database.withConnection((connection) => connection.query(sql)));
  const seconds = result instanceof import_database_errors_shared.SqlError ? Number.NaN : Number(result.rows[0]?.[0] ?? Number.NaN);
  return Number.isFinite(seconds) ? seconds : void 0;
}
async function movedInputs({ database }, inputs, from, to) {
  const days = Math.floor(to / DAY) - Math.floor(from / DAY);
  const moved = (column) => shifted(column, Math.floor(to - from), days);
  const found = /* @__PURE__ */ new Map();
  for (const input of inputs) {
    const { columns } = await database.withConnection(
      (connection) => (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_run_warehouse_shared.sqlName)(input.relation))
    );
    if (columns.some(isTime)) found.set(input, (table) => `select ${columns.map(moved)} from ${table}`);
  }
  return found;
}
async function inThePresent(rehearsal, inputs, { input, time }, moment, work) {
  const last = await secondsOf(rehearsal, `max(${sortable(time)})`, (0, import_run_warehouse_shared.sqlName)(input.relation));
  if (last === void 0) return void 0;
  return rehearsal.onOtherInputs(await movedInputs(rehearsal, inputs, last, moment.getTime() / 1e3), work);
}
async function rehearseInTime(rehearsal, inputs, { order, kept }, rehearse) {
  const asGiven = await rehearse();
  if (typeof asGiven !== "object" || isSound(asGiven) || !order || !isTime(order.column)) return asGiven;
  const next = await timeOfNext(rehearsal, order, kept);
  if (next === void 0) return asGiven;
  const at = async (moment) => rehearsal.onOtherInputs(await movedInputs(rehearsal, inputs, next, moment), rehearse);
  const failsLongAgo = async (moment) => {
    const old = await at(moment - LONG_AGO);
    return old !== "idle" && !(old && isSound(old));
  };
  const now = rehearsal.runner.compiler.invocation.startedAt.getTime() / 1e3 - 1;
  const today = next + (Math.floor(now / DAY) - Math.floor(next / DAY)) * DAY;
  for (const moment of [now, now - DAY]) {
    const recent = await at(moment);
    if (!recent) return asGiven;
    if (recent === "idle") return await at(today) === "idle" && await failsLongAgo(today) ? CAUGHT_UP : asGiven;
    if ((recent.drift?.surplus ?? 0) > 0) return recent;
    if (isSound(recent)) return await failsLongAgo(moment) ? recent : asGiven;
  }
  return asGiven;
}
var DEPTHS = [1, 2, 4, 8, 16, 64, 256];
function ranked(order, more) {
  const value = sortable(order.column);
  return `(
    select ${value} as value, lag(${value}) over arrival as previous, row_number() over arrival - 1 as kept, ${more}
    from ${(0, import_run_warehouse_shared.sqlName)(order.input.relation)} input window arrival as (order by ${sortKeys(order)})) ranked`;
}
async function cuts(connection, kind, order, sql) {
  const result = await (0, import_database_refusals_shared.orRefusal)(connection.query(sql));
  return result instanceof import_database_errors_shared.SqlError ? [] : result.rows.map(([kept]) => ({ kind, order, kept: Number(kept) }));
}
function lastWhere(order, fits, condition) {
  return `select kept from ${ranked(order, `${fits} as fits`)} where fits and ${condition} order by kept desc limit 3`;
}
function latestCuts(connection, order) {
  const steps = `select kept, row_number() over (order by kept desc) as depth from ${ranked(order, "1")} where value > previous`;
  return cuts(
    connection,
    "latest",
    order,
    `select kept from (${steps}) steps where depth in (${DEPTHS}) order by depth`
  );
}
async function sameDayCuts(connection, order) {
  const days = isTime(order.column) ? [order.column] : order.others.filter(isTime);
  if (days.length === 0) return [];
  const sameDay = days.map((day) => `${sortable(day)}::date = lag(${sortable(day)}::date) over arrival`);
  const parts = order.column.bareType === "date" ? "true" : "value > previous";
  return cuts(connection, "same-day", order, lastWhere(order, `(${sameDay.join(" or ")})`, parts));
}
async function tieCuts(connection, order) {
  if (order.column.bareType === "date") return [];
  return cuts(connection, "tie", order, lastWhere(order, "true", "value = previous"));
}
async function lateCuts(connection, order, time) {
  if (!isTime(time) || !isTime(order.column) && isTimeOfChange(time)) return [];
  const [value, happened] = [sortable(order.column), sortable(time)];
  const isArrival = isTime(order.column) ? `not exists (select from ${(0, import_run_warehouse_shared.sqlName)(order.input.relation)} where ${value} < ${happened})` : "true";
  const isLate = `${happened} < max(${happened}) over arrival`;
  return cuts(connection, "late", order, lastWhere(order, isLate, `value > previous and ${isArrival}`));
}
function rowsBefore({ order, kept }, table) {
  return `select * from ${table} input order by ${sortKeys(order)} limit ${kept}`;
}
function tablesRead({ runner, model }) {
  const read = (0, import_project_inputs_shared.inputsOf)(runner.compiler.project, model).relations.filter(({ kind }) => kind !== "function");
  const byName = new Map(read.map((input) => [(0, import_run_warehouse_shared.sqlName)(input.relation), input]));
  byName.delete((0, import_run_warehouse_shared.sqlName)(model.relation));
  return [...byName.values()];
}
async function rehearseFrom(rehearsal, start) {
  if (start.kind === "own-table") return rehearsal.overOwnTable();
  const inputs = tablesRead(rehearsal);
  if (start.kind === "empty")
    return rehearseInTime(rehearsal, inputs, start, () => rehearsal.overOwnTable((full) => `table ${full} limit 0`));
  const input = [...inputs, rehearsal.model].find(({ id }) => id === start.order.input.id);
  if (!input) return void 0;
  const cut = { ...start, order: { ...start.order, input } };
  const rows = (table) => rowsBefore(cut, table);
  return rehearseInTime(
    rehearsal,
    inputs,
    cut,
    () => input === rehearsal.model ? rehearsal.overOwnTable(rows) : rehearsal.overEarlierInput(input, rows)
  );
}
async function tryFirst(rehearsal, starts) {
  for (const start of starts) {
    const rehearsed = await rehearseFrom(rehearsal, start);
    if (rehearsed === "idle") continue;
    return rehearsed && (isSound(rehearsed) ? "sound" : { start, rehearsed, isFault: false });
  }
  return void 0;
}
async function findShortfalls(rehearsal, incrementalSql) {
  const { database, runner, model } = rehearsal;
  const sql = { full: runner.outcomes.get(model.id)?.sql ?? "", incremental: incrementalSql };
  const orders = await database.withConnection((connection) => arrivalOrders(connection, tablesRead(rehearsal), sql));
  const attempt = async (find) => tryFirst(rehearsal, await database.withConnection(find));
  const sound = [];
  const isSettled = ({ input }) => sound.some((order) => order.input === input);
  const failed = /* @__PURE__ */ new Map();
  for (const order of orders) {
    if (isSettled(order) || sound.length > 0 && !order.isInFilter) continue;
    let found = await attempt((connection) => latestCuts(connection, order));
    if (found === "sound") found = await attempt((connection) => sameDayCuts(connection, order)) ?? "sound";
    if (found === "sound") sound.push(order);
    else if (found) failed.set(order, found);
  }
  const results = [...failed].filter(([order]) => !isSettled(order)).map(([, shortfall]) => ({ ...shortfall, isFault: sound.length === 0 }));
  if (sound.length > 0 && !sound.some(({ isInFilter }) => isInFilter)) {
    const own = await database.withConnection((connection) => arrivalOrders(connection, [model], sql));
    const [only, ...more] = own.filter(({ isInFilter }) => isInFilter);
    const found = only?.column.bareType === "date" && more.length === 0 && await attempt((connection) => sameDayCuts(connection, only));
    if (typeof found === "object") results.push({ ...found, isFault: true });
  }
  for (const order of sound) {
    results.push(await attempt((connection) => tieCuts(connection, order)));
    for (const other of orders.filter((other2) => other2.input === order.input && other2 !== order))
      results.push(await attempt((connection) => lateCuts(connection, other, order.column)));
  }
  const timed = [...sound, ...orders].find(({ column }) => isTime(column));
  results.push(await tryFirst(rehearsal, [{ kind: "empty", order: timed, kept: 0 }]));
  return results.filter((result) => typeof result === "object");
}
function driftFinding({ id, location }, warns2, message, needs) {
  return { kind: "incremental-drift", node: id, level: warns2 ? "warn" : "info", message, location, needs };
}
function whyItFails({ sqlState, message }, showsValues) {
  return showsValues || sqlState === void 0 ? message : `Postgres gives the error ${sqlState}.`;
}
function describeResult({ outcome, drift }, showsValues, subject = "the table") {
  return drift ? `${subject} ${drift.differences.join(", and ")}.` : `it fails. ${whyItFails(outcome, showsValues)}`;
}
function describeStart(start) {
  if (start.kind === "own-table") return "a second run on the same inputs";
  if (start.kind === "empty") return "a run over an empty table";
  const column = `\`${start.order.column.name}\``;
  const rows = {
    latest: `the rows of the latest ${column}`,
    "same-day": `the rest of a day, by ${column}`,
    tie: `a row with the same ${column} as the last one loaded`,
    late: `a row that comes late, by ${column}`
  };
  return `a run that should add ${rows[start.kind]}`;
}
function describeChange(change) {
  const rows = `rows of \`${(0, import_project_nodes_shared.displayName)(change.input)}\``;
  if (change.kind === "late") return `${rows} come late, by \`${change.time}\``;
  if (change.kind === "repeated") return `${rows} are delivered again`;
  const { changed, deletes, stamps } = change;
  if (deletes) return `${rows} are deleted`;
  return `${rows} change in ${(0, import_findings_phrases_shared.quoted)(changed.length > 0 ? changed : stamps)}`;
}
function historyLeft(node, before, holds) {
  const isSameName = (0, import_run_warehouse_shared.sqlName)(node.relation) === (0, import_run_warehouse_shared.sqlName)(before.relation);
  const fate = isSameName ? "The next run throws them away." : "The new relation starts without them.";
  return driftFinding(node, true, `The base's table keeps ${holds}, which no rebuild gives back. ${fate}`, "migration");
}
var sizeOf = ({ outcome, drift }) => outcome.status === "success" ? drift?.size ?? 0 : Infinity;
async function blameShortfalls(model, shortfalls, before, showsValues) {
  const finding = ({ start, rehearsed }, warns2, more = "") => [
    driftFinding(model, warns2, `After ${describeStart(start)}, ${describeResult(rehearsed, showsValues)}${more}`)
  ];
  let isOld2 = false;
  if (before) {
    for (const shortfall of shortfalls) {
      const earlier = await rehearseFrom(before, shortfall.start);
      if (typeof earlier !== "object") continue;
      if (isSound(earlier) || sizeOf(earlier) < sizeOf(shortfall.rehearsed)) return finding(shortfall, true);
      isOld2 ||= shortfall.isFault;
    }
  }
  const fault = shortfalls.find(({ isFault }) => isFault);
  return fault ? finding(fault, !isOld2, isOld2 ? " The base's does so too." : "") : [];
}
function needsRefresh({ config }) {
  const means = config.get("full_refresh") === false ? "a migration, as `full_refresh: false` makes it ignore `--full-refresh`" : "`--full-refresh` to arrive";
  return `This change needs ${means}. Run over the table that the base built,`;
}
async function haveSameLayout({ database }, tables) {
  const described = await database.withConnection((connection) => (0, import_findings_rows_tables_shared.describeTables)(connection, tables));
  const [left, right] = tables.map((table) => JSON.stringify(described.get(table)?.columns.map(({ name }) => name)));
  return left === right;
}
async function deploySnapshot(rehearsal, { baseTable, showsValues }) {
  const { outcome } = await rehearsal.overTable(baseTable) ?? {};
  if (outcome?.status !== "error") return [];
  const message = "The snapshot's table must be migrated first. Run over the table that the base built, it fails.";
  return [driftFinding(rehearsal.model, true, `${message} ${whyItFails(outcome, showsValues)}`, "migration")];
}
function firstHarmedReader({ runner, model, database }, driftOf) {
  const { project } = runner.compiler;
  const below = project.buildGraph.withDescendants([model.id]);
  const readers = project.buildGraph.sorted().filter((id) => id !== model.id && below.has(id) && runner.outcomes.get(id)?.status === "success").map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter(import_project_nodes_shared.isBuilt);
  return withNamesFreed(database, readers, async (original) => {
    for (const reader of readers) {
      const outcome = await runner.runNode(reader);
      const isComparable = outcome.status === "success" && reader.kind !== "snapshot";
      const rehearsed = { outcome, drift: isComparable ? await driftOf(reader, original(reader)) : void 0 };
      if (!isSound(rehearsed)) return { reader, rehearsed };
    }
    return void 0;
  });
}
async function deployModel(rehearsal, deployment, driftOf) {
  const { baseTable, cause, driftsAnyway, showsValues } = deployment;
  const { model } = rehearsal;
  const name = (0, import_run_warehouse_shared.sqlName)(model.relation);
  if (!cause && await haveSameLayout(rehearsal, [baseTable, name])) return [];
  const findings = [];
  const rehearsed = await rehearsal.overTable(baseTable, async (reached, full) => {
    if (!isSound(reached) || await haveSameLayout(rehearsal, [full, name])) return;
    const harmed = await firstHarmedReader(rehearsal, driftOf);
    if (!harmed) return;
    const result = describeResult(harmed.rehearsed, showsValues, "it");
    const message2 = `${needsRefresh(model)} the columns stay where they were. When \`${(0, import_project_nodes_shared.displayName)(harmed.reader)}\` reads them, ${result}`;
    findings.push(driftFinding(model, true, message2, "full-refresh"));
  });
  if (!rehearsed || isSound(rehearsed)) return findings;
  const hasSameColumns = rehearsed.drift?.hasSameColumns ?? false;
  if (driftsAnyway && hasSameColumns) return [];
  const message = `${needsRefresh(model)} ${describeResult(rehearsed, showsValues)}`;
  return [driftFinding(model, cause !== "data" || !hasSameColumns, message, "full-refresh")];
}
var MOST_CATEGORIES = 30;
function hashOf(column) {
  const { sql, family } = column;
  const seed = (0, import_findings_rows_layout_shared.isNumber)(column) ? `case when ${sql} < 0 then 1 else 0 end` : "0";
  return `sum(hash_array_extended(array[${family === "nested" ? `${sql}::text` : sql}], ${seed}))`;
}
function measuresOf(column) {
  const { sql } = column;
  return [
    `count(*) - count(${sql})`,
    hashOf(column),
    ...(0, import_findings_rows_layout_shared.isNumber)(column) || column.family === "moment" ? [`min(${sql})`, `max(${sql})`] : [],
    ...(0, import_findings_rows_layout_shared.isNumber)(column) ? [`sum(${sql})`, `sum(abs(${sql}::numeric))`] : []
  ];
}
async function profile(connection, table, columns) {
  const cells = columns.map((column) => (0, import_findings_rows_tables_shared.packed)(measuresOf(column)));
  return (await (0, import_findings_rows_tables_shared.firstRow)(connection, `select ${cells} from ${table} limit 1`)).map((cell) => {
    const [nulls, hash = null, least = null, greatest = null, sum = null, mass] = (0, import_findings_rows_tables_shared.unpacked)(cell);
    return { nulls: Number(nulls), hash, least, greatest, sum, mass: Number(mass ?? 0) };
  });
}
async function categories(connection, [before, after], { sql }) {
  const { rows } = await connection.query(`
    select left(value, 200), sum(1 - side), sum(side)
    from (select ${sql} as value, 0 as side from ${before} union all select ${sql}, 1 from ${after}) both_sides
    where value is not null group by value order by count(*) desc, value limit ${2 * MOST_CATEGORIES + 1}`);
  const found = rows.map(([value, was, now]) => ({ value: value ?? "", before: Number(was), after: Number(now) }));
  const isFew = (side) => found.filter((one) => one[side] > 0).length <= MOST_CATEGORIES;
  return isFew("before") && isFew("after") && found.some((one) => one.before > 1 || one.after > 1) ? found : [];
}
var SIDES = ["dbt_gate_before", "dbt_gate_after"];
var SAMPLE_COLUMNS = 8;
var NO_KEY = { columns: [], identifies: false };
var UNMOVED = { changed: 0, flipped: 0, distance: 0, relativeDistance: 0 };
async function match(connection, request, columns, rows) {
  const keys = await (0, import_findings_rows_keys_shared.uniqueKeys)(connection, SIDES, columns, request.keys, rows.after > rows.before);
  const pairing = (0, import_findings_rows_keys_shared.bestKey)(keys);
  const whole = await (pairing?.identifies ? (0, import_findings_rows_keys_shared.tally)(connection, SIDES, columns, pairing) : (0, import_findings_rows_keys_shared.tallyRows)(connection, SIDES, columns));
  return { columns, keys, pairing, whole };
}
async function describeByKey(connection, request, columns, key, found) {
  const { added, removed, changed, columns: tallies } = found;
  const hasMoved = (column) => (tallies.get(column)?.changed ?? 0) + (tallies.get(column)?.flipped ?? 0) > 0;
  const shown = [.../* @__PURE__ */ new Set([...key.columns, ...columns.filter(hasMoved), ...columns])].slice(0, SAMPLE_COLUMNS);
  const counts = { key: key.columns.map(({ name }) => name), added, removed, changed };
  return request.showsValues ? { ...counts, sample: await (0, import_findings_rows_keys_shared.samplePairs)(connection, SIDES, columns, key, shown, found) } : counts;
}
async function deltaOf(connection, request, matching) {
  const { columns, keys, pairing, whole } = matching;
  const declared = pairing?.isDeclared ? pairing : void 0;
  const keyed = pairing && (pairing.identifies ? whole : await (0, import_findings_rows_keys_shared.tally)(connection, SIDES, columns, pairing));
  const paired = keyed && Math.min(keyed.added, keyed.removed) === 0 ? keyed : void 0;
  const [before, after] = [await profile(connection, SIDES[0], columns), await profile(connection, SIDES[1], columns)];
  const shifts = [];
  for (const [index, column] of columns.entries()) {
    const [was, now] = [before[index], after[index]];
    if (!was || !now) continue;
    const moved = was.hash !== now.hash;
    const own = paired ?? (moved ? await (0, import_findings_rows_keys_shared.tally)(connection, SIDES, [column], NO_KEY) : void 0);
    const isKey = (0, import_findings_rows_keys_shared.isNamedLikeKey)(column) || declared?.columns.includes(column);
    shifts.push({
      column,
      ...own?.columns.get(column) ?? UNMOVED,
      role: isKey ? "identifier" : request.roles?.get(column.name) ?? "amount",
      before: was,
      after: now,
      categories: moved && column.family === "label" ? await categories(connection, SIDES, column) : []
    });
  }
  const [gone, come] = [whole.removed + whole.changed, whole.added + whole.changed];
  const explained = shifts.reduce((sum, { changed, flipped }) => sum + changed + flipped, 0);
  const fanned = keys.find(({ isDeclared, repeatsAfter }) => repeatsAfter > 0 && (isDeclared || come > gone));
  return {
    gone,
    come,
    byKey: declared && keyed && await describeByKey(connection, request, columns, declared, keyed),
    shifts,
    regrouped: paired ? 0 : Math.max(0, Math.min(gone, come) - explained),
    fanOut: fanned && {
      key: fanned.columns.map(({ name }) => name),
      repeats: fanned.repeatsAfter,
      isGrain: fanned.isDeclared || fanned === keys[0]
    }
  };
}
async function measure(connection, request) {
  const layout = new import_findings_rows_layout_shared.Layout(request.before, request.after, request.startedAt);
  const [before, after] = await (0, import_findings_rows_tables_shared.firstRow)(
    connection,
    `${layout.copyInto(SIDES)}; select ${SIDES.map((side) => `(select count(*) from ${side})`)}`
  );
  const rows = { before: Number(before), after: Number(after) };
  const matching = await match(connection, request, layout.columns, rows);
  return (0, import_findings_rows_keys_shared.isSame)(matching.whole) ? { rows } : { rows, delta: await deltaOf(connection, request, matching) };
}
async function areAlike(connection, before, after) {
  const layout = new import_findings_rows_layout_shared.Layout(before, after, void 0);
  await connection.query(layout.copyInto(SIDES));
  return (0, import_findings_rows_keys_shared.isSame)(await (0, import_findings_rows_keys_shared.tallyRows)(connection, SIDES, layout.columns));
}
async function readUserFunctions(connection) {
  const [immutable, hash] = await (0, import_findings_rows_tables_shared.firstRow)(
    connection,
    `select json_agg(proname) filter (where is_immutable), sum(hash) from (
      select proname, bool_and((provolatile = 'i' or nspname = 'dbt_gate') and prokind = 'f') as is_immutable,
        sum(hashtextextended(case when prokind = 'f' then pg_get_functiondef(pg_proc.oid) else proname end, 0))
          filter (where nspname <> 'dbt_gate') as hash
      from pg_catalog.pg_proc join pg_catalog.pg_namespace on pg_namespace.oid = pronamespace
      where nspname !~ '^(pg_|dbt_gate_|information_schema$)' group by proname) functions`
  );
  return { immutable: new Set(JSON.parse(immutable ?? "[]")), hash: hash ?? "" };
}
var NONE = /* @__PURE__ */ new Set();
var NO_NOISE = { ofRows: NONE, ofValues: () => NONE };
function feeding2(noise, name) {
  return [...noise.ofRows, ...noise.ofValues(name) ?? []];
}
async function catalogOf(connection, query) {
  const names = (0, import_sql_walk_shared.nodesIn)(query).flatMap((node) => node.kind === "table" ? (0, import_findings_noise_sources_shared.tableName)(node) : []);
  const tables = await (0, import_lineage_stored_tables_shared.storedTables)(connection, names);
  return (table) => tables.get((0, import_findings_noise_sources_shared.tableName)(table));
}
function traceNoise(query, catalog, inputs, immutable) {
  const binding = (0, import_sql_binder_bind_shared.bind)(query, catalog);
  const lineage = new import_sql_definitions_shared.Lineage(binding);
  const kindsOn = ({ nodes, values, filters }) => /* @__PURE__ */ new Set([
    ...(0, import_findings_noise_sources_shared.noiseIn)(nodes, immutable),
    ...[...values, ...filters].flatMap(({ table, name }) => [...inputs.get(table)?.ofValues(name) ?? []]),
    ...nodes.flatMap((node) => node.kind === "table" ? [...inputs.get((0, import_findings_noise_sources_shared.tableName)(node))?.ofRows ?? []] : [])
  ]);
  const columns = new Map(binding.output.columns.map((column) => [column.name, column]));
  const known = /* @__PURE__ */ new Map();
  return {
    ofRows: kindsOn(lineage.ofRows()),
    ofValues(name) {
      const column = columns.get(name);
      if (column && !known.has(name)) known.set(name, kindsOn(lineage.ofColumn(column)));
      return known.get(name);
    }
  };
}
var Controls = class {
  constructor(replayer, startedAt) {
    this.replayer = replayer;
    this.startedAt = startedAt;
  }
  replayer;
  startedAt;
  /** The columns that differ from run to run, or `"rows"` when even the number of rows does. */
  async unsteady(connection, query) {
    const catalog = await catalogOf(connection, query);
    const noise = traceNoise(query, catalog, /* @__PURE__ */ new Map(), (await readUserFunctions(connection)).immutable);
    if (noise.ofRows.has("chance")) return "rows";
    const tables = (0, import_sql_walk_shared.nodesIn)(query).flatMap(
      (node) => node.kind === "table" && node.schema && catalog(node) ? (0, import_findings_noise_sources_shared.tableName)(node) : []
    );
    const early = await this.run(connection, new import_findings_noise_draw_shared.Draw(this.replayer, this.startedAt, "first"), query, tables);
    const late = early && await this.run(connection, new import_findings_noise_draw_shared.Draw(this.replayer, /* @__PURE__ */ new Date(), "second"), query, tables);
    if (!early || !late) return [];
    const agreeOn = (names2) => areAlike(
      connection,
      (0, import_findings_rows_tables_shared.narrowed)(early, (name) => names2.includes(name)),
      late
    );
    const names = early.columns.map(({ name }) => name);
    const candidates = names.filter((name) => !feeding2(noise, name).includes("chance"));
    if (await agreeOn(candidates)) return names.filter((name) => !candidates.includes(name));
    if (!await agreeOn([])) return "rows";
    const isFed = (name) => Number(Boolean(noise.ofValues(name)?.size));
    const steady = [];
    for (const name of candidates.sort((left, right) => isFed(left) - isFed(right)))
      if (await agreeOn([...steady, name])) steady.push(name);
    return names.filter((name) => !steady.includes(name));
  }
  async run(connection, draw, query, tables) {
    const inputs = /* @__PURE__ */ new Map();
    for (const table of new Set(tables)) {
      const copy = await draw.copy(connection, `table ${table}`);
      if (copy) inputs.set(table, copy);
    }
    const result = await draw.run(connection, query, inputs);
    return result && (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_findings_outputs_own_share_shared.nameOf)(result));
  }
};
var NOTABLE = 0.01;
function shareOf(part, whole) {
  if (part === 0) return 0;
  const share = Math.abs(part / whole);
  return Number.isNaN(share) ? Infinity : share;
}
function totalsOf({ role, before, after }, rows) {
  const mean = ({ sum, nulls }, count) => sum && String(Number((Number(sum) / (count - nulls)).toPrecision(6)));
  return role === "rate" ? [mean(before, rows.before), mean(after, rows.after)] : [before.sum, after.sum];
}
function totalAspect(shift, rows, showsValues) {
  const [before, after] = totalsOf(shift, rows);
  const [was, now] = [Number(before), Number(after)];
  if (before === after || Math.abs(now - was) <= 1e-9 * shift.before.mass) return [];
  const ratio = (0, import_findings_phrases_shared.againstBefore)(was, now);
  const figures = `${(0, import_findings_phrases_shared.figure)(after)}, against ${(0, import_findings_phrases_shared.figure)(before)} on the base`;
  const words2 = showsValues ? [ratio, figures].filter(Boolean).join(": ") : ratio ?? "something else than it did";
  const verb = shift.role === "rate" ? "averages" : "sums to";
  return [{ size: shareOf(now - was, was), message: `\`${shift.column.name}\` ${verb} ${words2}.` }];
}
function rangeAspect({ column, before, after }, showsValues) {
  const isMoment = column.family === "moment";
  const read = (text) => isMoment ? Date.parse(text ?? "") : Number(text);
  const [low, high] = [read(before.least), read(before.greatest)];
  const moves = [
    before.least === after.least ? 0 : Math.abs(read(after.least) - low),
    before.greatest === after.greatest ? 0 : Math.abs(read(after.greatest) - high)
  ];
  const size = shareOf(Math.max(...moves), isMoment ? high - low : Math.max(Math.abs(low), Math.abs(high)));
  if (size < 1e-9) return [];
  const show = isMoment ? String : import_findings_phrases_shared.figure;
  const ranges = `${show(after.least)} to ${show(after.greatest)}, against ${show(before.least)} to ${show(before.greatest)}`;
  const message = showsValues ? `\`${column.name}\` runs from ${ranges} on the base.` : `The lowest or highest \`${column.name}\` is another than on the base.`;
  return [{ size, message }];
}
function categoryAspect({ column, categories: categories2 }, rows, showsValues) {
  const [gained, lost] = [
    categories2.filter(({ before }) => before === 0),
    categories2.filter(({ after }) => after === 0)
  ];
  if (gained.length + lost.length === 0) return [];
  const show = (found) => showsValues ? (0, import_findings_phrases_shared.quotedValues)(found.map(({ value }) => value)) : (0, import_words_shared.counted)(found.length, "value");
  const rowsIn = (found) => found.reduce((sum, one) => sum + one.before + one.after, 0);
  const parts = [
    lost.length > 0 && `loses ${show(lost)} (${(0, import_words_shared.counted)(rowsIn(lost), "row")})`,
    gained.length > 0 && `gains ${show(gained)} (${(0, import_words_shared.counted)(rowsIn(gained), "row")})`
  ];
  return [
    {
      size: Math.max(shareOf(rowsIn(lost), rows.before), shareOf(rowsIn(gained), rows.after)),
      message: `\`${column.name}\` ${parts.filter(Boolean).join(" and ")}.`
    }
  ];
}
function isCalendar({ least, greatest }) {
  return [least, greatest].every((text) => /^(19|20|21|99)(\d\d){1,3}$/.test(text ?? ""));
}
function amountSize({ distance, relativeDistance, before }, rows) {
  return Math.max(Number.isFinite(before.mass) ? shareOf(distance, before.mass) : 0, relativeDistance / rows.before);
}
function aspectsOf(shift, rows, showsValues) {
  const { column, changed, before, role } = shift;
  const isAmount = (0, import_findings_rows_layout_shared.isNumber)(column) && role !== "identifier";
  const message = `\`${column.name}\` changes in ${(0, import_findings_phrases_shared.rowsOf)(changed, rows.before)}.`;
  const size = isAmount && !isCalendar(before) ? amountSize(shift, rows) : changed / rows.before;
  const cells = changed === 0 ? [] : [{ message, size }];
  if (isAmount) return [...totalAspect(shift, rows, showsValues), ...cells, ...rangeAspect(shift, showsValues)];
  if (column.family === "moment") return changed > 0 ? cells : rangeAspect(shift, showsValues);
  return [...categoryAspect(shift, rows, showsValues), ...cells];
}
function valueMove(shift, rows, threshold, showsValues) {
  const { column, changed, before, after } = shift;
  if (before.nulls === rows.before || after.nulls === rows.after) return [];
  const aspects = aspectsOf(shift, rows, showsValues);
  const reaching = (least) => aspects.find(({ size }) => size >= least);
  const told = reaching(Math.max(threshold, NOTABLE)) ?? reaching(threshold) ?? aspects[0];
  return told ? [{ kind: "value-shift", column: column.name, ...told, isSideEffect: changed === 0 }] : [];
}
function nullMove({ column, before, after, flipped }, rows) {
  if (rows.before === 0 || rows.after === 0) return [];
  const [was, now] = [before.nulls / rows.before, after.nulls / rows.after];
  const size = Math.max(Math.abs(now - was), flipped / rows.before);
  if (size === 0) return [];
  const message = was === now ? `\`${column.name}\` is NULL in other rows than on the base: ${(0, import_findings_phrases_shared.rowsOf)(flipped, rows.before)} differ.` : `\`${column.name}\` is NULL in ${(0, import_findings_phrases_shared.rowsOf)(after.nulls, rows.after)}, against ${(0, import_findings_phrases_shared.percent)(was)} on the base.`;
  return [{ kind: "null-rate", column: column.name, size, message, isSideEffect: flipped === 0 }];
}
function figuresOf(shift, rows, showsValues) {
  const { column, role, before, after } = shift;
  const show = (text) => (0, import_findings_rows_layout_shared.isNumber)(column) && text !== null ? (0, import_findings_phrases_shared.figure)(text) : text;
  const values = [
    [role === "rate" ? "average" : "sum", ...totalsOf(shift, rows)],
    ["minimum", before.least, after.least],
    ["maximum", before.greatest, after.greatest]
  ];
  return [
    { column: column.name, measure: "NULLs", base: String(before.nulls), head: String(after.nulls) },
    ...(showsValues && role !== "identifier" ? values : []).map(([measure2, base, head]) => ({
      column: column.name,
      measure: measure2,
      base: show(base),
      head: show(head)
    }))
  ].filter(({ base, head }) => base !== head);
}
function onlyDropsLimit(before, after) {
  const texts = ["text", "character varying"];
  return texts.includes(before.bareType) && texts.includes(after.type);
}
function columnAdded(name) {
  return { kind: "column-added", column: name, level: "info", message: `The column \`${name}\` is new.` };
}
function columnRenamed({ from, to, isEdited: isEdited2 }) {
  const message = `The column \`${from}\` is now named \`${to}\`${isEdited2 ? ", and is worked out in another way" : ""}. Its values are compared across the rename.`;
  return { kind: "column-renamed", column: to, former_column: from, level: "warn", message, breaksReaders: true };
}
function mayHaveRenames(before, after) {
  const [was, now] = [before, after].map(({ columns }) => columns.map(({ name }) => name));
  const all = new Set([was, now].flat()).size;
  return all > before.columns.length && all > after.columns.length;
}
function shapeMoves(before, after, database) {
  const [was, now] = [before, after].map(({ columns }) => new Map(columns.map((column) => [column.name, column])));
  const removed = before.columns.filter(({ name }) => !now?.has(name)).map(
    ({ name }) => ({
      kind: "column-removed",
      column: name,
      level: "warn",
      message: `The column \`${name}\` is gone.`,
      breaksReaders: true
    })
  );
  const others = after.columns.flatMap((column) => {
    const { name } = column;
    const earlier = was?.get(name);
    if (!earlier) return [columnAdded(name)];
    const [oldType, type] = [earlier, column].map((one) => (0, import_run_translation_type_names_shared.typeNameIn)(database, one));
    if (oldType === type) return [];
    const message = `\`${name}\` is now \`${type}\`, and was \`${oldType}\`.`;
    const isDigits = (0, import_run_session_shared.isTranslating)(database) && oldType?.split("(")[0] === type?.split("(")[0] && !column.remembered;
    const level = isDigits || onlyDropsLimit(earlier, column) ? "info" : "warn";
    return [{ kind: "column-retyped", column: name, level, message }];
  });
  return [...removed, ...others];
}
function countMove({ before, after }, { byKey }) {
  if (before !== after) {
    const size = shareOf(after - before, before);
    const by = before === 0 ? "" : `: ${(0, import_findings_phrases_shared.percent)(size)} ${after > before ? "more" : "fewer"}`;
    const message2 = `It has ${(0, import_words_shared.counted)(after, "row")}, against ${(0, import_words_shared.number)(before)} on the base${by}.`;
    return [{ kind: "row-count", size: Math.max(size, shareOf(byKey?.removed ?? 0, before)), message: message2 }];
  }
  if (!byKey || byKey.removed === 0) return [];
  const message = `By ${(0, import_findings_phrases_shared.quoted)(byKey.key)}, ${(0, import_findings_phrases_shared.rowsOf)(byKey.removed, before)} gave way to as many others.`;
  return [{ kind: "row-count", size: byKey.removed / before, message }];
}
function deltaMoves(rows, delta, settings, showsValues) {
  const { fanOut, regrouped, shifts } = delta;
  const moves = countMove(rows, delta);
  if (fanOut) {
    const message = `${(0, import_findings_phrases_shared.quoted)(fanOut.key)} was unique, and now repeats in ${(0, import_findings_phrases_shared.rowsOf)(fanOut.repeats, rows.after)}.`;
    moves.unshift({
      kind: "fan-out",
      size: shareOf(fanOut.repeats, rows.before),
      message,
      breaksReaders: fanOut.isGrain
    });
  }
  if (regrouped > 0) {
    const message = `The columns hold the same values, but put together differently in ${(0, import_findings_phrases_shared.rowsOf)(regrouped, rows.before)}.`;
    moves.push({ kind: "value-shift", size: regrouped / rows.before, message });
  }
  const threshold = settings.thresholdOf("value-shift");
  const isLabel = ({ role }) => Number(role === "identifier");
  const ofColumns = shifts.toSorted((left, right) => isLabel(left) - isLabel(right)).flatMap((shift) => [...nullMove(shift, rows), ...valueMove(shift, rows, threshold, showsValues)]);
  const rank = ({ isSideEffect, kind }) => isSideEffect ? kind === "null-rate" ? 2 : 1 : 0;
  return [...moves, ...ofColumns.toSorted((left, right) => rank(left) - rank(right))];
}
function rowMoves(measurement, settings, showsValues) {
  const { rows, delta } = measurement;
  if (!delta) return [];
  const moves = deltaMoves(rows, delta, settings, showsValues);
  const warns2 = ({ kind, size }) => size > 0 && size * (1 + 1e-9) >= settings.thresholdOf(kind);
  const told = moves.filter((move2) => !move2.isSideEffect || warns2(move2) && move2.size >= NOTABLE);
  if (told.length === 0) {
    const changed = Math.max(delta.gone, delta.come);
    const message = `Values change in ${(0, import_findings_phrases_shared.rowsOf)(changed, rows.before)}.`;
    told.push({ kind: "value-shift", size: shareOf(changed, rows.before), message });
  }
  return told.map((move2) => ({ ...move2, level: warns2(move2) ? "warn" : "info" }));
}
function describe(database, full, reached, { rows, delta }, history = 0) {
  const shape = shapeMoves(full, reached, database);
  const columns = (kind) => shape.flatMap((move2) => move2.kind === kind && move2.level === "warn" ? move2.column ?? [] : []);
  const [missing, retyped] = [columns("column-removed"), columns("column-retyped")];
  const stale = delta?.shifts.filter(({ changed, flipped }) => changed + flipped > 0).map(({ column }) => column.name) ?? [];
  const { gone = 0, come = 0 } = delta ?? {};
  const [unlike, surplus] = [Math.min(gone, come), delta ? rows.after - rows.before : 0];
  const of = `(${(0, import_words_shared.number)(rows.after)}, where a full build has ${(0, import_words_shared.number)(rows.before)})`;
  const differences2 = [
    missing.length > 0 && `never gets ${(0, import_findings_phrases_shared.quoted)(missing)}`,
    retyped.length > 0 && `keeps the old type of ${(0, import_findings_phrases_shared.quoted)(retyped)}`,
    surplus > 0 && `has ${(0, import_words_shared.counted)(surplus, "row")} too many ${of}`,
    surplus < 0 && `lacks ${(0, import_words_shared.counted)(-surplus, "row")} ${of}`,
    unlike > 0 && `differs from a full build in ${(0, import_words_shared.counted)(unlike, "row")}${stale.length > 0 ? `, in ${(0, import_findings_phrases_shared.quoted)(stale)}` : ""}`
  ].filter((part) => typeof part === "string");
  if (differences2.length === 0) return void 0;
  return { differences: differences2, size: gone + come, surplus, history, stale, hasSameColumns: shape.length === 0 };
}
async function distinctSurplus(connection, full, reached) {
  const count = ({ sql }) => `(select count(distinct row(stored.*)::text) from ${sql} stored)`;
  return Number((await (0, import_findings_rows_tables_shared.firstRow)(connection, `select greatest(0, ${count(reached)} - ${count(full)})`))[0]);
}
function driftMeter(context, runner) {
  const { project, invocation } = runner.compiler;
  const { startedAt } = invocation;
  const { database } = runner.warehouse;
  const controls = new Controls(context.replayer, startedAt);
  const sqlOf2 = (id) => (0, import_run_outcome_shared.postgresSqlOf)(runner.outcomes.get(id) ?? context.head.outcomes.get(id));
  async function driftOf(connection, node, fullName) {
    const { compared } = (0, import_findings_context_shared.settingsFor)(context, node);
    const full = compared(await (0, import_findings_rows_tables_shared.describeTable)(connection, fullName));
    const reached = compared(await (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_run_warehouse_shared.sqlName)(node.relation)));
    const [left, right] = await (0, import_findings_rows_tables_shared.digest)(connection, [full, reached], startedAt);
    if (left?.hash === right?.hash) return void 0;
    const query = await context.trees.of(sqlOf2(node.id));
    const unsteady = query ? await controls.unsteady(connection, query) : [];
    if (unsteady === "rows")
      return describe(database, full, reached, { rows: { before: left?.rows ?? 0, after: right?.rows ?? 0 } });
    const keys = (0, import_findings_keys_shared.declaredKeys)(project, node);
    const measurement = await measure(connection, {
      before: (0, import_findings_rows_tables_shared.narrowed)(full, (name) => !unsteady.includes(name)),
      after: reached,
      startedAt,
      keys,
      showsValues: false
    });
    const { rows, delta } = measurement;
    const repeatsKey = keys.some((key) => key.join() === delta?.fanOut?.key.join());
    const mayHoldHistory = rows.after > rows.before && !repeatsKey;
    return describe(
      database,
      full,
      reached,
      measurement,
      mayHoldHistory ? await distinctSurplus(connection, full, reached) : 0
    );
  }
  return async (node, full) => {
    const drift = await (0, import_database_refusals_shared.orRefusal)((0, import_findings_context_shared.withScratch)(database, (connection) => driftOf(connection, node, full)));
    return drift instanceof import_database_errors_shared.SqlError ? void 0 : drift;
  };
}
var HOURS = { hour: 1, day: 24, month: 730, year: 8760 };
function withRecentBegin(model, now) {
  if (!(0, import_run_data_test_shared.isMicrobatch)(model)) return model;
  const config = model.config.copy();
  config.set("begin", new Date(now.getTime() - 36e5).toISOString());
  return { ...model, config };
}
function windowOf(model) {
  const [size, lookback] = [(0, import_project_config_shared.configText)(model, "batch_size") ?? "", Number((0, import_project_config_shared.configText)(model, "lookback"))];
  const begin = (0, import_project_config_shared.configText)(model, "begin")?.slice(0, 10) ?? "";
  return { hours: (HOURS[size] ?? 0) * lookback, words: (0, import_words_shared.counted)(lookback, size), begin };
}
function narrowedBatches(head, model, base, before) {
  if (!(0, import_run_data_test_shared.isMicrobatch)(model) || !(0, import_run_data_test_shared.isMicrobatch)(before)) return [];
  const [now, was] = [windowOf(model), windowOf(before)];
  const losses = [];
  if (now.hours < was.hours)
    losses.push(
      `A run looks back ${now.words}, and no longer ${was.words}, so rows that come later than that are lost.`
    );
  if (now.begin > was.begin)
    losses.push(`\`begin\` moves from ${was.begin} to ${now.begin}, so a full refresh drops the rows in between.`);
  for (const input of (0, import_project_inputs_shared.inputsOf)(head, model).relations) {
    const [time, former] = [input, base.nodes.get(input.id)].map((node) => node && (0, import_project_config_shared.configText)(node, "event_time"));
    if (time !== void 0 && former !== void 0 && time.toLowerCase() !== former.toLowerCase())
      losses.push(
        `Batches take the rows of \`${(0, import_project_nodes_shared.displayName)(input)}\` by \`${time}\`, and no longer by \`${former}\`, so a run misses those that are recent only by \`${former}\`.`
      );
  }
  return losses;
}
var MOST_SINGLE_COLUMNS = 24;
var TIME_OF_LOAD = /(?<!up|down)load|sync|ingest|extract/i;
var TIME_OF_CREATION = /creat|insert/i;
function definitionOf(model, sql) {
  return `${sql}
${(0, import_jinja_access_shared.repr)(model.config)}`;
}
var namesOf2 = (columns) => columns.map(({ name }) => name);
function stampsOf(model, { node, columns }) {
  const times = columns.filter(isTime);
  const named = times.filter((column) => isTimeOfChange(column) || TIME_OF_LOAD.test(column.name));
  if ((0, import_run_data_test_shared.isMicrobatch)(model))
    return [...namesOf2(named), ...namesOf2(times).filter((name) => name === (0, import_project_config_shared.configText)(node, "event_time"))];
  const goesByTime = model.kind === "snapshot" && (0, import_project_config_shared.configText)(model, "updated_at") !== void 0;
  return namesOf2(goesByTime && named.length === 0 ? times : named);
}
function rewriting(model, input) {
  if (!input.columns.some((column) => isTime(column) && isTimeOfChange(column))) return void 0;
  return { input: input.node, changed: [], deletes: false, stamps: stampsOf(model, input), sparedBy: [] };
}
function deletion({ node }) {
  return { input: node, changed: [], deletes: true, stamps: [], sparedBy: [] };
}
function planRevisions(model, input, definitions) {
  const shift = (name) => Math.sign(mentions(definitions.head, name) - mentions(definitions.base, name));
  const surelyChanges = model.kind === "snapshot" || rewriting(model, input) !== void 0;
  const stamps = stampsOf(model, input).filter((name) => surelyChanges || shift(name) >= 0);
  const sparesLatest = model.kind === "model" && stamps.length === 0;
  const sparedBy = sparesLatest ? [...namesOf2(input.columns.filter(isTime)), ...input.keys] : [];
  const mutable = input.columns.filter(
    (column) => ![...stamps, ...sparedBy, ...input.keys].includes(column.name) && !(isTime(column) && TIME_OF_CREATION.test(column.name))
  );
  const named = (sign) => namesOf2(mutable).filter((name) => shift(name) === sign);
  const less = named(-1);
  const singles = less.slice(0, MOST_SINGLE_COLUMNS).map((name) => [name]);
  const groups = [...singles, less.slice(MOST_SINGLE_COLUMNS), named(1), named(0)].filter(({ length }) => length > 0);
  if (model.kind === "model" && stamps.length > 0) groups.push([]);
  return [
    ...groups.map((changed) => ({ input: input.node, changed, deletes: false, stamps, sparedBy })),
    // A model learns of a deletion from the rows beside it, as when an order's remaining lines are written again.
    { ...deletion(input), stamps: model.kind === "model" ? stamps : [], sparedBy }
  ];
}
var MOST_TIMES = 2;
var KEY_TYPES = ["smallint", "integer", "bigint", "numeric", "text", "character varying", "uuid"];
var KEY_NAME = /(^|_)(id|key|uuid|number|no)$/i;
var goesBy = ({ first, later }, { name }) => mentions(later, name) > mentions(first, name);
async function ownKeys({ database }, { node, columns, keys }) {
  const candidates = columns.filter(
    (column) => KEY_TYPES.includes(column.bareType) && !isTime(column) && (keys.includes(column.name) || KEY_NAME.test(column.name))
  );
  if (candidates.length === 0) return [];
  const tests = candidates.map(({ name }) => `count(distinct ${(0, import_sql_quoting_shared.quoteName)(name)}) = count(*)`);
  const answer = await (0, import_database_refusals_shared.orRefusal)(
    database.withConnection(
      (connection) => (0, import_findings_rows_tables_shared.firstRow)(connection, `select ${(0, import_findings_rows_tables_shared.packed)(tests)} from ${(0, import_run_warehouse_shared.sqlName)(node.relation)}`)
    )
  );
  const answers = answer instanceof import_database_errors_shared.SqlError ? [] : (0, import_findings_rows_tables_shared.unpacked)(answer[0]);
  const unique = candidates.filter((_, place) => answers[place] === "true").map(({ name }) => name);
  const declared = unique.filter((name) => keys.includes(name));
  return declared.length > 0 ? declared : unique.slice(0, 1);
}
async function planArrivals(base, input, runs) {
  const times = input.columns.filter(isTime);
  const stamps = stampsOf(base.model, input);
  const isLate = (time) => goesBy(runs.head, time) && (!stamps.includes(time.name) || goesBy(runs.base, time));
  const late = times.filter(isLate).slice(0, MOST_TIMES);
  const keys = late.length > 0 ? await ownKeys(base, input) : [];
  const arrivals = late.map(
    ({ name }) => ({
      kind: "late",
      input: input.node,
      time: name,
      keys,
      stamps: stamps.filter((stamp2) => stamp2 !== name)
    })
  );
  const mayRepeat = input.node.kind !== "seed" && (0, import_findings_keys_shared.declaredKeys)(base.runner.compiler.project, input.node).length === 0;
  return mayRepeat ? [...arrivals, { kind: "repeated", input: input.node, stamps }] : arrivals;
}
var NUMBERS = ["smallint", "integer", "bigint", "numeric", "real", "double precision"];
function inventedValue(column) {
  const name = (0, import_sql_quoting_shared.quoteName)(column.name);
  if (NUMBERS.includes(column.bareType)) return `case when ${name} = 0 then 1 else 0 end`;
  if (column.bareType === "boolean") return `${name} is not true`;
  if (column.bareType === "date") return `coalesce(${name}, current_date) - 1`;
  if (isTime(column)) return stored(column, `coalesce(${sortable(column)}, current_date) - interval '1 day'`);
  const isText = ["text", "character varying"].includes(column.bareType);
  return isText ? `case when ${name} = 'x' then 'y' else 'x' end` : name;
}
function nextValue(column) {
  const name = (0, import_sql_quoting_shared.quoteName)(column.name);
  const [order, next] = [`order by ${name}::text`, "groups between 1 following and 1 following"];
  return `case when count(*) over (${order} ${next}) > 0 then first_value(${name}) over (${order} ${next})
    when rank() over (${order}) > 1 then first_value(${name}) over (${order}) else ${inventedValue(column)} end`;
}
function stampedValue(column, moment, latest2 = `max(${sortable(column)}) over ()`) {
  const time = (0, import_sql_quoting_shared.quoteText)(moment.toISOString());
  if (column.bareType === "date") return `greatest(${time}::date, ${latest2} + 1)`;
  const stamp2 = `greatest(${time}::timestamptz, ${latest2} + interval '1 minute')
    - dense_rank() over (order by ${sortable(column)} desc) * interval '1 microsecond'`;
  return stored(column, stamp2);
}
function revisedRows({ changed, deletes, stamps, sparedBy }, table, moment) {
  const isSpared = [
    "false",
    ...sparedBy.map((name) => `rank() over (order by ${(0, import_sql_quoting_shared.quoteName)(name)} desc nulls last) = 1`)
  ];
  const revised = (column) => {
    const name = (0, import_sql_quoting_shared.quoteName)(column.name);
    if (stamps.includes(column.name)) return stampedValue(column, moment);
    return changed.includes(column.name) ? `case when dbt_gate_spared then ${name} else ${nextValue(column)} end` : name;
  };
  return `select ${table.columns.map(revised)} from (
      select *, ${isSpared.join(" or ")} as dbt_gate_spared, row_number() over (order by row(input.*)::text) as dbt_gate_place
      from ${table.sql} input) numbered
    where ${deletes ? "dbt_gate_spared or dbt_gate_place % 2 = 0" : "true"}`;
}
var COPIED = 4;
var upTo = (count, unit) => Array.from({ length: count }, (_, step) => (step + 1) * unit);
var DAYS_LATE = [...upTo(100, DAY), ...[120, 180, 270, 365, 730].map((days) => days * DAY)];
var HOURS_LATE = [...[1, 5, 10, 15, 30, 45].map((minutes) => minutes * 60), ...upTo(48, 3600)];
function latenesses({ bareType }, hasKeys) {
  const late = bareType === "date" ? DAYS_LATE : [.../* @__PURE__ */ new Set([...HOURS_LATE, ...DAYS_LATE])].map((round) => round - Math.min(round / 2, 600));
  return hasKeys ? [0, ...late] : late;
}
function newKey({ name, bareType }, table) {
  const [value, place] = [(0, import_sql_quoting_shared.quoteName)(name), "row_number() over (order by dbt_gate_lateness, dbt_gate_place)"];
  if (bareType === "uuid") return `md5(${place}::text)::uuid`;
  if (!["text", "character varying"].includes(bareType)) return `(select max(${value}) from ${table}) + ${place}`;
  return `(select max(${value}) from ${table}) || lpad(${place}::text, 3, '0')`;
}
function latest({ sql, columns }, first) {
  const order = [...first ? [first] : [], ...columns.filter(isTime)].map(
    (time) => `${sortable(time)} desc nulls last`
  );
  const keys = [...order, "row(input.*)::text"];
  return `(select *, row_number() over (order by ${keys}) as dbt_gate_place from ${sql} input order by dbt_gate_place limit ${COPIED}) copied`;
}
function lateRows({ time, keys, stamps }, table, moment) {
  const anchor = table.columns.find(({ name }) => name === time);
  if (!anchor) return `select * from ${table.sql} limit 0`;
  const seconds = `extract(epoch from (select max(${sortable(anchor)}) from ${table.sql})::timestamptz - ${sortable(anchor)}::timestamptz) - dbt_gate_lateness`;
  const cell = (column) => {
    if (keys.includes(column.name)) return newKey(column, table.sql);
    if (stamps.includes(column.name)) return stamp(column, table, moment);
    return shifted(column, seconds, `round((${seconds}) / ${DAY})`);
  };
  return `select ${table.columns.map(cell)} from ${latest(table, anchor)}
    cross join unnest(array[${latenesses(anchor, keys.length > 0)}]) dbt_gate_lateness where ${(0, import_sql_quoting_shared.quoteName)(time)} is not null`;
}
function stamp(column, { sql }, moment) {
  return stampedValue(column, moment, `(select max(${sortable(column)}) from ${sql})`);
}
function repeatedRows({ stamps }, table, moment) {
  const cell = (column) => stamps.includes(column.name) ? stamp(column, table, moment) : (0, import_sql_quoting_shared.quoteName)(column.name);
  return `select ${table.columns.map(cell)} from ${latest(table)} cross join generate_series(1, 2) dbt_gate_delivery`;
}
function rowsAfter(arrival, table, moment) {
  const added = arrival.kind === "late" ? lateRows(arrival, table, moment) : repeatedRows(arrival, table, moment);
  return `table ${table.sql} union all (${added})`;
}
async function respond(rehearsal, change, moment) {
  const inputs = tablesRead(rehearsal);
  const input = inputs.find(({ id }) => id === change.input.id);
  if (!input) return void 0;
  const { columns } = await rehearsal.database.withConnection(
    (connection) => (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_run_warehouse_shared.sqlName)(input.relation))
  );
  const rows = (sql) => change.kind ? rowsAfter(change, { sql, columns }, moment) : revisedRows(change, { sql, columns }, moment);
  const run = () => rehearsal.overLaterInput(
    input,
    rows,
    (rehearsed, earlier) => responseOf(rehearsal, rehearsed, earlier),
    change.kind !== "repeated"
  );
  const time = columns.find(({ name }) => name === change.recentBy);
  return time ? inThePresent(rehearsal, inputs, { input, time }, moment, run) : run();
}
function responseOf({ database, model }, rehearsed, earlier) {
  return database.withConnection(async (connection) => {
    const reached = await (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_run_warehouse_shared.sqlName)(model.relation));
    const texts = (table) => `select row(stored.*)::text from ${table} stored`;
    const queries = [texts(earlier), `${texts(earlier)} except all ${texts(reached.sql)}`, texts(reached.sql)];
    const counts = await (0, import_findings_rows_tables_shared.firstRow)(connection, `select ${queries.map((sql) => `(select count(*) from (${sql}) rows)`)}`);
    const [before = 0, closed = 0, after = 0] = counts.map(Number);
    const names = reached.columns.map(({ name }) => name);
    return { ...rehearsed, rows: before, closed, added: after - before, columns: names };
  });
}
function recordsLess(head, base) {
  const isLess = (count) => head[count] < base[count] && (head[count] === 0 || head.rows === base.rows);
  return head.rows > 0 && (isLess("closed") || isLess("added"));
}
function lagsMore(head, base) {
  if (!head.drift) return false;
  const { stale, surplus, size } = head.drift;
  const isOnlyInNewColumns = surplus === 0 && stale.length > 0 && !stale.some((name) => base.columns.includes(name));
  if (isOnlyInNewColumns) return false;
  if (!base.drift) return true;
  if (head.rows !== base.rows) return false;
  const staleBefore = base.drift.stale;
  const isNewlyStale = (name) => base.columns.includes(name) && !staleBefore.includes(name);
  return size > base.drift.size || size === base.drift.size && surplus === base.drift.surplus && stale.some(isNewlyStale);
}
function fallsBehind({ model }, head, base) {
  if (!base) return !isSound(head);
  if (base.outcome.status !== "success") return false;
  if (head.outcome.status !== "success") return true;
  return model.kind === "snapshot" ? recordsLess(head, base) : lagsMore(head, base);
}
function describeLag(head, base, showsValues) {
  if (head.outcome.status !== "success" || head.drift || !base)
    return `${describeResult(head, showsValues)} The base keeps up${base?.drift ? " better" : ""}.`;
  return `the snapshot closes ${(0, import_words_shared.counted)(head.closed, "version")} and adds ${(0, import_words_shared.number)(head.added)}, where the base's closes ${(0, import_words_shared.number)(base.closed)} and adds ${(0, import_words_shared.number)(base.added)}.`;
}
var MOST_ORDERS2 = 3;
async function overOldRun(rehearsal) {
  const rows = await rehearsal.database.withConnection(async (connection) => {
    const { sql, columns } = await (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_run_warehouse_shared.sqlName)(rehearsal.model.relation));
    const times = columns.filter(isTime);
    if (times.length === 0) return void 0;
    const tests = times.map((time) => {
      const [first, last] = [`min(${sortable(time)})`, `max(${sortable(time)})`];
      return `${first}::date = ${last}::date and ${last}::date between current_date - 31 and current_date + 31`;
    });
    const answers = (0, import_findings_rows_tables_shared.unpacked)((await (0, import_findings_rows_tables_shared.firstRow)(connection, `select ${(0, import_findings_rows_tables_shared.packed)(tests)} from ${sql}`))[0]);
    const ofRun = times.filter((_, index) => answers[index] === "true");
    const aged = (column) => ofRun.includes(column) ? shifted(column, -LONG_AGO, -LONG_AGO / DAY) : (0, import_sql_quoting_shared.quoteName)(column.name);
    return ofRun.length > 0 ? (table) => `select ${columns.map(aged)} from ${table}` : void 0;
  });
  return rows && rehearsal.overOwnTable(rows);
}
async function accumulations(base, inputs, moment) {
  const found = [{ holds: "the rows of earlier runs", rehearse: overOldRun }];
  for (const input of inputs) {
    const rewritten2 = rewriting(base.model, input);
    if (rewritten2)
      found.push({
        holds: "earlier states of rows that changed",
        rehearse: (side) => respond(side, rewritten2, moment)
      });
    if (base.model.config.get("full_refresh") === false)
      found.push({ holds: "rows that its input has lost", rehearse: (side) => respond(side, deletion(input), moment) });
  }
  await base.database.withConnection(async (connection) => {
    const sql = base.runner.outcomes.get(base.model.id)?.sql ?? "";
    const orders = await arrivalOrders(connection, tablesRead(base), { full: "", incremental: sql });
    for (const order of orders.slice(0, MOST_ORDERS2)) {
      const cut = (await latestCuts(connection, order)).at(-1);
      if (cut) found.push({ holds: "the rows of earlier runs", rehearse: (side) => rehearseFrom(side, cut) });
    }
  });
  return found;
}
var historyIn = (rehearsed) => typeof rehearsed === "object" && rehearsed.outcome.status === "success" ? rehearsed.drift?.history ?? 0 : void 0;
async function findHistory(base, inputs, moment) {
  const found = [];
  for (const accumulation of await accumulations(base, inputs, moment))
    if (historyIn(await accumulation.rehearse(base))) found.push(accumulation);
  return found;
}
async function firstLost(head, history) {
  for (const accumulation of history) if (historyIn(await accumulation.rehearse(head)) === 0) return accumulation;
  return void 0;
}
var hasEffect = ({ closed, added }) => closed > 0 || added !== 0;
async function sharedInputs(rehearsal) {
  const { database, runner, model } = rehearsal;
  const inputs = [];
  for (const node of tablesRead(rehearsal)) {
    const { columns } = await database.withConnection(
      (connection) => (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_run_warehouse_shared.sqlName)(node.relation))
    );
    const declared = [node, model].flatMap((owner) => (0, import_findings_keys_shared.declaredKeys)(runner.compiler.project, owner).flat());
    const keys = columns.map(({ name }) => name).filter((name) => name === "id" || declared.includes(name));
    inputs.push({ node, columns, keys });
  }
  return inputs;
}
async function takenIn(base, arrival, moment) {
  for (const recentBy of arrival.kind === "late" ? [arrival.time, void 0] : [void 0]) {
    const change = { ...arrival, recentBy };
    const response = await respond(base, change, moment);
    if (!response) continue;
    const isTaken = arrival.kind === "late" ? hasEffect(response) : isSound(response) && response.added === 0;
    return isTaken ? [change, response] : void 0;
  }
  return void 0;
}
async function standardOf(base, head, moment) {
  const { model } = base;
  const inputs = await sharedInputs(base);
  const responses = /* @__PURE__ */ new Map();
  const hasFilter = model.kind === "model" && !(0, import_run_data_test_shared.isMicrobatch)(model);
  if (head) {
    const definitions = { base: definitionOf(model, (await base.overOwnTable())?.outcome.sql ?? ""), head: head.later };
    for (const revision of inputs.flatMap((input) => planRevisions(model, input, definitions))) {
      const response = await respond(base, revision, moment);
      if (response && hasEffect(response)) responses.set(revision, response);
    }
    const runs = { base: { first: base.runner.outcomes.get(model.id)?.sql ?? "", later: definitions.base }, head };
    for (const input of hasFilter ? inputs : [])
      for (const arrival of await planArrivals(base, input, runs)) {
        const taken = await takenIn(base, arrival, moment);
        if (taken) responses.set(...taken);
      }
  }
  const watermarkOf = ({ columns }) => columns.find((column) => head && isTime(column) && goesBy(head, column))?.name;
  const watermarks = new Map(inputs.map((input) => [input.node.id, watermarkOf(input)]));
  return { responses, watermarks, history: hasFilter ? await findHistory(base, inputs, moment) : [] };
}
async function standardOfTable(head) {
  const { columns } = await head.database.withConnection(
    (connection) => (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_run_warehouse_shared.sqlName)(head.model.relation))
  );
  const revisions = (await sharedInputs(head)).flatMap((input) => {
    const stored2 = input.columns.filter((column) => columns.some(({ name }) => name === column.name));
    return rewriting(head.model, { ...input, columns: stored2 }) ? rewriting(head.model, input) ?? [] : [];
  });
  return { responses: new Map(revisions.map((revision) => [revision, void 0])), history: [] };
}
async function firstRegression(head, standard, moment, showsValues) {
  const lost = await firstLost(head, standard.history);
  if (lost)
    return `The base's table keeps ${lost.holds}, which no rebuild gives back. The head's runs no longer keep them.`;
  for (const [change, ofBase] of standard.responses) {
    const response = await respond(head, change, moment);
    if (!response || !fallsBehind(head, response, ofBase)) continue;
    const dayLater = change.kind === "late" ? void 0 : await respond(head, change, new Date(moment.getTime() - DAY * 1e3));
    if (dayLater && !fallsBehind(head, dayLater, ofBase)) continue;
    const recentBy = change.recentBy === void 0 ? standard.watermarks?.get(change.input.id) : void 0;
    const recent = recentBy === void 0 ? void 0 : await respond(head, { ...change, recentBy }, moment);
    if (recent && !fallsBehind(head, recent, ofBase)) continue;
    return `After ${describeChange(change)}, ${describeLag(response, ofBase, showsValues)}`;
  }
  return void 0;
}
function rehearsalOf(context, runner, model) {
  const driftOf = model.kind === "snapshot" ? async () => void 0 : driftMeter(context, runner);
  return new Rehearsal(runner, withRecentBegin(model, runner.compiler.invocation.startedAt), driftOf);
}
function predecessorOf(context, node) {
  const isReplaced = (old) => old.kind === "snapshot" && !context.head.compiler.project.nodes.has(old.id) && (old.name === node.name || (0, import_run_warehouse_shared.sqlName)(old.relation) === (0, import_run_warehouse_shared.sqlName)(node.relation));
  return (0, import_findings_context_shared.counterpartOf)(context, node) ?? [...context.base?.project.nodes.values() ?? []].find(isReplaced);
}
async function findRegressions(context, nodes, secondRuns, isUnaltered) {
  const { head, base, showsValues } = context;
  if (!base) return [];
  const moment = new Date(head.compiler.invocation.startedAt.getTime() - 1e3);
  const findings = [];
  const standards = /* @__PURE__ */ new Map();
  const onBase = /* @__PURE__ */ new Map();
  const continuing = /* @__PURE__ */ new Map();
  for (const node of nodes) {
    const before = predecessorOf(context, node);
    if (!before || !(0, import_project_nodes_shared.isBuilt)(before)) continue;
    for (const loss of narrowedBatches(head.compiler.project, node, base.project, before))
      findings.push(driftFinding(node, true, loss));
    if (!(0, import_findings_context_shared.isEdited)(context, node)) continue;
    const sql = secondRuns.get(node);
    const continues = runsIncrementally(node) && node.kind === before.kind && (0, import_run_warehouse_shared.sqlName)(node.relation) === (0, import_run_warehouse_shared.sqlName)(before.relation);
    if (continues && (sql === void 0 || isUnaltered(node.id))) continue;
    if (continues)
      continuing.set(node, { first: head.outcomes.get(node.id)?.sql ?? "", later: definitionOf(node, sql ?? "") });
    if (before.kind === "snapshot" && !continues)
      findings.push(historyLeft(node, before, "earlier versions of its rows"));
    else if (runsIncrementally(before)) {
      if (base.tableOf(before.id) && (!continues || (0, import_run_data_test_shared.isMicrobatch)(node) === (0, import_run_data_test_shared.isMicrobatch)(before)))
        onBase.set(node, before);
    } else if (continues && !(0, import_run_data_test_shared.isMicrobatch)(node))
      standards.set(node, await standardOfTable(rehearsalOf(context, head, node)));
  }
  if (onBase.size > 0) {
    await base.inPlace(async () => {
      for (const [node, before] of onBase)
        standards.set(node, await standardOf(rehearsalOf(context, base.runner, before), continuing.get(node), moment));
    });
  }
  for (const [node, standard] of standards) {
    const [before, [kept]] = [onBase.get(node), standard.history];
    if (continuing.has(node)) {
      const message = await firstRegression(rehearsalOf(context, head, node), standard, moment, showsValues);
      if (message) findings.push(driftFinding(node, true, message));
    } else if (before && kept) findings.push(historyLeft(node, before, kept.holds));
  }
  return findings;
}
function tableFound(context, model) {
  const before = (0, import_findings_context_shared.counterpartOf)(context, model);
  if (before?.kind !== model.kind || (0, import_run_warehouse_shared.sqlName)(before.relation) !== (0, import_run_warehouse_shared.sqlName)(model.relation)) return void 0;
  const isTable = ["table", "incremental", "snapshot"].includes((0, import_project_config_shared.configText)(before, "materialized") ?? "");
  return isTable ? context.base?.tableOf(before.id) : void 0;
}
async function blame(context, shortfalls) {
  const { base, showsValues } = context;
  const onBase = /* @__PURE__ */ new Map();
  for (const model of shortfalls.keys()) {
    const before = (0, import_findings_context_shared.counterpartOf)(context, model);
    if (runsIncrementally(before) && base?.tableOf(before.id))
      onBase.set(model, new Rehearsal(base.runner, before, driftMeter(context, base.runner)));
  }
  const work = async () => {
    const findings = [];
    for (const [model, own] of shortfalls)
      findings.push(...await blameShortfalls(model, own, onBase.get(model), showsValues));
    return findings;
  };
  return base && onBase.size > 0 ? base.inPlace(work) : work();
}
async function rehearseIncrementals(context, built, originOf, isUnaltered) {
  const { head, showsValues } = context;
  const driftOf = driftMeter(context, head);
  const findings = [];
  const failing = /* @__PURE__ */ new Map();
  const shortfalls = /* @__PURE__ */ new Map();
  const nodes = built.filter((node) => node.kind === "model" || node.kind === "snapshot");
  const secondRuns = /* @__PURE__ */ new Map();
  for (const model of nodes.filter(runsIncrementally)) {
    const rehearsal = new Rehearsal(head, model, driftOf);
    const again = await rehearsal.overOwnTable();
    if (!again) continue;
    if (again.outcome.status !== "success") {
      failing.set(model, again.outcome);
      continue;
    }
    secondRuns.set(model, again.outcome.sql ?? "");
    const hasEditedFilter = model.kind === "model" && !(0, import_run_data_test_shared.isMicrobatch)(model) && (0, import_findings_context_shared.isEdited)(context, model);
    let found = [];
    if (again.drift) found = [{ start: { kind: "own-table" }, rehearsed: again, isFault: true }];
    else if (hasEditedFilter) found = await findShortfalls(rehearsal, again.outcome.sql ?? "");
    if (found.length > 0) shortfalls.set(model, found);
    const [baseTable, origin] = [tableFound(context, model), originOf(model.id)];
    if (baseTable === void 0) continue;
    const cause = origin && (origin.isData ? "data" : "code");
    const deployment = { baseTable, cause, driftsAnyway: again.drift !== void 0, showsValues };
    const deploy = model.kind === "snapshot" ? deploySnapshot : deployModel;
    findings.push(...await deploy(rehearsal, deployment, driftOf));
  }
  findings.push(...await blame(context, shortfalls));
  const warned = new Set(findings.filter(({ level }) => level === "warn").map(({ node }) => node));
  const unwarned = nodes.filter(({ id }) => !warned.has(id));
  return { findings: [...findings, ...await findRegressions(context, unwarned, secondRuns, isUnaltered)], failing };
}
var ROW_KINDS = ["row-count", "fan-out", "null-rate", "value-shift"];
var OutputFindings = class {
  constructor(project, changes, showsValues) {
    this.project = project;
    this.changes = changes;
    this.showsValues = showsValues;
  }
  project;
  changes;
  showsValues;
  all = [];
  /** Moves that the node's own change makes. */
  own(node, moves) {
    if (moves.length === 0) return;
    const inlined = (0, import_project_inputs_shared.inputsOf)(this.project, node).ephemerals.filter(({ id }) => this.changes.has(id));
    const isInlined = inlined.length > 0 && !this.changes.has(node.id);
    const through = isInlined ? ` The change is in ${(0, import_findings_phrases_shared.quoted)(inlined.map(import_project_nodes_shared.displayName))}.` : "";
    for (const [index, { kind, level, message, column, former_column }] of moves.entries())
      this.add(node, { kind, level, message: index === 0 ? message + through : message, column, former_column });
  }
  inherited(node, move2, cause) {
    const { kind, level, message, breaksReaders, column, former_column } = move2;
    const start = cause.node !== node && { starts_at: cause.node.id };
    const isExplained = cause.isData && !(breaksReaders && start);
    this.add(node, { kind, level: isExplained ? "info" : level, message, column, former_column, ...start });
  }
  /** Edited columns that differ, where noise may be the cause as well. */
  doubtful(node, columns) {
    if (columns.length === 0 || this.isUnchecked(node)) return;
    const message = `${(0, import_findings_phrases_shared.quoted)(columns)} came out otherwise, and the edit cannot be told from the clock, chance or the order of rows.`;
    this.add(node, { kind: "unchecked", level: "warn", message, may_hide: ROW_KINDS });
  }
  /** Columns that noise feeds are compared by running the query again, which runs no hook. */
  hookedNoise(node, columns) {
    if (columns.length === 0 || this.isUnchecked(node)) return;
    const message = `An edited hook writes its rows, and what that does to ${(0, import_findings_phrases_shared.quoted)(columns)} cannot be told from the clock or chance.`;
    this.add(node, { kind: "unchecked", level: "warn", message, may_hide: ROW_KINDS });
  }
  /** Postgres checks a view's SQL when it is made, but meets a bad cast or a division by zero only when it is read. */
  unreadable(node, refusal, { isOld: isOld2, isEdited: isEdited2 }) {
    const isRepeat = isOld2 && !isEdited2 || (0, import_project_inputs_shared.inputsOf)(this.project, node).relations.some(this.isUnchecked);
    const message = `It builds, but reading its rows fails. ${this.quote(refusal)}${isOld2 ? " The base's fails the same way." : ""}`;
    const weight = isRepeat ? { level: "info" } : { level: "warn", may_hide: import_report_model_shared.MOVEMENT_KINDS };
    this.add(node, { kind: "unchecked", message, ...weight });
  }
  /** Only `info`, as the change may be what mends it. */
  unreadableOnBase(node) {
    const message = "The base's rows cannot be read, so the head's are not compared with them.";
    this.add(node, { kind: "unchecked", level: "info", message, may_hide: import_report_model_shared.MOVEMENT_KINDS });
  }
  uncompared(node, refusal) {
    const message = `It could not be compared with the base. ${this.quote(refusal)}`;
    this.add(node, { kind: "unchecked", level: "warn", message, may_hide: import_report_model_shared.MOVEMENT_KINDS });
  }
  isUnchecked = ({ id }) => this.all.some(({ node, kind }) => node === id && kind === "unchecked");
  /** Postgres's words may hold the value that it refused. */
  quote({ message, fields }) {
    return this.showsValues ? `Postgres says: ${message}.` : `Postgres gives the error ${fields.code}.`;
  }
  add({ id, location }, finding) {
    this.all.push({ node: id, ...finding, location });
  }
};
async function searchForWitnesses(context, request) {
  const { head, base } = context;
  const shown = new Set(
    request.findings.filter(({ kind, starts_at }) => ROW_KINDS.includes(kind) && !starts_at).map(({ node }) => node)
  );
  const pairs = [];
  for (const node of head.compiler.project.nodes.values()) {
    const former = (0, import_findings_context_shared.counterpartOf)(context, node);
    if (node.kind !== "model" || former?.kind !== "model" || shown.has(node.id)) continue;
    const outcomes = [base?.runner.outcomes.get(former.id), head.outcomes.get(node.id)];
    const [was, now] = outcomes.map((outcome) => outcome?.status === "success" ? (0, import_run_outcome_shared.postgresSqlOf)(outcome) : void 0);
    if (was && now && was !== now && request.isDue(node.id)) pairs.push([former, node]);
  }
  const [findings, searches] = [[], /* @__PURE__ */ new Map()];
  if (pairs.length === 0) return { findings, searches };
  const { LogicReview } = await __loadChunk("./findings-logic-review.js");
  const review = new LogicReview(context, request.origins);
  for (const [former, node] of pairs) {
    const renamed = request.findings.flatMap(
      ({ node: id, column, former_column: was }) => id === node.id && column && was ? [[column, was]] : []
    );
    const { finding, ...search } = await review.of(former, node, new Map(renamed)).catch((error) => {
      if (!(error instanceof import_database_errors_shared.SqlError)) throw error;
      return { finding: void 0, tried: 0, differs: false, obstacle: `Postgres gave the error ${error.fields.code}` };
    });
    searches.set(node.id, search);
    if (finding) findings.push(finding);
  }
  return { findings, searches };
}
var MOST_EXPANDED = 16;
function deepViews(project, ids) {
  const wanted = project.buildGraph.withAncestors(ids);
  const sizes = /* @__PURE__ */ new Map();
  const deep = [];
  for (const node of project.nodes.values()) {
    if (!wanted.has(node.id) || !((0, import_project_nodes_shared.isView)(node) || (0, import_project_nodes_shared.isEphemeral)(node))) continue;
    const read = node.references.map((reference) => sizes.get(project.resolver.find(reference, node)?.id ?? "") ?? 0);
    const size = read.reduce((sum, one) => sum + one, 1);
    const isDeep = size > MOST_EXPANDED && (0, import_project_nodes_shared.isView)(node) && project.buildGraph.childrenOf(node.id).some((id) => wanted.has(id));
    if (isDeep) deep.push(node);
    sizes.set(node.id, isDeep ? 1 : size);
  }
  return deep;
}
async function storeDeepViews({ head, base, affected, replayer }) {
  const built = [...affected].filter((id) => head.outcomes.get(id)?.status === "success");
  const ofHead = deepViews(head.compiler.project, built).filter(
    ({ id }) => head.outcomes.get(id)?.status === "success"
  );
  const ofBase = base ? deepViews(base.project, base.runner.outcomes.keys()) : [];
  const views = [
    ...ofHead.filter(import_project_nodes_shared.hasRelation).map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)),
    ...ofBase.flatMap(({ id }) => base?.tableOf(id) ?? [])
  ];
  for (const view of views)
    await head.warehouse.database.withConnection(async (connection) => {
      const copy = await replayer.table(connection, `table ${view}`);
      if (copy)
        await (0, import_database_refusals_shared.orRefusal)(
          connection.query(`analyze ${(0, import_findings_outputs_own_share_shared.nameOf)(copy)}; create or replace view ${view} as table ${(0, import_findings_outputs_own_share_shared.nameOf)(copy)}`)
        );
    });
}
var BASE_FIXTURES = "the base's fixtures, which this change edits";
var FAILS = {
  kind: "row-count",
  level: "warn",
  message: `It gives no rows on ${BASE_FIXTURES}: its SQL now fails there.`
};
function belowEditedFixtures(head, base, changes) {
  const isEditedFixture = ([id, path]) => {
    const now = head.fixtures.get(id);
    return changes.has(id) && (now === void 0 || head.root.files.origin(now) !== base.root.files.origin(path));
  };
  return head.buildGraph.withDescendants([...base.fixtures].filter(isEditedFixture).map(([id]) => id));
}
var parentsIn = (project, node) => (0, import_project_inputs_shared.inputsOf)(project, node).relations.filter(({ kind }) => kind !== "function");
var lackedBy = (table, other) => other.columns.filter(({ name }) => !table.columns.some((column) => column.name === name));
function withBlanks(table, blank) {
  const kept = lackedBy({ ...table, columns: blank }, table).map(({ name }) => (0, import_sql_quoting_shared.quoteName)(name));
  return `select ${[...kept, ...blank.map(({ name, type }) => `null::${type} as ${(0, import_sql_quoting_shared.quoteName)(name)}`)]} from ${table.sql}`;
}
var BaseRows = class {
  constructor(builds) {
    this.builds = builds;
    const { head, base, changes, replayer } = builds;
    this.below = base ? belowEditedFixtures(head.compiler.project, base.project, changes) : /* @__PURE__ */ new Set();
    this.draw = new import_findings_noise_draw_shared.Draw(replayer, head.compiler.invocation.startedAt, "first");
  }
  builds;
  below;
  draw;
  concerns(node) {
    return this.below.has(node.id) && (0, import_findings_context_shared.isEdited)(this.builds, node);
  }
  /** What both versions of the node's SQL give on the base's inputs. Nothing when the head's needs what those lack. */
  outputsOf(node, former) {
    return (0, import_findings_context_shared.withScratch)(this.builds.head.warehouse.database, async (connection) => {
      const describe3 = (replay) => replay && (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_findings_outputs_own_share_shared.nameOf)(replay));
      const ofHead = async (rowsOf2) => describe3(await this.replayHead(connection, node, rowsOf2));
      const before = await describe3(await this.replayBase(connection, former));
      if (!before) return void 0;
      const newColumns = [];
      const after = await ofHead((was, now) => {
        newColumns.push(...lackedBy(was, now));
        return withBlanks(was, lackedBy(was, now));
      });
      if (after && newColumns.length === 0) return { before, after };
      const whole = await ofHead((_, now) => `table ${now.sql}`);
      if (!whole) return void 0;
      if (!after) return newColumns.length === 0 ? { before, after: "fails" } : void 0;
      const blanked = await ofHead((was, now) => withBlanks(now, lackedBy(was, now)));
      const isOld2 = (name) => before.columns.some((column) => column.name === name);
      return blanked && await areAlike(connection, (0, import_findings_rows_tables_shared.narrowed)(blanked, isOld2), whole) ? { before, after } : void 0;
    });
  }
  /** The moves that the node's edit makes on the base's rows. */
  async movesOf({ node, former }, comparer, settings, pinned) {
    const tables = await this.outputsOf(node, former);
    if (!tables) return [];
    if (tables.after === "fails") return [FAILS];
    const [before, after] = [settings.compared(tables.before), settings.compared(tables.after)];
    const { moves } = pinned ? await comparer.noisy(before, after, {
      before: { ...pinned.before, table: before },
      after: { ...pinned.after, table: after },
      hasSameInputs: true
    }) : await comparer.plain(before, after);
    return moves.filter(({ kind }) => ROW_KINDS.includes(kind)).map((move2) => ({ ...move2, message: `${move2.message} That is on ${BASE_FIXTURES}.` }));
  }
  async replayBase(connection, former) {
    const { base, trees } = this.builds;
    const query = await trees.of((0, import_run_outcome_shared.postgresSqlOf)(base?.runner.outcomes.get(former.id)));
    if (!base || !query) return void 0;
    const inputs = /* @__PURE__ */ new Map();
    for (const { id, relation } of parentsIn(base.project, former)) {
      const copy = await this.draw.copy(connection, `table ${base.tableOf(id) ?? (0, import_run_warehouse_shared.sqlName)(relation)}`);
      if (!copy) return void 0;
      inputs.set((0, import_run_warehouse_shared.sqlName)(relation), copy);
    }
    return this.draw.run(connection, query, inputs);
  }
  async baseTableOf(connection, node) {
    const name = this.builds.base?.tableOf((0, import_findings_context_shared.counterpartOf)(this.builds, node)?.id ?? node.id);
    return name === void 0 ? void 0 : (0, import_findings_rows_tables_shared.describeTable)(connection, name);
  }
  /** Runs the head's SQL, and that of the new models above it. */
  async replayHead(connection, node, rowsOf2) {
    const { head, trees } = this.builds;
    const query = await trees.of((0, import_run_outcome_shared.postgresSqlOf)(head.outcomes.get(node.id)));
    if (!query) return void 0;
    const inputs = /* @__PURE__ */ new Map();
    for (const parent of parentsIn(head.compiler.project, node)) {
      const name = (0, import_run_warehouse_shared.sqlName)(parent.relation);
      const before = await this.baseTableOf(connection, parent);
      const sql = before ? rowsOf2(before, await (0, import_findings_rows_tables_shared.describeTable)(connection, name)) : `table ${name}`;
      const isNew = !before && parent.kind === "model" && this.below.has(parent.id);
      const input = await (isNew ? this.replayHead(connection, parent, rowsOf2) : this.draw.copy(connection, sql));
      if (!input) return void 0;
      inputs.set(name, input);
    }
    return this.draw.run(connection, query, inputs);
  }
};
function givesOneRow(query) {
  if (query.kind !== "select" || query.groupBy.length > 0) return false;
  return query.items.some(({ expression }) => (0, import_sql_walk_shared.nodesIn)(expression, (node) => !(0, import_sql_walk_shared.isQuery)(node)).some(import_sql_binder_bind_shared.isAggregate));
}
function rowSources(root) {
  const binding = (0, import_sql_binder_bind_shared.bind)(root, () => void 0);
  const behind = (item) => {
    if (item.kind === "join") return [item.left, item.right].flatMap(behind);
    if (item.kind === "derived") return item.lateral ? [] : [item.query];
    const cte = binding.rangeOf(item)?.cte;
    return cte ? [cte.query] : [];
  };
  const found = /* @__PURE__ */ new Set([root]);
  for (const query of found) {
    if (query.kind === "set-operation") for (const operand of query.operands) found.add(operand);
    if (query.kind === "select") for (const source of query.from.flatMap(behind)) found.add(source);
  }
  return [...found];
}
function limitOf({ limit }) {
  if (!limit) return [];
  if (limit.kind !== "literal") return [(0, import_sql_walk_shared.fingerprintOf)(limit)];
  return limit.type === "null" ? [] : [Number(limit.value)];
}
function limitMove(before, after) {
  const ascending = (left, right) => (Number(left) || 0) - (Number(right) || 0);
  const limits = rowSources(after).filter((query) => !givesOneRow(query)).flatMap(limitOf).sort(ascending);
  if (limits.length === 0) return void 0;
  const earlier = rowSources(before);
  const spare = earlier.flatMap(limitOf).sort(ascending);
  let aggregates = earlier.filter(givesOneRow).length;
  for (const limit of limits) {
    const place = spare.findIndex((was) => was === limit || Number(was) < Number(limit));
    if (place >= 0) spare.splice(place, 1);
    else if (limit === 1 && aggregates > 0) aggregates--;
    else {
      const size = typeof limit === "number" ? ` of ${(0, import_words_shared.counted)(limit, "row")}` : "";
      const message = `It has a new or lower \`limit\`${size}, which can cut rows in production however few are at hand.`;
      return { kind: "row-count", level: "warn", message };
    }
  }
  return void 0;
}
function mentions2(sql, ...words2) {
  const text = sql.toLowerCase();
  return words2.some((word) => text.includes(word));
}
async function readEdit(trees, was, now) {
  if (was === void 0 || now === void 0 || was === now) return void 0;
  if (!mentions2(now, "limit", "fetch") && !mentions2(was, "order ", "order\n", "order	", "order\r")) return {};
  const [before, after] = [await trees.of(was), await trees.of(now)];
  return before && after ? { limit: limitMove(before, after), losesSortKey: (0, import_findings_noise_sources_shared.losesSortKey)(before, after) } : {};
}
function belowChance({ compiler, outcomes }) {
  const drawing = [...outcomes].filter(
    ([, outcome]) => mentions2((0, import_run_outcome_shared.postgresSqlOf)(outcome) ?? "", "random(", "random (", "tablesample")
  );
  return compiler.project.buildGraph.withDescendants(drawing.map(([id]) => id));
}
function retypedColumns(seed, former) {
  const [now, was] = [(0, import_project_config_shared.configDict)(seed, "column_types"), (0, import_project_config_shared.configDict)(former, "column_types")];
  return [...now.keys(), ...was.keys()].filter((name) => now.get(name) !== was.get(name)).map((name) => (0, import_jinja_access_shared.str)(name).toLowerCase());
}
function retypedByConfig(seed, former, moves) {
  const declared = retypedColumns(seed, former);
  const retyped = moves.flatMap(
    ({ kind, level, column = "" }) => kind === "column-retyped" && level === "warn" && declared.includes(column.toLowerCase()) ? column : []
  );
  return moves.filter(({ column }) => column !== void 0 && retyped.includes(column));
}
function contentOf({ columns, rows }, names) {
  const places = names.map((name) => columns.findIndex((column) => column.name === name));
  const cells = rows.map((row) => JSON.stringify(places.map((place) => row[place])));
  return JSON.stringify([places.map((place) => columns[place]?.typeOid), cells.sort()]);
}
function bothOutputs({ head }, base, before, now) {
  return (0, import_run_session_shared.withSession)(head.warehouse.database, async (session) => {
    const baseSql = await base.compile(base.scopeOf(before, session));
    const headSql = (0, import_project_nodes_shared.isEphemeral)(now) && head.outcomes.get(now.id)?.sql || `select * from ${(0, import_run_warehouse_shared.sqlName)(now.relation)}`;
    return { baseSql, was: await session.connection.query(baseSql), is: await session.connection.query(headSql) };
  }).catch(import_database_refusals_shared.unlessFatal);
}
async function proveUnmoved(context, base) {
  const { head, affected, changes, renames } = context;
  const { nodes } = head.compiler.project;
  const hasSameData = ![...nodes.values()].some(({ id, kind }) => /seed|source/.test(kind) && changes.has(id));
  const [findings, comparisons] = [[], []];
  const belowFixtures = belowEditedFixtures(head.compiler.project, base.project, changes);
  for (const id of affected) {
    const [now, before] = [nodes.get(id), base.project.nodes.get(renames.get(id) ?? id)];
    if (now?.kind === "seed" && before && retypedColumns(now, before).length > 0)
      throw new import_database_errors_shared.OutsideAllowList(`the types of \`${(0, import_project_nodes_shared.displayName)(now)}\` change, which pg-mem cannot measure`);
    if (now?.kind !== "model" || before?.kind !== "model" || !(0, import_findings_context_shared.isEdited)(context, now)) continue;
    if (head.outcomes.get(id)?.status !== "success" || !((0, import_project_nodes_shared.isEphemeral)(now) || head.warehouse.mayHold(now.relation)))
      continue;
    if (belowFixtures.has(id))
      throw new import_database_errors_shared.OutsideAllowList(`pg-mem cannot run the edit to \`${(0, import_project_nodes_shared.displayName)(now)}\` on the base's fixtures`);
    const { baseSql, was, is } = await bothOutputs(context, base, before, now) ?? {};
    if (!was || !is) continue;
    const names = was.columns.map(({ name }) => name);
    if (contentOf(was, names) !== contentOf(is, names))
      throw new import_database_errors_shared.OutsideAllowList(`the output of \`${(0, import_project_nodes_shared.displayName)(now)}\` moves, which pg-mem cannot measure`);
    const added = is.columns.filter(({ name }) => !names.includes(name)).map(({ name }) => columnAdded(name));
    const limit = (await readEdit(context.trees, baseSql, head.outcomes.get(id)?.sql))?.limit;
    for (const { kind, level, message, column } of limit ? [limit, ...added] : added)
      findings.push({ kind, node: id, level, message, column, location: now.location });
    const rows = { base: was.rows.length, head: is.rows.length };
    if (hasSameData) comparisons.push({ node: id, identical: added.length === 0, rows, figures: [] });
  }
  return { findings, comparisons };
}
var PinnedBuild = class {
  constructor(pinning, reach, functions) {
    this.pinning = pinning;
    this.reach = reach;
    this.functions = functions;
  }
  pinning;
  reach;
  functions;
  inputs = /* @__PURE__ */ new Map();
  /** Nothing when the tree cannot hold the node's SQL. */
  async of(node) {
    const [traced, replay] = [await this.trace(node), await this.replay(node)];
    return traced && { ...traced, table: replay && await this.describe((0, import_findings_outputs_own_share_shared.nameOf)(replay)) };
  }
  /** The table that the node's readers read in the draw. */
  inputOf(node) {
    const { database, draw, startedAt, shared } = this.pinning;
    const isShared = this.reach.side.isShared(node);
    const make = async () => {
      const kinds = await this.reach.of(node);
      const replay = (isShared ? kinds.has("chance") : kinds.size > 0) ? await this.replay(node) : void 0;
      const built = await this.describe((0, import_run_warehouse_shared.sqlName)(node.relation));
      if (replay && (await this.describe((0, import_findings_outputs_own_share_shared.nameOf)(replay))).columns.length === built.columns.length) return replay;
      const values = built.columns.map((column) => `${(0, import_findings_rows_tables_shared.withoutClock)(column, startedAt)} as ${(0, import_sql_quoting_shared.quoteName)(column.name)}`);
      return database.withConnection((connection) => draw.copy(connection, `select ${values} from ${built.sql}`));
    };
    return (0, import_memoized_shared.memoized)(make, isShared ? shared : this.inputs)(node.id);
  }
  describe(name) {
    return this.pinning.database.withConnection((connection) => (0, import_findings_rows_tables_shared.describeTable)(connection, name));
  }
  parentsOf(node) {
    return (0, import_project_inputs_shared.inputsOf)(this.reach.side.project, node).relations.filter(({ kind }) => kind !== "function");
  }
  replay = (0, import_memoized_shared.memoized)(async (node) => {
    const { database, draw } = this.pinning;
    const query = await this.reach.side.queryOf(node);
    if (!query || (0, import_run_data_test_shared.isMicrobatch)(node)) return void 0;
    const inputs = /* @__PURE__ */ new Map();
    for (const parent of this.parentsOf(node)) {
      const input = await this.inputOf(parent);
      if (input) inputs.set((0, import_run_warehouse_shared.sqlName)(parent.relation), input);
    }
    return database.withConnection((connection) => draw.run(connection, query, inputs));
  });
  trace = (0, import_memoized_shared.memoized)(async (node) => {
    const { functions } = this;
    const query = await this.reach.side.queryOf(node);
    if (!query) return void 0;
    const inputs = /* @__PURE__ */ new Map();
    for (const parent of this.parentsOf(node)) inputs.set((0, import_run_warehouse_shared.sqlName)(parent.relation), await this.passedOn(parent));
    const catalog = await this.pinning.database.withConnection((connection) => catalogOf(connection, query));
    return { query, catalog, functions, noise: traceNoise(query, catalog, inputs, functions.immutable) };
  });
  /** The node's noise as its readers get it. What a function gave is then only a value, like any that chance gives. */
  async passedOn(node) {
    const reaching = await this.reach.of(node);
    const noise = reaching.size > 0 ? (await this.trace(node))?.noise : void 0;
    if (!noise) return NO_NOISE;
    const passed = (kinds) => new Set([...kinds].filter((kind) => reaching.has(kind)).map((kind) => kind === "function" ? "chance" : kind));
    return { ofRows: passed(noise.ofRows), ofValues: (name) => passed(noise.ofValues(name) ?? reaching) };
  }
};
var NoiseReach = class {
  constructor(side, immutable) {
    this.side = side;
    this.immutable = immutable;
  }
  side;
  immutable;
  known = /* @__PURE__ */ new Map();
  of(node) {
    const known = this.known.get(node) ?? this.find(node);
    this.known.set(node, known);
    return known;
  }
  async find(node) {
    const { side } = this;
    const query = await side.queryOf(node);
    if (!query) return /* @__PURE__ */ new Set();
    const nodes = (0, import_sql_walk_shared.nodesIn)(query);
    let kinds = (0, import_findings_noise_sources_shared.noiseIn)(nodes);
    if (kinds.has("function")) kinds = (0, import_findings_noise_sources_shared.noiseIn)(nodes, await this.immutable());
    for (const input of (0, import_project_inputs_shared.inputsOf)(side.project, node).relations)
      for (const kind of await this.of(input)) kinds.add(kind);
    if (node.kind === "snapshot") kinds.add("clock");
    if (!side.mayDiffer(node)) kinds.delete("order");
    if (side.isShared(node) && ((0, import_project_config_shared.configText)(node, "materialized") ?? "view") !== "view")
      return new Set(kinds.has("chance") ? ["chance"] : []);
    return kinds;
  }
};
function sidesOf({ head, base, affected, trees }, due) {
  const differing = new Set(due.flatMap(({ node, former }) => [node, former]));
  const isShared = ({ id }) => !base.isolated && !affected.has(id) && head.compiler.project.nodes.has(id);
  const sideOf2 = ({ compiler: { project }, outcomes }) => ({
    project,
    isShared,
    mayDiffer: (node) => differing.has(node),
    queryOf(node) {
      const outcome = outcomes.get(node.id) ?? (isShared(node) ? head.outcomes.get(node.id) : void 0);
      const hasQuery = (node.kind === "model" || node.kind === "snapshot") && !project.fixtures.has(node.id);
      return trees.of(hasQuery ? (0, import_run_outcome_shared.postgresSqlOf)(outcome) : void 0);
    }
  });
  return [sideOf2(base.runner), sideOf2(head)];
}
function withOwnSources(pinned, { project }) {
  const built = new Set([...project.nodes.values()].flatMap((node) => (0, import_project_nodes_shared.isBuilt)(node) ? (0, import_run_warehouse_shared.sqlName)(node.relation) : []));
  const catalog = (ref) => {
    const table = pinned.catalog(ref);
    return table && !built.has(table.id) ? { ...table, id: `base ${table.id}` } : table;
  };
  return { ...pinned, catalog };
}
async function pinOutputs(builds, due) {
  const { head, base, replayer } = builds;
  const { database } = head.warehouse;
  const { startedAt } = head.compiler.invocation;
  const readFunctions = () => database.withConnection(readUserFunctions);
  let ofHead;
  const headFunctions = () => {
    ofHead ??= readFunctions();
    return ofHead;
  };
  const immutable = async () => (await headFunctions()).immutable;
  const [baseSide2, headSide2] = sidesOf(builds, due);
  const [baseReach, headReach] = [new NoiseReach(baseSide2, immutable), new NoiseReach(headSide2, immutable)];
  const noisy = [];
  for (const pair of due) {
    const kinds = [...await baseReach.of(pair.former), ...await headReach.of(pair.node)];
    if (kinds.length > 0) noisy.push(pair);
  }
  if (noisy.length === 0) return /* @__PURE__ */ new Map();
  const draw = new import_findings_noise_draw_shared.Draw(replayer, startedAt, "first");
  const pinning = { database, draw, startedAt, shared: /* @__PURE__ */ new Map() };
  const headBuild = new PinnedBuild(pinning, headReach, await headFunctions());
  const afters = await Promise.all(noisy.map(({ node }) => headBuild.of(node)));
  const { baseBuild, befores } = await base.inPlace(async () => {
    const build = new PinnedBuild(pinning, baseReach, await readFunctions());
    return { baseBuild: build, befores: await Promise.all(noisy.map(({ former }) => build.of(former))) };
  });
  const pairOf = (before, after) => ({
    before: base.isolated ? withOwnSources(before, base) : before,
    after,
    async onHeadInputs(successors) {
      if (!before.table) return before;
      const inputs = /* @__PURE__ */ new Map();
      for (const [parent, successor] of successors) {
        const input = await (successor ? headBuild.inputOf(successor) : baseBuild.inputOf(parent));
        if (input) inputs.set((0, import_run_warehouse_shared.sqlName)(parent.relation), input);
      }
      const table = await database.withConnection(async (connection) => {
        const replay = await draw.run(connection, before.query, inputs);
        return replay && (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_findings_outputs_own_share_shared.nameOf)(replay));
      });
      return { ...before, table };
    }
  });
  return new Map(
    noisy.flatMap(({ node }, index) => {
      const [before, after] = [befores[index], afters[index]];
      return before && after ? [[node.id, pairOf(before, after)]] : [];
    })
  );
}
var ColumnOrigins = class {
  constructor(project, lineage, isCompared) {
    this.project = project;
    this.lineage = lineage;
    this.isCompared = isCompared;
  }
  project;
  lineage;
  isCompared;
  starts = /* @__PURE__ */ new Map();
  /** The nodes in which some movement starts. */
  origins = /* @__PURE__ */ new Set();
  record({ id }, { column }, start) {
    const starts = this.starts.get(id) ?? /* @__PURE__ */ new Map();
    if (!starts.has(column)) starts.set(column, start);
    this.starts.set(id, starts);
    this.origins.add(start);
  }
  /** Where a move that the node inherits starts. Nothing when there is only one place, or lineage does not tell. */
  async startOf(node, { column }) {
    if (this.origins.size < 2) return void 0;
    const inputs = await this.lineage();
    const parents = (0, import_project_inputs_shared.inputsOf)(this.project, node).relations;
    const through = (columns) => this.firstStart(inputs, columns);
    if (column !== void 0) {
      const { values, filters, isResolved } = inputs.ofColumn({ table: node.id, name: column });
      const start = through(
        isResolved ? [...values, ...filters] : parents.map(({ id }) => ({ table: id, name: column }))
      );
      if (start) return start;
    }
    const [ofRows] = parents.flatMap(({ id }) => this.starts.get(id)?.get(void 0) ?? []);
    const inlined = [node, ...(0, import_project_inputs_shared.inputsOf)(this.project, node).ephemerals];
    return ofRows ?? through(inlined.flatMap(({ id }) => inputs.ofRows(id).filters));
  }
  firstStart(inputs, columns) {
    const seen = /* @__PURE__ */ new Set();
    const pending = [...columns];
    for (const column of pending) {
      const start = this.starts.get(column.table)?.get(column.name);
      if (start) return start;
      if (this.isCompared(column.table) || seen.has((0, import_lineage_columns_shared.keyOf)(column))) continue;
      seen.add((0, import_lineage_columns_shared.keyOf)(column));
      const { values, filters } = inputs.ofColumn(column);
      pending.push(...values, ...filters);
    }
    return void 0;
  }
};
var hashOf2 = (...parts) => (0, import_node_crypto2.createHash)("sha256").update(JSON.stringify(parts)).digest("base64");
var picksRows = (query) => Boolean(query.limit || query.offset || query.kind === "select" && query.distinctOn.length > 0);
var unsorted = (query) => picksRows(query) ? query : { ...query, orderBy: [] };
function withoutInnerSorts(query) {
  return (0, import_sql_walk_shared.rewrite)(query, (node) => {
    if (node.kind === "derived") return { ...node, query: unsorted(node.query) };
    return (0, import_sql_walk_shared.isQuery)(node) ? { ...node, ctes: node.ctes.map((cte) => ({ ...cte, query: unsorted(cte.query) })) } : node;
  });
}
var Logic = class {
  /** `functions` is a fingerprint of the user's functions. */
  constructor(query, catalog, functions) {
    this.functions = functions;
    this.binding = (0, import_sql_binder_bind_shared.bind)((0, import_sql_definitions_shared.normalize)((0, import_sql_binder_bind_shared.bind)(unsorted(query), catalog)), catalog);
  }
  functions;
  binding;
  known = /* @__PURE__ */ new Map();
  ofRows() {
    const { query, unresolved } = this.binding;
    return unresolved.length > 0 ? hashOf2((0, import_sql_walk_shared.fingerprintOf)(query), this.functions) : this.rows(query);
  }
  ofColumn(name) {
    const column = this.output(name);
    return column && this.column(column);
  }
  /** Only for a column such as `random()`, which each row works out by itself, whichever rows there are. */
  ofStandalone(name) {
    const expression = this.originOf(this.output(name));
    const looksAround = (node) => (0, import_sql_walk_shared.isQuery)(node) || (0, import_sql_binder_bind_shared.isAggregate)(node) || node.kind === "column" || node.kind === "star" || node.kind === "call" && Boolean(node.over);
    return expression && !(0, import_sql_walk_shared.nodesIn)(expression).some(looksAround) ? this.node(expression) : void 0;
  }
  output(name) {
    return this.binding.output.columns.find((column) => column.name === name);
  }
  /** The expression that a column only passes on. A join may repeat it or make it NULL, and so ends the search. */
  originOf(column) {
    const source = column?.source;
    if (source?.kind === "read") return this.originOf(source.column);
    if (source?.kind !== "selected") return void 0;
    const [item, other] = source.select.from;
    const passed = item?.kind !== "join" && !other ? this.binding.columnOf(source.expression) : void 0;
    return passed ? this.originOf(passed) : source.expression;
  }
  once(subject, find) {
    const known = this.known.get(subject);
    if (known !== void 0) return known;
    this.known.set(subject, "name" in subject ? `${subject.name}` : subject.kind);
    const found = find();
    this.known.set(subject, found);
    return found;
  }
  column = (column) => this.once(column, () => {
    const { source, name } = column;
    switch (source.kind) {
      case "stored":
        return hashOf2(source.table, name);
      case "selected":
        return this.node(source.expression);
      case "read":
        return hashOf2(source.range.name, this.column(source.column));
      case "merged":
        return hashOf2(source.columns.map(this.column));
      case "computed":
        return hashOf2(name, source.expressions.map(this.node));
      case "row":
        return hashOf2(source.range.columns.map((part) => [part.name, this.column(part)]));
    }
  });
  node = (node) => {
    if ((0, import_sql_walk_shared.isQuery)(node)) return hashOf2(this.rows(node), this.binding.relationOf(node).columns.map(this.column));
    if (node.kind === "derived") return hashOf2(node.alias?.name, node.lateral, this.rows(node.query));
    if (node.kind === "star") return (0, import_sql_walk_shared.fingerprintOf)(this.binding.query);
    const own = () => (0, import_sql_walk_shared.fingerprintWith)(node, this.node);
    if (node.kind === "table") {
      const { cte, table } = this.binding.rangeOf(node) ?? {};
      return cte ? hashOf2(node.alias?.name, this.rows(cte.query)) : hashOf2(own(), table?.id);
    }
    if (node.kind === "join") return hashOf2(own(), this.binding.keysOf(node).flat().map(this.column));
    if (node.kind === "table-function") return own();
    const column = this.binding.columnOf(node);
    if (column) return this.column(column);
    return node.kind === "call" && !(0, import_sql_binder_bind_shared.isBuiltIn)(node) && !(0, import_sql_binder_bind_shared.isRoutine)(node) ? hashOf2(own(), this.functions) : own();
  };
  rows(query) {
    return this.once(query, () => {
      if (query.kind === "values") return (0, import_sql_walk_shared.fingerprintWith)({ ...query, ctes: [] }, this.node);
      if (query.kind === "set-operation") {
        const ofOperand = query.operator === "union" && query.all ? (operand) => this.rows(operand) : this.node;
        return hashOf2((0, import_sql_walk_shared.fingerprintWith)({ ...query, ctes: [], operands: [] }, this.node), query.operands.map(ofOperand));
      }
      const calls = query.items.flatMap(({ expression }) => (0, import_sql_walk_shared.nodesIn)(expression, (node) => !(0, import_sql_walk_shared.isQuery)(node)));
      const compared = query.distinct && query.distinctOn.length === 0 ? this.binding.relationOf(query).columns : [];
      return hashOf2(
        (0, import_sql_walk_shared.fingerprintWith)({ ...query, ctes: [], items: [] }, this.node),
        calls.some(import_sql_binder_bind_shared.isAggregate),
        calls.filter(import_sql_binder_bind_shared.returnsSet).map(this.node),
        compared.map(this.column).sort()
      );
    });
  }
};
function sameLogic(before, after, names) {
  const logicOf = ({ catalog, functions }, query) => new Logic(query, catalog, functions.hash);
  const was = logicOf(before, before.query);
  const written = logicOf(after, after.query);
  const now = written.ofRows() === was.ofRows() ? written : logicOf(after, withoutInnerSorts(after.query));
  const rows = was.ofRows() === now.ofRows();
  const columns = names.filter((name) => {
    const [one, other] = [was, now].map((logic) => rows ? logic.ofColumn(name) : logic.ofStandalone(name));
    return one !== void 0 && one === other;
  });
  return { rows, columns };
}
async function withoutSteadyFunctions({ after, unsteady }, names) {
  const callers = names.filter((name) => feeding2(after.noise, name).includes("function"));
  const varying = callers.length > 0 ? await unsteady() : "rows";
  return varying === "rows" ? names : names.filter((name) => !callers.includes(name) || varying.includes(name));
}
async function denoise(outputs) {
  const { before, after, tables, isPinned, measure: measure2 } = outputs;
  const whole = await measure2(...tables);
  const plain = { measurement: whole, excused: [], doubtful: [] };
  if (!whole.delta || !outputs.hasSameInputs) return plain;
  const measureOnly = (names) => measure2(
    (0, import_findings_rows_tables_shared.narrowed)(tables[0], (name) => names.includes(name)),
    (0, import_findings_rows_tables_shared.narrowed)(tables[1], (name) => names.includes(name))
  );
  const shared = whole.delta.shifts.map(({ column }) => column.name);
  const fed = shared.filter((name) => feeding2(before.noise, name).length > 0);
  if (fed.length === 0) return plain;
  const same = sameLogic(before, after, fed);
  const excused = await withoutSteadyFunctions(outputs, same.columns);
  if (excused.length === 0 && isPinned) return plain;
  const others = shared.filter((name) => !excused.includes(name));
  const hasNoisyRows = before.noise.ofRows.size > 0;
  const unmoved = { rows: whole.rows };
  if (others.length === 0 && hasNoisyRows && same.rows) return { measurement: unmoved, excused, doubtful: [] };
  const measurement = await measureOnly(others);
  if (!measurement.delta) return { measurement, excused, doubtful: [] };
  const edited = others.filter((name) => fed.includes(name));
  if (edited.length === 0 || isPinned && !same.rows) return { ...plain, measurement };
  if (isPinned && !(await measureOnly(excused)).delta) return hasNoisyRows ? plain : { ...plain, measurement };
  const quiet = hasNoisyRows ? unmoved : await measureOnly(others.filter((name) => !fed.includes(name)));
  return { measurement: quiet, excused, doubtful: edited };
}
var hasColumn = ({ columns }, name) => columns.some((column) => column.name === name);
var OutputComparer = class {
  constructor(options) {
    this.options = options;
    this.newNames = new Map(options.renames?.map(({ from, to }) => [from, to]));
  }
  options;
  newNames;
  /** By the tables and whether the clock is left out. */
  measurements = /* @__PURE__ */ new Map();
  /** Starts the measurement that `plain` or `noisy` begins with, which needs nothing of the nodes above. */
  prepare(earlier, after, sides) {
    const before = (0, import_findings_rows_tables_shared.withNames)(earlier, this.newNames);
    const basis = sides && this.basisOf(before, after, sides);
    const started = basis ? basis.measure(...basis.tables) : this.measure(before, after, this.options.startedAt);
    started.catch(() => {
    });
  }
  async plain(earlier, after) {
    const before = (0, import_findings_rows_tables_shared.withNames)(earlier, this.newNames);
    const measurement = await this.measure(before, after, this.options.startedAt);
    return this.judged(earlier, after, { measurement, excused: [], doubtful: [] }, []);
  }
  /** The columns are those of the built tables. The rows are those of the one draw, where there is one. */
  async noisy(earlier, after, sides) {
    const before = (0, import_findings_rows_tables_shared.withNames)(earlier, this.newNames);
    const { database, controls } = this.options;
    const denoised = await denoise({
      ...sides,
      ...this.basisOf(before, after, sides),
      unsteady: () => (0, import_findings_context_shared.withScratch)(database, (connection) => controls.unsteady(connection, sides.after.query))
    });
    const noisy = after.columns.flatMap(({ name }) => feeding2(sides.after.noise, name).length > 0 ? name : []);
    return this.judged(earlier, after, denoised, noisy);
  }
  /** Compares only the rows, in the named columns of the built tables. */
  async moveIn(earlier, after, keeps) {
    const before = (0, import_findings_rows_tables_shared.withNames)(earlier, this.newNames);
    const [one, other] = [(0, import_findings_rows_tables_shared.narrowed)(before, keeps), (0, import_findings_rows_tables_shared.narrowed)(after, keeps)];
    if (other.columns.length === 0) return void 0;
    const measurement = await this.measureUnlessEqual(one, other, this.options.startedAt);
    return measurement.delta && this.judged(earlier, after, { measurement, excused: [], doubtful: [] }, []);
  }
  judged(earlier, after, denoised, noisy) {
    const { database, settings, showsValues } = this.options;
    const renamed = (this.options.renames ?? []).filter(({ from }) => hasColumn(earlier, from)).map(columnRenamed);
    const moves = [
      ...renamed,
      ...shapeMoves((0, import_findings_rows_tables_shared.withNames)(earlier, this.newNames), after, database),
      ...rowMoves(denoised.measurement, settings, showsValues)
    ];
    return { ...denoised, moves, noisy };
  }
  /** The rows of the one draw, in the columns that both built tables have. With no draw, those tables less the clock. */
  basisOf(before, after, sides) {
    const [was, now] = [sides.before.table && (0, import_findings_rows_tables_shared.withNames)(sides.before.table, this.newNames), sides.after.table];
    const isCompared = (name) => hasColumn(before, name) && hasColumn(after, name);
    const drawn = was && now && [(0, import_findings_rows_tables_shared.narrowed)(was, isCompared), (0, import_findings_rows_tables_shared.narrowed)(now, isCompared)];
    return {
      isPinned: drawn !== void 0,
      tables: drawn ?? [before, after],
      measure: (one, other) => this.measureUnlessEqual(one, other, drawn ? void 0 : this.options.startedAt)
    };
  }
  measureUnlessEqual(before, after, startedAt) {
    return this.once([before, after, startedAt], async () => {
      const [one, other] = await this.options.database.withConnection(
        (connection) => (0, import_findings_rows_tables_shared.digest)(connection, [before, after], startedAt)
      );
      return one && one.hash === other?.hash ? { rows: { before: one.rows, after: one.rows } } : this.measureAnew(before, after, startedAt);
    });
  }
  measure(before, after, startedAt) {
    return this.once([before, after, startedAt], () => this.measureAnew(before, after, startedAt));
  }
  once(subject, work) {
    const key = JSON.stringify(subject);
    const measurement = this.measurements.get(key) ?? work();
    this.measurements.set(key, measurement);
    return measurement;
  }
  measureAnew(before, after, startedAt) {
    const { database, roles, showsValues } = this.options;
    const keys = this.options.keys.map((key) => key.map((name) => this.newNames.get(name.toLowerCase()) ?? name));
    return (0, import_findings_context_shared.withScratch)(
      database,
      (connection) => measure(connection, { before, after, startedAt, keys, roles, showsValues })
    );
  }
};
var UNMOVED2 = { changesInput: false };
var Origins = class {
  constructor(project, isNew) {
    this.project = project;
    this.isNew = isNew;
  }
  project;
  isNew;
  movements = /* @__PURE__ */ new Map();
  /** The nodes with columns that are not compared, each with whether it is edited. */
  partial = /* @__PURE__ */ new Map();
  record({ id }, movement) {
    this.movements.set(id, movement);
  }
  /** An ignored column may change unseen, and its readers must not take that for noise. */
  recordIgnoredColumns({ id }, isEdited2) {
    this.partial.set(id, isEdited2);
  }
  originOf(id) {
    return this.movements.get(id)?.origin;
  }
  /** What reaches the node from all that it reads. Changed code outweighs changed rows. */
  above(node) {
    const movements = (0, import_project_inputs_shared.inputsOf)(this.project, node).relations.map((parent) => this.of(parent));
    const changing = movements.filter(({ changesInput }) => changesInput);
    const origins = (changing.length > 0 ? changing : movements).flatMap(({ origin }) => origin ?? []);
    return { origin: origins.find(({ isData }) => !isData) ?? origins[0], changesInput: changing.length > 0 };
  }
  of(node) {
    const isEdited2 = this.partial.get(node.id);
    if (this.partial.delete(node.id) && (isEdited2 || this.above(node).changesInput))
      this.record(node, { origin: this.originOf(node.id), changesInput: true });
    const known = this.movements.get(node.id);
    if (known) return known;
    if (node.kind === "source") return node.seed === void 0 ? UNMOVED2 : this.movements.get(node.seed) ?? UNMOVED2;
    if (!this.isNew(node)) return UNMOVED2;
    const passed = this.above(node);
    this.record(node, passed);
    return passed;
  }
};
function isUnmoved({ node, settings, head, base }) {
  if (!base || head.digest instanceof import_database_errors_shared.SqlError || base.digest instanceof import_database_errors_shared.SqlError) return false;
  const isWhole = settings.ignoredColumns.size === 0 && node.kind !== "snapshot";
  return isWhole && (0, import_findings_rows_tables_shared.holdSameRows)({ ...head, digest: head.digest }, { ...base, digest: base.digest });
}
var UnmovedViews = class {
  constructor(context) {
    this.context = context;
    const nodes = [...context.affected].map((id) => (0, import_project_project_shared.nodeOf)(context.head.compiler.project, id));
    this.doubted = new Set(nodes.filter(import_project_nodes_shared.hasRelation).map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)));
  }
  context;
  /** The SQL names of the affected relations that are not known to be unmoved. */
  doubted;
  /** Whether it is a view that can move only through its inputs. An isolated base has functions of its own. */
  followsInputs(node) {
    const { head, base } = this.context;
    if (!base || base.isolated || !(0, import_project_nodes_shared.isView)(node) || (0, import_findings_context_shared.isEdited)(this.context, node)) return false;
    const sql = (0, import_run_outcome_shared.postgresSqlOf)(head.outcomes.get(node.id));
    return sql !== void 0 && sql === (0, import_run_outcome_shared.postgresSqlOf)(base.runner.outcomes.get(node.id));
  }
  /** Those of the views whose inputs have not moved. `others` are all other outputs. */
  async among(views, others) {
    const { head } = this.context;
    const unmoved = /* @__PURE__ */ new Set();
    const steady = others.filter(isUnmoved);
    for (const { node } of steady) this.doubted.delete((0, import_run_warehouse_shared.sqlName)(node.relation));
    if (steady.length === 0) return unmoved;
    for (const node of head.compiler.project.nodes.values()) {
      if (!views.has(node.id) || !(0, import_project_nodes_shared.hasRelation)(node)) continue;
      const read = (0, import_lineage_grammar_shared.tablesReadBy)(await (0, import_lineage_grammar_shared.grammarOf)(head.compiler), head.outcomes.get(node.id)?.sql);
      if (!read || read.some((name) => this.doubted.has(name))) continue;
      this.doubted.delete((0, import_run_warehouse_shared.sqlName)(node.relation));
      unmoved.add(node.id);
    }
    return unmoved;
  }
};
function withoutVersionId(node, table) {
  if (node.kind !== "snapshot" || (0, import_project_config_shared.configText)(node, "updated_at") !== void 0) return table;
  const id = (0, import_jinja_access_shared.str)((0, import_project_config_shared.configDict)(node, "snapshot_meta_column_names").get("dbt_scd_id") ?? "dbt_scd_id").toLowerCase();
  return (0, import_findings_rows_tables_shared.narrowed)(table, (name) => name.toLowerCase() !== id);
}
async function outputsOf(connection, tables, startedAt) {
  const digests = await (0, import_database_refusals_shared.orRefusal)((0, import_findings_rows_tables_shared.digest)(connection, tables, startedAt));
  if (!(digests instanceof import_database_errors_shared.SqlError))
    return tables.flatMap((table, index) => digests[index] ? { table, digest: digests[index] } : []);
  if (tables.length === 1) return tables.map((table) => ({ table, digest: digests }));
  const outputs = [];
  for (const table of tables) outputs.push(...await outputsOf(connection, [table], startedAt));
  return outputs;
}
async function headTableOf({ head, replayer }, node) {
  if (!(0, import_project_nodes_shared.isEphemeral)(node)) return (0, import_run_warehouse_shared.sqlName)(node.relation);
  const sql = (0, import_run_outcome_shared.postgresSqlOf)(head.outcomes.get(node.id)) ?? "";
  const view = await head.warehouse.database.withConnection((connection) => replayer.view(connection, sql)).catch(import_database_refusals_shared.unlessFatal);
  return view && (0, import_findings_outputs_own_share_shared.nameOf)(view);
}
async function baseTablesOf(builds, nodes) {
  const { base, replayer } = builds;
  const tables = /* @__PURE__ */ new Map();
  const ephemerals = /* @__PURE__ */ new Map();
  for (const node of nodes) {
    const former = (0, import_findings_context_shared.counterpartOf)(builds, node);
    const sql = former && (0, import_project_nodes_shared.isEphemeral)(former) ? (0, import_run_outcome_shared.postgresSqlOf)(base?.runner.outcomes.get(former.id)) : void 0;
    if (sql === void 0) tables.set(node, base?.tableOf(former?.id ?? node.id));
    else ephemerals.set(node, sql);
  }
  if (ephemerals.size === 0) return tables;
  await base?.inPlace(async () => {
    for (const [node, sql] of ephemerals) {
      const table = await base.runner.warehouse.database.withConnection(
        (connection) => replayer.table(connection, sql)
      );
      tables.set(node, table && (0, import_findings_outputs_own_share_shared.nameOf)(table));
    }
  });
  return tables;
}
async function readOutputs(context) {
  const { head, affected } = context;
  const { project, invocation } = head.compiler;
  const { database } = head.warehouse;
  const hasOutput = (node) => node.kind === "source" ? node.seed === void 0 : ((0, import_project_nodes_shared.isBuilt)(node) || (0, import_project_nodes_shared.isEphemeral)(node)) && head.outcomes.get(node.id)?.status === "success";
  const nodes = [...affected].map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter(import_project_nodes_shared.hasRelation).filter(hasOutput);
  const baseTables = await baseTablesOf(context, nodes);
  const wanted = [];
  for (const node of nodes) {
    const before = baseTables.get(node);
    const own = (before !== void 0 || (0, import_project_nodes_shared.isView)(node) || (0, import_project_nodes_shared.isEphemeral)(node)) && await headTableOf(context, node);
    if (own) wanted.push({ node, names: [own, ...before ? [before] : []] });
  }
  if (wanted.length === 0) return [];
  const all = wanted.flatMap(({ names }) => names);
  const described = await database.withConnection((connection) => (0, import_findings_rows_tables_shared.describeTables)(connection, all));
  const read = async ({ node, names }, followsInputs = false) => {
    if (!described.has(names[0] ?? "")) return [];
    const settings = (0, import_findings_context_shared.settingsFor)(context, node);
    const whole = names.flatMap((name) => described.get(name) ?? []);
    const tables = whole.map((table) => settings.compared(withoutVersionId(node, table)));
    const known = context.digests?.get(node.id);
    const isUnmoved2 = followsInputs || known === "copied";
    const isWhole = tables.every(({ columns }, side) => columns.length === whole[side]?.columns.length);
    const [now, before] = known && known !== "copied" && isWhole ? tables.map((table, side) => ({ table, digest: known[side] })) : await database.withConnection(
      (connection) => outputsOf(connection, isUnmoved2 ? tables.slice(0, 1) : tables, invocation.startedAt)
    );
    if (!now) return [];
    const base = isUnmoved2 && tables[1] ? { table: tables[1], digest: now.digest } : before;
    return [{ node, settings, head: now, base }];
  };
  const unmovedViews = new UnmovedViews(context);
  const later = new Set(wanted.flatMap(({ node }) => unmovedViews.followsInputs(node) ? node.id : []));
  const first = await Promise.all(wanted.map((one) => later.has(one.node.id) ? [] : read(one)));
  const unmoved = await unmovedViews.among(later, first.flat());
  const pairs = wanted.map(
    (one, place) => later.has(one.node.id) ? read(one, unmoved.has(one.node.id)) : first[place]
  );
  return (await Promise.all(pairs)).flatMap((pair) => pair ?? []);
}
var words = (text) => new Set(text.split(/\s+/));
var NUMBERING = words(`row_number rank dense_rank ntile percent_rank cume_dist width_bucket nextval seq4 seq8
  monotonically_increasing_id hash hashtext farm_fingerprint xxhash64 fnv_hash crc32
  extract date_part year quarter month week weekofyear day dayofweek dayofmonth dayofyear hour`);
var AVERAGING = words("avg median percentile_cont percentile_disc stddev stddev_pop stddev_samp ratio_to_report");
var TOTALLING = words("sum count count_if countif approx_count_distinct");
var DIVIDING = words("safe_divide try_divide div0 div0null");
var PICKING = words(`coalesce nullif ifnull nvl zeroifnull nullifzero round abs min max min_by max_by any_value
  first_value last_value nth_value lag lead`);
var LABEL_NAME = /(^|_)(rank|ranking|rn|row_?num|seq|sequence|number|no|code|zip)$|^(fiscal_)?(year|quarter|month|week)$/i;
var RATE_NAME = /(^|_)(rate|ratio|share|pct|percent|percentage)$|^(avg|average|mean|median|pct)_/i;
var MOST_STEPS = 400;
function common(origins) {
  const [first = "constant", ...others] = origins.filter((origin) => origin !== "constant");
  return others.every((other) => other === first) ? first : "amount";
}
var Roles = class {
  constructor(inputs) {
    this.inputs = inputs;
  }
  inputs;
  known = /* @__PURE__ */ new Map();
  steps = 0;
  of(column) {
    const origin = this.ofStored(column);
    return origin === "total" || origin === "constant" ? "amount" : origin;
  }
  once(key, find) {
    const known = this.known.get(key);
    if (known) return known;
    this.known.set(key, "amount");
    const origin = this.nested(find);
    this.known.set(key, origin);
    return origin;
  }
  nested(find) {
    if (this.steps > MOST_STEPS) return "amount";
    this.steps++;
    const origin = find();
    this.steps--;
    return origin;
  }
  ofStored(stored2) {
    return this.once((0, import_lineage_columns_shared.keyOf)(stored2), () => {
      const { bound } = this.inputs;
      const { table, name } = stored2;
      const isKey = (0, import_findings_keys_shared.declaredKeys)(bound.project, (0, import_project_project_shared.nodeOf)(bound.project, table)).some(
        (key) => key.join().toLowerCase() === name.toLowerCase()
      );
      if (isKey || (0, import_findings_rows_keys_shared.isNamedLikeKey)(stored2)) return "identifier";
      const [query] = bound.queriesOf(table);
      const column = query?.output.columns.find((one) => one.name === name);
      const origin = query && column ? this.ofColumn(query, column) : "amount";
      if (origin !== "amount" && origin !== "constant") return origin;
      return LABEL_NAME.test(name) ? "identifier" : RATE_NAME.test(name) ? "rate" : "amount";
    });
  }
  ofColumn(binding, column) {
    return this.once(column, () => {
      const { name, source } = column;
      if (source.kind === "stored") return this.ofStored({ table: source.table, name });
      if (source.kind === "read") return this.ofColumn(binding, source.column);
      if (source.kind === "merged") return common(source.columns.map((one) => this.ofColumn(binding, one)));
      return source.kind === "selected" ? this.ofExpression(binding, source.expression) : "amount";
    });
  }
  ofExpression(binding, node) {
    if (!node || node.kind === "literal") return "constant";
    const of = (part) => this.ofExpression(binding, part);
    const column = binding.columnOf(node);
    if (column) return this.ofColumn(binding, column);
    if (node.kind === "cast") return of(node.operand);
    if (node.kind === "case") return common([...node.branches.map(({ result }) => result), node.otherwise].map(of));
    if (node.kind === "call") return ofCall(node, of);
    if (node.kind !== "operation") return "amount";
    const right = of(node.right);
    if (node.operator === "/" && right === "total") return "rate";
    const other = right === "constant" ? node.left && this.nested(() => of(node.left)) : node.left?.kind === "literal" && right;
    return !other || other === "identifier" && !["+", "-"].includes(node.operator) ? "amount" : other;
  }
};
function ofCall({ name, args }, of) {
  if (NUMBERING.has(name)) return args.some(isDuration) ? "amount" : "identifier";
  if (AVERAGING.has(name) || DIVIDING.has(name) && of(args[1]) === "total") return "rate";
  if (TOTALLING.has(name)) return "total";
  return PICKING.has(name) ? of(args[0]) : "amount";
}
function isDuration(argument) {
  return argument.kind === "operation" || argument.kind === "call" && argument.name === "age";
}
var failureOf = ({ message, fields }) => ({ message, sqlState: fields.code });
var subjectOf = ({ kind, column }) => `${kind} ${column}`;
var warns = ({ level }) => level === "warn";
var Outputs = class {
  constructor(context) {
    this.context = context;
    const { project } = context.head.compiler;
    this.origins = new Origins(project, (node) => !(0, import_findings_context_shared.counterpartOf)(context, node));
    const isCompared = (id) => {
      const node = (0, import_project_project_shared.nodeOf)(project, id);
      return (0, import_project_nodes_shared.isBuilt)(node) && (0, import_findings_context_shared.counterpartOf)(context, node) !== void 0;
    };
    this.columnOrigins = new ColumnOrigins(project, context.lineage, isCompared);
    this.found = new OutputFindings(project, context.changes, context.showsValues);
    this.baseRows = new BaseRows(context);
    this.hookEdits = new HookEdits(context);
  }
  context;
  comparisons = [];
  origins;
  columnOrigins;
  found;
  baseRows;
  hookEdits;
  renames = /* @__PURE__ */ new Map();
  prepared = /* @__PURE__ */ new Map();
  roles;
  get findings() {
    return this.found.all;
  }
  async compare() {
    const { head, base } = this.context;
    const due = /* @__PURE__ */ new Map();
    const byChance = new Set(base ? [head, base.runner].flatMap((runner) => [...belowChance(runner)]) : []);
    for (const pair of await readOutputs(this.context)) {
      const former = (0, import_findings_context_shared.counterpartOf)(this.context, pair.node);
      const was = pair.base && former && (0, import_run_outcome_shared.postgresSqlOf)(base?.runner.outcomes.get(former.id));
      const edit = await readEdit(this.context.trees, was, (0, import_run_outcome_shared.postgresSqlOf)(head.outcomes.get(pair.node.id)));
      if (pair.settings.ignoredColumns.size > 0) this.origins.recordIgnoredColumns(pair.node, edit !== void 0);
      if (!await this.settle(pair, edit, byChance.has(pair.node.id)))
        due.set(pair.node.id, { ...pair, former, edit });
    }
    if (due.size === 0) return;
    const readable = [...due.values()].flatMap(
      ({ node, former, ...sides }) => former && [sides.head, sides.base].every((side) => side && !(side.digest instanceof import_database_errors_shared.SqlError)) ? { node, former } : []
    );
    const pinned = base && await pinOutputs({ ...this.context, base }, readable);
    for (const [id, pair] of due) await this.prepare(pair, pinned?.get(id));
    await (0, import_run_data_test_shared.schedule)({
      order: head.compiler.project.buildGraph,
      due: new Set(due.keys()),
      concurrency: head.warehouse.database.concurrency,
      failFast: false,
      run: async (id) => {
        const pair = due.get(id);
        if (pair) await this.examine(pair, pinned?.get(id));
        return false;
      },
      skip: () => {
      }
    });
  }
  /** Where the node's output starts to differ from the base's, if it does. */
  originOf(id) {
    return this.origins.originOf(id);
  }
  /** Records a node that needs no closer look. */
  async settle({ node, head, base }, edit, meetsChance) {
    if (head.digest instanceof import_database_errors_shared.SqlError) return false;
    if (!base) return true;
    if (base.digest instanceof import_database_errors_shared.SqlError || base.digest.hash !== head.digest.hash) return false;
    const { rows, stamped } = head.digest;
    if (edit && (stamped.length > 0 || meetsChance || edit.losesSortKey)) return false;
    if (edit && this.baseRows.concerns(node)) return false;
    if ((stamped.length > 0 || meetsChance) && await this.hookEdits.write(node)) return false;
    this.found.own(node, edit?.limit ? [edit.limit] : []);
    this.recordIdentical(node, { base: rows, head: rows }, stamped);
    return true;
  }
  recordIdentical(node, rows, noise) {
    if (node.kind === "source") return;
    this.comparisons.push({ node: node.id, identical: true, rows, figures: [], ...noise.length > 0 && { noise } });
  }
  /** Nodes are judged in the graph's order, but a chain of large tables is measured on all connections at once. */
  async prepare(due, pinned) {
    const { node, head, base } = due;
    if (!base || [head, base].some(({ digest: digest2 }) => digest2 instanceof import_database_errors_shared.SqlError)) return;
    if (mayHaveRenames(base.table, head.table)) return;
    const comparer = await this.comparerFor(due);
    this.prepared.set(node.id, comparer);
    comparer.prepare(base.table, head.table, pinned);
  }
  async examine(due, pinned) {
    const { node, head, base } = due;
    if (head.digest instanceof import_database_errors_shared.SqlError) {
      const isOld2 = base?.digest instanceof import_database_errors_shared.SqlError && (0, import_findings_same_error_shared.isSameError)(failureOf(head.digest), failureOf(base.digest));
      return this.found.unreadable(node, head.digest, { isOld: isOld2, isEdited: (0, import_findings_context_shared.isEdited)(this.context, node) });
    }
    if (!base) return;
    if (base.digest instanceof import_database_errors_shared.SqlError) return this.found.unreadableOnBase(node);
    const refusal = await (0, import_database_refusals_shared.orRefusal)(this.compareRows(due, base.table, pinned));
    if (refusal) this.found.uncompared(node, refusal);
  }
  async compareRows(due, before, pinned) {
    const { context } = this;
    const { node, former, head, edit, settings } = due;
    if (mayHaveRenames(before, head.table)) {
      const { RenameFinder } = await __loadChunk("./findings-releases-renamed-columns.js");
      await new RenameFinder(context, this.renames).inTables(node, before, head.table);
    }
    const comparer = this.prepared.get(node.id) ?? await this.comparerFor(due);
    const above = this.origins.above(node);
    const compared = pinned ? await this.compareNoisy(comparer, due, before, pinned, above) : await comparer.plain(before, head.table);
    const { moves, measurement, excused, doubtful } = compared;
    const rows = { base: measurement.rows.before, head: measurement.rows.after };
    if (edit?.limit && !moves.some(({ kind, level }) => kind === "row-count" && level === "warn"))
      this.found.own(node, [edit.limit]);
    if (excused.length > 0) {
      const message = `In \`${(0, import_project_nodes_shared.displayName)(node)}\`, ${(0, import_findings_phrases_shared.quoted)(excused)} came out otherwise by the clock, chance or the order of rows. Both sides work that out in the same way, so it is no finding.`;
      context.notice({ message, location: node.location });
    }
    this.found.doubtful(node, doubtful);
    const cause = (0, import_findings_context_shared.holdsData)(context, node) ? { node, isData: true } : above.origin;
    const shown = cause && moves.length > 0 ? await this.ownMoves(comparer, due, pinned, moves, cause) : moves;
    const mayHide = edit && former && this.baseRows.concerns(node) && cause?.isData !== false && !shown.some(warns);
    const hidden = mayHide ? await this.baseRows.movesOf({ node, former }, comparer, settings, pinned) : [];
    if (moves.length + doubtful.length + hidden.length === 0) return this.recordIdentical(node, rows, compared.noisy);
    const own = [...hidden, ...shown];
    this.found.own(node, own);
    for (const move2 of own) this.columnOrigins.record(node, move2, node);
    const told = new Set(shown.map(subjectOf));
    const inherited = moves.filter((move2) => !told.has(subjectOf(move2)));
    if (cause) await this.reportInherited(node, inherited, cause);
    const leads = !cause || own.some(warns);
    this.origins.record(node, {
      origin: leads ? { node, isData: false } : cause,
      changesInput: doubtful.length + hidden.length > 0 || moves.some(({ kind }) => kind !== "column-added")
    });
    const { delta } = measurement;
    this.comparisons.push({
      node: node.id,
      identical: false,
      rows,
      ...delta?.byKey && { by_key: delta.byKey },
      figures: delta?.shifts.flatMap((shift) => figuresOf(shift, measurement.rows, context.showsValues)) ?? []
    });
  }
  async reportInherited(node, moves, cause) {
    for (const move2 of moves) {
      const start = cause.node !== node && await this.columnOrigins.startOf(node, move2) || cause.node;
      this.columnOrigins.record(node, move2, start);
      this.found.inherited(node, move2, { ...cause, node: start });
    }
  }
  /** A replay runs no hook, so the built tables are compared too, in the columns that noise does not feed. */
  async compareNoisy(comparer, { node, head, edit }, before, pinned, above) {
    const compared = await comparer.noisy(before, head.table, { ...pinned, hasSameInputs: !above.changesInput });
    if (compared.measurement.delta || compared.doubtful.length > 0) return compared;
    const hasOtherHooks = await this.hookEdits.write(node);
    const excuses = (kind) => kind !== "order" || !(hasOtherHooks || edit?.losesSortKey);
    const isQuiet = (name) => [pinned.before, pinned.after].every(({ noise }) => {
      const values = noise.ofValues(name);
      if (!values && node.kind === "snapshot") return compared.noisy.length === 0;
      const rows = [...noise.ofRows].filter((kind) => kind === "chance" || !hasOtherHooks);
      return ![...rows, ...values ?? []].some(excuses);
    });
    const moved = await comparer.moveIn(before, head.table, isQuiet);
    if (!moved && hasOtherHooks)
      this.found.hookedNoise(
        node,
        head.table.columns.flatMap(({ name }) => isQuiet(name) ? [] : name)
      );
    return moved ?? compared;
  }
  /** The moves that are the node's own doing, though `cause` moves its inputs too. */
  async ownMoves(comparer, { node, former, head, settings }, pinned, moves, cause) {
    const { context } = this;
    if (cause.node === node) {
      if (node.kind !== "seed" || !former) return [];
      return await this.hookEdits.write(node) ? moves : retypedByConfig(node, former, moves);
    }
    if (cause.isData && await (0, import_findings_outputs_own_share_shared.usesOtherState)(context, node)) return moves;
    if (!(0, import_findings_context_shared.isEdited)(context, node)) return [];
    const before = former && await pinned?.onHeadInputs((0, import_findings_outputs_own_share_shared.successorsOf)(context, former));
    const replayed = before?.table ?? (former && await (0, import_findings_outputs_own_share_shared.onHeadInputs)(context, former));
    if (!replayed) return moves;
    const table = settings.compared(replayed);
    const found = pinned && before ? await comparer.noisy(table, head.table, { before, after: pinned.after, hasSameInputs: true }) : await comparer.plain(table, head.table);
    this.found.doubtful(node, found.doubtful);
    const subjects = new Set(moves.map(subjectOf));
    const own = found.moves.filter((move2) => move2.kind !== "column-added" || subjects.has(subjectOf(move2)));
    return cause.isData ? own : moves.filter((move2) => own.map(subjectOf).includes(subjectOf(move2)));
  }
  async rolesIn({ id }, { columns }) {
    const numbers = columns.filter((column) => (0, import_findings_rows_layout_shared.isNumber)({ family: (0, import_findings_rows_layout_shared.familyOf)(column) }));
    if (numbers.length === 0) return /* @__PURE__ */ new Map();
    const lineage = await this.context.lineage();
    this.roles ??= new Roles(lineage);
    const { roles } = this;
    return new Map(numbers.map(({ name }) => [name, roles.of({ table: id, name })]));
  }
  async comparerFor({ node, former, settings, head: { table } }) {
    const { head, base, replayer, showsValues } = this.context;
    const { project, invocation } = head.compiler;
    return new OutputComparer({
      database: head.warehouse.database,
      startedAt: invocation.startedAt,
      settings,
      keys: [...base && former ? (0, import_findings_keys_shared.declaredKeys)(base.project, former) : [], ...(0, import_findings_keys_shared.declaredKeys)(project, node)],
      roles: await this.rolesIn(node, table),
      showsValues,
      renames: this.renames.get(node.id),
      controls: new Controls(replayer, invocation.startedAt)
    });
  }
};
async function profileNovelties(context, found, origins) {
  const { head, base, affected } = context;
  if (!base || head.warehouse.database.engine === "pg-mem") return void 0;
  const { project } = head.compiler;
  const added = (0, import_group_shared.groupBy)(
    found.filter(({ kind }) => kind === "column-added"),
    ({ node }) => node
  );
  const novelties = [...project.nodes.values()].flatMap((model) => {
    if (model.kind !== "model" || !affected.has(model.id) || (0, import_project_nodes_shared.isEphemeral)(model)) return [];
    if (head.outcomes.get(model.id)?.status !== "success" || project.fixtures.has(model.id)) return [];
    if (!(0, import_findings_context_shared.counterpartOf)(context, model)) return [{ model, columns: "all" }];
    const names = added.get(model.id)?.flatMap(({ column }) => column ?? []);
    return names ? [{ model, columns: new Set(names) }] : [];
  });
  if (novelties.length === 0) return void 0;
  const madeUp = [
    ...[...origins.values()].flatMap(({ id, origin }) => origin === "generated" ? id : []),
    ...[...head.outcomes].flatMap(([id, { standIn }]) => standIn ? id : [])
  ];
  const { Profiler } = await __loadChunk("./findings-releases-profiles.js");
  const profiler = new Profiler(context, await context.lineage(), project.buildGraph.withDescendants(madeUp));
  for (const novelty of novelties) await profiler.add(novelty);
  return profiler;
}
var ReferenceData = class {
  constructor(project) {
    this.project = project;
  }
  project;
  known = /* @__PURE__ */ new Map();
  /** What the test checks its subject against. */
  of(test) {
    const { relations } = (0, import_project_inputs_shared.inputsOf)(this.project, test);
    const references = relations.filter((node) => node.id !== test.attachedTo && this.servesTests(node));
    if (references.length === relations.length) return [];
    return references.filter(({ id }) => !this.readsSource(id));
  }
  readsSource(id) {
    return [...this.project.graph.withAncestors([id])].some((above) => (0, import_project_project_shared.nodeOf)(this.project, above).kind === "source");
  }
  /** A model with tests of its own is a product, though no other model reads it. */
  servesTests(node) {
    if (node.kind !== "seed" && node.kind !== "model") return false;
    const readers = this.project.buildGraph.childrenOf(node.id).map((id) => (0, import_project_project_shared.nodeOf)(this.project, id));
    const isServed = (reader) => reader.kind === "test" ? node.kind === "seed" || reader.attachedTo !== node.id : this.servesTests(reader);
    const serves = this.known.get(node.id) ?? (readers.length > 0 && readers.every(isServed));
    this.known.set(node.id, serves);
    return serves;
  }
};
async function reviewReferenceData(context, reported) {
  const { head, base, affected, changes } = context;
  const { project } = head.compiler;
  if (changes.size === 0) return [];
  const data = new ReferenceData(project);
  const findings = [];
  for (const [id, { sql }] of head.outcomes) {
    const test = (0, import_project_project_shared.nodeOf)(project, id);
    if (test.kind !== "test" || sql === void 0 || changes.get(id)?.aspects.includes("new")) continue;
    const references = data.of(test).filter((node) => affected.has(node.id));
    if (references.length === 0 || reported.some(({ node }) => node === id)) continue;
    if (!base)
      throw new import_database_errors_shared.OutsideAllowList(`pg-mem cannot compare the rows that \`${(0, import_project_nodes_shared.displayName)(test)}\` checks against`);
    const { judgeReferences } = await __loadChunk("./findings-tests-reference-rows.js");
    findings.push(...await judgeReferences(context, test, sql, references));
  }
  return findings;
}
async function reviewEditedTests({ base, testPairs }, context) {
  if (!base || testPairs.length === 0) return [];
  const { compiler, warehouse } = context.head;
  const unread = testPairs.flatMap(({ reads }) => reads.map((id) => (0, import_project_project_shared.nodeOf)(compiler.project, id))).filter(
    (node) => node.kind === "source" && !warehouse.mayHold(node.relation) && compiler.project.fixtures.has(node.id)
  );
  await new import_sources_fixtures_loader_shared.FixtureLoader(warehouse, compiler, base).load(compiler.project, [...new Set(unread)]);
  const { reviewTests } = await __loadChunk("./findings-tests-review.js");
  return reviewTests(context, base, testPairs);
}
async function compareBuilds(options, reporter, plan, head, baseResult, { origins }) {
  const base = baseResult?.built;
  const { database } = head.warehouse;
  const context = {
    head,
    base,
    digests: baseResult?.digests,
    changes: plan.changes,
    affected: plan.affected,
    renames: plan.renames,
    showsValues: !database.withholdsValues,
    replayer: new import_findings_outputs_own_share_shared.Replayer(),
    trees: new import_findings_noise_sources_shared.Trees(),
    lineage: (0, import_findings_columns_shared.headLineage)(head, plan.selection),
    notice: (problem) => reporter.notice(problem)
  };
  if (base) reporter.stage("Comparing with the base");
  const unbuilt = base ? unbuiltOnBase(plan, head.outcomes, base) : [];
  if (database.engine !== "pg-mem" && !options.keepDatabase) await storeDeepViews(context);
  const outputs = new Outputs(context);
  let compared = outputs;
  if (database.engine !== "pg-mem") await outputs.compare();
  else if (baseResult && ![...head.outcomes.values()].some((outcome) => (0, import_check_verdict_shared.resultBlocks)(options, outcome)))
    compared = await proveUnmoved(context, baseResult.compiler);
  const proofs = baseResult && compared.comparisons.length > 0 ? await proveSameLogic(context, baseResult.compiler) : void 0;
  const isDue = (id) => plan.chosen.has(id) && !proofs?.hasSameSql(id);
  const witnessed = await searchForWitnesses(context, { origins, findings: compared.findings, isDue });
  const columns = baseResult && await (0, import_findings_columns_shared.reviewColumns)(plan, plan, head, context.lineage, baseResult);
  const profiled = await profileNovelties(context, compared.findings, origins);
  const hasMetrics = [...plan.affected].some((id) => id.startsWith("metric."));
  const metrics = hasMetrics ? await (await __loadChunk("./findings-metrics-index.js")).compareMetrics(context, compared.findings) : void 0;
  const ofTests = await reviewEditedTests(plan, context);
  const ofReferences = await reviewReferenceData(context, ofTests);
  const built = [...plan.chosen.keys()].filter((id) => plan.affected.has(id) && !plan.head.fixtures.has(id) && head.outcomes.get(id)?.status === "success").map((id) => (0, import_project_project_shared.nodeOf)(plan.head, id));
  const isUnaltered = (id) => Boolean(proofs?.unaltered.has(id) && proofs.hasSameSql(id));
  const rehearsed = await rehearseIncrementals(context, built, (id) => outputs.originOf(id), isUnaltered);
  const edited = needingSecondBuild(head, plan.changes);
  const suspects = /* @__PURE__ */ new Set([...rehearsed.failing.keys(), ...edited]);
  const wereSlow = edited.length === 0 && [...rehearsed.failing.values()].every(import_findings_same_error_shared.ranOutOfTime);
  const whole = [...suspects].filter(({ id }) => !head.outcomes.get(id)?.spared);
  const failures = await buildTwice(head, base, whole, plan.renames, wereSlow);
  if (options.keepDatabase) await context.replayer.remove(database);
  return {
    findings: [
      ...unbuilt,
      ...compared.findings,
      ...witnessed.findings,
      ...columns?.findings ?? [],
      ...profiled?.findings ?? [],
      ...ofTests,
      ...ofReferences,
      ...rehearsed.findings
    ],
    edits: columns?.edits,
    metrics,
    profiles: profiled?.profiles,
    sides: columns?.sides,
    comparisons: compared.comparisons.sort((left, right) => (0, import_words_shared.compareText)(left.node, right.node)),
    grounds: { proofs, searches: witnessed.searches },
    outcomes: new Map([...head.outcomes, ...failures])
  };
}
function goneColumns({ head, loaded, findings }) {
  const columns = loaded.generated?.schema.tables.flatMap(({ columns: columns2 }) => columns2) ?? [];
  const guessed = columns.filter(({ placedByGuess }) => placedByGuess).map(({ name }) => `\`${name}\`,`);
  const certain = findings.filter(({ kind, node }) => kind === "column-removed" && head.outcomes.get(node)?.status === "error").filter(({ message }) => !guessed.some((name) => message.includes(name)));
  return new Map(certain.toReversed().map(({ node, message, location }) => [node, { message, location }]));
}
async function nameErrors(plan, { head, base }) {
  const failsOnBase = (id) => base?.runner.outcomes.get(plan.renames.get(id) ?? id)?.status === "error";
  const failing = [...head.outcomes].filter(
    ([id, { status, unsupported }]) => status === "error" && !unsupported && plan.affected.has(id) && failsOnBase(id)
  );
  if (!base || failing.length === 0) return /* @__PURE__ */ new Map();
  return (await __loadChunk("./check-name-errors.js")).compareNameErrors(plan, head, base, new Map(failing));
}
async function gatherEvidence(plan, builds) {
  const { loaded, recovery } = builds;
  const standIns = recovery.tables?.made ?? [];
  const hasMadeUpRows = standIns.length > 0 || (0, import_runtime_artifacts_shared.belowMadeUpRows)(plan.head, loaded).size > 0;
  return {
    explainFailure: hasMadeUpRows ? (await __loadChunk("./check-advisories.js")).advisoriesFor(plan, loaded, standIns) : () => void 0,
    isApproximate: recovery.isApproximate,
    goneColumns: goneColumns(builds),
    nameErrors: await nameErrors(plan, builds),
    unanswered: builds.head.compiler.unanswered
  };
}
function isPreexisting(node, head, base) {
  if (!(0, import_run_outcome_shared.isFailureOrWarning)(head) || !(0, import_run_outcome_shared.isFailureOrWarning)(base)) return false;
  if (head.status === "error" || base.status === "error") return head.status === base.status && (0, import_findings_same_error_shared.isSameError)(head, base);
  if (node.kind === "unit_test") return JSON.stringify(head.sample) === JSON.stringify(base.sample);
  return Math.abs(base.failures ?? 0) >= Math.abs(head.failures ?? 0);
}
function isFixed(head, base) {
  return (0, import_run_outcome_shared.isFailureOrWarning)(base) && (head.status === "success" || head.status === "pass" && !head.vacuous);
}
function missesProductionObject({ sqlState = "" }) {
  return ["42P01", "3F000", "42883", "42704"].includes(sqlState);
}
var isCounted = ({ status }) => status === "pass" || status === "warn" || status === "fail";
function baseTablesOf2({ head, renames }, base, test) {
  const tables = /* @__PURE__ */ new Map();
  for (const id of head.graph.withAncestors([test.id])) {
    const [node, table] = [(0, import_project_project_shared.nodeOf)(head, id), base.tableOf(renames.get(id) ?? id)];
    if (table && (0, import_project_nodes_shared.hasRelation)(node)) tables.set((0, import_run_warehouse_shared.sqlName)(node.relation), table);
  }
  return tables;
}
async function isWorseBeyondChance(diff, base, test, outcomes) {
  const { sql, failures } = outcomes.head;
  const query = (0, import_run_outcome_shared.postgresSqlOf)(outcomes.head) ?? "";
  const isSameTest = sql !== void 0 && sql === outcomes.base.sql && !diff.changes.has(test.id);
  if (!isSameTest || !diff.affected.has(test.id) || !Object.values(outcomes).every(isCounted)) return void 0;
  if (failures === outcomes.base.failures && !(0, import_run_data_test_shared.mayDraw)(query)) return void 0;
  const { Recount } = await __loadChunk("./findings-tests-recount.js");
  const recount = await Recount.load(base.runner.warehouse.database, baseTablesOf2(diff, base, test), base.isolated);
  return recount.isWorse(query, (0, import_project_config_shared.configText)(test, "fail_calc") === "count(*)").catch(import_database_refusals_shared.unlessFatal);
}
var UNDEFINED_COLUMN = "42703";
var LACKS_OF_SERVER = ["22023", "0A000", "58P01", "42501"];
function shares(other, node, parts) {
  const textOf2 = (one, part) => part === "hooks" ? (0, import_run_plain_forms_shared.hookTemplates)(one).join("\n") : (0, import_project_config_shared.configText)(one, "materialized");
  return parts.every((part) => textOf2(other, part) === textOf2(node, part));
}
function isSparedFairly({ head, base, renames }, node, { parts, outcome }, before, { outcomes, explainFailure }) {
  if (parts.includes("constraints")) {
    const lacksKeys = (id) => Boolean(outcomes.get(id)?.standIn || outcomes.get(id)?.spared?.parts.includes("constraints"));
    if (outcome.sqlState === import_run_plain_forms_shared.KEYLESS_TARGET) return node.parents.some(lacksKeys);
    const constrained = before?.spared?.parts.includes("constraints") ? before.spared.outcome : before;
    return explainFailure(node, outcome, constrained)?.advisory !== void 0;
  }
  if (outcome.unsupported !== void 0) return true;
  if (!base) return head.dialect !== "postgres" || LACKS_OF_SERVER.includes(outcome.sqlState ?? "");
  if ((0, import_findings_same_error_shared.isSameError)(outcome, before?.spared?.outcome ?? before)) return true;
  const former = base.nodes.get(renames.get(node.id) ?? node.id);
  const workedOnBase = before?.status === "success" && !before.spared && former && shares(former, node, parts);
  if (workedOnBase || outcome.sqlState === UNDEFINED_COLUMN) return false;
  if (head.dialect !== "postgres" && missesProductionObject(outcome)) return true;
  return [...base.nodes.values()].some((other) => shares(other, node, parts));
}
function describe2(names, { parts, outcome }) {
  const how = parts.map((part) => part === "materialization" ? "as a plain table" : `without ${part}`).join(" and ");
  return `${names} could only be built ${how}. ${outcome.message}`;
}
function tellSpared({ head, changes }, outcomes, results) {
  const built = results.flatMap(({ id, status }) => {
    const spared = outcomes.get(id)?.spared;
    return status === "success" && spared ? { node: (0, import_project_project_shared.nodeOf)(head, id), spared } : [];
  });
  const isEdited2 = ({ node, spared }) => changes.get(node.id)?.aspects.some((aspect) => aspect !== "body" || spared.parts.includes("constraints")) ?? false;
  const findings = built.filter(isEdited2).map(({ node, spared }) => {
    const message = describe2(`\`${(0, import_project_nodes_shared.displayName)(node)}\``, spared);
    return { kind: "unchecked", node: node.id, level: "warn", message, location: node.location };
  });
  const others = built.filter((one) => !isEdited2(one));
  const causes = (0, import_group_shared.groupBy)(
    others,
    ({ spared: { parts, outcome } }) => `${parts} ${outcome.sqlState ?? outcome.unsupported}`
  );
  const notices = [...causes.values()].flatMap((group) => {
    const names = (0, import_findings_phrases_shared.quoted)(group.map(({ node }) => (0, import_project_nodes_shared.displayName)(node)));
    return group.slice(0, 1).map(({ node, spared }) => ({ message: describe2(names, spared), location: node.location }));
  });
  return { findings, notices };
}
function stopsOnlyIfBlocking(node) {
  return (0, import_project_nodes_shared.isTest)(node) || node.kind === "source";
}
var SYNTAX_ERROR = "42601";
var SAMPLE_MISSED = "The test looks at a sample of the rows. The base has as many bad ones, and its sample missed them.";
function maySample(node, outcome) {
  const sql = (0, import_run_outcome_shared.postgresSqlOf)(outcome) ?? "";
  return node.kind === "test" && ((0, import_run_data_test_shared.mayDraw)(sql) || sql.toLowerCase().includes("limit"));
}
async function skipBelowBlockers(project, plan, results, stops) {
  await (0, import_run_data_test_shared.schedule)({
    order: (0, import_run_data_test_shared.orderOf)(project, plan),
    due: plan.due,
    concurrency: 1,
    failFast: false,
    run: async (id) => {
      const result = results.get(id);
      if (!result || !stops(result)) return false;
      results.set(id, { ...result, stand_in: void 0 });
      return true;
    },
    skip: (id, skippedBehind) => {
      results.set(
        id,
        (0, import_runtime_artifacts_shared.resultOf)(project, (0, import_project_project_shared.nodeOf)(project, id), { status: "skipped", skippedBehind }, results.get(id)?.reason ?? "")
      );
    }
  });
}
function ownLimit(plan, node, head, base, { isOld: isOld2, isUnanswered }) {
  const isTranslated = plan.head.dialect !== "postgres";
  const basis = isTranslated ? "translated SQL" : "generated rows";
  const isError = head.status === "error";
  if (isOld2 && (isError || isTranslated)) return `This run rests on ${basis}, so production may not have this failure.`;
  if (isTranslated && (0, import_findings_same_error_shared.ranOutOfTime)(head))
    return "The warehouse may run this SQL much faster than Postgres runs its translation.";
  if (isTranslated && head.sqlState === SYNTAX_ERROR && base?.sqlState === SYNTAX_ERROR)
    return "The base's SQL cannot be read here either, so the error may be an old one.";
  if (isError && base?.status === "skipped" && !plan.changes.has(node.id))
    return `This run rests on ${basis}, and the base did not get this far, so the error may be an old one.`;
  if (isError && isUnanswered && base?.status !== "success" && (head.sqlState ?? SYNTAX_ERROR) === SYNTAX_ERROR)
    return "Its template ran a query that found nothing here, and that may find rows in production.";
  if (node.kind === "operation" && isTranslated && base?.status !== "success" && missesProductionObject(head))
    return "The hook needs something that only the warehouse may have.";
  return void 0;
}
async function judge(options, plan, ran, base, { explainFailure, isApproximate, goneColumns: goneColumns2, nameErrors: nameErrors2, unanswered }) {
  const { head, selection } = plan;
  const onBase = base && baseOutcomes(plan, base);
  const results = /* @__PURE__ */ new Map();
  const fixed = [];
  const surroundings = { outcomes: ran.outcomes, explainFailure };
  for (const [id, reached] of ran.outcomes) {
    const node = (0, import_project_project_shared.nodeOf)(head, id);
    const before = onBase?.(node, reached);
    const { spared } = reached;
    const outcome = spared && !isSparedFairly(plan, node, spared, before, surroundings) ? spared.outcome : reached;
    const reason = selection.get(id) ?? import_runtime_artifacts_shared.HOOK_REASON;
    const result = (0, import_runtime_artifacts_shared.resultOf)(head, node, outcome, reason);
    if (isFixed(outcome, before)) fixed.push((0, import_runtime_artifacts_shared.nameOf)(node));
    if (!(0, import_run_outcome_shared.isFailureOrWarning)(outcome)) {
      results.set(id, result);
      continue;
    }
    const isWorse = base && before && node.kind === "test" ? await isWorseBeyondChance(plan, base, node, { head: outcome, base: before }) : void 0;
    const names = nameErrors2.get(id);
    const isOld2 = isWorse === void 0 ? isPreexisting(node, outcome, before) || names?.isShared === true : !isWorse;
    const isMissedBySample = isWorse === false && before?.status !== "fail" && before?.status !== outcome.status && maySample(node, outcome);
    const signs = { isOld: isOld2, isUnanswered: unanswered.has(id) };
    const limit = isApproximate ? ownLimit(plan, node, outcome, before, signs) : void 0;
    let blamed = {
      ...result,
      ...isOld2 && { preexisting: true },
      ...isMissedBySample && { advisory: SAMPLE_MISSED },
      ...(0, import_run_outcome_shared.isFailureOrWarning)(before) && before.failures !== void 0 && { base_failures: before.failures },
      ...outcome.unsupported === void 0 && {
        ...limit && { advisory: limit },
        ...explainFailure(node, outcome, before)
      }
    };
    const hidden = goneColumns2.get(id) ?? names?.added;
    if (hidden && (blamed.preexisting || blamed.advisory !== void 0 || blamed.unsupported !== void 0))
      blamed = (0, import_runtime_artifacts_shared.resultOf)(head, node, { ...outcome, ...hidden, detail: outcome.message, unsupported: void 0 }, reason);
    results.set(id, (0, import_check_verdict_shared.resultBlocks)(options, blamed) ? { ...blamed, blocks: true } : blamed);
  }
  const hasTable = ({ id, stand_in }) => Boolean(stand_in || ran.outcomes.get(id)?.spared || ran.outcomes.get(id)?.isSecondRun);
  const isUntried = ({ id, status }) => isApproximate && status === "error" && (0, import_project_nodes_shared.isTest)((0, import_project_project_shared.nodeOf)(head, id));
  const stops = (result) => result.blocks === true && (0, import_run_outcome_shared.isFailure)(result) && (plan.base !== void 0 || !(hasTable(result) || isUntried(result)));
  if ([...results.values()].some(stops)) await skipBelowBlockers(head, ran.plan, results, stops);
  return { results: [...results.values()].sort((left, right) => left.id < right.id ? -1 : 1), fixed };
}
function reachOf({ dialect, fixtures }, results, isChecked2) {
  const models = results.filter(({ id, kind }) => kind === "model" && isChecked2(id));
  if (models.length === 0) return void 0;
  const reach = { as_written: [], translated: [], on_stand_ins: [], not_run: [] };
  for (const { id, status, stand_in } of models) {
    if (fixtures.has(id) || stand_in) reach.on_stand_ins.push(id);
    else if (status !== "success") reach.not_run.push(id);
    else reach[dialect === "postgres" ? "as_written" : "translated"].push(id);
  }
  return reach;
}
function compiledOn({ compiler, outcomes }) {
  const { project, invocation, templates } = (0, import_lineage_compile_run_shared.quietCompiler)(compiler);
  const offline = new import_compile_absent_macros_shared.Compiler(project, invocation, templates, { mayExist: () => false });
  return async (node) => {
    const outcome = outcomes?.get(node.id);
    const hasRun = outcome !== void 0 && outcome.status !== "skipped";
    return (0, import_run_outcome_shared.shownSql)((hasRun ? outcome : await (0, import_run_compile_node_shared.compileOffline)(offline, node)) ?? {});
  };
}
var isWritten = (node) => node !== void 0 && (0, import_project_nodes_shared.hasCode)(node) && !(node.kind === "test" && node.generic);
async function withShownSql({ head: project, base: former, selection, changes, renames }, judged, head, base) {
  const [headSql, baseSql] = [compiledOn(head), base && compiledOn(base)];
  const results = /* @__PURE__ */ new Map();
  for (const result of judged) {
    const node = (0, import_project_project_shared.nodeOf)(project, result.id);
    results.set(
      node.id,
      result.status === "skipped" && (0, import_project_nodes_shared.hasCode)(node) ? { ...result, sql: await headSql(node) } : result
    );
  }
  const codeOf = async (node) => {
    const result = results.get(node.id);
    const sql = !result && (0, import_project_nodes_shared.isEphemeral)(node) ? await headSql(node) : void 0;
    const compiled = result?.sql ?? sql;
    const before = changes.has(node.id) ? former?.nodes.get(renames.get(node.id) ?? node.id) : void 0;
    const isEdited2 = isWritten(before) && before.code.source !== node.code.source;
    const earlier = isWritten(before) && compiled !== void 0 ? await baseSql?.(before) : void 0;
    return {
      sql,
      base_sql: earlier === compiled ? void 0 : earlier,
      template: isEdited2 || compiled === void 0 && (result || (0, import_project_nodes_shared.isEphemeral)(node)) ? node.code.source : void 0,
      base_template: isEdited2 ? before.code.source : void 0
    };
  };
  const lineage = [];
  for (const entry of (0, import_runtime_artifacts_shared.lineageOf)(project, selection.keys(), changes)) {
    const node = (0, import_project_project_shared.nodeOf)(project, entry.id);
    lineage.push(isWritten(node) ? { ...entry, ...await codeOf(node) } : entry);
  }
  return { results: [...results.values()], lineage };
}
var BaseRecovery = class {
  constructor(head) {
    this.head = head;
  }
  head;
  hiddenParents;
  excuses(outcome) {
    return this.head.excuses(outcome);
  }
  takes(node, outcome) {
    return this.head.takes(node, outcome) || (0, import_project_nodes_shared.isBuilt)(node) && this.head.tables?.servesBase(node.id) === true;
  }
  async recover(runner, failures, due) {
    this.hiddenParents ??= new import_check_stand_ins_extensions_shared.HiddenParents(runner);
    const taken = await this.hiddenParents.settled(failures, due);
    const { tables, extensions } = this.head;
    if ([...taken.values()].some(import_check_stand_ins_extensions_shared.missesTable) && await tables?.restoreHardCoded()) return /* @__PURE__ */ new Map();
    const outcomes = /* @__PURE__ */ new Map();
    for (const [id, first] of taken) {
      const node = (0, import_project_project_shared.nodeOf)(runner.compiler.project, id);
      const last = first.status === "error" && this.excuses(first) ? await (0, import_run_plain_forms_shared.buildPlainly)(runner, node, first) : first;
      const outcome = extensions.explain(last);
      const isStoodIn = (0, import_project_nodes_shared.isBuilt)(node) && await tables?.loadOnBase(node);
      outcomes.set(id, isStoodIn ? { ...outcome, standIn: true } : outcome);
    }
    return outcomes;
  }
};
function withoutIdleComparisons({ head, affected }, outcomes, comparisons) {
  const reached = [...outcomes].filter(([id, { standIn }]) => standIn && affected.has(id)).map(([id]) => id);
  const below = head.buildGraph.withDescendants(reached);
  return comparisons.filter(({ node, identical }) => !identical || !below.has(node));
}
function standInOrigins(tables) {
  return tables.filter(({ readers }) => readers).map(({ source }) => ({ id: source.id, name: (0, import_project_nodes_shared.displayName)(source), origin: "generated" }));
}
function settleSecondRuns({ head, base, changes }, outcomes, results) {
  const isOurLimit = ({ id, kind, advisory, unsupported, preexisting }) => kind !== "operation" && outcomes.last.get(id)?.isSecondRun === true && (unsupported !== void 0 || advisory !== void 0 && (!base || preexisting === true));
  const untried = results.filter(isOurLimit);
  const findings = untried.filter(({ id }) => changes.has(id)).map(({ id, name, message, location }) => {
    return {
      kind: "unchecked",
      node: id,
      level: "warn",
      message: `Later runs of \`${name}\` were not checked. ${message}`,
      location
    };
  });
  const others = untried.filter(({ id }) => !changes.has(id));
  const notices = others.slice(0, 1).map(({ name, message, location }) => {
    const names = (0, import_findings_phrases_shared.quoted)(others.map((result) => result.name));
    const example = others.length > 1 ? `\`${name}\`, for one: ` : "";
    return { message: `Later runs of ${names} were not checked. ${example}${message}`, location };
  });
  const settle = (result) => {
    const first = isOurLimit(result) && outcomes.first.get(result.id);
    return first ? (0, import_runtime_artifacts_shared.resultOf)(head, (0, import_project_project_shared.nodeOf)(head, result.id), first, result.reason) : result;
  };
  return { results: results.map(settle), findings, notices };
}
function unitTestsOfThis(head) {
  const needs = (node) => node.kind === "unit_test" && node.inputs.some(({ input, given }) => input === "this" && "rows" in given);
  return new Set([...head.nodes.values()].filter(needs).map((node) => node.id));
}
async function buildAndCompare(run, plan) {
  const { options } = run;
  const baseSide2 = plan.base && await BaseSide.of(run, plan, plan.base);
  const editsModel = [...plan.changes.keys()].some((id) => plan.base?.nodes.get(id)?.kind === "model");
  if (editsModel && plan.head.dialect === "postgres") void (0, import_sql_definitions_shared.loadParser)().catch(() => {
  });
  await baseSide2?.headFinished("template");
  const warehouse = await run.openWarehouse((database) => baseSide2?.draw?.wrap(database) ?? database);
  await baseSide2?.headFinished("setup");
  const recovery = new import_check_stand_ins_extensions_shared.HeadRecovery(options, plan, () => baseSide2?.compilerWith({}));
  const { runner: head, due } = await (0, import_runtime_artifacts_shared.startHead)(run, warehouse, {
    project: plan.head,
    selection: plan.selection,
    base: plan.base,
    coverage: plan.base && new import_jinja_access_shared.BranchCoverage(),
    vacuity: true,
    recovery
  });
  await baseSide2?.headFinished("start-hooks");
  const loaded = await (0, import_runtime_artifacts_shared.loadSources)({
    ...(0, import_runtime_artifacts_shared.sourceRequest)(options, head, plan.dueInAllShards ?? due),
    generates: true,
    against: plan.base && { base: plan.base, affected: plan.affected, changed: new Set(plan.changes.keys()) }
  });
  recovery.sourcesLoaded(loaded);
  if (recovery.isApproximate) await (0, import_check_time_limit_shared.limitTimeOnFewRows)(run);
  const onMadeUpRows = (0, import_runtime_artifacts_shared.belowMadeUpRows)(plan.head, loaded);
  const order = { testsGate: true, afterTheirModel: unitTestsOfThis(plan.head) };
  const blocksForCertain = options.failOn === "error" || options.failOn === "warn";
  const mayBeExcused = (node, outcome) => !blocksForCertain || recovery.isApproximate || outcome.unsupported !== void 0 || onMadeUpRows.has(node.id) || maySample(node, outcome);
  await head.run({ ...order, due }, (node, outcome) => !stopsOnlyIfBlocking(node) || !mayBeExcused(node, outcome));
  await head.runHooks("on-run-end");
  const baseResult = await baseSide2?.build(head, loaded, new BaseRecovery(recovery));
  const base = baseResult?.built;
  const compared = base?.isolated ? { ...plan, affected: /* @__PURE__ */ new Set([...plan.affected, ...head.outcomes.keys()]) } : plan;
  const { findings, edits, metrics, profiles, sides, comparisons, grounds, outcomes } = await compareBuilds(
    options,
    run,
    compared,
    head,
    baseResult,
    loaded
  );
  const ran = { ...order, due: new Set(head.outcomes.keys()) };
  const evidence = await gatherEvidence(plan, { head, base, loaded, recovery, findings });
  const { results: judged, fixed } = await judge(options, plan, { plan: ran, outcomes }, base, evidence);
  const { results, ...secondRuns } = settleSecondRuns(plan, { first: head.outcomes, last: outcomes }, judged);
  const spared = tellSpared(plan, outcomes, results);
  for (const notice of [...recovery.extensions.notices, ...spared.notices, ...secondRuns.notices]) run.notice(notice);
  const standIns = recovery.tables?.made ?? [];
  const unchecked = baseResult ? await findUnchecked({
    diff: plan,
    head,
    base: base?.runner ?? { compiler: baseResult.compiler },
    generations: [loaded.generated, ...standIns.map(({ generated }) => generated)],
    results,
    findings,
    unaltered: grounds.proofs?.unaltered,
    searches: grounds.searches
  }) : [];
  (0, import_runtime_artifacts_shared.writeRunResults)(run, plan.head, outcomes);
  if (options.freshness) (0, import_runtime_artifacts_shared.writeFreshness)(run, plan.head, head.outcomes);
  if (options.keepDatabase) await base?.remove();
  const all = [...withUnevenStart(plan.head, base, findings), ...unchecked, ...spared.findings, ...secondRuns.findings];
  const known = { ...grounds, findings: all, mayAllDiffer: plan.scope.why_all !== void 0 };
  return {
    ...await withShownSql(plan, results, head, base?.runner ?? baseResult),
    fixed,
    findings: all,
    edits,
    metrics,
    profiles,
    sides,
    comparisons: withEvidence(plan, withoutIdleComparisons(plan, head.outcomes, comparisons), known),
    sources: [...(0, import_runtime_artifacts_shared.listOrigins)(loaded), ...standInOrigins(standIns)],
    reach: reachOf(plan.head, results, (id) => plan.chosen.has(id))
  };
}
var kindOf = (test) => test.kind === "test" ? test.generic?.name ?? "singular" : "unit";
var sameKind = (test, subject) => `${kindOf(test)} ${subject}`;
var columnOf = (test) => test.kind === "test" ? test.generic?.column?.replaceAll('"', "").toLowerCase() : void 0;
var sameColumn = (test, subject) => `${sameKind(test, subject)} ${columnOf(test)}`;
function argumentsOf({ arguments: given }) {
  const own = given.entries().filter(([key]) => key !== "model");
  return own.map((entry) => (0, import_jinja_access_shared.repr)([...entry])).sort().join();
}
function bodyOf({ macros }, test) {
  if (test.kind !== "test" || !test.generic) return void 0;
  const { name } = test.generic;
  const macro = macros.get(test.package)?.get(`test_${name}`);
  return macro && `${macro.block.source.replace(name, "")} ${argumentsOf(test.generic)}`;
}
var sameCheck = (test, subject) => {
  if (test.kind === "unit_test")
    return `${subject} ${"sql" in test.expected ? test.expected.sql : (0, import_jinja_access_shared.repr)([...test.expected.rows])}`;
  if (!test.generic) return test.code.source;
  return `${sameKind(test, subject)} ${argumentsOf(test.generic)}`;
};
var sameInAll = (test, subject) => JSON.stringify([
  sameCheck(test, subject),
  ...["where", "severity", "warn_if", "error_if"].map((key) => (0, import_project_config_shared.configText)(test, key))
]);
function testsOf({ nodes }) {
  return [...nodes.values()].filter(import_project_nodes_shared.isTest).filter((test) => test.kind !== "test" || test.code.source !== "");
}
function pairTests(head, base, changes, renames) {
  const successors = new Map([...renames].map(([now, before]) => [before, now]));
  const inHead = (id) => successors.get(id) ?? id;
  const subjectsOf = (test) => test.kind === "test" && test.attachedTo !== void 0 ? [test.attachedTo] : test.parents;
  const signOf = (sign, test) => sign(test, subjectsOf(test).map(inHead).sort().join());
  const earlier = testsOf(base).filter(
    (test) => (changes.has(test.id) || !head.nodes.has(test.id)) && subjectsOf(test).every((id) => head.nodes.has(inHead(id)))
  );
  if (earlier.length === 0) return [];
  const current = testsOf(head);
  const byId = new Map(current.map((test) => [test.id, test]));
  const fresh = new Set(current.filter(({ id }) => !base.nodes.has(id)));
  const partners = new Map(earlier.map((test) => [test, byId.get(test.id)]));
  const sameName = (test, subject) => `${sameKind(test, subject)} ${test.name}`;
  const sameBody = (test, subject) => `${subject} ${bodyOf(fresh.has(test) ? head : base, test) ?? sameCheck(test, subject)}`;
  for (const sign of [sameInAll, sameCheck, sameName, sameColumn, sameBody]) {
    const candidates = (0, import_group_shared.groupBy)(sign === sameInAll ? current : fresh, (test) => signOf(sign, test));
    for (const test of earlier.filter((one) => !partners.get(one))) {
      const partner = candidates.get(signOf(sign, test))?.find(
        (other) => sign === sameInAll || fresh.has(other) && (kindOf(test) !== "singular" || isAlike(test, other))
      );
      partners.set(test, partner);
      if (partner) fresh.delete(partner);
    }
  }
  const readsOf = (test) => test.parents.map(inHead).sort().join();
  const added = current.filter((test) => test.kind === "test" && !base.nodes.has(test.id));
  const newTests = (0, import_group_shared.groupBy)(added, readsOf);
  return earlier.map((before) => ({
    before,
    after: partners.get(before),
    reads: before.parents.map(inHead).filter((id) => head.nodes.has(id)),
    newTests: newTests.get(readsOf(before)) ?? []
  }));
}
function lastSteps(order) {
  const pending = order.sorted().filter((id) => order.parentsOf(id).length === 0).sort().reverse();
  const seen = /* @__PURE__ */ new Set();
  const last = [];
  for (let id = pending.pop(); id !== void 0; id = pending.pop()) {
    if (seen.has(id)) continue;
    seen.add(id);
    if (order.childrenOf(id).length === 0) last.push(id);
    for (const next of [...order.parentsOf(id).toSorted(), ...order.childrenOf(id).toSorted()]) pending.push(next);
  }
  return last;
}
function fill(order, last, due, capacity) {
  const parts = [];
  let [part, load] = [/* @__PURE__ */ new Set(), capacity];
  for (const step of last) {
    if (load >= capacity) {
      [part, load] = [/* @__PURE__ */ new Set(), 0];
      parts.push(part);
    }
    const pending = [step];
    for (let id = pending.pop(); id !== void 0; id = pending.pop()) {
      if (part.has(id)) continue;
      part.add(id);
      if (due.has(id)) load++;
      for (const parent of order.parentsOf(id)) pending.push(parent);
    }
  }
  return parts;
}
function splitIntoShards(order, due, count) {
  const last = lastSteps(order);
  let [tooSmall, enough] = [0, Math.max(due.size, 1)];
  while (enough - tooSmall > 1) {
    const capacity = tooSmall + enough >> 1;
    if (fill(order, last, due, capacity).length <= count) enough = capacity;
    else tooSmall = capacity;
  }
  const parts = fill(order, last, due, enough);
  return Array.from({ length: count }, (_, index) => new Set([...parts[index] ?? []].filter((id) => due.has(id))));
}
var MOST_FILES_DROPPED = 20;
function fetchRows(project) {
  for (const path of project.fixtures.values()) project.root.files.size(path);
  for (const node of project.nodes.values()) if (node.kind === "seed") (0, import_project_project_shared.packageOf)(project, node).files.size(node.path);
}
async function tryLoad(load, files, signal) {
  try {
    const project = await load(files);
    fetchRows(project);
    return project;
  } catch (error) {
    if (!(error instanceof import_errors_shared.UserError) || signal.aborted) throw error;
    return error;
  }
}
async function loadRest(load, files, first, signal) {
  const dropped = /* @__PURE__ */ new Set();
  let loaded = first;
  while (loaded instanceof import_errors_shared.UserError) {
    const file = loaded.location?.file ?? "";
    if (!file.endsWith(".sql") || dropped.has(file) || dropped.size === MOST_FILES_DROPPED) return void 0;
    loaded = await tryLoad(load, (0, import_files_base_commit_shared.without)(files, dropped.add(file)), signal);
  }
  return loaded;
}
async function readBase(lookup, load, signal) {
  if (!lookup.base) return lookup;
  const { files } = lookup.base;
  if (!files.has("dbt_project.yml")) return { why: "the base has no dbt project here" };
  const loaded = await tryLoad(load, files, signal);
  if (!(loaded instanceof import_errors_shared.UserError)) return { project: loaded };
  const place = loaded.location ? `${(0, import_errors_shared.describeLocation)(loaded.location)}: ` : "";
  const why = `the base cannot be read (${place}${loaded.message})`;
  return { project: await loadRest(load, files, loaded, signal), why, isMissed: true };
}
function isOld({ key, node }, { refusals: { found }, nodes }) {
  const wasReadable = node !== void 0 && nodes.has(node) && !found.some((other) => other.node === node);
  return !wasReadable && found.some((other) => other.key === key);
}
async function readVersions(run, lookup) {
  const head = await run.loadPastRefusals(run.workTree, lookup.base?.files);
  const { found } = head.refusals;
  const load = (some) => found.length > 0 ? run.loadPastRefusals(some) : run.load(some);
  const base = await readBase(lookup, load, run.host.signal);
  const { project } = base;
  if (!project) return { head, base };
  const brought = found.find((refusal) => !isOld(refusal, project));
  if (brought) throw (0, import_project_refusals_shared.errorOf)(brought);
  (0, import_project_outdated_shared.refuseFirstOutdated)(head.outdated, project.outdated);
  return { head, base };
}
async function changedSetup(patterns, workTree, base) {
  const [now, before] = await Promise.all([
    (0, import_database_discreet_shared.setupFiles)(patterns, workTree),
    (0, import_database_discreet_shared.setupFiles)(patterns, workTree, base.files).catch(() => [])
  ]);
  const changed = [...now, ...before].find(
    (path) => !now.includes(path) || !before.includes(path) || workTree.origin(path) !== base.files.origin(path)
  );
  return changed && `\`${changed}\` changed, which \`setup-sql\` runs`;
}
function isChecked(project, node) {
  if ((0, import_project_nodes_shared.isEphemeral)(node)) return !project.graph.childrenOf(node.id).some((id) => /^(model|snapshot)\./.test(id));
  return import_runtime_artifacts_shared.BUILT_KINDS.includes(node.kind) && (0, import_runtime_artifacts_shared.isRunnable)(node) || node.kind === "operation";
}
function withFreshness(project, chosen, picked) {
  const sources = [...project.graph.withAncestors(picked)].filter((id) => {
    const node = (0, import_project_project_shared.nodeOf)(project, id);
    return node.kind === "source" && node.freshness !== void 0;
  });
  return new Map([...chosen, ...(0, import_runtime_artifacts_shared.sameReason)(sources, "has a freshness limit, and is read by this run")]);
}
function withTestInputs(project, chosen, pairs) {
  const inputs = pairs.filter(({ before }) => before.kind === "test").flatMap(({ before, reads }) => [...(0, import_runtime_artifacts_shared.sameReason)(reads, `is read by the base's test \`${(0, import_project_nodes_shared.displayName)(before)}\``)]);
  const needed = (0, import_runtime_artifacts_shared.withNeeds)(project, new Map([...inputs, ...chosen]));
  return (0, import_runtime_artifacts_shared.keeping)(project, needed, (node) => chosen.has(node.id) || node.kind !== "source" && (0, import_runtime_artifacts_shared.isRunnable)(node));
}
function shardOf(plan, { index, count }) {
  const due = new Set(plan.selection.keys());
  const part = splitIntoShards((0, import_run_data_test_shared.orderOf)(plan.head, { due, testsGate: true }), due, count)[index - 1];
  const own = (selection) => (0, import_runtime_artifacts_shared.keeping)(plan.head, selection, ({ id }) => part?.has(id) ?? false);
  const testPairs = plan.testPairs.filter(({ after }) => after ? part?.has(after.id) : index === 1);
  const chosen = own(plan.chosen);
  return {
    ...plan,
    dueInAllShards: due,
    chosen,
    testPairs,
    selection: new Map([...withTestInputs(plan.head, chosen, testPairs), ...own(plan.selection)])
  };
}
async function planCheck(run, lookup) {
  const { options, invocation, templates } = run;
  const { head, base: before } = await readVersions(run, lookup);
  const { project: base, why, isMissed } = before;
  const changes = base ? (0, import_select_changes_shared.findChanges)(head, base, invocation.vars, templates) : /* @__PURE__ */ new Map();
  const whyAll = base && lookup.base && !isMissed ? (0, import_select_changes_shared.whyEverything)(head, base, changes) ?? await changedSetup(options.setupSql, run.workTree, lookup.base) ?? await changedHooks(run, head, base, changes) : why;
  const runsAll = !base || whyAll !== void 0;
  const picked = lookup.base && !(0, import_runtime_selection_shared.hasSelectors)(options) ? new Set(head.nodes.keys()) : await (0, import_runtime_selection_shared.chooseNodes)(options, run, head, base && changes);
  const everything = (0, import_runtime_artifacts_shared.sameReason)(
    head.nodes.keys(),
    (0, import_runtime_selection_shared.hasSelectors)(options) ? "is selected" : "is part of the whole suite"
  );
  const affected = runsAll ? new Map([...everything, ...(0, import_runtime_artifacts_shared.affectedBy)(head, changes)]) : (0, import_runtime_artifacts_shared.affectedBy)(head, changes);
  const candidates = (0, import_runtime_artifacts_shared.keeping)(
    head,
    affected,
    (node) => node.kind === "operation" ? changes.has(node.id) : picked.has(node.id) && isChecked(head, node)
  );
  const chosen = options.freshness ? withFreshness(
    head,
    candidates,
    [...affected.keys()].filter((id) => picked.has(id))
  ) : candidates;
  const renames = base ? findRenames(head, base) : /* @__PURE__ */ new Map();
  const editedTests = base ? pairTests(head, base, changes, renames) : [];
  const testPairs = editedTests.filter(
    ({ after, reads }) => after ? chosen.has(after.id) : reads.every((id) => picked.has(id))
  );
  for (const id of changes.keys()) (0, import_findings_context_shared.settingsOf)((0, import_project_project_shared.nodeOf)(head, id));
  const whole = {
    head,
    base,
    whyBaseMissed: isMissed ? why : void 0,
    changes,
    affected: new Set(affected.keys()),
    renames,
    testPairs,
    chosen,
    selection: withTestInputs(head, chosen, testPairs),
    scope: runsAll ? { kind: (0, import_runtime_selection_shared.hasSelectors)(options) ? "selected" : "all", why_all: whyAll } : { kind: "changed" }
  };
  return options.shard ? shardOf(whole, options.shard) : whole;
}
