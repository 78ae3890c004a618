import { createHash } from "node:crypto";
import type { Formula } from "../table.ts";
import type { Term } from "./terms.ts";

function formulaOf({ formula, literal, carries: [field] }: Term): Formula | undefined {
  if (formula) return formula;
  if (field) return { fields: [field], of: (cellOf) => cellOf(field) };
  return literal === undefined ? undefined : { fields: [], of: () => literal };
}

/** What a function makes of its arguments' texts. */
const MAKERS: Readonly<Record<string, (...texts: string[]) => string>> = {
  concat: (...texts) => texts.join(""),
  concat_ws: (separator, ...texts) => texts.join(separator),
  md5: (text) => createHash("md5").update(text).digest("hex"),
  lpad: (text, length, fill = " ") => text.padStart(Math.min(Number(length), 255), fill),
  left: (text, length) => text.slice(0, Number(length)),
  right: (text, length) => text.slice(-Number(length)),
};

/** The formula of a call, when the function is one that keys are made with and each argument has one. */
export function formulaOfCall(name: string, args: readonly Term[]): Formula | undefined {
  const make = Object.hasOwn(MAKERS, name) ? MAKERS[name] : undefined;
  const parts = args.flatMap((term) => formulaOf(term) ?? []);
  if (!make || parts.length === 0 || parts.length < args.length) return undefined;
  return {
    fields: parts.flatMap(({ fields }) => fields),
    of: (cellOf) => make(...parts.map((part) => part.of(cellOf))),
  };
}

/** Has a plain column hold the computed keys that it is compared with. */
export function meetFormula({ carries }: Term, { formula }: Term): void {
  for (const field of formula?.fields.length ? carries : [])
    if (!formula?.fields.includes(field)) field.formula ??= formula;
}
