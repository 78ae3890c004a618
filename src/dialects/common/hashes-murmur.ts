import { rotated32 } from "./hashes.ts";
import { LOW, pure, read, times } from "./hashes-words.ts";

const times32 = (x: string, factor: number): string => `(${times(x, String(factor))} & ${LOW})`;

/** MurmurHash3 of 32 bits. Spark takes each of the last bytes, with its sign, as a block of its own. */
export const MURMUR3 = pure(
  "murmur3",
  "(s bytea, seed int8, is_spark bool) returns int8",
  `declare h int8 := seed & ${LOW}; n int := length(s); at int := 0; size int; k int8; begin
    while at < n loop
      size := case when at + 4 <= n then 4 when is_spark then 1 else n - at end;
      k := ${read("at", "size")};
      if is_spark and size = 1 then k := k << 56 >> 56; end if;
      k := ${times32("k", 0xcc9e2d51)};
      h := h # ${times32(rotated32("k", 15), 0x1b873593)};
      if is_spark or size = 4 then h := (${rotated32("h", 13)} * 5 + ${0xe6546b64}) & ${LOW}; end if;
      at := at + size;
    end loop;
    h := h # n;
    h := ${times32("h # (h >> 16)", 0x85ebca6b)};
    h := ${times32("h # (h >> 13)", 0xc2b2ae35)};
    return (h # (h >> 16)) << 32 >> 32;
  end`,
);
