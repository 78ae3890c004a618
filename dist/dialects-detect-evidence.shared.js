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
  mappingOf: () => mappingOf,
  textOf: () => textOf,
  unlessUnreadable: () => unlessUnreadable
});
module.exports = stdin_exports;
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
function unlessUnreadable(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) return void 0;
    throw error;
  }
}
function textOf(files, path) {
  return unlessUnreadable(() => files.has(path) ? files.text(path) : "") ?? "";
}
function mappingOf(files, path) {
  const text = textOf(files, path);
  const value = text && unlessUnreadable(() => (0, import_jinja_modules_arguments_shared.parseYaml)(text, path));
  return value instanceof import_jinja_access_shared.Dict ? value : new import_jinja_access_shared.Dict();
}
