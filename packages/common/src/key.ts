/** A name of 16 hex digits for a text, with no defence against an attacker. It is FNV-1a, twice over, since loading node:crypto would be felt on every tool call. */
export function keyOf(text: string): string {
  const hash = (seed: number): string => {
    let value = seed;
    for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 16_777_619);
    return (value >>> 0).toString(16).padStart(8, "0");
  };
  return hash(0x811c9dc5) + hash(0x01234567);
}
