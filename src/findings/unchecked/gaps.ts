import type { Compiler } from "../../compile/compiler.ts";
import { SqlError } from "../../database/errors.ts";
import { unlessFatal } from "../../database/refusals.ts";
import { describeLocation } from "../../errors.ts";
import { fingerprint } from "../../jinja/index.ts";
import { fixtureStem } from "../../project/fixtures.ts";
import { inputsOf } from "../../project/inputs.ts";
import { displayName, isEphemeral, type Node, type SqlNode } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import type { Finding, Result } from "../../report/model.ts";
import type { Runner } from "../../run/runner.ts";
import { withSession } from "../../run/session.ts";
import type { Generated } from "../../sources/generate.ts";
import { feeding } from "../../sources/needs.ts";
import type { SearchResult } from "../logic/index.ts";
import type { ProjectDiff } from "../project-diff.ts";
import { BranchCheck, isSubject, type Side, type Subject, type Unreached } from "./branches.ts";

type Gap = Pick<Finding, "message" | "location">;

export interface Checked {
  readonly diff: ProjectDiff;
  readonly head: Runner;
  /** Has no outcomes where the base was not built. */
  readonly base: Pick<Runner, "compiler"> & Partial<Pick<Runner, "outcomes">>;
  /** The rows that were made up for sources and as stand-ins. */
  readonly generations: readonly (Generated | undefined)[];
  readonly results: readonly Result[];
  /** What the comparisons found. */
  readonly findings: readonly Finding[];
  /** The changed nodes that are proven to do what the base's do. */
  readonly unaltered: ReadonlySet<string> | undefined;
  /** How the search for a witness went, by model. */
  readonly searches: ReadonlyMap<string, SearchResult>;
}

const WORDING: Readonly<Record<Unreached["how"], string>> = {
  edited: "lies in a Jinja branch that did not run",
  deleted: "deletes a Jinja branch that did not run on the base",
  uses: "lies in a macro or var that it uses only in a Jinja branch that did not run",
};

/** The node's SQL, unless it does not render. */
function sqlOf({ warehouse }: Runner, compiler: Compiler, node: SqlNode): Promise<string | undefined> {
  return withSession(warehouse.database, async (session) => compiler.compile(compiler.scopeOf(node, session))).catch(
    unlessFatal,
  );
}

/** `outcomes` has the nodes that the compiler has rendered already. */
function sideOf(head: Runner, compiler: Compiler, outcomes: Runner["outcomes"] | undefined): Side {
  const rendered = new Map<string, boolean>();
  return {
    compiler,
    async render(node) {
      const renders =
        rendered.get(node.id) ?? (outcomes?.get(node.id)?.sql ?? (await sqlOf(head, compiler, node))) !== undefined;
      rendered.set(node.id, renders);
      return renders;
    },
  };
}

/** Finds what a check could not tell about the changed models. */
class Gaps {
  private readonly results: ReadonlyMap<string, Result>;
  private readonly branches: BranchCheck;

  constructor(private readonly checked: Checked) {
    this.results = new Map(checked.results.map((result) => [result.id, result]));
    const { diff, head, base } = checked;
    this.branches = new BranchCheck(
      diff,
      sideOf(head, head.compiler, head.outcomes),
      sideOf(head, base.compiler, base.outcomes),
    );
  }

  /** Nothing for a node that can run here, or that is not changed. */
  unsupported(node: Node): Gap[] | undefined {
    const result = this.results.get(node.id);
    if (result?.unsupported === undefined || !this.checked.diff.changes.has(node.id)) return undefined;
    const below = result.stand_in ? " What reads it ran on stand-in rows." : "";
    return [{ message: `The change to \`${displayName(node)}\` was not checked. ${result.unsupported}${below}` }];
  }

  async of(node: Subject): Promise<Gap[]> {
    const { diff } = this.checked;
    const result = this.results.get(node.id);
    // A new test takes nothing away, whatever its branches hold.
    if (node.kind === "test")
      return result && result.status !== "skipped" && diff.changes.has(node.id) && diff.base?.nodes.has(node.id)
        ? this.unreachedBranch(node)
        : [];
    if (!diff.changes.has(node.id)) return result ? this.belowChange(node, result) : [];
    if (diff.head.fixtures.has(node.id)) return this.stoodIn(node);
    const ran = isEphemeral(node) ? (result ?? this.firstReader(node)) : result;
    if (!ran) return [];
    if (ran.status !== "success" && !(ran.kind === "test" && ran.status !== "error" && ran.status !== "skipped"))
      return this.notBuilt(node, ran);
    return [...(await this.noRows(node)), ...this.unconfirmedColumns(node), ...(await this.unreachedBranch(node))];
  }

  /** Of the skipped models, only the first that the change would have reached are named. */
  private belowChange(node: Subject, result: Result): Gap[] {
    if (result.status === "success") return this.unconfirmedColumns(node);
    const { head, affected } = this.checked.diff;
    const isFed = inputsOf(head, node).relations.some(
      ({ id }) => affected.has(id) && this.results.get(id)?.status === "success",
    );
    return result.status === "skipped" && isFed ? this.notBuilt(node, result) : [];
  }

  /** An ephemeral model runs inside those that read it. */
  private firstReader(node: Node): Result | undefined {
    const { head } = this.checked.diff;
    const readers = head.graph
      .childrenOf(node.id)
      .flatMap(
        (id) =>
          this.results.get(id) ?? (isEphemeral(nodeOf(head, id)) ? (this.firstReader(nodeOf(head, id)) ?? []) : []),
      );
    return readers.find(({ status }) => status === "success") ?? readers[0];
  }

  private notBuilt(node: Subject, result: Result): Gap[] {
    const cause = this.results.get(result.skipped_behind ?? "") ?? result;
    if (cause.blocks || (cause === result && result.status === "skipped")) return [];
    const why = cause.id === node.id ? "it could not be built" : `\`${cause.name}\` failed`;
    const standIn = cause.kind === "model" ? `, or let the fixture \`fixtures/${cause.name}.csv\` stand in for it` : "";
    const remedy = cause.unsupported ?? cause.advisory ?? `Mend \`${cause.name}\`${standIn}.`;
    return [{ message: `\`${displayName(node)}\` was not checked, as ${why}. ${remedy}` }];
  }

  private stoodIn(node: Subject): Gap[] {
    const { base, head, changes } = this.checked.diff;
    const before = base?.nodes.get(node.id);
    const isSame = before?.kind === "model" && fingerprint(before.code.source) === fingerprint(node.code.source);
    if ((isSame && !changes.get(node.id)?.aspects.includes("macros")) || !this.results.has(node.id)) return [];
    const fixture = head.fixtures.get(node.id);
    return [
      {
        message: `The code of \`${displayName(node)}\` did not run, as \`${fixture}\` stands in for it. Test it in the warehouse, and keep the fixture in step.`,
      },
    ];
  }

  private async noRows(node: Subject): Promise<Gap[]> {
    const { head, diff, findings, unaltered, searches } = this.checked;
    // A proof needs no rows.
    if (unaltered?.has(node.id)) return [];
    // With no test or reader to starve, made-up inputs check all that there is. An edit that they miss has its own finding.
    const search = searches.get(node.id);
    if (search && search.tried > 1 && !search.differs && diff.head.graph.childrenOf(node.id).length === 0) return [];
    // A witness says more: it has the rows to add.
    if (findings.some(({ kind, level, node: id }) => id === node.id && kind === "logic-changed" && level === "warn"))
      return [];
    const isEmpty = await withSession(head.warehouse.database, (session) =>
      head.emptiness.isEmpty(node.id, session),
    ).catch((error: unknown) => (error instanceof SqlError ? false : Promise.reject(error)));
    if (!isEmpty) return [];
    const inputs = feeding(diff.head, [node.id]).flatMap((input) => {
      if (input.kind === "seed") return input.location.file;
      return input.kind === "source" && !input.seed
        ? (diff.head.fixtures.get(input.id) ?? `${fixtureStem(input)}.csv`)
        : [];
    });
    const where =
      inputs
        .slice(0, 3)
        .map((path) => `\`${path}\``)
        .join(" or ") || "its inputs";
    return [
      {
        message: `\`${displayName(node)}\` has no rows, so its tests prove nothing. Add rows that pass its joins and filters to ${where}.`,
      },
    ];
  }

  private unconfirmedColumns(node: Subject): Gap[] {
    const { generations, diff } = this.checked;
    const fields = [...new Set(generations)]
      .flatMap((generated) => [...(generated?.tables.values() ?? [])])
      .flatMap(({ table }) => table.columns)
      .filter(({ confirmed, readers }) => !confirmed && readers?.has(node.id));
    if (fields.length === 0 || !diff.affected.has(node.id)) return [];
    const [them, exist] = fields.length === 1 ? ["it", "it exists"] : ["them", "they exist"];
    const names = fields.map(({ label }) => `\`${label}\``).join(", ");
    return [
      {
        message: `\`${displayName(node)}\` reads ${names}, which the source does not declare and the base does not read, so nothing shows that ${exist}. List ${them} under the source's \`columns\`, or add a fixture.`,
      },
    ];
  }

  private async unreachedBranch(node: Subject): Promise<Gap[]> {
    const found = await this.branches.of(node);
    if (!found) return [];
    const place = { file: found.branch.file, line: found.branch.line };
    return [
      {
        message: `The edit to \`${displayName(node)}\` ${WORDING[found.how]} (${describeLocation(place)}). Run a check with the \`target\` or \`vars\` that reach it.`,
        ...(found.how !== "deleted" && { location: place }),
      },
    ];
  }
}

/** A finding for each way in which a changed model was not checked, so that none of them ends in a bare pass. */
export async function findUnchecked(checked: Checked): Promise<Finding[]> {
  const { diff } = checked;
  const gaps = new Gaps(checked);
  const findings: Finding[] = [];
  for (const id of diff.affected) {
    const node = nodeOf(diff.head, id);
    const found = gaps.unsupported(node) ?? (isSubject(node) ? await gaps.of(node) : []);
    for (const gap of found)
      findings.push({ kind: "unchecked", node: id, level: "warn", location: node.location, ...gap });
  }
  return findings;
}
