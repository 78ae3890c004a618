import type { Random } from "../random.ts";
import { isExact, isStrict } from "./evaluate.ts";
import { guardsOf } from "./steerer.ts";
import { isResult, operandsOf, type Term, type Terms } from "./terms.ts";
import { equalTo, GIVEN, type Goal, KNOWN, NOT_TRUE, TRUE } from "./world.ts";

/** The base's and the head's term for one thing. Of two conditions, it only counts whether they are true. */
export interface Pair {
  readonly sides: readonly [Term, Term];
  readonly isCondition: boolean;
}

/** One way from an edit to the output. */
export interface Route {
  /** All that must differ, from the edit outwards. */
  readonly pairs: Pair[];
  /** What lets each difference through to the next pair. */
  readonly goals: Goal[];
  /** Terms on the way whose two versions one row cannot tell apart, as `min` and `max`, or two unknown functions. */
  readonly doubtful: Pair["sides"][];
}

const isUnknown = (term: Term): boolean => term.op === "call" && !isExact(term);

/** Walks down two terms to a smallest part in which they differ. Where there are several, chance picks one. */
export function routeTo(top: Pair, terms: Terms, random: Random): Route {
  const route: Route = { pairs: [], goals: [], doubtful: [] };
  for (let pair: Pair | undefined = top; pair; pair = inner(pair, route, terms, random)) route.pairs.unshift(pair);
  return route;
}

/** Takes a branch that only one side has, as for `coalesce(fee, 0)` and `fee`. */
function ownBranch({ sides, isCondition }: Pair, route: Route, random: Random): Pair | undefined {
  const branches = sides.flatMap((term, side) => {
    const other = sides[1 - side] ?? term;
    const isOwn = (place: number): boolean =>
      other.op === "case" && !term.args.includes(other)
        ? other.args.length < term.args.length && !other.args.includes(term.args[place - 1] ?? term)
        : term.args.includes(other) && term.args[place] !== other;
    const results = term.op === "case" ? [...term.args.entries()] : [];
    return results.flatMap(([place, result]) => (isResult(term, place) && isOwn(place) ? { term, place, result } : []));
  });
  const branch = random.pick(branches);
  if (!branch) return undefined;
  route.goals.push(...guardsOf(branch.term, branch.place));
  const [one, other] = sides;
  return { sides: branch.term === one ? [branch.result, other] : [one, branch.result], isCondition };
}

function inner({ sides, isCondition }: Pair, route: Route, terms: Terms, random: Random): Pair | undefined {
  const [one, other] = sides;
  for (const op of ["and", "or"] as const) {
    const [ones, others] = [operandsOf(op, one), operandsOf(op, other)];
    const shared = ones.filter((term) => others.includes(term));
    if (shared.length === 0 || ones.length + others.length === 2) continue;
    route.goals.push(...shared.map((term): Goal => [term, op === "and" ? TRUE : NOT_TRUE]));
    const rest = (all: readonly Term[]): Term =>
      terms.connective(
        op,
        all.filter((term) => !shared.includes(term)),
      );
    return { sides: [rest(ones), rest(others)], isCondition };
  }
  const isAlike = one.op === other.op && one.name === other.name && one.args.length === other.args.length;
  const branch = isAlike ? undefined : ownBranch({ sides, isCondition }, route, random);
  if (branch) return branch;
  const places = isAlike ? [...one.args.keys()].filter((place) => one.args[place] !== other.args[place]) : [];
  const place = random.pick(places);
  const hasGroup = sides.some(({ op }) => op === "group");
  if (place === undefined ? hasGroup || sides.some(isUnknown) : hasGroup && place > 0) route.doubtful.push(sides);
  // An edited aggregate mostly needs rows that it does not skip.
  const counted = place === undefined && random.chance(0.8) ? sides.find(({ contest }) => contest) : undefined;
  if (counted?.args[0]) route.goals.push([counted.args[0], counted.contest?.isCount ? equalTo(1) : KNOWN]);
  const [next, otherNext] = place === undefined ? [] : [one.args[place], other.args[place]];
  if (place === undefined || !next || !otherNext) return undefined;
  const isConnective = one.op === "and" || one.op === "or";
  // The same edit may be in the other arguments too, so only one side is bound. It is the first that is to be true.
  const siblings = (one.op === "or" ? other : one).args.filter((_, at) => at !== place);
  if (one.op === "case") route.goals.push(...guardsOf(one, place));
  else if (isConnective) route.goals.push(...siblings.map((term): Goal => [term, one.op === "and" ? TRUE : NOT_TRUE]));
  else if (isStrict(one)) route.goals.push(...siblings.map((term): Goal => [term, GIVEN]));
  const isGuard = one.op === "case" && !isResult(one, place);
  return { sides: [next, otherNext], isCondition: isGuard || (isCondition && (isConnective || one.op === "case")) };
}
