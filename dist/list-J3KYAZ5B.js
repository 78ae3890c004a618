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
  list: () => list
});
module.exports = stdin_exports;
var import_chunk_EWDTX4B5 = require("./chunk-EWDTX4B5.js");
var import_chunk_EJ3CZEP6 = require("./chunk-EJ3CZEP6.js");
var import_chunk_P7M4Q4LS = require("./chunk-P7M4Q4LS.js");
var import_chunk_V4O37RN3 = require("./chunk-V4O37RN3.js");
var import_chunk_E5WO322G = require("./chunk-E5WO322G.js");
var import_chunk_HHTVFESH = require("./chunk-HHTVFESH.js");
var import_chunk_F5MGJRV6 = require("./chunk-F5MGJRV6.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_Y77MKDC3 = require("./chunk-Y77MKDC3.js");
var import_chunk_WR5VF5DI = require("./chunk-WR5VF5DI.js");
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
var JSON_KEYS = "name resource_type package_name original_file_path unique_id alias source_name config tags depends_on".split(" ");
var NAMED_BY_KIND = [
  "source",
  "exposure",
  "metric",
  "semantic_model",
  "saved_query",
  "unit_test"
];
var SHOW = {
  selector: (node) => {
    const version = node.kind === "unit_test" ? node.id.slice(node.id.lastIndexOf(node.name) + node.name.length) : "";
    return NAMED_BY_KIND.includes(node.kind) ? `${node.kind}:${node.package}.${(0, import_chunk_P7M4Q4LS.displayName)(node)}${version}` : node.fqn.join(".");
  },
  name: import_chunk_P7M4Q4LS.displayName,
  path: (node) => node.path,
  json: (node, database) => (0, import_chunk_WR5VF5DI.dumpJson)(
    new import_chunk_WR5VF5DI.Dict(
      (0, import_chunk_EJ3CZEP6.nodeView)(node, database).entries().filter(([key]) => JSON_KEYS.includes(String(key)))
    )
  )
};
function list(options, host) {
  return (0, import_chunk_V4O37RN3.withRun)({ command: "list" }, options, host, async (run) => {
    const project = await run.load();
    const lines = [...await (0, import_chunk_EWDTX4B5.chooseAsDbt)(run, project)].sort().map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id)).filter(({ kind }) => kind !== "operation" && (kind !== "analysis" || options.resourceType.length > 0)).map((node) => SHOW[options.output](node, run.invocation.database));
    return { lines, notices: run.notices };
  });
}
