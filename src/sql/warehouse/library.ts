// sqlparser-rs as WebAssembly. It gets one token on each line, so the line of a span is the number of a token.
import { isKeyword } from "./keywords.ts";
import type { RawQuery } from "./library-tree.ts";
import { refusal, unsupported } from "./refusal.ts";
import type { Source, Token } from "./tokens.ts";

export interface Parsed {
  readonly query: RawQuery;
  readonly lines: readonly Token[];
}

/** Parses one mended `select`. */
export type RawParser = (source: Source, tokens: readonly Token[]) => Parsed;

interface Place {
  readonly tokens: readonly Token[];
  readonly index: number;
}

/** A deeper tree would overflow the stack of the WebAssembly instance, which then stays broken. */
const MOST_OPERATORS = 600;

const LONGEST_KEPT_SHAPE = 400;

class Layout {
  readonly texts: string[] = [];
  readonly lines: Token[] = [];
  readonly places: Place[] = [];

  /** Gives the most operators that may stand above one operand. */
  write(tokens: readonly Token[]): number {
    let [deepest, operators, inner] = [0, 0, 0];
    for (const [index, token] of tokens.entries()) {
      const text = textOf(tokens, index, this.lines.length);
      this.add(text, token, { tokens, index });
      if (token.items) {
        inner = Math.max(inner, this.write(token.items));
        this.add(token.key === "[" ? "]" : ")", token, { tokens: token.items, index: token.items.length });
      } else if (RESTARTS.has(text)) [operators, inner] = [0, 0];
      else if (text !== "x" && text !== "0") operators++;
      deepest = Math.max(deepest, operators + inner);
    }
    return deepest;
  }

  private add(text: string, token: Token, place: Place): void {
    this.texts.push(text);
    this.lines.push(token);
    this.places.push(place);
  }
}

const RESTARTS = new Set([",", "when", "join"]);

function textOf(tokens: readonly Token[], index: number, line: number): string {
  const token = tokens[index];
  if (token?.meaning?.operator) return `operator(${line})`;
  if (token?.kind === "symbol" || token?.kind === "group") return token.key;
  if (token?.kind === "number" && tokens[index - 1]?.key !== "as") return "0";
  return token?.kind === "word" && isKeyword(tokens, index) ? token.key : "x";
}

function lineOf(message: string): number | undefined {
  const [, place] = message.split(" at Line: ");
  return place === undefined ? undefined : Number.parseInt(place, 10);
}

let loading: Promise<RawParser> | undefined;

/** It loads once, on first use. */
export function loadRawParser(): Promise<RawParser> {
  loading ??= import("@guanmingchiu/sqlparser-ts").then(async ({ init, Parser }): Promise<RawParser> => {
    await init();
    // The library sees no names or values, so short queries, as those of tests, come in few shapes.
    const trees = new Map<string, RawQuery>();
    const treeOf = (shape: string): RawQuery => {
      const tree =
        trees.get(shape) ?? (JSON.parse(Parser.parseToJson(shape, "generic")) as [{ Query: RawQuery }])[0].Query;
      if (shape.length <= LONGEST_KEPT_SHAPE) trees.set(shape, tree);
      return tree;
    };
    return (source, tokens) => {
      const layout = new Layout();
      const tooDeep = (): Error => unsupported("An expression that is nested this deeply", tokens[0]?.at);
      if (layout.write(tokens) > MOST_OPERATORS) throw tooDeep();
      try {
        return { query: treeOf(layout.texts.join("\n")), lines: layout.lines };
      } catch (error) {
        const message = error instanceof Error ? error.message : String(error);
        if (message.includes("recursion limit")) throw tooDeep();
        const place = layout.places[(lineOf(message) ?? 0) - 1] ?? { tokens, index: tokens.length };
        throw refusal(source, place.tokens, place.index);
      }
    };
  });
  return loading;
}
