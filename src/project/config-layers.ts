import { type Location, UserError } from "../errors.ts";
import { Dict, repr, Tuple, type Value } from "../jinja/index.ts";
import { parseJson } from "../jinja/modules/index.ts";
import { asList } from "./config.ts";
import { ANALYSES_FLAG, projectFlag } from "./flags.ts";
import type { Node } from "./nodes.ts";
import type { Package } from "./package.ts";
import type { Section } from "./section.ts";

export const PROJECT_KEYS: Readonly<Record<Node["kind"], readonly string[]>> = {
  model: ["models"],
  analysis: ["models"],
  operation: ["models"],
  seed: ["seeds"],
  snapshot: ["snapshots"],
  function: ["functions"],
  test: ["data_tests", "tests"],
  unit_test: ["unit_tests"],
  source: ["sources"],
  exposure: ["exposures"],
  semantic_model: ["semantic-models"],
  metric: ["metrics"],
  saved_query: ["saved-queries"],
};

/** A deeper level adds to these mappings, where it replaces any other value. */
const MERGED_MAPPINGS = new Set(["meta", "column_types", "quoting", "docs", "contract"]);

interface Level {
  readonly config: Dict;
  readonly section: Section;
  readonly below: Map<string, Level | undefined>;
}

const topLevels = new WeakMap<Package, Map<string, Level>>();

function readLevel(section: Section): Level {
  const config = new Dict();
  for (const key of section.dict.keys()) {
    if (typeof key !== "string") continue;
    if (key.startsWith("+")) config.set(key.slice(1).trim(), section.value(key));
    else if (!(section.raw(key) instanceof Dict)) config.set(key, section.value(key));
  }
  return { config, section, below: new Map() };
}

function levelBelow(level: Level, name: string): Level | undefined {
  if (!level.below.has(name)) {
    const isFolder = level.section.raw(name) instanceof Dict;
    level.below.set(name, isFolder ? readLevel(level.section.section(name)) : undefined);
  }
  return level.below.get(name);
}

/** What one `dbt_project.yml` sets for a node, from the outermost level inward. */
export function projectLayers(
  { owner, root }: { readonly owner: Package; readonly root: Package },
  kind: Node["kind"],
  fqn: readonly string[],
): Dict[] {
  const keys = kind === "analysis" && projectFlag(root, ANALYSES_FLAG) ? ["analyses"] : PROJECT_KEYS[kind];
  const key = keys.find((candidate) => owner.settings.has(candidate));
  if (key === undefined) return [];
  const tops = topLevels.get(owner) ?? new Map<string, Level>();
  topLevels.set(owner, tops);
  let level: Level | undefined = tops.get(key) ?? readLevel(owner.settings.section(key));
  tops.set(key, level);
  const layers = [level.config];
  for (const name of fqn) {
    level = levelBelow(level, name);
    if (!level) break;
    layers.push(level.config);
  }
  return layers;
}

function items(value: Value | undefined): Value[] {
  return value instanceof Tuple ? [...value.items] : asList(value);
}

/** `before_begin()` and `after_commit()` give their hook as JSON text. */
function hookFromText(text: string): Dict {
  const parsed = text.trimStart().startsWith('{"') ? parseJson(text) : null;
  return parsed instanceof Dict ? parsed : Dict.of({ sql: text });
}

function readHook(hook: Value, location: Location): Dict {
  const given = typeof hook === "string" ? hookFromText(hook) : hook;
  const sql = given instanceof Dict ? given.get("sql") : undefined;
  if (!(given instanceof Dict) || typeof sql !== "string") {
    throw new UserError(`A hook must be SQL text or a mapping with \`sql\`, but one is ${repr(hook)}.`, location);
  }
  return Dict.of({ sql, transaction: given.get("transaction") ?? true, index: null });
}

/** `+select` adds to the grantees that an outer level gave; `select` replaces them. */
function mergeGrants(outer: Value | undefined, inner: Dict): Dict {
  const merged = outer instanceof Dict ? outer.copy() : new Dict();
  for (const [key, grantees] of inner.entries()) {
    const adds = typeof key === "string" && key.startsWith("+");
    const privilege = adds ? key.slice(1) : key;
    merged.set(privilege, [...(adds ? asList(merged.get(privilege)) : []), ...items(grantees)]);
  }
  return merged;
}

function mergeValue(key: Value, outer: Value | undefined, inner: Value, location: Location): Value {
  if (key === "tags" || key === "packages") return [...new Set([...asList(outer), ...items(inner)])];
  if (key === "pre-hook" || key === "post-hook") {
    return [...asList(outer), ...items(inner).map((hook) => readHook(hook, location))];
  }
  if (inner instanceof Tuple) return items(inner);
  if (!(inner instanceof Dict)) return inner;
  if (key === "grants") return mergeGrants(outer, inner);
  const merges = outer instanceof Dict && typeof key === "string" && MERGED_MAPPINGS.has(key);
  return merges ? new Dict([...outer.entries(), ...inner.entries()]) : inner;
}

/** Later layers win. */
export function mergeLayers(layers: readonly Dict[], location: Location): Dict {
  const config = new Dict();
  for (const layer of layers) {
    if (layer.size() === 0) continue;
    for (const [written, value] of layer.entries()) {
      const key = written === "pre_hook" || written === "post_hook" ? written.replace("_", "-") : written;
      config.set(key, mergeValue(key, config.get(key), value, location));
    }
  }
  return config;
}
