import { DAY } from "../../magnitude.ts";
import type { Random } from "../random.ts";
import type { Values } from "../values.ts";
import { type Attempt, conjunctsToHold } from "./attempt.ts";
import { type Datum, isSame } from "./data.ts";
import type { Route } from "./route.ts";
import { type MadeRow, type Term, termsIn, valuesIn } from "./terms.ts";
import { datumIn, type Rows } from "./variables.ts";
import { equalTo, type Goal, otherThan, type World } from "./world.ts";

const MOST_ROWS = 120;
const MOST_PARTS = 16;
const MOST_ASSUMED = 4;
const MOST_EARLIER_GROUPS = 6;
/** Among more rows than this, none tie, as that would leave too much to chance. */
const MOST_TIED = 3;

/** The versions of a group, window or `distinct` that is to have several rows, and how many. */
interface Crowd {
  readonly groups: readonly Term[];
  readonly count: number;
  /** What the further rows are to bring to the first of the groups. */
  readonly value?: Datum;
}

/** Rows that have been steered along a route. */
export interface Leader {
  readonly rows: Rows;
  readonly world: World;
  readonly route: Route;
  readonly isReached: boolean;
}

export interface RivalSettings {
  /** The variables for all cells. */
  readonly cells: readonly Term[];
  /** The equalities of two values, as in joins. */
  readonly links: readonly Term[];
  /** The values inside JSON. */
  readonly parts: readonly Term[];
  /** The values inside arrays that a test wants to be unique. */
  readonly itemKeys: readonly Term[];
  attemptIn(world: World): Attempt;
}

const isGroup = ({ op }: Term): boolean => op === "group";

/** Makes further rows that meet the first ones in a group or a window, each with its own partners in the joins. */
export class Rivals {
  constructor(
    private readonly settings: RivalSettings,
    private readonly values: Values,
    private readonly random: Random,
  ) {}

  of(leader: Leader): Rows[] {
    const rivals: Rows[] = [];
    for (const crowd of this.crowdsFor(leader))
      for (let left = crowd.count - 1; left > 0 && rivals.length < MOST_ROWS; left--)
        rivals.push(this.rival(leader, crowd, rivals.length + 1));
    return rivals;
  }

  private crowdsFor({ world, route, isReached }: Leader): Crowd[] {
    const { random } = this;
    const assumed = world.changed
      .filter((term) => isGroup(term) && !world.freed.has(term))
      .flatMap((group): Crowd | [] => {
        const [value, own] = [world.datumOf(group), group.args[0] && world.datumOf(group.args[0])];
        if (value === null || isSame(value, own)) return [];
        if (!group.contest?.isCount) return { groups: [group], count: 2, value };
        return { groups: [group], count: Math.ceil(Number(value)) - Number(own) + 1, value: 1 };
      })
      .filter(({ count }) => count > 1 && count <= MOST_ROWS)
      .sort((one, other) => other.count - one.count)
      // The rows for the largest count mostly do for the other large ones.
      .filter(({ count }, place) => place === 0 || count <= MOST_TIED)
      .slice(0, MOST_ASSUMED);
    const edited = route.doubtful.findLast((sides) => sides.some(isGroup))?.filter(isGroup);
    if (edited) {
      const wishedBy = (group: Term): number =>
        group.contest?.isCount && !group.contest.span
          ? Math.ceil(Number(world.datumOf(group)))
          : (group.contest?.span ?? 0) + 1;
      const most = Math.max(...edited.map(wishedBy));
      const others = assumed.filter(({ groups }) => !groups.some((group) => edited.includes(group)));
      return [
        { groups: edited, count: most > 1 && most <= MOST_ROWS && random.chance(0.6) ? most : random.of([2, 2, 3]) },
        ...others,
      ];
    }
    if (assumed.length > 0) return assumed;
    // Another row may show what one alone hides.
    const passed = random.chance(isReached ? 0.3 : 0.9)
      ? random.pick(route.pairs.filter(({ sides }) => sides.some(isGroup)))
      : undefined;
    return passed ? [{ groups: passed.sides.filter(isGroup), count: 2 }] : [];
  }

  /** The same keys, a tie on some sort keys, and mostly another value. `held` are the terms that this keeps as they are. */
  private goalsFor(
    { world, route }: Leader,
    { groups, count, value }: Crowd,
    serial: number,
  ): { goals: Goal[]; held: Set<Term> } {
    const { random } = this;
    const contests = groups.flatMap(({ contest }) => contest ?? []);
    const isMany = count > MOST_TIED;
    const direction = isMany ? -1 : random.of([1, -1]);
    const like = (term: Term, isAlike: boolean): Goal => {
      const own = world.datumOf(term);
      const step = direction * serial * (term.family === "moment" ? DAY : 1);
      if (!isAlike && typeof own === "number" && (isMany || random.chance(0.5))) return [term, equalTo(own + step)];
      return [term, (isAlike ? equalTo : otherThan)(own, true)];
    };
    const isShared = (key: Term): boolean => groups.every(({ args }) => args.includes(key));
    const keys = [...new Set(contests.flatMap((contest) => contest.keys))];
    const order = [...new Set(contests.flatMap((contest) => contest.order))];
    const edited = order.findIndex((key) => !isShared(key));
    const tied = edited >= 0 && random.chance(0.8) ? edited : isMany ? 0 : random.below(order.length + 1);
    const [own, counted] = [groups[0]?.args[0], contests[0]?.counted];
    const goals = [
      ...keys.map((key) => like(key, isShared(key) || random.chance(0.2))),
      ...order.slice(0, tied + 1).map((key, place) => like(key, place < tied)),
      ...contests.flatMap(({ rows }) => conjunctsToHold(rows)),
    ];
    if (own)
      goals.push(
        value === undefined ? like(own, random.chance(contests[0]?.isCount ? 0.8 : 0.25)) : [own, equalTo(value)],
      );
    // A value that is counted once must be new for a count to rise, and must repeat for an edit to `distinct` to show.
    if (counted && contests.some((contest) => contest.counted?.isDistinct))
      goals.push(like(counted.term, contests.some((contest) => !contest.counted?.isDistinct) && random.chance(0.8)));
    // A row that an earlier group merges with the first never gets here.
    const earlier = termsIn(contests.map(({ rows }) => rows)).flatMap(({ contest }) => contest ?? []);
    for (const contest of random.shuffled(earlier).slice(0, MOST_EARLIER_GROUPS)) {
      const key = random.pick(
        contest.keys.filter((one) => !one.isConstant && !keys.includes(one) && !order.includes(one)),
      );
      if (key && random.chance(0.8)) goals.push([key, otherThan(world.datumOf(key), true)]);
    }
    if (random.chance(0.8)) goals.push(...this.settings.links.filter(world.datumOf).flatMap(conjunctsToHold));
    goals.push(...this.settings.itemKeys.filter((key) => !keys.includes(key)).map((key) => like(key, false)));
    if (random.chance(0.4)) goals.push(...route.goals);
    return {
      goals: goals.filter(([term]) => !term.isConstant && world.datumOf(term) !== undefined),
      held: valuesIn([...keys.filter(isShared), ...order.slice(0, tied)]),
    };
  }

  private rival(leader: Leader, crowd: Crowd, serial: number): Rows {
    const { random, values, settings } = this;
    const { groups, count } = crowd;
    const world = leader.world.continued();
    const attempt = settings.attemptIn(world);
    const { goals, held } = this.goalsFor(leader, crowd, serial);
    const share = random.of([0, 0.5, 1]);
    const renewed = new Set<MadeRow>();
    const renew = (row: MadeRow): void => {
      renewed.add(row);
      for (const variable of settings.cells) {
        const { field } = variable;
        if (!field || variable.row !== row || held.has(variable) || world.timeOf(variable) > 0) continue;
        const isKey = field.limits.some(
          ({ kind, isFirm, fields }) => kind === "unique" && (isFirm || fields.length === 1 || share > 0.5),
        );
        if (isKey || (field.partners.length === 1 && variable.family !== "json" && random.chance(share)))
          world.set(variable, datumIn(field, values.plain(field, 2 * serial + row.place + random.of([0, 2 * count]))));
      }
    };
    const inside = termsIn([
      ...groups,
      ...(random.chance(0.3) ? groups.flatMap(({ contest }) => contest?.rows ?? []) : []),
    ]);
    const own =
      random.weighted(inside, ({ field, row }) => field?.weight ?? (row ? 1 : 0))?.row ??
      random.pick([...leader.rows.keys()]);
    const parts = settings.parts.filter((part) => !held.has(part) && random.chance(share / 2));
    for (const part of parts.slice(0, MOST_PARTS)) attempt.steer(part, otherThan(world.datumOf(part)));
    // A row that changes is a new one, and so needs a key of its own, which its partners must follow.
    for (let next = own; next; ) {
      renew(next);
      attempt.reach({ goals, pairs: [] });
      const rows = attempt.rowsFrom(leader.rows);
      next = [...rows.keys()].find(
        (row) => rows.get(row) && rows.get(row) !== leader.rows.get(row) && !renewed.has(row),
      );
    }
    attempt.keepRules({ goals, pairs: [] });
    const rows = new Map(attempt.rowsFrom(leader.rows));
    const twin = own && rows.get(own);
    return own && twin ? rows.set(own, new Map(twin)) : rows;
  }
}
