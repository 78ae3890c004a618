/**
 * The files of one version of a repository. Paths are relative to the dbt project, with forward slashes. They may
 * start with `../`, but one that leads outside the repository, by itself or by a link, is a `UserError`.
 */
export interface Files {
  /** Every file below `directory`, sorted; none when it does not exist. As in dbt, linked folders below it are skipped. */
  list(directory: string): readonly string[];
  /** The names of the folders directly in `directory`, sorted. */
  folders(directory: string): readonly string[];
  /** Whether there is a file, not a folder, at `path`. */
  has(path: string): boolean;
  /** UTF-8 text without a BOM. Equal files of two versions give the very same string. */
  text(path: string): string;
  /** The bytes, for files that may be too large to hold. */
  stream(path: string): AsyncIterable<Uint8Array>;
  size(path: string): number;
  /** Where the bytes come from, with links followed. A file whose origin is the same in two versions has not changed. */
  origin(path: string): string;
}

/** The files on disk. */
export interface WorkTree extends Files {
  /** The absolute path of the repository, or of the project when it is in none. */
  readonly root: string;
  /** The project's path from `root`, with forward slashes; empty when they are the same. */
  readonly directory: string;
  readonly inRepository: boolean;
}

/** How to find the base. A `branch` is on the remote, as a bare name or a full ref. */
export type BaseRequest =
  /** Where HEAD left `ref`. */
  | { readonly kind: "merge-base"; readonly ref: string }
  /** The first parent of a pull request's merge commit; if another commit is checked out, where that left `branch`. */
  | { readonly kind: "merge-parent"; readonly mergeSha: string; readonly fallbackSha: string; readonly branch: string }
  /** The newest commit of `branch` that HEAD is built on. */
  | { readonly kind: "branch-tip"; readonly branch: string; readonly fallbackSha?: string }
  | { readonly kind: "commit"; readonly sha: string };

/** The commit that a change is compared with. */
export interface Base {
  readonly commit: string;
  /** Seen from the base's own folder of the project, which the change may have moved. */
  readonly files: Files;
  /** Changed files and submodules that are not checked out. Neither side has them. */
  readonly leftOut: readonly string[];
  /** Paths that were added, edited or deleted since, uncommitted work included. Links are not followed. */
  readonly changed: ReadonlySet<string>;
}
