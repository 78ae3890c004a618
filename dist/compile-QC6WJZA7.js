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
  compile: () => import_chunk_5UDVFLV5.compile,
  compileNode: () => import_chunk_5UDVFLV5.compileNode
});
module.exports = stdin_exports;
var import_chunk_5UDVFLV5 = require("./chunk-5UDVFLV5.js");
var import_chunk_TQ6FSVUZ = require("./chunk-TQ6FSVUZ.js");
var import_chunk_6QXNXUUE = require("./chunk-6QXNXUUE.js");
var import_chunk_EWDTX4B5 = require("./chunk-EWDTX4B5.js");
var import_chunk_7RNUB4F6 = require("./chunk-7RNUB4F6.js");
var import_chunk_R6EWSZDJ = require("./chunk-R6EWSZDJ.js");
var import_chunk_PGEV2DF4 = require("./chunk-PGEV2DF4.js");
var import_chunk_RTAOY4LO = require("./chunk-RTAOY4LO.js");
var import_chunk_NVMW7YVV = require("./chunk-NVMW7YVV.js");
var import_chunk_U7WVBSSU = require("./chunk-U7WVBSSU.js");
var import_chunk_EJ3CZEP6 = require("./chunk-EJ3CZEP6.js");
var import_chunk_SUSZBKUX = require("./chunk-SUSZBKUX.js");
var import_chunk_P7M4Q4LS = require("./chunk-P7M4Q4LS.js");
var import_chunk_3TWSRVXV = require("./chunk-3TWSRVXV.js");
var import_chunk_LEML2IW7 = require("./chunk-LEML2IW7.js");
var import_chunk_V4O37RN3 = require("./chunk-V4O37RN3.js");
var import_chunk_E5WO322G = require("./chunk-E5WO322G.js");
var import_chunk_HHTVFESH = require("./chunk-HHTVFESH.js");
var import_chunk_F5MGJRV6 = require("./chunk-F5MGJRV6.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_4CMMDEFP = require("./chunk-4CMMDEFP.js");
var import_chunk_Y77MKDC3 = require("./chunk-Y77MKDC3.js");
var import_chunk_WR5VF5DI = require("./chunk-WR5VF5DI.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_VMA72XFD = require("./chunk-VMA72XFD.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_RO47GH3I = require("./chunk-RO47GH3I.js");
var import_chunk_FMMV5AL4 = require("./chunk-FMMV5AL4.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_KCRSCNTD = require("./chunk-KCRSCNTD.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
