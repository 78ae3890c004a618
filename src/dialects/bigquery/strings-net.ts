import { strict } from "../common/elements.ts";
import { FAIL } from "../rules/routines.ts";
import type { Rules } from "../rules/rule.ts";
import { DOMAIN } from "./strings-domains.ts";

/** A URL's host, at a best guess: the scheme may be missing. */
const HOST = strict(
  "host",
  "(text) returns text",
  `select nullif(substring(regexp_replace(authority, '^.*@', '') from '^(\\[[^]]*\\]|[^:]*)'), '')
    from substring(regexp_replace(btrim($1, e' \\t\\n\\r'), '^([A-Za-z][-+.A-Za-z0-9]*:)?//', '') from '^[^/?#]*') authority`,
);

const failing = (message: string): string => `${FAIL}('${message}')::bytea`;

const ADDRESS = strict(
  "ip_address",
  "(text) returns bytea",
  `select case when $1 !~ '^(\\d{1,3}(\\.\\d{1,3}){3}|[0-9a-fA-F.]*:[0-9a-fA-F:.]*)$' then ${failing("The text is no IP address.")}
    else substr(inet_send($1::inet), 5) end`,
);

const NET_MASK = strict(
  "net_mask",
  "(size int8, bits int8) returns bytea",
  `select case when size not in (4, 16) or bits not between 0 and 8 * size then ${failing("The length of the prefix is out of range.")}
    else substr(inet_send(netmask(set_masklen(case size when 4 then inet '0.0.0.0' else inet '::' end, bits::int))), 5) end`,
);

const bitwise = (sign: string): string =>
  `select case when length($1) <> length($2) then ${failing("The bytes differ in length.")}
    else coalesce(string_agg(set_byte('0', 0, get_byte($1, i) ${sign} get_byte($2, i)), '' order by i), '') end
    from generate_series(0, least(length($1), length($2)) - 1) i having $1 || $2 is not null`;

export const net: Rules = {
  "net.host(text) -> text": `${HOST}($1)`,
  "net.reg_domain(text) -> text": `${DOMAIN}(${HOST}($1), 1)`,
  "net.public_suffix(text) -> text": `${DOMAIN}(${HOST}($1), 0)`,
  "net.ip_from_string(text) -> bytes": `${ADDRESS}($1)`,
  "net.safe_ip_from_string(text) -> bytes": (call) =>
    call.attempt(call.args, (args) => call.call("net.ip_from_string", ...args)),
  "net.ip_to_string(bytes) -> text": `host(case when length($1) = 4 then inet '0.0.0.0' + ('x' || encode($1, 'hex'))::bit(32)::int8
    else rtrim(regexp_replace(encode($1, 'hex'), '....', '\\&:', 'g'), ':')::inet end)`,
  "net.ipv4_to_int64(bytes) -> int": `('x' || encode(case when length($1) <> 4 then ${failing("An IPv4 address has 4 bytes.")} else $1 end, 'hex'))::bit(32)`,
  "net.ipv4_from_int64(int) -> bytes": `case when $1 not between -2147483648 and 4294967295 then ${failing("The number is no IPv4 address.")} else substr(int8send($1), 5) end`,
  "net.ip_net_mask(int, int) -> bytes": `${NET_MASK}($1, $2)`,
  "net.ip_trunc(bytes, int) -> bytes": (call) =>
    call.call("&", call.arg(0), call.value("bytes", `${NET_MASK}(length($1), $2)`)),
  "&(bytes, bytes) -> bytes": bitwise("&"),
  "|(bytes, bytes) -> bytes": bitwise("|"),
  "^(bytes, bytes) -> bytes": bitwise("#"),
};
