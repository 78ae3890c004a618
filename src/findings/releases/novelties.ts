import { groupBy } from "../../group.ts";
import { isEphemeral } from "../../project/nodes.ts";
import type { Finding } from "../../report/model.ts";
import type { Profile } from "../../report/release-model.ts";
import type { LoadedSources } from "../../sources/load.ts";
import { type CompareContext, counterpartOf } from "../context.ts";
import type { Novelty } from "./profiles.ts";

export interface Profiled {
  readonly profiles: readonly Profile[];
  readonly findings: readonly Finding[];
}

/** Profiles the new models, and the columns that the comparison `found` to be new. */
export async function profileNovelties(
  context: CompareContext,
  found: readonly Finding[],
  origins: LoadedSources["origins"],
): Promise<Profiled | undefined> {
  const { head, base, affected } = context;
  if (!base || head.warehouse.database.engine === "pg-mem") return undefined;
  const { project } = head.compiler;
  const added = groupBy(
    found.filter(({ kind }) => kind === "column-added"),
    ({ node }) => node,
  );
  const novelties = [...project.nodes.values()].flatMap((model): Novelty[] => {
    if (model.kind !== "model" || !affected.has(model.id) || isEphemeral(model)) return [];
    if (head.outcomes.get(model.id)?.status !== "success" || project.fixtures.has(model.id)) return [];
    if (!counterpartOf(context, model)) return [{ model, columns: "all" }];
    const names = added.get(model.id)?.flatMap(({ column }) => column ?? []);
    return names ? [{ model, columns: new Set(names) }] : [];
  });
  if (novelties.length === 0) return undefined;
  const madeUp = [
    ...[...origins.values()].flatMap(({ id, origin }) => (origin === "generated" ? id : [])),
    ...[...head.outcomes].flatMap(([id, { standIn }]) => (standIn ? id : [])),
  ];
  const { Profiler } = await import("./profiles.ts");
  const profiler = new Profiler(context, await context.lineage(), project.buildGraph.withDescendants(madeUp));
  for (const novelty of novelties) await profiler.add(novelty);
  return profiler;
}
