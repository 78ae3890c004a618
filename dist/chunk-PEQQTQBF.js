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
  locating: () => locating,
  placeOfError: () => placeOfError
});
module.exports = stdin_exports;
var import_chunk_MQVLYXGQ = require("./chunk-MQVLYXGQ.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
function placeOfError(error, fallback) {
  const places = error instanceof import_chunk_NBHXOLBO.TemplateError ? [error.location, ...error.trace] : [error.location];
  return places.find((place) => place && place.file !== import_chunk_MQVLYXGQ.BUILT_IN_FILE && place.file !== import_chunk_MQVLYXGQ.SNIPPET_FILE) ?? fallback;
}
function locating(fallback, work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof import_chunk_OGUEMIMN.UserError)) throw error;
    const place = placeOfError(error, fallback);
    const origin = place.file === fallback.file ? "" : ` (while reading ${fallback.file})`;
    throw new import_chunk_OGUEMIMN.UserError(error.message + origin, place, { cause: error });
  }
}
