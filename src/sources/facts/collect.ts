import type { Language } from "../language.ts";
import { isOfAnswer } from "../queries/answers.ts";
import type { BoundNode } from "../queries/bind.ts";
import type { Reference } from "../queries/declarations.ts";
import type { ParsedNode } from "../queries/parsed-node.ts";
import { kindOf, type Schema } from "../schema/schema.ts";
import type { SourceColumn } from "../schema/tables.ts";
import { recordDeclaration } from "./declarations.ts";
import type { Fact } from "./fact.ts";
import { isPivoted, PLAIN_NAME, pivotedValues } from "./pivots.ts";
import { gather, heldBy, ofColumn, type Provenance, UNTRACED } from "./provenance.ts";
import { type StoredColumns, walkQuery } from "./queries.ts";
import { Recorder, type Suspects } from "./recorder.ts";
import type { Surroundings, Walked, Walks } from "./walks.ts";

/** What one node does with the source columns. */
export interface NodeFacts {
  readonly parsed: ParsedNode;
  readonly facts: readonly Fact[];
  /** The source columns behind its expressions, and those of them that it joins on. */
  readonly reads: readonly SourceColumn[];
  readonly joinKeys: readonly SourceColumn[];
  /** The source columns behind what a generic test tests, and whether a `where` lies between. */
  readonly tested: { readonly columns: readonly SourceColumn[]; readonly isFiltered: boolean };
  readonly suspects: readonly Suspects[];
  /** The source columns behind each operation that can fail on a value, such as a cast of a text. */
  readonly hazards: readonly (readonly SourceColumn[])[];
  /** The source columns by which its scalar subqueries pick their one row. */
  readonly selectors: readonly SourceColumn[];
  /** Whether it has a literal zero for a divisor. */
  readonly dividesByZero: boolean;
}

export interface ProjectFacts {
  /** The base's come before the head's. */
  readonly facts: readonly Fact[];
  /** The head's nodes, by id. */
  readonly nodes: ReadonlyMap<string, NodeFacts>;
  /** The base's nodes, and then those that only the head has. */
  readonly all: readonly NodeFacts[];
}

function walkNode(
  { parsed, bindings, asked, references, output }: BoundNode,
  { stored: storedAbove, assumedKind, pivoted }: Surroundings,
  language: Language,
): Walked {
  const recorder = new Recorder(parsed.role, parsed.onBase, assumedKind);
  const columns = new Map<string, Provenance>();
  // A later run and the node's declarations read its own table.
  const stored: StoredColumns = (table, name) => (table === output?.id ? columns.get(name) : storedAbove(table, name));
  for (const [place, binding] of bindings.entries()) {
    const values = walkQuery(binding, recorder, stored, language);
    if (!output || place > 0) continue;
    for (const [at, { name }] of binding.output.columns.entries()) columns.set(name, values[at] ?? UNTRACED);
  }
  const isPivot = asked.length > 0 && output?.columns.some(({ name }) => isPivoted(name));
  for (const binding of asked) {
    const [answer = UNTRACED] = walkQuery(binding, recorder, stored, language);
    for (const value of pivoted) recorder.add(heldBy(answer), { kind: "wanted", value });
    if (isPivot) recorder.add(heldBy(answer), { kind: "pattern", pattern: PLAIN_NAME, role: "rule" });
  }
  const { suspects, joinKeys, hazards, selectors, dividesByZero } = recorder;
  const ofSql = {
    reads: [...recorder.reads],
    joinKeys: [...joinKeys],
    suspects: [...suspects],
    hazards: [...hazards],
    selectors: [...selectors],
    dividesByZero,
  };
  const trace = (reference: Reference): Provenance => {
    const binding = references.get(reference);
    return (binding && walkQuery(binding, recorder, stored, language)[0]) ?? UNTRACED;
  };
  const declared = parsed.declarations.flatMap((declaration) => recordDeclaration(recorder, declaration, trace));
  const tested = {
    columns: gather(declared, "parts"),
    isFiltered: declared.some(({ filtered }) => filtered?.length),
  };
  const facts = asked.length > 0 ? recorder.facts.filter((fact) => !isOfAnswer(fact)) : recorder.facts;
  return { facts: { parsed, facts, tested, ...ofSql }, columns, sharesStructs: recorder.sharesStructs };
}

/** Walks the nodes, which are bound to the schema's tables. Its types only choose among the meanings of `+` and `-`. */
export function collectFacts(
  bound: readonly BoundNode[],
  assumed: Schema,
  language: Language,
  walks: Walks,
): ProjectFacts {
  const relations = new Map<string, ReadonlyMap<string, Provenance>>(
    assumed.tables.map(({ name, columns }) => [name, new Map(columns.map((one) => [one.name, ofColumn(one)]))]),
  );
  const common: Omit<Surroundings, "pivoted"> = {
    stored: (table, column) => relations.get(table)?.get(column),
    assumedKind: (column) => kindOf(assumed, column),
  };
  const pivoted = bound.some(({ asked }) => asked.length > 0) ? pivotedValues(bound) : new Map<string, Set<string>>();
  const nodes = bound.map((node) => {
    const names = node.asked.length > 0 ? (node.output?.columns ?? []) : [];
    const surroundings = {
      ...common,
      pivoted: [...new Set(names.flatMap(({ name }) => [...(pivoted.get(name) ?? [])]))],
    };
    const { facts, columns } = walks.of(node, surroundings, (watched) => walkNode(node, watched, language));
    if (node.output) relations.set(node.output.id, columns);
    return facts;
  });

  const stated = assumed.tables
    .flatMap(({ columns }) => columns)
    .flatMap((column) => (column.properties ?? []).map((one): Fact => ({ ...one, columns: [column], onBase: false })));
  return {
    facts: [...stated, ...nodes.flatMap(({ facts }) => facts)],
    all: nodes,
    nodes: new Map(nodes.filter(({ parsed }) => parsed.onHead).map((node) => [node.parsed.node.id, node])),
  };
}
