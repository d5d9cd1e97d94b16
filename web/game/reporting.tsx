import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { joinedIn } from "../session/masking";
import { aboutServer } from "../session/server";
import { useSession } from "../session/session";
import { Form } from "../shared/form";
import { useLoaded, useTask } from "../shared/hooks";
import { texts } from "../shared/language";

const say = () => texts().game.reporting;

/** For a seat, on a server that has an operator. */
export function Reporting(): JSX.Element | null {
  const { game, events, me, seat } = useSession();
  // Nobody asked for this call, so its failure is no news.
  const server = useLoaded(() => aboutServer().catch(() => null));
  const [isBusy, run] = useTask();
  const [sent, setSent] = useState(0);
  const others = joinedIn(events).filter(({ id, isBot }) => !isBot && id !== me?.id);
  if (!server?.takesReports || !game.you || others.length === 0) return null;

  async function report(fields: FormData): Promise<void> {
    const reason = String(fields.get("reason")).trim() || undefined;
    await seat.reportPlayer({ playerId: String(fields.get("playerId")), reason });
    setSent(sent + 1);
  }

  return (
    <details>
      <summary>{say().title}</summary>
      <Form key={sent} class="stack" onSubmit={(fields) => run(() => report(fields))}>
        <p class="hint">{say().about}</p>
        <label>
          {say().whom}
          <select name="playerId" required>
            <option value="" />
            {others.map(({ id, name }) => (
              <option translate={false} key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          {say().reason}
          <input name="reason" dir="auto" autocomplete="off" />
        </label>
        <button type="submit" disabled={isBusy}>
          {say().report}
        </button>
      </Form>
      <p role="status">{sent > 0 && !isBusy && say().sent}</p>
    </details>
  );
}
