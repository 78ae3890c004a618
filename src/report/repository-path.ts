import { posix } from "node:path";
import type { Location } from "../errors.ts";
import type { Report } from "./model.ts";

/** A location's file from the repository's root; none for a file outside it, or in an installed package. */
export function repositoryPath({ project }: Report, { file }: Location): string | undefined {
  const path = posix.join(project.directory, file);
  return /^(\.\.|\/|\.?$)|(^|\/)dbt_packages\//.test(path) ? undefined : path;
}
