import type { ActionId, GameEvent } from "barbarossa";
import type { Session } from "../session/session";
import { subjectOf } from "./terms";

const ACTS = ["askQuestion", "askLetter", "makeGuess"] as const satisfies ActionId[];

export type Act = (typeof ACTS)[number];

/** What the player has chosen to do, and to which sculpture. Looking at another changes neither. */
export interface Target {
  readonly sculptureId: string | undefined;
  /** Those that the server offers for this sculpture. */
  readonly acts: Act[];
  readonly act: Act | undefined;
  readonly choose: (sculptureId: string, act?: Act) => void;
}

function endsGoOf(playerId: string | undefined, event: GameEvent): boolean {
  if (event.type === "guess_made") return event.guess.playerId === playerId;
  if (event.type === "letter_asked") return event.letter.playerId === playerId;
  if (event.type === "action_passed") return event.playerId === playerId;
  return event.type === "turn_ended";
}

/** A choice lasts for one go: through its questions, others' lightning and a reload. */
export function targetOf(session: Session): Target {
  const { game, events, notes, me, targetIds } = session;
  const go = String(events.filter((event) => endsGoOf(me?.id, event)).length);
  const draft = notes.draft("target");
  const [chosenGo, ...choice] = draft.value.split(" ");
  const [chosenId = subjectOf(game), chosenAct] = chosenGo === go ? choice : [];
  const sculptureId = targetIds?.find((id) => id === chosenId);
  const acts = ACTS.filter((act) => session.can(act)?.sculptureIds?.includes(sculptureId ?? ""));
  return {
    sculptureId,
    acts,
    // A guess ends the go, so its box never appears unasked.
    act: acts.find((act) => act === chosenAct) ?? acts.find((act) => act !== "makeGuess"),
    choose: (id, act) => {
      draft.value = `${go} ${id} ${act ?? ""}`;
    },
  };
}
