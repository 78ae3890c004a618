import { Dict, str } from "../../jinja/index.ts";
import { loadGrammar } from "../../lineage/grammar.ts";
import { asList } from "../../project/config.ts";
import type { Consumer, Node } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import { isSameTree, rewrite } from "../../sql/index.ts";
import { clip, someOf } from "../../words.ts";
import { quoted } from "../phrases.ts";
import type { Break, Versions } from "./breaks.ts";
import { hitsBelow } from "./hits.ts";
import {
  canonical,
  type Definition,
  elementDefinition,
  elementsOf,
  metricDefinition,
  semanticModelsOf,
} from "./semantic-layer.ts";

const SETTINGS_SHOWN = 3;
const LONGEST_SETTING = 80;

/** The new name of each renamed column of a model. Nothing when another shard compares that model. */
export type RenamedColumns = (id: string) => ReadonlyMap<string, string> | undefined;

type Setting = readonly [key: string, before: string | undefined, now: string | undefined];

function describeSettings(settings: readonly Setting[]): string {
  const shown = (text: string | undefined): string =>
    text === undefined ? "unset" : `\`${clip(text.replaceAll("`", "'"), LONGEST_SETTING)}\``;
  return someOf(settings, SETTINGS_SHOWN, ([key, was, is]) => `\`${key}\` goes from ${shown(was)} to ${shown(is)}`);
}

/** Compares the two versions of the semantic layer. */
export class SemanticReview {
  constructor(
    private readonly versions: Versions,
    private readonly renamedColumns: RenamedColumns,
  ) {}

  async breaksOf(before: Consumer): Promise<Break[]> {
    const { head, base } = this.versions;
    const now = (head.nodes.get(before.id) ?? this.replacementOf(before)) as Consumer | undefined;
    const found = now
      ? await this.editsOf(before, now)
      : [{ message: `The ${before.kind.replace("_", " ")} is gone.` }];
    const isMinor = before.kind === "exposure";
    return found.map((edit) => ({ ...edit, node: now ?? before, hits: hitsBelow(base, before), isMinor }));
  }

  /** Queries name metrics and dimensions, and never a semantic model. */
  private replacementOf(before: Consumer): Node | undefined {
    const { head, base } = this.versions;
    if (before.kind !== "semantic_model") return undefined;
    const tables = before.parents.flatMap((id) => this.versions.successorOf(nodeOf(base, id))?.id ?? []);
    const isNew = (id: string): boolean => id.startsWith("semantic_model.") && !base.nodes.has(id);
    return head.nodes.get(tables.flatMap(head.graph.childrenOf).find(isNew) ?? "");
  }

  private async editsOf(before: Consumer, now: Consumer): Promise<Pick<Break, "message" | "detail">[]> {
    if (now.kind === "semantic_model") return this.elementEdits(before, now);
    if (now.kind === "saved_query") return savedQueryEdits(before, now);
    if (now.kind !== "metric") return [];
    const { head, base } = this.versions;
    const tables = semanticModelsOf(head, now).flatMap(({ parents }) => parents);
    const settings = await this.differences(metricDefinition(base, before), metricDefinition(head, now), tables);
    if (settings.length === 0) return [];
    return [{ message: `The metric is redefined: ${describeSettings(settings)}.`, detail: settings }];
  }

  private async elementEdits(before: Consumer, now: Consumer): Promise<Pick<Break, "message" | "detail">[]> {
    const edits: Pick<Break, "message" | "detail">[] = [];
    for (const [key, noun] of [
      ["dimensions", "dimension"],
      ["entities", "entity"],
    ] as const) {
      for (const element of elementsOf(before, key)) {
        const name = element.get("name") ?? "";
        const kept = elementsOf(now, key).find((one) => one.get("name") === name);
        const settings =
          kept && (await this.differences(elementDefinition(element), elementDefinition(kept), now.parents));
        const fate = settings ? `is redefined: ${describeSettings(settings)}` : "is gone";
        if (settings?.length !== 0) edits.push({ message: `Its ${noun} \`${str(name)}\` ${fate}.`, detail: settings });
      }
    }
    return edits;
  }

  private async differences(before: Definition, now: Definition, tables: readonly string[]): Promise<Setting[]> {
    const settings: Setting[] = [];
    for (const key of new Set([...before.keys(), ...now.keys()])) {
      const [was, is] = [before.get(key), now.get(key)];
      if (was === is || (key.endsWith("model") && this.isRenamedModel(was, tables))) continue;
      if (!(key.endsWith("expr") && was && is && (await this.isSameExpression(was, is, tables))))
        settings.push([key, was, is]);
    }
    return settings;
  }

  private isRenamedModel(formerName: string | undefined, tables: readonly string[]): boolean {
    const { base, renames } = this.versions;
    return tables.some((id) => base.nodes.get(renames.get(id) ?? "")?.name === formerName);
  }

  /** An `expr` that only follows a renamed column is the same. */
  private async isSameExpression(was: string, is: string, tables: readonly string[]): Promise<boolean> {
    const renamed = tables.map(this.renamedColumns);
    if (renamed.includes(undefined)) return true;
    const names = new Map(renamed.flatMap((columns) => [...(columns ?? [])]));
    const grammar = await loadGrammar(this.versions.head.dialect);
    const [before, now] = [grammar.expression(was), grammar.expression(is)];
    const followed =
      before &&
      rewrite(before, (node) => (node.kind === "column" ? { ...node, name: names.get(node.name) ?? node.name } : node));
    return now !== undefined && isSameTree(followed, now);
  }
}

function savedQueryEdits(before: Consumer, now: Consumer): Pick<Break, "message" | "detail">[] {
  const listed = ({ properties }: Consumer, key: string): string[] => {
    const parameters = properties.get("query_params");
    if (key !== "exports") return parameters instanceof Dict ? asList(parameters.get(key)).map(canonical) : [];
    return asList(properties.get(key)).map((one) => canonical(one instanceof Dict ? (one.get("name") ?? "") : one));
  };
  const edited = ["metrics", "exports", "group_by", "where", "limit"].filter((key) => {
    const [was, is] = [listed(before, key), listed(now, key)];
    // One more metric or export changes nothing that is there.
    const mayGrow = key === "metrics" || key === "exports";
    return was.some((item) => !is.includes(item)) || (!mayGrow && is.length !== was.length);
  });
  if (edited.length === 0) return [];
  return [{ message: `The saved query has other ${quoted(edited)}.`, detail: edited.map((key) => listed(now, key)) }];
}
