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
  ANALYSES_FLAG: () => ANALYSES_FLAG,
  ON_BY_DEFAULT: () => ON_BY_DEFAULT,
  failsOnWarning: () => failsOnWarning,
  projectFlag: () => projectFlag
});
module.exports = stdin_exports;
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var ANALYSES_FLAG = "require_corrected_analysis_fqns";
var ON_BY_DEFAULT = /* @__PURE__ */ new Set([
  "source_freshness_run_project_hooks",
  "require_generic_test_arguments_property",
  "require_explicit_package_overrides_for_builtin_materializations",
  "require_resource_names_without_spaces",
  "skip_nodes_if_on_run_start_fails"
]);
function projectFlag(root, name) {
  return root.settings.section("flags").flag(name) ?? ON_BY_DEFAULT.has(name);
}
function failsOnWarning(root, event) {
  const options = root.settings.section("flags").mapping("warn_error_options");
  const listed = (...keys) => keys.flatMap((key) => (0, import_project_config_shared.asList)(options.get(key)).map(import_jinja_access_shared.str));
  if (listed("warn", "exclude", "silence").includes(event)) return false;
  return projectFlag(root, "warn_error") || listed("error", "include").some((name) => ["all", "*", event].includes(name));
}
