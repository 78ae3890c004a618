import { searchWith } from "../regex/parameters.ts";
import type { Search } from "../regex/search.ts";
import type { Call, Rules } from "../rules/rule.ts";
import { int, invalid, unsupported } from "../rules/values.ts";

function extracting(call: Call): Search {
  const search = searchWith(call, "re2");
  return (search.groups ?? 0) > 1
    ? invalid(`The regular expression of \`${call.name}\` may have only one group.`)
    : search;
}

export const regex: Rules = {
  "regexp_contains(text, text) -> bool": (call) => searchWith(call, "re2").isFound(),
  "regexp_extract|regexp_substr(text, text, int = 1, int = 1) -> text": (call) =>
    extracting(call).extract(undefined, { start: call.arg(2), occurrence: call.arg(3) }),
  "regexp_extract_all(text, text) -> array<text>": (call) => extracting(call).extractAll(undefined, {}, "''", true),
  "regexp_instr(text, text, int = 1, int = 1, int = 0) -> int": (call) =>
    extracting(call).position(undefined, { start: call.arg(2), occurrence: call.arg(3) }, call.arg(4)),
  "regexp_replace(text, text, text) -> text": (call) =>
    searchWith(call, "re2").replace(call.arg(2), "\\", { occurrence: int(0) }),
  "regexp_contains|regexp_extract_all(bytes, bytes)": unsupported,
  "regexp_extract|regexp_substr|regexp_instr(bytes, bytes, int?, int?, int?)": unsupported,
  "regexp_replace(bytes, bytes, bytes)": unsupported,
};
