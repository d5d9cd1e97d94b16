import type { JSX } from "preact";
import { linkToSeat } from "../session/place";
import { tokens } from "../session/seats";
import { useSession } from "../session/session";
import { texts } from "../shared/language";
import { Copyable } from "../shared/share-link";
import { canSubscribe } from "./subscription";

const say = () => texts().push.homeScreen;

/** Only Apple's browsers have `standalone`. */
export function needsHomeScreen(): boolean {
  const isInTab = "standalone" in navigator && navigator.standalone === false;
  return isInTab && isSecureContext && !canSubscribe();
}

/** The Home Screen app has its own storage, so the seat goes there by its link. */
export function HomeScreenSteps(): JSX.Element {
  const { id } = useSession().game;
  return (
    <div class="stack">
      <p>{say().why}</p>
      <ol class="home-screen-steps">
        <li>
          {say().copy}
          <Copyable text={linkToSeat(id, tokens.value[id] ?? "")} label={say().link} />
        </li>
        <li>{say().add}</li>
        <li>{say().paste}</li>
        <li>{say().allow}</li>
      </ol>
    </div>
  );
}
