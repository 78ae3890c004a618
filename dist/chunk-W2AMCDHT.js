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
  withDatabase: () => withDatabase
});
module.exports = stdin_exports;
var import_chunk_T56NTISM = require("./chunk-T56NTISM.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
async function lend(options, host, workTree, work, handedOver) {
  const plan = (0, import_chunk_T56NTISM.planDatabase)({
    engine: handedOver === void 0 ? options.engine : "auto",
    postgresUrl: options.postgresUrl,
    templateDatabase: options.templateDatabase,
    threads: options.threads,
    queryTimeoutSeconds: options.queryTimeout,
    keepIn: options.keepDatabase ? (0, import_chunk_42XVHZBY.ownFolder)(options, workTree) : void 0,
    signal: host.signal
  });
  let opening;
  let engine;
  const start = () => {
    opening ??= plan.open();
    return opening;
  };
  const lease = {
    name: plan.name,
    handedOver,
    get engine() {
      return engine;
    },
    // Whoever needs the database meets the error again.
    warmUp: () => void start().catch(() => {
    }),
    async open() {
      const database = await start();
      engine = database.engine;
      return database;
    }
  };
  try {
    return await work(lease);
  } finally {
    await (await opening?.catch(() => void 0))?.close();
  }
}
async function withDatabase(options, host, workTree, work) {
  try {
    return await lend(options, host, workTree, work);
  } catch (error) {
    if (!(error instanceof import_chunk_UUUYE3JJ.OutsideAllowList)) throw error;
    return lend(options, host, workTree, work, error.message);
  }
}
