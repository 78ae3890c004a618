import { searchWith } from "../regex/parameters.ts";
import type { Search } from "../regex/search.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { int, invalid, structOf, unsupported } from "../rules/values.ts";

function search(call: Call, place: number): Search {
  const letters = call.args.length > place ? call.constant(place) : "";
  return /[^cisg]/.test(letters) ? unsupported(call) : searchWith(call, "re2", letters, "cisg");
}

/** A group that is missing, or has no match, is empty. */
function extract(call: Call, own: Search, group: number): Value {
  return own.lacks(group)
    ? call.value("text", "left($1, 0)", call.arg(0))
    : call.value("text", "coalesce($1, left($2 || $3, 0))", own.extract(group), call.arg(0), call.arg(1));
}

/** A struct with a field for each group. */
function namedGroups(call: Call): Value {
  const [own, names] = [search(call, 3), call.arg(2).constants ?? unsupported(call)];
  if (own.lacks(names.length)) invalid("`regexp_extract` has more names than its pattern has groups.");
  const groups = structOf(names.map((name, place) => ({ ...extract(call, own, place + 1), name })));
  return call.value(groups.type, "case when $1 is not null then $2 end", call.arg(0), groups);
}

export const regex: Rules = {
  "regexp_matches(text, text, text?) -> bool": (call) => search(call, 2).isFound(),
  "regexp_full_match|similar to|~(text, text, text?) -> bool": (call) => search(call, 2).isFound(true),
  "!~(text, text) -> bool": (call) => call.value("bool", "not $1", search(call, 2).isFound(true)),
  "regexp_extract(text, text, int = 0, text?) -> text": (call) =>
    extract(call, search(call, 3), Number(call.constant(2))),
  "regexp_extract(text, text, text) -> text": (call) => extract(call, search(call, 2), 0),
  "regexp_extract(text, text, array, text?)": namedGroups,
  "regexp_extract_all(text, text, array, text?)": unsupported,
  "regexp_extract_all(text, text, int = 0, text?) -> array<text>": (call) =>
    search(call, 3).extractAll(Number(call.constant(2))),
  "regexp_replace(text, text, text, text = '') -> text": (call) =>
    search(call, 3).replace(call.arg(2), "\\", { occurrence: int(call.constant(3).includes("g") ? 0 : 1) }),
  "regexp_split_to_array|string_split_regex|str_split_regex(text, text, text?) -> array<text>": (call) =>
    search(call, 2).split(),
};
