"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  NodeFS: () => m
});
module.exports = stdin_exports;
var import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared = require("./electric-sql-pglite-dist-chunk-7UUTIDJI.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var o = __toESM(require("fs"));
var r = __toESM(require("path"));
(0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.u)();
var m = class extends import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.Ue {
  constructor(t) {
    super(t), this.rootDir = r.resolve(t), o.existsSync(r.join(this.rootDir)) || o.mkdirSync(this.rootDir);
  }
  async init(t, e) {
    return this.pg = t, { emscriptenOpts: { ...e, preRun: [...e.preRun || [], (s) => {
      let c = s.NODEFS;
      s.FS.mkdirTree(import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.L2), s.FS.mount(c, { root: this.rootDir }, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.L2);
    }] } };
  }
  async closeFs() {
    this.pg.Module.FS.quit();
  }
};
