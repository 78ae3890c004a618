import { addTo } from "../../group.ts";
import { memoized } from "../../memoized.ts";
import { collectFacts, type ProjectFacts } from "../facts/collect.ts";
import { factsOf } from "../facts/fact.ts";
import { meaningOf } from "../facts/operators.ts";
import { Walks } from "../facts/walks.ts";
import type { Language } from "../language.ts";
import { type BoundNode, bindNodes } from "../queries/bind.ts";
import { Bindings } from "../queries/bindings.ts";
import { withoutOwnCasts } from "../queries/listed-casts.ts";
import type { ParsedNode } from "../queries/parsed-node.ts";
import { clashingGuesses } from "./clashes.ts";
import { columnUsesOf } from "./column-uses.ts";
import { withUsedColumns } from "./columns.ts";
import { kindOf, type Schema, sqlTypeOf } from "./schema.ts";
import { columnsIn, type SourceTable } from "./tables.ts";

/** Each pass lets templates that ask for columns see one more layer of models. */
const MOST_PASSES = 8;
/** Each walk carries a type through one more `+` or `-`. */
const MOST_WALKS = 3;
/** How many tables are tried in turn for a name that several could have. */
const MOST_GUESSES = 4;

export interface InferredSchema extends ProjectFacts {
  readonly schema: Schema;
}

/** The tables with their columns, and the nodes bound to those. */
interface Placed {
  readonly tables: readonly SourceTable[];
  readonly bound: readonly BoundNode[];
}

/** What the passes share. */
interface Inference {
  readonly binder: Bindings;
  readonly walks: Walks;
  readonly absences: Map<string, string[]>;
  /** Called between the long steps, and may throw. */
  readonly pause: (() => Promise<void>) | undefined;
}

/** One for a whole run, as each round of stand-in rows binds mostly the same readers. */
const bindingsOf = memoized((language: Language) => new Bindings(language), new WeakMap());

/** Gives the tables the columns that the nodes read, and guesses again where a guess makes a name ambiguous. */
async function placeColumns(
  known: readonly SourceTable[],
  nodes: readonly ParsedNode[],
  guesses: boolean,
  { binder, absences, pause }: Inference,
): Promise<Placed> {
  const [uses, plain] = [columnUsesOf(nodes, known, binder), nodes.map(withoutOwnCasts)];
  for (let round = 1; ; round++) {
    await pause?.();
    const tables = withUsedColumns(known, uses, absences, guesses);
    const catalog = tables.map(({ name: id, columns }) => ({
      id,
      columns: columns.map((column) => ({ name: column.name, type: binder.language.boundType(column) })),
    }));
    const bound = bindNodes(plain, catalog, binder);
    const clashing = round < MOST_GUESSES ? clashingGuesses(tables, bound) : [];
    if (clashing.length === 0) return { tables, bound };
    for (const { table, name } of clashing) addTo(absences, table.name, name);
  }
}

/**
 * The facts of the nodes, and the types that follow. What `a - b` says of its columns hangs on their types: it is
 * first read by their names, and again where the other facts give it another meaning.
 */
async function typeColumns(
  { tables, bound }: Placed,
  { binder: { language }, walks, pause }: Inference,
): Promise<InferredSchema> {
  const factsOn = async (assumed: Schema): Promise<ProjectFacts> => {
    await pause?.();
    return collectFacts(bound, assumed, language, walks);
  };
  let found = await factsOn(language.inferTypes(tables, []));
  for (let walk = 1; walk < MOST_WALKS; walk++) {
    const additions = factsOf(found.facts, "addition");
    if (additions.length === 0) break;
    const firm = found.facts.filter((fact) => fact.kind !== "type" || !fact.isTentative);
    const likely = language.inferTypes(tables, firm);
    if (additions.every((addition) => meaningOf(addition, (column) => kindOf(likely, column)) === addition.meaning))
      break;
    found = await factsOn(likely);
  }
  await pause?.();
  return { ...found, schema: language.inferTypes(tables, found.facts) };
}

const layoutOf = (schema: Schema): string =>
  columnsIn(schema.tables)
    .map((column) => `${column.label} ${sqlTypeOf(schema, column)}`)
    .sort()
    .join();

/** Works out the columns and types of the tables. `compile` gives the nodes as they are when templates see a schema. */
export async function inferSchema(
  declared: readonly SourceTable[],
  compile: (schema: Schema) => Promise<readonly ParsedNode[]>,
  language: Language,
  pause?: Inference["pause"],
): Promise<InferredSchema> {
  let nodes = await compile(language.inferTypes(declared, []));
  const inference: Inference = { binder: bindingsOf(language), walks: new Walks(), absences: new Map(), pause };
  const infer = async (known: readonly SourceTable[], guesses: boolean): Promise<InferredSchema> =>
    typeColumns(await placeColumns(known, nodes, guesses, inference), inference);
  if (!nodes.some(({ introspects }) => introspects)) return infer(declared, true);
  // Templates that have seen too few columns leave names open that the next pass settles, so this one does not guess.
  let inferred = await infer(declared, false);
  for (let pass = 2; pass <= MOST_PASSES; pass++) {
    const [earlier, seen] = [nodes, layoutOf(inferred.schema)];
    nodes = await compile(inferred.schema);
    const isSame = ({ sql, asked }: ParsedNode, place: number): boolean =>
      sql === earlier[place]?.sql && asked?.length === earlier[place]?.asked?.length;
    if (pass > 2 && nodes.every(isSame)) break;
    inferred = await infer(inferred.schema.tables, true);
    if (layoutOf(inferred.schema) === seen) break;
  }
  return inferred;
}
