import { isNested } from "../../dialects/types.ts";
import { ITEM, memberAt } from "../facts/json.ts";
import { anyOf, ofColumn, type Provenance, UNTRACED } from "../facts/provenance.ts";
import type { Recorder } from "../facts/recorder.ts";
import { partOf } from "../schema/parts.ts";

const VARIANT: ReadonlyMap<string, number> = new Map([["json", 0]]);

/** Whether the value may be a struct, array or map of a source, whose parts have types of their own. */
function hasTypedParts({ typedBy, type = "unknown" }: Provenance): boolean {
  return typedBy.length > 0 && (type === "unknown" || isNested(type));
}

function typedPart(recorder: Recorder, whole: Provenance, key: string): Provenance {
  recorder.add(whole.typedBy, { kind: "part", key });
  const parts = whole.typedBy.map((owner) => ofColumn(partOf(owner, key)));
  const [only] = parts;
  const part = only && parts.length === 1 ? only : anyOf(parts);
  const { joined, regrouped, filtered, nullWith } = whole;
  return { ...part, joined, regrouped, filtered, nullWith: [...nullWith, ...part.nullWith] };
}

/**
 * The part of a value under a key. With `isTyped`, a column of unknown type is taken for a struct, array or map, and
 * else for a variant. `spelling` is the key as JSON has it.
 */
export function partAt(
  recorder: Recorder,
  whole: Provenance,
  key: string,
  isTyped: boolean,
  spelling = key,
): Provenance {
  if (isTyped && hasTypedParts(whole)) return typedPart(recorder, whole, key);
  recorder.add(whole.typedBy, { kind: "taken", prices: VARIANT });
  return whole.carries.length > 0 ? memberAt(recorder, whole, [spelling], "jsonb") : UNTRACED;
}

export function elementOf(recorder: Recorder, array: Provenance, isTyped: boolean): Provenance {
  return array.element ?? partAt(recorder, array, ITEM, isTyped);
}
