import { displayName, type Model } from "../../project/nodes.ts";
import type { Finding } from "../../report/model.ts";
import { sqlName } from "../../run/warehouse.ts";
import { Coverage } from "../../sources/coverage/coverage.ts";
import type { LoadedSources } from "../../sources/load.ts";
import { clocksFor } from "../../sources/witness/clocks.ts";
import { focusOnEdit } from "../../sources/witness/edit.ts";
import { withHarnesses } from "../../sources/witness/harness.ts";
import { comparedColumns } from "../../sources/witness/outputs.ts";
import { Obstacle, Pipelines, unsharedInputs } from "../../sources/witness/pipeline.ts";
import { type Step, withNames } from "../../sources/witness/relations.ts";
import { RuleReader } from "../../sources/witness/rules.ts";
import { Search } from "../../sources/witness/search.ts";
import { relevanceOf } from "../../sources/witness/space.ts";
import { type Witness, WitnessSearch } from "../../sources/witness/witness.ts";
import { type CompareContext, settingsFor } from "../context.ts";
import { declaredKeys } from "../keys.ts";
import { successorsOf } from "../outputs/own-share.ts";
import { quoted } from "../phrases.ts";
import { editedLine } from "../places/index.ts";
import { unreachedEdit } from "../unchecked/unreached.ts";
import { coveringTest } from "./covering-test.ts";
import type { SearchResult } from "./index.ts";
import { missingTests } from "./missing-tests.ts";
import { describeWitness } from "./sentence.ts";
import { effectOf, shownWitness } from "./shown.ts";
import { UnitTestWriter } from "./unit-test.ts";

/** Searches one edited model after another, and words what it finds. */
export class LogicReview {
  private readonly pipelines: Pipelines;
  private readonly rules: RuleReader;

  constructor(
    private readonly context: CompareContext,
    origins: LoadedSources["origins"],
  ) {
    this.pipelines = new Pipelines(context, origins);
    this.rules = new RuleReader(this.pipelines);
  }

  /** `renamed` has the base's name for each column that the head has under a new one. */
  async of(
    former: Model,
    node: Model,
    renamed: ReadonlyMap<string, string>,
  ): Promise<SearchResult & { readonly finding: Finding | undefined }> {
    try {
      const head = await this.pipelines.model("head", node);
      const base = withNames(await this.pipelines.model("base", former), renamed);
      const { tried, witness, coverage } = await this.search(base, head, former, node);
      return {
        tried,
        differs: witness !== undefined,
        finding: await (witness
          ? this.finding(witness, head, former, node)
          : unreachedEdit(this.context, former, node, { tried, coverage })),
      };
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      const search = { tried: 0, differs: false, obstacle: error.message };
      return { ...search, finding: await unreachedEdit(this.context, former, node, search) };
    }
  }

  private async search(
    base: Step,
    head: Step,
    former: Model,
    node: Model,
  ): Promise<{ tried: number; witness: Witness | undefined; coverage: Coverage }> {
    const { compiler, warehouse } = this.context.head;
    // Its rows follow from other tables, but would be made up apart from them.
    const derived = unsharedInputs(base, head).find(
      (table) => table.node && table.node.kind !== "source" && !table.isKnown,
    );
    if (derived)
      throw new Obstacle(`only one version reads \`${derived.label}\`, which cannot be built again from other rows`);
    const compared = comparedColumns(
      base,
      head,
      settingsFor({ ...this.context, notice: () => {} }, node).ignoredColumns,
    );
    const focus = focusOnEdit(base, head, compared);
    const relevant = relevanceOf(focus);
    const deciding = new Set(relevant.nodes.get(head));
    const coverage = new Coverage(base.query, head.query, (part) => deciding.has(part));
    const rules = await this.rules.of(head, base, relevant);
    const versions = { base, head, mixed: await this.mixed(base, former), compared, edited: focus.columns };
    return withHarnesses(warehouse.database, async (connection) => {
      let tried = 0;
      for (const clock of clocksFor(focus, rules, compiler.invocation.startedAt)) {
        const search = new Search(connection, { focus, relevant, rules, routines: this.pipelines.routines, clock });
        const witness = await new WitnessSearch(
          search,
          versions,
          coverage.watcher(search, this.pipelines, head),
        ).find();
        tried += search.tried;
        if (witness) return { witness, coverage, tried };
      }
      return { witness: undefined, coverage, tried };
    });
  }

  /** The base's SQL over the head's inputs, if those are others. What the head does differently from that is its own doing. */
  private async mixed(base: Step, former: Model): Promise<Step | undefined> {
    const reads = new Map(base.reads);
    for (const [parent, successor] of successorsOf(this.context, former)) {
      const name = sqlName(parent.relation);
      if (successor && reads.get(name)?.kind === "step") reads.set(name, await this.pipelines.model("head", successor));
    }
    return [...reads].some(([name, relation]) => base.reads.get(name) !== relation)
      ? { ...this.pipelines.over(reads, base), writtenNames: base.writtenNames }
      : undefined;
  }

  private async finding(witness: Witness, head: Step, former: Model, node: Model): Promise<Finding> {
    const { context } = this;
    const { project } = context.head.compiler;
    const effect = effectOf(witness, declaredKeys(project, node));
    const covering = await coveringTest(context, node, effect.changed);
    const seeds = [...witness.input.keys()].filter(({ isKnown }) => isKnown).map(({ label }) => label);
    const missing = missingTests(witness);
    const sentences = [
      describeWitness(witness, effect),
      covering && `The unit test \`${displayName(covering)}\` pins this.`,
      seeds.length > 0 && `It takes other rows than those in the seed${seeds.length > 1 ? "s" : ""} ${quoted(seeds)}.`,
      !covering && missing[0] && `If such rows cannot occur, add ${missing.slice(0, 2).join(" or ")}.`,
    ];
    const unitTest = covering
      ? undefined
      : await new UnitTestWriter(context, this.pipelines, witness, effect).write(node, head);
    const names = [...effect.changed, ...[...witness.unusual].map(({ column }) => column.name)];
    return {
      kind: "logic-changed",
      node: node.id,
      level: covering || seeds.length > 0 ? "info" : "warn",
      message: sentences.filter(Boolean).join(" "),
      location: editedLine(context, former, node, names),
      witness: { ...shownWitness(witness, effect), ...(unitTest && { unit_test: unitTest }) },
    };
  }
}
