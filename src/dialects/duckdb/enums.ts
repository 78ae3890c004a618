import type { TypeName } from "../../sql/tree.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { labelPlace, literal, text, unsupported } from "../rules/values.ts";
import { enumOf, shapeOf, type Type } from "../types.ts";

/** The types that the project under check creates, by name. One that is not understood has none. */
export const projectTypes = new Map<string, Type | undefined>();

export function ownType({ name, modifiers }: TypeName): Type | undefined {
  return name === "enum" && modifiers.length > 0 ? enumOf(modifiers) : projectTypes.get(name);
}

/** An enum that a query made is a plain text here, whose labels are not known. */
const labelsOf = (call: Call): readonly string[] => shapeOf(call.arg(0).type).labels ?? unsupported(call);

function toEnum(call: Call): Value {
  const { labels = [] } = shapeOf(call.returns);
  const value = call.arg(0);
  if (value.constant !== undefined && labels.includes(value.constant)) return { sql: value.sql, type: call.returns };
  const checked = `case when $1 is null or $2 ? $1 then $1 else ${FAIL}(format('The enum has no label %L.', $1)) end`;
  return call.value(call.returns, checked, value, literal("json", JSON.stringify(labels)));
}

export const enums: Rules = {
  "cast(text) -> text": toEnum,
  "enum_code(text) -> int": (call) => ({
    sql: `(${labelPlace(labelsOf(call), call.arg(0).sql)} - 1)::int8`,
    type: "int(16)",
  }),
  "enum_first(text) -> text": (call) => text(labelsOf(call)[0] ?? ""),
  "enum_last(text) -> text": (call) => text(labelsOf(call).at(-1) ?? ""),
  "enum_range(text) -> array<text>": (call) => call.call("[…]", ...labelsOf(call).map(text)),
};
