import type * as Pg from "libpg-query";
import {
  type Call,
  type Expression,
  type Frame,
  type FrameBound,
  type SortKey,
  UnreadableSql,
  type Window,
} from "../tree.ts";
import { expressions, namesIn, optional, type Reader } from "./parse-tree.ts";

/** The bits of `frameOptions`. Each of a frame's end is twice that of its start. */
const FRAME = {
  written: 0x1,
  rows: 0x4,
  groups: 0x8,
  preceding: 0x20 | 0x800,
  following: 0x80 | 0x2000,
  excludeCurrentRow: 0x8000,
  excludeGroup: 0x10000,
  excludeTies: 0x20000,
} as const;

export function sortKeys(reader: Reader, nodes: readonly Pg.Node[] = []): SortKey[] {
  return nodes.map((node) => {
    const { node: key, sortby_dir, sortby_nulls, useOp } = "SortBy" in node ? node.SortBy : ({} as Pg.SortBy);
    const operator = namesIn(useOp).at(-1) ?? (sortby_dir === "SORTBY_DESC" ? ">" : "<");
    const descending = operator === ">";
    const nullsFirst = sortby_nulls === "SORTBY_NULLS_DEFAULT" ? descending : sortby_nulls === "SORTBY_NULLS_FIRST";
    const sorted = reader.expression(key);
    const expression: Expression =
      descending || operator === "<" ? sorted : { kind: "opaque", syntax: `using ${operator}`, operands: [sorted] };
    return { expression, descending, nullsFirst };
  });
}

function frameOf(reader: Reader, { frameOptions = 0, startOffset, endOffset }: Pg.WindowDef): Frame | undefined {
  const has = (bits: number): boolean => (frameOptions & bits) !== 0;
  if (!has(FRAME.written)) return undefined;
  const bound = (shift: number, offset: Pg.Node | undefined): FrameBound => {
    if (has(FRAME.preceding << shift)) return { side: "preceding", offset: optional(reader, offset) };
    if (has(FRAME.following << shift)) return { side: "following", offset: optional(reader, offset) };
    return { side: "current row" };
  };
  const exclusions = [
    [FRAME.excludeCurrentRow, "current row"],
    [FRAME.excludeGroup, "group"],
    [FRAME.excludeTies, "ties"],
  ] as const;
  return {
    unit: has(FRAME.rows) ? "rows" : has(FRAME.groups) ? "groups" : "range",
    start: bound(0, startOffset),
    end: bound(1, endOffset),
    exclude: exclusions.find(([bit]) => has(bit))?.[1],
  };
}

/** A window can build only on one that is defined before it, which `named` lists. */
function windowOf(reader: Reader, own: Pg.WindowDef, parentName: string | undefined, named: Reader["windows"]): Window {
  const place = named.findIndex(({ name }) => name === parentName);
  const definition = named[place];
  if (parentName !== undefined && !definition) throw new UnreadableSql(`The window ${parentName} is not defined.`);
  const parent = definition && windowOf(reader, definition, definition.refname, named.slice(0, place));
  return {
    partitionBy: parent?.partitionBy ?? expressions(reader, own.partitionClause),
    orderBy: own.orderClause ? sortKeys(reader, own.orderClause) : (parent?.orderBy ?? []),
    frame: frameOf(reader, own) ?? parent?.frame,
  };
}

export function functionCall(reader: Reader, node: Pg.FuncCall): Call {
  const { args = [], over } = node;
  const [name = "", schema] = namesIn(node.funcname).reverse();
  const argNames = args.map((arg) => ("NamedArgExpr" in arg ? arg.NamedArgExpr.name : undefined));
  return {
    kind: "call",
    at: reader.at(node.location),
    schema,
    name,
    args: args.map((arg) => reader.expression("NamedArgExpr" in arg ? arg.NamedArgExpr.arg : arg)),
    argNames: argNames.some((argName) => argName !== undefined) ? argNames : undefined,
    star: node.agg_star,
    distinct: node.agg_distinct,
    variadic: node.func_variadic,
    orderBy: node.agg_order && sortKeys(reader, node.agg_order),
    withinGroup: node.agg_within_group,
    filter: optional(reader, node.agg_filter),
    over: over && windowOf(reader, over, over.name ?? over.refname, reader.windows),
  };
}

export function keywordCall(reader: Reader, name: string, { args, location }: Pg.CoalesceExpr): Call {
  return { kind: "call", at: reader.at(location), name, form: "keyword", args: expressions(reader, args) };
}

/** `current_date`, `current_timestamp(2)` and their kin. */
export function bareCall(
  reader: Reader,
  { op = "SVFOP_CURRENT_DATE", typmod = 0, location }: Pg.SQLValueFunction,
): Call {
  const hasPrecision = op.endsWith("_N");
  return {
    kind: "call",
    at: reader.at(location),
    name: op.slice("SVFOP_".length, hasPrecision ? -2 : undefined).toLowerCase(),
    form: "bare",
    args: hasPrecision ? [{ kind: "literal", type: "number", value: String(typmod) }] : [],
  };
}
