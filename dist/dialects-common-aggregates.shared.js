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
  AS_CHARACTERS: () => AS_CHARACTERS,
  BITS: () => BITS,
  BIT_COUNT: () => BIT_COUNT,
  BIT_XOR: () => BIT_XOR,
  BUCKET: () => BUCKET,
  BYTES: () => BYTES,
  CLOCK_MICROS: () => CLOCK_MICROS,
  CLOCK_OF: () => CLOCK_OF,
  COSINE: () => COSINE,
  CRC32: () => CRC32,
  DAMERAU_LEVENSHTEIN: () => DAMERAU_LEVENSHTEIN,
  DATE_OF: () => DATE_OF,
  DAYS: () => DAYS,
  DECIMAL: () => DECIMAL,
  DISTINCT: () => DISTINCT,
  ELEMENTS: () => ELEMENTS,
  ELEMENTS2: () => ELEMENTS2,
  ENCODINGS: () => ENCODINGS,
  EUCLIDEAN: () => EUCLIDEAN,
  EXACT: () => EXACT,
  EXACT_QUOTIENT: () => EXACT_QUOTIENT,
  FINITE_EXP: () => FINITE_EXP,
  FIRST: () => FIRST,
  FLATTENED: () => FLATTENED,
  FLOAT: () => FLOAT,
  FRACTION_IN_THREES: () => FRACTION_IN_THREES,
  FROM_BASE: () => FROM_BASE,
  FROM_BASE64: () => FROM_BASE64,
  FROM_BITS: () => FROM_BITS,
  FROM_HEX: () => FROM_HEX,
  FROM_MICROS: () => FROM_MICROS,
  FULL_UPPER: () => FULL_UPPER,
  GENERAL: () => GENERAL,
  HALF_EVEN: () => HALF_EVEN,
  INITCAP: () => INITCAP,
  INTEGER: () => INTEGER,
  IN_BASE: () => IN_BASE,
  IN_BITS: () => IN_BITS,
  ISO_DATE: () => ISO_DATE,
  ITEM: () => ITEM,
  JARO_WINKLER: () => JARO_WINKLER,
  JAVA_ZONE: () => JAVA_ZONE,
  JSON_TEXT: () => JSON_TEXT,
  KEYS: () => KEYS,
  KEYS_IN_TEXT: () => KEYS_IN_TEXT,
  LAST: () => LAST,
  LENGTH_IN_TEXT: () => LENGTH_IN_TEXT,
  LENIENT_JSON: () => LENIENT_JSON,
  LENIENT_TEXT: () => LENIENT_TEXT,
  LEVENSHTEIN: () => LEVENSHTEIN,
  LITTLE_ENDIAN: () => LITTLE_ENDIAN,
  LOW: () => LOW,
  MD5: () => MD5,
  MICROS: () => MICROS,
  MICROSECONDS_IN: () => MICROSECONDS_IN,
  MINIFIED: () => MINIFIED,
  MONTH: () => MONTH,
  MONTHS: () => MONTHS,
  MONTHS_IN: () => MONTHS_IN,
  NEXT_INPUT: () => NEXT_INPUT,
  NOW: () => NOW,
  OFFSET: () => OFFSET,
  ONLY: () => ONLY,
  PART: () => PART,
  PARTS: () => PARTS,
  PARTS_OR_CHARACTERS: () => PARTS_OR_CHARACTERS,
  PLACE: () => PLACE,
  PLAIN_STEPS: () => PLAIN_STEPS,
  POSITION: () => POSITION,
  PRODUCT: () => PRODUCT,
  Parts: () => Parts,
  RANKS: () => RANKS,
  REQUOTED: () => REQUOTED,
  REVERSED: () => REVERSED,
  ROUND_FLOAT: () => ROUND_FLOAT,
  ROUND_SCALED: () => ROUND_SCALED,
  SHA1: () => SHA1,
  SHA2: () => SHA2,
  SHARED: () => SHARED,
  SLICE: () => SLICE,
  SOUNDEX: () => SOUNDEX,
  SOUNDEX_DIGITS: () => SOUNDEX_DIGITS,
  TEXT_ELEMENTS: () => TEXT_ELEMENTS,
  TIME_OF: () => TIME_OF,
  TRY_JSON: () => TRY_JSON,
  UNITS: () => UNITS,
  UNSHARED: () => UNSHARED,
  UPPER_HEX: () => UPPER_HEX,
  URL_DECODED: () => URL_DECODED,
  URL_ENCODED: () => URL_ENCODED,
  UTC: () => UTC,
  WEEKDAY: () => WEEKDAY,
  WEEKDAYS: () => WEEKDAYS,
  WITHOUT: () => WITHOUT,
  WORD_DELIMITERS: () => WORD_DELIMITERS,
  ZONE: () => ZONE,
  added: () => added,
  addedKeepingMonthEnd: () => addedKeepingMonthEnd,
  aggregates: () => aggregates,
  alternate: () => alternate,
  angles: () => angles,
  arithmetic: () => arithmetic,
  arrayFrom: () => arrayFrom,
  arraySql: () => arraySql,
  asOnText: () => asOnText,
  attempted: () => attempted,
  base64: () => base64,
  bitAggregates: () => bitAggregates,
  bitOperators: () => bitOperators,
  boundariesBetween: () => boundariesBetween,
  bounded: () => bounded,
  bytesOf: () => bytesOf,
  castToResult: () => castToResult,
  casts: () => casts,
  castsBetween: () => castsBetween,
  characterOf: () => characterOf,
  checked: () => checked,
  collect: () => collect,
  comparisons: () => comparisons,
  comparisonsBy: () => comparisonsBy,
  concatenated: () => concatenated,
  concatenation: () => concatenation,
  conditionals: () => conditionals,
  converted: () => converted,
  countDistinct: () => countDistinct,
  countRows: () => countRows,
  dayArithmetic: () => dayArithmetic,
  decimalWith: () => decimalWith,
  defined: () => defined,
  digits: () => digits,
  distinctOrder: () => distinctOrder,
  distinctWindow: () => distinctWindow,
  either: () => either,
  elapsedBetween: () => elapsedBetween,
  entriesOf: () => entriesOf,
  entryOf: () => entryOf,
  epochOf: () => epochOf,
  exploded: () => exploded,
  extremes: () => extremes,
  fieldOf: () => fieldOf,
  folded: () => folded,
  followed: () => followed,
  followedInText: () => followedInText,
  forData: () => forData,
  forTypes: () => forTypes,
  foreignTypes: () => foreignTypes,
  fraction: () => fraction,
  fractionDigits: () => fractionDigits,
  fromEpoch: () => fromEpoch,
  fromStart: () => fromStart,
  group: () => group,
  hex: () => hex,
  hour12: () => hour12,
  inTypeOf: () => inTypeOf,
  instantOf: () => instantOf,
  intervalArithmetic: () => intervalArithmetic,
  intervalOf: () => intervalOf,
  intervalOfSpans: () => intervalOfSpans,
  intervalType: () => intervalType,
  isClockUnit: () => isClockUnit,
  isSurely: () => isSurely,
  joined: () => joined,
  jsonWriter: () => jsonWriter,
  keyAndValue: () => keyAndValue,
  keysOf: () => keysOf,
  lastDay: () => lastDay,
  lengthLimit: () => lengthLimit,
  likes: () => likes,
  logarithm: () => logarithm,
  lookedUp: () => lookedUp,
  mapFromArrays: () => mapFromArrays,
  mapFromEntries: () => mapFromEntries,
  mapFromPairs: () => mapFromPairs,
  mapOf: () => mapOf,
  mapped: () => mapped,
  matchesInText: () => matchesInText,
  math: () => math,
  meridiem: () => meridiem,
  mixed: () => mixed,
  momentAt: () => momentAt,
  monthIndex: () => monthIndex,
  monthsBetween: () => monthsBetween,
  narrowed: () => narrowed,
  nearestWeekday: () => nearestWeekday,
  notNegative: () => notNegative,
  now: () => now,
  numeral: () => numeral,
  ofMicros: () => ofMicros,
  ofProduct: () => ofProduct,
  ofQuotient: () => ofQuotient,
  ofSum: () => ofSum,
  ofVectors: () => ofVectors,
  offsetOf: () => offsetOf,
  offsetText: () => offsetText,
  onTexts: () => onTexts,
  optional: () => optional,
  orNull: () => orNull,
  orderedDistinctWindow: () => orderedDistinctWindow,
  packed: () => packed,
  percentile: () => percentile,
  picked: () => picked,
  plainText: () => plainText,
  printed: () => printed,
  pure: () => pure,
  quotient: () => quotient,
  rangeOfDays: () => rangeOfDays,
  read: () => read,
  read2: () => read2,
  readCast: () => readCast,
  recoding: () => recoding,
  refusals: () => refusals,
  refusedCasts: () => refusedCasts,
  regressions: () => regressions,
  remainder: () => remainder,
  repeated: () => repeated,
  repeatedAlias: () => repeatedAlias,
  repeatedCte: () => repeatedCte,
  resultOf: () => resultOf,
  rewriter: () => rewriter,
  rotated32: () => rotated32,
  rotatedLeft: () => rotatedLeft,
  rotatedRight: () => rotatedRight,
  rounded: () => rounded,
  rounding: () => rounding,
  searchWith: () => searchWith,
  sequence: () => sequence,
  sessionFacts: () => sessionFacts,
  shifted: () => shifted2,
  shortYear: () => shortYear,
  shortest: () => shortest,
  sortKeys: () => sortKeys,
  sorted: () => sorted,
  spansIn: () => spansIn,
  spansInRange: () => spansInRange,
  spellingOf: () => spellingOf2,
  sql: () => sql,
  stableHash: () => stableHash,
  stepsOf: () => stepsOf,
  storedAt: () => storedAt,
  strict: () => strict,
  strictRefusals: () => strictRefusals,
  strings: () => strings,
  sum: () => sum,
  sumsWithIntervals: () => sumsWithIntervals,
  textToBool: () => textToBool,
  times: () => times,
  truncated: () => truncated,
  typeNames: () => typeNames,
  typeOfValue: () => typeOfValue,
  undefinedAsNaN: () => undefinedAsNaN,
  unitsOf: () => unitsOf,
  unlessZero: () => unlessZero,
  unnested: () => unnested,
  unquoter: () => unquoter,
  unsupportedPath: () => unsupportedPath,
  untranslatedElement: () => untranslatedElement,
  utcWallOf: () => utcWallOf,
  utf8: () => utf8,
  valueBy: () => valueBy,
  valuesOf: () => valuesOf,
  wallOf: () => wallOf,
  weekNumber: () => weekNumber,
  widened: () => widened,
  widthOf: () => widthOf,
  windows: () => windows,
  withWhole: () => withWhole,
  within: () => within,
  withinGroup: () => withinGroup,
  word: () => word,
  zipped: () => zipped,
  zone: () => zone,
  zoneName: () => zoneName,
  zoneOf: () => zoneOf,
  zonedOf: () => zonedOf
});
module.exports = stdin_exports;
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
function comparisonsBy(keyOf) {
  const compared = (write) => ({ args }) => ({ sql: `(${write(...args.map(keyOf))})`, type: "bool" });
  const binary = ["=", "<>", "<", "<=", ">", ">=", "is distinct from"].map((sign) => [
    `${sign}(T, T) -> bool`,
    compared((left, right) => `${left} ${sign} ${right}`)
  ]);
  return {
    ...Object.fromEntries(binary),
    "between(T, T, T) -> bool": compared((value, low, high) => `${value} between ${low} and ${high}`),
    "in(T, T...) -> bool": ({ args }) => {
      const [value, ...list] = args.map(keyOf);
      return { sql: `(${value} in (${list.join(", ")}))`, type: "bool" };
    }
  };
}
var comparisons = comparisonsBy(import_dialects_rules_coercion_shared.comparable);
var angled = (kind, parts) => `${kind.toUpperCase()}<${parts.join(", ")}>`;
function typeNames(warehouse, table, { limitsText, isUntyped, other, nested = angled } = {}) {
  const types = new Map(
    Object.entries(table).toReversed().flatMap(([type, names]) => names.split(", ").map((name) => [name.toLowerCase(), type]))
  );
  const typeOf = (written2) => {
    const { name, parts, modifiers, isArray } = written2;
    if (isArray) return (0, import_dialects_types_shared.arrayOf)(typeOf({ ...written2, isArray: false }));
    if (parts && !(isUntyped && types.has(name)))
      return (0, import_dialects_types_shared.composed)(
        name,
        parts.map((part) => ({ name: part.name, type: typeOf(part.type) }))
      );
    const type = types.get(name);
    const own = type === void 0 ? other?.(written2) : void 0;
    if (own !== void 0) return own;
    if (type === void 0)
      throw new import_sql_errors_shared.UnsupportedSql(`\`${name}\` is not among the ${import_sql_dialect_titles_shared.DIALECT_TITLES[warehouse]} types that are translated.`);
    const [precision, scale = 0] = modifiers.map(Number).filter(Number.isInteger);
    if (precision === void 0) return type;
    if ((0, import_dialects_types_shared.shapeOf)(type).kind === "decimal") return (0, import_dialects_types_shared.decimalOf)(precision, scale);
    return (0, import_dialects_types_shared.shapeOf)(type).kind === "text" && limitsText ? `text(${precision})` : type;
  };
  const nameOf = (type) => {
    const { kind, precision, scale, labels, parts } = (0, import_dialects_types_shared.shapeOf)(type);
    if (labels) return `ENUM(${labels.map((label) => `'${label.replaceAll("'", "''")}'`).join(", ")})`;
    const own = (table[type] ?? Object.entries(table).find(([known]) => (0, import_dialects_types_shared.shapeOf)(known).kind === kind)?.[1])?.split(
      ", "
    )[0];
    if (parts.length > 0 && !(isUntyped && own))
      return nested(
        kind,
        parts.map((part) => [part.name, nameOf(part.type)].filter(Boolean).join(" "))
      );
    const name = own ?? kind.toUpperCase();
    return kind === "decimal" && precision !== void 0 && type !== import_dialects_rules_coercion_shared.HUGE_INTEGER ? `${name}(${precision},${scale})` : name;
  };
  return { typeOf, nameOf };
}
var repeatIn = (names) => names.find((name, place) => names.indexOf(name) < place);
function isTypedHere(node, binding, seen = /* @__PURE__ */ new Set()) {
  const ofColumn = (column) => {
    const { source } = column;
    if (seen.has(column)) return true;
    seen.add(column);
    if (source.kind === "read") return ofColumn(source.column);
    if (source.kind === "merged") return source.columns.every(ofColumn);
    if (source.kind === "selected") return isTypedHere(source.expression, binding, seen);
    return source.kind === "computed" && source.expressions.every((part) => isTypedHere(part, binding, seen));
  };
  const own = binding.meaningOf(node);
  if (own.kind === "column") {
    const column = binding.columnOf(own);
    return column !== void 0 && ofColumn(column);
  }
  const isPath = own.kind === "subscript" && own.indices.some(({ access }) => access === "path");
  if (own.kind === "cast" || isPath || own.kind !== "call" && own.kind !== "case" && binding.typeOf(own) === "bool")
    return true;
  return (0, import_sql_walk_shared.childrenOf)(own).every((part) => !(0, import_sql_walk_shared.isQuery)(part) && isTypedHere(part, binding, seen));
}
function isSurely(kind, node, binding) {
  return node !== void 0 && (0, import_dialects_types_shared.kindOf)(binding.typeOf(node)) === kind && isTypedHere(node, binding);
}
var orderedDistinctWindow = (node) => node.kind === "call" && node.distinct && Boolean(node.over?.orderBy.length) && `has no \`${node.name}(distinct \u2026)\` over a window with \`order by\`.`;
var distinctWindow = (node) => node.kind === "call" && node.distinct && node.over && node.name !== "listagg" && `has no \`${node.name}(distinct \u2026)\` over a window.`;
function measuredRange(node) {
  if (node.kind !== "call" || node.over?.frame?.unit !== "range") return void 0;
  const { orderBy, frame } = node.over;
  const offsets = [frame.start, frame.end].flatMap(({ offset }) => offset ?? []);
  return offsets.length > 0 ? { keys: orderBy.map(({ expression }) => expression), offsets } : void 0;
}
var rangeOfDays = (node, { typeOf }) => {
  const range = measuredRange(node);
  return range?.keys.some((key) => typeOf(key) === "date") && range.offsets.some((offset) => (0, import_dialects_types_shared.kindOf)(typeOf(offset)) === "int") && "cannot measure a `range` of dates by a number.";
};
var rangeOfTexts = (node, { typeOf }) => {
  const range = measuredRange(node);
  if (range && range.keys.length !== 1) return "needs exactly one `order by` key to measure a `range`.";
  return range?.keys.some((key) => (0, import_dialects_types_shared.kindOf)(typeOf(key)) === "text") && "cannot measure a `range` of texts.";
};
var earlyWindow = (node, binding) => {
  if (node.kind !== "select") return void 0;
  const hasWindow = (part) => part !== void 0 && (0, import_dialects_rules_coercion_shared.withAliases)(part, node, binding).some(import_dialects_rules_coercion_shared.isWindow);
  if (hasWindow(node.where)) return "has no window function in `where`. Use `qualify`, or a subquery.";
  if (hasWindow(node.having)) return "has no window function in `having`. Use `qualify`, or a subquery.";
  if (node.groupBy.some(hasWindow)) return "cannot group by a window function.";
  return node.from.flatMap(import_dialects_rules_coercion_shared.ownNodes).some(import_dialects_rules_coercion_shared.isWindow) && "has no window function in `from`.";
};
var idleQualify = (node) => node.kind === "select" && node.qualify && ![node.qualify, ...[...node.items, ...node.orderBy].map(({ expression }) => expression)].flatMap(import_dialects_rules_coercion_shared.ownNodes).some(import_dialects_rules_coercion_shared.isWindow) && "needs a window function for `qualify`. Use `where` or `having`.";
var countOfNothing = (node) => node.kind === "call" && node.name === "count" && !node.star && node.args.length === 0 && "needs `count(*)`.";
var repeatedCte = (node) => {
  const name = (0, import_sql_walk_shared.isQuery)(node) && repeatIn(node.ctes.map((cte) => cte.name));
  return name && `refuses two CTEs with the name \`${name}\`.`;
};
var repeatedAlias = (node) => {
  const tables = node.kind === "select" ? node.from.flatMap(import_sql_walk_shared.itemsIn).filter(({ kind }) => kind === "table") : [];
  const name = repeatIn(tables.flatMap(({ alias }) => alias?.name ?? []));
  return name && `refuses two tables with the alias \`${name}\`.`;
};
function inputsOf(expressions, binding) {
  const columns = expressions.flatMap(
    (root) => (0, import_sql_walk_shared.nodesIn)(binding.meaningOf(root)).map((node) => binding.columnOf(node))
  );
  return new Set(columns.filter((column) => column?.source.kind === "read"));
}
function selectedOf(select, binding) {
  return binding.relationOf(select).columns.flatMap(({ source }) => source.kind === "selected" ? source.expression : []);
}
var unselectedOrder = (node, binding) => {
  if (node.kind !== "select" || !node.distinct) return void 0;
  const stray = node.orderBy.find(({ expression }) => {
    const column = expression.kind === "column" ? binding.columnOf(expression) : void 0;
    if (column?.source.kind !== "read" || !node.from.flatMap(import_sql_walk_shared.itemsIn).includes(column.source.range.item)) return false;
    const isNamed = binding.relationOf(node).columns.some(({ name }) => name === column.name);
    return !isNamed && !inputsOf(selectedOf(node, binding), binding).has(column);
  });
  return stray && "sorts a `select distinct` only by what it selects.";
};
function isOrderedByArguments({ args, orderBy = [] }) {
  const nameOf = (node) => node.kind === "column" ? { kind: "column", qualifier: [], name: node.name } : node;
  return orderBy.every(
    ({ expression }) => expression.kind !== "column" || args.some((arg) => (0, import_sql_walk_shared.isSameTree)(nameOf(arg), nameOf(expression)))
  );
}
var distinctOrder = (node) => node.kind === "call" && node.distinct && node.args[0]?.kind === "column" && !isOrderedByArguments(node) && `orders \`${node.name}(distinct \u2026)\` only by its argument.`;
var wideDecimal = (node) => node.kind === "cast" && ["decimal", "numeric", "number"].includes(node.type.name) && Number(node.type.modifiers[0]) > 38 && "has no decimal of more than 38 digits.";
var refusals = [rangeOfTexts, earlyWindow, idleQualify, wideDecimal];
var strictRefusals = [...refusals, countOfNothing, unselectedOrder];
function foreignTypes(types) {
  const instead = new Map(
    Object.entries(types).flatMap(([own, names]) => names.split(", ").map((name) => [name, own]))
  );
  return (node) => node.kind === "cast" && node.operand.kind !== "literal" && instead.has(node.type.name) && `has no type \`${node.type.name}\`. Use \`${instead.get(node.type.name)}\`.`;
}
var CHECKED = (0, import_dialects_rules_routines_shared.routine)(
  "checked",
  "(value text, pattern text, type text) returns text",
  `begin
    if value !~* ('^\\s*(' || pattern || ')\\s*$') then
      raise exception 'invalid input syntax for type %: "%"', type, value using errcode = 'invalid_text_representation';
    end if;
    return value;
  end`,
  "stable strict"
);
var INTEGER = "[-+]?\\d+";
var DECIMAL = "[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?";
var FLOAT = `${DECIMAL}|[-+]?inf(inity)?|nan`;
var checked = (pattern, type) => `${CHECKED}($1, ${(0, import_sql_quoting_shared.quoteText)(pattern)}, '${type}')`;
function textToBool(truths, falsehoods) {
  return `${checked(`${truths}|${falsehoods}`, "boolean")} ~* '^\\s*(${truths})\\s*$'`;
}
var GENERAL = (0, import_dialects_rules_routines_shared.routine)(
  "general",
  "(x float8, digits int) returns text",
  `declare
    written text;
    exponent int;
  begin
    if x in ('NaN', 'Infinity', '-Infinity') then return replace(lower(x::text), 'inity', ''); end if;
    written := btrim(to_char(x, '9.' || repeat('9', digits - 1) || 'EEEE'));
    exponent := split_part(written, 'e', 2);
    if exponent between -4 and digits - 1 then return trim_scale(written::numeric); end if;
    return regexp_replace(written, '\\.?0*e', 'e');
  end`,
  "stable strict"
);
var NARROW = {
  32: "$1::int4",
  16: "$1::int2",
  8: `case when $1 not between -128 and 127 then ${import_dialects_rules_routines_shared.FAIL}('tinyint out of range')::int8 else $1 end`
};
var shortest = (call) => (0, import_dialects_types_shared.shapeOf)(call.arg(0).type).precision ? call.value("float", "$1::float4::text") : call.arg(0);
function lengthLimit(template) {
  return (call) => call.value(call.returns, template.replaceAll("$2", String((0, import_dialects_types_shared.shapeOf)(call.returns).precision)));
}
var casts = {
  "cast(int) -> int": (call) => {
    const [from, to] = [(0, import_dialects_rules_coercion_shared.bitsOf)(call.arg(0).type), (0, import_dialects_rules_coercion_shared.bitsOf)(call.returns)];
    return to < from && NARROW[to] ? call.value(call.returns, NARROW[to]) : { sql: call.arg(0).sql, type: call.returns };
  },
  "cast(float) -> float": "$1::float4",
  "cast(decimal) -> int": "$1",
  "cast(float) -> decimal": "$1::text",
  "cast(int) -> decimal": "$1",
  "cast(decimal) -> decimal": "$1",
  "cast(number) -> float": "$1",
  "cast(number) -> bool": "$1 <> 0",
  "cast(bool) -> number": "$1::int",
  "cast(int) -> text": "$1",
  "cast(decimal) -> text": "$1",
  "cast(bool) -> text": "$1",
  "cast(text) -> decimal": `${checked(DECIMAL, "numeric")}::numeric`,
  "cast(text) -> float": checked(FLOAT, "double precision")
};
var MOST_DIGITS = 38;
var EXACT = (0, import_dialects_rules_routines_shared.routine)(
  "exact",
  "(x float8) returns numeric",
  `select case when x = 0 or abs(x) >= 1e15 or abs(x) < 1e-30 or x = 'NaN' then x::text::numeric
    else to_char(x, '9.9999999999999999999999999EEEE')::numeric end`
);
var whole = ({ precision, scale }) => precision - scale;
function withWhole(wholeDigits, scale) {
  return { precision: wholeDigits + scale, scale };
}
var ofSum = (left, right) => withWhole(Math.max(whole(left), whole(right)) + 1, Math.max(left.scale, right.scale));
var ofProduct = (left, right) => withWhole(whole(left) + whole(right) + 1, left.scale + right.scale);
var ofRemainder = (left, right) => withWhole(Math.max(whole(left), whole(right)), Math.max(left.scale, right.scale));
var ofQuotient = (left, right, scale) => withWhole(whole(left) + right.scale, scale);
function narrowed(rule, fewest) {
  return (left, right) => {
    const digits2 = rule(left, right);
    const scale = Math.max(MOST_DIGITS - whole(digits2), Math.min(digits2.scale, fewest));
    return digits2.precision > MOST_DIGITS ? { precision: MOST_DIGITS, scale } : digits2;
  };
}
function decimalWith({ precision, scale }) {
  return (0, import_dialects_types_shared.decimalOf)(Math.min(MOST_DIGITS, Math.max(precision, scale, 1)), Math.min(MOST_DIGITS, scale));
}
function resultOf(left, right, rule, ofInts = "int") {
  const kinds = [(0, import_dialects_types_shared.kindOf)(left.type), (0, import_dialects_types_shared.kindOf)(right.type)];
  if (kinds.includes("float")) return "float";
  if (ofInts !== "decimal" && !kinds.includes("decimal")) return ofInts;
  if ((0, import_dialects_rules_coercion_shared.isWhole)(left) && (0, import_dialects_rules_coercion_shared.isWhole)(right) && [left.type, right.type].includes(import_dialects_rules_coercion_shared.HUGE_INTEGER)) return import_dialects_rules_coercion_shared.HUGE_INTEGER;
  const [one, other] = [(0, import_dialects_rules_coercion_shared.digitsOf)(left), (0, import_dialects_rules_coercion_shared.digitsOf)(right)];
  return one && other ? decimalWith(rule(one, other)) : "decimal";
}
var EXACT_QUOTIENT = "round($1::numeric, 45) / $2";
function quotient(call, type, left = call.arg(0), right = call.arg(1)) {
  if (type === "float") return call.value(type, "$1::float8 / $2::float8", left, right);
  return call.value(
    type,
    type === "int" ? "$1 / $2" : type === "decimal" ? "$1::numeric / $2" : EXACT_QUOTIENT,
    left,
    right
  );
}
function remainder(call, divisor = call.arg(1), digits2 = ofRemainder) {
  const type = resultOf(call.arg(0), divisor, digits2);
  return call.value(type, type === "float" ? `${EXACT}($1) % ${EXACT}($2)` : "$1 % $2", call.arg(0), divisor);
}
function arithmetic(sum2, product) {
  const binary = (sign, rule) => (call) => call.value(resultOf(call.arg(0), call.arg(1), rule), `$1 ${sign} $2`);
  return {
    "+(number, number)": binary("+", sum2),
    "-(number, number)": binary("-", sum2),
    "*(number, number)": binary("*", product),
    "-(number) -> $1": "- $1",
    "+(number) -> $1": "$1"
  };
}
function unlessZero(operator) {
  return (call) => call.call(operator, call.arg(0), call.value(call.arg(1).type, "nullif($2, 0)"));
}
function attempted(name) {
  return (call) => call.attempt(call.args, (args) => call.call(name, ...args));
}
function folding(stem, step, type = "anyelement") {
  const fold = (0, import_dialects_rules_routines_shared.routine)(
    `${stem}_step`,
    `(${type}, ${type}) returns ${type}`,
    `begin return ${step}; end`,
    "immutable strict"
  );
  return (0, import_dialects_rules_routines_shared.aggregate)(stem, `(${type}) (sfunc = ${fold}, stype = ${type})`);
}
var FIRST = folding("first", "$1");
var LAST = folding("last", "$2");
var FOLDED = { max: folding("max", "greatest($1, $2)"), min: folding("min", "least($1, $2)") };
var BIT_XOR = folding("bit_xor", "$1 # $2", "int8");
var PRODUCT = folding("product", "$1 * $2", "float8");
function extreme(name) {
  return (call) => {
    const { returns } = call;
    if (returns === "bool") return call.value(returns, name === "max" ? "@bool_or($1)" : "@bool_and($1)");
    if ((0, import_dialects_rules_coercion_shared.sortsByPrefix)(returns)) return call.value(returns, (0, import_dialects_rules_coercion_shared.unsorted)(`@${name}($1)`), (0, import_dialects_rules_coercion_shared.sortable)(call.arg(0)));
    return call.value(returns, `@${["jsonb", "bytea"].includes((0, import_dialects_types_shared.storageOf)(returns)) ? FOLDED[name] : name}($1)`);
  };
}
function valueBy(direction, skipsNullValues = false) {
  return (call) => {
    const key = { ...call.arg(1), sql: (0, import_dialects_rules_coercion_shared.comparable)(call.arg(1)) };
    const where = skipsNullValues ? "$2 is not null and $1 is not null" : "$2 is not null";
    return call.value(call.returns, `(@array_agg($1 order by $2 ${direction} where ${where}))[1]`, call.arg(0), key);
  };
}
function widened(value, more = 0) {
  if (value.type === import_dialects_rules_coercion_shared.HUGE_INTEGER) return value.type;
  const digits2 = (0, import_dialects_rules_coercion_shared.digitsOf)(value);
  return digits2 ? (0, import_dialects_types_shared.decimalOf)(MOST_DIGITS, Math.min(MOST_DIGITS, digits2.scale + more)) : (0, import_dialects_types_shared.kindOf)(value.type);
}
function percentile(call, form, type, value, fraction2, descending = false) {
  if (form === "disc" && (0, import_dialects_rules_coercion_shared.sortsByPrefix)(value.type))
    return call.value(type, (0, import_dialects_rules_coercion_shared.unsorted)("$1"), percentile(call, form, "text", (0, import_dialects_rules_coercion_shared.sortable)(value), fraction2, descending));
  const origin = form === "cont" && type === "timestamp" ? "timestamp 'epoch'" : void 0;
  const key = origin ? `$1::timestamp - ${origin}` : form === "cont" ? "$1::float8" : "$1";
  const within2 = `@percentile_${form}($2::float8) within group (order by ${key}${descending ? " desc" : ""})`;
  const found = origin ? `${origin} + ${within2}` : within2;
  return call.with({ orderBy: [] }).value(type, form === "cont" && (0, import_dialects_types_shared.kindOf)(type) === "decimal" ? `(${found})::numeric` : found, value, fraction2);
}
function withinGroup(form, typeOf = ({ type }) => type) {
  return (call) => {
    const [key] = call.orderBy ?? [];
    if (!key) return (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` needs \`within group (order by \u2026)\`.`);
    if (form === "cont" && !["int", "decimal", "float", "null", "unknown"].includes((0, import_dialects_types_shared.kindOf)(key.value.type)))
      throw new import_sql_errors_shared.UnsupportedSql(`\`${call.name}\` is translated only for numbers.`);
    return percentile(call, form, typeOf(key.value), key.value, call.arg(0), key.descending);
  };
}
var countRows = (call) => call.value("int", "@count(jsonb_build_array($1, $*) where num_nulls($1, $*) = 0)");
var statistics = (names, parameters, args) => Object.fromEntries(
  names.split(" ").map((name) => [`aggregate ${name}(${parameters}) -> float`, `@${name}(${args})`])
);
var aggregates = {
  "aggregate count() -> int": "@count(*)",
  "aggregate count(any) -> int": "@count($1)",
  "aggregate sum(int) -> int": "@sum($1)",
  "aggregate sum(float) -> float": "@sum($1)",
  "aggregate sum(decimal)": (call) => call.value(widened(call.arg(0)), "@sum($1)"),
  "aggregate avg(float) -> float": "@avg($1)",
  "aggregate min(T) -> T": extreme("min"),
  "aggregate max(T) -> T": extreme("max"),
  "aggregate any_value(T) -> T": `@${FIRST}($1)`,
  "aggregate grouping(any...) -> int": (call) => call.value("int", "grouping($*)"),
  ...statistics("stddev stddev_samp stddev_pop variance var_samp var_pop", "float", "$1"),
  ...statistics("corr covar_pop covar_samp", "float, float", "$1, $2")
};
var regressions = {
  ...statistics(
    "regr_avgx regr_avgy regr_intercept regr_r2 regr_slope regr_sxx regr_sxy regr_syy",
    "float, float",
    "$1, $2"
  ),
  "aggregate regr_count(float, float) -> int": "@regr_count($1, $2)"
};
var countDistinct = (call) => call.over ? call.aggregate("count", { distinct: true }, call.arg(0)) : call.with({ distinct: true }).value("int", "@count($1)");
var bitAggregates = {
  "aggregate bit_and(int) -> $1": "@bit_and($1)",
  "aggregate bit_or(int) -> $1": "@bit_or($1)",
  "aggregate bit_xor(int) -> $1": `@${BIT_XOR}($1)`
};
var ELEMENTS = "jsonb_array_elements($1) with ordinality _e(v, i)";
var strict = (stem, header, body) => (0, import_dialects_rules_routines_shared.routine)(stem, header, body, "stable strict");
var collect = (element, rows, order = "i") => `select coalesce(jsonb_agg(${element} order by ${order}), '[]') from ${rows}`;
var packed = (sql2) => `coalesce(to_jsonb(${sql2}), 'null')`;
var arraySql = (elements) => (0, import_dialects_rules_coercion_shared.joinedInChunks)("jsonb_build_array", elements);
function arrayFrom(values) {
  return { sql: arraySql(values.map(({ sql: sql2 }) => sql2)), type: (0, import_dialects_types_shared.arrayOf)(values[0]?.type ?? "null") };
}
function defined(type, values, build, declare = strict) {
  const storage = (0, import_dialects_types_shared.storageOf)(type);
  const body = build(...values.map((value, place) => ({ sql: `$${place + 1}`, type: value.type })));
  const name = declare("nested", `${(0, import_dialects_rules_coercion_shared.parameterList)(values)} returns ${storage}`, `select (${body})::${storage}`);
  return { sql: `${(0, import_dialects_rules_coercion_shared.callSql)(name, values)}::${storage}`, type };
}
function mapped(array, build) {
  const result = build((0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(array.type)));
  return defined((0, import_dialects_types_shared.arrayOf)(result.type), [array], () => collect(result.sql, ELEMENTS));
}
function picked(call, template, ...values) {
  return (0, import_dialects_rules_coercion_shared.unpacked)(call.value("json", template, ...values).sql, (0, import_dialects_types_shared.elementOf)(call.arg(0).type));
}
function sortKeys(value, direction, fieldDirection = direction) {
  const kind = (0, import_dialects_types_shared.kindOf)(value.type);
  if (kind === "map") throw new import_sql_errors_shared.UnsupportedSql("Sorting by a map is not translated.");
  if (kind !== "struct") return `${(0, import_dialects_rules_coercion_shared.comparable)(value)}${kind === "text" ? ' collate "C"' : ""} ${direction}`;
  const fields = (0, import_dialects_rules_coercion_shared.fieldsOf)(value).map((field) => sortKeys(field, fieldDirection));
  return [`nullif(${value.sql} is null, true) ${direction}`, ...fields].join(", ");
}
function sorted(array, direction, fieldDirection = direction) {
  const keys = sortKeys((0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(array.type)), direction, fieldDirection);
  return defined(array.type, [array], () => collect("v", ELEMENTS, `${keys}, i`));
}
var ITEM = (0, import_dialects_rules_routines_shared.routine)(
  "item",
  "(jsonb, int8) returns jsonb",
  "select case when jsonb_typeof($1) = 'array' and $2 between 0 and 2147483647 then $1 -> $2::int4 end"
);
var ONLY = (0, import_dialects_rules_routines_shared.routine)(
  "only",
  "(jsonb, text) returns jsonb",
  "select case when jsonb_typeof($1) = $2 then $1 end"
);
var SLICE = strict(
  "slice",
  "(jsonb, int8, int8) returns jsonb",
  collect("v", `${ELEMENTS} where i > $2 and i <= $3`)
);
var UNARY = "(jsonb) returns jsonb";
var BINARY = "(jsonb, jsonb) returns jsonb";
var REVERSED = strict("reversed", UNARY, collect("v", ELEMENTS, "i desc"));
var DISTINCT = strict("distinct", UNARY, collect("v", `(select v, min(i) i from ${ELEMENTS} group by v) _d`));
var WITHOUT = strict("without", BINARY, collect("v", `${ELEMENTS} where v <> $2`));
var SHARED = strict(
  "shared",
  BINARY,
  collect("v", `${ELEMENTS} where v in (select jsonb_array_elements($2))`)
);
var UNSHARED = strict(
  "unshared",
  BINARY,
  collect("v", `${ELEMENTS} where v not in (select jsonb_array_elements($2))`)
);
var FLATTENED = strict(
  "flattened",
  UNARY,
  collect("w", `${ELEMENTS}, jsonb_array_elements(nullif(v, 'null')) with ordinality _f(w, j)`, "i, j")
);
var PLACE = strict("place", "(jsonb, jsonb) returns int8", `select min(i) from ${ELEMENTS} where v = $2`);
function joined(call, array, separator, forNull) {
  const element = call.cast((0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(array.type)), "text").sql;
  const piece = forNull ? `coalesce(${element}, $3)` : element;
  return defined(
    "text",
    forNull ? [array, separator, forNull] : [array, separator],
    () => `select coalesce(string_agg(${piece}, $2 order by i), '') from ${ELEMENTS}`
  );
}
function folded(call, name, ...literals) {
  const result = call.call(name, (0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(call.arg(0).type)), ...literals);
  return defined(result.type, [call.arg(0)], () => `select ${result.sql} from ${ELEMENTS}`);
}
function unnested(call) {
  const element = (0, import_dialects_rules_coercion_shared.unpacked)("_e.v", (0, import_dialects_types_shared.elementOf)(call.arg(0).type));
  const rows = `jsonb_array_elements(${call.arg(0).sql}) with ordinality _e(v, i)`;
  return { sql: `select ${element.sql}, _e.i - 1 from ${rows}`, type: element.type };
}
function exploded(array, outer = false) {
  const { sql: sql2, type } = (0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(array.type));
  const rows = outer ? `(select) _o left join ${ELEMENTS} on true` : ELEMENTS;
  const name = (0, import_dialects_rules_routines_shared.routine)("explode", `(jsonb) returns setof ${(0, import_dialects_types_shared.storageOf)(type)}`, `select ${sql2} from ${rows}`);
  return { sql: `${(0, import_dialects_rules_coercion_shared.callSql)(name, [array])}::${(0, import_dialects_types_shared.storageOf)(type)}`, type };
}
function zipped(arrays, nameOf) {
  const fields = arrays.map((array, place) => ({
    ...(0, import_dialects_rules_coercion_shared.unpacked)(`$${place + 1} -> i`, (0, import_dialects_types_shared.elementOf)(array.type)),
    name: nameOf(array, place)
  }));
  const { sql: sql2, type } = (0, import_dialects_rules_coercion_shared.structOf)(fields);
  const longest = `greatest(${arrays.map((_, place) => `jsonb_array_length($${place + 1})`).join(", ")})`;
  return defined((0, import_dialects_types_shared.arrayOf)(type), arrays, () => collect(sql2, `generate_series(0, ${longest} - 1) i`));
}
var concatenated = ({ args, returns }) => ({
  sql: `(${args.map(({ sql: sql2 }) => sql2).join(" || ")})`,
  type: returns
});
var fromStart = (place, base = 0) => `(case when ${place} < 0 then ${place} + jsonb_array_length($1) else ${place} - ${base} end)`;
var repeated = (count, stored = "'null'::jsonb") => `(${collect(stored, `generate_series(1, ${count}) i`)})`;
var pure = (stem, header, body) => (0, import_dialects_rules_routines_shared.routine)(stem, header, body, "immutable strict");
var LOW = "4294967295";
var word = (value) => `'${BigInt.asIntN(64, value)}'::int8`;
var ADD = pure(
  "add",
  "(a int8, b int8) returns int8",
  `declare low int8 := (a & ${LOW}) + (b & ${LOW}); begin
    return (((a >> 32) + (b >> 32) + (low >> 32)) << 32) | (low & ${LOW});
  end`
);
var MULTIPLY = pure(
  "multiply",
  "(a int8, b int8) returns int8",
  `declare x int8 := a << 32 >> 32; y int8 := b << 32 >> 32; begin
    return ${ADD}(x * y, (((((a >> 32) - (x >> 32)) * y) & ${LOW}) + ((((b >> 32) - (y >> 32)) * x) & ${LOW})) << 32);
  end`
);
var ROTATE = pure(
  "rotate",
  "(x int8, n int) returns int8",
  "begin return (x << n) | ((x >> (64 - n)) & ~ (-1::int8 << n)); end"
);
var SHIFT_MIX = pure(
  "shift_mix",
  "(x int8, n int) returns int8",
  "begin return x # ((x >> n) & ~ (-1::int8 << (64 - n))); end"
);
var READ = pure(
  "read_word",
  "(s bytea, at int, size int) returns int8",
  `declare x int8 := 0; begin
    for i in reverse at + size - 1 .. at loop x := (x << 8) | get_byte(s, i); end loop;
    return x;
  end`
);
var sum = (...terms) => terms.reduce((total, term) => `${ADD}(${total}, ${term})`);
var times = (one, other) => `${MULTIPLY}(${one}, ${other})`;
var rotatedLeft = (x, bits) => `${ROTATE}(${x}, ${bits})`;
var rotatedRight = (x, bits) => rotatedLeft(x, 64 - bits);
var mixed = (x, bits) => `${SHIFT_MIX}(${x}, ${bits})`;
var read = (at, size = 8) => `${READ}(s, ${at}, ${size})`;
var LITTLE_ENDIAN = pure(
  "little_endian",
  "(x int8, size int) returns bytea",
  "select string_agg(set_byte('0', 0, ((x >> (8 * i)) & 255)::int), '' order by i) from generate_series(0, size - 1) i"
);
var hex = (bytes) => `encode(${bytes}, 'hex')`;
var MD5 = "decode(md5($1), 'hex')";
var rotated32 = (x, bits) => `(((${x} << ${bits}) | (${x} >> ${32 - bits})) & ${LOW})`;
var SHA1 = pure(
  "sha1",
  "(s bytea) returns bytea",
  `declare
    h int8[] := array[1732584193, 4023233417, 2562383102, 271733878, 3285377520];
    w int8[]; a int8; b int8; c int8; d int8; e int8; t int8;
  begin
    s := s || decode('80' || repeat('00', (55 - length(s)) & 63), 'hex') || int8send(length(s)::int8 * 8);
    for at in 0 .. length(s) - 1 by 64 loop
      a := h[1]; b := h[2]; c := h[3]; d := h[4]; e := h[5];
      for i in 0 .. 79 loop
        if i < 16 then
          w[i] := ('x' || encode(substr(s, at + 4 * i + 1, 4), 'hex'))::bit(32)::int8;
        else
          t := w[i - 3] # w[i - 8] # w[i - 14] # w[i - 16];
          w[i] := ${rotated32("t", 1)};
        end if;
        t := ${rotated32("a", 5)} + e + w[i] + case i / 20
          when 0 then (d # (b & (c # d))) + 1518500249
          when 1 then (b # c # d) + 1859775393
          when 2 then ((b & c) | (d & (b | c))) + 2400959708
          else (b # c # d) + 3395469782 end;
        e := d; d := c; c := ${rotated32("b", 30)}; b := a; a := t & ${LOW};
      end loop;
      h := array[(h[1] + a) & ${LOW}, (h[2] + b) & ${LOW}, (h[3] + c) & ${LOW}, (h[4] + d) & ${LOW}, (h[5] + e) & ${LOW}];
    end loop;
    return (select string_agg(substr(int8send(h[i]), 5), '' order by i) from generate_series(1, 5) i);
  end`
);
var SHA2 = pure(
  "sha2",
  "(bytea, int8) returns bytea",
  "select case $2 when 224 then sha224($1) when 256 then sha256($1) when 384 then sha384($1) when 512 then sha512($1) end"
);
var CRC32 = pure(
  "crc32",
  "(s bytea, polynomial int8) returns int8",
  `declare crc int8 := ${LOW}; begin
    for at in 0 .. length(s) - 1 loop
      crc := crc # get_byte(s, at);
      for i in 1 .. 8 loop crc := (crc >> 1) # (polynomial * (crc & 1)); end loop;
    end loop;
    return crc # ${LOW};
  end`
);
function stableHash(call) {
  const keys = call.args.map(
    (value) => (0, import_dialects_types_shared.isNumber)(value.type) ? `trim_scale(${value.sql}::text::numeric)` : (0, import_dialects_rules_coercion_shared.comparable)(value)
  );
  return call.value("int", "('x' || left(md5($1::text), 16))::bit(64)", { sql: arraySql(keys), type: "json" });
}
var widthOf = ({ type }) => (0, import_dialects_rules_coercion_shared.bitsOf)(type) / 8;
var WHOLE = "rows between unbounded preceding and unbounded following";
var BEFORE = "rows between unbounded preceding and 1 preceding";
function framed(call, frame, isReversed = false) {
  if (!call.over) return call;
  const reversed = call.over.orderBy.map(({ value, descending, nullsFirst }) => ({
    value,
    descending: !descending,
    nullsFirst: !nullsFirst
  }));
  return call.with({ over: { ...call.over, frame, orderBy: isReversed ? reversed : call.over.orderBy } });
}
function shifted(call) {
  const { name, returns } = call;
  const args = [call.arg(0), call.arg(1), call.cast(call.arg(2), returns)];
  if (!call.ignoreNulls) return call.value(returns, `@${name}($1, $2::int, $3)`, ...args);
  const offset = Number(call.constant(1));
  if (offset === 0) return call.arg(0);
  const before = framed(call, BEFORE, name === "lead" === offset > 0);
  const found = Math.abs(offset) === 1 ? `@${LAST}($1)` : "(@array_agg($1 where $1 is not null))[@count($1) + 1 - abs($2)]";
  return before.value(returns, `coalesce(${found}, $3)`, ...args);
}
function windows({ seesWhole = false, castsDefault = false, ordered = [] } = {}) {
  const picked2 = (plain2, ignoringNulls) => (call) => framed(call, call.over?.frame ?? (seesWhole ? WHOLE : void 0)).value(
    call.returns,
    call.ignoreNulls ? ignoringNulls : plain2
  );
  const rules = {
    "window row_number() -> int": "@row_number()",
    "window rank() -> int": "@rank()",
    "window dense_rank() -> int": "@dense_rank()",
    "window percent_rank() -> float": "@percent_rank()",
    "window cume_dist() -> float": "@cume_dist()",
    "window ntile(int) -> int": "@ntile($1::int)",
    [`window lag|lead(T, int = 1, ${castsDefault ? "any" : "T"} = null) -> T`]: shifted,
    "window first_value(T) -> T": picked2("@first_value($1)", `@${FIRST}($1)`),
    "window last_value(T) -> T": picked2("@last_value($1)", `@${LAST}($1)`),
    "window nth_value(T, int) -> T": picked2("@nth_value($1, $2::int)", "(@array_agg($1 where $1 is not null))[$2]")
  };
  const checkedOrder = (rule) => (call) => {
    if (ordered.includes(call.name) && !call.over?.orderBy.length)
      (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` needs \`order by\` in its window.`);
    return typeof rule === "string" ? call.value(call.returns, rule) : rule(call);
  };
  return Object.fromEntries(Object.entries(rules).map(([signature, rule]) => [signature, checkedOrder(rule)]));
}
var RANKS = ["rank", "dense_rank", "percent_rank", "cume_dist", "ntile", "lag", "lead"];
function extreme2(name, keepsNull) {
  return (call) => {
    const isPrefixed = (0, import_dialects_rules_coercion_shared.sortsByPrefix)(call.returns);
    const found = isPrefixed ? (0, import_dialects_rules_coercion_shared.unsorted)(`${name}($*)`) : `${name}($*)`;
    const args = isPrefixed ? call.args.map(import_dialects_rules_coercion_shared.sortable) : call.args;
    return call.value(call.returns, keepsNull ? `case when num_nulls($*) = 0 then ${found} end` : found, ...args);
  };
}
function extremes(keepsNull, suffix = "") {
  return {
    [`greatest${suffix}(T...) -> T`]: extreme2("greatest", keepsNull),
    [`least${suffix}(T...) -> T`]: extreme2("least", keepsNull)
  };
}
function decode(call) {
  const [subject, ...rest] = call.args;
  if (!subject || rest.length < 2) return (0, import_dialects_rules_coercion_shared.invalid)("`decode` needs a value, a search value and a result.");
  const isSearch = (_, place) => place % 2 === 0 && place < rest.length - 1;
  const [key, ...searches] = call.unify([subject, ...rest.filter(isSearch)]).map(import_dialects_rules_coercion_shared.comparable);
  const results = call.unify(rest.filter((value, place) => !isSearch(value, place)));
  const branches = results.map(
    ({ sql: sql2 }, place) => place < searches.length ? `when ${key} is not distinct from ${searches[place]} then ${sql2}` : `else ${sql2}`
  );
  return call.value(results[0]?.type ?? "null", "$1", { sql: `case ${branches.join(" ")} end`, type: "null" });
}
function nullIf(call) {
  const [value, other] = call.unify(call.args);
  const { type } = call.arg(0);
  const keepsPlaces = call.args.every(
    (arg) => ((0, import_dialects_types_shared.shapeOf)(arg.type).scale ?? 0) <= ((0, import_dialects_types_shared.shapeOf)(value?.type ?? type).scale ?? Infinity)
  );
  if (value && other && (0, import_dialects_types_shared.kindOf)(value.type) === (0, import_dialects_types_shared.kindOf)(type) && (0, import_dialects_types_shared.kindOf)(type) !== "zoned" && keepsPlaces)
    return call.value(type, "nullif($1, $2)", value, other);
  return call.value(type, "case when $2 then null else $1 end", call.arg(0), call.call("=", ...call.args));
}
var conditionals = {
  "coalesce(T...) -> T": "coalesce($*)",
  "ifnull|nvl(T, T) -> T": "coalesce($1, $2)",
  "if|iff(bool, T, T) -> T": "case when $1 then $2 else $3 end",
  "nvl2(any, T, T) -> T": "case when $1 is not null then $2 else $3 end",
  "decode(any, any, any...)": decode,
  "zeroifnull(number) -> $1": "coalesce($1, 0)",
  "nullifzero(number) -> $1": "nullif($1, 0)",
  "equal_null(T, T) -> bool": (call) => call.value("bool", "not $1", call.call("is distinct from", ...call.args)),
  "nullif(any, any)": nullIf
};
var plain = (names) => Object.fromEntries(names.split(" ").map((name) => [`${name}(float) -> float`, `${name}($1)`]));
var exponential = (beyond) => `case when $1 < -745 then 0 ${beyond} else exp($1) end`;
var FINITE_EXP = exponential("");
var POWER = (0, import_dialects_rules_routines_shared.routine)(
  "power",
  "(x float8, y float8) returns float8",
  `select case when x = 0 and y < 0 then 'Infinity' when x = 0 or abs(x) + abs(y) >= 'Infinity' or x < 0 and y <> trunc(y) then power(x, y)
    when y * ln(abs(x)) < -745 then 0
    when y * ln(abs(x)) > 709.782 then power(sign(x), y) * 'Infinity' else power(x, y) end`,
  "immutable strict"
);
var math = {
  ...plain("sqrt cbrt ln sin cos tan cot asin acos atan sinh cosh tanh asinh acosh atanh"),
  "abs(number) -> $1": "abs($1)",
  "atan2(float, float) -> float": "atan2($1, $2)",
  "exp(float) -> float": exponential("when $1 > 709.782 and $1 <> 'NaN' then 'Infinity'"),
  "pow|power(float, float) -> float": `${POWER}($1, $2)`
};
var within = (domain, template) => `case when not (${domain}) then 'NaN' else ${template} end`;
var undefinedAsNaN = {
  "acosh(float) -> float": within("$1 >= 1", "acosh($1)"),
  "atanh(float) -> float": within("abs($1) <= 1", "atanh($1)"),
  "pow|power(float, float) -> float": within("$1 >= 0 or $2 = trunc($2)", `${POWER}($1, $2)`)
};
var angles = { ...plain("degrees radians"), "pi() -> float": "pi()" };
var logarithm = (base, value) => `log(${base}::text::numeric, ${value}::text::numeric)`;
var bitOperators = {
  "&(int, int) -> int": "$1 & $2",
  "|(int, int) -> int": "$1 | $2",
  "~(int) -> int": "~ $1",
  "<<(int, int) -> int": "case when $2 > 63 then 0 else $1 << $2::int end"
};
var BIT_COUNT = "length(replace($1::bit(64)::text, '0', ''))";
var ofVectors = (formula) => `select case when count(a + b) < count(*) then ${import_dialects_rules_routines_shared.FAIL}('The vectors differ in length, or have a NULL.')::float8 else ${formula} end
    from unnest(array(select jsonb_array_elements_text($1)::float8), array(select jsonb_array_elements_text($2)::float8)) _v(a, b)
    having $1 || $2 is not null`;
var EUCLIDEAN = "sqrt(sum((a - b) ^ 2))";
var COSINE = "sum(a * b) / sqrt(sum(a ^ 2) * sum(b ^ 2))";
var ROUND_FLOAT = (0, import_dialects_rules_routines_shared.routine)(
  "round_float",
  "(x float8) returns float8",
  "select case when abs(x - trunc(x)) >= 0.5 then trunc(x) + sign(x) else trunc(x) end"
);
var ROUND_SCALED = `case when $2 < 0 then ${ROUND_FLOAT}($1 / 10::float8 ^ - $2) * 10::float8 ^ - $2
  else ${ROUND_FLOAT}($1 * 10::float8 ^ $2) / 10::float8 ^ $2 end`;
var HALF_EVEN = (0, import_dialects_rules_routines_shared.routine)(
  "half_even",
  "(x numeric, places int) returns numeric",
  `select case when abs(x - trunc(x, places)) * 2 * 10::numeric ^ places = 1
    then round(x / 2, places) * 2 else round(x, places) end`
);
var MODES = {
  round: "round($1, $2::int)",
  even: `${HALF_EVEN}($1, $2::int)`,
  trunc: "trunc($1, $2::int)",
  ceil: "case when trunc($1, $2::int) < $1 then trunc($1, $2::int) + 10::numeric ^ - $2 else trunc($1, $2::int) end",
  floor: "case when trunc($1, $2::int) > $1 then trunc($1, $2::int) - 10::numeric ^ - $2 else trunc($1, $2::int) end"
};
function rounded(call, mode, value, places = (0, import_dialects_rules_coercion_shared.int)(0), floats = "shortest") {
  const kind = (0, import_dialects_types_shared.kindOf)(value.type);
  const count = Number(places.constant ?? Number.NaN);
  if (kind === "int" && count >= 0) return value;
  if (kind === "float" && count === 0)
    return call.value(
      "float",
      mode === "round" ? `${ROUND_FLOAT}($1)` : mode === "even" ? "round($1)" : `${mode}($1)`,
      value
    );
  const asDecimal = kind !== "float" ? "$1" : floats === "exact" ? `${EXACT}($1)` : "$1::text";
  const digits2 = kind === "decimal" ? (0, import_dialects_rules_coercion_shared.digitsOf)(value) : void 0;
  const scale = digits2 && count < digits2.scale ? Math.max(0, count) : void 0;
  const type = digits2 && scale !== void 0 ? decimalWith(withWhole(Math.max(digits2.precision - digits2.scale, -count) + 1, scale)) : value.type;
  return call.value(type, MODES[mode], call.value("decimal", asDecimal, value), places);
}
function rounding(mode, floats) {
  return (call) => rounded(call, mode, call.arg(0), call.args[1], floats);
}
var sql = (type, template, ...values) => (0, import_dialects_rules_coercion_shared.fill)(type, template, values, {});
function forTypes(types, rules) {
  return Object.fromEntries(
    Object.entries(rules).flatMap(([signature, rule]) => types.map((type) => [signature.replaceAll("#", type), rule]))
  );
}
var MONTHS_IN = {
  millennium: 12e3,
  century: 1200,
  decade: 120,
  year: 12,
  quarter: 3,
  month: 1
};
var MICROSECONDS_IN = {
  week: 6048e8,
  day: 864e8,
  hour: 36e8,
  minute: 6e7,
  second: 1e6,
  millisecond: 1e3,
  microsecond: 1
};
var UNITS = [...Object.keys(MONTHS_IN), ...Object.keys(MICROSECONDS_IN), "nanosecond"];
var isClockUnit = (unit) => UNITS.indexOf(unit) > UNITS.indexOf("day");
var WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
var Parts = class {
  meanings = /* @__PURE__ */ new Map();
  /** `spellings` has our name of each part, and the warehouse's words for it with spaces between them. */
  constructor(spellings) {
    for (const [part, words] of Object.entries(spellings))
      for (const word2 of words.split(" ")) this.meanings.set(word2, part);
  }
  find(word2) {
    return this.meanings.get(word2.toLowerCase());
  }
  /** The part that an argument names, which must be one of `allowed`. */
  at(call, place, allowed) {
    const word2 = call.constant(place);
    const part = this.find(word2);
    if (part !== void 0 && (allowed?.includes(part) ?? true)) return part;
    return (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` does not take the date part \`${word2}\` here.`);
  }
};
var RENAMED = {
  z: "UTC",
  cet: "Europe/Brussels",
  met: "Europe/Brussels",
  eet: "Europe/Athens",
  wet: "Europe/Lisbon",
  "us/eastern": "America/New_York",
  "us/central": "America/Chicago",
  "us/mountain": "America/Denver",
  "us/pacific": "America/Los_Angeles",
  "us/arizona": "America/Phoenix",
  "us/alaska": "America/Anchorage",
  "us/hawaii": "Pacific/Honolulu",
  "asia/calcutta": "Asia/Kolkata",
  "asia/saigon": "Asia/Ho_Chi_Minh"
};
var ZONE = (0, import_dialects_rules_routines_shared.routine)(
  "zone",
  "(name text) returns text",
  String.raw`declare m text[] := regexp_match(name, '^(?:UTC|GMT|UT)?([-+])(\d\d?)(?::?(\d\d))?(:\d\d)?$', 'i');
  begin
    if m is not null then
      return 'UTC' || translate(m[1], '+-', '-+') || m[2] || ':' || coalesce(m[3], '00') || coalesce(m[4], '');
    end if;
    name := coalesce('${JSON.stringify(RENAMED)}'::jsonb ->> lower(name), name);
    if name ~* '^(?!UTC|UCT|GMT|EST|MST|HST|PRC|ROK|ROC)[a-z]{3}$' then
      raise exception 'Unknown time zone: %', name using errcode = 'invalid_parameter_value';
    end if;
    return name;
  end`,
  "stable strict"
);
var JAVA_NAMES = JSON.stringify({
  PST: "America/Los_Angeles",
  CST: "America/Chicago",
  AST: "America/Anchorage",
  BET: "America/Sao_Paulo",
  ECT: "Europe/Paris",
  IST: "Asia/Kolkata",
  BST: "Asia/Dhaka",
  CTT: "Asia/Shanghai",
  JST: "Asia/Tokyo",
  AET: "Australia/Sydney",
  NST: "Pacific/Auckland",
  EAT: "Africa/Nairobi",
  CAT: "Africa/Maputo"
});
var JAVA_ZONE = (0, import_dialects_rules_routines_shared.routine)(
  "java_zone",
  "(text) returns text",
  `select ${ZONE}(coalesce('${JAVA_NAMES}'::jsonb ->> $1, $1))`
);
var FIRST_INSTANT = (0, import_dialects_rules_routines_shared.routine)(
  "first_instant",
  "(wall timestamp, zone text) returns timestamptz",
  `declare early timestamptz := timezone(zone, wall - interval '24 hours') + interval '24 hours';
  begin return case when timezone(zone, early) = wall then early else timezone(zone, wall) end; end`,
  "stable strict"
);
var shortClock = (wall) => `rtrim(rtrim(to_char(${wall}, 'HH24:MI:SS.US'), '0'), '.')`;
var offsetText = (seconds, colon = ":") => `case when ${seconds} < 0 then '-' else '+' end || to_char(abs(${seconds}) * interval '1 second', 'HH24${colon}MI')`;
var ZONED = (0, import_dialects_rules_routines_shared.routine)(
  "zoned",
  "(timestamp, int8) returns text",
  `select to_char($1, 'YYYY-MM-DD ') || ${shortClock("$1")} || ${offsetText("$2")}`
);
var UTC = (0, import_dialects_rules_coercion_shared.text)("UTC");
var NOW = { sql: "now()", type: "instant" };
function zoneOf(name, lookUp = ZONE) {
  if (name.type === "zone") return name;
  const known = RENAMED[name.constant?.toLowerCase() ?? ""] ?? name.constant ?? "";
  return /^(UTC|\w+\/\w+)$/.test(known) ? { ...(0, import_dialects_rules_coercion_shared.text)(known), type: "zone" } : sql("zone", `${lookUp}($1)`, name);
}
var WALL_CLOCKS = {
  instant: "timezone('UTC', $1)",
  time: "date '1970-01-01' + $1"
};
function wallOf(value, zone2) {
  if (zone2) return sql("timestamp", "timezone($2, $1)", instantOf(value), zoneOf(zone2));
  return value.type === "timestamp" ? value : sql("timestamp", WALL_CLOCKS[(0, import_dialects_types_shared.kindOf)(value.type)] ?? "$1", value);
}
function instantOf(value, zone2) {
  if (value.type === "instant") return value;
  if (value.type === "zoned") return sql("instant", "$1", value);
  if (!zone2 || zone2.constant === "UTC") return sql("instant", "timezone('UTC', $1)", wallOf(value));
  return sql("instant", `${FIRST_INSTANT}($1, $2)`, wallOf(value), zoneOf(zone2));
}
var utcWallOf = (value) => wallOf(value.type === "zoned" ? instantOf(value) : value);
function offsetOf(value, zone2) {
  if (!zone2 && value.type !== "zoned") return (0, import_dialects_rules_coercion_shared.int)(0);
  if (!zone2) return sql("int", "date_part('epoch', right($1, 6)::interval)", value);
  return sql("int", "date_part('epoch', timezone($2, $1) - timezone('UTC', $1))", instantOf(value), zoneOf(zone2));
}
function zonedOf(value, zone2) {
  return sql("zoned", `${ZONED}($1, $2)`, wallOf(value, zone2), offsetOf(value, zone2));
}
function converted(value, type) {
  if (value.type === type) return value;
  if (type === "instant") return instantOf(value);
  return type === "zoned" ? zonedOf(value) : sql(type, "$1", wallOf(value));
}
function inTypeOf(original, wall) {
  if (original.type === "zoned") return sql("zoned", `${ZONED}($1, $2)`, wall, offsetOf(original));
  return converted(wall, original.type);
}
function castsBetween(sources, targets) {
  const rule = (call) => converted(call.arg(0), (0, import_dialects_types_shared.kindOf)(call.returns));
  return Object.fromEntries(sources.flatMap((from) => targets.map((to) => [`cast(${from}) -> ${to}`, rule])));
}
function refusedCasts(sources, targets) {
  const rule = (call) => (0, import_dialects_rules_coercion_shared.invalid)(`There is no cast from ${call.nameOf(call.arg(0).type)} to ${call.nameOf(call.returns)}.`);
  return Object.fromEntries(sources.flatMap((from) => targets.map((to) => [`cast(${from}) -> ${to}`, rule])));
}
var now = (call) => converted(NOW, call.returns);
var castToResult = (call) => call.cast(call.arg(0), call.returns);
function orNull(rule) {
  return (call) => call.attempt(call.args, (args) => rule({ ...call, args, arg: (place) => args[place] ?? call.arg(place) }));
}
function momentAt(call, place, otherwise = "timestamp") {
  const value = call.arg(place);
  const kind = (0, import_dialects_types_shared.kindOf)(value.type);
  if (["date", "time", "timestamp", "instant", "zoned"].includes(kind)) return value;
  if (["text", "json", "null", "unknown"].includes(kind)) return call.cast(value, otherwise);
  return (0, import_dialects_rules_coercion_shared.invalid)(`Argument ${place + 1} of \`${call.name}\` must be a date or a time.`);
}
function plainText(value, utc = "+00") {
  const pieces = [value.type !== "time" && "to_char($1, 'YYYY-MM-DD')", value.type !== "date" && shortClock("$1")];
  const template = pieces.filter(Boolean).join(" || ' ' || ");
  return sql("text", value.type === "instant" ? `${template} || '${utc}'` : template, wallOf(value));
}
var MONDAY = 1;
var MICROS = (0, import_dialects_rules_routines_shared.routine)(
  "micros",
  "(timestamp) returns int8",
  "select ($1::date - date '1970-01-01') * 86400000000 + (date_part('epoch', $1::time) * 1000000)::int8"
);
var ofMicros = (count) => `(${count} / 1000000 * interval '1 second' + ${count} % 1000000 * interval '1 microsecond')`;
var FROM_MICROS = (0, import_dialects_rules_routines_shared.routine)(
  "from_micros",
  "(int8) returns timestamp",
  `select timestamp '1970-01-01' + ${ofMicros("$1")}`
);
function epochOf(value, unit) {
  if (unit === "nanosecond") return sql("decimal(38,0)", `${MICROS}($1) * 1000::numeric`, utcWallOf(value));
  return sql("int", `${MICROS}(date_trunc('${unit}', $1)) / ${MICROSECONDS_IN[unit]}`, utcWallOf(value));
}
function fromEpoch(count, unit) {
  const micros = unit === "nanosecond" ? "$1::numeric * 0.001" : `$1::numeric * ${MICROSECONDS_IN[unit]}`;
  return sql("timestamp", `${FROM_MICROS}(floor(${micros})::int8)`, count);
}
var FIELDS = {
  second: "floor(date_part('second', $1))",
  millisecond: "date_part('microsecond', $1)::int8 / 1000 % 1000",
  microsecond: "date_part('microsecond', $1)::int8 % 1000000",
  nanosecond: "date_part('microsecond', $1)::int8 % 1000000 * 1000"
};
function fieldOf(value, field) {
  return sql("int", FIELDS[field] ?? `date_part('${field}', $1)`, wallOf(value));
}
var daysSince = (weekday) => `(date_part('dow', $1)::int + ${7 - weekday}) % 7`;
var weekNumber = (firstDay) => `(date_part('doy', $1)::int + 6 - ${daysSince(firstDay)}) / 7`;
function unitInterval(unit) {
  if (unit === "nanosecond") throw new import_sql_errors_shared.UnsupportedSql("Postgres has no unit of time below a microsecond.");
  return unit === "quarter" ? "interval '3 month'" : `interval '1 ${unit}'`;
}
function truncation(unit, firstDay) {
  if (unit === "week" && firstDay !== MONDAY) return `$1::date - ${daysSince(firstDay)}`;
  if (unit === "isoyear") return "date_trunc('week', make_date(date_part('isoyear', $1)::int, 1, 4)::timestamp)";
  return unit === "nanosecond" ? "$1" : `date_trunc('${unit}', $1)`;
}
function truncated(value, unit, firstDay = MONDAY) {
  return inTypeOf(value, sql("timestamp", truncation(unit, firstDay), wallOf(value)));
}
function lastDay(value, unit = "month", firstDay = MONDAY) {
  const start = truncated(wallOf(value), unit, firstDay);
  if (unit !== "isoyear") return sql("date", `($1 + ${unitInterval(unit)})::date - 1`, start);
  return sql("date", "$1::date - 1", truncated(sql("timestamp", "$1 + interval '54 weeks'", start), unit));
}
function shifted2(value, interval, sign = "+") {
  return inTypeOf(value, sql("timestamp", `$1 ${sign} $2`, wallOf(value), interval));
}
function added(value, count, unit) {
  if (value.type === "date" && unit === "day") return sql("date", "$1 + $2::int", value, count);
  return shifted2(value, sql("interval", `$1 * ${unitInterval(unit)}`, count));
}
function addedKeepingMonthEnd(value, months) {
  const template = `case when date_part('day', $1 + interval '1 day') = 1
    then $1 + interval '1 day' + $2 * interval '1 month' - interval '1 day' else $1 + $2 * interval '1 month' end`;
  return inTypeOf(value, sql("timestamp", template, wallOf(value), months));
}
var monthIndex = (wall) => `(date_part('year', ${wall}) * 12 + date_part('month', ${wall}) - 1)::int`;
function boundariesBetween(start, end, unit, firstDay = MONDAY) {
  if (unit === "nanosecond") return sql("int", "$1 * 1000", boundariesBetween(start, end, "microsecond"));
  if (isClockUnit(unit)) return sql("int", "$2 - $1", epochOf(start, unit), epochOf(end, unit));
  if (unit === "isoyear") return sql("int", "$2 - $1", fieldOf(start, unit), fieldOf(end, unit));
  const index = (value) => {
    if (unit in MONTHS_IN) return sql("int", `${monthIndex("$1")} / ${MONTHS_IN[unit]}`, wallOf(value));
    return sql("date", "$1", unit === "week" ? truncated(wallOf(value), unit, firstDay) : wallOf(value));
  };
  return sql("int", unit === "week" ? "($2 - $1) / 7" : "$2 - $1", index(start), index(end));
}
function elapsedBetween(start, end, unit) {
  return sql("int", `(${MICROS}($2) - ${MICROS}($1)) / ${MICROSECONDS_IN[unit]}`, utcWallOf(start), utcWallOf(end));
}
function monthsBetween(end, start) {
  const seconds = (wall) => `floor(date_part('epoch', ${wall} - date_trunc('month', ${wall})))::numeric`;
  const isLast = (wall) => `date_part('day', ${wall}::date + 1) = 1`;
  const template = `${monthIndex("$1")} - ${monthIndex("$2")} + case
    when date_part('day', $1) = date_part('day', $2) or ${isLast("$1")} and ${isLast("$2")} then 0
    else (${seconds("$1")} - ${seconds("$2")}) / 2678400 end`;
  return sql("decimal", template, wallOf(end), wallOf(start));
}
var WEEKDAY_NAMED = (0, import_dialects_rules_routines_shared.routine)(
  "weekday",
  "(name text) returns int",
  `declare place int := array_position('{su,mo,tu,we,th,fr,sa}', lower(left(ltrim(name), 2)));
  begin
    if place is null then
      raise exception '"%" is no day of the week', name using errcode = 'invalid_parameter_value';
    end if;
    return place - 1;
  end`,
  "stable strict"
);
function nearestWeekday(value, name, sign) {
  const distance = `(6 ${sign} (${WEEKDAY_NAMED}($2) - date_part('dow', $1)::int)) % 7 + 1`;
  return sql("date", `$1::date ${sign} (${distance})`, wallOf(value), name);
}
var BUCKET = (0, import_dialects_rules_routines_shared.routine)(
  "bucket",
  "(wall timestamp, width interval, origin timestamp) returns timestamp",
  `declare
    months int := date_part('year', width) * 12 + date_part('month', width);
    micros numeric := round(date_part('epoch', width) * 1000000)::int8;
    steps int;
  begin
    if width <= interval '0' or (months <> 0 and width <> months * interval '1 month') then
      raise exception 'A bucket cannot be % wide', width using errcode = 'invalid_parameter_value';
    end if;
    if months = 0 then
      return wall - ((${MICROS}(wall) - ${MICROS}(origin)) % micros + micros) % micros * interval '1 microsecond';
    end if;
    steps := floor((${monthIndex("wall")} - ${monthIndex("origin")})::numeric / months);
    if origin + steps * width > wall then steps := steps - 1; end if;
    return origin + steps * width;
  end`,
  "stable strict"
);
var TIME_OF = (0, import_dialects_rules_routines_shared.routine)(
  "time_of",
  "(h int8, m int8, s numeric) returns time",
  `begin
    if h = 24 or s >= 60 then
      raise exception 'There is no time %:%:%', h, m, s using errcode = 'datetime_field_overflow';
    end if;
    return make_time(h::int, m::int, s::float8);
  end`,
  "stable strict"
);
var CLOCK_OF = (0, import_dialects_rules_routines_shared.routine)(
  "clock_of",
  "(int8, int8, numeric) returns interval",
  `select ${TIME_OF}($1, $2, case $3 when 60 then 0 else $3 end)::interval + ($3 = 60)::int * interval '1 minute'`
);
var DATE_OF = (0, import_dialects_rules_routines_shared.routine)(
  "date_of",
  "(y int8, m int8, d int8) returns date",
  "begin return make_date(y::int, m::int, d::int); end",
  "stable strict"
);
function intervalType(...units) {
  const places = units.map((unit) => UNITS.indexOf(unit));
  return `interval(${Math.min(...places)},${Math.max(...places)})`;
}
function unitsOf({ type }) {
  const { kind, precision = -1, scale = -1 } = (0, import_dialects_types_shared.shapeOf)(type);
  const [longest, shortest2] = [UNITS[precision], UNITS[scale]];
  return kind === "interval" && longest && shortest2 ? [longest, shortest2] : void 0;
}
function intervalOf(count, unit) {
  return sql(intervalType(unit), `$1 * ${unitInterval(unit)}`, count);
}
function intervalOfSpans(spans) {
  const written2 = spans.map(({ count, unit }) => {
    if (unit === "nanosecond") throw new import_sql_errors_shared.UnsupportedSql("Postgres has no unit of time below a microsecond.");
    const [number, word2] = unit === "quarter" ? [count * 3, "month"] : [count, unit];
    return `${number < 0 ? "" : "+"}${number.toFixed(6)} ${word2}`;
  });
  const sum2 = written2.map((span) => (0, import_dialects_rules_coercion_shared.literal)("interval", span).sql).join(" + ");
  return { sql: `(${sum2})`, type: intervalType(...spans.map(({ unit }) => unit)) };
}
function spansIn(written2, parts) {
  const found = [...written2.matchAll(/\s*([-+]?)\s*(\d+\.?\d*|\.\d+)\s*([a-z]*)\s*,?/giy)];
  if (found.length === 0 || found.map(([whole2]) => whole2).join("") !== written2) return void 0;
  const spans = found.map(([, sign, digits2, word2]) => ({
    count: Number(`${sign}${digits2}`),
    unit: word2 ? parts.find(word2) ?? "" : "second"
  }));
  return spans.every(({ unit }) => UNITS.includes(unit)) ? spans : void 0;
}
var SEPARATORS = {
  year: "",
  month: "-",
  day: " +",
  hour: " +",
  minute: ":",
  second: ":"
};
function spansInRange(written2, range, signSpreads) {
  const all = Object.keys(SEPARATORS);
  const [first = "", last = first] = range.split(" to ");
  const units = all.slice(all.indexOf(first), all.indexOf(last) + 1);
  const pattern = units.map((unit, place) => {
    const isSigned = place === 0 || !signSpreads && SEPARATORS[unit] === " +";
    const digits2 = unit === "second" ? String.raw`\d+(?:\.\d*)?` : String.raw`\d+`;
    return `${place > 0 ? SEPARATORS[unit] : ""}(${isSigned ? "[-+]?" : ""})(${digits2})`;
  });
  const match = units.length > 0 && new RegExp(`^${pattern.join("")}$`).exec(written2.trim());
  if (!match) return (0, import_dialects_rules_coercion_shared.invalid)(`'${written2}' is not an interval of the form \`${range}\`.`);
  let sign = "";
  return units.map((unit, place) => {
    if (place === 0 || !signSpreads && SEPARATORS[unit] === " +") sign = match[place * 2 + 1] ?? "";
    return { count: Number(`${sign}${match[place * 2 + 2]}`), unit };
  });
}
var MONTHS = "(date_part('year', $1) * 12 + date_part('month', $1))::int8";
var DAYS = "date_part('day', $1)::int8";
var CLOCK_MICROS = "(date_part('hour', $1)::int8 * 3600000000 + date_part('minute', $1)::int8 * 60000000 + date_part('microsecond', $1)::int8)";
function sumsWithIntervals(types) {
  const sum2 = (value, span, sign) => shifted2(value.type === "date" ? wallOf(value) : value, span, sign);
  return forTypes(types, {
    "+|-(#, interval) -> $1": (call) => sum2(call.arg(0), call.arg(1), call.name),
    "+(interval, #) -> $2": (call) => sum2(call.arg(1), call.arg(0), "+")
  });
}
var dayArithmetic = {
  "+(date, int) -> date": "$1 + $2::int",
  "+(int, date) -> date": "$2 + $1::int",
  "-(date, int) -> date": "$1 - $2::int"
};
function keepingUnits(template) {
  return (call) => {
    const units = call.args.flatMap((value) => (0, import_dialects_types_shared.kindOf)(value.type) === "int" ? [] : unitsOf(value) ?? [""]);
    return call.value(units.includes("") ? "interval" : intervalType(...units), template);
  };
}
var intervalArithmetic = {
  "+(interval, interval) -> interval": keepingUnits("$1 + $2"),
  "-(interval, interval) -> interval": keepingUnits("$1 - $2"),
  "-(interval) -> $1": "- $1",
  "*(interval, number) -> interval": keepingUnits("$1 * $2::float8"),
  "*(number, interval) -> interval": keepingUnits("$2 * $1::float8"),
  "/(interval, number) -> interval": "$1 / $2::float8"
};
var spellingOf = (piece) => typeof piece === "string" ? { pattern: piece, steps: [] } : piece;
var group = (pattern, step) => ({ pattern: `(${pattern})`, steps: [step] });
function joined2(pieces, separator, suffix = "") {
  const all = pieces.map(spellingOf);
  const pattern = `(?:${all.map((piece) => piece.pattern).join(separator)})${suffix}`;
  return { pattern, steps: all.flatMap(({ steps }) => steps) };
}
var sequence = (...pieces) => joined2(pieces, "");
var optional = (...pieces) => joined2(pieces, "", "?");
var either = (...pieces) => joined2(pieces, "|");
var exactly = (text2) => text2.replace(/[!-/:-@[-`{-~]/g, "\\$&");
function digits(least, most) {
  return least === most ? `[0-9]{${most}}` : `[0-9]{${most}}|[0-9]{${least},${most - 1}}(?![0-9])`;
}
var RANGES = { y: [1, 99999], mo: [1, 12], d: [1, 31], doy: [1, 366], h: [0, 23], mi: [0, 59], s: [0, 59] };
function numeral(variable, least = 1, most = 2, range = RANGES[variable]) {
  return group(digits(least, most), `${variable} := #; ok := ok and ${variable} between ${range.join(" and ")};`);
}
var shortYear = (first, least = 1) => group(digits(least, 2), `y := ${first} + (#::int + ${100 - first % 100}) % 100;`);
var fraction = (least = 1, most = 9) => group(digits(least, most), "us := rpad(#, 6, '0');");
var MONTH_NAMES = "january february march april may june july august september october november december".split(" ");
var SHORT_MONTHS = MONTH_NAMES.map((name) => name.slice(0, 3));
var monthNamed = (names) => group(names.join("|"), `mo := array_position('{${SHORT_MONTHS}}', lower(left(#, 3)));`);
var MONTH = {
  short: monthNamed(SHORT_MONTHS),
  full: monthNamed(MONTH_NAMES),
  any: monthNamed([...MONTH_NAMES, ...SHORT_MONTHS])
};
var SHORT_DAYS = WEEKDAYS.map((name) => name.slice(0, 3));
var dayNamed = (names) => group(names.join("|"), `weekday := array_position('{${SHORT_DAYS}}', lower(left(#, 3))) - 1;`);
var WEEKDAY = {
  short: dayNamed(SHORT_DAYS),
  full: dayNamed(WEEKDAYS),
  any: dayNamed([...WEEKDAYS, ...SHORT_DAYS])
};
var meridiem = (pattern = "[ap]m") => group(pattern, "pm := lower(left(#, 1)) = 'p'; twelve := twelve or h <= 12;");
var zone = (pattern, lookUp = ZONE) => group(pattern, `zone := ${lookUp}(#);`);
var OFFSET = zone("z|[-+][0-9]{1,2}(?::?[0-9]{2})?");
var zoneName = (lookUp) => zone("[a-z][-+a-z0-9_/:]*", lookUp);
var ISO_DATE = sequence(numeral("y", 4, 4), "-", numeral("mo"), "-", numeral("d"));
function readerOf(spellings, type, { year = 1970, overflows }) {
  const attempts = spellings.map(({ pattern, steps }) => {
    const run = steps.map(
      (step, at) => `if m[${at + 1}] is not null then ${step.replaceAll("#", `m[${at + 1}]`)} end if;`
    );
    return `m := regexp_match($1, ${(0, import_sql_quoting_shared.quoteText)(`^${pattern}$`)}, 'i');
      if m is not null then ${run.join(" ")} exit found; end if;`;
  });
  const instant = `${FIRST_INSTANT}(wall, zone)`;
  const [returns, result] = {
    instant: ["timestamptz", instant],
    zoned: ["text", `${ZONED}(wall, date_part('epoch', wall - timezone('UTC', ${instant}))::int8)`]
  }[type] ?? ["timestamp", "wall"];
  const day = overflows ? "make_date(y, 1, 1) + make_interval(months => mo - 1, days => d - 1)" : "make_date(y, mo, d)";
  const body = `declare
    m text[]; ok bool := true; y int := ${year}; mo int := 1; d int := 1; doy int; h int := 0; mi int := 0;
    s int := 0; us int := 0; pm bool; twelve bool := false; wall timestamp; zone text := $2;
    week int; weekday int; first_day int; iso_year int; day date;
  begin
    <<found>> begin ${attempts.join("\n")} ok := false; end;
    if not ok or doy > date_part('doy', make_date(y, 12, 31)) then
      raise exception '"%" is not a valid date or time here', $1 using errcode = 'invalid_datetime_format';
    end if;
    if twelve then h := h % 12 + case when pm then 12 else 0 end; end if;
    if week is null then
      day := coalesce(make_date(y, 1, 1) + doy - 1, ${day});
    else
      -- The first week of a year holds its 7 January, or by ISO's rule its 4 January.
      day := coalesce(make_date(iso_year, 1, 4), make_date(y, 1, 7));
      day := day - (date_part('dow', day)::int + 7 - first_day) % 7 + (week - 1) * 7
        + coalesce((weekday + 7 - first_day) % 7, 0);
      if iso_year is null and date_part('year', day) > y then
        raise exception 'The year % has no week %', y, week using errcode = 'datetime_field_overflow';
      end if;
    end if;
    wall := coalesce(wall, day + make_interval(hours => h, mins => mi, secs => s) + us * interval '1 microsecond');
    return ${result};
  end`;
  return (0, import_dialects_rules_routines_shared.routine)("read", `(text, text) returns ${returns}`, body, "stable strict");
}
function read2(text2, type, spellings, options = {}) {
  const reader = readerOf(spellings, type, options);
  return sql(type, `${reader}($1, $2)`, text2, zoneOf(options.zone ?? UTC));
}
var CLOCK = "([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]([.][0-9]{1,6})?";
var DAY = "[1-9][0-9]{3}-[0-9]{2}-[0-9]{2}";
var PLAIN = {
  date: `^${DAY}$`,
  time: `^${CLOCK}$`,
  timestamp: `^${DAY}([ T]${CLOCK})?$`,
  instant: `^${DAY}([ T]${CLOCK})?$`
};
function isRealDay(written2) {
  const day = written2.slice(0, 10);
  return new Date(day).toJSON()?.startsWith(day) ?? false;
}
var WITH_OFFSET = `^${DAY}[ T]${CLOCK}(Z|[-+](0[0-9]|1[0-4])(:[0-5][0-9])?)$`;
function readCast(text2, type, spellings, takesOffset = true) {
  const [plain2, { constant }] = [PLAIN[type], text2];
  if (!plain2) return read2(text2, type, spellings);
  if (constant !== void 0 && new RegExp(plain2).test(constant) && (type === "time" || isRealDay(constant))) {
    const inUtc = `${constant}${constant.length > 10 ? "" : " 00:00:00"}+00`;
    return { sql: (0, import_dialects_rules_coercion_shared.literal)(type, type === "instant" ? inUtc : constant).sql, type };
  }
  const quick = type === "instant" ? "timezone('UTC', $1::timestamp)" : `$1::${type}`;
  const slow = read2({ sql: "$1", type: "text" }, type, spellings).sql;
  const returns = type === "instant" ? "timestamptz" : type;
  const offset = takesOffset && type !== "time" ? `if $1 ~ '${WITH_OFFSET}' then return $1::${returns}; end if;` : "";
  const body = `begin if $1 ~ '${plain2}' then return ${quick}; end if; ${offset} return ${slow}; end`;
  return sql(type, `${(0, import_dialects_rules_routines_shared.routine)("cast", `(text) returns ${returns}`, body, "stable strict")}($1)`, text2);
}
var ENTRIES = strict(
  "entries",
  "(jsonb) returns jsonb",
  `select case when jsonb_typeof($1) = 'array' then $1 else
    (${collect("jsonb_build_object('key', k, 'value', v)", "jsonb_each($1) with ordinality _e(k, v, i)")}) end`
);
var CHECKED2 = strict(
  "map",
  "(jsonb) returns jsonb",
  `select case when bool_or(coalesce(v -> 'key', 'null') = 'null') then ${import_dialects_rules_routines_shared.FAIL}('A key of a map cannot be NULL.')::jsonb
    when count(distinct v -> 'key') < count(*) then ${import_dialects_rules_routines_shared.FAIL}('The keys of a map must be unique.')::jsonb
    else $1 end from ${ELEMENTS}`
);
function entriesOf({ sql: sql2, type }) {
  const parts = ["key", "value"].map((name, place) => ({ name, type: (0, import_dialects_types_shared.shapeOf)(type).parts[place]?.type ?? "unknown" }));
  return { sql: `${ENTRIES}(${sql2})`, type: (0, import_dialects_types_shared.arrayOf)((0, import_dialects_types_shared.composed)("struct", parts)) };
}
var entryOf = (key, value) => (0, import_dialects_rules_coercion_shared.structOf)([
  { ...key, name: "key" },
  { ...value, name: "value" }
]);
var keyAndValue = (entry) => (0, import_dialects_rules_coercion_shared.fieldsOf)(entry);
function mapOf(entries) {
  const parts = (0, import_dialects_types_shared.shapeOf)((0, import_dialects_types_shared.elementOf)(entries.type)).parts.map(({ type }) => ({ type }));
  return { sql: `${CHECKED2}(${entries.sql})`, type: (0, import_dialects_types_shared.composed)("map", parts) };
}
function mapFromPairs(call, keys, values) {
  if (keys.length !== values.length) (0, import_dialects_rules_coercion_shared.invalid)(`\`${call.name}\` needs a value for each key.`);
  if (keys.length === 0) return { sql: "'[]'::jsonb", type: "map<null, null>" };
  const unified = call.unify(values);
  return mapOf(arrayFrom(call.unify(keys).map((key, place) => entryOf(key, unified[place]))));
}
function mapFromArrays(call) {
  const [keys, values] = [call.arg(0), call.arg(1)];
  const entry = entryOf((0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(keys.type)), (0, import_dialects_rules_coercion_shared.unpacked)("$2 -> (i::int4 - 1)", (0, import_dialects_types_shared.elementOf)(values.type)));
  const query = `case when jsonb_array_length($1) = jsonb_array_length($2) then (${collect(entry.sql, ELEMENTS)})
    else ${import_dialects_rules_routines_shared.FAIL}('A map needs as many keys as values.')::jsonb end`;
  return mapOf(defined((0, import_dialects_types_shared.arrayOf)(entry.type), [keys, values], () => query));
}
var mapFromEntries = (call) => mapOf(mapped(call.arg(0), (entry) => entryOf(...keyAndValue(entry))));
var keysOf = (map) => mapped(entriesOf(map), (entry) => keyAndValue(entry)[0]);
var valuesOf = (map) => mapped(entriesOf(map), (entry) => keyAndValue(entry)[1]);
var LOOK_UP = strict(
  "look_up",
  "(jsonb, jsonb) returns jsonb",
  `select v -> 'value' from ${ELEMENTS} where v -> 'key' = $2 limit 1`
);
var storedAt = (map, key) => `${LOOK_UP}(${entriesOf(map).sql}, ${packed(key.sql)})`;
var lookedUp = (call) => (0, import_dialects_rules_coercion_shared.unpacked)(storedAt(call.arg(0), call.arg(1)), (0, import_dialects_types_shared.elementOf)(call.arg(0).type));
var alternate = (values, from) => values.filter((_, place) => place % 2 === from);
var STEP = /\.(?:"((?:[^"\\]|\\.)*)"|([^.[\]"*]+))|\.?\[\s*(?:(\d{1,9})|'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")\s*\]/gy;
function stepsOf(path) {
  const matches = [...path.matchAll(STEP)];
  if (matches.map(([whole2]) => whole2).join("") !== path) return void 0;
  return matches.map(
    ([, quoted, plain2, place, single2, double]) => place === void 0 ? plain2 ?? (quoted ?? single2 ?? double ?? "").replace(/\\(.)/g, "$1") : Number(place)
  );
}
function unsupportedPath(path) {
  throw new import_sql_errors_shared.UnsupportedSql(`The JSON path \`${path}\` is not translated.`);
}
var keySql = (sql2, key) => `(${sql2} -> ${(0, import_sql_quoting_shared.quoteText)(key)}::text)`;
function followed({ sql: sql2 }, steps) {
  const step = (from, to) => typeof to === "number" ? `${ITEM}(${from}, ${to})` : keySql(from, to);
  return { sql: steps.reduce(step, sql2), type: "json" };
}
function followedInText(json, steps) {
  return steps.reduce((from, to) => typeof to === "number" ? `(${from} -> ${to})` : keySql(from, to), json);
}
var TRY_JSON = strict(
  "try_json",
  "(text) returns json",
  "begin return $1::json; exception when data_exception then return null; end"
);
var STRING = String.raw`"(?:[^"\\]|\\.)*"`;
var REQUOTED = strict(
  "requoted",
  "(text, bare_keys bool) returns text",
  `select string_agg(case
      when t[1] like '''_%' then '"' || regexp_replace(
        replace(substr(t[1], 2, length(t[1]) - 2), ${(0, import_sql_quoting_shared.quoteText)("\\'")}, ''''), ${(0, import_sql_quoting_shared.quoteText)(String.raw`(?<!\\)"`)}, ${(0, import_sql_quoting_shared.quoteText)(String.raw`\\"`)}, 'g') || '"'
      when bare_keys and t[1] ~ '^[A-Za-z_].*:$' then '"' || rtrim(t[1], ': ') || '":'
      when bare_keys and lower(t[1]) in ('true', 'false', 'null') then lower(t[1])
      else t[1] end, '' order by i)
    from regexp_matches($1, ${(0, import_sql_quoting_shared.quoteText)(String.raw`${STRING}|'(?:[^'\\]|\\.)*'|[A-Za-z_]\w*(?: *:)?|.`)}, 'g') with ordinality _t(t, i)`
);
function jsonWriter(cases = "") {
  return strict(
    "json_text",
    "(jsonb) returns text",
    `begin return case ${cases}
      when jsonb_typeof($1) = 'array' then
        (select '[' || coalesce(string_agg(SELF(v), ',' order by i), '') || ']' from ${ELEMENTS})
      when jsonb_typeof($1) = 'object' then
        (select '{' || coalesce(string_agg(to_jsonb(key)::text || ':' || SELF(value), ',' order by key collate "C"), '') || '}'
         from jsonb_each($1))
      when jsonb_typeof($1) = 'number' then trim_scale($1::numeric)::text
      else $1::text end; end`
  );
}
var JSON_TEXT = jsonWriter();
var KEYS = strict(
  "keys",
  "(jsonb) returns jsonb",
  `select coalesce(jsonb_agg(k order by k collate "C"), '[]') from jsonb_object_keys($1) k`
);
var TEXT_ELEMENTS = "json_array_elements($1) with ordinality _e(v, i)";
var LENIENT_JSON = strict(
  "read_json",
  "(text) returns json",
  `select coalesce(${TRY_JSON}($1), ${TRY_JSON}(${REQUOTED}($1, false)))`
);
function rewriter(call) {
  return tokenWriter(call.cast({ sql: "t[1]::float8", type: "float" }, "text").sql);
}
var MINIFIED = tokenWriter("t[1]");
function tokenWriter(double) {
  const tokens = (0, import_sql_quoting_shared.quoteText)(String.raw`${STRING}|[-\d][-+.\deE]*|\S`);
  return strict(
    "rewritten",
    "(json) returns text",
    `select string_agg(case when t[1] like '"%' then t[1]::jsonb::text when t[1] ~ '^[-0-9]+[.eE]' then ${double} else t[1] end, '' order by i)
     from regexp_matches($1::text, ${tokens}, 'g') with ordinality _t(t, i)`
  );
}
function unquoter(call) {
  const body = `select case when json_typeof($1) in ('string', 'null') then $1 #>> '{}' else ${rewriter(call)}($1) end`;
  return strict("unquoted", "(json) returns text", body);
}
var KEYS_IN_TEXT = strict(
  "keys",
  "(json) returns jsonb",
  `select case when json_typeof($1) = 'object' then (${collect("k", "json_object_keys($1) with ordinality _e(k, i)")}) end`
);
var LENGTH_IN_TEXT = strict(
  "length",
  "(json) returns int8",
  "select case when json_typeof($1) = 'array' then json_array_length($1) end"
);
function matchesInText(json, runs) {
  const [first = [], ...rest] = runs;
  let found = followedInText("$1", first);
  const rows = rest.map((steps, place) => {
    const row = `json_array_elements(case when json_typeof(${found}) = 'array' then ${found} end) with ordinality _e${place}(v, i)`;
    found = followedInText(`_e${place}.v`, steps);
    return row;
  });
  const order = rest.map((_, place) => `_e${place}.i`).join(", ");
  const body = `select coalesce(json_agg(${found} order by ${order}), '[]') from ${rows.join(", ")} where ${found} is not null`;
  return `${strict("matches", "(json) returns json", body)}(${json})`;
}
var PLAIN_STEPS = strict(
  "steps",
  "(text) returns text[]",
  `select case when $1 ~ ${(0, import_sql_quoting_shared.quoteText)(String.raw`^\$(\.\w+|\[\d+\])*$`)} then array(select m[1] from regexp_matches($1, ${(0, import_sql_quoting_shared.quoteText)("\\w+")}, 'g') m)
    else ${import_dialects_rules_routines_shared.UNSUPPORTED}('The JSON path ' || $1 || ' is translated only as a literal.')::text[] end`
);
function sessionFacts(facts) {
  return Object.fromEntries(Object.entries(facts).map(([names, value]) => [`${names}() -> text`, () => (0, import_dialects_rules_coercion_shared.text)(value)]));
}
var NEXT_INPUT = (0, import_dialects_rules_routines_shared.routine)(
  "next_input",
  "(anyelement) returns int8",
  `declare
    last text[] := string_to_array(current_setting('dbt_gate.input', true), '|');
    n int8 := case when last[1] = statement_timestamp()::text then last[2]::int8 + 1 else 1 end;
  begin
    perform set_config('dbt_gate.input', statement_timestamp()::text || '|' || n, true);
    return n;
  end`,
  "volatile"
);
function typeOfValue(spell = (name) => name) {
  return {
    "typeof(any) -> text": (call) => {
      const { type } = call.arg(0);
      return (0, import_dialects_types_shared.isNested)(type) || type === "null" ? (0, import_dialects_rules_coercion_shared.unsupported)(call) : { sql: (0, import_dialects_rules_coercion_shared.text)(spell(call.nameOf(type))).sql, type: "text" };
    }
  };
}
var LAST2 = 1114111;
var LAST_CASED = 125251;
function union(...sets) {
  const merged = [];
  for (const [first, last] of sets.flat().sort(([one], [other]) => one - other)) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}
function complement(set) {
  const starts = [0, ...set.map(([, last]) => last + 1)];
  return starts.map((first, place) => [first, (set[place]?.[0] ?? LAST2 + 1) - 1]).filter(([first, last]) => first <= last);
}
var single = (point) => [[point, point]];
var EVERYTHING = complement([]);
var STORED_NUL = single(65535);
var classes = /* @__PURE__ */ new Map();
function matching(source, last = 127) {
  let set = classes.get(source);
  if (!set) {
    const [test, points] = [new RegExp(source, "u"), []];
    for (let point = 0; point <= last; point++) if (test.test(String.fromCodePoint(point))) points.push([point, point]);
    set = union(points);
    classes.set(source, set);
  }
  return set;
}
var NAMED = {
  alnum: "[A-Za-z0-9]",
  alpha: "[A-Za-z]",
  ascii: "[^]",
  blank: "[ \\t]",
  cntrl: "[^ -~]",
  digit: "[0-9]",
  graph: "[!-~]",
  lower: "[a-z]",
  print: "[ -~]",
  punct: "[!-/:-@[-`{-~]",
  space: "[ \\t-\\r]",
  upper: "[A-Z]",
  word: "\\w",
  xdigit: "[0-9A-Fa-f]"
};
function namedSet(name) {
  const source = NAMED[name.toLowerCase()];
  if (source) return matching(source);
  for (const property of [name, `Script=${name}`, `Script=${name.replace(/^Is/, "")}`]) {
    try {
      return matching(`\\p{${property}}`, 205743);
    } catch {
    }
  }
  throw new import_sql_errors_shared.UnsupportedSql(`The character class \`${name}\` of a regular expression is not translated.`);
}
function withBothCases(set, upTo = LAST_CASED) {
  const others = [];
  for (const [first, last] of set)
    for (let point = first; point <= Math.min(last, upTo); point++) {
      const character = String.fromCodePoint(point);
      for (const other of [character.toLowerCase(), character.toUpperCase()])
        if (other !== character && other.length === character.length)
          others.push(...single(other.codePointAt(0) ?? 0));
    }
  return union(set, others);
}
function written(point) {
  const character = String.fromCodePoint(point);
  if (/[A-Za-z0-9 _]/.test(character)) return character;
  return point > 32 && point < 127 ? `\\${character}` : `\\U${point.toString(16).padStart(8, "0")}`;
}
function setSource(given) {
  const set = given[0]?.[0] === 0 ? union(given, STORED_NUL) : complement(union(complement(given), STORED_NUL));
  const isNegated = set.at(-1)?.[1] === LAST2;
  const ranges = isNegated ? complement(set) : set;
  const [only, other] = ranges;
  if (!only) return isNegated ? "." : "(?!.).";
  if (!isNegated && !other && only[0] === only[1]) return written(only[0]);
  return `[${isNegated ? "^" : ""}${ranges.map(([first, last]) => first === last ? written(first) : `${written(first)}-${written(last)}`).join("")}]`;
}
var MOST_REPEATS = 255;
function counted(source, least, most) {
  if (least > MOST_REPEATS || most > MOST_REPEATS && Number.isFinite(most)) {
    const first = Math.min(least, MOST_REPEATS);
    return `${source}{${first},${MOST_REPEATS}}${counted(source, least - first, most - MOST_REPEATS)}`;
  }
  return `${source}{${least},${Number.isFinite(most) ? most : ""}}`;
}
function boundary(holds) {
  const part = { kind: "set", set: namedSet("word") };
  const between = (isAfterWord) => ({
    kind: "sequence",
    parts: [
      { kind: "look", side: "behind", part, holds: isAfterWord },
      { kind: "look", side: "ahead", part, holds: isAfterWord !== holds }
    ]
  });
  return { kind: "choice", parts: [between(true), between(false)] };
}
function nativeSource(pattern) {
  switch (pattern.kind) {
    case "set":
      return setSource(pattern.set);
    case "sequence":
      return pattern.parts.map(nativeSource).join("");
    case "choice":
      return `(?:${pattern.parts.map(nativeSource).join("|")})`;
    case "group":
      return `(${nativeSource(pattern.part)})`;
    case "repeat": {
      const source = nativeSource(pattern.part);
      return counted(pattern.part.kind === "set" ? source : `(?:${source})`, pattern.least, pattern.most);
    }
    case "boundary":
      return nativeSource(boundary(pattern.holds));
    case "look": {
      const { side, part, holds } = pattern;
      if (!holds && part.kind === "set" && part.set === EVERYTHING) return side === "ahead" ? "$" : "^";
      return `(?${side === "behind" ? "<" : ""}${holds ? "=" : "!"}${nativeSource(part)})`;
    }
  }
}
function isStraight(pattern) {
  if (pattern.kind === "sequence") return pattern.parts.every(isStraight);
  if (pattern.kind === "group") return isStraight(pattern.part);
  if (pattern.kind === "repeat") return pattern.part.kind === "set" && !pattern.isLazy;
  return pattern.kind !== "choice" && (pattern.kind !== "look" || pattern.part.kind === "set");
}
function takesText(pattern) {
  if (pattern.kind === "sequence") return pattern.parts.some(takesText);
  if (pattern.kind === "group") return takesText(pattern.part);
  return pattern.kind === "set" || pattern.kind === "repeat" && pattern.least > 0;
}
var matchesAlike = ({ pattern }) => isStraight(pattern) && takesText(pattern);
var [CHARACTER, SPLIT, JUMP, SAVE, AHEAD, BEHIND, MATCH] = [1, 2, 3, 4, 5, 6, 7];
var MOST_STEPS = 5e3;
function compile(root) {
  const steps = [];
  const add = (operation, first = 0, test = "") => {
    if (steps.length >= MOST_STEPS) throw new import_sql_errors_shared.UnsupportedSql("This regular expression is too large to be translated.");
    const step = { operation, first, second: 0, test };
    steps.push(step);
    return step;
  };
  const next = () => steps.length + 1;
  const repeat = ({ part, least, most, isLazy }) => {
    for (let count = 0; count < least; count++) emit(part);
    const [splits, start] = [[], next()];
    for (let count = least; count < (Number.isFinite(most) ? most : least + 1); count++) {
      splits.push(add(SPLIT, next() + 1));
      emit(part);
    }
    if (!Number.isFinite(most)) add(JUMP, start);
    for (const split of splits) [split.first, split.second] = isLazy ? [next(), split.first] : [split.first, next()];
  };
  const choose = (parts) => {
    const jumps = parts.map((part, place) => {
      const split = place < parts.length - 1 ? add(SPLIT, next() + 1) : void 0;
      emit(part);
      const jump = add(JUMP);
      if (split) split.second = next();
      return jump;
    });
    for (const jump of jumps) jump.first = next();
  };
  const emit = (pattern) => {
    if (pattern.kind === "set") add(CHARACTER, 0, setSource(pattern.set));
    else if (pattern.kind === "repeat") repeat(pattern);
    else if (pattern.kind === "boundary") emit(boundary(pattern.holds));
    else if (pattern.kind === "look") {
      const source = nativeSource(pattern.part);
      add(
        pattern.side === "ahead" ? AHEAD : BEHIND,
        Number(pattern.holds),
        pattern.side === "ahead" ? `^${source}` : `${source}$`
      );
    } else if (pattern.kind === "group") {
      add(SAVE, 2 * pattern.number + 1);
      emit(pattern.part);
      add(SAVE, 2 * pattern.number + 2);
    } else if (pattern.kind === "choice") choose(pattern.parts);
    else pattern.parts.forEach(emit);
  };
  emit({ kind: "group", number: 0, part: root });
  add(MATCH);
  return steps;
}
var MATCHER = (0, import_dialects_rules_routines_shared.routine)(
  "matches",
  `(s text, start int, quick text, operations int[], firsts int[], seconds int[], tests text[], slots int, longest bool, touching bool)
    returns table (n int8, texts text[], places int[])`,
  `declare
    characters text[] := string_to_array(s, null);
    size int := length(s);
    steps int := cardinality(operations);
    origin int := start;
    tried bool[]; stack int[]; saved int[];
    top int; step int; place int; previous int;
  begin
    n := 0;
    if start < 1 then perform ${import_dialects_rules_routines_shared.FAIL}('The position must be positive.'); end if;
    if substr(s, start) !~ quick then return; end if;
    while start <= size + 1 loop
      tried := coalesce(tried, array_fill(false, array[steps * (size + 2)]));
      saved := array_fill(null::int, array[slots]);
      places := null; stack := array[1, start]; top := 2;
      <<ways>> while top > 0 loop
        step := stack[top - 1]; place := stack[top]; top := top - 2;
        if step < 0 then saved[- step] := place; continue; end if;
        while not tried[place * steps + step] loop
          tried[place * steps + step] := true;
          case operations[step]
            when ${CHARACTER} then exit when place > size or characters[place] !~ tests[step]; place := place + 1;
            when ${SPLIT} then top := top + 2; stack[top - 1] := seconds[step]; stack[top] := place; step := firsts[step] - 1;
            when ${JUMP} then step := firsts[step] - 1;
            when ${SAVE} then
              top := top + 2; stack[top - 1] := - firsts[step]; stack[top] := saved[firsts[step]]; saved[firsts[step]] := place;
            when ${AHEAD} then exit when (substr(s, place) ~ tests[step])::int <> firsts[step];
            when ${BEHIND} then exit when (substr(s, origin, place - origin) ~ tests[step])::int <> firsts[step];
            else
              if places is null or place > places[2] then places := saved; end if;
              exit ways when not longest;
              exit;
          end case;
          step := step + 1;
        end loop;
      end loop;
      if places is null then start := start + 1; continue; end if;
      if touching or places[2] is distinct from previous then
        texts := null; n := n + 1;
        for slot in 0 .. slots / 2 - 1 loop
          texts[slot] := substr(s, places[2 * slot + 1], places[2 * slot + 2] - places[2 * slot + 1]);
        end loop;
        return next;
      end if;
      previous := places[2]; start := greatest(places[2], start + 1); tried := null;
    end loop;
  end`,
  "stable strict"
);
function matcherOf({ pattern, groups, isLongest }, touching) {
  const steps = compile(pattern);
  const list = (part) => `array[${steps.map(part).join(", ")}]`;
  const program = [
    list(({ operation }) => operation),
    list(({ first }) => first),
    list(({ second }) => second),
    list(({ test }) => (0, import_sql_quoting_shared.quoteText)(test))
  ];
  const body = `select * from ${MATCHER}($1, $2::int, ${(0, import_sql_quoting_shared.quoteText)(nativeSource(pattern))}, ${program.join(", ")}, ${2 * groups + 2}, ${isLongest}, ${touching})`;
  return (0, import_dialects_rules_routines_shared.routine)("regex", "(text, int8) returns table (n int8, texts text[], places int[])", body);
}
var NEWLINE = single(10);
var ESCAPED = { a: 7, t: 9, n: 10, v: 11, f: 12, r: 13, e: 27 };
var CLASSES = { d: "digit", s: "space", w: "word", h: "blank" };
var MOST_REPEATS2 = 1e3;
var edge = (side, set) => ({
  kind: "look",
  side,
  part: { kind: "set", set },
  holds: false
});
var RegexParser = class {
  constructor(source, syntax) {
    this.source = source;
    this.syntax = syntax;
    this.flags = syntax.flags ?? "";
  }
  source;
  syntax;
  groups = 0;
  at = 0;
  flags;
  whole() {
    const pattern = this.choice();
    return this.at < this.source.length ? this.refuse("a bracket closes that is not open") : pattern;
  }
  refuse(reason) {
    throw new import_sql_errors_shared.InvalidSql(`invalid regular expression: ${reason}`, "2201B");
  }
  take(token) {
    token.lastIndex = this.at;
    const found = token.exec(this.source);
    if (found) this.at = token.lastIndex;
    return found;
  }
  choice() {
    const parts = [this.sequence()];
    while (this.take(/\|/y)) parts.push(this.sequence());
    return parts.length === 1 && parts[0] ? parts[0] : { kind: "choice", parts };
  }
  sequence() {
    const parts = [];
    while (this.at < this.source.length && !"|)".includes(this.source.charAt(this.at)))
      parts.push(this.repeated(this.atom()));
    return parts.length === 1 && parts[0] ? parts[0] : { kind: "sequence", parts };
  }
  repeated(part) {
    const [, sign, from, comma, to] = this.take(/([*+?])|\{(\d+)(,)?(\d*)\}/y) ?? [];
    if (!sign && !from) return part;
    const least = sign ? Number(sign === "+") : Number(from);
    const most = sign === "?" ? 1 : to ? Number(to) : sign || comma ? Number.POSITIVE_INFINITY : least;
    if (most < least || Math.max(least, Number(to)) > MOST_REPEATS2) this.refuse("a count of repeats is out of range");
    const { flavor } = this.syntax;
    if (flavor === "posix") return this.repeated({ kind: "repeat", part, least, most, isLazy: false });
    if (flavor === "perl" && this.take(/\+/y))
      throw new import_sql_errors_shared.UnsupportedSql("A possessive repeat in a regular expression is not translated.");
    return { kind: "repeat", part, least, most, isLazy: this.take(/\?/y) !== null };
  }
  cased(set) {
    if (!this.flags.includes("i")) return set;
    return withBothCases(set, this.syntax.isJava && !this.flags.includes("u") ? 127 : void 0);
  }
  atom() {
    const line = this.flags.includes("m") ? complement(NEWLINE) : EVERYTHING;
    if (this.take(/\(/y)) return this.group();
    if (this.take(/\[/y)) return { kind: "set", set: this.bracket() };
    if (this.take(/\./y)) return { kind: "set", set: this.flags.includes("s") ? EVERYTHING : complement(NEWLINE) };
    if (this.take(/[*+?]/y)) this.refuse("a repeat has nothing before it");
    const [anchor] = this.take(/[$^]|\\[AzZbB]/y) ?? [];
    if (anchor === "\\b" || anchor === "\\B") return { kind: "boundary", holds: anchor === "\\b" };
    if (anchor)
      return edge(anchor === "^" || anchor === "\\A" ? "behind" : "ahead", anchor.length === 1 ? line : EVERYTHING);
    const [, quoted] = this.take(/\\Q(.*?)(?:\\E|$)/sy) ?? [];
    if (quoted === void 0) return { kind: "set", set: this.namedClass() ?? this.cased(single(this.character())) };
    return {
      kind: "sequence",
      parts: [...quoted].map((own) => ({ kind: "set", set: this.cased(single(own.codePointAt(0) ?? 0)) }))
    };
  }
  group() {
    const outer = this.flags;
    const [, look] = this.syntax.flavor === "perl" && this.take(/\?(<?[=!])/y) || [];
    const [, on, off = "", end] = this.syntax.flavor !== "posix" && this.take(/\?([a-zA-Z]*)(?:-([a-z]+))?([:)])/y) || [];
    if (on !== void 0) {
      if (/[^imsu]/.test(on))
        throw new import_sql_errors_shared.UnsupportedSql(`The flags \`${on}\` of a regular expression are not translated.`);
      this.flags = [...outer, ...on].filter((flag) => !off.includes(flag)).join("");
      if (end === ")") return { kind: "sequence", parts: [] };
    } else if (this.syntax.flavor !== "posix") this.take(/\?P?<\w+>/y);
    const number = look === void 0 && on === void 0 ? ++this.groups : void 0;
    const part = this.choice();
    if (!this.take(/\)/y)) this.refuse("a bracket is not closed");
    this.flags = outer;
    if (look) return { kind: "look", side: look.startsWith("<") ? "behind" : "ahead", part, holds: look.endsWith("=") };
    return number === void 0 ? { kind: "sequence", parts: [part] } : { kind: "group", number, part };
  }
  bracket() {
    const isNegated = this.take(/\^/y);
    const sets = [];
    do {
      if (this.at >= this.source.length) this.refuse("a square bracket is not closed");
      if (this.syntax.flavor === "perl" && this.take(this.syntax.isJava ? /&&|\[/y : /&&|\[(?!:)/y))
        throw new import_sql_errors_shared.UnsupportedSql("A class within a class of a regular expression is not translated.");
      const [, not, name] = this.take(/\[:(\^?)([a-z]+):\]/y) ?? [];
      const named = name ? namedSet(name) : this.namedClass();
      const first = named ? 0 : this.character();
      const last = !named && this.take(/-(?!\]|\\[dDsSwWpP])/y) ? this.character() : first;
      if (last < first) this.refuse("a range of characters runs backwards");
      sets.push(named ? not ? complement(named) : named : this.cased([[first, last]]));
    } while (!this.take(/\]/y));
    return isNegated ? complement(union(...sets)) : union(...sets);
  }
  namedClass() {
    const [, letter, long, short] = this.take(/\\([dswh]|p(?=\{\^?(\w+)\}|(\w)))/iy) ?? [];
    if (!letter) return void 0;
    const isNegated = letter !== letter.toLowerCase() !== Boolean(long && this.take(/\{(\^?)\w+\}/y)?.[1]);
    if (short) this.at++;
    const set = namedSet(long ?? short ?? CLASSES[letter.toLowerCase()] ?? "");
    return isNegated ? complement(set) : set;
  }
  character() {
    const [, ...digits2] = this.take(/\\(?:x\{([\da-fA-F]{1,6})\}|x([\da-fA-F]{2})|u([\da-fA-F]{4}))/y) ?? [];
    const hex2 = digits2.find(Boolean);
    if (hex2) return Number.parseInt(hex2, 16);
    const [, octal] = this.take(/\\(0[0-7]{0,2}|[1-3][0-7]{2})/y) ?? [];
    if (octal) return Number.parseInt(octal, 8);
    const [, backslash, character = ""] = this.take(/(\\?)(.)/suy) ?? this.refuse("it ends early");
    if (backslash && character in ESCAPED) return ESCAPED[character] ?? 0;
    if (backslash && /[A-Za-z\d]/.test(character))
      throw new import_sql_errors_shared.UnsupportedSql(`\`\\${character}\` in a regular expression is not translated.`);
    return character.codePointAt(0) ?? 0;
  }
};
function parseRegex(source, syntax) {
  const parser = new RegexParser(source, syntax);
  return { pattern: parser.whole(), groups: parser.groups, isLongest: syntax.flavor === "posix" };
}
var AS_IT_IS = (0, import_dialects_rules_routines_shared.routine)(
  "portable",
  "(pattern text, takes_match bool) returns text",
  `begin
    if pattern ~ '\\\\[^dswDSWbtnr[:punct:] ]|.\\(\\?[^:]|^\\(\\?[^:i]' or takes_match and pattern ~ '\\||[*+?}]\\?|\\)[*+?{]' then
      perform ${import_dialects_rules_routines_shared.UNSUPPORTED}('A regular expression of this kind is translated only as a literal.');
    end if;
    return regexp_replace(pattern, '((?:^|[^\\\\])(?:\\\\\\\\)*)\\\\b', '\\1\\\\y', 'g');
  end`,
  "stable strict"
);
function replacementOf(written2, sign) {
  const tokens = written2.match(sign === "$" ? /\$\d|\\.|[^$\\]+|./gs : /\\.|[^\\]+|./gs) ?? [];
  return tokens.map(
    (token) => token[0] === sign && /^.\d$/.test(token) ? Number(token[1]) : token.replace(/^\\(?=.)/s, "")
  );
}
var isTouching = ({ flavor }, isReplacing) => flavor === "perl" || flavor === "re2" && !isReplacing;
var Search = class {
  constructor(call, subject, pattern, syntax) {
    this.call = call;
    this.subject = subject;
    this.pattern = pattern;
    this.syntax = syntax;
    this.regex = pattern.constant === void 0 ? void 0 : parseRegex(pattern.constant, syntax);
  }
  call;
  subject;
  pattern;
  syntax;
  regex;
  /** Nothing for a pattern that is no literal. */
  get groups() {
    return this.regex?.groups;
  }
  isFound(isWhole2 = false) {
    return this.call.value("bool", "$1 ~ $2", this.subject, this.source(false, isWhole2 ? ["^(?:", ")$"] : ["", ""]));
  }
  /** A group's text in one match. Without `group`, that of the first group if there is one, and else the whole. */
  extract(group2, range = {}) {
    const number = this.numberOf(group2);
    if (this.isNative(range, "1"))
      return this.call.value("text", `(regexp_match($1, $2))[${number}]`, this.subject, this.grouped(group2));
    if (!this.regex) {
      const { start = (0, import_dialects_rules_coercion_shared.int)(1), occurrence = (0, import_dialects_rules_coercion_shared.int)(1) } = range;
      const template = `select m[${number}] from regexp_matches(substr($1, $3::int), $2, 'g') with ordinality r (m, n) where n = $4`;
      return this.call.value("text", template, this.subject, this.grouped(group2), start, occurrence);
    }
    return this.fromMatches("text", `select texts[${number - 1}] from MATCHES where n = $3`, range);
  }
  /** `skipsEnd` leaves out an empty match at the end of the text, unless it is the first. */
  extractAll(group2, range = {}, forMissing = "null", skipsEnd = false) {
    const number = this.numberOf(group2);
    const list = (part) => `select coalesce(jsonb_agg(coalesce(${part}, ${forMissing}) order by n), '[]')`;
    const template = `${list(`m[${number}]`)} from regexp_matches($1, $2, 'g') with ordinality r (m, n) having $1 || $2 is not null`;
    if (this.isNative(range, "1")) return this.call.value((0, import_dialects_types_shared.arrayOf)("text"), template, this.subject, this.grouped(group2));
    return this.fromMatches(
      (0, import_dialects_types_shared.arrayOf)("text"),
      `${list(`texts[${number - 1}]`)} from MATCHES where n >= $3${skipsEnd ? " and (n = 1 or places[1] <= length($1))" : ""} having $1 is not null`,
      range
    );
  }
  count(range = {}) {
    return this.call.value("int", "jsonb_array_length($1)", this.extractAll(0, range));
  }
  /** Where a group starts, or with `after` as 1 where it ends. 0 where there is no match. */
  position(group2, range, after = (0, import_dialects_rules_coercion_shared.int)(0)) {
    const slot = 2 * this.numberOf(group2) - 1;
    return this.fromMatches(
      "int",
      `select coalesce(max(places[${slot} + $4::int]), 0 * length($1)) from MATCHES where n = $3`,
      range,
      after
    );
  }
  /** With `skipsMissing`, a group that the pattern lacks stands for nothing. */
  replace(replacement, sign, range, skipsMissing = false) {
    const { call, subject } = this;
    const isMissing = (part) => typeof part === "number" && this.lacks(part);
    const written2 = replacement.constant === void 0 ? void 0 : replacementOf(replacement.constant, sign);
    const parts = skipsMissing ? written2?.map((part) => isMissing(part) ? "" : part) : written2;
    if (parts?.some(isMissing))
      return this.syntax.flavor === "perl" ? this.unlessFound(subject) : (0, import_dialects_rules_coercion_shared.invalid)("The replacement names a group that the pattern lacks.");
    if (this.isNative(range, "0") || this.isNative(range, "1")) {
      const escaped = parts?.map((part) => typeof part === "string" ? part.replaceAll("\\", "\\\\") : `\\${part || "&"}`).join("");
      const flags = range.occurrence?.constant === "0" ? ", 'g'" : "";
      return call.value(
        "text",
        `regexp_replace($1, $2, $3${flags})`,
        subject,
        this.source(true),
        escaped === void 0 ? replacement : (0, import_dialects_rules_coercion_shared.text)(escaped)
      );
    }
    const texts = parts?.flatMap((part) => typeof part === "string" ? (0, import_dialects_rules_coercion_shared.text)(part) : []) ?? [replacement];
    let place = 3;
    const pieces = (parts ?? [""]).map(
      (part) => typeof part === "string" ? `$${++place}` : `coalesce(texts[${part}], '')`
    );
    const kept = "select *, lag(places[2], 1, 1) over (order by n) as gap from MATCHES where $3 in (0, n)";
    const joined3 = `string_agg(${["substr($1, gap, places[1] - gap)", ...pieces].join(" || ")}, '' order by n)`;
    return this.fromMatches(
      "text",
      `select coalesce(${joined3}, '') || substr($1, coalesce(max(places[2]), 1)) from (${kept}) m having $${place} is not null`,
      { ...range, isReplacing: true },
      ...texts
    );
  }
  /** The texts between the matches, in at most `most` parts. An empty match at either end parts nothing. */
  split(most = 0) {
    if (most <= 0 && this.isNative({}, "1"))
      return this.call.value(
        (0, import_dialects_types_shared.arrayOf)("text"),
        "to_jsonb(regexp_split_to_array($1, $2))",
        this.subject,
        this.source(true)
      );
    const cuts = `(select places[1] as a, places[2] as b from MATCHES where places[2] > 1 and places[1] <= length($1)
        order by n limit ${most > 0 ? most - 1 : "all"}) union all select length($1) + 1, null`;
    const parts = `select a, substr($1, lag(b, 1, 1) over w, a - lag(b, 1, 1) over w) as part from (${cuts}) c window w as (order by a, b)`;
    return this.fromMatches(
      (0, import_dialects_types_shared.arrayOf)("text"),
      `select jsonb_agg(part order by a) from (${parts}) p having $1 is not null`,
      {}
    );
  }
  lacks(group2) {
    return group2 > (this.groups ?? group2);
  }
  /** The result of a call that names a group which the pattern lacks. That is an error only where the pattern matches. */
  unlessFound(result) {
    const failure = `${import_dialects_rules_routines_shared.FAIL}('The regular expression lacks a group that is asked for.')::${(0, import_dialects_types_shared.storageOf)(result.type)}`;
    return this.call.value(result.type, `case when $1 then ${failure} when not $1 then $2 end`, this.isFound(), result);
  }
  /** The place of a group among those of `grouped`, from 1. */
  numberOf(group2) {
    if (group2 !== void 0 && this.lacks(group2)) (0, import_dialects_rules_coercion_shared.invalid)(`The regular expression has no group ${group2}.`);
    return group2 === void 0 ? this.groups ? 2 : 1 : group2 + 1;
  }
  isNative({ start, occurrence }, expected) {
    const isPlain = (start ? start.constant === "1" : true) && (occurrence ? occurrence.constant === expected : true);
    return isPlain && (!this.regex || matchesAlike(this.regex));
  }
  /** The pattern with the whole match as its first group. Postgres itself picks the first group where there is one. */
  grouped(group2) {
    return this.source(true, this.regex || group2 !== void 0 ? ["(", ")"] : ["", ""]);
  }
  source(takesMatch, [before, after] = ["", ""]) {
    if (this.regex) return (0, import_dialects_rules_coercion_shared.text)(`${before}${nativeSource(this.regex.pattern)}${after}`);
    const flags = this.syntax.flags?.includes("i") ? "'(?i)' || " : "";
    const checked2 = this.call.value("text", `${flags}${AS_IT_IS}($1, ${takesMatch})`, this.pattern);
    return before ? this.call.value("text", `regexp_replace($1, '^(\\(\\?i\\))?(.*)$', '\\1${before}\\2${after}')`, checked2) : checked2;
  }
  /** In the template, `$1` is the text, `$2` the start and `$3` the occurrence. */
  fromMatches(type, template, { start = (0, import_dialects_rules_coercion_shared.int)(1), occurrence = (0, import_dialects_rules_coercion_shared.int)(1), isReplacing = false }, ...more) {
    const regex = this.regex ?? parseRegex(this.call.constant(this.call.args.indexOf(this.pattern)), this.syntax);
    const matches = `${matcherOf(regex, isTouching(this.syntax, isReplacing))}($1, $2)`;
    return this.call.value(
      type,
      `case when $2 + $3 is not null then (${template.replace("MATCHES", () => matches)}) end`,
      this.subject,
      start,
      occurrence,
      ...more
    );
  }
};
function searchWith(call, flavor, letters = "", allowed = "cimse") {
  const stray = [...letters].find((letter) => !allowed.includes(letter));
  if (stray) (0, import_dialects_rules_coercion_shared.invalid)(`\`${stray}\` is no parameter of \`${call.name}\`.`);
  const flags = letters.slice(letters.lastIndexOf("c") + 1).includes("i") ? letters : letters.replaceAll("i", "");
  return new Search(call, call.arg(0), call.arg(1), {
    flavor: flavor === "posix" && letters.includes("p") ? "perl" : flavor,
    flags,
    isJava: flavor === "perl"
  });
}
var utf8 = (text2) => `convert_to(${text2}, 'UTF8')`;
var BYTES = "generate_series(0, length($1) - 1) i, get_byte($1, i) b";
var bytesOf = (call) => (0, import_dialects_types_shared.kindOf)(call.arg(0).type) === "bytes" ? call.arg(0) : call.value("bytes", utf8("$1"), call.cast(call.arg(0), "text"));
function forData(rules) {
  const pairs = Object.entries(rules).flatMap(([signature, template]) => [
    [
      signature.replace("(data", "(text"),
      (call) => call.value(call.returns, template, bytesOf(call), ...call.args.slice(1))
    ],
    [signature.replace("(data", "(bytes"), template]
  ]);
  return Object.fromEntries(pairs);
}
var AS_CHARACTERS = strict(
  "byte_characters",
  "(bytea) returns text",
  `select coalesce(string_agg(chr(coalesce(nullif(b, 0), 256)), '' order by i), '') from ${BYTES}`
);
var FROM_CHARACTERS = strict(
  "character_bytes",
  "(text) returns bytea",
  `select coalesce(string_agg(set_byte('0', 0, ascii(c) % 256), '' order by i), '')
    from unnest(string_to_array($1, null)) with ordinality _c(c, i)`
);
function byWayOfText(call) {
  const args = call.args.map(
    (value) => (0, import_dialects_types_shared.kindOf)(value.type) === "bytes" ? call.value("text", `${AS_CHARACTERS}($1)`, value) : value
  );
  const result = call.call(call.name, ...args);
  if (call.returns === "bytes") return call.value("bytes", `${FROM_CHARACTERS}($1)`, result);
  if ((0, import_dialects_types_shared.kindOf)(call.returns) !== "array") return result;
  const elements = `jsonb_array_elements_text($1) with ordinality _e(v, i) having $1 is not null`;
  return call.value(
    call.returns,
    `select coalesce(jsonb_agg(${FROM_CHARACTERS}(v) order by i), '[]') from ${elements}`,
    result
  );
}
var asOnText = (...signatures) => Object.fromEntries(signatures.map((signature) => [signature, byWayOfText]));
var base64 = (bytes) => `replace(encode(${bytes}, 'base64'), chr(10), '')`;
var FROM_BASE64 = strict(
  "from_base64",
  "(text) returns bytea",
  `select decode(rpad(t, (length(t) + 3) / 4 * 4, '='), 'base64') from regexp_replace($1, '\\s|=+\\s*$', '', 'g') t`
);
var FROM_HEX = strict(
  "from_hex",
  "(text) returns bytea",
  `select decode(case when $1 !~ '^[0-9a-fA-F]*$' then ${import_dialects_rules_routines_shared.FAIL}('"' || $1 || '" is not hexadecimal.')
    else repeat('0', length($1) % 2) || $1 end, 'hex')`
);
var BITS = strict(
  "bits",
  "(bytea) returns text",
  `select coalesce(string_agg(b::bit(8)::text, '' order by i), '') from ${BYTES}`
);
var FROM_BITS = strict(
  "from_bits",
  "(text) returns bytea",
  `select coalesce(string_agg(set_byte('0', 0, substr(t, i, 8)::bit(8)::int), '' order by i), '')
    from lpad($1, (length($1) + 7) / 8 * 8, '0') t, generate_series(1, length(t), 8) i`
);
var ENCODINGS = {
  hex: { read: `${FROM_HEX}($1)`, write: "encode($1, 'hex')" },
  base64: { read: `${FROM_BASE64}($1)`, write: base64("$1") },
  utf8: { read: utf8("$1"), write: "convert_from($1, 'UTF8')" }
};
var IN_BITS = { read: `${FROM_BITS}($1)`, write: `${BITS}($1)` };
var UPPER_HEX = { ...ENCODINGS.hex, write: "upper(encode($1, 'hex'))" };
function recoding(way, own = {}) {
  const encodings = new Map(Object.entries({ ...ENCODINGS, ...own }));
  return (call) => {
    const name = call.constant(call.args.length - 1);
    const encoding = encodings.get(name.toLowerCase().replace("-", ""));
    if (!encoding) throw new import_sql_errors_shared.UnsupportedSql(`The binary format \`${name}\` is not translated.`);
    return call.value(call.returns, encoding[way], call.arg(0));
  };
}
var LENIENT_TEXT = strict(
  "lenient_text",
  "(bytea) returns text",
  `select coalesce(string_agg(coalesce(convert_from(decode(m[1], 'hex'), 'UTF8'), chr(65533)), '' order by i), '')
    from regexp_matches(encode($1, 'hex'),
      '([0-7].|(?:c[2-9a-f]|d.|(?:e0[ab]|ed[89]|e[1-9a-cef][89ab]|(?:f0[9ab]|f[1-3][89ab]|f48).[89ab]).)[89ab].)|..', 'g')
      with ordinality _m(m, i)`
);
var URL_ENCODED = strict(
  "url_encoded",
  "(text, text) returns text",
  `select coalesce(string_agg(case when c ~ '[A-Za-z0-9]' or strpos($2, c) > 0 then c
      else regexp_replace(upper(encode(${utf8("c")}, 'hex')), '..', '%\\&', 'g') end, '' order by i), '')
    from unnest(string_to_array($1, null)) with ordinality _c(c, i)`
);
var URL_DECODED = strict(
  "url_decoded",
  "(text) returns bytea",
  `select coalesce(string_agg(coalesce(decode(m[1], 'hex'), ${utf8("m[2]")}), '' order by i), '')
    from regexp_matches($1, '%([0-9a-fA-F]{2})|([^%]+|%)', 'g') with ordinality _m(m, i)`
);
var DIGITS = "'0123456789abcdefghijklmnopqrstuvwxyz'";
var IN_BASE = strict(
  "in_base",
  "(x numeric, base int8) returns text",
  `declare written text := ''; begin
    loop
      written := substr(${DIGITS}, (x % base)::int + 1, 1) || written;
      x := div(x, base);
      if x = 0 then return written; end if;
    end loop;
  end`
);
var FROM_BASE = strict(
  "from_base",
  "(written text, base int8) returns numeric",
  `declare x numeric := 0; digit int; begin
    for i in 1 .. length(written) loop
      digit := strpos(${DIGITS}, lower(substr(written, i, 1))) - 1;
      exit when digit not between 0 and base - 1;
      x := x * base + digit;
    end loop;
    return x;
  end`
);
var concatenation = (call) => call.value(call.returns, call.args.map((_, place) => `$${place + 1}`).join(" || "));
var notNegative = (place, template) => `case when ${place} < 0 and $1 is not null then ${import_dialects_rules_routines_shared.FAIL}('A length or count is negative.') else ${template} end`;
var bounded = (sql2) => `int8smaller(int8larger(${sql2}, -1000000000), 1000000000)::int`;
var PARTS = strict(
  "parts",
  "(text, text) returns text[]",
  "select case when $1 = '' then array[''] else string_to_array($1, $2) end"
);
var PARTS_OR_CHARACTERS = strict(
  "characters",
  "(text, text) returns text[]",
  "select case when $1 = '' then array[''] else string_to_array($1, nullif($2, '')) end"
);
var PART = strict(
  "part",
  "(text[], int8) returns text",
  `select coalesce($1[case when $2 < 0 then cardinality($1) + 1 + ${bounded("$2")} else ${bounded("int8larger($2, 1)")} end], '')`
);
var POSITION = strict(
  "position",
  "(text, text, int8) returns int8",
  `select case when $3 between 1 and length($1) + 1 then coalesce(nullif(strpos(substr($1, $3::int), $2), 0) + $3 - 1, 0) else 0 end`
);
var INITCAP = strict(
  "initcap",
  "(text, text) returns text",
  `select coalesce(string_agg(case when strpos($2, c) > 0 then c when before is null or strpos($2, before) > 0 then upper(c) else lower(c) end, '' order by i), '')
    from (select c, i, lag(c) over (order by i) as before from unnest(string_to_array($1, null)) with ordinality _c(c, i)) _c`
);
var WORD_DELIMITERS = ' 	\n\v\f\r!?@"^#$&~_,.:;+-*%/|\\[](){}<>';
var FULL_UPPER = "upper(replace($1, '\xDF', 'SS'))";
var characterOf = (point) => `chr(coalesce(nullif(${point}, 0), 65535 + 0 * ${point})::int)`;
function likes(escaper, operators = "~~ ~~*") {
  const rules = operators.split(" ").flatMap((sign) => {
    const word2 = sign === "~~" ? "like" : "ilike";
    const plain2 = escaper === "'\\'" ? `$1 ${word2} $2` : `$1 ${word2} $2 escape ${escaper}`;
    return [
      [`${sign}|${word2}(text, text) -> bool`, plain2],
      [`${word2}(text, text, text) -> bool`, `$1 ${word2} $2 escape $3`]
    ];
  });
  return Object.fromEntries(rules);
}
var onTexts = (template) => (call) => call.value(call.returns, template, ...call.args.map((value) => call.cast(value, "text")));
var strings = {
  "||(text, text) -> text": "$1 || $2",
  "length(text) -> int": "length($1)",
  "lower(text) -> text": "lower($1)",
  "upper(text) -> text": "upper($1)",
  "trim(text, text = ' ') -> text": "btrim($1, $2)",
  "ltrim(text, text = ' ') -> text": "ltrim($1, $2)",
  "rtrim(text, text = ' ') -> text": "rtrim($1, $2)",
  "lpad(text, int, text = ' ') -> text": "lpad($1, $2::int, $3)",
  "rpad(text, int, text = ' ') -> text": "rpad($1, $2::int, $3)",
  "replace(text, text, text) -> text": "replace($1, $2, $3)",
  "translate(text, text, text) -> text": "translate($1, $2, $3)",
  "repeat(text, int) -> text": "repeat($1, $2::int)",
  "reverse(text) -> text": "reverse($1)",
  "ascii(text) -> int": "ascii($1)",
  "chr(int) -> text": characterOf("$1"),
  "octet_length(text) -> int": "octet_length($1)",
  "octet_length(bytes) -> int": "octet_length($1)",
  "left(text, int) -> text": `left($1, ${bounded("int8larger($2, 0)")})`,
  "right(text, int) -> text": `right($1, ${bounded("int8larger($2, 0)")})`,
  "||(bytes, bytes) -> bytes": "$1 || $2"
};
var LEVENSHTEIN = strict(
  "levenshtein",
  "(one text, other text) returns int8",
  `declare
    a text[] := string_to_array(one, null);
    b text[] := string_to_array(other, null);
    costs int[] := array(select generate_series(0, length(other)));
    diagonal int; above int;
  begin
    for i in 1 .. length(one) loop
      diagonal := i - 1; costs[1] := i;
      for j in 1 .. length(other) loop
        above := costs[j + 1];
        costs[j + 1] := least(above + 1, costs[j] + 1, diagonal + (a[i] <> b[j])::int);
        diagonal := above;
      end loop;
    end loop;
    return costs[length(other) + 1];
  end`
);
var DAMERAU_LEVENSHTEIN = strict(
  "damerau_levenshtein",
  "(one text, other text) returns int8",
  `declare
    a text[] := string_to_array(one, null);
    b text[] := string_to_array(other, null);
    d int[] := array_fill(0, array[length(one) + 1, length(other) + 1], array[0, 0]);
    seen int[]; k int; l int;
  begin
    for i in 0 .. length(one) loop
      l := null;
      for j in 0 .. length(other) loop
        k := seen[j];
        d[i][j] := case when i * j = 0 then i + j else least(d[i - 1][j] + 1, d[i][j - 1] + 1,
          d[i - 1][j - 1] + (a[i] <> b[j])::int, d[k - 1][l - 1] + i - k + j - l - 1) end;
        if a[i] = b[j] then l := j; seen[j] := i; end if;
      end loop;
    end loop;
    return d[length(one)][length(other)];
  end`
);
var JARO_WINKLER = strict(
  "jaro_winkler",
  "(one text, other text, weight float8) returns float8",
  `declare
    a text[] := string_to_array(one, null);
    b text[] := string_to_array(other, null);
    reach int := greatest(greatest(length(one), length(other)) / 2 - 1, 0);
    taken bool[]; matched text[] := '{}';
    count float8; swapped int := 0; k int := 0; jaro float8;
  begin
    for i in 1 .. length(one) loop
      for j in greatest(1, i - reach) .. least(length(other), i + reach) loop
        continue when taken[j] or a[i] <> b[j];
        taken[j] := true; matched := matched || a[i];
        exit;
      end loop;
    end loop;
    count := cardinality(matched);
    if count = 0 then return 0; end if;
    for j in 1 .. length(other) loop
      if taken[j] then k := k + 1; swapped := swapped + (matched[k] <> b[j])::int; end if;
    end loop;
    jaro := (count / length(one) + count / length(other) + (count - swapped / 2) / count) / 3;
    k := 0;
    while jaro > 0.7 and k < 4 and a[k + 1] = b[k + 1] loop k := k + 1; end loop;
    return jaro + k * weight * (1 - jaro);
  end`
);
var SOUNDEX_DIGITS = strict(
  "soundex",
  "(text, bool) returns text",
  `select rpad(replace(substr(regexp_replace(
      case when $2 then '0' else left(codes, 1) end || replace(substr(codes, 2), '7', ''), '(.)\\1+', '\\1', 'g'), 2), '0', ''), 3, '0')
    from translate(upper(regexp_replace($1, '[^A-Za-z]', 'a', 'g')), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '01230127022455012623017202') codes`
);
var SOUNDEX = strict(
  "soundex",
  "(text, bool) returns text",
  `select case when t = '' then '' else left(t, 1) || ${SOUNDEX_DIGITS}(t, $2) end from regexp_replace($1, '[^A-Za-z]', '', 'g') t`
);
function twelveHour(least) {
  const { pattern, steps } = numeral("h", least, 2, [1, 12]);
  return { pattern, steps: steps.map((step) => `${step} twelve := true;`) };
}
var hour12 = (model, least = 1) => ({ model, spelling: twelveHour(least) });
var ELEMENTS2 = {
  year: { model: "YYYY", spelling: numeral("y", 1, 4) },
  month: { model: "MM", spelling: numeral("mo") },
  day: { model: "DD", spelling: numeral("d") },
  dayOfYear: { model: "DDD", spelling: numeral("doy", 1, 3) },
  hour: { model: "HH24", spelling: numeral("h") },
  hour12: hour12("HH12"),
  minute: { model: "MI", spelling: numeral("mi") },
  second: { model: "SS", spelling: numeral("s") },
  meridiem: { model: "AM", spelling: meridiem() },
  shortMonth: { model: "Mon", spelling: MONTH.short },
  fullMonth: { model: "FMMonth", spelling: MONTH.full },
  shortWeekday: { model: "Dy", spelling: WEEKDAY.short },
  fullWeekday: { model: "FMDay", spelling: WEEKDAY.full }
};
function fractionDigits(count, spelling = fraction()) {
  return { template: `rpad(to_char($1, 'US'), ${count}, '0')`, spelling };
}
var FRACTION_IN_THREES = "regexp_replace(to_char($1, '.US'), '([.]000)?000$', '')";
function untranslatedElement(written2) {
  throw new import_sql_errors_shared.UnsupportedSql(`The date format element \`${written2}\` is not translated.`);
}
function printed(value, elements, zone2) {
  const needsOffset = elements.some(({ template }) => template?.includes("$2"));
  const values = [wallOf(value, zone2), ...needsOffset ? [offsetOf(value, zone2)] : []];
  const pieces = [];
  let model = "";
  const endModel = () => {
    pieces.push(`to_char($1, $${values.push((0, import_dialects_rules_coercion_shared.text)(model || '""'))})`);
    model = "";
  };
  for (const element of elements) {
    if (element.template === void 0) {
      model += element.model ? `${element.model}""` : `"${element.literal?.replace(/["\\]/g, "\\$&") ?? ""}"`;
      continue;
    }
    if (model) endModel();
    pieces.push(`(${element.template})::text`);
  }
  if (model || !pieces.some((piece) => piece.includes("$1"))) endModel();
  return sql("text", pieces.join(" || "), ...values);
}
function spellingOf2(elements, space, margin = "") {
  const pieces = elements.map(({ literal: literal2, spelling, model }) => {
    if (literal2 === void 0) return spelling ?? untranslatedReading(model);
    return space === void 0 ? exactly(literal2) : exactly(literal2).replace(/\s+/g, space);
  });
  return sequence(margin, ...pieces, margin);
}
function untranslatedReading(model) {
  throw new import_sql_errors_shared.UnsupportedSql(
    `Reading a date with ${model ? `the element \`${model}\`` : "this format"} is not translated.`
  );
}
