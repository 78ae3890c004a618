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
var import_chunk_X6SY7RJN = require("./chunk-X6SY7RJN.js");
var import_chunk_3KXIJPFE = require("./chunk-3KXIJPFE.js");
var import_chunk_ISP4BH4W = require("./chunk-ISP4BH4W.js");
var import_chunk_F74MP5PI = require("./chunk-F74MP5PI.js");
var import_chunk_4WQAUOHK = require("./chunk-4WQAUOHK.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var isBlank = (cell) => cell.trim() === "";
function unpadded(record) {
  return record.slice(0, record.findLastIndex((cell) => !isBlank(cell)) + 1);
}
var FixtureCsv = class {
  constructor(file, columnFor) {
    this.file = file;
    this.columnFor = columnFor;
  }
  file;
  columnFor;
  skipped = [];
  /** The place in the file of a record that was given, counting from 1. */
  lineOf(row) {
    return this.skipped.reduce((line, skipped) => skipped <= line ? line + 1 : line, row);
  }
  async *records() {
    const { file } = this;
    const refuse = (problem, line2) => {
      throw new import_chunk_OGUEMIMN.UserError(problem, { file: file.shown, line: line2 });
    };
    this.skipped = [];
    let [line, isSpaced] = [0, false];
    let header;
    const tidy = (written) => {
      line++;
      const record = unpadded(written);
      if (record.length === 0 || header && (0, import_chunk_3KXIJPFE.repeatsHeader)(header, record)) {
        this.skipped.push(line);
        return [];
      }
      if (header) {
        (0, import_chunk_3KXIJPFE.checkWidth)(file, header, record, line);
        return [isSpaced ? record.map((cell) => cell.trimStart()) : record];
      }
      header = record;
      isSpaced = record.length > 1 && record.slice(1).every((name) => name.startsWith(" "));
      if (record.some(isBlank))
        refuse("The header has a blank name. Name that column or, if this line is a title, remove it.", line);
      return [record.map((name) => this.columnFor(name.trim()))];
    };
    const onFaultyQuote = (row) => refuse("A quote is not closed at the end of its value. Close it there, and double any quote inside.", row);
    for await (const batch of (0, import_chunk_3KXIJPFE.csvRecords)(file, onFaultyQuote)) {
      const kept = batch.flatMap(tidy);
      if (kept.length > 0) yield kept;
    }
  }
};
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
function quotes(template, name) {
  const before = template.split(`"${name}"`).slice(0, -1);
  return template.includes(`quote('${name}')`) || before.some((text) => !/\bas$/i.test(text.trimEnd().slice(-3)));
}
function columnNaming(node, readers) {
  const declared = node.columns.map(import_chunk_X6SY7RJN.storedColumn);
  const isQuoted = (name) => readers.some(({ nodes }) => [...nodes.values()].filter(import_chunk_NIWUI43H.hasCode).some(({ code }) => quotes(code.source, name)));
  return (header) => {
    const lower = header.toLowerCase();
    if (declared.includes(header) || header !== lower && isQuoted(header)) return header;
    return declared.find((name) => name.toLowerCase() === lower) ?? (0, import_chunk_X6SY7RJN.storedColumn)({ name: header, quote: false });
  };
}
async function loadFixture(connection, project, node, readers) {
  const [file = "", table, { files }] = [project.fixtures.get(node.id), (0, import_chunk_ISP4BH4W.sqlName)(node.relation), project.root];
  const declared = new import_chunk_X6SY7RJN.DeclaredTypes(connection);
  const declaredTypes = /* @__PURE__ */ new Map();
  for (const column of node.columns) {
    const type = await declared.of(column);
    if (type) declaredTypes.set(column.name, type).set((0, import_chunk_X6SY7RJN.storedColumn)(column), type);
  }
  const source = {
    files,
    path: file,
    shown: file,
    delimiter: ",",
    role: "fixture",
    declaredTypes,
    quotesNames: true
  };
  const rows = new FixtureCsv(source, columnNaming(node, readers));
  try {
    if (/\.sql$/i.test(file)) {
      await loadQuery(connection, table, file, files.text(file), declaredTypes);
      return [];
    }
    const csv = await (0, import_chunk_3KXIJPFE.readCsvTable)(source, () => rows.records());
    const misread = csv.surprises.find(({ misreads }) => misreads);
    if (misread) throw new import_chunk_OGUEMIMN.UserError(misread.message, { file, line: rows.lineOf(misread.row) });
    await connection.query(csv.createSql(table));
    await csv.copyInto(connection, table);
    return csv.surprises.map(({ message, row }) => ({ message, location: { file, line: rows.lineOf(row) } }));
  } catch (error) {
    if (!(error instanceof import_chunk_UUUYE3JJ.SqlError)) throw error;
    const row = /, line (\d+)/.exec(error.fields.context ?? "")?.[1];
    throw new import_chunk_OGUEMIMN.UserError(
      `This fixture cannot be loaded: ${error.message}. Correct it, or the column's \`data_type\`.`,
      { file, ...row && { line: rows.lineOf(Number(row) + 1) } },
      { cause: error }
    );
  }
}
