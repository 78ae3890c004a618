import { searchWith } from "../regex/parameters.ts";
import type { Rules } from "../rules/rule.ts";
import { int, unsupported } from "../rules/values.ts";

export const regex: Rules = {
  "rlike|regexp|regexp_like(text, text) -> bool": (call) => searchWith(call, "perl").isFound(),
  "regexp_extract(text, text, int = 1) -> text": (call) =>
    call.value(
      "text",
      "coalesce($1, left($2, 0))",
      searchWith(call, "perl").extract(Number(call.constant(2))),
      call.arg(0),
    ),
  "regexp_extract_all(text, text, int = 1) -> array<text>": (call) =>
    searchWith(call, "perl").extractAll(Number(call.constant(2)), {}, "''"),
  "regexp_substr(text, text) -> text": (call) =>
    call.value("text", "nullif($1, '')", searchWith(call, "perl").extract(0)),
  "regexp_count(text, text) -> int": (call) => searchWith(call, "perl").count(),
  "regexp_instr(text, text) -> int": (call) => searchWith(call, "perl").position(0, {}),
  "regexp_replace(text, text, text, int = 1) -> text": (call) =>
    searchWith(call, "perl").replace(call.arg(2), "$", { start: call.arg(3), occurrence: int(0) }),
  "split(text, text, int = -1) -> array<text>": (call) =>
    Number(call.constant(2)) > 0 ? unsupported(call) : searchWith(call, "perl").split(),
};
