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
  checkWidth: () => checkWidth,
  columnNames: () => columnNames,
  csvRecords: () => csvRecords,
  csvTableOf: () => csvTableOf,
  emptyFileError: () => emptyFileError,
  heldIfSmall: () => heldIfSmall,
  repeatsHeader: () => repeatsHeader,
  surprisesOf: () => surprisesOf
});
module.exports = stdin_exports;
var import_project_csv_quotes_shared = require("./project-csv-quotes.shared.js");
var import_run_seeds_cell_types_shared = require("./run-seeds-cell-types.shared.js");
var import_csv_parse_lib_api_CsvError_shared = require("./csv-parse-lib-api-CsvError.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_stream = require("node:stream");
var import_consumers = require("node:stream/consumers");
var import_stream = require("stream");
var Parser = class extends import_stream.Transform {
  constructor(opts = {}) {
    super({ ...{ readableObjectMode: true }, ...opts, encoding: null });
    this.api = (0, import_csv_parse_lib_api_CsvError_shared.transform)({
      on_skip: (err, chunk) => {
        this.emit("skip", err, chunk);
      },
      ...opts
    });
    this.state = this.api.state;
    this.options = this.api.options;
    this.info = this.api.info;
  }
  // Implementation of `Transform._transform`
  _transform(buf, _, callback) {
    if (this.state.stop === true) {
      return;
    }
    const err = this.api.parse(
      buf,
      false,
      (record) => {
        this.push(record);
      },
      () => {
        this.push(null);
        this.end();
        this.on("end", this.destroy);
      }
    );
    if (err !== void 0) {
      this.state.stop = true;
    }
    callback(err);
  }
  // Implementation of `Transform._flush`
  _flush(callback) {
    if (this.state.stop === true) {
      return;
    }
    const err = this.api.parse(
      void 0,
      true,
      (record) => {
        this.push(record);
      },
      () => {
        this.push(null);
        this.on("end", this.destroy);
      }
    );
    callback(err);
  }
};
var parse = function() {
  let data, options, callback;
  for (const i in arguments) {
    const argument = arguments[i];
    const type = typeof argument;
    if (data === void 0 && (typeof argument === "string" || Buffer.isBuffer(argument))) {
      data = argument;
    } else if (options === void 0 && (0, import_csv_parse_lib_api_CsvError_shared.is_object)(argument)) {
      options = argument;
    } else if (callback === void 0 && type === "function") {
      callback = argument;
    } else {
      throw new import_csv_parse_lib_api_CsvError_shared.CsvError(
        "CSV_INVALID_ARGUMENT",
        ["Invalid argument:", `got ${JSON.stringify(argument)} at index ${i}`],
        options || {}
      );
    }
  }
  const parser = new Parser(options);
  if (callback) {
    const records = options === void 0 || options.objname === void 0 ? [] : /* @__PURE__ */ Object.create(null);
    parser.on("readable", function() {
      let record;
      while ((record = this.read()) !== null) {
        if (options === void 0 || options.objname === void 0) {
          records.push(record);
        } else {
          Object.assign(records, {
            [record[0]]: record[1]
            // writable: true,
            // enumerable: true,
            // configurable: true
          });
        }
      }
    });
    parser.on("error", function(err) {
      callback(err, void 0, parser.api.__infoDataSet());
    });
    parser.on("end", function() {
      callback(void 0, records, parser.api.__infoDataSet());
    });
  }
  if (data !== void 0) {
    const writer = function() {
      parser.write(data);
      parser.end();
    };
    if (typeof setImmediate === "function") {
      setImmediate(writer);
    } else {
      setTimeout(writer, 0);
    }
  }
  return parser;
};
var BATCH_SIZE = 2e3;
async function* batches(text, csv, from = 1) {
  const { delimiter, ltrim = false } = csv;
  const options = { delimiter, ltrim, from, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };
  const records = (0, import_node_stream.pipeline)(import_node_stream.Readable.from(text), parse(options), () => {
  });
  let batch = [];
  for await (const first of records) {
    for (let record = first; record !== null; record = records.read()) {
      if (batch.push(record) < BATCH_SIZE) continue;
      yield batch;
      batch = [];
    }
  }
  yield batch;
}
async function* csvRecords(csv, onFaultyQuote) {
  let given = 0;
  try {
    for await (const batch of batches(csv.open(), csv)) {
      given += batch.length;
      yield batch;
    }
  } catch (error) {
    if (!(error instanceof import_csv_parse_lib_api_CsvError_shared.CsvError)) throw error;
    const mended = (0, import_project_csv_quotes_shared.mendQuotes)(await (0, import_consumers.text)(csv.open()), csv.delimiter);
    if (mended.faultyRow !== void 0) onFaultyQuote?.(mended.faultyRow);
    yield* batches(mended.text, csv, given + 1);
  }
}
var BYTES_WORTH_HOLDING = 1 << 20;
function heldIfSmall(size, read) {
  if (size > BYTES_WORTH_HOLDING) return read;
  let held;
  return async function* () {
    if (held) return yield* held;
    const seen = [];
    for await (const batch of read()) {
      seen.push(batch);
      yield batch;
    }
    held = seen;
  };
}
var emptyFileError = (file) => new import_errors_shared.UserError("This file is empty. Add a header with the column names.", { file, line: 1 });
function columnNames(header) {
  const names = [];
  for (const [index, written] of header.entries()) {
    const name = written || String.fromCharCode(97 + index % 26).repeat(Math.floor(index / 26) + 1);
    let unique = name;
    for (let repeat = 2; names.includes(unique); repeat++) unique = `${name}_${repeat}`;
    names.push(unique);
  }
  return names;
}
function copyLine(record, types) {
  let line = "";
  for (let index = 0; index < types.length; index++) {
    const cell = record[index] ?? "";
    line += (index === 0 ? "" : "	") + ((0, import_run_seeds_cell_types_shared.isNull)(cell) ? "\\N" : types[index]?.read(cell));
  }
  return `${line}
`;
}
function csvTableOf(columns, records, quotesNames) {
  const names = columns.map(({ name }) => quotesNames ? (0, import_sql_quoting_shared.quoteName)(name) : name);
  async function* lines() {
    let skip = 1;
    for await (const batch of records()) {
      yield batch.slice(skip).map((record) => copyLine(record, columns)).join("");
      skip = 0;
    }
  }
  return {
    columns,
    createSql: (table) => `create table ${table} (${columns.map(({ sqlType }, index) => `${names[index]} ${sqlType}`).join(", ")})`,
    copyInto: (connection, table, before) => connection.copy(`${before ? `${before};
` : ""}copy ${table} (${names.join(", ")}) from stdin`, lines())
  };
}
var DECIMAL_COMMA = /,(?!\d{3}(?:\D|$))/;
var OTHER_DATE = /^(?:\d\d?([/.])\d\d?\1\d{4}|\d{4}\/\d\d?\/\d\d?|\d\d? [a-z]{3} \d{4})$/i;
function wrongDelimiter(source, header) {
  const other = header.length === 1 ? [";", "	", "|", ","].find((mark) => mark !== source.delimiter && header[0]?.includes(mark)) : void 0;
  return other === void 0 ? "" : `Its header is one column, which holds ${JSON.stringify(other)}. If that separates the columns, set it as the seed's \`delimiter\`, or save the file with commas.`;
}
function repeatsHeader(header, record) {
  return header.length > 1 && header.every((name, index) => name === record[index]);
}
function checkWidth(source, header, record, row) {
  if (record.length <= header.length) return;
  const guess = header.filter(Boolean).length < 2 ? "If there is a title or an empty line above the header, remove it." : "Put quotes around a value that holds the delimiter.";
  const problem = `Row ${row} has ${record.length} values, but the header has ${header.length}. ${wrongDelimiter(source, header) || guess}`;
  throw new import_errors_shared.UserError(problem, { file: source.shown, line: row });
}
function ofColumn(name, cells, type) {
  const rowOf = (cell) => cells.indexOf(cell) + 2;
  if (type?.sqlType === "integer" || type === import_run_seeds_cell_types_shared.NUMBER) {
    const cell = cells.find((text) => DECIMAL_COMMA.test(text));
    if (cell === void 0) return [];
    const message2 = `In \`${name}\`, \`${cell}\` is read as ${import_run_seeds_cell_types_shared.NUMBER.read(cell)}, as dbt drops commas. Write a decimal point.`;
    return [{ row: rowOf(cell), message: message2 }];
  }
  const given = type === import_run_seeds_cell_types_shared.TEXT ? cells.filter((cell) => !(0, import_run_seeds_cell_types_shared.isNull)(cell)) : [];
  if (given.length > 0 && given.every((cell) => OTHER_DATE.test(cell))) {
    const message2 = `\`${name}\` stays text, as dbt reads only dates such as 2024-01-31. Write them so, or set \`column_types\`.`;
    return [{ row: 2, message: message2 }];
  }
  const [odd, another] = given.filter((cell) => import_run_seeds_cell_types_shared.NUMBER.read(cell) === void 0);
  if (odd === void 0 || another !== void 0 || given.length < 3) return [];
  const message = `\`${name}\` is text, as in dbt, because one of its values is no number. Correct that, or set \`column_types\`.`;
  return [{ row: rowOf(odd), message }];
}
function ofLayout(source, { header, records, firstEmptyRow, faultyQuoteRow }) {
  const delimiter = wrongDelimiter(source, header);
  const padded = header.find((name) => name !== name.trim());
  const repeat = records.findIndex((record) => repeatsHeader(header, record));
  const found = [
    delimiter !== "" && { row: 1, message: delimiter },
    header.includes("") && {
      row: 1,
      message: "The header has a blank name, so that column is named by a letter, as in dbt. If the first line is a title, remove it."
    },
    padded !== void 0 && {
      row: 1,
      message: `The column name \`${padded}\` keeps the spaces around it, as in dbt. Remove them.`
    },
    repeat >= 0 && {
      row: repeat + 2,
      message: "A row repeats the header, and is loaded as data, as in dbt. Remove it."
    },
    firstEmptyRow !== void 0 && {
      row: firstEmptyRow,
      message: "An empty row becomes a row of NULLs, as in dbt. Remove it."
    },
    // With the wrong delimiter, every closing quote seems to be in the middle of a value.
    faultyQuoteRow !== void 0 && delimiter === "" && {
      row: faultyQuoteRow,
      message: "A quote is not closed at the end of its value, so what follows joins that value, as in dbt. Close it there, and double any quote inside."
    }
  ];
  return found.filter((surprise) => surprise !== false);
}
function surprisesOf(source, sample) {
  const { header, records, types } = sample;
  const cellsAt = (index) => records.map((record) => record[index] ?? "");
  const ofColumns = header.flatMap((name, index) => ofColumn(name, cellsAt(index), types[index]));
  return [...ofLayout(source, sample), ...ofColumns];
}
