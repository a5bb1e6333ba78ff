import { kemono } from "./kemono";
import { tsumi } from "./tsumi";

export const games = new Map([kemono, tsumi].map((screens) => [screens.name, screens]));
