import { once } from "node:events";
import { createServer } from "node:http";
import { relative, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { catalogArtifact, readCatalog } from "../docs/catalog.ts";
import { manifestArtifact } from "../docs/manifest.ts";
import { projectDocs } from "../docs/project-docs.ts";
import { messageOf, type Problem, UserError } from "../errors.ts";
import type { Options } from "../options/options.ts";
import { displayName, hasCode, isBuilt } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { renderDocsPage } from "../report/html.ts";
import { type Outcome, shownSql } from "../run/outcome.ts";
import { writeArtifact } from "../runtime/artifacts.ts";
import { buildHead } from "../runtime/build-head.ts";
import { compileOn } from "../runtime/compile-nodes.ts";
import type { Host } from "../runtime/host.ts";
import { openProject, projectFolder, targetPath } from "../runtime/paths.ts";
import { chooseAsDbt } from "../runtime/selection.ts";
import { openWarehouse } from "../runtime/setup.ts";
import { checkReplaceable, writeTarget } from "../runtime/target-folder.ts";
import { withRun } from "../runtime/with-run.ts";
import { isRunnable, keeping, sameReason, withNeeds } from "../select/selection.ts";

const PAGE = "index.html";

/** Builds the project to learn its columns' real types. A model that fails is still documented, from its YAML. */
export function generateDocs(options: Options, host: Host): Promise<{ lines: string[]; notices: Problem[] }> {
  return withRun({ command: "generate", warmsUp: true }, { ...options, generateSources: true }, host, async (run) => {
    for (const name of ["manifest.json", "catalog.json", PAGE])
      checkReplaceable(run.workTree, targetPath(options), name);
    const project = await run.load();
    const chosen = sameReason(await chooseAsDbt(run, project), "is documented");
    const warehouse = await openWarehouse(run);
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
    const about = { project_name: project.root.name, adapter_type: "postgres" };
    writeArtifact(run, "manifest.json", "manifest/v12", manifestArtifact(project, database, sqlOf), about);
    writeArtifact(run, "catalog.json", "catalog/v1", catalogArtifact(catalog, database));
    writeTarget(run.workTree, targetPath(options), PAGE, renderDocsPage(await projectDocs(project, catalog, sqlOf)));
    const shown = relative(".", resolve(projectFolder(run.workTree), targetPath(options, PAGE)));
    return {
      lines: [`The documentation is in ${shown}. Open it, or run \`dbt-gate docs serve\`.`],
      notices: run.notices,
    };
  });
}

/** Serves that one page on loopback until the run is cancelled. */
export async function serveDocs(options: Options, host: Host): Promise<void> {
  const workTree = openProject(options, host);
  const path = targetPath(options, PAGE);
  if (!workTree.has(path)) throw new UserError(`There is no ${path}. Run \`dbt-gate docs generate\` first.`);
  const page = await buffer(workTree.stream(path));
  const server = createServer(({ url, headers }, response) => {
    // A site that points its own name at this machine must not read the page.
    const isFound = url === "/" && /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");
    response.writeHead(isFound ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(isFound ? page : "");
  });
  await once(server.listen(options.port, "127.0.0.1"), "listening").catch((error: unknown) => {
    throw new UserError(`The page cannot be served: ${messageOf(error)}. Choose another \`--port\`.`);
  });
  const address = server.address();
  process.stdout.write(
    `Serving http://127.0.0.1:${typeof address === "object" ? address?.port : options.port}/ until Ctrl-C.\n`,
  );
  await once(host.signal, "abort");
  server.closeAllConnections();
  server.close();
}
