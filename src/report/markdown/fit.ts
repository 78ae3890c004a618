import { blocks } from "./syntax.ts";

/** The order in which parts of a comment give way. */
const PRIORITIES = ["passes", "extras", "lists", "details", "failures"] as const;

/** A part of the comment that can show fewer items. Whatever it shows, it is whole Markdown that admits the rest. */
export interface Section {
  readonly priority: (typeof PRIORITIES)[number];
  /** The most items that it would show. */
  readonly items: number;
  render(shown: number): string;
}

export function fixed(markdown: string): Section {
  return { priority: "failures", items: 0, render: () => markdown };
}

/** The sections as one text of at most `room` characters; none if even their least is too long. */
export function fitSections(sections: readonly Section[], room: number): string | undefined {
  const parts = sections.map((section) => ({ section, shown: section.items, text: section.render(section.items) }));
  const excess = (): number => parts.reduce((sum, { text }) => sum + (text ? text.length + 2 : 0), -2) - room;
  for (const priority of PRIORITIES) {
    while (excess() > 0) {
      const [longest] = parts
        .filter(({ section, shown }) => section.priority === priority && shown > 0)
        .sort((left, right) => right.text.length - left.text.length);
      if (!longest) break;
      // At most by half, so that lists of one priority shrink together.
      const share = Math.max(0.5, 1 - excess() / (longest.text.length + 1));
      longest.shown = Math.min(longest.shown - 1, Math.floor(longest.shown * share));
      longest.text = longest.section.render(longest.shown);
    }
  }
  return excess() > 0 ? undefined : blocks(...parts.map(({ text }) => text));
}
