import { quoteText } from "../../sql/quoting.ts";
import { collect, ELEMENTS, ITEM, repeated, strict } from "../common/elements.ts";
import type { Step } from "../common/json.ts";
import { routine } from "../rules/routines.ts";

/** Steps as a jsonb array, in which a key and a place stay apart. */
export const stepsSql = (steps: readonly Step[]): string => `${quoteText(JSON.stringify(steps))}::jsonb`;

/** Creates what the path lacks, and leaves the JSON as it is where a step meets another kind of value. */
export const SET = routine(
  "json_set",
  "(j jsonb, steps jsonb, member jsonb) returns jsonb",
  `declare
    key text := steps ->> 0;
  begin
    if key is null then return member; end if;
    if jsonb_typeof(steps -> 0) = 'string' then
      j := coalesce(nullif(j, 'null'), '{}');
      if jsonb_typeof(j) <> 'object' then return j; end if;
      return j || jsonb_build_object(key, SELF(j -> key, steps - 0, member));
    end if;
    j := coalesce(nullif(j, 'null'), '[]');
    if jsonb_typeof(j) <> 'array' then return j; end if;
    j := j || ${repeated("key::int4 + 1 - jsonb_array_length(j)")};
    return jsonb_set(j, array[key], SELF(${ITEM}(j, key::int4), steps - 0, member));
  end`,
);

/** NULL where nothing is left. */
export const STRIPPED = strict(
  "json_strip_nulls",
  "(jsonb, include_arrays bool, remove_empty bool) returns jsonb",
  `declare
    kept jsonb := case jsonb_typeof($1)
      when 'object' then (select coalesce(jsonb_object_agg(key, w), '{}') from jsonb_each($1), SELF(value, $2, $3) w where w is not null)
      when 'array' then (${collect("w", `${ELEMENTS}, SELF(v, $2, $3) w where w is not null or not include_arrays`)})
      else nullif($1, 'null') end;
  begin
    return case when not (remove_empty and (kept = '{}' or include_arrays and kept = '[]')) then kept end;
  end`,
);
