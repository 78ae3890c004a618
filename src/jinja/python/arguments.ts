import { spendText } from "../limits.ts";
import { TemplateError, type Value } from "../values.ts";
import { brief, isInteger, plain, typeName } from "./protocol.ts";
import { Undefined } from "./undefined.ts";

export function wrongType(wanted: string, value: Value, advice = ""): TemplateError {
  if (value instanceof Undefined) return value.error();
  return new TemplateError(
    `Expected ${wanted} but got ${brief(value)}, of type '${typeName(value)}'. ${advice}`.trim(),
  );
}

export function asText(value: Value): string {
  const text = plain(value);
  if (typeof text !== "string") throw wrongType("a string", value, "Convert it with | string.");
  spendText(text.length);
  return text;
}

/** An int that is used as a position or a count. */
export function asIndex(value: Value): number {
  if (isInteger(value)) return Number(value);
  throw wrongType("an integer", value, "Convert it with | int.");
}
