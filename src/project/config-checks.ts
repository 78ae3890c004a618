import { type Location, UserError } from "../errors.ts";
import { Dict, repr, str, truthy, type Value } from "../jinja/index.ts";
import { asList, hasContract } from "./config.ts";
import type { Node } from "./nodes.ts";
import type { Refusals } from "./refusals.ts";

type Rule = readonly [expected: string, holds: (value: Value) => boolean];

const FLAG: Rule = ["true or false", (value) => typeof value === "boolean"];
const TEXT: Rule = ["text", (value) => typeof value === "string"];
const MAPPING: Rule = ["a mapping", (value) => value instanceof Dict];

const TEXTS: Rule = ["text or a list of texts", (value) => asList(value).every((item) => typeof item === "string")];
const oneOf = (...choices: string[]): Rule => [choices.join(" or "), (value) => choices.includes(str(value))];

const COMMON_RULES: Readonly<Record<string, Rule>> = { enabled: FLAG, meta: MAPPING, tags: TEXTS };

const RULES: Readonly<Record<string, Rule>> = {
  ...COMMON_RULES,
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
  column_types: MAPPING,
  persist_docs: MAPPING,
  contract: [
    "a mapping whose `enforced` is true or false",
    (value) => value instanceof Dict && FLAG[1](value.get("enforced") ?? false),
  ],
  grants: MAPPING,
};

const BUILT_RULES = { ...RULES, unique_key: TEXTS, on_configuration_change: oneOf("apply", "continue", "fail") };

const RULES_BY_KIND: Partial<Record<Node["kind"], Readonly<Record<string, Rule>>>> = {
  model: { ...BUILT_RULES, access: oneOf("private", "protected", "public") },
  seed: { ...BUILT_RULES, materialized: oneOf("seed") },
  snapshot: {
    ...BUILT_RULES,
    materialized: oneOf("snapshot"),
    check_cols: ["`all` or a list of columns", (value) => value === "all" || typeof value !== "string"],
  },
  test: {
    ...RULES,
    materialized: oneOf("test"),
    severity: ["`warn` or `error`", (value) => /^(warn|error)$/i.test(str(value))],
    limit: ["a whole number", (value) => /^-?\d+$/.test(str(value))],
  },
};

const NEVER_NONE: readonly Value[] = ["enabled", "materialized"];

function checkIncremental(config: Dict, location: Location): void {
  const survivesChange = ["append_new_columns", "fail"].includes(str(config.get("on_schema_change") ?? null));
  if (hasContract({ kind: "model", config }) && !survivesChange) {
    throw new UserError(
      "An incremental model with a contract needs `on_schema_change` to be append_new_columns or fail.",
      location,
    );
  }
  if (config.get("incremental_strategy") !== "microbatch") return;
  const given = (key: string): string => str(config.get(key) ?? "");
  if (
    given("event_time") &&
    /^\d{4}-\d\d-\d\d/.test(given("begin")) &&
    /^(hour|day|month|year)$/.test(given("batch_size"))
  )
    return;
  throw new UserError(
    "A microbatch model needs `event_time`, a date in `begin`, and a `batch_size` of hour, day, month or year.",
    location,
  );
}

function checkSnapshot(config: Dict, location: Location): void {
  const strategy = config.get("strategy");
  const needed = ["strategy", "unique_key"];
  if (strategy === "timestamp") needed.push("updated_at");
  if (strategy === "check") needed.push("check_cols");
  const missing = needed.find((key) => !config.get(key));
  if (missing) throw new UserError(`This snapshot has no \`${missing}\` config. Add one.`, location);
  if (strategy === "timestamp" && truthy(config.get("check_cols") ?? null))
    throw new UserError("A `timestamp` snapshot cannot have `check_cols`. Remove it.", location);
}

/** `store_failures_as` decides `store_failures`, and each implies the other. */
function settleStoredFailures(config: Dict): void {
  const storeAs = config.get("store_failures_as") ?? null;
  const stores = config.get("store_failures") ?? null;
  if (storeAs !== null) config.set("store_failures", storeAs !== "ephemeral");
  else if (stores !== null) config.set("store_failures_as", stores ? "table" : "ephemeral");
}

/** What a config is for. Only a node that runs has its `id` here. */
export type Configured = Pick<Node, "kind" | "fqn" | "location"> & { readonly id?: string };

/** Refuses a merged config that dbt refuses, and fills in what one key implies for another. */
export function settleConfig({ id, kind, location }: Configured, config: Dict, refusals: Refusals): Dict {
  if (config.size() === 0 && kind !== "snapshot") return config;
  const rules = RULES_BY_KIND[kind] ?? COMMON_RULES;
  for (const [key, value] of config.entries()) {
    const rule = typeof key === "string" && Object.hasOwn(rules, key) ? rules[key] : undefined;
    if (rule && (value !== null || NEVER_NONE.includes(key)) && !rule[1](value)) {
      const hint = rule === FLAG && typeof value === "string" ? " After Jinja, add `| as_bool`." : "";
      refusals.add(
        new UserError(`The config \`${key}\` must be ${rule[0]}, but it is ${repr(value)}.${hint}`, location),
      );
      config.delete(key);
    }
  }
  if (kind === "test") settleStoredFailures(config);
  const pointer = config.get("latest_version_pointer");
  if (typeof pointer === "boolean") config.set("latest_version_pointer", Dict.of({ enabled: pointer }));
  if (config.get("enabled") === false) return config;
  if (kind === "snapshot") refusals.attempt(() => checkSnapshot(config, location), id);
  if (kind === "model" && config.get("materialized") === "incremental")
    refusals.attempt(() => checkIncremental(config, location), id);
  return config;
}
