import { FROM_BASE, forData, utf8 } from "../common/bytes.ts";
import { hex, MD5, SHA1, SHA2, stableHash } from "../common/hashes.ts";
import { FAIL } from "../rules/routines.ts";
import type { Rules } from "../rules/rule.ts";

const CHECKED_SHA2 = `case when $2 not in (224, 256, 384, 512) then ${FAIL}('SHA-2 has 224, 256, 384 or 512 bits.')::bytea else ${SHA2}($1, $2) end`;

/** RFC 4122's UUID of version 5. */
const NAMED_UUID = `select encode(set_byte(set_byte(h, 6, get_byte(h, 6) & 15 | 80), 8, get_byte(h, 8) & 63 | 128), 'hex')::uuid
  from substr(${SHA1}(uuid_send($1::uuid) || ${utf8("$2")}), 1, 16) h`;

export const hashes: Rules = {
  "md5|md5_hex(text) -> text": "md5($1)",
  "md5|md5_hex(bytes) -> text": "md5($1)",
  ...forData({
    "md5_binary(data) -> bytes": MD5,
    "md5_number_upper64(data) -> decimal(20,0)": `${FROM_BASE}(left(md5($1), 16), 16)`,
    "md5_number_lower64(data) -> decimal(20,0)": `${FROM_BASE}(right(md5($1), 16), 16)`,
    "sha1|sha1_hex(data) -> text": hex(`${SHA1}($1)`),
    "sha1_binary(data) -> bytes": `${SHA1}($1)`,
    "sha2|sha2_hex(data, int = 256) -> text": hex(CHECKED_SHA2),
    "sha2_binary(data, int = 256) -> bytes": CHECKED_SHA2,
  }),
  "hash(any...) -> int": stableHash,
  "aggregate hash_agg(any...) -> int": (call) =>
    call.value("int", "('x' || left(md5(coalesce(@sum($1), 0)::text), 16))::bit(64)", stableHash(call)),
  "uuid_string() -> text": "gen_random_uuid()",
  "uuid_string(text, text) -> text": NAMED_UUID,
};
