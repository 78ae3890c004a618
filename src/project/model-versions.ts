import { UserError } from "../errors.ts";
import { Dict, str, truthy, type Value } from "../jinja/index.ts";
import { configDict } from "./config.ts";
import { projectFlag } from "./flags.ts";
import type { Node } from "./nodes.ts";
import type { Package } from "./package.ts";
import type { Entry } from "./properties.ts";
import type { Section } from "./section.ts";

const VERSION_KEYS =
  "v defined_in description access config constraints docs data_tests tests columns deprecation_date".split(" ");

export interface ModelVersion {
  readonly entry: Entry;
  readonly name: string;
  readonly version: Value;
  readonly latest: Value;
  readonly section: Section;
  readonly columns: readonly Section[];
  /** The file names that may define it, best first. */
  readonly stems: readonly string[];
}

/** Versions that are numbers compare as numbers. */
export function compareVersions(first: Value, second: Value): number {
  const [left, right] = [str(first), str(second)];
  const difference = Number(left) - Number(right);
  return Number.isNaN(difference) ? Number(left > right) - Number(left < right) : difference;
}

function columnsOf(model: Section, version: Section): Section[] {
  const own = version.sections("columns");
  const choice = own.find((column) => column.has("include")) ?? version.of(new Dict());
  const include = choice.texts("include") ?? ["all"];
  const exclude = choice.texts("exclude") ?? [];
  const takesAll = include[0] === "all" || include[0] === "*";
  const inherited = model.sections("columns").filter((column) => {
    const name = column.required("name");
    return (takesAll || include.includes(name)) && !exclude.includes(name);
  });
  return [...inherited, ...own.filter((column) => column !== choice)];
}

/** None when the model has no `versions`. */
export function versionsOf(entry: Entry): ModelVersion[] {
  const model = entry.section;
  const sections = model.sections("versions");
  if (sections.length === 0 && model.raw("latest_version") === null) return [];
  const name = model.required("name");
  const versions = sections.map((section) => section.value("v") ?? section.required("v"));
  const latest = model.value("latest_version") ?? versions.toSorted(compareVersions).at(-1) ?? null;
  if (!versions.some((version) => str(version) === str(latest))) {
    throw new UserError(
      `\`latest_version\` is ${str(latest)}, which is not among the \`versions\`.`,
      model.at("latest_version"),
    );
  }
  return sections.map((section, index) => {
    section.allowOnly(VERSION_KEYS);
    const version = versions[index] ?? null;
    if (versions.findIndex((other) => str(other) === str(version)) < index)
      throw new UserError(`The version ${str(version)} is listed twice. Keep one entry for it.`, section.at());
    const stems = [section.text("defined_in") ?? `${name}_v${str(version)}`];
    if (str(version) === str(latest)) stems.push(name);
    return { entry, name, version, latest, section, columns: columnsOf(model, section), stems };
  });
}

/** Whether the node is a model's latest version, and gets a view under the model's plain name. */
export function hasLatestPointer(root: Package, node: Node): boolean {
  if (node.kind !== "model" || node.version == null || str(node.version) !== str(node.latestVersion ?? null))
    return false;
  const enabled = configDict(node, "latest_version_pointer").get("enabled");
  return truthy(enabled ?? projectFlag(root, "latest_version_pointer_enabled_by_default"));
}
