import { unlessFatal } from "../../database/refusals.ts";
import { repr, str } from "../../jinja/index.ts";
import {
  displayName,
  hasRelation,
  isEphemeral,
  type Node,
  type UnitInput,
  type UnitRows,
  type UnitTest,
} from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import type { Finding } from "../../report/model.ts";
import { isFailure } from "../../run/outcome.ts";
import type { Runner } from "../../run/runner.ts";
import { withSession } from "../../run/session.ts";
import { sqlName } from "../../run/warehouse.ts";
import { counted } from "../../words.ts";
import { quoted } from "../phrases.ts";
import { type Weakening, weakeningOf } from "./findings.ts";
import { type Case, casesFollowing, casesOf, columnsOf, countLost, rowsFollowing, successorsOf } from "./unit-rows.ts";

/** The base's rows for one relation, under the head's names for its columns. */
interface Followed {
  readonly rows: UnitRows;
  readonly cases: readonly Case[];
}

/** How each version of a test fared on its own commit. */
interface Results {
  /** Whether the head's does. One that fails is reported as that. */
  readonly passes: boolean;
  readonly failedOnBase: boolean;
}

function definitionOf({ inputs, expected, overrides }: UnitTest): string {
  const textOf = (given: UnitRows): string => ("sql" in given ? given.sql : repr([...given.rows]));
  const given = inputs.map(({ input, given }) => [input, textOf(given)]);
  return JSON.stringify([given, textOf(expected), Object.values(overrides).map((values) => repr(values))]);
}

function inputOf({ input }: UnitInput, test: UnitTest, project: Project): Node | undefined {
  return input === "this" ? project.nodes.get(test.parents[0] ?? "") : project.resolver.find(input, test);
}

/** The overrides that now have another value. Without one, a unit test is not incremental. */
function otherOverrides(before: UnitTest, after: UnitTest): string[] {
  return (["macros", "vars", "envVars"] as const).flatMap((group) =>
    before.overrides[group].entries().flatMap(([name, was]) => {
      const now = after.overrides[group].get(name) ?? (name === "is_incremental" ? false : was);
      return str(now) === str(was) ? [] : [str(name)];
    }),
  );
}

/** Judges an edit to a unit test by what the base's version says of the head's model, and by the cases that it loses. */
export class UnitTestReview {
  constructor(
    /** Runs the head's project, and records nothing. */
    private readonly head: Runner,
    private readonly base: Project,
    /** The base's id of each renamed node. */
    private readonly renames: ReadonlyMap<string, string>,
  ) {}

  async review(before: UnitTest, after: UnitTest, { passes, failedOnBase }: Results): Promise<Finding[]> {
    if (definitionOf(before) === definitionOf(after)) return [];
    const { project } = this.head.compiler;
    const model = nodeOf(project, after.parents[0] ?? "");
    // A case that moves to another unit test of the model is not lost.
    const tests = project.graph
      .childrenOf(model.id)
      .map((id) => nodeOf(project, id))
      .filter((node) => node.kind === "unit_test");
    const expected = await this.followed(before.expected, after.expected, model);
    const losses = await this.lostExpectations(expected.cases, tests);
    const inputs: UnitInput[] = [];
    for (const input of after.inputs) {
      const node = inputOf(input, after, project);
      const formerId = node && (this.renames.get(node.id) ?? node.id);
      const earlier = before.inputs.find((one) => inputOf(one, before, this.base)?.id === formerId);
      const given = node && earlier && (await this.followed(earlier.given, input.given, node));
      inputs.push({ ...input, given: given?.rows ?? input.given });
      if (node && given) losses.push(...(await this.lostInputs(given.cases, node, tests)));
    }
    const overrides = otherOverrides(before, after);
    if (overrides.length > 0) losses.push(`it overrides ${quoted(overrides)} in another way`);
    const ways = losses.map((how): Weakening => ({ how, isCertain: false }));
    // A test that failed already, as on `0.5` for `0.50`, and keeps all its cases is mended.
    if (!passes || (failedOnBase && ways.length === 0)) return weakeningOf(after, ways);

    const outcome = await this.head.runNode({ ...after, inputs, expected: expected.rows, overrides: before.overrides });
    if (!isFailure(outcome)) return weakeningOf(after, ways, " The base's version passes on the head's model.");
    if (outcome.status === "error")
      return weakeningOf(after, [
        ...ways,
        { how: "the base's version cannot run on the head's model", isCertain: false },
      ]);
    const rewritten = { how: "it is rewritten, and passes where the base's version fails", isCertain: true };
    return weakeningOf(after, [rewritten, ...ways], ` Under the base's version, ${outcome.message}`);
  }

  private async followed(before: UnitRows, after: UnitRows, node: Node): Promise<Followed> {
    const { database } = this.head.warehouse;
    const [was, now] = [await casesOf(database, before), await casesOf(database, after)];
    const keepsColumns = columnsOf(was).every((name) => columnsOf(now).includes(name));
    const successors = successorsOf(was, now, keepsColumns ? undefined : await this.storedColumns(node));
    return {
      rows: rowsFollowing(before, columnsOf(was), successors, this.head.compiler.invocation.dialect),
      cases: casesFollowing(was, successors),
    };
  }

  private async storedColumns(node: Node): Promise<string[] | undefined> {
    const { compiler, warehouse } = this.head;
    if (!hasRelation(node)) return undefined;
    const result = await withSession(warehouse.database, async (session) => {
      const rows = isEphemeral(node)
        ? `(\n${await session.toPostgres(await compiler.compile(compiler.scopeOf(node, session)))}\n)`
        : sqlName(node.relation);
      return session.connection.query(`select * from ${rows} stored limit 0`);
    }).catch(unlessFatal);
    return result?.columns.map(({ name }) => name.toLowerCase());
  }

  private async pooled(given: readonly UnitRows[]): Promise<Case[]> {
    return (await Promise.all(given.map((rows) => casesOf(this.head.warehouse.database, rows)))).flat();
  }

  private async lostExpectations(cases: readonly Case[], tests: readonly UnitTest[]): Promise<string[]> {
    const kept = await this.pooled(tests.map(({ expected }) => expected));
    const names = columnsOf(kept);
    const columns = kept.length === 0 ? [] : columnsOf(cases).filter((name) => !names.includes(name));
    if (columns.length > 0) return [`it no longer expects anything of ${quoted(columns)}`];
    const lost = countLost(cases, kept);
    return lost > 0 ? [`it lacks ${counted(lost, "row")} that it expected`] : [];
  }

  private async lostInputs(cases: readonly Case[], node: Node, tests: readonly UnitTest[]): Promise<string[]> {
    const { project } = this.head.compiler;
    const inputs = tests.flatMap((test) => test.inputs.filter((input) => inputOf(input, test, project) === node));
    const kept = await this.pooled(inputs.map(({ given }) => given));
    // A column that no row gives any more is one that the model has stopped reading.
    const lost = countLost(
      casesFollowing(cases, kept.length > 0 ? successorsOf(cases, [], columnsOf(kept)) : new Map()),
      kept,
    );
    return lost > 0 ? [`it lacks ${counted(lost, "row")} that it gave for \`${displayName(node)}\``] : [];
  }
}
