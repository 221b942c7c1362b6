import { catalogue } from "../commands";
import { runnable } from "../src/table/define/command";
import { stateOf } from "./campaign/support";
import { CAST, randomPlayer } from "./support/player";
import { buttonNames, TABLE_BUTTONS, Tally } from "./support/player/tally";
import { scenario } from "./support/scenario";

const SEED = Number(process.env.SEED ?? 1);
const GAMES = Number(process.env.RUNS ?? 3);
const MOVES = 400;
/** Short games follow while anything has yet to be accepted, so that luck does not decide the test. */
const ENCORES = { games: 150, moves: 70, endgame: 15 };
/** In so many last moves a campaign may be deleted, or another begun. */
const ENDGAME = 40;

const GOALS = [...runnable(catalogue.commands).keys(), ...buttonNames(catalogue), ...TABLE_BUTTONS];

/** A refused answer closes its question, and the sheets keep what the answers gave them. */
function apartFromAnswers({
  questions,
  pins,
  debts,
  sightings,
  characters,
  seats,
  spirits,
  ...rest
}) {
  return { ...rest, spirits: spirits.map(({ details, sheet_id, ...spirit }) => spirit) };
}

async function playGame(seed, tally, { moves, endgame }) {
  let now = 1e12;
  const table = scenario({ seed: String(seed), clock: () => now });
  await table.play(CAST);
  const player = randomPlayer(table, seed, { tally, isThorough: true });
  try {
    for (let left = moves; left > 0; left--, now += 60_000) {
      const before = stateOf(table);
      const { refused } = await player.move({ mayEnd: left <= endgame });
      if (!refused) continue;
      const after = stateOf(table);
      if (JSON.stringify(after) === JSON.stringify(before)) continue;
      if (after.questions.length >= before.questions.length) expect(after).toEqual(before);
      expect(apartFromAnswers(after)).toEqual(apartFromAnswers(before));
    }
  } catch (error) {
    const replay = `After CAST, at scenario({ seed: "${seed}" }), say:\n${player.typed.join("\n")}`;
    throw new Error(`${replay}\n\nGame ${seed} of SEED=${SEED} failed: ${error.message}`);
  } finally {
    table.store.close();
  }
}

test(
  "good and bad play of every command and button gives no error, no overflow and no half-done refusal",
  async () => {
    const tally = new Tally();
    const missing = () => [...tally.missing(GOALS), ...tally.unpressed()];
    let games = 0;
    while (games < GAMES) await playGame(SEED + games++, tally, { moves: MOVES, endgame: ENDGAME });
    while (games < GAMES + ENCORES.games && missing().length > 0)
      await playGame(SEED + games++, tally, ENCORES);
    expect(missing()).toEqual([]);
  },
  (GAMES + 20) * 30_000,
);
