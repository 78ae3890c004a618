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
  resolve: () => import_chunk_FB57VGPC.resolve
});
module.exports = stdin_exports;
var import_chunk_FB57VGPC = require("./chunk-FB57VGPC.js");
var import_chunk_MQOKS2XT = require("./chunk-MQOKS2XT.js");
var import_chunk_JORNK4WS = require("./chunk-JORNK4WS.js");
var import_chunk_3TWSRVXV = require("./chunk-3TWSRVXV.js");
var import_chunk_IGYTLK5F = require("./chunk-IGYTLK5F.js");
var import_chunk_LEML2IW7 = require("./chunk-LEML2IW7.js");
var import_chunk_WR5VF5DI = require("./chunk-WR5VF5DI.js");
var import_chunk_J3LNA7WQ = require("./chunk-J3LNA7WQ.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
