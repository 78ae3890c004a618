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
  KEYLESS_TARGET: () => KEYLESS_TARGET,
  SideEffects: () => SideEffects,
  asAdapterBuilds: () => asAdapterBuilds,
  buildPlainly: () => buildPlainly,
  hookTemplates: () => hookTemplates,
  without: () => without
});
module.exports = stdin_exports;
var import_compile_absent_macros_shared = require("./compile-absent-macros.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var INERT = /* @__PURE__ */ new Set([
  "AlterDefaultPrivilegesStmt",
  "AlterOwnerStmt",
  "ClusterStmt",
  "CommentStmt",
  "GrantRoleStmt",
  "GrantStmt",
  "LockStmt",
  "ReindexStmt",
  "TransactionStmt",
  "VacuumStmt",
  "VariableSetStmt"
]);
function targetsOf(statement) {
  if ("InsertStmt" in statement) return [statement.InsertStmt.relation];
  if ("UpdateStmt" in statement) return [statement.UpdateStmt.relation];
  if ("DeleteStmt" in statement) return [statement.DeleteStmt.relation];
  if ("AlterTableStmt" in statement) return [statement.AlterTableStmt.relation];
  if ("IndexStmt" in statement) return [statement.IndexStmt.relation];
  if ("CreateTableAsStmt" in statement) return [statement.CreateTableAsStmt.into?.rel];
  if ("TruncateStmt" in statement)
    return statement.TruncateStmt.relations?.map((item) => "RangeVar" in item ? item.RangeVar : void 0);
  if ("DropStmt" in statement && statement.DropStmt.removeType === "OBJECT_INDEX") return [];
  if ("SelectStmt" in statement) {
    const { targetList, fromClause, withClause, intoClause } = statement.SelectStmt;
    const isConstant = (item) => "ResTarget" in item && "A_Const" in (item.ResTarget.val ?? {});
    return targetList?.every(isConstant) && !fromClause && !withClause && !intoClause ? [] : void 0;
  }
  return Object.keys(statement).every((kind) => INERT.has(kind)) ? [] : void 0;
}
async function reachesBeyond(sql, own) {
  const isOwn = (target) => target?.relpersistence === "t" || target?.relname === own.name && (target.schemaname ?? own.schema) === own.schema;
  const statements = (await (0, import_sql_postgres_library_shared.loadRawParser)())(sql) ?? [];
  return statements.some(({ stmt }) => stmt !== void 0 && !targetsOf(stmt)?.every(isOwn));
}
var NO_DATABASE = {
  query: () => Promise.reject(new import_errors_shared.UserError("There is no database yet.")),
  begin: async () => {
  },
  commit: async () => {
  }
};
function hookTemplates(node) {
  if (node.kind === "operation") return [node.code.source];
  const hooks = [...(0, import_project_config_shared.configList)(node, "pre-hook"), ...(0, import_project_config_shared.configList)(node, "post-hook")];
  const header = (0, import_project_config_shared.configText)(node, "sql_header");
  return [...hooks.map((hook) => (0, import_jinja_access_shared.str)(hook instanceof import_jinja_access_shared.Dict && hook.get("sql") || "")), ...header ? [header] : []];
}
async function reachesOthers({ relation }, sql) {
  if (!relation.warehouse) return reachesBeyond(sql, (0, import_project_nodes_shared.storedName)(relation));
  const effects = await __loadChunk("./dialects-statements-effects.js");
  return effects.reachesBeyond(relation.warehouse, sql, (0, import_project_nodes_shared.storedName)(relation));
}
var SideEffects = class {
  compiler;
  constructor(project, invocation, templates) {
    this.compiler = new import_compile_absent_macros_shared.Compiler(project, (0, import_compile_invocation_shared.silenced)(invocation), templates);
  }
  async of(node) {
    if (!node || !(0, import_project_nodes_shared.hasRelation)(node)) return [];
    const found = [];
    for (const template of hookTemplates(node)) {
      const sql = await this.render(node, template);
      if (sql === void 0 || await reachesOthers(node, sql)) found.push({ template, sql });
    }
    return found;
  }
  async inAny(nodes) {
    for (const node of nodes) if ((await this.of(node)).length > 0) return true;
    return false;
  }
  async render(node, template) {
    try {
      return await this.compiler.scopeOf(node, NO_DATABASE).renderText(template);
    } catch (error) {
      if (error instanceof import_errors_shared.UserError) return void 0;
      throw error;
    }
  }
};
var KEYLESS_TARGET = "42830";
var UNKNOWN_SETTING_VALUE = /^invalid value for parameter/;
var CONSTRAINT_ERROR = new RegExp(`^(23|${KEYLESS_TARGET})`);
var PLAIN_MATERIALIZATIONS = ["view", "table", "ephemeral", "seed", "snapshot", "incremental"];
function without(node, parts) {
  const config = node.config.copy();
  if (parts.includes("hooks")) for (const key of ["pre-hook", "post-hook", "sql_header"]) config.delete(key);
  if (parts.includes("materialization")) config.set("materialized", "table");
  if (!parts.includes("constraints") || node.kind !== "model") return { ...node, config };
  config.delete("indexes");
  return { ...node, config, constraints: [], columns: node.columns.map((column) => ({ ...column, constraints: [] })) };
}
function asAdapterBuilds(node, { materializations }) {
  if (!Object.hasOwn(materializations, (0, import_project_config_shared.configText)(node, "materialized") ?? "") || !node.config.has("contract"))
    return node;
  const config = node.config.copy();
  config.set("contract", import_jinja_access_shared.Dict.of({ enforced: false }));
  return { ...node, config };
}
function partsToSpare(node) {
  const hooks = (0, import_project_nodes_shared.isBuilt)(node) && hookTemplates(node).length > 0 ? ["hooks"] : [];
  const isCustom = !PLAIN_MATERIALIZATIONS.includes((0, import_project_config_shared.configText)(node, "materialized") ?? "view");
  const materialization = node.kind === "model" && isCustom ? ["materialization"] : [];
  const singly = [hooks, materialization].filter(({ length }) => length > 0);
  return singly.length > 1 ? [...singly, singly.flat()] : singly;
}
function breaksConstraint(node, { sqlState = "" }) {
  return node.kind === "model" && ((0, import_project_config_shared.hasContract)(node) || node.config.has("indexes")) && CONSTRAINT_ERROR.test(sqlState);
}
async function buildPlainly(runner, node, failure) {
  if (failure.sql === void 0 && node.kind !== "seed" || failure.sqlState === import_database_session_faults_shared.QUERY_CANCELED) return failure;
  const cannotRunHere = failure.unsupported !== void 0 || UNKNOWN_SETTING_VALUE.test(failure.refusal?.message ?? "");
  let [cause, left] = [failure, []];
  for (const parts2 of partsToSpare(node)) {
    const plain2 = await runner.runNode(without(node, parts2));
    if (plain2.status === "success") return { ...plain2, spared: { parts: parts2, outcome: failure } };
    if (cannotRunHere) [cause, left] = [plain2, parts2];
  }
  if (!breaksConstraint(node, cause)) return cause;
  const parts = [...left, "constraints"];
  const plain = await runner.runNode(without(node, parts));
  return plain.status === "success" ? { ...plain, spared: { parts, outcome: cause } } : cause;
}
