import "./studio.css";
import type { Player, Sculpture } from "barbarossa";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSession } from "../session/session";
import { Clock, ClockSwitch } from "../shared/clock";
import { useAttention } from "../shared/hooks";
import { bilingual } from "../shared/language";
import { PlayerName } from "../shared/pawn";
import { Roster } from "../shared/roster";
import { SculptureView } from "../shared/sculpture-view";
import { isBare, keepDraft } from "./draft";
import { Workbench } from "./workbench";

const say = bilingual(
  {
    making: (n: number, of: number) => `Sculpture ${n} of ${of}`,
    advice: "Not too easy, not too hard: the best riddle is solved in mid-game.",
    made: "Happy with these?",
    ready: "I’m ready",
    first: "Whoever is ready first moves first.",
    waiting: "Waiting for the sculptors…",
    yours: "Your sculptures",
    discard: "Throw away",
    players: "Players",
    sure: "Throw this sculpture away?",
  },
  {
    making: (n: number, of: number) => `第 ${n} 件作品，共 ${of} 件`,
    advice: "別太好猜，也別太難：在中盤被猜中的謎題最划算。",
    made: "滿意這些作品嗎？",
    ready: "我捏好了",
    first: "最先完成的人先走。",
    waiting: "等待大家捏好黏土…",
    yours: "你的作品",
    discard: "丟掉",
    players: "玩家",
    sure: "確定要丟掉這件作品嗎？",
  },
);

function Shelf({ sculptures }: { sculptures: Sculpture[] }): JSX.Element {
  const session = useSession();
  const discard = (sculptureId: string): unknown =>
    confirm(say().sure) && session.act((seat) => seat.removeSculpture({ sculptureId }));
  return (
    <ul class="shelf plain">
      {sculptures.map((sculpture) => (
        <li key={sculpture.id}>
          <SculptureView sculpture={sculpture} />
          {sculpture.word ? (
            <strong dir="auto">{sculpture.word}</strong>
          ) : (
            <PlayerName player={session.player(sculpture.sculptorId)} />
          )}
          {session.can("removeSculpture")?.sculptureIds?.includes(sculpture.id) && (
            <button type="button" class="small quiet" onClick={() => discard(sculpture.id)}>
              {say().discard}
              <span class="visually-hidden"> {sculpture.word}</span>
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Heading({ children }: { children: string }): JSX.Element {
  return (
    <header class="row spread">
      <h2 ref={useAttention<HTMLHeadingElement>(children)} tabIndex={-1}>
        {children}
      </h2>
      <Clock />
    </header>
  );
}

function Sculptor({ me }: { me: Player }): JSX.Element {
  const session = useSession();
  const { sculptures, board } = session.game;
  // While its files upload, a draft is on the server already, but still belongs on the workbench.
  const [shelvedBefore, setShelvedBefore] = useState<Sculpture[] | null>(null);
  const own = shelvedBefore ?? sculptures.filter((one) => one.sculptorId === me.id && !isBare(one));

  async function keep(): Promise<void> {
    if (shelvedBefore) return;
    setShelvedBefore(own);
    await session.act((seat) => keepDraft(seat, me.color, sculptures));
    setShelvedBefore(null);
  }

  if (!shelvedBefore && session.can("finishSculpting")) {
    return (
      <section class="card stack">
        <Heading>{say().made}</Heading>
        <Shelf sculptures={own} />
        <button
          type="button"
          class="primary"
          onClick={() => session.decide((seat) => seat.finishSculpting())}
        >
          {say().ready}
        </button>
        <p class="hint">{say().first}</p>
      </section>
    );
  }
  return (
    <>
      <div>
        <Heading>{say().making(own.length + 1, board.sculpturesEach)}</Heading>
        <p class="hint">{say().advice}</p>
      </div>
      <Workbench
        key={own.length}
        color={me.color}
        isKeeping={shelvedBefore !== null}
        onKeep={keep}
      />
      {own.length > 0 && (
        <section class="card stack">
          <h2>{say().yours}</h2>
          <Shelf sculptures={own} />
        </section>
      )}
    </>
  );
}

export function Studio(): JSX.Element {
  const { me, game } = useSession();
  return (
    <div class="studio stack">
      {me && !me.ready ? (
        <Sculptor me={me} />
      ) : (
        <section class="card stack">
          <Heading>{say().waiting}</Heading>
          <Shelf sculptures={game.sculptures} />
        </section>
      )}
      <section class="card stack">
        <header class="row spread">
          <h2>{say().players}</h2>
          <ClockSwitch />
        </header>
        <Roster />
      </section>
    </div>
  );
}
