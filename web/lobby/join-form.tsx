import { useSignal } from "@preact/signals";
import type { Color } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { join } from "../session/joining";
import { place, secretIn } from "../session/place";
import { ownName } from "../session/seats";
import { useSession } from "../session/session";
import { Field } from "../shared/field";
import { namingFields } from "../shared/field-problem";
import { Form } from "../shared/form";
import { useTask } from "../shared/hooks";
import { texts } from "../shared/language";
import { Pawn } from "../shared/pawn";

const say = () => texts().lobby.joinForm;

export function JoinForm(): JSX.Element {
  const { game } = useSession();
  const [isBusy, run] = useTask();
  const code = useSignal("");
  // A newer invitation may be opened in the same tab.
  useEffect(() => {
    code.value = secretIn(location.href, "code") ?? "";
  }, [place.value]);
  const [wish, setWish] = useState<Color>();
  const colors = Object.keys(say().colors) as Color[];
  const taken = [...game.players, ...game.heldSeats].map(({ color }) => color);
  const free = colors.filter((color) => !taken.includes(color));
  // With no wish the server picks, so that two who join at once don't ask for the same.
  const color = free.find((one) => one === wish);

  function submit(): Promise<void> {
    // A whole invitation may have been pasted.
    const typed = secretIn(code.value, "code") ?? code.value.trim();
    const joinCode = game.needsJoinCode ? typed : undefined;
    const labels = { name: say().name, color: say().clay, joinCode: say().code };
    return namingFields(labels, join(game.id, { name: ownName.value.trim(), color, joinCode }));
  }

  return (
    <Form class="card stack" onSubmit={() => run(submit)}>
      <h2>{say().title}</h2>
      <Field label={say().name} text={ownName} required />
      {game.needsJoinCode && <Field label={say().code} text={code} required />}
      {game.needsJoinCode && <p class="hint">{say().aboutCode}</p>}
      <fieldset class="row">
        <legend>{say().clay}</legend>
        {free.map((one) => (
          <button
            key={one}
            type="button"
            class="small"
            aria-pressed={one === (color ?? free[0])}
            onClick={() => setWish(one)}
          >
            <Pawn color={one} /> {say().colors[one]}
          </button>
        ))}
      </fieldset>
      <button type="submit" class="primary" disabled={isBusy}>
        {say().join}
      </button>
    </Form>
  );
}
