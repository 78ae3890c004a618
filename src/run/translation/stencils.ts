import type { StoredColumn, Table, Translation, Translator } from "../../dialects/index.ts";
import { statementsOf } from "../../dialects/statements/read.ts";
import { memoized } from "../../memoized.ts";
import { unlessRefused } from "../../sql/errors.ts";
import { emitName } from "../../sql/postgres/emit-expressions.ts";
import type { TableRef } from "../../sql/tree.ts";
import { type Blank, blankNames, filled, type Stencil } from "./blanks.ts";

/** Translates a stencil once for each list of column types, as most of a project's queries are the same few tests. */
export class Stencils {
  private readonly translations = new Map<string, Translation | undefined>();

  /** The stored name of a column, if the SQL is no more than one. */
  private readonly columnNamed = memoized((sql: string): string | undefined => {
    const node = unlessRefused(() => this.translator.parser.expression(sql));
    return node?.kind === "column" && node.qualifier.length === 0 ? node.name : undefined;
  });

  private readonly wordsIn = memoized(
    (sql: string) => new Set(statementsOf(sql, this.translator.dialect.name).flatMap(({ words }) => words)),
  );

  constructor(private readonly translator: Translator) {}

  /** `tables` has that of each blank, with its bare name. Gives nothing where the names may matter to the meaning. */
  translate(
    stencil: Stencil,
    tables: readonly { readonly name: string; readonly stored: Table | undefined }[],
  ): Pick<Translation, "sql" | "routines"> | undefined {
    const columns: StoredColumn[] = [];
    const blanks: Blank[] = [];
    for (const [place, { name, stored }] of tables.entries()) {
      const wanted = this.columnNamed(stencil.blanks[place]?.column ?? "");
      const column = stored?.columns.find((one) => one.name === wanted);
      if (!stored || !column) return undefined;
      // A column may hide its table or one of the stencil's aliases, or be hidden by it.
      if (column.name === name || this.wordsIn(stencil.sql).has(column.name.toLowerCase())) return undefined;
      columns.push({ ...column, name: blankNames(place).column });
      blanks.push({ table: stored.sql, column: emitName(column.name) });
    }
    const key = `${JSON.stringify(columns)} ${stencil.sql}`;
    if (!this.translations.has(key))
      this.translations.set(
        key,
        unlessRefused(() => this.translateBlank(stencil.sql, columns)),
      );
    const translation = this.translations.get(key);
    return translation && { sql: filled(translation.sql, blanks), routines: translation.routines };
  }

  private translateBlank(sql: string, columns: readonly StoredColumn[]): Translation {
    const catalog = ({ schema, name }: TableRef): Table | undefined => {
      const id = `${schema}.${name}`;
      const column = columns.find((_, place) => blankNames(place).table === id);
      return column && { id, sql: id, columns: [column] };
    };
    return this.translator.query(this.translator.parser.query(sql), { catalog });
  }
}
