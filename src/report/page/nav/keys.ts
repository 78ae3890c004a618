function visibleRows(list: HTMLElement): HTMLElement[] {
  const isShown = (row: Element): boolean =>
    !(row.matches("summary") ? row.parentElement?.parentElement : row)?.closest("details:not([open])");
  return [...list.querySelectorAll<HTMLElement>("a, summary")].filter(isShown);
}

/** Makes the row the list's one stop for Tab, which so leaves a long list in one step. */
export function makeTabStop(list: HTMLElement, row: HTMLElement | undefined = visibleRows(list)[0]): void {
  for (const other of list.querySelectorAll<HTMLElement>('[tabindex="0"]')) other.tabIndex = -1;
  if (row) row.tabIndex = 0;
}

/** The arrow keys lead from the search box through the list, and open and close its groups. */
export function steerByKeys(search: HTMLInputElement, list: HTMLElement): void {
  search.addEventListener("keydown", (event) => {
    const [first] = visibleRows(list);
    if (event.key === "ArrowDown") first?.focus();
    else if (event.key === "Enter" && search.value.trim()) first?.click();
    else return;
    event.preventDefault();
  });
  list.addEventListener(
    "focusin",
    ({ target }) => target instanceof HTMLElement && target !== list && makeTabStop(list, target),
  );
  list.addEventListener("keydown", (event) => {
    const rows = visibleRows(list);
    const at = rows.indexOf(event.target as HTMLElement);
    const group = rows[at]?.closest("details");
    const isGroup = rows[at]?.matches("summary");
    const targets: Readonly<Record<string, HTMLElement | null | undefined>> = {
      ArrowDown: rows[at + 1],
      ArrowUp: rows[at - 1] ?? search,
      Home: rows[0],
      End: rows.at(-1),
      ArrowRight: isGroup ? rows[at + 1] : undefined,
      ArrowLeft: (isGroup ? group?.parentElement?.closest("details") : group)?.querySelector("summary"),
    };
    if (!Object.hasOwn(targets, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (isGroup && group && event.key === (group.open ? "ArrowLeft" : "ArrowRight")) group.open = !group.open;
    else targets[event.key]?.focus();
  });
}
