// One match on the peer, over its wire protocol: its own client would cost more than its server.
import WebSocket from "ws";

export class BoardgameMatch {
  static opened = 0;

  /** `onTurn` is called whenever a move can be made. */
  static async open(url, onTurn) {
    const match = new BoardgameMatch();
    match.onTurn = onTurn;
    match.sockets = await Promise.all(["0", "1"].map((player) => match.connect(url, player)));
    match.begin();
    return match;
  }

  connect(url, player) {
    const address = `${url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`;
    const socket = new WebSocket(address, { perMessageDeflate: false });
    return new Promise((connected) => {
      socket.on("message", (data) => {
        const text = String(data);
        if (text === "2") socket.send("3");
        else if (text.startsWith("0")) socket.send("40/marks,");
        else if (text.startsWith("40")) connected(socket);
        else this.receive(player, ...JSON.parse(text.slice("42/marks,".length)));
      });
    });
  }

  emit(player, ...message) {
    this.sockets[player].send(`42/marks,${JSON.stringify(message)}`);
  }

  begin() {
    this.id = `match-${BoardgameMatch.opened++}`;
    this.emit(0, "sync", this.id, "0", undefined, 2);
  }

  receive(player, kind, _id, body) {
    if (kind === "sync" && player === "0") return this.emit(1, "sync", this.id, "1", undefined, 2);
    if (kind !== "sync" && kind !== "update") return;
    this.state = kind === "sync" ? body.state : body;
    // As with ours, the next move waits until both players have heard of the last.
    if (kind === "update" && ++this.heard < 2) return;
    if (kind === "update") this.onDone();
    if (this.state.ctx.gameover) this.begin();
    else this.onTurn(this);
  }

  move(onDone) {
    const playerID = this.state.ctx.currentPlayer;
    const payload = { type: "mark", args: [Math.floor(Math.random() * 15)], playerID };
    this.onDone = onDone;
    this.heard = 0;
    this.emit(
      playerID,
      "update",
      { type: "MAKE_MOVE", payload },
      this.state._stateID,
      this.id,
      playerID,
    );
  }
}
