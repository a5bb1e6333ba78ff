/** `crypto.randomUUID` is missing on plain http. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A secret for this browser to join with, so that joining twice takes one seat. */
export const randomToken = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(6)), (part) =>
    part.toString(16).padStart(8, "0"),
  ).join("");
