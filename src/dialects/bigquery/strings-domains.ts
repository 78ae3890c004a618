import { quoteText } from "../../sql/quoting.ts";
import { strict } from "../common/elements.ts";
import { UNSUPPORTED } from "../rules/routines.ts";

const PLAIN =
  "app biz blog ch cloud com de dev dk edu eu gov info mil net news nl online org ru shop site store tech tv xyz";

/** The commonest top-level domains, each with the labels under it that the Public Suffix List's ICANN section has. */
const SUFFIXES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(PLAIN.split(" ").map((domain) => [domain, ""])),
  ai: "com net off org",
  au: "act asn com conf edu gov id net nsw nt org oz qld sa tas vic wa",
  be: "ac",
  ca: "ab bc gc mb nb nf nl ns nt nu on pe qc sk yk",
  co: "com edu gov mil net nom org",
  es: "com edu gob nom org",
  fr: "asso avoues cci com gouv greta huissier-justice nom prd tm",
  ie: "gov",
  io: "co com edu gov mil net nom org",
  me: "ac co edu gov its net org priv",
  mx: "com edu gob net org",
  nz: "ac co cri geek gen govt health iwi kiwi maori mil net org parliament school",
  sg: "com edu gov net org",
  uk: "ac co gov ltd me net nhs org plc police",
};

/** Suffixes of countries whose other labels are not listed here. */
const KNOWN = "co.in co.jp co.kr co.za com.ar com.br com.cn com.hk com.tr";

/** The public suffix of a host, with as many of the labels before it as `more` says. */
export const DOMAIN = strict(
  "domain",
  "(host text, more int) returns text",
  `declare
    labels text[] := string_to_array(rtrim(host, '.'), '.');
    n int := cardinality(labels);
    seconds text := ${quoteText(JSON.stringify(SUFFIXES))}::jsonb ->> lower(labels[n]);
    size int := 1 + coalesce((lower(labels[n - 1]) = any (string_to_array(seconds, ' '))
      or lower(labels[n - 1] || '.' || labels[n]) = any (string_to_array('${KNOWN}', ' ')))::int, 0);
  begin
    if host ~ '\\.\\.' or labels[n] !~* '^[^][0-9_ ]*$' or lower(labels[n]) in ('example', 'invalid', 'local', 'localhost', 'test')
      or n < size + more then return null; end if;
    if seconds is null and size = 1 then
      perform ${UNSUPPORTED}('The public suffixes under .' || labels[n] || ' are not known here.');
    end if;
    return array_to_string(labels[n + 1 - size - more:], '.') || substring(host from '\\.?$');
  end`,
);
