"use strict";
const __loadChunk = async (path) => require(path);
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
  withRun: () => withRun,
  withRunIn: () => withRunIn
});
module.exports = stdin_exports;
var import_chunk_W2AMCDHT = require("./chunk-W2AMCDHT.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
async function withRunIn(workTree, { command, warmsUp }, options, host, work) {
  try {
    return await (0, import_chunk_W2AMCDHT.withDatabase)(options, host, workTree, async (lease) => {
      if (warmsUp) lease.warmUp();
      const { Run } = await __loadChunk("./run-XATUIWKX.js");
      return work(new Run(command, options, host, workTree, lease));
    });
  } catch (error) {
    throw new import_chunk_HZYLA52P.RunFailed((0, import_chunk_HZYLA52P.problemOf)(error, workTree));
  }
}
function withRun(errand, options, host, work) {
  return withRunIn((0, import_chunk_42XVHZBY.openProject)(options, host), errand, options, host, work);
}
