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
  compareVersions: () => compareVersions,
  hasLatestPointer: () => hasLatestPointer,
  versionsOf: () => versionsOf
});
module.exports = stdin_exports;
var import_project_flags_shared = require("./project-flags.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var VERSION_KEYS = "v defined_in description access config constraints docs data_tests tests columns deprecation_date".split(" ");
function compareVersions(first, second) {
  const [left, right] = [(0, import_jinja_access_shared.str)(first), (0, import_jinja_access_shared.str)(second)];
  const difference = Number(left) - Number(right);
  return Number.isNaN(difference) ? Number(left > right) - Number(left < right) : difference;
}
function columnsOf(model, version) {
  const own = version.sections("columns");
  const choice = own.find((column) => column.has("include")) ?? version.of(new import_jinja_access_shared.Dict());
  const include = choice.texts("include") ?? ["all"];
  const exclude = choice.texts("exclude") ?? [];
  const takesAll = include[0] === "all" || include[0] === "*";
  const inherited = model.sections("columns").filter((column) => {
    const name = column.required("name");
    return (takesAll || include.includes(name)) && !exclude.includes(name);
  });
  return [...inherited, ...own.filter((column) => column !== choice)];
}
function versionsOf(entry) {
  const model = entry.section;
  const sections = model.sections("versions");
  if (sections.length === 0 && model.raw("latest_version") === null) return [];
  const name = model.required("name");
  const versions = sections.map((section) => section.value("v") ?? section.required("v"));
  const latest = model.value("latest_version") ?? versions.toSorted(compareVersions).at(-1) ?? null;
  if (!versions.some((version) => (0, import_jinja_access_shared.str)(version) === (0, import_jinja_access_shared.str)(latest))) {
    throw new import_errors_shared.UserError(
      `\`latest_version\` is ${(0, import_jinja_access_shared.str)(latest)}, which is not among the \`versions\`.`,
      model.at("latest_version")
    );
  }
  return sections.map((section, index) => {
    section.allowOnly(VERSION_KEYS);
    const version = versions[index] ?? null;
    if (versions.findIndex((other) => (0, import_jinja_access_shared.str)(other) === (0, import_jinja_access_shared.str)(version)) < index)
      throw new import_errors_shared.UserError(`The version ${(0, import_jinja_access_shared.str)(version)} is listed twice. Keep one entry for it.`, section.at());
    const stems = [section.text("defined_in") ?? `${name}_v${(0, import_jinja_access_shared.str)(version)}`];
    if ((0, import_jinja_access_shared.str)(version) === (0, import_jinja_access_shared.str)(latest)) stems.push(name);
    return { entry, name, version, latest, section, columns: columnsOf(model, section), stems };
  });
}
function hasLatestPointer(root, node) {
  if (node.kind !== "model" || node.version == null || (0, import_jinja_access_shared.str)(node.version) !== (0, import_jinja_access_shared.str)(node.latestVersion ?? null))
    return false;
  const enabled = (0, import_project_config_shared.configDict)(node, "latest_version_pointer").get("enabled");
  return (0, import_jinja_access_shared.truthy)(enabled ?? (0, import_project_flags_shared.projectFlag)(root, "latest_version_pointer_enabled_by_default"));
}
