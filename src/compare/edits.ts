import { nodesIn } from "../sql/index.ts";
import { limitMove } from "./limits.ts";
import type { Judged } from "./moves.ts";
import { losesSortKey, noiseIn } from "./noise/sources.ts";
import type { Trees } from "./trees.ts";

/** What an edit to a model's SQL shows that its rows may not. */
export interface Edit {
  readonly limit?: Judged | undefined;
  readonly losesSortKey?: boolean;
  /** Whether either version draws random numbers, so that equal outputs may be luck. */
  readonly drawsChance?: boolean;
}

/** Takes the compiled SQL of both sides. */
export async function readEdit(
  trees: Trees,
  was: string | undefined,
  now: string | undefined,
): Promise<Edit | undefined> {
  if (was === undefined || now === undefined || was === now) return undefined;
  const [before, after] = [await trees.of(was), await trees.of(now)];
  if (!before || !after) return {};
  return {
    limit: limitMove(before, after),
    losesSortKey: losesSortKey(before, after),
    drawsChance: noiseIn([before, after].flatMap((query) => nodesIn(query))).has("chance"),
  };
}
