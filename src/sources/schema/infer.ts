import { collectFacts, type ProjectFacts } from "../facts/collect.ts";
import { factsOf } from "../facts/fact.ts";
import { meaningOf } from "../facts/operators.ts";
import type { Language } from "../language.ts";
import { bindNodes } from "../queries/bind.ts";
import { withoutOwnCasts } from "../queries/listed-casts.ts";
import type { ParsedNode } from "../queries/parsed-node.ts";
import { withUsedColumns } from "./columns.ts";
import { type Schema, sqlTypeOf } from "./schema.ts";
import { columnsIn, type SourceTable } from "./tables.ts";

/** Each pass lets templates that ask for columns see one more layer of models. */
const MOST_PASSES = 6;
/** Each walk carries a type through one more `+` or `-`. */
const MOST_WALKS = 3;

export interface InferredSchema extends ProjectFacts {
  readonly schema: Schema;
}

/**
 * The facts of the nodes, and the types that follow. What `a - b` says of its columns hangs on their types: it is
 * first read by their names, and again where the other facts give it another meaning.
 */
export function typeColumns(
  tables: readonly SourceTable[],
  nodes: readonly ParsedNode[],
  language: Language,
): InferredSchema {
  const catalog = tables.map(({ name: id, columns }) => ({
    id,
    columns: columns.map((column) => ({ name: column.name, type: language.boundType(column) })),
  }));
  const bound = bindNodes(nodes.map(withoutOwnCasts), catalog, language);
  let found = collectFacts(bound, language.inferTypes(tables, []), language);
  for (let walk = 1; walk < MOST_WALKS; walk++) {
    const additions = factsOf(found.facts, "addition");
    if (additions.length === 0) break;
    const firm = found.facts.filter((fact) => fact.kind !== "type" || !fact.isTentative);
    const likely = language.inferTypes(tables, firm);
    if (additions.every((addition) => meaningOf(addition, likely) === addition.meaning)) break;
    found = collectFacts(bound, likely, language);
  }
  return { ...found, schema: language.inferTypes(tables, found.facts) };
}

const columnCount = (tables: readonly SourceTable[]): number =>
  tables.reduce((count, { columns }) => count + columns.length, 0);

const typesIn = (schema: Schema): string =>
  columnsIn(schema.tables)
    .map((column) => sqlTypeOf(schema, column))
    .join();

/** Works out the columns and types of the tables. `compile` gives the nodes as they are when templates see a schema. */
export async function inferSchema(
  declared: readonly SourceTable[],
  compile: (schema: Schema) => Promise<readonly ParsedNode[]>,
  language: Language,
): Promise<InferredSchema> {
  let nodes = await compile(language.inferTypes(declared, []));
  if (!nodes.some(({ introspects }) => introspects))
    return typeColumns(withUsedColumns(declared, nodes, language, true), nodes, language);
  // Templates that have seen too few columns leave names open that the next pass settles, so this one does not guess.
  let inferred = typeColumns(withUsedColumns(declared, nodes, language, false), nodes, language);
  for (let pass = 2; pass <= MOST_PASSES; pass++) {
    const [earlier, known, seen] = [nodes, inferred.schema.tables, typesIn(inferred.schema)];
    nodes = await compile(inferred.schema);
    const isSameSql = nodes.every(({ sql }, place) => sql === earlier[place]?.sql);
    if (isSameSql && pass > 2) break;
    const tables = withUsedColumns(known, nodes, language, true);
    const hasGrown = columnCount(tables) > columnCount(known);
    if (hasGrown || !isSameSql) inferred = typeColumns(tables, nodes, language);
    if (!hasGrown && typesIn(inferred.schema) === seen) break;
  }
  return inferred;
}
