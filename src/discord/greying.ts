import type { REST } from "discord.js";
import {
  type APIInteraction,
  type APIMessage,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import type { Row } from "../cards/message/controls";
import type { Courier } from "./courier";
import { loggable } from "./errors";

/** Edits share Discord's 50 requests a second with the game's news, so in a rush they are let go. */
const MOST_AT_ONCE = 5;

/** A message's rows with the spent controls disabled, or null if that changes nothing. */
function greyed(
  { components = [] }: APIMessage,
  pressedId: string,
  isSpent: (id: string) => boolean,
): Row[] | null {
  let isChanged = false;
  const rows = (components as Row[]).map((row) => ({
    ...row,
    components: row.components.map((part) => {
      if (!("custom_id" in part) || part.disabled || !isSpent(part.custom_id)) return part;
      isChanged = true;
      if (part.type !== ComponentType.Button) return { ...part, disabled: true };
      // The one that was chosen keeps a colour, so that the channel shows what the answer was.
      const style = part.custom_id === pressedId ? ButtonStyle.Primary : ButtonStyle.Secondary;
      return { ...part, style, disabled: true } as const;
    }),
  }));
  return isChanged ? rows : null;
}

/** Greys the buttons that a press has used up. It is a courtesy: one that stays lit says that it is out of date. */
export class Greying {
  private underWay = 0;

  constructor(
    private readonly rest: REST,
    private readonly courier: Courier,
    private readonly log: Logger,
  ) {}

  /** `pressedId` is empty if the press was refused. */
  async after(
    { message, member }: APIInteraction,
    pressedId: string,
    isSpent: (id: string) => boolean,
  ): Promise<void> {
    if (!message || this.underWay >= MOST_AT_ONCE) return;
    const isPrivate = ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    const route = isPrivate
      ? this.courier.routeOfPrivate(member?.user.id ?? "", message)
      : Routes.channelMessage(message.channel_id, message.id);
    this.underWay++;
    try {
      const components = greyed(message, pressedId, isSpent);
      if (route && components)
        await this.rest.patch(route, { body: { components }, auth: !isPrivate });
    } catch (error) {
      this.log.debug(loggable(error), "Answered buttons stay lit");
    } finally {
      this.underWay--;
    }
  }
}
