import { posix } from "node:path";
import type { Files } from "../files/index.ts";
import { entryError } from "./entries.ts";
import { readLock } from "./lock.ts";
import { entriesIn } from "./project-files.ts";
import { isDbtUtils, mayBeOutdated, survey } from "./survey.ts";
import type { PackageSettings, ResolvedPackages, Settings } from "./types.ts";

export type { FoundPackage, PackageSettings, ResolvedPackages } from "./types.ts";

/** The packages of a project, with those that they need. All that fetching takes is loaded only when it is needed. */
export async function resolvePackages(files: Files, given: PackageSettings): Promise<ResolvedPackages> {
  const installPath = posix.normalize((given.installPath ?? "dbt_packages").replaceAll("\\", "/"));
  // The base's own entries have all been merged, so none is new.
  const settings: Settings = { ...given, installPath, base: given.head ? undefined : given.base };
  const listed = entriesIn(files, ".", settings);
  const lock = readLock(files);
  if (settings.mode === "install") return (await import("./install.ts")).install(files, listed, lock, settings);

  const { packages, absent, usesInstalled } = survey(files, listed, lock, settings);
  if (settings.mode === "auto" && (absent.length > 0 || (usesInstalled && mayBeOutdated(files, settings)))) {
    return (await import("./resolver.ts")).resolve(files, listed, lock, settings);
  }
  // dbt asks only for the project's own entries: a package may list one that it needs on another warehouse.
  const lacking = absent.find((entry) => listed.includes(entry) && !isDbtUtils(entry));
  if (lacking) throw entryError(lacking, `is not in ${installPath}. Run \`dbt-gate deps\`, or turn \`no-deps\` off`);
  if (!absent.some(isDbtUtils)) return { packages, missing: [], notices: [] };
  const { standIns } = await import("./stand-ins/index.ts");
  const { found, missing, notice } = standIns(`it is not in ${installPath}`, installPath);
  return { packages: [...packages, found], missing: [missing], notices: [notice] };
}
