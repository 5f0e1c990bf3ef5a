/** Text as a search compares it: case and accents don't matter. Accents go first as well as
 * last, since normalizing a long run of them is slow. */
export const folded = (text: unknown): string =>
  String(text).replace(/\p{M}/gu, "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
