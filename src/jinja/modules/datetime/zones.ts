import { PyObject, type Value } from "../../index.ts";
import { badArgument, type Members, memberOf } from "../arguments.ts";
import { offsetText } from "./fields.ts";
import { TimeDelta } from "./timedelta.ts";

/** A tzinfo. Each one here has a fixed offset: pytz has an object for each season of a zone. */
export abstract class Zone extends PyObject {
  /** Seconds east of UTC. */
  abstract readonly offset: number;
  abstract readonly abbreviation: string | null;
  /** The seconds of `offset` that are daylight saving. */
  abstract readonly saving: number | null;

  /** The tzinfo that holds at a moment, given in microseconds since 1970. */
  at(_utcMicros: bigint): Zone {
    return this;
  }
}

export function zoneArgument(value: Value | undefined): Zone | null {
  if (value === undefined || value === null || value instanceof Zone) return value ?? null;
  throw badArgument("A time zone", "none or a value of modules.pytz.timezone()", value);
}

function deltaOrNone(seconds: number | null | undefined): Value {
  return typeof seconds === "number" ? TimeDelta.ofSeconds(seconds) : null;
}

/** The three questions that a tzinfo, a time and a datetime all answer. */
export function offsetMembers<T>(parameters: string[], zoneOf: (self: T, moment?: Value) => Zone | null): Members<T> {
  return {
    utcoffset: [parameters, (self, moment) => deltaOrNone(zoneOf(self, moment)?.offset)],
    dst: [parameters, (self, moment) => deltaOrNone(zoneOf(self, moment)?.saving)],
    tzname: [parameters, (self, moment) => zoneOf(self, moment)?.abbreviation ?? null],
  };
}

/** `datetime.timezone`. */
export class FixedZone extends Zone {
  readonly typeName = "timezone";
  readonly saving = null;
  readonly abbreviation: string;

  constructor(readonly offset: number) {
    super();
    this.abbreviation = offset === 0 ? "UTC" : `UTC${offsetText(offset)}`;
  }

  override attribute(name: string): Value | undefined {
    return memberOf(
      offsetMembers<Zone>(["dt"], (zone) => zone),
      this,
      name,
    );
  }

  override equals(other: Value): boolean {
    return other instanceof FixedZone && other.offset === this.offset;
  }

  override hashKey(): unknown {
    return `timezone ${this.offset}`;
  }

  override toStr(): string {
    return this.abbreviation;
  }

  override toRepr(): string {
    if (this.offset === 0) return "datetime.timezone.utc";
    return `datetime.timezone(${TimeDelta.ofSeconds(this.offset).toRepr()})`;
  }
}
