import type { Source, Token } from "./tokens.ts";

/** One list of tokens on its way to the library. */
export interface Mender {
  readonly source: Source;
  readonly tokens: readonly Token[];
  /** What has been made of the tokens so far. */
  readonly out: Token[];
  /** Mends the tokens of an expression within these. */
  inner(tokens: readonly Token[]): Token[];
}

/** Adds to `out` what the tokens from `index` become, and gives the index after them. Nothing if it does not apply. */
export type Mend = (mender: Mender, token: Token, index: number) => number | undefined;
