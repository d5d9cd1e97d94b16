import type { Output } from "barbarossa";
import { client } from "./seats";

let known: Output<"getServer"> | undefined;

/** What this server offers. Only an answer is kept, so after a failure it is asked again. */
export async function aboutServer(): Promise<Output<"getServer">> {
  known ??= await client().getServer();
  return known;
}
