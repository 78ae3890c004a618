import type { WarehouseName } from "../dialect.ts";
import type { Expression, Query, TableName, TypeName } from "../tree.ts";
import { nestedTooDeeply, withinDepth } from "./depth.ts";
import { refuseForeignSyntax } from "./foreign-syntax.ts";
import { tokenize } from "./lexer.ts";
import { loadRawParser, type RawParser } from "./library.ts";
import { partsOfName } from "./read-from.ts";
import { readQuery } from "./read-queries.ts";
import { readExpressions } from "./read-select.ts";
import type { Context } from "./reader.ts";
import { syntaxError, unsupported } from "./refusal.ts";
import { indexOfKey, readPath, splitAt, type Token } from "./tokens.ts";
import { wholeType } from "./types.ts";

/** Each throws `InvalidSql` or `UnsupportedSql`, with the offset of the fault. */
export interface WarehouseParser {
  query(sql: string): Query;
  expression(sql: string): Expression;
  type(sql: string): TypeName;
  /** A plain name of two or three parts, and nothing for any other SQL. */
  qualifiedName(sql: string): TableName | undefined;
}

function onlyQuery(context: Context, tokens: readonly Token[]): Query {
  const [first = [], ...rest] = splitAt(tokens, ";").filter((statement) => statement.length > 0);
  if (rest.length > 0) throw unsupported("More than one statement in place of a query", rest[0]?.[0]?.at);
  return withinDepth(readQuery(context, first));
}

function qualifiedName(context: Context, tokens: readonly Token[]): TableName | undefined {
  const [path, end] = readPath(tokens, 0);
  const { more, ...name } = partsOfName(context, path);
  return end === tokens.length && name.schema !== undefined && more === undefined ? name : undefined;
}

function contextOf(warehouse: WarehouseName, parse: RawParser, sql: string): Context {
  const context: Context = {
    warehouse,
    sql,
    parse,
    query: (tokens) => readQuery(context, tokens),
    expression(tokens, windows) {
      const [expression, second] = readExpressions(context, tokens, windows);
      if (!expression || second) throw syntaxError(context, tokens[indexOfKey(tokens, ",")]);
      return expression;
    },
  };
  return context;
}

export async function loadWarehouseParser(warehouse: WarehouseName): Promise<WarehouseParser> {
  const parse = await loadRawParser();
  const reading =
    <T>(read: (context: Context, tokens: readonly Token[]) => T) =>
    (sql: string): T => {
      const context = contextOf(warehouse, parse, sql);
      try {
        const tokens = tokenize(context);
        refuseForeignSyntax(context, tokens);
        return read(context, tokens);
      } catch (error) {
        throw error instanceof RangeError ? nestedTooDeeply() : error;
      }
    };
  return {
    query: reading(onlyQuery),
    expression: reading((context, tokens) => withinDepth(context.expression(tokens))),
    type: reading(wholeType),
    qualifiedName: reading(qualifiedName),
  };
}
