import { LENIENT_TEXT, URL_DECODED, URL_ENCODED } from "../common/bytes.ts";
import { orNull } from "../common/dates.ts";
import { strict } from "../common/elements.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";

const STRAY_PERCENT = "%(?![0-9a-fA-F]{2})";

/** A part of a URL as `java.net.URI` reads it. One such as `mailto:a` has only a scheme and a fragment. */
const URL_PART = strict(
  "url_part",
  "(url text, part text) returns text",
  `declare
    m text[] := regexp_match(url, '^(?:([^:/?#]*):)?(?://([^/?#]*))?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?$');
    server text[] := regexp_match(m[2], '^(?:([^@]*)@)?([A-Za-z0-9][-.A-Za-z0-9]*|\\[.*\\])(?::\\d*)?$');
  begin
    if url ~ '[[:space:]"<>\\\\^\`{|}]|${STRAY_PERCENT}|#.*#|^[^/?#]*:(//)?$' or m[1] !~ '^[A-Za-z][-+.A-Za-z0-9]*$' or m[3] ~ '[][]' then
      perform ${FAIL}('The url is invalid: ' || url);
    end if;
    if m[1] is not null and m[2] is null and m[3] not like '/%' then m[3] := null; m[4] := null; end if;
    return case part when 'PROTOCOL' then m[1] when 'AUTHORITY' then nullif(m[2], '') when 'USERINFO' then server[1]
      when 'HOST' then server[2] when 'PATH' then m[3] when 'QUERY' then m[4] when 'REF' then m[5]
      when 'FILE' then m[3] || coalesce('?' || m[4], '') end;
  end`,
);

const PARAMETER = `select substr(pair, length($3) + 2)
  from unnest(string_to_array(${URL_PART}($1, $2), '&')) with ordinality _p(pair, i)
  where $2 = 'QUERY' and starts_with(pair, $3 || '=') order by i limit 1`;

const parsed = (call: Call): Value =>
  call.value("text", call.args.length > 2 ? PARAMETER : `${URL_PART}($1, $2)`, ...call.args);

const decoded = (call: Call): Value =>
  call.value(
    "text",
    `case when $1 ~ '${STRAY_PERCENT}' then ${FAIL}('The URL cannot be decoded: ' || $1) else ${LENIENT_TEXT}(${URL_DECODED}(replace($1, '+', ' '))) end`,
    call.arg(0),
  );

export const urls: Rules = {
  "parse_url(text, text, text?) -> text": parsed,
  "try_parse_url(text, text, text?) -> text": orNull(parsed),
  "url_encode(text) -> text": `replace(${URL_ENCODED}($1, '.-*_ '), ' ', '+')`,
  "url_decode(text) -> text": decoded,
  "try_url_decode(text) -> text": orNull(decoded),
};
