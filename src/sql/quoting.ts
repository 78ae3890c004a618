export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function qualifiedName(schema: string, name: string): string {
  return `${quoteName(schema)}.${quoteName(name)}`;
}

/** The escape form means the same whatever a hook did to `standard_conforming_strings`. */
export function quoteText(text: string): string {
  // Millions of generated cells come here, and few need an escape.
  if (!/['\\]/.test(text)) return `'${text}'`;
  const quoted = `'${text.replaceAll("'", "''")}'`;
  return text.includes("\\") ? `E${quoted.replaceAll("\\", "\\\\")}` : quoted;
}
