import { dirname, isAbsolute, join, parse, posix, resolve, sep } from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { isLfsPointer } from "./lfs.ts";
import { childOf, hasGitFolder, isInside } from "./paths.ts";
import type { Kind, Store } from "./store.ts";
import type { WorkTree } from "./types.ts";

type Bounds = Pick<WorkTree, "root" | "directory" | "inRepository">;

/** Where a path ends once its links are followed. */
interface Place {
  readonly path: string;
  readonly kind: Exclude<Kind, "link"> | undefined;
  readonly linked: boolean;
}

const MAX_LINKS = 40;
const SEPARATORS = sep === "/" ? "/" : /[\\/]/;

/** `Files` over a store. Links are followed here, so that in the base they lead to the base's files. */
export class Tree implements WorkTree {
  readonly root: string;
  readonly directory: string;
  readonly inRepository: boolean;
  readonly store: Store;
  private readonly project: string;
  private readonly knownFolders = new Set<string>();
  private readonly knownFiles = new Map<string, string>();

  constructor(bounds: Bounds, store: Store) {
    this.root = bounds.root;
    this.directory = bounds.directory;
    this.inRepository = bounds.inRepository;
    this.store = store;
    this.project = join(bounds.root, bounds.directory);
  }

  list(directory: string): readonly string[] {
    const files: string[] = [];
    const visit = (folder: string, prefix: string): void => {
      for (const [name, kind] of this.store.entries(folder)) {
        if (hasGitFolder(name)) continue;
        if (kind === "folder") visit(childOf(folder, name), `${prefix}${name}/`);
        else if (kind === "file" || this.follow(folder, name).kind === "file") files.push(prefix + name);
        if (kind === "file") this.knownFiles.set(prefix + name, childOf(folder, name));
      }
    };
    const { path, kind } = this.find(directory);
    const prefix = posix.join(".", directory, "/");
    if (kind === "folder") reading(directory, () => visit(path, prefix === "./" ? "" : prefix));
    return files.sort();
  }

  folders(directory: string): readonly string[] {
    const { path, kind } = this.find(directory);
    if (kind !== "folder") return [];
    const isFolder = ([name, entryKind]: [string, Kind]): boolean =>
      !hasGitFolder(name) && (entryKind === "link" ? this.follow(path, name).kind : entryKind) === "folder";
    return reading(directory, () => [...this.store.entries(path)].filter(isFolder))
      .map(([name]) => name)
      .sort();
  }

  has(path: string): boolean {
    return this.knownFiles.has(path) || this.find(path).kind === "file";
  }

  text(path: string): string {
    const text = reading(path, () => this.store.text(this.file(path), path));
    if (isLfsPointer(text)) throw notFetched(path);
    return text;
  }

  async *stream(path: string): AsyncIterable<Uint8Array> {
    try {
      let isFirst = true;
      for await (const chunk of this.store.stream(this.file(path))) {
        if (isFirst && isLfsPointer(chunk)) throw notFetched(path);
        isFirst = false;
        yield chunk;
      }
    } catch (error) {
      throw unreadable(path, error);
    }
  }

  size(path: string): number {
    return reading(path, () => this.store.size(this.file(path)));
  }

  origin(path: string): string {
    return this.store.origin(this.knownFiles.get(path) ?? this.find(path).path);
  }

  private file(path: string): string {
    const known = this.knownFiles.get(path);
    if (known !== undefined) return known;
    const place = this.find(path);
    if (place.kind === "folder") throw new UserError("This is a folder, not a file.", { file: path });
    if (place.kind === undefined) throw new UserError("The file does not exist.", { file: path });
    return place.path;
  }

  private find(path: string): Place {
    const absolute = resolve(this.project, path);
    const start = isInside(this.root, absolute) ? this.root : parse(absolute).root;
    const place = reading(path, () => this.follow(start, absolute.slice(start.length)));
    const inside = isInside(this.root, place.path);
    if (hasGitFolder(inside ? place.path.slice(this.root.length) : place.path)) {
      throw new UserError("The path leads into .git, which a project may not read.", { file: path });
    }
    // Without a repository, what the user names is trusted, but a link may only lead into a dbt project.
    if (inside || (!this.inRepository && (start !== this.root || this.isInProject(place.path)))) return place;
    const subject = place.linked ? "A link on this path" : "The path";
    const bound = this.inRepository ? "repository" : "project";
    throw new UserError(`${subject} leads outside the ${bound}. Keep the files inside it.`, { file: path });
  }

  private isInProject(path: string): boolean {
    for (let folder = path; folder !== dirname(folder); folder = dirname(folder)) {
      const { root } = parse(folder);
      if (this.follow(root, childOf(folder, "dbt_project.yml").slice(root.length)).kind === "file") return true;
    }
    return false;
  }

  private follow(folder: string, route: string): Place {
    const steps = route.split(SEPARATORS).reverse();
    let path = folder;
    let kind: Kind | undefined = "folder";
    let links = 0;
    for (let step = steps.pop(); step !== undefined; step = steps.pop()) {
      if (step === "" || step === ".") continue;
      if (kind !== "folder") return { path: join(path, step, ...steps.reverse()), kind: undefined, linked: links > 0 };
      path = step === ".." ? dirname(path) : childOf(path, step);
      kind = this.knownFolders.has(path) ? "folder" : this.store.kind(path);
      if (kind === "folder") this.knownFolders.add(path);
      if (kind !== "link") continue;
      if (++links > MAX_LINKS) break;
      const target = this.store.target(path);
      const { root } = parse(target);
      steps.push(...target.slice(root.length).split(SEPARATORS).reverse());
      path = isAbsolute(target) ? resolve(path, root) : dirname(path);
      kind = "folder";
    }
    return { path, kind: kind === "link" ? undefined : kind, linked: links > 0 };
  }
}

function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw unreadable(path, error);
  }
}

function notFetched(file: string): UserError {
  const advice = "Set `lfs: true` on the checkout step, or run `git lfs pull`.";
  return new UserError(`The file is only a pointer to Git LFS. ${advice}`, { file });
}

function unreadable(file: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(`The path cannot be read: ${messageOf(error)}`, { file }, { cause: error });
}
