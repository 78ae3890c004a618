import { quoteText } from "../../sql/quoting.ts";
import type { Value } from "../rules/rule.ts";
import { structOf } from "../rules/values.ts";
import { elementOf, kindOf, shapeOf, storageOf, type Type } from "../types.ts";
import { collect, strict } from "./elements.ts";
import { TEXT_ELEMENTS } from "./json.ts";
import { entryOf } from "./maps.ts";

/** How a warehouse reads JSON into a type. All SQL that it is given is Postgres's `json`. */
export interface Reading {
  scalar(json: string, type: Type): Value;
  key(text: Value, type: Type): Value;
  /** The jsonb for the JSON `$1`, which is not of the kind that the type needs. */
  readonly mismatch: string;
  /** Wraps the reading of a struct's field. */
  field?(json: string, read: (json: string) => Value): Value;
}

export function readAs(json: string, type: Type, reading: Reading): Value {
  const from = (kind: string, query: string): Value => {
    const body = `select case json_typeof($1) when '${kind}' then (${query}) when 'null' then null else ${reading.mismatch} end`;
    return { sql: `${strict("read", "(json) returns jsonb", body)}(${json})`, type };
  };
  const { parts } = shapeOf(type);
  switch (kindOf(type)) {
    case "array":
      return from("array", collect(readAs("v", elementOf(type), reading).sql, TEXT_ELEMENTS));
    case "map": {
      const key = reading.key({ sql: "k", type: "text" }, parts[0]?.type ?? "text");
      const entry = entryOf(key, readAs("v", elementOf(type), reading));
      return from("object", collect(entry.sql, "json_each($1) with ordinality _e(k, v, i)"));
    }
    case "struct": {
      const fields = parts.map(({ name, type: own }) => {
        const [member, read] = [`($1 -> ${quoteText(name ?? "")}::text)`, (sql: string) => readAs(sql, own, reading)];
        return { ...(reading.field?.(member, read) ?? read(member)), name };
      });
      return from("object", structOf(fields).sql);
    }
    default: {
      const name = strict("read", `(json) returns ${storageOf(type)}`, `select ${reading.scalar("$1", type).sql}`);
      return { sql: `${name}(${json})::${storageOf(type)}`, type };
    }
  }
}

/** NULL in place of what cannot be read. */
export function forgiving(json: string, read: (json: string) => Value): Value {
  const { sql, type } = read("$1");
  const body = `begin return ${sql}; exception when data_exception then return null; end`;
  return { sql: `${strict("forgiving", `(json) returns ${storageOf(type)}`, body)}(${json})`, type };
}
