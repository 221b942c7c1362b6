import type { APIEmbed } from "discord-api-types/v10";
import { highestFirst } from "../../src/cards/dice/faces";
import { refusalCard } from "../../src/cards/question";
import { GMS } from "../../src/store/delivery/outbox";
import { RESTARTED } from "../../src/table/jobs/jobs";
import type { Speaker } from "../standin";
import type { Stage } from "./party";
import { isThinking } from "./party";
import { SECRET, VIEWS } from "./stories";
import type { CommittedMessage, Witness } from "./witness";

const REFUSALS = [refusalCard("").title, RESTARTED];

/** A message at the moment when Discord was given it. */
export interface Showing {
  text: string;
  isPublic: boolean;
  at: number;
  guildId: string | undefined;
  nonce: string | undefined;
  interactionId: string | undefined;
}

/** What must never happen, each with the cases in which it did. */
export type Wrongs = Record<string, string[]>;

/** One message of the outbox, and each time that it was shown. */
interface Delivery {
  message: CommittedMessage;
  showings: Showing[];
}

export function wordingOf(embed: APIEmbed | undefined): string {
  return `${embed?.title}\n${embed?.description ?? ""}`;
}

function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** A post is known by its nonce, and anything else by the interaction that it answers. */
function deliveries(committed: CommittedMessage[], showings: Showing[]): Delivery[] {
  const shown = grouped(
    showings,
    ({ nonce, interactionId, text }) => `${nonce ?? interactionId} ${text}`,
  );
  return [...grouped(committed, ({ nonce }) => nonce).values()].map((states) => {
    const [message] = states as [CommittedMessage];
    const alike = states.flatMap(({ nonce, interactionId, embed }) =>
      [nonce, interactionId].flatMap(
        (id) => shown.get(`${id} ${wordingOf(JSON.parse(embed))}`) ?? [],
      ),
    );
    const isForAll = message.audience === null;
    return {
      message,
      showings: [...new Set(alike)].filter(({ isPublic }) => isPublic === isForAll),
    };
  });
}

/** A run puts its cards into fewer messages, and drops those that only say who is up if they are out of date. */
function isBundled({ embed, audience, guildId }: CommittedMessage, showings: Showing[]): boolean {
  const { title = "", description = "" }: APIEmbed = JSON.parse(embed);
  if (title.endsWith(" is up") && !description.includes("default")) return true;
  return showings.some(
    ({ text, isPublic, guildId: shownIn }) =>
      shownIn === guildId &&
      isPublic === (audience === null) &&
      (text.includes(`**${title}**\n${description}`.trim()) ||
        text.startsWith(`${title}\n${description}`)),
  );
}

/** Within an action, a test that is told again keeps its faces, and a card has the faces that are stored. */
function rolledAgain(witness: Witness, showings: Showing[]): string[] {
  const rolls = witness.rolls();
  const tellings = grouped(rolls, ({ action, roll }) => `${action} ${roll.key}`);
  const changed = [...tellings].filter(([, [first, ...later]]) =>
    later.some(({ roll }) => roll.dice.some((die, at) => die !== (first?.roll.dice[at] ?? die))),
  );
  const stored = grouped(rolls, ({ roll }) => roll.label);
  const misshown = showings.filter(({ text }) => {
    const [, label = "", dice] =
      /([A-Za-z]+\d+x):(.*)→/.exec(text.replace(/<:[a-z]+_(\d+):\d+>/g, "$1 ")) ?? [];
    const faces = dice?.match(/\d+/g)?.join();
    return (
      faces && !stored.get(label)?.some(({ roll }) => highestFirst(roll.dice).join() === faces)
    );
  });
  return [...changed.map(([key]) => key), ...misshown.map(({ text }) => text)];
}

/** Compares what was committed with what was shown. */
export function compare({ witness, moves }: Stage, showings: Showing[]) {
  const all = deliveries(witness.messages(), showings);
  const moveOf = ({ interactionId }: Partial<Showing | CommittedMessage>) =>
    moves.get(interactionId ?? "");
  const told = (one: Showing) => `${moveOf(one)?.line} → ${one.text}`;
  const meant = ({ message }: Delivery) =>
    `${moveOf(message)?.line} → ${message.route} ${message.embed}`;

  const replies = grouped(
    all.filter(({ message }) => ["reply", "update"].includes(message.route)),
    ({ message }) => message.interactionId ?? "",
  );
  const applied = [...moves.values()].filter(({ sent }) => replies.has(sent.id));
  const erasures = applied
    .filter(({ line }) => line === "Delete my data")
    .map(({ speaker }) => speaker);
  // An erasure takes the member's unsent messages with it.
  const isErased = ({ guildId, audience, authorId }: CommittedMessage) =>
    erasures.some(({ guild, id }) => guild?.id === guildId && [audience, authorId].includes(id));
  // So does a deleted campaign, with a private one that came too late and would have been held.
  const deletions = applied
    .filter(({ line }) => line === "Delete for good")
    .map(({ speaker }) => speaker.guild?.id);
  const isDeleted = (message: CommittedMessage) =>
    deletions.includes(message.guildId) &&
    message.audience !== null &&
    !moveOf(message)?.sent.response;
  const accounted = new Set(all.flatMap((one) => one.showings));
  const isHarmless = (one: Showing) =>
    !replies.has(one.interactionId ?? "") &&
    (REFUSALS.includes(one.text.split("\n")[0] ?? "") || VIEWS.test(moveOf(one)?.line ?? ""));
  const mayRead = (audience: string | null, reader: Speaker | undefined) =>
    audience === null || audience === reader?.id || (audience === GMS && reader?.admin);
  const typedBy = new Map(
    [...moves.values()].flatMap(({ line, speaker }) =>
      secretsIn(line).map((secret) => [secret, speaker.id]),
    ),
  );
  const awards = grouped(
    applied.filter(({ kind }) => kind === "award"),
    ({ speaker }) => speaker.guild?.id ?? "",
  );
  const repeated = all.filter((one) => one.showings.length > 1);

  const wrongs: Wrongs = {
    appliedTwice: [
      ...[...replies.values()].flatMap((same) => same.slice(1).map(meant)),
      ...[...awards]
        .filter(([guildId, given]) => witness.karma(guildId) !== given.length)
        .map(([guildId]) => `The Karma in ${guildId}`),
    ],
    rolledAgain: rolledAgain(witness, showings),
    neverShown: all
      .filter(
        (one) => one.showings.length === 0 && !isErased(one.message) && !isDeleted(one.message),
      )
      .filter(({ message }) => !message.isInCombat || !isBundled(message, showings))
      .map(meant),
    shownUnapplied: showings.filter((one) => !accounted.has(one) && !isHarmless(one)).map(told),
    shownTwiceInPublic: repeated.filter(({ message }) => message.audience === null).map(meant),
    leaked: [
      ...all.flatMap(({ message, showings }) =>
        showings.filter((one) => !mayRead(message.audience, moveOf(one)?.speaker)),
      ),
      ...showings.filter((one) => {
        const reader = one.isPublic ? undefined : moveOf(one)?.speaker;
        return (
          !reader?.admin &&
          secretsIn(one.text).some((secret) => !reader || typedBy.get(secret) !== reader.id)
        );
      }),
    ].map(told),
    leftThinking: [...moves.values()]
      .filter(({ sent }) => isThinking(sent.message))
      .map(({ line }) => line),
    notErased: erasures
      .filter(({ guild, id }) => witness.knows(guild?.id ?? "", id))
      .map(({ name }) => name),
  };
  const played = [...grouped(applied, ({ kind }) => kind)].map(
    ([kind, { length }]) => [kind, length] as const,
  );
  return {
    wrongs,
    played: Object.fromEntries(played),
    applied: applied.length,
    /** Applied, and shown only by the next start or the member's next command. */
    shownLate: applied.filter(({ sent }) => !sent.response).length,
    toldToGiveAgain: showings.filter(({ text }) => text.startsWith(RESTARTED)).length,
    /** This is allowed: Discord has no nonce for a follow-up. */
    shownTwiceInPrivate: repeated.filter(({ message }) => message.audience !== null).length,
  };
}

function secretsIn(text: string): string[] {
  return text.match(new RegExp(`${SECRET}\\w+`, "g")) ?? [];
}
