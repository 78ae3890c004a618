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
  jsonNotation: () => jsonNotation,
  printed: () => printed,
  quotedJson: () => quotedJson
});
module.exports = stdin_exports;
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
function printed(value, notation) {
  const comma = (0, import_sql_quoting_shared.quoteText)(notation.comma);
  const part = (own) => `coalesce(${printed(own, notation).sql}, ${(0, import_sql_quoting_shared.quoteText)(notation.forNull)})`;
  const list = (piece) => `coalesce(string_agg(${piece}, ${comma} order by i), '')`;
  switch ((0, import_dialects_types_shared.kindOf)(value.type)) {
    case "array": {
      const element = part((0, import_dialects_rules_coercion_shared.unpacked)("v", (0, import_dialects_types_shared.elementOf)(value.type)));
      return (0, import_dialects_common_aggregates_shared.defined)("text", [value], () => `select '[' || ${list(element)} || ']' from ${import_dialects_common_aggregates_shared.ELEMENTS}`);
    }
    case "map": {
      const [key, own] = (0, import_dialects_types_shared.shapeOf)(value.type).parts.map(
        ({ type }, place) => (0, import_dialects_rules_coercion_shared.unpacked)(`v -> '${place === 0 ? "key" : "value"}'`, type)
      );
      const entry = `${notation.key(key)} || ${part(own)}`;
      return (0, import_dialects_common_aggregates_shared.defined)("text", [(0, import_dialects_common_aggregates_shared.entriesOf)(value)], () => `select '{' || ${list(entry)} || '}' from ${import_dialects_common_aggregates_shared.ELEMENTS}`);
    }
    case "struct":
      return (0, import_dialects_common_aggregates_shared.defined)("text", [value], (struct) => {
        const fields = (0, import_dialects_rules_coercion_shared.fieldsOf)(struct).map((field, place) => {
          const text = notation.omitsNullFields ? printed(field, notation).sql : part(field);
          return `${(0, import_sql_quoting_shared.quoteText)(notation.label(field, place))} || ${text}`;
        });
        const isTuple = (0, import_dialects_types_shared.shapeOf)(value.type).parts.every(({ name }) => name === void 0);
        const [open, close] = isTuple && notation.tuple || "{}";
        return `'${open}' || array_to_string(array[${fields.join(", ")}]::text[], ${comma}) || '${close}'`;
      });
    case "null":
      return { sql: "null::text", type: "text" };
    default:
      return { sql: `(${notation.scalar(value)})::text`, type: "text" };
  }
}
var quotedJson = (sql) => `to_jsonb(${sql})::text`;
function jsonNotation(scalar, asText) {
  return {
    forNull: "null",
    comma: ",",
    scalar,
    label: ({ name }) => `${JSON.stringify(name ?? "")}:`,
    key: (key) => `${quotedJson(asText(key).sql)} || ':'`
  };
}
