import { inputsOf } from "../../project/inputs.ts";
import type { Node, RelationNode } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";

/** Where a movement starts. */
export interface Origin {
  readonly node: Node;
  /** Whether it starts in the rows of a seed or fixture, and not in code. */
  readonly isData: boolean;
}

/** What a node's readers need to know of its output. */
export interface Movement {
  readonly origin?: Origin | undefined;
  /** Whether what they read on the base has changed, by more than noise. A new column does not count. */
  readonly changesInput: boolean;
}

const UNMOVED: Movement = { changesInput: false };

/** Passes movements down the graph. Each node is recorded before its readers are asked about. */
export class Origins {
  private readonly movements = new Map<string, Movement>();
  /** The nodes with columns that are not compared, each with whether it is edited. */
  private readonly partial = new Map<string, boolean>();

  constructor(
    private readonly project: Project,
    private readonly isNew: (node: Node) => boolean,
  ) {}

  record({ id }: Node, movement: Movement): void {
    this.movements.set(id, movement);
  }

  /** An ignored column may change unseen, and its readers must not take that for noise. */
  recordIgnoredColumns({ id }: Node, isEdited: boolean): void {
    this.partial.set(id, isEdited);
  }

  originOf(id: string): Origin | undefined {
    return this.movements.get(id)?.origin;
  }

  /** What reaches the node from all that it reads. Changed code outweighs changed rows. */
  above(node: Node): Movement {
    const movements = inputsOf(this.project, node).relations.map((parent) => this.of(parent));
    const changing = movements.filter(({ changesInput }) => changesInput);
    const origins = (changing.length > 0 ? changing : movements).flatMap(({ origin }) => origin ?? []);
    return { origin: origins.find(({ isData }) => !isData) ?? origins[0], changesInput: changing.length > 0 };
  }

  private of(node: RelationNode): Movement {
    const isEdited = this.partial.get(node.id);
    if (this.partial.delete(node.id) && (isEdited || this.above(node).changesInput))
      this.record(node, { origin: this.originOf(node.id), changesInput: true });
    const known = this.movements.get(node.id);
    if (known) return known;
    if (node.kind === "source") return node.seed === undefined ? UNMOVED : (this.movements.get(node.seed) ?? UNMOVED);
    if (!this.isNew(node)) return UNMOVED;
    // A new model passes on what moved above it. Its readers are edited, so their own share is looked for.
    const passed = this.above(node);
    this.record(node, passed);
    return passed;
  }
}
