import { impliedName } from "../postgres/column-names.ts";
import { commonType, elementOf, type SqlType, settled, typeNamed, UNKNOWN } from "../postgres/types.ts";
import { signatureOf } from "../postgres/typing.ts";
import type { Expression, FromItem, Join, Query, TableCall, TableFunction, TableRef } from "../tree.ts";
import { childrenOf } from "../walk.ts";
import type { Catalog, Column, Range, Relation, StoredTable } from "./binding.ts";
import type { ExpressionBinder } from "./expressions.ts";
import { columnsNamed, combined, findCte, type Namespace, NO_NAMES, type Scope, UNKNOWN_RELATION } from "./scope.ts";

function computed(name: string, type: SqlType, expressions: readonly Expression[]): Column {
  return { name, type, source: { kind: "computed", expressions } };
}

/** Gives the first columns other names. A name with no known column behind it is one of the wildcard's. */
export function renamed(relation: Relation, names: readonly string[]): Relation {
  if (names.length === 0) return relation;
  const columns = names.map((name, place): Column => {
    const column = relation.columns[place];
    return column
      ? { name, type: column.type, source: { kind: "merged", columns: [column] } }
      : computed(name, UNKNOWN, []);
  });
  return { ...relation, columns: [...columns, ...relation.columns.slice(names.length)] };
}

/** Resolves the items of a `from`. */
export class FromBinder {
  readonly ranges = new Map<FromItem, Range>();
  readonly keys = new Map<Join, [Column, Column][]>();
  private readonly stored = new Map<StoredTable, Relation>();

  constructor(
    private readonly catalog: Catalog,
    private readonly expressions: ExpressionBinder,
    private readonly bindQuery: (query: Query, outer: Scope) => Relation,
  ) {}

  /** `before` is what stands to the item's left, which only a lateral one sees. */
  bind(item: FromItem, outer: Scope, before: Namespace): Namespace {
    const lateral: Scope = { names: before, outer };
    if (item.kind === "join") return this.join(item, outer, before);
    if (item.kind === "table") return this.table(item, outer);
    if (item.kind === "derived") return this.range(item, this.bindQuery(item.query, item.lateral ? lateral : outer));
    const [first] = item.calls;
    return this.range(item, this.tableFunction(item, lateral), { name: first && impliedName(first.call) });
  }

  private range(item: FromItem, input: Relation, known: Partial<Range> = {}): Namespace {
    const columns: Column[] = [];
    const range: Range = { ...known, item, name: item.alias?.name ?? known.name, columns, wildcards: input.wildcards };
    for (const column of renamed(input, item.alias?.columns ?? []).columns)
      columns.push({ name: column.name, type: settled(column.type), source: { kind: "read", range, column } });
    this.ranges.set(item, range);
    return { ranges: [range], columns, wildcards: input.wildcards };
  }

  private table(item: TableRef, outer: Scope): Namespace {
    const { name } = item;
    for (const argument of childrenOf(item)) this.expressions.bind(argument as Expression, outer);
    const visible = item.schema === undefined ? findCte(outer, name) : undefined;
    if (visible) return this.range(item, visible.relation(), { name, cte: visible.cte });
    const table = this.catalog(item);
    if (!table) this.expressions.unresolved.push({ kind: "table", name, node: item, ranges: [], wildcards: [] });
    return this.range(item, table ? this.relationOf(table) : UNKNOWN_RELATION, { name, table });
  }

  private relationOf(table: StoredTable): Relation {
    const source = { kind: "stored", table: table.id } as const;
    const relation = this.stored.get(table) ?? {
      columns: table.columns.map(({ name, type }) => ({ name, type, source })),
      wildcards: table.wildcards ?? [],
    };
    this.stored.set(table, relation);
    return relation;
  }

  private tableFunction({ calls, alias, ordinality }: TableFunction, scope: Scope): Relation {
    const results = calls.map((one) => this.resultOf(one, calls.length === 1 ? alias?.name : undefined, scope));
    const columns = results.flatMap((result) => result.columns);
    if (ordinality)
      columns.push(
        computed(
          "ordinality",
          "bigint",
          calls.map(({ call }) => call),
        ),
      );
    return { columns, wildcards: results.flatMap(({ wildcards }) => wildcards) };
  }

  private resultOf({ call, columns: defined }: TableCall, alias: string | undefined, scope: Scope): Relation {
    const type = this.expressions.bind(call, scope);
    const closed = (columns: Column[]): Relation => ({ columns, wildcards: [] });
    if (defined) return closed(defined.map(({ name, type }) => computed(name, typeNamed(type), [call])));
    if (call.kind === "call" && call.name === "unnest" && call.args.length > 1)
      return closed(call.args.map((array) => computed("unnest", elementOf(this.expressions.of(array)), [array])));
    const signature = call.kind === "call" ? signatureOf(call, this.expressions) : undefined;
    if (signature?.columns.length) return closed(signature.columns.map(([name, own]) => computed(name, own, [call])));
    // A result of unknown type may be a row, whose fields would be the columns.
    return { columns: [computed(alias ?? impliedName(call), type, [call])], wildcards: type === UNKNOWN ? [[]] : [] };
  }

  private join(item: Join, outer: Scope, before: Namespace): Namespace {
    const left = this.bind(item.left, outer, before);
    const right = this.bind(item.right, outer, combined(before, left));
    const both = combined(left, right);
    if (item.on) this.expressions.bind(item.on, { names: both, outer });
    const names = item.using ? this.merged(item, left, right) : both;
    return item.alias ? this.range(item, names) : names;
  }

  /** The columns of `using` come first and once. */
  private merged(item: Join, left: Namespace, right: Namespace): Namespace {
    const shared = left.columns.map(({ name }) => name).filter((name) => columnsNamed(right, name).length > 0);
    const names = item.using === "natural" ? shared : (item.using ?? []);
    const pairs: [Column, Column][] = [];
    const keys = names.map((name): Column => {
      const [one, other] = [left, right].map((side) => this.expressions.pick(side, side.ranges, name, item));
      if (one && other) pairs.push([one, other]);
      const kept = { inner: [one], left: [one], right: [other], full: [one, other] }[item.type];
      const type = commonType([one?.type ?? UNKNOWN, other?.type ?? UNKNOWN]);
      return { name, type, source: { kind: "merged", columns: kept.filter((column) => column !== undefined) } };
    });
    this.keys.set(item, pairs);
    const { ranges, columns, wildcards } = combined(left, right);
    const ofKeys = item.usingAlias === undefined ? [] : [{ ...NO_NAMES, item, name: item.usingAlias, columns: keys }];
    const others = columns.filter(({ name }) => !names.includes(name));
    return { ranges: [...ranges, ...ofKeys], columns: [...keys, ...others], wildcards };
  }
}
