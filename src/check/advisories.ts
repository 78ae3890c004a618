import { isSameError } from "../findings/same-error.ts";
import { groupBy } from "../group.ts";
import { type DataTest, displayName, type Node } from "../project/nodes.ts";
import type { Outcome } from "../run/outcome.ts";
import { assumedTypes, assumptionBehind, fixturesFor } from "../sources/assumptions.ts";
import type { Generated } from "../sources/generate.ts";
import type { LoadedSources } from "../sources/load.ts";
import { feeding } from "../sources/needs.ts";
import { isUniqueTest } from "../sources/queries/declarations.ts";
import { isInferred, type SourceColumn } from "../sources/schema/tables.ts";
import { hasPhrase } from "../sql/lexer.ts";
import type { ExplainFailure } from "./judge.ts";
import type { CheckPlan } from "./plan.ts";
import type { MadeTable } from "./stand-ins/made-tables.ts";

type Verdict = ReturnType<ExplainFailure>;

/** Bad values, too many rows from a subquery, broken constraints, endless recursion and raised exceptions. */
const DEPENDS_ON_ROWS = /^(21|22|23|54|57014|P0)/;
const DIVISION_BY_ZERO = "22012";
/** No generated value is a faulty regular expression. */
const INVALID_PATTERN = "2201B";
const BROKEN_CONSTRAINT = /^23/;
const TYPE_ERROR = /^(42883|42804|42846|42725|42P18|0A000)$/;
/** A column that is missing, ambiguous or there twice. */
const COLUMN_ERROR = /^4270[123]$/;

const UNDEFINED_COLUMN = "42703";

const EMPTY_LISTS = ["select from", "select distinct from", "select ,"];

const asksForRecentRows = (node: Node): boolean =>
  node.kind === "source" || (node.kind === "test" && /recen(cy|t_data)/.test(node.generic?.name ?? ""));

/** Decides whether a failure on generated rows is the change's fault. */
class Blame {
  private readonly remedy: string;

  constructor(
    private readonly plan: CheckPlan,
    private readonly generated: Generated,
    /** The nodes that the failed one's rows come from, itself included. */
    private readonly above: readonly Node[],
    sources: readonly Node[],
  ) {
    this.remedy = `real rows in ${fixturesFor(sources)}`;
  }

  ofError(node: Node, head: Outcome, base: Outcome | undefined): Verdict {
    const { sqlState = "" } = head;
    const { schema, constraints, refusals, nodes } = this.generated;
    const refusal = refusals.get(node.id);
    const factsAbove = this.above.flatMap(({ id }) => nodes.get(id) ?? []);
    const isForeseen = refusal?.code === sqlState;
    const isOld = base?.status === "error" && isSameError(head, base);
    // A constraint that the base has too is a test that Postgres runs, and the base passes it on the same rows.
    const keepsRules = this.plan.changes.get(node.id)?.aspects.every((aspect) => aspect === "body") ?? true;
    if (BROKEN_CONSTRAINT.test(sqlState) && base?.status === "success" && keepsRules)
      return {
        message: `${head.message} ${assumptionBehind(constraints, undefined, [], [])}, or give ${this.remedy}.`,
      };
    const dividesByZero = factsAbove.some((facts) => facts.dividesByZero);
    if (sqlState === INVALID_PATTERN || (sqlState === DIVISION_BY_ZERO && dividesByZero)) return undefined;
    if (DEPENDS_ON_ROWS.test(sqlState) && !isForeseen)
      return { advisory: `The error depends on the values, which are generated. Give ${this.remedy} to check this.` };
    const read = [...new Set(factsAbove.flatMap(({ reads }) => reads))].filter(isInferred);
    const suspects = isForeseen ? refusal.suspects : TYPE_ERROR.test(sqlState) ? read : [];
    if (suspects.length > 0) {
      return {
        advisory: `No type is declared, so it was assumed that ${assumedTypes(schema, suspects)}. Declare the \`data_type\` on the source, or give ${this.remedy}.`,
      };
    }
    const isAssumed = ({ name, placedByGuess, confirmed, table }: SourceColumn): boolean =>
      !table.given &&
      (placedByGuess || (!confirmed && sqlState !== UNDEFINED_COLUMN)) &&
      head.message?.includes(`\`${name}\``) === true;
    const readsOpenTable = schema.tables.some(({ columns }) => columns.some(({ readers }) => readers?.has(node.id)));
    const isDoubtful =
      COLUMN_ERROR.test(sqlState) &&
      !this.lostItsColumn(node, head, base) &&
      (read.some(isAssumed) || (isOld && readsOpenTable));
    const introspects = factsAbove.some(({ parsed }) => parsed.introspects);
    // A macro that lists a generated table's columns may find none to write.
    const listsNothing = nodes.get(node.id)?.parsed.introspects && hasPhrase(head.sql ?? "", EMPTY_LISTS);
    if (isDoubtful || listsNothing || (introspects && (isOld || !this.plan.base))) {
      return {
        advisory: `The columns of the generated tables were worked out from the SQL, perhaps wrongly. List them on the source, or give ${this.remedy}.`,
      };
    }
    return undefined;
  }

  /** Whether the base found a column in the node's only input, which the change edits. No other table can have it. */
  private lostItsColumn(node: Node, head: Outcome, base: Outcome | undefined): boolean {
    if (head.sqlState !== UNDEFINED_COLUMN || !base || base.status === "error" || base.status === "skipped")
      return false;
    const [input, other] = node.parents;
    return input !== undefined && !other && this.plan.changes.has(input) && !this.plan.changes.has(node.id);
  }

  ofTest(test: DataTest, head: Outcome, base: Outcome | undefined): Verdict {
    const { constraints, nodes } = this.generated;
    const tested = nodes.get(test.id)?.tested.columns ?? [];
    const keys = nodes.get(test.attachedTo ?? "")?.joinKeys ?? [];
    const assumed = `${assumptionBehind(constraints, test.generic?.name, tested, keys)}, or give ${this.remedy}.`;
    const isSame = base !== undefined && (!this.plan.changes.has(test.id) || base.sql === head.sql);
    const isCounted = base?.status === "pass" || base?.status === "warn" || base?.status === "fail";
    const isWorse = isSame && isCounted && Math.abs(head.failures ?? 0) > Math.abs(base.failures ?? 0);
    if (isWorse || this.breaksDeclaredGrain(test, tested, keys)) return { message: `${head.message} ${assumed}` };
    if (!this.plan.base) return { advisory: `It ran on generated rows, with no base to compare with. ${assumed}` };
    if (isSame && isCounted) return { advisory: `The base fails as much on the same generated rows. ${assumed}` };
    const lack = isSame ? "could not run it" : "does not have this test";
    return { advisory: `It ran on generated rows, and the base ${lack}, so only real data can judge it. ${assumed}` };
  }

  /** Whether a new model repeats a key although tests say what each column that it joins on is. */
  private breaksDeclaredGrain(test: DataTest, tested: readonly SourceColumn[], keys: readonly SourceColumn[]): boolean {
    const { constraints, nodes } = this.generated;
    const isNew = ({ id, kind }: Node): boolean =>
      kind === "model" && this.plan.changes.get(id)?.aspects.includes("new") === true;
    const subject = this.above.find(({ id }) => id === test.attachedTo);
    if (!subject || !isNew(subject) || !isUniqueTest(test) || nodes.get(subject.id)?.parsed.sql === undefined)
      return false;
    const newKeys = this.above.filter(isNew).flatMap(({ id }) => nodes.get(id)?.joinKeys ?? []);
    // With no join, a filter such as `where is_primary` is what makes the key one, and no test declares that.
    if (newKeys.length === 0 && nodes.get(test.id)?.tested.isFiltered) return false;
    const relied = [...keys, ...newKeys, ...tested];
    return relied.length > 0 && relied.every((column) => column.table.given || constraints.of(column).key.isDeclared);
  }
}

/** Keeps made-up and ageing rows from failing a change. */
export function advisoriesFor(
  plan: CheckPlan,
  { origins, generated }: LoadedSources,
  standIns: readonly MadeTable[],
): ExplainFailure {
  return (node, head, base) => {
    const above = feeding(plan.head, [node.id]);
    const ids = new Set(above.map(({ id }) => id));
    const from = (origin: string): Node[] => above.filter(({ id }) => origins.get(id)?.origin === origin);
    const read = standIns.filter(({ source, readers }) =>
      readers ? readers.some((id) => ids.has(id)) : source.id !== node.id && ids.has(source.id),
    );
    const madeUp = [
      ...read.map((table) => ({
        generated: table.generated,
        node: plan.head.nodes.get(table.source.id) ?? table.source,
      })),
      ...from("generated").flatMap((source) => (generated ? { generated, node: source } : [])),
    ];
    const [aged] = [...from("fixture"), ...madeUp.map((table) => table.node)];
    if (aged && asksForRecentRows(node) && (node.kind === "source" ? head.freshness : head.status !== "error")) {
      const rows = origins.get(aged.id)?.origin === "fixture" ? "come from a fixture, which ages" : "are generated";
      return {
        advisory: `The rows of \`${displayName(aged)}\` ${rows}, so they say nothing of how recent the real ones are.`,
      };
    }
    const isError = head.status === "error" || head.status === "runtime error";
    const subject = madeUp.find((table) => table.node.kind !== "source" && node.parents.includes(table.node.id));
    if (subject && node.kind === "test" && !isError)
      return { advisory: `It tests stand-in rows, as \`${displayName(subject.node)}\` did not build here.` };
    const verdicts = [...groupBy(madeUp, (table) => table.generated)].map(([rows, tables]) => {
      const blame = new Blame(
        plan,
        rows,
        above,
        tables.map((table) => table.node),
      );
      if (isError) return blame.ofError(node, head, base);
      // A unit test brings its own rows.
      return node.kind === "test" ? blame.ofTest(node, head, base) : undefined;
    });
    return verdicts.find((verdict) => verdict?.advisory) ?? verdicts.find(Boolean);
  };
}
