import type { RoleSpec, Node as SqlNode } from "libpg-query";
import { SqlError } from "../../database/errors.ts";
import { parseSql } from "../../database/parser.ts";
import type { Invocation, Session } from "../invocation.ts";

/** The roles that a statement gives rights or ownership to, or takes rights from. */
function rolesIn(statement: SqlNode | undefined): (RoleSpec | undefined)[] {
  const listed = (nodes: readonly SqlNode[] = []): RoleSpec[] =>
    nodes.flatMap((node) => ("RoleSpec" in node ? node.RoleSpec : []));
  if (!statement) return [];
  if ("GrantStmt" in statement) return listed(statement.GrantStmt.grantees);
  if ("AlterDefaultPrivilegesStmt" in statement) return listed(statement.AlterDefaultPrivilegesStmt.action?.grantees);
  if ("AlterOwnerStmt" in statement) return [statement.AlterOwnerStmt.newowner];
  const [only, ...others] = "AlterTableStmt" in statement ? (statement.AlterTableStmt.cmds ?? []) : [];
  return only && others.length === 0 && "AlterTableCmd" in only ? [only.AlterTableCmd.newowner] : [];
}

/** The SQL less its grants to production's roles, which a throwaway database does not have. */
export async function withoutAbsentRoles(sql: string, session: Session, invocation: Invocation): Promise<string> {
  // Postgres itself reports SQL that does not parse.
  const parsed = await parseSql(sql).catch((error: unknown) =>
    error instanceof SqlError ? [] : Promise.reject(error),
  );
  const bytes = Buffer.from(sql);
  const statements = parsed.map(({ stmt, stmt_location: start = 0, stmt_len: length }) => ({
    roles: rolesIn(stmt).flatMap((role) => role?.rolename ?? []),
    text: bytes.toString("utf8", start, length ? start + length : undefined),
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
