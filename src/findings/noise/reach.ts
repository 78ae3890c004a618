import { configText } from "../../project/config.ts";
import { inputsOf } from "../../project/inputs.ts";
import type { Node } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { nodesIn, type Query } from "../../sql/index.ts";
import { type NoiseKind, noiseIn } from "./sources.ts";

/** One commit's build. */
export interface Side {
  readonly project: Project;
  /** The tree of the SQL that built the node. */
  queryOf(node: Node): Promise<Query | undefined>;
  /** Whether one table of the node serves both commits. */
  isShared(node: Node): boolean;
  /** Whether its output may be unlike the other commit's. */
  mayDiffer(node: Node): boolean;
}

/** Tells which noise reaches a node, from its own SQL and all above it. It binds no names, and so is cheap. */
export class NoiseReach {
  private readonly known = new Map<Node, Promise<ReadonlySet<NoiseKind>>>();

  constructor(
    readonly side: Side,
    private readonly immutable: () => Promise<ReadonlySet<string>>,
  ) {}

  of(node: Node): Promise<ReadonlySet<NoiseKind>> {
    const known = this.known.get(node) ?? this.find(node);
    this.known.set(node, known);
    return known;
  }

  private async find(node: Node): Promise<ReadonlySet<NoiseKind>> {
    const { side } = this;
    const query = await side.queryOf(node);
    if (!query) return new Set();
    const nodes = nodesIn(query);
    let kinds = noiseIn(nodes);
    if (kinds.has("function")) kinds = noiseIn(nodes, await this.immutable());
    for (const input of inputsOf(side.project, node).relations)
      for (const kind of await this.of(input)) kinds.add(kind);
    // A snapshot stamps its rows.
    if (node.kind === "snapshot") kinds.add("clock");
    if (!side.mayDiffer(node)) kinds.delete("order");
    // Both sides read the same values from a shared table. Chance still counts, as the next run must see them too.
    if (side.isShared(node) && (configText(node, "materialized") ?? "view") !== "view")
      return new Set(kinds.has("chance") ? ["chance"] : []);
    return kinds;
  }
}
