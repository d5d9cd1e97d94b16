import type { MessageId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import type { Call } from "../protocol/operations/call";
import { refuse } from "../protocol/problems";
import type { Action } from "./action";
import { seatKey } from "./state";

/** R26 */
export const sendMessage: Action<Call<"sendMessage">> = {
  leavesClocks: true,
  offer({ phase, settings, activity, tally }, { playerId }) {
    if (!settings.chat) return refuse("chat_disabled");
    // A lobby has no end of seats, as people come and go, so it has a limit of its own.
    if (phase === "lobby" && tally.messages >= LIMITS.lobbyMessages) {
      return refuse("message_limit_reached", "The lobby's chat is full until the game starts.");
    }
    const sent = activity[seatKey(playerId)]?.messages ?? 0;
    return sent < LIMITS.messagesPerSeat ? {} : refuse("message_limit_reached");
  },
  take(table, { text }, { playerId }) {
    const id = `m${table.state.tally.messages + 1}` as MessageId;
    table.record({ type: "message_sent", message: { id, playerId, text } });
  },
};
