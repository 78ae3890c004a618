import { loadGrammar } from "../../lineage/grammar.ts";
import { displayName, type Model } from "../../project/nodes.ts";
import type { Finding } from "../../report/model.ts";
import { postgresSqlOf } from "../../run/outcome.ts";
import { Coverage } from "../../sources/coverage/coverage.ts";
import { type EditedPart, newWords } from "../../sources/coverage/edited.ts";
import { counted } from "../../words.ts";
import type { CompareContext } from "../context.ts";
import { coveringTest } from "../logic/covering-test.ts";
import { editedLine } from "../places/index.ts";

/** How the search for other rows went. One that met an obstacle has no `coverage`. */
interface Searched {
  readonly tried: number;
  readonly obstacle?: string;
  readonly coverage?: Coverage;
}

async function onRowsAtHand(
  { head, base, trees }: CompareContext,
  former: Model,
  node: Model,
): Promise<Coverage | undefined> {
  const before = await trees.of(postgresSqlOf(base?.runner.outcomes.get(former.id)));
  const after = await trees.of(postgresSqlOf(head.outcomes.get(node.id)));
  return before && after && new Coverage(before, after);
}

/** A translation has branches of its own, such as those for NULL in `greatest`, and repeats expressions in them. */
async function writtenByUser(
  { head, base }: CompareContext,
  [former, node]: readonly [Model, Model],
  coverage: Coverage,
  parts: readonly EditedPart[],
): Promise<readonly EditedPart[]> {
  const { dialect } = head.compiler.project;
  if (dialect === "postgres" || parts.length === 0) return parts;
  const grammar = await loadGrammar(dialect);
  const before = grammar.query(base?.runner.outcomes.get(former.id)?.sql ?? "");
  const after = grammar.query(head.outcomes.get(node.id)?.sql ?? "");
  const added = before && after ? newWords(before, after) : new Set();
  return parts.filter(({ mark, words: [own] }) => added.has(own) && !coverage.reaches(mark));
}

/** The finding for a model in which no difference showed, if that is because no row got as far as the edit. */
export async function unreachedEdit(
  context: CompareContext,
  former: Model,
  node: Model,
  { tried, obstacle, coverage: watched }: Searched,
): Promise<Finding | undefined> {
  const coverage = watched ?? (await onRowsAtHand(context, former, node));
  if (!coverage) return undefined;
  const unreached = await coverage.unreachedEdits(context.head.warehouse.database);
  const parts = await writtenByUser(context, [former, node], coverage, unreached);
  if (parts.length === 0 || (await coveringTest(context, node, []))) return undefined;
  const rows = obstacle
    ? `None of the rows at hand gets there, and no others could be tried, as ${obstacle}`
    : `Neither the rows at hand nor ${counted(tried, "made-up input")} get there`;
  return {
    kind: "unchecked",
    node: node.id,
    level: "warn",
    message: `No row reached an edited expression of \`${displayName(node)}\`. ${rows}. Add such a row to a fixture, or a unit test that the base's SQL fails, or remove the expression if no row can.`,
    location: editedLine(
      context,
      former,
      node,
      parts.flatMap(({ words }) => words),
    ),
  };
}
