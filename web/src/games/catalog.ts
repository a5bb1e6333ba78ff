import type { GameUi } from "./gameUi";
import { kemono } from "./kemono";
import { tsumi } from "./tsumi";

/** Every game, by name. Outside a game's own folder, only this file names one. */
export const games = new Map<string, GameUi>([kemono, tsumi].map((game) => [game.name, game]));
