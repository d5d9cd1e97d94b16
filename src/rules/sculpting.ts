import type { DeckEntry } from "../protocol/deck";
import type { PlayerId, SculptureId } from "../protocol/ids";
import { LIMITS } from "../protocol/limits";
import type { Call } from "../protocol/operations/call";
import { isRefusal, type Refusal, refuse } from "../protocol/problems";
import { type Action, type Offer, playerAction, whyNoEdit } from "./action";
import { dealtEntry } from "./deck";
import { assertPhase, byId, type Riddle, type Sculpting, type State, sculpturesOf } from "./state";
import type { Table } from "./table";

/** An action on one's own drafts, which are fixed once their sculptor has finished (R3). */
function draftAction<Command>({
  offer,
  take,
}: Action<Command, PlayerId, Sculpting>): Action<Command> {
  return playerAction<Command, "sculpting">("sculpting", {
    offer: (state, playerId) =>
      state.readyIds.includes(playerId) ? refuse("already_ready") : offer(state, playerId),
    take,
  });
}

/** What the server adds to a call: the files that it drew from the clay, or a bot's shape. No request can carry them. */
interface Look {
  readonly files?: Pick<Riddle, "imageId" | "modelId" | "clayId">;
  readonly shapeId?: string;
}

export type NewDraft = Call<"addSculpture"> & Look;
export type ReworkedDraft = Call<"replaceSculpture"> & Look;

export const addSculpture: Action<NewDraft> = draftAction({
  offer: (state, playerId) =>
    draftsOf(state, playerId).length < state.sculpturesEach ? {} : refuse("too_many_sculptures"),
  take(table, command, playerId) {
    const { shapeId } = command;
    const dealt = dealtEntry(table.state, playerId, command.word);
    if (isRefusal(dealt)) return dealt;
    const sculpture = withText(command, dealt, {
      id: `s${table.state.tally.sculptures + 1}` as SculptureId,
      sculptorId: playerId,
      imageId: null,
      modelId: null,
      ...(shapeId && { shapeId }),
      solvedBy: [],
    });
    // Past the limit a bare draft may still be removed, so new ones must not be bare.
    if (isBare(sculpture) && editsOf(table.state, playerId) > LIMITS.edits) return NO_EDITS_LEFT;
    table.record({ type: "sculpture_added", playerId, sculpture });
  },
});

export const replaceSculpture: Action<ReworkedDraft> = draftAction({
  offer: offerDrafts,
  take(table, command, playerId, { sculptureIds }) {
    const { state } = table;
    const { sculptureId } = command;
    if (!sculptureIds?.includes(sculptureId)) return whyNotOffered(state, playerId, sculptureId);
    const dealt = dealtEntry(state, playerId, command.word);
    if (isRefusal(dealt)) return dealt;
    const sculpture = withText(command, dealt, byId(sculpturesOf(state), sculptureId));
    if (isBare(sculpture) && editsOf(state, playerId) >= LIMITS.edits) return NO_EDITS_LEFT;
    table.record({ type: "sculpture_changed", playerId, sculpture });
  },
});

const NO_EDITS_LEFT = refuse(
  "edit_limit_reached",
  "You have no edits left. Give this one a description.",
);

/** A word that was dealt brings its aliases and spelling, unless the sculptor sends others (R36). */
function withText(
  command: NewDraft | ReworkedDraft,
  dealt: DeckEntry | undefined,
  draft: Omit<Riddle, "word" | "aliases" | "spelling" | "description">,
): Riddle {
  const { word, description = null, files } = command;
  const { aliases = dealt?.aliases ?? [], spelling = dealt?.spelling ?? null } = command;
  return { ...draft, word, aliases, spelling, description, ...files };
}

function editsOf(state: State, playerId: PlayerId): number {
  return assertPhase(state, "sculpting").draftEdits[playerId] ?? 0;
}

export const removeSculpture: Action<Call<"removeSculpture">> = draftAction({
  offer: offerDrafts,
  take(table, { sculptureId }, playerId, { sculptureIds }) {
    if (!sculptureIds?.includes(sculptureId))
      return whyNotOffered(table.state, playerId, sculptureId);
    table.record({ type: "sculpture_removed", playerId, sculptureId });
  },
});

/** A file that the room already holds. */
export type Upload = Call<"uploadImage" | "uploadModel"> & { readonly mediaId: string };

export const upload: Action<Upload> = draftAction({
  offer: offerDrafts,
  take(table, { type, sculptureId, mediaId }, playerId, { sculptureIds }) {
    if (!sculptureIds?.includes(sculptureId))
      return whyNotOffered(table.state, playerId, sculptureId);
    const draft = byId(sculpturesOf(table.state), sculptureId);
    const file = type === "uploadImage" ? { imageId: mediaId } : { modelId: mediaId };
    table.record({ type: "sculpture_changed", playerId, sculpture: { ...draft, ...file } });
  },
});

/** The files in use: all of them, or one sculptor's. */
export function mediaIdsOf(state: State, playerId?: PlayerId | null): string[] {
  return sculpturesOf(state)
    .filter(({ sculptorId }) => playerId === undefined || sculptorId === playerId)
    .flatMap(({ imageId, modelId, clayId = null }) => [imageId, modelId, clayId])
    .filter((id) => id !== null);
}

export const finishSculpting: Action<Call<"finishSculpting">> = draftAction({
  offer: (state, playerId) => whyNotReady(state, playerId) ?? {},
  take: (table, _command, playerId) => showSculptures(table, playerId),
});

export function whyNotReady(state: Sculpting, playerId: PlayerId): Refusal | undefined {
  const drafts = draftsOf(state, playerId);
  if (drafts.length < state.sculpturesEach) {
    const count = `You have ${drafts.length} of ${state.sculpturesEach} sculptures.`;
    return refuse("too_few_sculptures", `${count} Add the rest before you finish.`);
  }
  const bare = drafts.find(isBare);
  if (!bare) return undefined;
  return refuse(
    "sculpture_incomplete",
    `Sculpture ${bare.id} has nothing to show. Upload an image or a model, or remove it and add it again with a description.`,
  );
}

export function showSculptures(table: Table, playerId: PlayerId): void {
  const sculptures = draftsOf(table.state, playerId);
  table.record({ type: "sculpting_finished", playerId, sculptures });
}

/** With no edits left, a bare draft can still be mended, or its sculptor could never finish. */
function offerDrafts(state: Sculpting, playerId: PlayerId): Offer | Refusal {
  const drafts = draftsOf(state, playerId);
  const spent = whyNoEdit(state.draftEdits[playerId]);
  const sculptureIds = (spent ? drafts.filter(isBare) : drafts).map(({ id }) => id);
  return sculptureIds.length > 0 ? { sculptureIds } : (spent ?? refuse("sculpture_not_found"));
}

function whyNotOffered(state: State, playerId: PlayerId, sculptureId: SculptureId): Refusal {
  const isOwn = draftsOf(state, playerId).some(({ id }) => id === sculptureId);
  return refuse(isOwn ? "edit_limit_reached" : "sculpture_not_found");
}

function isBare({ imageId, modelId, shapeId, description }: Riddle): boolean {
  return !(imageId ?? modelId ?? shapeId ?? description);
}

function draftsOf(state: State, playerId: PlayerId): Riddle[] {
  return sculpturesOf(state).filter(({ sculptorId }) => sculptorId === playerId);
}
