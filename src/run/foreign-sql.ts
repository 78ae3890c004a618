import { tokensOf } from "../sql/lexer.ts";

/** A syntax error often shows only some way after its cause. */
const LOOK_BACK = 200;

const calls = (...names: string[]): string[] => names.map((name) => `${name} (`);
const useMacro = (call: string): string =>
  `Use the cross-database macro \`{{ ${call} }}\`, or define the function in \`setup-sql\`.`;

/** Each construct is its tokens, with spaces between them. */
const FOREIGN_SQL: readonly (readonly [constructs: readonly string[], advice: string])[] = [
  [calls("dateadd", "timestampadd", "date_add", "timestamp_add"), useMacro("dbt.dateadd(...)")],
  [calls("datediff", "timestampdiff", "date_diff", "timestamp_diff"), useMacro("dbt.datediff(...)")],
  [calls("listagg", "group_concat"), useMacro("dbt.listagg(...)")],
  [calls("safe_cast", "try_cast"), "Use the cross-database macro `{{ dbt.safe_cast(...) }}`."],
  [
    calls("iff", "ifnull", "nvl", "zeroifnull", "safe_divide", "getdate", "strftime", "to_varchar"),
    "Write it in standard SQL, or define the function in `setup-sql`.",
  ],
  [["qualify"], "Filter on the window function in an outer query instead."],
  [calls("* except", "* exclude"), "Use `{{ dbt_utils.star(..., except=[...]) }}`, or list the columns."],
  [
    ["group by all", "ignore nulls", "lateral flatten"],
    "Write it in standard SQL, or let a fixture stand in for this model.",
  ],
];

/** Advice on another warehouse's SQL in the line of the offset `at`, which Postgres has refused and no parser reads. */
export function foreignSqlAdvice(sql: string, at: number, isSyntaxError: boolean): string | undefined {
  const [lineStart, lineEnd] = [sql.lastIndexOf("\n", at) + 1, sql.indexOf("\n", at)];
  const from = lineStart - (isSyntaxError ? LOOK_BACK : 0);
  const near = [...tokensOf(lineEnd < 0 ? sql : sql.slice(0, lineEnd))].filter(({ start }) => start >= from);
  const text = ` ${near.flatMap((token) => (token.kind === "quoted" ? [] : token.text)).join(" ")} `;
  for (const [constructs, advice] of FOREIGN_SQL) {
    const found = constructs.find((construct) => text.includes(` ${construct} `));
    if (found)
      return `\`${found.replace(" (", "")}\` is another warehouse's SQL, which Postgres does not have. ${advice}`;
  }
  return undefined;
}
