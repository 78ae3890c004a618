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
  loadFixture: () => loadFixture
});
module.exports = stdin_exports;
var import_chunk_7RNUB4F6 = require("./chunk-7RNUB4F6.js");
var import_chunk_X6SY7RJN = require("./chunk-X6SY7RJN.js");
var import_chunk_P7M4Q4LS = require("./chunk-P7M4Q4LS.js");
var import_chunk_2MJZAUN6 = require("./chunk-2MJZAUN6.js");
var import_chunk_F74MP5PI = require("./chunk-F74MP5PI.js");
var import_chunk_4WQAUOHK = require("./chunk-4WQAUOHK.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
async function loadQuery(connection, table, file, sql, types) {
  const [first, ...others] = await (0, import_chunk_3LGNZDZE.parseSql)(sql);
  if (!first?.stmt || !("SelectStmt" in first.stmt) || others.length > 0)
    throw new import_chunk_OGUEMIMN.UserError("A SQL fixture must be one `select`. Put other statements in `setup-sql`.", { file });
  const { columns } = await connection.query(`create table ${table} as ${sql}
; select * from ${table} limit 0`);
  const retyped = columns.flatMap(({ name }) => {
    const [column, type] = [(0, import_chunk_QTSMBU5Z.quoteName)(name), types.get(name)];
    return type ? `alter ${column} type ${type} using cast(${column} as ${type})` : [];
  });
  if (retyped.length > 0) await connection.query(`alter table ${table} ${retyped.join(", ")}`);
}
async function loadFixture(connection, project, node) {
  const [file = "", table, { files }] = [project.fixtures.get(node.id), (0, import_chunk_7RNUB4F6.sqlName)(node.relation), project.root];
  const declared = new import_chunk_X6SY7RJN.DeclaredTypes(connection);
  const declaredTypes = /* @__PURE__ */ new Map();
  for (const column of node.columns) {
    const type = await declared.of(column);
    if (type) declaredTypes.set(column.name, type).set((0, import_chunk_X6SY7RJN.storedColumn)(column), type);
  }
  try {
    if (/\.sql$/i.test(file)) return await loadQuery(connection, table, file, files.text(file), declaredTypes);
    const csv = await (0, import_chunk_2MJZAUN6.readCsvTable)({
      files,
      path: file,
      shown: file,
      delimiter: ",",
      declaredTypes,
      quotesNames: true
    });
    await connection.query(csv.createSql(table));
    await csv.copyInto(connection, table);
  } catch (error) {
    if (!(error instanceof import_chunk_UUUYE3JJ.SqlError)) throw error;
    const row = /, line (\d+)/.exec(error.fields.context ?? "")?.[1];
    throw new import_chunk_OGUEMIMN.UserError(
      `This fixture cannot be loaded: ${error.message}. Correct it, or the column's \`data_type\`.`,
      { file, ...row && { line: Number(row) + 1 } },
      { cause: error }
    );
  }
}
