// Plays one trial against a server, and prints its figures as JSON.
// Usage: node drive.js TRIAL SERVER SECONDS ROOMS URL[,URL] [SPREAD SERVER_PID[,PID] [DATABASE_PID]]
import { setTimeout as sleep } from "node:timers/promises";
import { BoardgameMatch } from "./boardgame-match.js";
import { cpuMs } from "./cpu.js";
import { KemonokeMatch } from "./kemonoke-match.js";

const [trial, server, ...given] = process.argv.slice(2);
const [seconds, rooms] = given.splice(0, 2).map(Number);
const [url, spread = "by-room", serverIds, databaseId] = given;
const Match = server === "peer" ? BoardgameMatch : KemonokeMatch;
if (server.endsWith("over HTTP")) Object.assign(KemonokeMatch, { posts: true, pingMs: 5_000 });
KemonokeMatch.spread = spread;
const WARM_UP_MS = 2000;
const PAUSE_MS = 2000;
// As in the browser.
const RECONNECT_MS = 200;

const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

function timedMove(match, times) {
  const sent = performance.now();
  match.move(() => times.push(performance.now() - sent));
}

/** Every match moves again as soon as it can. */
async function flatOut() {
  const [waiting, times] = [[], []];
  let onTurn = (match) => waiting.push(match);
  for (let room = 0; room < rooms; room++) await Match.open(url, (match) => onTurn(match));
  while (waiting.length < rooms) await sleep(10);
  onTurn = (match) => timedMove(match, times);
  waiting.forEach(onTurn);
  await sleep(WARM_UP_MS);
  times.length = 0;
  const began = performance.now();
  await sleep(seconds * 1000);
  return { moves_a_second: (times.length * 1000) / (performance.now() - began) };
}

/** Every room moves on a fixed beat. Time runs from the beat, so a stall cannot hide itself. */
async function paced(matches = []) {
  const [times, ready] = [[], new Set()];
  const spent = () => [serverIds, databaseId].map((ids) => (ids ? cpuMs(ids) : 0));
  const kemono = { game: "kemono", players: 5, options: { pick_seconds: 600 } };
  let [measuredFrom, missed, before] = [Infinity, 0, []];
  async function openRooms() {
    for (let room = 0; room < rooms; room++) {
      matches.push(await Match.open(url, (match) => ready.add(match), room % 2 ? kemono : {}));
    }
    measuredFrom = performance.now() + WARM_UP_MS;
    await sleep(WARM_UP_MS);
    before = spent();
    KemonokeMatch.longestSilence = 0;
  }
  // Rooms play while the rest open, or the first ones' timers would run out.
  openRooms();
  const began = performance.now();
  for (let beat = 0; performance.now() < measuredFrom + seconds * 1000; beat++) {
    const [match, due] = [matches[beat % rooms], began + (beat * PAUSE_MS) / rooms];
    if (due > performance.now()) await sleep(due - performance.now());
    const counts = due > measuredFrom;
    if (ready.delete(match)) match.move(() => counts && times.push(performance.now() - due));
    else if (counts) missed++;
  }
  const [servers_ms, database_ms] = spent().map((ms, at) => (ms - before[at]) / times.length);
  const longest_silence_ms = KemonokeMatch.longestSilence;
  await sleep(500);
  return {
    longest_silence_ms,
    servers_ms,
    database_ms,
    actions: times.length,
    missed,
    p50_ms: quantile(times, 0.5),
    p99_ms: quantile(times, 0.99),
  };
}

/** The same, while strong bots play twenty games of their own, and begin again when one ends. */
async function pacedBesideBots() {
  const tables = [];
  for (let table = 0; table < 20; table++) {
    tables.push(await Match.amongBots(url, ...(table % 2 ? ["kemono", 5] : ["tsumi", 2])));
  }
  let matches = tables.length;
  setInterval(async () => {
    for (const table of tables) {
      if (!(await table.send("GET", "/view")).result) continue;
      await table.send("POST", "/start", {});
      matches++;
    }
  }, PAUSE_MS);
  return { ...(await paced()), bot_matches: matches };
}

/** After paced play the first server is killed. Each room moves as soon as it is back. */
async function failover() {
  const matches = [];
  await paced(matches);
  const killed = performance.now();
  const [doomed, survivor] = url.split(",");
  KemonokeMatch.killed = doomed;
  process.kill(Number(serverIds), "SIGKILL");
  await sleep(RECONNECT_MS);
  const back = matches.map(async (match) => {
    await match.moveAt(survivor);
    return (performance.now() - killed) / 1000;
  });
  const times = await Promise.all(back);
  return { median_s: quantile(times, 0.5), slowest_s: Math.max(...times) };
}

/** Moves in young games and in old ones, turn about. Nobody attacks, so that games go on. */
async function longGames() {
  const peaceful = (legal) => legal.find((step) => /^(deploy|move)/.test(step)) ?? legal[0];
  const setUp = { options: { turn_limit: 10000 }, choose: peaceful };
  async function gameAt(step) {
    let turn = deferred();
    const match = await Match.open(url, () => turn.resolve(), setUp);
    async function move(times = []) {
      await turn.promise;
      turn = deferred();
      timedMove(match, times);
      await turn.promise;
    }
    for (let made = 0; made < step; made++) await move();
    return move;
  }
  const games = (step) => Promise.all(Array.from({ length: rooms }, () => gameAt(step)));
  const [young, old] = [await games(5), await games(995)];
  const [early, late] = [[], []];
  for (let step = 0; step < 10; step++) {
    for (let room = 0; room < rooms; room++) {
      await young[room](early);
      await old[room](late);
    }
  }
  return { step_10_ms: quantile(early, 0.5), step_1000_ms: quantile(late, 0.5) };
}

function deferred() {
  const later = {};
  later.promise = new Promise((resolve) => Object.assign(later, { resolve }));
  return later;
}

console.log(
  JSON.stringify(await { flatOut, paced, pacedBesideBots, longGames, failover }[trial]()),
);
process.exit();
