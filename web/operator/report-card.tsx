import type { OperatorClient, Report } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ReportedGame, readReported } from "./reported-game";
import { useTask } from "./task";

function Content({ game, words, playerId }: ReportedGame & { playerId: string }): JSX.Element {
  const sculptures = game.sculptures.filter(({ sculptorId }) => sculptorId === playerId);
  return (
    <>
      <div class="row">
        {sculptures.map(({ id, imageUrl, modelUrl, description, word }) => (
          <figure key={id}>
            {imageUrl && <img src={imageUrl} alt={`Sculpture ${id}`} />}
            <figcaption>
              <bdi>{[description, word].filter(Boolean).join(" · ")}</bdi>
              {modelUrl && <p class="hint">Has a 3D model. Watch the game to see it.</p>}
            </figcaption>
          </figure>
        ))}
      </div>
      {words.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
        <ul class="words plain" tabIndex={0} aria-label="Their words">
          {words.map(({ seq, kind, text }) => (
            <li key={seq}>
              <span class="hint">{kind}:</span> <bdi>{text}</bdi>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

interface ReportProps {
  readonly operator: OperatorClient;
  readonly report: Report;
  readonly onChange: () => Promise<void>;
}

export function ReportCard({ operator, report, onChange }: ReportProps): JSX.Element {
  const { id: reportId, gameId, playerId, name, reason, at } = report;
  const reading = useTask();
  const acting = useTask();
  const [found, setFound] = useState<ReportedGame | null>();
  const client = operator.game(gameId);
  // Each new list reads the game again, since an action on another card may have changed it.
  useEffect(
    () => void reading.run(async () => setFound(await readReported(client, playerId))),
    [report],
  );

  const button = (label: string, question: string, act: () => Promise<unknown>): JSX.Element => (
    <button
      type="button"
      class="quiet"
      disabled={acting.isBusy}
      onClick={() => confirm(question) && acting.run(() => act().finally(onChange))}
    >
      {label}
    </button>
  );

  const player = found?.game.players.find(({ id }) => id === playerId);
  const isSeated = player !== undefined && !player.hasLeft;
  const isOpen = found?.game.phase !== "finished";
  return (
    <article class="card stack">
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p class="hint">
        Reported {new Date(at).toLocaleString("en")}, as {playerId} of{" "}
        <a href={`/?game=${gameId}&watch`} target="_blank" rel="noopener">
          game {gameId}
        </a>
        . {found && `Phase: ${found.game.phase}.`} {found && !isSeated && "They have left it."}
      </p>
      {reason && (
        <p>
          Reason: <bdi>{reason}</bdi>
        </p>
      )}
      {found === undefined && reading.isBusy && <p>Reading the game…</p>}
      {found === null && <p>This game has been deleted.</p>}
      {found && <Content {...found} playerId={playerId} />}
      {reading.alert}
      {acting.alert}
      <div class="row">
        {found &&
          button(
            "Withdraw content",
            "Withdraw this player’s name, pictures and text for good?",
            () => client.withdrawContent({ playerId }),
          )}
        {isSeated &&
          isOpen &&
          button("Remove player", "Remove this player from the game?", () =>
            client.removePlayer({ playerId }),
          )}
        {found &&
          isOpen &&
          button("End game", "End this game for everyone?", () => client.endGame())}
        {found !== null &&
          button("Delete game", "Delete this game for good?", () => client.deleteGame())}
        {button("Dismiss", "Forget this report?", () => operator.dismissReport({ reportId }))}
      </div>
    </article>
  );
}
