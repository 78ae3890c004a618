import { castStruct } from "../common/nested.ts";
import type { Rules } from "../rules/rule.ts";
import { arrays } from "./arrays.ts";
import { objects } from "./objects.ts";
import { tableFunctions } from "./table-functions.ts";
import { variants } from "./variants.ts";

export const nested: Rules = {
  ...variants,
  ...arrays,
  ...objects,
  ...tableFunctions,
  // Rows such as `(a, b)` are compared as structs.
  "cast(struct) -> struct": castStruct,
};
