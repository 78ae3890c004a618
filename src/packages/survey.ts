import { posix } from "node:path";
import type { Files } from "../files/index.ts";
import { type Entry, field, identityOf, likelyNames, rangeOf } from "./entries.ts";
import type { Lock } from "./lock.ts";
import { declarations, entriesIn, installedPackages, localPackage, RECEIPT_FILE } from "./project-files.ts";
import type { FoundPackage, Settings } from "./types.ts";

export interface Survey {
  /** The local packages and all that are installed, listed or not. */
  readonly packages: readonly FoundPackage[];
  /** Entries, of the project or of those packages, for which there is none. */
  readonly absent: readonly Entry[];
  /** Whether some entry is served by an installed copy. */
  readonly usesInstalled: boolean;
}

export function findInstalled(entry: Entry, installed: readonly FoundPackage[], lock: Lock): FoundPackage | undefined {
  const pin = lock.pins.get(identityOf(entry));
  const version = pin?.version ?? field(entry, "revision") ?? (rangeOf(entry).join(", ") || undefined);
  for (const name of pin?.name ? [pin.name] : likelyNames(entry)) {
    const found = installed.find(
      (candidate) => candidate.name === name || posix.basename(candidate.directory) === name,
    );
    if (found) return { ...found, version };
  }
  return undefined;
}

/** What can be had without the network or the cache. */
export function survey(files: Files, listed: readonly Entry[], lock: Lock, settings: Settings): Survey {
  const installed = installedPackages(files, settings);
  const found = new Map<string, FoundPackage>();
  const unmatched: Entry[] = [];
  const seen = new Set<string>();
  let usesInstalled = false;
  const queue = [...listed];
  for (const entry of queue) {
    if (seen.has(identityOf(entry))) continue;
    seen.add(identityOf(entry));
    const local = entry.kind === "local" ? localPackage(files, entry, settings) : undefined;
    const match = local ?? findInstalled(entry, installed, lock);
    if (!match) unmatched.push(entry);
    if (!match || found.has(match.name)) continue;
    usesInstalled ||= !local;
    found.set(match.name, match);
    queue.push(...entriesIn(files, match.directory, settings));
  }
  // A package's name need not show in its URL. Like dbt, then go by the number of folders.
  const spare = installed.filter(({ name }) => !found.has(name));
  const isVague = (entry: Entry): boolean => entry.kind !== "package" || settings.mode === "as-is";
  const excused = unmatched.filter((entry) => isVague(entry) && !isDbtUtils(entry)).slice(0, spare.length);
  const absent = unmatched.filter((entry) => !excused.includes(entry));
  return { packages: [...found.values(), ...spare], absent, usesInstalled: usesInstalled || spare.length > 0 };
}

export function isDbtUtils(entry: Entry): boolean {
  return entry.kind !== "local" && likelyNames(entry)[0] === "dbt_utils";
}

/** An installed package does not tell its version, so it is taken on trust unless the package files are known to have changed. */
export function mayBeOutdated(files: Files, { installPath, base, head }: Settings): boolean {
  const receipt = posix.join(installPath, RECEIPT_FILE);
  if (files.has(receipt)) return files.text(receipt) !== declarations(files);
  const other = head ?? base;
  return typeof other === "object" && other !== files && declarations(other) !== declarations(files);
}
