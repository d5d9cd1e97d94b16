/** Keeping a draft. Any request may be cut short, and the seat may be sculpting elsewhere too. */

import { type GameClient, type GameUpdate, randomKey, type Sculpture } from "barbarossa";
import { clayOf } from "../clay/clay-data";
import { isRefused } from "../session/seats";
import type { Content, Draft, Origin, Sent } from "./draft";

function isSame(one: Content, other: Content): boolean {
  return one.files === other.files && JSON.stringify(one.text) === JSON.stringify(other.text);
}

/** Whether a draft is still the sculpture that it was sent as: its word or its look is the same. */
function continues({ text, files }: Content, earlier: Content): boolean {
  if (earlier.files === null || text.word === earlier.text.word) return true;
  return files === earlier.files && (files !== "" || text.description === earlier.text.description);
}

function contentOf({ input: { clay: _clay, ...text }, files = null }: Sent): Content {
  return { text, files };
}

/** A player's sculptures, but for the one that is still on the workbench. */
export function shelved(sculptures: Sculpture[], playerId: string, draft: Draft): Sculpture[] {
  const [sent, origin] = [draft.sent.value, draft.origin.value];
  const own = sculptures.filter(({ sculptorId }) => sculptorId === playerId);
  const earlier = sent ? contentOf(sent) : origin;
  if (!earlier || !continues(draft.content, earlier)) return own;
  const open = own.find(({ id, word }) =>
    sent ? word === sent.input.word && !sent.shelvedIds.includes(id) : id === origin?.sculptureId,
  );
  return own.filter((one) => one !== open);
}

/** Sent again with the same key, a sculpture arrives once, and the answer says which one it is. */
async function add(
  seat: GameClient,
  draft: Draft,
  sent: Sent,
): Promise<GameUpdate & { sculpture: Sculpture }> {
  draft.sent.value = sent;
  try {
    const added = await seat.addSculpture(sent.input, { idempotencyKey: sent.idempotencyKey });
    const { text, files } = contentOf(sent);
    // A photo is yet to follow.
    const arrived = sent.input.clay || files === "" ? files : null;
    draft.origin.value = { sculptureId: added.sculpture.id, text, files: arrived };
    draft.sent.value = null;
    return added;
  } catch (error) {
    if (isRefused(error)) draft.sent.value = null;
    throw error;
  }
}

/** Learns what became of a try that had no answer, and gives the game as it is. */
async function settle(seat: GameClient, draft: Draft, sent: Sent): Promise<GameUpdate["game"]> {
  const added = await add(seat, draft, sent).catch((error: unknown) => {
    if (!isRefused(error)) throw error;
  });
  const game = await seat.getGame();
  const then = added?.sculpture;
  const now = game.sculptures.find(({ id }) => id === then?.id);
  // One that has been reworked on another device is no longer this draft's to change.
  if ((["word", "description", "clayUrl"] as const).some((part) => now?.[part] !== then?.[part]))
    draft.origin.value = null;
  return game;
}

/** Sends the draft as it is now, and clears it unless it has been worked on meanwhile. */
export async function keepDraft(
  seat: GameClient,
  draft: Draft,
  shown: GameUpdate["game"],
): Promise<GameUpdate> {
  const { content, medium } = draft;
  const { text, files } = content;
  const clay = medium === "clay" ? clayOf(draft.piece.lumps, draft.angle.value) : undefined;
  const photo = medium === "photo" ? draft.photo.value.split("base64,")[1] : undefined;
  const input = { ...text, ...(clay && { clay }) };

  const game = draft.sent.value ? await settle(seat, draft, draft.sent.value) : shown;
  let update: GameUpdate = { events: [], game };
  let origin: Origin | null = draft.origin.value;
  if (!game.sculptures.some(({ id }) => id === origin?.sculptureId)) origin = null;
  if (origin && !draft.isRework && !continues(content, origin)) origin = null;

  if (origin && (draft.isRework || !isSame(content, origin))) {
    const { sculptureId } = origin;
    const replaced = await seat.replaceSculpture({ sculptureId, ...input });
    const { imageUrl, modelUrl } = replaced.sculpture;
    update = replaced;
    // Only clay replaces every file. Otherwise, the way to be rid of an old one is to begin again.
    if (!clay && files !== origin.files && (modelUrl || (imageUrl && !photo))) {
      update = await seat.removeSculpture({ sculptureId });
      origin = null;
    }
  }

  let sculptureId = origin?.sculptureId;
  if (!sculptureId) {
    const shelvedIds = update.game.sculptures.map(({ id }) => id);
    const added = await add(seat, draft, { input, files, idempotencyKey: randomKey(), shelvedIds });
    sculptureId = added.sculpture.id;
    update = added;
  }
  if (photo && files !== origin?.files) {
    const file = Uint8Array.from(atob(photo), (byte) => byte.charCodeAt(0));
    update = await seat.uploadImage({ sculptureId, file });
  }

  if (isSame(draft.content, content)) draft.clear();
  else if (draft.isRework || continues(draft.content, content))
    draft.origin.value = { sculptureId, ...content };
  else draft.origin.value = null;
  return update;
}
