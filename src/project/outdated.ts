import { type Problem, UserError } from "../errors.ts";
import { Dict } from "../jinja/index.ts";
import type { Section } from "./section.ts";

const ENTRY_LISTS = ["models", "seeds", "snapshots", "sources", "tables", "columns"];

/** What early releases of dbt 1.x take, and today's refuses. A team that is still on those must get a verdict. */
export function outdatedIn(section: Section): Problem[] {
  const entries = ENTRY_LISTS.flatMap((key) => section.raw(key)).filter((entry) => entry instanceof Dict);
  const message = "`tests` has nothing after it, which today's dbt refuses. Fill it in, or remove it.";
  return [
    ...(section.dict.get("tests") === null ? [{ message, location: section.at("tests") }] : []),
    ...entries.flatMap((entry) => outdatedIn(section.of(entry))),
  ];
}

/** A base with none shows nothing of the team's dbt, so the first one is the change's fault. */
export function refuseFirstOutdated(head: readonly Problem[], base: readonly Problem[]): void {
  const [first] = head;
  if (first && base.length === 0) throw new UserError(first.message, first.location);
}
