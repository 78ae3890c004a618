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
  Replayer: () => Replayer,
  nameOf: () => nameOf,
  onHeadInputs: () => onHeadInputs,
  successorsOf: () => successorsOf,
  usesOtherState: () => usesOtherState
});
module.exports = stdin_exports;
var import_findings_noise_sources_shared = require("./findings-noise-sources.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var nameOf = ({ schema, name }) => (0, import_sql_quoting_shared.qualifiedName)(schema, name);
var Replayer = class {
  schemas = [];
  /** A table with the query's rows, unless Postgres refuses. `setUp` runs first, in the same transaction. */
  async table(connection, sql, setUp = "") {
    const schema = this.newSchema();
    try {
      await connection.query(
        `create schema ${schema}; ${setUp}; create table ${schema}.rows with (autovacuum_enabled = false) as (
${sql}
)`
      );
      return { schema, name: "rows" };
    } catch (error) {
      if (error instanceof import_database_errors_shared.SqlError) return void 0;
      throw error;
    }
  }
  /** A view of the SQL, which stands in for an ephemeral model. */
  async view(connection, sql) {
    const schema = this.newSchema();
    await connection.query(`create schema ${schema}; create view ${schema}.rows as (
${sql}
)`);
    return { schema, name: "rows" };
  }
  /** The name for a schema that goes when the rest does. */
  newSchema() {
    const schema = `dbt_gate_work_${this.schemas.length + 1}`;
    this.schemas.push(schema);
    return schema;
  }
  async remove(database) {
    for (const schema of this.schemas)
      await database.withConnection((connection) => connection.query(`drop schema if exists ${schema} cascade`));
  }
};
function successorsOf({ head, base, renames }, former) {
  const { nodes } = head.compiler.project;
  const parents = base ? (0, import_project_inputs_shared.inputsOf)(base.project, former).relations.filter(({ kind }) => kind !== "function") : [];
  return new Map(
    parents.map((parent) => {
      const now = nodes.get(parent.id) ?? nodes.get([...renames].find(([, before]) => before === parent.id)?.[0] ?? "");
      return [parent, now && (0, import_project_nodes_shared.hasRelation)(now) && head.warehouse.mayHold(now.relation) ? now : void 0];
    })
  );
}
async function onHeadInputs(builds, former) {
  const { head, base, replayer, trees } = builds;
  const { database } = head.warehouse;
  const written = (0, import_run_outcome_shared.postgresSqlOf)(base?.runner.outcomes.get(former.id));
  const moved = /* @__PURE__ */ new Map();
  for (const [parent, successor] of successorsOf(builds, former)) {
    const [name, ofBase] = [(0, import_run_warehouse_shared.sqlName)(parent.relation), base?.tableOf(parent.id)];
    if (successor && (0, import_run_warehouse_shared.sqlName)(successor.relation) !== name) moved.set(name, (0, import_project_nodes_shared.storedName)(successor.relation));
    if (!successor && ofBase)
      moved.set(name, await database.withConnection((connection) => replayer.view(connection, `table ${ofBase}`)));
  }
  const query = moved.size > 0 ? await trees.of(written) : void 0;
  const sql = moved.size > 0 ? query && (0, import_findings_noise_sources_shared.sqlReading)(query, moved) : written;
  if (sql === void 0) return void 0;
  return database.withConnection(async (connection) => {
    const table = await replayer.table(connection, sql);
    return table && (0, import_findings_rows_tables_shared.describeTable)(connection, nameOf(table));
  });
}
async function usesOtherState({ head, base, changes, trees }, node) {
  const inputs = (0, import_project_inputs_shared.inputsOf)(head.compiler.project, node).relations;
  if (inputs.some(({ kind, id }) => kind === "function" && changes.has(id))) return true;
  if (!base?.isolated) return false;
  const query = await trees.of((0, import_run_outcome_shared.postgresSqlOf)(head.outcomes.get(node.id)));
  if (!query) return true;
  const built = new Set(inputs.filter(import_project_nodes_shared.isBuilt).map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)));
  const binding = (0, import_sql_binder_bind_shared.bind)(query, () => void 0);
  return (0, import_sql_walk_shared.nodesIn)(query).some(
    (part) => part.kind === "table" ? !binding.rangeOf(part)?.cte && !built.has((0, import_findings_noise_sources_shared.tableName)(part)) : part.kind === "call" && !(0, import_sql_binder_bind_shared.isBuiltIn)(part) && !(0, import_sql_binder_bind_shared.isRoutine)(part)
  );
}
