import { memoized } from "../../memoized.ts";
import {
  type Binding,
  type ColumnRef,
  isQuery,
  nodesIn,
  type Query,
  rewrite,
  type SelectItem,
  type SetOperation,
  type SqlNode,
  type StoredTable,
  UNKNOWN,
  type Unresolved,
  type Wildcard,
} from "../../sql/index.ts";
import type { Kind } from "../kinds.ts";
import type { Language } from "../language.ts";
import { bindNodes, isOfTables } from "../queries/bind.ts";
import type { Bindings } from "../queries/bindings.ts";
import type { ParsedNode } from "../queries/parsed-node.ts";
import type { SourceTable } from "./tables.ts";

/** A name that must be a column of an open table. */
export interface ColumnUse {
  readonly name: string;
  /** Where it may be. Each has the SQL names of tables, several when their `*` are united. */
  readonly candidates: readonly Wildcard[];
  /** Whether it may also be in a relation of which nothing is known. */
  readonly mayBeElsewhere: boolean;
  /** The type that a template expects of it. */
  readonly expected: Kind | undefined;
}

export interface Alignment {
  readonly tables: Wildcard;
  readonly names: readonly string[];
}

/** What one node's SQL and declarations say of which columns the open tables have. */
export interface ColumnUses {
  readonly parsed: ParsedNode;
  readonly uses: readonly ColumnUse[];
  /** Tables with the same columns, as in `select * from a union all select * from b`. */
  readonly united: readonly Wildcard[];
  /** Tables whose `*` is united with a select list, as in `select * from a union all select x, y from b`, and its names. */
  readonly aligned: readonly Alignment[];
  /** The names that a model has beside the `*` of tables, as in `select *, 1 as one from a`. */
  readonly beside: { readonly tables: readonly string[]; readonly names: readonly string[] };
}

/** An open table lists no column here, so that the binder reports each name that is read from it. */
function storedTable({ name: id, columns, isOpen }: SourceTable): StoredTable {
  if (isOpen) return { id, columns: [], wildcards: [[id]] };
  return { id, columns: columns.map(({ name }) => ({ name, type: UNKNOWN })) };
}

/** The type that a template expects of each column that it has missed. */
const expected = new WeakMap<SqlNode, Kind>();

/**
 * A template that asks for a table's columns writes `cast(null as date) as due` for one that it misses. This gives the
 * query with a reference to `due` in that place, and adds the reference to `expected`.
 */
function withMissedColumns(query: Query, language: Language): Query {
  const filled = (item: SelectItem): SelectItem => {
    const { expression, alias } = item;
    if (alias === undefined || expression.kind !== "cast") return item;
    const { operand, type } = expression;
    const kind = language.kindOfTypeName(type);
    if (!kind || operand.kind !== "literal" || operand.type !== "null") return item;
    const reference: ColumnRef = { kind: "column", qualifier: [], name: alias };
    expected.set(reference, kind);
    return { ...item, expression: reference };
  };
  return rewrite(query, (node) => (node.kind === "select" ? { ...node, items: node.items.map(filled) } : node));
}

/** The same tree for the same query, so that its binding is found again. */
const fillerOf = memoized(
  (language: Language) => memoized((query: Query) => withMissedColumns(query, language), new WeakMap()),
  new WeakMap(),
);

function useOf(
  { kind, name, ranges, wildcards }: Unresolved,
  expected: Kind | undefined,
  listed: readonly Wildcard[],
): ColumnUse {
  const isOfListed = kind === "column" && wildcards.length === 0 && !expected;
  const candidates = (isOfListed ? listed : wildcards).filter(isOfTables);
  // The binder allows that `unnest(tags)` gives rows with any fields, but no generated array holds rows.
  const ofFunctions = ranges.flatMap((range) =>
    range.item.kind === "table-function" || range.call ? range.wildcards : [],
  );
  return { name, candidates, mayBeElsewhere: wildcards.length > candidates.length + ofFunctions.length, expected };
}

/** The functions that are given a whole row, as in `to_jsonb(orders)`. */
const TAKES_ROWS = /json|_agg$|^(count|any_value|first|last|hstore|hash|(min|max)_by|arg_(min|max)|pg_\w+)$/;

/** A bare name that is also its table's or CTE's is a column, as in `select lower(source) from source`. */
const namesakesIn = memoized(({ query, columnOf }: Binding): ColumnUse[] => {
  const nodes = nodesIn(query);
  const rowsIn = (node: SqlNode): readonly SqlNode[] => {
    if (node.kind === "call") return TAKES_ROWS.test(node.name) ? node.args : [];
    return node.kind === "field" || node.kind === "is" || (node.kind === "cast" && node.type.name === "text")
      ? [node.operand]
      : [];
  };
  const asRows = new Set(nodes.flatMap(rowsIn));
  return nodes.flatMap((node) => {
    if (node.kind !== "column" || asRows.has(node)) return [];
    const source = columnOf(node)?.source;
    const candidates = source?.kind === "row" ? source.range.wildcards.filter(isOfTables) : [];
    return candidates.length > 0 ? { name: node.name, candidates, mayBeElsewhere: false, expected: undefined } : [];
  });
}, new WeakMap());

const setOperationsIn = memoized(({ query }: Binding): SetOperation[] => {
  const nodes = nodesIn(query, (node) => isQuery(node) || node.kind === "derived" || node.kind === "join");
  return nodes.filter((node) => node.kind === "set-operation");
}, new WeakMap());

function unitedIn(binding: Binding): Wildcard[] {
  const wildcards = setOperationsIn(binding).flatMap((node) => binding.relationOf(node).wildcards);
  return wildcards.filter((tables) => tables.length > 1);
}

function alignedIn(binding: Binding): Alignment[] {
  return setOperationsIn(binding).flatMap(({ operands, byName }) => {
    const relations = byName ? [] : operands.map((operand) => binding.relationOf(operand));
    const written = relations.find(({ wildcards }) => wildcards.length === 0)?.columns.map(({ name }) => name);
    return relations.flatMap(({ columns, wildcards: [tables, other] }) => {
      if (!written || !tables || other) return [];
      // The columns beside the `*` take the places of their namesakes, or else the last ones.
      const names = written.filter((name) => !columns.some((column) => column.name === name));
      return { tables, names: names.slice(0, Math.max(0, written.length - columns.length)) };
    });
  });
}

/** A template that lists its parents' columns in a `union` gives its operands one length only if the parents have it. */
function isRagged(binding: Binding): boolean {
  const lengthOf = (operand: Query): number => binding.relationOf(operand).columns.length;
  return setOperationsIn(binding).some(({ operands }) => new Set(operands.map(lengthOf)).size > 1);
}

export function columnUsesOf(
  nodes: readonly ParsedNode[],
  tables: readonly SourceTable[],
  binder: Bindings,
): ColumnUses[] {
  const filled = nodes.map((node) =>
    node.introspects ? { ...node, queries: node.queries.map(fillerOf(binder.language)) } : node,
  );
  return bindNodes(filled, tables.map(storedTable), binder).map(({ parsed, bindings, asked, references, listed }) => {
    const unresolved = [...bindings, ...asked, ...references.values()].flatMap((binding) => binding.unresolved);
    const output = parsed.relation && parsed.sql !== undefined ? bindings[0]?.output : undefined;
    return {
      parsed,
      uses: [
        ...unresolved.map((one) => useOf(one, expected.get(one.node), listed)),
        ...bindings.flatMap(namesakesIn),
      ].filter(({ candidates }) => candidates.length > 0),
      united: [
        ...bindings.flatMap(unitedIn),
        ...listed.filter((tables) => tables.length > 1 && bindings.some(isRagged)),
      ],
      aligned: parsed.onBase ? bindings.flatMap(alignedIn) : [],
      beside: { tables: output?.wildcards.flat() ?? [], names: output?.columns.map(({ name }) => name) ?? [] },
    };
  });
}
