import { typedNested } from "../common/nested.ts";
import type { Rules } from "../rules/rule.ts";
import { json } from "./json.ts";
import { lists } from "./lists.ts";
import { maps } from "./maps.ts";

export const nested: Rules = { ...typedNested, ...lists, ...maps, ...json };
