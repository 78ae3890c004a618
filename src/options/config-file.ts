import { posix, win32 } from "node:path";
import { type Location, UserError } from "../errors.ts";
import type { Files } from "../files/types.ts";
import { Dict, str, type Value } from "../jinja/index.ts";
import { lineOf, parseYaml } from "../jinja/modules/yaml.ts";
import { dumpYaml } from "../jinja/modules/yaml-dump.ts";
import { didYouMean } from "../suggest.ts";
import { CONFIG_FILE, flagName, OPTION_SPECS, type OptionName, type OptionSpec, type Settings } from "./options.ts";

const BY_KEY = new Map(OPTION_SPECS.map(([name, spec]) => [flagName(name), { name, spec }]));

function optionAt(key: string): { name: OptionName; spec: OptionSpec } {
  const option = BY_KEY.get(key);
  if (option?.spec.notInFile) throw new UserError(`\`${key}\` cannot stand in this file, as ${option.spec.notInFile}.`);
  if (option) return option;
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  const respelled = [...BY_KEY.keys()].find((known) => letters(known) === letters(key));
  const advice = respelled
    ? ` Did you mean \`${respelled}\`?`
    : didYouMean(key.toLowerCase(), BY_KEY.keys()) || " Its keys are the Action's inputs, such as `fail-on`.";
  throw new UserError(`There is no option \`${key}\`.${advice}`);
}

/** A value as the texts that a flag would give. */
function textsOf(key: string, value: Value, { type }: OptionSpec): string[] {
  if (value instanceof Dict && type.schema.type === "object") return [dumpYaml(value, { sortKeys: false })];
  const items = Array.isArray(value) && type.shape === "list" ? value : [value];
  if (items.some((item) => item instanceof Dict || Array.isArray(item)))
    throw new UserError(`\`${key}\` takes ${type.shape === "list" ? "a list of plain values" : "one plain value"}.`);
  return items.flatMap((item) => (item === null ? [] : str(item).trim() || []));
}

function readSetting(key: string, value: Value): Settings {
  const { name, spec } = optionAt(key);
  const texts = textsOf(key, value, spec);
  if (texts.length === 0) return {};
  const setting = spec.type.read(texts, key);
  // `clean` deletes there.
  if (
    name === "targetPath" &&
    (win32.isAbsolute(String(setting)) || /^\.\.(\/|$)/.test(posix.normalize(String(setting))))
  )
    throw new UserError(
      "In this file, `target-path` must lie inside the project. Give another place as a flag or input.",
    );
  return { [name]: setting };
}

/** What a version of the file sets, and its mistakes. A mistake in one key leaves the others in force. */
export function readConfigFile(files: Files): { settings: Settings; errors: UserError[] } {
  const [settings, errors]: [Settings, UserError[]] = [{}, []];
  const attempt = (location: Location, work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      error.location ??= location;
      errors.push(error);
    }
  };
  attempt({ file: CONFIG_FILE, line: 1 }, () => {
    const content = (files.has(CONFIG_FILE) ? parseYaml(files.text(CONFIG_FILE), CONFIG_FILE) : null) ?? new Dict();
    if (!(content instanceof Dict))
      throw new UserError("This file must hold a mapping of options, such as `fail-on: warn`.");
    for (const [key, value] of content.entries())
      attempt({ file: CONFIG_FILE, line: lineOf(content, key) }, () =>
        Object.assign(settings, readSetting(str(key), value)),
      );
  });
  return { settings, errors };
}
