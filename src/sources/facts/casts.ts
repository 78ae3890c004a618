import type { TypeName } from "../../sql/index.ts";
import { isJson, isNumber, isScalar, type Kind, kindOfType } from "../kinds.ts";
import { converted, derivedAs, type Provenance } from "./provenance.ts";
import type { Recorder } from "./recorder.ts";

export const kindOfTypeName = ({ name, isArray }: TypeName): Kind | undefined =>
  isArray ? "text[]" : kindOfType(name);

/** A value that is cast must hold text of that type, if it is text at all. */
export function castTo(recorder: Recorder, value: Provenance, kind: Kind | undefined): Provenance {
  if (kind === undefined || kind === "text") return converted(value, kind);
  const { typedBy, carries, derived } = value;
  // No other type gives a uuid by way of text.
  recorder.vote(kind === "uuid" ? [...typedBy, ...carries] : typedBy, kind, "cast");
  // An interval cannot be cast to a number.
  if (isNumber(kind)) recorder.vote(derivedAs(value, "difference"), "date", "decisive");
  if (kind === "time") recorder.add([...typedBy, ...carries], { kind: "time-of-day" });
  if (value.kind === undefined || value.kind === "text" || (isJson(value.kind) && isScalar(kind)))
    recorder.convert(value, { kind: "cast", content: kind });
  // The zeros that fill up the front of the text leave the number of `substr(x, 3)::int` as it is.
  return converted(derived?.as === "tail" && isNumber(kind) ? { ...value, carries: derived.from } : value, kind);
}

/** A cast, which with a size such as `varchar(3)` or `numeric(4, 2)` also limits the values. */
export function cast(recorder: Recorder, value: Provenance, type: TypeName): Provenance {
  const kind = kindOfTypeName(type);
  const [size, scale = 0] = type.modifiers.map(Number);
  if (size && kind === "text") recorder.add(value.carries, { kind: "longest", length: size });
  if (size && kind === "numeric") {
    const bound = 10 ** (size - scale) - 10 ** -Math.min(scale, 2);
    recorder.add(value.carries, { kind: "allowed", side: "most", bound, filtered: [] });
  }
  return castTo(recorder, value, kind);
}
