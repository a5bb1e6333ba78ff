import { useReducer } from "preact/hooks";

/** Returns a function that draws the component again, for state that is kept outside it. */
export function useRedraw(): () => void {
  const [, dispatch] = useReducer((draws: number, _: null) => draws + 1, 0);
  return () => dispatch(null);
}
