import { parseServerUrl } from "../database/server-url.ts";
import { connect } from "../database/session/connect.ts";
import { messageOf, UserError } from "../errors.ts";
import { writeOutput } from "../files/output.ts";
import type { Options } from "../options/options.ts";
import { fixtureStem } from "../project/fixtures.ts";
import { displayName, type Source } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { sqlName } from "../run/warehouse.ts";
import type { Host, Reporter } from "../runtime/host.ts";
import type { Run } from "../runtime/run.ts";
import { chooseAsDbt } from "../runtime/selection.ts";
import { withRun } from "../runtime/with-run.ts";
import { readCatalogFile } from "../sources/fixtures/catalog-file.ts";
import { FixtureLoader } from "../sources/fixtures/loader.ts";
import { type FixtureFile, fixtureOf } from "../sources/fixtures/text.ts";
import { generate } from "../sources/generate.ts";
import { loadLanguage } from "../sources/language.ts";
import { sourcesFeeding } from "../sources/needs.ts";
import { columnsSql, type Layouts } from "../sources/schema/declared.ts";
import type { TextOutput } from "./output.ts";

/** The real columns of the tables, by SQL name. It reads the catalog alone, in a transaction that cannot write. */
async function readLayouts(
  url: string,
  sources: readonly Source[],
  signal: AbortSignal,
  reporter: Reporter,
): Promise<Layouts> {
  const config = parseServerUrl(url);
  const client = await connect(config, { millisecondsFor: () => 0, signal }).catch((error: unknown) => {
    throw new UserError(`The database of \`--from\` cannot be reached: ${messageOf(error)}`, undefined, {
      cause: error,
    });
  });
  const layouts = new Map<string, [name: string, type: string][]>();
  try {
    await client.query("begin read only");
    for (const source of sources) {
      const name = sqlName(source.relation);
      const { rows } = await client.query<[string, string]>({ text: columnsSql(name), rowMode: "array" });
      if (rows.length > 0) layouts.set(name, rows);
      else
        reporter.notice({
          message: `That database has no table ${name}, so \`${displayName(source)}\` gets no fixture.`,
        });
    }
  } catch (error) {
    throw new UserError(`The database of \`--from\` cannot be read: ${messageOf(error)}`, undefined, { cause: error });
  } finally {
    await client.end();
  }
  return layouts;
}

/** The same, from dbt's `catalog.json`. */
async function layoutsInFile(
  file: string,
  project: Project,
  sources: readonly Source[],
  reporter: Reporter,
): Promise<Layouts> {
  const columnsOf = await readCatalogFile(file, await loadLanguage(project.dialect));
  const layouts = new Map<string, [name: string, type: string][]>();
  for (const source of sources) {
    const columns = columnsOf(source);
    if (columns.length > 0) layouts.set(sqlName(source.relation), columns);
    else
      reporter.notice({
        message: `That catalog has no columns for \`${displayName(source)}\`, so it gets no fixture.`,
      });
  }
  return layouts;
}

async function layoutsFrom(run: Run, project: Project, sources: readonly Source[]): Promise<Layouts | undefined> {
  const { from } = run.options;
  if (from === undefined) return undefined;
  return from.includes("://")
    ? readLayouts(from, sources, run.host.signal, run)
    : layoutsInFile(from, project, sources, run);
}

async function makeFixtures(run: Run, project: Project, chosen: readonly Source[]): Promise<Map<Source, FixtureFile>> {
  const open = chosen.filter(({ id, seed }) => !project.fixtures.has(id) && seed === undefined);
  const layouts = await layoutsFrom(run, project, open);
  const warehouse = await run.openWarehouse();
  const isMissing = ({ relation }: Source): boolean => !warehouse.mayHold(relation);
  const sources = open.filter((source) => isMissing(source) && (layouts?.has(sqlName(source.relation)) ?? true));
  const given = sourcesFeeding(project, project.nodes.keys()).filter(({ id }) => project.fixtures.has(id));
  const head = run.compilerOf(project);
  const fixtures = new FixtureLoader(warehouse, head);
  for (const source of given) if (isMissing(source)) await fixtures.load(project, [source]);
  const none = new Set<string>();
  const request = { base: undefined, affected: none, changed: none, due: new Set(project.nodes.keys()) };
  const { schema, tables } = await warehouse.database.withConnection((connection) =>
    generate(connection, { ...request, head, sources, warehouse, layouts }),
  );
  return new Map(
    sources.flatMap((source) => {
      const made = tables.get(sqlName(source.relation));
      return made ? [[source, fixtureOf(source, schema, made.table, made.rows)] as const] : [];
    }),
  );
}

/** Writes a fixture for each selected source table that has no rows of the team's. */
export function writeFixtures(options: Options, host: Host): Promise<TextOutput> {
  return withRun({ command: "fixtures" }, { ...options, keepDatabase: false }, host, async (run) => {
    const project = await run.load();
    const chosen = sourcesFeeding(project, await chooseAsDbt(run, project));
    const lines = chosen.flatMap(({ id }) => project.fixtures.get(id) ?? []).map((path) => `Kept ${path}`);
    for (const [source, { extension, text }] of await makeFixtures(run, project, chosen)) {
      const path = `${fixtureStem(source)}.${extension}`;
      if (/[/\\]|^\.\.?$/.test(source.sourceName) || /[/\\]/.test(source.name) || run.workTree.has(path))
        throw new UserError(
          `\`${displayName(source)}\` cannot have a fixture under that name. Rename it.`,
          source.location,
        );
      writeOutput(run.workTree, path, text);
      lines.push(`Wrote ${path}`);
    }
    return { lines: lines.length > 0 ? lines.sort() : ["No source table needs a fixture."], notices: run.notices };
  });
}
