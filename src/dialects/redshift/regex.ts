import { searchWith } from "../regex/parameters.ts";
import type { Range, Search } from "../regex/search.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { int } from "../rules/values.ts";

const search = (call: Call, place: number): Search => searchWith(call, "posix", `s${call.constant(place)}`, "sciep");
const groupAt = (call: Call, place: number): number | undefined => (call.constant(place).includes("e") ? undefined : 0);
/** A position before the first is the first. */
const startAt = (call: Call, place: number): Value =>
  Number(call.arg(place).constant) > 0 ? call.arg(place) : call.value("int", "int8larger($1, 1)", call.arg(place));
const rangeOf = (call: Call): Range => ({ start: startAt(call, 2), occurrence: call.arg(3) });

export const regex: Rules = {
  // The operators are Postgres's own.
  ...Object.fromEntries(
    ["~", "~*", "!~", "!~*", "similar to"].map((sign) => [`${sign}(text, text) -> bool`, `$1 ${sign} $2`]),
  ),
  "regexp_substr(text, text, int = 1, int = 1, text = 'c') -> text": (call) =>
    call.value(
      "text",
      "coalesce($1, left($2, 0))",
      search(call, 4).extract(groupAt(call, 4), rangeOf(call)),
      call.arg(0),
    ),
  "regexp_count(text, text, int = 1, text = 'c') -> int": (call) => search(call, 3).count({ start: startAt(call, 2) }),
  "regexp_instr(text, text, int = 1, int = 1, int = 0, text = 'c') -> int": (call) =>
    search(call, 5).position(groupAt(call, 5), rangeOf(call), call.arg(4)),
  "regexp_replace(text, text, text = '', int = 1, text = 'c') -> text": (call) =>
    search(call, 4).replace(
      call.arg(2),
      call.arg(2).constant?.match(/\$\d/) ? "$" : "\\",
      {
        start: startAt(call, 3),
        occurrence: int(0),
      },
      true,
    ),
};
