import { signal } from "@preact/signals";
import type { ActionId, Consent, GameClient, GameUpdate, LegalAction, Player } from "barbarossa";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import { waitsForMe } from "../shared/awaited";
import { attempt, expireProblem } from "../shared/notice";
import { LiveGame } from "./live-game";

/** What this browser's seat may do in the game that it follows, and the way to do it. */
export class Session extends LiveGame {
  /** The id of the waiting whose decision is on its way. */
  readonly #deciding = signal<string | undefined>(undefined);
  readonly #actionsInFlight = signal(0);

  /** This browser's player. Undefined for a spectator, and a host who doesn't play. */
  get me(): Player | undefined {
    return this.player(this.game.you?.playerId);
  }

  /** Whether the table waits for a decision of ours. Nobody has to throw in a window. */
  get isMyGo(): boolean {
    const { phase, waiting } = this.game;
    if (phase !== "playing" || waiting?.kind === "lightning_window") return false;
    return waitsForMe(this.game);
  }

  /** The sculptures that this decision may be about, if it is about one. */
  get targetIds(): string[] | undefined {
    return (this.can("makeGuess") ?? this.can("askLetter"))?.sculptureIds;
  }

  /** Whether a decision is on its way. */
  get isDeciding(): boolean {
    return this.#deciding.value === this.game.waiting?.id;
  }

  /** Whether any action is on its way. */
  get isSending(): boolean {
    return this.#actionsInFlight.value > 0;
  }

  player(playerId: string | null | undefined): Player | undefined {
    return this.game.players.find(({ id }) => id === playerId);
  }

  /** Who has so far agreed to this being done about a player. */
  agreedIds(kind: Consent["kind"], aboutId: string): string[] {
    return this.game.consents
      .filter((consent) => consent.kind === kind && consent.aboutId === aboutId)
      .map(({ playerId }) => playerId);
  }

  /** The server's offer of an action. No control appears without one. */
  can(operationId: ActionId): LegalAction | undefined {
    return this.game.you?.legalActions.find((action) => action.operationId === operationId);
  }

  /** Sends an action, and tells whether it was accepted. A refusal is shown in plain words. */
  async act(action: (seat: GameClient) => Promise<GameUpdate>): Promise<boolean> {
    const waitingId = this.game.waiting?.id;
    this.#actionsInFlight.value++;
    // The answer may beat the stream, and the controls must not offer the same decision twice.
    const isAccepted = await attempt(async () => this.show((await action(this.seat)).game));
    this.#actionsInFlight.value--;
    if (this.game.waiting?.id !== waitingId) expireProblem();
    return isAccepted;
  }

  /** Makes the decision that is on screen: once, however often its button is pressed. */
  async decide(
    action: (seat: GameClient, decision: { waitingId?: string }) => Promise<GameUpdate>,
  ): Promise<boolean> {
    if (this.isDeciding) return false;
    const waitingId = this.game.waiting?.id;
    this.#deciding.value = waitingId;
    const isAccepted = await this.act((seat) => action(seat, { waitingId }));
    if (this.#deciding.value === waitingId) this.#deciding.value = undefined;
    return isAccepted;
  }
}

export const SessionContext: Context<Session | null> = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("There is no game here");
  return session;
}
