import { mixed, pure, read, rotatedRight, sum, times, word } from "./hashes-words.ts";

const [K0, K1, K2] = [word(0xc3a5c85c97cb3127n), word(0xb492b66fbe98f273n), word(0x9ae16a3b2f90404fn)];

const PAIR = pure(
  "farm_pair",
  "(u int8, v int8, m int8) returns int8",
  `begin return ${times(mixed(times(`v # ${mixed(times("u # v", "m"), 47)}`, "m"), 47), "m")}; end`,
);

/** Folds four words into one. */
const QUARTET = pure(
  "farm_quartet",
  "(a int8, b int8, c int8, d int8, e int8, m int8) returns int8",
  `begin return ${PAIR}(${sum(rotatedRight(sum("a", "b"), 43), rotatedRight("c", 30), "d")},
    ${sum("a", rotatedRight(sum("b", "e"), 18), "c")}, m); end`,
);

/** Two words from 32 bytes and two seeds. */
const BLOCK = pure(
  "farm_block",
  "(s bytea, at int, a int8, b int8) returns int8[]",
  `declare last int8 := ${read("at + 24")}; c int8 := ${sum("a", read("at"))}; begin
    a := ${sum("c", read("at + 8"), read("at + 16"))};
    return array[${sum("a", "last")}, ${sum(rotatedRight(sum("b", "c", "last"), 21), rotatedRight("a", 44), "c")}];
  end`,
);

/** More than 64 bytes, in rounds of 64. The last round takes the last 64, with other factors. */
const LONG = pure(
  "farm_long",
  "(s bytea) returns int8",
  `declare
    n int := length(s); at int := 0; m int8 := ${K1}; k int8 := 1;
    x int8 := ${sum(times("81", K2), read(0))};
    y int8 := ${sum(times("81", K1), "113")};
    z int8 := ${times(mixed(sum(times("y", K2), "113"), 47), K2)};
    v int8[] := '{0,0}'; w int8[] := '{0,0}'; t int8;
  begin
    while k = 1 loop
      if at + 64 >= n then
        at := n - 64; k := 9; m := ${K1} + ((z & 255) << 1);
        w[1] := ${sum("w[1]", "(n - 1) & 63")}; v[1] := ${sum("v[1]", "w[1]")}; w[1] := ${sum("w[1]", "v[1]")};
      end if;
      t := ${times(rotatedRight(sum("x", "y", "v[1]", read("at + 8")), 37), "m")} # ${times("w[2]", "k")};
      y := ${sum(times(rotatedRight(sum("y", "v[2]", read("at + 48")), 42), "m"), times("v[1]", "k"), read("at + 40"))};
      x := ${times(rotatedRight(sum("z", "w[1]"), 33), "m")};
      z := t;
      v := ${BLOCK}(s, at, ${times("v[2]", "m")}, ${sum("z", "w[1]")});
      w := ${BLOCK}(s, at + 32, ${sum("x", "w[2]")}, ${sum("y", read("at + 16"))});
      at := at + 64;
    end loop;
    return ${PAIR}(${sum(`${PAIR}(v[1], w[1], m)`, times(mixed("y", 47), K0), "z")}, ${sum(`${PAIR}(v[2], w[2], m)`, "x")}, m);
  end`,
);

/** FarmHash's Fingerprint64. */
export const FARM_FINGERPRINT = pure(
  "farm_fingerprint",
  "(s bytea) returns int8",
  `declare n int := length(s); m int8 := ${K2} + 2 * n; a int8; b int8; c int8; d int8; y int8; begin
    if n = 0 then return ${K2}; end if;
    if n < 4 then
      a := ${times("get_byte(s, 0) + (get_byte(s, n / 2) << 8)", K2)} # ${times("n + (get_byte(s, n - 1) << 2)", K0)};
      return ${times(mixed("a", 47), K2)};
    end if;
    if n < 8 then return ${PAIR}(n + (${read(0, 4)} << 3), ${read("n - 4", 4)}, m); end if;
    if n <= 16 then
      a := ${sum(read(0), K2)}; b := ${read("n - 8")};
      return ${PAIR}(${sum(times(rotatedRight("b", 37), "m"), "a")}, ${times(sum(rotatedRight("a", 25), "b"), "m")}, m);
    end if;
    if n > 64 then return ${LONG}(s); end if;
    a := ${times(read(0), `case when n <= 32 then ${K1} else ${K2} end`)}; b := ${read(8)};
    c := ${times(read("n - 8"), "m")}; d := ${times(read("n - 16"), K2)};
    y := ${sum(rotatedRight(sum("a", "b"), 43), rotatedRight("c", 30), "d")};
    d := ${QUARTET}(a, b, c, d, ${K2}, m);
    if n <= 32 then return d; end if;
    return ${QUARTET}(${times(read(16), "m")}, ${read(24)}, ${times(sum("y", read("n - 32")), "m")},
      ${times(sum("d", read("n - 24")), "m")}, a, m);
  end`,
);
