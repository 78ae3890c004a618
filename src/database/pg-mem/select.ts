import type { JoinExpr, Node, RangeVar, SelectStmt, WithClause } from "libpg-query";
import { allow, nameOf, refuse, refuseNode } from "./allow-list.ts";
import { columnName, type Evaluator, whereClause } from "./evaluator.ts";
import {
  condition,
  type Expression,
  expectComparable,
  expression,
  type Field,
  fieldOf,
  fieldsFor,
  isStar,
  plainScope,
  type Scope,
} from "./expressions.ts";
import type { Relation } from "./values.ts";

export interface Context {
  readonly evaluator: Evaluator;
  readonly lookUp: (name: RangeVar) => Relation;
}

/** The rows of a FROM clause, with the fields by which they are read. */
interface Source {
  readonly relation: Relation;
  readonly fields: readonly Field[];
}

type Output = Expression & { readonly name: string };

/** pg-mem joins by trying every pair. */
const MOST_PAIRS = 1_000_000;
/** With this many, a row always fits in one of Postgres's pages. */
export const MOST_COLUMNS = 200;

/** What a SELECT without FROM reads. */
const ONE_ROW: Source = { relation: { columns: [{ name: "", type: "integer" }], rows: [[1]] }, fields: [] };

function named(relation: Relation, name: string | undefined): Source {
  if (name === undefined) refuse("a subquery without an alias");
  return {
    relation,
    fields: relation.columns.map((column, at) => ({ ...column, relation: name, sql: columnName(at) })),
  };
}

function join(node: JoinExpr, context: Context): Source {
  const { jointype, larg, rarg, quals } = allow(node, { jointype: true, larg: true, rarg: true, quals: true });
  const [left, right] = [source(larg, context), source(rarg, context)];
  if (jointype !== "JOIN_INNER" && jointype !== "JOIN_LEFT") refuse("a right or full join");
  if (left.relation.rows.length * right.relation.rows.length > MOST_PAIRS) refuse("a join of this many rows");
  if (left.fields.some(({ relation }) => right.fields.some((other) => other.relation === relation))) {
    refuse("two relations of one name");
  }
  const fields = [
    ...left.fields.map((field) => ({ ...field, sql: `l.${field.sql}` })),
    ...right.fields.map((field) => ({ ...field, sql: `r.${field.sql}` })),
  ];
  const { kind, name = [], lexpr, rexpr } = quals && "A_Expr" in quals ? quals.A_Expr : {};
  if (kind !== "AEXPR_OP" || name.map(nameOf).join() !== "=") refuse("a join on anything but two equal columns");
  const [one, other] = [fieldOf(lexpr, fields), fieldOf(rexpr, fields)];
  expectComparable(one.type, other.type);
  if (one.sql[0] === other.sql[0]) refuse("a join on two columns of one side");
  const { evaluator } = context;
  const verb = jointype === "JOIN_LEFT" ? "left join" : "join";
  const from = `from ${evaluator.tableOf(left.relation)} l ${verb} ${evaluator.tableOf(right.relation)} r`;
  return {
    relation: evaluator.select(fields, `${from} on ${one.sql} = ${other.sql}`),
    fields: fields.map((field, index) => ({ ...field, sql: columnName(index) })),
  };
}

function source(node: Node | undefined, context: Context): Source {
  if (node && "JoinExpr" in node) return join(node.JoinExpr, context);
  if (node && "RangeVar" in node) {
    const { alias, ...name } = node.RangeVar;
    return named(context.lookUp(name), alias ? allow(alias, { aliasname: true }).aliasname : name.relname);
  }
  if (!node || !("RangeSubselect" in node)) refuseNode(node);
  const { subquery, alias } = allow(node.RangeSubselect, { subquery: true, alias: true });
  return named(select(subquery, context, "inner"), alias && allow(alias, { aliasname: true }).aliasname);
}

function withTables(clause: WithClause, outer: Context): Context {
  const tables = new Map<string | undefined, Relation>();
  const lookUp = (name: RangeVar): Relation => (!name.schemaname && tables.get(name.relname)) || outer.lookUp(name);
  const context = { ...outer, lookUp };
  for (const node of allow(clause, { ctes: true }).ctes ?? []) {
    if (!("CommonTableExpr" in node)) refuseNode(node);
    const { ctename, ctequery } = allow(node.CommonTableExpr, { ctename: true, ctequery: true, ctematerialized: true });
    if (tables.has(ctename)) refuse("two WITH queries of one name");
    tables.set(ctename, select(ctequery, context, "inner"));
  }
  return context;
}

function defaultName(node: Node): string {
  if ("ColumnRef" in node) return nameOf(node.ColumnRef.fields?.at(-1));
  return "FuncCall" in node ? "count" : "?column?";
}

function targetsOf({ targetList = [] }: SelectStmt): { readonly name: string | undefined; readonly value: Node }[] {
  return targetList.map((target) => {
    const { name, val } = "ResTarget" in target ? allow(target.ResTarget, { name: true, val: true }) : {};
    return { name, value: val ?? refuseNode(target) };
  });
}

function outputsOf(statement: SelectStmt, scope: Scope): Output[] {
  const outputs = targetsOf(statement).flatMap(({ name, value }): Output[] =>
    "ColumnRef" in value && isStar(value.ColumnRef)
      ? fieldsFor(value.ColumnRef, scope.fields).map((field) => ({ ...field, sql: scope.read(field) }))
      : [{ ...expression(value, scope), name: name ?? defaultName(value) }],
  );
  return outputs.length > 0 && outputs.length <= MOST_COLUMNS ? outputs : refuse(`${outputs.length} columns`);
}

function isGrouped(statement: SelectStmt, fields: readonly Field[]): boolean {
  let counts = false;
  const count = (): string => {
    counts = true;
    return "";
  };
  outputsOf(statement, { ...plainScope(fields), count });
  return counts || statement.groupClause !== undefined || statement.havingClause !== undefined;
}

function keysOf(statement: SelectStmt, fields: readonly Field[]): Field[] {
  const targets = targetsOf(statement);
  const keys = (statement.groupClause ?? []).map((node) => {
    if (!("A_Const" in node)) return fieldOf(node, fields);
    const before = targets.slice(0, Math.max(0, node.A_Const.ival?.ival ?? 0));
    if (before.some(({ value }) => "ColumnRef" in value && isStar(value.ColumnRef))) refuse("GROUP BY a place after *");
    return fieldOf(targets[(node.A_Const.ival?.ival ?? 0) - 1]?.value, fields);
  });
  return [...new Set(keys)];
}

/** pg-mem ignores HAVING, so the groups become a table of their own, which is then filtered. */
function grouped(statement: SelectStmt, fields: readonly Field[], rows: Relation, evaluator: Evaluator): Relation {
  const keys = keysOf(statement, fields);
  const columns: Output[] = [...keys];
  const count = (field: Field | undefined): string => {
    const sql = `count(${field?.sql ?? "*"})`;
    if (!columns.some((column) => column.sql === sql)) columns.push({ name: "", type: "bigint", sql });
    return columnName(columns.findIndex((column) => column.sql === sql));
  };
  const read = (field: Field): string =>
    keys.includes(field) ? columnName(keys.indexOf(field)) : refuse("an ungrouped column");
  const scope = { fields, read, count };
  // Without a count, pg-mem would not make the one group of no rows.
  count(undefined);
  const outputs = outputsOf(statement, scope);
  const having = statement.havingClause && condition(statement.havingClause, scope);
  const groupBy = keys.length > 0 ? `group by ${keys.map(({ sql }) => sql).join(", ")}` : "";
  const groups = evaluator.select(columns, `from ${evaluator.tableOf(rows)} ${groupBy}`);
  return evaluator.select(outputs, `from ${evaluator.tableOf(groups)} ${whereClause(having)}`);
}

/** Postgres may give any of the rows, which is harmless only where nothing is computed from them. */
function limited(relation: Relation, node: Node, place: "outer" | "inner"): Relation {
  const limit = "A_Const" in node && node.A_Const.ival ? (node.A_Const.ival.ival ?? 0) : -1;
  if (limit < 0) refuse("this LIMIT");
  const chooses =
    limit > 0 && limit < relation.rows.length && new Set(relation.rows.map((row) => JSON.stringify(row))).size > 1;
  if (chooses && place === "inner") refuse("which rows a LIMIT keeps");
  return { ...relation, rows: relation.rows.slice(0, limit) };
}

export function select(node: Node | undefined, outer: Context, place: "outer" | "inner"): Relation {
  if (!node || !("SelectStmt" in node)) refuseNode(node);
  const statement = allow(node.SelectStmt, {
    withClause: true,
    targetList: true,
    fromClause: true,
    whereClause: true,
    groupClause: true,
    havingClause: true,
    limitCount: true,
    limitOption: node.SelectStmt.limitCount ? "LIMIT_OPTION_COUNT" : "LIMIT_OPTION_DEFAULT",
    op: "SETOP_NONE",
  });
  const context = statement.withClause ? withTables(statement.withClause, outer) : outer;
  const { evaluator } = context;
  const [first, ...others] = statement.fromClause ?? [];
  if (others.length > 0) refuse("a join by comma");
  const { relation, fields } = first ? source(first, context) : ONE_ROW;
  const filter = statement.whereClause && condition(statement.whereClause, plainScope(fields));
  const rest = `from ${evaluator.tableOf(relation)} ${whereClause(filter)}`;
  const everything = relation.columns.map((column, index) => ({ ...column, sql: columnName(index) }));
  const result = isGrouped(statement, fields)
    ? grouped(statement, fields, filter ? evaluator.select(everything, rest) : relation, evaluator)
    : evaluator.select(outputsOf(statement, plainScope(fields)), rest);
  return statement.limitCount ? limited(result, statement.limitCount, place) : result;
}
