/** `crypto.randomUUID` is missing on plain http. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
