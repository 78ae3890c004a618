import { catalogArtifact, readCatalog } from "../docs/catalog.ts";
import { manifestArtifact } from "../docs/manifest.ts";
import { projectDocs } from "../docs/project-docs.ts";
import type { Options } from "../options/options.ts";
import { displayName, hasCode, isBuilt } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { renderDocsPage } from "../report/html.ts";
import { compileOn } from "../run/compile-node.ts";
import { type Outcome, shownSql } from "../run/outcome.ts";
import { writeArtifact } from "../runtime/artifacts.ts";
import { buildHead } from "../runtime/build-head.ts";
import type { Host } from "../runtime/host.ts";
import { chooseAsDbt } from "../runtime/selection.ts";
import { DOCS_PAGE } from "../runtime/target-folder.ts";
import { withRun } from "../runtime/with-run.ts";
import { isRunnable, keeping, sameReason, withNeeds } from "../select/selection.ts";
import type { TextOutput } from "./output.ts";

/** Builds the project to learn its columns' real types. A model that fails is still documented, from its YAML. */
export function generateDocs(options: Options, host: Host): Promise<TextOutput> {
  return withRun({ command: "generate", warmsUp: true }, { ...options, generateSources: true }, host, async (run) => {
    for (const name of ["manifest.json", "catalog.json", DOCS_PAGE]) run.target.checkReplaceable(name);
    const project = await run.load();
    const chosen = sameReason(await chooseAsDbt(run, project), "is documented");
    const warehouse = await run.openWarehouse();
    const wanted = keeping(project, chosen, (node) => isBuilt(node) && isRunnable(node) && !warehouse.database.reused);
    const selection = withNeeds(project, wanted);
    const { runner: built } = await buildHead(run, warehouse, { project, selection });
    for (const [id, { status, message, location }] of built.outcomes) {
      if (status === "error")
        run.notice({
          message: `\`${displayName(nodeOf(project, id))}\` has no column types, as it did not build. ${message}`,
          location,
        });
    }
    const compiled = new Map<string, Outcome | undefined>(built.outcomes);
    for (const node of [...chosen.keys()].map((id) => nodeOf(project, id)).filter(hasCode)) {
      if (compiled.has(node.id) || node.kind === "operation") continue;
      compiled.set(node.id, await compileOn(warehouse.database, built.compiler, node));
    }
    const sqlOf = (id: string): string | undefined => shownSql(compiled.get(id) ?? {});

    const { database } = run.invocation;
    const catalog = await readCatalog(project, warehouse.database);
    const about = { project_name: project.root.name, adapter_type: run.invocation.dialect };
    writeArtifact(run, "manifest.json", "manifest/v12", manifestArtifact(project, database, sqlOf), about);
    writeArtifact(run, "catalog.json", "catalog/v1", catalogArtifact(catalog, database));
    run.target.write(DOCS_PAGE, renderDocsPage(await projectDocs(project, catalog, sqlOf)));
    const shown = run.target.shownPath(DOCS_PAGE);
    return {
      lines: [`The documentation is in ${shown}. Open it, or run \`dbt-gate docs serve\`.`],
      notices: run.notices,
    };
  });
}
