import { impliedName } from "../postgres/column-names.ts";
import { elementOf, type SqlType, typeNamed, UNKNOWN } from "../postgres/types.ts";
import { signatureOf } from "../postgres/typing.ts";
import type { Expression, FromItem, Join, Query, SelectItem, TableCall, TableFunction, TableRef } from "../tree.ts";
import { childrenOf, isQuery, nodesIn, rewrite } from "../walk.ts";
import type { Catalog, Column, Range, Relation, StoredTable } from "./binding.ts";
import type { ExpressionBinder } from "./expressions.ts";
import {
  columnsNamed,
  combined,
  findCte,
  findRange,
  type Namespace,
  NO_NAMES,
  type Scope,
  UNKNOWN_RELATION,
} from "./scope.ts";
import type { Field, WarehouseSemantics } from "./semantics.ts";

function computed(name: string, type: SqlType, expressions: readonly Expression[]): Column {
  return { name, type, source: { kind: "computed", expressions } };
}

function fieldColumn({ name, type }: Field, of: Expression): Column {
  return { ...computed(name.toLowerCase(), type, [of]), spelling: name };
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

/** What the items of a `from` need of their `select`. */
interface Reader {
  /** Binds a join's condition, now or once the select list that it may read is bound. */
  onCondition(condition: Expression, scope: Scope): unknown;
  /** The items whose aliases a table function's arguments may read. */
  readonly items: readonly SelectItem[];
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
  bind(item: FromItem, outer: Scope, before: Namespace, reader: Reader): Namespace {
    const lateral: Scope = { names: before, outer };
    const { warehouse } = this.expressions.semantics;
    if (item.kind === "join") return this.join(item, outer, before, reader);
    if (item.kind === "derived") {
      const isLateral = item.lateral || warehouse?.names.lateralUnasked;
      return this.range(item, this.bindQuery(item.query, isLateral ? lateral : outer));
    }
    if (item.kind === "table") {
      const array = warehouse?.names.hasFields && this.arrayRead(item, lateral);
      return array ? this.warehouseFunction(item, array, lateral, warehouse) : this.table(item, outer);
    }
    const [first] = item.calls;
    if (warehouse && first) {
      this.writeOutAliases(first.call, before, reader.items);
      return this.warehouseFunction(item, first.call, lateral, warehouse);
    }
    return this.range(item, this.tableFunction(item, lateral), { name: first && impliedName(first.call) });
  }

  /** In `select split(tags, ',') as parts from t, lateral flatten(parts)`, the argument stands for that item. */
  private writeOutAliases(root: Expression, before: Namespace, items: readonly SelectItem[]): void {
    for (const node of items.length > 0 ? nodesIn(root, (own) => !isQuery(own)) : []) {
      if (node.kind !== "column" || node.qualifier.length > 0 || columnsNamed(before, node.name).length > 0) continue;
      const place = items.findIndex(({ alias }) => alias === node.name);
      const item = items[place];
      if (!item) continue;
      const copy = rewrite(item.expression, (own) => ({ ...own }));
      // An item that reads its own name reads an input, which may be one that is not known yet.
      if (nodesIn(copy).some((own) => own.kind === "column" && own.name === node.name)) continue;
      this.expressions.standIns.set(node, copy);
      this.writeOutAliases(copy, before, items.slice(0, place));
    }
  }

  private range(item: FromItem, input: Relation, known: Partial<Range> = {}): Namespace {
    const columns: Column[] = [];
    const { settled } = this.expressions.semantics;
    const name = item.alias?.name ?? known.name;
    const range: Range & { value?: Column | undefined } = { ...known, item, name, columns, wildcards: input.wildcards };
    const read = (column: Column): Column => ({
      ...column,
      type: settled(column.type),
      source: { kind: "read", range, column },
    });
    const own = input.value && this.withFields(input, input.value);
    for (const column of renamed(own ?? input, item.alias?.columns ?? []).columns) columns.push(read(column));
    if (input.value) range.value = columns[(own ?? input).columns.indexOf(input.value)] ?? read(input.value);
    this.ranges.set(item, range);
    return { ranges: [range], columns, wildcards: input.wildcards };
  }

  /** The columns of `select as value a_struct` are the struct's fields. */
  private withFields(input: Relation, value: Column): Relation {
    const { source } = value;
    const fields = source.kind === "selected" && this.expressions.semantics.warehouse?.fieldsOf(value.type);
    return fields ? { ...input, columns: fields.map((field) => fieldColumn(field, source.expression)) } : input;
  }

  /** In `from orders o, o.items`, the second item is no table but `unnest(o.items)`. */
  private arrayRead({ database, schema, name, at }: TableRef, scope: Scope): Expression | undefined {
    const qualifier = [database, schema].filter((part) => part !== undefined);
    const range = qualifier.length > 0 ? findRange(scope, qualifier.slice(0, 1)) : undefined;
    if (!range) return undefined;
    return { kind: "call", name: "unnest", args: [{ kind: "column", qualifier, name, at }], at };
  }

  private warehouseFunction(
    item: TableFunction | TableRef,
    call: Expression,
    scope: Scope,
    warehouse: WarehouseSemantics,
  ): Namespace {
    this.expressions.bind(call, scope);
    const result = warehouse.resultOf(this.expressions.meaningOf(call), this.expressions);
    const name = item.kind === "table" ? item.name : impliedName(call);
    if (result === undefined) return this.range(item, UNKNOWN_RELATION, { name, call });
    if (typeof result !== "string") {
      const isCounted = item.kind === "table-function" && item.ordinality;
      const fields = isCounted ? [...result, { name: "ordinality", type: warehouse.countType }] : result;
      return this.range(
        item,
        { columns: fields.map((field) => fieldColumn(field, call)), wildcards: [] },
        { name, call },
      );
    }
    const value = computed(item.alias?.name ?? name, result, [call]);
    const fields =
      warehouse.names.spreadsStructs && item.alias?.columns.length !== 1 ? warehouse.fieldsOf(result) : undefined;
    const columns = fields?.map((field) => fieldColumn(field, call)) ?? [value];
    const offsetName =
      item.kind === "table" ? undefined : (item.offsetName ?? (item.ordinality ? "ordinality" : undefined));
    if (offsetName !== undefined) columns.push(computed(offsetName, warehouse.countType, [call]));
    // An element of unknown type may be a struct, whose fields would be columns.
    const wildcards = result === UNKNOWN && warehouse.names.spreadsStructs ? [[]] : [];
    return this.range(item, { columns, wildcards, value }, { name, call });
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
      columns: table.columns.map(({ name, type, isHidden }) => ({ name, type, source, ...(isHidden && { isHidden }) })),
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

  private join(item: Join, outer: Scope, before: Namespace, reader: Reader): Namespace {
    const left = this.bind(item.left, outer, before, reader);
    const right = this.bind(item.right, outer, combined(before, left), reader);
    const both = combined(left, right);
    for (const condition of [item.on, item.match]) if (condition) reader.onCondition(condition, { names: both, outer });
    const names = item.using ? this.merged(item, left, right) : both;
    if (item.form === "semi" || item.form === "anti") return left;
    return item.alias ? this.range(item, names) : names;
  }

  /** The columns of `using` come first and once. */
  private merged(item: Join, left: Namespace, right: Namespace): Namespace {
    const shared = left.columns.map(({ name }) => name).filter((name) => columnsNamed(right, name).length > 0);
    const names = item.using === "natural" ? shared : (item.using ?? []);
    const rule = this.expressions.semantics.warehouse?.names.using;
    const keyIn = (side: Namespace, name: string): Column | undefined =>
      (rule?.startsWith("first") && columnsNamed(side, name)[0]) ||
      this.expressions.pick(side, side.ranges, name, item);
    const pairs: [Column, Column][] = [];
    const keys = names.map((name): Column => {
      const [one, other] = [left, right].map((side) => keyIn(side, name));
      if (one && other) pairs.push([one, other]);
      const kept = { inner: [one], left: [one], right: [other], full: [one, other] }[item.type];
      const type = this.expressions.semantics.commonType([one?.type ?? UNKNOWN, other?.type ?? UNKNOWN]);
      return { name, type, source: { kind: "merged", columns: kept.filter((column) => column !== undefined) } };
    });
    this.keys.set(item, pairs);
    const { ranges, columns, wildcards } = combined(left, right);
    const ofKeys = item.usingAlias === undefined ? [] : [{ ...NO_NAMES, item, name: item.usingAlias, columns: keys }];
    const others = columns.filter(({ name }) => !names.includes(name));
    if (rule === "first-column") for (const column of others) this.expressions.yielding.add(column);
    return { ranges: [...ranges, ...ofKeys], columns: [...keys, ...others], wildcards };
  }
}
