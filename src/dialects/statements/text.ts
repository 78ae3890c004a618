import { InvalidSql, SqlProblem, UnsupportedSql } from "../../sql/errors.ts";

const SYNTAX_ERROR = "42601";

interface Segment {
  readonly start: number;
  /** Where it starts in the user's SQL. */
  readonly origin: number;
}

/** A warehouse's SQL that is put together from parts of a user's statement, and knows where each came from. */
export class Text {
  constructor(
    readonly sql: string,
    readonly segments: readonly Segment[],
    /** Whether it is one stretch of the user's SQL. */
    private readonly isWhole = true,
  ) {}

  static of(sql: string, start = 0, end = sql.length): Text {
    return new Text(sql.slice(start, end), [{ start: 0, origin: start }]);
  }

  static join(parts: readonly (Text | string)[], separator = ""): Text {
    const segments: Segment[] = [];
    let sql = "";
    for (const [index, part] of parts.entries()) {
      if (index > 0) sql += separator;
      if (typeof part !== "string")
        for (const { start, origin } of part.segments) segments.push({ start: start + sql.length, origin });
      sql += typeof part === "string" ? part : part.sql;
    }
    return new Text(sql, segments, false);
  }

  /** Does work on the SQL, whose problems then point into the user's. */
  read<T>(work: (sql: string) => T): T {
    try {
      return work(this.sql);
    } catch (error) {
      if (!(error instanceof SqlProblem)) throw error;
      if (error.at !== undefined) error.at = this.originOf(error.at);
      // A clause that the statement allows may be out of place in what was made of it.
      const mayBeOurs = !this.isWhole && error instanceof InvalidSql && error.sqlState === SYNTAX_ERROR;
      throw mayBeOurs ? new UnsupportedSql(`This statement cannot be translated: ${error.message}.`, error.at) : error;
    }
  }

  originOf(offset: number): number {
    const segment = this.segments.findLast(({ start }) => start <= offset);
    return segment ? segment.origin + offset - segment.start : (this.segments[0]?.origin ?? 0);
  }
}

export function text(strings: TemplateStringsArray, ...parts: readonly (Text | string | undefined)[]): Text {
  return Text.join(strings.flatMap((string, index) => [string, parts[index] ?? ""]));
}
