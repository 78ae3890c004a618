import { UserError } from "../../errors.ts";
import type { Files } from "../../files/types.ts";
import { Dict } from "../../jinja/index.ts";
import { parseYaml } from "../../jinja/modules/index.ts";
import type { DialectName } from "../../sql/dialect.ts";

export interface Detection {
  readonly dialect: DialectName;
  /** What told it, for the report. Absent when nothing did. */
  readonly evidence?: string | undefined;
}

/** One version of a project, and the repository around it. */
export interface Subject {
  readonly files: Files;
  /** `dbt_project.yml`, with its Jinja unrendered. */
  readonly settings: Dict;
  /** The project's folder and those above it, the nearest first: "", "../" and so on. */
  readonly folders: readonly string[];
}

/** What cannot be read is no evidence. Its error is not shown either, as it may quote a profile's password. */
export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

export function textOf(files: Files, path: string): string {
  return unlessUnreadable(() => (files.has(path) ? files.text(path) : "")) ?? "";
}

export function mappingOf(files: Files, path: string): Dict {
  const text = textOf(files, path);
  const value = text && unlessUnreadable(() => parseYaml(text, path));
  return value instanceof Dict ? value : new Dict();
}
