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
  KnownWords: () => KnownWords,
  MASK: () => MASK,
  maskUnknown: () => maskUnknown,
  withOnlyNamesOf: () => withOnlyNamesOf,
  withoutRowValues: () => withoutRowValues
});
module.exports = stdin_exports;
var import_database_errors_shared = require("./database-errors.shared.js");
var MASK = "***";
var TOKEN = /[\p{L}\p{N}_]+|\S/gu;
function tokensOf(text) {
  return text.toLowerCase().match(TOKEN) ?? [];
}
var KnownWords = class {
  tokens;
  constructor(text) {
    this.tokens = /* @__PURE__ */ new Set([".", ...tokensOf(text)]);
  }
  /** Whether `piece` is made of nothing else. */
  cover(piece) {
    return tokensOf(piece).every((token) => this.tokens.has(token));
  }
};
function maskUnknown(message, known) {
  return message.replace(
    /(["`])([\s\S]*?)\1/g,
    (quoted, mark, piece) => known.cover(piece) ? quoted : `${mark}${MASK}${mark}`
  );
}
var SAFE_FORMATS = [
  // Names
  'column "%n" of relation "%n" does not exist',
  'column "%n" of relation "%n" already exists',
  'column "%n" of relation "%n" contains null values',
  'column "%n" does not exist',
  "column %n does not exist",
  'column "%n" specified more than once',
  'column reference "%n" is ambiguous',
  'column "%n" must appear in the GROUP BY clause or be used in an aggregate function',
  'missing FROM-clause entry for table "%n"',
  'invalid reference to FROM-clause entry for table "%n"',
  'table name "%n" specified more than once',
  'relation "%n" does not exist',
  'relation "%n" already exists',
  'schema "%n" does not exist',
  'role "%n" does not exist',
  'type "%n" does not exist',
  'function "%n" already exists with same argument types',
  'extension "%n" is not available',
  'cross-database references are not implemented: "%n"',
  'unrecognized configuration parameter "%n"',
  "permission denied for %n",
  "permission denied to %v",
  "must be owner of %n",
  "cannot drop %n because other objects depend on it",
  'materialized view "%n" has not been populated',
  // Syntax
  'syntax error at or near "%n"',
  "syntax error at end of input",
  "unterminated quoted string at or near %v",
  "subquery in FROM must have an alias",
  "subquery must return only one column",
  "each UNION query must have the same number of columns",
  "INSERT has more expressions than target columns",
  "INSERT has more target columns than expressions",
  "aggregate function calls cannot be nested",
  "aggregate functions are not allowed in %n",
  "window functions are not allowed in %n",
  "for SELECT DISTINCT, ORDER BY expressions must appear in select list",
  // Types
  "function %n(%n) does not exist",
  "function %n(%n) is not unique",
  "operator does not exist: %n",
  "operator is not unique: %n",
  "%n types %n and %n cannot be matched",
  "cannot cast type %n to %n",
  'column "%n" is of type %n but expression is of type %n',
  "argument of %n must be type %n, not type %n",
  "could not identify an equality operator for type %n",
  "could not identify an ordering operator for type %n",
  // Values
  'invalid input syntax for type %n: "%v"',
  "invalid input syntax for type json",
  'invalid input value for enum %n: "%v"',
  'invalid value "%v" for "%n"',
  'value "%v" is out of range for type %n',
  "value too long for type %n(%v)",
  'date/time field value out of range: "%v"',
  'malformed array literal: "%v"',
  'time zone "%v" not recognized',
  "invalid regular expression: %v",
  "requested character too large for encoding: %v",
  "division by zero",
  "numeric field overflow",
  "%n out of range",
  "cannot take logarithm of zero",
  "cannot take logarithm of a negative number",
  "cannot take square root of a negative number",
  "negative substring length not allowed",
  "cannot extract elements from a scalar",
  "cannot extract elements from an object",
  "more than one row returned by a subquery used as an expression",
  "MERGE command cannot affect row a second time",
  "ON CONFLICT DO UPDATE command cannot affect row a second time",
  "extra data after last expected column",
  'missing data for column "%n"',
  // Constraints
  'null value in column "%n" of relation "%n" violates not-null constraint',
  'duplicate key value violates unique constraint "%n"',
  'could not create unique index "%n"',
  'new row for relation "%n" violates check constraint "%n"',
  'check constraint "%n" of relation "%n" is violated by some row',
  'insert or update on table "%n" violates foreign key constraint "%n"',
  // Transactions
  "current transaction is aborted, commands ignored until end of transaction block",
  "deadlock detected"
];
var POSTGRES_WORDS = `smallint integer bigint numeric real double precision boolean text character varying
  date time timestamp with without zone interval json jsonb uuid bytea record unknown pg_catalog
  table view schema function column , . [ ] ( ) = < >`;
var RAISE_ROUTINE = "exec_stmt_raise";
var RAISE_EXCEPTION = "P0001";
var STATEMENT_CLASSES = ["42", "0A", "3F"];
var LONGEST_MESSAGE = 500;
var SLOT = /%[nv]/g;
var CAUSES = {
  "22": "a value was refused",
  "23": "a constraint was violated",
  "42": "a name, a type or the syntax was refused",
  P0: "a function raised an error"
};
function patternOf(format) {
  return new RegExp(`^${format.replaceAll(/[()]/g, "\\$&").replaceAll(SLOT, "(.*?)")}$`, "s");
}
function refilled(message, known) {
  if (message.length > LONGEST_MESSAGE) return void 0;
  for (const format of SAFE_FORMATS) {
    const pieces = patternOf(format).exec(message)?.slice(1);
    if (!pieces) continue;
    return format.replaceAll(SLOT, (slot) => {
      const piece = pieces.shift() ?? "";
      return slot === "%n" && known.cover(piece) ? piece : MASK;
    });
  }
  return void 0;
}
function isAboutStatement({ fields: { code, position, context } }) {
  return position !== void 0 && context === void 0 && STATEMENT_CLASSES.includes(code.slice(0, 2));
}
function withOnlyNamesOf(safeText, error) {
  if (error instanceof import_database_errors_shared.LimitExceeded) return error;
  const { position, completed, sql, routine } = error.fields;
  const isRaised = routine === RAISE_ROUTINE;
  const code = isRaised ? RAISE_EXCEPTION : error.fields.code;
  const message = isRaised ? void 0 : refilled(error.message, new KnownWords(`${POSTGRES_WORDS} ${safeText}`));
  const cause = CAUSES[code.slice(0, 2)] ?? "the statement failed";
  const withheld = `${cause} (SQLSTATE ${code}). The message may quote rows, so only \`show-values\` shows it`;
  return new import_database_errors_shared.SqlError(message ?? withheld, { code, position, completed, sql });
}
function withoutRowValues(error) {
  const { code, position, completed, sql } = error.fields;
  if (isAboutStatement(error) && maskUnknown(error.message, new KnownWords(sql)) === error.message) {
    return new import_database_errors_shared.SqlError(error.message, { code, position, completed, sql });
  }
  return withOnlyNamesOf(sql, error);
}
