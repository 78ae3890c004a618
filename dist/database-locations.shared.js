"use strict";
const __moduleUrl = require("node:url").pathToFileURL(__filename).href;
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
  CANCEL_FUNCTION: () => CANCEL_FUNCTION,
  ChannelSocket: () => ChannelSocket,
  assetPath: () => assetPath,
  commandOf: () => commandOf,
  pgliteWasmPath: () => pgliteWasmPath,
  receiveBlocking: () => receiveBlocking,
  send: () => send
});
module.exports = stdin_exports;
var import_node_stream = require("node:stream");
var import_node_worker_threads = require("node:worker_threads");
var import_node_url = require("node:url");
var CANCEL_FUNCTION = "cancelStatement";
var TERMINATE_MESSAGE = "X".charCodeAt(0);
function send({ port, bell }, bytes) {
  const copy = bytes && new Uint8Array(bytes);
  port.postMessage(copy, copy ? [copy.buffer] : []);
  Atomics.add(bell, 0, 1);
  Atomics.notify(bell, 0);
}
function receiveBlocking({ port, bell }) {
  for (; ; ) {
    const rung = Atomics.load(bell, 0);
    const received = (0, import_node_worker_threads.receiveMessageOnPort)(port);
    if (received) return received.message;
    Atomics.wait(bell, 0, rung);
  }
}
var ChannelSocket = class extends import_node_stream.Duplex {
  channel;
  constructor(channel) {
    super();
    this.channel = channel;
    channel.port.on("message", (bytes) => this.push(bytes));
  }
  connect() {
    process.nextTick(() => this.emit("connect"));
  }
  setNoDelay() {
  }
  setKeepAlive() {
  }
  _read() {
  }
  _write(bytes, _encoding, done) {
    if (bytes[0] === TERMINATE_MESSAGE) this.destroy();
    else send(this.channel, bytes);
    done();
  }
};
function beside(path) {
  return (0, import_node_url.fileURLToPath)(new URL(path, __moduleUrl));
}
function isBundled() {
  return !__moduleUrl.endsWith(".ts");
}
function commandOf(program) {
  return isBundled() ? [beside(`${program}.js`)] : [beside("../../.ci/run-source.mjs"), beside(`${program}/main.ts`)];
}
function assetPath(name) {
  return beside(isBundled() ? name : `assets/${name}`);
}
function pgliteWasmPath() {
  return beside(isBundled() ? "pglite.wasm" : "../../node_modules/@electric-sql/pglite/dist/pglite.wasm");
}
