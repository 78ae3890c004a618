import { splitList, type Type } from "../types.ts";
import type { Rule, Rules, Value } from "./rule.ts";
import { literal, NULL, text } from "./values.ts";

export type Form = "scalar" | "aggregate" | "ordered" | "window" | "table";

export interface Parameter {
  readonly name: string | undefined;
  readonly pattern: Type;
  readonly isOptional: boolean;
  readonly repeats: boolean;
  readonly fallback: Value | undefined;
}

export interface Overload {
  readonly form: Form;
  readonly names: readonly string[];
  readonly parameters: readonly Parameter[];
  readonly returns: Type;
  readonly rule: Rule;
}

const SIGNATURE = /^(?:(aggregate|ordered|window|table) )?([^(]+)\((.*?)\)(?: -> (.+))?$/s;
const PARAMETER = /^(?:(\w+): )?(.+?)(\?|\.\.\.| = (.*))?$/s;

function defaultOf(written: string): Value {
  if (written === "null") return NULL;
  if (written.startsWith("'")) return text(written.slice(1, -1));
  return literal(written === "true" || written === "false" ? "bool" : "int", written);
}

function parameterOf(written: string): Parameter {
  const [, name, pattern = "", suffix, fallback] = PARAMETER.exec(written) ?? [];
  const repeats = suffix === "...";
  const isOptional = suffix !== undefined && !repeats;
  return { name, pattern, isOptional, repeats, fallback: fallback === undefined ? undefined : defaultOf(fallback) };
}

/** `|` parts the names of a function, unless it is an operator's sign. */
export function namesIn(signature: string): string[] {
  const names = SIGNATURE.exec(signature)?.[2];
  if (names === undefined) throw new Error(`The signature ${signature} cannot be read.`);
  return names.startsWith("|") ? [names] : names.split("|");
}

export function overloadOf(signature: string, rule: Rule): Overload {
  const [, form = "scalar", , parameters = "", returns = "unknown"] = SIGNATURE.exec(signature) ?? [];
  return {
    form: form as Form,
    names: namesIn(signature),
    parameters: splitList(parameters).map(parameterOf),
    returns,
    rule,
  };
}

/** The rules of the functions with these names, for a warehouse that has only some of a shared table. */
export function pick(rules: Rules, names: string): Rules {
  const wanted = new Set(names.split(/\s+/));
  const kept = Object.entries(rules).flatMap(([signature, rule]) => {
    const all = namesIn(signature);
    const own = all.filter((name) => wanted.has(name));
    return own.length > 0 ? [[signature.replace(`${all.join("|")}(`, `${own.join("|")}(`), rule] as const] : [];
  });
  return Object.fromEntries(kept);
}
