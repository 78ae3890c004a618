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
  IS_PROJECT_SCHEMA: () => IS_PROJECT_SCHEMA,
  isRelation: () => isRelation,
  listObjects: () => listObjects
});
module.exports = stdin_exports;
var IS_PROJECT_SCHEMA = "nspname !~ '^(pg_|information_schema$|dbt_gate(_|$))'";
var OBJECTS = `
  select format('(%s, %s)', classid, objid), nspname, coalesce(relname, proname, ''),
    case when relkind in ('r', 'p', 'm', 'f') then 'table' when relkind = 'v' then 'view'
      when prokind in ('f', 'p') then 'function' else 'other' end
  from pg_catalog.pg_depend placed
  join pg_catalog.pg_namespace on refclassid = 'pg_namespace'::regclass and pg_namespace.oid = refobjid
  left join pg_catalog.pg_class on classid = 'pg_class'::regclass and pg_class.oid = objid
  left join pg_catalog.pg_proc on classid = 'pg_proc'::regclass and pg_proc.oid = objid
  where deptype = 'n' and classid <> 'pg_extension'::regclass and ${IS_PROJECT_SCHEMA} and not exists (
    select from pg_catalog.pg_depend owner
    where (owner.classid, owner.objid) = (placed.classid, placed.objid)
      and (owner.deptype = 'e' or (relkind = 'S' and owner.deptype in ('a', 'i'))))
  order by objid`;
async function listObjects(database) {
  const { rows } = await database.withConnection((connection) => connection.query(OBJECTS));
  return rows.map(([address, schema, name, kind]) => ({ address, schema, name, kind }));
}
function isRelation({ kind }) {
  return kind === "table" || kind === "view";
}
