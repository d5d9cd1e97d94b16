import { signal } from "@preact/signals";
import { findGame, isProblem } from "barbarossa";
import type { JSX } from "preact";
import { takeSeatIn } from "../seat/seat-link";
import { goToInvitation, secretIn } from "../session/place";
import { client } from "../session/seats";
import { Field } from "../shared/field";
import { Form } from "../shared/form";
import { useTask } from "../shared/hooks";
import { texts } from "../shared/language";
import { PlainError } from "../shared/problems";

const say = () => texts().home.findForm;

const typed = signal("");

/** A link to another address is tried here too, since one server may have several. */
async function find(): Promise<void> {
  const link = typed.value;
  const { gameId, baseUrl = location.origin } = findGame(link);
  try {
    await client().game(gameId).getGame();
  } catch (error) {
    const isElsewhere = isProblem(error, "game_not_found") && baseUrl !== location.origin;
    throw isElsewhere ? new PlainError(say().elsewhere(baseUrl)) : error;
  }
  typed.value = "";
  goToInvitation(gameId, secretIn(link, "code"));
  await takeSeatIn(link, gameId);
}

export function FindForm(): JSX.Element {
  const [, run] = useTask();
  return (
    <Form class="card stack" onSubmit={() => run(find)}>
      <h2>{say().invited}</h2>
      <Field label={say().id} text={typed} required />
      <p class="hint">{say().about}</p>
      <button type="submit">{say().find}</button>
    </Form>
  );
}
