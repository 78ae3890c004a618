import { signatureOf } from "../postgres/typing.ts";
import type { ColumnRef, Expression, FieldAccess, SelectItem, Star, StarOptions } from "../tree.ts";
import { isQuery, nodesIn, rewrite } from "../walk.ts";
import type { Relation, Wildcard } from "./binding.ts";
import type { ExpressionBinder } from "./expressions.ts";
import { findRange, type Scope, UNKNOWN_RELATION } from "./scope.ts";

/** A `*` as the items that it stands for. Each has its name as its alias, and is bound. */
export interface WrittenOut {
  readonly items: readonly SelectItem[];
  readonly wildcards: readonly Wildcard[];
}

/** `*`, `orders.*` or `(address).*`. */
export function isStar(node: Expression): node is Star | FieldAccess {
  return node.kind === "star" || (node.kind === "field" && node.name === undefined);
}

function ofColumns(
  input: Relation,
  qualifier: readonly string[],
  at: number | undefined,
  binder: ExpressionBinder,
): WrittenOut {
  const items = input.columns
    .filter(({ isHidden }) => !isHidden)
    .map((column) => {
      const expression: ColumnRef = { kind: "column", at, qualifier, name: column.name };
      binder.adopt(expression, binder.point(expression, column));
      return { expression, alias: column.name, spelling: column.spelling };
    });
  return { items, wildcards: input.wildcards };
}

/** `(orders).*` is `orders.*`, and `(jsonb_each(details)).*` has the function's columns. */
function ofFields(node: FieldAccess, scope: Scope, binder: ExpressionBinder): WrittenOut {
  const { operand, at } = node;
  const type = binder.bind(operand, scope);
  const row = binder.columns.get(operand)?.source;
  if (row?.kind === "row") return ofColumns(row.range, [row.range.name ?? ""], at, binder);
  const { warehouse } = binder.semantics;
  const ofCall = (!warehouse && operand.kind === "call" && signatureOf(operand, binder)?.columns) || [];
  const open = warehouse && !warehouse.fieldsOf(type) ? binder.rowBehind(operand) : undefined;
  const fields = warehouse?.fieldsOf(type) ?? open?.columns ?? ofCall.map(([name, own]) => ({ name, type: own }));
  const items = fields.map(({ name: spelling, type: own }) => {
    const name = warehouse ? spelling.toLowerCase() : spelling;
    return { expression: binder.adopt<FieldAccess>({ kind: "field", operand, name, at }, own), alias: name, spelling };
  });
  if (open || items.length > 0) return { items, wildcards: open?.wildcards ?? [] };
  const wildcard: Wildcard = [];
  binder.structs.set(wildcard, operand);
  return { items, wildcards: [wildcard] };
}

function ofStar(node: Star, scope: Scope, binder: ExpressionBinder): WrittenOut {
  const { qualifier, at } = node;
  if (qualifier.length === 0) return ofColumns(scope.names, qualifier, at, binder);
  if (binder.semantics.warehouse?.names.hasFields && !findRange(scope, qualifier)) {
    const operand: ColumnRef = { kind: "column", qualifier: qualifier.slice(0, -1), name: qualifier.at(-1) ?? "", at };
    return ofFields({ kind: "field", operand, at }, scope, binder);
  }
  return ofColumns(binder.rangeOf(node, scope) ?? UNKNOWN_RELATION, qualifier, at, binder);
}

function likePattern(like: string): RegExp {
  const escaped = like.replace(/[^\w%]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("%", ".*").replaceAll("_", ".")}$`, "is");
}

function withOptions(
  all: WrittenOut,
  options: StarOptions,
  node: Star | FieldAccess,
  scope: Scope,
  binder: ExpressionBinder,
): WrittenOut {
  const { except, replace, rename, like } = options;
  const pattern = like === undefined ? undefined : likePattern(like);
  const range = node.kind === "star" ? binder.qualifiers.get(node) : undefined;
  const ranges = range ? [range] : scope.names.ranges;
  const named = [...except, ...replace.map(({ alias = "" }) => alias), ...rename.map(([from]) => from)];
  for (const name of named.filter((own) => !all.items.some(({ alias }) => alias === own)))
    binder.unresolved.push({ kind: "column", name, node, ranges, wildcards: all.wildcards });
  for (const { expression } of replace) binder.adopt(expression, binder.bind(expression, scope));
  const kept = all.items.filter(({ alias = "" }) => !except.includes(alias) && (pattern?.test(alias) ?? true));
  const items = kept.map((item) => {
    const replaced = replace.find(({ alias }) => alias === item.alias) ?? item;
    const [, alias] = rename.find(([from]) => from === item.alias) ?? [];
    return alias === undefined ? replaced : { expression: replaced.expression, alias };
  });
  return { items, wildcards: all.wildcards };
}

export function writtenOut(node: Star | FieldAccess, scope: Scope, binder: ExpressionBinder): WrittenOut {
  const all = node.kind === "star" ? ofStar(node, scope, binder) : ofFields(node, scope, binder);
  return node.options ? withOptions(all, node.options, node, scope, binder) : all;
}

/** DuckDB's `max(columns('^a'))`, once for each column that it picks. Nothing for an expression without `columns`. */
export function forEachColumn(
  { expression, alias }: SelectItem,
  scope: Scope,
  binder: ExpressionBinder,
): WrittenOut | undefined {
  const picker = nodesIn(expression, (node) => !isQuery(node)).find(
    (node) => node.kind === "call" && node.name === "columns",
  );
  if (picker?.kind !== "call") return undefined;
  const every: Star = { kind: "star", qualifier: [], at: picker.at };
  const [choice = every] = picker.args;
  const listed = choice.kind === "array" ? choice.items : [];
  const names = listed.map((item) => (item.kind === "literal" ? item.value.toLowerCase() : ""));
  const pattern = choice.kind === "literal" ? regExpOf(choice.value) : undefined;
  if (!isStar(choice) && !pattern && listed.length === 0) return undefined;
  const { items, wildcards } = writtenOut(isStar(choice) ? choice : every, scope, binder);
  const isPicked = (item: SelectItem): boolean =>
    isStar(choice) || (pattern?.test(item.spelling ?? item.alias ?? "") ?? names.includes(item.alias ?? ""));
  const each = items.filter(isPicked).map((item) => ({
    expression: rewrite(expression, (node, original) => (original === picker ? item.expression : node)),
    spelling: alias === undefined ? item.spelling : undefined,
    alias:
      alias === undefined
        ? item.alias
        : alias.replace(
            /\\(\d)/g,
            (_, group: string) => pattern?.exec(item.alias ?? "")?.[Number(group)] ?? item.alias ?? "",
          ),
  }));
  return { items: each, wildcards };
}

function regExpOf(source: string): RegExp | undefined {
  try {
    return new RegExp(source);
  } catch {
    return undefined;
  }
}
