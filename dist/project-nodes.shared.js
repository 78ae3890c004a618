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
  displayName: () => displayName,
  hasCode: () => hasCode,
  hasRelation: () => hasRelation,
  isBuilt: () => isBuilt,
  isEphemeral: () => isEphemeral,
  isTest: () => isTest,
  isView: () => isView,
  storedName: () => storedName,
  storesFailures: () => storesFailures
});
module.exports = stdin_exports;
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
function hasRelation(node) {
  return "relation" in node;
}
function hasCode(node) {
  return "code" in node;
}
function isTest(node) {
  return node.kind === "test" || node.kind === "unit_test";
}
function storesFailures(node, byFlag) {
  return node.kind === "test" && (node.config.get("store_failures") ?? byFlag) === true;
}
function isView(node) {
  return node.kind === "model" && (node.config.get("materialized") ?? "view") === "view";
}
function isEphemeral(node) {
  return node.kind === "model" && node.config.get("materialized") === "ephemeral";
}
function isBuilt(node) {
  return node.kind === "model" && !isEphemeral(node) || node.kind === "seed" || node.kind === "snapshot";
}
function displayName(node) {
  if (node.kind === "source") return `${node.sourceName}.${node.name}`;
  return node.kind === "model" && node.version != null ? `${node.name}.${node.fqn.at(-1)}` : node.name;
}
function storedPart(warehouse, name, isQuoted) {
  const mark = (0, import_sql_stored_names_shared.quoteMark)(warehouse);
  const hasOwnQuotes = !isQuoted && name.startsWith(mark) && name.endsWith(mark);
  return (0, import_sql_dialect_titles_shared.storedIdentifier)(warehouse, hasOwnQuotes ? name.slice(1, -1) : name, isQuoted || hasOwnQuotes);
}
function storedName({ warehouse, database, schema, identifier, quoting }) {
  if (!warehouse)
    return {
      schema: quoting.schema ? schema : schema.toLowerCase(),
      name: quoting.identifier ? identifier : identifier.toLowerCase()
    };
  const stored = (0, import_sql_stored_names_shared.storedTable)(warehouse, {
    database: database && storedPart(warehouse, database, quoting.database),
    schema: storedPart(warehouse, schema, quoting.schema),
    name: storedPart(warehouse, identifier, quoting.identifier)
  });
  return { schema: stored.schema ?? "", name: stored.name };
}
