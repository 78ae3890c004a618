import { UserError } from "../../errors.ts";
import type { ProjectDiff } from "../../findings/project-diff.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import type { BaseRequest } from "../../run/base/build.ts";
import type { FixtureLoader } from "../../sources/fixtures/loader.ts";
import type { LoadedSources } from "../../sources/load.ts";

/** The base runs on its own version of a fixture that the change edits. */
export function baseFixtures(
  { head, base, affected }: ProjectDiff,
  loaded: LoadedSources,
  fixtures: FixtureLoader,
): BaseRequest["ownSources"] {
  if (!base) return undefined;
  const originIn = ({ fixtures, root }: Project, id: string): string | undefined => {
    const path = fixtures.get(id);
    return path && root.files.origin(path);
  };
  const edited = [...loaded.origins.values()]
    .filter(({ id, origin }) => origin === "fixture" && affected.has(id) && base.fixtures.has(id))
    .filter(({ id }) => originIn(base, id) !== originIn(head, id))
    .map(({ id }) => nodeOf(base, id))
    .filter(({ kind }) => kind === "source");
  return {
    ids: new Set(edited.map(({ id }) => id)),
    // A change may well mend a fixture that does not load. The base's models then fail, which the report says.
    load: () =>
      fixtures.load(base, edited).catch((error: unknown) => {
        if (!(error instanceof UserError) || !error.location) throw error;
      }),
  };
}
