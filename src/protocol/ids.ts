import * as z from "./zod";

/** Each kind of id has its own type, so that one can't be passed for another. */
const id = <Brand extends string>(example: string) =>
  z.string().min(1).max(32).openapi({ example }).brand<Brand>();

export const GameId = id<"GameId">("7GK2M9XW4T");
export const PlayerId = id<"PlayerId">("p1");
export const SculptureId = id<"SculptureId">("s1");
export const QuestionId = id<"QuestionId">("q1");
export const LetterId = id<"LetterId">("l1");
export const GuessId = id<"GuessId">("g1");
export const MessageId = id<"MessageId">("m1");
export const WaitingId = id<"WaitingId">("w42");

export type GameId = z.infer<typeof GameId>;
export type PlayerId = z.infer<typeof PlayerId>;
export type SculptureId = z.infer<typeof SculptureId>;
export type QuestionId = z.infer<typeof QuestionId>;
export type LetterId = z.infer<typeof LetterId>;
export type GuessId = z.infer<typeof GuessId>;
export type WaitingId = z.infer<typeof WaitingId>;
export type MessageId = z.infer<typeof MessageId>;
