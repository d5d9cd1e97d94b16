import type { OpenGame } from "barbarossa";
import type { JSX } from "preact";
import { paceName } from "../lobby/pace";
import { linkTo } from "../session/place";
import { BRIEFLY_MS, client, createSecret } from "../session/seats";
import { language, texts } from "../shared/language";
import { isolate } from "../shared/names";
import { needsSecret, noticingSecret } from "./new-game";
import { useRefreshed } from "./use-refreshed";

const say = () => texts().home.openTables;

const REFRESH_MS = 10_000;

async function list(): Promise<OpenGame[] | null> {
  if (needsSecret.value && !createSecret.value) return null;
  return (await noticingSecret(client(BRIEFLY_MS).listGames({ language: language.value }))).items;
}

function OpenTable({ id, hostName, playerCount, settings, startsAt }: OpenGame): JSX.Element {
  const facts = [
    say().seats(playerCount, settings.maxPlayers),
    paceName(settings),
    startsAt && say().soon,
  ];
  return (
    <li>
      <a href={linkTo(id)}>
        <strong>{hostName ? say().hosted(isolate(hostName)) : say().unhosted}</strong>
        <span>{facts.filter(Boolean).join(" · ")}</span>
      </a>
    </li>
  );
}

export function OpenTables(): JSX.Element {
  const tables = useRefreshed(list, REFRESH_MS, language.value);
  return (
    <section class="open-tables card stack">
      <h2>{say().title}</h2>
      {tables === null && <p class="hint">{needsSecret.value ? say().secret : say().unknown}</p>}
      {tables?.length === 0 && <p class="hint">{say().none}</p>}
      {!!tables?.length && (
        <ul class="games plain">
          {tables.map((table) => (
            <OpenTable key={table.id} {...table} />
          ))}
        </ul>
      )}
    </section>
  );
}
