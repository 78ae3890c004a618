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
  GRAPH_CHANGED: () => import_select_changes_shared.GRAPH_CHANGED,
  findChanges: () => import_select_changes_shared.findChanges,
  whyEverything: () => import_select_changes_shared.whyEverything
});
module.exports = stdin_exports;
var import_select_changes_shared = require("./select-changes.shared.js");
var import_select_differences_shared = require("./select-differences.shared.js");
var import_compile_context_vars_shared = require("./compile-context-vars.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_words_shared = require("./words.shared.js");
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
