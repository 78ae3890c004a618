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
  generate: () => import_chunk_T555LG2H.generate,
  loadGenerated: () => import_chunk_T555LG2H.loadGenerated
});
module.exports = stdin_exports;
var import_chunk_T555LG2H = require("./chunk-T555LG2H.js");
var import_chunk_3M34LN2Y = require("./chunk-3M34LN2Y.js");
var import_chunk_UZ74NTCU = require("./chunk-UZ74NTCU.js");
var import_chunk_X6SY7RJN = require("./chunk-X6SY7RJN.js");
var import_chunk_3KXIJPFE = require("./chunk-3KXIJPFE.js");
var import_chunk_ISP4BH4W = require("./chunk-ISP4BH4W.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_F74MP5PI = require("./chunk-F74MP5PI.js");
var import_chunk_PR3ZVUVG = require("./chunk-PR3ZVUVG.js");
var import_chunk_4WQAUOHK = require("./chunk-4WQAUOHK.js");
var import_chunk_DRFNVV4R = require("./chunk-DRFNVV4R.js");
var import_chunk_4WEIH2GO = require("./chunk-4WEIH2GO.js");
var import_chunk_UYV35N5F = require("./chunk-UYV35N5F.js");
var import_chunk_MQVLYXGQ = require("./chunk-MQVLYXGQ.js");
var import_chunk_EHNOTOSE = require("./chunk-EHNOTOSE.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_3TWSRVXV = require("./chunk-3TWSRVXV.js");
var import_chunk_SJJXPZUA = require("./chunk-SJJXPZUA.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
