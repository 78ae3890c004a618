import { kindOf, type Type } from "../../dialects/types.ts";
import { InvalidSql } from "../../sql/index.ts";
import type { NodeFacts } from "../facts/collect.ts";
import { feedersAmong } from "../queries/feeders.ts";
import type { CheckedSchema, Refusal } from "../schema/corrections.ts";
import type { Schema } from "../schema/schema.ts";
import { isInferred, type SourceColumn } from "../schema/tables.ts";
import { candidatesOf, familyOf } from "./kinds.ts";
import { layoutOfNode, layoutOfTable } from "./layouts.ts";
import type { WarehouseTypes } from "./schema.ts";
import type { Layout, Translations } from "./translations.ts";

const TYPE_ERRORS = ["42883", "42804", "42846"];
/** How many other types are tried for one column, for one node, and in all. */
const MOST_ATTEMPTS = { column: 6, node: 60, all: 1500 } as const;

/** What the translator says of the nodes, when the sources have certain types. */
interface Trial {
  readonly types: WarehouseTypes;
  readonly tables: ReadonlyMap<string, Layout>;
  readonly errors: ReadonlyMap<NodeFacts, InvalidSql>;
}

export interface WarehouseCorrection {
  readonly schema: Schema;
  /** Those of the base and then those of the head, each after its parents. */
  readonly nodes: readonly NodeFacts[];
  /** Whether the column's declared type may be wrong, so that SQL which the base runs overrules it. */
  mayOverrule(column: SourceColumn): boolean;
}

function errorsOf(
  translations: Translations,
  tables: ReadonlyMap<string, Layout>,
  nodes: readonly NodeFacts[],
): Map<NodeFacts, InvalidSql> {
  const [base, head] = [new Map(tables), new Map(tables)];
  const errors = new Map<NodeFacts, InvalidSql>();
  for (const node of nodes) {
    const { queries, relation, onBase, onHead } = node.parsed;
    const relations = onBase ? base : head;
    for (const [place, query] of queries.entries()) {
      const { layout, problem } = translations.outcomeOf(query, (name) => relations.get(name));
      if (problem instanceof InvalidSql && !errors.has(node)) errors.set(node, problem);
      if (!relation || place > 0) continue;
      const own = layoutOfNode(translations, node.parsed, layout);
      if (onBase) base.set(relation, own);
      if (onHead) head.set(relation, own);
    }
  }
  return errors;
}

/** The columns at the error's place, or else all that the node reads. Inferred ones come first. */
function suspectsOf({ suspects, reads }: NodeFacts, { at, sqlState }: InvalidSql): SourceColumn[] {
  if (!TYPE_ERRORS.includes(sqlState)) return [];
  const here = suspects.filter(({ places }) => at !== undefined && places.includes(at));
  if (here.length === 0) return reads.filter(isInferred);
  return [...new Set([...here.flatMap(({ columns }) => columns), ...here.flatMap(({ inputs }) => inputs)])];
}

function alternativesFor(types: WarehouseTypes, column: SourceColumn): Type[] {
  const ranked =
    types.peers.get(column)?.ranked() ?? candidatesOf(types.dialect).filter((kind) => familyOf(kind) !== "jsonb");
  const own = kindOf(types.typeOf(column));
  // A float is taken wherever a decimal is.
  return ranked.filter((type) => kindOf(type) !== own && type !== "float").slice(0, MOST_ATTEMPTS.column);
}

/** Lets the translator judge the types, and tries others where the warehouse would refuse one. */
export function correctWarehouseTypes(translations: Translations, request: WarehouseCorrection): CheckedSchema {
  const { schema, nodes, mayOverrule } = request;
  if (!schema.warehouse) return { schema, refusals: new Map() };
  const first = schema.warehouse;
  const layouts = new Map(schema.tables.map((table) => [table.name, layoutOfTable(translations, first, table)]));
  let best: Trial = { types: first, tables: layouts, errors: errorsOf(translations, layouts, nodes) };
  let attempts = 0;

  /** The trial of another type for the column, if it gets the node past its error and refuses no other node. */
  function mended(node: NodeFacts, error: InvalidSql, column: SourceColumn, type: Type): Trial | undefined {
    const columns = best.types.peers.get(column)?.columns ?? [column];
    const types = best.types.with(columns, type);
    const tables = new Map(best.tables);
    for (const table of new Set(columns.map((one) => one.table)))
      tables.set(table.name, layoutOfTable(translations, types, table));
    const left = errorsOf(translations, tables, feeding(node)).get(node);
    if (left && (left.at === error.at || (left.at !== undefined && suspectsAt(node, left).includes(column))))
      return undefined;
    const errors = errorsOf(translations, tables, nodes);
    // What reads the node may only now get as far as an error of its own.
    const isWorse = [...errors.keys()].some(
      (other) =>
        !best.errors.has(other) && !(node.parsed.onBase === other.parsed.onBase && feeding(other).includes(node)),
    );
    return isWorse ? undefined : { types, tables, errors };
  }

  function suspectsAt(node: NodeFacts, error: InvalidSql): SourceColumn[] {
    return node.suspects.some(({ places }) => places.includes(error.at)) ? suspectsOf(node, error) : [];
  }

  const feeding = feedersAmong(nodes, translations.inputsOf);
  for (const node of nodes) {
    const limit = Math.min(attempts + MOST_ATTEMPTS.node, MOST_ATTEMPTS.all);
    const tried = new Set<SourceColumn>();
    const mayTry = (column: SourceColumn): boolean =>
      !tried.has(column) && (best.types.peers.has(column) || (node.parsed.onBase && mayOverrule(column)));
    for (let error = best.errors.get(node); error && attempts < limit; error = best.errors.get(node)) {
      const column = suspectsOf(node, error).find(mayTry);
      if (!column) break;
      tried.add(column);
      for (const type of alternativesFor(best.types, column)) {
        attempts++;
        const trial = mended(node, error, column, type);
        if (!trial) continue;
        best = trial;
        break;
      }
    }
  }
  const refusals = new Map<string, Refusal>();
  for (const [node, error] of best.errors) {
    const suspects = suspectsOf(node, error).filter((column) => best.types.peers.has(column));
    if (node.parsed.onHead) refusals.set(node.parsed.node.id, { code: error.sqlState, at: error.at, suspects });
  }
  return { schema: { ...schema, warehouse: best.types }, refusals };
}
