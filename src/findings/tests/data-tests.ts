import { repr } from "../../jinja/index.ts";
import type { DataTest } from "../../project/nodes.ts";
import { isSameTree, loadParser, type Parser } from "../../sql/index.ts";
import { quoted } from "../phrases.ts";
import { editedArguments } from "./arguments.ts";
import type { Weakening } from "./findings.ts";
import { Thresholds } from "./loosening.ts";
import { QueryComparer } from "./queries.ts";
import type { Tables } from "./tables.ts";
import { readTestQuery } from "./translated.ts";
import type { Version } from "./versions.ts";

const UNPROVEN = "it could not be shown to find all that it did";

const unproven = (edits: readonly string[]): Weakening[] =>
  [...edits, UNPROVEN].map((how) => ({ how, isCertain: false }));

/** Whether a new name or other settings are all that can have marked the test as changed. */
function isOnlyReconfigured(before: DataTest, after: DataTest): boolean {
  const isSameCode = after.generic !== undefined || before.code.source === after.code.source;
  return isSameCode && (before.id !== after.id || repr(before.config) !== repr(after.config));
}

/** Judges an edit to a data test. It is harmless only where the new version provably finds what the old one did. */
export class EditJudge {
  private readonly thresholds: Thresholds;

  private constructor(
    private readonly parser: Parser,
    private readonly queries: QueryComparer,
  ) {
    this.thresholds = new Thresholds(parser);
  }

  static async load(tables: Tables, baseTables: ReadonlyMap<string, string>): Promise<EditJudge> {
    return new EditJudge(await loadParser(), new QueryComparer(tables, baseTables));
  }

  ofSettings(before: Version, after: Version): Weakening[] {
    const [was, now] = [before, after].map(({ frame = "" }) => this.parser.query(frame));
    const isSameFrame = !before.frame || !after.frame || before.frame === after.frame || (was && isSameTree(was, now));
    return [
      ...this.thresholds.loosenings(before.test, after.test),
      ...(isSameFrame ? [] : [{ how: "`get_test_sql` works out its result in another way", isCertain: false }]),
    ];
  }

  async ofQuery(before: Version, after: Version): Promise<Weakening[]> {
    const edits = editedArguments(before, after);
    if (after.readsRows && !before.readsRows) return unproven([...edits, "its SQL is now written from the data"]);
    if (before.sql === after.sql && before.sql !== undefined && !before.readsRows && edits.length === 0) return [];
    const [was, now] = [before, after].map(({ sql, postgresSql }) => readTestQuery(this.parser, sql, postgresSql));
    if (!was || !now) return before.sql === after.sql && edits.length === 0 ? [] : unproven(edits);
    const { finds, readsTables, clauses } = await this.queries.compare(was, now, this.thresholds.demandOf(after.test));
    if (finds === "as much") {
      // Such a template has done the checking itself, and its SQL only carries the answer for this data.
      const isDecidedInJinja = before.readsRows && !readsTables;
      const isEdited = edits.length > 0 || !isOnlyReconfigured(before.test, after.test);
      return isDecidedInJinja && isEdited ? unproven(edits.length > 0 ? edits : ["its template is edited"]) : [];
    }
    const place = clauses.length > 0 ? ` in ${quoted(clauses)}` : "";
    if (finds === "unknown") return unproven(edits.length > 0 ? edits : [`its SQL is edited${place}`]);
    return (edits.length > 0 ? edits : [`its SQL is narrower${place}`]).map((how) => ({ how, isCertain: true }));
  }
}
