import { NEXT_INPUT } from "../common/context.ts";
import { ONLY } from "../common/elements.ts";
import { routine } from "../rules/routines.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, unsupported } from "../rules/values.ts";
import { ARRAY, pathOf, UNDEFINED } from "./variants.ts";

/** The members of `this`, each followed by its own if `deep`. */
const MEMBERS = routine(
  "members",
  "(this jsonb, prefix text, deep bool, mode text) returns table (k text, p text, n int8, v jsonb, t jsonb)",
  `begin
    t := this;
    for k, p, n, v in
      select key, case when key ~ '^[A-Za-z_][A-Za-z0-9_]*$' then concat_ws('.', nullif(prefix, ''), key)
        else prefix || '[''' || key || ''']' end, null, value
      from (select * from jsonb_each(${ONLY}(this, 'object')) where mode <> 'array' order by key collate "C") _o
      union all
      select null, prefix || '[' || i - 1 || ']', i - 1, w
      from jsonb_array_elements(${ONLY}(this, 'array')) with ordinality _e(w, i) where mode <> 'object' and w <> ${UNDEFINED}
    loop
      return next;
      if deep then return query select * from SELF(v, p, deep, mode); end if;
    end loop;
  end`,
  "stable strict rows 5",
);

const FLATTENED = "columns<seq int, key text, path text, index int, value json, this json>";

function flatten(call: Call): Value {
  const mode = call.constant(4).toLowerCase();
  if (!["object", "array", "both"].includes(mode)) invalid("The mode of `flatten` is 'OBJECT', 'ARRAY' or 'BOTH'.");
  const template = `select _i.seq, _m.k, coalesce(_m.p, case when _i.this in ('[]', '{}') then $2 end), _m.n, _m.v,
      coalesce(_m.t, case when _i.this in ('[]', '{}') then _i.this end)
    from (select ${NEXT_INPUT}(this), this from (select $1) _t(this)) _i(seq, this)
    left join lateral ${MEMBERS}(_i.this, $2, $4, '${mode}') _m on true where $3 or _m.p is not null`;
  return call.value(FLATTENED, template, pathOf(call, call.arg(0), 1), ...call.args.slice(1));
}

const PIECES = "columns<seq int, index int, value text>";
export const TOKENS =
  "array_remove(string_to_array(translate($1, $2, repeat(left($2, 1), length($2))), left($2, 1)), '')";
const pieces = (array: string): string =>
  `select _i.seq, _e.i, _e.v from ${NEXT_INPUT}($1) _i(seq), unnest(${array}) with ordinality _e(v, i)`;

/** A column that a generator has only in Postgres. `seq4()` cannot be a window function, as it is used within them. */
const ROW_NUMBER = '"row number of a generator"';

export const tableFunctions: Rules = {
  [`table flatten(input: json, path: text = '', outer: bool = false, recursive: bool = false, mode: text = 'both') -> ${FLATTENED}`]:
    flatten,
  [`table split_to_table(text, text) -> ${PIECES}`]: pieces(
    "case when $2 is null then null when $1 = '' then array[''] else string_to_array($1, $2) end",
  ),
  [`table strtok_split_to_table(text, text = ' ') -> ${PIECES}`]: pieces(TOKENS),
  [`strtok_to_array(text, text = ' ') -> ${ARRAY}`]: `to_jsonb(case when $2 is not null then ${TOKENS} end)`,
  "table generator(rowcount: int?, timelimit: int?) -> columns<>": (call) =>
    call.arg(0).sql.startsWith("null")
      ? unsupported(call)
      : call.value(call.returns, `select generate_series(0, $1 - 1) as ${ROW_NUMBER}`),
  "seq1|seq2|seq4|seq8(int?) -> int": ROW_NUMBER,
};
