import { tellResult } from "../../narration/events";
import { tellWaiting } from "../../narration/waiting";
import type { Push } from "../../protocol/push";
import type { Caller } from "../../rpc/caller";
import type { Occasion } from "../../rpc/webhook-parts";
import { isAway, type Seat, type State } from "../../rules/state";
import { viewerAt } from "../../rules/view/game";
import { narratorFor } from "../../rules/view/narrated";
import { viewWaiting } from "../../rules/view/waiting";
import { readerOf } from "../update";

/** A shorter window would shut before anyone had unlocked their phone. */
const FEWEST_WINDOW_SECONDS = 60;

/** Only the latest push matters, so it follows from the state, and not from the log. */
export function occasionFor(
  state: State,
  { playerId }: Seat,
  caller: Caller,
  isStreaming: boolean,
): Occasion | null {
  const narrate = caller.narrate ?? state.settings.language;
  const spectator = viewerAt(readerOf(state, null, { ...caller, narrate }));
  const n = narratorFor(state, spectator);
  if (!n) return null;
  const occasion = (type: Push["type"], text: string, id: string = type): Occasion => ({
    id,
    push: { type, gameId: state.id, text, url: `${caller.origin}/?game=${state.id}` },
    deadline: null,
    isWatched: false,
  });

  if (state.phase === "finished") {
    const [opener] = state.movedOnIds;
    if (opener === undefined) return occasion("finished", tellResult(state.result, n));
    if (state.movedOnIds.includes(playerId)) return null;
    return occasion("rematch", n.say.rematch(n.name(opener)));
  }
  const waiting = viewWaiting(state, spectator);
  if (!waiting?.playerIds.some((id) => id === playerId) || isAway(state, playerId)) return null;
  if (
    waiting.kind === "lightning_window" &&
    state.settings.lightningWindowSeconds < FEWEST_WINDOW_SECONDS
  )
    return null;
  return {
    ...occasion("waiting", tellWaiting(waiting, n), waiting.id),
    deadline: waiting.deadline,
    isWatched: isStreaming,
  };
}
