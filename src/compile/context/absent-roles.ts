import { loadParser } from "../../sql/index.ts";
import type { Invocation, Session } from "../invocation.ts";

/** The SQL less its grants to production's roles, which a throwaway database does not have. */
export async function withoutAbsentRoles(sql: string, session: Session, invocation: Invocation): Promise<string> {
  // Postgres itself reports SQL that does not parse.
  const statements = (await loadParser()).statements(sql) ?? [];
  if (!statements.some(({ kind }) => kind === "privileges")) return sql;
  const known = (await session.query("select rolname from pg_catalog.pg_roles")).rows.flat();
  const kept = statements.map((statement) => {
    const absent = statement.kind === "privileges" ? statement.roles.filter((role) => !known.includes(role)) : [];
    for (const role of absent)
      invocation.notice({ message: `Grants to \`${role}\` were skipped, as this database has no such role.` });
    return absent.length > 0 ? "do 'begin end'" : statement.text;
  });
  return kept.join("\n;\n");
}
