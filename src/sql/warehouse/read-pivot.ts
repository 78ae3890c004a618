// DuckDB's statements `pivot t on k in (…) using f(x) group by g` and `unpivot t on a, b into name n value v`.
import type { ColumnRef, Select } from "../tree.ts";
import { nodesIn } from "../walk.ts";
import { Cursor } from "./cursor.ts";
import { readExpressions, readSelect } from "./read-select.ts";
import type { Context } from "./reader.ts";
import { unsupported } from "./refusal.ts";
import { group, keyword, type Token, text } from "./tokens.ts";

const name = (value: string, place: Token): Token => ({ ...text(value, place), kind: "word" });

/** With `group by`, the input has no columns but those and the ones that the pivot reads. */
function narrowed(context: Context, select: Select, groupBy: readonly Token[]): Select {
  const [table] = select.from;
  if (table?.kind !== "derived" || table.reshape?.form !== "pivot" || table.query.kind !== "select") return select;
  const { key, aggregates } = table.reshape;
  const used = [key, ...aggregates.map((item) => item.expression)].flatMap((node) => nodesIn(node));
  const columns = [...readExpressions(context, groupBy), ...used].filter(
    (node): node is ColumnRef => node.kind === "column",
  );
  const items = [
    ...new Map(columns.map((column) => [column.name, { expression: { ...column }, at: column.at }])).values(),
  ];
  return { ...select, from: [{ ...table, query: { ...table.query, items } }] };
}

export function readPivotStatement(context: Context, tokens: readonly Token[], first: Token): Select {
  const cursor = new Cursor(context, tokens);
  const word = (key: string): Token => ({ ...keyword(key, first), kind: "word" });
  cursor.expect(first.key);
  const from = [word("from"), ...cursor.someUntil("on", "using")];
  const select = (items: readonly Token[]): Select =>
    readSelect(context, [...from, word(first.key), group("(", items, first)], word("from"));
  cursor.expect("on");
  const on = cursor.someUntil("using", "group by", "into");
  if (first.key === "unpivot") {
    const label = cursor.has("into name") ? cursor.someUntil("value", "values") : [name("name", first)];
    const value = cursor.has("value") ? cursor.someUntil() : [name("value", first)];
    cursor.end();
    return select([...value, word("for"), ...label, word("in"), group("(", on, first)]);
  }
  if (on.at(-2)?.key !== "in" || on.some((token) => token.key === ","))
    throw unsupported("A `pivot` whose columns depend on the data", first.at);
  const using = cursor.has("using")
    ? cursor.someUntil("group by")
    : [name("count", first), group("(", [keyword("*", first)], first)];
  const pivoted = select([...using, word("for"), ...on]);
  return cursor.has("group by") ? narrowed(context, pivoted, cursor.someUntil()) : pivoted;
}
