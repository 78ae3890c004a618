import { Dict, str } from "../jinja/index.ts";
import { readMapping } from "../packages/entries.ts";
import { asList } from "./config.ts";
import type { Node, RelationName, Source } from "./nodes.ts";
import type { Workspace } from "./project.ts";
import { relationIn } from "./reader.ts";

const FILE = "dependencies.yml";

/** A table that the project reads without declaring it. As a source, it gets rows like one. */
export function undeclaredSource(
  known: Pick<Source, "package" | "sourceName" | "name" | "location">,
  relation: RelationName,
): Source {
  const fqn = [known.package, known.sourceName, known.name];
  return {
    ...known,
    ...{ kind: "source", id: `source.${fqn.join(".")}`, fqn, path: known.location.file, relation },
    ...{ config: new Dict(), description: "", references: [], parents: [], columns: [] },
    ...{ sourceDescription: "", loader: "", loadedAtField: undefined, loadedAtQuery: undefined, freshness: undefined },
  };
}

/** A source for each model that the nodes read from a project that `dependencies.yml` names. */
export function readOtherProjects({ root, packages, dialect }: Workspace, nodes: readonly Node[]): Source[] {
  const entries = asList(readMapping(root.files, FILE).get("projects"));
  const projects = new Set(entries.flatMap((entry) => (entry instanceof Dict ? str(entry.get("name") ?? "") : [])));
  if (projects.size === 0) return [];
  const quoting = { database: false, schema: false, identifier: false };
  const sources = new Map<string, Source>();
  for (const reference of nodes.flatMap(({ references }) => references)) {
    if (reference.to !== "ref" || reference.package === undefined) continue;
    const { package: project, version } = reference;
    if (!projects.has(project) || packages.has(project)) continue;
    const name = version == null ? reference.name : `${reference.name}_v${str(version).replaceAll(".", "_")}`;
    const source = undeclaredSource(
      { package: project, sourceName: project, name, location: { file: FILE } },
      relationIn(dialect, { schema: `${project}_project`, identifier: name, quoting }),
    );
    sources.set(source.id, { ...source, standsFor: reference });
  }
  return [...sources.values()];
}
