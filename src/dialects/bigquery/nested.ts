import { typedNested } from "../common/nested.ts";
import type { Rules } from "../rules/rule.ts";
import { arrays } from "./arrays.ts";
import { json } from "./json.ts";

export const nested: Rules = { ...typedNested, ...arrays, ...json };
