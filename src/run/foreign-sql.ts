import { tokensOf } from "../sql/lexer.ts";

/** A syntax error often shows only some way after its cause. */
const LOOK_BACK = 200;

const calls = (...names: string[]): string[] => names.map((name) => `${name} (`);

/** Each construct is its tokens, with spaces between them. */
const FOREIGN_SQL = [
  ...calls("dateadd", "timestampadd", "date_add", "timestamp_add", "datediff", "timestampdiff", "date_diff"),
  ...calls("timestamp_diff", "listagg", "group_concat", "safe_cast", "try_cast", "iff", "ifnull", "nvl", "zeroifnull"),
  ...calls("safe_divide", "getdate", "strftime", "to_varchar", "* except", "* exclude"),
  ...["qualify", "group by all", "ignore nulls", "lateral flatten"],
];

export const SET_DIALECT = "set the `dialect` option to that warehouse";

/** Advice on another warehouse's SQL in the line of the offset `at`, which Postgres has refused and no parser reads. */
export function foreignSqlAdvice(sql: string, at: number, isSyntaxError: boolean): string | undefined {
  const [lineStart, lineEnd] = [sql.lastIndexOf("\n", at) + 1, sql.indexOf("\n", at)];
  const from = lineStart - (isSyntaxError ? LOOK_BACK : 0);
  const near = [...tokensOf(lineEnd < 0 ? sql : sql.slice(0, lineEnd))].filter(({ start }) => start >= from);
  const text = ` ${near.flatMap((token) => (token.kind === "quoted" ? [] : token.text)).join(" ")} `;
  const found = FOREIGN_SQL.find((construct) => text.includes(` ${construct} `))?.replace(" (", "");
  return (
    found && `\`${found}\` is another warehouse's SQL, which Postgres does not have. To translate it, ${SET_DIALECT}.`
  );
}
