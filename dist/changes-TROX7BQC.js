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
  findChanges: () => import_chunk_CF6FRQBO.findChanges,
  whyEverything: () => import_chunk_CF6FRQBO.whyEverything
});
module.exports = stdin_exports;
var import_chunk_CF6FRQBO = require("./chunk-CF6FRQBO.js");
var import_chunk_U7WVBSSU = require("./chunk-U7WVBSSU.js");
var import_chunk_EJ3CZEP6 = require("./chunk-EJ3CZEP6.js");
var import_chunk_P7M4Q4LS = require("./chunk-P7M4Q4LS.js");
var import_chunk_LEML2IW7 = require("./chunk-LEML2IW7.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_Y77MKDC3 = require("./chunk-Y77MKDC3.js");
var import_chunk_WR5VF5DI = require("./chunk-WR5VF5DI.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
