import { createHash } from "node:crypto";
import type { Invocation } from "../../compile/invocation.ts";
import type { Files } from "../../files/types.ts";
import { fingerprint, repr, str } from "../../jinja/index.ts";
import { hasContract } from "../../project/config.ts";
import { hasCode, hasRelation, type Node } from "../../project/nodes.ts";
import { type Project, packageOf } from "../../project/project.ts";
import { exactText, LABELS } from "../../select/differences.ts";
import { changedMacros } from "../../select/reach.ts";
import { Definitions } from "../../sql/index.ts";
import { compareText } from "../../words.ts";
import type { BoundSides } from "../columns.ts";
import type { Versions } from "./breaks.ts";
import { digestOf } from "./digest.ts";

/** What is edited in one node. Each digest stays the same while other parts of the node are edited further. */
export interface NodeEdit {
  /** What may change any of its rows. */
  readonly rows: readonly string[];
  readonly columns: ReadonlyMap<string, string>;
}

const UNEDITED: NodeEdit = { rows: [], columns: new Map() };

export async function contentDigest(files: Files, path: string | undefined): Promise<string | undefined> {
  if (path === undefined || !files.has(path)) return undefined;
  const hash = createHash("sha256");
  // Git may check one commit out with either kind of line end.
  for await (const chunk of files.stream(path)) hash.update(chunk.filter((byte) => byte !== 13));
  return hash.digest("hex");
}

function configOf(node: Node | undefined): string[] {
  const entries = node?.config.entries().filter(([key]) => !LABELS.includes(str(key))) ?? [];
  return entries.map((entry) => repr([...entry])).sort(compareText);
}

/** All that decides what a node does, and nothing that places or describes it. */
async function substanceOf(project: Project, node: Node | undefined): Promise<unknown> {
  if (!node) return null;
  const columns = hasRelation(node) && (node.kind === "source" || hasContract(node)) ? node.columns : [];
  return [
    hasCode(node) && fingerprint(node.code.source),
    configOf(node),
    columns.map(({ name, dataType, constraints }) => exactText([name, dataType, constraints])),
    node.kind === "test" && exactText(node.generic?.arguments),
    node.kind === "unit_test" && exactText([node.inputs, node.expected, node.overrides]),
    node.kind === "source" && exactText([node.relation, node.freshness]),
    node.kind === "seed" && (await contentDigest(packageOf(project, node).files, node.path)),
    await contentDigest(project.root.files, project.fixtures.get(node.id)),
  ];
}

/** Digests of what a change does to each node. They depend on no row, so made-up rows and the clock leave them alone. */
export class EditDigests {
  private readonly wholes = new Map<string, Promise<string>>();
  private shared: string | undefined;

  constructor(
    private readonly versions: Versions,
    private readonly sides: BoundSides | undefined,
    private readonly invocation: Pick<Invocation, "startedAt" | "id">,
  ) {}

  /** Of both versions of a node, of which one may be absent. */
  whole(id: string): Promise<string> {
    const known = this.wholes.get(id) ?? this.read(id);
    this.wholes.set(id, known);
    return known;
  }

  /** By column where lineage can tell, and else as a whole. */
  async inParts(id: string): Promise<NodeEdit> {
    const { head, changes } = this.versions;
    if (!changes.has(id)) return UNEDITED;
    const traced = this.traced(id);
    if (!traced) return { ...UNEDITED, rows: [await this.whole(id)] };
    const [was, now] = [configOf(this.before(id)), configOf(head.nodes.get(id))];
    const edited = [was.filter((entry) => !now.includes(entry)), now.filter((entry) => !was.includes(entry))];
    return edited.flat().length > 0 ? { ...traced, rows: [...traced.rows, digestOf(id, edited)] } : traced;
  }

  /** The edit to the node's query. Nothing when lineage cannot read it, or it is another in each run. */
  traced(id: string): NodeEdit | undefined {
    const { sides, versions } = this;
    const before = this.before(id);
    if (!sides?.ids.has(id) || versions.head.fixtures.has(id)) return undefined;
    const [earlier, later] = [before ? sides.base.queriesOf(before.id) : [], sides.head.bound.queriesOf(id)];
    const stamps = [this.invocation.id, this.invocation.startedAt.toISOString().slice(0, 10)];
    const isOpaque = [...earlier, ...later].some(
      ({ sql, output }) => output.wildcards.length > 0 || stamps.some((stamp) => sql.includes(stamp)),
    );
    if (isOpaque || later.length === 0 || (before && earlier.length === 0)) return undefined;
    const [was, now] = [earlier, later].map((queries) => {
      const parts = new Map<string | undefined, string>();
      for (const query of queries) {
        const definitions = new Definitions(query, versions.renames);
        parts.set(undefined, (parts.get(undefined) ?? "") + definitions.ofRows());
        for (const column of query.output.columns) {
          const [known = "", own] = [parts.get(column.name), definitions.ofColumn(column)];
          parts.set(column.name, known === own ? own : known + own);
        }
      }
      return parts;
    });
    const editOf = (part: string | undefined): string[] =>
      was?.get(part) === now?.get(part) ? [] : [digestOf(id, part, was?.get(part), now?.get(part))];
    const names = [...(was?.keys() ?? []), ...(now?.keys() ?? [])].filter((name) => name !== undefined);
    return {
      rows: editOf(undefined),
      columns: new Map(names.flatMap((name) => editOf(name).map((digest) => [name, digest]))),
    };
  }

  private before(id: string): Node | undefined {
    return this.versions.base.nodes.get(this.versions.renames.get(id) ?? id);
  }

  private async read(id: string): Promise<string> {
    const { head, base, changes } = this.versions;
    const throughUses = changes.get(id)?.aspects.includes("macros") && this.macrosAndVars();
    return digestOf(
      id,
      await substanceOf(base, this.before(id)),
      await substanceOf(head, head.nodes.get(id)),
      throughUses,
    );
  }

  private macrosAndVars(): string {
    const { head, base } = this.versions;
    this.shared ??= digestOf(
      changedMacros(head, base).map(({ block }) => fingerprint(block.source)),
      repr(head.root.vars) === repr(base.root.vars) || repr(head.root.vars),
    );
    return this.shared;
  }
}
