import type { Dialect } from "../../dialects/dialect.ts";
import { commonType } from "../../dialects/rules/coercion.ts";
import { isNested, kindOf, type Type } from "../../dialects/types.ts";
import { groupBy } from "../../group.ts";
import { type Fact, type FactOf, factsOf } from "../facts/fact.ts";
import { ENTRY, ITEM } from "../facts/json.ts";
import { fits, isMoment, kindOfLiteral } from "../kinds.ts";
import { kindOfGroup, type TypeGroup } from "../schema/types.ts";
import { candidatesOf, familyOf, suiting } from "./kinds.ts";
import { priceOf } from "./signatures.ts";

/** What it costs that SQL would be refused. What the base needs outweighs what a change does. */
const REFUSED = { onBase: 1_000_000, onHead: 1000 } as const;
const OTHERS_CONVERTED = 4;
/** What a table's pseudo-columns are. */
const PSEUDO_COLUMNS: Readonly<Record<string, Type>> = { _table_suffix: "text", _file_name: "text" };

function priceOfMeeting(dialect: Dialect, kind: string, { type, literal }: FactOf<"meets">): number | undefined {
  if (isNested(kind) || isNested(type)) {
    if (kind === "json") return dialect.coercions.implicit.json?.includes(kindOf(type)) ? 0 : undefined;
    return kind === kindOf(type) ? 0 : undefined;
  }
  const common = commonType(dialect.coercions, [{ type: kind }, { type, constant: literal }]);
  if (common === undefined) return undefined;
  // The other side's texts would be converted, and nothing says that they hold numbers or dates.
  if (literal === undefined && kindOf(type) === "text" && kindOf(common) !== "text") return OTHERS_CONVERTED;
  if (literal === undefined || kindOf(type) !== "text") return Math.max(priceOf(kind, type), priceOf(kind, common));
  // A literal is converted when the query runs, and fails there if it has another form.
  const family = familyOf(kind) ?? "text";
  if (kind === "date" && kindOfLiteral(literal) === "timestamp") return 1;
  return kind === "json" || fits(literal, family) || (isMoment(family) && /^\d{4}-\d/.test(literal)) ? 0 : undefined;
}

function priceFor(dialect: Dialect, kind: string, fact: Fact): number | undefined {
  if (fact.kind === "taken") return fact.prices.get(kind);
  if (fact.kind === "meets") return priceOfMeeting(dialect, kind, fact);
  if (fact.kind !== "part") return 0;
  const own = fact.key === ITEM ? "array" : Object.values<string>(ENTRY).includes(fact.key) ? "map" : "struct";
  return kind === own ? 0 : kind === "json" && own === "struct" ? 2 : undefined;
}

/** The types that a group of columns could have, the best first. A nested one without parts gets those that are read. */
export function rankedTypes(dialect: Dialect, group: TypeGroup, own: readonly Fact[]): Type[] {
  const declared = group.columns.flatMap(({ warehouseType, name }) => warehouseType ?? PSEUDO_COLUMNS[name] ?? []);
  const facts = [...own, ...declared.map((type): Fact => ({ kind: "meets", type, columns: [], onBase: true }))];
  // A column that is united or compared all over a project meets the same few types thousands of times.
  const alike = [
    ...groupBy(facts, (fact) =>
      fact.kind === "meets" ? `${fact.onBase} ${fact.type} ${JSON.stringify(fact.literal)}` : fact,
    ).values(),
  ];
  const costOf = (kind: string): number => {
    let [refusals, dearest] = [0, 0];
    for (const same of alike) {
      const fact = same[0] as Fact;
      const price = priceFor(dialect, kind, fact);
      if (price === undefined) refusals += same.length * (fact.onBase ? REFUSED.onBase : REFUSED.onHead);
      else dearest = Math.max(dearest, price);
    }
    return refusals + dearest;
  };
  const met = factsOf(facts, "meets");
  const liked = [...declared.map(kindOf), ...suiting(dialect, kindOfGroup(group))];
  const all = candidatesOf(dialect);
  const costs = [...new Set([...liked.filter((kind) => all.includes(kind)), ...all])].map(
    (kind) => [kind, costOf(kind)] as const,
  );
  const ranked = costs.sort((one, other) => one[1] - other[1]).map(([kind]) => kind);
  const whole = (kind: string): Type =>
    (isNested(kind) && met.find(({ type }) => kindOf(type) === kind && !/\b(unknown|null)\b/.test(type))?.type) || kind;
  return [
    ...met
      .filter(({ isExact, onBase, type }) => isExact && (onBase || costOf(kindOf(type)) < REFUSED.onBase))
      .sort((one, other) => Number(other.onBase) - Number(one.onBase))
      .slice(0, 1)
      .map(({ type }) => type),
    ...ranked.map(whole),
  ];
}
