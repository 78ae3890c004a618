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
  check: () => import_chunk_LLQXXN4F.check
});
module.exports = stdin_exports;
var import_chunk_LLQXXN4F = require("./chunk-LLQXXN4F.js");
var import_chunk_HFGFSGGB = require("./chunk-HFGFSGGB.js");
var import_chunk_5FHBK3VR = require("./chunk-5FHBK3VR.js");
var import_chunk_Z5DR2ENL = require("./chunk-Z5DR2ENL.js");
var import_chunk_UXUQ4R5L = require("./chunk-UXUQ4R5L.js");
var import_chunk_56EWPAPX = require("./chunk-56EWPAPX.js");
var import_chunk_VMA72XFD = require("./chunk-VMA72XFD.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_UIMG5FXA = require("./chunk-UIMG5FXA.js");
var import_chunk_2P4N4O2L = require("./chunk-2P4N4O2L.js");
var import_chunk_UHZ4DNUF = require("./chunk-UHZ4DNUF.js");
var import_chunk_INLHT7YF = require("./chunk-INLHT7YF.js");
var import_chunk_KC7ZSNVV = require("./chunk-KC7ZSNVV.js");
var import_chunk_C2SHISAB = require("./chunk-C2SHISAB.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_AE6B6BGC = require("./chunk-AE6B6BGC.js");
var import_chunk_KE4HFP5L = require("./chunk-KE4HFP5L.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
