import { recall, remember } from "../shell/memory";

export interface Ticket {
  room: string;
  game: string;
  /** One for each person who plays on this device. */
  tokens: string[];
  /** A shared screen is a member of its own, even in a browser that also has a seat. */
  tv: boolean;
}

/** The rooms this browser is a member of, the latest first. */
export const tickets = () => recall<Ticket[]>("rooms") ?? [];

/** A ticket with no token left is dropped. */
export function keepTicket(ticket: Ticket): void {
  const others = tickets().filter(({ room, tv }) => room !== ticket.room || tv !== ticket.tv);
  remember("rooms", ticket.tokens.length > 0 ? [ticket, ...others].slice(0, 100) : others);
}
