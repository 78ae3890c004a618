import { rmSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { Git, GitError, isCommitId, openFolder, unlessGitFails } from "../files/index.ts";
import { type Entry, entryError, field, titleOf, writtenSource } from "./entries.ts";
import { askOrRecall, type Fetched, type Request, type Surroundings } from "./fetching.ts";
import { Unavailable } from "./types.ts";

const MOVING_REVISIONS = ["HEAD", "main", "master"];
const REMOTE = /^(?:(?:https?|ssh|git):\/\/|[\w.-]+@[\w.-]+:|[\w-]+(?:\.[\w-]+)+:(?!:))/;

function revisionOf(entries: Request["entries"]): string {
  const [revision = "HEAD", other] = new Set(entries.flatMap((entry) => field(entry, "revision") ?? []));
  if (other) throw entryError(entries[0], `is asked for at both \`${revision}\` and \`${other}\`. Use one revision`);
  if (/^\w[\w./@+-]*$/.test(revision)) return revision;
  throw entryError(entries[0], `has the revision \`${revision}\`, which is no branch, tag or commit`);
}

const AZURE = (name: string): string => `git@ssh.dev.azure.com:v3/${name}`;
const PROVIDERS = new Map([
  ["github", (name: string) => `git@github.com:${name}.git`],
  ["gitlab", (name: string) => `git@gitlab.com:${name}.git`],
  ["ado", AZURE],
  ["azure_devops", AZURE],
]);

/** Outside dbt's platform a `private` package is fetched over SSH. */
function privateUrl(entry: Entry): string {
  const urlFor = PROVIDERS.get(field(entry, "provider") ?? "github");
  if (!urlFor) throw entryError(entry, `needs a \`provider\` that is one of ${[...PROVIDERS.keys()].join(", ")}`);
  if (/^\w[\w.-]*(\/\w[\w. -]*)+$/.test(entry.source)) return urlFor(entry.source);
  throw entryError(entry, "is not the name of a repository. Write it as `owner/name`");
}

function urlOf(entry: Entry, { project }: Surroundings): string {
  const { kind, source, isTrusted } = entry;
  if (kind === "private") return privateUrl(entry);
  if (source.startsWith("-") || source.includes("::")) throw entryError(entry, "is not the URL of a git repository");
  if (REMOTE.test(source)) return source;
  if (isTrusted) return source.startsWith("file://") ? source : resolve(project.origin("."), source);
  throw entryError(entry, "is a repository on this machine, which a pull request may not add. Use `local` or a URL");
}

/** Leaves the files of `revision` in the empty folder of `git`, and returns its commit. */
async function checkOut(git: Git, url: string, revision: string): Promise<string> {
  await git.run(["init", "--quiet", "--template="]);
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
  const shallow = git.run([...fetch, "--depth=1", "--", url, revision]);
  // Servers send no commit by a short id, and some none by any id.
  const isFetched = /^[0-9a-f]{4,}$/i.test(revision) ? await unlessGitFails(shallow) : await shallow;
  if (isFetched === undefined)
    await git.run([...fetch, "--", url, "+refs/heads/*:refs/all/heads/*", "+refs/tags/*:refs/all/tags/*"]);
  await git.run([
    "checkout",
    "--quiet",
    "--detach",
    isFetched === undefined ? `${revision}^{commit}` : "FETCH_HEAD",
    "--",
  ]);
  const commit = (await git.run(["rev-parse", "HEAD"])).trim();
  rmSync(join(git.root, ".git"), { recursive: true, maxRetries: 3 });
  return commit;
}

export async function fetchFromGit({ entries, pinned }: Request, surroundings: Surroundings): Promise<Fetched> {
  const { cache, settings, notice } = surroundings;
  const [entry] = entries;
  const url = urlOf(entry, surroundings);
  const revision = revisionOf(entries);
  const subdirectory = posix.normalize(field(entry, "subdirectory")?.replaceAll("\\", "/") ?? ".");
  if (/^(\.\.(\/|$)|\/)/.test(subdirectory)) throw entryError(entry, "has a `subdirectory` outside its repository");
  const mayWarn = entries.every(({ fields }) => fields.get("warn-unpinned") !== false);
  if (mayWarn && !pinned && MOVING_REVISIONS.includes(revision)) {
    notice(
      `The package \`${titleOf(entry)}\` follows ${revision}, so it can change at any time. Set its \`revision\` to a tag.`,
    );
  }

  const keyOf = (commit: string): string => `git ${url} ${commit}`;
  const fetchCommit = async (wanted: string): Promise<{ commit: string; folder: string }> => {
    let commit = wanted;
    const folder = await cache.add(async (draft) => {
      const git = new Git(draft, { signal: settings.signal, env: { GIT_ALLOW_PROTOCOL: "https:http:ssh:git:file" } });
      commit = await checkOut(git, url, wanted).catch((error) => rethrow(error, entry));
      return keyOf(commit);
    });
    return { commit, folder };
  };
  const version =
    [pinned, revision].find(isCommitId) ??
    (await askOrRecall(
      `git ${url} ${revision}`,
      entry,
      surroundings,
      async () => (await fetchCommit(revision)).commit,
    ));
  return {
    files: openFolder(cache.find(keyOf(version)) ?? (await fetchCommit(version)).folder, subdirectory),
    version,
  };
}

function rethrow(error: unknown, entry: Entry): never {
  if (!(error instanceof GitError)) throw error;
  // Git may quote any part of a URL, and a rendered one may hold a secret.
  const isLiteral = entry.source === writtenSource(entry);
  throw new Unavailable(
    `git could not fetch it${isLiteral ? ` (${error.message})` : "; check its URL, token and revision"}`,
  );
}
