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
  loadFixtures: () => loadFixtures,
  maskUnknown: () => maskUnknown,
  openWarehouse: () => openWarehouse,
  setupFiles: () => setupFiles,
  supplySources: () => supplySources,
  wasCloned: () => wasCloned
});
module.exports = stdin_exports;
var import_chunk_25JCC3DK = require("./chunk-25JCC3DK.js");
var import_chunk_ISP4BH4W = require("./chunk-ISP4BH4W.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_T56NTISM = require("./chunk-T56NTISM.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_node_path = require("node:path");
var OWN_MARK = "Rows from dbt-gate";
async function loadFixtures(warehouse, project, nodes, readers = [project]) {
  const tables = nodes.filter((node) => node.kind === "source" || node.kind === "model");
  if (tables.length === 0) return [];
  const notices = [];
  const { loadFixture } = await __loadChunk("./fixtures-5JZTLZ7B.js");
  await warehouse.createSchemasFor(tables.map(({ relation }) => relation));
  for (const node of tables) {
    await warehouse.database.withConnection(async (connection) => {
      if (warehouse.mayHold(node.relation) && node.kind === "model")
        await connection.query(`drop table if exists ${(0, import_chunk_ISP4BH4W.sqlName)(node.relation)} cascade`);
      notices.push(...await loadFixture(connection, project, node, readers));
    });
    warehouse.add(node.relation);
  }
  return notices;
}
async function dropOwnTables(warehouse) {
  await warehouse.database.withConnection(async (connection) => {
    const { rows } = await connection.query(
      `select objoid::regclass::text from pg_catalog.pg_description where description = '${OWN_MARK}'`
    );
    if (rows.length > 0) await connection.query(`drop table ${rows.join(", ")} cascade`);
  });
  await warehouse.survey();
}
function standIns(project, nodes) {
  return nodes.filter((node) => (0, import_chunk_25JCC3DK.isStoodIn)(project, node)).map((node) => {
    const from = project.fixtures.get(node.id) ?? "";
    if (!(0, import_chunk_NIWUI43H.isEphemeral)(node)) return { id: node.id, name: (0, import_chunk_NIWUI43H.displayName)(node), origin: "fixture", from };
    throw new import_chunk_OGUEMIMN.UserError(`\`${node.name}\` is ephemeral, so it has no table for a fixture to fill. Make it a view.`, {
      file: from
    });
  });
}
async function supplySources(request) {
  const { head, warehouse, due, against } = request;
  const { project } = head;
  const read = (0, import_chunk_25JCC3DK.feeding)(project, due);
  const origins = new Map(standIns(project, read).map((entry) => [entry.id, entry]));
  const own = read.filter((node) => node.kind === "source");
  const onBase = against ? (0, import_chunk_25JCC3DK.sourcesFeeding)(
    against.base,
    [...due].filter((id) => against.base.nodes.has(id))
  ) : [];
  if (own.length + onBase.length === 0) return { origins };
  if (request.renews && warehouse.database.reused) await dropOwnTables(warehouse);
  const built = new Set([...project.nodes.values()].filter(import_chunk_NIWUI43H.isBuilt).map(({ relation }) => (0, import_chunk_ISP4BH4W.sqlName)(relation)));
  const rowsOf = (source, version) => {
    if (warehouse.mayHold(source.relation)) return { origin: request.originOf(source) };
    if (source.seed !== void 0) return { origin: "seed", from: (0, import_chunk_PNFXG6OY.nodeOf)(version, source.seed).name };
    const from = version.fixtures.get(source.id);
    if (built.has((0, import_chunk_ISP4BH4W.sqlName)(source.relation))) return { origin: "none" };
    return from === void 0 ? { origin: request.generates ? "generated" : "none" } : { origin: "fixture", from };
  };
  const entries = [
    ...own.map((source) => ({ source, version: project })),
    ...onBase.map((source) => ({ source, version: against?.base ?? project }))
  ].map((entry) => ({ ...entry, rows: rowsOf(entry.source, entry.version) }));
  const rank = ({ version, rows }) => (version === project ? 0 : 2) + (rows.origin === "fixture" ? 0 : 1);
  const byTable = /* @__PURE__ */ new Map();
  for (const entry of entries.toSorted((left, right) => rank(left) - rank(right)))
    if (!byTable.has((0, import_chunk_ISP4BH4W.sqlName)(entry.source.relation))) byTable.set((0, import_chunk_ISP4BH4W.sqlName)(entry.source.relation), entry);
  for (const source of own) {
    const rows = byTable.get((0, import_chunk_ISP4BH4W.sqlName)(source.relation))?.rows ?? { origin: "none" };
    origins.set(source.id, { id: source.id, name: (0, import_chunk_NIWUI43H.displayName)(source), ...rows });
  }
  const given = [...byTable.values()].filter(({ rows }) => rows.origin === "fixture");
  const readers = against ? [project, against.base] : [project];
  for (const { source, version } of given)
    for (const notice of await loadFixtures(warehouse, version, [source], readers)) head.invocation.notice(notice);
  const sources = [...byTable.values()].filter(({ rows }) => rows.origin === "generated").map(({ source }) => source);
  const generated = sources.length > 0 ? await supplyGenerated(request, sources) : void 0;
  const made = [...given.map(({ source }) => source), ...sources];
  if (request.renews && made.length > 0) {
    const marks = made.map(({ relation }) => `comment on table ${(0, import_chunk_ISP4BH4W.sqlName)(relation)} is '${OWN_MARK}'`);
    await warehouse.database.withConnection((connection) => connection.query(marks.join(";\n")));
  }
  return { origins, generated };
}
async function supplyGenerated({ head, warehouse, due, against }, sources) {
  const { generate, loadGenerated } = await __loadChunk("./generate-4N3EU74L.js");
  const versions = against ?? { base: void 0, affected: /* @__PURE__ */ new Set(), changed: /* @__PURE__ */ new Set() };
  await warehouse.createSchemasFor(sources.map(({ relation }) => relation));
  return warehouse.database.withConnection(async (connection) => {
    const generated = await generate(connection, { ...versions, head, due, sources, warehouse });
    await loadGenerated(connection, generated);
    for (const { relation } of sources) warehouse.add(relation);
    return generated;
  });
}
var MASK = "***";
var ABOUT_NAMES = /^(42|3F|0A|2B|23|25|54|57)/;
var RAISED_BY_SQL = /^P0/;
function maskUnknown(message, known) {
  const folded = known.toLowerCase().replaceAll('"', "");
  return message.replace(
    /(["`])([\s\S]*?)\1/g,
    (quoted, mark, piece) => folded.includes(piece.toLowerCase()) ? quoted : `${mark}${MASK}${mark}`
  );
}
function withoutValues({ message, fields: { code, position, completed, sql } }) {
  const fields = { code, position, completed, sql };
  if (RAISED_BY_SQL.test(code)) return new import_chunk_UUUYE3JJ.SqlError(`a function raised the error ${code}`, fields);
  if (ABOUT_NAMES.test(code)) return new import_chunk_UUUYE3JJ.SqlError(maskUnknown(message, sql), fields);
  return new import_chunk_UUUYE3JJ.SqlError(message.replace(/"[\s\S]*"|(?<=: )[\s\S]*|\d+/g, MASK), fields);
}
function refuse(error) {
  throw error instanceof import_chunk_UUUYE3JJ.SqlError ? withoutValues(error) : error;
}
function discreetConnection(connection) {
  return {
    query: (sql) => connection.query(sql).catch(refuse),
    copy: (statement, data) => connection.copy(statement, data).catch(refuse),
    reset: () => connection.reset()
  };
}
function discreet(database) {
  const { engine, concurrency, reused } = database;
  return {
    engine,
    concurrency,
    reused,
    withholdsValues: true,
    withConnection: (work) => database.withConnection((connection) => work(discreetConnection(connection))),
    close: () => database.close()
  };
}
async function setupFiles({ options, workTree }, files = workTree) {
  if (options.setupSql.length === 0) return [];
  const { default: picomatch } = await __loadChunk("./picomatch-7P2C3743.js");
  const matching = (pattern) => {
    const { isGlob, base } = picomatch.scan(pattern);
    if (!isGlob) return files.has(pattern) ? [pattern] : [];
    return files.list(base || ".").filter((path) => picomatch.isMatch(path, pattern));
  };
  return options.setupSql.flatMap((given) => {
    const inProject = (0, import_node_path.isAbsolute)(given) ? [] : matching(import_node_path.posix.normalize(given));
    const found = inProject.length > 0 ? inProject : matching((0, import_node_path.relative)((0, import_chunk_42XVHZBY.projectFolder)(workTree), given).replaceAll("\\", "/"));
    if (found.length > 0) return found;
    throw new import_chunk_OGUEMIMN.UserError(
      `\`setup-sql\` names \`${given}\`, which matches no file. Give a path from the project's folder.`
    );
  });
}
var cloned = /* @__PURE__ */ new WeakMap();
function wasCloned(warehouse, table) {
  return cloned.get(warehouse)?.has(table) ?? false;
}
async function hasOutsideRows({ options, workTree }, files) {
  return options.templateDatabase !== void 0 || !await (0, import_chunk_5ZG3CVTE.isTracked)(workTree, files);
}
function withoutQuoting({ message, location }) {
  return new import_chunk_HZYLA52P.RunFailed({ message: maskUnknown(message.replaceAll("`", "'"), ""), location });
}
async function openWarehouse(run) {
  const files = await setupFiles(run);
  const [opened, isOutside] = await Promise.all([run.lease.open(), hasOutsideRows(run, files)]);
  run.withholdsValues = isOutside && !run.options.showValues;
  const database = run.withholdsValues ? discreet(opened) : opened;
  const warehouse = new import_chunk_ISP4BH4W.Warehouse(database);
  if (run.options.templateDatabase !== void 0)
    cloned.set(warehouse, new Set((await warehouse.survey()).map(({ schema, name }) => (0, import_chunk_QTSMBU5Z.qualifiedName)(schema, name))));
  if (database.reused && files.length > 0) {
    run.notice({
      message: "`setup-sql` was not run again, as the kept database is not new. Run `dbt-gate clean` to start afresh."
    });
  }
  for (const file of database.reused ? [] : files) {
    run.stage(`Running ${file}`);
    const { skipped } = await database.withConnection((connection) => (0, import_chunk_T56NTISM.runScript)(connection, run.workTree.stream(file), file)).catch((error) => {
      throw run.withholdsValues && error instanceof import_chunk_OGUEMIMN.UserError ? withoutQuoting(error) : error;
    });
    if (skipped > 0)
      run.notice({
        message: `${(0, import_chunk_5YDLISYB.counted)(skipped, "statement")} on owners, grants or the server ${skipped === 1 ? "was" : "were"} skipped.`,
        location: { file }
      });
  }
  if (database.reused || files.length > 0) await warehouse.survey();
  return warehouse;
}
