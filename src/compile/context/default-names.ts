import { str, truthy, type Value } from "../../jinja/index.ts";
import { DEFAULT_SCHEMA } from "../invocation.ts";

// These are not Jinja because every node needs them, and few projects replace them.

export function defaultSchemaName(custom: Value): string {
  return custom === null ? DEFAULT_SCHEMA : `${DEFAULT_SCHEMA}_${str(custom).trim()}`;
}

export function defaultAliasName(custom: Value, name: string, version: Value = null): string {
  if (truthy(custom)) return str(custom).trim();
  return truthy(version) ? `${name}_v${str(version).replaceAll(".", "_")}` : name;
}
