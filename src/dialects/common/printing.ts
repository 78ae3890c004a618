import { quoteText } from "../../sql/quoting.ts";
import type { Value } from "../rules/rule.ts";
import { fieldsOf, unpacked } from "../rules/values.ts";
import { elementOf, kindOf, shapeOf } from "../types.ts";
import { defined, ELEMENTS } from "./elements.ts";
import { entriesOf } from "./maps.ts";

/** How a warehouse writes nested values as text. The functions give SQL, which is NULL for a NULL. */
export interface Notation {
  readonly forNull: string;
  readonly comma: string;
  readonly omitsNullFields?: boolean;
  /** What stands around a struct whose fields have no names. */
  readonly tuple?: string;
  scalar(value: Value): string;
  /** What stands before a field's value, and before that of a map's entry. */
  label(field: Value, place: number): string;
  key(key: Value): string;
}

/** The value's text, or NULL for a NULL. */
export function printed(value: Value, notation: Notation): Value {
  const comma = quoteText(notation.comma);
  const part = (own: Value): string => `coalesce(${printed(own, notation).sql}, ${quoteText(notation.forNull)})`;
  const list = (piece: string): string => `coalesce(string_agg(${piece}, ${comma} order by i), '')`;
  switch (kindOf(value.type)) {
    case "array": {
      const element = part(unpacked("v", elementOf(value.type)));
      return defined("text", [value], () => `select '[' || ${list(element)} || ']' from ${ELEMENTS}`);
    }
    case "map": {
      const [key, own] = shapeOf(value.type).parts.map(({ type }, place) =>
        unpacked(`v -> '${place === 0 ? "key" : "value"}'`, type),
      ) as [Value, Value];
      const entry = `${notation.key(key)} || ${part(own)}`;
      return defined("text", [entriesOf(value)], () => `select '{' || ${list(entry)} || '}' from ${ELEMENTS}`);
    }
    case "struct":
      return defined("text", [value], (struct) => {
        const fields = fieldsOf(struct).map((field, place) => {
          const text = notation.omitsNullFields ? printed(field, notation).sql : part(field);
          return `${quoteText(notation.label(field, place))} || ${text}`;
        });
        const isTuple = shapeOf(value.type).parts.every(({ name }) => name === undefined);
        const [open, close] = (isTuple && notation.tuple) || "{}";
        return `'${open}' || array_to_string(array[${fields.join(", ")}]::text[], ${comma}) || '${close}'`;
      });
    case "null":
      return { sql: "null::text", type: "text" };
    default:
      return { sql: `(${notation.scalar(value)})::text`, type: "text" };
  }
}

export const quotedJson = (sql: string): string => `to_jsonb(${sql})::text`;

/** JSON with no spaces. */
export function jsonNotation(scalar: (value: Value) => string, asText: (key: Value) => Value): Notation {
  return {
    forNull: "null",
    comma: ",",
    scalar,
    label: ({ name }) => `${JSON.stringify(name ?? "")}:`,
    key: (key) => `${quotedJson(asText(key).sql)} || ':'`,
  };
}
