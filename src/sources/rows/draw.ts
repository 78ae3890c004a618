/** A number that looks random, and is the same for the same words on every machine. */
export function draw(...words: readonly (string | number)[]): number {
  let hash = 0x811c9dc5;
  const text = words.join(" ");
  for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}
