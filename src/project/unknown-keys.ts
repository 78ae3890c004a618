import { distance } from "fastest-levenshtein";
import type { Location, Problem } from "../errors.ts";
import { groupBy } from "../group.ts";
import { Dict, str, type Value } from "../jinja/index.ts";
import { memoized } from "../memoized.ts";
import { didYouMean } from "../suggest.ts";
import { counted } from "../words.ts";
import { asList } from "./config.ts";
import { PROJECT_KEYS } from "./config-layers.ts";
import { CONFIG, CORE_CONFIGS, FLAGS, PROPERTIES, type Shape, TEST, VARS } from "./known-keys.ts";
import { hasCode, type Node } from "./nodes.ts";
import { VARS_FILE } from "./package.ts";
import type { Workspace } from "./project.ts";
import { Section } from "./section.ts";

interface UnknownKey {
  readonly key: string;
  /** A sentence with its leading space; empty for a key that looks like nothing of dbt's. */
  readonly advice: string;
  readonly location: Location;
}

const folded = memoized((key: string): string =>
  key
    .toLowerCase()
    .replace(/[-_ ]/g, "")
    .replace(/i[sz](ation|ed?)$/, "ized"),
);
const letters = (key: string): string => [...key].sort().join("");

/** Stricter than `didYouMean`, as the key may be one of the team's own: `status` is no slip for `state`. */
function nearMiss(key: string, known: readonly string[]): string {
  const typed = folded(key);
  const distances = known.map((other) => distance(typed, folded(other)));
  const isNear = (other: string, place: number, edits: number): boolean =>
    distances[place] === edits && (edits < 2 || typed.length >= 9 || letters(typed) === letters(folded(other)));
  const meant = (typed.length < 3 ? [0] : [0, 1, 2])
    .map((edits) => known.find((other, place) => isNear(other, place, edits)))
    .find(Boolean);
  return meant === undefined ? "" : ` Did you mean \`${meant}\`?`;
}

function adviceFor(key: string, shape: Shape): string {
  if (shape.isOpen) return nearMiss(key, shape.keys);
  if (shape.below.has("config") && CORE_CONFIGS.includes(key)) return " Put it under `config`.";
  return nearMiss(key, shape.keys) || didYouMean(key, shape.keys);
}

/** Whether the key is known, and holds no keys to check. */
const isPlainKey = (shape: Shape, key: Value): boolean => shape.keys.includes(str(key)) && !shape.below.has(str(key));

function* inValue(value: Value, shape: Shape, file: Section): Generator<UnknownKey> {
  for (const item of asList(value)) {
    if (!(item instanceof Dict)) continue;
    // A test is `{NAME: settings}`, or its settings with a `test_name`.
    const mapping = shape === TEST && !item.has("test_name") ? item.values()[0] : item;
    if (!(mapping instanceof Dict)) continue;
    for (const key of mapping.keys()) if (!isPlainKey(shape, key)) yield* atKey(file.of(mapping), key, shape);
  }
}

function* atKey(section: Section, written: Value, shape: Shape, key = str(written)): Generator<UnknownKey> {
  const below = shape.below.get(key);
  if (below) yield* inValue(section.raw(written), below, section);
  if (below || shape.keys.includes(key)) return;
  const advice = adviceFor(key, shape);
  if (advice || !shape.isOpen) yield { key, advice, location: section.at(written) };
}

/** A level of `models:` or the like in `dbt_project.yml`, where a mapping without a `+` is a folder or a node. */
function* inProjectLevel(level: Section, paths: readonly (readonly string[])[], depth: number): Generator<UnknownKey> {
  let byName: Map<string | undefined, (readonly string[])[]> | undefined;
  for (const written of level.dict.keys()) {
    const key = str(written);
    const value = level.raw(written);
    if (key.startsWith("+") || !(value instanceof Dict || value === null)) {
      yield* atKey(level, written, CONFIG, key.replace(/^\+\s*/, ""));
      continue;
    }
    byName ??= groupBy(paths, (fqn) => fqn[depth]);
    const inside = byName.get(key);
    if (inside && value) yield* inProjectLevel(level.of(value), inside, depth + 1);
    if (inside || CONFIG.keys.includes(key)) continue;
    const advice = nearMiss(
      key,
      [...byName.keys()].flatMap((name) => name ?? []),
    );
    if (advice) yield { key, advice, location: level.at(written) };
  }
}

function* inProjectFile(settings: Section, nodes: readonly Node[]): Generator<UnknownKey> {
  yield* inValue(settings.raw("flags"), FLAGS, settings);
  for (const key of new Set(Object.values(PROJECT_KEYS).flat())) {
    const level = settings.raw(key);
    if (!(level instanceof Dict)) continue;
    const paths = nodes.filter(({ kind }) => PROJECT_KEYS[kind].includes(key)).map(({ fqn }) => fqn);
    yield* inProjectLevel(settings.of(level), paths, 0);
  }
}

/** The keys of `config()` calls: those of a node's config that its own code spells. */
function* inCode(node: Node): Generator<UnknownKey> {
  if (!hasCode(node)) return;
  const { source, file, line } = node.code;
  for (const written of node.config.keys()) {
    if (isPlainKey(CONFIG, written)) continue;
    for (const found of atKey(new Section(node.config, file, (text) => text), written, CONFIG)) {
      const index = source.indexOf(found.key);
      if (index >= 0)
        yield { ...found, location: { file, line: line + source.slice(0, index).split("\n").length - 1 } };
    }
  }
}

/** Whether a template asks for the key by name, as in `config.get('unique_keys')` or `model.config.unique_keys`. */
function isReadBy(templates: readonly string[], key: string): boolean {
  const readings = [`('${key}'`, `("${key}"`, `['${key}']`, `["${key}"]`, `config.${key}`];
  return templates.some((source) => source.includes("config") && readings.some((text) => source.includes(text)));
}

/** The keys in the root project's files that dbt would pass over, such as `data-tests` for `data_tests`. */
export function unknownKeys(
  { root, macros }: Workspace,
  properties: readonly Section[],
  nodes: readonly Node[],
): Problem[] {
  const varsFile = root.files.has(VARS_FILE) ? [Section.parse(root.files.text(VARS_FILE), VARS_FILE, String)] : [];
  const found = [
    ...properties.flatMap((top) => [...inValue(top.dict, PROPERTIES, top)]),
    ...varsFile.flatMap((top) => [...inValue(top.dict, VARS, top)]),
    ...inProjectFile(root.settings, nodes),
    ...nodes.flatMap((node) => (node.package === root.name ? [...inCode(node)] : [])),
  ];
  if (found.length === 0) return [];
  const templates = [
    ...[...macros.values()].flatMap((own) => [...own.values()].map(({ block }) => block.source)),
    ...nodes.filter(hasCode).map(({ code }) => code.source),
  ];
  // A slip is named in each file that has it, and a key of the team's own only once.
  const groups = groupBy(found, ({ key, advice, location }) => (advice ? `${key}\0${advice}\0${location.file}` : key));
  return [...groups.values()].flatMap(([first, ...rest]): Problem[] => {
    if (!first) return [];
    const { key, advice, location } = first;
    if (!CONFIG.keys.includes(key) && isReadBy(templates, key)) return [];
    const places = new Set([first, ...rest].map(({ location: { file, line } }) => `${file}:${line}`));
    const elsewhere = places.size > 1 ? ` and in ${counted(places.size - 1, "more place")}` : "";
    const remedy = advice || " Check its indent, or move it under `meta`.";
    return [{ message: `\`${key}\` is ignored here${elsewhere}, as it is in dbt.${remedy}`, location }];
  });
}
