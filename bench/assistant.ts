/** A scripted stand-in for an AI assistant. It has the makers' MCP client, and knows only what the answers say. */

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

export const REVISIONS = ["2025-11-25", "2026-07-28"] as const;
export type Revision = (typeof REVISIONS)[number];

export interface Answer {
  readonly tool: string;
  readonly text: string;
  readonly pictures: Buffer[];
  readonly isError: boolean;
  readonly next: string[];
}

const QUESTIONS = ["Is it made by people?", "Is it found in a home?", "Is it an animal?"];
const MUG = [
  { form: "cylinder", at: [0, 0, 0], size: [4, 5, 4] },
  { form: "cylinder", at: [0, 1, 0], size: [3, 5, 3], isHollow: true },
];

export class Assistant {
  readonly client: Client;
  readonly answers: Answer[] = [];
  seat: string | undefined;
  #choices = 0;

  private constructor(client: Client) {
    this.client = client;
  }

  static async connect(
    baseUrl: string,
    revision: Revision = "2026-07-28",
    headers: Record<string, string> = {},
  ): Promise<Assistant> {
    const mode = revision === "2025-11-25" ? "legacy" : { pin: revision };
    const client = new Client({ name: "host", version: "1" }, { versionNegotiation: { mode } });
    const url = new URL(`${baseUrl}/mcp`);
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
    return new Assistant(client);
  }

  get last(): Answer {
    return this.answers.at(-1) as Answer;
  }

  get waitingId(): string | undefined {
    return /^waitingId: ([^,\s]+)/m.exec(this.last.text)?.[1];
  }

  /** Passes the seat, once there is one. */
  async call(tool: string, input: object = {}): Promise<Answer> {
    const { content, isError = false } = await this.client.callTool({
      name: tool,
      arguments: { seat: this.seat, ...input },
    });
    const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
    const pictures = content.flatMap((block) =>
      block.type === "image" ? [Buffer.from(block.data, "base64")] : [],
    );
    const next = /\nnext: (.*)$/.exec(text)?.[1]?.split(", ") ?? [];
    this.seat ??= /^seat: (\S+)/.exec(text)?.[1];
    this.answers.push({ tool, text, pictures, isError, next });
    return this.last;
  }

  /** Takes the likeliest tool each time, until it is one of `tools`. */
  async playUntil(...tools: string[]): Promise<Answer> {
    while (![...tools, "none"].includes(this.last.next[0] ?? "")) {
      const tool = this.last.next[0] ?? "";
      const input = this.#inputFor(tool);
      // It looks at the pieces whenever it has landed where it can ask.
      if (tool === "ask" && this.last.tool === "move") await this.call("look");
      if ((await this.call(tool, input)).isError) throw new Error(`${tool}: ${this.last.text}`);
    }
    return this.last;
  }

  #inputFor(tool: string): object {
    const { waitingId } = this;
    const pick = (from: string[]): string | undefined => from[this.#choices++ % from.length];
    const after = (lead: RegExp): string =>
      new RegExp(`${lead.source}([^.]+)\\.`, "m").exec(this.last.text)?.[1] ?? "";
    const target = (lead: RegExp): object => ({
      waitingId,
      sculptureId: pick(after(lead).match(/s\d+/g) ?? []),
    });
    switch (tool) {
      case "sculpt": {
        const word = pick(after(/^Sculpt .* Some words: /).split(", "));
        return { word, description: "Round, and open at the top", lumps: MUG };
      }
      case "move": {
        const price = /^Your move\..*\D(\d+) to ask and guess/m.exec(this.last.text)?.[1];
        return { waitingId, gems: price && Number(price) };
      }
      case "ask":
        return { ...target(/^Ask about /), text: pick(QUESTIONS) };
      case "guess":
        return { ...target(/(?:[gG]uess at|or a letter:) (?=s\d)/), word: "kettle" };
      case "take_letter":
        return { ...target(/^The dwarf tells you one letter of /), position: 1 };
      case "answer":
        return { waitingId, answer: pick(["yes", "no"]) };
      case "judge":
        return { waitingId, isRight: false };
      default:
        return {};
    }
  }
}

export interface Effort {
  readonly turns: number;
  /** From taking the seat to the end, but for `answer` and `judge`. */
  readonly calls: number;
  /** Of every answer, theirs too. */
  readonly textBytes: number;
  readonly answersAndVerdicts: number;
}

export function effortOf({ answers }: Assistant): Effort {
  const count = (...tools: string[]): number =>
    answers.filter(({ tool }) => tools.includes(tool)).length;
  return {
    turns: count("move"),
    calls: answers.length - count("answer", "judge"),
    textBytes: Buffer.byteLength(answers.map(({ text }) => text).join("")),
    answersAndVerdicts: count("answer", "judge"),
  };
}
