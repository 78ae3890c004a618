import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { DBT_VERSION } from "../compile/invocation.ts";
import { toList, truthy } from "../jinja/index.ts";
import { parseJson } from "../jinja/modules/index.ts";
import { download } from "./download.ts";
import { type Entry, entryError, rangeOf } from "./entries.ts";
import { archivedFiles, askOrRecall, type Fetched, type Request, type Surroundings, unpackInto } from "./fetching.ts";
import { Unavailable } from "./types.ts";
import { type Bound, newest, parseBound, satisfies } from "./versions.ts";

const DEFAULT_HUB = "https://hub.getdbt.com";
const DEPENDENCIES_FILE = "dependencies.json";

function listingSchema() {
  const release = z.object({
    packages: z.nullish(z.array(z.unknown())),
    require_dbt_version: z.nullish(z.union([z.string(), z.array(z.string())])),
    downloads: z.object({ tarball: z.string() }),
  });
  return z.object({
    redirectnamespace: z.nullish(z.string()),
    redirectname: z.nullish(z.string()),
    versions: z.record(z.string(), release),
  });
}

type Listing = z.infer<ReturnType<typeof listingSchema>>;

async function fetchListing(url: string, name: string, { settings, notice }: Surroundings): Promise<Listing> {
  const body = await download(url, "the package hub", settings.signal);
  let listing: Listing;
  try {
    listing = listingSchema().parse(JSON.parse(body.toString()));
  } catch {
    throw new Unavailable("the package hub's answer is not a list of versions");
  }
  const [owner, own] = name.split("/");
  const moved = `${listing.redirectnamespace || owner}/${listing.redirectname || own}`;
  if (moved !== name) notice(`The package \`${name}\` has moved to \`${moved}\`, where its newer versions are.`);
  return listing;
}

function boundsOf(entry: Entry): Bound[] {
  return rangeOf(entry).map((text) => {
    const bound = parseBound(text);
    if (bound) return bound;
    throw entryError(
      entry,
      `has the version \`${text}\`. Write \`1.2.3\`, or a list such as \`[">=1.2.0", "<2.0.0"]\``,
    );
  });
}

function choose({ versions }: Listing, entries: Request["entries"]): string {
  const dbt = parseBound(DBT_VERSION);
  const usable = Object.keys(versions).filter((version) => {
    const required = [versions[version]?.require_dbt_version ?? []].flat().flatMap((text) => text.split(","));
    return (
      dbt &&
      satisfies(
        dbt,
        required.flatMap((text) => parseBound(text.trim()) ?? []),
      )
    );
  });
  const [first] = entries;
  const [bounds, takesPrereleases] = [
    entries.flatMap(boundsOf),
    truthy(first.fields.get("install_prerelease") ?? false),
  ];
  // A team on another dbt may ask for a release that supports only that one.
  const chosen = newest(usable, bounds, takesPrereleases) ?? newest(Object.keys(versions), bounds, takesPrereleases);
  if (chosen) return chosen;
  const asked = entries.map((entry) => `\`${rangeOf(entry).join(", ")}\` in ${entry.location.file}`).join(" and ");
  const latest = newest(usable, [], false) ?? "none";
  throw entryError(first, `has no version that fits ${asked}. The newest is ${latest}`);
}

export async function fetchFromHub({ entries, pinned }: Request, surroundings: Surroundings): Promise<Fetched> {
  const { cache, settings } = surroundings;
  const [entry] = entries;
  const url = `${(settings.hubUrl || DEFAULT_HUB).replace(/\/$/, "")}/api/v1/${entry.source}.json`;
  let pending: Promise<Listing> | undefined;
  const listing = (): Promise<Listing> => {
    pending ??= fetchListing(url, entry.source, surroundings);
    return pending;
  };
  const bounds = entries.flatMap(boundsOf);
  const exact = bounds.find((bound) => bound.operator === "=" && satisfies(bound, bounds))?.version;
  const question = `${url} ${entries.map(({ fields }) => fields.toRepr()).sort()}`;
  const known = pinned ?? (exact && cache.find(`${url} ${exact}`) ? exact : undefined);
  const version =
    known ?? (await askOrRecall(question, entry, surroundings, async () => choose(await listing(), entries)));

  const key = `${url} ${version}`;
  const fill = async (draft: string): Promise<string> => {
    const release = new Map(Object.entries((await listing()).versions)).get(version);
    if (!release)
      throw entryError(entry, `has no version ${version}. Delete package-lock.yml and run \`dbt-gate deps\``);
    unpackInto(draft, await download(release.downloads.tarball, "the server of its archive", settings.signal));
    writeFileSync(join(draft, DEPENDENCIES_FILE), JSON.stringify(release.packages ?? []));
    return key;
  };
  const cached = cache.find(key) ?? (await cache.add(fill));
  const dependencies = toList(parseJson(readFileSync(join(cached, DEPENDENCIES_FILE), "utf8")));
  return { files: archivedFiles(cached), version, dependencies };
}
