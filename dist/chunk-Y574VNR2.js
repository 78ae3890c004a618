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
  compile: () => compile,
  compileNode: () => compileNode
});
module.exports = stdin_exports;
var import_chunk_CTF2MYK4 = require("./chunk-CTF2MYK4.js");
var import_chunk_ZAGYOO7Z = require("./chunk-ZAGYOO7Z.js");
var import_chunk_2GA37DNX = require("./chunk-2GA37DNX.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_RYS4JC6J = require("./chunk-RYS4JC6J.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_node_path = require("node:path");
var NeedsDatabase = class extends Error {
};
var refuse = () => Promise.reject(new NeedsDatabase());
var NO_DATABASE = { query: refuse, begin: refuse, commit: refuse };
async function compileNode(compiler, node, session) {
  try {
    return { status: "success", sql: await compiler.compile(compiler.scopeOf(node, session)) };
  } catch (error) {
    return error instanceof NeedsDatabase ? void 0 : (0, import_chunk_CTF2MYK4.errorOutcome)(node, error);
  }
}
async function compileAsking(run, project, nodes, outcomes) {
  const warehouse = await (0, import_chunk_ZAGYOO7Z.openWarehouse)(run);
  const compiler = run.compilerOf(project);
  const asking = (0, import_chunk_CTF2MYK4.sameReason)(
    nodes.map((node) => node.id),
    ""
  );
  const needs = (0, import_chunk_CTF2MYK4.withNeeds)(project, asking);
  const isRead = (id) => !asking.has(id) || project.graph.childrenOf(id).some((child) => needs.has(child));
  const selection = new Map([...needs].filter(([id]) => isRead(id) && !warehouse.database.reused));
  const built = selection.size > 0 ? (await (0, import_chunk_CTF2MYK4.buildHead)(run, compiler, warehouse, { selection, testsGate: false, vacuity: false })).outcomes : void 0;
  for (const node of nodes) {
    const sql = built?.get(node.id)?.sql;
    const outcome = sql === void 0 ? await (0, import_chunk_CTF2MYK4.withSession)(warehouse.database, (session) => compileNode(compiler, node, session)) : void 0;
    outcomes.set(node.id, outcome ?? { status: "success", sql });
  }
}
async function compileNodes(run, project, ids) {
  const compiler = run.compilerOf(project);
  const outcomes = /* @__PURE__ */ new Map();
  const asking = [];
  const { keepDatabase, setupSql, templateDatabase } = run.options;
  if (!keepDatabase && setupSql.length === 0 && templateDatabase === void 0) compiler.mayExist = () => false;
  for (const node of [...ids].map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id)).filter(import_chunk_NIWUI43H.hasCode)) {
    if (node.kind === "operation") continue;
    const outcome = await compileNode(compiler, node, NO_DATABASE);
    if (outcome) outcomes.set(node.id, outcome);
    else asking.push(node);
  }
  if (asking.length > 0) await compileAsking(run, project, asking, outcomes);
  for (const [id, { sql }] of outcomes) if (sql !== void 0) (0, import_chunk_CTF2MYK4.writeCompiled)(run, (0, import_chunk_PNFXG6OY.nodeOf)(project, id), sql);
  return outcomes;
}
function compile(options, host) {
  return (0, import_chunk_RYS4JC6J.withRun)({ command: "compile" }, options, host, async (run) => {
    const project = await run.load();
    const outcomes = await compileNodes(run, project, await (0, import_chunk_2GA37DNX.chooseAsDbt)(run, project));
    (0, import_chunk_CTF2MYK4.writeRunResults)(run, project, outcomes);
    for (const [id, { status, message, location }] of outcomes) {
      const node = (0, import_chunk_PNFXG6OY.nodeOf)(project, id);
      if (status === "error")
        throw new import_chunk_OGUEMIMN.UserError(`\`${(0, import_chunk_NIWUI43H.displayName)(node)}\` does not compile. ${message}`, location ?? node.location);
    }
    const folder = (0, import_node_path.relative)(".", (0, import_node_path.resolve)((0, import_chunk_42XVHZBY.projectFolder)(run.workTree), (0, import_chunk_42XVHZBY.targetPath)(options, "compiled")));
    return { lines: [`Wrote the SQL of ${(0, import_chunk_5YDLISYB.counted)(outcomes.size, "node")} to ${folder}.`], notices: run.notices };
  });
}
