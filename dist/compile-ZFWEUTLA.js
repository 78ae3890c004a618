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
  compile: () => import_chunk_Y574VNR2.compile,
  compileNode: () => import_chunk_Y574VNR2.compileNode
});
module.exports = stdin_exports;
var import_chunk_Y574VNR2 = require("./chunk-Y574VNR2.js");
var import_chunk_CTF2MYK4 = require("./chunk-CTF2MYK4.js");
var import_chunk_ZAGYOO7Z = require("./chunk-ZAGYOO7Z.js");
var import_chunk_25JCC3DK = require("./chunk-25JCC3DK.js");
var import_chunk_2GA37DNX = require("./chunk-2GA37DNX.js");
var import_chunk_ISP4BH4W = require("./chunk-ISP4BH4W.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_PEQQTQBF = require("./chunk-PEQQTQBF.js");
var import_chunk_SUSZBKUX = require("./chunk-SUSZBKUX.js");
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
var import_chunk_RYS4JC6J = require("./chunk-RYS4JC6J.js");
var import_chunk_W2AMCDHT = require("./chunk-W2AMCDHT.js");
var import_chunk_T56NTISM = require("./chunk-T56NTISM.js");
var import_chunk_F5MGJRV6 = require("./chunk-F5MGJRV6.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_VMA72XFD = require("./chunk-VMA72XFD.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_RO47GH3I = require("./chunk-RO47GH3I.js");
var import_chunk_AUZRR3E4 = require("./chunk-AUZRR3E4.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_KCRSCNTD = require("./chunk-KCRSCNTD.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
