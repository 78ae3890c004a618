import { UserError } from "../errors.ts";
import type { Files } from "../files/types.ts";

export type ReadEnv = (name: string) => string | undefined;

/** A line as python-dotenv, and so dbt, reads it. Node's parsers differ: they cut `COLOR=#fff` at the `#`. */
const ASSIGNMENT = /^[ \t]*(?:export[ \t]+)?'?([^=#\s']+)'?[ \t]*=[ \t]*(?:'((?:\\'|[^'])*)'|"((?:\\"|[^"])*)"|(.*))/gm;
const REFERENCE = /\$\{([^}:]*)(?::-([^}]*))?\}/g;
const ESCAPES: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
/** A few lines that each repeat the one before would otherwise fill the memory. */
const LONGEST_VALUE = 2 ** 20;

function assignmentsIn(text: string): [name: string, value: string][] {
  return [...text.matchAll(ASSIGNMENT)].map(([, name = "", single, double, bare = ""]) => {
    if (single !== undefined) return [name, single.replace(/\\([\\'])/g, "$1")];
    if (double !== undefined)
      return [name, double.replace(/\\([\\'"abfnrtv])/g, (_, letter: string) => ESCAPES[letter] ?? letter)];
    return [name, bare.replace(/\s#.*/, "").trimEnd()];
  });
}

/** As in dbt, the nearest `.env` in the project's folder or above it. The search ends at the repository's root. */
function findDotenv(files: Files, depth: number): string | undefined {
  try {
    return Array.from({ length: depth + 1 }, (_, up) => `${"../".repeat(up)}.env`).find((path) => files.has(path));
  } catch (error) {
    // A developer's link to a file outside the repository is not followed.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** One version's `.env`. Only `env_var()` reads it, so it can set nothing of dbt-gate's own. */
export class Dotenv {
  /** The same in two versions when the file has not changed. */
  readonly origin: string | undefined;
  private readonly path: string | undefined;
  private parsed: [string, string][] | undefined;

  /** `directory` is the project's path in its repository. */
  constructor(
    private readonly files: Files,
    directory: string,
  ) {
    this.path = findDotenv(files, directory.split("/").filter(Boolean).length);
    this.origin = this.path && files.origin(this.path);
  }

  /** Read on first use, as the file may be an application's, and not even be text. */
  private get assignments(): [string, string][] {
    this.parsed ??= this.path === undefined ? [] : assignmentsIn(this.files.text(this.path));
    return this.parsed;
  }

  /** The variables that can have another value in `other`, whether or not the environment sets those that they quote. */
  differencesFrom(other: Dotenv): string[] {
    if (this.origin === other.origin) return [];
    const names = new Set([...this.assignments, ...other.assignments].map(([name]) => name));
    return [...names].filter((name) => {
      const environments: ReadEnv[] = [() => undefined, (quoted) => (quoted === name ? undefined : `\0${quoted}\0`)];
      return environments.some((environment) => this.read(name, environment) !== other.read(name, environment));
    });
  }

  /** The environment wins over the file. `${OTHER}` goes through `environment` too, which keeps its secrets. */
  read(name: string, environment: ReadEnv): string | undefined {
    const expanded = new Map<number, string>();
    const lookUp = (wanted: string, before: number): string | undefined => {
      const given = environment(wanted);
      if (given !== undefined) return given;
      const index = this.assignments.findLastIndex(([other], at) => at < before && other === wanted);
      const written = this.assignments[index]?.[1];
      if (written === undefined) return undefined;
      const value =
        expanded.get(index) ??
        written.replace(REFERENCE, (_, other: string, fallback = "") => lookUp(other, index) ?? fallback);
      if (value.length > LONGEST_VALUE)
        throw new UserError(`\`${wanted}\` in ${this.path} grows to more than a megabyte. Shorten it.`);
      expanded.set(index, value);
      return value;
    };
    return lookUp(name, Number.POSITIVE_INFINITY);
  }
}
