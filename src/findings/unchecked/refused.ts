import { groupBy } from "../../group.ts";
import type { Finding } from "../../report/model.ts";
import { counted } from "../../words.ts";
import type { ProjectDiff } from "../project-diff.ts";

const MOST_NAMED = 5;

/** The parts of the project that neither side can read. dbt may refuse them too, so such a run is never a pass. */
export function refusedParts({ head, base }: ProjectDiff): Finding[] {
  if (!base) return [];
  const distinct = [...groupBy(head.refusals.found, ({ key }) => key).values()].flatMap((same) => same.slice(0, 1));
  const [now, before] = [head.root.files, base.root.files];
  const isEdited = (file = ""): boolean =>
    now.has(file) && before.has(file) && now.origin(file) !== before.origin(file);
  const named = distinct
    .toSorted((left, right) => Number(isEdited(right.location?.file)) - Number(isEdited(left.location?.file)))
    .slice(0, MOST_NAMED);
  const rest = distinct.length - named.length;
  return named.map(({ message, location }, index) => ({
    kind: "unchecked",
    node: `file.${head.root.name}.${location?.file}`,
    level: "warn",
    message: [
      "This cannot be read here, nor on the base, so the check went on without it.",
      message,
      ...(rest > 0 && index === named.length - 1 ? [`The same goes for ${counted(rest, "more place")}.`] : []),
    ].join(" "),
    location,
  }));
}
