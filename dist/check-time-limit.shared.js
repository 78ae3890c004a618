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
  limitTimeOnFewRows: () => limitTimeOnFewRows
});
module.exports = stdin_exports;
var SECONDS_ON_FEW_ROWS = 45;
var SECONDS_AFTER_ONE_RAN_OUT = 10;
async function limitTimeOnFewRows({ options, database }) {
  const hasOwnRows = options.templateDatabase !== void 0 || options.setupSql.length > 0;
  if (!hasOwnRows && !options.stated.has("queryTimeout"))
    (await database.open()).limitTime?.(SECONDS_ON_FEW_ROWS, SECONDS_AFTER_ONE_RAN_OUT);
}
