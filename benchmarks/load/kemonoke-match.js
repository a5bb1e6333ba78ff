// One room of ours, whose players make random legal steps and begin again when a match ends.
import WebSocket from "ws";

const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

// The messages are the page's: see web/src/api/connection.ts.
const randomWord = () => Math.floor(Math.random() * 2 ** 32);
const randomId = () => `${randomWord()}-${randomWord()}`;

export class KemonokeMatch {
  /** Whether to post moves over HTTP, as the page of release 805186a did. */
  static posts = false;
  /** As from a page that is being pushed to. */
  static pingMs = 15_000;
  /** The longest time between two messages from the server, since this was last set to 0. */
  static longestSilence = 0;
  static lastHeard = 0;
  /** How several servers share the players: "by-room", "by-player" or all "at-first". */
  static spread = "by-room";
  static opened = 0;
  static killed = null;

  /** `onTurn` is called whenever a move can be made. */
  static async open(urls, onTurn, { game = "tsumi", players = 2, options, choose = anyOf } = {}) {
    const [servers, { spread }] = [urls.split(","), KemonokeMatch];
    const first = spread === "at-first" ? 0 : Math.floor(KemonokeMatch.opened++ / 2);
    const serverOf = (member) =>
      servers[(first + (spread === "by-player" ? member : 0)) % servers.length];
    const url = serverOf(0);
    const match = Object.assign(new KemonokeMatch(), { url, onTurn, choose, rooms: [] });
    const host = await match.send("POST", "", { game, name: "Host", options });
    Object.assign(match, { path: `/${host.room}`, token: host.token, unheard: players });
    const tokens = [host.token];
    while (tokens.length < players)
      tokens.push((await match.send("POST", "/join", { name: "Guest" })).token);
    await match.send("POST", "/start", {});
    match.tokens = tokens;
    match.sockets = tokens.map((_, member) => match.connect(serverOf(member), member));
    return match;
  }

  /** Connects everyone to another server, and makes a move there. */
  moveAt(url) {
    return new Promise((moved) => {
      const onTurn = () => {
        this.onTurn = () => {};
        this.move(moved);
      };
      Object.assign(this, { url, onTurn, onDone: null, unheard: this.tokens.length });
      this.sockets = this.tokens.map((_, member) => this.connect(url, member));
    });
  }

  static async amongBots(url, game, bots) {
    const match = Object.assign(new KemonokeMatch(), { url });
    const host = await match.send("POST", "", { game, name: "Host" });
    Object.assign(match, { path: `/${host.room}`, token: host.token });
    await match.send("PUT", "/members/0/watching", { watching: true });
    for (let bot = 0; bot < bots; bot++) await match.send("POST", "/bots", { bot: "strong" });
    await match.send("POST", "/start", {});
    return match;
  }

  async send(method, path, body, token = this.token) {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
    const request = { method, headers, body: JSON.stringify(body) };
    const answer = await fetch(`${this.url}/api/rooms${this.path ?? ""}${path}`, request);
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
  }

  connect(url, member) {
    const token = this.tokens[member];
    const address = `${url.replace("http", "ws")}/api/rooms${this.path}/live`;
    const socket = new WebSocket(address, { perMessageDeflate: false });
    socket.on("open", () => {
      socket.send(
        JSON.stringify({ type: "hello", token, hints: true, brief: true, patches: true }),
      );
      setInterval(() => socket.send('{"type":"ping"}'), KemonokeMatch.pingMs);
    });
    socket.on("error", (error) => this.cutOff(url, error));
    socket.on("message", (data) => this.receive(member, JSON.parse(data)));
    return socket;
  }

  cutOff(url, error) {
    if (url !== KemonokeMatch.killed) throw error;
  }

  receive(member, message) {
    const now = performance.now();
    const silence = now - KemonokeMatch.lastHeard;
    KemonokeMatch.longestSilence = Math.max(KemonokeMatch.longestSilence, silence);
    KemonokeMatch.lastHeard = now;
    if (message.type === "pong") return;
    if (message.type === "refused") throw new Error(message.error);
    if (message.room) {
      // Whole rooms, kept until the next beat, would have this driver stall to collect them.
      const { legal, result, view } = message.room;
      const { ballot = this.rooms[member]?.ballot } = view;
      const action = ballot ? undefined : this.choose(legal);
      this.rooms[member] = { you: member, result, ballot, action };
    }
    // A move is done once it is acknowledged and every player has been sent its outcome.
    this.unheard -= message.done ? 2 : 1;
    if (this.unheard > 0) return;
    this.onDone?.();
    this.onDone = null;
    if (this.rooms[0].result) {
      this.unheard = this.rooms.length;
      const { url } = this;
      this.send("POST", "/start", {}).catch((error) => this.cutOff(url, error));
    } else {
      this.onTurn(this);
    }
  }

  move(onDone) {
    const able = this.rooms.filter((room) => room.action);
    const room = anyOf(able);
    this.onDone = onDone;
    this.unheard = this.rooms.length + 1;
    const act = { id: randomId(), action: room.action };
    if (KemonokeMatch.posts) {
      const answer = this.send("POST", "/actions", act, this.tokens[room.you]);
      answer.then(() => this.receive(room.you, {}));
    } else {
      this.sockets[room.you].send(JSON.stringify({ type: "act", ...act }));
    }
  }
}
