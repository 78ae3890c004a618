import { searchWith } from "../regex/parameters.ts";
import type { Range, Search } from "../regex/search.ts";
import type { Call, Rules } from "../rules/rule.ts";
import { text } from "../rules/values.ts";

/** An empty pattern matches nothing, but in `regexp_like`. */
function search(call: Call, place: number): Search {
  const pattern = call.arg(1).constant === "" && call.returns !== "bool" ? text("$.^") : call.arg(1);
  return searchWith({ ...call, arg: (own) => (own === 1 ? pattern : call.arg(own)) }, "posix", call.constant(place));
}

const rangeAt = (call: Call, place: number): Range => ({ start: call.arg(place), occurrence: call.arg(place + 1) });

/** The group that `e` or a number after the parameters asks for. */
function groupAt(call: Call, place: number): number | undefined {
  if (call.args.length > place + 1) return Number(call.constant(place + 1));
  return call.constant(place).includes("e") ? undefined : 0;
}

export const regex: Rules = {
  "regexp_like|rlike|regexp(text, text, text = 'c') -> bool": (call) => search(call, 2).isFound(true),
  "regexp_substr(text, text, int = 1, int = 1, text = 'c', int?) -> text": (call) =>
    search(call, 4).extract(groupAt(call, 4), rangeAt(call, 2)),
  "regexp_substr_all|regexp_extract_all(text, text, int = 1, int = 1, text = 'c', int?)": (call) => ({
    ...search(call, 4).extractAll(groupAt(call, 4), rangeAt(call, 2)),
    type: "array<json>",
  }),
  "regexp_count(text, text, int = 1, text = 'c') -> int": (call) => search(call, 3).count({ start: call.arg(2) }),
  "regexp_instr(text, text, int = 1, int = 1, int = 0, text = 'c', int?) -> int": (call) =>
    search(call, 5).position(groupAt(call, 5), rangeAt(call, 2), call.arg(4)),
  "regexp_replace(text, text, text = '', int = 1, int = 0, text = 'c') -> text": (call) =>
    search(call, 5).replace(call.arg(2), "\\", rangeAt(call, 3)),
};
