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
  quotesColumns: () => quotesColumns,
  readSeedTable: () => readSeedTable
});
module.exports = stdin_exports;
var import_chunk_3KXIJPFE = require("./chunk-3KXIJPFE.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
function quotesColumns(seed) {
  return seed.config.get("quote_columns") !== false;
}
async function readSeedTable(project, seed) {
  const delimiter = (0, import_chunk_TZ22K3BH.configText)(seed, "delimiter") ?? ",";
  if ([...delimiter].length !== 1)
    throw new import_chunk_OGUEMIMN.UserError('A seed\'s `delimiter` must be one character. Write a tab as "\\t", in double quotes.');
  return (0, import_chunk_3KXIJPFE.readCsvTable)({
    files: (0, import_chunk_PNFXG6OY.packageOf)(project, seed).files,
    path: seed.path,
    shown: seed.location.file,
    delimiter,
    role: "seed",
    declaredTypes: new Map(
      (0, import_chunk_TZ22K3BH.configDict)(seed, "column_types").entries().map(([name, type]) => [(0, import_chunk_NBHXOLBO.str)(name), (0, import_chunk_NBHXOLBO.str)(type)])
    ),
    quotesNames: quotesColumns(seed)
  });
}
