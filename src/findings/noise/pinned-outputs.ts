import { isBuilt, type Node, type RelationNode } from "../../project/nodes.ts";
import type { BaseBuild } from "../../run/base/build.ts";
import { postgresSqlOf } from "../../run/outcome.ts";
import type { Runner } from "../../run/runner.ts";
import { type StoredRelation, sqlName } from "../../run/warehouse.ts";
import { nameOf, type Replayer } from "../replay.ts";
import { describeTable } from "../rows/tables.ts";
import type { Trees } from "../trees.ts";
import { Draw } from "./draw.ts";
import { readUserFunctions, type UserFunctions } from "./functions.ts";
import { PinnedBuild, type PinnedQuery, type Pinning } from "./pinned-build.ts";
import { NoiseReach, type Side } from "./reach.ts";

/** A node of the head, and its former self. */
export interface Counterparts {
  readonly node: Node;
  readonly former: Node;
}

export interface PinnedPair {
  readonly before: PinnedQuery;
  readonly after: PinnedQuery;
  /** The base's query on the head's inputs. `successors` has the head's node for each table that it reads. */
  onHeadInputs(successors: ReadonlyMap<RelationNode, RelationNode | undefined>): Promise<PinnedQuery>;
}

export interface Builds {
  readonly head: Runner;
  readonly base: BaseBuild;
  readonly affected: ReadonlySet<string>;
  readonly replayer: Replayer;
  readonly trees: Trees;
}

function sidesOf({ head, base, affected, trees }: Builds, due: readonly Counterparts[]): [base: Side, head: Side] {
  const differing = new Set(due.flatMap(({ node, former }) => [node, former]));
  const isShared = ({ id }: Node): boolean =>
    !base.isolated && !affected.has(id) && head.compiler.project.nodes.has(id);
  const sideOf = ({ compiler: { project }, outcomes }: Runner): Side => ({
    project,
    isShared,
    mayDiffer: (node) => differing.has(node),
    queryOf(node) {
      const outcome = outcomes.get(node.id) ?? (isShared(node) ? head.outcomes.get(node.id) : undefined);
      const hasQuery = (node.kind === "model" || node.kind === "snapshot") && !project.fixtures.has(node.id);
      return trees.of(hasQuery ? postgresSqlOf(outcome) : undefined);
    },
  });
  return [sideOf(base.runner), sideOf(head)];
}

/** An isolated base has tables of its own that no model builds, and nothing says that they hold the head's rows. */
function withOwnSources(pinned: PinnedQuery, { project }: BaseBuild): PinnedQuery {
  const built = new Set([...project.nodes.values()].flatMap((node) => (isBuilt(node) ? sqlName(node.relation) : [])));
  const catalog: PinnedQuery["catalog"] = (ref) => {
    const table = pinned.catalog(ref);
    return table && !built.has(table.id) ? { ...table, id: `base ${table.id}` } : table;
  };
  return { ...pinned, catalog };
}

/** Runs both sides' SQL again in one draw, for those of the nodes that noise reaches. The result is by the head's id. */
export async function pinOutputs(builds: Builds, due: readonly Counterparts[]): Promise<Map<string, PinnedPair>> {
  const { head, base, replayer } = builds;
  const { database } = head.warehouse;
  const { startedAt } = head.compiler.invocation;
  const readFunctions = (): Promise<UserFunctions> => database.withConnection(readUserFunctions);
  let ofHead: Promise<UserFunctions> | undefined;
  const headFunctions = (): Promise<UserFunctions> => {
    ofHead ??= readFunctions();
    return ofHead;
  };
  const immutable = async (): Promise<ReadonlySet<string>> => (await headFunctions()).immutable;
  const [baseSide, headSide] = sidesOf(builds, due);
  const [baseReach, headReach] = [new NoiseReach(baseSide, immutable), new NoiseReach(headSide, immutable)];
  const noisy: Counterparts[] = [];
  for (const pair of due) {
    const kinds = [...(await baseReach.of(pair.former)), ...(await headReach.of(pair.node))];
    if (kinds.length > 0) noisy.push(pair);
  }
  if (noisy.length === 0) return new Map();

  const draw = new Draw(replayer, startedAt, "first");
  const pinning: Pinning = { database, draw, startedAt, shared: new Map() };
  const headBuild = new PinnedBuild(pinning, headReach, await headFunctions());
  const afters = await Promise.all(noisy.map(({ node }) => headBuild.of(node)));
  const { baseBuild, befores } = await base.inPlace(async () => {
    const build = new PinnedBuild(pinning, baseReach, await readFunctions());
    return { baseBuild: build, befores: await Promise.all(noisy.map(({ former }) => build.of(former))) };
  });

  const pairOf = (before: PinnedQuery, after: PinnedQuery): PinnedPair => ({
    before: base.isolated ? withOwnSources(before, base) : before,
    after,
    async onHeadInputs(successors) {
      if (!before.table) return before;
      const inputs = new Map<string, StoredRelation>();
      for (const [parent, successor] of successors) {
        const input = await (successor ? headBuild.inputOf(successor) : baseBuild.inputOf(parent));
        if (input) inputs.set(sqlName(parent.relation), input);
      }
      const table = await database.withConnection(async (connection) => {
        const replay = await draw.run(connection, before.query, inputs);
        return replay && describeTable(connection, nameOf(replay));
      });
      return { ...before, table };
    },
  });
  return new Map(
    noisy.flatMap(({ node }, index) => {
      const [before, after] = [befores[index], afters[index]];
      return before && after ? [[node.id, pairOf(before, after)]] : [];
    }),
  );
}
