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
  Admin: () => Admin
});
module.exports = stdin_exports;
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_database_session_connect_shared = require("./database-session-connect.shared.js");
function handOverStatement(role) {
  return `do $$
declare
  object text;
begin
  for object in
    with schemas as (
      select oid from pg_catalog.pg_namespace where nspname !~ '^pg_' and nspname <> 'information_schema'
    ), objects (step, catalog, id, kind) as (
      select 1, tableoid, oid, 'schema' from pg_catalog.pg_namespace where oid in (table schemas)
      union all
      select 2, tableoid, oid, 'table' from pg_catalog.pg_class
      where relnamespace in (table schemas) and relkind in ('r', 'p', 'v', 'm')
      union all
      -- The sequence of a column has by now followed its table.
      select 3, tableoid, oid, 'sequence' from pg_catalog.pg_class where relnamespace in (table schemas) and relkind = 'S'
      union all
      select 4, tableoid, oid, 'routine' from pg_catalog.pg_proc where pronamespace in (table schemas)
      union all
      select 5, tableoid, oid, 'type' from pg_catalog.pg_type
      where typnamespace in (table schemas)
        and (typtype in ('d', 'e', 'r') or typrelid in (select oid from pg_catalog.pg_class where relkind = 'c'))
    )
    select kind || ' ' || (pg_catalog.pg_identify_object(catalog, id, 0)).identity from objects
    where not exists (select from pg_catalog.pg_depend where classid = catalog and objid = id and deptype = 'e')
    order by step
  loop
    begin
      execute format('alter %s owner to %I', object, ${(0, import_sql_quoting_shared.quoteText)(role)});
    exception when insufficient_privilege then
      null;
    end;
    -- One transaction could not hold the locks of thousands of tables.
    commit;
  end loop;
end $$`;
}
var RESTART_MILLISECONDS = 1500;
var Admin = class _Admin {
  config;
  client;
  constructor(config) {
    this.config = { ...config, application_name: "dbt-gate" };
  }
  async open(millisecondsFor, signal) {
    this.client = (0, import_database_session_connect_shared.connect)(this.config, { millisecondsFor, signal });
    const client = await this.client.catch((error) => {
      this.client = void 0;
      throw error;
    });
    client.once("error", () => {
      this.client = void 0;
    });
    return client;
  }
  /** Connects again if the server has dropped the session. Gives the rows of a single statement. */
  async query(sql) {
    const client = await (this.client ?? this.open((code) => (0, import_database_session_connect_shared.waitWhileBusy)(code) || RESTART_MILLISECONDS));
    return (await client.query(sql)).rows;
  }
  async signalSession(action, processId, database) {
    const session = `pid = ${processId} and datname = ${(0, import_sql_quoting_shared.quoteText)(database)}`;
    await this.query(`select pg_${action}_backend(pid) from pg_stat_activity where ${session}`);
  }
  /** Gives all that a database holds to the role of the same name. */
  async handOver(name) {
    const inside = new _Admin({ ...this.config, database: name });
    try {
      await inside.query(`set search_path = pg_catalog; set default_transaction_read_only = off;
        set synchronous_commit = off; set statement_timeout = 0`);
      await inside.query(handOverStatement(name));
    } finally {
      await inside.close();
    }
  }
  async close() {
    await (await this.client)?.end();
    this.client = void 0;
  }
};
