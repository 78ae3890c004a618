import type { Location } from "../../errors.ts";
import { Dict, str, type Value } from "../../jinja/index.ts";
import { lineOf, parseYaml } from "../../jinja/modules/index.ts";
import type { Project } from "../../project/project.ts";
import { LABELS } from "../../select/differences.ts";

/** A value in a YAML file, as it is written. */
export interface Setting {
  readonly key: string;
  /** One text, or those of a list. */
  readonly texts: string[];
  /** The path of the innermost named entry, such as a model, a column or a test. */
  readonly entry: string;
  readonly location: Location;
}

/** The settings of some YAML files, by a path that does not depend on the file or on the order of lists. */
export interface Settings {
  readonly byPath: Map<string, Setting>;
  /** The paths of all that exists. */
  readonly entries: Set<string>;
}

const UNUSED_BY_A_BUILD = [...LABELS, "description", "query-comment", "exposures", "metrics", "semantic_models"];
/** Levels that a setting may be written with or without. */
const OPTIONAL_LEVELS = ["config", "arguments"];
const NODE_LISTS: Readonly<Record<string, string>> = { model: "models", seed: "seeds", snapshot: "snapshots" };

function keyOf(written: Value): string {
  const key = str(written).replace("+", "").trim();
  return key === "tests" ? "data_tests" : key.replace("_hook", "-hook");
}

/** A test is named by its one key, or is only that name. */
function nameOf(item: Value, list: string): string | undefined {
  if (!(item instanceof Dict)) return list === "data_tests" ? str(item) : undefined;
  const name = list === "data_tests" ? (item.get("test_name") ?? item.keys()[0]) : item.get("name");
  return name === undefined ? undefined : str(name);
}

export function readSettings(project: Project, paths: readonly string[]): Settings {
  const found: Settings = { byPath: new Map(), entries: new Set([""]) };
  for (const { kind, name } of [...project.nodes.values(), ...project.disabled])
    if (NODE_LISTS[kind]) found.entries.add(`/${NODE_LISTS[kind]}/${name}`);
  const visit = (value: Value, path: string, place: Omit<Setting, "texts">): void => {
    if (value instanceof Dict) {
      for (const [written, inner] of value.entries()) {
        const [key, line] = [keyOf(written), lineOf(value, written)];
        const location = { ...place.location, ...(line !== undefined && { line }) };
        if (!UNUSED_BY_A_BUILD.includes(key))
          visit(inner, OPTIONAL_LEVELS.includes(key) ? path : `${path}/${key}`, { ...place, key, location });
      }
    } else if (Array.isArray(value)) {
      for (const item of value) {
        const name = nameOf(item, place.key);
        const entry = name === undefined ? place.entry : `${path}/${name}`;
        found.entries.add(entry);
        visit(item, name === undefined ? path : entry, { ...place, entry });
      }
    } else {
      const setting = found.byPath.get(path) ?? { ...place, texts: [] };
      setting.texts.push(str(value));
      found.byPath.set(path, setting);
    }
  };
  const { files } = project.root;
  for (const file of paths.filter((path) => files.has(path)))
    visit(parseYaml(files.text(file), file) ?? null, "", { key: "", entry: "", location: { file } });
  return found;
}
