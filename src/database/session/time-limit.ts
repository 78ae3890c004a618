/** A statement that has finished may run again for the base, and must then have time to spare. */
const MARGIN = 2;

/** The seconds that one statement may take. */
export class TimeLimit {
  private longest = 0;
  private wasExceeded = false;

  /** `later` takes the place of `first` once a statement has run out of time, unless others have needed more. */
  constructor(
    private readonly first: number,
    private readonly later = first,
  ) {}

  get seconds(): number {
    if (!this.wasExceeded) return this.first;
    return Math.min(this.first, Math.max(this.later, Math.ceil(MARGIN * this.longest)));
  }

  /** Notes a statement that ended within the `allowed` seconds. One under the later limit must not raise it. */
  finished(seconds: number, allowed: number): void {
    if (allowed === this.first) this.longest = Math.max(this.longest, seconds);
  }

  exceeded(): void {
    this.wasExceeded = true;
  }
}
