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
  readConfigFile: () => readConfigFile
});
module.exports = stdin_exports;
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_options_options_shared = require("./options-options.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_path = require("node:path");
var BY_KEY = new Map(import_options_options_shared.OPTION_SPECS.map(([name, spec]) => [(0, import_options_options_shared.flagName)(name), { name, spec }]));
function optionAt(key) {
  const option = BY_KEY.get(key);
  if (option?.spec.notInFile) throw new import_errors_shared.UserError(`\`${key}\` cannot stand in this file, as ${option.spec.notInFile}.`);
  if (option) return option;
  const letters = (text) => text.toLowerCase().replace(/[^a-z]/g, "");
  const respelled = [...BY_KEY.keys()].find((known) => letters(known) === letters(key));
  const advice = respelled ? ` Did you mean \`${respelled}\`?` : (0, import_suggest_shared.didYouMean)(key.toLowerCase(), BY_KEY.keys()) || " Its keys are the Action's inputs, such as `fail-on`.";
  throw new import_errors_shared.UserError(`There is no option \`${key}\`.${advice}`);
}
function textsOf(key, value, { type }) {
  if (value instanceof import_jinja_access_shared.Dict && type.schema.type === "object") return [(0, import_jinja_modules_arguments_shared.dumpYaml)(value, { sortKeys: false })];
  const items = Array.isArray(value) && type.shape === "list" ? value : [value];
  if (items.some((item) => item instanceof import_jinja_access_shared.Dict || Array.isArray(item)))
    throw new import_errors_shared.UserError(`\`${key}\` takes ${type.shape === "list" ? "a list of plain values" : "one plain value"}.`);
  return items.flatMap((item) => item === null ? [] : (0, import_jinja_access_shared.str)(item).trim() || []);
}
function readSetting(key, value) {
  const { name, spec } = optionAt(key);
  const texts = textsOf(key, value, spec);
  if (texts.length === 0) return {};
  const setting = spec.type.read(texts, key);
  if (name === "targetPath" && (import_node_path.win32.isAbsolute(String(setting)) || /^\.\.(\/|$)/.test(import_node_path.posix.normalize(String(setting)))))
    throw new import_errors_shared.UserError(
      "In this file, `target-path` must lie inside the project. Give another place as a flag or input."
    );
  return { [name]: setting };
}
function readConfigFile(files) {
  const [settings, errors] = [{}, []];
  const attempt = (location, work) => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof import_errors_shared.UserError)) throw error;
      error.location ??= location;
      errors.push(error);
    }
  };
  attempt({ file: import_options_options_shared.CONFIG_FILE, line: 1 }, () => {
    const content = (files.has(import_options_options_shared.CONFIG_FILE) ? (0, import_jinja_modules_arguments_shared.parseYaml)(files.text(import_options_options_shared.CONFIG_FILE), import_options_options_shared.CONFIG_FILE) : null) ?? new import_jinja_access_shared.Dict();
    if (!(content instanceof import_jinja_access_shared.Dict))
      throw new import_errors_shared.UserError("This file must hold a mapping of options, such as `fail-on: warn`.");
    for (const [key, value] of content.entries())
      attempt(
        { file: import_options_options_shared.CONFIG_FILE, line: (0, import_jinja_modules_arguments_shared.lineOf)(content, key) },
        () => Object.assign(settings, readSetting((0, import_jinja_access_shared.str)(key), value))
      );
  });
  return { settings, errors };
}
