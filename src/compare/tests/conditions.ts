import type { SelectStmt, Node as SqlNode } from "libpg-query";
import { SqlError } from "../../database/errors.ts";
import { parseSql } from "../../database/parser.ts";
import { treeText } from "../sql-tree.ts";

type Condition = SqlNode | undefined;

function partsOf(condition: SqlNode, operator: string): SqlNode[] | undefined {
  return "BoolExpr" in condition && condition.BoolExpr.boolop === operator ? condition.BoolExpr.args : undefined;
}

const ARITHMETIC: Readonly<Record<string, (left: number, right: number) => number>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
};

/** The value of a number, or of arithmetic on numbers. */
function numberOf(node: Condition): number | undefined {
  if (node && "A_Expr" in node) {
    const { name: [word] = [], lexpr, rexpr } = node.A_Expr;
    const [left, right] = [numberOf(lexpr), numberOf(rexpr)];
    if (left === undefined || right === undefined || !word || !("String" in word)) return undefined;
    return ARITHMETIC[word.String.sval ?? ""]?.(left, right);
  }
  const { ival, fval } = node && "A_Const" in node ? node.A_Const : {};
  return ival ? (ival.ival ?? 0) : fval && Number(fval.fval);
}

/** `left` compared with a number. */
function comparisonOf(condition: SqlNode): { left: Condition; operator: string; limit: number } | undefined {
  if (!("A_Expr" in condition) || condition.A_Expr.kind !== "AEXPR_OP") return undefined;
  const { name: [word] = [], lexpr, rexpr } = condition.A_Expr;
  const limit = numberOf(rexpr);
  if (limit === undefined || !word || !("String" in word)) return undefined;
  return { left: lexpr, operator: word.String.sval ?? "", limit };
}

/** The value of `true`, `false`, `1 = 1` or `1 = 0`. */
function constantOf(condition: SqlNode): boolean | undefined {
  if ("A_Const" in condition) return condition.A_Const.boolval && (condition.A_Const.boolval.boolval ?? false);
  const { left, operator, limit } = comparisonOf(condition) ?? {};
  return operator === "=" && numberOf(left) !== undefined ? numberOf(left) === limit : undefined;
}

function isWithinBound(narrow: SqlNode, wide: SqlNode): boolean {
  const [inner, outer] = [comparisonOf(narrow), comparisonOf(wide)];
  const side = inner?.operator[0];
  if (!inner || !outer || treeText(inner.left) !== treeText(outer.left) || side !== outer.operator[0]) return false;
  if (![inner, outer].every(({ operator }) => /^[<>]=?$/.test(operator))) return false;
  const slack = (outer.limit - inner.limit) * (side === "<" ? 1 : -1);
  return slack > 0 || (slack === 0 && inner.operator.length <= outer.operator.length);
}

/** Whether `wide` plainly keeps every row that `narrow` does. A guard against NULL is taken to drop nothing. */
function implies(narrow: Condition, wide: Condition): boolean {
  if (!wide || constantOf(wide) === true || treeText(narrow) === treeText(wide)) return true;
  if (!narrow) return false;
  const isGuard = (part: SqlNode): boolean => "NullTest" in part && part.NullTest.nulltesttype === "IS_NOT_NULL";
  const [all, any] = [partsOf(wide, "AND_EXPR"), partsOf(narrow, "OR_EXPR")];
  if (all) return all.every((part) => isGuard(part) || implies(narrow, part));
  if (any) return any.every((part) => implies(part, wide));
  const [[denied] = [], [alsoDenied] = []] = [partsOf(narrow, "NOT_EXPR"), partsOf(wide, "NOT_EXPR")];
  if (denied && alsoDenied) return implies(alsoDenied, denied);
  return (
    isWithinBound(narrow, wide) ||
    (partsOf(narrow, "AND_EXPR") ?? []).some((part) => implies(part, wide)) ||
    (partsOf(wide, "OR_EXPR") ?? []).some((part) => implies(narrow, part))
  );
}

/** How many of the queries in a tree can have no rows at all. */
function emptyQueries(tree: unknown): number {
  if (typeof tree !== "object" || tree === null) return 0;
  const { whereClause: filter, limitCount } = tree as SelectStmt;
  const isFalse = filter && (partsOf(filter, "AND_EXPR") ?? [filter]).some((part) => constantOf(part) === false);
  const own = isFalse || numberOf(limitCount) === 0 ? 1 : 0;
  return Object.values(tree).reduce((count: number, part) => count + emptyQueries(part), own);
}

/** The last CTE, when the query only passes its rows on. */
function passedOn({ withClause, fromClause = [], groupClause, havingClause }: SelectStmt): SelectStmt | undefined {
  const [last, [from, ...joined]] = [withClause?.ctes?.at(-1), fromClause];
  if (!last || !("CommonTableExpr" in last) || !from || !("RangeVar" in from)) return undefined;
  const { ctename, ctequery } = last.CommonTableExpr;
  const isPlain = joined.length === 0 && !groupClause && !havingClause && from.RangeVar.relname === ctename;
  return isPlain && ctequery && "SelectStmt" in ctequery ? ctequery.SelectStmt : undefined;
}

function findsLess(before: SelectStmt, after: SelectStmt): boolean {
  const reads = ({ withClause, fromClause, groupClause, larg }: SelectStmt, ctes?: number): string =>
    treeText([withClause?.ctes?.slice(0, ctes) ?? [], fromClause, groupClause, larg]);
  const within = (narrow: SelectStmt, wide: SelectStmt): boolean =>
    implies(narrow.whereClause, wide.whereClause) && implies(narrow.havingClause, wide.havingClause);
  if (!within(after, before)) return false;
  if (reads(before) === reads(after)) return !within(before, after);
  const [was, now] = [passedOn(before), passedOn(after)];
  return was !== undefined && now !== undefined && reads(before, -1) === reads(after, -1) && findsLess(was, now);
}

/** How the head's SQL for a test plainly looks for fewer bad rows than the base's, as parts of a sentence. */
export async function narrowerSql(before: string | undefined, after: string | undefined): Promise<string[]> {
  if (before === undefined || after === undefined || before === after) return [];
  try {
    const [was, now] = (await Promise.all([parseSql(before), parseSql(after)])).map(([first]) => first?.stmt);
    if (!was || !now || !("SelectStmt" in was) || !("SelectStmt" in now)) return [];
    if (emptyQueries(now) > emptyQueries(was)) return ["its SQL now has a query that never gives a row"];
    return findsLess(was.SelectStmt, now.SelectStmt) ? ["its SQL looks for bad rows under a narrower condition"] : [];
  } catch (error) {
    // The test's own result reports SQL that does not parse.
    if (error instanceof SqlError) return [];
    throw error;
  }
}
