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
var import_chunk_2GA37DNX = require("./chunk-2GA37DNX.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_EHNOTOSE = require("./chunk-EHNOTOSE.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_RYS4JC6J = require("./chunk-RYS4JC6J.js");
var import_chunk_W2AMCDHT = require("./chunk-W2AMCDHT.js");
var import_chunk_T56NTISM = require("./chunk-T56NTISM.js");
var import_chunk_F5MGJRV6 = require("./chunk-F5MGJRV6.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_RO47GH3I = require("./chunk-RO47GH3I.js");
var import_chunk_AUZRR3E4 = require("./chunk-AUZRR3E4.js");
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
    return NAMED_BY_KIND.includes(node.kind) ? `${node.kind}:${node.package}.${(0, import_chunk_NIWUI43H.displayName)(node)}${version}` : node.fqn.join(".");
  },
  name: import_chunk_NIWUI43H.displayName,
  path: (node) => node.path,
  json: (node, database) => (0, import_chunk_NBHXOLBO.dumpJson)(
    new import_chunk_NBHXOLBO.Dict(
      (0, import_chunk_EHNOTOSE.nodeView)(node, database).entries().filter(([key]) => JSON_KEYS.includes(String(key)))
    )
  )
};
function list(options, host) {
  return (0, import_chunk_RYS4JC6J.withRun)({ command: "list" }, options, host, async (run) => {
    const project = await run.load();
    const lines = [...await (0, import_chunk_2GA37DNX.chooseAsDbt)(run, project)].sort().map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id)).filter(({ kind }) => kind !== "operation" && (kind !== "analysis" || options.resourceType.length > 0)).map((node) => SHOW[options.output](node, run.invocation.database));
    return { lines, notices: run.notices };
  });
}
