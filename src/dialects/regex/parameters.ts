import type { Call } from "../rules/rule.ts";
import { invalid } from "../rules/values.ts";
import { Search } from "./search.ts";

/** The search of a call whose first arguments are the text and the pattern. `letters` may be `c`, `i`, `m`, `s` or `p`. */
export function searchWith(call: Call, flavor: "posix" | "re2" | "perl", letters = "", allowed = "cimse"): Search {
  const stray = [...letters].find((letter) => !allowed.includes(letter));
  if (stray) invalid(`\`${stray}\` is no parameter of \`${call.name}\`.`);
  // Of `c` and `i`, the last counts.
  const flags = letters.slice(letters.lastIndexOf("c") + 1).includes("i") ? letters : letters.replaceAll("i", "");
  return new Search(call, call.arg(0), call.arg(1), {
    flavor: flavor === "posix" && letters.includes("p") ? "perl" : flavor,
    flags,
    isJava: flavor === "perl",
  });
}
