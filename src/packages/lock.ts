import { createHash } from "node:crypto";
import type { Files } from "../files/index.ts";
import { Dict, dumpJson, str, type Value } from "../jinja/index.ts";
import { dumpYaml } from "../jinja/modules/index.ts";
import { type Entry, identityOf, type Kind, kindOf, readMapping } from "./entries.ts";
import { LOCK_FILE } from "./project-files.ts";

export interface Pin {
  readonly name?: string | undefined;
  /** A hub version or a commit. */
  readonly version?: string | undefined;
}

export interface Lock {
  readonly hash: Value | undefined;
  /** By `identityOf`. No URL is ever taken from the lock file, so an edit to it cannot redirect a secret. */
  readonly pins: ReadonlyMap<string, Pin>;
}

export function readLock(files: Files): Lock {
  const content = readMapping(files, LOCK_FILE);
  const items = content.get("packages");
  const pins = new Map<string, Pin>();
  const hash = content.get("sha1_hash");
  if (!Array.isArray(items)) return { hash, pins };
  for (const written of items) {
    const kind = written instanceof Dict && kindOf(written);
    if (!(written instanceof Dict) || !kind) continue;
    const text = (key: string): string | undefined => {
      const value = written.get(key) ?? null;
      return value === null || Array.isArray(value) ? undefined : str(value);
    };
    pins.set(identityOf({ kind, written }), { name: text("name"), version: text("version") ?? text("revision") });
  }
  return { hash, pins };
}

const GIT_DEFAULTS = { revision: null, subdirectory: null, "warn-unpinned": null };
/** The fields that dbt hashes, besides the source and `name`. */
const DEFAULTS: Record<Kind, Record<string, Value>> = {
  package: { version: null, install_prerelease: false },
  git: GIT_DEFAULTS,
  private: { ...GIT_DEFAULTS, provider: null },
  tarball: {},
  local: {},
};

function sha1(lines: readonly string[]): string {
  return createHash("sha1").update(lines.join("\n")).digest("hex");
}

/** The `sha1_hash` that dbt 1.x writes. */
export function hashOf(entries: readonly Entry[]): string {
  const texts = entries.map(({ kind, fields, written }) => {
    const hashed = Dict.of({ ...DEFAULTS[kind], unrendered: written });
    for (const [key, value] of fields.entries())
      if (key === kind || key === "name" || hashed.has(key)) hashed.set(key, value);
    return dumpJson(hashed, { sortKeys: true });
  });
  return sha1(texts.sort());
}

/** The fields that dbt 2.0 hashes after the source, in its order. */
const V2_FIELDS: Record<Kind, readonly string[]> = {
  package: ["version", "install_prerelease"],
  git: ["revision", "warn-unpinned", "subdirectory"],
  private: ["provider", "revision", "warn-unpinned", "subdirectory"],
  tarball: [],
  local: [],
};

/** dbt 2.0 hashes the unrendered entries as compact JSON, and one more line when a flag for downloads is on. */
function v2HashesOf(entries: readonly Entry[]): string[] {
  const texts = entries.map(({ kind, written }) => {
    const given = [kind, ...V2_FIELDS[kind]].filter((key) => written.get(key) != null);
    return `{${given.map((key) => `"${key}":${compactJson(written.get(key) ?? null)}`)}}`;
  });
  texts.sort();
  return [sha1(texts), sha1([...texts, "use_v2_compatible_package_downloads: true"])];
}

function compactJson(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(compactJson)}]`;
  return typeof value === "string" ? JSON.stringify(value) : dumpJson(value, {});
}

/** Whether some version of dbt made the lock file for this list. If not, it is stale. */
export function isLockFor({ hash }: Lock, entries: readonly Entry[]): boolean {
  return typeof hash === "string" && (hash === hashOf(entries) || v2HashesOf(entries).includes(hash));
}

export function lockFileText(pinned: readonly (Pin & { entry: Entry })[], hash: string): string {
  const packages = pinned.map(({ entry: { kind, written }, name, version }) => {
    const fields = {
      [kind]: written.get(kind),
      name,
      [kind === "git" || kind === "private" ? "revision" : "version"]: kind === "tarball" ? undefined : version,
      subdirectory: written.get("subdirectory"),
      provider: written.get("provider"),
    };
    return new Dict(Object.entries(fields).flatMap(([key, value]) => (value ? [[key, value] as const] : [])));
  });
  return dumpYaml(Dict.of({ packages, sha1_hash: hash }), { sortKeys: true, indentLists: true });
}
