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
  BOOLEAN: () => BOOLEAN,
  INFERRED_TYPES: () => INFERRED_TYPES,
  INTEGER: () => INTEGER,
  ISO_TIMESTAMP: () => ISO_TIMESTAMP,
  NUMBER: () => NUMBER,
  PLAIN_DAY: () => PLAIN_DAY,
  TEXT: () => TEXT,
  checkWidth: () => checkWidth,
  columnNames: () => columnNames,
  csvRecords: () => csvRecords,
  csvTableOf: () => csvTableOf,
  emptyFileError: () => emptyFileError,
  heldIfSmall: () => heldIfSmall,
  isNull: () => isNull,
  momentOf: () => momentOf,
  repeatsHeader: () => repeatsHeader,
  surprisesOf: () => surprisesOf
});
module.exports = stdin_exports;
var import_csv_parse_lib_api_CsvError_shared = require("./csv-parse-lib-api-CsvError.shared.js");
var import_project_csv_quotes_shared = require("./project-csv-quotes.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_stream = require("node:stream");
var import_consumers = require("node:stream/consumers");
var import_stream = require("stream");
var CURRENCY = "[\u060B$\u0192\u17DB\xA5\u20A1\u20B1\xA3\u20AC\xA2\uFDFC\u20AA\u20A9\u20AD\u20AE\u20A6\u0E3F\u20A4\u20AB]*";
var DECORATED = new RegExp(`^%*(-?)${CURRENCY}(.*?)${CURRENCY}%*$`, "s");
var DECIMAL = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d{1,3}))?$/i;
var NOT_FINITE = /^[+-]?(?:nan|inf|infinity)$/i;
var PLAIN_INTEGER = /^-?\d+$/;
var PLAIN_DECIMAL = /^-?\d+\.\d+$/;
function readNumber(cell) {
  if (PLAIN_INTEGER.test(cell) || PLAIN_DECIMAL.test(cell)) return cell;
  const [, minus = "", decorated = ""] = DECORATED.exec(cell.trim()) ?? [];
  const digits = decorated.replace(/[,_]/g, "").trim();
  if (NOT_FINITE.test(digits)) return "NaN";
  if (!DECIMAL.test(digits)) return void 0;
  return minus === "-" === digits.startsWith("-") ? digits.replace(/^[+-]/, "") : `-${digits.replace(/^[+-]/, "")}`;
}
function readInteger(cell) {
  if (PLAIN_INTEGER.test(cell)) return cell;
  const number = readNumber(cell);
  if (number === void 0 || number === "NaN") return number;
  const [, sign, whole = "", fraction = "", exponent = "0"] = DECIMAL.exec(number) ?? [];
  const point = Math.max(0, whole.length + Number(exponent));
  const digits = (whole + fraction).padEnd(point, "0");
  return /[1-9]/.test(digits.slice(point)) ? void 0 : `${sign}0${digits.slice(0, point)}`;
}
function momentOf(parts) {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = parts.map((part) => Number(part ?? 0));
  const moment = /* @__PURE__ */ new Date(0);
  moment.setUTCFullYear(year, month - 1, day);
  const isDate = year > 0 && moment.getUTCMonth() === month - 1 && moment.getUTCDate() === day;
  moment.setUTCHours(hour, minute, second);
  return isDate && hour < 24 && minute < 60 && second < 60 ? moment : void 0;
}
var PLAIN_DAY = String.raw`[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])`;
function reader(pattern, plain) {
  return (cell) => {
    if (plain.test(cell)) return cell;
    const parts = pattern.exec(cell.trim());
    return parts && momentOf(parts.slice(1)) ? parts[0] : void 0;
  };
}
var ISO_MOMENT = /^(\d{4})-?(\d\d)-?(\d\d)T(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?(?:Z|([+-])(\d\d)(?::?(\d\d))?)?$/;
function readIsoMoment(cell) {
  const parts = ISO_MOMENT.exec(cell.trim());
  const moment = parts && momentOf(parts.slice(1, 7));
  if (!parts || !moment) return void 0;
  const [fraction = "0", sign = "+", hours = "0", minutes = "0"] = parts.slice(7);
  moment.setUTCMinutes(moment.getUTCMinutes() - Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)));
  return `${moment.toISOString().slice(0, 19)}.${fraction.slice(0, 6)}`;
}
var COPY_ESCAPES = {
  "\\": "\\\\",
  "	": "\\t",
  "\n": "\\n",
  "\r": "\\n",
  "\r\n": "\\n"
};
var TEXT = {
  sqlType: "text",
  read: (cell) => cell.replace(/\r\n?|[\\\t\n]/g, (special) => COPY_ESCAPES[special] ?? special)
};
var NUMBER = { sqlType: "float8", read: readNumber };
var INTEGER = { sqlType: "integer", read: readInteger };
var ISO_TIMESTAMP = { sqlType: "timestamp without time zone", read: readIsoMoment };
var BOOLEAN = {
  sqlType: "boolean",
  read: (cell) => /^(?:true|false)$/i.exec(cell.replaceAll(",", "").trim())?.[0]
};
var INFERRED_TYPES = [
  INTEGER,
  NUMBER,
  { sqlType: "date", read: reader(/^(\d{4})-(\d\d?)-(\d\d?)$/, new RegExp(`^${PLAIN_DAY}$`)) },
  {
    sqlType: "timestamp without time zone",
    read: reader(
      /^(\d{4})-(\d\d?)-(\d\d?)\s+(\d\d?):(\d\d?):(\d\d?)$/,
      new RegExp(String.raw`^${PLAIN_DAY} (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d$`)
    )
  },
  ISO_TIMESTAMP,
  BOOLEAN
];
function isNull(cell) {
  return /^\s*(?:null\s*)?$/i.test(cell);
}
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
  for await (const record of records) {
    if (batch.push(record) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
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
    line += (index === 0 ? "" : "	") + (isNull(cell) ? "\\N" : types[index]?.read(cell));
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
    copyInto: (connection, table) => connection.copy(`copy ${table} (${names.join(", ")}) from stdin`, lines())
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
  if (type?.sqlType === "integer" || type === NUMBER) {
    const cell = cells.find((text) => DECIMAL_COMMA.test(text));
    if (cell === void 0) return [];
    const message2 = `In \`${name}\`, \`${cell}\` is read as ${NUMBER.read(cell)}, as dbt drops commas. Write a decimal point.`;
    return [{ row: rowOf(cell), message: message2 }];
  }
  const given = type === TEXT ? cells.filter((cell) => !isNull(cell)) : [];
  if (given.length > 0 && given.every((cell) => OTHER_DATE.test(cell))) {
    const message2 = `\`${name}\` stays text, as dbt reads only dates such as 2024-01-31. Write them so, or set \`column_types\`.`;
    return [{ row: 2, message: message2 }];
  }
  const [odd, another] = given.filter((cell) => NUMBER.read(cell) === void 0);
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
