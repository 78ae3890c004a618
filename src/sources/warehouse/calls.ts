import { kindOf, type Type } from "../../dialects/types.ts";
import { anyOf, gather, heldBy, type Provenance } from "../facts/provenance.ts";
import type { Recorder } from "../facts/recorder.ts";
import { isMoment, isNumber, isScalar, type Kind } from "../kinds.ts";
import { familyOf } from "./kinds.ts";
import type { ArgumentType, Signature, Signatures } from "./signatures.ts";

/** A call of a function or an operator. */
export interface Application {
  readonly name: string;
  readonly args: readonly Provenance[];
  readonly types?: readonly Omit<ArgumentType, "type">[];
}

function commonFamily(types: readonly Type[]): Kind | undefined {
  const families = types.map(familyOf);
  if (families.every((family) => family === families[0])) return families[0];
  if (families.every(isNumber)) return "numeric";
  return families.every(isMoment) ? "timestamp" : undefined;
}

function record(recorder: Recorder, args: readonly Provenance[], { demands }: Signature): void {
  for (const [place, arg] of args.entries()) {
    const { typedBy, kind, suspects } = arg;
    const { prices, content, isForDates } = demands[place] ?? {};
    if (prices) recorder.add(typedBy, { kind: "taken", prices });
    if (isForDates) recorder.vote(typedBy, "date", "hint");
    // `x * y` is whole where both are.
    if (kind === "numeric" && prices?.has("int") && !prices.has("decimal")) recorder.vote(suspects, "integer", "cast");
    if (!content || !isScalar(content)) continue;
    recorder.add(heldBy(arg), { kind: "cast", content });
    if (kind !== undefined) recorder.risk(arg);
  }
  for (const variable of new Set(demands.flatMap((demand) => demand.variable ?? [])))
    recorder.unify(args.filter((_, place) => demands[place]?.variable === variable));
}

/** Records which types the overloads take, and gives the result of `trace` with the type that they give. */
export function typedCall(
  recorder: Recorder,
  signatures: Signatures,
  { name, args, types }: Application,
  trace: (gives: Kind | undefined) => Provenance,
): Provenance {
  const signature = signatures.of(
    name,
    args.map(({ type = "unknown", literal }, place) => ({ ...types?.[place], type, literal })),
  );
  const isOpen = args.some(({ type = "unknown" }) => type === "unknown");
  if (!signature) return { ...trace(undefined), type: isOpen ? "unknown" : undefined };
  record(recorder, args, signature);
  const { demands, results, variable } = signature;
  const result = trace(commonFamily(results));
  if (!isOpen) return { ...result, type: undefined };
  const followed = args.filter((_, place) =>
    variable ? demands[place]?.variable === variable : demands[place]?.isFollowed,
  );
  if (variable || followed.length === 1) {
    const { kind, typedBy, fields, element } = anyOf(followed);
    const isKnown = followed.every(({ type }) => type !== "unknown");
    const suspects = gather([result, ...followed], "suspects");
    return { fields, element, ...result, kind, typedBy, suspects, type: isKnown ? undefined : "unknown" };
  }
  const [type = "unknown"] =
    new Set(results.map(kindOf)).size === 1 && !results.some((own) => own.includes("unknown")) ? results : [];
  return { ...result, type: results.length > 1 && kindOf(type) === "array" ? "unknown" : type };
}
