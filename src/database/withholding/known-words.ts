export const MASK = "***";

const TOKEN = /[\p{L}\p{N}_]+|\S/gu;

function tokensOf(text: string): string[] {
  return text.toLowerCase().match(TOKEN) ?? [];
}

/** The words and signs of a text that holds no outside value, such as a model's SQL. */
export class KnownWords {
  private readonly tokens: ReadonlySet<string>;

  constructor(text: string) {
    this.tokens = new Set([".", ...tokensOf(text)]);
  }

  /** Whether `piece` is made of nothing else. */
  cover(piece: string): boolean {
    return tokensOf(piece).every((token) => this.tokens.has(token));
  }
}

/** For a message of our own: masks each quoted piece that is not known. */
export function maskUnknown(message: string, known: KnownWords): string {
  return message.replace(/(["`])([\s\S]*?)\1/g, (quoted, mark: string, piece: string) =>
    known.cover(piece) ? quoted : `${mark}${MASK}${mark}`,
  );
}
