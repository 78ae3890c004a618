import { spend } from "../../index.ts";
import { offsetText } from "./fields.ts";

/** What a zone's clocks do for a stretch of time. */
export interface Season {
  readonly offset: number;
  readonly saving: number;
  readonly abbreviation: string;
}

/** No winter is so short, and no summer so long, that all of these miss it. */
const PROBES = [90, 180, 265].map((days) => days * 86_400);
/** pytz knows of no change of the clocks before 1901 or after 2037. */
const FIRST_CHANGE = -(2 ** 31);
const LAST_CHANGE = 2_145_916_800;
const BEFORE_TIME_ZONES = -5e9;

/** By the start of a zone's name, then by hours from UTC: the abbreviations for standard time and for summer. */
const ABBREVIATIONS: readonly (readonly [RegExp, Readonly<Record<string, string>>])[] = [
  [/^(Etc\/)?(UTC|UCT|Universal|Zulu)$/, { 0: "UTC" }],
  [/^(Etc\/)?(GMT[-+]?0?|Greenwich|America\/Danmarkshavn)$/, { 0: "GMT" }],
  [/^(Europe\/Dublin|Eire)/, { 0: "GMT IST" }],
  [/^(Europe\/(Lisbon)|Portugal|WET|Atlantic\/(Canary|Faroe|Faeroe|Madeira))/, { 0: "WET WEST" }],
  [/^(Europe\/(Moscow|Kirov|Volgograd|Simferopol)|W-SU)/, { 3: "MSK MSD", 4: "MSK" }],
  [/^(Asia\/(Jerusalem|Tel_Aviv)|Israel)/, { 2: "IST IDT" }],
  [
    /^(Europe|Arctic|GB|Poland|Iceland|[CE]ET|Egypt|Libya|Atlantic\/(Reykjavik|St_Helena|Jan_Mayen)|Asia\/(Beirut|Nicosia|Famagusta|Gaza|Hebron|Amman|Damascus|Istanbul)|Africa\/(Cairo|Tripoli|Tunis|Algiers|Ceuta))/,
    { 0: "GMT BST", 1: "CET CEST", 2: "EET EEST" },
  ],
  [/^Africa\/(Johannesburg|Maseru|Mbabane)/, { 2: "SAST" }],
  [
    /^(Africa\/(?!Casablanca|El_Aaiun)|Indian\/(Antananarivo|Comoro|Mayotte))/,
    { 0: "GMT", 1: "WAT", 2: "CAT", 3: "EAT" },
  ],
  [/^(America\/Havana|Cuba)/, { "-5": "CST CDT" }],
  [
    /^America\/(Asuncion|Boa_Vista|Bogota|Campo_Grande|Caracas|Cuiaba|Eirunepe|Guayaquil|Guyana|La_Paz|Lima|Manaus|Porto_|Rio_Branco|Santiago|Punta|Coyhaique)/,
    {},
  ],
  [
    /^(America|US|Canada|Mexico|Jamaica|Navajo|[ECMPH]ST|Atlantic\/Bermuda|Pacific\/(Honolulu|Johnston))/,
    {
      "-3.5": "NST NDT",
      "-4": "AST ADT",
      "-5": "EST EDT",
      "-6": "CST CDT",
      "-7": "MST MDT",
      "-8": "PST PDT",
      "-9": "AKST AKDT",
      "-10": "HST HDT",
      "-11": "SST",
    },
  ],
  [/^(Australia|Antarctica\/Macquarie)/, { 8: "AWST AWDT", 9.5: "ACST ACDT", 10: "AEST AEDT" }],
  [/^(Pacific\/Auckland|NZ|Antarctica\/(McMurdo|South_Pole))/, { 12: "NZST NZDT" }],
  [/^Pacific\/(Guam|Saipan|Midway|Pago_Pago|Samoa)/, { 10: "ChST", "-11": "SST" }],
  [/^(Asia\/(Shanghai|Chongqing|Chungking|Harbin|Taipei|Macau|Macao)|PRC|ROC)/, { 8: "CST CDT" }],
  [
    /^(Asia\/(Hong_Kong|Tokyo|Kolkata|Calcutta|Karachi)|Hongkong|Japan)/,
    { 5: "PKT PKST", 5.5: "IST", 8: "HKT HKST", 9: "JST JDT" },
  ],
  [/^(Asia\/(Seoul|Pyongyang|Manila)|ROK)/, { 8: "PST PDT", 9: "KST KDT" }],
  [/^Asia\/(Jakarta|Pontianak|Makassar|Ujung_Pandang|Jayapura)/, { 7: "WIB", 8: "WITA", 9: "WIT" }],
];

/** A zone of the time zone database, as Node carries it. That lacks the abbreviations, hence the table above. */
export class ZoneRules {
  readonly name: string;
  private readonly formatter: Intl.DateTimeFormat;

  /** Throws a RangeError for an unknown name. */
  constructor(name: string) {
    spend(5000);
    this.formatter = new Intl.DateTimeFormat("en-US", { timeZone: name, timeZoneName: "longOffset" });
    const { timeZone } = this.formatter.resolvedOptions();
    this.name = timeZone.toLowerCase() === name.toLowerCase() ? timeZone : name;
  }

  /** The season at a moment, given in seconds since 1970; by default the first one, which pytz starts with. */
  seasonAt(seconds = BEFORE_TIME_ZONES): Season {
    const moment = seconds < FIRST_CHANGE ? BEFORE_TIME_ZONES : Math.min(seconds, LAST_CHANGE);
    const offset = this.offsetAt(moment);
    const lowest = (sign: number): number =>
      Math.min(...PROBES.map((distance) => this.offsetAt(moment + sign * distance)));
    // Summer time is ahead of the clocks both before and after it.
    const saving = Math.max(0, offset - Math.max(lowest(-1), lowest(1)));
    if (moment === BEFORE_TIME_ZONES && offset !== this.offsetAt(LAST_CHANGE))
      return { offset, saving, abbreviation: "LMT" };
    const names = ABBREVIATIONS.find(([pattern]) => pattern.test(this.name))?.[1][(offset - saving) / 3600];
    const abbreviation = names?.split(" ")[saving ? 1 : 0] ?? offsetText(offset, "").replace(/00$/, "");
    return { offset, saving, abbreviation };
  }

  /** Rounded to minutes, as in pytz. */
  private offsetAt(seconds: number): number {
    spend(40);
    const text = this.formatter.format(seconds * 1000);
    const [, sign, hours = 0, minutes = 0, rest = 0] = /GMT([-+])(\d+):(\d+)(?::(\d+))?/.exec(text) ?? [];
    const size = Number(hours) * 60 + Number(minutes) + Number(rest) / 60;
    return Math.round(sign === "-" ? -size : size) * 60 || 0;
  }
}
