import { join } from "node:path";
import { type Files, openFolder } from "../files/index.ts";
import type { Value } from "../jinja/index.ts";
import { topFolder, unpack } from "./archive.ts";
import { type Cache, digest } from "./cache.ts";
import { download } from "./download.ts";
import { type Entry, titleOf } from "./entries.ts";
import { type Settings, Unavailable } from "./types.ts";

/** All the entries that ask for one package. */
export interface Request {
  readonly entries: readonly [Entry, ...Entry[]];
  /** The version or commit in a lock file that is not stale. */
  readonly pinned: string | undefined;
}

export interface Fetched {
  readonly files: Files;
  readonly version: string;
  /** The packages that it needs, where its source lists them apart from its files. */
  readonly dependencies?: readonly Value[];
}

export interface Surroundings {
  readonly project: Files;
  readonly settings: Settings;
  readonly cache: Cache;
  notice(text: string): void;
}

const CONTENT_FOLDER = "content";

export function archivedFiles(cached: string): Files {
  const content = join(cached, CONTENT_FOLDER);
  return openFolder(join(content, topFolder(content)));
}

export function unpackInto(draft: string, archive: Buffer): void {
  unpack(archive, join(draft, CONTENT_FOLDER));
  // Throws for an archive of the wrong shape, which must not get into the cache.
  archivedFiles(draft);
}

/** Asks a server which version to take. When it is down, a run goes on with the last answer. */
export async function askOrRecall(
  question: string,
  entry: Entry,
  { cache, settings, notice }: Surroundings,
  ask: () => Promise<string>,
): Promise<string> {
  try {
    const answer = await ask();
    cache.remember(question, answer);
    return answer;
  } catch (error) {
    const earlier = settings.mode === "auto" && cache.recall(question);
    if (!(error instanceof Unavailable) || !earlier) throw error;
    notice(`The package \`${titleOf(entry)}\` is used as it was last fetched (${earlier}), as ${error.message}.`);
    return earlier;
  }
}

/** The lock file pins only a tarball's URL, so it is fetched again by `deps` alone. */
export async function fetchTarball({ entries: [entry] }: Request, { cache, settings }: Surroundings): Promise<Fetched> {
  const question = `tarball ${entry.source}`;
  let version = settings.mode === "auto" ? cache.recall(question) : undefined;
  let cached = version && cache.find(`archive ${version}`);
  if (!version || !cached) {
    const archive = await download(entry.source, "its server", settings.signal);
    version = digest(archive);
    const key = `archive ${version}`;
    cached =
      cache.find(key) ??
      (await cache.add(async (draft) => {
        unpackInto(draft, archive);
        return key;
      }));
    cache.remember(question, version);
  }
  return { files: archivedFiles(cached), version };
}
