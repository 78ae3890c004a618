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
  check: () => import_check_base_find_shared.check
});
module.exports = stdin_exports;
var import_check_base_find_shared = require("./check-base-find.shared.js");
var import_check_acceptance_shared = require("./check-acceptance.shared.js");
var import_report_key_figures_shared = require("./report-key-figures.shared.js");
var import_markdown_table_index_shared = require("./markdown-table-index.shared.js");
var import_report_html_shared = require("./report-html.shared.js");
var import_report_release_sentences_shared = require("./report-release-sentences.shared.js");
var import_check_verdict_shared = require("./check-verdict.shared.js");
var import_report_headline_shared = require("./report-headline.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_evidence_shared = require("./report-evidence.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_runtime_blank_report_shared = require("./runtime-blank-report.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_report_folder_shared = require("./report-folder.shared.js");
var import_report_redact_shared = require("./report-redact.shared.js");
var import_runtime_environment_shared = require("./runtime-environment.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_options_options_shared = require("./options-options.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_report_excerpt_shared = require("./report-excerpt.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
