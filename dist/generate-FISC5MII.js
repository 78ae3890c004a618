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
  generate: () => import_chunk_JTI2RYRO.generate,
  loadGenerated: () => import_chunk_JTI2RYRO.loadGenerated
});
module.exports = stdin_exports;
var import_chunk_JTI2RYRO = require("./chunk-JTI2RYRO.js");
var import_chunk_7RNUB4F6 = require("./chunk-7RNUB4F6.js");
var import_chunk_QGBWKARV = require("./chunk-QGBWKARV.js");
var import_chunk_X6SY7RJN = require("./chunk-X6SY7RJN.js");
var import_chunk_SDUBCSIA = require("./chunk-SDUBCSIA.js");
var import_chunk_RTAOY4LO = require("./chunk-RTAOY4LO.js");
var import_chunk_NVMW7YVV = require("./chunk-NVMW7YVV.js");
var import_chunk_U7WVBSSU = require("./chunk-U7WVBSSU.js");
var import_chunk_EJ3CZEP6 = require("./chunk-EJ3CZEP6.js");
var import_chunk_P7M4Q4LS = require("./chunk-P7M4Q4LS.js");
var import_chunk_3TWSRVXV = require("./chunk-3TWSRVXV.js");
var import_chunk_LEML2IW7 = require("./chunk-LEML2IW7.js");
var import_chunk_2MJZAUN6 = require("./chunk-2MJZAUN6.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_F74MP5PI = require("./chunk-F74MP5PI.js");
var import_chunk_4WQAUOHK = require("./chunk-4WQAUOHK.js");
var import_chunk_4CMMDEFP = require("./chunk-4CMMDEFP.js");
var import_chunk_Y77MKDC3 = require("./chunk-Y77MKDC3.js");
var import_chunk_WR5VF5DI = require("./chunk-WR5VF5DI.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
