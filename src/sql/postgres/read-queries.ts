import type * as Pg from "libpg-query";
import {
  type Alias,
  type ColumnDefinition,
  type Cte,
  type FromItem,
  type Join,
  type Query,
  type SelectItem,
  type SetOperation,
  type TableFunction,
  type TableRef,
  UnreadableSql,
} from "../tree.ts";
import { nodesIn } from "../walk.ts";
import { depthLimit, expressions, itemsOf, namesIn, offsetsIn, optional, type Reader, typeName } from "./parse-tree.ts";
import { sortKeys } from "./read-calls.ts";
import { opaque, readExpression } from "./read-expressions.ts";

const JOIN_TYPES: Partial<Record<Pg.JoinType, Join["type"]>> = {
  JOIN_LEFT: "left",
  JOIN_RIGHT: "right",
  JOIN_FULL: "full",
};

function aliasOf(alias: Pg.Alias | undefined): Alias | undefined {
  return alias && { name: alias.aliasname ?? "", columns: namesIn(alias.colnames) };
}

export function tableRef(reader: Reader, node: Pg.RangeVar = {}): TableRef {
  const { catalogname: database, schemaname: schema, relname: name = "", inh, alias, location } = node;
  return { kind: "table", at: reader.at(location), database, schema, name, only: !inh, alias: aliasOf(alias) };
}

function definitions(reader: Reader, nodes: readonly Pg.Node[]): ColumnDefinition[] | undefined {
  const columns = nodes.flatMap((node) => ("ColumnDef" in node ? node.ColumnDef : []));
  if (columns.length === 0) return undefined;
  return columns.map((column) => ({ name: column.colname ?? "", type: typeName(reader, column.typeName) }));
}

function tableFunction(
  reader: Reader,
  { functions = [], coldeflist, ordinality, alias }: Pg.RangeFunction,
): TableFunction {
  const calls = functions.map(itemsOf).map(([call, columns]) => ({
    call: reader.expression(call),
    columns: definitions(reader, coldeflist ?? itemsOf(columns)),
  }));
  return {
    kind: "table-function",
    at: calls[0]?.call.at,
    calls,
    ordinality: ordinality ?? false,
    alias: aliasOf(alias),
  };
}

function join(reader: Reader, node: Pg.JoinExpr): Join {
  const [left, right] = [fromItem(reader, node.larg), fromItem(reader, node.rarg)];
  return {
    kind: "join",
    at: right.at,
    type: (node.jointype && JOIN_TYPES[node.jointype]) ?? "inner",
    left,
    right,
    on: optional(reader, node.quals),
    using: node.isNatural ? "natural" : node.usingClause && namesIn(node.usingClause),
    usingAlias: node.join_using_alias?.aliasname,
    alias: aliasOf(node.alias),
  };
}

function fromItem(reader: Reader, node: Pg.Node | undefined): FromItem {
  if (!node) throw new UnreadableSql("A join lacks a side.");
  if ("RangeVar" in node) return tableRef(reader, node.RangeVar);
  if ("JoinExpr" in node) return join(reader, node.JoinExpr);
  if ("RangeFunction" in node) return tableFunction(reader, node.RangeFunction);
  if ("RangeSubselect" in node) {
    const { subquery, lateral = false, alias } = node.RangeSubselect;
    const query = reader.query(subquery);
    return { kind: "derived", at: query.at, query, lateral, alias: aliasOf(alias) };
  }
  if ("RangeTableSample" in node) {
    const { relation, method, args, repeatable } = node.RangeTableSample;
    const [name = ""] = namesIn(method).reverse();
    const sample = { method: name, args: expressions(reader, args), seed: optional(reader, repeatable) };
    return { ...tableRef(reader, relation && "RangeVar" in relation ? relation.RangeVar : {}), sample };
  }
  const [{ alias }] = Object.values(node) as [{ alias?: Pg.Alias }];
  return { kind: "table-function", calls: [{ call: opaque(reader, node) }], ordinality: false, alias: aliasOf(alias) };
}

function cte(reader: Reader, node: Pg.CommonTableExpr): Cte {
  const { search_clause: search, cycle_clause: cycle } = node;
  const query = reader.query(node.ctequery);
  const added = [search?.search_seq_column, cycle?.cycle_mark_column, cycle?.cycle_path_column];
  return {
    at: reader.at(node.location),
    name: node.ctename ?? "",
    columns: namesIn(node.aliascolnames),
    addedColumns: (search ?? cycle) && added.filter((name) => name !== undefined),
    query: search || cycle ? { ...query, otherClauses: opaque(reader, { traversal: { search, cycle } }) } : query,
    materialized:
      node.ctematerialized === "CTEMaterializeDefault" ? undefined : node.ctematerialized === "CTEMaterializeAlways",
  };
}

/** The parser nests a chain of unions to the left, a level for each. */
function chainOf(node: Pg.SelectStmt): Pg.SelectStmt[] {
  const continues = ({ op, all, withClause, sortClause, limitCount, limitOffset }: Pg.SelectStmt): boolean =>
    op === node.op && all === node.all && !(withClause ?? sortClause ?? limitCount ?? limitOffset);
  const operands = [node.rarg ?? {}];
  let left = node.larg ?? {};
  for (; continues(left); left = left.larg ?? {}) operands.push(left.rarg ?? {});
  return [left, ...operands.reverse()];
}

function selectItem(reader: Reader, { name, val, location }: Pg.ResTarget): SelectItem {
  return { at: reader.at(location), expression: reader.expression(val), alias: name };
}

function readQuery(reader: Reader, node: Pg.SelectStmt): Query {
  if (node.intoClause) throw new UnreadableSql("A query makes a table.");
  const ctes = (node.withClause?.ctes ?? []).flatMap((one) => ("CommonTableExpr" in one ? one.CommonTableExpr : []));
  const clauses = {
    ctes: ctes.map((one) => cte(reader, one)),
    recursive: node.withClause?.recursive ?? false,
    orderBy: sortKeys(reader, node.sortClause),
    limit: optional(reader, node.limitCount),
    withTies: node.limitOption === "LIMIT_OPTION_WITH_TIES",
    offset: optional(reader, node.limitOffset),
  };
  if (node.larg) {
    const operands = chainOf(node).map((operand) => reader.query({ SelectStmt: operand }));
    const operator = node.op?.slice("SETOP_".length).toLowerCase() as SetOperation["operator"];
    return { kind: "set-operation", at: operands[0]?.at, ...clauses, operator, all: node.all ?? false, operands };
  }
  if (node.valuesLists) {
    const rows = node.valuesLists.map((row) => expressions(reader, itemsOf(row)));
    return { kind: "values", at: rows[0]?.[0]?.at, ...clauses, rows };
  }
  const items = (node.targetList ?? []).flatMap((one) => ("ResTarget" in one ? selectItem(reader, one.ResTarget) : []));
  // Plain `distinct` has one item, which is empty.
  const distinctOn = (node.distinctClause ?? []).filter((key) => Object.keys(key).length > 0);
  return {
    kind: "select",
    at: items[0]?.at,
    ...clauses,
    distinct: node.distinctClause !== undefined,
    distinctOn: expressions(reader, distinctOn),
    items,
    from: (node.fromClause ?? []).map((item) => fromItem(reader, item)),
    where: optional(reader, node.whereClause),
    groupBy: expressions(reader, node.groupClause),
    groupDistinct: node.groupDistinct,
    having: optional(reader, node.havingClause),
  };
}

/** Reads the parts of the parse tree of `sql` into our own. Throws `UnreadableSql`. */
export function readerOf(sql: string): Reader {
  const [at, nested] = [offsetsIn(sql), depthLimit()];
  const within = (windows: Reader["windows"]): Reader => {
    const reader: Reader = {
      at,
      windows,
      expression(node) {
        if (!node) throw new UnreadableSql("An expression lacks an operand.");
        return nested(() => readExpression(reader, node));
      },
      query(node) {
        if (!node || !("SelectStmt" in node)) throw new UnreadableSql("A statement is no query.");
        const { windowClause = [], lockingClause: locks } = node.SelectStmt;
        const named = windowClause.flatMap((one) => ("WindowDef" in one ? one.WindowDef : []));
        const query = nested(() => readQuery(within(named), node.SelectStmt));
        // A named window is otherwise written out where it is used.
        const hasUnused = named.length > 0 && !nodesIn(query).some((part) => part.kind === "call" && part.over);
        if (!hasUnused && !locks) return query;
        return { ...query, otherClauses: opaque(reader, { clauses: { locks, windows: hasUnused ? named : [] } }) };
      },
    };
    return reader;
  };
  return within([]);
}
