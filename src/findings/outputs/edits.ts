import { postgresSqlOf } from "../../run/outcome.ts";
import type { Runner } from "../../run/runner.ts";
import { losesSortKey } from "../noise/sources.ts";
import type { Trees } from "../trees.ts";
import { limitMove } from "./limits.ts";
import type { Judged } from "./moves.ts";

/** What an edit to a model's SQL shows that its rows may not. */
export interface Edit {
  readonly limit?: Judged | undefined;
  readonly losesSortKey?: boolean;
}

/** Decides nothing but whether SQL is worth parsing, as the parser takes a while to load. */
function mentions(sql: string, ...words: readonly string[]): boolean {
  const text = sql.toLowerCase();
  return words.some((word) => text.includes(word));
}

/** Takes the compiled SQL of both sides. Gives nothing when they are the same. */
export async function readEdit(
  trees: Trees,
  was: string | undefined,
  now: string | undefined,
): Promise<Edit | undefined> {
  if (was === undefined || now === undefined || was === now) return undefined;
  if (!mentions(now, "limit", "fetch") && !mentions(was, "order ", "order\n", "order\t", "order\r")) return {};
  const [before, after] = [await trees.of(was), await trees.of(now)];
  return before && after ? { limit: limitMove(before, after), losesSortKey: losesSortKey(before, after) } : {};
}

/** The ids of the nodes that random numbers may reach, so that equal outputs may be luck. */
export function belowChance({ compiler, outcomes }: Pick<Runner, "compiler" | "outcomes">): ReadonlySet<string> {
  const drawing = [...outcomes].filter(([, outcome]) =>
    mentions(postgresSqlOf(outcome) ?? "", "random(", "random (", "tablesample"),
  );
  return compiler.project.buildGraph.withDescendants(drawing.map(([id]) => id));
}
