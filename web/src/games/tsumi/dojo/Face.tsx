import { artOf } from "../tiles/Picture";
import type { Rank } from "./ranks";
import "./dojo.css";

export const Face = ({ rank }: { rank: Rank }) => (
  <img class="face" src={artOf(rank.yokai)} alt="" />
);
