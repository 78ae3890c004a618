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
  writeFixtures: () => writeFixtures
});
module.exports = stdin_exports;
var import_chunk_T555LG2H = require("./chunk-T555LG2H.js");
var import_chunk_3M34LN2Y = require("./chunk-3M34LN2Y.js");
var import_chunk_UZ74NTCU = require("./chunk-UZ74NTCU.js");
var import_chunk_X6SY7RJN = require("./chunk-X6SY7RJN.js");
var import_chunk_3KXIJPFE = require("./chunk-3KXIJPFE.js");
var import_chunk_ZAGYOO7Z = require("./chunk-ZAGYOO7Z.js");
var import_chunk_25JCC3DK = require("./chunk-25JCC3DK.js");
var import_chunk_2GA37DNX = require("./chunk-2GA37DNX.js");
var import_chunk_ISP4BH4W = require("./chunk-ISP4BH4W.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_2TIDI4H3 = require("./chunk-2TIDI4H3.js");
var import_chunk_F74MP5PI = require("./chunk-F74MP5PI.js");
var import_chunk_QQUHW3FT = require("./chunk-QQUHW3FT.js");
var import_chunk_PR3ZVUVG = require("./chunk-PR3ZVUVG.js");
var import_chunk_4WQAUOHK = require("./chunk-4WQAUOHK.js");
var import_chunk_SUSZBKUX = require("./chunk-SUSZBKUX.js");
var import_chunk_DRFNVV4R = require("./chunk-DRFNVV4R.js");
var import_chunk_4WEIH2GO = require("./chunk-4WEIH2GO.js");
var import_chunk_UYV35N5F = require("./chunk-UYV35N5F.js");
var import_chunk_MQVLYXGQ = require("./chunk-MQVLYXGQ.js");
var import_chunk_EHNOTOSE = require("./chunk-EHNOTOSE.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_3TWSRVXV = require("./chunk-3TWSRVXV.js");
var import_chunk_SJJXPZUA = require("./chunk-SJJXPZUA.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_RYS4JC6J = require("./chunk-RYS4JC6J.js");
var import_chunk_W2AMCDHT = require("./chunk-W2AMCDHT.js");
var import_chunk_T56NTISM = require("./chunk-T56NTISM.js");
var import_chunk_F5MGJRV6 = require("./chunk-F5MGJRV6.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_RO47GH3I = require("./chunk-RO47GH3I.js");
var import_chunk_AUZRR3E4 = require("./chunk-AUZRR3E4.js");
var import_chunk_VH32XJ54 = require("./chunk-VH32XJ54.js");
var import_chunk_WJHSHEJL = require("./chunk-WJHSHEJL.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_COOJ5HPL = require("./chunk-COOJ5HPL.js");
var import_chunk_KCRSCNTD = require("./chunk-KCRSCNTD.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
function survivesCsv(source, field, cells) {
  if (field.name !== field.name.toLowerCase().trim()) return false;
  if (cells.some((cell) => cell !== null && (0, import_chunk_3KXIJPFE.isNull)(cell))) return false;
  if (source.columns.some((column) => column.dataType && (0, import_chunk_X6SY7RJN.storedColumn)(column) === field.name)) return true;
  const read = import_chunk_3KXIJPFE.INFERRED_TYPES.find((type) => cells.every((cell) => cell === null || type.read(cell) !== void 0));
  const { sqlType } = read ?? import_chunk_3KXIJPFE.TEXT;
  if ((0, import_chunk_3M34LN2Y.sqlTypeOf)(field) === "numeric") return false;
  return field.isInferred ? (0, import_chunk_3M34LN2Y.kindOfType)(sqlType) === (0, import_chunk_3M34LN2Y.kindOfType)((0, import_chunk_3M34LN2Y.sqlTypeOf)(field)) : sqlType === (0, import_chunk_3M34LN2Y.sqlTypeOf)(field);
}
function fixtureOf(source, table, rows) {
  const fields = [...table.fields.values()];
  const cellsAt = (index) => rows.map((row) => row[index] ?? null);
  const hasEmptyRow = rows.some((row) => row.every((cell) => cell === null));
  if (!hasEmptyRow && fields.every((field, index) => survivesCsv(source, field, cellsAt(index))))
    return { extension: "csv", text: (0, import_chunk_2TIDI4H3.stringify)([fields.map(({ name }) => name), ...rows.map((row) => [...row])]) };
  const names = fields.map(({ name }) => (0, import_chunk_QTSMBU5Z.quoteName)(name));
  const columns = fields.map((field, index) => `  cast(${names[index]} as ${(0, import_chunk_3M34LN2Y.sqlTypeOf)(field)}) as ${names[index]}`);
  const text = `select
${columns.join(",\n")}
from (values
${(0, import_chunk_T555LG2H.tuplesOf)(rows)}
) as fixture (${names.join(", ")})
`;
  return { extension: "sql", text };
}
async function readLayouts(run, url, sources) {
  const config = (0, import_chunk_VH32XJ54.parseServerUrl)(url);
  const client = await (0, import_chunk_WJHSHEJL.connect)(config, { millisecondsFor: () => 0, signal: run.host.signal }).catch(
    (error) => {
      throw new import_chunk_OGUEMIMN.UserError(`The database of \`--from\` cannot be reached: ${(0, import_chunk_OGUEMIMN.messageOf)(error)}`, void 0, {
        cause: error
      });
    }
  );
  const layouts = /* @__PURE__ */ new Map();
  try {
    await client.query("begin read only");
    for (const source of sources) {
      const name = (0, import_chunk_ISP4BH4W.sqlName)(source.relation);
      const { rows } = await client.query({ text: (0, import_chunk_T555LG2H.columnsSql)(name), rowMode: "array" });
      if (rows.length > 0) layouts.set(name, rows);
      else
        run.notice({ message: `That database has no table ${name}, so \`${(0, import_chunk_NIWUI43H.displayName)(source)}\` gets no fixture.` });
    }
  } catch (error) {
    throw new import_chunk_OGUEMIMN.UserError(`The database of \`--from\` cannot be read: ${(0, import_chunk_OGUEMIMN.messageOf)(error)}`, void 0, { cause: error });
  } finally {
    await client.end();
  }
  return layouts;
}
async function makeFixtures(run, project, chosen) {
  const { from } = run.options;
  const open = chosen.filter(({ id, seed }) => !project.fixtures.has(id) && seed === void 0);
  const layouts = from === void 0 ? void 0 : await readLayouts(run, from, open);
  const warehouse = await (0, import_chunk_ZAGYOO7Z.openWarehouse)(run);
  const isMissing = ({ relation }) => !warehouse.mayHold(relation);
  const sources = open.filter((source) => isMissing(source) && (layouts?.has((0, import_chunk_ISP4BH4W.sqlName)(source.relation)) ?? true));
  const given = (0, import_chunk_25JCC3DK.sourcesFeeding)(project, project.nodes.keys()).filter(({ id }) => project.fixtures.has(id));
  for (const source of given) if (isMissing(source)) await (0, import_chunk_ZAGYOO7Z.loadFixtures)(warehouse, project, [source]);
  const none = /* @__PURE__ */ new Set();
  const request = { base: void 0, affected: none, changed: none, due: new Set(project.nodes.keys()) };
  const { tables } = await warehouse.database.withConnection(
    (connection) => (0, import_chunk_T555LG2H.generate)(connection, { ...request, head: run.compilerOf(project), sources, warehouse, layouts })
  );
  return new Map(
    sources.flatMap((source) => {
      const made = tables.get((0, import_chunk_ISP4BH4W.sqlName)(source.relation));
      return made ? [[source, fixtureOf(source, made.table, made.rows)]] : [];
    })
  );
}
function writeFixtures(options, host) {
  return (0, import_chunk_RYS4JC6J.withRun)({ command: "fixtures" }, { ...options, keepDatabase: false }, host, async (run) => {
    const project = await run.load();
    const chosen = (0, import_chunk_25JCC3DK.sourcesFeeding)(project, await (0, import_chunk_2GA37DNX.chooseAsDbt)(run, project));
    const lines = chosen.flatMap(({ id }) => project.fixtures.get(id) ?? []).map((path) => `Kept ${path}`);
    for (const [source, { extension, text }] of await makeFixtures(run, project, chosen)) {
      const path = `${(0, import_chunk_QQUHW3FT.fixtureStem)(source)}.${extension}`;
      if (/[/\\]|^\.\.?$/.test(source.sourceName) || /[/\\]/.test(source.name) || run.workTree.has(path))
        throw new import_chunk_OGUEMIMN.UserError(
          `\`${(0, import_chunk_NIWUI43H.displayName)(source)}\` cannot have a fixture under that name. Rename it.`,
          source.location
        );
      (0, import_chunk_5ZG3CVTE.writeOutput)(run.workTree, path, text);
      lines.push(`Wrote ${path}`);
    }
    return { lines: lines.length > 0 ? lines.sort() : ["No source table needs a fixture."], notices: run.notices };
  });
}
