import "./base.css";
import "./shared/shared.css";
import { render } from "preact";
import { App } from "./app";
import { finishJoining } from "./session/seats";
import { attempt } from "./shared/notice";

render(<App />, document.body);
void attempt(finishJoining);
