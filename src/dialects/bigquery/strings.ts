import type { Rules } from "../rules/rule.ts";

export const strings: Rules = {};
