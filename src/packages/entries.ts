import { posix } from "node:path";
import { type Location, UserError } from "../errors.ts";
import { type Files, withoutCredentials } from "../files/index.ts";
import { Dict, repr, str, type Value } from "../jinja/index.ts";
import { lineOf, parseYaml } from "../jinja/modules/index.ts";
import type { Settings } from "./types.ts";

export const PROJECT_FILE = "dbt_project.yml";

const KINDS = ["local", "tarball", "git", "private", "package"] as const;
export type Kind = (typeof KINDS)[number];

/** One item of a `packages:` list. */
export interface Entry {
  readonly kind: Kind;
  readonly written: Dict;
  /** With its Jinja rendered. These may hold secrets, so messages quote `written`. */
  readonly fields: Dict;
  /** The hub name, URL or path, rendered. */
  readonly source: string;
  /** Not new or edited in the pull request. */
  readonly isTrusted: boolean;
  readonly location: Location;
}

export interface Listing {
  readonly file: string;
  readonly items: readonly Value[];
}

export function readMapping(files: Files, path: string, shownAs = path): Dict {
  const content = (files.has(path) && parseYaml(files.text(path), shownAs)) || new Dict();
  if (content instanceof Dict) return content;
  throw new UserError("The file must be a mapping of keys to values.", { file: shownAs, line: 1 });
}

/** The packages that a project lists. `directory` is its place in messages. */
export function readListing(files: Files, directory: string): Listing {
  const [first, second] = ["packages.yml", "dependencies.yml"].flatMap((name) => {
    const file = posix.join(directory, name);
    const content = readMapping(files, name, file);
    const items = content.get("packages");
    if (items === undefined && (name === "dependencies.yml" || content.size() === 0)) return [];
    if (items === null || Array.isArray(items)) return [{ file, items: items ?? [] }];
    throw new UserError("The file must have a list under `packages:`.", {
      file,
      line: lineOf(content, "packages") ?? 1,
    });
  });
  if (first && second)
    throw new UserError(`\`packages\` is also in ${first.file}. Keep one list.`, { file: second.file });
  return first ?? { file: posix.join(directory, "packages.yml"), items: [] };
}

export function kindOf(item: Dict): Kind | undefined {
  return KINDS.find((kind) => item.has(kind));
}

function isTemplate(value: Value): value is string {
  return typeof value === "string" && /\{[{%#]/.test(value);
}

export function readEntries({ file, items }: Listing, settings: Settings, trusts: (item: Value) => boolean): Entry[] {
  const { render, rendersOtherwiseOnBase } = settings;
  return items.map((written, index) => {
    const location = { file, line: lineOf(items as Value[], index) };
    const kind = written instanceof Dict && kindOf(written);
    if (!(written instanceof Dict) || !kind) {
      throw new UserError("Each package needs one of `package`, `git`, `tarball` or `local`.", location);
    }
    const templates = written.entries().flatMap(([, value]) => [value].flat().filter(isTemplate));
    const isTrusted = trusts(written) && !templates.some((text) => rendersOtherwiseOnBase?.(text));
    const rendered = (value: Value): Value => {
      if (Array.isArray(value)) return value.map(rendered);
      return isTemplate(value) ? renderAt(location, () => render(value, isTrusted)) : value;
    };
    const fields = new Dict(written.entries().map(([key, value]) => [key, rendered(value)]));
    const source = fields.get(kind);
    if (typeof source !== "string" || source === "") throw new UserError(`\`${kind}\` must be text.`, location);
    const entry = { kind, written, fields, source, isTrusted, location };
    check(entry);
    return entry;
  });
}

function renderAt(location: Location, render: () => string): string {
  try {
    return render();
  } catch (error) {
    if (error instanceof UserError) error.location = location;
    throw error;
  }
}

function check(entry: Entry): void {
  const { kind, source } = entry;
  if (kind === "package" && !/^\w[\w.-]*\/\w[\w.-]*$/.test(source)) {
    throw entryError(entry, "is not a name on the hub. Write it as `owner/name`, such as `dbt-labs/dbt_utils`");
  }
  if (kind === "package" && rangeOf(entry).length === 0) throw entryError(entry, "needs a `version`");
  if (kind === "tarball" && !field(entry, "name")) throw entryError(entry, "needs a `name`");
  // Messages show these freely, and a path would be one more place for a secret to reach.
  const exposed = [kind === "git" || kind === "tarball" ? "" : kind, "version", "revision", "subdirectory", "name"];
  if (exposed.some((key) => repr(entry.written.get(key) ?? null).includes("DBT_ENV_SECRET"))) {
    throw entryError(entry, "may use a secret only in its URL");
  }
}

export function field({ fields }: Entry, key: string): string | undefined {
  const value = fields.get(key) ?? null;
  return value === null ? undefined : str(value);
}

export function rangeOf({ fields }: Entry): string[] {
  return [fields.get("version") ?? []].flat().map(str);
}

export function writtenSource({ written, kind }: Pick<Entry, "written" | "kind">): string {
  return str(written.get(kind) ?? "");
}

/** The same for all entries that mean one package. It holds no secret, and so serves to find it in the lock file. */
export function identityOf(entry: Pick<Entry, "written" | "kind">): string {
  const source = writtenSource(entry);
  if (entry.kind === "local") return `local ${posix.join(source, ".").replace(/\/$/, "")}`;
  return `${entry.kind} ${source.replace(/\.git$/, "")} ${str(entry.written.get("subdirectory") ?? "")}`;
}

export function titleOf(entry: Entry): string {
  return withoutCredentials(writtenSource(entry));
}

export function entryError(entry: Entry, problem: string): UserError {
  return new UserError(`The package \`${titleOf(entry)}\` ${problem}.`, entry.location);
}

/** The project names that the package probably has, going by its entry alone. */
export function likelyNames(entry: Entry): string[] {
  const last = posix.basename(field(entry, "subdirectory") ?? entry.source, ".git").replaceAll("-", "_");
  return [field(entry, "name") ?? last, last.replace(/^dbt_/, "")];
}

export function projectName(files: Files, directory: string, { render }: Settings): string {
  const file = posix.join(directory, PROJECT_FILE);
  // Some packages have thousands of lines here, which are parsed later anyway.
  const plainName = /^name: *(["']?)(\w+)\1 *$/m.exec(files.text(PROJECT_FILE))?.[2];
  const name = plainName ?? render(str(readMapping(files, PROJECT_FILE, file).get("name") ?? ""), false);
  if (/^[\p{L}\p{N}_]+$/u.test(name)) return name;
  throw new UserError("A package needs a `name` of letters, digits and _.", { file });
}
