import type { Stub } from "../platform/env";
import type { Refusal } from "../protocol/problems";
import { askAsRelease11 } from "./release-1-1";
import type { AnswerTo, Caller, Read, RoomApi, UploadStep, Writer } from "./room";

/** A stub's types can't say which answer goes with which question, so these two do. */
export function read<Asked extends Read>(
  room: Stub<RoomApi>,
  caller: Caller,
  asked: Asked,
): Promise<AnswerTo<Asked> | Refusal> {
  return answerOf(room.read(caller, asked), room, caller, asked);
}

export function takeStep<Asked extends UploadStep>(
  room: Stub<RoomApi>,
  writer: Writer,
  step: Asked,
): Promise<AnswerTo<Asked> | Refusal> {
  return answerOf(room.upload(writer, step), room, writer, step);
}

async function answerOf<Asked extends Read | UploadStep>(
  call: Promise<unknown>,
  room: object,
  caller: Caller,
  asked: Asked,
): Promise<AnswerTo<Asked> | Refusal> {
  const answer = await call.catch((error) => askAsRelease11(error, room, caller, asked));
  return answer as AnswerTo<Asked> | Refusal;
}
