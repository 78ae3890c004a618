import type { WarehouseName } from "../dialect.ts";
import { InvalidSql } from "../errors.ts";
import type { Call, Expression, FrameBound, SortKey, Window } from "../tree.ts";
import { RESERVED } from "./keywords.ts";
import type { RawArgument, RawBound, RawCall, RawCallClause, RawSortKey, RawWindow, Spanned } from "./library-tree.ts";
import { readExpression, readOptional } from "./read-expressions.ts";
import type { Reader } from "./reader.ts";
import { syntaxError } from "./refusal.ts";
import { isName, stored } from "./tokens.ts";

const UNITS = { Rows: "rows", Range: "range", Groups: "groups" } as const;

function nullsComeFirst(warehouse: WarehouseName, descending: boolean): boolean {
  if (warehouse === "duckdb") return false;
  return warehouse === "bigquery" || warehouse === "databricks" ? !descending : descending;
}

export function readSortKeys(reader: Reader, keys: readonly RawSortKey[]): SortKey[] {
  return keys.map(({ expr, options }) => {
    const descending = options.sort === "Desc";
    const expression = readExpression(reader, expr);
    return {
      expression,
      descending,
      nullsFirst: options.nulls_first ?? nullsComeFirst(reader.context.warehouse, descending),
    };
  });
}

function readBound(reader: Reader, bound: RawBound): FrameBound {
  if (bound === "CurrentRow") return { side: "current row" };
  return {
    side: "Preceding" in bound ? "preceding" : "following",
    offset: readOptional(reader, bound.Preceding ?? bound.Following),
  };
}

function namedWindow(reader: Reader, raw: Spanned, seen: readonly string[]): Window {
  const name = reader.name(raw);
  const named = reader.windows.get(name);
  if (!named || seen.includes(name)) throw new InvalidSql(`window "${name}" does not exist`, "42704", reader.at);
  const window = readWindow(named.reader, named.definition, [...seen, name]);
  reader.token(raw);
  return window;
}

function readWindow(reader: Reader, { NamedWindow, WindowSpec }: RawWindow, seen: readonly string[] = []): Window {
  const name = NamedWindow ?? WindowSpec?.window_name;
  const base = name ? namedWindow(reader, name, seen) : undefined;
  const frame = WindowSpec?.window_frame;
  const keys = WindowSpec?.partition_by ?? [];
  const exclude = keys[0]?.Identifier && reader.token(keys[0].Identifier).meaning?.exclude;
  return {
    partitionBy: [
      ...(base?.partitionBy ?? []),
      ...keys.slice(exclude ? 1 : 0).map((key) => readExpression(reader, key)),
    ],
    orderBy: [...(base?.orderBy ?? []), ...readSortKeys(reader, WindowSpec?.order_by ?? [])],
    frame: frame
      ? {
          unit: UNITS[frame.units],
          start: readBound(reader, frame.start_bound),
          end: readBound(reader, frame.end_bound ?? "CurrentRow"),
          ...(exclude && { exclude }),
        }
      : base?.frame,
  };
}

export function readArguments(
  reader: Reader,
  raw: readonly RawArgument[],
): { args: Expression[]; argNames?: Call["argNames"] } {
  const argNames: (string | undefined)[] = [];
  const args = raw.map(({ Named, Unnamed }) => {
    argNames.push(Named && reader.token(Named.name).value.toLowerCase());
    const value = (Named?.arg ?? Unnamed)?.Expr;
    if (!value) throw reader.unreadable();
    return readExpression(reader, value);
  });
  return argNames.some((name) => name !== undefined) ? { args, argNames } : { args };
}

function readClause(reader: Reader, clause: RawCallClause): Partial<Call> {
  if (clause.IgnoreOrRespectNulls) return { ignoreNulls: clause.IgnoreOrRespectNulls === "IgnoreNulls" };
  if (clause.OrderBy) return { orderBy: readSortKeys(reader, clause.OrderBy) };
  if (clause.Limit) return { limit: readExpression(reader, clause.Limit) };
  if (!clause.Having) throw reader.unreadable();
  const [extreme, key] = clause.Having;
  return { having: { expression: readExpression(reader, key), descending: extreme === "Max", nullsFirst: false } };
}

export function readCall(reader: Reader, raw: RawCall): Expression {
  const { context } = reader;
  const [first] = raw.name;
  const list = raw.args.List;
  if (!first || !list) throw reader.unreadable();
  const token = reader.token(first.Identifier);
  const { at } = token;
  if (token.meaning?.build) return token.meaning.build(readArguments(reader, list.args).args);
  if (!isName(token) || RESERVED.has(token.key) || (raw.parameters ?? "None") !== "None")
    throw syntaxError(context, token);

  const path = (token.path ?? [token]).map((part) => part.value.toLowerCase());
  const safe = context.warehouse === "bigquery" && path.length > 1 && path[0] === "safe";
  const name = path.at(-1) ?? "";
  const schema = token.path
    ?.slice(safe ? 1 : 0, -1)
    .map((part) => stored(context, part))
    .join(".");
  const { args, argNames } = readArguments(reader, list.args);
  const only = args.length === 1 ? args[0] : undefined;
  const takesQuery =
    name === "exists" || (name === "array" && context.warehouse !== "databricks" && context.warehouse !== "redshift");
  if (only?.kind === "subquery" && takesQuery) return { ...only, form: name, at };
  if (name === "row" && context.warehouse === "duckdb") return { kind: "row", items: args, at };
  const star = only?.kind === "star" && only.qualifier.length === 0 && !only.options && !argNames;

  let call: Call = { kind: "call", ...(schema && { schema }), name, args: star ? [] : args, at };
  const add = (fields: Partial<Call>): void => {
    call = { ...call, ...fields };
  };
  if (argNames) add({ argNames });
  if (star) add({ star });
  if (safe) add({ safe });
  if (list.duplicate_treatment === "Distinct") add({ distinct: true });
  for (const clause of list.clauses ?? []) add(readClause(reader, clause));
  if (raw.within_group?.length) add({ orderBy: readSortKeys(reader, raw.within_group), withinGroup: true });
  if (raw.filter) add({ filter: readExpression(reader, raw.filter) });
  if (raw.null_treatment) add({ ignoreNulls: raw.null_treatment === "IgnoreNulls" });
  if (raw.over) add({ over: readWindow(reader, raw.over) });
  return call;
}
