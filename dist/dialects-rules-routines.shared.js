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
  FAIL: () => FAIL,
  ROUTINE_SCHEMA: () => ROUTINE_SCHEMA,
  UNSUPPORTED: () => UNSUPPORTED,
  aggregate: () => aggregate,
  domainOf: () => domainOf,
  routine: () => routine,
  routinesIn: () => routinesIn
});
module.exports = stdin_exports;
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_node_crypto = require("node:crypto");
var ROUTINE_SCHEMA = "dbt_gate";
var routines = /* @__PURE__ */ new Map();
var MENTION = new RegExp(`\\b${ROUTINE_SCHEMA}\\.\\w+`, "g");
function declare(stem, definitionOf) {
  const hash = (0, import_node_crypto.createHash)("sha256").update(definitionOf("")).digest("hex").slice(0, 10);
  const name = `${ROUTINE_SCHEMA}.${stem}_${hash}`;
  if (!routines.has(name)) routines.set(name, { name, definition: definitionOf(name) });
  return name;
}
function routine(stem, header, body, options = "stable") {
  const language = /^\s*(begin|declare)\b/.test(body) ? "plpgsql" : "sql";
  return declare(
    stem,
    (name) => `create or replace function ${name}${header} language ${language} ${options} as ${(0, import_sql_quoting_shared.quoteText)(body.replaceAll("SELF(", `${name}(`))}`
  );
}
function aggregate(stem, header) {
  return declare(stem, (name) => `create or replace aggregate ${name}${header}`);
}
function domainOf(type) {
  return declare(
    "type",
    (name) => `do ${(0, import_sql_quoting_shared.quoteText)(`begin
      if to_regtype('${name}') is null then
        create domain ${name} as ${(0, import_dialects_types_shared.storageOf)(type)};
        comment on domain ${name} is ${(0, import_sql_quoting_shared.quoteText)(type)};
      end if;
    end`)}`
  );
}
var FAIL = routine(
  "fail",
  "(message text) returns text",
  "begin raise exception '%', message using errcode = 'data_exception'; end",
  "volatile"
);
var UNSUPPORTED = routine(
  "unsupported",
  "(message text) returns text",
  "begin raise exception '%', message using errcode = 'feature_not_supported'; end",
  "volatile"
);
function routinesIn(sql) {
  const [seen, needed] = [/* @__PURE__ */ new Set(), []];
  const visit = (text) => {
    for (const name of text.match(MENTION) ?? []) {
      const found = routines.get(name);
      if (!found || seen.has(name)) continue;
      seen.add(name);
      visit(found.definition);
      needed.push(found);
    }
  };
  visit(sql);
  return needed;
}
