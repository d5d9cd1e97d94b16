import "./frame.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { RulesInForce } from "../lobby/house-rules";
import { Pushes, PushSwitch } from "../push/pushes";
import { OtherDevice } from "../seat/other-device";
import { RecoverSeat } from "../seat/recover-seat";
import { paceOf } from "../session/pace";
import { useSession } from "../session/session";
import { ClockSwitch } from "../shared/clock";
import { closeDialogs, Dialog } from "../shared/dialog";
import { HeaderSlot } from "../shared/header";
import { useLoaded } from "../shared/hooks";
import { texts } from "../shared/language";
import { lazy } from "../shared/lazy";
import { expireProblem, NoticeSlot } from "../shared/notice";
import { Roster } from "../shared/roster";
import { AlertSwitch, MuteButton, useAlerts } from "./alerts";
import { Announcements } from "./announcements";
import { Chat, chatTitle, Unread } from "./chat";
import { HostTools, Withdrawals } from "./host-tools";
import { useMissed } from "./missed";
import { RuleChanges } from "./rule-changes";
import { useWakeLock } from "./wake-lock";

const say = () => texts().game.frame;

const Moderation = lazy(async () => (await import("../seldom")).Moderation);
const Reporting = lazy(async () => (await import("../seldom")).Reporting);

function Missed(): JSX.Element {
  const missed = useMissed();
  const hasMissed = missed.length > 0;
  const seldom = useLoaded(async () => (hasMissed ? import("../seldom") : null), hasMissed);
  return <div role="status">{hasMissed && seldom && <seldom.CatchUp missed={missed} />}</div>;
}

function Menu(): JSX.Element {
  const { me } = useSession();
  return (
    <Dialog title={say().menu}>
      <Roster />
      <ClockSwitch />
      <HostTools />
      {me && <AlertSwitch />}
      {me && <PushSwitch />}
      <RulesInForce />
      <OtherDevice />
      <RecoverSeat />
      <Moderation />
      <Reporting />
      <Withdrawals />
    </Dialog>
  );
}

export function Connection(): JSX.Element {
  const { isConnected, isSending } = useSession();
  return (
    <NoticeSlot.Fill>
      <div role="status">
        {!isConnected && <p class="notice bad">{say().offline}</p>}
        {isConnected && isSending && <p class="notice sending">{say().sending}</p>}
      </div>
    </NoticeSlot.Fill>
  );
}

/** What surrounds a game's screen in every phase: its chat, its menu and its announcements. */
export function Frame(): JSX.Element {
  const session = useSession();
  const { game, isMyGo, isConnected } = session;
  const { phase, waiting } = game;
  useAlerts();
  const isUnderWay = phase === "sculpting" || phase === "playing";
  useWakeLock(isUnderWay && paceOf(game.settings) !== "correspondence");
  useEffect(expireProblem, [waiting?.id, isConnected]);
  useLayoutEffect(closeDialogs, [phase]);
  useLayoutEffect(() => {
    if (isMyGo) closeDialogs();
  }, [isMyGo, waiting?.id]);

  return (
    <>
      <HeaderSlot.Fill>
        {/* The table has a panel for it. */}
        {phase !== "playing" && (
          <Dialog title={chatTitle()} badge={<Unread />}>
            <Chat />
          </Dialog>
        )}
        {session.me && phase !== "finished" && <MuteButton />}
        <Menu />
      </HeaderSlot.Fill>
      <NoticeSlot.Fill>
        <Announcements />
        <RuleChanges />
        <Missed />
        <Pushes />
      </NoticeSlot.Fill>
    </>
  );
}
