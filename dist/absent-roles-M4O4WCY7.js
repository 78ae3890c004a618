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
  withoutAbsentRoles: () => withoutAbsentRoles
});
module.exports = stdin_exports;
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
function rolesIn(statement) {
  const listed = (nodes = []) => nodes.flatMap((node) => "RoleSpec" in node ? node.RoleSpec : []);
  if (!statement) return [];
  if ("GrantStmt" in statement) return listed(statement.GrantStmt.grantees);
  if ("AlterDefaultPrivilegesStmt" in statement) return listed(statement.AlterDefaultPrivilegesStmt.action?.grantees);
  if ("AlterOwnerStmt" in statement) return [statement.AlterOwnerStmt.newowner];
  const [only, ...others] = "AlterTableStmt" in statement ? statement.AlterTableStmt.cmds ?? [] : [];
  return only && others.length === 0 && "AlterTableCmd" in only ? [only.AlterTableCmd.newowner] : [];
}
async function withoutAbsentRoles(sql, session, invocation) {
  const parsed = await (0, import_chunk_3LGNZDZE.parseSql)(sql).catch(
    (error) => error instanceof import_chunk_UUUYE3JJ.SqlError ? [] : Promise.reject(error)
  );
  const bytes = Buffer.from(sql);
  const statements = parsed.map(({ stmt, stmt_location: start = 0, stmt_len: length }) => ({
    roles: rolesIn(stmt).flatMap((role) => role?.rolename ?? []),
    text: bytes.toString("utf8", start, length ? start + length : void 0)
  }));
  if (statements.every(({ roles }) => roles.length === 0)) return sql;
  const known = (await session.query("select rolname from pg_catalog.pg_roles")).rows.flat();
  const kept = statements.map(({ roles, text }) => {
    const absent = roles.filter((role) => !known.includes(role));
    for (const role of absent)
      invocation.notice({ message: `Grants to \`${role}\` were skipped, as this database has no such role.` });
    return absent.length > 0 ? "do 'begin end'" : text;
  });
  return kept.join("\n;\n");
}
