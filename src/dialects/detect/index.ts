import type { Files, WorkTree } from "../../files/types.ts";
import { DIALECT_TITLES } from "../../sql/dialect.ts";
import { type Detection, mappingOf, type Subject } from "./evidence.ts";
import { detectByModels, modelFiles } from "./models.ts";
import { detectByTooling } from "./tooling.ts";

export interface DialectChoice extends Detection {
  readonly notice?: string;
}

function subjectOf(files: Files, { directory }: WorkTree): Subject {
  const depth = directory.split("/").filter(Boolean).length;
  const folders = Array.from({ length: depth + 1 }, (_, steps) => "../".repeat(steps));
  return { files, folders, settings: mappingOf(files, "dbt_project.yml") };
}

function detect(subject: Subject): Detection {
  return detectByTooling(subject) ?? detectByModels(subject) ?? { dialect: "postgres" };
}

/**
 * The dialect for `auto`. The base decides, or a change could turn its own errors into SQL that is not supported by
 * naming another warehouse. Only a base with no models leaves it to the head.
 */
export function detectDialect(workTree: WorkTree, baseFiles?: Files): DialectChoice {
  const head = subjectOf(workTree, workTree);
  const base = baseFiles && subjectOf(baseFiles, workTree);
  if (!base || modelFiles(base).length === 0) return detect(head);
  const [before, now] = [detect(base), detectByTooling(head)];
  if (!now || now.dialect === before.dialect) return before;
  const [old, fresh] = [DIALECT_TITLES[before.dialect], DIALECT_TITLES[now.dialect]];
  return {
    ...before,
    notice: `The project is read as ${old}, as its base is, although this change has ${now.evidence}. To check it as ${fresh}, set \`dialect: ${now.dialect}\`.`,
  };
}
