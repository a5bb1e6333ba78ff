import type { RoomApi } from "../../../api/rooms";
import { navigate } from "../../../app/route";
import { hostRoom } from "../../../room/openRoom";
import { attempt } from "../../../ui/Notices";
import { profile } from "../profile";
import { chosenDeck } from "./progress";
import type { Rank } from "./ranks";

let isStarting = false;

/** On a slow network a start takes long enough to be tapped again. */
async function oneAtATime(start: () => Promise<unknown>): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  await attempt(start());
  isStarting = false;
}

async function seatAndStart(api: RoomApi, rank: Rank): Promise<void> {
  await api.addBot(rank.bot);
  const { you, players } = await api.view();
  const deckOf = (member: number) => (member === you ? chosenDeck() : rank.deck);
  await Promise.all(players.map((member) => api.chooseDeck(member, { deck: deckOf(member) })));
  await api.start();
}

/** Opens a room, and starts a match against the rank. */
export const challenge = (rank: Rank, name: string) =>
  oneAtATime(async () => {
    const { room, api } = await hostRoom(profile.name, name);
    await seatAndStart(api, rank);
    navigate({ room });
  });

/** In a room whose match has ended, puts the rank in the place of the bot `leaving`. */
export const challengeNext = (api: RoomApi, leaving: number, rank: Rank) =>
  oneAtATime(async () => {
    await api.removeMember(leaving);
    await seatAndStart(api, rank);
  });
