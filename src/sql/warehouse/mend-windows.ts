import { hasPhrase, keyword, mark, type Source, type Token, wordOf } from "./tokens.ts";

const EXCLUSIONS = ["current row", "group", "ties", "no others"] as const;
const OPENINGS = ["partition", "order", "rows", "range", "groups"];

/** The items of a window without DuckDB's `exclude …`, which the library lacks. Any other items stay as they are. */
export function withMarkedExclusion({ warehouse }: Source, items: readonly Token[]): readonly Token[] {
  if (warehouse !== "duckdb") return items;
  const index = items.findLastIndex((item) => wordOf(item) === "exclude");
  const token = items[index];
  if (!token || !["preceding", "following", "row"].includes(wordOf(items[index - 1]))) return items;
  const exclude = EXCLUSIONS.find(
    (phrase) => hasPhrase(items, index + 1, phrase) && index + 1 + phrase.split(" ").length === items.length,
  );
  if (!exclude) return items;
  const window = items.slice(0, index);
  if (exclude === "no others") return window;
  const start = OPENINGS.includes(wordOf(items[0])) ? 0 : 1;
  const key = mark({ exclude }, token);
  return hasPhrase(items, start, "partition by")
    ? window.toSpliced(start + 2, 0, key, keyword(",", token))
    : window.toSpliced(start, 0, keyword("partition", token), keyword("by", token), key);
}
