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
  quotesColumns: () => quotesColumns,
  readSeedTable: () => readSeedTable,
  readSeedTableAhead: () => readSeedTableAhead
});
module.exports = stdin_exports;
var import_run_seeds_csv_records_shared = require("./run-seeds-csv-records.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_run_seeds_cell_types_shared = require("./run-seeds-cell-types.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var SAMPLED_ROWS = 500;
var BIGINT_DIGITS = 18;
var OUT_OF_RANGE = "22003";
function quotesColumns(seed) {
  return seed.relation.warehouse !== void 0 || seed.config.get("quote_columns") !== false;
}
async function* utf8Text(files, path, shown) {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== void 0 });
    } catch (error) {
      throw new import_errors_shared.UserError("This file is not UTF-8 text. Save it as CSV UTF-8.", { file: shown }, { cause: error });
    }
  };
  for await (const bytes of files.stream(path)) yield decode(bytes);
  yield decode();
}
async function inferTypes(file, batches, declaredTypes) {
  const longColumns = /* @__PURE__ */ new Set();
  let header;
  let candidates = [];
  let firstEmptyRow;
  let sample;
  let row = 0;
  for await (const batch of batches()) {
    sample ??= batch.slice(1, SAMPLED_ROWS);
    for (const record of batch) {
      row++;
      if (!header) {
        header = record;
        candidates = header.map((name) => declaredTypes.has(name) ? [] : import_run_seeds_cell_types_shared.INFERRED_TYPES);
        continue;
      }
      (0, import_run_seeds_csv_records_shared.checkWidth)(file, header, record, row);
      if (record.every((cell) => cell.trim() === "")) firstEmptyRow ??= row;
      for (let index = 0; index < record.length; index++) {
        const [cell = "", possible = []] = [record[index], candidates[index]];
        if (possible.length === 0 || (0, import_run_seeds_cell_types_shared.isNull)(cell)) continue;
        if (cell.length > BIGINT_DIGITS) longColumns.add(index);
        if (possible.some((type) => type.read(cell) === void 0))
          candidates[index] = possible.filter((type) => type.read(cell) !== void 0);
      }
    }
  }
  if (!header) throw (0, import_run_seeds_csv_records_shared.emptyFileError)(file.shown);
  const types = header.map((name, index) => declaredTypes.has(name) ? void 0 : candidates[index]?.[0] ?? import_run_seeds_cell_types_shared.TEXT);
  return { header, records: sample ?? [], types, firstEmptyRow, longColumns };
}
function explainOverflow(error, file, { header, types }, warehouse) {
  if (!(error instanceof import_database_errors_shared.SqlError) || error.fields.code !== OUT_OF_RANGE) throw error;
  const [, row, column = ""] = /, line (\d+), column (.*?): /.exec(error.fields.context ?? "") ?? [];
  const index = header.findIndex((name) => name.toLowerCase() === column.toLowerCase());
  if (types[index] !== import_run_seeds_cell_types_shared.INTEGER) throw error;
  const [type, wider] = warehouse ? ["a 64-bit integer", "a decimal or text"] : ["`integer`", "`bigint`"];
  throw new import_errors_shared.UserError(
    `A value of \`${header[index]}\` is too large for ${type}, which dbt gives whole numbers. Make it ${wider} in the seed's \`column_types\`.`,
    { file, line: Number(row) + 1 },
    { cause: error }
  );
}
var readAhead = /* @__PURE__ */ new WeakMap();
function readSeedTable(project, seed) {
  return readAhead.get(seed) ?? readFile(project, seed);
}
function readSeedTableAhead(project, seed) {
  const table = readSeedTable(project, seed);
  readAhead.set(seed, table);
  return table;
}
async function readFile(project, seed) {
  const delimiter = (0, import_project_config_shared.configText)(seed, "delimiter") ?? ",";
  if ([...delimiter].length !== 1)
    throw new import_errors_shared.UserError('A seed\'s `delimiter` must be one character. Write a tab as "\\t", in double quotes.');
  const { files } = (0, import_project_project_shared.packageOf)(project, seed);
  const file = { shown: seed.location.file, delimiter };
  const declaredTypes = new Map(
    (0, import_project_config_shared.configDict)(seed, "column_types").entries().map(([name, type]) => [(0, import_jinja_access_shared.str)(name), (0, import_jinja_access_shared.str)(type)])
  );
  let faultyQuoteRow;
  const batches = (0, import_run_seeds_csv_records_shared.heldIfSmall)(
    files.size(seed.path),
    () => (0, import_run_seeds_csv_records_shared.csvRecords)({ delimiter, open: () => utf8Text(files, seed.path, file.shown) }, (row) => {
      faultyQuoteRow = row;
    })
  );
  const sample = await inferTypes(file, batches, declaredTypes);
  const found = (0, import_run_seeds_csv_records_shared.columnNames)(sample.header).map((name, index) => ({
    name,
    inferred: sample.types[index] ?? import_run_seeds_cell_types_shared.TEXT,
    declared: declaredTypes.get(name),
    isLong: sample.longColumns.has(index)
  }));
  const { warehouse } = seed.relation;
  const translated = warehouse && await (await __loadChunk("./run-seeds-warehouse-columns.js")).warehouseColumns(warehouse, seed, found);
  const columns = translated ?? found.map(({ name, inferred, declared }) => ({ name, sqlType: declared ?? inferred.sqlType, read: inferred.read }));
  const table = (0, import_run_seeds_csv_records_shared.csvTableOf)(columns, batches, quotesColumns(seed));
  return {
    ...table,
    definitions: translated?.map(({ definition }) => definition).join(", "),
    surprises: (0, import_run_seeds_csv_records_shared.surprisesOf)(file, { ...sample, faultyQuoteRow }),
    copyInto: (connection, name, before) => table.copyInto(connection, name, before).catch((error) => explainOverflow(error, file.shown, sample, warehouse))
  };
}
