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
  configure: () => configure,
  withConfiguredBase: () => withConfiguredBase
});
module.exports = stdin_exports;
var import_findings_releases_digest_shared = require("./findings-releases-digest.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_options_config_file_shared = require("./options-config-file.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_options_options_shared = require("./options-options.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_words_shared = require("./words.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_util = require("node:util");
var later = (order) => (one, other) => order.indexOf(other) > order.indexOf(one) ? other : one;
var STRICTER = {
  failOn: later(["never", "new-error", "error", "warn"]),
  acceptBy: later(["author", "reviewer", "nobody"]),
  blockOn: (base, head) => [.../* @__PURE__ */ new Set([...base, ...head])],
  minCoverage: (base, head) => (head ?? 0) > (base ?? 0) ? head : base,
  warnError: (base, head) => base || head,
  freshness: (base, head) => base || head
};
var WIDENING = ["select", "exclude", "selector", "showValues", "allowEnv", "acceptLabel"];
function isSame(one, other) {
  const [left, right] = [one, other].map((value) => Array.isArray(value) ? new Set(value) : value);
  return (0, import_node_util.isDeepStrictEqual)(left, right);
}
function gains(was, now) {
  return [now].flat().some((item) => item && ![was].flat().includes(item));
}
function trustedSettings(base, head, isNewProject) {
  const [settings, deferred, loosened] = [{}, [], []];
  for (const [name, { fromHead }] of import_options_options_shared.OPTION_SPECS) {
    if (!(name in base) && !(name in head)) continue;
    const [was, now] = [base, head].map((side) => side[name] ?? import_options_options_shared.OPTIONS[name].type.fallback);
    const stricter = STRICTER[name];
    const isTrusted = fromHead === "always" || fromHead === "new-project" && isNewProject;
    const value = isTrusted ? now : stricter ? stricter(was, now) : was;
    if (name in base || !isSame(value, was)) settings[name] = value;
    if (isSame(value, now)) continue;
    deferred.push(name);
    if (stricter || WIDENING.includes(name) && gains(was, now)) loosened.push(name);
  }
  return { settings, deferred, loosened };
}
function withConfiguredBase(given, workTree, inAction) {
  const { base } = (0, import_options_config_file_shared.readConfigFile)(workTree).settings;
  return inAction || base === void 0 ? given : (0, import_options_options_shared.withSettings)(given, { base }, inAction);
}
function actionOptions(given, settings) {
  const entries = import_options_options_shared.OPTION_SPECS.filter(
    ([name, { only }]) => only === "action" && name in settings && !given.stated.has(name)
  ).map(([name]) => [(0, import_options_options_shared.flagName)(name), [settings[name] ?? []].flat().map(String)]);
  return entries.length > 0 ? Object.fromEntries(entries) : void 0;
}
function settingsIn(files) {
  if (!files) return { settings: {}, errors: [] };
  const { settings, errors } = (0, import_options_config_file_shared.readConfigFile)(files);
  const { base: _, ...others } = settings;
  return { settings: others, errors };
}
function configure(given, workTree, lookup, inAction) {
  const { settings: head, errors } = settingsIn(workTree);
  const files = lookup.base?.files;
  const { settings: base, errors: oldErrors } = settingsIn(files);
  const isJudged = files !== void 0 || "isMissed" in lookup && lookup.isMissed === true;
  const { settings, deferred, loosened } = trustedSettings(
    isJudged ? base : head,
    head,
    files?.has("dbt_project.yml") === false
  );
  const place = workTree.has(import_options_options_shared.CONFIG_FILE) ? { location: { file: import_options_options_shared.CONFIG_FILE } } : {};
  const notices = oldErrors.map(({ message, location }) => ({
    message: `The base's \`${(0, import_errors_shared.describeLocation)(location ?? { file: import_options_options_shared.CONFIG_FILE })}\` is not used. ${message}`
  }));
  if (deferred.length > 0) {
    const message = `What \`${import_options_options_shared.CONFIG_FILE}\` says of ${(0, import_findings_phrases_shared.quoted)(deferred.map(import_options_options_shared.flagName))} is read from the base, so it counts once it is merged. To use it now, give it as an input or flag.`;
    notices.push({ message, ...place });
  }
  const narrowing = ["select", "exclude", "selector"].filter(
    (name) => name in settings && !given.stated.has(name)
  );
  if (narrowing.length > 0)
    notices.push({ message: `\`${import_options_options_shared.CONFIG_FILE}\` narrows the check, by its ${(0, import_findings_phrases_shared.quoted)(narrowing)}.` });
  const weakening = (project) => ({
    id: (0, import_findings_releases_digest_shared.digestOf)(
      import_options_options_shared.CONFIG_FILE,
      loosened.map((name) => [name, base[name], head[name]])
    ),
    kind: "test-weakened",
    node: `file.${project}.${import_options_options_shared.CONFIG_FILE}`,
    level: "warn",
    message: `The gate is weaker for later changes, by its ${(0, import_findings_phrases_shared.quoted)(loosened.map(import_options_options_shared.flagName))}.`,
    ...place
  });
  return {
    options: (0, import_options_options_shared.withSettings)(given, settings, inAction),
    error: errors[0],
    told: (report) => ({
      ...report,
      notices: [...notices, ...report.notices],
      findings: [
        ...report.findings,
        ...files && loosened.length > 0 && !report.error ? [weakening(report.project.name)] : []
      ],
      action_options: inAction ? actionOptions(given, settings) : void 0
    })
  };
}
