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
  lock: () => lock
});
module.exports = stdin_exports;
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_events = require("node:events");
var import_node_fs = require("node:fs");
var import_node_net = require("node:net");
var import_promises = require("node:timers/promises");
var RETRY_MILLISECONDS = 100;
var O_EXLOCK = 32;
var TAKEN = ["EADDRINUSE", "EAGAIN"];
async function takeName(address) {
  const server = (0, import_node_net.createServer)((socket) => socket.destroy()).unref();
  await (0, import_node_events.once)(server.listen(address), "listening");
  return () => void server.close();
}
async function take(name) {
  if (process.platform === "linux") return takeName(`\0${name}`);
  if (process.platform === "win32") return takeName(`\\\\.\\pipe\\${name}`);
  const file = (0, import_node_fs.openSync)(`/tmp/${name}`, import_node_fs.constants.O_CREAT | import_node_fs.constants.O_NOFOLLOW | import_node_fs.constants.O_NONBLOCK | O_EXLOCK);
  return () => (0, import_node_fs.closeSync)(file);
}
async function lock(key, signal, onWait) {
  const name = `dbt-gate-lock-${(0, import_node_crypto.createHash)("sha256").update(key).digest("hex").slice(0, 32)}`;
  for (let tries = 0; !signal.aborted; tries++) {
    try {
      return await take(name);
    } catch (error) {
      if (!TAKEN.includes((0, import_database_session_faults_shared.codeOf)(error) ?? "")) throw error;
    }
    if (tries === 0) onWait?.();
    await (0, import_promises.setTimeout)(RETRY_MILLISECONDS);
  }
  throw (0, import_database_session_faults_shared.cancelled)();
}
