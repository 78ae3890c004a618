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
  outdatedIn: () => outdatedIn,
  refuseFirstOutdated: () => refuseFirstOutdated
});
module.exports = stdin_exports;
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var ENTRY_LISTS = ["models", "seeds", "snapshots", "sources", "tables", "columns"];
function outdatedIn(section) {
  const entries = ENTRY_LISTS.flatMap((key) => section.raw(key)).filter((entry) => entry instanceof import_jinja_access_shared.Dict);
  const message = "`tests` has nothing after it, which today's dbt refuses. Fill it in, or remove it.";
  return [
    ...section.dict.get("tests") === null ? [{ message, location: section.at("tests") }] : [],
    ...entries.flatMap((entry) => outdatedIn(section.of(entry)))
  ];
}
function refuseFirstOutdated(head, base) {
  const [first] = head;
  if (first && base.length === 0) throw new import_errors_shared.UserError(first.message, first.location);
}
