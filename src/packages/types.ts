import type { Files } from "../files/index.ts";

export interface PackageSettings {
  /**
   * `as-is` reads what is installed and fetches nothing. `auto` does so if that satisfies the package files, and
   * else uses the cache. `install` fills the install path and writes the lock file; it needs a work tree.
   */
  readonly mode: "as-is" | "auto" | "install";
  readonly installPath?: string | undefined;
  /** Renders a value that holds Jinja. It may hand out secrets only if `entryUnchangedOnBase`. */
  readonly render: (text: string, entryUnchangedOnBase: boolean) => string;
  /** Whether the pull request changes such a value through `.env` or `vars.yml`, which counts as editing its entry. */
  readonly rendersOtherwiseOnBase?: (text: string) => boolean;
  /** Without a base every entry counts as unchanged. `unknown` is for a pull request whose base could not be had. */
  readonly base?: Files | "unknown" | undefined;
  /** Given when the base's own packages are resolved, since what is installed belongs to the head. */
  readonly head?: Files | undefined;
  readonly hubUrl?: string | undefined;
  readonly cacheDirectory?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface FoundPackage {
  readonly name: string;
  /** Rooted at the package. */
  readonly files: Files;
  /** For messages, relative to the project. */
  readonly directory: string;
  /** The version or commit; for a package that was found installed, what the package files ask for. */
  readonly version?: string | undefined;
}

export interface ResolvedPackages {
  readonly packages: readonly FoundPackage[];
  /** The packages that could not be had and that stand-ins replace. */
  readonly missing: readonly { readonly name: string; readonly reason: string }[];
  readonly notices: readonly string[];
}

export type Settings = PackageSettings & { readonly installPath: string };

/** A package cannot be fetched just now. The message is a clause without a full stop, and holds no secret. */
export class Unavailable extends Error {}
