/** A piece of SQL, for what must work without a parser: before one is loaded, or on SQL that none accepts. */
export interface Token {
  /** A word in lower case, or any other single character. Quoted text is only its opening quote. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const isWordPart = (character: string): boolean =>
  (character >= "a" && character <= "z") ||
  (character >= "0" && character <= "9") ||
  character === "_" ||
  character > "\x7f";

/** Where the text from `start` ends with `closer`, or else the SQL does. */
function past(sql: string, closer: string, start: number): number {
  const at = sql.indexOf(closer, start);
  return at < 0 ? sql.length : at + closer.length;
}

/** The tokens from the start on, without spaces and comments. Each is read only when it is asked for. */
export function* tokensOf(sql: string): Generator<Token, undefined> {
  for (let start = 0, end = 1; start < sql.length; start = end++) {
    const first = sql.charAt(start).toLowerCase();
    if (sql.startsWith("--", start)) end = past(sql, "\n", start);
    else if (sql.startsWith("/*", start)) end = past(sql, "*/", start + 2);
    else if (first === "'" || first === '"') {
      end = past(sql, first, end);
      yield { text: first, start, end };
    } else if (first.trim() !== "") {
      while (isWordPart(first) && isWordPart(sql.charAt(end).toLowerCase())) end++;
      yield { text: sql.slice(start, end).toLowerCase(), start, end };
    }
  }
}
