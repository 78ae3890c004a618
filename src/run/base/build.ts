import { hasRelation, storedName } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { qualifiedName } from "../../sql/quoting.ts";
import type { Runner, Shortcut } from "../runner.ts";
import { sqlName } from "../warehouse.ts";
import { type BaseStart, buildInIsolation } from "./isolated.ts";
import { isRelation } from "./objects.ts";
import { buildOnSharedInputs } from "./shared.ts";
import { Stash } from "./stash.ts";
import type { Turns } from "./turns.ts";

export interface BaseBuild {
  readonly project: Project;
  /** Has an outcome for each node that the base ran itself. */
  readonly runner: Runner;
  /** Whether it has functions, types and hook-filled tables of its own, so that equal SQL may give other rows. */
  readonly isolated: boolean;
  /** The tables that an isolated base had to share, and that a side wrote to. */
  readonly writtenTables: readonly string[];
  /** What gave the two sides' starts other rows: see `StartDraw`. */
  readonly unseeded: readonly string[];
  /** The SQL name of the base's version of a node, if it built one. */
  tableOf(id: string): string | undefined;
  /** Does the work while the base's objects have the real names, and the head's stand aside. */
  inPlace<T>(work: () => Promise<T>): Promise<T>;
  /** Drops what the base built. */
  remove(): Promise<void>;
}

export interface BaseRequest {
  readonly head: Runner;
  /** A runner of the base's project, in the head's warehouse. */
  readonly base: Runner;
  /** The nodes that may differ between the two. */
  readonly affected: ReadonlySet<string>;
  /** The base's id of each model or test that the head has under a new one. */
  readonly formerIds: ReadonlyMap<string, string>;
  /** Affected sources whose table the base makes for itself, and how. */
  readonly ownSources?: { readonly ids: ReadonlySet<string>; load(): Promise<unknown> } | undefined;
  /** Given when SQL that runs beside the models could carry state from one side to the other. */
  readonly ownStart?: BaseStart | undefined;
  /** What spares nodes their run, where the two sides share their inputs. */
  shortcutIn?(turns: Turns): Shortcut;
}

/** Builds and tests the base. The head has run first, so nothing that the base does can change its results. */
export async function buildBase(request: BaseRequest): Promise<BaseBuild> {
  const { base, ownSources, ownStart } = request;
  const { project } = base.compiler;
  const frozenViews = new Stash(base.warehouse.database);
  const { turns, frozen } = ownStart
    ? await buildInIsolation(request, ownStart, frozenViews)
    : { turns: await buildOnSharedInputs(request), frozen: undefined };
  const made = new Set(turns.baseObjects.filter(isRelation).map(({ schema, name }) => qualifiedName(schema, name)));
  return {
    project,
    runner: base,
    isolated: ownStart !== undefined,
    writtenTables: (await ownStart?.recorded?.writtenTables()) ?? [],
    unseeded: [...(ownStart?.draw?.unseeded ?? [])],
    tableOf(id) {
      const node = project.nodes.get(id);
      if (!node || !hasRelation(node) || !made.has(sqlName(node.relation))) return undefined;
      const isOwn = node.kind === "source" ? ownSources?.ids.has(id) : base.outcomes.get(id)?.status === "success";
      return isOwn ? (frozen?.get(sqlName(node.relation)) ?? turns.baseName(storedName(node.relation))) : undefined;
    },
    inPlace: (work) => turns.asBase(work),
    async remove() {
      await frozenViews.drop();
      await turns.dropBase();
    },
  };
}
