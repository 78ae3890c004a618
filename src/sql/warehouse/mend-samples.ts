// The library knows few of the ways to write a sample, so it becomes a mark on its table.
import type { Mend, Mender } from "./mender.ts";
import { unsupported } from "./refusal.ts";
import { hasPhrase, inBrackets, keyAt, type Read, type Sample, type Source, type Token, wordSet } from "./tokens.ts";

const METHODS = wordSet("bernoulli row system block reservoir");
const UNITS = new Map<string, Sample["method"]>([
  ["rows", "rows"],
  ["percent", "percent"],
  ["%", "percent"],
]);

/** `10 rows`, `10%` or `10`. */
function readSize({ warehouse }: Source, tokens: readonly Token[], start: number): Read<Sample> | undefined {
  const size = tokens[start];
  if (size?.kind !== "number") return undefined;
  const unit = UNITS.get(keyAt(tokens, start + 1));
  return [{ method: unit ?? (warehouse === "duckdb" ? "rows" : "percent"), size }, start + (unit ? 2 : 1)];
}

/** What follows `sample`. The method and the seed only decide which rows are drawn. */
function readSample(source: Source, tokens: readonly Token[], start: number): Read<Sample> | undefined {
  const at = METHODS.has(keyAt(tokens, start)) ? start + 1 : start;
  const items = inBrackets(tokens[at]);
  const [sample, end = 0] = (items ? readSize(source, items, 0) : readSize(source, tokens, at)) ?? [];
  if (!sample || (items && end < items.length)) return undefined;
  const next = items ? at + 1 : METHODS.has(keyAt(tokens[end]?.items ?? [], 0)) ? end + 1 : end;
  return [sample, hasPhrase(tokens, next, "seed (") || hasPhrase(tokens, next, "repeatable (") ? next + 2 : next];
}

const isTable = (token: Token | undefined): boolean => Boolean(token?.path ?? token?.meaning?.query);

/** `tablesample` and Snowflake's `sample` follow their table or its alias. */
export const mendTableSample: Mend = (mender, token, index) => {
  const { source, tokens, out } = mender;
  const isSnowflakes = token.key === "sample" && source.warehouse === "snowflake";
  if (token.key !== "tablesample" && !isSnowflakes) return undefined;
  const aliasLength = keyAt(out, out.length - 2) === "as" ? 2 : isTable(out.at(-1)) ? 0 : 1;
  return sampled(mender, token, out.length - 1 - aliasLength, readSample(source, tokens, index + 1));
};

/** DuckDB's `using sample` draws from all of `from`, wherever it stands. */
export const mendUsingSample: Mend = (mender, token, index) => {
  const { source, tokens, out } = mender;
  if (token.key !== "using" || !hasPhrase(tokens, index, "using sample")) return undefined;
  const start = out.findLastIndex(({ key }, place) => key === "from" && keyAt(out, place - 1) !== "distinct") + 1;
  const end = out.findIndex(({ key }, place) => place > start && (key === "where" || key === "group"));
  if (out.slice(start, end < 0 ? undefined : end).some(({ key }) => key === "," || key === "join"))
    throw unsupported("A sample of a join", token.at);
  return sampled(mender, token, start, readSample(source, tokens, index + 2));
};

function sampled({ out }: Mender, token: Token, place: number, read: Read<Sample> | undefined): number {
  const table = out[place];
  if (!read || !table || !isTable(table) || keyAt(out, place + 1) === "(")
    throw unsupported("This form of sampling", token.at);
  out[place] = { ...table, meaning: { ...table.meaning, sample: read[0] } };
  return read[1];
}
