import { Catalog } from "../../compile/context/catalog.ts";
import { SqlError } from "../../database/errors.ts";
import { unlessFatal } from "../../database/refusals.ts";
import { Dict } from "../../jinja/index.ts";
import { parseYaml } from "../../jinja/modules/index.ts";
import { isEphemeral, type Model, type Node, type Reference, type UnitTest } from "../../project/nodes.ts";
import { hasJinja } from "../../project/section.ts";
import { withSession } from "../../run/session.ts";
import { type TypedName, UnitRowWriter } from "../../run/unit-rows.ts";
import { actualColumns } from "../../run/unit-test.ts";
import { sqlName } from "../../run/warehouse.ts";
import { Harness, withHarnesses } from "../../sources/witness/harness.ts";
import { type Output, outputOf, projected, rowsSql } from "../../sources/witness/outputs.ts";
import type { Pipelines } from "../../sources/witness/pipeline.ts";
import type { Relation, Step } from "../../sources/witness/relations.ts";
import { Relevance } from "../../sources/witness/trace.ts";
import type { Witness } from "../../sources/witness/witness.ts";
import type { CompareContext } from "../context.ts";
import { outcomeOf, outcomeOnBase, subjectsOf } from "./covering-test.ts";
import type { Effect } from "./shown.ts";
import { type Given, rowYaml, unitTestYaml } from "./unit-yaml.ts";

/** Nobody would paste a longer test. */
const MOST_ROWS = 250;
const FEW_ROWS = 8;
const LONGEST_NAME = 58;

/** What a unit test must give rows for. An ephemeral model has no table, so its `types` come from its query. */
interface Parent {
  readonly input: Reference;
  readonly relation: Relation;
  readonly types?: readonly TypedName[];
}

function rowsIn(output: Output, isWarehouse: boolean): Dict[] {
  return output.rows.map((row) => parseYaml(rowYaml(output, row, isWarehouse), "") as Dict);
}

/** The rows of a long input, such as a seed or a calendar, that have a key which the other relations have too. */
function meeting({ columns, rows }: Output, others: readonly Output[]): Output {
  const cells = new Set(
    others.flatMap((other) => other.rows.flat().flatMap((cell) => (cell === null ? [] : [cell, cell.slice(0, 10)]))),
  );
  const isKeyLike = columns.map((_, place) => new Set(rows.map((row) => row[place])).size > rows.length / 4);
  return {
    columns,
    rows: rows.filter((row) => row.some((cell, place) => cell !== null && isKeyLike[place] && cells.has(cell))),
  };
}

/** Writes the unit test that pins what the head does with a witness. It is run before it is offered. */
export class UnitTestWriter {
  constructor(
    private readonly context: CompareContext,
    private readonly pipelines: Pipelines,
    private readonly witness: Witness,
    private readonly effect: Effect,
  ) {}

  /** Nothing when no test passes for good: the head fails, or its output rests on the clock or chance. */
  async write(node: Model, head: Step): Promise<string | undefined> {
    const { context, witness } = this;
    if (witness.restsOn || "error" in witness.head) return undefined;
    for (const subject of subjectsOf(context, node)) {
      // dbt runs no unit test on another package's model.
      if (subject.package !== context.head.compiler.project.root.name) continue;
      const step = subject === node ? head : (await this.inlined(subject))?.relation;
      const yaml = step && (await this.writeFor(subject, step, subject === node ? this.effect.columns : undefined));
      if (yaml) return yaml;
    }
    return undefined;
  }

  private async writeFor(model: Model, step: Step, shown: readonly string[] | undefined): Promise<string | undefined> {
    const parents = await this.parentsOf(model, step);
    const outputs = parents && (await this.outputsOf([step, ...parents.map(({ relation }) => relation)]));
    const [own, ...ofParents] = outputs ?? [];
    if (!parents || !own || own.rows.length > MOST_ROWS) return undefined;
    const filled = (output: Output): string[] =>
      output.columns.filter((_, place) => output.rows.some((row) => row[place] !== null)).map(({ name }) => name);
    const expected = projected(own, shown ?? own.columns.map(({ name }) => name));
    const needed = expected.columns.reduce((all, { name }) => all.addColumn(step, name), new Relevance().addRows(step));
    const writer = await UnitRowWriter.load(this.context.head.compiler.invocation.dialect);
    for (const isBrief of [true, false]) {
      const given = parents.map(({ input, relation, types }, place): Given => {
        const all = ofParents[place] ?? { columns: [], rows: [] };
        const others = [own, ...ofParents.filter((other) => other !== all && other.rows.length <= FEW_ROWS)];
        const output = isBrief && all.rows.length > FEW_ROWS ? meeting(all, others) : all;
        if (types)
          return {
            input,
            rows: writer.given(rowsIn(output, model.relation.warehouse !== undefined), types, types, ""),
          };
        const names = filled(output).filter((name) => !isBrief || needed.reads(relation, name));
        return {
          input,
          rows: projected(output, names.length > 0 ? names : output.columns.slice(0, 1).map(({ name }) => name)),
        };
      });
      const yaml = unitTestYaml(this.nameFor(model), model, given, expected);
      if (yaml.split("\n").length > 3 * MOST_ROWS || hasJinja(yaml)) continue;
      const test = this.testOf(model, given, expected);
      const passes = (await outcomeOf(this.context.head, test))?.status === "pass";
      if (passes && (await outcomeOnBase(this.context, test, model))?.status !== "pass") return yaml;
    }
    return undefined;
  }

  private nameFor(model: Model): string {
    const taken = new Set([...this.context.head.compiler.project.nodes.values()].map(({ name }) => name));
    const stem = `${model.name}_${this.effect.changed[0] ?? "rows"}`.replace(/\W/g, "_").slice(0, LONGEST_NAME - 5);
    let name = `${stem}_edge`;
    for (let count = 2; taken.has(name); count++) name = `${stem}_edge_${count}`;
    return name;
  }

  /** The test as the project would read it from the YAML. */
  private testOf(model: Model, given: readonly Given[], expected: Output): UnitTest {
    const isWarehouse = model.relation.warehouse !== undefined;
    const inputs = given.map(({ input, rows }) => ({
      input,
      given: typeof rows === "string" ? { sql: rows } : { rows: rowsIn(rows, isWarehouse) },
    }));
    const { package: owner, fqn, path, location } = model;
    return {
      ...{ kind: "unit_test", id: "", name: "witness", package: owner, fqn, path, location, description: "" },
      ...{
        config: new Dict(),
        references: [],
        parents: [model.id],
        inputs,
        expected: { rows: rowsIn(expected, isWarehouse) },
      },
      overrides: { macros: new Dict([["is_incremental", false]]), vars: new Dict(), envVars: new Dict() },
    };
  }

  private async parentsOf(model: Model, step: Step): Promise<Parent[] | undefined> {
    const { resolver } = this.context.head.compiler.project;
    const parents = new Map<Node, Parent>();
    for (const input of model.references) {
      const node = input.to === "function" ? undefined : resolver.find(input, model);
      if (!node || !("relation" in node) || parents.has(node)) continue;
      const relation = step.reads.get(sqlName(node.relation));
      const found =
        node.kind === "model" && isEphemeral(node)
          ? await this.inlined(node)
          : { relation: relation ?? (await this.pipelines.relationOf("head", node)) };
      if (!found?.relation) return undefined;
      parents.set(node, { ...found, relation: found.relation, input });
    }
    return [...parents.values()];
  }

  private async inlined(model: Model): Promise<{ relation: Step; types: readonly TypedName[] } | undefined> {
    const { head, trees } = this.context;
    const { compiler, warehouse } = head;
    const compiled = await withSession(warehouse.database, async (session) => {
      const scope = compiler.scopeOf(model, session);
      const sql = await compiler.compile(scope);
      return {
        sql: await session.toPostgres(sql),
        types: await actualColumns(sql, model, new Catalog(scope), session),
      };
    }).catch(unlessFatal);
    const query = await trees.of(compiled?.sql);
    if (!compiled || !query) return undefined;
    const step = await this.pipelines.step("head", model, query);
    const columns = step.binding.output.columns.map(({ name, type }) => {
      const known = type === "unknown" ? "text" : type;
      return { name, type: known, bareType: known, remembered: null, notNull: false, labels: null };
    });
    return { relation: { ...step, columns }, types: compiled.types };
  }

  private outputsOf(relations: readonly Relation[]): Promise<Output[] | undefined> {
    const { input, now } = this.witness;
    const filled = new Set([...input.values()].flat().flatMap((row) => [...row.keys()]));
    return withHarnesses(this.context.head.warehouse.database, async (connection) => {
      const harness = await Harness.open(connection, { relations, expressions: relations.map(rowsSql), filled, now });
      const [answer] = harness instanceof SqlError ? [] : await harness.run([{ input }]);
      return answer && !answer.error
        ? relations.map((relation, place) => outputOf(relation, answer.values[place]))
        : undefined;
    });
  }
}
