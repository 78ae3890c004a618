import type { Rules } from "../rules/rule.ts";

export const numbers: Rules = {};
