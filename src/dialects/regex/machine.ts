import { UnsupportedSql } from "../../sql/errors.ts";
import { quoteText } from "../../sql/quoting.ts";
import { FAIL, routine } from "../rules/routines.ts";
import { setSource } from "./characters.ts";
import { boundary, nativeSource } from "./native.ts";
import type { Pattern, Regex } from "./parse.ts";

const [CHARACTER, SPLIT, JUMP, SAVE, AHEAD, BEHIND, MATCH] = [1, 2, 3, 4, 5, 6, 7] as const;
const MOST_STEPS = 5000;

interface Step {
  readonly operation: number;
  /** The step to go to, the slot to save in, or whether a look must hold. */
  first: number;
  /** Where a split goes when its first way fails. */
  second: number;
  readonly test: string;
}

function compile(root: Pattern): Step[] {
  const steps: Step[] = [];
  const add = (operation: number, first = 0, test = ""): Step => {
    if (steps.length >= MOST_STEPS) throw new UnsupportedSql("This regular expression is too large to be translated.");
    const step = { operation, first, second: 0, test };
    steps.push(step);
    return step;
  };
  const next = (): number => steps.length + 1;
  const repeat = ({ part, least, most, isLazy }: Pattern & { kind: "repeat" }): void => {
    for (let count = 0; count < least; count++) emit(part);
    const [splits, start] = [[] as Step[], next()];
    for (let count = least; count < (Number.isFinite(most) ? most : least + 1); count++) {
      splits.push(add(SPLIT, next() + 1));
      emit(part);
    }
    if (!Number.isFinite(most)) add(JUMP, start);
    for (const split of splits) [split.first, split.second] = isLazy ? [next(), split.first] : [split.first, next()];
  };
  const choose = (parts: readonly Pattern[]): void => {
    const jumps = parts.map((part, place) => {
      const split = place < parts.length - 1 ? add(SPLIT, next() + 1) : undefined;
      emit(part);
      const jump = add(JUMP);
      if (split) split.second = next();
      return jump;
    });
    for (const jump of jumps) jump.first = next();
  };
  const emit = (pattern: Pattern): void => {
    if (pattern.kind === "set") add(CHARACTER, 0, setSource(pattern.set));
    else if (pattern.kind === "repeat") repeat(pattern);
    else if (pattern.kind === "boundary") emit(boundary(pattern.holds));
    else if (pattern.kind === "look") {
      const source = nativeSource(pattern.part);
      add(
        pattern.side === "ahead" ? AHEAD : BEHIND,
        Number(pattern.holds),
        pattern.side === "ahead" ? `^${source}` : `${source}$`,
      );
    } else if (pattern.kind === "group") {
      add(SAVE, 2 * pattern.number + 1);
      emit(pattern.part);
      add(SAVE, 2 * pattern.number + 2);
    } else if (pattern.kind === "choice") choose(pattern.parts);
    else pattern.parts.forEach(emit);
  };
  emit({ kind: "group", number: 0, part: root });
  add(MATCH);
  return steps;
}

/**
 * A backtracking matcher, which gives each match's number, its groups' texts from index 0, and where each group starts
 * and ends. It does not see the text before its start. It tries no step twice at one place, so its time is at most the program's length times the text's.
 */
const MATCHER = routine(
  "matches",
  `(s text, start int, quick text, operations int[], firsts int[], seconds int[], tests text[], slots int, longest bool, touching bool)
    returns table (n int8, texts text[], places int[])`,
  `declare
    characters text[] := string_to_array(s, null);
    size int := length(s);
    steps int := cardinality(operations);
    origin int := start;
    tried bool[]; stack int[]; saved int[];
    top int; step int; place int; previous int;
  begin
    n := 0;
    if start < 1 then perform ${FAIL}('The position must be positive.'); end if;
    if substr(s, start) !~ quick then return; end if;
    while start <= size + 1 loop
      tried := coalesce(tried, array_fill(false, array[steps * (size + 2)]));
      saved := array_fill(null::int, array[slots]);
      places := null; stack := array[1, start]; top := 2;
      <<ways>> while top > 0 loop
        step := stack[top - 1]; place := stack[top]; top := top - 2;
        if step < 0 then saved[- step] := place; continue; end if;
        while not tried[place * steps + step] loop
          tried[place * steps + step] := true;
          case operations[step]
            when ${CHARACTER} then exit when place > size or characters[place] !~ tests[step]; place := place + 1;
            when ${SPLIT} then top := top + 2; stack[top - 1] := seconds[step]; stack[top] := place; step := firsts[step] - 1;
            when ${JUMP} then step := firsts[step] - 1;
            when ${SAVE} then
              top := top + 2; stack[top - 1] := - firsts[step]; stack[top] := saved[firsts[step]]; saved[firsts[step]] := place;
            when ${AHEAD} then exit when (substr(s, place) ~ tests[step])::int <> firsts[step];
            when ${BEHIND} then exit when (substr(s, origin, place - origin) ~ tests[step])::int <> firsts[step];
            else
              if places is null or place > places[2] then places := saved; end if;
              exit ways when not longest;
              exit;
          end case;
          step := step + 1;
        end loop;
      end loop;
      if places is null then start := start + 1; continue; end if;
      if touching or places[2] is distinct from previous then
        texts := null; n := n + 1;
        for slot in 0 .. slots / 2 - 1 loop
          texts[slot] := substr(s, places[2 * slot + 1], places[2 * slot + 2] - places[2 * slot + 1]);
        end loop;
        return next;
      end if;
      previous := places[2]; start := greatest(places[2], start + 1); tried := null;
    end loop;
  end`,
  "stable strict",
);

/**
 * The name of a function of a text and a place to start from, which gives the matcher's rows.
 * With `touching`, an empty match counts right after another match.
 */
export function matcherOf({ pattern, groups, isLongest }: Regex, touching: boolean): string {
  const steps = compile(pattern);
  const list = (part: (step: Step) => string | number): string => `array[${steps.map(part).join(", ")}]`;
  const program = [
    list(({ operation }) => operation),
    list(({ first }) => first),
    list(({ second }) => second),
    list(({ test }) => quoteText(test)),
  ];
  const body = `select * from ${MATCHER}($1, $2::int, ${quoteText(nativeSource(pattern))}, ${program.join(", ")}, ${2 * groups + 2}, ${isLongest}, ${touching})`;
  return routine("regex", "(text, int8) returns table (n int8, texts text[], places int[])", body);
}
