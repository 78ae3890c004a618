import { describeLocation, UserError } from "../../errors.ts";
import { without } from "../../files/index.ts";
import type { Files } from "../../files/types.ts";
import { type Project, packageOf } from "../../project/project.ts";
import type { BaseLookup } from "./find.ts";

/** As much of the base's project as can be read. */
export interface BaseProject {
  readonly project?: Project;
  /** Why the project is absent or incomplete, if it is. */
  readonly why?: string;
  /** Whether a comparison was due that `why` prevents, wholly or in part. */
  readonly isMissed?: boolean;
}

type LoadProject = (files: Files) => Promise<Project>;

/** Each dropped file costs another reading of the project. */
const MOST_FILES_DROPPED = 20;

/** A seed is read only when it is built, where a file that git cannot give would pass for a failure of the base. */
function fetchRows(project: Project): void {
  for (const path of project.fixtures.values()) project.root.files.size(path);
  for (const node of project.nodes.values()) if (node.kind === "seed") packageOf(project, node).files.size(node.path);
}

async function tryLoad(load: LoadProject, files: Files, signal: AbortSignal): Promise<Project | UserError> {
  try {
    const project = await load(files);
    fetchRows(project);
    return project;
  } catch (error) {
    if (!(error instanceof UserError) || signal.aborted) throw error;
    return error;
  }
}

/** The base less its SQL files that do not parse, and less those that read them. The head's are then like new ones. */
async function loadRest(
  load: LoadProject,
  files: Files,
  first: UserError,
  signal: AbortSignal,
): Promise<Project | undefined> {
  const dropped = new Set<string>();
  let loaded: Project | UserError = first;
  while (loaded instanceof UserError) {
    const file: string = loaded.location?.file ?? "";
    if (!file.endsWith(".sql") || dropped.has(file) || dropped.size === MOST_FILES_DROPPED) return undefined;
    loaded = await tryLoad(load, without(files, dropped.add(file)), signal);
  }
  return loaded;
}

export async function readBase(lookup: BaseLookup, load: LoadProject, signal: AbortSignal): Promise<BaseProject> {
  if (!lookup.base) return lookup;
  const { files } = lookup.base;
  if (!files.has("dbt_project.yml")) return { why: "the base has no dbt project here" };
  const loaded = await tryLoad(load, files, signal);
  if (!(loaded instanceof UserError)) return { project: loaded };
  const place = loaded.location ? `${describeLocation(loaded.location)}: ` : "";
  const why = `the base cannot be read (${place}${loaded.message})`;
  return { project: await loadRest(load, files, loaded, signal), why, isMissed: true };
}
