import { createHash } from "node:crypto";
import type { SourceColumn } from "../schema/tables.ts";
import type { Provenance } from "./provenance.ts";

/** The functions that keys are made with, on the texts of their arguments. */
const FUNCTIONS = {
  concat: (...texts) => texts.join(""),
  concat_ws: (separator, ...texts) => texts.join(separator),
  md5: (text) => createHash("md5").update(text).digest("hex"),
  lpad: (text, length, fill = " ") => text.padStart(Math.min(Number(length), 255), fill),
  left: (text, length) => text.slice(0, Number(length)),
  right: (text, length) => text.slice(-Number(length)),
} satisfies Record<string, (...texts: string[]) => string>;

/** A text that the SQL puts together from columns and literals, such as `'b-' || id`. */
export interface Formula {
  readonly call: keyof typeof FUNCTIONS;
  readonly args: readonly (Formula | SourceColumn | string)[];
  /** The columns in it, at any depth. */
  readonly columns: readonly SourceColumn[];
}

const isKeyFunction = (name: string): name is Formula["call"] => Object.hasOwn(FUNCTIONS, name);

export function formulaOf(call: string, values: readonly Provenance[]): Formula | undefined {
  if (!isKeyFunction(call)) return undefined;
  const args = values.flatMap(({ formula, carries, literal }) => formula ?? carries[0] ?? literal ?? []);
  if (args.length === 0 || args.length < values.length) return undefined;
  const columns = values.flatMap(({ formula, carries }) => formula?.columns ?? carries.slice(0, 1));
  return { call, args, columns: [...new Set(columns)] };
}

export function evaluate({ call, args }: Formula, cellOf: (column: SourceColumn) => string): string {
  const texts = args.map((arg) => {
    if (typeof arg === "string") return arg;
    return "call" in arg ? evaluate(arg, cellOf) : cellOf(arg);
  });
  const apply: (...texts: string[]) => string = FUNCTIONS[call];
  return apply(...texts);
}
