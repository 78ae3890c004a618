// Snowflake's and Redshift's `start with … connect by`, as a recursive CTE that takes the table's place.

import { NO_CLAUSES } from "../select.ts";
import type { ColumnRef, Expression, FromItem, Select, SelectItem, SqlNode } from "../tree.ts";
import { rewrite } from "../walk.ts";
import { callOf, selectAllFrom, stringLiteral } from "./nodes.ts";
import { startsClause } from "./outline.ts";
import type { Context } from "./reader.ts";
import { unsupported } from "./refusal.ts";
import { group, hasPhrase, keyAt, readPath, type Token } from "./tokens.ts";

const [TREE, PARENT] = ["_tree", "_parent"];
const ONE: Expression = { kind: "literal", type: "number", value: "1" };

const startsHierarchy = (tokens: readonly Token[], index: number): boolean =>
  hasPhrase(tokens, index, "connect by") || hasPhrase(tokens, index, "start with");

export const hasHierarchy = ({ warehouse }: Context, tokens: readonly Token[]): boolean =>
  (warehouse === "snowflake" || warehouse === "redshift") &&
  tokens.some((_, index) => hasPhrase(tokens, index, "connect by"));

/** `prior a` as the call `prior(a)`, and `connect_by_root a` likewise. */
function asCalls(tokens: readonly Token[]): Token[] {
  const out: Token[] = [];
  for (let index = 0, token = tokens[0]; token; token = tokens[++index]) {
    out.push(token.items ? { ...token, items: asCalls(token.items) } : token);
    const end = ["prior", "connect_by_root"].includes(token.key) ? readPath(tokens, index + 1)[1] : 0;
    if (end <= index + 1) continue;
    out.push(group("(", tokens.slice(index + 1, end), token));
    index = end - 1;
  }
  return out;
}

/** The tokens without the two clauses, and the condition of each by its first word. */
function splitClauses(tokens: readonly Token[]): [rest: Token[], conditions: Map<string, Token[]>] {
  const [rest, conditions] = [[] as Token[], new Map<string, Token[]>()];
  let open = rest;
  for (let index = 0, token = tokens[0]; token; token = tokens[++index]) {
    if (startsHierarchy(tokens, index)) {
      open = [];
      conditions.set(keyAt(tokens, index++), open);
      continue;
    }
    if (startsClause(tokens, index)) open = rest;
    open.push(token);
  }
  return [rest, conditions];
}

const column = (name: string, ...qualifier: string[]): ColumnRef => ({ kind: "column", qualifier, name });
const copied = <Node extends SqlNode>(node: Node): Node => rewrite(node, (own) => own);
const operation = (left: Expression, operator: string, right: Expression): Expression => ({
  kind: "operation",
  operator,
  left,
  right,
});

/** The columns that each row hands to its children, with their values in a root and in a child. */
class Carried {
  readonly columns: { name: string; ofRoot: Expression; ofChild: Expression }[] = [];

  add(ofRoot: Expression, ofChild: (inParent: ColumnRef) => Expression): string {
    const name = `_carried_${this.columns.length}`;
    this.columns.push({ name, ofRoot, ofChild: ofChild(column(name, PARENT)) });
    return name;
  }

  items(side: "ofRoot" | "ofChild"): SelectItem[] {
    return this.columns.map((own) => ({ expression: copied(own[side]), alias: own.name }));
  }
}

export function readHierarchy(context: Context, tokens: readonly Token[], read: (rest: Token[]) => Select): Select {
  const [rest, conditions] = splitClauses(asCalls(tokens));
  const select = read(rest);
  const [table, other] = select.from;
  const name = table?.alias?.name ?? (table?.kind === "table" ? table.name : "_node");
  if (!table || other || table.kind === "join") throw unsupported("`connect by` over a join", select.at);
  const source = (): FromItem => copied({ ...table, alias: { name, columns: table.alias?.columns ?? [] } });

  const carried = new Carried();
  const level = carried.add(ONE, (inParent) => operation(inParent, "+", ONE));
  const isLevel = (node: SqlNode): boolean => node.kind === "column" && node.name === "level" && !node.qualifier[0];
  const connection = rewrite(context.expression(conditions.get("connect") ?? []), (node) => {
    if (isLevel(node)) return operation(column(level, PARENT), "+", ONE);
    const key = node.kind === "call" && node.name === "prior" ? node.args[0] : undefined;
    return key
      ? column(
          carried.add(key, () => key),
          PARENT,
        )
      : node;
  });
  const start = conditions.get("start");
  const items = select.items.map((item) => (isLevel(item.expression) ? { alias: "level", ...item } : item));
  const reader: Select = rewrite({ ...select, items, from: [] }, (node) => {
    if (isLevel(node)) return column(level);
    const [value, separator = stringLiteral("")] = node.kind === "call" ? node.args : [];
    if (node.kind !== "call" || !value) return node;
    if (node.name === "connect_by_root") return column(carried.add(value, (inParent) => inParent));
    if (node.name !== "sys_connect_by_path") return node;
    const step = callOf("concat", [separator, value]);
    return column(carried.add(step, (inParent) => operation(inParent, "||", step)));
  });

  const except = carried.columns.map((own) => own.name);
  const rowsOf = (side: "ofRoot" | "ofChild", from: FromItem[], where: Expression | undefined): Select => ({
    ...selectAllFrom(table),
    items: [{ expression: { kind: "star", qualifier: [name] } }, ...carried.items(side)],
    from,
    where,
  });
  const parents: Select = {
    ...selectAllFrom({ kind: "table", name: TREE }),
    items: except.map((own) => ({ expression: column(own) })),
  };
  const parent: FromItem = { kind: "derived", query: parents, lateral: false, alias: { name: PARENT, columns: [] } };
  const operands = [
    rowsOf("ofRoot", [source()], start && context.expression(start)),
    rowsOf("ofChild", [source(), parent], connection),
  ];
  const tree: Select = {
    ...selectAllFrom({ kind: "table", name: TREE }),
    recursive: true,
    ctes: [
      {
        name: TREE,
        columns: [],
        query: { kind: "set-operation", ...NO_CLAUSES, operator: "union", all: true, operands },
      },
    ],
  };
  const hidden = ({ expression, ...item }: SelectItem): SelectItem => {
    if (expression.kind !== "star") return { ...item, expression };
    const options = { replace: [], rename: [], ...expression.options };
    return { expression: { ...expression, options: { ...options, except: [...(options.except ?? []), ...except] } } };
  };
  return {
    ...reader,
    items: reader.items.map(hidden),
    from: [{ kind: "derived", query: tree, lateral: false, alias: { name, columns: [] }, at: table.at }],
  };
}
