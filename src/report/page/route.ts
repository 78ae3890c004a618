/** The chosen node lives in the address, so that it can be linked to and the Back button works. */

export function addressOf(id: string | undefined): string {
  return id === undefined ? "#" : `#${new URLSearchParams({ node: id })}`;
}

export function chosenId(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get("node") ?? undefined;
}

export function choose(id: string | undefined): void {
  location.hash = addressOf(id);
}
