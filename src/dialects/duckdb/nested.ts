import type { Rules } from "../rules/rule.ts";

export const nested: Rules = {};
