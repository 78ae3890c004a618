import { tokensOf } from "../sql/lexer.ts";

export interface Cte {
  readonly name: string;
  readonly sql: string;
}

/** Puts CTEs before the query's own, as dbt does for ephemeral models. */
export function withCtes(sql: string, ctes: readonly Cte[]): string {
  if (ctes.length === 0) return sql;
  const list = ctes.map((cte) => ` ${cte.name} as (\n${cte.sql}\n)`).join(", ");
  const [first, second] = tokensOf(sql);
  const opening = first?.text === "with" ? (second?.text === "recursive" ? second : first) : undefined;
  const rest = sql.slice(opening?.end).trimStart();
  const start = sql.slice(0, sql.length - rest.length);
  return opening ? `${start}${list}, ${rest}` : `${start}with${list} ${rest}`;
}
