import { posix } from "node:path";
import type { Files } from "../files/index.ts";
import { Cache } from "./cache.ts";
import {
  type Entry,
  entryError,
  identityOf,
  likelyNames,
  PROJECT_FILE,
  projectName,
  readEntries,
  readListing,
  titleOf,
} from "./entries.ts";
import { fetchTarball, type Request, type Surroundings } from "./fetching.ts";
import { fetchFromGit } from "./git-source.ts";
import { fetchFromHub } from "./hub.ts";
import { isLockFor, type Lock } from "./lock.ts";
import { entriesIn, installedPackages, localPackage, lockText } from "./project-files.ts";
import { findInstalled, isDbtUtils } from "./survey.ts";
import { type FoundPackage, type ResolvedPackages, type Settings, Unavailable } from "./types.ts";

const MAX_PACKAGES = 200;
const FETCHERS = { package: fetchFromHub, git: fetchFromGit, private: fetchFromGit, tarball: fetchTarball };

export interface Resolution extends ResolvedPackages {
  /** Each with the first entry that asked for it. */
  readonly packages: readonly (FoundPackage & { readonly entry: Entry })[];
}

interface Obtained {
  readonly found: FoundPackage;
  readonly needs: readonly Entry[];
}

/** As in dbt: level by level, the newest version that fits all that is known so far, with no going back. */
export async function resolve(
  files: Files,
  listed: readonly Entry[],
  lock: Lock,
  settings: Settings,
): Promise<Resolution> {
  const resolver = new Resolver(files, lock, isLockFor(lock, listed), settings);
  const wanted = new Map<string, Request["entries"]>();
  const chosen = new Map<string, Resolution["packages"][number]>();
  const seen = new Set<string>();
  for (let level = listed; level.length > 0; ) {
    const touched = new Map<string, Request["entries"]>();
    for (const entry of level) {
      const identity = identityOf(entry);
      const demand = `${entry.location.file} ${entry.written.toRepr()}`;
      if (seen.has(demand)) continue;
      seen.add(demand);
      const earlier = wanted.get(identity);
      const entries: Request["entries"] = earlier ? [...earlier, entry] : [entry];
      touched.set(identity, entries);
      if (wanted.set(identity, entries).size > MAX_PACKAGES || entries.length > MAX_PACKAGES) {
        throw entryError(entry, `is past the limit of ${MAX_PACKAGES} packages`);
      }
    }
    const attempts = [...touched.values()].map(async (entries) => ({
      entry: entries[0],
      ...(await resolver.obtain(entries)),
    }));
    // All must end before a failure is thrown, so that none leaves a draft in the cache.
    await Promise.allSettled(attempts);
    const results = await Promise.all(attempts);
    for (const { entry, found } of results) chosen.set(identityOf(entry), { ...found, entry });
    level = results.flatMap(({ needs }) => needs);
  }
  const packages = [...chosen.values()];
  checkNames(packages);
  return { packages, missing: resolver.missing.slice(0, 1), notices: [...resolver.notices].sort() };
}

function checkNames(packages: Resolution["packages"]): void {
  for (const [index, { name, entry }] of packages.entries()) {
    const rival = packages.slice(0, index).find((other) => other.name === name);
    if (rival) throw entryError(entry, `is named \`${name}\`, and so is \`${titleOf(rival.entry)}\`. Keep one of them`);
  }
}

class Resolver implements Surroundings {
  readonly cache: Cache;
  readonly notices = new Set<string>();
  readonly missing: ResolvedPackages["missing"][number][] = [];

  constructor(
    readonly project: Files,
    private readonly lock: Lock,
    private readonly isLockFresh: boolean,
    readonly settings: Settings,
  ) {
    this.cache = new Cache(settings.cacheDirectory);
    if (isLockFresh || lock.pins.size === 0 || settings.mode === "install") return;
    this.notice(
      "package-lock.yml does not match the listed packages, so it was ignored. Run `dbt-gate deps` and commit it.",
    );
  }

  readonly notice = (text: string): void => {
    this.notices.add(text);
  };

  async obtain(entries: Request["entries"]): Promise<Obtained> {
    const [entry] = entries;
    const { project, settings } = this;
    try {
      if (entry.kind !== "local") return await this.fetch(entries, FETCHERS[entry.kind]);
      const found = localPackage(project, entry, settings);
      if (!found) throw entryError(entry, `has no ${PROJECT_FILE}. The path starts at the root project`);
      return { found, needs: entriesIn(project, found.directory, settings) };
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      const substitute = settings.mode === "auto" && (await this.substitute(entry, error.message));
      if (!substitute) throw entryError(entry, `could not be fetched: ${error.message}`);
      return substitute;
    }
  }

  private async fetch(entries: Request["entries"], fetcher: typeof fetchFromHub): Promise<Obtained> {
    const { project, settings } = this;
    const [entry] = entries;
    const pinned = this.isLockFresh ? this.lock.pins.get(identityOf(entry))?.version : undefined;
    const { files, version, dependencies } = await fetcher({ entries, pinned }, this);
    if (!files.has(PROJECT_FILE)) throw entryError(entry, `has no ${PROJECT_FILE}`);
    const name = projectName(files, posix.join(settings.installPath, likelyNames(entry)[0] ?? ""), settings);
    const directory = posix.join(settings.installPath, name);
    const listing = dependencies
      ? { file: posix.join(directory, "packages.yml"), items: dependencies }
      : readListing(files, directory);
    // A pull request that chooses the commit, by an entry or by the lock file, also chooses what that lists.
    const { base } = settings;
    const isTrusted =
      entries.every((one) => one.isTrusted) && (typeof base !== "object" || lockText(base) === lockText(project));
    return { found: { name, files, directory, version }, needs: readEntries(listing, settings, () => isTrusted) };
  }

  private async substitute(entry: Entry, reason: string): Promise<Obtained | undefined> {
    const { project, settings } = this;
    const installed = findInstalled(entry, installedPackages(project, settings), this.lock);
    if (installed) {
      this.notice(
        `The package \`${titleOf(entry)}\` is used as it is in ${installed.directory}, which may be another version, as ${reason}.`,
      );
      return { found: installed, needs: entriesIn(project, installed.directory, settings) };
    }
    if (!isDbtUtils(entry)) return undefined;
    const { found, missing, notice } = (await import("./stand-ins/index.ts")).standIns(reason, settings.installPath);
    this.missing.push(missing);
    this.notice(notice);
    return { found, needs: [] };
  }
}
