import { strict } from "./elements.ts";

export const LEVENSHTEIN = strict(
  "levenshtein",
  "(one text, other text) returns int8",
  `declare
    a text[] := string_to_array(one, null);
    b text[] := string_to_array(other, null);
    costs int[] := array(select generate_series(0, length(other)));
    diagonal int; above int;
  begin
    for i in 1 .. length(one) loop
      diagonal := i - 1; costs[1] := i;
      for j in 1 .. length(other) loop
        above := costs[j + 1];
        costs[j + 1] := least(above + 1, costs[j] + 1, diagonal + (a[i] <> b[j])::int);
        diagonal := above;
      end loop;
    end loop;
    return costs[length(other) + 1];
  end`,
);

/** The edit distance in which a swap of two characters is one edit, with further edits between them allowed. */
export const DAMERAU_LEVENSHTEIN = strict(
  "damerau_levenshtein",
  "(one text, other text) returns int8",
  `declare
    a text[] := string_to_array(one, null);
    b text[] := string_to_array(other, null);
    d int[] := array_fill(0, array[length(one) + 1, length(other) + 1], array[0, 0]);
    seen int[]; k int; l int;
  begin
    for i in 0 .. length(one) loop
      l := null;
      for j in 0 .. length(other) loop
        k := seen[j];
        d[i][j] := case when i * j = 0 then i + j else least(d[i - 1][j] + 1, d[i][j - 1] + 1,
          d[i - 1][j - 1] + (a[i] <> b[j])::int, d[k - 1][l - 1] + i - k + j - l - 1) end;
        if a[i] = b[j] then l := j; seen[j] := i; end if;
      end loop;
    end loop;
    return d[length(one)][length(other)];
  end`,
);

/** Jaro's similarity, and above 0.7 Winkler's bonus of `weight` for each of up to four first characters in common. */
export const JARO_WINKLER = strict(
  "jaro_winkler",
  "(one text, other text, weight float8) returns float8",
  `declare
    a text[] := string_to_array(one, null);
    b text[] := string_to_array(other, null);
    reach int := greatest(greatest(length(one), length(other)) / 2 - 1, 0);
    taken bool[]; matched text[] := '{}';
    count float8; swapped int := 0; k int := 0; jaro float8;
  begin
    for i in 1 .. length(one) loop
      for j in greatest(1, i - reach) .. least(length(other), i + reach) loop
        continue when taken[j] or a[i] <> b[j];
        taken[j] := true; matched := matched || a[i];
        exit;
      end loop;
    end loop;
    count := cardinality(matched);
    if count = 0 then return 0; end if;
    for j in 1 .. length(other) loop
      if taken[j] then k := k + 1; swapped := swapped + (matched[k] <> b[j])::int; end if;
    end loop;
    jaro := (count / length(one) + count / length(other) + (count - swapped / 2) / count) / 3;
    k := 0;
    while jaro > 0.7 and k < 4 and a[k + 1] = b[k + 1] loop k := k + 1; end loop;
    return jaro + k * weight * (1 - jaro);
  end`,
);

/**
 * The three digits of American Soundex. What is not a letter parts two sounds, as a vowel does. With `$2`, a second
 * letter counts even if it sounds as the first.
 */
export const SOUNDEX_DIGITS = strict(
  "soundex",
  "(text, bool) returns text",
  `select rpad(replace(substr(regexp_replace(
      case when $2 then '0' else left(codes, 1) end || replace(substr(codes, 2), '7', ''), '(.)\\1+', '\\1', 'g'), 2), '0', ''), 3, '0')
    from translate(upper(regexp_replace($1, '[^A-Za-z]', 'a', 'g')), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '01230127022455012623017202') codes`,
);

/** Soundex of a text's letters alone, which keeps the case of the first. It is empty where there are none. */
export const SOUNDEX = strict(
  "soundex",
  "(text, bool) returns text",
  `select case when t = '' then '' else left(t, 1) || ${SOUNDEX_DIGITS}(t, $2) end from regexp_replace($1, '[^A-Za-z]', '', 'g') t`,
);
