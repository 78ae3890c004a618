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
var __toCommonJS = (mod2) => __copyProps(__defProp({}, "__esModule", { value: true }), mod2);
var stdin_exports = {};
__export(stdin_exports, {
  Decimal: () => Decimal2,
  PyDate: () => PyDate,
  PyDateTime: () => PyDateTime,
  dataFunctions: () => dataFunctions,
  dateFromPostgres: () => dateFromPostgres,
  dateTimeFromPostgres: () => dateTimeFromPostgres,
  dumpYaml: () => dumpYaml,
  lineOf: () => lineOf,
  parseJson: () => parseJson,
  parseYaml: () => parseYaml,
  pythonModules: () => pythonModules,
  timeDeltaFromPostgres: () => timeDeltaFromPostgres,
  utcDateTime: () => utcDateTime
});
module.exports = stdin_exports;
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_node_crypto = require("node:crypto");
var import_node_vm = require("node:vm");
var NOT_RESOLVED = /* @__PURE__ */ Symbol("NOT_RESOLVED");
function defineScalarTag(tagName, options) {
  return {
    tagName,
    nodeKind: "scalar",
    implicit: options.implicit ?? false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    implicitFirstChars: options.implicitFirstChars ?? null,
    resolve: options.resolve,
    checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
    identify: options.identify,
    represent: options.represent ?? ((data) => String(data)),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineSequenceTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "sequence",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addItem: options.addItem,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineMappingTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "mapping",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addPair: options.addPair,
    has: options.has,
    keys: options.keys,
    get: options.get,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
  resolve: (source) => source,
  identify: (data) => typeof data === "string"
});
var NULL_VALUES$1 = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES$1.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: ["n"],
  resolve: (source, isExplicit) => {
    if (source === "null" || isExplicit && source === "") return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var NULL_VALUES = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var TRUE_VALUES$2 = [
  "true",
  "True",
  "TRUE"
];
var FALSE_VALUES$2 = [
  "false",
  "False",
  "FALSE"
];
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "t",
    "T",
    "f",
    "F"
  ],
  resolve: (source) => {
    if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: ["t", "f"],
  resolve: (source) => {
    if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES = [
  "true",
  "True",
  "TRUE",
  "y",
  "Y",
  "yes",
  "Yes",
  "YES",
  "on",
  "On",
  "ON"
];
var FALSE_VALUES = [
  "false",
  "False",
  "FALSE",
  "n",
  "N",
  "no",
  "No",
  "NO",
  "off",
  "Off",
  "OFF"
];
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "y",
    "Y",
    "n",
    "N",
    "t",
    "T",
    "f",
    "F",
    "o",
    "O"
  ],
  resolve: (source) => {
    if (TRUE_VALUES.indexOf(source) !== -1) return true;
    if (FALSE_VALUES.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
  let value = source;
  let sign2 = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign2 = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign2 * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign2 * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign2 * parseInt(value.slice(2), 16);
  return sign2 * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$2(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger$2,
  checkPattern: checkYamlInteger$2,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
  let value = source;
  let sign2 = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign2 = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign2 * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign2 * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign2 * parseInt(value.slice(2), 16);
  return sign2 * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$1(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlInteger$1,
  checkPattern: checkYamlInteger$1,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
  let value = source.replace(/_/g, "");
  let sign2 = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign2 = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign2 * parseInt(value.slice(2), 2);
  if (value.startsWith("0x")) return sign2 * parseInt(value.slice(2), 16);
  if (value.includes(":")) {
    let result = 0;
    for (const part of value.split(":")) result = result * 60 + Number(part);
    return sign2 * result;
  }
  if (value !== "0" && value[0] === "0") return sign2 * parseInt(value, 8);
  return sign2 * parseInt(value, 10);
}
function checkYamlInteger(source) {
  return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
  if (!checkYamlInteger(source)) return NOT_RESOLVED;
  const result = parseYamlInteger(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger,
  checkPattern: checkYamlInteger,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
  return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
  if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
  let value = source.toLowerCase();
  const sign2 = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign2 === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  const result = sign2 * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat$2,
  checkPattern: checkYamlFloat$2,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$2
});
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
  return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
    let value = source.toLowerCase();
    const sign2 = value[0] === "-" ? -1 : 1;
    if ("+-".includes(value[0])) value = value.slice(1);
    if (value === ".inf") return sign2 === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    if (value === ".nan") return NaN;
    const result2 = sign2 * parseFloat(value);
    return Number.isFinite(result2) ? result2 : NOT_RESOLVED;
  }
  if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
  const result = Number(source);
  if (Number.isFinite(result)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlFloat$1,
  checkPattern: checkYamlFloat$1,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$1
});
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
  return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
  if (!checkYamlFloat(source)) return NOT_RESOLVED;
  let value = source.toLowerCase().replace(/_/g, "");
  const sign2 = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign2 === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  let result = 0;
  if (value.includes(":")) {
    for (const part of value.split(":")) result = result * 60 + Number(part);
    result *= sign2;
  } else result = sign2 * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat,
  checkPattern: checkYamlFloat,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat
});
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
  implicit: true,
  implicitFirstChars: ["<"],
  resolve: (source, isExplicit) => {
    if (source === "<<" || isExplicit && source === "") return "<<";
    return NOT_RESOLVED;
  },
  identify: () => false
});
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
  const input = source.replace(/\s/g, "");
  if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
  const binary2 = atob(input);
  const result = new Uint8Array(binary2.length);
  for (let index = 0; index < binary2.length; index++) result[index] = binary2.charCodeAt(index);
  return result;
}
function representYamlBinary(object) {
  let binary2 = "";
  for (let index = 0; index < object.length; index++) binary2 += String.fromCharCode(object[index]);
  return btoa(binary2);
}
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
  resolve: resolveYamlBinary,
  identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
  represent: representYamlBinary
});
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
  const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
  date.setUTCFullYear(year, month, day);
  return date;
}
function checkYamlTimestamp(source) {
  return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
  let match = YAML_DATE_REGEXP.exec(source);
  if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
  if (match === null) return NOT_RESOLVED;
  const year = +match[1];
  const month = +match[2] - 1;
  const day = +match[3];
  if (!match[4]) {
    const date2 = makeUtcDate(year, month, day);
    if (date2.getUTCFullYear() !== year || date2.getUTCMonth() !== month || date2.getUTCDate() !== day) return NOT_RESOLVED;
    return date2;
  }
  const hour = +match[4];
  const minute = +match[5];
  const second = +match[6];
  let fraction = 0;
  if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
  if (match[7]) {
    let value = match[7].slice(0, 3);
    while (value.length < 3) value += "0";
    fraction = +value;
  }
  const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
  if (match[9]) {
    const offsetHour = +match[10];
    const offsetMinute = +(match[11] || 0);
    if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
    const offset = (offsetHour * 60 + offsetMinute) * 6e4;
    date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
  }
  return date;
}
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
  implicit: true,
  implicitFirstChars: [..."0123456789"],
  resolve: resolveYamlTimestamp,
  checkPattern: checkYamlTimestamp,
  identify: (object) => {
    if (!(object instanceof Date)) return false;
    const year = object.getUTCFullYear();
    return year >= 0 && year <= 9999;
  },
  represent: (object) => object.toISOString()
});
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
  create: () => [],
  addItem: (container, item) => {
    container.push(item);
  },
  identify: Array.isArray
});
function isPlainObject(data) {
  if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || prototype === Object.prototype;
}
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
  create: () => ({
    list: [],
    seen: /* @__PURE__ */ new Set()
  }),
  addItem: (carrier, item) => {
    let key;
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve an ordered map item";
      key = item.keys().next().value;
    } else if (isPlainObject(item)) {
      const itemKeys = Object.keys(item);
      if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
      key = itemKeys[0];
    } else return "cannot resolve an ordered map item";
    if (carrier.seen.has(key)) return "duplicate key in ordered map";
    carrier.seen.add(key);
    carrier.list.push(item);
    return "";
  },
  finalize: (carrier) => carrier.list,
  identify: () => false
});
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
  create: () => [],
  addItem: (container, item) => {
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve a pairs item";
      container.push(item.entries().next().value);
      return "";
    }
    if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
    const object = item;
    const keys = Object.keys(object);
    if (keys.length !== 1) return "cannot resolve a pairs item";
    container.push([keys[0], object[keys[0]]]);
    return "";
  },
  identify: () => false
});
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value) => {
    if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
    const normalizedKey = String(key);
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value;
    return "";
  },
  has: (container, key) => {
    if (key !== null && typeof key === "object") return false;
    return Object.prototype.hasOwnProperty.call(container, String(key));
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
  create: () => /* @__PURE__ */ new Set(),
  identify: (data) => data instanceof Set,
  represent: (data) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of data) map.set(key, null);
    return map;
  },
  addPair: (container, key, value) => {
    if (value !== null) return "cannot resolve a set item";
    container.add(key);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: () => null
});
function createTagDefinitionMap() {
  return {
    scalar: /* @__PURE__ */ Object.create(null),
    sequence: /* @__PURE__ */ Object.create(null),
    mapping: /* @__PURE__ */ Object.create(null)
  };
}
function createTagDefinitionListMap() {
  return {
    scalar: [],
    sequence: [],
    mapping: []
  };
}
function compileTags(tags) {
  const result = [];
  for (const tag2 of tags) {
    let index = result.length;
    for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
      const previous = result[previousIndex];
      if (previous.nodeKind === tag2.nodeKind && previous.tagName === tag2.tagName && previous.matchByTagPrefix === tag2.matchByTagPrefix) {
        index = previousIndex;
        break;
      }
    }
    result[index] = tag2;
  }
  return result;
}
var Schema = class Schema2 {
  tags;
  /** @internal */
  implicitScalarTags;
  /**
  * Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
  * the resolvers that may match that key, in schema order; a key absent from
  * the map uses
  * {@link Schema.implicitScalarAnyFirstChar}
  * (resolvers that declared no first-char constraint, so they apply to any
  * first character).
  */
  implicitScalarByFirstChar;
  implicitScalarAnyFirstChar;
  /**
  * The default scalar tag (`!!str`), resolved once so the composer's fallback
  * for unresolved plain scalars avoids a keyed lookup per scalar.
  *
  * @internal
  */
  defaultScalarTag;
  /**
  * The default container tags (`!!seq` / `!!map`), used by the dumper: when a
  * value is identified by its default tag, the tag is implicit and not
  * printed. Undefined if the schema does not define them (then such values
  * can't be dumped).
  *
  * @internal
  */
  defaultSequenceTag;
  /** @internal */
  defaultMappingTag;
  exact;
  prefix;
  constructor(tags) {
    const compiledTags = compileTags(tags);
    const implicitScalarTags = [];
    const exact2 = createTagDefinitionMap();
    const prefix = createTagDefinitionListMap();
    for (const tag2 of compiledTags) {
      if (tag2.nodeKind === "scalar" && tag2.implicit) {
        if (tag2.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
        implicitScalarTags.push(tag2);
      }
      switch (tag2.nodeKind) {
        case "scalar":
          if (tag2.matchByTagPrefix) prefix.scalar.push(tag2);
          else exact2.scalar[tag2.tagName] = tag2;
          break;
        case "sequence":
          if (tag2.matchByTagPrefix) prefix.sequence.push(tag2);
          else exact2.sequence[tag2.tagName] = tag2;
          break;
        case "mapping":
          if (tag2.matchByTagPrefix) prefix.mapping.push(tag2);
          else exact2.mapping[tag2.tagName] = tag2;
      }
    }
    const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag2) => tag2.implicitFirstChars === null);
    const keys = /* @__PURE__ */ new Set();
    for (const tag2 of implicitScalarTags) if (tag2.implicitFirstChars !== null) for (const key of tag2.implicitFirstChars) keys.add(key);
    const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
    for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag2) => tag2.implicitFirstChars === null || tag2.implicitFirstChars.indexOf(key) !== -1));
    const defaultScalarTag = exact2.scalar["tag:yaml.org,2002:str"];
    if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
    this.tags = compiledTags;
    this.implicitScalarTags = implicitScalarTags;
    this.implicitScalarByFirstChar = implicitScalarByFirstChar;
    this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
    this.defaultScalarTag = defaultScalarTag;
    this.defaultSequenceTag = exact2.sequence["tag:yaml.org,2002:seq"];
    this.defaultMappingTag = exact2.mapping["tag:yaml.org,2002:map"];
    this.exact = exact2;
    this.prefix = prefix;
  }
  /** @internal */
  lookupScalarTag(tagName) {
    const exactTag = this.exact.scalar[tagName];
    if (exactTag) return exactTag;
    for (const tag2 of this.prefix.scalar) if (tagName.startsWith(tag2.tagName)) return tag2;
  }
  /** @internal */
  lookupSequenceTag(tagName) {
    const exactTag = this.exact.sequence[tagName];
    if (exactTag) return exactTag;
    for (const tag2 of this.prefix.sequence) if (tagName.startsWith(tag2.tagName)) return tag2;
  }
  /** @internal */
  lookupMappingTag(tagName) {
    const exactTag = this.exact.mapping[tagName];
    if (exactTag) return exactTag;
    for (const tag2 of this.prefix.mapping) if (tagName.startsWith(tag2.tagName)) return tag2;
  }
  /** @internal */
  resolveImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag3 of candidates) {
      const value = tag3.resolve(source, false, tag3.tagName);
      if (value !== NOT_RESOLVED) return {
        value,
        tag: tag3
      };
    }
    const tag2 = this.defaultScalarTag;
    return {
      value: tag2.resolve(source, false, tag2.tagName),
      tag: tag2
    };
  }
  /** @internal */
  checkImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag2 of candidates) if (tag2.checkPattern(source)) return tag2;
    return this.defaultScalarTag;
  }
  /**
  * Creates a new schema with the specified tags added. If a tag already
  * exists, it is replaced by the specified tag.
  *
  * @example
  *
  * ```javascript
  * import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
  *
  * const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
  * ```
  */
  withTags(...tags) {
    let flatTags = [];
    for (const tag2 of tags) flatTags = flatTags.concat(tag2);
    return new Schema2([...this.tags, ...flatTags]);
  }
};
var FAILSAFE_SCHEMA = new Schema([
  strTag,
  seqTag,
  mapTag
]);
var JSON_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullJsonTag,
  boolJsonTag,
  intJsonTag,
  floatJsonTag
]);
var CORE_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullCoreTag,
  boolCoreTag,
  intCoreTag,
  floatCoreTag
]);
var YAML11_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullYaml11Tag,
  boolYaml11Tag,
  intYaml11Tag,
  floatYaml11Tag,
  timestampTag,
  mergeTag,
  binaryTag,
  omapTag,
  pairsTag,
  setTag
]);
var DUMP_SCHEMA = YAML11_SCHEMA.withTags({
  ...intYaml11Tag,
  checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}, {
  ...floatYaml11Tag,
  checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
});
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => /* @__PURE__ */ new Map(),
  addPair: (container, key, value) => {
    container.set(key, value);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: (container, key) => container.get(key),
  identify: (data) => data instanceof Map || isPlainObject(data),
  represent: (data) => {
    if (data instanceof Map) return data;
    const map = /* @__PURE__ */ new Map();
    const obj = data;
    for (const key of Object.keys(obj)) map.set(key, obj[key]);
    return map;
  }
});
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
  if (Array.isArray(key)) {
    let result = "";
    for (let index = 0; index < key.length; index++) {
      if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
      let item = key[index];
      if (Array.isArray(item)) return null;
      if (index > 0) result += ",";
      const remaining = MAX_SEQ_KEY_LENGTH - result.length;
      if (item === null || item === void 0) item = "";
      else if (typeof item === "object") {
        const cls = Object.prototype.toString.call(item);
        if (cls === "[object Object]") item = "[object Object]";
        else if (cls === "[object Uint8Array]") item = "[Binary]";
      }
      const part = String(item);
      if (part.length > remaining) return result + part.slice(0, remaining) + "...";
      result += part;
    }
    return result;
  }
  if (typeof key === "object" && key !== null) {
    const cls = Object.prototype.toString.call(key);
    if (cls === "[object Object]") return "[object Object]";
    if (cls === "[object Uint8Array]") return null;
  }
  return String(key);
}
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value) => {
    const normalizedKey = normalizeKey(key);
    if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value;
    return "";
  },
  has: (container, key) => {
    const normalizedKey = normalizeKey(key);
    return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var DEFAULT_SNIPPET_OPTIONS = {
  maxLength: 79,
  indent: 1,
  linesBefore: 3,
  linesAfter: 2
};
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
  let head = "";
  let tail = "";
  const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
  if (position - lineStart > maxHalfLength) {
    head = " ... ";
    lineStart = position - maxHalfLength + head.length;
  }
  if (lineEnd - position > maxHalfLength) {
    tail = " ...";
    lineEnd = position + maxHalfLength - tail.length;
  }
  return {
    str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
    pos: position - lineStart + head.length
  };
}
function padStart(string, max2) {
  return " ".repeat(Math.max(max2 - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
  if (!mark.buffer) return null;
  const opts = {
    ...DEFAULT_SNIPPET_OPTIONS,
    ...options
  };
  const re = /\r?\n|\r|\0/g;
  const lineStarts = [0];
  const lineEnds = [];
  let match;
  let foundLineNo = -1;
  while (match = re.exec(mark.buffer)) {
    lineEnds.push(match.index);
    lineStarts.push(match.index + match[0].length);
    if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
  }
  if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
  let result = "";
  const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
  const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
  for (let i = 1; i <= opts.linesBefore; i++) {
    if (foundLineNo - i < 0) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
    result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line2.str}
${result}`;
  }
  const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
  result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}
`;
  result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^
`;
  for (let i = 1; i <= opts.linesAfter; i++) {
    if (foundLineNo + i >= lineEnds.length) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
    result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line2.str}
`;
  }
  return result.replace(/\n$/, "");
}
function formatError(exception, compact) {
  let where = "";
  if (!exception.mark) return exception.reason;
  if (exception.mark.name) where += `in "${exception.mark.name}" `;
  where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
  if (!compact && exception.mark.snippet) where += `

${exception.mark.snippet}`;
  return `${exception.reason} ${where}`;
}
var YAMLException = class YAMLException2 extends Error {
  reason;
  mark;
  /**
  * Optional `mark` contains source snippet data. Usually, use
  * {@link YAMLException.throwAt} instead of passing it directly.
  */
  constructor(reason, mark) {
    super();
    this.name = "YAMLException";
    this.reason = reason;
    this.mark = mark;
    this.message = formatError(this, false);
    if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
  }
  /**
  * Returns the formatted error, omitting the source snippet in compact mode.
  */
  toString(compact) {
    return `${this.name}: ${formatError(this, compact)}`;
  }
  /**
  * Builds a YAMLException with a source snippet and throws it. `source` is
  * the raw input text; `position` is an offset into it.
  */
  static throwAt(source, position, message, filename = "") {
    let line = 0;
    let lineStart = 0;
    for (let index = 0; index < position; index++) {
      const ch = source.charCodeAt(index);
      if (ch === 10) {
        line++;
        lineStart = index + 1;
      } else if (ch === 13) {
        line++;
        if (source.charCodeAt(index + 1) === 10) index++;
        lineStart = index + 1;
      }
    }
    const mark = {
      name: filename,
      buffer: source,
      position,
      line,
      column: position - lineStart
    };
    mark.snippet = makeSnippet(mark);
    throw new YAMLException2(message, mark);
  }
};
var EVENT_ID = {
  DOCUMENT: 1,
  SEQUENCE: 2,
  MAPPING: 3,
  SCALAR: 4,
  ALIAS: 5,
  POP: 6
};
var SCALAR_STYLE = {
  PLAIN: 1,
  SINGLE_QUOTED: 2,
  DOUBLE_QUOTED: 3,
  LITERAL_BLOCK: 4,
  FOLDED_BLOCK: 5
};
var COLLECTION_STYLE = {
  BLOCK: 1,
  FLOW: 2
};
var CHOMPING_MODE = {
  CLIP: 1,
  STRIP: 2,
  KEEP: 3
};
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
  switch (c) {
    case 48:
      return "\0";
    case 97:
      return "\x07";
    case 98:
      return "\b";
    case 116:
      return "	";
    case 9:
      return "	";
    case 110:
      return "\n";
    case 118:
      return "\v";
    case 102:
      return "\f";
    case 114:
      return "\r";
    case 101:
      return "\x1B";
    case 32:
      return " ";
    case 34:
      return '"';
    case 47:
      return "/";
    case 92:
      return "\\";
    case 78:
      return "\x85";
    case 95:
      return "\xA0";
    case 76:
      return "\u2028";
    case 80:
      return "\u2029";
    default:
      return "";
  }
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
  simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
  simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
  if (c <= 65535) return String.fromCharCode(c);
  return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
  if (c >= 48 && c <= 57) return c - 48;
  return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  return 8;
}
function skipFoldedBreaks(input, position, end) {
  let breaks = 0;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10) {
      breaks++;
      position++;
    } else if (ch === 13) {
      breaks++;
      position++;
      if (input.charCodeAt(position) === 10) position++;
    } else if (ch === 32 || ch === 9) position++;
    else break;
  }
  return {
    position,
    breaks
  };
}
function foldedBreaks(count2) {
  if (count2 === 1) return " ";
  return "\n".repeat(count2 - 1);
}
function getPlainValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold2 = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold2.breaks);
      position = captureStart = captureEnd = fold2.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 39) {
      result += input.slice(captureStart, position) + "'";
      position += 2;
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold2 = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold2.breaks);
      position = captureStart = captureEnd = fold2.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 92) {
      result += input.slice(captureStart, position);
      position++;
      const escaped2 = input.charCodeAt(position);
      if (escaped2 === 10 || escaped2 === 13) {
        const fold2 = skipFoldedBreaks(input, position, end);
        result += "\n".repeat(fold2.breaks - 1);
        position = fold2.position;
      } else if (escaped2 < 256 && simpleEscapeCheck[escaped2]) {
        result += simpleEscapeMap[escaped2];
        position++;
      } else {
        let hexLength = escapedHexLen$1(escaped2);
        let hexResult = 0;
        for (; hexLength > 0; hexLength--) {
          position++;
          const digit = fromHexCode$1(input.charCodeAt(position));
          hexResult = (hexResult << 4) + digit;
        }
        result += charFromCodepoint(hexResult);
        position++;
      }
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold2 = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold2.breaks);
      position = captureStart = captureEnd = fold2.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
  const textIndent = indent < 0 ? 0 : indent;
  const region = input.slice(start, end).replace(/\r\n?/g, "\n");
  const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
  let result = "";
  let didReadContent = false;
  let emptyLines = 0;
  let atMoreIndented = false;
  for (const line of lines) {
    let column = 0;
    while (column < textIndent && line.charCodeAt(column) === 32) column++;
    if (indent < 0 || column >= line.length) {
      emptyLines++;
      continue;
    }
    const content = line.slice(textIndent);
    const first = content.charCodeAt(0);
    if (folded) {
      if (first === 32 || first === 9) {
        atMoreIndented = true;
        result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
      } else if (atMoreIndented) {
        atMoreIndented = false;
        result += "\n".repeat(emptyLines + 1);
      } else if (emptyLines === 0) {
        if (didReadContent) result += " ";
      } else result += "\n".repeat(emptyLines);
    } else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
    result += content;
    didReadContent = true;
    emptyLines = 0;
  }
  if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
  else if (chomping !== CHOMPING_MODE.STRIP) {
    if (didReadContent) result += "\n";
  }
  return result;
}
function getScalarValue(input, scalar) {
  if (scalar.valueStart === NO_RANGE$3) return "";
  const { valueStart, valueEnd } = scalar;
  if (scalar.fast) return input.slice(valueStart, valueEnd);
  switch (scalar.style) {
    case SCALAR_STYLE.SINGLE_QUOTED:
      return getSingleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.DOUBLE_QUOTED:
      return getDoubleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.LITERAL_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
    case SCALAR_STYLE.FOLDED_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
    default:
      return getPlainValue(input, valueStart, valueEnd);
  }
}
var DEFAULT_TAG_HANDLERS = Object.assign(/* @__PURE__ */ Object.create(null), {
  "!": "!",
  "!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
  filename: "",
  schema: CORE_SCHEMA,
  json: false,
  maxTotalMergeKeys: 1e4,
  maxAliases: -1
};
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
  filename: "",
  maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
  state.events.push({
    type: EVENT_ID.DOCUMENT,
    explicitStart,
    explicitEnd,
    directives: state.directives
  });
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.SEQUENCE,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.MAPPING,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function insertFlowPairMappingEvent(state, snapshot) {
  state.events.splice(snapshot.eventsLength, 0, {
    type: EVENT_ID.MAPPING,
    start: snapshot.position,
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1,
    style: COLLECTION_STYLE.FLOW
  });
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
  state.events.push({
    type: EVENT_ID.SCALAR,
    valueStart,
    valueEnd,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style,
    chomping,
    indent,
    fast
  });
}
function addAliasEvent(state, anchorStart, anchorEnd) {
  state.events.push({
    type: EVENT_ID.ALIAS,
    anchorStart,
    anchorEnd
  });
}
function addPopEvent(state) {
  state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
  addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
  return {
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1
  };
}
function snapshotState(state) {
  return {
    position: state.position,
    line: state.line,
    lineStart: state.lineStart,
    lineIndent: state.lineIndent,
    firstTabInLine: state.firstTabInLine,
    eventsLength: state.events.length
  };
}
function restoreState(state, snapshot) {
  state.position = snapshot.position;
  state.line = snapshot.line;
  state.lineStart = snapshot.lineStart;
  state.lineIndent = snapshot.lineIndent;
  state.firstTabInLine = snapshot.firstTabInLine;
  state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
  YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
  return c === 10 || c === 13;
}
function isWhiteSpace(c) {
  return c === 9 || c === 32;
}
function isWsOrEol(c) {
  return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
  return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
  return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
  return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
  if (c >= 48 && c <= 57) return c - 48;
  const lc = c | 32;
  if (lc >= 97 && lc <= 102) return lc - 97 + 10;
  return -1;
}
function escapedHexLen(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  if (c === 85) return 8;
  return 0;
}
function isSimpleEscape(c) {
  return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
  if (state.input.charCodeAt(state.position) === 10) state.position++;
  else {
    state.position++;
    if (state.input.charCodeAt(state.position) === 10) state.position++;
  }
  state.line++;
  state.lineStart = state.position;
  state.lineIndent = 0;
  state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
  let lineBreaks = 0;
  let ch = state.input.charCodeAt(state.position);
  let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
  while (ch !== 0) {
    while (isWhiteSpace(ch)) {
      hasSeparation = true;
      if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
      ch = state.input.charCodeAt(++state.position);
    }
    if (allowComments && hasSeparation && ch === 35) do
      ch = state.input.charCodeAt(++state.position);
    while (!isEol(ch) && ch !== 0);
    if (!isEol(ch)) break;
    consumeLineBreak(state);
    lineBreaks++;
    hasSeparation = true;
    ch = state.input.charCodeAt(state.position);
    while (ch === 32) {
      state.lineIndent++;
      ch = state.input.charCodeAt(++state.position);
    }
  }
  return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
  const ch = state.input.charCodeAt(position);
  if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
    const following = state.input.charCodeAt(position + 3);
    return following === 0 || isWsOrEol(following);
  }
  return false;
}
function skipByteOrderMark(state) {
  if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
    state.position++;
    state.lineStart = state.position;
  }
}
function testDocumentBoundary(state) {
  if (state.position !== state.lineStart) return false;
  if (testDocumentSeparator(state)) return true;
  if (state.input.charCodeAt(state.position) !== 65279) return false;
  const snapshot = snapshotState(state);
  skipByteOrderMark(state);
  skipSeparationSpace(state, true);
  const ch = state.input.charCodeAt(state.position);
  const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
  restoreState(state, snapshot);
  return result;
}
function skipUntilLineEnd(state) {
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
  const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
  if (match !== null) {
    state.position = start + match.index + match[0].length - 1;
    throwError(state, "the stream contains non-printable characters");
  }
}
function readTagProperty(state, props, inFlow) {
  if (state.input.charCodeAt(state.position) !== 33) return false;
  if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
  const start = state.position;
  let isVerbatim = false;
  let isNamed = false;
  let tagHandle = "!";
  let ch = state.input.charCodeAt(++state.position);
  if (ch === 60) {
    isVerbatim = true;
    ch = state.input.charCodeAt(++state.position);
  } else if (ch === 33) {
    isNamed = true;
    tagHandle = "!!";
    ch = state.input.charCodeAt(++state.position);
  }
  let suffixStart = state.position;
  let tagName;
  if (isVerbatim) {
    while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
    if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
    tagName = state.input.slice(suffixStart, state.position);
    state.position++;
  } else {
    while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
      if (ch === 33) {
        if (!isNamed) {
          tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
          if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
          isNamed = true;
          suffixStart = state.position + 1;
        } else throwError(state, "tag suffix cannot contain exclamation marks");
      }
      ch = state.input.charCodeAt(++state.position);
    }
    tagName = state.input.slice(suffixStart, state.position);
    if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
  }
  if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
  if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
  props.tagStart = start;
  props.tagEnd = state.position;
  return true;
}
function readAnchorProperty(state, props) {
  if (state.input.charCodeAt(state.position) !== 38) return false;
  if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
  props.anchorStart = start;
  props.anchorEnd = state.position;
  return true;
}
function readAlias(state, props) {
  if (state.input.charCodeAt(state.position) !== 42) return false;
  if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
  addAliasEvent(state, start, state.position);
  return true;
}
function readFlowScalarBreak(state, nodeIndent) {
  skipSeparationSpace(state, false);
  if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 39) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 39) {
      if (state.input.charCodeAt(state.position + 1) === 39) {
        simple = false;
        state.position += 2;
        continue;
      }
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 34) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 34) {
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (ch === 92) {
      simple = false;
      const escapeStart = state.position;
      const escaped2 = state.input.charCodeAt(++state.position);
      if (isEol(escaped2)) readFlowScalarBreak(state, nodeIndent);
      else if (isSimpleEscape(escaped2)) state.position++;
      else {
        let hexLength = escapedHexLen(escaped2);
        let codePoint = 0;
        if (hexLength === 0) throwError(state, "unknown escape sequence");
        while (hexLength-- > 0) {
          state.position++;
          const digit = fromHexCode(state.input.charCodeAt(state.position));
          if (digit < 0) throwError(state, "expected hexadecimal character");
          codePoint = codePoint * 16 + digit;
        }
        if (codePoint > 1114111) {
          state.position = escapeStart;
          throwError(state, "expected a valid Unicode code point");
        }
        state.position++;
      }
    } else if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  let chomping = CHOMPING_MODE.CLIP;
  let indent = -1;
  let detectedIndent = false;
  if (ch !== 124 && ch !== 62) return false;
  const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    const current = state.input.charCodeAt(state.position);
    const digit = fromDecimalCode(current);
    if (current === 43 || current === 45) {
      if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
      chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
      state.position++;
    } else if (digit >= 0) {
      if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
      if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
      indent = parentIndent + digit - 1;
      detectedIndent = true;
      state.position++;
    } else break;
  }
  let hadWhitespace = false;
  while (isWhiteSpace(state.input.charCodeAt(state.position))) {
    hadWhitespace = true;
    state.position++;
  }
  if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
  let contentIndent = detectedIndent ? indent : -1;
  let maxLeadingIndent = 0;
  const valueStart = state.position;
  let valueEnd = state.position;
  while (state.input.charCodeAt(state.position) !== 0) {
    const linePosition = state.position;
    let column = 0;
    while (state.input.charCodeAt(linePosition + column) === 32) column++;
    const first = state.input.charCodeAt(linePosition + column);
    if (first === 0) {
      if (contentIndent >= 0) {
        if (column > contentIndent) valueEnd = linePosition + column;
      } else if (column > 0) valueEnd = linePosition + column;
      break;
    }
    if (testDocumentBoundary(state)) break;
    if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
    if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
      if (first === 9 && column < parentIndent) {
        state.position = linePosition + column;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (column >= parentIndent && column < maxLeadingIndent) {
        state.position = linePosition + column;
        throwError(state, "bad indentation of a mapping entry");
      }
    }
    if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
    const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
    if (first !== 0 && !isEol(first) && column < requiredIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    skipUntilLineEnd(state);
    valueEnd = state.position;
    if (isEol(state.input.charCodeAt(state.position))) {
      consumeLineBreak(state);
      valueEnd = state.position;
    }
  }
  checkPrintable(state, valueStart, valueEnd);
  addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
  return true;
}
function canStartPlainScalar(state, nodeContext) {
  const ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
  if (ch === 63 || ch === 45) {
    const following = state.input.charCodeAt(state.position + 1);
    if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
  }
  return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
  if (!canStartPlainScalar(state, nodeContext)) return false;
  const start = state.position;
  let end = state.position;
  let ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  let multiline = false;
  while (ch !== 0) {
    if (testDocumentBoundary(state)) break;
    if (ch === 58) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
    } else if (ch === 35) {
      if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
    } else if (inFlow && isFlowIndicator(ch)) break;
    else if (isEol(ch)) {
      const savedPosition = state.position;
      const savedLine = state.line;
      const savedLineStart = state.lineStart;
      const savedLineIndent = state.lineIndent;
      skipSeparationSpace(state, false);
      if (state.lineIndent >= nodeIndent) {
        multiline = true;
        ch = state.input.charCodeAt(state.position);
        continue;
      }
      state.position = savedPosition;
      state.line = savedLine;
      state.lineStart = savedLineStart;
      state.lineIndent = savedLineIndent;
      break;
    }
    if (!isWhiteSpace(ch)) end = state.position + 1;
    ch = state.input.charCodeAt(++state.position);
  }
  if (end === start) return false;
  checkPrintable(state, start, end);
  addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
  return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
  const startLine = state.line;
  skipSeparationSpace(state, true);
  if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  const isMapping = ch === 123;
  const start = state.position;
  let readNext = true;
  if (ch !== 91 && ch !== 123) return false;
  const terminator = isMapping ? 125 : 93;
  if (isMapping) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    skipFlowSeparationSpace(state, nodeIndent);
    let ch2 = state.input.charCodeAt(state.position);
    if (ch2 === terminator) {
      state.position++;
      addPopEvent(state);
      return true;
    } else if (!readNext) throwError(state, "missed comma between flow collection entries");
    else if (ch2 === 44) throwError(state, "expected the node content, but found ','");
    let isPair = false;
    let isExplicitPair = false;
    if (ch2 === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
      isPair = isExplicitPair = true;
      state.position += 1;
      skipFlowSeparationSpace(state, nodeIndent);
    }
    const entryLine = state.line;
    const entryStart = snapshotState(state);
    const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
    skipFlowSeparationSpace(state, nodeIndent);
    ch2 = state.input.charCodeAt(state.position);
    if ((isMapping || isExplicitPair || state.line === entryLine) && ch2 === 58) {
      isPair = true;
      state.position++;
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping) {
        insertFlowPairMappingEvent(state, entryStart);
        if (!keyWasRead) addEmptyScalarEvent(state);
      } else if (!keyWasRead) addEmptyScalarEvent(state);
      if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping) addPopEvent(state);
    } else if (isMapping && isPair) {
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
    } else if (isMapping) addEmptyScalarEvent(state);
    else if (isPair) {
      insertFlowPairMappingEvent(state, entryStart);
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
      addPopEvent(state);
    }
    ch2 = state.input.charCodeAt(state.position);
    if (ch2 === 44) {
      readNext = true;
      state.position++;
    } else readNext = false;
  }
  throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
  if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
  addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
  while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
    if (state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const entryLine = state.line;
    state.position++;
    const hadBreak = skipSeparationSpace(state, true) > 0;
    if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
    if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
    else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
    skipSeparationSpace(state, true);
    if (state.lineIndent < nodeIndent || state.position >= state.length) break;
    if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
    if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
  }
  addPopEvent(state);
  return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
  let atExplicitKey = false;
  let detected = false;
  let mappingOpened = false;
  let pendingExplicitKey = false;
  if (state.firstTabInLine !== -1) return false;
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0) {
    if (!atExplicitKey && state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const following = state.input.charCodeAt(state.position + 1);
    const entryLine = state.line;
    if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
      if (!mappingOpened) {
        addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
        mappingOpened = true;
      }
      if (ch === 63) {
        if (atExplicitKey) addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = true;
      } else if (atExplicitKey) atExplicitKey = false;
      else {
        addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = false;
      }
      state.position += 1;
      pendingExplicitKey = true;
    } else {
      if (atExplicitKey) {
        addEmptyScalarEvent(state);
        atExplicitKey = false;
      }
      const beforeKey = snapshotState(state);
      if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
      if (state.line === entryLine) {
        ch = state.input.charCodeAt(state.position);
        while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
        if (ch === 58) {
          ch = state.input.charCodeAt(++state.position);
          if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
          if (!mappingOpened) {
            state.events.splice(beforeKey.eventsLength, 0, {
              type: EVENT_ID.MAPPING,
              start: beforeKey.position,
              anchorStart: props.anchorStart,
              anchorEnd: props.anchorEnd,
              tagStart: props.tagStart,
              tagEnd: props.tagEnd,
              style: COLLECTION_STYLE.BLOCK
            });
            mappingOpened = true;
          }
          detected = true;
          atExplicitKey = false;
          pendingExplicitKey = false;
        } else if (detected) throwError(state, "expected ':' after a mapping key");
        else {
          if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
            restoreState(state, beforeKey);
            return false;
          }
          return true;
        }
      } else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
      else {
        if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
          restoreState(state, beforeKey);
          return false;
        }
        return true;
      }
    }
    if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
    if (!atExplicitKey) {
      if (pendingExplicitKey) {
        addEmptyScalarEvent(state);
        pendingExplicitKey = false;
      }
    }
    skipSeparationSpace(state, true);
    ch = state.input.charCodeAt(state.position);
    if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
    else if (state.lineIndent < nodeIndent) break;
  }
  if (!detected) return false;
  if (atExplicitKey) addEmptyScalarEvent(state);
  if (mappingOpened) addPopEvent(state);
  return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
  if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
  state.depth++;
  let indentStatus = 1;
  let atNewLine = false;
  let hasContent = false;
  let propertyStart = null;
  const props = emptyProperties();
  let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
  let allowBlockCollections = allowBlockScalars;
  const allowBlockStyles = allowBlockScalars;
  if (allowToSeek && skipSeparationSpace(state, true)) {
    atNewLine = true;
    if (state.lineIndent > parentIndent) indentStatus = 1;
    else if (state.lineIndent === parentIndent) indentStatus = 0;
    else indentStatus = -1;
  }
  if (indentStatus === 1) while (true) {
    const ch = state.input.charCodeAt(state.position);
    if (ch !== 33 && ch !== 38) break;
    if (atNewLine && indentStatus !== 1) break;
    if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
      const fallbackState = snapshotState(state);
      const flowIndent = parentIndent + 1;
      if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
        state.depth--;
        return true;
      }
      restoreState(state, fallbackState);
    }
    if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
    const propertyState = snapshotState(state);
    if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
    if (propertyStart === null) propertyStart = propertyState;
    if (skipSeparationSpace(state, true)) {
      atNewLine = true;
      allowBlockCollections = allowBlockStyles;
      if (state.lineIndent > parentIndent) indentStatus = 1;
      else if (state.lineIndent === parentIndent) indentStatus = 0;
      else indentStatus = -1;
    } else allowBlockCollections = false;
  }
  if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
  if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
    const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
    const blockIndent = state.position - state.lineStart;
    if (indentStatus === 1) {
      if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
      else {
        const ch = state.input.charCodeAt(state.position);
        if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
          const fallbackState = snapshotState(state);
          const propertyIndent = propertyStart.position - propertyStart.lineStart;
          restoreState(state, propertyStart);
          if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
          else restoreState(state, fallbackState);
        }
        if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
      }
    } else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
  }
  allowBlockScalars = allowBlockScalars && !hasContent;
  if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
    addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
    hasContent = true;
  }
  state.depth--;
  return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
  if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
  state.position++;
  const nameStart = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
  const name = state.input.slice(nameStart, state.position);
  const args = [];
  if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
  while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
    while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
    if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
    const start = state.position;
    while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
    args.push(state.input.slice(start, state.position));
  }
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  if (name === "YAML") {
    if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
    if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
    const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
    if (match === null) throwError(state, "ill-formed argument of the YAML directive");
    if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
    state.directives.push({
      kind: "yaml",
      version: args[0]
    });
  } else if (name === "TAG") {
    if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
    const [handle, prefix] = args;
    if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
    if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
    if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
    state.tagHandlers[handle] = prefix;
    state.directives.push({
      kind: "tag",
      handle,
      prefix
    });
  }
  return true;
}
function readDocument(state) {
  state.directives = [];
  state.tagHandlers = /* @__PURE__ */ Object.create(null);
  let hasDirectives = false;
  skipSeparationSpace(state, true);
  while (readDirective(state)) {
    hasDirectives = true;
    skipSeparationSpace(state, true);
  }
  let explicitStart = false;
  let explicitEnd = false;
  let allowCompact = true;
  if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
    explicitStart = true;
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    allowCompact = state.line > markerLine;
  } else if (hasDirectives) throwError(state, "directives end mark is expected");
  const documentEventIndex = state.events.length;
  if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    return;
  }
  addDocumentEvent(state, explicitStart, false);
  if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
  skipSeparationSpace(state, true);
  if (state.position === state.lineStart && testDocumentSeparator(state)) {
    explicitEnd = state.input.charCodeAt(state.position) === 46;
    if (explicitEnd) {
      const markerLine = state.line;
      state.position += 3;
      skipSeparationSpace(state, true);
      if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    }
  }
  const documentEvent = state.events[documentEventIndex];
  if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
  addPopEvent(state);
  if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
  const nullpos = input.indexOf("\0");
  if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", options?.filename);
  const state = {
    ...DEFAULT_PARSER_OPTIONS,
    ...options,
    input: [input, "\0"].join(""),
    length: input.length,
    position: 0,
    line: 0,
    lineStart: 0,
    lineIndent: 0,
    firstTabInLine: -1,
    depth: 0,
    directives: [],
    tagHandlers: /* @__PURE__ */ Object.create(null),
    events: []
  };
  while (state.position < state.length) {
    skipByteOrderMark(state);
    skipSeparationSpace(state, true);
    if (state.position >= state.length) break;
    const documentStart = state.position;
    readDocument(state);
    if (state.position === documentStart)
      throwError(state, "can not read a document");
  }
  return state.events;
}
var DEFAULT_LOAD_OPTIONS = {
  ...DEFAULT_PARSER_OPTIONS,
  ...DEFAULT_CONSTRUCTOR_OPTIONS
};
function hasBit(mask, bit) {
  return (mask & 1 << bit) !== 0;
}
var DEFAULT_SCALAR_STYLE_RULES = {
  applyQuoteFlowKeysOption,
  doubleQuoteForInvisibles,
  doubleQuoteWhitespaceOnly,
  applyForceQuotesOption,
  tryLongOrMultilineAsBlock,
  forbidRootBlockScalarWithIndentIndicator,
  quoteInvalidPlain,
  fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
  if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
  return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
  if (!layout.presenterOptions.quoteFlowKeys) return;
  if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
  layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
  if (!layout.presenterOptions.forceQuotes) return;
  if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
  if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
  layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
  if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
  const value = layout.node.value;
  const multiline = value.indexOf("\n") !== -1;
  if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
    if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
    return;
  }
  const w = layout.presenterOptions.lineWidth;
  if (w === -1) {
    if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
    return;
  }
  const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
  let position = 0;
  let shouldFold = false;
  while (position <= value.length) {
    let lineEnd = value.length;
    const nextLineBreak = value.indexOf("\n", position);
    if (nextLineBreak !== -1) lineEnd = nextLineBreak;
    const line = value.slice(position, lineEnd);
    if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
    if (nextLineBreak === -1) break;
    position = nextLineBreak + 1;
  }
  if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
  else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
  if (layout.parent !== null) return;
  if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
  if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
  if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
var SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
var SRC_B_CHAR = "[\\n\\r]";
var SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
var SRC_S_WHITE = "[ \\t]";
var SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
var SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
var SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
var SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
var SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
var SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
var SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
var SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
var SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
var SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
var SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
var SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
var NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
var NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
var NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
var NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
var NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
var NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
var BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
var DEFAULT_PRESENTER_OPTIONS = {
  indent: 2,
  seqNoIndent: false,
  seqInlineFirst: true,
  lineWidth: 80,
  flowBracketPadding: false,
  flowSkipCommaSpace: false,
  flowSkipColonSpace: false,
  quoteFlowKeys: false,
  quoteStyle: "single",
  forceQuotes: false,
  scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
  tagBeforeAnchor: false
};
var DEFAULT_DUMP_OPTIONS = {
  ...DEFAULT_PRESENTER_OPTIONS,
  schema: DUMP_SCHEMA,
  skipInvalid: false,
  noRefs: false,
  flowLevel: -1,
  sortKeys: false,
  transform: () => {
  }
};
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
var EVENT_MAPPING = EVENT_ID.MAPPING;
var EVENT_SCALAR = EVENT_ID.SCALAR;
var EVENT_ALIAS = EVENT_ID.ALIAS;
var EVENT_POP = EVENT_ID.POP;
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;
var InvalidValue = class extends import_chunk_NBHXOLBO.TemplateError {
};
function badArgument(what, expected, value) {
  if (value instanceof import_chunk_NBHXOLBO.Undefined) return value.error();
  return new import_chunk_NBHXOLBO.TemplateError(`${what} must be ${expected}, not ${(0, import_chunk_NBHXOLBO.typeName)(value ?? null)}.`);
}
function textArgument(value, what) {
  const text = (0, import_chunk_NBHXOLBO.plain)(value ?? null);
  if (typeof text !== "string") throw badArgument(what, "a string", value);
  return text;
}
function intArgument(value, what, fallback) {
  if (value === void 0 && fallback !== void 0) return fallback;
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") return Number(value);
  throw badArgument(what, "an integer", value);
}
function memberOf(members2, self, name) {
  const member = Object.hasOwn(members2, name) ? members2[name] : void 0;
  if (member === void 0 || typeof member === "function") return member?.(self);
  return (0, import_chunk_NBHXOLBO.builtin)(name, member[0], (...args) => member[1](self, ...args));
}
function sizeArgument(value, what) {
  const size = intArgument(value, what);
  if (size < 0) throw new InvalidValue(`${what} must not be negative.`);
  return size;
}
function immediate(result) {
  if (!(result instanceof Promise)) return result;
  result.catch(() => {
  });
  throw new import_chunk_NBHXOLBO.TemplateError("A macro that queries the database cannot be passed to this function. Call it in a loop.");
}
function standardLayout(original) {
  const text = original.replace(/\r\n?/g, "\n");
  let result = "";
  let copied = 0;
  let owner = -1;
  let scalarBelow = Number.POSITIVE_INFINITY;
  const insertSpace = (at) => {
    result += `${text.slice(copied, at)} `;
    copied = at;
  };
  for (let start = 0; start < text.length; ) {
    let position = start;
    const take = (pattern) => {
      pattern.lastIndex = position;
      const found = pattern.test(text);
      if (found) position = pattern.lastIndex;
      return found;
    };
    take(INDENT);
    if (position - start <= scalarBelow && !take(NOTHING)) {
      scalarBelow = Number.POSITIVE_INFINITY;
      for (let column = position - start; ; column = position - start) {
        if (take(ALIAS_KEY)) insertSpace(position);
        if (!take(DASH) && !take(KEY)) break;
        owner = column;
      }
      take(PROPERTIES);
      const isBlock2 = take(BLOCK_HEADER);
      if (isBlock2 && text.charAt(position) === "#") insertSpace(position);
      if (isBlock2) scalarBelow = owner;
      else if (/["'[{]/.test(text.charAt(position))) {
        const flow = indentFlow(text, position, Math.min(owner + 1, MAX_INDENT));
        result += text.slice(copied, position) + flow.text;
        copied = position = flow.end;
      } else if (!take(NOTHING)) scalarBelow = owner;
    }
    start = text.indexOf("\n", position) + 1 || text.length;
  }
  return result + text.slice(copied);
}
var MAX_INDENT = 48;
var INDENT = / */y;
var NOTHING = /[ \t]*(?=#|\n|$)|---(?=\s|$)/y;
var DASH = /[-?:](?:[ \t]+|(?=\n|$))/y;
var ALIAS_KEY = /\*[\w-]+(?=:\s)/y;
var BLOCK_HEADER = /[|>][-+\d]{0,2}/y;
var PROPERTIES = /(?:[&!]\S*[ \t]*){0,2}/y;
var KEY = /(?:[&!]\S* +){0,2}(?:"(?:[^"\\\n]|\\.){0,1024}" *|'(?:[^'\n]|''){0,1024}' *|[^\s"'[{#|>&!](?:[^\n#]|(?<=\S)#){0,1024}?):(?:[ \t]+|(?=\n|$))/y;
var FLOW_TOKEN = /\s+|#.*|[&!*][^\s,[\]{}]*|[,:[\]{}"']|[^\n,:[\]{}#]+/y;
function indentFlow(text, start, indent) {
  let result = "";
  let position = start;
  let depth = 0;
  let inPlain = false;
  do {
    FLOW_TOKEN.lastIndex = position;
    let token = FLOW_TOKEN.exec(text)?.[0] ?? "";
    const first = token.charAt(0);
    if (!inPlain && /["']/.test(first)) token = text.slice(position, closingQuote(text, position) + 1);
    else if (first === "#" && inPlain && /\S/.test(text.charAt(position - 1))) token = first;
    const isLoneDash = !inPlain && token === "-" && /[,\]}]/.test(text.charAt(position + 1));
    position += token.length;
    if (/[[{]/.test(first)) depth++;
    if (/[\]}]/.test(first)) depth--;
    if (first === ":") inPlain &&= /\S/.test(text.charAt(position));
    else if (/[,[\]{}]/.test(first)) inPlain = false;
    else inPlain ||= /[^\s#&!*"']/.test(first);
    result += isLoneDash ? "'-'" : token.replaceAll("\n", `
${" ".repeat(indent)}`);
    if (!inPlain && text.charAt(position) === "#") result += " ";
  } while (depth > 0 && position < text.length);
  return { text: result, end: position };
}
function closingQuote(text, start) {
  const quote = text[start];
  let position = start + 1;
  for (; position < text.length; position++) {
    const isEscape = quote === '"' ? text[position] === "\\" : text.startsWith("''", position);
    if (isEscape) position++;
    else if (text[position] === quote) break;
  }
  return position;
}
var MIDNIGHT = { hour: 0, minute: 0, second: 0, microsecond: 0 };
var DEFAULT_DATE = { year: 1900, month: 1, day: 1 };
var SECOND = 1000000n;
var DAY = 86400n * SECOND;
var EPOCH_ORDINAL = 719163;
var MILLISECONDS_PER_DAY = 864e5;
function floorDivide(dividend, divisor) {
  const isInexactNegative = dividend % divisor !== 0n && dividend < 0n !== divisor < 0n;
  return dividend / divisor - (isInexactNegative ? 1n : 0n);
}
function pad(value, width = 2) {
  return String(value).padStart(width, "0");
}
function fractionToMicros(digits = "") {
  return Number(digits.slice(0, 6).padEnd(6, "0"));
}
function checkRange(name, value, lowest, highest) {
  if (value >= lowest && value <= highest) return;
  throw new InvalidValue(`The ${name} must be from ${lowest} to ${highest}, not ${value}.`);
}
function checkDate({ year, month, day }) {
  checkRange("year", year, 1, 9999);
  checkRange("month", month, 1, 12);
  if (day >= 1 && day <= 28) return;
  checkRange("day", day, 1, dateAt(daysOf({ year, month: month + 1, day: 0 })).day);
}
function checkTime({ hour, minute, second, microsecond }) {
  checkRange("hour", hour, 0, 23);
  checkRange("minute", minute, 0, 59);
  checkRange("second", second, 0, 59);
  checkRange("microsecond", microsecond, 0, 999999);
}
function daysOf({ year, month, day }) {
  return (/* @__PURE__ */ new Date(0)).setUTCFullYear(year, month - 1, day) / MILLISECONDS_PER_DAY;
}
function dateAt(days) {
  const date = new Date(days * MILLISECONDS_PER_DAY);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}
function microsOf(fields) {
  const seconds = daysOf(fields) * 86400 + fields.hour * 3600 + fields.minute * 60 + fields.second;
  return BigInt(seconds) * SECOND + BigInt(fields.microsecond);
}
function fieldsAt(micros) {
  const days = floorDivide(micros, DAY);
  return { ...dateAt(Number(days)), ...timeAt(Number(micros - days * DAY)) };
}
function timeAt(microsOfDay) {
  const seconds = Math.floor(microsOfDay / 1e6);
  const hour = Math.floor(seconds / 3600);
  return { hour, minute: Math.floor(seconds / 60) % 60, second: seconds % 60, microsecond: microsOfDay % 1e6 };
}
function weekday(date) {
  return (daysOf(date) + EPOCH_ORDINAL + 6) % 7;
}
function dayOfYear(date) {
  return daysOf(date) - daysOf({ year: date.year, month: 1, day: 0 });
}
function isoWeek(date) {
  const thursday = dateAt(daysOf(date) - weekday(date) + 3);
  return { year: thursday.year, week: Math.ceil(dayOfYear(thursday) / 7) };
}
function fromIsoWeek(year, week, isoWeekday) {
  checkRange("week", week, 1, isoWeek({ year, month: 12, day: 28 }).week);
  checkRange("weekday", isoWeekday, 1, 7);
  const inFirstWeek = { year, month: 1, day: 4 };
  return dateAt(daysOf(inFirstWeek) - weekday(inFirstWeek) + (week - 1) * 7 + isoWeekday - 1);
}
function dateText({ year, month, day }) {
  return `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
}
var TEXT_LENGTHS = new Map(Object.entries({ hours: 2, minutes: 5, seconds: 8, milliseconds: 12, microseconds: 15 }));
function timeText({ hour, minute, second, microsecond }, timespec = "auto") {
  const length = timespec === "auto" ? microsecond ? 15 : 8 : TEXT_LENGTHS.get(timespec);
  if (!length) throw new InvalidValue(`The timespec must be auto or one of ${[...TEXT_LENGTHS.keys()].join(", ")}.`);
  return `${pad(hour)}:${pad(minute)}:${pad(second)}.${pad(microsecond, 6)}`.slice(0, length);
}
function offsetText(seconds, separator = ":") {
  if (seconds === void 0) return "";
  const size = Math.abs(seconds);
  const text = timeText(timeAt(size * 1e6), size % 60 ? "seconds" : "minutes");
  return (seconds < 0 ? "-" : "+") + text.replaceAll(":", separator);
}
var MONTHS = "January February March April May June July August September October November December".split(
  " "
);
var WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
var SHORTHANDS = {
  c: "%a %b %e %H:%M:%S %Y",
  D: "%m/%d/%y",
  F: "%Y-%m-%d",
  h: "%b",
  r: "%I:%M:%S %p",
  R: "%H:%M",
  T: "%H:%M:%S",
  x: "%m/%d/%y",
  X: "%H:%M:%S"
};
var DIRECTIVES = {
  a: (date) => WEEKDAYS[weekday(date)]?.slice(0, 3) ?? "",
  A: (date) => WEEKDAYS[weekday(date)] ?? "",
  b: ({ month }) => MONTHS[month - 1]?.slice(0, 3) ?? "",
  B: ({ month }) => MONTHS[month - 1] ?? "",
  C: ({ year }) => [Math.floor(year / 100), 1],
  d: ({ day }) => [day, 2],
  e: ({ day }) => [day, 2, " "],
  f: ({ microsecond }) => pad(microsecond, 6),
  g: (date) => [isoWeek(date).year % 100, 2],
  G: (date) => [isoWeek(date).year, 1],
  H: ({ hour }) => [hour, 2],
  I: ({ hour }) => [hour % 12 || 12, 2],
  j: (date) => [dayOfYear(date), 3],
  k: ({ hour }) => [hour, 2, " "],
  l: ({ hour }) => [hour % 12 || 12, 2, " "],
  m: ({ month }) => [month, 2],
  M: ({ minute }) => [minute, 2],
  n: () => "\n",
  p: ({ hour }) => hour < 12 ? "AM" : "PM",
  P: ({ hour }) => hour < 12 ? "am" : "pm",
  s: (fields) => String(microsOf({ ...fields, microsecond: 0 }) / SECOND),
  S: ({ second }) => [second, 2],
  t: () => "	",
  u: (date) => [weekday(date) + 1, 1],
  U: (date) => [Math.floor((dayOfYear(date) + 6 - (weekday(date) + 1) % 7) / 7), 2],
  V: (date) => [isoWeek(date).week, 2],
  w: (date) => [(weekday(date) + 1) % 7, 1],
  W: (date) => [Math.floor((dayOfYear(date) + 6 - weekday(date)) / 7), 2],
  y: ({ year }) => [year % 100, 2],
  Y: ({ year }) => [year, 1],
  z: (_, zone) => offsetText(zone?.offset, ""),
  Z: (_, zone) => zone?.abbreviation ?? "",
  "%": () => "%"
};
var FILLERS = { "-": "", _: " ", 0: "0" };
function strftime(format, fields, zone) {
  return (0, import_chunk_NBHXOLBO.replaceEach)(format, /%[-_0^]?\d{0,2}[A-Za-z%]/g, (directive) => {
    const [, flag = "", width, letter = ""] = /%([-_0^]?)(\d*)(.)/.exec(directive) ?? [];
    const shorthand = SHORTHANDS[letter];
    const piece = shorthand ? strftime(shorthand, fields, zone) : DIRECTIVES[letter]?.(fields, zone) ?? directive;
    if (typeof piece === "string") return (flag === "^" ? piece.toUpperCase() : piece).padStart(Number(width));
    return String(piece[0]).padStart(Math.max(piece[1], Number(width)), FILLERS[flag] ?? piece[2] ?? "0");
  });
}
var MAX_DAYS = 999999999;
var UNITS = {
  days: DAY,
  seconds: SECOND,
  microseconds: 1n,
  milliseconds: 1000n,
  minutes: 60n * SECOND,
  hours: 3600n * SECOND,
  weeks: 7n * DAY
};
function ratioOf(value) {
  const number = (0, import_chunk_NBHXOLBO.numeric)(value);
  if (typeof number !== "number") return number === void 0 ? void 0 : [number, 1n];
  if (!Number.isFinite(number)) throw new import_chunk_NBHXOLBO.TemplateError("A length of time must be a finite number.");
  return (0, import_chunk_NBHXOLBO.fractionOf)(number);
}
function nonZero(divisor) {
  if (divisor === 0n) throw new import_chunk_NBHXOLBO.TemplateError("Division by zero.");
  return divisor;
}
function rounded(dividend, divisor) {
  return divisor < 0n ? (0, import_chunk_NBHXOLBO.roundFraction)(-dividend, -divisor) : (0, import_chunk_NBHXOLBO.roundFraction)(dividend, nonZero(divisor));
}
var TimeDelta = class _TimeDelta extends import_chunk_NBHXOLBO.PyObject {
  constructor(micros) {
    super();
    this.micros = micros;
    this.days = Number(floorDivide(micros, DAY));
    if (Math.abs(this.days) > MAX_DAYS) throw new import_chunk_NBHXOLBO.TemplateError(`A timedelta holds at most ${MAX_DAYS} days.`);
  }
  micros;
  typeName = "timedelta";
  days;
  /** `amounts` are in the order of `UNITS`. */
  static of(amounts) {
    let [sum2, scale] = [0n, 1n];
    for (const [index, [name, unit]] of Object.entries(UNITS).entries()) {
      const amount = amounts[index];
      const ratio = ratioOf(amount === void 0 ? 0 : amount);
      if (!ratio) throw badArgument(`The ${name} of a timedelta`, "a number", amount);
      [sum2, scale] = [sum2 * ratio[1] + ratio[0] * unit * scale, scale * ratio[1]];
    }
    return new _TimeDelta(rounded(sum2, scale));
  }
  static ofSeconds(seconds) {
    return new _TimeDelta(BigInt(seconds) * SECOND);
  }
  get microsOfDay() {
    return Number(this.micros - BigInt(this.days) * DAY);
  }
  get totalSeconds() {
    return Number(this.micros) / 1e6;
  }
  attribute(name) {
    return memberOf(MEMBERS, this, name);
  }
  binary(operator, other, reflected) {
    const { micros } = this;
    if (other instanceof _TimeDelta) return reflected ? void 0 : withDelta(operator, micros, other.micros);
    const ratio = ratioOf(other);
    if (ratio && operator === "*") return new _TimeDelta(rounded(micros * ratio[0], ratio[1]));
    if (!ratio || reflected) return void 0;
    if (operator === "/") return new _TimeDelta(rounded(micros * ratio[1], ratio[0]));
    const isFloorDivision = operator === "//" && !(other instanceof import_chunk_NBHXOLBO.Float);
    return isFloorDivision ? new _TimeDelta(floorDivide(micros, nonZero(ratio[0]))) : void 0;
  }
  unary(operator) {
    return operator === "-" || operator === "abs" && this.micros < 0n ? new _TimeDelta(-this.micros) : this;
  }
  compare(other) {
    return other instanceof _TimeDelta ? Number(this.micros - other.micros) : void 0;
  }
  equals(other) {
    return this.compare(other) === 0;
  }
  hashKey() {
    return `timedelta ${this.micros}`;
  }
  truthy() {
    return this.micros !== 0n;
  }
  toStr() {
    const time = timeText(timeAt(this.microsOfDay)).replace(/^0/, "");
    return this.days === 0 ? time : `${this.days} ${Math.abs(this.days) === 1 ? "day" : "days"}, ${time}`;
  }
  toRepr() {
    const parts = ["days", "seconds", "microseconds"].map((name) => `${name}=${this.attribute(name)}`);
    return `datetime.timedelta(${parts.filter((part) => !part.endsWith("=0")).join(", ") || 0})`;
  }
};
function withDelta(operator, left, right) {
  if (operator === "+") return new TimeDelta(left + right);
  if (operator === "-") return new TimeDelta(left - right);
  if (operator === "/") return new import_chunk_NBHXOLBO.Float(Number(left) / Number(nonZero(right)));
  if (operator === "//") return (0, import_chunk_NBHXOLBO.normalizeInt)(floorDivide(left, nonZero(right)));
  return operator === "%" ? new TimeDelta(left - floorDivide(left, nonZero(right)) * right) : void 0;
}
var MEMBERS = {
  days: (delta) => delta.days,
  seconds: (delta) => Math.floor(delta.microsOfDay / 1e6),
  microseconds: (delta) => delta.microsOfDay % 1e6,
  total_seconds: [[], (delta) => new import_chunk_NBHXOLBO.Float(delta.totalSeconds)]
};
var Zone = class extends import_chunk_NBHXOLBO.PyObject {
  /** The tzinfo that holds at a moment, given in microseconds since 1970. */
  at(_utcMicros) {
    return this;
  }
};
function zoneArgument(value) {
  if (value === void 0 || value === null || value instanceof Zone) return value ?? null;
  throw badArgument("A time zone", "none or a value of modules.pytz.timezone()", value);
}
function deltaOrNone(seconds) {
  return typeof seconds === "number" ? TimeDelta.ofSeconds(seconds) : null;
}
function offsetMembers(parameters, zoneOf) {
  return {
    utcoffset: [parameters, (self, moment) => deltaOrNone(zoneOf(self, moment)?.offset)],
    dst: [parameters, (self, moment) => deltaOrNone(zoneOf(self, moment)?.saving)],
    tzname: [parameters, (self, moment) => zoneOf(self, moment)?.abbreviation ?? null]
  };
}
var FixedZone = class _FixedZone extends Zone {
  constructor(offset) {
    super();
    this.offset = offset;
    this.abbreviation = offset === 0 ? "UTC" : `UTC${offsetText(offset)}`;
  }
  offset;
  typeName = "timezone";
  saving = null;
  abbreviation;
  attribute(name) {
    return memberOf(
      offsetMembers(["dt"], (zone) => zone),
      this,
      name
    );
  }
  equals(other) {
    return other instanceof _FixedZone && other.offset === this.offset;
  }
  hashKey() {
    return `timezone ${this.offset}`;
  }
  toStr() {
    return this.abbreviation;
  }
  toRepr() {
    if (this.offset === 0) return "datetime.timezone.utc";
    return `datetime.timezone(${TimeDelta.ofSeconds(this.offset).toRepr()})`;
  }
};
var DATE_FIELDS = ["year", "month", "day"];
var TIME_FIELDS = ["hour", "minute", "second", "microsecond"];
var Moment = class _Moment extends import_chunk_NBHXOLBO.PyObject {
  constructor(fields, zone) {
    super();
    this.fields = fields;
    this.zone = zone;
    checkDate(fields);
    checkTime(fields);
  }
  fields;
  zone;
  /** Microseconds since 1970. The local time zone is UTC, wherever the run is. */
  get utcMicros() {
    return microsOf(this.fields) - BigInt(this.zone?.offset ?? 0) * SECOND;
  }
  isLike(other) {
    return other instanceof _Moment && other.typeName === this.typeName;
  }
  since(other) {
    if (!this.zone === !other.zone) return this.utcMicros - other.utcMicros;
    throw new import_chunk_NBHXOLBO.TemplateError("One of these times has a time zone and the other has none. Use replace(tzinfo=...).");
  }
  compare(other) {
    return this.isLike(other) ? Number(this.since(other)) : void 0;
  }
  equals(other) {
    return this.isLike(other) && other.hashKey() === this.hashKey();
  }
  hashKey() {
    return `${this.typeName} ${!this.zone} ${this.utcMicros}`;
  }
  format(spec) {
    return spec === "" ? this.toStr() : strftime(spec, this.fields, this.zone);
  }
  reprOf(names) {
    const { second, microsecond } = this.fields;
    const hidden = microsecond ? [] : ["microsecond", second ? "" : "second"];
    const parts = names.filter((name) => !hidden.includes(name)).map((name) => this.fields[name]);
    return `datetime.${this.typeName}(${parts.join(", ")}${this.zone ? `, tzinfo=${this.zone.toRepr()}` : ""})`;
  }
};
var PyDate = class _PyDate extends Moment {
  typeName = "date";
  constructor(date) {
    super({ ...date, ...MIDNIGHT }, null);
  }
  attribute(name) {
    return memberOf(DATE_MEMBERS, this, name);
  }
  binary(operator, other, reflected) {
    if (operator === "-" && !reflected && other instanceof _PyDate) return new TimeDelta(this.since(other));
    const sign2 = other instanceof TimeDelta && shiftSign(operator, reflected);
    return sign2 ? new _PyDate(dateAt(daysOf(this.fields) + sign2 * other.days)) : void 0;
  }
  toStr() {
    return dateText(this.fields);
  }
  toRepr() {
    return this.reprOf(DATE_FIELDS);
  }
};
var PyTime = class extends Moment {
  typeName = "time";
  constructor(time, zone = null) {
    super({ ...time, ...DEFAULT_DATE }, zone);
  }
  attribute(name) {
    return memberOf(TIME_MEMBERS, this, name);
  }
  toStr() {
    return clockText(this);
  }
  toRepr() {
    return this.reprOf(TIME_FIELDS);
  }
};
var PyDateTime = class _PyDateTime extends Moment {
  typeName = "datetime";
  /** The moment as the clocks of `zone` show it, or without a zone as UTC. */
  static at(utcMicros, zone) {
    const current = zone?.at(utcMicros) ?? null;
    return new _PyDateTime(fieldsAt(utcMicros + BigInt(current?.offset ?? 0) * SECOND), current);
  }
  attribute(name) {
    return memberOf(DATETIME_MEMBERS, this, name);
  }
  binary(operator, other, reflected) {
    if (operator === "-" && !reflected && other instanceof _PyDateTime) return new TimeDelta(this.since(other));
    const sign2 = other instanceof TimeDelta && shiftSign(operator, reflected);
    return sign2 ? new _PyDateTime(fieldsAt(microsOf(this.fields) + BigInt(sign2) * other.micros), this.zone) : void 0;
  }
  toStr() {
    return `${dateText(this.fields)} ${clockText(this)}`;
  }
  toRepr() {
    return this.reprOf([...DATE_FIELDS, ...TIME_FIELDS]);
  }
};
function shiftSign(operator, reflected) {
  return operator === "+" ? 1 : operator === "-" && !reflected ? -1 : 0;
}
function clockText({ fields, zone }, timespec = "auto") {
  return timeText(fields, textArgument(timespec, "timespec")) + offsetText(zone?.offset);
}
var NamedTuple = class extends import_chunk_NBHXOLBO.Tuple {
  constructor(title, named) {
    super(Object.values(named));
    this.title = title;
    this.named = named;
  }
  title;
  named;
  attribute(name) {
    return Object.hasOwn(this.named, name) ? this.named[name] : void 0;
  }
  toRepr() {
    const parts = Object.entries(this.named).map(([name, value]) => `${name}=${value}`);
    return `${this.title}(${parts.join(", ")})`;
  }
};
function withFields(fields, names, values) {
  const given = names.map((name, index) => [name, intArgument(values[index], `The ${name}`, fields[name])]);
  return { ...fields, ...Object.fromEntries(given) };
}
function optional(names) {
  return names.map((name) => `${name}?`);
}
function fieldMembers(names) {
  return {
    ...Object.fromEntries(names.map((name) => [name, (self) => self.fields[name]])),
    strftime: [["format"], (self, format) => strftime(textArgument(format, "The format"), self.fields, self.zone)]
  };
}
function timetuple({ fields, zone }) {
  const saving = zone?.saving ?? null;
  return new NamedTuple("time.struct_time", {
    tm_year: fields.year,
    tm_mon: fields.month,
    tm_mday: fields.day,
    tm_hour: fields.hour,
    tm_min: fields.minute,
    tm_sec: fields.second,
    tm_wday: weekday(fields),
    tm_yday: dayOfYear(fields),
    tm_isdst: saving === null ? -1 : Number(saving !== 0)
  });
}
var DATE_MEMBERS = {
  ...fieldMembers(DATE_FIELDS),
  ctime: [[], (self) => self.format("%c")],
  isocalendar: [
    [],
    ({ fields }) => new NamedTuple("datetime.IsoCalendarDate", { ...isoWeek(fields), weekday: weekday(fields) + 1 })
  ],
  isoformat: [[], (self) => self.toStr()],
  isoweekday: [[], ({ fields }) => weekday(fields) + 1],
  replace: [optional(DATE_FIELDS), (self, ...values) => new PyDate(withFields(self.fields, DATE_FIELDS, values))],
  timetuple: [[], timetuple],
  toordinal: [[], ({ fields }) => daysOf(fields) + EPOCH_ORDINAL],
  weekday: [[], ({ fields }) => weekday(fields)]
};
function replacing(Type, names) {
  const replace = ({ fields, zone }, ...values) => {
    const given = values[names.length];
    return new Type(withFields(fields, names, values), given === void 0 ? zone : zoneArgument(given));
  };
  return { replace: [optional([...names, "tzinfo", "fold"]), replace] };
}
var TIME_MEMBERS = {
  ...fieldMembers(TIME_FIELDS),
  ...offsetMembers([], (self) => self.zone),
  ...replacing(PyTime, TIME_FIELDS),
  fold: () => 0,
  isoformat: [["timespec?"], clockText],
  tzinfo: (self) => self.zone
};
var DATETIME_MEMBERS = {
  ...DATE_MEMBERS,
  ...TIME_MEMBERS,
  ...replacing(PyDateTime, [...DATE_FIELDS, ...TIME_FIELDS]),
  astimezone: [["tz?"], (self, zone) => PyDateTime.at(self.utcMicros, zoneArgument(zone) ?? new FixedZone(0))],
  date: [[], ({ fields }) => new PyDate(fields)],
  isoformat: [
    ["sep?", "timespec?"],
    (self, separator = "T", timespec) => dateText(self.fields) + textArgument(separator, "sep") + clockText(self, timespec)
  ],
  time: [[], ({ fields }) => new PyTime(fields)],
  timestamp: [[], (self) => new import_chunk_NBHXOLBO.Float(Number(self.utcMicros) / 1e6)],
  timetz: [[], ({ fields, zone }) => new PyTime(fields, zone)]
};
var TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(Z|([-+])(\d\d?)(?::(\d\d))?))?)?$/;
var INT = /^[-+]?(?:0b[01_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*|0x[\da-fA-F_]+)$/;
var FLOAT = /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
var WORDS = new Map([
  ..."yes Yes YES true True TRUE on On ON no No NO false False FALSE off Off OFF".split(" ").map((word) => [word, "bool"]),
  ...["", "~", "null", "Null", "NULL"].map((word) => [word, "null"]),
  ["<<", "merge"],
  ["=", "value"]
]);
var MAX_NUMBER_LENGTH = 4300;
function implicitTag(text) {
  const first = text.charCodeAt(0);
  if (!(first >= 43 && first <= 57)) return text.length <= 5 && WORDS.get(text) || "str";
  if (text.length > MAX_NUMBER_LENGTH) return "str";
  if (INT.test(text)) return "int";
  if (FLOAT.test(text)) return "float";
  return text.length >= 10 && TIMESTAMP.test(text) ? "timestamp" : "str";
}
function scalarValue(tag2, text) {
  if (tag2 === "str") return text;
  if (tag2 === "null") return null;
  if (tag2 === "bool" && WORDS.get(text.toLowerCase()) === tag2) return /^(?:yes|true|on)$/i.test(text);
  if (tag2 === "int" && implicitTag(text) === tag2 && !/^[-+]?0[bx]_+$/.test(text)) return intValue(text);
  if (tag2 === "float") return floatValue(text);
  const timestamp = tag2 === "timestamp" && TIMESTAMP.exec(text);
  if (timestamp) return timestampValue(timestamp);
  throw new InvalidValue(`"${text}" cannot be read as !!${tag2}. Put it in quotes, without a tag.`);
}
function unsigned(text) {
  return text.replace(/^[-+]|_/g, "");
}
function intValue(text) {
  const parts = unsigned(text).replace(/^0(?=\d)/, "0o").split(":");
  const size = parts.reduce((sum2, part) => sum2 * 60n + BigInt(part), 0n);
  return (0, import_chunk_NBHXOLBO.normalizeInt)(text.startsWith("-") ? -size : size);
}
function floatValue(text) {
  if (/^\.nan$/i.test(text)) return new import_chunk_NBHXOLBO.Float(Number.NaN);
  const parts = unsigned(text).replace(/^\.inf$/i, "Infinity").split(":");
  const size = parts.reduce((sum2, part) => sum2 * 60 + Number(part), 0);
  if (Number.isNaN(size)) throw new InvalidValue(`"${text}" is not a number.`);
  return new import_chunk_NBHXOLBO.Float(text.startsWith("-") ? -size : size);
}
function timestampValue(match) {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = match.slice(1, 7).map(Number);
  if (match[4] === void 0) return new PyDate({ year, month, day });
  const [fraction, zone, sign2, hours = 0, minutes = 0] = match.slice(7);
  const offset = (sign2 === "-" ? -60 : 60) * (Number(hours) * 60 + Number(minutes));
  const fields = { year, month, day, hour, minute, second, microsecond: fractionToMicros(fraction) };
  return new PyDateTime(fields, zone ? new FixedZone(offset) : null);
}
var MAX_MEGABYTES = 8;
var MAX_NESTING = 100;
var MAX_ALIASED_VALUES = 2e6;
var CHARACTERS_PER_VALUE = 32;
var ALIAS_AS_KEY = /\s\*[\w-]+:\s/;
var linesOf = /* @__PURE__ */ new WeakMap();
function lineOf(container, key) {
  const lines = linesOf.get(container);
  if (!lines || key === void 0) return lines?.start;
  if (!lines.keys) return typeof key === "number" ? lines.items[key] : void 0;
  const lineIndex = lines.keys.length > 16 ? indexInLarge(lines, lines.keys, key) : lines.keys.lastIndexOf(key);
  return lines.items[lineIndex];
}
function indexInLarge(lines, keys, key) {
  lines.byKey ??= new import_chunk_NBHXOLBO.Dict(keys.map((name, index) => [name, index]));
  return Number(lines.byKey.get(key) ?? -1);
}
function parseYaml(text, file) {
  if (text.length > MAX_MEGABYTES * 2 ** 20) {
    throw new import_chunk_OGUEMIMN.UserError(`The YAML is larger than the limit of ${MAX_MEGABYTES} MB. Split it up.`, { file });
  }
  const options = { maxDepth: MAX_NESTING + 2 };
  let source = text;
  let events;
  try {
    try {
      if (ALIAS_AS_KEY.test(text)) source = standardLayout(text);
      events = parseEvents(source, options);
    } catch {
      source = standardLayout(text);
      events = parseEvents(source, options);
    }
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const location = { file, line: (error.mark?.line ?? 0) + 1 };
    throw error.reason.includes("maxDepth") ? tooDeep(location) : invalid(explain(error.reason), location);
  }
  (0, import_chunk_NBHXOLBO.spend)(events.length * 10);
  return new Builder(source, events, file).document();
}
function explain(reason) {
  return /indentation|multiline key/.test(reason) && !reason.includes("tab") ? `${reason}. Check the indentation here and just above, and quote any value that holds ": ".` : `${reason}.`;
}
function invalid(problem, location) {
  return new InvalidValue(`Invalid YAML: ${problem}`, location);
}
function tooDeep(location) {
  return new import_chunk_OGUEMIMN.UserError(`The YAML is nested deeper than the limit of ${MAX_NESTING} levels. Flatten it.`, location);
}
var Builder = class {
  constructor(source, events, file) {
    this.source = source;
    this.events = events;
    this.file = file;
    this.lineEnd = source.indexOf("\n");
  }
  source;
  events;
  file;
  /** Null while the anchored value is still being read. */
  anchors = /* @__PURE__ */ new Map();
  index = 1;
  line = 1;
  lineEnd;
  weight = 0;
  aliasedWeight = 0;
  deepest = 0;
  document() {
    const value = this.events.length > 0 ? this.node(0) : null;
    if (this.events.length <= this.index + 1) return value;
    this.index += 2;
    this.nextLine();
    throw this.invalid("the file holds a second document. Remove the --- or ... line before it.");
  }
  location() {
    return { file: this.file, line: this.line };
  }
  invalid(problem) {
    return invalid(problem, this.location());
  }
  /** The line of the coming event. Events come in the order of the text, so no line is counted twice. */
  nextLine() {
    const event = this.events[this.index];
    let offset = -1;
    if (event?.type === EVENT_ID.SCALAR) offset = event.valueStart - Number(isBlock(event));
    else if (event?.type === EVENT_ID.ALIAS) offset = event.anchorStart;
    else if (event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE) offset = event.start;
    while (this.lineEnd !== -1 && this.lineEnd < offset) {
      this.line++;
      this.lineEnd = this.source.indexOf("\n", this.lineEnd + 1);
    }
    return this.line;
  }
  node(depth) {
    this.nextLine();
    const event = this.events[this.index++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return null;
    if (event.type === EVENT_ID.ALIAS) return this.alias(event, depth);
    if (event.anchorStart === -1) return this.content(event, depth);
    const name = this.source.slice(event.anchorStart, event.anchorEnd);
    if (this.anchors.has(name)) throw this.invalid(`the anchor &${name} is defined twice. Rename one.`);
    this.anchors.set(name, null);
    const { weight, deepest } = this;
    this.deepest = depth;
    const value = this.content(event, depth);
    this.anchors.set(name, { value, weight: this.weight - weight, height: this.deepest - depth });
    this.reach(deepest);
    return value;
  }
  reach(depth) {
    if (depth > MAX_NESTING) throw tooDeep(this.location());
    if (depth > this.deepest) this.deepest = depth;
  }
  alias(event, depth) {
    const name = this.source.slice(event.anchorStart, event.anchorEnd);
    const anchor = this.anchors.get(name);
    if (anchor === null) throw this.invalid(`*${name} is used inside its own anchor.`);
    if (!anchor) throw this.invalid(`*${name} has no anchor &${name} above it. If it is text, put it in quotes.`);
    this.reach(depth + anchor.height);
    this.weight += anchor.weight;
    this.aliasedWeight += anchor.weight;
    if (this.aliasedWeight <= MAX_ALIASED_VALUES) return anchor.value;
    const limit = MAX_ALIASED_VALUES.toLocaleString("en-US");
    throw new import_chunk_OGUEMIMN.UserError(`The YAML aliases stand for more than the limit of ${limit} values.`, this.location());
  }
  content(event, depth) {
    this.weight++;
    this.reach(depth);
    const written = event.tagStart === -1 ? "!" : this.source.slice(event.tagStart, event.tagEnd);
    const tag2 = written === "!" ? void 0 : /^!(?:!|<tag:yaml\.org,2002:)(\w+)>?$/.exec(written)?.[1];
    if (written === "!" || tag2) {
      if (event.type === EVENT_ID.SCALAR) return this.scalar(event, tag2);
      if (event.type === EVENT_ID.SEQUENCE && (!tag2 || tag2 === "seq")) return this.list(depth + 1);
      if (event.type === EVENT_ID.MAPPING && (!tag2 || tag2 === "map")) return this.mapping(depth + 1);
      if (event.type === EVENT_ID.MAPPING && tag2 === "set") return new import_chunk_NBHXOLBO.PySet(this.mapping(depth + 1).keys());
    }
    throw this.invalid(`the tag ${written} is not supported. If it is text, put it in quotes.`);
  }
  scalar(event, tag2) {
    let text = getScalarValue(this.source, event);
    this.weight += text.length / CHARACTERS_PER_VALUE;
    const endsOpen = event.valueEnd === this.source.length && !this.source.endsWith("\n");
    if (endsOpen && isBlock(event) && event.chomping !== CHOMPING_MODE.STRIP) text = text.replace(/\n$/, "");
    try {
      return scalarValue(tag2 ?? (event.style === SCALAR_STYLE.PLAIN ? implicitTag(text) : "str"), text);
    } catch (error) {
      throw error instanceof InvalidValue ? this.invalid(error.message) : error;
    }
  }
  isClosed() {
    const closes = (this.events[this.index]?.type ?? EVENT_ID.POP) === EVENT_ID.POP;
    if (closes) this.index++;
    return closes;
  }
  list(depth) {
    const list = [];
    const lines = { start: this.line, items: [] };
    while (!this.isClosed()) {
      lines.items.push(this.nextLine());
      list.push(this.node(depth));
    }
    linesOf.set(list, lines);
    return list;
  }
  mapping(depth) {
    let dict = new import_chunk_NBHXOLBO.Dict();
    const lines = { start: this.line, items: [], keys: [] };
    const merged = [];
    while (!this.isClosed()) {
      const line = this.nextLine();
      const symbol = this.symbolKey();
      if (symbol === "<<") {
        for (const source of this.mergeSources(depth)) merged.push(source);
        continue;
      }
      const key = symbol ?? this.node(depth);
      if (Array.isArray(key) || key instanceof import_chunk_NBHXOLBO.Dict || key instanceof import_chunk_NBHXOLBO.PySet) {
        throw this.invalid("a key is a mapping or list. Put a value that starts with {{ in quotes.");
      }
      dict.set(key, this.node(depth));
      lines.keys.push(key);
      lines.items.push(line);
    }
    if (merged.length > 0) {
      dict = new import_chunk_NBHXOLBO.Dict([...merged, dict].flatMap((source) => source.entries()));
      lines.keys = [...merged.flatMap((source) => linesOf.get(source)?.keys ?? []), ...lines.keys];
      lines.items = [...merged.flatMap((source) => linesOf.get(source)?.items ?? []), ...lines.items];
    }
    linesOf.set(dict, lines);
    return dict;
  }
  /** Takes `<<` or `=`, which may stand without quotes only as a key. */
  symbolKey() {
    const event = this.events[this.index];
    if (event?.type !== EVENT_ID.SCALAR || event.valueEnd - event.valueStart > 2) return void 0;
    const text = getScalarValue(this.source, event);
    if (event.style !== SCALAR_STYLE.PLAIN || text !== "<<" && text !== "=") return void 0;
    this.index++;
    return text;
  }
  /** In the order in which they override each other: of a list, the first wins. */
  mergeSources(depth) {
    const value = this.node(depth - 1);
    const sources = Array.isArray(value) ? value.toReversed() : [value];
    if (sources.every((source) => source instanceof import_chunk_NBHXOLBO.Dict)) return sources;
    throw this.invalid("<< takes a mapping or a list of mappings.");
  }
};
function isBlock({ style }) {
  return style === SCALAR_STYLE.LITERAL_BLOCK || style === SCALAR_STYLE.FOLDED_BLOCK;
}
function iteratorOf(value) {
  return (0, import_chunk_NBHXOLBO.iterate)(value ?? null)[Symbol.iterator]();
}
function zip(lists, filler) {
  const sources = lists.map(iteratorOf);
  return (function* () {
    for (; ; ) {
      const row = [];
      let live = 0;
      for (const source of sources) {
        const { done, value } = source.next();
        if (done && filler === void 0) return;
        row.push(done ? filler ?? null : value);
        live += Number(!done);
      }
      if (live === 0) return;
      (0, import_chunk_NBHXOLBO.spend)(row.length);
      yield new import_chunk_NBHXOLBO.Tuple(row);
    }
  })();
}
function* choices(pools, allows) {
  const chosen = [];
  for (let index = 0; ; index++) {
    (0, import_chunk_NBHXOLBO.spend)(1 + chosen.length);
    const pool = pools[chosen.length];
    if (!pool) yield new import_chunk_NBHXOLBO.Tuple(chosen.map((choice, level) => pools[level]?.[choice] ?? null));
    if (pool && index < pool.length) {
      if (!allows(index, chosen)) continue;
      chosen.push(index);
      index = -1;
    } else if (chosen.length === 0) return;
    else index = chosen.pop() ?? 0;
  }
}
function selections(allows) {
  return (items = null, size = null) => {
    const pool = (0, import_chunk_NBHXOLBO.toList)(items);
    const count2 = size === null ? pool.length : sizeArgument(size, "r");
    (0, import_chunk_NBHXOLBO.spendItems)(count2);
    return choices(Array(count2).fill(pool), (index, chosen) => allows(index, chosen, pool.length - count2));
  };
}
function* count(start = 0, step = 1) {
  for (let value = start; ; value = (0, import_chunk_NBHXOLBO.binary)("+", value, step)) yield value;
}
function* cycle(items = null) {
  const saved = [];
  for (const item of (0, import_chunk_NBHXOLBO.iterate)(items)) {
    (0, import_chunk_NBHXOLBO.checkItems)(saved.push(item));
    yield item;
  }
  while (saved.length > 0) yield* saved;
}
function* repeat(item = null, times) {
  for (let left = intArgument(times, "times", Number.POSITIVE_INFINITY); left > 0; left--) yield item;
}
function* accumulate(items = null, combine2 = null, initial = null) {
  let total = initial ?? void 0;
  if (total !== void 0) yield total;
  for (const item of (0, import_chunk_NBHXOLBO.iterate)(items)) {
    if (total === void 0) total = item;
    else total = combine2 === null ? (0, import_chunk_NBHXOLBO.binary)("+", total, item) : immediate((0, import_chunk_NBHXOLBO.callValue)(combine2, [total, item]));
    yield total;
  }
}
function* chain(lists) {
  for (const list of lists) yield* (0, import_chunk_NBHXOLBO.iterate)(list);
}
function* compress(items = null, selectors = null) {
  for (const pair of zip([items, selectors])) {
    const [item = null, selector = null] = (0, import_chunk_NBHXOLBO.iterate)(pair);
    if ((0, import_chunk_NBHXOLBO.truthy)(selector)) yield item;
  }
}
function* islice(items = null, ...bounds) {
  const given = bounds.map((bound) => bound === null ? void 0 : sizeArgument(bound, "An index of islice()"));
  const [start = 0, stop = Number.POSITIVE_INFINITY, step = 1] = given.length === 1 ? [0, ...given] : given;
  if (step === 0) throw new import_chunk_NBHXOLBO.TemplateError("The step of islice() must be above zero.");
  const source = iteratorOf(items);
  for (let index = 0; index < stop; index++) {
    const { done, value } = source.next();
    if (done) return;
    if (index >= start && (index - start) % step === 0) yield value;
  }
}
function* starmap(callee = null, rows = null) {
  for (const row of (0, import_chunk_NBHXOLBO.iterate)(rows)) yield immediate((0, import_chunk_NBHXOLBO.callValue)(callee, (0, import_chunk_NBHXOLBO.toList)(row)));
}
function tee(items = null, copies = 2) {
  const source = iteratorOf(items);
  const saved = [];
  function* copy() {
    for (let index = 0; ; index++) {
      if (index === saved.length) {
        const { done, value } = source.next();
        if (done) return;
        (0, import_chunk_NBHXOLBO.checkItems)(saved.push(value));
      }
      yield saved[index] ?? null;
    }
  }
  const length = sizeArgument(copies, "n");
  (0, import_chunk_NBHXOLBO.spendItems)(length);
  return new import_chunk_NBHXOLBO.Tuple(Array.from({ length }, () => new import_chunk_NBHXOLBO.PyIterator(copy(), "_tee")));
}
function product(lists, times = 1) {
  const repeats = sizeArgument(times, "repeat");
  (0, import_chunk_NBHXOLBO.spendItems)(repeats * Math.max(lists.length, 1));
  return choices(Array(repeats).fill(lists.map(import_chunk_NBHXOLBO.toList)).flat(), () => true);
}
function itertoolsMembers() {
  const tool = (name, parameters, body) => [
    name,
    (0, import_chunk_NBHXOLBO.builtin)(name, parameters, (...args) => new import_chunk_NBHXOLBO.PyIterator(body(...args), name))
  ];
  const overLists = (name, options, body) => [
    name,
    (0, import_chunk_NBHXOLBO.variadic)(name, (lists, kwargs) => new import_chunk_NBHXOLBO.PyIterator(body(lists, (0, import_chunk_NBHXOLBO.bindArguments)(name, options, [], kwargs)[0]), name))
  ];
  return Object.fromEntries([
    tool("count", ["start?", "step?"], count),
    tool("cycle", ["iterable"], cycle),
    tool("repeat", ["object", "times?"], repeat),
    tool("accumulate", ["iterable", "func?", "initial?"], accumulate),
    overLists("chain", [], chain),
    tool("compress", ["data", "selectors"], compress),
    tool("islice", ["iterable", "start", "stop?", "step?"], islice),
    tool("starmap", ["function", "iterable"], starmap),
    ["tee", (0, import_chunk_NBHXOLBO.builtin)("tee", ["iterable", "n?"], tee)],
    overLists("zip_longest", ["fillvalue?"], (lists, filler) => zip(lists, filler ?? null)),
    overLists("product", ["repeat?"], product),
    tool(
      "permutations",
      ["iterable", "r?"],
      selections((index, chosen, spare) => spare >= 0 && !chosen.includes(index))
    ),
    tool(
      "combinations",
      ["iterable", "r"],
      selections((index, chosen, spare) => index > (chosen.at(-1) ?? -1) && index <= spare + chosen.length)
    ),
    tool(
      "combinations_with_replacement",
      ["iterable", "r"],
      selections((index, chosen) => index >= (chosen.at(-1) ?? 0))
    )
  ]);
}
var TOKEN = /[ \t\n\r]*(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|-?Infinity|NaN|null|true|false|.|$)/sy;
function parseJson(text) {
  let position = 0;
  const invalid2 = () => new InvalidValue(`Invalid JSON at character ${position}.`);
  const next = () => {
    (0, import_chunk_NBHXOLBO.spend)(4);
    TOKEN.lastIndex = position;
    const token = TOKEN.exec(text)?.[1] ?? "";
    position = TOKEN.lastIndex;
    return token;
  };
  const string = () => {
    const start = position - 1;
    while (position < text.length && text[position] !== '"') position += text[position] === "\\" ? 2 : 1;
    (0, import_chunk_NBHXOLBO.spendText)(position - start);
    try {
      return JSON.parse(text.slice(start, ++position));
    } catch {
      throw invalid2();
    }
  };
  const items = (close, read) => {
    const first = next();
    if (first === close) return [];
    const found = [read(first)];
    for (let token = next(); token !== close; token = next()) {
      if (token !== ",") throw invalid2();
      found.push(read(next()));
    }
    return found;
  };
  const entry = (token) => {
    const key = token === '"' ? string() : void 0;
    if (key === void 0 || next() !== ":") throw invalid2();
    return [key, value(next())];
  };
  const value = (token) => {
    if (token === '"') return string();
    if (token === "[") return (0, import_chunk_NBHXOLBO.descend)(() => items("]", value));
    if (token === "{") return (0, import_chunk_NBHXOLBO.descend)(() => new import_chunk_NBHXOLBO.Dict(items("}", entry)));
    if (/^(?:null|true|false)$/.test(token)) return JSON.parse(token);
    if (/^-?\d+$/.test(token)) return (0, import_chunk_NBHXOLBO.normalizeInt)(BigInt(token));
    if (/\d|Infinity|NaN/.test(token)) return new import_chunk_NBHXOLBO.Float(Number(token));
    throw invalid2();
  };
  const result = value(next());
  if (next() !== "") throw invalid2();
  return result;
}
var WIDTH = 80;
var NEEDS_ESCAPES = /[^\n -~]| \n|\n /;
var NEEDS_QUOTES = /^(?:---|\.\.\.|[ #,[\]{}&*!|>'"%@`]|[-?](?: |$))|:(?: |$)| #| $|\n/;
var ESCAPES = new Map(
  Array.from('\0\x07\b	\n\v\f\r\x1B"\\\x85\xA0\u2028\u2029', (character, index) => [
    character,
    `\\${'0abtnvfre"\\N_LP'[index]}`
  ])
);
function scalarText(text, position) {
  (0, import_chunk_NBHXOLBO.spend)(text.length);
  const { column, indent } = position ?? { column: Number.NEGATIVE_INFINITY, indent: 0 };
  const newLine = `
${" ".repeat(indent)}`;
  if (NEEDS_ESCAPES.test(text)) return `"${foldEscaped(text, column + 1, newLine)}"`;
  if (!NEEDS_QUOTES.test(text) && implicitTag(text) === "str") return fold(text, column, newLine);
  return `'${fold(text.replaceAll("'", "''"), column + 1, newLine)}'`;
}
function fold(text, start, newLine) {
  let column = start;
  return text.replace(/ +|\n+|[^ \n]+/g, (run, offset) => {
    const isBreak = run === " " && column > WIDTH && offset > 0 && offset < text.length - 1;
    if (!isBreak && !run.startsWith("\n")) {
      column += run.length;
      return run;
    }
    column = newLine.length - 1;
    return run.replace(" ", "") + newLine;
  });
}
function foldEscaped(text, start, newLine) {
  const characters = Array.from(text);
  let result = "";
  let column = start;
  let followsEscape = false;
  const breakBefore = (next) => {
    const guard = next === " " ? "\\" : "";
    result += `\\${newLine}${guard}`;
    column = newLine.length - 1 + guard.length;
  };
  for (const [index, character] of characters.entries()) {
    const mayBreak = index > 0 && index < characters.length - 1;
    const written = /[ !#-[\]-~]/.test(character) ? character : escaped(character);
    const isEscape = written !== character;
    if (mayBreak && !isEscape && (character === " " || followsEscape) && column > WIDTH) breakBefore(character);
    result += written;
    column += written.length;
    if (mayBreak && isEscape && column > WIDTH + 1) breakBefore(characters[index + 1]);
    followsEscape = isEscape;
  }
  return result;
}
function escaped(character) {
  const code = (0, import_chunk_NBHXOLBO.escapeCodePoint)(character);
  return ESCAPES.get(character) ?? code.slice(0, 2) + code.slice(2).toUpperCase();
}
var MAX_PLAIN_KEY_LENGTH = 122;
function dumpYaml(value, options = {}) {
  const writer = new Writer(options);
  writer.findRepeats(value);
  writer.node(value, -2, "start");
  const isBare = !childrenOf(value, false) && !/^["']/.test(writer.text);
  return `${writer.text}
${isBare ? "...\n" : ""}`;
}
function childrenOf(value, sortKeys) {
  if (Array.isArray(value) || value instanceof import_chunk_NBHXOLBO.Tuple) return { items: Array.isArray(value) ? value : value.items };
  if (!(value instanceof import_chunk_NBHXOLBO.Dict || value instanceof import_chunk_NBHXOLBO.PySet)) return void 0;
  const pairs = value instanceof import_chunk_NBHXOLBO.Dict ? value.entries() : value.values().map((key) => [key, null]);
  const isText = pairs.map(([key]) => typeof key === "string");
  const hasOrder = new Set(isText).size === 1 && pairs.every(([key]) => key !== null);
  return { pairs: sortKeys && hasOrder ? pairs.sort(([left], [right]) => (0, import_chunk_NBHXOLBO.compare)(left, right)) : pairs };
}
function atomText(value) {
  if (value === null || typeof value !== "object") return String(value);
  if (value instanceof PyDate || value instanceof PyDateTime) return (0, import_chunk_NBHXOLBO.str)(value);
  if (!(value instanceof import_chunk_NBHXOLBO.Float)) throw new InvalidValue(`A ${(0, import_chunk_NBHXOLBO.typeName)(value)} cannot be written as YAML.`);
  return (0, import_chunk_NBHXOLBO.str)(value).replace(/inf|nan/, ".$&").replace(/^(-?\d)e/, "$1.0e");
}
var Writer = class {
  constructor(options) {
    this.options = options;
  }
  options;
  text = "";
  lineStart = 0;
  seen = /* @__PURE__ */ new Set();
  anchors = /* @__PURE__ */ new Map();
  /** An object that appears twice is written once, with an anchor. */
  findRepeats(value) {
    (0, import_chunk_NBHXOLBO.spend)(8);
    if (value === null || typeof value !== "object" || value instanceof import_chunk_NBHXOLBO.Float) return;
    if (value instanceof import_chunk_NBHXOLBO.Tuple && value.size() === 0) return;
    if (this.seen.has(value)) {
      if (!this.anchors.has(value)) this.anchors.set(value, `id${String(this.anchors.size + 1).padStart(3, "0")}`);
      return;
    }
    this.seen.add(value);
    const { items, pairs } = childrenOf(value, this.options.sortKeys) ?? {};
    for (const child of items ?? pairs?.flat() ?? []) (0, import_chunk_NBHXOLBO.descend)(() => this.findRepeats(child));
  }
  /** `indent` is that of the collection that holds the value. */
  node(value, indent, after) {
    let gap = after === "start" ? "" : " ";
    const anchor = this.anchors.get(value);
    if (anchor && !this.seen.delete(value)) {
      this.write(`${gap}*${anchor}`);
      return;
    }
    const properties = [anchor ? `&${anchor}` : "", value instanceof import_chunk_NBHXOLBO.PySet ? "!!set" : ""].filter(Boolean).join(" ");
    if (properties) this.write(gap + properties);
    if (properties) gap = " ";
    const children = childrenOf(value, this.options.sortKeys);
    const isInline = after !== "key" && !properties;
    if (typeof value === "string") {
      const column = this.text.length - this.lineStart + gap.length;
      this.write(gap + scalarText(value, { column, indent: Math.max(indent, 0) + 2 }));
    } else if (!children) this.write(gap + atomText(value));
    else if (children.items?.length === 0) this.write(`${gap}[]`);
    else if (children.pairs?.length === 0) this.write(`${gap}{}`);
    else {
      const own = children.items && after === "key" && !this.options.indentLists ? indent : indent + 2;
      (0, import_chunk_NBHXOLBO.descend)(() => this.block(children, own, isInline ? gap : void 0));
    }
  }
  block({ items = [], pairs = [] }, indent, opening) {
    const newLine = `
${" ".repeat(indent)}`;
    const before = (index) => index === 0 ? opening ?? newLine : newLine;
    for (const [index, item] of items.entries()) {
      this.write(`${before(index)}-`);
      this.node(item, indent, "dash");
    }
    for (const [index, [key, value]] of pairs.entries()) {
      const isText = typeof key === "string";
      const isLong = isText && (key === "" || key.length > MAX_PLAIN_KEY_LENGTH || /[\n\x85\u2028\u2029]/.test(key));
      if (isLong || key instanceof import_chunk_NBHXOLBO.Tuple) {
        this.write(`${before(index)}?`);
        this.node(key, indent, "dash");
        this.write(`${newLine}:`);
        this.node(value, indent, "dash");
      } else {
        this.write(`${before(index)}${isText ? scalarText(key) : atomText(key)}:`);
        this.node(value, indent, "key");
      }
    }
  }
  write(text) {
    const lineEnd = text.lastIndexOf("\n");
    if (lineEnd !== -1) this.lineStart = this.text.length + lineEnd + 1;
    this.text += text;
    (0, import_chunk_NBHXOLBO.spendText)(text.length);
    (0, import_chunk_NBHXOLBO.checkText)(this.text.length);
  }
};
function dataFunctions() {
  return {
    fromjson: (0, import_chunk_NBHXOLBO.builtin)(
      "fromjson",
      ["string", "default?"],
      (text, fallback) => orElse(fallback, () => parseJson(textArgument(text, "The argument of fromjson()")))
    ),
    tojson: (0, import_chunk_NBHXOLBO.builtin)(
      "tojson",
      ["value", "default?", "sort_keys?"],
      (value = null, _fallback, sortKeys = false) => (0, import_chunk_NBHXOLBO.dumpJson)(value, { sortKeys: (0, import_chunk_NBHXOLBO.truthy)(sortKeys) })
    ),
    fromyaml: (0, import_chunk_NBHXOLBO.builtin)(
      "fromyaml",
      ["value", "default?"],
      (text, fallback) => orElse(
        fallback,
        () => parseYaml(textArgument(text, "The argument of fromyaml()"), "the text given to fromyaml()")
      )
    ),
    toyaml: (0, import_chunk_NBHXOLBO.builtin)(
      "toyaml",
      ["value", "default?", "sort_keys?"],
      (value = null, fallback, sortKeys = false) => orElse(fallback, () => dumpYaml(value, { sortKeys: (0, import_chunk_NBHXOLBO.truthy)(sortKeys) }))
    ),
    set: (0, import_chunk_NBHXOLBO.builtin)("set", ["value", "default?"], (value = null, fallback) => {
      const items = (0, import_chunk_NBHXOLBO.isIterable)(value) ? (0, import_chunk_NBHXOLBO.toList)(value) : void 0;
      return items?.every(isHashable) ? new import_chunk_NBHXOLBO.PySet(items) : fallback;
    }),
    set_strict: (0, import_chunk_NBHXOLBO.builtin)("set_strict", ["value"], (value = null) => new import_chunk_NBHXOLBO.PySet((0, import_chunk_NBHXOLBO.iterate)(value))),
    zip: (0, import_chunk_NBHXOLBO.variadic)("zip", (lists, kwargs) => {
      const [fallback = null] = (0, import_chunk_NBHXOLBO.bindArguments)("zip", ["default?"], [], kwargs);
      return lists.every(import_chunk_NBHXOLBO.isIterable) ? new import_chunk_NBHXOLBO.PyIterator(zip(lists), "zip") : fallback;
    }),
    zip_strict: (0, import_chunk_NBHXOLBO.variadic)("zip_strict", (lists) => new import_chunk_NBHXOLBO.PyIterator(zip(lists), "zip")),
    local_md5: (0, import_chunk_NBHXOLBO.builtin)("local_md5", ["value"], (value) => {
      const text = textArgument(value, "The argument of local_md5()");
      (0, import_chunk_NBHXOLBO.spendText)(text.length);
      return (0, import_node_crypto.createHash)("md5").update(text).digest("hex");
    }),
    diff_of_two_dicts: (0, import_chunk_NBHXOLBO.builtin)("diff_of_two_dicts", ["dict_a", "dict_b"], difference)
  };
}
function orElse(fallback, attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InvalidValue) return fallback;
    throw error;
  }
}
function isHashable(value) {
  if (value instanceof import_chunk_NBHXOLBO.Tuple) return (0, import_chunk_NBHXOLBO.descend)(() => value.items.every(isHashable));
  return !(Array.isArray(value) || value instanceof import_chunk_NBHXOLBO.Dict || value instanceof import_chunk_NBHXOLBO.PySet);
}
function difference(left, right) {
  if (!(left instanceof import_chunk_NBHXOLBO.Dict && right instanceof import_chunk_NBHXOLBO.Dict)) {
    throw badArgument("Each argument of diff_of_two_dicts()", "a dict", left instanceof import_chunk_NBHXOLBO.Dict ? right : left);
  }
  const folded = (name) => textArgument(name, "Each name").toUpperCase().toLowerCase();
  const known = new Map(right.entries().map(([key, names]) => [folded(key), new Set((0, import_chunk_NBHXOLBO.toList)(names).map(folded))]));
  const result = new import_chunk_NBHXOLBO.Dict();
  for (const [key, names] of left.entries()) {
    const others = known.get(folded(key));
    const rest = others ? (0, import_chunk_NBHXOLBO.toList)(names).filter((name) => !others.has(folded(name))) : names;
    if (!others || (0, import_chunk_NBHXOLBO.truthy)(rest)) result.set(key, rest);
  }
  return result;
}
var DATE = /^(\d{4})-?(\d\d)-?(\d\d)(?:.(.+))?$/;
var TIME = /^(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?(Z|[-+]\d\d(?::?\d\d){0,2})?$/;
var INTERVAL = /^(?:([-+]?\d+) years? ?)?(?:([-+]?\d+) mons? ?)?(?:([-+]?\d+) days? ?)?(?:([-+]?)(\d+):(\d\d):(\d\d)(?:\.(\d+))?)?$/;
function matched(pattern, text, expected) {
  const match = pattern.exec(text);
  if (!match) throw new InvalidValue(`"${text}" is not ${expected}.`);
  return match.slice(1);
}
function parseOffset(text) {
  const [hours = 0, minutes = 0, seconds = 0] = text.match(/\d\d/g)?.map(Number) ?? [];
  return new FixedZone((text.startsWith("-") ? -1 : 1) * (hours * 3600 + minutes * 60 + seconds));
}
function splitDate(text) {
  const [year, month, day, time] = matched(DATE, text, "an ISO date, such as 2024-01-31");
  return { date: { year: Number(year), month: Number(month), day: Number(day) }, time };
}
function parseDate(text) {
  const { date, time } = splitDate(text);
  if (time) throw new InvalidValue(`"${text}" holds more than a date. Read it with datetime.fromisoformat().`);
  return new PyDate(date);
}
function parseTime(text) {
  const [hour, minute = 0, second = 0, fraction, offset] = matched(TIME, text, "an ISO time, such as 13:45:00");
  const time = { hour: Number(hour), minute: Number(minute), second: Number(second) };
  return new PyTime({ ...time, microsecond: fractionToMicros(fraction) }, offset ? parseOffset(offset) : null);
}
function parseDateTime(text) {
  const { date, time } = splitDate(text);
  const { fields, zone } = parseTime(time ?? "00");
  return new PyDateTime({ ...fields, ...date }, zone);
}
function dateFromPostgres(text) {
  return parseDate(text.replace("-infinity", "0001-01-01").replace("infinity", "9999-12-31"));
}
function dateTimeFromPostgres(text) {
  return parseDateTime(text.replace("-infinity", "0001-01-01").replace("infinity", "9999-12-31 23:59:59.999999"));
}
function timeDeltaFromPostgres(text) {
  const parts = matched(INTERVAL, text, "an interval in Postgres's default style");
  const [years = 0, months = 0, days = 0, sign2, hours = 0, minutes = 0, seconds = 0, fraction] = parts;
  const clock = BigInt(hours) * UNITS.hours + BigInt(minutes) * UNITS.minutes + BigInt(seconds) * SECOND;
  const micros = clock + BigInt(fractionToMicros(fraction));
  const wholeDays = BigInt(years) * 365n + BigInt(months) * 30n + BigInt(days);
  return new TimeDelta(wholeDays * UNITS.days + (sign2 === "-" ? -micros : micros));
}
var PROBES = [90, 180, 265].map((days) => days * 86400);
var FIRST_CHANGE = -(2 ** 31);
var LAST_CHANGE = 2145916800;
var BEFORE_TIME_ZONES = -5e9;
var ABBREVIATIONS = [
  [/^(Etc\/)?(UTC|UCT|Universal|Zulu)$/, { 0: "UTC" }],
  [/^(Etc\/)?(GMT[-+]?0?|Greenwich|America\/Danmarkshavn)$/, { 0: "GMT" }],
  [/^(Europe\/Dublin|Eire)/, { 0: "GMT IST" }],
  [/^(Europe\/(Lisbon)|Portugal|WET|Atlantic\/(Canary|Faroe|Faeroe|Madeira))/, { 0: "WET WEST" }],
  [/^(Europe\/(Moscow|Kirov|Volgograd|Simferopol)|W-SU)/, { 3: "MSK MSD", 4: "MSK" }],
  [/^(Asia\/(Jerusalem|Tel_Aviv)|Israel)/, { 2: "IST IDT" }],
  [
    /^(Europe|Arctic|GB|Poland|Iceland|[CE]ET|Egypt|Libya|Atlantic\/(Reykjavik|St_Helena|Jan_Mayen)|Asia\/(Beirut|Nicosia|Famagusta|Gaza|Hebron|Amman|Damascus|Istanbul)|Africa\/(Cairo|Tripoli|Tunis|Algiers|Ceuta))/,
    { 0: "GMT BST", 1: "CET CEST", 2: "EET EEST" }
  ],
  [/^Africa\/(Johannesburg|Maseru|Mbabane)/, { 2: "SAST" }],
  [
    /^(Africa\/(?!Casablanca|El_Aaiun)|Indian\/(Antananarivo|Comoro|Mayotte))/,
    { 0: "GMT", 1: "WAT", 2: "CAT", 3: "EAT" }
  ],
  [/^(America\/Havana|Cuba)/, { "-5": "CST CDT" }],
  [
    /^America\/(Asuncion|Boa_Vista|Bogota|Campo_Grande|Caracas|Cuiaba|Eirunepe|Guayaquil|Guyana|La_Paz|Lima|Manaus|Porto_|Rio_Branco|Santiago|Punta|Coyhaique)/,
    {}
  ],
  [
    /^(America|US|Canada|Mexico|Jamaica|Navajo|[ECMPH]ST|Atlantic\/Bermuda|Pacific\/(Honolulu|Johnston))/,
    {
      "-3.5": "NST NDT",
      "-4": "AST ADT",
      "-5": "EST EDT",
      "-6": "CST CDT",
      "-7": "MST MDT",
      "-8": "PST PDT",
      "-9": "AKST AKDT",
      "-10": "HST HDT",
      "-11": "SST"
    }
  ],
  [/^(Australia|Antarctica\/Macquarie)/, { 8: "AWST AWDT", 9.5: "ACST ACDT", 10: "AEST AEDT" }],
  [/^(Pacific\/Auckland|NZ|Antarctica\/(McMurdo|South_Pole))/, { 12: "NZST NZDT" }],
  [/^Pacific\/(Guam|Saipan|Midway|Pago_Pago|Samoa)/, { 10: "ChST", "-11": "SST" }],
  [/^(Asia\/(Shanghai|Chongqing|Chungking|Harbin|Taipei|Macau|Macao)|PRC|ROC)/, { 8: "CST CDT" }],
  [
    /^(Asia\/(Hong_Kong|Tokyo|Kolkata|Calcutta|Karachi)|Hongkong|Japan)/,
    { 5: "PKT PKST", 5.5: "IST", 8: "HKT HKST", 9: "JST JDT" }
  ],
  [/^(Asia\/(Seoul|Pyongyang|Manila)|ROK)/, { 8: "PST PDT", 9: "KST KDT" }],
  [/^Asia\/(Jakarta|Pontianak|Makassar|Ujung_Pandang|Jayapura)/, { 7: "WIB", 8: "WITA", 9: "WIT" }]
];
var ZoneRules = class {
  name;
  formatter;
  /** Throws a RangeError for an unknown name. */
  constructor(name) {
    (0, import_chunk_NBHXOLBO.spend)(5e3);
    this.formatter = new Intl.DateTimeFormat("en-US", { timeZone: name, timeZoneName: "longOffset" });
    const { timeZone } = this.formatter.resolvedOptions();
    this.name = timeZone.toLowerCase() === name.toLowerCase() ? timeZone : name;
  }
  /** The season at a moment, given in seconds since 1970; by default the first one, which pytz starts with. */
  seasonAt(seconds = BEFORE_TIME_ZONES) {
    const moment = seconds < FIRST_CHANGE ? BEFORE_TIME_ZONES : Math.min(seconds, LAST_CHANGE);
    const offset = this.offsetAt(moment);
    const lowest = (sign2) => Math.min(...PROBES.map((distance) => this.offsetAt(moment + sign2 * distance)));
    const saving = Math.max(0, offset - Math.max(lowest(-1), lowest(1)));
    if (moment === BEFORE_TIME_ZONES && offset !== this.offsetAt(LAST_CHANGE))
      return { offset, saving, abbreviation: "LMT" };
    const names = ABBREVIATIONS.find(([pattern]) => pattern.test(this.name))?.[1][(offset - saving) / 3600];
    const abbreviation = names?.split(" ")[saving ? 1 : 0] ?? offsetText(offset, "").replace(/00$/, "");
    return { offset, saving, abbreviation };
  }
  /** Rounded to minutes, as in pytz. */
  offsetAt(seconds) {
    (0, import_chunk_NBHXOLBO.spend)(40);
    const text = this.formatter.format(seconds * 1e3);
    const [, sign2, hours = 0, minutes = 0, rest = 0] = /GMT([-+])(\d+):(\d+)(?::(\d+))?/.exec(text) ?? [];
    const size = Number(hours) * 60 + Number(minutes) + Number(rest) / 60;
    return Math.round(sign2 === "-" ? -size : size) * 60 || 0;
  }
};
var DAY_SECONDS = 86400;
var PytzZone = class _PytzZone extends Zone {
  constructor(name, season, rules) {
    super();
    this.name = name;
    this.rules = rules;
    this.offset = season.offset;
    this.saving = season.saving;
    this.abbreviation = season.abbreviation || null;
  }
  name;
  rules;
  typeName = "tzinfo";
  offset;
  saving;
  abbreviation;
  at(utcMicros) {
    return this.rules ? new _PytzZone(this.name, this.rules.seasonAt(Number(utcMicros / SECOND)), this.rules) : this;
  }
  /** The season in which the clocks show this time. `isSummer` decides in the hour that is repeated or skipped. */
  localize(moment, isSummer = false) {
    if (moment.zone) throw new InvalidValue("localize() takes a time without a time zone. Use astimezone().");
    const wall = microsOf(moment.fields);
    const [before, after] = [
      this.at(wall - BigInt(DAY_SECONDS) * SECOND),
      this.at(wall + BigInt(DAY_SECONDS) * SECOND)
    ];
    if (before.offset === after.offset) return after;
    const [first, second] = [before, after].filter(
      (zone) => this.at(wall - BigInt(zone.offset) * SECOND).offset === zone.offset
    );
    if (first && !second) return first;
    if (isSummer === null)
      throw new import_chunk_NBHXOLBO.TemplateError(`${moment.toStr()} is ${first ? "ambiguous" : "skipped"} in ${this.name}.`);
    return (0, import_chunk_NBHXOLBO.truthy)(isSummer) === Boolean(first) ? before : after;
  }
  attribute(name) {
    return memberOf(MEMBERS2, this, name);
  }
  equals(other) {
    return other instanceof _PytzZone && other.hashKey() === this.hashKey();
  }
  hashKey() {
    return this.toRepr();
  }
  toStr() {
    return this.name ?? this.toRepr();
  }
  toRepr() {
    if (this.name === null) return `pytz.FixedOffset(${this.offset / 60})`;
    if (!this.rules) return this.name === "UTC" ? "<UTC>" : `<StaticTzInfo '${this.name}'>`;
    const offset = (this.offset < 0 ? "" : "+") + TimeDelta.ofSeconds(this.offset).toStr();
    return `<DstTzInfo '${this.name}' ${this.abbreviation}${offset} ${this.saving ? "DST" : "STD"}>`;
  }
};
var UTC = new PytzZone("UTC", { offset: 0, saving: 0, abbreviation: "UTC" });
function datetimeArgument(value) {
  if (value instanceof PyDateTime) return value;
  throw badArgument("The argument", "a datetime", value);
}
function seasonOf(zone, value = null) {
  if (!zone.rules) return zone;
  if (value === null) return null;
  const moment = datetimeArgument(value);
  return moment.zone ? zone : zone.localize(moment, null);
}
var MEMBERS2 = {
  ...offsetMembers(["dt"], seasonOf),
  zone: (zone) => zone.name,
  fromutc: [["dt"], (zone, moment) => PyDateTime.at(microsOf(datetimeArgument(moment).fields), zone)],
  localize: [
    ["dt", "is_dst?"],
    (zone, value, isSummer) => new PyDateTime(datetimeArgument(value).fields, zone.localize(datetimeArgument(value), isSummer))
  ],
  normalize: [
    ["dt"],
    (zone, value) => {
      const moment = datetimeArgument(value);
      if (!moment.zone) throw new InvalidValue("normalize() takes a time with a time zone. Use localize().");
      return PyDateTime.at(moment.utcMicros, zone);
    }
  ]
};
var zonesByName = /* @__PURE__ */ new Map();
function findZone(name) {
  const key = name.toLowerCase();
  if (key === "utc") return UTC;
  if (/^[-+]|^(?!cet|eet|est|gmt|hst|met|mst|prc|roc|rok|uct|wet)[a-z]{3}$/.test(key)) return void 0;
  if (zonesByName.has(key)) return zonesByName.get(key);
  let rules;
  try {
    rules = new ZoneRules(name);
  } catch (error) {
    if (error instanceof RangeError) return void 0;
    throw error;
  }
  const isStatic = /^(etc\/|gmt|greenwich|uct|universal|zulu)/.test(key);
  const zone = new PytzZone(rules.name, rules.seasonAt(), isStatic ? void 0 : rules);
  zonesByName.set(key, zone);
  return zone;
}
function timezone(value) {
  const name = textArgument(value, "The name of a time zone");
  const zone = findZone(name);
  if (!zone) throw new import_chunk_NBHXOLBO.TemplateError(`Unknown time zone '${name}'. Use a name such as 'Europe/Berlin'.`);
  return zone;
}
function fixedOffset(minutes) {
  const offset = intArgument(minutes, "The offset") * 60;
  if (Math.abs(offset) >= DAY_SECONDS) throw new InvalidValue("The offset must be less than a day, in minutes.");
  return offset === 0 ? UTC : new PytzZone(null, { offset, saving: 0, abbreviation: "" });
}
var ZoneNames = class extends import_chunk_NBHXOLBO.PyObject {
  typeName = "list";
  iterate() {
    return [...Intl.supportedValuesOf("timeZone"), "UTC"];
  }
  size() {
    return this.iterate().length;
  }
  contains(name) {
    return typeof name === "string" && findZone(name)?.toStr() === name;
  }
};
function pytzMembers() {
  const names = new ZoneNames();
  return {
    timezone: (0, import_chunk_NBHXOLBO.builtin)("timezone", ["zone"], timezone),
    utc: UTC,
    all_timezones: names,
    all_timezones_set: names,
    common_timezones: names,
    common_timezones_set: names,
    FixedOffset: (0, import_chunk_NBHXOLBO.builtin)("FixedOffset", ["offset"], fixedOffset)
  };
}
var short = (names) => names.map((name) => name.slice(0, 3));
var WEEK = "5[0-3]|[0-4]\\d|\\d";
var TWELVE = "1[0-2]|0[1-9]|[1-9]";
function patterns() {
  return {
    a: short(WEEKDAYS).join("|"),
    A: WEEKDAYS.join("|"),
    b: short(MONTHS).join("|"),
    B: MONTHS.join("|"),
    d: "3[01]|[12]\\d|0[1-9]| ?[1-9]",
    f: "\\d{1,6}",
    G: "\\d{4}",
    H: "2[0-3]|[01]?\\d",
    I: TWELVE,
    j: "36[0-6]|3[0-5]\\d|[12]\\d\\d|0?[1-9]\\d|0{0,2}[1-9]",
    m: TWELVE,
    M: "[0-5]?\\d",
    p: "am|pm",
    S: "6[01]|[0-5]?\\d",
    u: "[1-7]",
    U: WEEK,
    V: WEEK,
    w: "[0-6]",
    W: WEEK,
    y: "\\d\\d",
    Y: "\\d{4}",
    z: "[-+]\\d\\d(?::?[0-5]\\d){1,2}|Z",
    Z: "utc|gmt"
  };
}
function strptime(text, format) {
  (0, import_chunk_NBHXOLBO.spend)(200 + format.length);
  const unused = patterns();
  const expanded = format.replace(
    /%./g,
    (code) => /[cxX]/.test(code) ? (SHORTHANDS[code.charAt(1)] ?? "").replace("%e", "%d") : code
  );
  const source = expanded.replace(/%.?|\s+|[^\w]/gs, (piece) => {
    if (piece === "%%") return "%";
    if (!piece.startsWith("%")) return piece.trim() ? `\\${piece}` : "\\s+";
    const letter = piece.charAt(1);
    const pattern = unused[letter];
    if (!pattern) throw new InvalidValue(`strptime() cannot read ${piece} in the format "${format}".`);
    delete unused[letter];
    return `(?<${letter}>${pattern})`;
  });
  const match = new RegExp(`^${source}`, "i").exec(text);
  if (match?.[0] !== text) throw new InvalidValue(`The time "${text}" does not match the format "${format}".`);
  const parts = match.groups ?? {};
  const hour = parts.I ? Number(parts.I) % 12 + (/pm/i.test(parts.p ?? "") ? 12 : 0) : Number(parts.H ?? 0);
  const time = { hour, minute: Number(parts.M ?? 0), second: Number(parts.S ?? 0) };
  const fields = { ...dateOf(parts), ...time, microsecond: fractionToMicros(parts.f) };
  return new PyDateTime(fields, parts.z ? parseOffset(parts.z) : null);
}
function indexOfName(names, name) {
  return name ? names.findIndex((candidate) => candidate.toLowerCase().startsWith(name.toLowerCase())) : void 0;
}
function dateOf(parts) {
  const year = parts.y ? Number(parts.y) + (Number(parts.y) < 69 ? 2e3 : 1900) : Number(parts.Y ?? 1900);
  const newYear = { year, month: 1, day: 1 };
  if (parts.j) return dateAt(daysOf(newYear) + Number(parts.j) - 1);
  const numbered = parts.u ?? parts.w;
  const day = numbered ? (Number(numbered) + 6) % 7 : indexOfName(WEEKDAYS, parts.a ?? parts.A);
  if (parts.G && parts.V && day !== void 0) return fromIsoWeek(Number(parts.G), Number(parts.V), day + 1);
  if (parts.G || parts.V) throw new InvalidValue("%G and %V must be used together, and with a weekday.");
  const week = parts.U ?? parts.W;
  if (week && day !== void 0) {
    const shift = parts.U ? 1 : 0;
    const first = (weekday(newYear) + shift) % 7;
    const weekStart = Number(week) === 0 ? -first : (7 - first) % 7 + 7 * (Number(week) - 1);
    return dateAt(daysOf(newYear) + weekStart + (day + shift) % 7);
  }
  const month = Number(parts.m ?? (indexOfName(MONTHS, parts.b ?? parts.B) ?? 0) + 1);
  return { year, month, day: Number(parts.d ?? 1) };
}
var START = { ...DEFAULT_DATE, ...MIDNIGHT };
var EARLIEST = { ...START, year: 1 };
var LATEST = { year: 9999, month: 12, day: 31, hour: 23, minute: 59, second: 59, microsecond: 999999 };
var PyClass = class extends import_chunk_NBHXOLBO.PyModule {
  constructor(name, parameters, create, members2) {
    super(name, members2);
    this.parameters = parameters;
    this.create = create;
  }
  parameters;
  create;
  typeName = "type";
  call(args, kwargs) {
    return (0, import_chunk_NBHXOLBO.callValue)((0, import_chunk_NBHXOLBO.builtin)(this.name, this.parameters, this.create), args, kwargs);
  }
  toRepr() {
    return `<class 'datetime.${this.name}'>`;
  }
};
function now(zone) {
  return PyDateTime.at(BigInt(Math.floor((performance.timeOrigin + performance.now()) * 1e3)), zone);
}
function utcDateTime(moment) {
  return PyDateTime.at(BigInt(Math.floor(Number(moment) * 1e3)), UTC);
}
function functions(table) {
  return Object.fromEntries(
    Object.entries(table).map(([name, [parameters, body]]) => [name, (0, import_chunk_NBHXOLBO.builtin)(name, parameters, body)])
  );
}
function fromTimestamp(seconds, zone) {
  return PyDateTime.at(TimeDelta.of([0, seconds]).micros, zoneArgument(zone));
}
function momentArgument(value, what) {
  if (value instanceof Moment) return value;
  throw badArgument(what, "a date or time", value);
}
function calendarMembers(create, parse) {
  const fromWeek = (year, week, day) => create({ ...START, ...fromIsoWeek(intArgument(year, "year"), intArgument(week, "week"), intArgument(day, "day")) });
  return {
    min: create(EARLIEST),
    max: create(LATEST),
    ...functions({
      today: [[], () => create(now(null).fields)],
      fromisocalendar: [["year", "week", "day"], fromWeek],
      fromisoformat: [["text"], (text) => parse(textArgument(text, "The argument of fromisoformat()"))],
      fromordinal: [["ordinal"], (day) => create({ ...START, ...dateAt(intArgument(day, "ordinal") - EPOCH_ORDINAL) })],
      fromtimestamp: [["timestamp"], (seconds) => create(fromTimestamp(seconds).fields)],
      // A method called on the class, as in `datetime.strftime(day, format)`.
      strftime: [["self", "format"], (self, format) => strftimeOf(momentArgument(self, "self"), format)],
      isoformat: [["self"], (self) => momentArgument(self, "self").toStr().replace(" ", "T")]
    })
  };
}
function strftimeOf(moment, format) {
  return strftime(textArgument(format, "The format"), moment.fields, moment.zone);
}
function combine(date, time, zone) {
  const { year, month, day } = momentArgument(date, "date").fields;
  const clock = momentArgument(time, "time");
  return new PyDateTime({ ...clock.fields, year, month, day }, zone === void 0 ? clock.zone : zoneArgument(zone));
}
function datetimeMembers() {
  const resolution = new TimeDelta(1n);
  const clockParameters = optional([...TIME_FIELDS, "tzinfo", "fold"]);
  const allFields = [...DATE_FIELDS, ...TIME_FIELDS];
  const date = (...values) => new PyDate(withFields(START, DATE_FIELDS, values));
  const datetime = (...values) => new PyDateTime(withFields(START, allFields, values), zoneArgument(values[7]));
  const time = (...values) => new PyTime(withFields(START, TIME_FIELDS, values), zoneArgument(values[4]));
  return {
    date: new PyClass("date", [...DATE_FIELDS], date, {
      ...calendarMembers((fields) => new PyDate(fields), parseDate),
      resolution: new TimeDelta(DAY)
    }),
    datetime: new PyClass("datetime", [...DATE_FIELDS, ...clockParameters], datetime, {
      ...calendarMembers((fields) => new PyDateTime(fields, null), parseDateTime),
      resolution,
      ...functions({
        combine: [["date", "time", "tzinfo?"], combine],
        fromtimestamp: [["timestamp", "tz?"], fromTimestamp],
        now: [["tz?"], (zone) => now(zoneArgument(zone))],
        strptime: [
          ["text", "format"],
          (text, format) => strptime(textArgument(text, "The time"), textArgument(format, "The format"))
        ],
        utcfromtimestamp: [["timestamp"], fromTimestamp],
        utcnow: [[], () => now(null)]
      })
    }),
    time: new PyClass("time", clockParameters, time, {
      min: new PyTime(EARLIEST),
      max: new PyTime(LATEST),
      resolution,
      ...functions({ fromisoformat: [["text"], (text) => parseTime(textArgument(text, "The time"))] })
    }),
    timedelta: new PyClass("timedelta", optional(Object.keys(UNITS)), (...amounts) => TimeDelta.of(amounts), {
      min: new TimeDelta(BigInt(-MAX_DAYS) * DAY),
      max: new TimeDelta(BigInt(MAX_DAYS + 1) * DAY - 1n),
      resolution
    }),
    tzinfo: new PyClass("tzinfo", [], () => new import_chunk_NBHXOLBO.PyModule("tzinfo", {}), {})
  };
}
var EXP_LIMIT = 9e15;
var MAX_DIGITS = 1e9;
var NUMERALS = "0123456789abcdef";
var LN10 = "2.3025850929940456840179914546843642076011014886287729760333279009675726096773524802359972050895982983419677840422862486334095254650828067566662873690987816894829072083255546808437998948262331985283935053089653777326288461633662222876982198867465436674744042432743651550489343149393914796194044002221051017141748003688084012647080685567743216228355220114804663715659121373450747856947683463616792101806445070648000277502684916746550586856935673420670581136429224554405758925724208241314695689016758940256776311356919292033376587141660230105703089634572075440370847469940168269282808481184289314848524948644871927809676271275775397027668605952496716674183485704422507197965004714951050492214776567636938662976979522110718264549734772662425709429322582798502585509785265383207606726317164309505995087807523710333101197857547331541421808427543863591778117054309827482385045648019095610299291824318237525357709750539565187697510374970888692180205189339507238539205144634197265287286965110862571492198849978748873771345686209167058";
var PI = "3.1415926535897932384626433832795028841971693993751058209749445923078164062862089986280348253421170679821480865132823066470938446095505822317253594081284811174502841027019385211055596446229489549303819644288109756659334461284756482337867831652712019091456485669234603486104543266482133936072602491412737245870066063155881748815209209628292540917153643678925903600113305305488204665213841469519415116094330572703657595919530921861173819326117931051185480744623799627495673518857527248912279381830119491298336733624406566430860213949463952247371907021798609437027705392171762931767523846748184676694051320005681271452635608277857713427577896091736371787214684409012249534301465495853710507922796892589235420199561121290219608640344181598136297747713099605187072113499999983729780499510597317328160963185950244594553469083026425223082533446850352619311881710100031378387528865875332083814206171776691473035982534904287554687311595628638823537875937519577818577805321712268066130019278766111959092164201989380952572010654858632789";
var DEFAULTS = {
  // These values must be integers within the stated ranges (inclusive).
  // Most of these values can be changed at run-time using the `Decimal.config` method.
  // The maximum number of significant digits of the result of a calculation or base conversion.
  // E.g. `Decimal.config({ precision: 20 });`
  precision: 20,
  // 1 to MAX_DIGITS
  // The rounding mode used when rounding to `precision`.
  //
  // ROUND_UP         0 Away from zero.
  // ROUND_DOWN       1 Towards zero.
  // ROUND_CEIL       2 Towards +Infinity.
  // ROUND_FLOOR      3 Towards -Infinity.
  // ROUND_HALF_UP    4 Towards nearest neighbour. If equidistant, up.
  // ROUND_HALF_DOWN  5 Towards nearest neighbour. If equidistant, down.
  // ROUND_HALF_EVEN  6 Towards nearest neighbour. If equidistant, towards even neighbour.
  // ROUND_HALF_CEIL  7 Towards nearest neighbour. If equidistant, towards +Infinity.
  // ROUND_HALF_FLOOR 8 Towards nearest neighbour. If equidistant, towards -Infinity.
  //
  // E.g.
  // `Decimal.rounding = 4;`
  // `Decimal.rounding = Decimal.ROUND_HALF_UP;`
  rounding: 4,
  // 0 to 8
  // The modulo mode used when calculating the modulus: a mod n.
  // The quotient (q = a / n) is calculated according to the corresponding rounding mode.
  // The remainder (r) is calculated as: r = a - n * q.
  //
  // UP         0 The remainder is positive if the dividend is negative, else is negative.
  // DOWN       1 The remainder has the same sign as the dividend (JavaScript %).
  // FLOOR      3 The remainder has the same sign as the divisor (Python %).
  // HALF_EVEN  6 The IEEE 754 remainder function.
  // EUCLID     9 Euclidian division. q = sign(n) * floor(a / abs(n)). Always positive.
  //
  // Truncated division (1), floored division (3), the IEEE 754 remainder (6), and Euclidian
  // division (9) are commonly used for the modulus operation. The other rounding modes can also
  // be used, but they may not give useful results.
  modulo: 1,
  // 0 to 9
  // The exponent value at and beneath which `toString` returns exponential notation.
  // JavaScript numbers: -7
  toExpNeg: -7,
  // 0 to -EXP_LIMIT
  // The exponent value at and above which `toString` returns exponential notation.
  // JavaScript numbers: 21
  toExpPos: 21,
  // 0 to EXP_LIMIT
  // The minimum exponent value, beneath which underflow to zero occurs.
  // JavaScript numbers: -324  (5e-324)
  minE: -EXP_LIMIT,
  // -1 to -EXP_LIMIT
  // The maximum exponent value, above which overflow to Infinity occurs.
  // JavaScript numbers: 308  (1.7976931348623157e+308)
  maxE: EXP_LIMIT,
  // 1 to EXP_LIMIT
  // Whether to use cryptographically-secure random number generation, if available.
  crypto: false
  // true/false
};
var inexact;
var quadrant;
var external = true;
var decimalError = "[DecimalError] ";
var invalidArgument = decimalError + "Invalid argument: ";
var precisionLimitExceeded = decimalError + "Precision limit exceeded";
var cryptoUnavailable = decimalError + "crypto unavailable";
var tag = "[object Decimal]";
var mathfloor = Math.floor;
var mathpow = Math.pow;
var isBinary = /^0b([01]+(\.[01]*)?|\.[01]+)(p[+-]?\d+)?$/i;
var isHex = /^0x([0-9a-f]+(\.[0-9a-f]*)?|\.[0-9a-f]+)(p[+-]?\d+)?$/i;
var isOctal = /^0o([0-7]+(\.[0-7]*)?|\.[0-7]+)(p[+-]?\d+)?$/i;
var isDecimal = /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
var BASE = 1e7;
var LOG_BASE = 7;
var MAX_SAFE_INTEGER = 9007199254740991;
var LN10_PRECISION = LN10.length - 1;
var PI_PRECISION = PI.length - 1;
var P = { toStringTag: tag };
P.absoluteValue = P.abs = function() {
  var x = new this.constructor(this);
  if (x.s < 0) x.s = 1;
  return finalise(x);
};
P.ceil = function() {
  return finalise(new this.constructor(this), this.e + 1, 2);
};
P.clampedTo = P.clamp = function(min2, max2) {
  var k, x = this, Ctor = x.constructor;
  min2 = new Ctor(min2);
  max2 = new Ctor(max2);
  if (!min2.s || !max2.s) return new Ctor(NaN);
  if (min2.gt(max2)) throw Error(invalidArgument + max2);
  k = x.cmp(min2);
  return k < 0 ? min2 : x.cmp(max2) > 0 ? max2 : new Ctor(x);
};
P.comparedTo = P.cmp = function(y) {
  var i, j, xdL, ydL, x = this, xd = x.d, yd = (y = new x.constructor(y)).d, xs = x.s, ys = y.s;
  if (!xd || !yd) {
    return !xs || !ys ? NaN : xs !== ys ? xs : xd === yd ? 0 : !xd ^ xs < 0 ? 1 : -1;
  }
  if (!xd[0] || !yd[0]) return xd[0] ? xs : yd[0] ? -ys : 0;
  if (xs !== ys) return xs;
  if (x.e !== y.e) return x.e > y.e ^ xs < 0 ? 1 : -1;
  xdL = xd.length;
  ydL = yd.length;
  for (i = 0, j = xdL < ydL ? xdL : ydL; i < j; ++i) {
    if (xd[i] !== yd[i]) return xd[i] > yd[i] ^ xs < 0 ? 1 : -1;
  }
  return xdL === ydL ? 0 : xdL > ydL ^ xs < 0 ? 1 : -1;
};
P.cosine = P.cos = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (!x.d) return new Ctor(NaN);
  if (!x.d[0]) return new Ctor(1);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + Math.max(x.e, x.sd()) + LOG_BASE;
  Ctor.rounding = 1;
  x = cosine(Ctor, toLessThanHalfPi(Ctor, x));
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return finalise(quadrant == 2 || quadrant == 3 ? x.neg() : x, pr, rm, true);
};
P.cubeRoot = P.cbrt = function() {
  var e, m, n, r, rep, s, sd, t, t3, t3plusx, x = this, Ctor = x.constructor;
  if (!x.isFinite() || x.isZero()) return new Ctor(x);
  external = false;
  s = x.s * mathpow(x.s * x, 1 / 3);
  if (!s || Math.abs(s) == 1 / 0) {
    n = digitsToString(x.d);
    e = x.e;
    if (s = (e - n.length + 1) % 3) n += s == 1 || s == -2 ? "0" : "00";
    s = mathpow(n, 1 / 3);
    e = mathfloor((e + 1) / 3) - (e % 3 == (e < 0 ? -1 : 2));
    if (s == 1 / 0) {
      n = "5e" + e;
    } else {
      n = s.toExponential();
      n = n.slice(0, n.indexOf("e") + 1) + e;
    }
    r = new Ctor(n);
    r.s = x.s;
  } else {
    r = new Ctor(s.toString());
  }
  sd = (e = Ctor.precision) + 3;
  for (; ; ) {
    t = r;
    t3 = t.times(t).times(t);
    t3plusx = t3.plus(x);
    r = divide(t3plusx.plus(x).times(t), t3plusx.plus(t3), sd + 2, 1);
    if (digitsToString(t.d).slice(0, sd) === (n = digitsToString(r.d)).slice(0, sd)) {
      n = n.slice(sd - 3, sd + 1);
      if (n == "9999" || !rep && n == "4999") {
        if (!rep) {
          finalise(t, e + 1, 0);
          if (t.times(t).times(t).eq(x)) {
            r = t;
            break;
          }
        }
        sd += 4;
        rep = 1;
      } else {
        if (!+n || !+n.slice(1) && n.charAt(0) == "5") {
          finalise(r, e + 1, 1);
          m = !r.times(r).times(r).eq(x);
        }
        break;
      }
    }
  }
  external = true;
  return finalise(r, e, Ctor.rounding, m);
};
P.decimalPlaces = P.dp = function() {
  var w, d = this.d, n = NaN;
  if (d) {
    w = d.length - 1;
    n = (w - mathfloor(this.e / LOG_BASE)) * LOG_BASE;
    w = d[w];
    if (w) for (; w % 10 == 0; w /= 10) n--;
    if (n < 0) n = 0;
  }
  return n;
};
P.dividedBy = P.div = function(y) {
  return divide(this, new this.constructor(y));
};
P.dividedToIntegerBy = P.divToInt = function(y) {
  var x = this, Ctor = x.constructor;
  return finalise(divide(x, new Ctor(y), 0, 1, 1), Ctor.precision, Ctor.rounding);
};
P.equals = P.eq = function(y) {
  return this.cmp(y) === 0;
};
P.floor = function() {
  return finalise(new this.constructor(this), this.e + 1, 3);
};
P.greaterThan = P.gt = function(y) {
  return this.cmp(y) > 0;
};
P.greaterThanOrEqualTo = P.gte = function(y) {
  var k = this.cmp(y);
  return k == 1 || k === 0;
};
P.hyperbolicCosine = P.cosh = function() {
  var k, n, pr, rm, len, x = this, Ctor = x.constructor, one = new Ctor(1);
  if (!x.isFinite()) return new Ctor(x.s ? 1 / 0 : NaN);
  if (x.isZero()) return one;
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + Math.max(x.e, x.sd()) + 4;
  Ctor.rounding = 1;
  len = x.d.length;
  if (len < 32) {
    k = Math.ceil(len / 3);
    n = (1 / tinyPow(4, k)).toString();
  } else {
    k = 16;
    n = "2.3283064365386962890625e-10";
  }
  x = taylorSeries(Ctor, 1, x.times(n), new Ctor(1), true);
  var cosh2_x, i = k, d8 = new Ctor(8);
  for (; i--; ) {
    cosh2_x = x.times(x);
    x = one.minus(cosh2_x.times(d8.minus(cosh2_x.times(d8))));
  }
  return finalise(x, Ctor.precision = pr, Ctor.rounding = rm, true);
};
P.hyperbolicSine = P.sinh = function() {
  var k, pr, rm, len, x = this, Ctor = x.constructor;
  if (!x.isFinite() || x.isZero()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + Math.max(x.e, x.sd()) + 4;
  Ctor.rounding = 1;
  len = x.d.length;
  if (len < 3) {
    x = taylorSeries(Ctor, 2, x, x, true);
  } else {
    k = 1.4 * Math.sqrt(len);
    k = k > 16 ? 16 : k | 0;
    x = x.times(1 / tinyPow(5, k));
    x = taylorSeries(Ctor, 2, x, x, true);
    var sinh2_x, d5 = new Ctor(5), d16 = new Ctor(16), d20 = new Ctor(20);
    for (; k--; ) {
      sinh2_x = x.times(x);
      x = x.times(d5.plus(sinh2_x.times(d16.times(sinh2_x).plus(d20))));
    }
  }
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return finalise(x, pr, rm, true);
};
P.hyperbolicTangent = P.tanh = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (!x.isFinite()) return new Ctor(x.s);
  if (x.isZero()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + 7;
  Ctor.rounding = 1;
  return divide(x.sinh(), x.cosh(), Ctor.precision = pr, Ctor.rounding = rm);
};
P.inverseCosine = P.acos = function() {
  var x = this, Ctor = x.constructor, k = x.abs().cmp(1), pr = Ctor.precision, rm = Ctor.rounding;
  if (k !== -1) {
    return k === 0 ? x.isNeg() ? getPi(Ctor, pr, rm) : new Ctor(0) : new Ctor(NaN);
  }
  if (x.isZero()) return getPi(Ctor, pr + 4, rm).times(0.5);
  Ctor.precision = pr + 6;
  Ctor.rounding = 1;
  x = new Ctor(1).minus(x).div(x.plus(1)).sqrt().atan();
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return x.times(2);
};
P.inverseHyperbolicCosine = P.acosh = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (x.lte(1)) return new Ctor(x.eq(1) ? 0 : NaN);
  if (!x.isFinite()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + Math.max(Math.abs(x.e), x.sd()) + 4;
  Ctor.rounding = 1;
  external = false;
  x = x.times(x).minus(1).sqrt().plus(x);
  external = true;
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return x.ln();
};
P.inverseHyperbolicSine = P.asinh = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (!x.isFinite() || x.isZero()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + 2 * Math.max(Math.abs(x.e), x.sd()) + 6;
  Ctor.rounding = 1;
  external = false;
  x = x.times(x).plus(1).sqrt().plus(x);
  external = true;
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return x.ln();
};
P.inverseHyperbolicTangent = P.atanh = function() {
  var pr, rm, wpr, xsd, x = this, Ctor = x.constructor;
  if (!x.isFinite()) return new Ctor(NaN);
  if (x.e >= 0) return new Ctor(x.abs().eq(1) ? x.s / 0 : x.isZero() ? x : NaN);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  xsd = x.sd();
  if (Math.max(xsd, pr) < 2 * -x.e - 1) return finalise(new Ctor(x), pr, rm, true);
  Ctor.precision = wpr = xsd - x.e;
  x = divide(x.plus(1), new Ctor(1).minus(x), wpr + pr, 1);
  Ctor.precision = pr + 4;
  Ctor.rounding = 1;
  x = x.ln();
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return x.times(0.5);
};
P.inverseSine = P.asin = function() {
  var halfPi, k, pr, rm, x = this, Ctor = x.constructor;
  if (x.isZero()) return new Ctor(x);
  k = x.abs().cmp(1);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  if (k !== -1) {
    if (k === 0) {
      halfPi = getPi(Ctor, pr + 4, rm).times(0.5);
      halfPi.s = x.s;
      return halfPi;
    }
    return new Ctor(NaN);
  }
  Ctor.precision = pr + 6;
  Ctor.rounding = 1;
  x = x.div(new Ctor(1).minus(x.times(x)).sqrt().plus(1)).atan();
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return x.times(2);
};
P.inverseTangent = P.atan = function() {
  var i, j, k, n, px, t, r, wpr, x2, x = this, Ctor = x.constructor, pr = Ctor.precision, rm = Ctor.rounding;
  if (!x.isFinite()) {
    if (!x.s) return new Ctor(NaN);
    if (pr + 4 <= PI_PRECISION) {
      r = getPi(Ctor, pr + 4, rm).times(0.5);
      r.s = x.s;
      return r;
    }
  } else if (x.isZero()) {
    return new Ctor(x);
  } else if (x.abs().eq(1) && pr + 4 <= PI_PRECISION) {
    r = getPi(Ctor, pr + 4, rm).times(0.25);
    r.s = x.s;
    return r;
  }
  Ctor.precision = wpr = pr + 10;
  Ctor.rounding = 1;
  k = Math.min(28, wpr / LOG_BASE + 2 | 0);
  for (i = k; i; --i) x = x.div(x.times(x).plus(1).sqrt().plus(1));
  external = false;
  j = Math.ceil(wpr / LOG_BASE);
  n = 1;
  x2 = x.times(x);
  r = new Ctor(x);
  px = x;
  for (; i !== -1; ) {
    px = px.times(x2);
    t = r.minus(px.div(n += 2));
    px = px.times(x2);
    r = t.plus(px.div(n += 2));
    if (r.d[j] !== void 0) for (i = j; r.d[i] === t.d[i] && i--; ) ;
  }
  if (k) r = r.times(2 << k - 1);
  external = true;
  return finalise(r, Ctor.precision = pr, Ctor.rounding = rm, true);
};
P.isFinite = function() {
  return !!this.d;
};
P.isInteger = P.isInt = function() {
  return !!this.d && mathfloor(this.e / LOG_BASE) > this.d.length - 2;
};
P.isNaN = function() {
  return !this.s;
};
P.isNegative = P.isNeg = function() {
  return this.s < 0;
};
P.isPositive = P.isPos = function() {
  return this.s > 0;
};
P.isZero = function() {
  return !!this.d && this.d[0] === 0;
};
P.lessThan = P.lt = function(y) {
  return this.cmp(y) < 0;
};
P.lessThanOrEqualTo = P.lte = function(y) {
  return this.cmp(y) < 1;
};
P.logarithm = P.log = function(base) {
  var isBase10, d, denominator, k, inf, num, sd, r, arg = this, Ctor = arg.constructor, pr = Ctor.precision, rm = Ctor.rounding, guard = 5;
  if (base == null) {
    base = new Ctor(10);
    isBase10 = true;
  } else {
    base = new Ctor(base);
    d = base.d;
    if (base.s < 0 || !d || !d[0] || base.eq(1)) return new Ctor(NaN);
    isBase10 = base.eq(10);
  }
  d = arg.d;
  if (arg.s < 0 || !d || !d[0] || arg.eq(1)) {
    return new Ctor(d && !d[0] ? -1 / 0 : arg.s != 1 ? NaN : d ? 0 : 1 / 0);
  }
  if (isBase10) {
    if (d.length > 1) {
      inf = true;
    } else {
      for (k = d[0]; k % 10 === 0; ) k /= 10;
      inf = k !== 1;
    }
  }
  external = false;
  sd = pr + guard;
  num = naturalLogarithm(arg, sd);
  denominator = isBase10 ? getLn10(Ctor, sd + 10) : naturalLogarithm(base, sd);
  r = divide(num, denominator, sd, 1);
  if (checkRoundingDigits(r.d, k = pr, rm)) {
    do {
      sd += 10;
      num = naturalLogarithm(arg, sd);
      denominator = isBase10 ? getLn10(Ctor, sd + 10) : naturalLogarithm(base, sd);
      r = divide(num, denominator, sd, 1);
      if (!inf) {
        if (+digitsToString(r.d).slice(k + 1, k + 15) + 1 == 1e14) {
          r = finalise(r, pr + 1, 0);
        }
        break;
      }
    } while (checkRoundingDigits(r.d, k += 10, rm));
  }
  external = true;
  return finalise(r, pr, rm);
};
P.minus = P.sub = function(y) {
  var d, e, i, j, k, len, pr, rm, xd, xe, xLTy, yd, x = this, Ctor = x.constructor;
  y = new Ctor(y);
  if (!x.d || !y.d) {
    if (!x.s || !y.s) y = new Ctor(NaN);
    else if (x.d) y.s = -y.s;
    else y = new Ctor(y.d || x.s !== y.s ? x : NaN);
    return y;
  }
  if (x.s != y.s) {
    y.s = -y.s;
    return x.plus(y);
  }
  xd = x.d;
  yd = y.d;
  pr = Ctor.precision;
  rm = Ctor.rounding;
  if (!xd[0] || !yd[0]) {
    if (yd[0]) y.s = -y.s;
    else if (xd[0]) y = new Ctor(x);
    else return new Ctor(rm === 3 ? -0 : 0);
    return external ? finalise(y, pr, rm) : y;
  }
  e = mathfloor(y.e / LOG_BASE);
  xe = mathfloor(x.e / LOG_BASE);
  xd = xd.slice();
  k = xe - e;
  if (k) {
    xLTy = k < 0;
    if (xLTy) {
      d = xd;
      k = -k;
      len = yd.length;
    } else {
      d = yd;
      e = xe;
      len = xd.length;
    }
    i = Math.max(Math.ceil(pr / LOG_BASE), len) + 2;
    if (k > i) {
      k = i;
      d.length = 1;
    }
    d.reverse();
    for (i = k; i--; ) d.push(0);
    d.reverse();
  } else {
    i = xd.length;
    len = yd.length;
    xLTy = i < len;
    if (xLTy) len = i;
    for (i = 0; i < len; i++) {
      if (xd[i] != yd[i]) {
        xLTy = xd[i] < yd[i];
        break;
      }
    }
    k = 0;
  }
  if (xLTy) {
    d = xd;
    xd = yd;
    yd = d;
    y.s = -y.s;
  }
  len = xd.length;
  for (i = yd.length - len; i > 0; --i) xd[len++] = 0;
  for (i = yd.length; i > k; ) {
    if (xd[--i] < yd[i]) {
      for (j = i; j && xd[--j] === 0; ) xd[j] = BASE - 1;
      --xd[j];
      xd[i] += BASE;
    }
    xd[i] -= yd[i];
  }
  for (; xd[--len] === 0; ) xd.pop();
  for (; xd[0] === 0; xd.shift()) --e;
  if (!xd[0]) return new Ctor(rm === 3 ? -0 : 0);
  y.d = xd;
  y.e = getBase10Exponent(xd, e);
  return external ? finalise(y, pr, rm) : y;
};
P.modulo = P.mod = function(y) {
  var q, x = this, Ctor = x.constructor;
  y = new Ctor(y);
  if (!x.d || !y.s || y.d && !y.d[0]) return new Ctor(NaN);
  if (!y.d || x.d && !x.d[0]) {
    return finalise(new Ctor(x), Ctor.precision, Ctor.rounding);
  }
  external = false;
  if (Ctor.modulo == 9) {
    q = divide(x, y.abs(), 0, 3, 1);
    q.s *= y.s;
  } else {
    q = divide(x, y, 0, Ctor.modulo, 1);
  }
  q = q.times(y);
  external = true;
  return x.minus(q);
};
P.naturalExponential = P.exp = function() {
  return naturalExponential(this);
};
P.naturalLogarithm = P.ln = function() {
  return naturalLogarithm(this);
};
P.negated = P.neg = function() {
  var x = new this.constructor(this);
  x.s = -x.s;
  return finalise(x);
};
P.plus = P.add = function(y) {
  var carry, d, e, i, k, len, pr, rm, xd, yd, x = this, Ctor = x.constructor;
  y = new Ctor(y);
  if (!x.d || !y.d) {
    if (!x.s || !y.s) y = new Ctor(NaN);
    else if (!x.d) y = new Ctor(y.d || x.s === y.s ? x : NaN);
    return y;
  }
  if (x.s != y.s) {
    y.s = -y.s;
    return x.minus(y);
  }
  xd = x.d;
  yd = y.d;
  pr = Ctor.precision;
  rm = Ctor.rounding;
  if (!xd[0] || !yd[0]) {
    if (!yd[0]) y = new Ctor(x);
    return external ? finalise(y, pr, rm) : y;
  }
  k = mathfloor(x.e / LOG_BASE);
  e = mathfloor(y.e / LOG_BASE);
  xd = xd.slice();
  i = k - e;
  if (i) {
    if (i < 0) {
      d = xd;
      i = -i;
      len = yd.length;
    } else {
      d = yd;
      e = k;
      len = xd.length;
    }
    k = Math.ceil(pr / LOG_BASE);
    len = k > len ? k + 1 : len + 1;
    if (i > len) {
      i = len;
      d.length = 1;
    }
    d.reverse();
    for (; i--; ) d.push(0);
    d.reverse();
  }
  len = xd.length;
  i = yd.length;
  if (len - i < 0) {
    i = len;
    d = yd;
    yd = xd;
    xd = d;
  }
  for (carry = 0; i; ) {
    carry = (xd[--i] = xd[i] + yd[i] + carry) / BASE | 0;
    xd[i] %= BASE;
  }
  if (carry) {
    xd.unshift(carry);
    ++e;
  }
  for (len = xd.length; xd[--len] == 0; ) xd.pop();
  y.d = xd;
  y.e = getBase10Exponent(xd, e);
  return external ? finalise(y, pr, rm) : y;
};
P.precision = P.sd = function(z) {
  var k, x = this;
  if (z !== void 0 && z !== !!z && z !== 1 && z !== 0) throw Error(invalidArgument + z);
  if (x.d) {
    k = getPrecision(x.d);
    if (z && x.e + 1 > k) k = x.e + 1;
  } else {
    k = NaN;
  }
  return k;
};
P.round = function() {
  var x = this, Ctor = x.constructor;
  return finalise(new Ctor(x), x.e + 1, Ctor.rounding);
};
P.sine = P.sin = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (!x.isFinite()) return new Ctor(NaN);
  if (x.isZero()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + Math.max(x.e, x.sd()) + LOG_BASE;
  Ctor.rounding = 1;
  x = sine(Ctor, toLessThanHalfPi(Ctor, x));
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return finalise(quadrant > 2 ? x.neg() : x, pr, rm, true);
};
P.squareRoot = P.sqrt = function() {
  var m, n, sd, r, rep, t, x = this, d = x.d, e = x.e, s = x.s, Ctor = x.constructor;
  if (s !== 1 || !d || !d[0]) {
    return new Ctor(!s || s < 0 && (!d || d[0]) ? NaN : d ? x : 1 / 0);
  }
  external = false;
  s = Math.sqrt(+x);
  if (s == 0 || s == 1 / 0) {
    n = digitsToString(d);
    if ((n.length + e) % 2 == 0) n += "0";
    s = Math.sqrt(n);
    e = mathfloor((e + 1) / 2) - (e < 0 || e % 2);
    if (s == 1 / 0) {
      n = "5e" + e;
    } else {
      n = s.toExponential();
      n = n.slice(0, n.indexOf("e") + 1) + e;
    }
    r = new Ctor(n);
  } else {
    r = new Ctor(s.toString());
  }
  sd = (e = Ctor.precision) + 3;
  for (; ; ) {
    t = r;
    r = t.plus(divide(x, t, sd + 2, 1)).times(0.5);
    if (digitsToString(t.d).slice(0, sd) === (n = digitsToString(r.d)).slice(0, sd)) {
      n = n.slice(sd - 3, sd + 1);
      if (n == "9999" || !rep && n == "4999") {
        if (!rep) {
          finalise(t, e + 1, 0);
          if (t.times(t).eq(x)) {
            r = t;
            break;
          }
        }
        sd += 4;
        rep = 1;
      } else {
        if (!+n || !+n.slice(1) && n.charAt(0) == "5") {
          finalise(r, e + 1, 1);
          m = !r.times(r).eq(x);
        }
        break;
      }
    }
  }
  external = true;
  return finalise(r, e, Ctor.rounding, m);
};
P.tangent = P.tan = function() {
  var pr, rm, x = this, Ctor = x.constructor;
  if (!x.isFinite()) return new Ctor(NaN);
  if (x.isZero()) return new Ctor(x);
  pr = Ctor.precision;
  rm = Ctor.rounding;
  Ctor.precision = pr + 10;
  Ctor.rounding = 1;
  x = x.sin();
  x.s = 1;
  x = divide(x, new Ctor(1).minus(x.times(x)).sqrt(), pr + 10, 0);
  Ctor.precision = pr;
  Ctor.rounding = rm;
  return finalise(quadrant == 2 || quadrant == 4 ? x.neg() : x, pr, rm, true);
};
P.times = P.mul = function(y) {
  var carry, e, i, k, r, rL, t, xdL, ydL, x = this, Ctor = x.constructor, xd = x.d, yd = (y = new Ctor(y)).d;
  y.s *= x.s;
  if (!xd || !xd[0] || !yd || !yd[0]) {
    return new Ctor(!y.s || xd && !xd[0] && !yd || yd && !yd[0] && !xd ? NaN : !xd || !yd ? y.s / 0 : y.s * 0);
  }
  e = mathfloor(x.e / LOG_BASE) + mathfloor(y.e / LOG_BASE);
  xdL = xd.length;
  ydL = yd.length;
  if (xdL < ydL) {
    r = xd;
    xd = yd;
    yd = r;
    rL = xdL;
    xdL = ydL;
    ydL = rL;
  }
  r = [];
  rL = xdL + ydL;
  for (i = rL; i--; ) r.push(0);
  for (i = ydL; --i >= 0; ) {
    carry = 0;
    for (k = xdL + i; k > i; ) {
      t = r[k] + yd[i] * xd[k - i - 1] + carry;
      r[k--] = t % BASE | 0;
      carry = t / BASE | 0;
    }
    r[k] = (r[k] + carry) % BASE | 0;
  }
  for (; !r[--rL]; ) r.pop();
  if (carry) ++e;
  else r.shift();
  y.d = r;
  y.e = getBase10Exponent(r, e);
  return external ? finalise(y, Ctor.precision, Ctor.rounding) : y;
};
P.toBinary = function(sd, rm) {
  return toStringBinary(this, 2, sd, rm);
};
P.toDecimalPlaces = P.toDP = function(dp, rm) {
  var x = this, Ctor = x.constructor;
  x = new Ctor(x);
  if (dp === void 0) return x;
  checkInt32(dp, 0, MAX_DIGITS);
  if (rm === void 0) rm = Ctor.rounding;
  else checkInt32(rm, 0, 8);
  return finalise(x, dp + x.e + 1, rm);
};
P.toExponential = function(dp, rm) {
  var str2, x = this, Ctor = x.constructor;
  if (dp === void 0) {
    str2 = finiteToString(x, true);
  } else {
    checkInt32(dp, 0, MAX_DIGITS);
    if (rm === void 0) rm = Ctor.rounding;
    else checkInt32(rm, 0, 8);
    x = finalise(new Ctor(x), dp + 1, rm);
    str2 = finiteToString(x, true, dp + 1);
  }
  return x.isNeg() && !x.isZero() ? "-" + str2 : str2;
};
P.toFixed = function(dp, rm) {
  var str2, y, x = this, Ctor = x.constructor;
  if (dp === void 0) {
    str2 = finiteToString(x);
  } else {
    checkInt32(dp, 0, MAX_DIGITS);
    if (rm === void 0) rm = Ctor.rounding;
    else checkInt32(rm, 0, 8);
    y = finalise(new Ctor(x), dp + x.e + 1, rm);
    str2 = finiteToString(y, false, dp + y.e + 1);
  }
  return x.isNeg() && !x.isZero() ? "-" + str2 : str2;
};
P.toFraction = function(maxD) {
  var d, d0, d1, d2, e, k, n, n0, n1, pr, q, r, x = this, xd = x.d, Ctor = x.constructor;
  if (!xd) return new Ctor(x);
  n1 = d0 = new Ctor(1);
  d1 = n0 = new Ctor(0);
  d = new Ctor(d1);
  e = d.e = getPrecision(xd) - x.e - 1;
  k = e % LOG_BASE;
  d.d[0] = mathpow(10, k < 0 ? LOG_BASE + k : k);
  if (maxD == null) {
    maxD = e > 0 ? d : n1;
  } else {
    n = new Ctor(maxD);
    if (!n.isInt() || n.lt(n1)) throw Error(invalidArgument + n);
    maxD = n.gt(d) ? e > 0 ? d : n1 : n;
  }
  external = false;
  n = new Ctor(digitsToString(xd));
  pr = Ctor.precision;
  Ctor.precision = e = xd.length * LOG_BASE * 2;
  for (; ; ) {
    q = divide(n, d, 0, 1, 1);
    d2 = d0.plus(q.times(d1));
    if (d2.cmp(maxD) == 1) break;
    d0 = d1;
    d1 = d2;
    d2 = n1;
    n1 = n0.plus(q.times(d2));
    n0 = d2;
    d2 = d;
    d = n.minus(q.times(d2));
    n = d2;
  }
  d2 = divide(maxD.minus(d0), d1, 0, 1, 1);
  n0 = n0.plus(d2.times(n1));
  d0 = d0.plus(d2.times(d1));
  n0.s = n1.s = x.s;
  r = divide(n1, d1, e, 1).minus(x).abs().cmp(divide(n0, d0, e, 1).minus(x).abs()) < 1 ? [n1, d1] : [n0, d0];
  Ctor.precision = pr;
  external = true;
  return r;
};
P.toHexadecimal = P.toHex = function(sd, rm) {
  return toStringBinary(this, 16, sd, rm);
};
P.toNearest = function(y, rm) {
  var x = this, Ctor = x.constructor;
  x = new Ctor(x);
  if (y == null) {
    if (!x.d) return x;
    y = new Ctor(1);
    rm = Ctor.rounding;
  } else {
    y = new Ctor(y);
    if (rm === void 0) {
      rm = Ctor.rounding;
    } else {
      checkInt32(rm, 0, 8);
    }
    if (!x.d) return y.s ? x : y;
    if (!y.d) {
      if (y.s) y.s = x.s;
      return y;
    }
  }
  if (y.d[0]) {
    external = false;
    x = divide(x, y, 0, rm, 1).times(y);
    external = true;
    finalise(x);
  } else {
    y.s = x.s;
    x = y;
  }
  return x;
};
P.toNumber = function() {
  return +this;
};
P.toOctal = function(sd, rm) {
  return toStringBinary(this, 8, sd, rm);
};
P.toPower = P.pow = function(y) {
  var e, k, pr, r, rm, s, x = this, Ctor = x.constructor, yn = +(y = new Ctor(y));
  if (!x.d || !y.d || !x.d[0] || !y.d[0]) return new Ctor(mathpow(+x, yn));
  x = new Ctor(x);
  if (x.eq(1)) return x;
  pr = Ctor.precision;
  rm = Ctor.rounding;
  if (y.eq(1)) return finalise(x, pr, rm);
  e = mathfloor(y.e / LOG_BASE);
  if (e >= y.d.length - 1 && (k = yn < 0 ? -yn : yn) <= MAX_SAFE_INTEGER) {
    r = intPow(Ctor, x, k, pr);
    return y.s < 0 ? new Ctor(1).div(r) : finalise(r, pr, rm);
  }
  s = x.s;
  if (s < 0) {
    if (e < y.d.length - 1) return new Ctor(NaN);
    if ((y.d[e] & 1) == 0) s = 1;
    if (x.e == 0 && x.d[0] == 1 && x.d.length == 1) {
      x.s = s;
      return x;
    }
  }
  k = mathpow(+x, yn);
  e = k == 0 || !isFinite(k) ? mathfloor(yn * (Math.log("0." + digitsToString(x.d)) / Math.LN10 + x.e + 1)) : new Ctor(k + "").e;
  if (e > Ctor.maxE + 1 || e < Ctor.minE - 1) return new Ctor(e > 0 ? s / 0 : 0);
  external = false;
  Ctor.rounding = x.s = 1;
  k = Math.min(12, (e + "").length);
  r = naturalExponential(y.times(naturalLogarithm(x, pr + k)), pr);
  if (r.d) {
    r = finalise(r, pr + 5, 1);
    if (checkRoundingDigits(r.d, pr, rm)) {
      e = pr + 10;
      r = finalise(naturalExponential(y.times(naturalLogarithm(x, e + k)), e), e + 5, 1);
      if (+digitsToString(r.d).slice(pr + 1, pr + 15) + 1 == 1e14) {
        r = finalise(r, pr + 1, 0);
      }
    }
  }
  r.s = s;
  external = true;
  Ctor.rounding = rm;
  return finalise(r, pr, rm);
};
P.toPrecision = function(sd, rm) {
  var str2, x = this, Ctor = x.constructor;
  if (sd === void 0) {
    str2 = finiteToString(x, x.e <= Ctor.toExpNeg || x.e >= Ctor.toExpPos);
  } else {
    checkInt32(sd, 1, MAX_DIGITS);
    if (rm === void 0) rm = Ctor.rounding;
    else checkInt32(rm, 0, 8);
    x = finalise(new Ctor(x), sd, rm);
    str2 = finiteToString(x, sd <= x.e || x.e <= Ctor.toExpNeg, sd);
  }
  return x.isNeg() && !x.isZero() ? "-" + str2 : str2;
};
P.toSignificantDigits = P.toSD = function(sd, rm) {
  var x = this, Ctor = x.constructor;
  if (sd === void 0) {
    sd = Ctor.precision;
    rm = Ctor.rounding;
  } else {
    checkInt32(sd, 1, MAX_DIGITS);
    if (rm === void 0) rm = Ctor.rounding;
    else checkInt32(rm, 0, 8);
  }
  return finalise(new Ctor(x), sd, rm);
};
P.toString = function() {
  var x = this, Ctor = x.constructor, str2 = finiteToString(x, x.e <= Ctor.toExpNeg || x.e >= Ctor.toExpPos);
  return x.isNeg() && !x.isZero() ? "-" + str2 : str2;
};
P.truncated = P.trunc = function() {
  return finalise(new this.constructor(this), this.e + 1, 1);
};
P.valueOf = P.toJSON = function() {
  var x = this, Ctor = x.constructor, str2 = finiteToString(x, x.e <= Ctor.toExpNeg || x.e >= Ctor.toExpPos);
  return x.isNeg() ? "-" + str2 : str2;
};
function digitsToString(d) {
  var i, k, ws, indexOfLastWord = d.length - 1, str2 = "", w = d[0];
  if (indexOfLastWord > 0) {
    str2 += w;
    for (i = 1; i < indexOfLastWord; i++) {
      ws = d[i] + "";
      k = LOG_BASE - ws.length;
      if (k) str2 += getZeroString(k);
      str2 += ws;
    }
    w = d[i];
    ws = w + "";
    k = LOG_BASE - ws.length;
    if (k) str2 += getZeroString(k);
  } else if (w === 0) {
    return "0";
  }
  for (; w % 10 === 0; ) w /= 10;
  return str2 + w;
}
function checkInt32(i, min2, max2) {
  if (i !== ~~i || i < min2 || i > max2) {
    throw Error(invalidArgument + i);
  }
}
function checkRoundingDigits(d, i, rm, repeating) {
  var di, k, r, rd;
  for (k = d[0]; k >= 10; k /= 10) --i;
  if (--i < 0) {
    i += LOG_BASE;
    di = 0;
  } else {
    di = Math.ceil((i + 1) / LOG_BASE);
    i %= LOG_BASE;
  }
  k = mathpow(10, LOG_BASE - i);
  rd = d[di] % k | 0;
  if (repeating == null) {
    if (i < 3) {
      if (i == 0) rd = rd / 100 | 0;
      else if (i == 1) rd = rd / 10 | 0;
      r = rm < 4 && rd == 99999 || rm > 3 && rd == 49999 || rd == 5e4 || rd == 0;
    } else {
      r = (rm < 4 && rd + 1 == k || rm > 3 && rd + 1 == k / 2) && (d[di + 1] / k / 100 | 0) == mathpow(10, i - 2) - 1 || (rd == k / 2 || rd == 0) && (d[di + 1] / k / 100 | 0) == 0;
    }
  } else {
    if (i < 4) {
      if (i == 0) rd = rd / 1e3 | 0;
      else if (i == 1) rd = rd / 100 | 0;
      else if (i == 2) rd = rd / 10 | 0;
      r = (repeating || rm < 4) && rd == 9999 || !repeating && rm > 3 && rd == 4999;
    } else {
      r = ((repeating || rm < 4) && rd + 1 == k || !repeating && rm > 3 && rd + 1 == k / 2) && (d[di + 1] / k / 1e3 | 0) == mathpow(10, i - 3) - 1;
    }
  }
  return r;
}
function convertBase(str2, baseIn, baseOut) {
  var j, arr = [0], arrL, i = 0, strL = str2.length;
  for (; i < strL; ) {
    for (arrL = arr.length; arrL--; ) arr[arrL] *= baseIn;
    arr[0] += NUMERALS.indexOf(str2.charAt(i++));
    for (j = 0; j < arr.length; j++) {
      if (arr[j] > baseOut - 1) {
        if (arr[j + 1] === void 0) arr[j + 1] = 0;
        arr[j + 1] += arr[j] / baseOut | 0;
        arr[j] %= baseOut;
      }
    }
  }
  return arr.reverse();
}
function cosine(Ctor, x) {
  var k, len, y;
  if (x.isZero()) return x;
  len = x.d.length;
  if (len < 32) {
    k = Math.ceil(len / 3);
    y = (1 / tinyPow(4, k)).toString();
  } else {
    k = 16;
    y = "2.3283064365386962890625e-10";
  }
  Ctor.precision += k;
  x = taylorSeries(Ctor, 1, x.times(y), new Ctor(1));
  for (var i = k; i--; ) {
    var cos2x = x.times(x);
    x = cos2x.times(cos2x).minus(cos2x).times(8).plus(1);
  }
  Ctor.precision -= k;
  return x;
}
var divide = /* @__PURE__ */ (function() {
  function multiplyInteger(x, k, base) {
    var temp, carry = 0, i = x.length;
    for (x = x.slice(); i--; ) {
      temp = x[i] * k + carry;
      x[i] = temp % base | 0;
      carry = temp / base | 0;
    }
    if (carry) x.unshift(carry);
    return x;
  }
  function compare2(a, b, aL, bL) {
    var i, r;
    if (aL != bL) {
      r = aL > bL ? 1 : -1;
    } else {
      for (i = r = 0; i < aL; i++) {
        if (a[i] != b[i]) {
          r = a[i] > b[i] ? 1 : -1;
          break;
        }
      }
    }
    return r;
  }
  function subtract(a, b, aL, base) {
    var i = 0;
    for (; aL--; ) {
      a[aL] -= i;
      i = a[aL] < b[aL] ? 1 : 0;
      a[aL] = i * base + a[aL] - b[aL];
    }
    for (; !a[0] && a.length > 1; ) a.shift();
  }
  return function(x, y, pr, rm, dp, base) {
    var cmp, e, i, k, logBase, more, prod, prodL, q, qd, rem, remL, rem0, sd, t, xi, xL, yd0, yL, yz, Ctor = x.constructor, sign2 = x.s == y.s ? 1 : -1, xd = x.d, yd = y.d;
    if (!xd || !xd[0] || !yd || !yd[0]) {
      return new Ctor(
        // Return NaN if either NaN, or both Infinity or 0.
        !x.s || !y.s || (xd ? yd && xd[0] == yd[0] : !yd) ? NaN : (
          // Return ±0 if x is 0 or y is ±Infinity, or return ±Infinity as y is 0.
          xd && xd[0] == 0 || !yd ? sign2 * 0 : sign2 / 0
        )
      );
    }
    if (base) {
      logBase = 1;
      e = x.e - y.e;
    } else {
      base = BASE;
      logBase = LOG_BASE;
      e = mathfloor(x.e / logBase) - mathfloor(y.e / logBase);
    }
    yL = yd.length;
    xL = xd.length;
    q = new Ctor(sign2);
    qd = q.d = [];
    for (i = 0; yd[i] == (xd[i] || 0); i++) ;
    if (yd[i] > (xd[i] || 0)) e--;
    if (pr == null) {
      sd = pr = Ctor.precision;
      rm = Ctor.rounding;
    } else if (dp) {
      sd = pr + (x.e - y.e) + 1;
    } else {
      sd = pr;
    }
    if (sd < 0) {
      qd.push(1);
      more = true;
    } else {
      sd = sd / logBase + 2 | 0;
      i = 0;
      if (yL == 1) {
        k = 0;
        yd = yd[0];
        sd++;
        for (; (i < xL || k) && sd--; i++) {
          t = k * base + (xd[i] || 0);
          qd[i] = t / yd | 0;
          k = t % yd | 0;
        }
        more = k || i < xL;
      } else {
        k = base / (yd[0] + 1) | 0;
        if (k > 1) {
          yd = multiplyInteger(yd, k, base);
          xd = multiplyInteger(xd, k, base);
          yL = yd.length;
          xL = xd.length;
        }
        xi = yL;
        rem = xd.slice(0, yL);
        remL = rem.length;
        for (; remL < yL; ) rem[remL++] = 0;
        yz = yd.slice();
        yz.unshift(0);
        yd0 = yd[0];
        if (yd[1] >= base / 2) ++yd0;
        do {
          k = 0;
          cmp = compare2(yd, rem, yL, remL);
          if (cmp < 0) {
            rem0 = rem[0];
            if (yL != remL) rem0 = rem0 * base + (rem[1] || 0);
            k = rem0 / yd0 | 0;
            if (k > 1) {
              if (k >= base) k = base - 1;
              prod = multiplyInteger(yd, k, base);
              prodL = prod.length;
              remL = rem.length;
              cmp = compare2(prod, rem, prodL, remL);
              if (cmp == 1) {
                k--;
                subtract(prod, yL < prodL ? yz : yd, prodL, base);
              }
            } else {
              if (k == 0) cmp = k = 1;
              prod = yd.slice();
            }
            prodL = prod.length;
            if (prodL < remL) prod.unshift(0);
            subtract(rem, prod, remL, base);
            if (cmp == -1) {
              remL = rem.length;
              cmp = compare2(yd, rem, yL, remL);
              if (cmp < 1) {
                k++;
                subtract(rem, yL < remL ? yz : yd, remL, base);
              }
            }
            remL = rem.length;
          } else if (cmp === 0) {
            k++;
            rem = [0];
          }
          qd[i++] = k;
          if (cmp && rem[0]) {
            rem[remL++] = xd[xi] || 0;
          } else {
            rem = [xd[xi]];
            remL = 1;
          }
        } while ((xi++ < xL || rem[0] !== void 0) && sd--);
        more = rem[0] !== void 0;
      }
      if (!qd[0]) qd.shift();
    }
    if (logBase == 1) {
      q.e = e;
      inexact = more;
    } else {
      for (i = 1, k = qd[0]; k >= 10; k /= 10) i++;
      q.e = i + e * logBase - 1;
      finalise(q, dp ? pr + q.e + 1 : pr, rm, more);
    }
    return q;
  };
})();
function finalise(x, sd, rm, isTruncated) {
  var digits, i, j, k, rd, roundUp, w, xd, xdi, Ctor = x.constructor;
  out: if (sd != null) {
    xd = x.d;
    if (!xd) return x;
    for (digits = 1, k = xd[0]; k >= 10; k /= 10) digits++;
    i = sd - digits;
    if (i < 0) {
      i += LOG_BASE;
      j = sd;
      w = xd[xdi = 0];
      rd = w / mathpow(10, digits - j - 1) % 10 | 0;
    } else {
      xdi = Math.ceil((i + 1) / LOG_BASE);
      k = xd.length;
      if (xdi >= k) {
        if (isTruncated) {
          for (; k++ <= xdi; ) xd.push(0);
          w = rd = 0;
          digits = 1;
          i %= LOG_BASE;
          j = i - LOG_BASE + 1;
        } else {
          break out;
        }
      } else {
        w = k = xd[xdi];
        for (digits = 1; k >= 10; k /= 10) digits++;
        i %= LOG_BASE;
        j = i - LOG_BASE + digits;
        rd = j < 0 ? 0 : w / mathpow(10, digits - j - 1) % 10 | 0;
      }
    }
    isTruncated = isTruncated || sd < 0 || xd[xdi + 1] !== void 0 || (j < 0 ? w : w % mathpow(10, digits - j - 1));
    roundUp = rm < 4 ? (rd || isTruncated) && (rm == 0 || rm == (x.s < 0 ? 3 : 2)) : rd > 5 || rd == 5 && (rm == 4 || isTruncated || rm == 6 && // Check whether the digit to the left of the rounding digit is odd.
    (i > 0 ? j > 0 ? w / mathpow(10, digits - j) : 0 : xd[xdi - 1]) % 10 & 1 || rm == (x.s < 0 ? 8 : 7));
    if (sd < 1 || !xd[0]) {
      xd.length = 0;
      if (roundUp) {
        sd -= x.e + 1;
        xd[0] = mathpow(10, (LOG_BASE - sd % LOG_BASE) % LOG_BASE);
        x.e = -sd || 0;
      } else {
        xd[0] = x.e = 0;
      }
      return x;
    }
    if (i == 0) {
      xd.length = xdi;
      k = 1;
      xdi--;
    } else {
      xd.length = xdi + 1;
      k = mathpow(10, LOG_BASE - i);
      xd[xdi] = j > 0 ? (w / mathpow(10, digits - j) % mathpow(10, j) | 0) * k : 0;
    }
    if (roundUp) {
      for (; ; ) {
        if (xdi == 0) {
          for (i = 1, j = xd[0]; j >= 10; j /= 10) i++;
          j = xd[0] += k;
          for (k = 1; j >= 10; j /= 10) k++;
          if (i != k) {
            x.e++;
            if (xd[0] == BASE) xd[0] = 1;
          }
          break;
        } else {
          xd[xdi] += k;
          if (xd[xdi] != BASE) break;
          xd[xdi--] = 0;
          k = 1;
        }
      }
    }
    for (i = xd.length; xd[--i] === 0; ) xd.pop();
  }
  if (external) {
    if (x.e > Ctor.maxE) {
      x.d = null;
      x.e = NaN;
    } else if (x.e < Ctor.minE) {
      x.e = 0;
      x.d = [0];
    }
  }
  return x;
}
function finiteToString(x, isExp, sd) {
  if (!x.isFinite()) return nonFiniteToString(x);
  var k, e = x.e, str2 = digitsToString(x.d), len = str2.length;
  if (isExp) {
    if (sd && (k = sd - len) > 0) {
      str2 = str2.charAt(0) + "." + str2.slice(1) + getZeroString(k);
    } else if (len > 1) {
      str2 = str2.charAt(0) + "." + str2.slice(1);
    }
    str2 = str2 + (x.e < 0 ? "e" : "e+") + x.e;
  } else if (e < 0) {
    str2 = "0." + getZeroString(-e - 1) + str2;
    if (sd && (k = sd - len) > 0) str2 += getZeroString(k);
  } else if (e >= len) {
    str2 += getZeroString(e + 1 - len);
    if (sd && (k = sd - e - 1) > 0) str2 = str2 + "." + getZeroString(k);
  } else {
    if ((k = e + 1) < len) str2 = str2.slice(0, k) + "." + str2.slice(k);
    if (sd && (k = sd - len) > 0) {
      if (e + 1 === len) str2 += ".";
      str2 += getZeroString(k);
    }
  }
  return str2;
}
function getBase10Exponent(digits, e) {
  var w = digits[0];
  for (e *= LOG_BASE; w >= 10; w /= 10) e++;
  return e;
}
function getLn10(Ctor, sd, pr) {
  if (sd > LN10_PRECISION) {
    external = true;
    if (pr) Ctor.precision = pr;
    throw Error(precisionLimitExceeded);
  }
  return finalise(new Ctor(LN10), sd, 1, true);
}
function getPi(Ctor, sd, rm) {
  if (sd > PI_PRECISION) throw Error(precisionLimitExceeded);
  return finalise(new Ctor(PI), sd, rm, true);
}
function getPrecision(digits) {
  var w = digits.length - 1, len = w * LOG_BASE + 1;
  w = digits[w];
  if (w) {
    for (; w % 10 == 0; w /= 10) len--;
    for (w = digits[0]; w >= 10; w /= 10) len++;
  }
  return len;
}
function getZeroString(k) {
  var zs = "";
  for (; k--; ) zs += "0";
  return zs;
}
function intPow(Ctor, x, n, pr) {
  var isTruncated, r = new Ctor(1), k = Math.ceil(pr / LOG_BASE + 4);
  external = false;
  for (; ; ) {
    if (n % 2) {
      r = r.times(x);
      if (truncate(r.d, k)) isTruncated = true;
    }
    n = mathfloor(n / 2);
    if (n === 0) {
      n = r.d.length - 1;
      if (isTruncated && r.d[n] === 0) ++r.d[n];
      break;
    }
    x = x.times(x);
    truncate(x.d, k);
  }
  external = true;
  return r;
}
function isOdd(n) {
  return n.d[n.d.length - 1] & 1;
}
function maxOrMin(Ctor, args, n) {
  var k, y, x = new Ctor(args[0]), i = 0;
  for (; ++i < args.length; ) {
    y = new Ctor(args[i]);
    if (!y.s) {
      x = y;
      break;
    }
    k = x.cmp(y);
    if (k === n || k === 0 && x.s === n) {
      x = y;
    }
  }
  return x;
}
function naturalExponential(x, sd) {
  var denominator, guard, j, pow2, sum2, t, wpr, rep = 0, i = 0, k = 0, Ctor = x.constructor, rm = Ctor.rounding, pr = Ctor.precision;
  if (!x.d || !x.d[0] || x.e > 17) {
    return new Ctor(x.d ? !x.d[0] ? 1 : x.s < 0 ? 0 : 1 / 0 : x.s ? x.s < 0 ? 0 : x : 0 / 0);
  }
  if (sd == null) {
    external = false;
    wpr = pr;
  } else {
    wpr = sd;
  }
  t = new Ctor(0.03125);
  while (x.e > -2) {
    x = x.times(t);
    k += 5;
  }
  guard = Math.log(mathpow(2, k)) / Math.LN10 * 2 + 5 | 0;
  wpr += guard;
  denominator = pow2 = sum2 = new Ctor(1);
  Ctor.precision = wpr;
  for (; ; ) {
    pow2 = finalise(pow2.times(x), wpr, 1);
    denominator = denominator.times(++i);
    t = sum2.plus(divide(pow2, denominator, wpr, 1));
    if (digitsToString(t.d).slice(0, wpr) === digitsToString(sum2.d).slice(0, wpr)) {
      j = k;
      while (j--) sum2 = finalise(sum2.times(sum2), wpr, 1);
      if (sd == null) {
        if (rep < 3 && checkRoundingDigits(sum2.d, wpr - guard, rm, rep)) {
          Ctor.precision = wpr += 10;
          denominator = pow2 = t = new Ctor(1);
          i = 0;
          rep++;
        } else {
          return finalise(sum2, Ctor.precision = pr, rm, external = true);
        }
      } else {
        Ctor.precision = pr;
        return sum2;
      }
    }
    sum2 = t;
  }
}
function naturalLogarithm(y, sd) {
  var c, c0, denominator, e, numerator, rep, sum2, t, wpr, x1, x2, n = 1, guard = 10, x = y, xd = x.d, Ctor = x.constructor, rm = Ctor.rounding, pr = Ctor.precision;
  if (x.s < 0 || !xd || !xd[0] || !x.e && xd[0] == 1 && xd.length == 1) {
    return new Ctor(xd && !xd[0] ? -1 / 0 : x.s != 1 ? NaN : xd ? 0 : x);
  }
  if (sd == null) {
    external = false;
    wpr = pr;
  } else {
    wpr = sd;
  }
  Ctor.precision = wpr += guard;
  c = digitsToString(xd);
  c0 = c.charAt(0);
  if (Math.abs(e = x.e) < 15e14) {
    while (c0 < 7 && c0 != 1 || c0 == 1 && c.charAt(1) > 3) {
      x = x.times(y);
      c = digitsToString(x.d);
      c0 = c.charAt(0);
      n++;
    }
    e = x.e;
    if (c0 > 1) {
      x = new Ctor("0." + c);
      e++;
    } else {
      x = new Ctor(c0 + "." + c.slice(1));
    }
  } else {
    t = getLn10(Ctor, wpr + 2, pr).times(e + "");
    x = naturalLogarithm(new Ctor(c0 + "." + c.slice(1)), wpr - guard).plus(t);
    Ctor.precision = pr;
    return sd == null ? finalise(x, pr, rm, external = true) : x;
  }
  x1 = x;
  sum2 = numerator = x = divide(x.minus(1), x.plus(1), wpr, 1);
  x2 = finalise(x.times(x), wpr, 1);
  denominator = 3;
  for (; ; ) {
    numerator = finalise(numerator.times(x2), wpr, 1);
    t = sum2.plus(divide(numerator, new Ctor(denominator), wpr, 1));
    if (digitsToString(t.d).slice(0, wpr) === digitsToString(sum2.d).slice(0, wpr)) {
      sum2 = sum2.times(2);
      if (e !== 0) sum2 = sum2.plus(getLn10(Ctor, wpr + 2, pr).times(e + ""));
      sum2 = divide(sum2, new Ctor(n), wpr, 1);
      if (sd == null) {
        if (checkRoundingDigits(sum2.d, wpr - guard, rm, rep)) {
          Ctor.precision = wpr += guard;
          t = numerator = x = divide(x1.minus(1), x1.plus(1), wpr, 1);
          x2 = finalise(x.times(x), wpr, 1);
          denominator = rep = 1;
        } else {
          return finalise(sum2, Ctor.precision = pr, rm, external = true);
        }
      } else {
        Ctor.precision = pr;
        return sum2;
      }
    }
    sum2 = t;
    denominator += 2;
  }
}
function nonFiniteToString(x) {
  return String(x.s * x.s / 0);
}
function parseDecimal(x, str2) {
  var e, i, len;
  if ((e = str2.indexOf(".")) > -1) str2 = str2.replace(".", "");
  if ((i = str2.search(/e/i)) > 0) {
    if (e < 0) e = i;
    e += +str2.slice(i + 1);
    str2 = str2.substring(0, i);
  } else if (e < 0) {
    e = str2.length;
  }
  for (i = 0; str2.charCodeAt(i) === 48; i++) ;
  for (len = str2.length; str2.charCodeAt(len - 1) === 48; --len) ;
  str2 = str2.slice(i, len);
  if (str2) {
    len -= i;
    x.e = e = e - i - 1;
    x.d = [];
    i = (e + 1) % LOG_BASE;
    if (e < 0) i += LOG_BASE;
    if (i < len) {
      if (i) x.d.push(+str2.slice(0, i));
      for (len -= LOG_BASE; i < len; ) x.d.push(+str2.slice(i, i += LOG_BASE));
      str2 = str2.slice(i);
      i = LOG_BASE - str2.length;
    } else {
      i -= len;
    }
    for (; i--; ) str2 += "0";
    x.d.push(+str2);
    if (external) {
      if (x.e > x.constructor.maxE) {
        x.d = null;
        x.e = NaN;
      } else if (x.e < x.constructor.minE) {
        x.e = 0;
        x.d = [0];
      }
    }
  } else {
    x.e = 0;
    x.d = [0];
  }
  return x;
}
function parseOther(x, str2) {
  var base, Ctor, divisor, i, isFloat, len, p, xd, xe;
  if (str2.indexOf("_") > -1) {
    str2 = str2.replace(/(\d)_(?=\d)/g, "$1");
    if (isDecimal.test(str2)) return parseDecimal(x, str2);
  } else if (str2 === "Infinity" || str2 === "NaN") {
    if (!+str2) x.s = NaN;
    x.e = NaN;
    x.d = null;
    return x;
  }
  if (isHex.test(str2)) {
    base = 16;
    str2 = str2.toLowerCase();
  } else if (isBinary.test(str2)) {
    base = 2;
  } else if (isOctal.test(str2)) {
    base = 8;
  } else {
    throw Error(invalidArgument + str2);
  }
  i = str2.search(/p/i);
  if (i > 0) {
    p = +str2.slice(i + 1);
    str2 = str2.substring(2, i);
  } else {
    str2 = str2.slice(2);
  }
  i = str2.indexOf(".");
  isFloat = i >= 0;
  Ctor = x.constructor;
  if (isFloat) {
    str2 = str2.replace(".", "");
    len = str2.length;
    i = len - i;
    divisor = intPow(Ctor, new Ctor(base), i, i * 2);
  }
  xd = convertBase(str2, base, BASE);
  xe = xd.length - 1;
  for (i = xe; xd[i] === 0; --i) xd.pop();
  if (i < 0) return new Ctor(x.s * 0);
  x.e = getBase10Exponent(xd, xe);
  x.d = xd;
  external = false;
  if (isFloat) x = divide(x, divisor, len * 4);
  if (p) x = x.times(Math.abs(p) < 54 ? mathpow(2, p) : Decimal.pow(2, p));
  external = true;
  return x;
}
function sine(Ctor, x) {
  var k, len = x.d.length;
  if (len < 3) {
    return x.isZero() ? x : taylorSeries(Ctor, 2, x, x);
  }
  k = 1.4 * Math.sqrt(len);
  k = k > 16 ? 16 : k | 0;
  x = x.times(1 / tinyPow(5, k));
  x = taylorSeries(Ctor, 2, x, x);
  var sin2_x, d5 = new Ctor(5), d16 = new Ctor(16), d20 = new Ctor(20);
  for (; k--; ) {
    sin2_x = x.times(x);
    x = x.times(d5.plus(sin2_x.times(d16.times(sin2_x).minus(d20))));
  }
  return x;
}
function taylorSeries(Ctor, n, x, y, isHyperbolic) {
  var j, t, u, x2, i = 1, pr = Ctor.precision, k = Math.ceil(pr / LOG_BASE);
  external = false;
  x2 = x.times(x);
  u = new Ctor(y);
  for (; ; ) {
    t = divide(u.times(x2), new Ctor(n++ * n++), pr, 1);
    u = isHyperbolic ? y.plus(t) : y.minus(t);
    y = divide(t.times(x2), new Ctor(n++ * n++), pr, 1);
    t = u.plus(y);
    if (t.d[k] !== void 0) {
      for (j = k; t.d[j] === u.d[j] && j--; ) ;
      if (j == -1) break;
    }
    j = u;
    u = y;
    y = t;
    t = j;
    i++;
  }
  external = true;
  t.d.length = k + 1;
  return t;
}
function tinyPow(b, e) {
  var n = b;
  while (--e) n *= b;
  return n;
}
function toLessThanHalfPi(Ctor, x) {
  var t, isNeg = x.s < 0, pi = getPi(Ctor, Ctor.precision, 1), halfPi = pi.times(0.5);
  x = x.abs();
  if (x.lte(halfPi)) {
    quadrant = isNeg ? 4 : 1;
    return x;
  }
  t = x.divToInt(pi);
  if (t.isZero()) {
    quadrant = isNeg ? 3 : 2;
  } else {
    x = x.minus(t.times(pi));
    if (x.lte(halfPi)) {
      quadrant = isOdd(t) ? isNeg ? 2 : 3 : isNeg ? 4 : 1;
      return x;
    }
    quadrant = isOdd(t) ? isNeg ? 1 : 4 : isNeg ? 3 : 2;
  }
  return x.minus(pi).abs();
}
function toStringBinary(x, baseOut, sd, rm) {
  var base, e, i, k, len, roundUp, str2, xd, y, Ctor = x.constructor, isExp = sd !== void 0;
  if (isExp) {
    checkInt32(sd, 1, MAX_DIGITS);
    if (rm === void 0) rm = Ctor.rounding;
    else checkInt32(rm, 0, 8);
  } else {
    sd = Ctor.precision;
    rm = Ctor.rounding;
  }
  if (!x.isFinite()) {
    str2 = nonFiniteToString(x);
  } else {
    str2 = finiteToString(x);
    i = str2.indexOf(".");
    if (isExp) {
      base = 2;
      if (baseOut == 16) {
        sd = sd * 4 - 3;
      } else if (baseOut == 8) {
        sd = sd * 3 - 2;
      }
    } else {
      base = baseOut;
    }
    if (i >= 0) {
      str2 = str2.replace(".", "");
      y = new Ctor(1);
      y.e = str2.length - i;
      y.d = convertBase(finiteToString(y), 10, base);
      y.e = y.d.length;
    }
    xd = convertBase(str2, 10, base);
    e = len = xd.length;
    for (; xd[--len] == 0; ) xd.pop();
    if (!xd[0]) {
      str2 = isExp ? "0p+0" : "0";
    } else {
      if (i < 0) {
        e--;
      } else {
        x = new Ctor(x);
        x.d = xd;
        x.e = e;
        x = divide(x, y, sd, rm, 0, base);
        xd = x.d;
        e = x.e;
        roundUp = inexact;
      }
      i = xd[sd];
      k = base / 2;
      roundUp = roundUp || xd[sd + 1] !== void 0;
      roundUp = rm < 4 ? (i !== void 0 || roundUp) && (rm === 0 || rm === (x.s < 0 ? 3 : 2)) : i > k || i === k && (rm === 4 || roundUp || rm === 6 && xd[sd - 1] & 1 || rm === (x.s < 0 ? 8 : 7));
      xd.length = sd;
      if (roundUp) {
        for (; ++xd[--sd] > base - 1; ) {
          xd[sd] = 0;
          if (!sd) {
            ++e;
            xd.unshift(1);
          }
        }
      }
      for (len = xd.length; !xd[len - 1]; --len) ;
      for (i = 0, str2 = ""; i < len; i++) str2 += NUMERALS.charAt(xd[i]);
      if (isExp) {
        if (len > 1) {
          if (baseOut == 16 || baseOut == 8) {
            i = baseOut == 16 ? 4 : 3;
            for (--len; len % i; len++) str2 += "0";
            xd = convertBase(str2, base, baseOut);
            for (len = xd.length; !xd[len - 1]; --len) ;
            for (i = 1, str2 = "1."; i < len; i++) str2 += NUMERALS.charAt(xd[i]);
          } else {
            str2 = str2.charAt(0) + "." + str2.slice(1);
          }
        }
        str2 = str2 + (e < 0 ? "p" : "p+") + e;
      } else if (e < 0) {
        for (; ++e; ) str2 = "0" + str2;
        str2 = "0." + str2;
      } else {
        if (++e > len) for (e -= len; e--; ) str2 += "0";
        else if (e < len) str2 = str2.slice(0, e) + "." + str2.slice(e);
      }
    }
    str2 = (baseOut == 16 ? "0x" : baseOut == 2 ? "0b" : baseOut == 8 ? "0o" : "") + str2;
  }
  return x.s < 0 ? "-" + str2 : str2;
}
function truncate(arr, len) {
  if (arr.length > len) {
    arr.length = len;
    return true;
  }
}
function abs(x) {
  return new this(x).abs();
}
function acos(x) {
  return new this(x).acos();
}
function acosh(x) {
  return new this(x).acosh();
}
function add(x, y) {
  return new this(x).plus(y);
}
function asin(x) {
  return new this(x).asin();
}
function asinh(x) {
  return new this(x).asinh();
}
function atan(x) {
  return new this(x).atan();
}
function atanh(x) {
  return new this(x).atanh();
}
function atan2(y, x) {
  y = new this(y);
  x = new this(x);
  var r, pr = this.precision, rm = this.rounding, wpr = pr + 4;
  if (!y.s || !x.s) {
    r = new this(NaN);
  } else if (!y.d && !x.d) {
    r = getPi(this, wpr, 1).times(x.s > 0 ? 0.25 : 0.75);
    r.s = y.s;
  } else if (!x.d || y.isZero()) {
    r = x.s < 0 ? getPi(this, pr, rm) : new this(0);
    r.s = y.s;
  } else if (!y.d || x.isZero()) {
    r = getPi(this, wpr, 1).times(0.5);
    r.s = y.s;
  } else if (x.s < 0) {
    this.precision = wpr;
    this.rounding = 1;
    r = this.atan(divide(y, x, wpr, 1));
    x = getPi(this, wpr, 1);
    this.precision = pr;
    this.rounding = rm;
    r = y.s < 0 ? r.minus(x) : r.plus(x);
  } else {
    r = this.atan(divide(y, x, wpr, 1));
  }
  return r;
}
function cbrt(x) {
  return new this(x).cbrt();
}
function ceil(x) {
  return finalise(x = new this(x), x.e + 1, 2);
}
function clamp(x, min2, max2) {
  return new this(x).clamp(min2, max2);
}
function config(obj) {
  if (!obj || typeof obj !== "object") throw Error(decimalError + "Object expected");
  var i, p, v, useDefaults = obj.defaults === true, ps = [
    "precision",
    1,
    MAX_DIGITS,
    "rounding",
    0,
    8,
    "toExpNeg",
    -EXP_LIMIT,
    0,
    "toExpPos",
    0,
    EXP_LIMIT,
    "maxE",
    0,
    EXP_LIMIT,
    "minE",
    -EXP_LIMIT,
    0,
    "modulo",
    0,
    9
  ];
  for (i = 0; i < ps.length; i += 3) {
    if (p = ps[i], useDefaults) this[p] = DEFAULTS[p];
    if ((v = obj[p]) !== void 0) {
      if (mathfloor(v) === v && v >= ps[i + 1] && v <= ps[i + 2]) this[p] = v;
      else throw Error(invalidArgument + p + ": " + v);
    }
  }
  if (p = "crypto", useDefaults) this[p] = DEFAULTS[p];
  if ((v = obj[p]) !== void 0) {
    if (v === true || v === false || v === 0 || v === 1) {
      if (v) {
        if (typeof crypto != "undefined" && crypto && (crypto.getRandomValues || crypto.randomBytes)) {
          this[p] = true;
        } else {
          throw Error(cryptoUnavailable);
        }
      } else {
        this[p] = false;
      }
    } else {
      throw Error(invalidArgument + p + ": " + v);
    }
  }
  return this;
}
function cos(x) {
  return new this(x).cos();
}
function cosh(x) {
  return new this(x).cosh();
}
function clone(obj) {
  var i, p, ps;
  function Decimal3(v) {
    var e, i2, t, x = this;
    if (!(x instanceof Decimal3)) return new Decimal3(v);
    x.constructor = Decimal3;
    if (isDecimalInstance(v)) {
      x.s = v.s;
      if (external) {
        if (!v.d || v.e > Decimal3.maxE) {
          x.e = NaN;
          x.d = null;
        } else if (v.e < Decimal3.minE) {
          x.e = 0;
          x.d = [0];
        } else {
          x.e = v.e;
          x.d = v.d.slice();
        }
      } else {
        x.e = v.e;
        x.d = v.d ? v.d.slice() : v.d;
      }
      return;
    }
    t = typeof v;
    if (t === "number") {
      if (v === 0) {
        x.s = 1 / v < 0 ? -1 : 1;
        x.e = 0;
        x.d = [0];
        return;
      }
      if (v < 0) {
        v = -v;
        x.s = -1;
      } else {
        x.s = 1;
      }
      if (v === ~~v && v < 1e7) {
        for (e = 0, i2 = v; i2 >= 10; i2 /= 10) e++;
        if (external) {
          if (e > Decimal3.maxE) {
            x.e = NaN;
            x.d = null;
          } else if (e < Decimal3.minE) {
            x.e = 0;
            x.d = [0];
          } else {
            x.e = e;
            x.d = [v];
          }
        } else {
          x.e = e;
          x.d = [v];
        }
        return;
      }
      if (v * 0 !== 0) {
        if (!v) x.s = NaN;
        x.e = NaN;
        x.d = null;
        return;
      }
      return parseDecimal(x, v.toString());
    }
    if (t === "string") {
      if ((i2 = v.charCodeAt(0)) === 45) {
        v = v.slice(1);
        x.s = -1;
      } else {
        if (i2 === 43) v = v.slice(1);
        x.s = 1;
      }
      return isDecimal.test(v) ? parseDecimal(x, v) : parseOther(x, v);
    }
    if (t === "bigint") {
      if (v < 0) {
        v = -v;
        x.s = -1;
      } else {
        x.s = 1;
      }
      return parseDecimal(x, v.toString());
    }
    throw Error(invalidArgument + v);
  }
  Decimal3.prototype = P;
  Decimal3.ROUND_UP = 0;
  Decimal3.ROUND_DOWN = 1;
  Decimal3.ROUND_CEIL = 2;
  Decimal3.ROUND_FLOOR = 3;
  Decimal3.ROUND_HALF_UP = 4;
  Decimal3.ROUND_HALF_DOWN = 5;
  Decimal3.ROUND_HALF_EVEN = 6;
  Decimal3.ROUND_HALF_CEIL = 7;
  Decimal3.ROUND_HALF_FLOOR = 8;
  Decimal3.EUCLID = 9;
  Decimal3.config = Decimal3.set = config;
  Decimal3.clone = clone;
  Decimal3.isDecimal = isDecimalInstance;
  Decimal3.abs = abs;
  Decimal3.acos = acos;
  Decimal3.acosh = acosh;
  Decimal3.add = add;
  Decimal3.asin = asin;
  Decimal3.asinh = asinh;
  Decimal3.atan = atan;
  Decimal3.atanh = atanh;
  Decimal3.atan2 = atan2;
  Decimal3.cbrt = cbrt;
  Decimal3.ceil = ceil;
  Decimal3.clamp = clamp;
  Decimal3.cos = cos;
  Decimal3.cosh = cosh;
  Decimal3.div = div;
  Decimal3.exp = exp;
  Decimal3.floor = floor;
  Decimal3.hypot = hypot;
  Decimal3.ln = ln;
  Decimal3.log = log;
  Decimal3.log10 = log10;
  Decimal3.log2 = log2;
  Decimal3.max = max;
  Decimal3.min = min;
  Decimal3.mod = mod;
  Decimal3.mul = mul;
  Decimal3.pow = pow;
  Decimal3.random = random;
  Decimal3.round = round;
  Decimal3.sign = sign;
  Decimal3.sin = sin;
  Decimal3.sinh = sinh;
  Decimal3.sqrt = sqrt;
  Decimal3.sub = sub;
  Decimal3.sum = sum;
  Decimal3.tan = tan;
  Decimal3.tanh = tanh;
  Decimal3.trunc = trunc;
  if (obj === void 0) obj = {};
  if (obj) {
    if (obj.defaults !== true) {
      ps = ["precision", "rounding", "toExpNeg", "toExpPos", "maxE", "minE", "modulo", "crypto"];
      for (i = 0; i < ps.length; ) if (!obj.hasOwnProperty(p = ps[i++])) obj[p] = this[p];
    }
  }
  Decimal3.config(obj);
  return Decimal3;
}
function div(x, y) {
  return new this(x).div(y);
}
function exp(x) {
  return new this(x).exp();
}
function floor(x) {
  return finalise(x = new this(x), x.e + 1, 3);
}
function hypot() {
  var i, n, t = new this(0);
  external = false;
  for (i = 0; i < arguments.length; ) {
    n = new this(arguments[i++]);
    if (!n.d) {
      if (n.s) {
        external = true;
        return new this(1 / 0);
      }
      t = n;
    } else if (t.d) {
      t = t.plus(n.times(n));
    }
  }
  external = true;
  return t.sqrt();
}
function isDecimalInstance(obj) {
  return obj instanceof Decimal || obj && obj.toStringTag === tag || false;
}
function ln(x) {
  return new this(x).ln();
}
function log(x, y) {
  return new this(x).log(y);
}
function log2(x) {
  return new this(x).log(2);
}
function log10(x) {
  return new this(x).log(10);
}
function max() {
  return maxOrMin(this, arguments, -1);
}
function min() {
  return maxOrMin(this, arguments, 1);
}
function mod(x, y) {
  return new this(x).mod(y);
}
function mul(x, y) {
  return new this(x).mul(y);
}
function pow(x, y) {
  return new this(x).pow(y);
}
function random(sd) {
  var d, e, k, n, i = 0, r = new this(1), rd = [];
  if (sd === void 0) sd = this.precision;
  else checkInt32(sd, 1, MAX_DIGITS);
  k = Math.ceil(sd / LOG_BASE);
  if (!this.crypto) {
    for (; i < k; ) rd[i++] = Math.random() * 1e7 | 0;
  } else if (crypto.getRandomValues) {
    d = crypto.getRandomValues(new Uint32Array(k));
    for (; i < k; ) {
      n = d[i];
      if (n >= 429e7) {
        d[i] = crypto.getRandomValues(new Uint32Array(1))[0];
      } else {
        rd[i++] = n % 1e7;
      }
    }
  } else if (crypto.randomBytes) {
    d = crypto.randomBytes(k *= 4);
    for (; i < k; ) {
      n = d[i] + (d[i + 1] << 8) + (d[i + 2] << 16) + ((d[i + 3] & 127) << 24);
      if (n >= 214e7) {
        crypto.randomBytes(4).copy(d, i);
      } else {
        rd.push(n % 1e7);
        i += 4;
      }
    }
    i = k / 4;
  } else {
    throw Error(cryptoUnavailable);
  }
  k = rd[--i];
  sd %= LOG_BASE;
  if (k && sd) {
    n = mathpow(10, LOG_BASE - sd);
    rd[i] = (k / n | 0) * n;
  }
  for (; rd[i] === 0; i--) rd.pop();
  if (i < 0) {
    e = 0;
    rd = [0];
  } else {
    e = -1;
    for (; rd[0] === 0; e -= LOG_BASE) rd.shift();
    for (k = 1, n = rd[0]; n >= 10; n /= 10) k++;
    if (k < LOG_BASE) e -= LOG_BASE - k;
  }
  r.e = e;
  r.d = rd;
  return r;
}
function round(x) {
  return finalise(x = new this(x), x.e + 1, this.rounding);
}
function sign(x) {
  x = new this(x);
  return x.d ? x.d[0] ? x.s : 0 * x.s : x.s || NaN;
}
function sin(x) {
  return new this(x).sin();
}
function sinh(x) {
  return new this(x).sinh();
}
function sqrt(x) {
  return new this(x).sqrt();
}
function sub(x, y) {
  return new this(x).sub(y);
}
function sum() {
  var i = 0, args = arguments, x = new this(args[i]);
  external = false;
  for (; x.s && ++i < args.length; ) x = x.plus(args[i]);
  external = true;
  return finalise(x, this.precision, this.rounding);
}
function tan(x) {
  return new this(x).tan();
}
function tanh(x) {
  return new this(x).tanh();
}
function trunc(x) {
  return finalise(x = new this(x), x.e + 1, 1);
}
P[/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")] = P.toString;
P[Symbol.toStringTag] = "Decimal";
var Decimal = P.constructor = clone(DEFAULTS);
LN10 = new Decimal(LN10);
PI = new Decimal(PI);
var PRECISION = 28;
var MAX_EXPONENT = 2e5;
var SETTINGS = { rounding: Decimal.ROUND_HALF_EVEN, maxE: MAX_EXPONENT, minE: -MAX_EXPONENT };
var context;
function exact(value) {
  context ??= Decimal.clone({ ...SETTINGS, precision: PRECISION });
  return new context(value);
}
var Decimal2 = class _Decimal extends import_chunk_NBHXOLBO.PyObject {
  constructor(value, exponent) {
    super();
    this.value = value;
    this.exponent = exponent;
  }
  value;
  exponent;
  typeName = "Decimal";
  /** From Postgres's text for a number, `NaN` and `Infinity` included. */
  static parse(text) {
    const [, fraction = "", power = 0] = /(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(text) ?? [];
    return new _Decimal(exact(text), Number(power) - fraction.length);
  }
  /** A result with the exponent nearest to `ideal` that its digits and the precision allow. */
  static result(value, ideal) {
    if (value.isZero() || !value.isFinite()) return new _Decimal(value, Math.max(ideal, -MAX_EXPONENT));
    const shortest = value.e - value.sd() + 1;
    return new _Decimal(value, Math.max(Math.min(ideal, shortest), value.e - PRECISION + 1));
  }
  binary(operator, other, reflected) {
    const operand = (0, import_chunk_NBHXOLBO.isInteger)(other) ? _Decimal.parse(String(BigInt(other))) : other;
    if (!(operand instanceof _Decimal)) return void 0;
    const [left, right] = reflected ? [operand, this] : [this, operand];
    (0, import_chunk_NBHXOLBO.spend)(operator === "**" ? 5e3 : 20 + left.digits.length * right.digits.length);
    const finer = Math.min(left.exponent, right.exponent);
    if (operator === "+") return _Decimal.result(left.value.plus(right.value), finer);
    if (operator === "-") return _Decimal.result(left.value.minus(right.value), finer);
    if (operator === "*") return _Decimal.result(left.value.times(right.value), left.exponent + right.exponent);
    if (operator === "**") {
      const ideal = right.value.isInteger() ? left.exponent * right.toFloat() : -MAX_EXPONENT;
      return _Decimal.result(left.value.pow(right.value), left.value.isZero() ? 0 : ideal);
    }
    if (right.value.isZero()) throw new import_chunk_NBHXOLBO.TemplateError("Division by zero.");
    if (operator === "/") return left.dividedBy(right);
    if (left.value.e - right.value.e >= PRECISION) throw tooManyDigits();
    if (operator === "//") return _Decimal.result(left.value.divToInt(right.value), 0);
    return _Decimal.result(left.value.mod(right.value), finer);
  }
  /** A quotient that had to be rounded shows all its digits, even a last zero. */
  dividedBy(divisor) {
    const quotient = _Decimal.result(this.value.div(divisor.value), this.exponent - divisor.exponent);
    const product2 = String(BigInt(quotient.digits) * BigInt(divisor.digits));
    const length = Math.max(product2.length, this.digits.length);
    const isExact = product2.padEnd(length, "0") === this.digits.padEnd(length, "0");
    return isExact ? quotient : _Decimal.result(quotient.value, -MAX_EXPONENT);
  }
  unary(operator) {
    const flips = operator === "-" || operator === "abs" && this.value.isNegative();
    return _Decimal.result(exact(0).plus(flips ? this.value.negated() : this.value), this.exponent);
  }
  round(digits) {
    if (this.value.e + digits >= PRECISION && !this.value.isZero()) throw tooManyDigits();
    return _Decimal.result(this.value.toNearest(`1e${-digits}`), -digits);
  }
  attribute(name) {
    return memberOf(MEMBERS3, this, name);
  }
  compare(other) {
    if (other instanceof _Decimal) return this.value.cmp(other.value);
    if ((0, import_chunk_NBHXOLBO.isInteger)(other)) return this.value.cmp(String(BigInt(other)));
    return other instanceof import_chunk_NBHXOLBO.Float ? this.value.cmp(exactFloat(other.value)) : void 0;
  }
  equals(other) {
    return this.compare(other) === 0;
  }
  hashKey() {
    if (this.value.isInteger()) return this.toInt();
    return this.equals(new import_chunk_NBHXOLBO.Float(this.toFloat())) ? this.toFloat() : `Decimal ${this.value}`;
  }
  truthy() {
    return !this.value.isZero();
  }
  toFloat() {
    return this.value.toNumber();
  }
  toInt() {
    if (!this.value.isFinite()) throw new import_chunk_NBHXOLBO.TemplateError(`Cannot convert ${this.toRepr()} to an integer.`);
    return (0, import_chunk_NBHXOLBO.normalizeInt)(BigInt(this.value.trunc().toFixed()));
  }
  /** The coefficient, with its trailing zeros. */
  get digits() {
    if (this.value.isZero() || !this.value.isFinite()) return "0";
    (0, import_chunk_NBHXOLBO.spend)(this.value.e - this.exponent);
    return this.value.toExponential(this.value.e - this.exponent).replace(/e.*|\D/g, "");
  }
  toStr() {
    if (!this.value.isFinite()) return this.value.toString();
    const { digits, exponent } = this;
    const sign2 = this.value.isNegative() ? "-" : "";
    const power = exponent + digits.length - 1;
    if (exponent <= 0 && power >= -6) return sign2 + this.value.abs().toFixed(-exponent);
    return `${sign2}${digits.replace(/^\d(?=\d)/, "$&.")}E${power < 0 ? "" : "+"}${power}`;
  }
  toRepr() {
    return `Decimal('${this.toStr()}')`;
  }
  format(spec) {
    const [, layout = "", precision, type = ""] = /^(.*?)(?:\.(\d+))?([a-zA-Z%]?)$/s.exec(spec) ?? [];
    if (spec === "") return this.toStr();
    if (!/^[fF%]/.test(type || (precision ? "g" : "f")) || !Number.isFinite(this.toFloat())) {
      return (0, import_chunk_NBHXOLBO.formatValue)(new import_chunk_NBHXOLBO.Float(this.toFloat()), type ? spec : `${spec}g`).replace(/(?<=e[-+])0(?=\d)/i, "");
    }
    const shift = type === "%" ? 2 : 0;
    const places = Number(precision ?? Math.max(0, -this.exponent - shift));
    const size = (shift ? this.value.times(100) : this.value).abs().toFixed(Math.min(places, MAX_EXPONENT));
    const digits = [...size.replace(".", "")];
    const model = Number(`${this.value.isNegative() ? "-" : ""}5e${digits.length - places - 1 - shift}`);
    const characters = [...(0, import_chunk_NBHXOLBO.formatValue)(new import_chunk_NBHXOLBO.Float(model), `${layout}.${places}${type || "f"}`)].reverse();
    return characters.map((character) => /\d/.test(character) ? digits.pop() ?? character : character).reverse().join("");
  }
};
function tooManyDigits() {
  return new import_chunk_NBHXOLBO.TemplateError(`The result needs more than the ${PRECISION} digits of a Decimal. Use | float first.`);
}
function exactFloat(value) {
  if (!Number.isFinite(value)) return value;
  const [numerator, denominator] = (0, import_chunk_NBHXOLBO.fractionOf)(value);
  const places = denominator.toString(2).length - 1;
  return `${numerator * 5n ** BigInt(places)}e-${places}`;
}
var MEMBERS3 = {
  as_tuple: [
    [],
    ({ value, exponent }) => {
      const digits = [...value.abs().times(`1e${-exponent}`).toFixed()].map(Number);
      return new import_chunk_NBHXOLBO.PyModule("DecimalTuple", { sign: Number(value.isNegative()), digits: new import_chunk_NBHXOLBO.Tuple(digits), exponent });
    }
  ],
  is_finite: [[], ({ value }) => value.isFinite()],
  is_infinite: [[], ({ value }) => !value.isFinite() && !value.isNaN()],
  is_nan: [[], ({ value }) => value.isNaN()],
  is_signed: [[], ({ value }) => value.isNegative()],
  is_zero: [[], ({ value }) => value.isZero()],
  normalize: [[], ({ value }) => Decimal2.result(value.toSD(PRECISION), value.isZero() ? 0 : MAX_EXPONENT)],
  quantize: [["exp"], (self, unit) => self.round(unit instanceof Decimal2 ? -unit.exponent : 0)],
  sqrt: [[], ({ value, exponent }) => Decimal2.result(value.sqrt(), Math.floor(exponent / 2))],
  to_integral_value: [[], (self) => self.exponent < 0 ? self.round(0) : self]
};
var FLAGS = { IGNORECASE: 2, MULTILINE: 8, DOTALL: 16, UNICODE: 32, VERBOSE: 64, ASCII: 256 };
var LETTERS = { i: 2, m: 8, s: 16, u: 32, x: 64, a: 256 };
var CONTROLS = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
var MAX_LENGTH = 1e5;
var MAX_NESTING2 = 200;
var ANY = "[\\s\\S]";
var ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|0[0-7]{0,2}|[0-3][0-7]{2}|\d\d?|.)/suy;
var QUANTIFIER = /(?:[*+?]|\{(?:\d+|\d*,\d*)\})\??/y;
var GROUP_START = /\((?:\?(?:P<([^>]*)>|(:|<?[=!])|([aimsux]*)(?:-([imsx]+))?:))?/y;
function patternError(pattern, problem) {
  return new import_chunk_NBHXOLBO.TemplateError(`The regular expression '${pattern.slice(0, 100)}' is not valid: ${problem}.`);
}
function escapedCharacter(sequence) {
  const body = sequence.slice(1);
  if (/^(?:0[0-7]*|[0-7]{3})$/.test(body)) return String.fromCharCode(Number.parseInt(body, 8));
  return body === "\\" ? body : CONTROLS[body];
}
function translate(pattern, flags) {
  if (pattern.length > MAX_LENGTH) throw patternError(pattern, `it is over the limit of ${MAX_LENGTH} characters`);
  (0, import_chunk_NBHXOLBO.spend)(pattern.length * 20);
  let translator = new Translator(pattern, flags);
  let source = translator.run();
  if (translator.globalFlags !== flags) {
    translator = new Translator(pattern, translator.globalFlags);
    source = translator.run();
  }
  const { globalFlags, groupCount, groupNumbers } = translator;
  return { source, flags: globalFlags, groupCount, groupNumbers };
}
function flagsOf(letters = "") {
  return [...letters].reduce((flags, letter) => flags | (LETTERS[letter] ?? 0), 0);
}
function literal(character) {
  return /\w/.test(character) ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}
function bracket({ members: members2, isNegated }) {
  return `[${isNegated ? "^" : ""}${members2}]`;
}
var Translator = class {
  constructor(pattern, globalFlags) {
    this.pattern = pattern;
    this.globalFlags = globalFlags;
    this.flags = globalFlags;
  }
  pattern;
  globalFlags;
  groupCount = 0;
  groupNumbers = /* @__PURE__ */ new Map();
  position = 0;
  flags;
  run() {
    const source = this.sequence(0);
    if (this.position < this.pattern.length) throw this.error("unbalanced parenthesis");
    return source;
  }
  error(problem) {
    return patternError(this.pattern, `${problem} at position ${this.position}`);
  }
  take(token) {
    token.lastIndex = this.position;
    const match = token.exec(this.pattern);
    if (match) this.position = token.lastIndex;
    return match ?? void 0;
  }
  skipComments() {
    while (this.take(/\(\?#[^)]*\)/y) || this.flags & FLAGS.VERBOSE && this.take(/[ \t-\r]+|#.*/y)) ;
  }
  sequence(depth) {
    if (depth > MAX_NESTING2) throw this.error(`more than ${MAX_NESTING2} levels of brackets`);
    let source = "";
    for (this.skipComments(); !this.take(/(?=\)|$)/y); this.skipComments()) {
      const inlineFlags = flagsOf(this.take(/\(\?([aimsux]+)\)/y)?.[1]);
      this.globalFlags |= inlineFlags;
      this.flags |= inlineFlags;
      if (inlineFlags) continue;
      if (this.take(QUANTIFIER)) throw this.error("nothing to repeat");
      source += this.take(/\|/y)?.[0] ?? this.anchor() ?? this.repeated(this.atom(depth));
    }
    return source;
  }
  repeated(atom) {
    this.skipComments();
    const quantifier = this.take(QUANTIFIER)?.[0].replace("{,", "{0,");
    return quantifier ? `(?:${atom})${quantifier}` : atom;
  }
  anchor() {
    const token = this.take(/[$^]|\\[AZbB]/y)?.[0];
    const isMultiline = this.flags & FLAGS.MULTILINE;
    if (token === "^" && isMultiline) return "(?<![^\\n])";
    if (token === "^" || token === "\\A") return "^";
    if (token === "$") return isMultiline ? "(?![^\\n])" : "(?=\\n?$)";
    if (token === void 0 || token === "\\Z") return token && "$";
    const word = bracket(this.category("w"));
    const boundary = `(?:(?<=${word})(?!${word})|(?<!${word})(?=${word}))`;
    return token === "\\b" ? boundary : `(?!${boundary}|^$)`;
  }
  atom(depth) {
    if (this.take(/\./y)) return this.flags & FLAGS.DOTALL ? ANY : "[^\\n]";
    if (this.take(/\[/y)) return this.set();
    const reference = this.take(/\(\?P=([^)]*)\)|\\(?![0-7]{3})([1-9]\d?)/y);
    if (reference) {
      const number = reference[2] ? Number(reference[2]) : this.groupNumbers.get(reference[1] ?? "");
      if (!number || number > this.groupCount) throw this.error("reference to an unknown group");
      return `\\k<g${number}>`;
    }
    const opening = this.take(GROUP_START);
    if (opening) return this.group(opening, depth);
    const member = this.member();
    if (typeof member !== "string") return bracket(member);
    const otherCases = this.otherCases(member, member);
    return otherCases ? `[${otherCases}]` : literal(member);
  }
  group([, name, kind, added, removed], depth) {
    if (this.pattern[this.position] === "?") throw this.error("unknown or unsupported (?...) extension");
    if (removed?.includes("i") && this.globalFlags & FLAGS.IGNORECASE) throw this.error("(?-i:...) is not supported");
    const captures = kind === void 0 && added === void 0;
    const opening = captures ? `<g${++this.groupCount}>` : kind ?? ":";
    if (name !== void 0) {
      if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) || this.groupNumbers.has(name)) throw this.error("bad group name");
      this.groupNumbers.set(name, this.groupCount);
    }
    const outer = this.flags;
    this.flags = (outer | flagsOf(added)) & ~flagsOf(removed);
    const body = this.sequence(depth + 1);
    this.flags = outer;
    if (!this.take(/\)/y)) throw this.error("missing )");
    return `(?${opening}${body})`;
  }
  set() {
    const isNegated = this.take(/\^/y) !== void 0;
    const alternatives = [];
    let members2 = "";
    do {
      const first = this.member();
      const last = this.take(/-(?!\])/y) ? this.member() : first;
      if (typeof first === "string" && typeof last === "string") {
        members2 += `${literal(first)}-${literal(last)}${this.otherCases(first, last)}`;
      } else if (first !== last || typeof first === "string") throw this.error("bad character range");
      else if (first.isNegated) alternatives.push(bracket(first));
      else members2 += first.members;
    } while (!this.take(/\]/y));
    if (alternatives.length === 0) return bracket({ members: members2, isNegated });
    return `(?:(?${isNegated ? "!" : "="}${[...alternatives, `[${members2}]`].join("|")})${ANY})`;
  }
  /** Node 20 has no `(?i:...)`, so inside one both cases are spelled out. */
  otherCases(first, last) {
    if (!(this.flags & ~this.globalFlags & FLAGS.IGNORECASE)) return "";
    const letters = first === last ? [first] : [..."abcdefghijklmnopqrstuvwxyz"].flatMap((low) => [low, low.toUpperCase()]);
    const cases = letters.filter((letter) => letter >= first && letter <= last).flatMap((letter) => [letter, letter.toLowerCase(), letter.toUpperCase()]);
    return cases.filter((letter) => [...letter].length === 1).map(literal).join("");
  }
  member() {
    const sequence = this.take(ESCAPE)?.[0];
    if (!sequence) {
      const character2 = this.take(/[^\\]/uy)?.[0];
      if (character2 === void 0) throw this.error("unexpected end");
      return character2;
    }
    const body = sequence.slice(1);
    if (/^[dsw]$/i.test(body)) return this.category(body);
    const code = /^[xuU]./.test(body) ? Number.parseInt(body.slice(1), 16) : Number.NaN;
    const character = code <= 1114111 ? String.fromCodePoint(code) : escapedCharacter(sequence);
    if (character === void 0 && /[a-zA-Z\d]/.test(body)) throw this.error(`bad escape ${sequence}`);
    return character ?? body;
  }
  category(letter) {
    const kind = letter.toLowerCase();
    const ascii = kind === "s" ? " \\t-\\r" : `\\${kind}`;
    const unicode = { s: import_chunk_NBHXOLBO.SPACE, d: "\\p{Nd}", w: "\\p{L}\\p{N}_" }[kind] ?? "";
    return { members: this.flags & FLAGS.ASCII ? ascii : unicode, isNegated: kind !== letter };
  }
};
function groupNumber({ groupCount, groupNumbers }, key) {
  const number = typeof key === "string" ? groupNumbers.get(key) : key;
  if (typeof number === "number" && number >= 0 && number <= groupCount) return number;
  throw new import_chunk_NBHXOLBO.TemplateError(`The regular expression has no group ${(0, import_chunk_NBHXOLBO.repr)(key)}.`);
}
function parseTemplate(text, translation) {
  return text.split(/(\\(?:g<[^<>]*>|0[0-7]{0,2}|[0-3][0-7]{2}|\d\d?|.|$))/s).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const character = escapedCharacter(piece);
    if (character !== void 0) return character;
    const group = /^\\(?:g<(.*)>|(\d+))$/s.exec(piece);
    const key = group?.[1] ?? group?.[2];
    if (key !== void 0) return groupNumber(translation, /^\d+$/.test(key) ? Number(key) : key);
    if (/^\\[a-zA-Z]?$/.test(piece))
      throw new import_chunk_NBHXOLBO.TemplateError(`The replacement has a bad escape ${piece}. Double the backslash.`);
    return piece;
  });
}
var Match = class extends import_chunk_NBHXOLBO.PyObject {
  constructor(pattern, translation, text, spans) {
    super();
    this.pattern = pattern;
    this.translation = translation;
    this.text = text;
    this.spans = spans;
  }
  pattern;
  translation;
  text;
  spans;
  typeName = "Match";
  group(key, fallback = null) {
    const span = this.spans[groupNumber(this.translation, (0, import_chunk_NBHXOLBO.plain)(key))];
    return span ? this.text.slice(...span) : fallback;
  }
  groups(fallback = null) {
    return this.spans.slice(1).map((_, index) => this.group(index + 1, fallback));
  }
  /** In code points. */
  span(key = 0) {
    const span = this.spans[groupNumber(this.translation, key)];
    return span?.map((offset) => (0, import_chunk_NBHXOLBO.codePoints)(this.text.slice(0, offset)).length) ?? [-1, -1];
  }
  expand(template) {
    return (0, import_chunk_NBHXOLBO.joinText)(template, "", (piece) => typeof piece === "string" ? piece : String(this.group(piece, "")));
  }
  /** The group that closed last. Of nested groups that end together, that is the outermost. */
  get lastIndex() {
    let last = null;
    for (const [index, span] of this.spans.entries()) {
      if (index > 0 && span && (last === null || span[1] > (this.spans[last]?.[1] ?? 0))) last = index;
    }
    return last;
  }
  item(key) {
    const isGroup = typeof key === "number" ? key >= 0 && key < this.spans.length : typeof key === "string" && this.translation.groupNumbers.has(key);
    return isGroup ? this.group(key) : void 0;
  }
  attribute(name) {
    if (name !== "group") return memberOf(MEMBERS4, this, name);
    return (0, import_chunk_NBHXOLBO.variadic)(
      name,
      (keys) => keys.length > 1 ? new import_chunk_NBHXOLBO.Tuple(keys.map((key) => this.group(key))) : this.group(keys[0] ?? 0)
    );
  }
  toRepr() {
    return `<re.Match object; span=(${this.span().join(", ")}), match=${(0, import_chunk_NBHXOLBO.repr)(this.group(0)).slice(0, 50)}>`;
  }
};
var MEMBERS4 = {
  end: [["group?"], (match, key) => match.span(key)[1] ?? -1],
  expand: [
    ["template"],
    (match, text) => match.expand(parseTemplate(textArgument(text, "The template"), match.translation))
  ],
  groupdict: [
    ["default?"],
    (match, fallback) => new import_chunk_NBHXOLBO.Dict([...match.translation.groupNumbers.keys()].map((name) => [name, match.group(name, fallback)]))
  ],
  groups: [["default?"], (match, fallback) => new import_chunk_NBHXOLBO.Tuple(match.groups(fallback))],
  lastgroup: (match) => [...match.translation.groupNumbers].find(([, number]) => number === match.lastIndex)?.[0] ?? null,
  lastindex: (match) => match.lastIndex,
  re: (match) => match.pattern,
  span: [["group?"], (match, key) => new import_chunk_NBHXOLBO.Tuple(match.span(key))],
  start: [["group?"], (match, key) => match.span(key)[0] ?? -1],
  string: (match) => match.text
};
var TIME_LIMIT_SECONDS = 2;
var STEPS_PER_MILLISECOND = 5e3;
var FREE_MILLISECONDS = 0.5;
var STEPS_PER_SEARCH = 250;
var runner;
function withTimeLimit(pattern, search) {
  runner ??= { context: (0, import_node_vm.createContext)({}), script: new import_node_vm.Script("search()") };
  runner.context.search = search;
  const start = performance.now();
  let result;
  try {
    result = runner.script.runInContext(runner.context, { timeout: TIME_LIMIT_SECONDS * 1e3 });
  } catch (error) {
    if (error instanceof import_chunk_NBHXOLBO.TemplateError) throw error;
    const limit = `the limit of ${TIME_LIMIT_SECONDS} seconds, or of memory`;
    const message = `The regular expression '${pattern.slice(0, 100)}' ran past ${limit}. Avoid nested repeats such as (a+)+.`;
    throw new import_chunk_NBHXOLBO.TemplateError(message, void 0, { cause: error });
  }
  (0, import_chunk_NBHXOLBO.spend)(
    STEPS_PER_SEARCH + Math.floor(Math.max(0, performance.now() - start - FREE_MILLISECONDS) * STEPS_PER_MILLISECOND)
  );
  return result;
}
var Matcher = class {
  constructor(pattern, flags) {
    this.pattern = pattern;
    this.translation = translate(pattern, flags);
    this.expression("search");
  }
  pattern;
  translation;
  expressions = /* @__PURE__ */ new Map();
  first(mode, text, start) {
    (0, import_chunk_NBHXOLBO.spendText)(text.length);
    return withTimeLimit(this.pattern, () => this.run(mode, text, start));
  }
  /** Up to `limit` matches; zero means all. */
  all(text, start, limit) {
    (0, import_chunk_NBHXOLBO.spendText)(text.length);
    const matches = [];
    const hasSecondChoice = /\||[*+?}]\?/.test(this.pattern);
    withTimeLimit(this.pattern, () => {
      let match = this.run("search", text, start);
      while (match && (limit === 0 || matches.length < limit)) {
        (0, import_chunk_NBHXOLBO.checkItems)(matches.push(match) * match.length);
        const [from, end] = match[0];
        const longer = from === end && hasSecondChoice ? this.run("advancing", text, end) : void 0;
        const step = from < end ? 0 : (text.codePointAt(end) ?? 0) > 65535 ? 2 : 1;
        match = longer ?? this.run("search", text, end + step);
      }
    });
    (0, import_chunk_NBHXOLBO.spend)(matches.length * 8);
    return matches;
  }
  run(mode, text, start) {
    const expression = this.expression(mode);
    expression.lastIndex = start;
    const indices = expression.exec(text)?.indices;
    if (!indices?.[0]) return void 0;
    const [from] = indices[0];
    if ((text.codePointAt(from - 1) ?? 0) > 65535) return this.run(mode, text, from + 1);
    return [indices[0], ...indices.slice(mode === "advancing" ? 2 : 1)];
  }
  expression(mode) {
    let expression = this.expressions.get(mode);
    if (expression) return expression;
    const { source, flags } = this.translation;
    const [before, after] = mode === "advancing" ? ["(?=(?<rest>[\\s\\S]*))", "(?!\\k<rest>$)"] : ["", mode === "fullmatch" ? "$" : ""];
    try {
      const letters = `du${mode === "search" ? "g" : "y"}${flags & FLAGS.IGNORECASE ? "i" : ""}`;
      expression = new RegExp(`${before}(?:${source})${after}`, letters);
    } catch (error) {
      throw patternError(this.pattern, (0, import_chunk_OGUEMIMN.messageOf)(error).split(": ").at(-1)?.toLowerCase() ?? "");
    }
    this.expressions.set(mode, expression);
    return expression;
  }
};
var MAX_CACHED_PATTERNS = 512;
var SUBJECT = "The text to search";
var Pattern = class extends import_chunk_NBHXOLBO.PyObject {
  constructor(matcher) {
    super();
    this.matcher = matcher;
  }
  matcher;
  typeName = "Pattern";
  first(mode, ...args) {
    const { text, start } = subject(...args);
    const spans = this.matcher.first(mode, text, start);
    return spans ? new Match(this, this.matcher.translation, text, spans) : null;
  }
  all(args, limit) {
    const { text, start } = subject(...args);
    const found = this.matcher.all(text, start, intArgument(limit, "The count", 0));
    return found.map((spans) => new Match(this, this.matcher.translation, text, spans));
  }
  attribute(name) {
    return memberOf(MEMBERS5, this, name);
  }
  toRepr() {
    const { pattern, translation } = this.matcher;
    const names = Object.entries(FLAGS).filter(([name, flag]) => translation.flags & flag && name !== "UNICODE");
    return `re.compile(${[(0, import_chunk_NBHXOLBO.repr)(pattern), names.map(([name]) => `re.${name}`).join("|")].filter(Boolean).join(", ")})`;
  }
};
function subject(value, from, to) {
  const whole = textArgument(value, SUBJECT);
  const upTo = (position) => (0, import_chunk_NBHXOLBO.sliceText)(whole, 0, Math.max(0, intArgument(position, "A position")));
  return { text: to === void 0 ? whole : upTo(to), start: from === void 0 ? 0 : upTo(from).length };
}
var cache = /* @__PURE__ */ new Map();
function compile(source, flagsValue) {
  const flags = intArgument(flagsValue, "The flags", 0);
  if (source instanceof Pattern && flags === 0) return source;
  if (source instanceof Pattern) throw new import_chunk_NBHXOLBO.TemplateError("A compiled pattern takes no flags. Give them to compile().");
  const text = textArgument(source, "A regular expression");
  const key = `${flags} ${text}`;
  const pattern = cache.get(key) ?? new Pattern(new Matcher(text, flags));
  if (cache.size >= MAX_CACHED_PATTERNS) cache.clear();
  cache.set(key, pattern);
  return pattern;
}
function findAll(pattern, ...args) {
  const { groupCount } = pattern.matcher.translation;
  return pattern.all(args).map((match) => groupCount > 1 ? new import_chunk_NBHXOLBO.Tuple(match.groups("")) : match.group(groupCount, ""));
}
function cut(text, matches, between) {
  let end = 0;
  const pieces = matches.flatMap((match) => {
    const before = text.slice(end, match.spans[0][0]);
    end = match.spans[0][1];
    return [before, ...between(match)];
  });
  return [...pieces, text.slice(end)];
}
function substitute(pattern, replacement = null, text, limit) {
  const isCallable = replacement instanceof import_chunk_NBHXOLBO.PyObject && replacement.call !== void 0;
  const template = isCallable ? void 0 : parseTemplate(textArgument(replacement, "The replacement"), pattern.matcher.translation);
  const matches = pattern.all([text], limit);
  let length = 0;
  const pieces = cut(textArgument(text, SUBJECT), matches, (match) => {
    const piece = template ? match.expand(template) : textArgument(immediate((0, import_chunk_NBHXOLBO.callValue)(replacement, [match])) ?? "", "The replacement");
    length += piece.length;
    (0, import_chunk_NBHXOLBO.checkText)(length);
    return [piece];
  });
  return [pieces.join(""), matches.length];
}
var IN_RANGE = ["string", "pos?", "endpos?"];
var OPERATIONS = {
  match: [IN_RANGE, (pattern, ...args) => pattern.first("match", ...args)],
  fullmatch: [IN_RANGE, (pattern, ...args) => pattern.first("fullmatch", ...args)],
  search: [IN_RANGE, (pattern, ...args) => pattern.first("search", ...args)],
  sub: [["repl", "string", "count?"], (pattern, ...args) => substitute(pattern, ...args)[0]],
  subn: [["repl", "string", "count?"], (pattern, ...args) => new import_chunk_NBHXOLBO.Tuple(substitute(pattern, ...args))],
  split: [
    ["string", "maxsplit?"],
    (pattern, text, limit) => cut(textArgument(text, SUBJECT), pattern.all([text], limit), (match) => match.groups())
  ],
  findall: [IN_RANGE, findAll],
  finditer: [IN_RANGE, (pattern, ...args) => new import_chunk_NBHXOLBO.PyIterator(pattern.all(args), "callable_iterator")]
};
var MEMBERS5 = {
  ...OPERATIONS,
  flags: ({ matcher: { translation } }) => translation.flags | (translation.flags & FLAGS.ASCII ? 0 : FLAGS.UNICODE),
  groupindex: ({ matcher }) => new import_chunk_NBHXOLBO.Dict(matcher.translation.groupNumbers),
  groups: ({ matcher }) => matcher.translation.groupCount,
  pattern: ({ matcher }) => matcher.pattern
};
function reMembers() {
  const shortcuts = Object.entries(OPERATIONS).map(([name, [parameters, operation]]) => {
    const own = parameters === IN_RANGE ? ["string"] : parameters;
    const body = (source, ...args) => operation(compile(source, args[own.length]), ...args.slice(0, own.length));
    return [name, (0, import_chunk_NBHXOLBO.builtin)(name, ["pattern", ...own, "flags?"], body)];
  });
  const escapeAll = (text) => (0, import_chunk_NBHXOLBO.replaceEach)(
    textArgument(text, "The text to escape"),
    /[()[\]{}?*+\-|^$\\.&~# \t-\r]/g,
    (character) => `\\${character}`
  );
  return {
    ...Object.fromEntries(shortcuts),
    compile: (0, import_chunk_NBHXOLBO.builtin)("compile", ["pattern", "flags?"], compile),
    purge: (0, import_chunk_NBHXOLBO.builtin)("purge", [], () => null),
    escape: (0, import_chunk_NBHXOLBO.builtin)("escape", ["pattern"], escapeAll),
    ...FLAGS,
    I: FLAGS.IGNORECASE,
    M: FLAGS.MULTILINE,
    S: FLAGS.DOTALL,
    U: FLAGS.UNICODE,
    X: FLAGS.VERBOSE,
    A: FLAGS.ASCII
  };
}
var members;
function pythonModules() {
  members ??= { pytz: pytzMembers(), datetime: datetimeMembers(), re: reMembers(), itertools: itertoolsMembers() };
  return new import_chunk_NBHXOLBO.Dict(Object.entries(members).map(([name, module2]) => [name, import_chunk_NBHXOLBO.Dict.of(module2)]));
}
