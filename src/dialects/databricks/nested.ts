import { typedNested } from "../common/nested.ts";
import type { Rules } from "../rules/rule.ts";
import { arrays } from "./arrays.ts";
import { generators } from "./generators.ts";
import { json } from "./json.ts";
import { maps } from "./maps.ts";

export const nested: Rules = { ...typedNested, ...arrays, ...maps, ...json, ...generators };
