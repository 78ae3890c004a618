import { type Location, UserError } from "../errors.ts";
import { Dict, repr, str, type Value } from "../jinja/index.ts";
import { asList } from "./config.ts";
import type { Node } from "./nodes.ts";

type Rule = readonly [expected: string, holds: (value: Value) => boolean];

const FLAG: Rule = ["true or false", (value) => typeof value === "boolean"];
const TEXT: Rule = ["text", (value) => typeof value === "string"];
const MAPPING: Rule = ["a mapping", (value) => value instanceof Dict];

const RULES: Readonly<Record<string, Rule>> = {
  enabled: FLAG,
  full_refresh: FLAG,
  store_failures: FLAG,
  quote_columns: FLAG,
  materialized: TEXT,
  alias: TEXT,
  schema: TEXT,
  where: TEXT,
  warn_if: TEXT,
  error_if: TEXT,
  fail_calc: TEXT,
  delimiter: TEXT,
  meta: MAPPING,
  column_types: MAPPING,
  persist_docs: MAPPING,
  contract: MAPPING,
  grants: MAPPING,
  tags: ["text or a list of texts", (value) => asList(value).every((tag) => typeof tag === "string")],
};

const TEST_RULES: Readonly<Record<string, Rule>> = {
  ...RULES,
  severity: ["`warn` or `error`", (value) => /^(warn|error)$/i.test(str(value))],
  limit: ["a whole number", (value) => typeof value === "number"],
};

function checkSnapshot(config: Dict, location: Location): void {
  const strategy = config.get("strategy");
  const needed = ["strategy", "unique_key"];
  if (strategy === "timestamp") needed.push("updated_at");
  if (strategy === "check") needed.push("check_cols");
  const missing = needed.find((key) => !config.get(key));
  if (missing) throw new UserError(`This snapshot has no \`${missing}\` config. Add one.`, location);
}

/** `store_failures_as` decides `store_failures`, and each implies the other. */
function settleStoredFailures(config: Dict): void {
  const storeAs = config.get("store_failures_as") ?? null;
  const stores = config.get("store_failures") ?? null;
  if (storeAs !== null) config.set("store_failures", storeAs !== "ephemeral");
  else if (stores !== null) config.set("store_failures_as", stores ? "table" : "ephemeral");
}

/** Refuses a merged config that dbt refuses, and fills in what one key implies for another. */
export function settleConfig(kind: Node["kind"], config: Dict, location: Location): Dict {
  if (config.size() === 0 && kind !== "snapshot") return config;
  const rules = kind === "test" ? TEST_RULES : RULES;
  for (const [key, value] of config.entries()) {
    const rule = typeof key === "string" && Object.hasOwn(rules, key) ? rules[key] : undefined;
    if (rule && value !== null && !rule[1](value)) {
      const hint = rule === FLAG && typeof value === "string" ? " After Jinja, add `| as_bool`." : "";
      throw new UserError(`The config \`${key}\` must be ${rule[0]}, but it is ${repr(value)}.${hint}`, location);
    }
  }
  if (kind === "test") settleStoredFailures(config);
  if (kind === "snapshot" && config.get("enabled") !== false) checkSnapshot(config, location);
  return config;
}
