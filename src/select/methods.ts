import { posix } from "node:path";
import picomatch from "picomatch";
import { UserError } from "../errors.ts";
import { Dict, str, type Value } from "../jinja/index.ts";
import { asList, configText, configValue, groupOf, tagsOf } from "../project/config.ts";
import { JINJA_EXTENSION } from "../project/discovery.ts";
import { compareVersions } from "../project/model-versions.ts";
import { hasRelation, type Node } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { didYouMean } from "../suggest.ts";
import type { Change } from "./changes.ts";
import type { Criterion } from "./spec.ts";

export interface Surroundings {
  readonly project: Project;
  /** What differs from the base, for `state:`. */
  readonly changes: ReadonlyMap<string, Change> | undefined;
}

type Matcher = (node: Node) => boolean;
type Method = (value: string, surroundings: Surroundings) => Matcher;

const WILDCARD = /[*?[\]]/;

export function glob(pattern: string): (text: string) => boolean {
  return WILDCARD.test(pattern)
    ? picomatch(pattern, { dot: true, nobrace: true, noextglob: true })
    : (text) => text === pattern;
}

/** A name matches by itself, or as a path from the top of the qualified name; a wildcard takes in all the rest. */
function qualifiedName(value: string): Matcher {
  const parts = value.split(".");
  const wildcardAt = parts.findIndex((part) => WILDCARD.test(part));
  const literal = wildcardAt < 0 ? parts : parts.slice(0, wildcardAt);
  const matchesRest = glob(parts.slice(literal.length).join("."));
  const matchesPath = (fqn: readonly string[]): boolean => {
    const flat = fqn.flatMap((part) => part.split("."));
    if (flat.length < parts.length || literal.some((part, index) => part !== flat[index])) return false;
    return wildcardAt < 0 || matchesRest(flat.slice(wildcardAt).join("."));
  };
  return (node) => {
    if (node.kind === "source") return false;
    const isVersioned = node.kind === "model" && node.version != null;
    if (node.name === value || (isVersioned && node.fqn.slice(-2).join("_") === parts.slice(-2).join("_"))) return true;
    return matchesPath(node.fqn) || matchesPath(node.fqn.slice(1));
  };
}

function path(value: string): Matcher {
  const pattern = posix.join(value.replaceAll("\\", "/"), ".");
  const matches = picomatch([pattern, `${pattern}/**`], { dot: true });
  return (node) =>
    matches(node.path) ||
    (hasRelation(node) && node.propertiesPath !== undefined && picomatch.isMatch(node.propertiesPath, pattern));
}

/** `NAME` or `PACKAGE.NAME`. */
function named(kind: Node["kind"]): Method {
  return (value) => {
    const [name = "*", owner = "*"] = value.split(".").reverse();
    const [matchesName, matchesOwner] = [glob(name), glob(owner)];
    return (node) => node.kind === kind && matchesName(node.name) && matchesOwner(node.package);
  };
}

function source(value: string): Matcher {
  const parts = value.split(".");
  if (parts.length > 3)
    throw new UserError(`\`source:${value}\` has too many parts. Write SOURCE, SOURCE.TABLE or PACKAGE.SOURCE.TABLE.`);
  const patterns = (parts.length === 1 ? ["*", value, "*"] : parts.length === 2 ? ["*", ...parts] : parts).map(glob);
  return (node) =>
    node.kind === "source" &&
    patterns.every((matches, index) => matches([node.package, node.sourceName, node.name][index] ?? ""));
}

function oneOf(method: string, choices: Readonly<Record<string, Matcher>>, value: string): Matcher {
  const matcher = Object.hasOwn(choices, value) ? choices[value] : undefined;
  if (matcher) return matcher;
  throw new UserError(
    `\`${method}:${value}\` selects nothing that dbt knows. Use one of ${Object.keys(choices).join(", ")}.`,
  );
}

const isGeneric: Matcher = (node) => node.kind === "test" && node.generic !== undefined;
const TEST_TYPES: Readonly<Record<string, Matcher>> = {
  generic: isGeneric,
  schema: isGeneric,
  singular: (node) => node.kind === "test" && !node.generic,
  data: (node) => node.kind === "test",
  unit: (node) => node.kind === "unit_test",
};

const RESOURCE_TYPES = Object.fromEntries(
  "model seed snapshot test unit_test source exposure analysis operation function metric semantic_model saved_query"
    .split(" ")
    .map((kind): [string, Matcher] => [kind, (node) => node.kind === kind]),
);

const versionIs =
  (sign: number): Matcher =>
  (node) =>
    node.kind === "model" &&
    node.version != null &&
    Math.sign(compareVersions(node.version, node.latestVersion ?? null)) === sign;
const VERSIONS: Readonly<Record<string, Matcher>> = {
  latest: versionIs(0),
  prerelease: versionIs(1),
  old: versionIs(-1),
  none: (node) => node.kind === "model" && node.version == null,
};

function state(value: string, { changes }: Surroundings): Matcher {
  if (!changes) throw new UserError(`\`state:${value}\` needs a commit to compare with. Pass it as \`--base\`.`);
  const has =
    (aspect: Change["aspects"][number]): Matcher =>
    (node) =>
      changes.get(node.id)?.aspects.includes(aspect) ?? false;
  const aspects = ["body", "configs", "relation", "persisted_descriptions", "macros", "contract"] as const;
  const choices: Record<string, Matcher> = {
    new: has("new"),
    old: (node) => !has("new")(node),
    modified: (node) => changes.has(node.id),
    unmodified: (node) => !changes.has(node.id),
    ...Object.fromEntries(
      aspects.map((aspect) => [`modified.${aspect}`, (node: Node) => has(aspect)(node) || has("new")(node)]),
    ),
  };
  return oneOf("state", choices, value);
}

function config([key = "", ...below]: readonly string[], wanted: string): Matcher {
  const matches = (value: Value): boolean =>
    typeof value === "boolean" || key === "severity"
      ? str(value).toLowerCase() === wanted.toLowerCase()
      : value === wanted;
  return (node) =>
    hasRelation(node) &&
    asList(
      below.reduce((value, name) => (value instanceof Dict ? value.get(name) : undefined), configValue(node, key)),
    ).some(matches);
}

function globbed(textsOf: (node: Node) => readonly (string | undefined)[]): Method {
  return (value) => {
    const matches = glob(value);
    return (node) => textsOf(node).some((text) => text !== undefined && matches(text));
  };
}

const METHODS: Readonly<Record<string, Method>> = {
  fqn: qualifiedName,
  path,
  source,
  state,
  tag: globbed(tagsOf),
  group: globbed((node) => [groupOf(node)]),
  access: globbed((node) => [node.kind === "model" ? configText(node, "access") : undefined]),
  file: globbed((node) => [posix.basename(node.path), posix.parse(node.path.replace(JINJA_EXTENSION, "")).name]),
  test_name: globbed((node) => [
    node.kind === "test" ? node.generic?.name : node.kind === "unit_test" ? node.name : undefined,
  ]),
  package: (value, surroundings) =>
    globbed((node) => [node.package])(value === "this" ? surroundings.project.root.name : value, surroundings),
  resource_type: (value) => oneOf("resource_type", RESOURCE_TYPES, value),
  test_type: (value) => oneOf("test_type", TEST_TYPES, value),
  version: (value) => oneOf("version", VERSIONS, value),
  ...Object.fromEntries(
    (["exposure", "metric", "semantic_model", "saved_query", "unit_test", "function"] as const).map((kind) => [
      kind,
      named(kind),
    ]),
  ),
};

export function matcherOf({ method, value }: Criterion, surroundings: Surroundings): Matcher {
  const [name = "", ...keys] = method.split(".");
  if (name === "config") return config(keys, value);
  const known = Object.hasOwn(METHODS, name) ? METHODS[name] : undefined;
  if (known) return known(value, surroundings);
  if (name === "result" || name === "source_status")
    throw new UserError(
      `\`${name}:\` selects by an earlier run, and a throwaway database has none. Use \`state:modified\`.`,
    );
  throw new UserError(
    `\`${name}:\` is not a way to select nodes.${didYouMean(name, [...Object.keys(METHODS), "selector"])}`,
  );
}
