import * as z from "../zod";
import { CLAY_EVENTS } from "./clay";
import { LIGHTNING_EVENTS } from "./lightning";
import { PEOPLE_EVENTS } from "./people";
import { TABLE_EVENTS } from "./table";
import { TURN_EVENTS } from "./turn";

export const GameEvent = z
  .discriminatedUnion("type", [
    ...TABLE_EVENTS,
    ...CLAY_EVENTS,
    ...TURN_EVENTS,
    ...LIGHTNING_EVENTS,
    ...PEOPLE_EVENTS,
  ])
  .openapi("GameEvent", {
    description:
      "Something that happened. Every viewer gets every event, with null in the fields that are secret from them. Types will be added: skip those that you don't know.",
  });

export type GameEvent = z.infer<typeof GameEvent>;
