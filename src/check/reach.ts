import type { Project } from "../project/project.ts";
import type { Reach, Result } from "../report/model.ts";

/** How the models among the results that are to be checked ran. Nothing if there are none. */
export function reachOf(
  { dialect, fixtures }: Project,
  results: readonly Result[],
  isChecked: (id: string) => boolean,
): Reach | undefined {
  const models = results.filter(({ id, kind }) => kind === "model" && isChecked(id));
  if (models.length === 0) return undefined;
  const reach: Record<keyof Reach, string[]> = { as_written: [], translated: [], on_stand_ins: [], not_run: [] };
  for (const { id, status, stand_in } of models) {
    if (fixtures.has(id) || stand_in) reach.on_stand_ins.push(id);
    else if (status !== "success") reach.not_run.push(id);
    else reach[dialect === "postgres" ? "as_written" : "translated"].push(id);
  }
  return reach;
}
