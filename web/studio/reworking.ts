import { batch } from "@preact/signals";
import type { Sculpture } from "barbarossa";
import { pieceOf } from "../clay/clay-data";
import { type Draft, media } from "./draft";
import { downloadClay } from "./kept-files";

/** Fills a draft from a kept sculpture. It needs nothing from the browser that made it. */
export async function beginRework(draft: Draft, sculpture: Sculpture): Promise<void> {
  const clay = media().includes("clay") ? await downloadClay(sculpture) : undefined;
  const piece = clay && pieceOf(clay);
  const { id, word, aliases, spelling, description, imageUrl } = sculpture;
  const medium = piece ? "clay" : imageUrl ? "photo" : "words";
  batch(() => {
    draft.clear();
    draft.chosenMedium.value = medium;
    draft.secret.restore({ word: word ?? "", aliases: aliases ?? [], spelling });
    (medium === "words" ? draft.description : draft.caption).value = description ?? "";
    if (medium === "photo") draft.photo.value = imageUrl ?? "";
    if (piece) {
      draft.lumps.value = piece.lumps;
      draft.angle.value = piece.angle;
    }
    draft.origin.value = { sculptureId: id, ...draft.content };
  });
}
