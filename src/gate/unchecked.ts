import { templateOf } from "../compile/template-cache.ts";
import { SqlError } from "../database/errors.ts";
import { describeLocation, UserError } from "../errors.ts";
import { type Block, type Branch, branches, fingerprint, type Template } from "../jinja/index.ts";
import { fixtureStem } from "../project/fixtures.ts";
import { displayName, isEphemeral, type Model, type Node, type Snapshot } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Finding, Result } from "../report/model.ts";
import type { Runner } from "../run/runner.ts";
import { withSession } from "../run/session.ts";
import { changedMacros, Reach } from "../select/reach.ts";
import { feeding } from "../sources/needs.ts";
import type { Supply } from "../sources/supply.ts";
import type { CheckPlan } from "./plan.ts";
import type { Run } from "./run.ts";

type Subject = Model | Snapshot;
type Gap = Pick<Finding, "message" | "location">;

export interface Checked {
  readonly run: Run;
  readonly plan: CheckPlan;
  readonly head: Runner;
  readonly supply: Supply;
  readonly results: readonly Result[];
}

/** Such a branch is rendered while the project is read. */
const isForParsing = ({ kind, condition }: Branch): boolean =>
  kind === "else" ? /^\W*(if\W+)?execute\W*$/.test(condition) : /^\W*(if\W+)?not\W+execute\W*$/.test(condition);

function editedBranches(now: Template | Block, before: Template | Block | undefined): Branch[] {
  const keyOf = ({ kind, condition, content }: Branch): string => JSON.stringify([kind, condition, content]);
  try {
    const old = before ? branches(before).map(keyOf) : [];
    return branches(now).filter((branch) => {
      const index = old.indexOf(keyOf(branch));
      if (index >= 0) old.splice(index, 1);
      return index < 0 && !isForParsing(branch);
    });
  } catch (error) {
    // The model's own result reports a template that does not parse.
    if (error instanceof UserError) return [];
    throw error;
  }
}

/** Finds what a check could not tell about the changed models. */
class Gaps {
  private readonly results: ReadonlyMap<string, Result>;
  private macroEdits: ((node: Node) => Branch[]) | undefined;

  constructor(private readonly checked: Checked) {
    this.results = new Map(checked.results.map((result) => [result.id, result]));
  }

  async of(node: Subject): Promise<Gap[]> {
    const { plan } = this.checked;
    const result = this.results.get(node.id);
    if (!plan.changes.has(node.id)) return result?.status === "success" ? this.unconfirmedColumns(node) : [];
    if (plan.head.fixtures.has(node.id)) return this.stoodIn(node);
    const ran = isEphemeral(node) ? (result ?? this.firstReader(node)) : result;
    if (!ran) return [];
    if (ran.status !== "success" && !(ran.kind === "test" && ran.status !== "error" && ran.status !== "skipped"))
      return this.notBuilt(node, ran);
    return [...(await this.noRows(node)), ...this.unconfirmedColumns(node), ...this.unreachedBranches(node)];
  }

  /** An ephemeral model runs inside those that read it. */
  private firstReader(node: Node): Result | undefined {
    const { head } = this.checked.plan;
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
    const why = cause.id === node.id ? "it could not be built" : `\`${cause.name}\` could not be built`;
    const remedy =
      cause.advisory ?? `Mend \`${cause.name}\`, or let the fixture \`fixtures/${cause.name}.csv\` stand in for it.`;
    return [{ message: `\`${displayName(node)}\` was not checked, as ${why}. ${remedy}` }];
  }

  private stoodIn(node: Subject): Gap[] {
    const { base, head, changes } = this.checked.plan;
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
    const { head, plan } = this.checked;
    const isEmpty = await withSession(head.warehouse.database, (session) =>
      head.emptiness.isEmpty(node.id, session),
    ).catch((error: unknown) => (error instanceof SqlError ? false : Promise.reject(error)));
    if (!isEmpty) return [];
    const inputs = feeding(plan.head, [node.id]).flatMap((input) => {
      if (input.kind === "seed") return input.location.file;
      return input.kind === "source" && !input.seed
        ? (plan.head.fixtures.get(input.id) ?? `${fixtureStem(input)}.csv`)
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
    const { supply, plan } = this.checked;
    const fields = [...(supply.generated?.tables.values() ?? [])]
      .flatMap(({ table }) => [...table.fields.values()])
      .filter(({ confirmed, readers }) => !confirmed && readers.has(node.id));
    if (fields.length === 0 || !plan.affected.has(node.id)) return [];
    const [them, exist] = fields.length === 1 ? ["it", "it exists"] : ["them", "they exist"];
    const names = fields.map(({ label }) => `\`${label}\``).join(", ");
    return [
      {
        message: `\`${displayName(node)}\` reads ${names}, which the source does not declare and the base does not read, so nothing shows that ${exist}. List ${them} under the source's \`columns\`, or add a fixture.`,
      },
    ];
  }

  private unreachedBranches(node: Subject): Gap[] {
    const { run, plan, head } = this.checked;
    const before = plan.base?.nodes.get(plan.renames.get(node.id) ?? node.id);
    const template = (of: Subject): Template => templateOf(of, run.templates);
    const own = editedBranches(template(node), before?.kind === node.kind ? template(before) : undefined);
    const inMacros = plan.changes.get(node.id)?.aspects.some((aspect) => aspect === "macros" || aspect === "new")
      ? this.inMacros(node)
      : [];
    const missed = [...own, ...inMacros].find((branch) => !head.compiler.coverage?.reached(branch));
    if (!missed) return [];
    const location = { file: missed.file, line: missed.line };
    return [
      {
        message: `The edit to \`${displayName(node)}\` lies in a Jinja branch that did not run (${describeLocation(location)}). Run a check with the \`target\` or \`vars\` that reach it.`,
        location,
      },
    ];
  }

  /** A package's branches for other warehouses and settings are its maker's to test. */
  private inMacros(node: Node): Branch[] {
    const { run, plan } = this.checked;
    const { head, base = head } = plan;
    if (!this.macroEdits) {
      const reach = new Reach(head, base, run.invocation.vars, run.templates);
      const edits = changedMacros(head, base)
        .filter((macro) => macro === head.macros.get(head.root.name)?.get(macro.name))
        .map((macro) => ({
          uses: [...reach.changedUses(head.root.name, [macro]).keys()].slice(0, 1),
          edited: editedBranches(macro.block, base.macros.get(base.root.name)?.get(macro.name)?.block),
        }));
      this.macroEdits = (user) =>
        edits.flatMap(({ uses, edited }) =>
          reach.usesOf(user).some((group) => uses.some((use) => group.has(use))) ? edited : [],
        );
    }
    return this.macroEdits(node);
  }
}

/** A finding for each way in which a changed model was not checked, so that none of them ends in a bare pass. */
export async function findUnchecked(checked: Checked): Promise<Finding[]> {
  const { head, base, affected } = checked.plan;
  const gaps = new Gaps(checked);
  const findings: Finding[] = [];
  for (const id of base ? affected : []) {
    const node = nodeOf(head, id);
    if (node.kind !== "model" && node.kind !== "snapshot") continue;
    for (const gap of await gaps.of(node))
      findings.push({ kind: "unchecked", node: id, level: "warn", location: node.location, ...gap });
  }
  return findings;
}
