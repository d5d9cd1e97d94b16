import { linkTo, place, secretIn } from "../session/place";
import { keepSeat, seenBy, tokens } from "../session/seats";
import { texts } from "../shared/language";
import { PlainError } from "../shared/problems";

const say = () => texts().seat.seatLink;

/** Takes the seat in a link from `linkToSeat`. A seat that works is only given up knowingly. */
export async function takeSeatIn(link: string, gameId: string): Promise<void> {
  const token = secretIn(link, "seat");
  if (!token) return;
  const held = tokens.value[gameId];
  if (held && held !== token) {
    if (!(await seenBy(gameId, token))) throw new PlainError(say().outdated);
    if ((await seenBy(gameId, held)) && !confirm(say().replace)) return;
  }
  keepSeat({ gameId, token });
}

/** Takes the seat in the page's own address, whose token must not stay in the tab's history. */
export async function openSeatLink(): Promise<void> {
  const { gameId } = place.value;
  const { href } = location;
  if (!gameId || !secretIn(href, "seat")) return;
  history.replaceState(null, "", linkTo(gameId));
  await takeSeatIn(href, gameId);
}
