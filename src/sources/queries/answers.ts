import type { QueryResult } from "../../database/types.ts";
import { nodesIn, type Query } from "../../sql/index.ts";
import type { Fact } from "../facts/fact.ts";
import { magnitude } from "../magnitude.ts";

/** The made-up answer for a text. It is also a valid name, as a pivot makes one of it. */
export const SOME_TEXT = "zzvaluezz";
/** The made-up answers for a moment. No project is likely to name a day between them. */
const [FIRST_DAY, LAST_DAY] = ["1987-02-03", "1987-05-06"];

/** By the id of the type in Postgres. */
const ANSWERS: Readonly<Record<number, string>> = {
  ...{ 16: "t", 20: "1", 21: "1", 23: "1", 700: "1", 701: "1", 1700: "1" },
  ...{ 25: SOME_TEXT, 1042: SOME_TEXT, 1043: SOME_TEXT },
};
const TIMES_OF_DAY: Readonly<Record<number, string>> = { 1082: "", 1114: " 00:00:00", 1184: " 00:00:00+00" };

/**
 * A result with a value in each column. The tables are empty while their columns are inferred, and few templates that
 * ask for a column's values or its latest day compile with no answer.
 */
export function withAnswers(query: Query, result: QueryResult): QueryResult {
  const [found = [], ...more] = result.rows;
  const isEarliest = (place: number): boolean => {
    const item = query.kind === "select" ? query.items[place] : undefined;
    return item !== undefined && nodesIn(item.expression).some((node) => node.kind === "call" && node.name === "min");
  };
  const row = result.columns.map(({ typeOid }, place) => {
    const time = TIMES_OF_DAY[typeOid];
    const answer = time === undefined ? ANSWERS[typeOid] : `${isEarliest(place) ? FIRST_DAY : LAST_DAY}${time}`;
    return found[place] ?? answer ?? null;
  });
  return { ...result, rows: [row, ...more], rowCount: more.length + 1 };
}

const isMadeUpDay = (moment: number): boolean => moment >= magnitude("1987-01-01") && moment < magnitude("1988-01-01");

/** Whether a fact only repeats a made-up answer. */
export function isOfAnswer(fact: Fact): boolean {
  if ("bound" in fact) return isMadeUpDay(fact.bound);
  const text = ("value" in fact && fact.value) || ("pattern" in fact && fact.pattern) || "";
  return text.toLowerCase().includes(SOME_TEXT) || text.startsWith("1987-");
}
