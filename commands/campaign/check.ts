import {
  channelFindings,
  findingsCard,
  gmFindings,
  pictureFinding,
} from "../../src/cards/campaign/check";
import { channelsOf } from "../../src/game/campaign/channels";
import { command } from "../../src/table/define/command";
import { optional, shortText } from "../../src/table/define/option";

export const check = command({
  name: "check",
  description: "Try out the bot's permissions and messages here, and say how to mend what fails",
  gmOnly: true,
  options: { echo: optional(shortText("Any word. The check's form asks for one, to say it back")) },
  run({ game, caller }, { echo }) {
    if (echo !== undefined)
      return findingsCard("The button and the form", [
        { passes: true, text: `Your answer reached me: “${echo}”.` },
      ]);
    const { install, canNotify, channelIds, placesOf } = caller;
    const { name, gms } = game.campaign;
    const channels = [channelIds[0], ...channelsOf(game, placesOf)];
    const silentRoles = gms.roles.filter((id) => canNotify?.(id) === false);
    const findings = [
      ...(install ? channelFindings(install.survey(channels)) : []),
      ...gmFindings(gms.members.length + gms.roles.length, silentRoles),
      ...(install ? [pictureFinding(install.missingPictures())] : []),
      { passes: true, text: "I can reply." },
    ];
    install?.tryMessages();
    return {
      ...findingsCard(name, findings),
      notes: [
        !install &&
          "This is the terminal. Give /campaign check in Discord to try its channels, dice pictures and messages.",
        "Last, press the button and send its form. If Discord says that the interaction failed, the host's log says why.",
      ],
      shortcuts: [{ label: "Try a form", command: "campaign check", options: {}, asks: ["echo"] }],
    };
  },
});
