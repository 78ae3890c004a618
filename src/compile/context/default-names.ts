import { str, truthy, type Value } from "../../jinja/index.ts";
import type { DialectName } from "../../sql/dialect.ts";
import { homeSchema } from "../../sql/stored-names.ts";

// These are not Jinja because every node needs them, and few projects replace them.

export function defaultSchemaName(dialect: DialectName, custom: Value): string {
  return custom === null ? homeSchema(dialect) : `${homeSchema(dialect)}_${str(custom).trim()}`;
}

export function defaultAliasName(custom: Value, name: string, version: Value = null): string {
  if (truthy(custom)) return str(custom).trim();
  return truthy(version) ? `${name}_v${str(version).replaceAll(".", "_")}` : name;
}
