import "./base.css";
import "./shared/shared.css";
import { render } from "preact";
import { App } from "./app";
import { finishReplacingToken } from "./seat/new-token";
import { openSeatLink } from "./seat/seat-link";
import { resumeJoining } from "./session/joining";
import { loadLanguage } from "./shared/language-choice";
import { attempt } from "./shared/notice";

function start(): void {
  void attempt(openSeatLink);
  addEventListener("hashchange", () => attempt(openSeatLink));
  render(<App />, document.body);
  void attempt(resumeJoining);
  void attempt(finishReplacingToken);
}

/** With no catalogue, English is all that there is. */
function showFailure(): void {
  render(
    <main class="waiting stack">
      <p role="alert">The page didn’t load. Check your connection.</p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </main>,
    document.body,
  );
}

loadLanguage().then(start, showFailure);
