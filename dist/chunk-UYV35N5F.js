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
  failsOnWarning: () => failsOnWarning,
  projectFlag: () => projectFlag
});
module.exports = stdin_exports;
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
function projectFlag(root, name) {
  return root.settings.section("flags").flag(name);
}
function failsOnWarning(root, event) {
  const options = root.settings.section("flags").mapping("warn_error_options");
  const listed = (...keys) => keys.flatMap((key) => (0, import_chunk_TZ22K3BH.asList)(options.get(key)).map(import_chunk_NBHXOLBO.str));
  if (listed("warn", "exclude", "silence").includes(event)) return false;
  return projectFlag(root, "warn_error") === true || listed("error", "include").some((name) => ["all", "*", event].includes(name));
}
