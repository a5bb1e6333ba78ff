import { kemono } from "./kemono";
import type { GameScreens } from "./shell/table";
import { tsumi } from "./tsumi";

export const games: Record<string, GameScreens> = { kemono, tsumi };
