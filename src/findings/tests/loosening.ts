import { configText } from "../../project/config.ts";
import type { DataTest } from "../../project/nodes.ts";
import type { Containment } from "../../sql/containment.ts";
import { implies } from "../../sql/implication.ts";
import { isSameTree, nodesIn, type Parser, simplify } from "../../sql/index.ts";
import { quotedValues } from "../phrases.ts";
import type { Weakening } from "./findings.ts";

/** What a test's settings ask of an edit to its query. */
export interface Demand extends Containment {
  /** Whether more rows could make it pass, so that the query must give just the same. */
  readonly isExact: boolean;
}

/** These tests give each bad value once, with the number of its rows in `n_records`. */
const GROUPING_TESTS = ["unique", "accepted_values"];

const setting = (test: DataTest, key: string): string => configText(test, key) ?? "";
const canFail = (test: DataTest): boolean => setting(test, "severity").toLowerCase() === "error";
/** The results at which the test fails, and at which it warns or fails, as conditions on `failures`. */
const failing = (test: DataTest): string => (canFail(test) ? `failures ${setting(test, "error_if")}\n` : "false");
const troubled = (test: DataTest): string => `(${failing(test)}) or (failures ${setting(test, "warn_if")}\n)`;

/** Reads the settings that turn a test's rows into its verdict. */
export class Thresholds {
  constructor(private readonly parser: Parser) {}

  /** Each way in which the head's settings let more through. */
  loosenings(before: DataTest, after: DataTest): Weakening[] {
    const looser = (key: string, results: (test: DataTest) => string): Weakening[] => {
      const [was, now] = [setting(before, key), setting(after, key)];
      if (was === now || this.follows(before, results(before), results(after))) return [];
      return [{ how: `\`${key}\` is now ${quotedValues([now])}, and was ${quotedValues([was])}`, isCertain: true }];
    };
    const isDemoted = canFail(before) && !canFail(after);
    return [
      ...(isDemoted ? [{ how: "its severity is now `warn`", isCertain: true }] : looser("error_if", failing)),
      ...looser("warn_if", troubled),
      ...this.otherCalculation(before, after),
      ...this.lowerLimit(before, after),
    ];
  }

  demandOf(test: DataTest): Demand {
    const calculation = this.parser.expression(setting(test, "fail_calc"));
    const columns = (calculation ? nodesIn(calculation) : []).flatMap((node) =>
      node.kind === "column" ? node.name : [],
    );
    const results = [troubled(test), ...(canFail(test) ? [failing(test)] : [])];
    const grows = results.every((result) => this.follows(test, "failures > 1e12", result));
    const isCount = this.countsRows(test);
    return {
      counts: !isCount || !results.every((result) => this.follows(test, "failures > 0", result)),
      columns: isCount ? [] : columns,
      isExact: !isCount || !grows || results.some((result) => this.follows(test, "failures = 0", result)),
    };
  }

  private follows(test: DataTest, one: string, other: string): boolean {
    const range = this.countsRows(test) ? "failures >= 0" : "true";
    const [known, narrow, wide] = [range, one, other].map((sql) => this.parser.expression(sql));
    return !!known && !!narrow && !!wide && implies([known, narrow], [wide], { typeOf: () => "bigint" });
  }

  private calculates(test: DataTest, sql: string): boolean {
    const [own, other] = [setting(test, "fail_calc"), sql].map((text) => this.parser.expression(text));
    return !!own && !!other && isSameTree(simplify(own), simplify(other));
  }

  private countsRows(test: DataTest): boolean {
    return this.calculates(test, "count(*)") || this.calculates(test, "coalesce(count(*), 0)");
  }

  private otherCalculation(before: DataTest, after: DataTest): Weakening[] {
    const now = setting(after, "fail_calc");
    const sumsGroups =
      GROUPING_TESTS.includes(after.generic?.name ?? "") &&
      ["sum(n_records)", "coalesce(sum(n_records), 0)"].some((sql) => this.calculates(after, sql));
    const isHarmless =
      now === setting(before, "fail_calc") ||
      this.calculates(before, now) ||
      (this.countsRows(before) && (sumsGroups || this.countsRows(after))) ||
      !this.demandOf(after).counts;
    return isHarmless ? [] : [{ how: `its \`fail_calc\` is now ${quotedValues([now])}`, isCertain: false }];
  }

  /** A test that fails at its first row loses nothing by stopping later. */
  private lowerLimit(before: DataTest, after: DataTest): Weakening[] {
    const [was = Infinity, now = Infinity] = [before, after].map((test) =>
      Number(configText(test, "limit") ?? Infinity),
    );
    if (setting(before, "limit") === setting(after, "limit") || now >= was) return [];
    if (now > 0 && !this.demandOf(after).counts) return [];
    return [{ how: `it counts no more than ${setting(after, "limit")} rows`, isCertain: true }];
  }
}
