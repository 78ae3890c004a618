import type { Kind } from "../kinds.ts";
import { memberOf, type SourceColumn } from "../schema/tables.ts";
import { type Keeps, recordValue } from "./comparisons.ts";
import { computed, type Provenance, UNTRACED } from "./provenance.ts";
import type { Recorder } from "./recorder.ts";

/** The key of the member that stands for the items of a JSON array. */
export const ITEM = "[]";
/** The keys of the members that stand for the entries of a JSON object whose keys the SQL does not name. */
export const ENTRY = { key: "{key}", value: "{value}" } as const;

export const JSON_OPERATORS = ["->", "->>", "#>", "#>>", "?"];

function membersOf(recorder: Recorder, owners: readonly SourceColumn[], key: string): SourceColumn[] {
  recorder.add(owners, { kind: "member", key });
  return owners.map((owner) => memberOf(owner, key));
}

/** The member of a JSON value at a path. A number is a place in an array. */
export function memberAt(recorder: Recorder, whole: Provenance, path: readonly string[], kind: Kind): Provenance {
  let members = whole.carries;
  for (const key of path) members = membersOf(recorder, members, /^-?\d+$/.test(key) ? ITEM : key);
  const value = computed([whole], kind);
  return { ...value, carries: members, parts: members, nullWith: [...new Set([...value.nullWith, ...members])] };
}

/** One of `JSON_OPERATORS`, as in `doc ->> 'size'`. */
export function jsonOperation(recorder: Recorder, whole: Provenance, operator: string, right: Provenance): Provenance {
  const key = right.literal ?? "key";
  const path = operator.startsWith("#")
    ? key
        .replace(/[{}" ]/g, "")
        .split(",")
        .filter(Boolean)
    : [key];
  recorder.vote(whole.typedBy, "jsonb", "needed");
  const member = memberAt(recorder, whole, path, operator.endsWith(">>") ? "text" : "jsonb");
  return operator === "?" ? computed([whole, right], "boolean") : member;
}

/** A call such as `jsonb_array_elements(doc)`. Gives nothing for a function that takes no JSON apart. */
export function jsonCall(recorder: Recorder, name: string, args: readonly Provenance[]): Provenance | undefined {
  const [, family, action] = /^(jsonb?)_(extract_path|array_elements|array_length|each|object_keys)/.exec(name) ?? [];
  if (action === undefined) return undefined;
  const [whole = UNTRACED, ...keys] = args;
  const type = family === "json" ? "json" : "jsonb";
  const kind = name.endsWith("_text") ? "text" : type;
  recorder.need(whole, type);
  if (action === "each" || action === "object_keys") {
    const key = memberAt(recorder, whole, [ENTRY.key], "text");
    const value = memberAt(recorder, whole, [ENTRY.value], kind);
    return action === "each" ? { ...value, key } : key;
  }
  const path = action === "extract_path" ? keys.map(({ literal }) => literal ?? "key") : [ITEM];
  const member = memberAt(recorder, whole, path, kind);
  return action === "array_length" ? computed([whole], "integer") : member;
}

function recordContained(recorder: Recorder, columns: readonly SourceColumn[], value: unknown, keeps: Keeps): void {
  if (value === null) return;
  if (typeof value === "object") {
    for (const [key, inner] of Object.entries(value))
      recordContained(recorder, membersOf(recorder, columns, Array.isArray(value) ? ITEM : key), inner, keeps);
    return;
  }
  if (typeof value !== "string")
    recorder.add(columns, { kind: "json-scalar", content: typeof value === "number" ? "numeric" : "boolean" });
  recordValue(recorder, { ...UNTRACED, carries: columns }, String(value), keeps);
}

function asJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `whole @> part`, of JSON or of arrays. */
export function recordContains(recorder: Recorder, whole: Provenance, part: Provenance, keeps: Keeps): void {
  recorder.unify([whole, { ...part, literal: undefined }]);
  if (part.literal === undefined) return;
  const json = part.kind === "text[]" ? undefined : asJson(part.literal);
  if (json !== undefined) {
    recorder.need(whole, "jsonb");
    recordContained(recorder, whole.carries, json, keeps);
  } else if (part.literal.startsWith("{")) {
    recorder.need(whole, "text[]");
    recordValue(recorder, whole, part.literal, keeps);
  }
}
