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
  withRun: () => import_chunk_V4O37RN3.withRun,
  withRunIn: () => import_chunk_V4O37RN3.withRunIn
});
module.exports = stdin_exports;
var import_chunk_V4O37RN3 = require("./chunk-V4O37RN3.js");
var import_chunk_E5WO322G = require("./chunk-E5WO322G.js");
var import_chunk_HHTVFESH = require("./chunk-HHTVFESH.js");
var import_chunk_F5MGJRV6 = require("./chunk-F5MGJRV6.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_RO47GH3I = require("./chunk-RO47GH3I.js");
var import_chunk_FMMV5AL4 = require("./chunk-FMMV5AL4.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_KCRSCNTD = require("./chunk-KCRSCNTD.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
