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
  alterationsOf: () => alterationsOf,
  describeSubject: () => describeSubject,
  optionsIn: () => optionsIn,
  partsOf: () => partsOf,
  subjectOf: () => subjectOf,
  treeOf: () => treeOf,
  typeOf: () => typeOf
});
module.exports = stdin_exports;
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
async function treeOf(statement) {
  return (await (0, import_sql_postgres_library_shared.loadRawParser)())(statement)?.[0]?.stmt;
}
function typeOf(node) {
  return Object.keys(node)[0] ?? "";
}
function alterationsOf({ cmds = [] }) {
  return cmds.map((command) => "AlterTableCmd" in command ? command.AlterTableCmd.subtype ?? "" : "");
}
function optionsIn(nodes = []) {
  return nodes.flatMap((node) => "DefElem" in node ? node.DefElem : []);
}
function partsOf(nodes = []) {
  return nodes.flatMap((node) => "String" in node ? node.String.sval ?? [] : []);
}
var COLUMN_CHANGES = ["AT_AddColumn", "AT_AlterColumnType"];
function named(kind, name) {
  const parts = partsOf(name);
  return { kind, name: parts.join("."), schema: parts.at(-2) };
}
function nameOf({ schemaname, relname } = {}) {
  return [schemaname, relname].filter(Boolean).join(".");
}
function relation(kind, target) {
  return { kind, name: nameOf(target), schema: target?.schemaname };
}
var UNNAMED = {
  CreateCastStmt: "a cast",
  CreateUserMappingStmt: "a user mapping",
  CreateTransformStmt: "a transform",
  CreateConversionStmt: "a conversion",
  CreateOpClassStmt: "an operator class",
  CreateOpFamilyStmt: "an operator family",
  AlterOpFamilyStmt: "a change to an operator family",
  AlterTSConfigurationStmt: "a change to a text search configuration",
  AlterSeqStmt: "a change to a sequence",
  AlterDomainStmt: "a change to a domain",
  CreateAmStmt: "an access method",
  CreatePLangStmt: "a language"
};
function subjectOf(node) {
  if ("CreateStmt" in node) return { ...relation("table", node.CreateStmt.relation), holdsRows: true };
  if ("CreateTableAsStmt" in node) {
    const { objtype, into } = node.CreateTableAsStmt;
    if (objtype === "OBJECT_MATVIEW") return relation("materialized view", into?.rel);
    return { ...relation("table", into?.rel), holdsRows: true };
  }
  if ("AlterTableStmt" in node) {
    const holdsRows = alterationsOf(node.AlterTableStmt).some((change) => COLUMN_CHANGES.includes(change));
    return { kind: "a constraint or other change to", name: nameOf(node.AlterTableStmt.relation), holdsRows };
  }
  if ("CreateExtensionStmt" in node) {
    const { extname, options } = node.CreateExtensionStmt;
    const schema = optionsIn(options).find(({ defname }) => defname === "schema")?.arg;
    return { kind: "extension", name: extname, schema: schema && partsOf([schema])[0] };
  }
  if ("RefreshMatViewStmt" in node)
    return { kind: "materialized view", name: nameOf(node.RefreshMatViewStmt.relation) };
  if ("ViewStmt" in node) return relation("view", node.ViewStmt.view);
  if ("CreateSeqStmt" in node) return relation("sequence", node.CreateSeqStmt.sequence);
  if ("CreateForeignTableStmt" in node) return relation("foreign table", node.CreateForeignTableStmt.base?.relation);
  if ("CompositeTypeStmt" in node) return relation("type", node.CompositeTypeStmt.typevar);
  if ("CreateEnumStmt" in node) return named("type", node.CreateEnumStmt.typeName);
  if ("CreateRangeStmt" in node) return named("type", node.CreateRangeStmt.typeName);
  if ("CreateDomainStmt" in node) return named("domain", node.CreateDomainStmt.domainname);
  if ("CreateFunctionStmt" in node) return named("function", node.CreateFunctionStmt.funcname);
  if ("CreateStatsStmt" in node) return named("statistics", node.CreateStatsStmt.defnames);
  if ("DefineStmt" in node) return named("definition of", node.DefineStmt.defnames);
  if ("CreateTrigStmt" in node) return { kind: "trigger", name: node.CreateTrigStmt.trigname };
  if ("IndexStmt" in node) return { kind: "index", name: node.IndexStmt.idxname };
  if ("RuleStmt" in node) return { kind: "rule", name: node.RuleStmt.rulename };
  if ("CreateFdwStmt" in node) return { kind: "foreign-data wrapper", name: node.CreateFdwStmt.fdwname };
  if ("CreateForeignServerStmt" in node) return { kind: "server", name: node.CreateForeignServerStmt.servername };
  const kind = UNNAMED[typeOf(node)];
  return kind === void 0 ? void 0 : { kind };
}
function describeSubject({ kind, name }) {
  return name ? `${kind} \`${name}\`` : kind;
}
