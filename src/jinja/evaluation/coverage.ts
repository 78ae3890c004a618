import type { Source } from "../syntax/source.ts";

/** What tells one branch from all others, however often its template is parsed. */
export interface BranchId {
  readonly source: Pick<Source, "file" | "text">;
  /** Its place among the branches of that text. */
  readonly index: number;
}

/** Records which branches ran, over any number of renderings. */
export class BranchCoverage {
  /** By file, then by text: one file can hold many templates. */
  private readonly files = new Map<string, Map<string, Set<number>>>();

  record({ source, index }: BranchId): void {
    let texts = this.files.get(source.file);
    if (!texts) {
      texts = new Map();
      this.files.set(source.file, texts);
    }
    texts.set(source.text, (texts.get(source.text) ?? new Set<number>()).add(index));
  }

  reached({ source, index }: BranchId): boolean {
    return this.files.get(source.file)?.get(source.text)?.has(index) ?? false;
  }
}
