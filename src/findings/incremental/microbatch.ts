import { configText } from "../../project/config.ts";
import { inputsOf } from "../../project/inputs.ts";
import { displayName, type Node } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { isMicrobatch } from "../../run/materializations/microbatch.ts";
import { counted } from "../../words.ts";
import type { Incremental } from "./rehearsal.ts";

const HOURS: Readonly<Record<string, number>> = { hour: 1, day: 24, month: 730, year: 8760 };

/** The model as rehearsals build it. From its real `begin`, each full build would take hundreds of batches. */
export function withRecentBegin(model: Incremental, now: Date): Incremental {
  if (!isMicrobatch(model)) return model;
  const config = model.config.copy();
  config.set("begin", new Date(now.getTime() - 3_600_000).toISOString());
  return { ...model, config };
}

function windowOf(model: Node): { hours: number; words: string; begin: string } {
  const [size, lookback] = [configText(model, "batch_size") ?? "", Number(configText(model, "lookback"))];
  const begin = configText(model, "begin")?.slice(0, 10) ?? "";
  return { hours: (HOURS[size] ?? 0) * lookback, words: counted(lookback, size), begin };
}

/** Which rows a microbatch model no longer loads. Its settings alone decide that, and old test rows cannot show it. */
export function narrowedBatches(head: Project, model: Node, base: Project, before: Node): string[] {
  if (!isMicrobatch(model) || !isMicrobatch(before)) return [];
  const [now, was] = [windowOf(model), windowOf(before)];
  const losses: string[] = [];
  if (now.hours < was.hours)
    losses.push(
      `A run looks back ${now.words}, and no longer ${was.words}, so rows that come later than that are lost.`,
    );
  if (now.begin > was.begin)
    losses.push(`\`begin\` moves from ${was.begin} to ${now.begin}, so a full refresh drops the rows in between.`);
  for (const input of inputsOf(head, model).relations) {
    const [time, former] = [input, base.nodes.get(input.id)].map((node) => node && configText(node, "event_time"));
    if (time !== undefined && former !== undefined && time.toLowerCase() !== former.toLowerCase())
      losses.push(
        `Batches take the rows of \`${displayName(input)}\` by \`${time}\`, and no longer by \`${former}\`, so a run misses those that are recent only by \`${former}\`.`,
      );
  }
  return losses;
}
