import { createHash } from "node:crypto";
import { Dict, repr, str, type Value } from "../jinja/index.ts";
import { asList } from "./config.ts";
import type { GenericCall } from "./nodes.ts";

const LONGEST_TABLE_NAME = 63;

function md5(text: string): string {
  return createHash("md5").update(text).digest("hex");
}

function sortedKeys(dict: Dict): Value[] {
  return dict.keys().sort((left, right) => (str(left) < str(right) ? -1 : 1));
}

/** dbt's name for a test that has none, and the shorter one for its table of failures. */
export function generatedName(call: GenericCall, subjectName: string): { name: string; alias: string } {
  const words = sortedKeys(call.arguments)
    .filter((key) => key !== "model")
    .flatMap((key) => {
      const value = call.arguments.get(key) ?? null;
      return value instanceof Dict ? value.values() : value === null ? [value] : asList(value);
    })
    .map((part) => str(part).replace(/\W+/g, "_"));
  const namespace = call.namespace === undefined ? "" : `${call.namespace}_`;
  const prefix = `${namespace}${call.subject.to === "source" ? "source_" : ""}${call.name}_${subjectName}`;
  const name = `${prefix}_${words.join("__")}`;
  return { name, alias: name.length > LONGEST_TABLE_NAME ? `${prefix.slice(0, 30)}_${md5(name)}` : name };
}

/** Python's repr, with sorted keys and each leaf as text. */
function canonical(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join(", ")}]`;
  if (!(value instanceof Dict)) return repr(str(value));
  const pairs = sortedKeys(value).map((key) => `${repr(key)}: ${canonical(value.get(key) ?? null)}`);
  return `{${pairs.join(", ")}}`;
}

/** The last part of a generic test's unique_id. */
export function testHash(name: string, call: GenericCall): string {
  const metadata = `{'kwargs': ${canonical(call.arguments)}, 'name': '${call.name}', 'namespace': '${call.namespace ?? "None"}'}`;
  return md5(name + metadata).slice(-10);
}
