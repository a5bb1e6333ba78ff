import { useRef } from "preact/hooks";
import type { MatchProps } from "../../gameUi";
import { viewOf } from "../lookup";
import { RevealScreen } from "../reveal/RevealScreen";
import { TvRound } from "../stage/TvRound";
import type { Kemono } from "../types";
import { AgreeButtons } from "./actions";
import { covered, PassAndPlay } from "./PassAndPlay";
import { PlayerTools } from "./PlayerTools";
import { RoundLayout } from "./RoundLayout";

export function Round({ session, localSessions, footer }: MatchProps<Kemono>) {
  const { reveal } = viewOf(session);
  // The reveal is animated only for someone who was here before it, not after a reload.
  const waited = useRef(false);
  if (reveal?.verdict) {
    const you = localSessions.length > 0 ? null : session.room.seat;
    const viewer = { ...session, room: { ...session.room, seat: you } };
    const animated = waited.current && session.mode !== "replay";
    return (
      <RevealScreen
        session={viewer}
        reveal={reveal}
        verdict={reveal.verdict}
        animated={animated}
        footer={footer}
      />
    );
  }
  waited.current = true;
  if (session.mode === "tv" && !footer) return <TvRound session={session} />;
  if (localSessions.length > 0 && !footer) return <PassAndPlay sessions={localSessions} />;
  if (localSessions.length > 0)
    return <RoundLayout session={covered(session)}>{footer}</RoundLayout>;
  return (
    <RoundLayout session={session}>
      {(session.room.seat !== null || session.mode === "play") && <PlayerTools session={session} />}
      {footer || (session.room.seat !== null && <AgreeButtons session={session} />)}
    </RoundLayout>
  );
}
