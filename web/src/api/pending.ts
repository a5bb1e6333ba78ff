const pending = new Set<Promise<unknown>>();

export const isAnyPending = () => pending.size > 0;

/** The window gets a `pending` event whenever `isAnyPending` may have changed. */
export async function whilePending<T>(answer: Promise<T>): Promise<T> {
  pending.add(answer);
  dispatchEvent(new Event("pending"));
  try {
    return await answer;
  } finally {
    pending.delete(answer);
    dispatchEvent(new Event("pending"));
  }
}
