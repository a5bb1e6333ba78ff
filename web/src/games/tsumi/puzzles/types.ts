import type { Schemas } from "../../../api/types";

export type PuzzleList = Schemas["PuzzleList"];
export type ListedPuzzle = Schemas["ListedPuzzle"];
export type ListedLesson = Schemas["ListedLesson"];
export type Idea = ListedPuzzle["ideas"][number];
export type PuzzleTry = Schemas["PuzzleTry"];
export type WrongStep = Schemas["WrongStep"];
