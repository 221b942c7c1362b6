import {
  channelFindings,
  findingsCard,
  gmFindings,
  pictureFinding,
} from "../../src/cards/campaign/check";
import { campaignAt, placesOf } from "../../src/game/campaign/places";
import { ELSEWHERE } from "../../src/store/links";
import { venuesTable } from "../../src/store/venues";
import { type Context, command } from "../../src/table/command";
import { optional, shortText } from "../../src/table/option";

export const check = command({
  name: "check",
  description: "Try out the bot's permissions and messages here, and say how to mend what fails",
  gmOnly: true,
  options: { echo: optional(shortText("Any word. The check's form asks for one, to say it back")) },
  run(context, { echo }) {
    if (echo !== undefined)
      return findingsCard("The button and the form", [
        { passes: true, text: `Your answer reached me: “${echo}”.` },
      ]);
    const { install, canNotify } = context.caller;
    const { name, gms } = context.game.campaign;
    const silentRoles = gms.roles.filter((id) => canNotify?.(id) === false);
    const findings = [
      ...(install ? channelFindings(install.survey(channelsOf(context))) : []),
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

/** This channel, those that are linked to the campaign, and those that it is still played in. */
function channelsOf({ game, caller }: Context): string[] {
  const playedIn = game
    .rows(venuesTable)
    .where()
    .flatMap(({ channelId }) => channelId ?? [])
    .filter((id) => {
      const places = caller.placesOf(id);
      return !places || campaignAt(game, places)?.id === game.campaign.id;
    });
  const linked = placesOf(game, game.campaign).filter((id) => id !== ELSEWHERE);
  return [caller.channelIds[0], ...linked, ...playedIn];
}
