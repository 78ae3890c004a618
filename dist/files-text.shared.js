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
  checkTextSize: () => checkTextSize,
  decodeText: () => decodeText
});
module.exports = stdin_exports;
var import_errors_shared = require("./errors.shared.js");
var import_node_buffer = require("node:buffer");
var MAX_TEXT_MEGABYTES = 32;
function checkTextSize(size, file) {
  if (size <= MAX_TEXT_MEGABYTES * 2 ** 20) return;
  throw new import_errors_shared.UserError(`The file is larger than the limit of ${MAX_TEXT_MEGABYTES} MB. Split it up.`, { file });
}
function decodeText(bytes, file) {
  if (isUtf16(bytes)) throw new import_errors_shared.UserError("The file is saved as UTF-16. Save it as UTF-8.", { file, line: 1 });
  if (!(0, import_node_buffer.isUtf8)(bytes)) {
    const line = 1 + bytes.toString("latin1").split("\n").findIndex(isInvalid);
    const cause = "it may be saved as Windows-1252 or Latin-1";
    throw new import_errors_shared.UserError(`The file is not valid UTF-8: ${cause}. Save it as UTF-8.`, { file, line });
  }
  return bytes.toString("utf8", bytes[0] === 239 && bytes[1] === 187 && bytes[2] === 191 ? 3 : 0);
}
function isInvalid(latin1Line) {
  return !(0, import_node_buffer.isUtf8)(Buffer.from(latin1Line, "latin1"));
}
function isUtf16(bytes) {
  if (bytes.length < 2) return false;
  const start = bytes.readUInt16BE();
  return start === 65534 || start === 65279 || bytes[0] === 0 !== (bytes[1] === 0);
}
