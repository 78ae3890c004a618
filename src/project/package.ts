import { posix } from "node:path";
import { UserError } from "../errors.ts";
import type { Files } from "../files/types.ts";
import { Dict, str } from "../jinja/index.ts";
import type { DialectName } from "../sql/dialect.ts";
import type { Quoting } from "./nodes.ts";
import { Section } from "./section.ts";
import type { RenderSetting } from "./templates.ts";

export const PROJECT_FILE = "dbt_project.yml";
export const VARS_FILE = "vars.yml";

export type Folder = "model" | "seed" | "test" | "macro" | "snapshot" | "analysis" | "function" | "docs";

/** The root project or an installed package, as its `dbt_project.yml` describes it. */
export interface Package {
  readonly name: string;
  readonly files: Files;
  /** From the root project. */
  readonly directory: string;
  readonly settings: Section;
  readonly folders: Readonly<Record<Folder, readonly string[]>>;
  /** Unrendered, with the vars that are scoped to a package under that package's name. */
  readonly vars: Dict;
}

/** Where a package's file is, for messages. */
export function shownPath({ directory }: Pick<Package, "directory">, path: string): string {
  return directory === "." ? path : posix.join(directory, path);
}

function readFolders(settings: Section): Package["folders"] {
  const read = (fallback: string, ...keys: string[]): string[] => {
    const paths = keys.map((key) => settings.texts(key)).find(Boolean) ?? [fallback];
    return [...new Set(paths.map((path) => posix.join(path.replaceAll("\\", "/"), ".")))];
  };
  const folders = {
    model: read("models", "model-paths", "source-paths"),
    seed: read("seeds", "seed-paths", "data-paths"),
    test: read("tests", "test-paths"),
    macro: read("macros", "macro-paths"),
    snapshot: read("snapshots", "snapshot-paths"),
    analysis: read("analyses", "analysis-paths"),
    function: read("functions", "function-paths"),
  };
  return { ...folders, docs: settings.has("docs-paths") ? read("docs", "docs-paths") : Object.values(folders).flat() };
}

function varsIn(file: Section): Dict {
  const vars = file.raw("vars") ?? new Dict();
  if (vars instanceof Dict) return vars;
  throw new UserError("`vars` must be a mapping of names to values.", file.at("vars"));
}

export function readPackage(files: Files, directory: string, render: RenderSetting): Package {
  const file = shownPath({ directory }, PROJECT_FILE);
  if (!files.has(PROJECT_FILE)) {
    throw new UserError(`There is no ${PROJECT_FILE} here. Set \`project-dir\` to the folder that has it.`, { file });
  }
  const settings = Section.parse(files.text(PROJECT_FILE), file, render);
  const name = settings.required("name");
  if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name)) {
    throw new UserError(`The project's name \`${name}\` may hold only letters, digits and _.`, settings.at("name"));
  }
  return { name, files, directory, settings, folders: readFolders(settings), vars: varsIn(settings) };
}

/** The vars of `vars.yml`, which only the root project can have. */
export function readVarsFile(files: Files): Dict {
  return files.has(VARS_FILE) ? varsIn(Section.parse(files.text(VARS_FILE), VARS_FILE, (text) => text)) : new Dict();
}

export function readRootPackage(files: Files, fileVars: Dict, render: RenderSetting): Package {
  const root = readPackage(files, ".", render);
  if (fileVars.size() === 0) return root;
  if (root.vars.size() === 0) return { ...root, vars: fileVars };
  throw new UserError(`dbt takes vars from ${VARS_FILE} or from here, not both. Move these.`, root.settings.at("vars"));
}

/** Snowflake's adapter is the one that quotes nothing by default. */
export function defaultQuoting(dialect: DialectName): Quoting {
  const quotes = dialect !== "snowflake";
  return { database: quotes, schema: quotes, identifier: quotes };
}

export function readQuoting(section: Section, inherited: Quoting): Quoting {
  const quoting = section.section("quoting");
  return {
    database: quoting.flag("database") ?? quoting.flag("project") ?? inherited.database,
    schema: quoting.flag("schema") ?? quoting.flag("dataset") ?? inherited.schema,
    identifier: quoting.flag("identifier") ?? inherited.identifier,
  };
}

/** The `search_order` that the project gives for a macro namespace. */
export function dispatchOrders(root: Package): Map<string, string[]> {
  return new Map(
    root.settings
      .sections("dispatch")
      .map((entry) => [entry.required("macro_namespace"), entry.texts("search_order") ?? []]),
  );
}

/** An absolute path names a folder of the team's own machine or container, so the usual one takes its place. */
export function packagesInstallPath(root: Package): string {
  const path = str(root.settings.value("packages-install-path") ?? "dbt_packages");
  return /^([/\\]|[a-z]:)/i.test(path) ? "dbt_packages" : path;
}
