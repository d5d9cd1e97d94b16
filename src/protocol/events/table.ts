import { DeckSummary } from "../deck";
import { Time } from "../fields";
import { GameId, PlayerId, WaitingId } from "../ids";
import { Board, Player } from "../pieces";
import { GameResult } from "../result";
import { Settings } from "../settings";
import { WaitingKind } from "../waiting";
import * as z from "../zod";
import { event } from "./event";

const commitment = z.string().describe("The SHA-256 of the seed that the dice will follow.");
const deadline = Time.nullable().describe("When the server decides instead. Null with no clock.");

const LeaveReason = z
  .enum(["left", "removed", "out_of_time"])
  .openapi("LeaveReason", { description: "Why a player is no longer in the game." });

const ClockStopReason = z
  .enum(["host", "idle"])
  .openapi("ClockStopReason", { description: "Why the clocks stopped." });

export type LeaveReason = z.infer<typeof LeaveReason>;
export type ClockStopReason = z.infer<typeof ClockStopReason>;

/** Events about the table itself: who sits at it, what it waits for, and its end. */
export const TABLE_EVENTS = [
  event("game_created", "The lobby opened.", {
    gameId: GameId.describe("The game."),
    settings: Settings.describe("The house rules."),
    commitment,
    isRematch: z.boolean().describe("Whether it follows a finished game."),
    isMatched: z.boolean().describe("Whether it is a table of strangers, with no host."),
  }),
  event("settings_changed", "The host changed the settings.", {
    settings: Settings.describe("All the settings, as they now are."),
    commitment,
  }),
  event("settings_adjusted", "The host changed some settings after the lobby.", {
    settings: Settings.describe("All the settings, as they now are."),
    deadline,
  }),
  event("deck_set", "The table has the host's own words, or other ones than before.", {
    deck: DeckSummary.describe("Their number. `getDeck` has the words."),
  }),
  event("deck_removed", "The table no longer has the host's own words.", {}),
  event("player_joined", "Someone took a seat.", {
    player: Player.describe("The new player."),
  }),
  event("player_left", "A player is gone. Before play, so are their seat and sculptures.", {
    playerId: PlayerId.describe("Who is gone."),
    name: z.string().describe("Their name, which the game may no longer list."),
    reason: LeaveReason.describe("`out_of_time` means that the sculpting clock ran out."),
  }),
  event("host_changed", "The game has a new host.", {
    hostId: PlayerId.nullable().describe("The host. Null when the host doesn't play."),
    isVacant: z
      .boolean()
      .describe(
        "True if a rematch's lobby has emptied, so that the next player to come will host.",
      ),
  }),
  event("play_started", "Everyone has finished sculpting.", {
    board: Board.describe("The layout, now fixed."),
    firstPlayerId: PlayerId.describe("Who finished first, and so moves first."),
  }),
  event("waiting_started", "The table waits for a new decision.", {
    waitingId: WaitingId.describe("The id of the Game's `waiting`."),
    kind: WaitingKind.describe("What it waits for."),
    playerIds: z.array(PlayerId).describe("Who it waits for, at first."),
    deadline,
  }),
  event("deadline_moved", "The decision has another deadline, since someone is away or back.", {
    deadline,
    isShortened: z.boolean().describe("True if it was brought forward, false if it was restored."),
  }),
  event("clock_ran_out", "Nobody decided in time, so the server does.", {
    kind: WaitingKind.describe("The decision that was not made."),
    playerIds: z.array(PlayerId).describe("Who was awaited."),
  }),
  event("clock_stopped", "The clocks stopped. Lightning windows still close.", {
    reason: ClockStopReason.describe(
      "`idle` means that every person is away, or timed out in a row.",
    ),
    deadline,
  }),
  event("clock_started", "The clocks run again, afresh.", { deadline }),
  event("game_finished", "The game is over, and its secrets are public.", {
    result: GameResult.describe("How it ended."),
    board: Board.describe("The layout that it ended with."),
    seed: z.string().describe("The seed that the dice followed."),
  }),
  event("rematch_joined", "Someone from this game has moved on to the next.", {
    playerId: PlayerId.nullable().describe("Their id in this game. Null for a host with no seat."),
    nextGameId: GameId.describe("The next game."),
  }),
] as const;
