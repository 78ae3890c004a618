import { configText } from "../../project/config.ts";
import { displayName, type Node } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import type { Finding } from "../../report/model.ts";
import type { Outcome } from "../../run/outcome.ts";
import { isFailureOrWarning } from "../../run/outcome.ts";
import { counted } from "../../words.ts";
import { quoted } from "../phrases.ts";
import type { TestPair } from "./pairs.ts";

export const UNDEFINED_COLUMN = "42703";

/** One way in which an edited test is not shown to find what it did. */
export interface Weakening {
  /** Part of a sentence. */
  readonly how: string;
  /** Whether it is known to let more through. */
  readonly isCertain: boolean;
}

/** `outcome` is that of the base's test on the head's data, where it could be run. */
export function wouldHave(test: Node, outcome: Outcome | undefined): string {
  if (!outcome) return "";
  if (outcome.sqlState === UNDEFINED_COLUMN) return " The base's test reads a column that is gone.";
  if (outcome.status === "error") return " The base's test cannot run on the head's data.";
  if (!isFailureOrWarning(outcome)) return " On the head's data, the base's test would have caught 0 rows.";
  // Any other `fail_calc` may be a value from the rows.
  const isCount = configText(test, "fail_calc") === "count(*)";
  const result = isCount ? `caught ${counted(outcome.failures ?? 0, "row")}` : "failed";
  return ` On the head's data, the base's test would have ${result}.`;
}

export function removalOf(head: Project, { before, reads }: TestPair, outcome?: Outcome): Finding {
  const disabled = head.disabled.find(({ id }) => id === before.id);
  const subjects = before.kind === "test" && before.generic ? reads.filter((id) => id === before.attachedTo) : [];
  const names = (subjects.length > 0 ? subjects : reads).map((id) => displayName(nodeOf(head, id)));
  const stays = names.length === 0 ? "" : `, while ${quoted(names)} ${names.length === 1 ? "stays" : "stay"}`;
  return {
    kind: "test-removed",
    node: before.id,
    level: "warn",
    message: `The test is ${disabled ? "disabled" : "deleted"}${stays}.${wouldHave(before, outcome)}`,
    location: (disabled ?? head.nodes.get(reads[0] ?? "") ?? before).location,
  };
}

/** The finding for a test that is weakened in these ways, if in any. */
export function weakeningOf(test: Node, ways: readonly Weakening[], evidence = ""): Finding[] {
  if (ways.length === 0) return [];
  const claim = ways.some(({ isCertain }) => isCertain) ? "is weaker" : "may be weaker";
  const message = `The test ${claim}: ${ways.map(({ how }) => how).join(", and ")}.${evidence}`;
  return [{ kind: "test-weakened", node: test.id, level: "warn", message, location: test.location }];
}
