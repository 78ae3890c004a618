import { hasKeptDatabase } from "../database/index.ts";
import { buildForDocs } from "../docs/build.ts";
import { catalogArtifact, readCatalog } from "../docs/catalog.ts";
import { ProjectColumns } from "../docs/columns.ts";
import { manifestArtifact } from "../docs/manifest.ts";
import { projectDocs } from "../docs/project-docs.ts";
import { STAMP_FILE, stampOf } from "../docs/staleness.ts";
import type { Options } from "../options/options.ts";
import { displayName } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { renderDocsPage } from "../report/html.ts";
import { redactReport } from "../report/redact.ts";
import { shownSql } from "../run/outcome.ts";
import { writeArtifact } from "../runtime/artifacts.ts";
import { secretsOf } from "../runtime/environment.ts";
import type { Host } from "../runtime/host.ts";
import { openProject, ownFolder, targetPath } from "../runtime/paths.ts";
import type { Run } from "../runtime/run.ts";
import { chooseAsDbt } from "../runtime/selection.ts";
import { setupFiles } from "../runtime/setup.ts";
import { DOCS_PAGE } from "../runtime/target-folder.ts";
import { withRunIn } from "../runtime/with-run.ts";
import { sameReason } from "../select/selection.ts";
import type { TextOutput } from "./output.ts";

async function document(run: Run): Promise<TextOutput> {
  const { options, workTree, target, invocation } = run;
  for (const name of ["manifest.json", "catalog.json", DOCS_PAGE]) target.checkReplaceable(name);
  const project = await run.load();
  const scripts = await setupFiles(options.setupSql, workTree);
  const stamp = stampOf(workTree, project, scripts, targetPath(options), invocation.startedAt.getTime());
  const build = await buildForDocs(run, project, sameReason(await chooseAsDbt(run, project), "is documented"));
  for (const [id, { status, message, location }] of build.outcomes) {
    if (status !== "error") continue;
    const name = displayName(nodeOf(project, id));
    run.notice({ message: `\`${name}\` did not build, so its columns may be incomplete. ${message}`, location });
  }

  const catalog = await readCatalog(project, build.database);
  const columns = await ProjectColumns.of(build, catalog);
  const real = [...catalog]
    .filter(([id]) => !build.outcomes.get(id)?.standIn)
    .map(
      ([id, table]) =>
        [id, { ...table, columns: table.columns.filter(({ name }) => !columns.isWithheld(id, name)) }] as const,
    );
  const sqlOf = (id: string): string | undefined => shownSql(build.compiled.get(id) ?? build.outcomes.get(id) ?? {});
  const about = { project_name: project.root.name, adapter_type: invocation.dialect };
  writeArtifact(run, "manifest.json", "manifest/v12", manifestArtifact(project, invocation.database, sqlOf), about);
  writeArtifact(run, "catalog.json", "catalog/v1", catalogArtifact(new Map(real), invocation.database));
  const docs = redactReport(await projectDocs(build, columns, run), secretsOf(options, run.host.environment));
  target.write(DOCS_PAGE, renderDocsPage(docs));
  target.write(STAMP_FILE, stamp);
  return {
    lines: [`The documentation is in ${target.shownPath(DOCS_PAGE)}. Open it, or run \`dbt-gate docs serve\`.`],
    notices: run.notices,
  };
}

/** Builds the project to learn its columns' real types. A model that fails is still documented, from its SQL and YAML. */
export async function generateDocs(options: Options, host: Host): Promise<TextOutput> {
  const workTree = openProject(options, host);
  // A kept database has the tables of older SQL, and to rebuild them there would lose its incremental rows.
  const keepDatabase = options.keepDatabase && !hasKeptDatabase(ownFolder(options, workTree));
  const own = { ...options, keepDatabase, generateSources: true, failFast: false };
  return withRunIn(workTree, { command: "generate", warmsUp: true }, own, host, document);
}
