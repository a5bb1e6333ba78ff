import { useState } from "preact/hooks";

/**
 * A value that someone else holds, such as the server, and a way to choose another. The choice is
 * shown while `change` is pending. Then `value` is shown again, whether the change was made or not.
 */
export function useChoice<T>(value: T, change: (value: T) => unknown): [T, (value: T) => void] {
  const [pending, setPending] = useState<{ value: T } | null>(null);
  async function choose(chosen: T) {
    const own = { value: chosen };
    setPending(own);
    await change(chosen);
    setPending((latest) => (latest === own ? null : latest));
  }
  return [pending ? pending.value : value, choose];
}
