import type { ContentBlock } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Seat as NewSeat } from "../client/index.js";
import type { Visit } from "./api";
import type { Seat } from "./seat";

interface Described<Shape extends z.ZodRawShape> {
  readonly description: string;
  readonly input: z.ZodObject<Shape>;
  readonly effect?: "reads" | "destroys";
}

/** A tool that gives a seat. `note` is said after the seat's handle. */
export interface SeatingTool<Shape extends z.ZodRawShape = z.ZodRawShape> extends Described<Shape> {
  takeSeat(
    visit: Visit,
    input: z.output<z.ZodObject<Shape>>,
  ): Promise<{ taken: NewSeat; note: string }>;
}

/** A tool of a seat. What `run` returns is shown before the story and the standing. */
export interface SeatTool<Shape extends z.ZodRawShape = z.ZodRawShape> extends Described<Shape> {
  run(seat: Seat, input: z.output<z.ZodObject<Shape>>): Promise<ContentBlock[] | void>;
}

export const seat = z.string();

/** For a tool that makes the seat's pending decision. */
export const deciding = { seat, waitingId: z.string().optional() };

export const seatingTool = <Shape extends z.ZodRawShape>(
  tool: SeatingTool<Shape>,
): SeatingTool<Shape> => tool;
export const seatTool = <Shape extends z.ZodRawShape>(tool: SeatTool<Shape>): SeatTool<Shape> =>
  tool;
