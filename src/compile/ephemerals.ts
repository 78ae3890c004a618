export interface Cte {
  readonly name: string;
  readonly sql: string;
}

const GAP = String.raw`(?:\s|--[^\n]*\n|/\*(?:(?!\*/)[^])*\*/)`;
const LEADING_WITH = new RegExp(String.raw`^${GAP}*with\b(?:${GAP}+recursive\b)?\s*`, "i");

/** Puts CTEs before the query's own, as dbt does for ephemeral models. */
export function withCtes(sql: string, ctes: readonly Cte[]): string {
  if (ctes.length === 0) return sql;
  const list = ctes.map((cte) => ` ${cte.name} as (\n${cte.sql}\n)`).join(", ");
  const opening = LEADING_WITH.exec(sql)?.[0];
  if (opening !== undefined) return `${opening}${list}, ${sql.slice(opening.length)}`;
  const query = sql.trimStart();
  return `${sql.slice(0, sql.length - query.length)}with${list} ${query}`;
}
