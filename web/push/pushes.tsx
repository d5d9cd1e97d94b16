/** The part that is on the first page. It fetches the rest for those who need it. */

import type { JSX } from "preact";
import { useSession } from "../session/session";
import { lazy } from "../shared/lazy";
import { deservesOffer, wantsPushes } from "./choices";

const PushOffer = lazy(async () => (await import("../seldom")).PushOffer);

export const PushSwitch: () => JSX.Element | null = lazy(
  async () => (await import("../seldom")).PushSwitch,
);

export function Pushes(): JSX.Element | null {
  const { game, me } = useSession();
  return me && (deservesOffer(game) || wantsPushes(game)) ? <PushOffer /> : null;
}
