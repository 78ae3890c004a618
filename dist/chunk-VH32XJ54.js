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
  parseServerUrl: () => parseServerUrl
});
module.exports = stdin_exports;
var import_chunk_COOJ5HPL = require("./chunk-COOJ5HPL.js");
var import_chunk_KCRSCNTD = require("./chunk-KCRSCNTD.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var import__ = (0, import_chunk_75QCMCYK.__toESM)((0, import_chunk_COOJ5HPL.require_pg_connection_string)(), 1);
var esm_default = import__.default.parse;
var parse = import__.default.parse;
var toClientConfig = import__.default.toClientConfig;
var parseIntoClientConfig = import__.default.parseIntoClientConfig;
var WELL_FORMED = /^postgres(ql)?:\/\/[^/?#]*(\/[^@?#]*)?(\?[^#]*)?$/;
function malformed() {
  return new import_chunk_OGUEMIMN.UserError(
    "postgres-url is not a URL of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE. Percent-encode any of / ? # % in the password."
  );
}
function parseServerUrl(url) {
  if (!WELL_FORMED.test(url)) throw malformed();
  try {
    return toClientConfig(parse(url, { useLibpqCompat: !url.includes("uselibpqcompat=") }));
  } catch (error) {
    if ((0, import_chunk_KCRSCNTD.codeOf)(error) === "ENOENT") throw new import_chunk_OGUEMIMN.UserError("A certificate file that postgres-url names does not exist.");
    throw malformed();
  }
}
