import { UserError } from "../../errors.ts";
import { str } from "../../jinja/index.ts";
import { configDict, configText } from "../../project/config.ts";
import type { RelationNode } from "../../project/nodes.ts";
import { type Project, packageOf } from "../../project/project.ts";
import { type CsvTable, readCsvTable } from "./csv-table.ts";

export function quotesColumns(seed: RelationNode): boolean {
  return seed.config.get("quote_columns") !== false;
}

/** A seed's file, read as its config says. */
export async function readSeedTable(project: Project, seed: RelationNode): Promise<CsvTable> {
  const delimiter = configText(seed, "delimiter") ?? ",";
  if ([...delimiter].length !== 1)
    throw new UserError('A seed\'s `delimiter` must be one character. Write a tab as "\\t", in double quotes.');
  return readCsvTable({
    files: packageOf(project, seed).files,
    path: seed.path,
    shown: seed.location.file,
    delimiter,
    role: "seed",
    declaredTypes: new Map(
      configDict(seed, "column_types")
        .entries()
        .map(([name, type]) => [str(name), str(type)]),
    ),
    quotesNames: quotesColumns(seed),
  });
}
