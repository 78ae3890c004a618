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
  buildSeed: () => buildSeed
});
module.exports = stdin_exports;
var import_chunk_UZ74NTCU = require("./chunk-UZ74NTCU.js");
var import_chunk_3KXIJPFE = require("./chunk-3KXIJPFE.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_F74MP5PI = require("./chunk-F74MP5PI.js");
var import_chunk_4WQAUOHK = require("./chunk-4WQAUOHK.js");
var import_chunk_4WEIH2GO = require("./chunk-4WEIH2GO.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
async function buildSeed(job) {
  const { node, scope, session, compiler } = job;
  const [target, existing] = [job.target("table"), await job.existing()];
  if (existing && existing.fields.type !== "table")
    throw new import_chunk_OGUEMIMN.UserError(`\`${node.name}\` exists, but is not a table. Drop it first.`);
  const table = await (0, import_chunk_UZ74NTCU.readSeedTable)(compiler.project, node);
  for (const { message, row } of table.surprises)
    compiler.invocation.notice({ message, location: { file: node.location.file, line: row } });
  const keepsTable = existing !== void 0 && !(0, import_chunk_NBHXOLBO.truthy)(await scope.call("should_full_refresh"));
  await job.withHooks(target, async () => {
    await session.begin();
    if (existing) await scope.call(keepsTable ? "truncate_relation" : "drop_relation", existing);
    if (!keepsTable) await session.connection.query(table.createSql(target.render()));
    const rows = await table.copyInto(session.connection, target.render());
    scope.results.set("main", { response: new import_chunk_4WEIH2GO.Response(`INSERT ${rows}`, "INSERT", rows), table: import_chunk_4WEIH2GO.EMPTY_TABLE });
    await job.analyze(target, rows);
    if (!keepsTable && node.config.has("indexes")) await scope.call("create_indexes", target);
  });
}
