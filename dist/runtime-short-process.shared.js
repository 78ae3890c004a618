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
  optimizeLater: () => optimizeLater,
  withUsualFlags: () => withUsualFlags
});
module.exports = stdin_exports;
var import_node_v8 = require("node:v8");
var PATIENCE = {
  20: {
    script: { name: "interrupt-budget", usual: 67584 },
    webAssembly: { name: "wasm-tiering-budget", usual: 18e5 }
  },
  24: {
    script: { name: "invocation-count-for-turbofan", usual: 3e3 },
    webAssembly: { name: "wasm-tiering-budget", usual: 13e6 }
  }
};
var WEBASSEMBLY_BUDGET = 2e8;
var SHORT_MILLISECONDS = 1e3;
var patience = PATIENCE[Number.parseInt(process.versions.node, 10)];
var changed = /* @__PURE__ */ new Map();
var isHeld = false;
function applyFlags() {
  for (const flag of Object.values(patience ?? {}))
    (0, import_node_v8.setFlagsFromString)(`--${flag.name}=${!isHeld && changed.get(flag) || flag.usual}`);
}
function optimizeLater() {
  if (!patience || changed.size > 0) return;
  const { script, webAssembly } = patience;
  changed.set(script, script.usual * 16).set(webAssembly, WEBASSEMBLY_BUDGET);
  applyFlags();
  setTimeout(() => {
    changed.delete(script);
    applyFlags();
  }, SHORT_MILLISECONDS).unref();
}
function withUsualFlags(work) {
  if (isHeld) return work();
  isHeld = true;
  applyFlags();
  try {
    return work();
  } finally {
    isHeld = false;
    applyFlags();
  }
}
