/**
 * The files of one version of a repository. Paths are relative to the dbt project, with forward slashes. They may
 * start with `../`, but one that leads outside the repository, by itself or by a link, is a `UserError`.
 */
export interface Files {
  /** Every file below `directory`, sorted; none when it does not exist. */
  list(directory: string): readonly string[];
  /** The names of the folders directly in `directory`, sorted. */
  folders(directory: string): readonly string[];
  has(path: string): boolean;
  /** UTF-8 text without a BOM, with `\n` line ends. Equal files of two versions give the very same string. */
  text(path: string): string;
  /** The bytes, for files that may be too large to hold. */
  stream(path: string): AsyncIterable<Uint8Array>;
  size(path: string): number;
}

/** The commit that a change is compared with. */
export interface Base {
  readonly commit: string;
  readonly files: Files;
  /** Paths that were added, edited or deleted since, uncommitted work included. */
  readonly changed: ReadonlySet<string>;
}
