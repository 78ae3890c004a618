// BigQuery's and Databricks's `from t |> where … |> select …`, as the tokens of nested plain queries.
import { splitAlias, startsClause } from "./outline.ts";
import type { Context } from "./reader.ts";
import { endsEarly, unsupported } from "./refusal.ts";
import { group, hasPhrase, joined, keyAt, keyword, splitAt, type Token, wordSet } from "./tokens.ts";

const JOIN_WORDS = wordSet("join inner left right full cross natural semi anti");
const SET_OPERATORS = wordSet("union intersect except");

/** The steps so far. Tables keep their aliases through the steps that only filter, join, add columns or sort. */
interface Pipeline {
  readonly from: readonly Token[];
  readonly added?: readonly Token[];
  readonly where?: readonly Token[];
  readonly order?: readonly Token[];
}

class Step {
  readonly rest: readonly Token[];

  constructor(
    private readonly tokens: readonly Token[],
    private readonly first: Token,
    private readonly before: Pipeline,
  ) {
    this.rest = tokens.slice(1);
  }

  words(text: string): Token[] {
    return text.split(" ").map((key) => ({ ...keyword(key, this.first), kind: /\w/.test(key) ? "word" : "symbol" }));
  }

  bracketed(tokens: readonly Token[]): Token {
    return group("(", tokens, this.first);
  }

  /** The rows so far, as a query. */
  query(items: readonly Token[] = this.words("*"), { from, added = [], where, order = [] } = this.before): Token[] {
    const filter = where ? [...this.words("where"), ...where] : [];
    return [...this.words("select"), ...items, ...added, ...this.words("from"), ...from, ...filter, ...order];
  }

  /** The rows so far, with none of these parts left open. */
  private without(...parts: (keyof Pipeline)[]): Pipeline {
    return parts.some((part) => this.before[part]) ? this.closed(this.query()) : this.before;
  }

  private closed(query: readonly Token[]): Pipeline {
    return { from: [this.bracketed(query)] };
  }

  private selecting(items: readonly Token[], after: readonly Token[] = []): Pipeline {
    return this.closed([...this.query(items, this.without("added", "order")), ...after]);
  }

  private starWith(option: string, items: readonly Token[]): Pipeline {
    return this.selecting([...this.words(`* ${option}`), this.bracketed(items)]);
  }

  private aggregate(): Pipeline {
    const { rest, first } = this;
    const split = rest.findIndex((_, index) => hasPhrase(rest, index, "group by"));
    if (rest.some(({ key }) => ["order", "asc", "desc", "rollup", "cube", "sets"].includes(key)))
      throw unsupported("`|> aggregate` with an order or grouping sets", first.at);
    if (split < 0) return this.selecting(rest);
    const keys = splitAt(rest.slice(split + 2), ",");
    const places = keys.map((_, place): Token[] => [{ ...keyword("", first), kind: "number", value: `${place + 1}` }]);
    const items = joined([...keys, ...splitAt(rest.slice(0, split), ",")], first);
    return this.selecting(items, [...this.words("group by"), ...joined(places, first)]);
  }

  applied(): Pipeline {
    const { tokens, first, rest } = this;
    if (JOIN_WORDS.has(first.key)) return { from: [...this.without("added", "where", "order").from, ...tokens] };
    if (SET_OPERATORS.has(first.key)) {
      const start = rest.findIndex(({ key }) => key === "(");
      const others = splitAt(rest.slice(start), ",").flatMap((other) => [first, ...rest.slice(0, start), ...other]);
      return this.closed([this.bracketed(this.query()), ...others]);
    }
    switch (first.key) {
      case "where": {
        const { where, ...open } = this.without("added");
        const earlier = where ? [this.bracketed(where), ...this.words("and")] : [];
        return { ...open, where: [...earlier, this.bracketed(rest)] };
      }
      case "extend":
      case "window":
        return { ...this.without("added", "order"), added: [...this.words(","), ...rest] };
      case "order":
        return { ...this.before, order: tokens };
      case "limit":
        return this.closed([...this.query(), ...tokens]);
      case "select":
        return this.selecting(rest);
      case "distinct":
        return this.selecting([first, ...this.words("*")]);
      case "aggregate":
        return this.aggregate();
      case "drop":
        return this.starWith("except", rest);
      case "set": {
        const pairs = splitAt(rest, ",").map((pair) => [...pair.slice(2), ...this.words("as"), ...pair.slice(0, 1)]);
        return this.starWith("replace", joined(pairs, first));
      }
      case "rename": {
        const pairs = splitAt(rest, ",").map((pair) =>
          splitAlias(pair)[1] ? pair : pair.toSpliced(1, 0, ...this.words("as")),
        );
        return this.starWith("rename", joined(pairs, first));
      }
      case "as":
      case "pivot":
      case "unpivot":
        return { from: [this.bracketed(this.query()), ...tokens] };
      default:
        throw unsupported(`The pipe operator \`|> ${first.value}\``, first.at);
    }
  }
}

export function withoutPipes(context: Context, tokens: readonly Token[], pipe: Token): Token[] {
  const [start = [], ...steps] = splitAt(tokens, "|>");
  const isFromAlone = keyAt(start, 0) === "from" && !start.some((_, index) => index > 0 && startsClause(start, index));
  let pipeline: Pipeline = { from: isFromAlone ? start.slice(1) : [group("(", start, pipe)] };
  for (const step of steps) {
    if (!step[0]) throw endsEarly(context, pipe);
    pipeline = new Step(step, step[0], pipeline).applied();
  }
  return new Step([], pipe, pipeline).query();
}
