import { strict } from "../common/elements.ts";
import { FAIL } from "../rules/routines.ts";
import type { Rules } from "../rules/rule.ts";

const refusal = (message: string): string =>
  `if permissive = 0 then perform ${FAIL}(${message}); end if; return jsonb_build_object('error', ${message});`;

/** The host keeps the user and password, and the path lacks its first slash. */
const URL = strict(
  "parse_url",
  "(url text, permissive int8) returns jsonb",
  `declare
    m text[] := regexp_match(url, '^([A-Za-z][-+.A-Za-z0-9]*):(?://([^/?#]*)/?)?([^?#]*)(?:\\?([^#]*))?(?:#(.*))?$');
  begin
    if m is null then ${refusal("'scheme not specified'")} end if;
    return jsonb_build_object('scheme', m[1], 'host', regexp_replace(m[2], ':\\d+$', ''), 'port', substring(m[2] from ':(\\d+)$'),
      'path', case when url ~ '^[^/]*//[^/?#]*([?#]|$)' then null else m[3] end, 'query', m[4], 'fragment', m[5],
      'parameters', (select jsonb_object_agg(split_part(pair, '=', 1), substring(pair from '=(.*)'))
        from unnest(string_to_array(m[4], '&')) pair where pair <> ''));
  end`,
);

const bitsOf = (address: string): string => `upper(encode(substr(inet_send(${address}), 5), 'hex'))`;
const numberOf = (digits: string): string => `('x' || ${digits})::bit(32)::int8`;

const IP = strict(
  "parse_ip",
  "(written text, kind text, permissive int8) returns jsonb",
  `declare address inet; digits text; first text; last text; begin
    begin
      address := case when lower(kind) = 'cidr' then written::cidr::inet else written::inet end;
    exception when data_exception then ${refusal("'invalid IP address'")}
    end;
    digits := ${bitsOf("address")};
    if written ~ '/' then first := ${bitsOf("network(address)")}; last := ${bitsOf("broadcast(address)")}; end if;
    return jsonb_strip_nulls(jsonb_build_object('family', family(address), 'host', split_part(written, '/', 1),
      'ip_type', lower(kind), 'snowflake$type', 'ip_address', 'netmask_prefix_length', nullif(split_part(written, '/', 2), '')::int,
      'ip_fields', array(select ${numberOf("substr(digits, i, 8)")} from generate_series(1, 32, 8) i))
      || case family(address)
        when 4 then jsonb_build_object('ipv4', ${numberOf("digits")}, 'ipv4_range_start', ${numberOf("first")}, 'ipv4_range_end', ${numberOf("last")})
        else jsonb_build_object('hex_ipv6', digits, 'hex_ipv6_range_start', first, 'hex_ipv6_range_end', last) end);
  end`,
);

export const addresses: Rules = {
  "parse_url(text, int = 0) -> map<text, json>": `${URL}($1, $2)`,
  "parse_ip(text, text, int = 0) -> map<text, json>": `${IP}($1, $2, $3)`,
};
